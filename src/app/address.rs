//! Where an address leads.

use super::context::Context;
use super::date::Date;
use super::library::{LANGS, THEMES};
use super::plan::Plan;
use super::screen::{Next, Screen};
use super::viewer::Viewer;
use crate::engine::code::CodeError;
use crate::engine::options::excerpt;
use crate::engine::{Options, Replay, Text, plain, query_pairs, text};
use crate::pilot::Skill;

/// Reads a query and fragment. Names that mean nothing here are ignored: chat apps add their own.
pub fn follow(address: &str, cx: &mut Context) -> Result<Next, String> {
    let pairs = query_pairs(address);
    let asked = |wanted: &str| {
        pairs.iter().rfind(|(name, _)| name == wanted).map(|(_, value)| value.as_str())
    };
    let refuse = |name: &str, takes: Text, cx: &Context| {
        let value = excerpt(asked(name).unwrap_or_default());
        text!("{0} cannot be “{1}”. It takes {2}.", "{0} 不能是“{1}”，应为{2}。")
            .fill(cx.lang(), &[&name, &value, &takes.get(cx.lang())])
    };

    if let Some(lang) = asked("lang").map(plain) {
        // `zh-CN` and `en-GB` are read as meant.
        let known = LANGS.into_iter().find(|(name, _)| lang.split(['-', '_']).next() == Some(name));
        cx.asked_lang =
            Some(known.ok_or_else(|| refuse("lang", text!("zh or en", " zh 或 en"), cx))?);
    }
    if let Some(theme) = asked("theme").map(plain).filter(|theme| theme != "auto") {
        let takes = text!(
            "auto, light, dark, contrast, handset, neon, grid, pixel, gentle or arcade",
            "以下之一：auto, light, dark, contrast, handset, neon, grid, pixel, gentle, arcade"
        );
        let known = THEMES.into_iter().find(|(name, _)| *name == theme);
        cx.asked_theme = Some(known.ok_or_else(|| refuse("theme", takes, cx))?);
    }
    if let Some(code) = asked("replay") {
        let replay = Replay::find(code).map_err(|error| {
            if error == CodeError::Missing { CodeError::Damaged } else { error }.message(cx.lang())
        })?;
        return Ok(Next::open(Screen::Viewer(Viewer::new(replay, cx))));
    }

    let is_piloted = match asked("pilot").map(plain).as_deref() {
        Some("on") => true,
        Some("off") | None => false,
        Some(_) => return Err(refuse("pilot", text!("on or off", " on 或 off"), cx)),
    };
    let options = Options::parse(address).map_err(|error| error.message(cx.lang()))?;
    let plan = if let Some(day) = asked("daily") {
        let day = if plain(day) == "today" { Some(cx.today()) } else { Date::parse(day) };
        let takes = text!("a date as YYYY-MM-DD, or today", " YYYY-MM-DD 格式的日期或 today");
        Plan::daily(day.ok_or_else(|| refuse("daily", takes, cx))?)
    } else if is_piloted || options != Options::default() {
        Plan::new(&options)
    } else {
        return Ok(Next::Stay);
    };
    let mut plan = plan.map_err(|error| error.message(cx.lang()))?;
    plan.drivers.fill(is_piloted.then_some(Skill::Best));
    Ok(Next::start(plan))
}
