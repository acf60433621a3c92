//! The built-in levels, and the player's own.

use super::{View, board, icons, map, words};
use crate::app::context::Context;
use crate::app::naming;
use crate::app::plan::Plan;
use crate::app::screen::{Action, Menu};
use crate::engine::level::BUILT_IN;
use crate::engine::{Level, text};

pub fn show(view: &mut View, cx: &Context) {
    let stars_won: Vec<usize> = BUILT_IN.iter().map(|it| stars(&it.level(), cx)).collect();
    let earned: usize = stars_won.iter().sum();
    let completed = stars_won.iter().filter(|&&stars| stars > 0).count();
    view.titled_page("levels", words::LEVELS).tag("<p class='soft'>").fill(
        text!("{0} of {1} complete · ★ {2} of {3}", "已通过 {0}/{1} 关 · ★ {2}/{3}"),
        &[&completed, &BUILT_IN.len(), &earned, &(3 * BUILT_IN.len())],
    );
    view.tag("</p><div class='thumbnails'>");
    let next = stars_won.iter().position(|&stars| stars == 0);
    view.main = next.map(Action::PlayLevel);
    for (place, built_in) in BUILT_IN.iter().enumerate() {
        let class = if Some(place) == next { "next" } else { "" };
        view.control(class, Action::PlayLevel(place)).tag(">");
        thumbnail(view, &built_in.level(), &format!("{}. ", place + 1), stars_won[place]);
    }

    view.end().group("row", text!("Your levels", "我的关卡"));
    view.button(Action::NewDraft, icons::PLUS, text!("New level", "新建关卡"));
    view.button(Action::Open(Menu::Import), icons::FOLDER, words::IMPORT);
    view.end().tag("<div class='thumbnails'>");
    for (id, draft) in cx.storage.drafts() {
        view.tag("<div>").control("", Action::PlayDraft(id)).tag(">");
        thumbnail(view, &draft.level, "", stars(&draft.level, cx));
        view.icon_button(Action::EditDraft(id), icons::PENCIL, words::EDIT);
        view.icon_button(Action::DeleteDraft(id), icons::BIN, words::DELETE).end();
    }
    view.end().end().end();
}

fn stars(level: &Level, cx: &Context) -> usize {
    let plan = Plan::level(level.clone()).ok();
    let steps = plan.and_then(|plan| cx.storage.record(&plan.rules, None)?.fewest_steps());
    steps.map_or(0, |steps| level.stars_for(steps))
}

fn thumbnail(view: &mut View, level: &Level, number: &str, stars: usize) {
    map::open(view, level);
    let title = naming::level_title(level.title(view.lang), view.lang);
    view.put("</svg><span>{0}{1}</span>", &[&number, &title]);
    board::stars(view, stars);
    view.tag("</button>");
}
