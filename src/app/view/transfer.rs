//! Screens for what goes out of the game, comes into it, or is about to be lost.

use super::{View, icons, words};
use crate::app::context::Context;
use crate::app::screen::{Action, Question};
use crate::app::share::Share;
use crate::engine::{Text, text};

const COPY: Text = text!("Copy", "复制");

pub fn share(view: &mut View, share: &Share, cx: &Context) {
    view.titled_page("share", share.title);
    let is_long = share.is_too_long_to_send();
    if is_long {
        view.aside(text!(
            "This is too long for some chat apps. A file is safer: open it under Import.",
            "内容较长，有些聊天软件会截断。建议保存为文件，再通过“导入”打开。"
        ));
    } else if cx.device.site.is_none() {
        view.aside(text!("To open it, paste it under Import.", "粘贴到“导入”中即可打开。"));
    }
    for (place, (name, text)) in share.texts.iter().enumerate() {
        view.heading(*name);
        if share.shows(text) {
            view.tag("<textarea readonly rows='5' aria-label='").say(*name);
            view.put("'>{0}</textarea>", &[text]);
        } else {
            view.button(Action::ShowLongTexts, icons::EYE, text!("Show the text", "显示文本"));
        }
        if cx.device.can_copy && place > 0 {
            view.tag("<p class='row'>").button(Action::Copy(place), icons::COPY, COPY).tag("</p>");
        }
    }
    view.footer();
    // Of the ways that suit it, the handiest is the main one.
    let (can_send, can_copy) = (cx.device.can_share && !is_long, cx.device.can_copy);
    let mut offer = |is_main: bool, action, icon, name| {
        if is_main {
            view.primary(action, icon, name)
        } else {
            view.tile(action, icon, name)
        };
    };
    let is_file_best = is_long || !(can_send || can_copy);
    offer(is_file_best, Action::Download, icons::SAVE, text!("Save file", "保存文件"));
    if can_copy {
        offer(!is_file_best && !can_send, Action::Copy(0), icons::COPY, COPY);
    }
    if can_send {
        offer(true, Action::Send, icons::SHARE, words::SHARE);
    }
    view.end().end();
}

pub fn import(view: &mut View) {
    let what = text!(
        "Paste a replay, a level or a backup. Other text around a link or code does no harm.",
        "粘贴回放、关卡或备份。链接或分享码前后带有其他文字也没关系。"
    );
    view.titled_page("import", words::IMPORT).tag("<label><p class='soft'>").say(what);
    view.tag("</p><textarea id='typed' rows='9' spellcheck='false'></textarea></label>").footer();
    view.tag("<label class='button'>").icon(icons::FOLDER).say(text!("Choose a file", "选择文件"));
    view.tag("<input type='file'></label>");
    view.styled("primary", Action::Import, icons::PLAY, text!("Open", "打开")).end().end();
}

pub fn confirm(view: &mut View, question: &Question) {
    view.titled_page("confirm", text!("Are you sure?", "请确认")).tag("<p>");
    let mut yes = (icons::BIN, words::DELETE);
    match question {
        Question::DeleteRecord => view.say(text!(
            "This record and its replays will be gone for good.",
            "这条记录及其回放将被永久删除。"
        )),
        Question::DeleteRun(_) => {
            view.say(text!("This unfinished run will be gone for good.", "这局未完成的游戏将被永久删除。"))
        }
        Question::DeleteDraft(_) => {
            view.say(text!("This level will be gone for good.", "这个关卡将被永久删除。"))
        }
        Question::DeleteHistory => view.say(text!(
            "Every record, replay, star, streak and unfinished run will be gone for good. Your settings and your own levels stay.",
            "所有记录、回放、星星、连续天数和未完成的游戏都将被永久删除。设置和自制关卡会保留。"
        )),
        Question::Restore(backup) => {
            yes = (icons::FOLDER, text!("Restore those", "恢复这些"));
            view.text(&backup.flaw.map(|flaw| flaw.message(view.lang)).unwrap_or_default()).fill(
                text!(
                    " Nothing has been changed. Entries in this backup that can still be read: {0}.",
                    "目前没有做任何改动。这份备份中还有 {0} 条内容可以读取。"
                ),
                &[&backup.codes.len()],
            )
        }
    };
    view.tag("</p><p class='row'>").primary(Action::Back, icons::NONE, text!("Cancel", "取消"));
    view.styled("danger", Action::Confirm, yes.0, yes.1).tag("</p>").end().end();
}
