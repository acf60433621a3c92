//! Where the view is centred, and how far it reaches.
//!
//! The moment alone says where the camera belongs, so a first picture is right after any seek.
//! From there it trails that place by the game's own clock, and so moves alike in a run, a replay
//! and a clip.

use super::view::{Purpose, View, Viewport};
use crate::app::render::Scene;
use crate::app::render::layout::DETAILED_CELL;
use crate::app::render::point::{Point, point, share};
use crate::app::render::snake::SnakePose;
use crate::app::render::stage::Stage;

/// From each length on, how many cells the shorter side of the view spans. Sprites are drawn again
/// for each, so there are few. The first decides how much warning a player gets.
const SPANS: [(usize, f32); 4] = [(0, 20.0), (25, 22.0), (60, 24.0), (120, 26.5)];
/// At the start, in CSS pixels. A large window shows more of the board instead of larger cells.
const LARGEST_CELL: f32 = 36.0;
/// In CSS pixels. Nobody steers by a preview or a photo, so they show less instead.
const SMALLEST_PREVIEW_CELL: f32 = 12.0;
const SMALLEST_PHOTO_CELL: f32 = 18.0;

/// How far ahead of the head the middle of the view is, as a share of the view, and at most.
const LEAD: f32 = 0.1;
const LONGEST_LEAD: f32 = 3.5;
/// How much of the view may lie beyond an edge. In play, that keeps the head clear of the bars.
const OVERLOOK: f32 = 0.22;
const PICTURE_OVERLOOK: f32 = 0.07;
/// How far from the middle a head may stray, as a share of the view, before a photo's camera moves.
const PHOTO_SLACK: f32 = 0.33;

/// The times in which the view, its lead and its size cover about two thirds of their way.
const TRAIL_MS: f32 = 130.0;
const LEAD_MS: f32 = 480.0;
const ZOOM_MS: f32 = 180.0;
/// How long the way to a comeback or to another snake takes.
const GLIDE_MS: f32 = 620.0;
const PHOTO_GLIDE_MS: f32 = 240.0;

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
        let life = (seat, snake.born);
        let before = self.subject.filter(|&(known, _)| known == life).map_or(0, |(_, most)| most);
        let longest = snake.length().max(before);
        self.subject = Some((life, longest));
        // With reduced motion the view keeps one size, which suits most of a run.
        cell_for(viewport, if scene.reduced_motion { SPANS[1].0 } else { longest })
    }

    pub fn follow(&mut self, stage: &Stage, pose: &SnakePose, viewport: Viewport) -> View {
        let (time, head, seat) = (stage.now(), pose.centre(), pose.snake.seat);
        let cell = stage.layout.cell as f32;
        let drift = match pose.snake {
            snake if !snake.is_alive() || stage.scene.reduced_motion => Point::default(),
            snake => pose.way(pose.course.dir) * if snake.is_boosting() { 1.2 } else { 1.0 },
        };
        let glide = Glide::default();
        let mut frame = Frame { time, viewport, seat, head, drift, centre: head, cell, glide };
        frame.centre = frame.target(stage);
        // While the game stands still nothing can glide, so another snake is shown at once.
        let leads_here = |last: &Frame| {
            last.viewport == viewport
                && (last.time < time || (last.time, last.seat) == (time, seat))
        };
        if let Some(last) = self.last.filter(leads_here) {
            frame.trail(stage, last);
        }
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

    /// Falls back from where the camera belongs to where it can have got to since the last frame.
    fn trail(&mut self, stage: &Stage, last: Self) {
        let (passed, is_photo) =
            ((self.time - last.time) as f32, self.viewport.purpose == Purpose::Photo);
        let left = |ms: f32| (-passed / ms).exp();
        let cells_run = 2.0 * passed / stage.scene.moment.game.tick() as f32;
        let has_jumped =
            self.seat != last.seat || (self.head - last.head).length() > cells_run + 2.0;
        let glide_ms = if is_photo { PHOTO_GLIDE_MS } else { GLIDE_MS };
        self.glide = Glide { left: share(last.glide.left - passed / glide_ms), ..last.glide };

        let zoom = (last.cell - self.cell) * left(ZOOM_MS);
        // The last part of a pixel would take long, and no sprite is sharp until it is gone.
        if zoom.abs() > 0.08 && !is_photo && !stage.scene.reduced_motion {
            self.cell += zoom;
        }
        let (stray, slack) = (self.head - last.centre, self.span() * PHOTO_SLACK);
        let has_strayed = is_photo
            && (stray.x.abs() > slack.x || stray.y.abs() > slack.y)
            && (self.centre - last.centre).length() > 2.0;
        if has_jumped || has_strayed {
            let back = last.centre + self.glide.offset() - self.centre;
            self.glide = Glide { back, left: if stage.scene.reduced_motion { 0.0 } else { 1.0 } };
        } else if is_photo {
            self.centre = last.centre;
        } else {
            self.drift = self.drift + (last.drift - self.drift) * left(LEAD_MS);
            let target = self.target(stage);
            self.centre = target + (last.centre - target) * left(TRAIL_MS);
        }
    }

    fn view(&self) -> View {
        let (extent, cell) = (self.viewport.extent(), self.cell);
        let corner = extent * 0.5 - (self.centre + self.glide.offset()) * cell;
        // Sprites lie on whole pixels. Rounding the head's place, not the corner's, keeps it steady.
        let is_steady = self.viewport.purpose != Purpose::Photo && self.drift.length() > 0.5;
        let head = if is_steady { (self.head - point(0.5, 0.5)) * cell } else { Point::default() };
        View { corner: (corner + head).round() - head.round(), cell, extent }
    }
}

/// The size of cell for a snake of some length, in pixels.
fn cell_for(viewport: Viewport, length: usize) -> u32 {
    let (ratio, extent) = (viewport.ratio as f32, viewport.extent());
    let closest = (extent.x.min(extent.y) / SPANS[0].1).min(LARGEST_CELL * ratio);
    let (_, span) = SPANS.into_iter().rfind(|&(from, _)| from <= length).unwrap_or(SPANS[0]);
    let smallest = match viewport.purpose {
        Purpose::Play => closest.min(DETAILED_CELL as f32),
        Purpose::Preview => SMALLEST_PREVIEW_CELL * ratio,
        Purpose::Photo => SMALLEST_PHOTO_CELL * ratio,
    };
    (closest * SPANS[0].1 / span).max(smallest).max(1.0) as u32
}
