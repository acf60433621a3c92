//! The replay viewer, and the wait for a long run.

use super::{View, board, icons, words};
use crate::app::context::Context;
use crate::app::screen::Action;
use crate::app::viewer::{Viewer, ViewerAction};
use crate::app::{naming, verdict};
use crate::engine::{Text, text};

const RACE: Text = text!("Race this run", "挑战这一局");

pub fn show(view: &mut View, viewer: &Viewer, cx: &Context) {
    let (game, replay, act) = (viewer.game(), &viewer.replay, Action::Viewer);
    let is_solo = replay.rules.players == 1;
    let title = naming::title(&replay.rules, None, view.lang);
    board::open(view, "viewer", &title);
    view.tag("<div class='figures'>");
    if is_solo {
        board::figure(view, icons::FOOD, words::SCORE, &game.score());
    }
    view.end().tag("<div class='buttons'>");
    board::sound_and_full_screen(view, cx);
    view.icon_button(act(ViewerAction::Share), icons::SHARE, words::SHARE);
    if is_solo {
        view.styled("primary race", act(ViewerAction::Race), icons::GHOST, RACE);
    }
    view.end().end().tag("<div class='progress'>");
    board::figure(view, icons::CLOCK, words::TIME, &verdict::time(game.elapsed()));
    view.put("<span>{0}/{1}</span><span>", &[&game.steps(), &replay.steps]);
    view.text(&if viewer.is_over() { verdict::headline(game, None, view.lang) } else { title });
    view.tag("</span>");
    for (_, spec) in replay.rules.twists.specs() {
        board::figure(view, spec.icon, spec.title, &"");
    }
    if replay.helped {
        view.tag("<span>").icon(icons::ROBOT).say(text!("With help", "有辅助")).tag("</span>");
    }
    view.end();

    board::stage(view, game, Some(0));
    view.end().end().tag("<div class='controls'><input type='range' aria-label='");
    view.say(text!("Step", "进度")).tag("'").does(act(ViewerAction::Seek));
    view.put(" max='{0}' value='{1}'>", &[&replay.steps, &viewer.place()]);
    view.icon_button(act(ViewerAction::Step(-1)), icons::STEP_BACK, text!("Step back", "后退一步"));
    let (icon, name) = match (viewer.is_over(), viewer.is_playing) {
        (true, _) => (icons::RESTART, text!("Watch again", "重新播放")),
        (false, true) => (icons::PAUSE, words::PAUSE),
        (false, false) => (icons::PLAY, text!("Play", "播放")),
    };
    view.icon_button(act(ViewerAction::Toggle), icon, name);
    view.icon_button(act(ViewerAction::Step(1)), icons::STEP_ON, text!("Step forward", "前进一步"));
    board::speed(view, viewer.speed, act(ViewerAction::Speed(-1)), act(ViewerAction::Speed(1)));
    view.end().end();
}

pub fn loading(view: &mut View, percent: u64) {
    let title = text!("Bringing back your run…", "正在恢复对局……");
    view.titled_page("loading", title).tag("<progress max='100' aria-label='").say(title);
    view.put("' value='{0}'></progress>", &[&percent]).end().end();
}
