//! A snake that circles a tiny board for ever, to show how it looks.

use super::{GameLoop, Source};
use crate::app::render::{Look, Scene};
use crate::app::setup::Setup;
use crate::app::shell::Context;
use crate::engine::level::Tile;
use crate::engine::options::Key;
use crate::engine::{Dir, Game, Grid, Level, Options, Stepped, Turns};

/// More than a lap, which brings the whole snake out.
const WARM_UP_STEPS: usize = 24;

struct Circuit(Game);

pub struct Laps(GameLoop<Circuit>);

impl Laps {
    /// `length` must be less than the way round the board.
    pub fn new(grid: Grid, length: u32, tick: u32, cx: &mut Context) -> Self {
        let mut track = Level::blank(grid);
        track.tiles[0] = Tile::Start(Dir::Right);
        track.options = Options::from_values(&[(Key::Length, length), (Key::Tick, tick)]);
        let rules = Setup::known(&track.into_options()).rules;
        let warmed_up = |seed| {
            let mut circuit = Circuit(Game::new(&rules, seed));
            (0..WARM_UP_STEPS).for_each(|_| _ = circuit.step());
            circuit
        };
        // Food that a whole lap has not reached lies off the track, and stays on show.
        let circuit = (0..100).map(warmed_up).find(|circuit| circuit.0.score() == 0);
        Self(GameLoop::new(circuit.expect("some seed puts the food inside the track"), cx))
    }

    /// The way that the snake goes on its next step.
    pub fn heading(&self) -> Dir {
        self.0.source.heading()
    }

    pub fn frame(&mut self, cx: &Context) {
        if cx.animates() {
            self.0.begin_frame(cx.now, 1.0);
            while self.0.step().is_some() {}
        }
    }

    pub fn scene(&self, look: Look, cx: &Context) -> Scene<'_> {
        Scene { look, ..self.0.scene(cx) }
    }
}

impl Circuit {
    fn heading(&self) -> Dir {
        let (board, snake) = (self.0.board(), &self.0.board().snakes[0]);
        match board.grid.neighbour(snake.head(), snake.heading) {
            Some(_) => snake.heading,
            None => snake.heading.clockwise(),
        }
    }
}

impl Source for Circuit {
    fn game(&self) -> &Game {
        &self.0
    }

    fn next_turns(&self) -> Turns {
        std::array::from_fn(|seat| (seat == 0).then(|| self.heading()))
    }

    fn is_at_end(&self) -> bool {
        self.0.outcome().is_some()
    }

    fn step(&mut self) -> Stepped {
        self.0.go(Some(self.heading()))
    }
}
