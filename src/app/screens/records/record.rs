//! One record in full.

use maud::{Markup, html};

use crate::app::screen::{ActionResult, Screen};
use crate::app::setup::{Date, Setup, is_arena, names};
use crate::app::shell::{Context, Deletion, Next, Route};
use crate::app::storage::{Attempt, Id, Record, Splits};
use crate::app::ui::widgets::figure;
use crate::app::ui::{Ui, arena, icons, splits, verdict, words};
use crate::engine::{Lang, MILESTONES, Pace, Rules, Text, text};

const ATTEMPTS: Text = text!("Attempts", "局数");

pub struct RecordPage(pub Setup);

pub enum Action {
    Watch(Id),
    Race(Id),
}

impl Screen for RecordPage {
    type Action = Action;

    fn view(&self, ui: &Ui<Action>) -> Markup {
        let Setup { rules, day, .. } = &self.0;
        let record = ui.cx.storage.record(rules, *day);
        let body = html! {
            p.soft { (names::details(rules, ui.lang)) }
            @if let Some(record) = record {
                @if is_arena(rules) { (arena_bests(ui, record)) } @else { (bests(ui, record)) }
                h2 { (ui.say(words::BEST)) }
                (attempt(ui, record.best, rules))
                @if !record.recent.is_empty() {
                    h2 { (ui.say(text!("Recent runs", "最近对局"))) }
                    // With a goal, every good run has the same score.
                    @if rules.aim().foods.is_none() { (chart(&record.recent, ui.lang)) }
                }
                @for &run in &record.recent { (attempt(ui, run, rules)) }
            }
        };
        let delete = ui.open(Route::Confirm(Deletion::Record(self.0.clone().into())));
        let footer = record.map(|record| {
            html! {
                (delete.button(icons::BIN, words::DELETE))
                @if is_arena(rules) || rules.pace == Pace::Turns {
                    @let play = ui.open(Route::play(self.0.clone()));
                    (play.primary(icons::PLAY, words::play(&self.0, ui.cx)))
                } @else if ui.cx.storage.has_replay(record.best.replay) {
                    (ui.on(Action::Race(record.best.replay)).primary(icons::GHOST, words::RACE_BEST))
                }
            }
        });
        ui.page("record", &names::title(rules, *day, ui.lang), body, footer)
    }

    fn update(&mut self, action: Action, _: &str, cx: &mut Context) -> ActionResult {
        Ok(Next::Open(match action {
            Action::Watch(id) => Route::Replay(cx.storage.replay(id)?.into()),
            Action::Race(id) => Route::play(Setup::race(cx.storage.replay(id)?.into(), cx.today())),
        }))
    }

    fn is_gone(&self, cx: &Context) -> bool {
        cx.storage.record(&self.0.rules, self.0.day).is_none()
    }
}

fn fact(name: &str, value: Markup) -> Markup {
    html! { div { dt { (name) } dd { (value) } } }
}

fn arena_bests(ui: &Ui<Action>, record: &Record) -> Markup {
    html! {
        dl.bests {
            (fact(ui.say(arena::GREATEST_LENGTH), html! { (record.best.score) }))
            (fact(ui.say(ATTEMPTS), html! { (record.attempts()) }))
            @if let Some(rank) = record.placing.rank {
                (fact(ui.say(text!("Best rank", "最好名次")), html! { (arena::ordinal(rank, ui.lang)) }))
            }
            (fact(ui.say(text!("Most kills", "最多击败")), html! { (record.placing.kills) }))
        }
    }
}

/// A level's stars and fewest steps.
pub fn level_best(record: &Record, lang: Lang) -> String {
    let Some((level, steps)) = record.rules.level.as_ref().zip(record.fewest_steps()) else {
        return text!("Not completed", "未过关").get(lang).to_owned();
    };
    let stars = if record.rules.follows_level() { level.stars_for(steps) } else { 0 };
    format!("{} {}", "★".repeat(stars), words::steps(steps, lang)).trim_start().to_owned()
}

fn bests(ui: &Ui<Action>, record: &Record) -> Markup {
    let lang = ui.lang;
    let time = |index: usize| match record.times.fastest[index] {
        Some(best) => html! {
            (verdict::exact_length(best.value, &record.rules, lang))
            @if let Some(replay) = best.replay { (watch(ui, replay)) }
            (splits::marks(best.marks, lang))
        },
        None => html! { "–" },
    };
    let name = |index: usize| match (MILESTONES.get(index), record.rules.aim().foods) {
        (Some(foods), _) => ui.fill(text!("To {0} foods", "吃到 {0} 个"), &[foods]),
        (None, Some(_)) => ui.fill(text!("To the goal", "达成目标"), &[]),
        (None, None) => ui.fill(text!("To a full board", "填满棋盘"), &[]),
    };
    html! {
        dl.bests {
            @match record.rules.level {
                Some(_) => (fact(ui.say(text!("Best", "最好成绩")), html! { (level_best(record, lang)) })),
                None => (fact(ui.say(words::BEST), html! { (record.best.score) })),
            }
            (fact(ATTEMPTS.get(lang), html! { (record.attempts()) }))
            @for index in Splits::indices(&record.rules) { (fact(&name(index), time(index))) }
            @if let Some(sum) = splits::sum_of_best(&record.rules, &record.times) {
                @let sum = verdict::exact_length(sum, &record.rules, lang);
                (fact(words::SUM_OF_BEST.get(lang), html! { (sum) }))
            }
        }
    }
}

fn chart(recent: &[Attempt], lang: Lang) -> Markup {
    let top = recent.iter().fold(1, |top, attempt| attempt.score.max(top));
    let name = text!("Recent scores, oldest first", "最近的得分，从早到晚");
    html! {
        div.chart role="img" aria-label=(name.get(lang)) {
            @for Attempt { score, .. } in recent.iter().rev() {
                i style={ "height:" (score.saturating_mul(100) / top) "%" } title=(score) {}
            }
        }
    }
}

fn attempt(ui: &Ui<Action>, attempt: Attempt, rules: &Rules) -> Markup {
    let day = Date::at(attempt.when, ui.cx.device.utc_offset_minutes);
    html! {
        div.line.run {
            @if let Some(placing) = attempt.placing {
                (figure(icons::SNAKE, ui.say(arena::GREATEST_LENGTH), &attempt.score)) " "
                span.placing { (arena::placing(ui, placing)) }
            } @else {
                (figure(icons::FOOD, ui.say(words::SCORE), &attempt.score))
            }
            small {
                (day) @if attempt.placing.is_none() { " · " (words::steps(attempt.steps, ui.lang)) }
                @if let Some(time) = attempt.finish.filter(|_| rules.pace == Pace::Live) {
                    " · " (verdict::exact_time(time))
                }
                (splits::marks(attempt.marks, ui.lang))
            }
            (watch(ui, attempt.replay))
        }
    }
}

fn watch(ui: &Ui<Action>, replay: Id) -> Markup {
    html! {
        @if ui.cx.storage.has_replay(replay) {
            (ui.on(Action::Watch(replay)).icon_button(icons::EYE, words::WATCH))
        }
    }
}
