//! Where stars come from, and when they go.

use tanchishe::engine::options::Key;

use super::{draw, editor_of, stored, tap};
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

fn solve(tab: &mut Tab) {
    tab.click("Stars > Solve");
    while tab.text().contains("Looking for") {
        tab.frame(16.0);
    }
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
fn typed_stars_are_checked_but_not_overruled() {
    let mut tab = puzzle();
    tab.click("Stars");
    tab.fill("3-star steps", "２");
    tab.sees("Win the level to check these stars");
    tab.fill("2-star steps", "1");
    tab.sees("must be empty, or from 2 to");
    tab.fill("2-star steps", "9");
    assert!(stored(&tab).options.get(Key::Seed).is_some());
    solve(&mut tab);
    tab.sees("The shortest win takes 3 steps. Nobody can earn three stars.");
    assert_eq!(stored(&tab).stars, Some([2, 9]));
    tab.click("Use 3 and 5");
    assert_eq!(stored(&tab).stars, Some([3, 5]));
}

#[test]
fn an_edit_that_changes_play_clears_the_stars_and_undo_brings_them_back() {
    let edits: [fn(&mut Tab); 4] = [
        |tab| tap(tab, "Draw", &[(2, 1)]),
        |tab| tab.fill("Seed", "7"),
        |tab| tab.click("Rules > Small"),
        |tab| tab.click("Rules > Advanced > Deadly"),
    ];
    for edit in edits {
        let mut tab = puzzle();
        solve(&mut tab);
        tab.fill("Name", "Three steps");
        assert_eq!(stored(&tab).stars, Some([3, 5]));
        edit(&mut tab);
        tab.sees("its stars are cleared");
        assert_eq!(stored(&tab).stars, None);
        tab.click("Stars");
        tab.misses("shortest win");
        tab.click("Undo");
        tab.sees("The shortest win takes 3 steps.");
        assert_eq!(stored(&tab).stars, Some([3, 5]));
    }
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

#[test]
fn the_solver_says_when_there_is_no_way_to_win() {
    let mut tab = editor_of("pace: turns", "#*## #.## >..* #### ");
    solve(&mut tab);
    tab.click("Draw");
    tab.sees("There is no way to win.");
    assert_eq!(stored(&tab).stars, None);
}

#[test]
fn a_long_search_shows_its_progress_and_is_stopped_by_its_button_or_by_an_edit() {
    let rows = format!(">........... {}", "*..*..*..*.. ............ ".repeat(6));
    let mut tab = editor_of("pace: turns", &rows);
    let stops: [fn(&mut Tab); 2] = [|tab| tab.click("Stop"), |tab| tap(tab, "Draw", &[(5, 0)])];
    for stop in stops {
        tab.click("Stars > Solve");
        tab.frame(16.0);
        assert!(tab.html().contains("<progress") && tab.app.needs_frames());
        stop(&mut tab);
        assert!(!tab.app.needs_frames());
    }
}
