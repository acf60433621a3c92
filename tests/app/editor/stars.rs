//! Where stars come from, and when they go.

use super::{draw, editor_of, stored};
use crate::tab::Tab;

const RIGHT: &str = "ArrowRight ArrowRight ArrowRight";

/// It takes three steps.
fn puzzle() -> Tab {
    editor_of("pace: turns\nlength: 1", "...... >..*.. ...... ......")
}

fn win(tab: &mut Tab, keys: &str) {
    tab.click("Try it");
    for key in keys.split(' ') {
        tab.keys(key);
        tab.wait(300);
    }
    assert_eq!(tab.state("outcome"), "won");
    tab.click("Keep editing");
}

#[test]
fn the_makers_win_sets_the_seed_and_the_stars_which_a_friend_can_match() {
    let mut tab = editor_of("goal: 3", "...... >..... ...... ......");
    tab.click("Try it");
    tab.eat(3);
    let steps = tab.game().steps();
    tab.click("Keep editing");
    tab.sees(&format!("Won in {steps} steps."));
    assert_eq!(stored(&tab).stars.unwrap()[0], steps);
    let mut friend = Tab::open(&format!("?level={}", stored(&tab).code()));
    friend.eat(3);
    assert_eq!((friend.game().steps(), friend.game().stars()), (steps, 3));
}

#[test]
fn a_better_win_tightens_the_stars_and_a_worse_one_leaves_them() {
    let (mut tab, detour) = (puzzle(), &format!("ArrowUp {RIGHT} ArrowDown"));
    win(&mut tab, detour);
    assert_eq!(stored(&tab).stars, Some([5, 8]));
    win(&mut tab, RIGHT);
    win(&mut tab, detour);
    assert_eq!(stored(&tab).stars, Some([3, 5]));
}

#[test]
fn a_built_in_levels_stars_can_be_seen_and_do_not_outlive_an_edit() {
    let mut tab = Tab::open("?level=first-bite");
    tab.crash();
    tab.click("Edit > Stars");
    assert!(tab.html().contains("value=\"65\"") && tab.html().contains("value=\"100\""));
    tab.click("Draw");
    draw(&mut tab, &[(4, 4), (6, 4)]);
    assert_eq!(stored(&tab).stars, None);
}
