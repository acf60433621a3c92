//! The card that says what a run is, and how to start it.

use maud::{Markup, html};

use super::legend::Legend;
use super::{Action, Play, boost, level, versus};
use crate::app::game_loop::Laps;
use crate::app::render::{Look, Scene};
use crate::app::setup::{Setup, names};
use crate::app::shell::Context;
use crate::app::storage::Setting;
use crate::app::ui::widgets::{icon, preview};
use crate::app::ui::{Example, Ui, icons, words};
use crate::engine::{Grid, Match, Pace, Preset, Serving, Text, text};

/// More twists than this are named without being shown.
const MOST_EXAMPLES: usize = 3;
/// The swipe is taught until the player has a record of this many foods.
const FOODS_OF_A_LEARNER: u64 = 3;

pub const ANOTHER_WAY: Text =
    text!("Snakes can't reverse. Try another way!", "蛇不会倒着走，换个方向吧！");

/// What the card shows.
#[derive(Default)]
pub struct Briefing {
    examples: Vec<Example>,
    lesson: Option<Laps>,
    legend: Legend,
    pub was_steered_backwards: bool,
}

impl Briefing {
    pub fn new(setup: &Setup, cx: &mut Context) -> Self {
        let twists = setup.rules.twists;
        let is_few = !setup.is_arena() && twists.specs().count() <= MOST_EXAMPLES;
        let is_learner = cx.device.has_touch
            && !cx.is_on(Setting::Pad)
            && setup.people() == 1
            && !setup.is_arena()
            && setup.rules.pace == Pace::Live
            && cx.storage.records().iter().all(|record| {
                record.best.score < FOODS_OF_A_LEARNER * u64::from(record.rules.points)
            });
        Self {
            examples: if is_few { Example::of_each(twists, cx) } else { Vec::new() },
            lesson: is_learner.then(|| Laps::new(Grid::new(4, 4), 4, 300, cx)),
            legend: Legend::new(&setup.rules, cx),
            was_steered_backwards: false,
        }
    }

    pub fn needs_frames(&self, cx: &Context) -> bool {
        cx.animates() && (self.lesson.is_some() || !self.examples.is_empty())
    }

    /// Lets time pass, and says whether the lesson's finger has a new swipe to make.
    pub fn frame(&mut self, cx: &mut Context) -> bool {
        self.examples.iter_mut().for_each(|example| example.demo.frame(cx));
        self.lesson.as_mut().is_some_and(|laps| {
            let before = laps.heading();
            laps.frame(cx);
            laps.heading() != before
        })
    }

    pub fn previews(&self, setup: &Setup, cx: &Context) -> Vec<Scene<'_>> {
        let own = cx.look_under(&setup.rules);
        let look = Look { world: own.world, ..cx.look(Preset::Classic) };
        let examples = self.examples.iter().map(|it| Scene { look, ..it.demo.scene(cx) });
        let lesson = self.lesson.iter().map(|laps| laps.scene(look, cx));
        examples.chain(lesson).chain(self.legend.scenes(own)).collect()
    }
}

pub fn card(ui: &Ui<Action>, play: &Play) -> Markup {
    let (setup, rules, briefing) = (&play.setup, &play.setup.rules, &play.briefing);
    let legend_at = briefing.examples.len() + briefing.lesson.iter().count();
    html! {
        div.panel.hint #ready {
            @if rules.level.is_some() || setup.day.is_some() {
                div.heading {
                    h2 { (names::title(rules, setup.day, ui.lang)) } " "
                    @if play.level().is_some() && rules.match_kind != Match::Timed {
                        div.aim {
                            (level::aim(ui, play))
                            @if let Some(exit) = briefing.legend.exit(legend_at) { (exit) }
                        }
                    }
                }
            }
            @if setup.day.is_some_and(|day| day != ui.cx.today()) {
                p.behind { (ui.say(words::NOT_TODAY)) }
            }
            (level::notes(ui, play))
            @if rules.serving != Serving::Steady {
                p.twist { (icon(rules.serving.icon())) (ui.say(rules.serving.blurb())) }
            }
            @if briefing.examples.is_empty() && rules.twists.bits() != 0 {
                p.soft { (names::twists(rules.twists, ui.lang)) }
            }
            @if !(briefing.examples.is_empty() && briefing.legend.is_empty()) {
                div.examples.many[briefing.examples.len() > 2].crowded[ui.cx.is_on(Setting::Pad)] {
                    @for (index, example) in briefing.examples.iter().enumerate() {
                        (example.view(index, ui.lang))
                    }
                    @if !briefing.legend.is_empty() { (briefing.legend.view(legend_at, ui.lang)) }
                }
            }
            @if ui.cx.device.has_touch && setup.people() > 1 { (versus::parts_of_the_screen(ui, setup)) }
            (boost::hint(ui, setup))
            @match &briefing.lesson {
                Some(laps) => (lesson(ui, play, laps)),
                None => p { (prompt(ui, play)) },
            }
        }
    }
}

/// The card's last words: how to start, or why the last swipe did not.
pub fn prompt(ui: &Ui<Action>, play: &Play) -> Markup {
    match play.briefing.was_steered_backwards {
        true => html! { b #another-way { (ui.say(ANOTHER_WAY)) } },
        false => html! { b { (how_to_start(&play.setup, ui.cx)) } },
    }
}

pub fn how_to_start(setup: &Setup, cx: &Context) -> String {
    let is_turn_based = setup.rules.pace == Pace::Turns;
    let text = match (cx.device.has_touch, setup.people()) {
        (true, _) if is_turn_based => {
            text!("One swipe, one step. Take your time.", "滑一下，走一步，慢慢想。")
        }
        (false, _) if is_turn_based => {
            text!("{0} take one step each. Z undoes it.", "按 {0} 走一步，按 Z 撤销。")
        }
        (true, 3..) => text!("Swipe in your corner of the screen", "在自己那一角滑一下就开始"),
        (true, 2) => text!("Swipe on your half of the screen", "在自己那半边屏幕滑一下就开始"),
        (true, _) if cx.is_on(Setting::Pad) => text!("Press an arrow to start", "按方向键开始"),
        (true, _) => text!("Swipe to start", "滑一下就开始"),
        (false, 2..) => text!("Steer to start", "按自己的方向键开始"),
        (false, _) => text!("Press {0} to start", "按 {0} 开始"),
    };
    text.fill(cx.lang(), &[&words::steering_keys(0, cx)])
}

fn lesson(ui: &Ui<Action>, play: &Play, laps: &Laps) -> Markup {
    let dir = laps.heading();
    let ((dx, dy), degrees) = (dir.offset(), dir as u32 * 90);
    html! {
        div.lesson {
            // A new id makes a new element, whose swipe plays from its start.
            div.finger-room id={ "swipe-" (dir.name()) }
                style=(format!("--dx:{dx};--dy:{dy};--angle:{degrees}deg")) {
                (icon(icons::LONG_ARROW))
                div.finger { (icon(icons::FINGER)) }
            }
            (preview(play.briefing.examples.len()))
            p {
                (prompt(ui, play))
                @if !play.briefing.was_steered_backwards {
                    " " (ui.say(text!("The snake follows your finger.", "往哪滑，就往哪走")))
                }
            }
        }
    }
}
