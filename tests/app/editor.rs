//! Making, proving and passing on a level.

mod drawing;
mod keyboard;
mod rules;
mod stars;

use tanchishe::app::Input;
use tanchishe::app::render::Room;
use tanchishe::app::storage::Storage;
use tanchishe::engine::Level;

use crate::tab::Tab;

/// The editor on a level, with spaces between its rows.
fn editor_of(header: &str, rows: &str) -> Tab {
    let mut tab = Tab::open("");
    tab.send(Input::Room(Room { width: 360.0, height: 360.0, ratio: 1.0 }));
    tab.import(&format!("{header}\n{}", rows.replace(' ', "\n")));
    tab.sees("Level editor");
    tab
}

fn editing() -> Tab {
    editor_of("goal: 1", "...... >..... ...... ......")
}

/// Drags through cells, counted from the top left of those on show.
fn draw(tab: &mut Tab, cells: &[(u8, u8)]) {
    let shown = tab.game().board().grid;
    let points: Vec<_> =
        cells.iter().map(|&(x, y)| (f32::from(x) + 0.5, f32::from(y) + 0.5)).collect();
    tab.drag((shown.width.into(), shown.height.into()), &points);
}

fn tap(tab: &mut Tab, tool: &str, cells: &[(u8, u8)]) {
    tab.click(tool);
    cells.iter().for_each(|&cell| draw(tab, &[cell]));
}

/// The level as it is stored.
fn stored(tab: &Tab) -> Level {
    Storage::open(Box::new(tab.store.in_new_tab()), 0, 0).drafts()[0].0.level.clone()
}

/// Its rows, with spaces between.
fn rows(tab: &Tab) -> String {
    let level = stored(tab);
    let rows = level.tiles.chunks(level.grid.width.into());
    rows.map(|row| row.iter().map(|tile| tile.symbol()).collect())
        .collect::<Vec<String>>()
        .join(" ")
}

#[test]
fn a_try_starts_at_once_sets_no_record_and_leads_back() {
    let mut tab = editing();
    draw(&mut tab, &[(3, 3)]);
    tab.click("Try it");
    tab.eat(1);
    assert_eq!(tab.state("outcome"), "won");
    assert!(tab.stored('C').is_empty());
    tab.click("Keep editing > Undo > Undo");
    assert_eq!(rows(&tab), "...... >..... ...... ......");
}

#[test]
fn a_draft_is_kept_and_drawn_even_while_it_cannot_be_played() {
    let mut tab = editing();
    tap(&mut tab, "Erase", &[(0, 1)]);
    tap(&mut tab, "Warp", &[(2, 2)]);
    tap(&mut tab, "Gate", &[(4, 3)]);
    tap(&mut tab, "Rival", &[(5, 0)]);
    let mut tab = tab.reload("");
    tab.click("Levels > My levels > Edit");
    assert_eq!(rows(&tab), ".....< ...... ..1... ....G.");
    assert_eq!(tab.game().board().snakes[0].seat, 1);
    tab.click("Try it");
    assert_eq!(tab.count("exactly two ends"), 2);
    tab.click("Back > Delete > Delete");
    assert!(tab.stored('E').is_empty());
}

#[test]
fn a_name_and_an_author_are_only_ever_text_and_travel_in_links_and_replays() {
    let mut tab = editing();
    tab.fill("Name", "<img src=x>\" onclick=\"{0}");
    tab.click("Rules");
    tab.fill("Author", " <img src=y> ");
    assert_eq!(stored(&tab).author, "<img src=y>");
    let escaped = "&lt;img src=x&gt;&quot; onclick=&quot;{0}";
    assert!(tab.html().contains(escaped) && !tab.html().contains("<img"));
    tab.click("Share");
    let link = tab.copy();
    let mut friend = Tab::open(&link[link.find('?').unwrap()..]);
    friend.eat(1);
    let watcher = Tab::open(&format!("?replay={}", friend.state("replay")));
    for html in [friend.html(), watcher.html()] {
        assert!(html.contains(escaped) && !html.contains("<img"));
    }
}

#[test]
fn a_bad_file_gets_its_line_and_column() {
    let mut tab = Tab::open("");
    tab.import("name: SNK\n>...\n..x.\n....\n....");
    tab.sees("Line 3, column 3");
}

#[test]
fn a_level_that_is_edited_after_a_run_can_be_tried_and_edited_further() {
    let mut tab = Tab::open("?level=first-bite");
    tab.crash();
    tab.click("Edit > Try it > Back");
    tab.sees("Level editor");
}
