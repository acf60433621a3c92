//! The daily game: one day's rules, over a calendar of the rest.

use super::{View, board, icons, words};
use crate::app::context::Context;
use crate::app::daily;
use crate::app::date::Date;
use crate::app::plan::Plan;
use crate::app::screen::Action;
use crate::engine::text;

pub fn show(view: &mut View, day: Date, cx: &Context) {
    let (records, today) = (cx.storage.records(), cx.today());
    view.titled_page("daily", words::DAILY).put("<div class='day'><h2>{0}</h2>", &[&day]);
    view.aside(text!(
        "The same rules and the same food for everyone.",
        "所有人的规则和食物都一样。"
    ));
    for (_, spec) in Plan::daily(day).rules.twists.specs() {
        view.tag("<p class='twist'>").icon(spec.icon).tag("<span><b>").say(spec.title);
        view.tag("</b> ").say(spec.blurb).tag("</span></p>");
    }
    view.tag("<p class='row'>");
    let streak =
        text!("Streak: {0}", "连续 {0} 天").fill(view.lang, &[&daily::streak(&cx.storage, today)]);
    view.icon(icons::CALENDAR).put("<b>{0}</b>", &[&streak]);
    if let Some(place) = records.iter().position(|record| record.day == Some(day)) {
        view.control("", Action::OpenRecord(place)).tag(">");
        board::figure(view, icons::CUP, words::BEST, &daily::best(&cx.storage, day).unwrap_or(0));
        view.tag("</button>").button(Action::ShareDay(day), icons::SHARE, words::SHARE);
    }
    view.tag("</p>").end();
    calendar(view, day, cx);
    view.footer().primary(Action::PlayDaily(day), icons::PLAY, words::PLAY).end().end();
}

fn calendar(view: &mut View, chosen: Date, cx: &Context) {
    let today = cx.today();
    let choose = |day: u32| Action::ChooseDay(Date(day.min(today.0)));
    let first = chosen.first_of_month();
    let next_month = Date(first.0 + 31).first_of_month();
    let (year, month, _) = first.parts();
    let zero = if month < 10 { "0" } else { "" };
    view.tag("<div class='calendar'>");
    view.icon_button(choose(first.0.saturating_sub(1)), icons::BACK, text!("Earlier", "上个月"));
    view.tag("<h2>")
        .fill(text!("{0}-{2}{1}", "{0} 年 {1} 月"), &[&year, &month, &zero])
        .tag("</h2>");
    let class = if next_month > today { "icon idle" } else { "icon" };
    view.styled(class, choose(next_month.0), icons::FORWARD, text!("Later", "下个月"));
    for initial in text!("MTWTFSS", "一二三四五六日").get(view.lang).chars() {
        view.put("<small aria-hidden='true'>{0}</small>", &[&initial]);
    }
    (0..first.weekday()).for_each(|_| _ = view.tag("<i></i>"));
    for day in (first.0..next_month.0).map(Date) {
        if day > today {
            view.tag("<button disabled>");
        } else {
            view.choice("", choose(day.0), day == chosen);
        }
        view.put("{0}", &[&day.parts().2]);
        if let Some(best) = daily::best(&cx.storage, day) {
            view.tag("<small>").unseen(words::BEST).put("{0}</small>", &[&best]);
        }
        view.tag("</button>");
    }
    view.end();
}
