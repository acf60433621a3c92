//! A shelf of snakes, foods or worlds, under a stage that shows them worn.

use maud::{Markup, html};

use super::{Action, Collection};
use crate::app::achievements::{Reward, Stats};
use crate::app::shell::Shelf;
use crate::app::ui::widgets::{icon, preview_in_scenery, unseen};
use crate::app::ui::{Ui, icons, rewards};
use crate::engine::text;

pub fn shelf(ui: &Ui<Action>, collection: &Collection, stats: &Stats) -> Markup {
    let all: Vec<Reward> = collection.rewards().into_iter().flatten().collect();
    let unlocked = all.iter().filter(|&&reward| stats.is_unlocked(reward)).count();
    let shown = collection.picked.or(all.iter().copied().find(|&reward| ui.cx.wears(reward)));
    html! {
        div.showcase {
            (preview_in_scenery(0))
            p.caption role="status" { @if let Some(reward) = shown { (caption(ui, reward, stats)) } }
        }
        div.gallery.worlds[collection.shelf == Shelf::Worlds] {
            @for (index, &reward) in (1..).zip(&all) {
                @let is_locked = !stats.is_unlocked(reward);
                @let control = ui.on(Action::Pick(reward)).pressed(ui.cx.wears(reward));
                @let picture = html! {
                    (rewards::picture(Some(reward), index))
                    @if is_locked { (icon(icons::LOCK)) (unseen(ui.say(text!("Locked:", "未解锁：")))) }
                };
                (control.class(if is_locked { "locked" } else { "" }).pictured(picture, reward.title()))
            }
        }
        p.soft { (ui.fill(text!("{0} of {1} collected", "已收集 {0}/{1}"), &[&unlocked, &all.len()])) }
    }
}

fn caption(ui: &Ui<Action>, reward: Reward, stats: &Stats) -> Markup {
    let line = match reward.earned_by().filter(|_| !stats.is_unlocked(reward)) {
        Some(achievement) => {
            let (done, target) = stats.progress(achievement);
            let text = text!("To earn it: {0} ({1}/{2})", "解锁条件：{0}（{1}/{2}）");
            ui.fill(text, &[&achievement.task(ui.lang), &done, &target])
        }
        None if ui.cx.shows_collection(ui.cx.solo().rules.preset) => {
            ui.say(text!("In use", "使用中")).to_owned()
        }
        None => {
            let text = text!(
                "Chosen, but your present game or theme has a look of its own.",
                "已选中。不过当前的模式或主题有自己的外观，不会显示它。"
            );
            ui.say(text).to_owned()
        }
    };
    html! { b { (ui.say(reward.title())) } " " small { (line) } }
}
