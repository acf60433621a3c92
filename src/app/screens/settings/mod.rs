//! Language, looks, sound and controls.

mod keys;

pub use keys::KeysMenu;

use maud::{Markup, html};

use crate::app::game_loop::Laps;
use crate::app::render::{Look, Scene, Theme, css_colour};
use crate::app::screen::{ActionResult, Screen};
use crate::app::setup::names;
use crate::app::shell::{Context, Next, Route, Shareable};
use crate::app::storage::{Setting, THEMES};
use crate::app::ui::widgets::{group, preview};
use crate::app::ui::{Command, Ui, icons, words};
use crate::engine::{Grid, Lang, Preset, Text, text};

pub struct SettingsMenu {
    /// The game that each theme is shown on.
    sample: Laps,
}

impl SettingsMenu {
    pub fn new(cx: &mut Context) -> Self {
        Self { sample: Laps::new(Grid::new(4, 4), 6, 200, cx) }
    }
}

pub enum Action {
    SetColour(Setting),
    ResetColours,
}

impl Screen for SettingsMenu {
    type Action = Action;

    fn view(&self, ui: &Ui<Action>) -> Markup {
        let body = html! {
            (group("segments", ui.say(text!("Language", "语言")), languages(ui)))
            (group("cards", ui.say(text!("Playing", "手感")), switches(ui)))
            (group("gallery", ui.say(text!("Theme", "主题")), themes(ui)))
            (group("row", ui.say(text!("Your own colours", "自选颜色")), colours(ui)))
            p.row {
                (ui.open(Route::Keys).button(icons::KEYBOARD, words::KEYS))
                @if ui.cx.device.can_fill_screen {
                    (ui.command(Command::FullScreen).button(icons::EXPAND, words::FULL_SCREEN))
                }
                (ui.open(Route::Share(Shareable::Backup)).button(icons::SAVE, words::BACK_UP))
                (ui.open(Route::Import).button(icons::FOLDER, words::IMPORT))
            }
        };
        ui.page("settings", ui.say(words::SETTINGS), body, None)
    }

    fn update(&mut self, action: Action, value: &str, cx: &mut Context) -> ActionResult {
        match action {
            Action::SetColour(setting) => {
                cx.set(setting, u32::from_str_radix(value.trim_start_matches('#'), 16).ok());
            }
            Action::ResetColours => Setting::COLOURS.into_iter().for_each(|it| cx.set(it, None)),
        }
        Ok(Next::Stay)
    }

    fn previews(&self, cx: &Context) -> Vec<Scene<'_>> {
        let preset = cx.solo().rules.preset;
        let themes = [cx.own_theme(preset)].into_iter().chain(THEMES.map(|(_, theme)| theme));
        themes.map(|theme| self.sample.scene(Look { theme, ..cx.look(preset) }, cx)).collect()
    }
}

fn languages(ui: &Ui<Action>) -> Markup {
    html! {
        @for (lang, tag, name) in [(Lang::Zh, "zh-CN", "中文"), (Lang::En, "en", "English")] {
            @let control = ui.set(Setting::Lang, Some(lang as u32)).pressed(ui.lang == lang);
            (control.around(html! { span lang=(tag) { (name) } }))
        }
    }
}

fn themes(ui: &Ui<Action>) -> Markup {
    let chosen = ui.cx.chosen_theme();
    html! {
        @let automatic = ui.set(Setting::Theme, None).pressed(chosen.is_none());
        (automatic.pictured(preview(0), text!("Automatic", "自动")))
        @for (index, &(_, theme)) in THEMES.iter().enumerate() {
            @let control = ui.set(Setting::Theme, Some(index as u32));
            (control.pressed(chosen == Some(theme)).pictured(preview(index + 1), theme_name(theme)))
        }
    }
}

fn colours(ui: &Ui<Action>) -> Markup {
    let parts = [text!("Head", "蛇头"), text!("Body", "蛇身"), text!("Food", "食物")];
    let in_use = ui.cx.look(ui.cx.solo().rules.preset).colours_in_use();
    html! {
        @for ((setting, name), colour) in Setting::COLOURS.into_iter().zip(parts).zip(in_use) {
            // What was chosen, even where a board has to lighten or darken it.
            @let colour = ui.cx.storage.settings.get(setting).unwrap_or(colour);
            (ui.on(Action::SetColour(setting)).colour_field(name, &css_colour(colour)))
        }
        (ui.on(Action::ResetColours).button(icons::RESTART, words::RESET))
    }
}

fn switches(ui: &Ui<Action>) -> Markup {
    let cx = ui.cx;
    let switch =
        |setting, picture, name| ui.toggle(setting).switch(picture, name, cx.is_on(setting));
    let inverted =
        |setting, picture, name| ui.toggle(setting).switch(picture, name, !cx.is_on(setting));
    let preset = cx.solo().rules.preset;
    let restarts = cx.restarts_by_itself(preset);
    let flip_restart = ui.set(Setting::AutoRestart, Context::auto_restart(preset, !restarts));
    html! {
        (inverted(Setting::Mute, icons::SOUND, words::SOUND))
        @if cx.device.can_vibrate {
            (inverted(Setting::NoVibration, icons::VIBRATION, text!("Vibration", "振动")))
        }
        (switch(Setting::Pad, icons::PAD, text!("On-screen pad", "屏幕方向键")))
        (switch(Setting::Timer, icons::CLOCK, text!("Timer and splits", "计时并对比最快纪录")))
        (switch(Setting::ShowKeys, icons::KEYBOARD, text!("Show the turns you press", "显示按下的方向")))
        (flip_restart.switch(icons::RESTART, words::AUTO_RESTART, restarts))
    }
}

fn theme_name(theme: Theme) -> Text {
    match theme {
        Theme::Light => text!("Light", "浅色"),
        Theme::Dark => text!("Dark", "深色"),
        Theme::Contrast => text!("High contrast", "高对比度"),
        Theme::Handset => text!("Handset", "怀旧手机"),
        Theme::Neon => names::preset(Preset::Neon),
        Theme::Grid => names::preset(Preset::Grid),
        Theme::Pixel => names::preset(Preset::Pixel),
        Theme::Gentle => names::preset(Preset::Gentle),
        Theme::Arcade => names::preset(Preset::Arcade),
    }
}
