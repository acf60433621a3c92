mod raster;

use raster::Raster;

use super::draw_list::DISC;
use super::point::point;
use super::*;
use crate::engine::twists::TWISTS;
use crate::engine::{Dice, Dir, Grid, MAX_SNAKES, Options, Turns};
use crate::pilot::{Pilot, Skill};

const THEMES: [Theme; 9] = {
    use Theme::*;
    [Light, Dark, Contrast, Handset, Neon, Grid, Pixel, Gentle, Arcade]
};
const ROOM: Room = Room { width: 800.0, height: 700.0, ratio: 1.0 };
const STRAIGHT_ON: Turns = [None; MAX_SNAKES];
/// How much of a classic tick one frame takes.
const FRAME: f32 = 0.125;

fn game(query: &str, seed: u32) -> Game {
    Game::new(&Options::parse(query).unwrap().rules().unwrap(), seed)
}

fn go_straight(game: &mut Game, steps: u32) {
    for _ in 0..steps {
        game.go(None);
    }
}

fn turning(dir: Dir) -> Turns {
    [Some(dir), None, None, None]
}

fn scene(game: &Game, turns: Turns, progress: f32) -> Scene<'_> {
    Scene {
        moment: Moment { game, next: game.plan(turns), progress },
        ghost: None,
        route: &[],
        since_end: 0.0,
        look: Look::default(),
        reduced_motion: false,
        is_turned: false,
        scene_id: 0,
    }
}

fn shapes(painter: &mut Painter, scene: &Scene) -> Vec<Shape> {
    let layout = Layout::new(ROOM, scene.moment.game.board().grid, scene.look);
    painter.paint(scene, layout).concat()
}

fn picture(scene: &Scene) -> Raster {
    let mut raster = Raster::new(scene.moment.game.board().grid);
    raster.draw(shapes(&mut Painter::default(), scene).iter());
    raster
}

/// Half way between the whites of the eyes.
fn brow(painter: &mut Painter, scene: &Scene) -> Point {
    let white = |shape: &Shape| match *shape {
        Shape::Art { path: DISC, centre, colour: 0xffffff, .. } => Some(centre),
        _ => None,
    };
    let whites: Vec<_> = shapes(painter, scene).iter().filter_map(white).collect();
    assert_eq!(whites.len(), 2);
    (whites[0] + whites[1]) * 0.5
}

/// Plays a game with a ghost, a route, changes of mind and skipped frames, and starts another.
fn check_repainting(query: &str, seed: u32, theme: Theme) {
    let (mut game, mut ghost) = (game(query, seed), game(query, seed + 1));
    let (mut pilot, mut roll) = (Pilot::new(Skill::Fair), Dice::new(seed, 0).roll(0));
    let mut kept = (Painter::default(), Raster::new(game.board().grid));
    let mut fresh = Painter::default();
    let mut check = |scene: Scene| {
        let scene = Scene { look: Look { theme, ..Look::default() }, ..scene };
        kept.1.draw(shapes(&mut kept.0, &scene).iter());
        fresh.invalidate();
        let mut whole = Raster::new(scene.moment.game.board().grid);
        whole.draw(shapes(&mut fresh, &scene).iter());
        assert!(kept.1 == whole, "{query} in {theme:?}, step {}", scene.moment.game.steps());
    };
    while game.outcome().is_none() && game.steps() < 90 {
        let mut turns = STRAIGHT_ON;
        for seat in (0..game.rules().players).rev().filter(|_| game.steps() < 70) {
            turns[seat] = Some(pilot.choose(&game.sight(), seat));
        }
        let whim = turning(Dir::ALL[roll.below(4)]);
        for (turns, progress) in [(whim, 0.0), (whim, 0.55), (turns, 0.7), (turns, 1.0)] {
            if roll.below(4) > 0 && game.steps() % 20 < 15 {
                let ghost = Some(scene(&ghost, STRAIGHT_ON, progress).moment);
                check(Scene { ghost, route: pilot.route(), ..scene(&game, turns, progress) });
            }
        }
        game.step(turns);
        ghost.go(Some(Dir::ALL[ghost.steps() as usize / 2 % 4]));
    }
    let ghost = Some(scene(&ghost, STRAIGHT_ON, 0.0).moment);
    for since_end in [0.0, 100.0, 300.0, 600.0, ENDING_MS] {
        check(Scene { since_end, ghost, ..scene(&game, STRAIGHT_ON, 0.0) });
    }

    check(Scene {
        scene_id: 1,
        ghost,
        ..scene(&Game::new(game.rules(), seed + 2), STRAIGHT_ON, 0.0)
    });
}

#[test]
fn painting_the_changes_equals_painting_everything() {
    let mut queries = Vec::from(
        [
            "size=4x4",
            "size=4x4&length=1&twists=wrap,cross",
            "size=9x8&players=4",
            "size=8x8&foods=5",
        ]
        .map(String::from),
    );
    for twist in TWISTS {
        queries.push(format!("size=8x7&length=6&twists={}", twist.name));
        queries.push(format!("size=6x6&length=9&twists=wrap,cross,{}", twist.name));
    }
    for (seed, query) in (0..).zip(&queries) {
        check_repainting(query, seed, Theme::Light);
        check_repainting(query, seed + 100, THEMES[1 + seed as usize % 8]);
    }
}

#[test]
fn a_frame_draws_no_more_for_a_long_snake() {
    let shapes_in_a_frame = |length: usize| {
        let mut game = game(&format!("size=100x100&twists=wrap,cross&length={length}"), 1);
        let mut painter = Painter::default();
        shapes(&mut painter, &scene(&game, STRAIGHT_ON, 0.9));
        game.go(None);
        shapes(&mut painter, &scene(&game, STRAIGHT_ON, 0.1)).len()
    };
    assert!(shapes_in_a_frame(4000) < shapes_in_a_frame(20) * 3 / 2);
}

#[test]
fn a_turn_shows_on_the_next_frame_and_never_jumps() {
    // The second snake is about to hit the edge, so its turn is a saving one.
    for (steps, late) in [0, 12].into_iter().flat_map(|steps| (1..8).map(move |at| (steps, at))) {
        let (mut game, mut painter) = (game("", 1), Painter::default());
        go_straight(&mut game, steps);
        let mut last = brow(&mut painter, &scene(&game, STRAIGHT_ON, (late - 1) as f32 * FRAME));
        for frame in late..16 {
            if frame == 8 {
                game.go(Some(Dir::Up));
            }
            let now =
                brow(&mut painter, &scene(&game, turning(Dir::Up), (frame % 8) as f32 * FRAME));
            assert!(now.y < last.y - 0.03, "frame {frame} of a turn at {late} does not rise");
            assert!((now - last).length() < 0.5, "frame {frame} of a turn at {late} jumps");
            last = now;
        }
    }
}

#[test]
fn a_turn_after_the_last_frame_of_a_tick_is_eased_too() {
    let (mut game, mut painter) = (game("", 1), Painter::default());
    let before = brow(&mut painter, &scene(&game, STRAIGHT_ON, 0.95));
    game.go(Some(Dir::Up));
    let after = brow(&mut painter, &scene(&game, STRAIGHT_ON, 0.05));
    assert!(after.y < before.y && (after - before).length() < 0.5);
}

#[test]
fn a_doomed_head_stays_on_its_cell_and_the_crash_is_marked() {
    let mut game = game("", 1);
    go_straight(&mut game, 12);
    assert!(brow(&mut Painter::default(), &scene(&game, STRAIGHT_ON, 1.0)).x < 16.7);
    let before = picture(&scene(&game, STRAIGHT_ON, 1.0));
    game.go(None);
    let after = picture(&Scene { since_end: ENDING_MS, ..scene(&game, STRAIGHT_ON, 0.0) });
    let border = point(17.0, 7.3);
    assert_ne!(after.colour_at(border), before.colour_at(border));
    assert_eq!(after.colour_at(point(14.6, 7.6)), before.colour_at(point(14.6, 7.6)));
}

#[test]
fn reduced_motion_skips_to_the_end_of_a_crash() {
    let mut game = game("", 1);
    go_straight(&mut game, 13);
    let at = |since_end, reduced_motion| {
        picture(&Scene { since_end, reduced_motion, ..scene(&game, STRAIGHT_ON, 0.0) })
    };
    assert!(at(100.0, true) == at(ENDING_MS, true));
    assert!(at(100.0, false) != at(ENDING_MS, false));
}

#[test]
fn a_head_that_leaves_by_a_joined_edge_shows_at_the_other() {
    let mut game = game("twists=wrap", 1);
    go_straight(&mut game, 12);
    let far_side =
        |progress| picture(&scene(&game, STRAIGHT_ON, progress)).colour_at(point(0.3, 7.3));
    assert_ne!(far_side(0.0), far_side(0.6));
}

#[test]
fn the_dark_hides_the_floor_but_not_where_the_food_is() {
    let game = game("size=40x40&twists=dark", 1);
    let (raster, food) = (picture(&scene(&game, STRAIGHT_ON, 0.0)), game.board().food[0].cell);
    assert_eq!(game.sight().light().unwrap().strength(food), 0);
    let dark = raster.colour_at(point(39.5, 0.5));
    assert_eq!(raster.colour_at(point(38.5, 0.5)), dark);
    assert_ne!(raster.colour_at(Point::centre_of(food)), dark);
}

#[test]
fn a_players_colours_replace_the_themes() {
    let (game, colours) = (game("length=9", 1), [0x111111, 0x222222, 0x333333]);
    for theme in THEMES {
        let look = Look { theme, colours: colours.map(Some), ..Look::default() };
        let drawn =
            shapes(&mut Painter::default(), &Scene { look, ..scene(&game, STRAIGHT_ON, 0.0) });
        let drawn = format!("{drawn:?}");
        let is_drawn = |colour| drawn.contains(&look.visible(colour).to_string());
        assert!(colours.into_iter().all(is_drawn), "{theme:?}");
    }
}

#[test]
fn the_board_fits_its_room_in_whole_pixels() {
    for (width, ratio) in [(320.0, 1.0), (320.0, 3.0), (777.0, 1.25), (3840.0, 2.0)] {
        for (grid, theme) in
            [4, 17, 100].into_iter().flat_map(|side| THEMES.map(|theme| (side, theme)))
        {
            let room = Room { width, height: width, ratio };
            let layout =
                Layout::new(room, Grid::new(grid, grid), Look { theme, ..Look::default() });
            assert!(f64::from(layout.width) <= (width * ratio).min(4096.0));
            assert_eq!(layout.width, u32::from(grid) * layout.cell + 2 * layout.border);
            assert!(layout.cell >= 3 && layout.border >= 2);
        }
    }
}
