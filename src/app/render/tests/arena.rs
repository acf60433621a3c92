//! The camera, and what it lets a player see in time.

use super::easel::Sprites;
use super::*;
use crate::app::render::arena::POINTER;
use crate::app::render::effects::{BUBBLE, CROWN};
use crate::engine::twists::TWISTS;
use crate::engine::{Run, Skill};
use crate::pilot::Pilot;

/// Phones both ways up, tablets, windows, and the narrowest of each.
const SCREENS: [(f64, f64, f64); 8] = [
    (320.0, 568.0, 2.0),
    (390.0, 844.0, 3.0),
    (844.0, 390.0, 3.0),
    (820.0, 1180.0, 2.0),
    (500.0, 500.0, 1.0),
    (800.0, 400.0, 1.0),
    (1280.0, 800.0, 1.0),
    (3440.0, 1440.0, 1.0),
];
const PHONE: (f64, f64, f64) = SCREENS[1];
/// Four frames a pulse are about 60 a second.
const FRAMES: [f32; 4] = [0.0, 0.25, 0.5, 0.75];

struct Screen {
    painter: ArenaPainter,
    sprites: Sprites,
    viewport: Viewport,
    clearing: Option<Clearing>,
    reduced_motion: bool,
}

struct Picture {
    shapes: Vec<Shape>,
    /// The top left and bottom right of what shows, in cells.
    low: Point,
    high: Point,
    new_sprites: usize,
}

impl Screen {
    fn new((width, height, ratio): (f64, f64, f64)) -> Self {
        let viewport = Viewport::new(Room { width, height, ratio }, Purpose::Play);
        let (painter, sprites) = Default::default();
        Self { painter, sprites, viewport, clearing: None, reduced_motion: false }
    }

    fn show(&mut self, game: &Game, turns: Turns, progress: f32) -> Picture {
        let reduced_motion = self.reduced_motion;
        let scene = Scene { follows: Some(0), reduced_motion, ..scene(game, turns, progress) };
        let layers = self.painter.paint(&scene, self.viewport, self.clearing).layers;
        let is_new = |shape: &&Shape| matches!(shape, Shape::BeginSprite { .. });
        let new_sprites = layers.iter().flatten().filter(is_new).count();
        let shapes = self.sprites.unfold(layers);
        let Shape::View { corner, cell } = shapes[0] else {
            panic!("a picture starts with its view")
        };
        let extent = point(self.viewport.size[0] as f32, self.viewport.size[1] as f32);
        let [low, high] = [Point::default(), extent].map(|at| (at - corner) * (1.0 / cell));
        Picture { shapes, low, high, new_sprites }
    }
}

impl Picture {
    fn middle(&self) -> Point {
        (self.low + self.high) * 0.5
    }

    fn holds(&self, at: Point) -> bool {
        at.max(self.low).min(self.high) == at
    }

    fn has(&self, art: &str) -> bool {
        self.shapes.iter().any(|shape| matches!(shape, Shape::Art { path, .. } if *path == art))
    }
}

/// Where a head is drawn, to within its swing in a bend.
fn head(game: &Game, turns: Turns, progress: f32, seat: usize) -> Point {
    let (moment, snake) = (scene(game, turns, progress).moment, &game.board().snakes[seat]);
    let way = moment.next[seat].map_or(Point::default(), |next| next.dir.into());
    Point::centre_of(snake.head()) + way * moment.progress_of(snake)
}

/// Has the computer play every seat of an arena, and calls `frame` on each frame.
fn watch(seed: u32, steps: u32, mut frame: impl FnMut(&Game, Turns, f32)) {
    let mut run = Run::new(game("preset=arena", seed).rules(), seed);
    let mut pilots: Vec<_> = (0..20).map(|_| Pilot::new(Skill::Best)).collect();
    while run.game().steps() < steps {
        let mut turns = STRAIGHT_ON;
        for (seat, pilot) in pilots.iter_mut().enumerate() {
            turns[seat] = pilot.drive(&mut run, seat);
        }
        for _ in 0..2 {
            FRAMES.into_iter().for_each(|progress| frame(run.game(), turns, progress));
            run.pulse(turns);
        }
    }
}

#[test]
fn a_boosting_rival_is_in_view_for_250_ms_whatever_the_player_does() {
    use Dir::*;
    // Long runs both ways, with square turns and turns right round.
    let route = [(Right, 14), (Up, 1), (Left, 24), (Up, 16), (Right, 1), (Down, 30), (Right, 12)];
    let ways = [(false, false), (true, false), (true, true)];
    for (screen, (boosts, reduced_motion)) in
        SCREENS.into_iter().flat_map(|it| ways.map(|way| (it, way)))
    {
        let mut game = game("size=100x100&tick=150&boost=on&twists=cross&start=fixed", 1);
        let (mut screen, mut least) = (Screen { reduced_motion, ..Screen::new(screen) }, f32::MAX);
        while game.board().snakes[0].head().x < 45 {
            game.go(None);
        }
        game.hold_boost(0, boosts);
        for (dir, cells) in route {
            for _ in 0..cells * if boosts { 1 } else { 2 } {
                for progress in FRAMES {
                    let Picture { low, high, .. } = screen.show(&game, turning(dir), progress);
                    let at = head(&game, turning(dir), progress, 0);
                    let gaps = [at.y - low.y, high.x - at.x, high.y - at.y, at.x - low.x];
                    for (side, gap) in [Up, Right, Down, Left].into_iter().zip(gaps) {
                        let own = if side == dir { 1 + u8::from(boosts) } else { 0 };
                        least = least.min(gap / f32::from(2 + own) * 150.0);
                    }
                }
                game.pulse(turning(dir));
            }
        }
        assert!(game.outcome().is_none());
        assert!(least >= if boosts { 250.0 } else { 350.0 }, "{least} ms in {:?}", screen.viewport);
    }
}

#[test]
fn a_rival_that_could_arrive_in_half_a_second_is_in_view_or_marked() {
    // That is rare, so matches are watched until it has happened.
    assert!((1..40).any(|seed| check_marks(seed) > 0));
}

/// Checks a match, and says in how many frames a rival needed its mark.
fn check_marks(seed: u32) -> u32 {
    let (mut screen, mut marked) = (Screen::new(SCREENS[4]), 0);
    watch(seed, 500, |game, turns, progress| {
        let (picture, snakes) = (screen.show(game, turns, progress), &game.board().snakes);
        let own = head(game, turns, progress, 0);
        let plan = game.plan(turns);
        let Some(mine) = plan[0] else { return };
        for (seat, theirs) in (1..20).filter_map(|seat| Some((seat, plan[seat]?))) {
            let at = head(game, turns, progress, seat);
            let own_speed = if snakes[0].is_boosting() { 2.0 } else { 1.0 };
            let closing = (Point::from(theirs.dir) * 2.0 - Point::from(mine.dir) * own_speed)
                .dot((own - at).unit());
            let is_coming = Point::from(theirs.dir).dot(own - at) > 0.0;
            if is_coming && (own - at).length() < closing * 500.0 / 150.0 && !picture.holds(at) {
                assert!(picture.has(POINTER), "seat {seat} on step {}", game.steps());
                marked += 1;
            }
        }
    });
    marked
}

#[test]
fn the_camera_looks_ahead_and_draws_back_from_a_long_snake() {
    let view = |length: u32| {
        let mut game = game(&format!("size=100x100&twists=cross&length={length}"), 1);
        while game.board().snakes[0].head().x < 50 {
            game.go(Some(Dir::Right));
        }
        let picture = Screen::new(PHONE).show(&game, STRAIGHT_ON, 0.0);
        let lead = picture.middle() - head(&game, STRAIGHT_ON, 0.0, 0);
        assert!(lead.dot(game.board().snakes[0].heading.into()) > 1.5);
        picture.high.x - picture.low.x
    };
    assert!(view(3) >= 20.0 && view(30) > view(3) + 1.0 && view(150) > view(30) + 3.0);
}

#[test]
fn the_head_keeps_clear_of_a_panel_and_the_view_glides_back_once_that_has_gone() {
    let above = (SCREENS[0], point(320.0, 180.0));
    let beside = (SCREENS[2], point(490.0, 338.0));
    for (seed, (size, free)) in (1..12).flat_map(|seed| [(seed, above), (seed, beside)]) {
        let (game, corner) = (game("preset=arena", seed), point(0.0, 52.0));
        let clearing = Some(Clearing { corner, size: free });
        let mut screen = Screen::new(size);
        let usual = screen.show(&game, STRAIGHT_ON, 0.0);
        screen.clearing = clearing;
        let aside = screen.show(&game, STRAIGHT_ON, 0.0);
        let pixels_in_a_cell = size.0 as f32 / (aside.high.x - aside.low.x);
        let at = (head(&game, STRAIGHT_ON, 0.0, 0) - aside.low) * pixels_in_a_cell - corner;
        assert_eq!(at.max(free * 0.3).min(free * 0.7), at, "seed {seed} in {size:?}");

        screen.clearing = None;
        let next = screen.show(&game, STRAIGHT_ON, 0.25);
        let way_back = (usual.middle() - aside.middle()).length();
        assert!((next.middle() - aside.middle()).length() < 0.3 + way_back / 5.0);
    }
}

#[test]
fn a_card_is_filled_by_the_whole_snake() {
    for length in [12, 40] {
        let mut game = game(&format!("size=100x100&twists=cross&length={length}"), 1);
        (0..length).for_each(|_| _ = game.go(Some(Dir::Up)));
        let mut screen = Screen::new((1080.0, 1080.0, 1.0));
        screen.viewport.purpose = Purpose::Card;
        let picture = screen.show(&game, STRAIGHT_ON, 0.0);
        assert!(game.board().snakes[0].cells().all(|cell| picture.holds(Point::centre_of(cell))));
        assert!(picture.high.y - picture.low.y < length as f32 + 8.0);
    }
}

/// The longest move of the camera between two frames, while a snake crashes and comes back.
fn longest_move(reduced_motion: bool) -> f32 {
    let mut game = game("preset=arena&players=2", 2);
    let mut screen = Screen { reduced_motion, ..Screen::new(PHONE) };
    let (mut last, mut longest) = (screen.show(&game, STRAIGHT_ON, 0.0), 0.0_f32);
    while game.board().snakes[0].born == 0 || game.elapsed() < game.board().snakes[0].born + 900 {
        for progress in FRAMES {
            let picture = screen.show(&game, STRAIGHT_ON, progress);
            longest = longest.max((picture.middle() - last.middle()).length());
            last = picture;
        }
        game.pulse(STRAIGHT_ON);
    }
    assert!(last.holds(head(&game, STRAIGHT_ON, 0.0, 0)) && last.has(BUBBLE));
    longest
}

#[test]
fn the_camera_glides_to_a_shielded_comeback_unless_motion_is_reduced() {
    let (gliding, cutting) = (longest_move(false), longest_move(true));
    assert!(cutting > 10.0 && gliding < cutting / 15.0, "{gliding} and {cutting}");
}

#[test]
fn a_frame_is_mostly_sprites_that_were_made_before() {
    let (mut screen, mut made) = (Screen::new(PHONE), Vec::new());
    watch(2, 300, |game, turns, progress| {
        made.push(screen.show(game, turns, progress).new_sprites)
    });
    assert!(made.iter().sum::<usize>() < made.len() / 2);
}

#[test]
fn only_a_clear_leader_wears_the_crown() {
    let (mut screen, mut crowned) = (Screen::new(PHONE), 0);
    watch(3, 200, |game, turns, progress| {
        let (picture, ranking) = (screen.show(game, turns, progress), game.ranking());
        let at = head(game, turns, progress, ranking[0].seat);
        let margin = point(0.3, 0.3);
        if ranking[1].rank == 1 {
            assert!(!picture.has(CROWN));
        } else if picture.holds(at - margin) && picture.holds(at + margin) {
            assert!(picture.has(CROWN));
            crowned += 1;
        }
    });
    assert!(crowned > 0);
}

#[test]
fn a_turn_shows_on_the_next_frame_at_either_speed() {
    for (boosts, pulses) in [(false, 0), (false, 1), (true, 0), (true, 1)] {
        let (mut game, mut screen) = (game("size=60x60&boost=on", 1), Screen::new(PHONE));
        game.hold_boost(0, boosts);
        (0..pulses).for_each(|_| _ = game.pulse(STRAIGHT_ON));
        let mut brow = |turns, progress| brow_in(screen.show(&game, turns, progress).shapes);
        let (before, after) = (brow(STRAIGHT_ON, 0.5), brow(turning(Dir::Up), 0.72));
        assert!(after.y < before.y - 0.05 && (after - before).length() < 0.5);
    }
}

#[test]
fn every_twist_can_be_followed_on_any_screen() {
    for (twist, screen) in TWISTS.iter().zip(SCREENS.into_iter().chain([(0.0, 0.0, 1.0)]).cycle()) {
        let (mut game, mut screen) =
            (game(&format!("twists={}", twist.name), 1), Screen::new(screen));
        let mut pilot = Pilot::new(Skill::Fair);
        while game.outcome().is_none() && game.steps() < 60 {
            let turns = turning(pilot.choose(&game.sight(), 0));
            let middle = screen.show(&game, turns, 0.5).middle();
            assert!(middle.x.is_finite() && middle.y.is_finite(), "{}", twist.name);
            game.step(turns);
        }
    }
}
