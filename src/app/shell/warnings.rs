//! Telling the player of trouble with storage.

use crate::app::storage::{Storage, Trouble};
use crate::engine::{Lang, Text, text};

/// The trouble that is on show. It is held still while a snake moves, so that the board is too.
#[derive(Default)]
pub struct Warnings {
    shown: Vec<Trouble>,
}

impl Warnings {
    pub fn update(&mut self, storage: &Storage) {
        self.shown = storage.troubles();
    }

    /// It comes back if the trouble costs anything more.
    pub fn dismiss(&mut self, storage: &mut Storage) {
        storage.dismiss_troubles();
        self.shown.clear();
    }

    pub fn text(&self, lang: Lang) -> Option<String> {
        let sentences: Vec<_> = self.shown.iter().map(|&it| self.sentence(it).get(lang)).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    fn sentence(&self, trouble: Trouble) -> Text {
        match trouble {
            Trouble::Blocked => text!(
                "The game cannot save: this browser blocks storage.",
                "无法保存：浏览器禁用了本地存储。"
            ),
            Trouble::Full => text!(
                "The game cannot save: storage is full. Back up under Records.",
                "无法保存：存储空间已满。请在“记录”中备份。"
            ),
            Trouble::DroppedReplays if self.shown.contains(&Trouble::Full) => text!(
                "For what could be saved, old replays were removed.",
                "为了存下其中一部分，已清理旧回放。"
            ),
            Trouble::DroppedReplays => text!(
                "Storage is full, so old replays were removed. Your records are safe.",
                "存储空间已满，已清理旧回放，成绩不受影响。"
            ),
            Trouble::SetAside => text!(
                "A saved entry was damaged and has been set aside. The rest are safe.",
                "有一条存档已损坏，已单独留存，其余不受影响。"
            ),
        }
    }
}
