//! The start page: one big button, over a board that plays itself.

use super::{RECORDS_A_PAGE, View, icons, words};
use crate::app::context::Context;
use crate::app::naming;
use crate::app::screen::{Action, Menu};
use crate::app::storage::Setting;
use crate::engine::{Lang, Rules, Text, text};

/// The start page as it shows before the game has loaded, in both languages.
pub fn splash() -> String {
    let mut view = View::new(Lang::En);
    let both = |view: &mut View, text: Text| {
        let texts = [text.get(Lang::En), text.get(Lang::Zh)];
        view.put("<span class='en'>{0}</span><span class='zh'>{1}</span>", &[&texts[0], &texts[1]]);
    };
    view.tag("<div id='home'><div class='stage'></div><div class='menu'><h1>").tag(LOGO);
    both(&mut view, NAME);
    view.tag("</h1><button class='primary play'>").icon(icons::PLAY);
    both(&mut view, words::PLAY);
    view.tag("</button><div class='chosen'></div><div class='modes'></div></div></div>");
    view.html
}

const NAME: Text = text!("Snake", "贪吃蛇");
const LOGO: &str = "<svg class='logo' viewBox='0 0 60 40' aria-hidden='true'>\
    <path d='M6 30c12 6 4-20 16-20s6 20 16 20c7 0 6-14 11-17'/>\
    <circle cx='50' cy='11' r='8'/><circle cx='52' cy='9' r='4'/><circle cx='53' cy='9' r='2'/></svg>";

pub fn show(view: &mut View, rules: &Rules, cx: &Context) {
    let lang = view.lang;
    view.tag("<div id='home'><div class='stage'><div id='canvas' aria-hidden='true'></div></div>");
    view.tag("<div class='menu'><h1 tabindex='-1' data-focus='home'>").tag(LOGO).say(NAME);
    view.tag("</h1>");

    view.main = Some(Action::Play);
    view.styled("primary play", Action::Play, icons::PLAY, words::play(&cx.solo(), cx));

    view.control("chosen", Action::Open(Menu::Rules)).tag(">").icon(icons::SLIDERS);
    view.tag("<span><b>").unseen(text!("Options:", "游戏选项："));
    view.put(
        "{0}</b> <small>{1}</small></span>",
        &[&naming::title(rules, None, lang), &naming::details(rules, lang)],
    );
    if let Some(best) = cx.storage.best(rules, None) {
        view.icon(icons::CUP).unseen(words::BEST).put("<b>{0}</b>", &[&best]);
    }
    view.tag("</button><div class='modes'>");
    view.tile(Action::Open(Menu::Daily(cx.today())), icons::CALENDAR, words::DAILY);
    view.tile(Action::Open(Menu::Levels), icons::FLAG, words::LEVELS);
    view.tile(Action::Open(Menu::Versus), icons::PEOPLE, words::VERSUS);
    view.tile(Action::WatchPilot, icons::ROBOT, words::AUTOPILOT);
    view.tile(Action::Open(Menu::Records(RECORDS_A_PAGE)), icons::CUP, words::RECORDS);
    view.tile(Action::Open(Menu::Import), icons::FOLDER, words::IMPORT);
    view.end().end().tag("<div class='corner'>");
    view.control("", Action::Set(Setting::Lang, Some((lang == Lang::En).into())));
    view.tag(if lang == Lang::En { " lang='zh-CN'>中文" } else { " lang='en'>English" });
    view.tag("</button>").icon_button(Action::Open(Menu::Settings), icons::GEAR, words::SETTINGS);
    view.end().end();
}
