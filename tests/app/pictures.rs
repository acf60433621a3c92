//! A run's card and clip, with a stand-in for the page that draws them.

use qrcodegen::{QrCode, QrCodeEcc};
use tanchishe::app::render::{Caption, Photo, Print};
use tanchishe::app::{Device, Effect, Input};

use crate::tab::{Tab, device};

/// Answers each photo, and returns the step that it showed and its words.
pub fn develop(tab: &mut Tab) -> Vec<(u32, String)> {
    let mut taken = Vec::new();
    while tab.app.needs_frames() {
        tab.frame(16.0);
        let Some(photo) = tab.app.photo() else { continue };
        let words: Vec<_> = photo.labels.iter().map(|label| label.text.as_str()).collect();
        taken.push((photo.scene.moment.game.steps(), words.join("\n")));
        let pixels = vec![255; (4 * photo.size[0] * photo.size[1]) as usize];
        let png = Print::Png("data:image/png;base64,AAAA");
        tab.send(Input::Print(if photo.is_still { png } else { Print::Pixels(&pixels) }));
    }
    taken
}

/// A run of twelve foods, and how many steps it took.
fn finished() -> (Tab, u32) {
    let mut tab = Tab::open("?seed=1&tick=100");
    tab.score(12);
    let steps = tab.game().steps();
    (tab, steps)
}

#[test]
fn a_card_shows_the_last_board_with_the_score_and_the_rules() {
    let (mut tab, steps) = finished();
    tab.click("Share > Save picture");
    let [(step, words)] = &develop(&mut tab)[..] else { panic!("a card is one photo") };
    assert_eq!(*step, steps);
    assert!(words.contains("\n12\nClassic\n") && words.contains("17×15 · 100 ms"), "{words}");
    assert!(words.contains("Scan it"));
    assert!(tab.html().contains(r#"<img src="data:image/png;base64,AAAA" alt="Classic: 12""#));

    tab.click("Save");
    let is_saved = |effect: &Effect| {
        matches!(effect, Effect::HandOverPicture { name: "snake.png", to_share_sheet: false, .. })
    };
    assert!(tab.effects.iter().any(is_saved));
}

#[test]
fn the_card_of_a_run_that_met_its_goal_leads_with_the_time() {
    let mut tab = Tab::open("?seed=1&goal=3");
    tab.eat(3);
    let time = crate::challenges::finish_time(&tab);
    tab.click("Share > Save picture");
    let words = &develop(&mut tab)[0].1;
    assert!(words.contains(&format!("\n{time}\nClassic\nScore 3")), "{words}");
}

#[test]
fn the_code_of_a_long_run_holds_its_time_and_its_players_name_and_marks() {
    let mut played = Tab::open("?seed=3&goal=100");
    played.eat(100);
    let (run, ms) = (played.state("replay"), played.game().elapsed());
    let mut tab = Tab::open(&format!("?replay={run}&by=Zed&marks=paused"));
    tab.click("Share > Save picture");
    while tab.app.photo().is_none() {
        tab.frame(16.0);
    }
    let link = format!(
        "https://example.com/snake/?seed=3&goal=100&beat=100&finish={ms}&by=Zed&marks=paused"
    );
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).unwrap();
    let [game, headline, title, details, invitation] = Default::default();
    let caption = Caption { game, headline, title, details, invitation };
    let card = tab.app.photo().unwrap();
    assert!(card.marks == Photo::card(card.scene, caption, Some(&code)).marks);
}

#[test]
fn a_game_that_runs_from_disk_promises_no_code() {
    let (mut tab, _) = finished();
    tab.send(Input::Device(Device { site: None, ..device() }));
    tab.click("Share > Save picture");
    assert!(!develop(&mut tab)[0].1.contains("Scan"));
}

#[test]
fn a_clip_holds_the_last_seconds_and_the_crash() {
    let (mut tab, steps) = finished();
    tab.click("Share > Save clip");
    // A step is 100 ms, and the crash takes 900.
    for (length, frames, first_step) in [("8 s", 200, steps - 71), ("3 s", 75, steps - 21)] {
        tab.click(length);
        let taken = develop(&mut tab);
        assert_eq!((taken.len(), taken[0].0, taken[frames - 1].0), (frames, first_step, steps));
        assert!(tab.html().contains("data:image/gif;base64,R0lGODlh"));
    }
}

#[test]
fn the_viewer_clips_what_leads_up_to_its_position() {
    let (played, _) = finished();
    let mut tab = Tab::open(&format!("?replay={}", played.state("replay")));
    // Too near the start for that, a clip goes on past the position instead.
    for (position, first_step, last_step) in [("90", 10, 90), ("5", 0, 79)] {
        tab.fill("Step", position);
        tab.click("Clip up to here");
        let taken = develop(&mut tab);
        assert_eq!((taken[0].0, taken[199].0), (first_step, last_step));
        tab.send(Input::Back);
    }
}

#[test]
fn a_picture_that_the_browser_cannot_draw_can_be_tried_again() {
    let (mut tab, _) = finished();
    tab.click("Share > Save picture");
    tab.frame(16.0);
    tab.send(Input::Print(Print::Failed));
    tab.sees("could not make the picture");
    tab.click("Try again");
    assert_eq!(develop(&mut tab).len(), 1);
}
