//! The collection, as its screens show it, and the small games that stand for choices.

use tanchishe::app::render::{FoodStyle, Look, SnakeStyle};
use tanchishe::app::{Cue, Device, Effect, Input};

use crate::tab::{Tab, device};

fn look(tab: &Tab) -> Look {
    tab.app.scene().unwrap().look
}

#[test]
fn what_is_locked_can_be_tried_on_but_only_what_is_unlocked_is_worn() {
    let mut tab = Tab::open("");
    tab.click("Collection > Koi > Locked: Dragon");
    tab.sees("To earn it:");
    assert_eq!(tab.app.previews()[0].look.snake, SnakeStyle::Dragon);
    assert_eq!(look(&tab.reload("")).snake, SnakeStyle::Koi);
}

#[test]
fn the_start_page_names_the_next_prize_and_a_result_hands_it_over() {
    let mut tab = Tab::open("");
    tab.sees("Next: Cherries");
    tab.click("Play");
    tab.score(3);
    assert!(tab.announcement().contains("Achieved: First taste"));
    tab.click("Unlocked: Cherries");
    assert_eq!(look(&tab).food, FoodStyle::Cherries);
    tab.click("Back");
    tab.misses("Next: Cherries");
    tab.click("Collection > Stats");
    tab.sees("Foods eaten 3");
}

#[test]
fn every_box_has_a_scene_that_moves_unless_motion_is_reduced() {
    for path in ["Options > Mines", "Daily", "Versus", "Collection", "Collection > Worlds"] {
        for prefers_stillness in [false, true] {
            let mut tab = Tab::open("");
            tab.send(Input::Device(Device { prefers_stillness, ..device() }));
            tab.click(path);
            let steps = |tab: &Tab| -> Vec<u32> {
                tab.app.previews().iter().map(|scene| scene.moment.game.steps()).collect()
            };
            let before = steps(&tab);
            assert_eq!(tab.html().matches("data-preview").count(), before.len(), "{path}");
            tab.wait(700);
            let moved = before.iter().zip(steps(&tab)).filter(|(then, now)| *then != now).count();
            assert_eq!(moved, if prefers_stillness { 0 } else { before.len() }, "{path}");
        }
    }
}

#[test]
fn quick_meals_climb_in_pitch_and_a_slow_one_starts_again() {
    let mut tab = Tab::open("?size=6x6&twists=wrap,cross&seed=1");
    tab.eat(30);
    let chains: Vec<u32> = (tab.effects.iter())
        .filter_map(|effect| match effect {
            Effect::Sound(Cue::Eat(chain)) => Some(*chain),
            _ => None,
        })
        .collect();
    assert!(chains.windows(2).all(|pair| pair[1] == 1 || pair[1] == pair[0] + 1), "{chains:?}");
    assert!(chains.contains(&3) && chains[1..].contains(&1), "{chains:?}");
    let pitch = |chain| Cue::Eat(chain).notes()[0].to_hz;
    assert!((1..10).all(|chain| pitch(chain) < pitch(chain + 1)));
}
