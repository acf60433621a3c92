//! A month of daily games.

use maud::{Markup, html};

use super::Action;
use crate::app::setup::Date;
use crate::app::ui::widgets::unseen;
use crate::app::ui::{Ui, icons, words};
use crate::engine::text;

pub fn month(ui: &Ui<Action>, chosen: Date) -> Markup {
    let (today, first) = (ui.cx.today(), chosen.first_of_month());
    let next_month = Date(first.0 + 31).first_of_month();
    let (year, month, _) = first.parts();
    let title =
        ui.fill(text!("{0}-{2}", "{0} 年 {1} 月"), &[&year, &month, &format!("{month:02}")]);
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
    }
}

fn label(ui: &Ui<Action>, day: Date) -> Markup {
    html! {
        (day.parts().2)
        @if let Some(best) = ui.cx.daily_best(day) { small { (unseen(ui.say(words::BEST))) (best) } }
    }
}
