//! Playing turn by turn: the snake waits for each step, and any step can be taken back.

use maud::{Markup, html};

use super::hint::Hint;
use super::{Action, Phase, Play, ready, surroundings};
use crate::app::controls::KeyPress;
use crate::app::game_loop::Source;
use crate::app::setup::names;
use crate::app::shell::{Context, Cue};
use crate::app::ui::widgets::icon;
use crate::app::ui::{Ui, icons, words};
use crate::engine::{Lang, Stepped, Text, text};

pub const NO_WAY_BACK: Text = text!("The snake cannot go backwards.", "蛇不能倒着走。");

const UNDO_KEYS: [&str; 3] = ["KeyZ", "KeyU", "Backspace"];

/// With or without Ctrl, unless the player has given the key another job.
pub fn is_undo_key(press: &KeyPress, cx: &Context) -> bool {
    let is_free = press.has_command || cx.storage.settings.keys.intent(press, false).is_none();
    let is_shortcut = press.has_alt || (press.has_command && press.letter() != UNDO_KEYS[0]);
    is_free && !is_shortcut && UNDO_KEYS.contains(&press.letter().as_str())
}

impl Play {
    pub fn is_turn_based(&self) -> bool {
        self.player.source.is_turn_based()
    }

    pub fn can_undo(&self) -> bool {
        self.is_turn_based() && (self.game().steps() > 0 || !self.player.source.is_waiting())
    }

    /// Whether it is over, short of its goal, and only until a step is undone.
    pub fn has_crash_to_undo(&self) -> bool {
        self.is_over() && self.can_undo() && !self.game().met_goal()
    }

    /// How much faster than its tick a step is shown, so that the snake keeps up with the keys.
    pub fn eagerness(&self) -> f64 {
        if self.is_turn_based() { 1.0 + self.player.source.steps_asked() as f64 } else { 1.0 }
    }

    /// Opens a run, new or saved. Nothing moves unasked, so it needs no pause.
    pub fn wait_for_step(&mut self, cx: &mut Context) {
        if self.phase == Phase::Paused {
            self.phase = Phase::Playing;
        }
        self.player.cut_back(cx);
        let (rules, lang) = (&self.setup.rules, cx.lang());
        let mut briefing =
            vec![names::title(rules, self.setup.day, lang) + text!(".", "。").get(lang)];
        briefing.extend(self.foods_so_far(lang));
        briefing.extend(surroundings::rules(rules, lang));
        briefing.push(ready::how_to_start(&self.setup, cx));
        briefing.extend(surroundings::mention_of_table(self.game(), lang));
        self.say(briefing.join(" "), cx);
    }

    pub fn undo(&mut self, cx: &mut Context) {
        if !self.can_undo() {
            return;
        }
        if self.is_over() {
            self.earned.clear();
        }
        self.player.source.undo();
        self.player.cut_back(cx);
        self.phase = Phase::Playing;
        self.hint = Hint::default();
        if let Some(race) = &mut self.race {
            race.rewind();
        }
        self.follow_ghost();
        if self.game().steps() == 0 {
            cx.storage.discard_run(std::mem::take(&mut self.saver));
        }
        self.save(cx);
        cx.sound(Cue::Turn);
        self.say(text!("Undone.", "已撤销。").get(cx.lang()).to_owned(), cx);
    }

    pub fn say_step(&self, stepped: Stepped, cx: &mut Context) {
        let (board, lang) = (self.game().board(), cx.lang());
        let (snake, head) = (&board.snakes[0], board.snakes[0].head());
        let has_jumped = snake.length() > 1 && board.grid.distance(head, snake.segment(1).cell) > 1;
        let events = [
            (stepped.ate, text!("Eaten.", "吃到了。")),
            (stepped.picked_up.is_some(), text!("Picked up.", "拿到了。")),
            (has_jumped, text!("You come out elsewhere.", "到了另一处。")),
        ];
        let happened = events.into_iter().filter(|event| event.0);
        let mut news: Vec<_> = happened.map(|(_, text)| text.get(lang).to_owned()).collect();
        if stepped.ate {
            let score = || text!("Score {0}.", "{0} 分。").fill(lang, &[&self.game().score()]);
            news.push(self.foods_so_far(lang).unwrap_or_else(score));
        }
        self.say(news.join(" "), cx);
    }

    fn foods_so_far(&self, lang: Lang) -> Option<String> {
        let progress = self.game().progress().filter(|progress| progress.goal > 0)?;
        let text = text!("Foods: {0} of {1}.", "食物：{0} 个，共 {1} 个。");
        Some(text.fill(lang, &[&progress.eaten, &progress.goal]))
    }

    /// Tells a screen reader what has happened, and then what lies around the head.
    fn say(&self, news: String, cx: &mut Context) {
        let around = surroundings::spoken(&self.player.main_scene(cx), cx.lang());
        cx.announce(format!("{news} {around}").trim_start().to_owned());
    }
}

/// The row keeps its room while a card or a dialog is up, so that the board holds still.
pub fn controls(ui: &Ui<Action>, play: &Play) -> Markup {
    html! {
        div.controls.turns {
            @if play.phase == Phase::Playing {
                (ui.on(Action::Undo).class("pill").button(icons::UNDO, words::UNDO))
                @if play.is_puzzle() { (hint_button(ui, play)) }
            }
        }
    }
}

/// It names its price until that has been paid.
fn hint_button(ui: &Ui<Action>, play: &Play) -> Markup {
    let class = if play.hint.is_on_its_way() { "pill busy" } else { "pill" };
    ui.on(Action::Hint).class(class).around(html! {
        (icon(icons::BULB))
        span {
            (ui.say(words::HINT))
            @if play.counts() { " " small { (ui.say(text!("costs the stars", "用了不计星"))) } }
        }
    })
}
