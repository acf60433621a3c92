//! Restoring a backup. A flawed one changes nothing unless the player asks for what is left of it.

use maud::{Markup, html};

use crate::app::screen::{Outcome, Screen};
use crate::app::shell::{Context, Effect, Next, Route};
use crate::app::storage::Backup;
use crate::app::ui::{Ui, icons};
use crate::engine::text;

pub struct Restore(pub Backup);

pub struct Accept;

pub fn offer(backup: Backup, cx: &mut Context) -> Outcome {
    match backup.flaw {
        None => Ok(Next::Open(restore(&backup, cx))),
        Some(flaw) if backup.codes.is_empty() => Err(flaw.into()),
        Some(_) => Ok(Next::Open(Route::Restore(backup))),
    }
}

fn restore(backup: &Backup, cx: &mut Context) -> Route {
    cx.storage.restore(backup);
    cx.effects.push(Effect::Persist);
    cx.tell(match cx.storage.holds_unsaved() {
        false => text!("The backup has been restored.", "备份已恢复。"),
        true => text!(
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
            " Nothing has been changed. Entries in this backup that can still be read: {0}.",
            "目前没有做任何改动。这份备份中还有 {0} 条内容可以读取。"
        );
        let question = html! {
            @if let Some(flaw) = self.0.flaw { (flaw.message(ui.lang)) }
            (ui.fill(rest, &[&self.0.codes.len()]))
        };
        let yes = text!("Restore those", "恢复这些");
        ui.question(question, ui.on(Accept).class("danger").button(icons::FOLDER, yes))
    }

    fn update(&mut self, _: Accept, _: &str, cx: &mut Context) -> Outcome {
        Ok(Next::Replace(restore(&self.0, cx)))
    }
}
