//! Playing turn by turn, with undo.

use tanchishe::app::storage::Storage;
use tanchishe::app::{Input, KeyPress};
use tanchishe::engine::{Cell, Dir, Level};

use crate::tab::{ARROWS, Tab};

/// The head starts on (2, 4) and heads right.
const SMALL: &str = "?pace=turns&size=8x8&seed=1";

impl Tab {
    /// Presses keys, and waits for all that they do.
    fn turns(&mut self, keys: &str) {
        self.keys(keys);
        self.wait(1500);
    }

    fn attempts(&self) -> String {
        let mut tab = self.beside("?size=4x5");
        tab.click("Back > Records");
        tab.text()
    }
}

#[test]
fn the_snake_takes_one_step_for_each_key_and_none_unasked() {
    let mut tab = Tab::open(SMALL);
    let Cell { x, y } = tab.head();
    tab.turns("ArrowRight");
    assert_eq!((tab.head(), tab.game().steps()), (Cell::new(x + 1, y), 1));
    assert!(!tab.app.needs_frames() && !tab.app.view().is_moving);
    tab.turns("ArrowLeft");
    assert_eq!(tab.game().steps(), 1);
    assert_eq!(tab.announcement(), "The snake cannot go backwards.");
    // More than the live game would queue.
    tab.turns("ArrowUp ArrowUp ArrowRight ArrowDown ArrowDown ArrowDown");
    assert_eq!((tab.head(), tab.game().steps()), (Cell::new(x + 2, y + 1), 7));
}

#[test]
fn a_step_can_be_undone_by_key_or_button_even_on_its_way() {
    let mut tab = Tab::open(SMALL);
    let start = tab.head();
    tab.turns("ArrowUp ArrowUp ArrowRight KeyZ");
    assert_eq!((tab.game().steps(), tab.heading()), (2, Dir::Up));
    tab.click("Undo");
    let press = KeyPress { code: "KeyZ", key: "z", has_command: true, ..KeyPress::default() };
    tab.send(Input::Key(press));
    assert_eq!((tab.head(), tab.heading()), (start, Dir::Right));
    tab.turns("Backspace");
    assert_eq!(tab.reload(SMALL).phase(), "ready");
}

#[test]
fn a_crash_can_be_undone_and_the_run_counts_once() {
    let mut tab = Tab::open(SMALL);
    tab.score(2);
    assert_eq!(tab.phase(), "over");
    assert!(tab.attempts().contains("Turn by turn"), "{}", tab.attempts());
    tab.wait(600);
    tab.keys("Enter");
    assert_eq!((tab.phase().as_str(), tab.game().outcome()), ("playing", None));

    let mut tab = tab.reload("");
    assert_eq!((tab.phase().as_str(), tab.game().score()), ("playing", 2));
    tab.score(1);
    tab.click("Undo");
    tab.score(1);
    tab.click("Retry");
    assert_eq!(tab.state("best"), "4");
    let mut live = Tab::open("?size=8x8&seed=1");
    live.score(4);
    let figures = |tab: &Tab| tab.attempts().replace("Turn by turn", "Normal");
    assert_eq!(figures(&tab), figures(&live));
    assert_eq!(tab.beside("?size=8x8").state("best"), "0");
}

#[test]
fn a_reload_undoes_a_crash_but_leaving_its_result_does_not() {
    for leave in ["Back", "Retry"] {
        let mut tab = Tab::open(SMALL);
        tab.score(1);
        let steps = tab.game().steps();
        let mut tab = tab.reload("");
        assert_eq!((tab.phase().as_str(), tab.game().steps()), ("playing", steps - 1));
        tab.crash();
        tab.click(leave);
        assert!(!tab.attempts().contains("Unfinished"), "{}", tab.attempts());
        assert_eq!(tab.reload(SMALL).phase(), "ready");
    }
}

#[test]
fn a_long_run_that_is_undone_and_played_otherwise_comes_back_as_played() {
    let mut tab = Tab::open("?pace=turns&twists=wrap,cross&size=100x100&seed=1&length=1");
    let go = |tab: &mut Tab, steps: usize, dirs: [Dir; 2]| {
        for step in 0..steps {
            tab.keys(ARROWS[dirs[step % 2] as usize]);
            tab.frame(250.0);
        }
        tab.send(Input::Away);
    };
    // Across the end of the first part in which its turns are stored.
    go(&mut tab, 4100, [Dir::Up, Dir::Right]);
    tab.keys(&["KeyZ"; 10].join(" "));
    go(&mut tab, 10, [Dir::Down, Dir::Right]);
    let head = tab.head();
    let tab = tab.reload("");
    assert_eq!((tab.head(), tab.game().steps()), (head, 4100));
}

#[test]
fn leaving_the_page_needs_no_pause_and_arcade_does_not_restart() {
    let mut tab = Tab::open("?pace=turns&preset=arcade");
    tab.turns("ArrowUp");
    tab.send(Input::Away);
    assert_eq!(tab.phase(), "playing");
    tab.crash();
    tab.wait(5000);
    assert_eq!(tab.phase(), "over");
}

#[test]
fn a_screen_reader_hears_what_lies_around_the_head() {
    let level = Level::parse(b"pace: turns\nlength: 2\nseed: 1\n\n.#..\n>.#.\n....\n....\n");
    let mut tab = Tab::open(&format!("?level={}", level.unwrap().code()));
    tab.turns("ArrowRight");
    let said = tab.announcement();
    let ways = "Up: Wall, deadly. Right: Wall, deadly. Down: Clear. Nearest: Food, ";
    assert!(said.starts_with(ways) && said.ends_with("Row 2, column 2. Step 1."), "{said}");
    assert!(tab.html().contains("<tr><td>Tail</td><td>Head</td><td>Wall</td>"));
    tab.turns("KeyZ");
    assert!(tab.announcement().starts_with("Undone. Up: Clear. Right: Clear."));
    assert!(tab.announcement().contains("Left: Edge, deadly."));
}

#[test]
fn a_screen_reader_hears_a_puzzles_rules_what_happens_and_the_way_out() {
    let level = Level::parse(b"name: Shed\npace: turns\nlength: 2\n\n>B.T\n....\n*...\n...E\n");
    let mut tab = Tab::open(&format!("?level={}", level.unwrap().code()));
    let hears =
        |tab: &Tab, words| assert!(tab.announcement().contains(words), "{}", tab.announcement());
    hears(&tab, "Shed. Foods: 0 of 2. Exit: ");
    hears(&tab, "Crate: Push it along");
    tab.turns("ArrowRight");
    hears(&tab, "Right: Crate. Down: Clear. Nearest: Crate mark, Right 2.");
    tab.turns("ArrowRight ArrowRight");
    hears(&tab, "Eaten. Foods: 1 of 2. ");
    tab.turns("ArrowDown ArrowDown ArrowLeft ArrowLeft ArrowLeft");
    hears(&tab, "Nearest: Open exit, Right 3, Down 1.");

    // All the food is no result without the exit.
    tab.turns("ArrowLeft");
    assert!(tab.attempts().contains("Not completed"), "{}", tab.attempts());
    tab.turns("KeyZ ArrowDown ArrowRight ArrowRight ArrowRight");
    assert!(tab.attempts().contains("★★★ 12 steps"), "{}", tab.attempts());
    tab.click("Play again");
    tab.turns("ArrowRight ArrowRight ArrowRight ArrowDown ArrowDown ArrowLeft ArrowLeft ArrowLeft ArrowLeft");
    tab.sees("Hit the edge");
    let storage = Storage::open(Box::new(tab.store.clone()), 0, 0);
    assert_eq!(storage.records()[0].best.steps, 12);
}

#[test]
fn it_is_chosen_among_the_speeds() {
    let mut tab = Tab::open("");
    tab.click("Options > Turn by turn > Play");
    tab.sees("take one step each");
    tab.click("Back > Hard > Play");
    tab.sees("to start");
}

#[test]
fn a_finish_is_told_in_steps_to_the_player_and_to_a_friend() {
    let mut tab = Tab::open(&format!("{SMALL}&goal=1"));
    tab.eat(1);
    let steps = format!("{} steps", tab.game().steps());
    tab.sees(&steps);
    assert!(tab.attempts().contains(&steps));
    tab.click("Share");
    tab.sees(&format!("Solved in {steps}"));

    let link = tab.copy();
    let mut friend = tab.elsewhere(&link[link.find('?').unwrap()..]);
    friend.wait(100);
    friend.sees(&format!("{steps} to beat"));
    friend.click("Race this run");
    friend.turns("ArrowUp ArrowRight ArrowDown KeyZ");
    friend.eat(1);
    friend.sees(" steps, but you lost by ");
    friend.misses("0:0");
}

#[test]
fn a_hint_in_a_puzzle_shows_the_shortest_way_or_says_that_there_is_none() {
    // The near food lies in a pocket, and so must be eaten last.
    let level = Level::parse(b"pace: turns\nlength: 3\n\n##*##\n##.##\n>....\n.....\n....*\n");
    let mut tab = Tab::open(&format!("?level={}", level.unwrap().code()));
    tab.turns("ArrowRight ArrowRight ArrowUp");
    tab.click("Hint");
    tab.wait(100);
    tab.sees("no way to win from here");

    tab.turns("KeyZ");
    while tab.phase() == "playing" {
        tab.click("Hint");
        tab.wait(100);
        let dirs = tab.announcement().strip_prefix("Hint: ").unwrap().to_owned();
        assert_eq!(tab.app.scene().unwrap().route.len(), dirs.split(", ").count());
        dirs.split(", ").for_each(|dir| tab.turns(&format!("Arrow{dir}")));
    }
    assert_eq!((tab.game().met_goal(), tab.game().steps()), (true, 12));
}
