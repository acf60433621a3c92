//! Settings, and the keys.

use super::html::Rgb;
use super::{View, board, icons, words};
use crate::app::context::Context;
use crate::app::naming;
use crate::app::render::{Look, Theme};
use crate::app::screen::{Action, Menu};
use crate::app::storage::{Setting, THEMES};
use crate::engine::{Lang, MAX_SNAKES, Preset, Text, text};

pub fn show(view: &mut View, look: Look, cx: &Context) {
    view.titled_page("settings", words::SETTINGS).group("row", text!("Language", "语言"));
    let is_chinese = view.lang == Lang::Zh;
    view.choice("", Action::Set(Setting::Lang, Some(1)), is_chinese);
    view.tag("<span lang='zh-CN'>中文</span></button>");
    view.choice("", Action::Set(Setting::Lang, Some(0)), !is_chinese);
    view.tag("<span lang='en'>English</span></button>").end();

    view.group("row", text!("Theme", "主题"));
    view.choice("", Action::Set(Setting::Theme, None), cx.chosen_theme().is_none());
    view.label(icons::NONE, text!("Automatic", "自动"));
    for (place, &(_, theme)) in THEMES.iter().enumerate() {
        view.choice(
            "",
            Action::Set(Setting::Theme, Some(place as u32)),
            cx.chosen_theme() == Some(theme),
        );
        view.label(icons::NONE, theme_name(theme));
    }
    view.end().group("row", text!("Colours", "颜色"));
    let parts = &[text!("Head", "蛇头"), text!("Body", "蛇身"), text!("Food", "食物")];
    for (place, &name) in parts.iter().enumerate() {
        let action = Action::SetColour(Setting::COLOURS[place]);
        view.field(name, "type='color'", action, &Rgb(look.colours_in_use()[place]));
    }
    view.button(Action::ResetColours, icons::RESTART, RESET).end();

    view.group("switches", text!("Playing", "游戏"));
    let mut switch = |setting: Setting, name: Text, is_inverted: bool| {
        let is_set = match setting {
            Setting::AutoRestart => cx.restarts_by_itself(cx.solo().rules.preset),
            _ => cx.is_on(setting),
        };
        view.choice("switch", Action::Set(setting, Some((!is_set).into())), is_set != is_inverted);
        view.label(icons::NONE, name);
    };
    switch(Setting::Mute, words::SOUND, true);
    if cx.device.can_vibrate {
        switch(Setting::NoVibration, text!("Vibration", "振动"), true);
    }
    switch(Setting::Pad, text!("On-screen pad", "屏幕方向键"), false);
    switch(
        Setting::Timer,
        text!("Timer, against your best times", "计时器（与最佳用时对比）"),
        false,
    );
    switch(Setting::AutoRestart, words::AUTO_RESTART, false);
    view.end().tag("<p class='row'>");
    view.button(Action::Open(Menu::Keys(None)), icons::KEYBOARD, words::KEYS);
    if cx.device.can_fill_screen {
        view.button(Action::FullScreen, icons::EXPAND, words::FULL_SCREEN);
    }
    view.button(Action::Backup, icons::SAVE, words::BACK_UP).tag("</p>").end().end();
}

const RESET: Text = text!("Reset", "恢复默认");

fn theme_name(theme: Theme) -> Text {
    match theme {
        Theme::Light => text!("Light", "浅色"),
        Theme::Dark => text!("Dark", "深色"),
        Theme::Contrast => text!("High contrast", "高对比度"),
        Theme::Handset => text!("Handset", "怀旧手机"),
        Theme::Neon => naming::preset(Preset::Neon),
        Theme::Grid => naming::preset(Preset::Grid),
        Theme::Pixel => naming::preset(Preset::Pixel),
        Theme::Gentle => naming::preset(Preset::Gentle),
        Theme::Arcade => naming::preset(Preset::Arcade),
    }
}

pub fn keys(view: &mut View, waiting: Option<usize>, cx: &Context) {
    view.titled_page("keys", words::KEYS).aside(text!(
        "Choose an action, then press its new key. On your own, sets 1 and 2 both steer, and so does HJKL. Space and Esc always pause.",
        "先选一个操作，再按下新的按键。单人游戏时，第 1、2 组和 HJKL 都能转向。空格和 Esc 始终用于暂停。"
    ));
    let commands = &[words::PAUSE, words::RESTART, text!("Mute", "静音"), words::FULL_SCREEN];
    for set in 0..=MAX_SNAKES {
        view.tag("<div role='group' class='row seats' aria-label='");
        if set < MAX_SNAKES {
            view.fill(text!("Player {0}", "玩家 {0}"), &[&(set + 1)]).tag("'>");
            board::badge(view, set, cx.look(Preset::Classic));
        } else {
            view.say(text!("Commands", "功能键")).tag("'>");
        }
        let names = if set < MAX_SNAKES { &words::DIRECTIONS } else { commands };
        for (place, &name) in names.iter().enumerate() {
            let slot = set * 4 + place;
            view.choice("", Action::Rebind(slot), waiting == Some(slot));
            let key =
                if waiting == Some(slot) { "…" } else { cx.storage.settings.keys.label(slot) };
            let key = key.strip_prefix("Numpad").map_or(["", key], |digit| ["Num ", digit]);
            view.tag("<small>")
                .say(name)
                .put("</small> <b>{0}{1}</b></button>", &[&key[0], &key[1]]);
        }
        view.end();
    }
    view.footer().button(Action::ResetKeys, icons::RESTART, RESET).end().end();
}
