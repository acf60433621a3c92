//! A run that is sent to a friend, answered, or shown in another page.

use tanchishe::app::{Contact, Effect, Input, Pointer};

use crate::tab::Tab;

/// A run that scores 8.
const RUN: &str = "?replay=SNKRbPPb19Ja192A3Sdabbaababa1iajwxexgBiHefkNetihhtivod";

fn query_of(message: &str) -> &str {
    &message[message.rfind("?replay=").expect("no link")..]
}

#[test]
fn a_run_is_sent_with_its_score_rules_and_sender_and_the_answer_comes_back() {
    let mut ann = Tab::open("?seed=1&twists=bonus");
    ann.score(2);
    ann.click("Share");
    ann.fill("Your name", " Ann & 小明 <b> ");
    let message = ann.copy();
    assert!(message.starts_with("🐍 Scored 2 in Snake (Classic · 17×15"), "{message}");
    assert!(message.contains("&by=Ann%20%26%20%E5%B0%8F%E6%98%8E%20%3Cb%3E"), "{message}");

    let mut pasted = Tab::open("");
    pasted.send(Input::Import(format!("{message} come on").as_bytes()));
    pasted.sees("Ann &amp; 小明 &lt;b&gt; challenges you");

    let mut bob = Tab::open(query_of(&message));
    assert_eq!(bob.phase(), "playing");
    bob.sees("Ann &amp; 小明 &lt;b&gt; challenges you");
    bob.sees("2 to beat");
    bob.click("Race this run");
    bob.score(3);
    bob.sees("You won, 3 to 2!");
    bob.sees("Rematch");
    bob.click("Send answer");
    let answer = bob.copy();
    assert!(answer.starts_with("🐍 My answer to your challenge: 3"), "{answer}");
    ann.beside(query_of(&answer)).sees("3 to beat");
}

#[test]
fn a_run_of_ones_own_is_no_challenge() {
    let mut tab = Tab::open(RUN);
    tab.sees("8 to beat");
    tab.click("Race this run");
    tab.score(1);
    tab.click("Watch");
    assert!(!tab.text().contains("to beat"));
}

#[test]
fn a_link_with_only_a_score_is_a_challenge_too() {
    let mut tab = Tab::open("?seed=1&beat=2&by=Ann");
    tab.sees("Ann scored 2");
    tab.score(1);
    tab.sees("You lost, 1 to 2");
    tab.click("Rematch");
    tab.score(3);
    tab.sees("You won, 3 to 2!");
    Tab::open("?seed=1&beat=lots").sees("beat cannot be “lots”");
}

#[test]
fn a_replay_holds_still_while_its_slider_is_held() {
    let finger =
        |contact| Input::Pointer(Pointer { id: 1, contact, at: (0.0, 0.0), surface: (9.0, 9.0) });
    let mut tab = Tab::open(RUN);
    tab.send(finger(Contact::Down));
    tab.fill("Step", "10");
    tab.wait(1000);
    assert_eq!(tab.game().steps(), 10);
    tab.send(finger(Contact::Up));
    tab.wait(1000);
    assert!(tab.game().steps() > 12, "it plays on once it is let go");
}

#[test]
fn an_embedded_replay_or_autopilot_loops_whatever_the_reader_does() {
    for address in [RUN, "?pilot=on&size=6x6&seed=1"] {
        let mut tab = Tab::open(&format!("{address}&embed=on"));
        let full_game =
            format!("href=\"https://example.com/snake/{}\"", address.replace('&', "&amp;"));
        assert!(tab.html().contains(&full_game), "{}", tab.html());
        assert!(!tab.app.view().is_moving, "it must not keep the reader's screen on");
        tab.send(Input::Away);
        tab.step(2000);
        let end = tab.game().steps();
        tab.wait(3000);
        assert!(tab.phase() == "playing" && tab.game().steps() < end, "{address}");
        assert!(!tab.effects.iter().any(|it| matches!(it, Effect::Sound(_))), "{address}");
    }
}

#[test]
fn the_share_sheet_has_the_code_for_a_frame() {
    let mut tab = Tab::open(RUN);
    tab.click("Share > Embed in a web page > Copy HTML");
    let Some(Effect::Copy(html)) = tab.effects.pop() else { panic!("nothing was copied") };
    assert!(
        html.starts_with(&format!("<iframe src=\"https://example.com/snake/{RUN}&amp;embed=on\""))
    );
}

#[test]
fn a_daily_result_names_its_medal() {
    let mut tab = Tab::open("?daily=today");
    tab.score(12);
    tab.click("Share");
    assert!(tab.copy().contains("🏅 "), "{}", tab.text());
}

pub fn finish_time(tab: &Tab) -> String {
    let ms = tab.game().elapsed();
    format!("0:{:02}.{:03}", ms / 1000, ms % 1000)
}

#[test]
fn a_run_that_met_its_goal_is_sent_raced_and_answered_by_its_time() {
    let mut ann = Tab::open("?seed=1&goal=3");
    for key in ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"].repeat(5) {
        ann.keys(key);
        ann.step(1);
    }
    ann.eat(3);
    let slow = finish_time(&ann);
    ann.click("Share");
    let message = ann.copy();
    assert!(message.starts_with(&format!("🐍 Finished in {slow} in Snake")), "{message}");
    Tab::open(&format!("{}&lang=zh", query_of(&message))).sees(&format!("{slow} 对手用时"));

    let mut bob = Tab::open(query_of(&message));
    bob.sees(&format!("{slow} to beat"));
    bob.click("Race this run");
    bob.score(1);
    bob.sees(&format!("To beat {slow}"));
    bob.sees(&format!("You lost: {slow} is still to beat"));
    bob.click("Rematch");
    bob.eat(3);
    let fast = finish_time(&bob);
    bob.sees(&format!("{fast}, and you won by"));
    bob.click("Send answer");
    assert!(bob.copy().starts_with(&format!("🐍 My answer to your challenge: {fast} (")));
}

#[test]
fn a_link_without_the_run_gives_its_time_and_marks_and_the_time_decides() {
    const GAME: &str = "?seed=1&goal=3";
    let tab = Tab::open(&format!("{GAME}&beat=3&finish=61500&helped=on&by=Ann&marks=paused"));
    tab.sees("Ann finished in 1:01.500 With help Was paused");
    for (claim, verdict) in [
        ("beat=9&finish=61500", "you won by"),
        ("beat=3&finish=100", "you lost by"),
        ("beat=9&time=100", "You won: you finished in"),
        ("beat=3", "A dead heat, 3 to 3"),
    ] {
        let mut tab = Tab::open(&format!("{GAME}&{claim}"));
        tab.eat(3);
        tab.sees(verdict);
    }
    let mut tab = Tab::open("?seed=1&beat=2&time=100");
    tab.score(2);
    tab.sees("2 each, but you lost by");
    Tab::open("?seed=1&beat=2&finish=soon").sees("finish cannot be “soon”");
}

#[test]
fn a_run_that_is_passed_on_keeps_its_name_and_marks() {
    let mut ann = Tab::open("?seed=1");
    ann.score(1);
    ann.click("Share");
    ann.fill("Your name", "Ann");
    for credits in ["", "&by=Zed&marks=paused"] {
        let link = format!("{RUN}{credits}");
        let mut tab = ann.beside(&link);
        assert_eq!(tab.text().contains("Was paused"), !credits.is_empty());
        tab.click("Share");
        tab.misses("Your name");
        assert_eq!(query_of(&tab.copy()), link);
    }
}

#[test]
fn a_daily_result_is_a_challenge() {
    let mut ann = Tab::open("?daily=today");
    ann.score(2);
    let score = ann.state("score");
    ann.click("Share");
    ann.fill("Your name", "Ann");
    let message = ann.copy();
    assert!(message.ends_with(&format!("?daily=2027-01-02&beat={score}&by=Ann")), "{message}");
    let mut bob = Tab::open("");
    bob.send(Input::Import(message.as_bytes()));
    bob.sees(&format!("Ann scored {score}"));
}
