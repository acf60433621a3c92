//! The arena's own page: how it is played, which of the six to play, and the bests in each.

use maud::{Markup, html};

use crate::app::screen::{ActionResult, Screen};
use crate::app::setup::{Arena, names};
use crate::app::shell::{Context, Next, Route};
use crate::app::ui::widgets::{figure, icon};
use crate::app::ui::{Ui, arena, icons, words};
use crate::engine::text;
use crate::pilot::Skill;

pub struct ArenaMenu;

impl Screen for ArenaMenu {
    type Action = Arena;

    fn view(&self, ui: &Ui<Arena>) -> Markup {
        let chosen = ui.cx.arena();
        let rules = [
            (
                icons::FOOD,
                text!("Eat to grow. The longest snake leads.", "吃得越多长得越长，最长的排第一。"),
            ),
            (
                icons::BURST,
                text!(
                    "Cut in front of a snake so that it runs into you, then eat what is left. You can cross yourself.",
                    "抢到别的蛇前面拦住它，它一撞就变成食物。碰到自己没关系。"
                ),
            ),
            (
                icons::BOLT,
                text!("Boost doubles your speed, and costs length.", "冲刺时速度翻倍，但会变短。"),
            ),
            (
                icons::ROBOT,
                text!("All the other snakes are the computer's.", "其他的蛇都由电脑控制。"),
            ),
        ];
        let body = html! {
            (arena::choices(ui, chosen, |arena| arena))
            p.soft role="status" { (ui.say(arena::explain(chosen.kind))) }
            h2 { (ui.say(text!("How to play", "怎么玩"))) }
            div.box.arena-rules {
                @for (picture, rule) in rules { p.twist { (icon(picture)) (ui.say(rule)) } }
            }
            h2 { (ui.say(text!("Your bests", "最好成绩"))) }
            div.cards {
                @for kind in Arena::KINDS {
                    @for rivals in Skill::ALL { (bests(ui, Arena { kind, rivals })) }
                }
            }
        };
        let name = words::play(&chosen.setup(), ui.cx);
        let play = ui.open(Route::play(chosen.setup())).primary(icons::PLAY, name);
        ui.page("arena", ui.say(names::ARENA), body, Some(play))
    }

    fn update(&mut self, arena: Arena, _: &str, cx: &mut Context) -> ActionResult {
        cx.choose_arena(arena);
        Ok(Next::Stay)
    }
}

fn bests(ui: &Ui<Arena>, arena: Arena) -> Markup {
    let setup = arena.setup();
    let name = html! { span { (names::details(&setup.rules, ui.lang)) } " " };
    let Some(record) = ui.cx.storage.record(&setup.rules, None) else {
        return html! { div.box.card.line.soft { (name) "–" } };
    };
    ui.open(Route::Record(setup.into())).class("card").around(html! {
        (name)
        span.placing {
            (figure(icons::SNAKE, ui.say(arena::GREATEST_LENGTH), &record.best.score)) " "
            (arena::placing(ui, record.placing))
        }
    })
}
