//! What floats over an arena: names, the leader's crown, and marks for rivals just out of view.

use super::view::{MapBox, Purpose, View, Viewport};
use crate::app::render::Colour;
use crate::app::render::draw_list::{DrawList, facing, upright};
use crate::app::render::effects::draw_crown;
use crate::app::render::photo::width_in_ems;
use crate::app::render::point::{Point, point, share};
use crate::app::render::snake::SnakePose;
use crate::app::render::stage::Stage;
use crate::app::render::world::palette::is_dark;

/// A rival out of view is marked if its head could meet the followed one within this time.
const WARNING_MS: f32 = 800.0;

/// How long a marker points out the followed snake, each time that it comes onto the board.
const MARKER_MS: f64 = 2500.0;
/// A name this near to the followed head would hide what the player must see. In cells.
const CLEAR_ROUND_HEAD: f32 = 2.2;

/// In CSS pixels.
const NAME_HEIGHT: f32 = 11.0;
const WARNING_SIZE: f32 = 36.0;
const MARKER_SIZE: f32 = 28.0;

const ROBOT: &str = "M11 2h2v4h5q3 0 3 3v9q0 3-3 3H6q-3 0-3-3V9q0-3 3-3h5zM8.2 10.5a2.3 2.3 0 1 0 .01 0M15.8 10.5a2.3 2.3 0 1 0 .01 0";
const MARKER: &str = "M4.5 5h15L12 18z";
pub const POINTER: &str = "M22 12 13.5 18.8a8 8 0 1 1 0-13.6z";

/// Where a head, a name or the map is, which no name may cover.
#[derive(Clone, Copy)]
struct Area {
    centre: Point,
    reach: Point,
}

impl Area {
    fn overlaps(self, other: Self) -> bool {
        let (apart, reach) = (self.centre - other.centre, self.reach + other.reach);
        apart.x.abs() < reach.x && apart.y.abs() < reach.y
    }
}

/// Its lengths are in the layout's cells, from the top left of the viewport.
pub struct Overlay<'a> {
    pub stage: &'a Stage<'a>,
    pub view: View,
    purpose: Purpose,
    map: Option<MapBox>,
    /// The length of a CSS pixel.
    pub pixel: f32,
    /// The longest snake, unless several are.
    pub leader: Option<usize>,
}

impl<'a> Overlay<'a> {
    pub fn new(stage: &'a Stage, view: View, viewport: Viewport) -> Self {
        let ranking = stage.scene.moment.game.ranking();
        let is_shared = ranking.get(1).is_some_and(|second| second.rank == 1);
        let leader = ranking.first().filter(|_| !is_shared).map(|first| first.seat);
        let pixel = viewport.ratio as f32 / stage.layout.cell as f32;
        Self { stage, view, purpose: viewport.purpose, map: viewport.map, pixel, leader }
    }

    /// `seen` are the snakes that the player may know about.
    pub fn draw(&self, list: &mut DrawList, followed: &SnakePose, seen: &[&SnakePose]) {
        let shows = |pose: &SnakePose| self.view.shows(pose.centre(), 0.0);
        let heads = seen.iter().filter(|pose| shows(pose)).map(|pose| self.place(pose.centre()));
        let heads = heads.map(|centre| Area { centre, reach: point(0.5, 0.5) });
        let map = self.map.map(|MapBox { corner, side }| {
            let reach = point(0.5, 0.5) * (side * self.pixel);
            Area { centre: corner * self.pixel + reach, reach }
        });
        let mut taken = heads.chain(map).collect();
        for pose in seen.iter().rev() {
            if shows(pose) {
                self.draw_labels(list, followed, pose, &mut taken);
            } else if self.purpose == Purpose::Play && followed.next.is_some() {
                self.draw_warning(list, followed, pose);
            }
        }
    }

    pub fn size(&self) -> Point {
        self.view.extent * (1.0 / self.stage.layout.cell as f32)
    }

    fn place(&self, on_board: Point) -> Point {
        self.view.pixel(on_board) * (1.0 / self.stage.layout.cell as f32)
    }

    /// They are stacked upwards from the head.
    fn draw_labels(
        &self,
        list: &mut DrawList,
        followed: &SnakePose,
        pose: &SnakePose,
        taken: &mut Vec<Area>,
    ) {
        let (stage, seat) = (self.stage, pose.snake.seat);
        let above = stage.layout.on_pixel(pose.centre()) - point(0.0, 0.7);
        let mut foot = self.place(above);
        if self.leader == Some(seat) {
            let at = foot - point(0.0, 0.12);
            list.sprite("crown", at, point(0.6, 0.6), |list| {
                draw_crown(stage, list, upright(at, 1.1));
            });
            foot.y -= 0.55;
        }
        let is_followed = seat == followed.snake.seat;
        if self.purpose == Purpose::Preview {
            return;
        }
        if is_followed && stage.now() - (pose.snake.born as f64) < MARKER_MS {
            self.draw_marker(list, foot - point(0.0, 0.25 + 0.15 * stage.swing(600)));
        } else if seat > 0
            && (is_followed || (above - followed.centre()).length() > CLEAR_ROUND_HEAD)
        {
            let name = stage.scene.look.nickname(seat).get(stage.scene.lang);
            self.draw_name(list, foot, name, taken);
        }
    }

    /// The colours of writing on this floor, and of its outline.
    fn inks(&self) -> (Colour, Colour) {
        let inks = self.stage.inks;
        if is_dark(self.stage.palette.floor) {
            (inks.light, inks.dark)
        } else {
            (inks.dark, inks.light)
        }
    }

    fn draw_name(
        &self,
        list: &mut DrawList,
        foot: Point,
        name: &'static str,
        taken: &mut Vec<Area>,
    ) {
        let (height, (ink, outline)) = (NAME_HEIGHT * self.pixel, self.inks());
        let (width, centre) = (width_in_ems(name) * height, foot - point(0.0, 0.6 * height));
        let area = Area { centre, reach: point(0.5 * (width + height), 0.5 * height) };
        if taken.iter().any(|other| other.overlaps(area)) {
            return;
        }
        taken.push(area);
        list.sprite(name, centre, point(0.5 * width + height, 0.8 * height), |list| {
            let robot = upright(centre - point(0.5 * width + 0.1 * height, 0.04 * height), height);
            list.art(ROBOT, robot, Some(6.0), outline);
            list.art(ROBOT, robot, None, ink);
            list.text(
                name,
                centre + point(0.5 * height, 0.0),
                point(width, height),
                ink,
                Some(outline),
            );
        });
    }

    fn draw_marker(&self, list: &mut DrawList, foot: Point) {
        let (inks, size) = (self.stage.inks, MARKER_SIZE * self.pixel);
        let centre = foot - point(0.0, 0.3 * size);
        list.sprite("marker", centre, point(0.5, 0.5) * size, |list| {
            for (width, colour) in [(6.0, inks.dark), (3.0, inks.gold)] {
                list.art(MARKER, upright(centre, size), Some(width), colour);
            }
            list.art(MARKER, upright(centre, size), None, inks.gold);
        });
    }

    /// A pointer at the edge of the view, which grows as the rival nears.
    fn draw_warning(&self, list: &mut DrawList, followed: &SnakePose, rival: &SnakePose) {
        let Some(ms) = time_to_meet(followed, rival).filter(|&ms| ms < WARNING_MS) else { return };
        let size = WARNING_SIZE * self.pixel * (0.7 + 0.3 * share(3.0 * (1.0 - ms / WARNING_MS)));
        let (inks, inset) = (self.stage.inks, point(0.6, 0.6) * size);
        let head = self.place(rival.centre());
        let at = head.max(inset).min(self.size() - inset);
        let place = facing(at, (head - at).unit() * size);
        list.art(POINTER, place, Some(3.0), inks.light);
        list.art(POINTER, place, None, inks.danger);
        list.text("!", place.apply(point(-0.11, 0.0)), point(0.5, 0.5) * size, inks.light, None);
    }
}

/// The soonest that two heads could meet, in milliseconds, if the rival is not going away and
/// boosts all the way.
fn time_to_meet(followed: &SnakePose, rival: &SnakePose) -> Option<f32> {
    let apart = rival.centre() - followed.centre();
    let towards = |pose: &SnakePose, way: Point| pose.way(pose.course.dir).dot(way.unit());
    let own_speed = if followed.snake.is_boosting() { 2.0 } else { 1.0 };
    let rival_speed = if rival.game.rules().boost { 2.0 } else { 1.0 };
    let closing = rival_speed + own_speed * towards(followed, apart).max(0.0);
    (towards(rival, apart) < 0.5).then(|| apart.length() / closing * rival.game.tick() as f32)
}
