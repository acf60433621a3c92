//! The play screen: score, board and controls.

use super::{View, board, icons, panels, words};
use crate::app::context::Context;
use crate::app::plan::ROUNDS_TO_WIN;
use crate::app::play::{Phase, Play, PlayAction};
use crate::app::screen::Action;
use crate::app::storage::{Setting, TIME_TO_WIN};
use crate::app::{naming, verdict};
use crate::engine::{Dir, text};

pub fn show(view: &mut View, play: &Play, cx: &Context) {
    let (game, plan) = (play.game(), &play.plan);
    board::open(view, "play", &naming::title(&plan.rules, plan.day, view.lang));
    view.tag("<div class='figures'>");
    if plan.is_versus() {
        scoreboard(view, play, cx);
    } else {
        board::figure(view, icons::FOOD, words::SCORE, &game.score());
        board::figure(view, icons::CUP, words::BEST, &play.best());
    }
    view.end().tag("<div class='buttons'>");
    board::sound_and_full_screen(view, cx);
    view.icon_button(Action::Run(PlayAction::Restart), icons::RESTART, words::RESTART);
    let (action, icon, name) = match play.phase {
        Phase::Ready => (PlayAction::Toggle, icons::PLAY, text!("Start", "开始")),
        Phase::Playing | Phase::Resuming(_) => (PlayAction::Toggle, icons::PAUSE, words::PAUSE),
        Phase::Paused => (PlayAction::Toggle, icons::PLAY, words::RESUME),
        Phase::Over(_) => (PlayAction::ToggleResult, icons::FLAG, text!("Result", "查看结果")),
    };
    view.icon_button(Action::Run(action), icon, name).end().end();
    progress(view, play, cx);
    // The style sheet moves it below the board, and can tell from it that the board has a pad.
    if cx.is_on(Setting::Pad) && plan.people() == 1 {
        view.tag("<div class='pad'>");
        for &dir in &Dir::ALL {
            let (icon, name) = (icons::ARROWS[dir as usize], words::DIRECTIONS[dir as usize]);
            view.icon_button(Action::Run(PlayAction::Steer(dir)), icon, name);
        }
        view.end();
    }

    let has_dialog = match play.phase {
        Phase::Paused => true,
        Phase::Over(ending) => ending.is_shown,
        _ => false,
    };
    let focus = play.take * 2 + u32::from(play.phase == Phase::Ready);
    board::stage(view, game, (!has_dialog).then_some(focus));
    if let Some(count) = play.countdown(cx.now) {
        view.put("<b class='countdown'>{0}</b>", &[&count]);
    }
    if plan.is_versus() && matches!(play.phase, Phase::Ready | Phase::Paused) {
        name_tags(view, play, cx);
    }
    view.end();
    match play.phase {
        Phase::Ready => panels::ready(view, play, cx),
        Phase::Paused => panels::paused(view, play),
        Phase::Over(ending) if ending.is_shown => panels::result(view, play, ending, cx),
        _ => {}
    }
    view.end();
    if play.run.replay().helped {
        pilot_controls(view, play, cx);
    }
    view.end();
}

pub fn scoreboard(view: &mut View, play: &Play, cx: &Context) {
    for seat in 0..play.plan.rules.players {
        let (name, wins) =
            (verdict::seat_name(seat, Some(&play.plan), view.lang), play.plan.wins[seat]);
        view.tag("<span class='wins' role='img' aria-label='");
        view.fill(text!("{0}: {1} won", "{0}：赢 {1} 回合"), &[&name, &wins]).tag("'>");
        board::badge(view, seat, cx.look(play.plan.rules.preset));
        for round in 0..ROUNDS_TO_WIN {
            view.tag(if round < wins { "<i class='won'></i>" } else { "<i></i>" });
        }
        view.tag("</span>");
    }
}

/// Seats change places each round, so each snake is named before it moves.
fn name_tags(view: &mut View, play: &Play, cx: &Context) {
    let board = play.game().board();
    let percent = |place: u8, side: u8| (u32::from(place) * 100 + 50) / u32::from(side);
    for snake in board.living() {
        let (x, y) = (snake.head().x, snake.head().y);
        view.put(
            "<span class='tag' style='left:{0}%;top:{1}%'>",
            &[&percent(x, board.grid.width), &percent(y, board.grid.height)],
        );
        board::badge(view, snake.seat, cx.look(play.plan.rules.preset));
        if play.plan.drivers[snake.seat].is_some() {
            view.icon(icons::ROBOT);
        } else if cx.device.has_touch {
            view.icon(icons::PEOPLE);
        } else {
            // One person alone steers with the first set, whatever the seat.
            let set = if play.plan.people() > 1 { snake.seat } else { 0 };
            for &dir in &[Dir::Up, Dir::Left, Dir::Down, Dir::Right] {
                let key = cx.storage.settings.keys.label(set * 4 + dir as usize);
                view.text(key.strip_prefix("Numpad").unwrap_or(key));
            }
        }
        view.tag("</span>");
    }
}

/// The goal, the lead over a ghost and the timer: those that this run has.
fn progress(view: &mut View, play: &Play, cx: &Context) {
    let game = play.game();
    view.tag("<div class='progress'>");
    if let Some(goal) = game.rules().goal().filter(|_| !play.plan.is_versus()) {
        let eaten = format!("{}/{goal}", game.board().eaten);
        board::figure(view, icons::FLAG, text!("Goal", "目标"), &eaten);
        view.tag("<span>").fill(words::STEPS, &[&game.steps()]).tag("</span>");
    }
    if let Some(lead) = play.lead() {
        let text = match lead {
            0 => text!("Tied", "持平"),
            1.. => text!("{0} ahead", "领先 {0}"),
            _ => text!("{0} behind", "落后 {0}"),
        };
        let lead = text.fill(view.lang, &[&lead.unsigned_abs()]);
        board::figure(view, icons::GHOST, text!("Lead over the ghost", "与影子的差距"), &lead);
    }
    if cx.is_on(Setting::Timer) {
        board::figure(view, icons::CLOCK, words::TIME, &verdict::time(game.elapsed()));
        if let Some((mine, best)) = latest_split(play) {
            let (class, sign) = match mine > best {
                true => ("behind", "+"),
                // Time in hand is no lead until the milestone is reached.
                false if mine == game.elapsed() && !play.is_over() => ("soft", "−"),
                false => ("ahead", "−"),
            };
            let gap = verdict::time(mine.abs_diff(best));
            view.put("<b class='{0}'>{1}{2}</b>", &[&class, &sign, &gap]);
        }
    }
    view.end();
}

/// This run's time and the best before it: at the next milestone once that has been missed or
/// if it is the first, and otherwise at the last one passed.
fn latest_split(play: &Play) -> Option<(u64, u64)> {
    let (game, bests) = (play.game(), &play.times_to_beat);
    let mut splits = [play.has_won().then_some(game.elapsed()); TIME_TO_WIN + 1];
    splits[..TIME_TO_WIN].copy_from_slice(&game.splits());
    let mut latest = None;
    for (&mine, &best) in splits.iter().zip(bests) {
        match (mine, best) {
            (Some(mine), Some(best)) => latest = Some((mine, best)),
            (None, Some(best))
                if !play.is_over() && (latest.is_none() || game.elapsed() > best) =>
            {
                return Some((game.elapsed(), best));
            }
            _ => {}
        }
    }
    latest
}

fn pilot_controls(view: &mut View, play: &Play, cx: &Context) {
    view.tag("<div class='controls'>");
    let run = Action::Run;
    if play.is_piloted() {
        board::speed(view, play.speed, run(PlayAction::Speed(-1)), run(PlayAction::Speed(1)));
        let (shows_route, route) = (cx.is_on(Setting::Route), text!("Route", "路线"));
        view.choice("tile", Action::Set(Setting::Route, Some((!shows_route).into())), shows_route);
        view.label(icons::ROUTE, route);
        view.tile(run(PlayAction::TogglePilot), icons::PEOPLE, text!("Take over", "接管"));
    } else {
        panels::help(view);
    }
    view.end();
}
