mod arena;
mod easel;
mod effects;
mod looks;
mod motion;
mod raster;
mod repainting;
mod twists;

use easel::Easel;
use raster::Raster;

use super::point::point;
use super::*;
use crate::engine::{Dir, Grid, MAX_SNAKES, Options, Turns};

const THEMES: [Theme; 9] = {
    use Theme::*;
    [Light, Dark, Contrast, Handset, Neon, Grid, Pixel, Gentle, Arcade]
};
const ROOM: Room = Room { width: 800.0, height: 700.0, ratio: 1.0 };
const STRAIGHT_ON: Turns = [None; MAX_SNAKES];

fn game(query: &str, seed: u32) -> Game {
    Game::new(&Options::parse(query).unwrap().rules().unwrap(), seed)
}

fn go_straight(game: &mut Game, steps: u32) {
    for _ in 0..steps {
        game.go(None);
    }
}

fn turning(dir: Dir) -> Turns {
    let mut turns = STRAIGHT_ON;
    turns[0] = Some(dir);
    turns
}

fn scene(game: &Game, turns: Turns, progress: f32) -> Scene<'_> {
    Scene {
        moment: Moment { game, next: game.plan(turns), progress },
        ghost: None,
        route: &[],
        since_end: 0.0,
        since_step: None,
        look: Look::default(),
        reduced_motion: false,
        is_turned: false,
        follows: None,
        lang: Lang::En,
        scene_id: 0,
    }
}

fn picture(scene: &Scene) -> Raster {
    let mut raster = Raster::new(scene.orientation().screen_grid());
    raster.draw(&Easel::default().shapes(scene));
    raster
}

/// Half way between the eyes of the first snake that is drawn.
fn brow_in(shapes: Vec<Shape>) -> Point {
    let eyes = |shape: Shape| match shape {
        Shape::Art { path: snake::WHITES, place, .. } => Some(place.origin),
        _ => None,
    };
    shapes.into_iter().find_map(eyes).unwrap()
}

/// The places of the shapes that are drawn from a path, in a picture painted afresh.
fn places_of(path: &str, scene: &Scene) -> Vec<Transform> {
    let place = |shape: &Shape| match *shape {
        Shape::Art { path: drawn, place, .. } if drawn == path => Some(place),
        _ => None,
    };
    Easel::default().shapes(scene).iter().filter_map(place).collect()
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
