//! The list of records and unfinished runs.

mod received;
mod record;

pub use record::RecordPage;

use std::fmt::Display;

use maud::{Markup, html};

use crate::app::screen::{ActionResult, Screen};
use crate::app::setup::{Date, Setup, names};
use crate::app::shell::received::reopen;
use crate::app::shell::{Context, Deletion, Next, Route, Shareable};
use crate::app::storage::{Id, Received, Record};
use crate::app::ui::widgets::{icon, unseen};
use crate::app::ui::{Ui, icons, verdict, words};
use crate::engine::{Lang, Rules, text};

pub struct RecordList {
    /// The most rows in each part of the list.
    shown: usize,
}

impl Default for RecordList {
    fn default() -> Self {
        Self { shown: 50 }
    }
}

pub enum Action {
    ShowMore,
    Open(Box<Received>),
    Forget(Id),
}

impl Screen for RecordList {
    type Action = Action;

    fn view(&self, ui: &Ui<Action>) -> Markup {
        let storage = &ui.cx.storage;
        let (records, unfinished) = (storage.records(), storage.unfinished());
        let invitation = text!(
            "Play a game, and your bests will be kept here.",
            "玩一局吧，最好成绩会保存在这里。"
        );
        let body = html! {
            @if !unfinished.is_empty() { h2 { (ui.say(text!("Unfinished", "未完成"))) } }
            @for run in unfinished.iter().take(self.shown) {
                div.line {
                    (ui.open(Route::resume(run.key())).class("card").around(html! {
                        (icon(icons::PLAY)) (unseen(ui.say(words::RESUME)))
                        @let day = Date::at(run.when, ui.cx.device.utc_offset_minutes);
                        @let when = format!("{day} · {}", words::steps(run.steps(), ui.lang));
                        (summary(&run.setup.rules, run.setup.day, Some(when), &run.score, ui.lang))
                    }))
                    @let delete = ui.open(Route::Confirm(Deletion::Run(run.key())));
                    (delete.icon_button(icons::BIN, words::DELETE))
                }
            }
            (received::list(ui))
            h2 { (ui.say(text!("Best scores", "最高分"))) }
            @if records.is_empty() { p.soft { (ui.say(invitation)) } }
            @for record in records.iter().take(self.shown) {
                @let setup = Setup { day: record.day, ..Setup::with_rules(record.rules.clone(), None) };
                div.line {
                    (ui.open(Route::Record(setup.into())).class("card").around(html! {
                        (icon(if record.rules.level.is_some() { icons::FLAG } else { icons::CUP }))
                        (summary(&record.rules, record.day, None, &best(record, ui.lang), ui.lang))
                    }))
                }
            }
            p.row {
                @if records.len().max(unfinished.len()) > self.shown {
                    (ui.on(Action::ShowMore).button(icons::PLUS, text!("Show more", "显示更多")))
                }
                @if storage.has_history() {
                    @let delete = ui.open(Route::Confirm(Deletion::History));
                    (delete.button(icons::BIN, text!("Delete all", "全部删除")))
                }
            }
        };
        let footer = html! {
            (ui.open(Route::Share(Shareable::Backup)).button(icons::SAVE, words::BACK_UP))
            (ui.open(Route::Import).button(icons::FOLDER, text!("Restore", "恢复")))
        };
        ui.page("records", ui.say(words::RECORDS), body, Some(footer))
    }

    fn update(&mut self, action: Action, _: &str, cx: &mut Context) -> ActionResult {
        match action {
            Action::ShowMore => self.shown *= 2,
            Action::Open(it) => return Ok(reopen(&it, cx)?.map_or(Next::Stay, Next::Open)),
            Action::Forget(key) => cx.storage.delete_received(key),
        }
        Ok(Next::Stay)
    }
}

/// Every run that meets a goal has its score, so a level's steps or a speedrun's time says more.
fn best(record: &Record, lang: Lang) -> String {
    match record.rules.level {
        Some(_) => record::level_best(record, lang),
        None => verdict::best(record, lang),
    }
}

/// `when` tells apart two runs of one game.
fn summary(
    rules: &Rules,
    day: Option<Date>,
    when: Option<String>,
    score: &dyn Display,
    lang: Lang,
) -> Markup {
    html! {
        span {
            b { (names::title(rules, day, lang)) }
            " " small { (names::details(rules, lang)) @if let Some(when) = when { br; " " (when) } }
        }
        " " strong { (score) }
    }
}
