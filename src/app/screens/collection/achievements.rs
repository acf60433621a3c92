//! What has been achieved and what is left, and a lifetime's figures.

use maud::{Markup, html};

use super::Action;
use crate::app::achievements::{ALL, Achievement, Figure, Stats};
use crate::app::ui::widgets::{icon, unseen};
use crate::app::ui::{Ui, icons, rewards};
use crate::engine::text;

pub fn list(ui: &Ui<Action>, stats: &Stats) -> Markup {
    let (earned, open): (Vec<_>, Vec<_>) = (1..).zip(ALL).partition(|(_, it)| stats.has_earned(it));
    let tally =
        ui.fill(text!("{0} of {1} achieved", "已达成 {0}/{1}"), &[&earned.len(), &ALL.len()]);
    html! {
        h2 { (tally) }
        // Nothing in it takes the focus, and the keyboard must be able to scroll it.
        div.cards tabindex="0" {
            @for (index, achievement) in open.into_iter().chain(earned) {
                (row(ui, achievement, index, stats))
            }
        }
    }
}

fn row(ui: &Ui<Action>, achievement: &Achievement, index: usize, stats: &Stats) -> Markup {
    let (done, target) = stats.progress(achievement);
    html! {
        div.achievement.box {
            (rewards::picture(achievement.reward, index))
            span {
                b { (ui.say(achievement.name)) } " "
                @if let Some(reward) = achievement.reward {
                    span.soft { (ui.fill(text!("Reward: {0}", "奖励：{0}"), &[&ui.say(reward.title())])) }
                }
                " " small { (achievement.task(ui.lang)) }
                @if done < target && target > 1 {
                    progress aria-hidden="true" value=(done) max=(target) {}
                }
            }
            " " b {
                @if done < target {
                    (done) "/" (target)
                } @else {
                    (icon(icons::TICK)) (unseen(ui.say(text!("Done", "已达成"))))
                }
            }
        }
    }
}

pub fn figures(ui: &Ui<Action>, stats: &Stats) -> Markup {
    html! {
        @for (heading, figures) in stats.figures() {
            h2 { (ui.say(heading)) }
            dl tabindex="0" {
                @for (name, figure) in figures {
                    div { dt { (ui.say(name)) } " " dd { (value(ui, figure)) } " " }
                }
            }
        }
    }
}

fn value(ui: &Ui<Action>, figure: Figure) -> String {
    match figure {
        Figure::Count(count) => count.to_string(),
        Figure::Time(ms) => {
            let text = match ms / 60_000 {
                0 => text!("{2} s", "{2} 秒"),
                1..60 => text!("{1} min", "{1} 分钟"),
                _ => text!("{0} h {1} min", "{0} 时 {1} 分"),
            };
            ui.fill(text, &[&(ms / 3_600_000), &(ms / 60_000 % 60), &(ms / 1000)])
        }
    }
}
