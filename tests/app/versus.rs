//! Several people on one board.

use tanchishe::app::{Device, Gamepad, Input};
use tanchishe::engine::Dir::{self, Down, Up};

use crate::tab::{Tab, device};

fn headings(tab: &mut Tab) -> Vec<Dir> {
    tab.step(1);
    tab.game().board().snakes.iter().map(|snake| snake.heading).collect()
}

/// The first player drives off the nearer edge, while the second goes straight on.
fn lose_round(tab: &mut Tab) {
    tab.keys(if tab.head().y < 8 { "ArrowUp" } else { "ArrowDown" });
    tab.step(20);
}

#[test]
fn each_seat_has_its_keys() {
    let mut tab = Tab::open("?players=4&size=20x20");
    tab.keys("ArrowUp KeyS KeyK Numpad8");
    assert_eq!(headings(&mut tab), [Up, Down, Down, Up]);
}

#[test]
fn two_people_share_a_touch_screen_or_take_a_gamepad_each() {
    let mut tab = Tab::open("?players=2");
    tab.drag((800.0, 400.0), &[(100.0, 200.0), (100.0, 150.0)]);
    tab.drag((800.0, 400.0), &[(700.0, 200.0), (700.0, 250.0)]);
    assert_eq!(headings(&mut tab), [Up, Down]);

    let mut tab = Tab::open("?players=2");
    for (number, buttons) in [(0, 1 << 13), (1, 1 << 12)] {
        tab.send(Input::Gamepad(Gamepad { number, buttons, stick: (0.0, 0.0) }));
    }
    assert_eq!(headings(&mut tab), [Down, Up]);
}

#[test]
fn a_gamepad_keeps_its_snake_while_another_comes_and_goes() {
    let press = |number, buttons| Input::Gamepad(Gamepad { number, buttons, stick: (0.0, 0.0) });
    let mut tab = Tab::open("?players=2&size=40x40");
    tab.send(press(0, 1));
    tab.send(press(1, 0));
    tab.send(press(1, 1 << 3));
    assert_eq!(tab.phase(), "playing", "Y does not restart a round for everyone");
    let before = headings(&mut tab);
    tab.send(Input::GamepadGone(0));
    assert_eq!(tab.phase(), "paused");
    tab.send(press(1, 1 << 9));
    tab.send(press(1, 1 << 12));
    assert_eq!(headings(&mut tab), [before[0], Up]);
    tab.send(press(2, 1 << 13));
    assert_eq!(headings(&mut tab), [Down, Up], "it came back under another number");

    tab.send(Input::GamepadGone(2));
    tab.click("Back");
    tab.send(press(1, 0));
    tab.send(Input::Address("?players=2&size=30x30"));
    tab.send(press(1, 1 << 13));
    assert_eq!(headings(&mut tab)[0], Down, "in the next match it is the first pad");
}

#[test]
fn a_match_is_first_to_three_with_seats_that_rotate_and_survives_a_reload() {
    let mut tab = Tab::open("");
    tab.click("Versus > Play");
    let first_start = tab.head();
    lose_round(&mut tab);
    tab.sees("Player 2 wins the round");
    let mut tab = tab.reload("");
    assert_ne!(tab.head(), first_start);
    lose_round(&mut tab);
    tab.click("Next round");
    assert_eq!(tab.head(), first_start);
    lose_round(&mut tab);
    tab.sees("Player 2 wins the match!");
    let (before, after) = tab.html().rsplit_once("Player 2: 3 won").unwrap();
    assert!(after.contains("<mark>") && !before.contains("<mark>"), "the trophy is the winner's");
    tab.click("Play again");
    assert!(tab.html().contains("Player 2: 0 won") && tab.stored('V').is_empty());
}

#[test]
fn dying_together_is_a_draw_and_the_round_is_a_replay() {
    let mut tab = Tab::open("?players=2&seed=2");
    tab.keys("Enter");
    tab.step(100);
    tab.sees("A draw");
    tab.click("Watch");
    tab.step(100);
    assert_eq!(tab.state("outcome"), "draw");
}

#[test]
fn a_computer_takes_a_seat_and_the_picker_names_twists_for_one() {
    let mut tab = Tab::open("");
    tab.click("Versus");
    tab.sees("For one player only: Bonus · Flip · Mirror");
    tab.click("Tough > Play");
    tab.keys("KeyW");
    tab.step(100);
    tab.sees("Computer 2 wins the round");
}

#[test]
fn a_slip_of_the_hand_voids_no_round_and_a_match_can_be_begun_again() {
    let mut tab = Tab::open("");
    tab.click("Versus > Play");
    tab.keys("Enter KeyR");
    assert_eq!(tab.phase(), "playing");
    lose_round(&mut tab);
    tab.click("Back > Resume");
    assert!(tab.html().contains("Player 2: 1 won"));
    tab.keys("KeyR KeyR KeyR Enter");
    assert!(tab.html().contains("Player 2: 1 won"), "R alone wipes nothing");
    tab.click("Restart > New match");
    assert!(tab.html().contains("Player 2: 0 won") && tab.stored('V').is_empty());
}

#[test]
fn the_fourth_seat_needs_no_number_pad() {
    let mut tab = Tab::open("?players=4&size=20x20");
    tab.keys("ArrowUp KeyS KeyK KeyG");
    assert_eq!(headings(&mut tab), [Up, Down, Down, Up]);
}

#[test]
fn four_people_take_a_corner_of_a_tablet_each() {
    let mut tab = Tab::open("?players=4&size=20x20");
    for (x, y, swipe) in
        [(200.0, 600.0, -40.0), (200.0, 200.0, 40.0), (800.0, 200.0, 40.0), (800.0, 600.0, -40.0)]
    {
        tab.drag((1024.0, 768.0), &[(x, y), (x, y + swipe)]);
    }
    assert_eq!(headings(&mut tab), [Up, Down, Down, Up]);
}

#[test]
fn a_round_is_counted_in_and_only_the_last_turn_of_the_wait_is_made() {
    let mut tab = Tab::open("?players=2&size=30x30");
    tab.keys("ArrowUp");
    for beat in 1..=3 {
        assert!(tab.html().contains(&format!("id=\"beat-{}\"", 4 - beat)));
        assert_eq!(tab.game().steps(), 0);
        tab.keys("ArrowUp ArrowDown");
        tab.wait(600);
    }
    assert_eq!(headings(&mut tab)[0], Down);
    assert_eq!(headings(&mut tab)[0], Down);
}

#[test]
fn a_timed_match_brings_the_crashed_back_and_is_one_round() {
    let mut tab = Tab::open("");
    tab.click("Versus > 3 minutes > Boost > Tough > Play");
    assert!(tab.game().rules().boost);
    tab.sees("Length");
    tab.keys("Enter");
    while tab.game().board().snakes[0].is_alive() {
        tab.step(1);
    }
    assert!(tab.html().contains("Player 1: back in "));
    tab.step(100);
    assert!(tab.game().board().snakes[0].born > 0 && tab.phase() == "playing");
    while tab.phase() == "playing" {
        tab.frame(200.0);
    }
    tab.sees("Computer 2 wins the match!");
    tab.click("Play again");
    tab.sees("Time left 3:00");
}

#[test]
fn a_phone_seats_two_people_and_one_more_for_each_further_gamepad() {
    let mut tab = Tab::open("");
    tab.send(Input::Device(Device { has_touch: true, is_phone: true, ..device() }));
    tab.click("Versus > 4");
    assert_eq!(tab.count("Person"), 2);
    for number in 0..3 {
        tab.send(Input::Gamepad(Gamepad { number, ..Gamepad::default() }));
    }
    assert_eq!(tab.count("Person"), 4);
    tab.click("Person");
    assert_eq!(tab.count("Person"), 3);

    (0..3).for_each(|number| _ = tab.send(Input::GamepadGone(number)));
    tab.send(Input::Address("?players=4&size=20x20"));
    assert!(tab.html().contains("Player 2: 0 won") && tab.html().contains("Computer 3: 0 won"));
}

#[test]
fn a_shared_round_says_who_won() {
    let mut tab = Tab::open("?players=2&seed=1");
    tab.keys("ArrowUp");
    while tab.game().outcome().is_none() {
        tab.frame(50.0);
    }
    let winner = tab.game().winner().expect("one snake crashes first") + 1;
    tab.click("Share");
    assert!(tab.copy().contains(&format!("Player {winner} wins the round")));
}
