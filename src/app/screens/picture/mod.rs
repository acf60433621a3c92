//! A run as a picture to keep or send: a card of one board, or a clip of some seconds.
//!
//! The screen says what to draw, one [`Photo`] at a time, and the page hands back each print.

mod animation;
mod colour_table;
mod peak;
mod qr;
mod reel;
mod view;

use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::Markup;
use qrcodegen::QrCode;

use crate::app::achievements::{self, Stat};
use crate::app::render::{Caption, Photo, Print, Scene};
use crate::app::screen::{ActionResult, Screen};
use crate::app::setup::{Date, daily, is_arena, names};
use crate::app::shell::{Context, Effect, Next};
use crate::app::storage::{Placing, Tally};
use crate::app::ui::{Ui, arena, verdict, words};
use crate::engine::{Game, Replay, text};
use animation::Animation;
use peak::Peak;
use reel::Reel;

const GAME: &str = "贪吃蛇 Snake";
/// The lengths of clip on offer, in seconds. The last is the default.
const LENGTHS: [u32; 3] = [3, 5, 8];

pub struct Picture {
    replay: Rc<Replay>,
    /// The date whose daily game it was.
    day: Option<Date>,
    kind: Kind,
    /// The seat that the camera follows, in an arena.
    seat: usize,
    reel: Reel,
    /// What an arena's card shows, in place of the last board.
    peak: Option<Peak>,
    scene_id: u32,
    state: State,
}

#[derive(Clone, Copy)]
enum Kind {
    Card,
    /// The seconds that lead up to a step.
    Clip {
        last_step: u32,
        seconds: u32,
    },
}

enum State {
    /// Playing the run through to where the picture starts.
    Seeking,
    Card(Option<QrCode>),
    Clip(Box<Animation>),
    /// With its `data:` address, which a long press can save even in WeChat.
    Done(Rc<str>),
    Failed,
}

pub enum Action {
    Length(u32),
    Save,
    Send,
    Retry,
}

impl Picture {
    pub fn card(replay: Rc<Replay>, cx: &mut Context) -> Self {
        Self::new(replay, Kind::Card, 0, cx)
    }

    pub fn clip(replay: Rc<Replay>, last_step: u32, seat: usize, cx: &mut Context) -> Self {
        Self::new(replay, Kind::Clip { last_step, seconds: LENGTHS[2] }, seat, cx)
    }

    fn new(replay: Rc<Replay>, kind: Kind, seat: usize, cx: &mut Context) -> Self {
        let reel = match kind {
            Kind::Card => Reel::new(replay.clone(), replay.steps, 0),
            Kind::Clip { last_step, seconds } => {
                Reel::new(replay.clone(), last_step, seconds * 1000)
            }
        };
        let day = daily::date_of(&replay, cx.today());
        let shows_peak = matches!(kind, Kind::Card) && is_arena(&replay.rules);
        let peak = shows_peak.then(|| Peak::new(replay.clone()));
        Self { replay, day, kind, seat, reel, peak, scene_id: cx.serial(), state: State::Seeking }
    }

    /// The position that the words are about.
    fn game(&self) -> &Game {
        self.peak.as_ref().map_or(self.reel.game(), Peak::end)
    }

    fn seek(&mut self) -> bool {
        self.peak.as_mut().map_or_else(|| self.reel.seek(), Peak::seek)
    }

    fn still(&self, cx: &Context) -> Scene<'_> {
        let (moment, since_end) = match &self.peak {
            Some(peak) => (peak.moment(), 0.0),
            None => self.reel.moment(),
        };
        Scene {
            moment,
            ghost: None,
            route: &[],
            since_end,
            since_step: None,
            look: cx.look_under(&self.replay.rules),
            reduced_motion: false,
            is_turned: false,
            follows: is_arena(&self.replay.rules).then_some(self.seat),
            lang: cx.lang(),
            scene_id: self.scene_id,
        }
    }

    fn is_solo(&self) -> bool {
        self.replay.rules.players == 1
    }

    fn title(&self, cx: &Context) -> String {
        names::title(&self.replay.rules, self.day, cx.lang())
    }

    fn tally(&self) -> Tally {
        Tally::of(self.game())
    }

    /// The score, the time to the goal, or who won a match.
    fn result(&self, cx: &Context) -> String {
        match self.is_solo() {
            true if self.tally().has_failed_level(&self.replay.rules) => {
                verdict::NOT_COMPLETED.get(cx.lang()).to_owned()
            }
            true => verdict::result(self.tally(), &self.replay.rules, cx.lang()),
            false => verdict::headline(self.game(), None, cx.lang()),
        }
    }

    /// A card's headline and title, and its details.
    fn words(&self, cx: &Context) -> ([String; 2], Vec<String>) {
        let lang = cx.lang();
        // Whichever of the score and the time is not the headline.
        let other_figure = match self.tally() {
            Tally { is_finished: true, score, .. } => {
                text!("Score {0}", "{0} 分").fill(lang, &[&score])
            }
            _ => verdict::length(self.game(), lang),
        };
        let (result, name) = (self.result(cx), self.title(cx));
        // A match's result is a sentence, too long for the large type.
        let large = if self.is_solo() { [result, name] } else { [name, result] };
        (large, vec![other_figure, names::details(&self.replay.rules, lang)])
    }

    fn arena_words(&self, placing: Placing, cx: &Context) -> ([String; 2], Vec<String>) {
        let lang = cx.lang();
        let rank = placing.rank.map(|rank| arena::ordinal(rank, lang));
        let headline = rank
            .unwrap_or_else(|| text!("Length {0}", "{0} 节").fill(lang, &[&self.tally().score]));
        let rules = &self.replay.rules;
        let title = text!("{0} · {1} snakes", "{0} · {1} 条蛇");
        let title = title.fill(lang, &[&self.title(cx), &rules.players]);
        let mut details = arena::summary(self.game(), lang).unwrap_or_default();
        // The first of them is the headline already.
        details.remove(0);
        details.push(names::details(rules, lang));
        ([headline, title], details)
    }

    fn caption(&self, has_code: bool, cx: &Context) -> Caption {
        let lang = cx.lang();
        let ([headline, title], mut details) = match Placing::of(self.game()) {
            Some(placing) => self.arena_words(placing, cx),
            None => self.words(cx),
        };
        if self.replay.helped {
            details.insert(0, words::WITH_HELP.get(lang).to_owned());
        }
        let invitation = match (has_code, self.is_solo() || is_arena(&self.replay.rules)) {
            (true, true) => text!("Scan it and beat me", "扫码来挑战，敢不敢？"),
            (true, false) => text!("Scan to open the game", "扫码打开游戏"),
            (false, true) => text!("Can you beat me?", "你能超过我吗？"),
            (false, false) => text!("Who is next?", "还有谁？"),
        };
        Caption {
            game: GAME.to_owned(),
            headline,
            title,
            details: details.join(" · "),
            invitation: invitation.get(lang).to_owned(),
        }
    }

    fn clip_frame(&self, cx: &Context) -> Photo<'_> {
        let score = if self.is_solo() { self.result(cx) } else { self.title(cx) };
        Photo::clip_frame(self.still(cx), score, GAME.to_owned())
    }

    fn finish(&mut self, address: &str, cx: &mut Context) {
        self.state = State::Done(address.into());
        cx.announce(text!("The picture is ready.", "图片做好了。").get(cx.lang()).to_owned());
    }
}

impl Screen for Picture {
    type Action = Action;

    fn view(&self, ui: &Ui<Action>) -> Markup {
        view::screen(ui, self)
    }

    fn update(&mut self, action: Action, _: &str, cx: &mut Context) -> ActionResult {
        let name = if matches!(self.kind, Kind::Card) { "snake.png" } else { "snake.gif" };
        match (action, self.kind, &self.state) {
            (Action::Length(seconds), Kind::Clip { last_step, .. }, _) => {
                *self = Self::new(
                    self.replay.clone(),
                    Kind::Clip { last_step, seconds },
                    self.seat,
                    cx,
                );
            }
            (Action::Retry, kind, _) => *self = Self::new(self.replay.clone(), kind, self.seat, cx),
            (action @ (Action::Save | Action::Send), _, State::Done(address)) => {
                let (address, to_share_sheet) = (address.clone(), matches!(action, Action::Send));
                cx.effects.push(Effect::HandOverPicture { name, address, to_share_sheet });
                achievements::note(&mut cx.storage, Stat::Shared);
            }
            (Action::Length(_) | Action::Save | Action::Send, ..) => {}
        }
        Ok(Next::Stay)
    }

    fn needs_frames(&self, _: &Context) -> bool {
        !matches!(self.state, State::Done(_) | State::Failed)
    }

    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        if matches!(self.state, State::Seeking) && self.seek() {
            self.state = match self.kind {
                Kind::Card => State::Card(qr::code(&self.replay, self.day, self.tally(), cx)),
                Kind::Clip { .. } => {
                    State::Clip(Box::new(Animation::new(self.clip_frame(cx).size)))
                }
            };
        }
        Some(Next::Stay)
    }

    fn photo(&self, cx: &Context) -> Option<Photo<'_>> {
        match &self.state {
            State::Card(code) => {
                Some(Photo::card(self.still(cx), self.caption(code.is_some(), cx), code.as_ref()))
            }
            State::Clip(_) => Some(self.clip_frame(cx)),
            State::Seeking | State::Done(_) | State::Failed => None,
        }
    }

    fn on_print(&mut self, print: Print, cx: &mut Context) {
        match (&mut self.state, print) {
            (State::Card(_), Print::Png(address)) => self.finish(address, cx),
            (State::Clip(animation), Print::Pixels(pixels)) => {
                let is_last = !self.reel.advance();
                animation.add(pixels, is_last);
                if is_last {
                    let gif = BASE64_STANDARD.encode(animation.finish());
                    self.finish(&format!("data:image/gif;base64,{gif}"), cx);
                }
            }
            _ => self.state = State::Failed,
        }
    }
}
