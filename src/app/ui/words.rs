//! Words that more than one screen uses. The rest stand where they are shown.

use crate::app::controls::KEY_SETS;
use crate::app::setup::Setup;
use crate::app::setup::journey::Chapter;
use crate::app::shell::Context;
use crate::engine::{Dir, Lang, Text, text};

pub const BACK: Text = text!("Back", "返回");
pub const MUTE: Text = text!("Mute", "静音");
pub const PLAYER: Text = text!("Player {0}", "玩家 {0}");
pub const RESET: Text = text!("Reset", "恢复默认");
pub const CLOSE: Text = text!("Close", "关闭");
pub const PLAY: Text = text!("Play", "开始游戏");
pub const PAUSE: Text = text!("Pause", "暂停");
pub const RESUME: Text = text!("Resume", "继续");
pub const RESTART: Text = text!("Restart", "重新开始");
pub const HINT: Text = text!("Hint", "提示");
pub const UNDO: Text = text!("Undo", "撤销");
pub const SCORE: Text = text!("Score", "得分");
pub const BEST: Text = text!("Best", "最高分");
pub const TIME: Text = text!("Time", "用时");
pub const SUM_OF_BEST: Text = text!("Sum of best", "理论最快");
pub const WATCH: Text = text!("Watch", "回放");
pub const RACE_BEST: Text = text!("Race best", "挑战自己");
pub const SHARE: Text = text!("Share", "分享");
pub const DELETE: Text = text!("Delete", "删除");
pub const EDIT: Text = text!("Edit", "编辑");
pub const DAILY: Text = text!("Daily", "每日挑战");
pub const LEVELS: Text = text!("Levels", "闯关");
pub const VERSUS: Text = text!("Versus", "对战");
pub const AUTOPILOT: Text = text!("Autopilot", "自动驾驶");
pub const RECORDS: Text = text!("Records", "记录");
pub const IMPORT: Text = text!("Import", "导入");
pub const SETTINGS: Text = text!("Settings", "设置");
pub const KEYS: Text = text!("Keys", "按键");
pub const SOUND: Text = text!("Sound", "声音");
pub const FULL_SCREEN: Text = text!("Full screen", "全屏");
pub const AUTO_RESTART: Text = text!("Auto-restart", "失败后自动重开");
pub const BACK_UP: Text = text!("Back up", "备份");
pub const OPTIONS: Text = text!("Options", "游戏选项");
pub const COLLECTION: Text = text!("Collection", "图鉴");
pub const TWISTS: Text = text!("Twists", "趣味玩法");
pub const TRY_TWISTS: Text =
    text!("Tap one to see what it does. They can be mixed.", "点一个看看效果，还能几个一起加。");
/// Before a sender's name.
pub const FROM: Text = text!("From ", "来自 ");
pub const WITH_HELP: Text = text!("With help", "有辅助");
pub const HELPED: Text =
    text!("A run with help sets no record.", "用了提示或自动驾驶，这局就不计成绩。");
pub const NOT_TODAY: Text = text!(
    "This is not today's game, so it does not count for your streak.",
    "这不是今天的挑战，不算连续天数。"
);
/// In the order of `Dir::ALL`.
pub const DIRECTIONS: [Text; 4] =
    [text!("Up", "上"), text!("Right", "右"), text!("Down", "下"), text!("Left", "左")];

pub fn steps(count: impl Into<u64>, lang: Lang) -> String {
    match count.into() {
        1 => text!("1 step", "1 步").get(lang).to_owned(),
        count => text!("{0} steps", "{0} 步").fill(lang, &[&count]),
    }
}

pub fn stars(count: usize, lang: Lang) -> String {
    text!("{0} of 3 stars", "{0} 颗星（共 3 颗）").fill(lang, &[&count])
}

pub fn chapter(chapter: Chapter, lang: Lang) -> String {
    text!("Chapter {0}", "第 {0} 章").fill(lang, &[&chapter.number()])
}

/// One of the sets of steering keys, as they lie: up, left, down and right.
pub fn steering_keys(set: usize, cx: &Context) -> String {
    steering_labels(set, cx).join(" ")
}

pub fn steering_labels(set: usize, cx: &Context) -> [&str; 4] {
    let label = |dir| cx.storage.settings.keys.label(KEY_SETS[set].slot(dir));
    [Dir::Up, Dir::Left, Dir::Down, Dir::Right].map(label)
}

/// What the button that starts a setup says.
pub fn play(setup: &Setup, cx: &Context) -> Text {
    if cx.storage.unfinished_under(setup).is_some() { RESUME } else { PLAY }
}
