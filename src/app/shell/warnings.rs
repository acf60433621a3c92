//! Telling the player of trouble with storage.

use crate::app::storage::{Storage, Trouble};
use crate::engine::{Text, text};

#[derive(Default)]
pub struct Warnings {
    shown: Option<Trouble>,
    already_shown: Vec<Trouble>,
}

impl Warnings {
    pub fn update(&mut self, storage: &mut Storage) {
        if let Some(trouble) = storage.trouble.take()
            && !self.already_shown.contains(&trouble)
        {
            self.already_shown.push(trouble);
            self.shown = Some(trouble);
        }
    }

    pub fn dismiss(&mut self) {
        self.shown = None;
    }

    pub fn text(&self) -> Option<Text> {
        Some(match self.shown? {
            Trouble::Blocked => text!(
                "The game cannot save: this browser blocks storage.",
                "无法保存：浏览器禁用了本地存储。"
            ),
            Trouble::Full => text!(
                "The game cannot save: storage is full. Back up under Records.",
                "无法保存：存储空间已满。请在“记录”中备份。"
            ),
            Trouble::DroppedReplays => text!(
                "Storage is full, so old replays were removed. Your records are safe.",
                "存储空间已满，已清理旧回放，成绩不受影响。"
            ),
            Trouble::SetAside => text!(
                "A saved entry was damaged and has been set aside. The rest are safe.",
                "有一条存档已损坏，已单独留存，其余不受影响。"
            ),
        })
    }
}
