//! Where an address leads.

use super::{Challenge, Context, Notice, Route, Target, received};
use crate::app::setup::{Date, Setup};
use crate::app::storage::{LANGS, THEMES, Tally};
use crate::engine::options::{Key, excerpt};
use crate::engine::{Options, Replay, Text, plain, query_pairs, text};
use crate::pilot::Skill;

/// Reads a query and fragment. Names that mean nothing here are ignored: chat apps add their own.
pub fn read(address: &str, cx: &mut Context) -> Result<Option<Route>, Notice> {
    let pairs = query_pairs(address);
    let typed = |wanted: &str| Some(pairs.iter().rfind(|(name, _)| name == wanted)?.1.as_str());
    let asked = |name| typed(name).map(plain);
    let refuse = |name: &str, takes: Text| {
        let value = excerpt(typed(name).unwrap_or_default());
        let text = text!("{0} cannot be “{1}”. It takes {2}.", "{0} 不能是“{1}”，应为{2}。");
        Notice::new(|lang| text.fill(lang, &[&name, &value, &takes.get(lang)]))
    };

    if let Some(lang) = asked("lang") {
        // `zh-CN` and `en-GB` are read as meant.
        let known = LANGS.iter().find(|(name, _)| lang.split(['-', '_']).next() == Some(name));
        cx.asked_lang = Some(known.ok_or_else(|| refuse("lang", text!("zh or en", " zh 或 en")))?);
    }
    if let Some(theme) = asked("theme").filter(|theme| theme != "auto") {
        let takes = text!(
            "auto, light, dark, contrast, handset, neon, grid, pixel, gentle or arcade",
            "以下之一：auto, light, dark, contrast, handset, neon, grid, pixel, gentle, arcade"
        );
        let known = THEMES.iter().find(|(name, _)| *name == theme);
        cx.asked_theme = Some(known.ok_or_else(|| refuse("theme", takes))?);
    }
    let is_on = |name| match asked(name).as_deref() {
        Some("on") => Ok(true),
        Some("off") | None => Ok(false),
        Some(_) => Err(refuse(name, text!("on or off", " on 或 off"))),
    };
    let is_embedded = is_on("embed")?;
    if is_embedded {
        cx.embedded = Some(without_embed(address));
    }
    if let Some(code) = typed("replay") {
        return Ok(Some(received::open_run(Replay::find(code)?, address, cx)));
    }

    let is_piloted = is_on("pilot")?;
    let options = Options::parse(address)?;
    let mut setup = if let Some(day) = asked("daily") {
        let day = if day == "today" { Some(cx.today()) } else { Date::parse(&day) };
        let takes = text!("a date as YYYY-MM-DD, or today", " YYYY-MM-DD 格式的日期或 today");
        Setup::daily(day.ok_or_else(|| refuse("daily", takes))?)
    } else if is_piloted
        || is_embedded
        || pairs.iter().any(|(name, _)| name == "level" || Key::named(name).is_some())
    {
        Setup::new(&options)?
    } else {
        return Ok(None);
    };
    if is_piloted {
        setup.drivers =
            setup.drivers.map(|driver| driver.filter(|_| setup.is_arena()).or(Some(Skill::Best)));
    }
    if let (Some(score), Some(seed)) = (asked("beat"), setup.seed) {
        let score = score.parse().map_err(|_| refuse("beat", text!("a score", "分数")))?;
        let ms = |name| {
            let takes = text!("a time in milliseconds", "毫秒数");
            asked(name).map(|ms| ms.parse().map_err(|_| refuse(name, takes))).transpose()
        };
        let finish = ms("finish")?;
        let tally = Tally { score, time: finish.or(ms("time")?), is_finished: finish.is_some() };
        let (rules, helped) = (setup.rules.clone().into(), is_on("helped")?);
        let target = Target::Claim { rules, seed, tally, helped };
        cx.challenge = Some(Challenge::new(address, target));
    }
    Ok(Some(Route::play(setup)))
}

/// Each pair keeps the mark before it, so that a long code stays in the fragment.
fn without_embed(address: &str) -> String {
    let is_embed = |pair: &str| query_pairs(pair).iter().any(|(name, _)| name == "embed");
    let kept: String = address
        .split_inclusive(['?', '#', '&'])
        .map(|pair| match is_embed(pair) {
            true if pair.ends_with('#') => "#",
            true => "",
            false => pair,
        })
        .collect();
    kept.trim_end_matches(['?', '#', '&']).to_owned()
}

/// The query that keeps the language, theme and embedding that an address asked for, and nothing else.
pub fn plain_query(cx: &Context) -> String {
    let lang = cx.asked_lang.map(|(name, _)| format!("lang={name}"));
    let theme = cx.asked_theme.map(|(name, _)| format!("theme={name}"));
    let embed = cx.embedded.as_ref().map(|_| "embed=on".to_owned());
    let pairs: Vec<_> = lang.into_iter().chain(theme).chain(embed).collect();
    if pairs.is_empty() { String::new() } else { format!("?{}", pairs.join("&")) }
}
