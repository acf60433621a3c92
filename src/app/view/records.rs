//! The list of records and unfinished runs, and one record in full.

use std::fmt::Display;

use super::{View, board, icons, words};
use crate::app::context::Context;
use crate::app::date::Date;
use crate::app::screen::{Action, Menu};
use crate::app::storage::{Attempt, Record, TIME_TO_WIN};
use crate::app::{naming, verdict};
use crate::engine::{MILESTONES, Rules, text};

pub const RECORDS_A_PAGE: usize = 50;

pub fn list(view: &mut View, count: usize, cx: &Context) {
    let (records, unfinished) = (cx.storage.records(), cx.storage.unfinished().count());
    view.titled_page("records", words::RECORDS);
    if unfinished > 0 {
        view.heading(text!("Unfinished", "未完成"));
    }
    for (id, run) in cx.storage.unfinished().take(count) {
        view.tag("<div class='line'>").control("card", Action::Resume(id)).tag(">");
        view.icon(icons::PLAY).unseen(words::RESUME);
        summary(view, &run.plan.rules, run.plan.day, run.score);
        view.icon_button(Action::DeleteRun(id), icons::BIN, words::DELETE).end();
    }
    view.heading(text!("Best scores", "最高分"));
    if records.is_empty() {
        view.aside(text!(
            "Play a game, and your bests will be kept here.",
            "玩一局吧，最好成绩会保存在这里。"
        ));
    }
    for (place, record) in records.iter().enumerate().take(count) {
        view.tag("<div class='line'>").control("card", Action::OpenRecord(place)).tag(">");
        let best = cx.storage.best(&record.rules, record.day).unwrap_or(0);
        summary(view.icon(icons::CUP), &record.rules, record.day, best);
        view.end();
    }
    view.tag("<p class='row'>");
    if records.len().max(unfinished) > count {
        view.button(Action::MoreRecords, icons::PLUS, text!("Show more", "显示更多"));
    }
    if records.len() + unfinished > 0 {
        view.button(Action::DeleteHistory, icons::BIN, text!("Delete all", "全部删除"));
    }
    view.tag("</p>").footer().button(Action::Backup, icons::SAVE, words::BACK_UP);
    view.button(Action::Open(Menu::Import), icons::FOLDER, text!("Restore", "恢复")).end().end();
}

fn summary(view: &mut View, rules: &Rules, day: Option<Date>, score: u64) {
    let (title, details) =
        (naming::title(rules, day, view.lang), naming::details(rules, view.lang));
    view.put(
        "<span><b>{0}</b> <small>{1}</small></span> <strong>{2}</strong></button>",
        &[&title, &details, &score],
    );
}

pub fn one(view: &mut View, rules: &Rules, day: Option<Date>, cx: &Context) {
    view.page("record", &naming::title(rules, day, view.lang));
    view.put("<p class='soft'>{0}</p>", &[&naming::details(rules, view.lang)]);
    if let Some(record) = cx.storage.record(rules, day) {
        bests(view.tag("<dl>"), &record);
        view.tag("</dl>");
        attempt(view.heading(words::BEST), record.best, cx);
        view.heading(text!("Recent runs", "最近对局"));
        chart(view, &record.recent);
        record.recent.iter().for_each(|&run| attempt(view, run, cx));
        view.footer().button(Action::DeleteRecord, icons::BIN, words::DELETE);
        if cx.storage.has_replay(record.best.replay) {
            view.primary(Action::RaceReplay(record.best.replay), icons::GHOST, words::RACE_BEST);
        }
    }
    view.end().end();
}

fn bests(view: &mut View, record: &Record) {
    let lang = view.lang;
    let mut fact = |name: &str, value: &dyn Display| {
        view.put("<div><dt>{0}</dt><dd>{1}</dd></div>", &[&name, value]);
    };
    let time = |place: usize| record.fewest[place].map_or_else(|| "–".to_owned(), verdict::time);
    fact(words::BEST.get(lang), &record.best.score);
    fact(text!("Attempts", "局数").get(lang), &record.attempts());
    for (place, foods) in MILESTONES.iter().enumerate() {
        if record.rules.goal().is_none_or(|goal| *foods < goal) {
            fact(&text!("To {0} foods", "吃到 {0} 个").fill(lang, &[foods]), &time(place));
        }
    }
    let win = match record.rules.goal() {
        Some(_) => text!("To the goal", "过关"),
        None => text!("To a full board", "填满棋盘"),
    };
    fact(win.get(lang), &time(TIME_TO_WIN));
}

fn chart(view: &mut View, recent: &[Attempt]) {
    let top = recent.iter().fold(1, |top, attempt| attempt.score.max(top));
    view.tag("<div class='chart' role='img' aria-label='");
    view.say(text!("Recent scores, oldest first", "最近的得分，从早到晚")).tag("'>");
    for attempt in recent.iter().rev() {
        let height = attempt.score.saturating_mul(100) / top;
        view.put("<i style='height:{0}%' title='{1}'></i>", &[&height, &attempt.score]);
    }
    view.end();
}

fn attempt(view: &mut View, attempt: Attempt, cx: &Context) {
    let day = Date::at(attempt.when, cx.device.utc_offset_minutes);
    view.tag("<div class='line run'>");
    board::figure(view, icons::FOOD, words::SCORE, &attempt.score);
    view.put("<small>{0} · ", &[&day]).fill(words::STEPS, &[&attempt.steps]).tag("</small>");
    if cx.storage.has_replay(attempt.replay) {
        view.icon_button(Action::WatchReplay(attempt.replay), icons::EYE, words::WATCH);
    }
    view.end();
}
