//! What lies over the board before a run, in a pause and at the end.

use super::{View, board, icons, play, words};
use crate::app::context::Context;
use crate::app::plan::Plan;
use crate::app::play::{Ending, Play, PlayAction};
use crate::app::screen::{Action, Menu};
use crate::app::storage::Setting;
use crate::app::{naming, verdict};
use crate::engine::{Text, text};

/// More twists than this are named without being explained.
const MOST_EXPLAINED: u32 = 3;

pub fn ready(view: &mut View, play: &Play, cx: &Context) {
    let (plan, lang) = (&play.plan, view.lang);
    let rules = &plan.rules;
    let has_title = rules.level.is_some() || plan.day.is_some();
    let tag = match has_title || rules.twists.bits() != 0 {
        true => "<div class='panel hint",
        false if plan.is_versus() => "<div class='panel hint brief middle",
        false => "<div class='panel hint brief",
    };
    board::panel(view, play.game(), tag);
    view.tag(">");
    if has_title {
        view.put("<h2>{0}</h2>", &[&naming::title(rules, plan.day, lang)]);
    }
    if let Some(level) = rules.level.as_ref().filter(|_| !plan.is_versus()) {
        view.tag("<p>");
        match level.goal {
            Some(goal) => {
                view.fill(text!("Eat {0} to win.", "吃到 {0} 个食物即可过关。"), &[&goal])
            }
            None => view.say(text!("Fill the board.", "填满整个棋盘。")),
        };
        if let Some([steps, _]) = level.stars {
            view.tag("<br>")
                .fill(text!("★★★ within {0} steps.", "{0} 步内过关可得 ★★★"), &[&steps]);
        }
        view.tag("</p>");
    }
    if rules.twists.bits() == 0 && rules.level.as_ref().is_some_and(|level| level.has_warps()) {
        let warps = text!(
            "A warp leads to the one with the same number.",
            "钻进通道，会从同号的另一端出来。"
        );
        view.tag("<p class='twist'>").icon(icons::WARP).say(warps).tag("</p>");
    }
    if rules.twists.bits().count_ones() > MOST_EXPLAINED {
        view.put("<p class='soft'>{0}</p>", &[&naming::twists(rules, lang)]);
    } else {
        for (_, spec) in rules.twists.specs() {
            view.tag("<p class='twist'>").icon(spec.icon).say(spec.blurb).tag("</p>");
        }
    }
    if cx.device.has_touch && plan.people() > 1 {
        halves(view, plan, cx);
    }
    let how = match (cx.device.has_touch, plan.people()) {
        (true, 2..) => text!("Swipe on your half of the screen", "在自己那半边屏幕滑动即可开始"),
        (true, _) => text!("Swipe to start", "滑动屏幕开始"),
        (false, 2..) => text!("Steer to start", "按方向键开始"),
        (false, _) => text!("Press an arrow key to start", "按方向键开始"),
    };
    view.tag("<p><b>").say(how).tag("</b></p>").end();
}

/// Whose half of a touch screen is whose. It stays the same while the snakes change corners.
fn halves(view: &mut View, plan: &Plan, cx: &Context) {
    let mut people = plan.seats_of_people();
    view.tag("<p class='progress'>");
    for &(wide, tall) in &[
        (text!("Left", "左半屏"), text!("Bottom", "下半屏")),
        (text!("Right", "右半屏"), text!("Top", "上半屏")),
    ] {
        board::badge(view.tag("<span>"), people.next().unwrap_or(0), cx.look(plan.rules.preset));
        view.tag("<span class='wide'>").say(wide).tag("</span><span class='tall'>").say(tall);
        view.tag("</span></span>");
    }
    view.tag("</p>");
}

pub fn paused(view: &mut View, play: &Play) {
    let offers_help = !play.plan.is_versus() && !play.run.replay().helped;
    // A new dialog after a hint, or the focus would stay on the button that takes Hint's place.
    let id = if offers_help { "unaided" } else { "paused" };
    board::dialog(view, play.game(), id, text!("Paused", "已暂停").get(view.lang));
    view.primary(Action::Run(PlayAction::Toggle), icons::PLAY, words::RESUME);
    view.tag("<div class='tiles'>");
    if offers_help {
        help(view);
    }
    view.tile(Action::Run(PlayAction::Share), icons::SHARE, words::SHARE);
    view.tile(Action::Open(Menu::Settings), icons::GEAR, words::SETTINGS).end();
    if offers_help {
        view.aside(HELPED);
    }
    view.tag("</dialog>");
}

const HELPED: Text = text!("A run with help sets no record.", "用了提示或自动驾驶的对局不计成绩。");

pub fn help(view: &mut View) {
    view.tile(Action::Run(PlayAction::Hint), icons::BULB, text!("Hint", "提示"));
    view.tile(Action::Run(PlayAction::TogglePilot), icons::ROBOT, words::AUTOPILOT);
}

pub fn result(view: &mut View, play: &Play, ending: Ending, cx: &Context) {
    let (game, plan) = (play.game(), &play.plan);
    board::dialog(view, game, "result", &verdict::headline(game, Some(plan), view.lang));
    view.styled("icon close", Action::Run(PlayAction::ToggleResult), icons::CLOSE, words::CLOSE);
    view.tag("<p class='figures'>");
    if plan.champion().is_some() {
        view.tag("<mark>").icon(icons::CUP).tag("</mark>");
    }
    match &plan.rules.level {
        _ if plan.is_versus() => play::scoreboard(view, play, cx),
        Some(level) if play.has_won() => {
            board::stars(view, level.stars_for(game.steps()));
            view.tag("<small>").fill(words::STEPS, &[&game.steps()]).tag("</small>");
        }
        _ => {
            board::figure(view, icons::FOOD, words::SCORE, &game.score());
            if ending.is_new_best {
                view.tag("<mark>").say(text!("New best!", "新纪录！")).tag("</mark>");
            }
            view.put("<small>{0}</small>", &[&verdict::time(game.elapsed())]);
        }
    }
    view.tag("</p>");
    if play.run.replay().helped {
        view.aside(HELPED);
    }

    let (again, run) = (Action::Run(PlayAction::Restart), Action::Run);
    let next_level = play.next_level();
    match next_level {
        Some(place) => {
            view.primary(Action::PlayLevel(place), icons::PLAY, text!("Next level", "下一关"))
        }
        None if plan.is_versus() && plan.champion().is_none() => {
            view.primary(again, icons::PLAY, text!("Next round", "下一回合"))
        }
        None => view.primary(again, icons::RESTART, text!("Play again", "再来一局")),
    };
    view.tag("<div class='tiles'>").tile(run(PlayAction::Watch), icons::EYE, words::WATCH);
    view.tile(run(PlayAction::Share), icons::SHARE, words::SHARE);
    if let Some(best) = play.record.as_ref().map(|record| record.best)
        && best.score > 0
        && !plan.is_trial
        && cx.storage.has_replay(best.replay)
    {
        view.tile(Action::RaceReplay(best.replay), icons::GHOST, words::RACE_BEST);
    }
    if next_level.is_some() {
        view.tile(again, icons::RESTART, text!("Retry", "重玩"));
    } else if plan.rules.level.is_some() && !plan.is_trial {
        view.tile(run(PlayAction::EditLevel), icons::PENCIL, words::EDIT);
    }
    view.end();
    if ending.restarts {
        view.choice("switch", Action::Set(Setting::AutoRestart, Some(0)), true);
        view.label(icons::NONE, words::AUTO_RESTART);
    }
    view.tag("</dialog>");
}
