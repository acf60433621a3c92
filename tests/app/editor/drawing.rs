//! Tools, strokes and the view.

use tanchishe::app::render::{Layout, Painter, Room};
use tanchishe::app::{Contact, Input, Pointer};
use tanchishe::engine::level::Tile;
use tanchishe::engine::{Cell, Dir, Lang};

use super::{draw, editing, editor_of, rows, stored, tap};
use crate::tab::Tab;

/// On a surface of 300 pixels each way.
fn touch(tab: &mut Tab, id: i32, contact: Contact, at: (f32, f32)) {
    tab.send(Input::Pointer(Pointer { id, contact, at, surface: (300.0, 300.0) }));
}

fn largest() -> Tab {
    let floor = format!(" {}", ".".repeat(100)).repeat(99);
    editor_of("", &format!(">{}{floor}", ".".repeat(99)))
}

#[test]
fn a_drag_draws_a_tap_takes_back_and_each_stroke_is_one_undo() {
    let mut tab = editing();
    draw(&mut tab, &[(0, 3), (5, 3)]);
    draw(&mut tab, &[(2, 3)]);
    draw(&mut tab, &[(5, 3), (5, 1)]);
    assert_eq!(rows(&tab), "...... >....# .....# ##.###");
    tab.click("Undo > Undo > Undo > Undo > Redo");
    assert_eq!(rows(&tab), "...... >..... ...... ######");
}

#[test]
fn the_palette_places_all_that_a_level_can_hold() {
    for tile in Tile::palette().into_iter().filter(|&tile| tile != Tile::Floor) {
        let mut tab = editing();
        tap(&mut tab, tile.name().get(Lang::En), &[(3, 2)]);
        assert_eq!(stored(&tab).tile(Cell::new(3, 2)), tile);
        let (board, cell) = (tab.game().board(), Cell::new(3, 2));
        assert!(board.piece(cell).or(board.mark(cell)).is_some() || board.has_body(cell));
    }
}

#[test]
fn the_painter_draws_the_palette_and_boards_that_lack_the_players_start() {
    let mut tab = editing();
    tap(&mut tab, "Erase", &[(0, 1)]);
    for rival in [(5, 0), (5, 1)] {
        for scene in tab.app.previews().into_iter().chain(tab.app.scene()) {
            let room = Room { width: 200.0, height: 200.0, ratio: 1.0 };
            let layout = Layout::new(room, scene.moment.game.board().grid, scene.look);
            assert!(Painter::default().paint(&scene, layout).iter().any(|layer| !layer.is_empty()));
        }
        tap(&mut tab, "Rival", &[rival]);
    }
}

#[test]
fn no_tool_but_the_eraser_takes_away_a_thing_of_another_kind() {
    let before = "...... >.*... .1.1.. ......";
    for tile in Tile::palette().into_iter().filter(|&tile| tile != Tile::Floor) {
        for cell in [(0, 1), (2, 1), (1, 2)] {
            let mut tab = editor_of("", before);
            let held = stored(&tab).tile(Cell::new(cell.0, cell.1));
            if !held.is_like(tile) {
                tap(&mut tab, tile.name().get(Lang::En), &[cell]);
                tab.sees("Erase it first");
                draw(&mut tab, &[cell, (cell.0, 0)]);
                assert!(stored(&tab).tiles.contains(&held));
            }
        }
    }
    let mut tab = editing();
    draw(&mut tab, &[(0, 1), (2, 1)]);
    tap(&mut tab, "Food", &[(2, 1)]);
    assert_eq!(rows(&tab), "...... >#*... ...... ......");
}

#[test]
fn the_start_tool_leaves_a_rival_alone_and_the_two_look_different() {
    let mut tab = editing();
    tap(&mut tab, "Rival", &[(5, 0)]);
    tap(&mut tab, "Your start", &[(1, 3), (1, 3), (2, 3)]);
    assert_eq!(rows(&tab), ".....< ...... ...... ..v...");
    let seats = |tab: &Tab| {
        tab.game().board().snakes.iter().map(|it| (it.seat, it.heading)).collect::<Vec<_>>()
    };
    assert_eq!(seats(&tab), [(0, Dir::Down), (1, Dir::Left)]);
    let mut tab = tab.reload("");
    tab.click("Levels > My levels > Edit > Rival");
    draw(&mut tab, &[(5, 0), (4, 2)]);
    assert_eq!(rows(&tab), "...... ...... ....<. ..v...");
    assert_eq!(seats(&tab), [(0, Dir::Down), (1, Dir::Left)]);
}

#[test]
fn one_too_many_is_refused_with_its_limit() {
    let mut tab = editor_of("", "112233 445566 778899 00...>");
    tap(&mut tab, "Warp", &[(3, 3)]);
    tab.sees("at most ten warps");
    let mut tab = editing();
    tap(&mut tab, "Rival", &[(5, 0), (5, 1), (5, 2)]);
    tab.misses("at most");
    draw(&mut tab, &[(5, 3)]);
    tab.sees("at most three rivals");
    assert_eq!(rows(&tab), ".....< >....< .....< ......");
}

#[test]
fn a_rectangle_is_a_frame_or_a_block_and_can_be_erased() {
    let mut tab = editing();
    tab.click("Line");
    draw(&mut tab, &[(4, 3), (5, 1), (1, 0)]);
    assert_eq!(rows(&tab), ".####. >#..#. .#..#. .####.");
    tab.click("Frame > Food");
    draw(&mut tab, &[(1, 0), (5, 2)]);
    assert_eq!(rows(&tab), ".####* >#**#* .#**#* .####.");
    tab.click("Erase");
    draw(&mut tab, &[(3, 1), (5, 3)]);
    assert_eq!(rows(&tab), ".####* >#*... .#*... .##...");
}

#[test]
fn symmetry_mirrors_directions_pairs_warps_and_leaves_one_start() {
    let mut tab = editor_of("", "..... ..... ..>.. ..... .....");
    tab.click("Symmetry > Arrow > Turn");
    draw(&mut tab, &[(0, 0)]);
    tap(&mut tab, "Warp", &[(0, 2)]);
    assert_eq!(rows(&tab), "D...A ..... 1.>.1 ..... .....");
    tab.click("Symmetry");
    tap(&mut tab, "Shielded food", &[(2, 0)]);
    assert_eq!(rows(&tab), "D.U.A ..... 1.>.1 ..... ..N..");
    tab.click("Symmetry");
    tap(&mut tab, "Arrow", &[(1, 1), (1, 1)]);
    tap(&mut tab, "Your start", &[(0, 1)]);
    assert_eq!(rows(&tab), "D.U.A >S.S. 1...1 .W.W. ..N..");
}

#[test]
fn floor_that_cannot_be_reached_is_pointed_out() {
    let mut tab = editing();
    draw(&mut tab, &[(4, 0), (4, 3)]);
    tab.sees("cannot be reached (×): 4");
}

#[test]
fn a_stroke_shows_at_once_and_is_kept_whatever_interrupts_it() {
    let interruptions: [fn(&mut Tab); 3] =
        [|tab| tab.click("Rules"), |tab| _ = tab.send(Input::Away), |tab| tab.click("Back")];
    for interrupt in interruptions {
        let mut tab = editing();
        touch(&mut tab, 1, Contact::Down, (10.0, 290.0));
        assert!(tab.game().board().is_solid(Cell::new(0, 3)));
        interrupt(&mut tab);
        assert_eq!(rows(&tab), "...... >..... ...... #.....");
    }
}

#[test]
fn every_corner_of_the_largest_board_can_be_reached_with_cells_a_finger_wide() {
    let mut tab = largest();
    tab.click("Zoom > Zoom > Move");
    assert_eq!(tab.game().board().grid.width, 10);
    (0..13).for_each(|_| draw(&mut tab, &[(7, 7), (0, 0)]));
    tab.sees("Rows 91 to 100, columns 91 to 100");
    tap(&mut tab, "Food", &[(9, 9)]);
    assert_eq!(stored(&tab).tile(Cell::new(99, 99)), Tile::Food);
    assert!(tab.game().board().piece(Cell::new(9, 9)) == Tile::Food.piece());
    touch(&mut tab, 1, Contact::Down, (-5.0, 150.0));
    draw(&mut tab, &[(9, 9)]);
    assert_eq!(stored(&tab).tile(Cell::new(94, 99)), Tile::Food);
    tab.click("Zoom");
    assert_eq!(tab.game().board().grid.width, 100);
}

#[test]
fn a_pinch_zooms_in_between_the_fingers_and_leaves_no_mark() {
    let mut tab = largest();
    let before = rows(&tab);
    touch(&mut tab, 1, Contact::Down, (200.0, 150.0));
    touch(&mut tab, 2, Contact::Down, (220.0, 150.0));
    touch(&mut tab, 1, Contact::Moved, (135.0, 150.0));
    touch(&mut tab, 2, Contact::Moved, (285.0, 150.0));
    touch(&mut tab, 2, Contact::Up, (285.0, 150.0));
    touch(&mut tab, 1, Contact::Up, (135.0, 150.0));
    assert_eq!((rows(&tab), tab.game().board().grid.width), (before, 15));
    touch(&mut tab, 1, Contact::Down, (210.0, 150.0));
    touch(&mut tab, 1, Contact::Up, (210.0, 150.0));
    let (wall, _) = stored(&tab).cells().find(|&(_, tile)| tile == Tile::Wall).unwrap();
    assert!(wall.x.abs_diff(70) <= 1 && wall.y.abs_diff(50) <= 1, "{wall:?}");
}

#[test]
fn a_stroke_that_begins_while_the_name_is_being_typed_keeps_both() {
    let mut tab = editing();
    touch(&mut tab, 1, Contact::Down, (10.0, 290.0));
    tab.fill("Name", "Ledge");
    touch(&mut tab, 1, Contact::Moved, (110.0, 290.0));
    touch(&mut tab, 1, Contact::Up, (110.0, 290.0));
    assert_eq!(
        (stored(&tab).name, rows(&tab)),
        ("Ledge".into(), "...... >..... ...... ###...".into())
    );
}
