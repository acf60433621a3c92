//! The items that are on the move, and where each is drawn.

use crate::app::render::Transform;
use crate::app::render::draw_list::{facing, upright};
use crate::app::render::point::{Point, arch, ease_out, point};
use crate::app::render::stage::Stage;
use crate::app::render::world::palette::Form;
use crate::engine::item::Role;
use crate::engine::{Cell, Move};

const POP_MS: f32 = 340.0;
const HOP_EVERY_MS: u32 = 1700;
const HOP_MS: u32 = 460;
/// How many ticks a glide takes. It is nearly done after one, when a head can meet the food.
const GLIDE_TICKS: f32 = 1.6;

/// Whether a move takes a food, which is then drawn with the mouth that it goes into.
pub fn is_eaten_by(next: &Move) -> bool {
    next.eats && next.crash.is_none()
}

/// The moves that are under way.
fn moves<'a>(stage: &'a Stage) -> impl Iterator<Item = &'a Move> {
    let moment = &stage.scene.moment;
    moment
        .next
        .iter()
        .flatten()
        .filter(|next| next.crash.is_none() && moment.game.outcome().is_none())
}

pub fn is_being_eaten(stage: &Stage, cell: Cell) -> bool {
    moves(stage).any(|next| next.eats && next.entered == cell)
}

/// Where the item on a cell is drawn, if it is on the move.
pub fn place(stage: &Stage, cell: Cell) -> Option<Transform> {
    let is_food = stage.board.role(cell) == Some(Role::Food);
    match is_food {
        true if is_being_eaten(stage, cell) => None,
        true => {
            gliding(stage, cell).or_else(|| popping(stage, cell)).or_else(|| hopping(stage, cell))
        }
        false => pushed(stage, cell),
    }
}

/// The cells whose items may be on the move.
pub fn candidates(stage: &Stage) -> impl Iterator<Item = Cell> {
    let food = stage.board.food.iter().map(|food| food.cell);
    let pushed = moves(stage).filter(|next| next.pushes).map(|next| next.entered);
    food.chain(pushed)
}

fn pushed(stage: &Stage, cell: Cell) -> Option<Transform> {
    let next = moves(stage).find(|next| next.pushes && next.entered == cell)?;
    Some(upright(stage.centre(cell) + stage.way(next.dir) * stage.scene.moment.progress, 1.0))
}

fn gliding(stage: &Stage, cell: Cell) -> Option<Transform> {
    let moment = &stage.scene.moment;
    let slide = stage.board.slide_to(cell).filter(|_| moment.game.outcome().is_none())?;
    let steps = stage.board.step - slide.step;
    let ticks = match stage.scene.since_step {
        None => steps as f32 + moment.progress,
        // It must come to rest on its cell while the player thinks.
        Some(ms) if steps == 0 => ms / moment.game.tick() as f32,
        Some(_) => return None,
    };
    // It moved by a cell at most, so a longer way back goes over a joined edge.
    let short = |length: f32| if length.abs() > 1.0 { -length.signum() } else { length };
    let Point { x, y } = stage.centre(slide.from) - stage.centre(cell);
    let back = point(short(x), short(y)) * (1.0 - ease_out(ticks / GLIDE_TICKS));
    Some(upright(stage.centre(cell) + back, 1.0))
}

/// A new food pops up.
fn popping(stage: &Stage, cell: Cell) -> Option<Transform> {
    stage.board.food.last().filter(|newest| newest.cell == cell)?;
    let meals = stage.board.snakes.iter().flat_map(|snake| snake.meals());
    let served = meals.filter(|meal| meal.role == Role::Food).map(|meal| meal.time).max()?;
    let grown = stage.age(served) / POP_MS;
    let overshoot = if stage.palette.form == Form::Smooth { 0.4 * arch(grown) } else { 0.0 };
    (grown < 1.0).then(|| upright(stage.centre(cell), 0.3 + 0.7 * ease_out(grown) + overshoot))
}

/// The food nearest to the player hops now and then.
fn hopping(stage: &Stage, cell: Cell) -> Option<Transform> {
    let hop = stage.cycle(HOP_EVERY_MS, HOP_MS) / HOP_MS as f32;
    let is_hopping = hop < 1.0
        && stage.palette.form == Form::Smooth
        && stage.scene.moment.game.outcome().is_none()
        && stage.nearest_food == Some(cell);
    let height = arch(hop);
    let axis = point(1.0 + 0.1 * height, 0.0).rotated(12.0 * height * (hop * 11.0).sin());
    is_hopping.then(|| facing(stage.centre(cell) - point(0.0, 0.14 * height), axis))
}
