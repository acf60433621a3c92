//! One run or one level in several places: two tabs, two devices, or a backup.

use tanchishe::app::Input;

use crate::tab::Tab;

const GAME: &str = "?size=12x12";
const LEVEL: &str = "name: Maze\ngoal: 1\n......\n>.....\n......\n......";

fn paused_at(foods: u32) -> Tab {
    let mut tab = Tab::open(GAME);
    tab.eat(foods);
    tab.send(Input::Away);
    tab
}

/// A menu, in a new tab.
fn look_at(tab: &Tab, path: &str) -> Tab {
    let mut tab = tab.beside("?size=4x5");
    tab.click(&format!("Back > {path}"));
    tab
}

fn unfinished(tab: &Tab) -> usize {
    look_at(tab, "Records").count("Resume")
}

fn levels(tab: &Tab) -> usize {
    look_at(tab, "Levels > My levels").count("Edit")
}

fn add_wall(tab: &mut Tab, x: f32) {
    tab.drag((6.0, 4.0), &[(x + 0.5, 3.5)]);
}

#[test]
fn a_finished_run_stays_finished_when_its_backup_is_restored_again() {
    for is_helped in [false, true] {
        let first = paused_at(2);
        let (backup, mut tab) = (first.backup(), first.elsewhere(""));
        tab.import(&backup);
        tab.click(if is_helped { "Resume > Hint" } else { "Resume" });
        tab.play_on(1);
        tab.crash();
        tab.import(&backup);
        assert_eq!(unfinished(&tab), 0);
        assert!(tab.stored('V').is_empty());
    }
}

#[test]
fn a_run_finished_on_two_devices_is_one_attempt_with_the_better_result() {
    let mut first = paused_at(2);
    let mut second = first.elsewhere("");
    second.import(&first.backup());
    second.click("Resume");
    for (tab, foods) in [(&mut first, 1), (&mut second, 3)] {
        tab.play_on(foods);
        tab.crash();
    }
    first.import(&second.backup());
    first.click("Classic");
    first.sees("Best 5 Attempts 1");
    first.misses("Score 3");
}

#[test]
fn the_newer_run_and_level_win_in_either_order() {
    let mut first = paused_at(2);
    let mut editing = first.beside("?size=4x5");
    editing.import(LEVEL);
    let older = first.backup();
    add_wall(&mut editing, 3.0);
    first.play_on(1);
    first.send(Input::Away);
    let newer = first.backup();
    for backups in [[&older, &newer], [&newer, &older]] {
        let mut tab = first.elsewhere("");
        backups.iter().for_each(|backup| tab.import(backup));
        assert_eq!(tab.backup(), newer);
        assert_eq!((tab.stored('V').len(), tab.stored('E').len()), (1, 1));
    }
}

#[test]
fn changes_made_apart_are_both_kept_and_told_apart() {
    let mut first = paused_at(2);
    let mut editing = first.beside("?size=4x5");
    editing.import(LEVEL);
    let mut second = first.elsewhere("");
    second.import(&first.backup());
    second.click("Resume");
    second.play_on(2);
    second.click("Back > Back > Levels > My levels > Edit");
    add_wall(&mut second, 1.0);
    add_wall(&mut editing, 3.0);
    first.play_on(1);
    first.click("Back");

    first.import(&second.backup());
    assert_eq!(first.count("Resume"), 2);
    first.sees("steps 3");
    first.sees("steps 4");
    first.click("Back > Levels > My levels");
    first.sees("Maze (1)");
    first.sees("Maze (2)");
    first.click("Delete > Delete");
    assert_eq!((first.count("Maze"), first.count("Maze (")), (1, 0));
}

#[test]
fn back_or_restart_in_a_second_tab_neither_takes_a_run_nor_doubles_it() {
    for button in ["Back", "Restart"] {
        for reloads in [false, true] {
            let mut first = paused_at(2);
            let code = first.state("replay");
            first.beside("").click(button);
            first.send(Input::StoreChanged);
            if reloads {
                first = first.reload("");
            }
            assert_eq!(first.state("replay"), code);
            first.play_on(2);
            first.crash();
            assert_eq!(unfinished(&first), 0);
            let record = look_at(&first, "Records > Classic");
            record.sees("Best 4 Attempts 1");
            record.misses("Score 2");
        }
    }
}

#[test]
fn a_run_that_another_tab_played_to_its_end_does_not_come_back() {
    let first = paused_at(2);
    let mut second = first.beside("");
    second.play_on(1);
    second.crash();
    assert_eq!(first.reload("").phase(), "menu");
}

#[test]
fn restarting_an_idle_copy_leaves_the_run_that_went_on() {
    let mut first = paused_at(2);
    let mut idle = first.beside("");
    first.play_on(1);
    first.send(Input::Away);
    idle.keys("KeyR");
    assert_eq!(first.reload("").state("score"), "3");
    assert!(idle.stored('C').is_empty());
}

#[test]
fn each_tab_reloads_to_its_own_run_or_to_none() {
    for address in ["", GAME] {
        let (mut first, menu) = (Tab::open(GAME), |tab: &Tab| tab.beside(""));
        let (mut second, at_menu) = (first.beside(GAME), menu(&first));
        first.eat(1);
        first.send(Input::Away);
        second.now.epoch_ms += 60_000;
        second.eat(2);
        second.send(Input::Away);
        assert_eq!(first.reload(address).state("score"), "1");
        assert_eq!(second.reload(address).state("score"), "2");
        assert_eq!(at_menu.reload("").phase(), "menu");
    }
}

#[test]
fn editing_ones_own_level_after_a_run_changes_that_level() {
    let mut tab = Tab::open("");
    tab.import(LEVEL);
    tab.click("Back > Levels > My levels > Maze");
    tab.crash();
    tab.click("Edit");
    add_wall(&mut tab, 3.0);
    assert_eq!((levels(&tab), tab.stored('E').len()), (1, 1));
}

#[test]
fn one_file_is_one_level_however_often_and_wherever_it_is_imported() {
    let mut tab = Tab::open("");
    let mut other = tab.elsewhere("");
    (0..3).for_each(|_| tab.import(LEVEL));
    other.import(LEVEL);
    tab.import(&other.backup());
    assert_eq!(levels(&tab), 1);
    tab.click("Back > Back > Levels > My levels > Edit");
    add_wall(&mut tab, 3.0);
    tab.import(&other.backup());
    assert_eq!(levels(&tab), 1);
}

#[test]
fn two_editors_of_one_level_take_turns() {
    let mut first = Tab::open("");
    first.import(LEVEL);
    let mut second = look_at(&first, "Levels > My levels > Edit");
    add_wall(&mut first, 1.0);
    second.send(Input::StoreChanged);
    second.fill("Name", "Both");
    assert_eq!(levels(&first), 1);
}

#[test]
fn a_tab_that_missed_the_end_of_its_run_can_still_save_it() {
    let mut first = paused_at(1);
    let mut second = first.beside("");
    second.play_on(1);
    first.send(Input::StoreChanged);
    second.crash();
    first.play_on(2);
    assert_eq!(first.reload("").state("score"), "3");
}
