//! Restoring a backup. It asks first if the backup is flawed, or would replace the settings.

use maud::{Markup, html};

use crate::app::screen::{ActionResult, Screen};
use crate::app::shell::{Context, Effect, Next, Route};
use crate::app::storage::{Backup, Settings};
use crate::app::ui::{Ui, icons};
use crate::engine::text;

pub struct Restore(pub Backup);

#[derive(Clone, Copy, PartialEq)]
pub enum Accept {
    WithItsSettings,
    KeepingMine,
}

pub fn offer(backup: Backup, cx: &mut Context) -> ActionResult {
    match backup.flaw {
        Some(flaw) if backup.count == 0 => Err(flaw.into()),
        None if !would_replace_settings(&backup, cx) => {
            Ok(Next::Open(restore(&backup, Accept::WithItsSettings, cx)))
        }
        _ => Ok(Next::Open(Route::Restore(backup.into()))),
    }
}

fn would_replace_settings(backup: &Backup, cx: &Context) -> bool {
    let mine = &cx.storage.settings;
    *mine != Settings::default() && backup.settings().is_some_and(|settings| settings != *mine)
}

fn restore(backup: &Backup, accept: Accept, cx: &mut Context) -> Route {
    if let Some(settings) = backup.settings()
        && accept == Accept::WithItsSettings
        && settings != cx.storage.settings
    {
        cx.storage.settings = settings;
        cx.storage.save_settings();
    }
    let is_saved = cx.storage.restore(backup);
    cx.effects.push(Effect::Persist);
    cx.tell(match is_saved {
        true => text!("The backup has been restored.", "备份已恢复。"),
        false => text!(
            "Restored, but not all of it could be saved. Keep the backup.",
            "已恢复，但部分内容无法保存，请保留这份备份。"
        ),
    });
    Route::Records
}

impl Screen for Restore {
    type Action = Accept;

    fn view(&self, ui: &Ui<Accept>) -> Markup {
        let rest = text!(
            " Nothing has been changed. Entries in this backup that can still be read: {0}. ",
            "目前没有做任何改动。这份备份中还有 {0} 条内容可以读取。"
        );
        let whose = text!(
            "The backup's records, runs and levels will be added to yours. Its settings differ from yours: which do you want?",
            "备份里的记录、对局和关卡会与现有的合并。备份的设置和现在的不一样，要用哪一份？"
        );
        let has_choice = would_replace_settings(&self.0, ui.cx);
        let question = html! {
            @if let Some(flaw) = self.0.flaw { (flaw.message(ui.lang)) (ui.fill(rest, &[&self.0.count])) }
            @if has_choice { (ui.say(whose)) }
        };
        let with_its_settings = ui.on(Accept::WithItsSettings);
        let answers = html! {
            @if has_choice {
                (ui.on(Accept::KeepingMine).text(text!("Keep my settings", "保留现在的设置")))
                (with_its_settings.text(text!("Use the backup's", "改用备份的设置")))
            } @else {
                (with_its_settings.class("danger").button(icons::FOLDER, text!("Restore those", "恢复这些")))
            }
        };
        ui.question(question, answers)
    }

    fn update(&mut self, accept: Accept, _: &str, cx: &mut Context) -> ActionResult {
        Ok(Next::Replace(restore(&self.0, accept, cx)))
    }
}
