//! A month of daily games.

use maud::{Markup, html};

use super::Action;
use crate::app::setup::{Date, daily};
use crate::app::ui::widgets::{icon, unseen};
use crate::app::ui::{Ui, icons, medals, words};
use crate::engine::{Text, text};

const MONTHS: &str =
    "January February March April May June July August September October November December";
const COUNTED: Text = text!("Counted for the streak", "当天已打卡");
const FLAMES: Text =
    text!("A flame marks a game played on its own day.", "当天来玩就算打卡，日历上会点亮火苗。");

pub fn month(ui: &Ui<Action>, chosen: Date) -> Markup {
    let (today, first) = (ui.cx.today(), chosen.first_of_month());
    let next_month = Date(first.0 + 31).first_of_month();
    let (year, month, _) = first.parts();
    let name = MONTHS.split(' ').nth(month as usize - 1).unwrap_or_default();
    let title = ui.fill(text!("{2} {0}", "{0} 年 {1} 月"), &[&year, &month, &name]);
    let earlier = ui.on(Action::Choose(Date(first.0.saturating_sub(1))));
    let later =
        ui.on(Action::Choose(next_month)).class(if next_month > today { "idle" } else { "" });
    html! {
        div.calendar {
            (earlier.icon_button(icons::BACK, text!("Earlier", "上个月")))
            h2 { (title) }
            (later.icon_button(icons::FORWARD, text!("Later", "下个月")))
            @for initial in ui.say(text!("MTWTFSS", "一二三四五六日")).chars() {
                small aria-hidden="true" { (initial) }
            }
            @for _ in 0..first.weekday() { i {} }
            @for day in (first.0..next_month.0).map(Date) {
                @if day > today {
                    button disabled { (label(ui, day)) }
                } @else {
                    (ui.on(Action::Choose(day)).pressed(day == chosen).around(label(ui, day)))
                }
            }
        }
        p.line.soft.flames { (icon(icons::FLAME)) (ui.say(FLAMES)) }
    }
}

fn label(ui: &Ui<Action>, day: Date) -> Markup {
    let best = ui.cx.daily_best(day);
    html! {
        (day.parts().2) " "
        @if ui.cx.storage.day_counts(day) { (icon(icons::FLAME)) (unseen(ui.say(COUNTED))) }
        span.best {
            @if let Some(medal) = best.and_then(|best| daily::medal(day, best)) {
                (medals::medal(medal, true, ui.lang))
            } @else if let Some(best) = best {
                small { (unseen(ui.say(words::BEST))) (best) }
            }
        }
    }
}
