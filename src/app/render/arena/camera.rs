//! Where the view is centred, and how far it reaches.
//!
//! The moment alone says where the camera belongs, so a first picture is right after any seek.
//! From there it trails that place by the game's own clock, and so moves alike in a run, a replay
//! and a clip.

use super::view::{Clearing, Purpose, View, Viewport};
use crate::app::render::layout::DETAILED_CELL;
use crate::app::render::point::{Point, point, share};
use crate::app::render::snake::SnakePose;
use crate::app::render::stage::Stage;
use crate::app::render::{ENDING_MS, Scene};
use crate::engine::Snake;

/// From each length on, how many cells the shorter side of the view spans. Sprites are drawn again
/// for each, so there are few. The first decides how much warning a player gets.
const SPANS: [(usize, f32); 4] = [(0, 20.0), (25, 22.0), (60, 24.0), (120, 26.5)];
/// At the start, in CSS pixels. A large window shows more of the board instead of larger cells.
const LARGEST_CELL: f32 = 36.0;
/// In CSS pixels. Nobody steers by a preview or a clip, so they show less instead.
const SMALLEST_PREVIEW_CELL: f32 = 12.0;
const SMALLEST_CLIP_CELL: f32 = 18.0;
/// How many cells a card spans at the least and at the most, and how many it leaves round a snake.
const CARD_SPANS: (f32, f32) = (14.0, 54.0);
const CARD_MARGIN: f32 = 3.0;

/// How far ahead of the head the middle of the view is, as a share of the view, and at most.
const LEAD: f32 = 0.1;
const LONGEST_LEAD: f32 = 3.5;
/// How much of the view may lie beyond an edge. In play, that keeps the head clear of the bars.
const OVERLOOK: f32 = 0.22;
const PICTURE_OVERLOOK: f32 = 0.07;
/// How far from the middle a head may stray, as a share of the view, before a clip's camera moves.
const CLIP_SLACK: f32 = 0.33;
/// The same for the middle of a clearing, before the view moves aside for the panel.
const CLEARING_SLACK: f32 = 0.18;

/// The times in which the view, its lead, its size and its move aside cover about two thirds of their way.
const TRAIL_MS: f32 = 130.0;
const LEAD_MS: f32 = 480.0;
const ZOOM_MS: f32 = 180.0;
const ASIDE_MS: f32 = 180.0;
/// How long the way to a comeback or to another snake takes.
const GLIDE_MS: f32 = 620.0;
const CLIP_GLIDE_MS: f32 = 240.0;

#[derive(Default)]
pub struct Camera {
    /// The seat that it follows and the time of that snake's birth, with its greatest length since.
    subject: Option<((usize, u64), usize)>,
    last: Option<Frame>,
}

/// Where the camera was for the last picture. Places are in cells.
#[derive(Clone, Copy)]
struct Frame {
    time: f64,
    viewport: Viewport,
    seat: usize,
    head: Point,
    /// The way that the snake has been going of late. It is longer in a boost.
    drift: Point,
    centre: Point,
    cell: f32,
    glide: Glide,
    /// How far the view has moved to keep the head clear of a panel.
    aside: Point,
}

/// A jump of the centre that is being spread over time.
#[derive(Clone, Copy, Default)]
struct Glide {
    back: Point,
    /// From 1 down to 0.
    left: f32,
}

impl Glide {
    fn offset(self) -> Point {
        self.back * (self.left * self.left * (3.0 - 2.0 * self.left))
    }
}

impl Camera {
    /// The size of cell to head for, in pixels. Shedding length does not bring the camera closer.
    pub fn choose_cell(&mut self, scene: &Scene, seat: usize, viewport: Viewport) -> u32 {
        let snake = &scene.moment.game.board().snakes[seat];
        if viewport.purpose == Purpose::Card {
            let ([low, high], extent) = (bounds(snake), viewport.extent());
            let span = (high.x - low.x).max(high.y - low.y) + 2.0 * CARD_MARGIN;
            return (extent.x.min(extent.y) / span.clamp(CARD_SPANS.0, CARD_SPANS.1)) as u32;
        }
        let life = (seat, snake.born);
        let before = self.subject.filter(|&(known, _)| known == life).map_or(0, |(_, most)| most);
        let longest = snake.length().max(before);
        self.subject = Some((life, longest));
        // With reduced motion the view keeps one size, which suits most of a run.
        cell_for(viewport, if scene.reduced_motion { SPANS[1].0 } else { longest })
    }

    pub fn follow(
        &mut self,
        stage: &Stage,
        pose: &SnakePose,
        viewport: Viewport,
        clearing: Option<Clearing>,
    ) -> View {
        let (time, head, seat) = (stage.now(), pose.centre(), pose.snake.seat);
        let cell = stage.layout.cell as f32;
        let drift = match pose.snake {
            snake if !snake.is_alive() || stage.scene.reduced_motion => Point::default(),
            snake => pose.way(pose.course.dir) * if snake.is_boosting() { 1.2 } else { 1.0 },
        };
        let (glide, aside) = Default::default();
        let mut frame =
            Frame { time, viewport, seat, head, drift, centre: head, cell, glide, aside };
        frame.centre = match viewport.purpose {
            Purpose::Card => frame.middle_of(pose.snake),
            _ => frame.target(stage),
        };
        // While the game stands still nothing can glide, so another snake is shown at once.
        let leads_here = |last: &Frame| {
            last.viewport == viewport
                && (last.time < time || (last.time, last.seat) == (time, seat))
        };
        let last = self.last.filter(leads_here);
        if let Some(last) = last {
            frame.trail(stage, last);
        }
        frame.move_aside(stage, clearing, last);
        self.last = Some(frame);
        frame.view()
    }
}

impl Frame {
    /// The view's width and height, in cells.
    fn span(&self) -> Point {
        self.viewport.extent() * (1.0 / self.cell)
    }

    /// Where the middle of the view belongs.
    fn target(&self, stage: &Stage) -> Point {
        let (span, grid) = (self.span(), stage.board.grid);
        let lag = TRAIL_MS / stage.scene.moment.game.tick() as f32;
        let is_played = self.viewport.purpose == Purpose::Play;
        let overlook = if is_played { OVERLOOK } else { PICTURE_OVERLOOK };
        let along = |head: f32, drift: f32, span: f32, side: u8| {
            let (side, lead) = (f32::from(side), (span * LEAD + lag).min(LONGEST_LEAD + lag));
            let inset = (span * (0.5 - overlook)).min(side / 2.0);
            (head + drift * lead).clamp(inset, side - inset)
        };
        point(
            along(self.head.x, self.drift.x, span.x, grid.width),
            along(self.head.y, self.drift.y, span.y, grid.height),
        )
    }

    /// The middle of a snake, or as near to it as keeps the head in view.
    fn middle_of(&self, snake: &Snake) -> Point {
        let [low, high] = bounds(snake);
        let reach = self.span() * 0.5 - point(CARD_MARGIN, CARD_MARGIN);
        ((low + high) * 0.5).max(self.head - reach).min(self.head + reach)
    }

    /// Brings the head near the middle of the clearing, or the view back once the panel has gone.
    fn move_aside(&mut self, stage: &Stage, clearing: Option<Clearing>, last: Option<Self>) {
        if let Some(Clearing { corner, size }) = clearing {
            let in_cells = self.viewport.ratio as f32 / self.cell;
            let middle = (corner + size * 0.5) * in_cells;
            let slack = size * (CLEARING_SLACK * in_cells);
            let head = self.head - self.centre - self.glide.offset() + self.span() * 0.5;
            self.aside = head - head.max(middle - slack).min(middle + slack);
        }
        // It takes time only where the game's clock will run on to finish the move.
        let has_time = match stage.scene.moment.game.outcome() {
            Some(_) => stage.scene.since_end < ENDING_MS,
            None => clearing.is_none(),
        };
        if let Some(last) = last.filter(|_| has_time && !stage.scene.reduced_motion) {
            let left = ((last.time - self.time) as f32 / ASIDE_MS).exp();
            self.aside = self.aside + (last.aside - self.aside) * left;
        }
    }

    /// Falls back from where the camera belongs to where it can have got to since the last frame.
    fn trail(&mut self, stage: &Stage, last: Self) {
        let (passed, is_clip) =
            ((self.time - last.time) as f32, self.viewport.purpose == Purpose::Clip);
        let left = |ms: f32| (-passed / ms).exp();
        let cells_run = 2.0 * passed / stage.scene.moment.game.tick() as f32;
        let has_jumped =
            self.seat != last.seat || (self.head - last.head).length() > cells_run + 2.0;
        let glide_ms = if is_clip { CLIP_GLIDE_MS } else { GLIDE_MS };
        self.glide = Glide { left: share(last.glide.left - passed / glide_ms), ..last.glide };

        let zoom = (last.cell - self.cell) * left(ZOOM_MS);
        // The last part of a pixel would take long, and no sprite is sharp until it is gone.
        if zoom.abs() > 0.08 && !is_clip && !stage.scene.reduced_motion {
            self.cell += zoom;
        }
        let (stray, slack) = (self.head - last.centre, self.span() * CLIP_SLACK);
        let has_strayed = is_clip
            && (stray.x.abs() > slack.x || stray.y.abs() > slack.y)
            && (self.centre - last.centre).length() > 2.0;
        if has_jumped || has_strayed {
            let back = last.centre + self.glide.offset() - self.centre;
            self.glide = Glide { back, left: if stage.scene.reduced_motion { 0.0 } else { 1.0 } };
        } else if is_clip {
            self.centre = last.centre;
        } else {
            self.drift = self.drift + (last.drift - self.drift) * left(LEAD_MS);
            let target = self.target(stage);
            self.centre = target + (last.centre - target) * left(TRAIL_MS);
        }
    }

    fn view(&self) -> View {
        let (extent, cell) = (self.viewport.extent(), self.cell);
        let corner = extent * 0.5 - (self.centre + self.glide.offset() + self.aside) * cell;
        // Sprites lie on whole pixels. Rounding the head's place, not the corner's, keeps it steady.
        let is_steady = self.viewport.purpose != Purpose::Clip && self.drift.length() > 0.5;
        let head = if is_steady { (self.head - point(0.5, 0.5)) * cell } else { Point::default() };
        View { corner: (corner + head).round() - head.round(), cell, extent }
    }
}

/// The top left and bottom right of the middles of a snake's cells.
fn bounds(snake: &Snake) -> [Point; 2] {
    let (head, cells) = (Point::centre_of(snake.head()), snake.cells().map(Point::centre_of));
    cells.fold([head; 2], |[low, high], at| [low.min(at), high.max(at)])
}

/// The size of cell for a snake of some length, in pixels.
fn cell_for(viewport: Viewport, length: usize) -> u32 {
    let (ratio, extent) = (viewport.ratio as f32, viewport.extent());
    let closest = (extent.x.min(extent.y) / SPANS[0].1).min(LARGEST_CELL * ratio);
    let (_, span) = SPANS.into_iter().rfind(|&(from, _)| from <= length).unwrap_or(SPANS[0]);
    let smallest = match viewport.purpose {
        Purpose::Play => closest.min(DETAILED_CELL as f32),
        Purpose::Preview => SMALLEST_PREVIEW_CELL * ratio,
        Purpose::Card | Purpose::Clip => SMALLEST_CLIP_CELL * ratio,
    };
    (closest * SPANS[0].1 / span).max(smallest).max(1.0) as u32
}
