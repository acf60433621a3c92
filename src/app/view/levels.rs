//! The built-in levels, and the player's own.

use super::{View, board, icons, map, words};
use crate::app::context::Context;
use crate::app::naming;
use crate::app::screen::{Action, Menu};
use crate::engine::level::BUILT_IN;
use crate::engine::{Level, text};

pub fn show(view: &mut View, cx: &Context) {
    let mut levels = Vec::new();
    for built_in in BUILT_IN {
        let level = built_in.level();
        levels.push((stars(&level, cx), level));
    }
    let earned: usize = levels.iter().map(|(stars, _)| stars).sum();
    let completed = levels.iter().filter(|(stars, _)| *stars > 0).count();
    view.titled_page("levels", words::LEVELS).tag("<p class='soft'>").fill(
        text!("{0} of {1} complete · ★ {2} of {3}", "已通过 {0}/{1} 关 · ★ {2}/{3}"),
        &[&completed, &levels.len(), &earned, &(3 * levels.len())],
    );
    view.tag("</p><div class='thumbnails'>");
    let next = levels.iter().position(|(stars, _)| *stars == 0);
    view.main = next.map(Action::PlayLevel);
    for (place, (stars, level)) in levels.iter().enumerate() {
        let class = if Some(place) == next { "next" } else { "" };
        view.control(class, Action::PlayLevel(place)).tag(">");
        thumbnail(view, level, &format!("{}. ", place + 1), *stars);
    }

    view.end().group("row", text!("Your levels", "我的关卡"));
    view.button(Action::NewDraft, icons::PLUS, text!("New level", "新建关卡"));
    view.button(Action::Open(Menu::Import), icons::FOLDER, words::IMPORT);
    view.end().tag("<div class='thumbnails'>");
    for (key, draft) in cx.library.drafts() {
        view.tag("<div>").control("", Action::PlayDraft(key)).tag(">");
        thumbnail(view, &draft.level, "", stars(&draft.level, cx));
        view.icon_button(Action::EditDraft(key), icons::PENCIL, words::EDIT);
        view.icon_button(Action::DeleteDraft(key), icons::BIN, words::DELETE).end();
    }
    view.end().end().end();
}

fn stars(level: &Level, cx: &Context) -> usize {
    let rules = level.clone().into_options().rules().ok();
    let steps = rules.and_then(|rules| cx.library.record(&rules, None)?.fewest_steps());
    steps.map_or(0, |steps| level.stars_for(steps))
}

fn thumbnail(view: &mut View, level: &Level, number: &str, stars: usize) {
    map::open(view, level);
    let title = naming::level_title(level.title(view.lang), view.lang);
    view.put("</svg><span>{0}{1}</span>", &[&number, &title]);
    board::stars(view, stars);
    view.tag("</button>");
}
