//! The small games that a view shows in its `.preview` boxes.

use js_sys::{Array, Function};
use web_sys::{HtmlElement, IntersectionObserver};

use super::backdrop::BackdropCanvas;
use super::game::GameCanvas;
use super::room_in;
use crate::app::Input;
use crate::app::render::{Layout, Purpose, Room, SPILL, Scene, SceneKey, Viewport};
use crate::web::browser::{callback, find_all};
use crate::web::failure::or_throw;
use crate::web::send;

/// A box this near to the window is drawn already, so that scrolling shows no blank. In CSS pixels.
const NEARBY: f64 = 80.0;
/// How much of its box a board takes when there is scenery to be seen round it.
const SHARE_WITH_SCENERY: f64 = 0.62;
/// Any more that are moving take turns, so that a frame's work has a bound.
const MOVES_A_FRAME: usize = 12;

pub struct Previews {
    boxes: Vec<Preview>,
    /// How many times they have been drawn.
    frame: u64,
    /// Asks for a draw when a box scrolls into view, since a still screen has no frames.
    observer: IntersectionObserver,
}

struct Preview {
    holder: HtmlElement,
    request: Request,
    /// Both are made when the box is first seen.
    board: Option<GameCanvas>,
    backdrop: Option<BackdropCanvas>,
    shown: Option<SceneKey>,
    /// The frame in which it was last drawn.
    drawn_in: u64,
}

/// What a box asks for.
#[derive(Clone, Copy, PartialEq)]
struct Request {
    /// Of its scene, in the app's list.
    index: usize,
    framing: Framing,
    room: Room,
}

#[derive(Clone, Copy, PartialEq)]
enum Framing {
    /// The floor fills the box, and most of the rim is cut off.
    Close,
    Board,
    Scenery,
    /// The scenery with no board.
    Backdrop,
}

impl Request {
    fn of(holder: &HtmlElement) -> Option<Self> {
        let index = holder.get_attribute("data-preview")?.parse().ok()?;
        let framing = match holder.get_attribute("data-framing").as_deref() {
            Some("close") => Framing::Close,
            Some("scenery") => Framing::Scenery,
            Some("backdrop") => Framing::Backdrop,
            _ => Framing::Board,
        };
        Some(Self { index, framing, room: room_in(holder) })
    }
}

impl Previews {
    pub fn new() -> Self {
        thread_local! {
            static REDRAW: Function = callback(|_: Array| _ = send(Input::Frame));
        }
        Self {
            boxes: Vec::new(),
            frame: 0,
            observer: or_throw(REDRAW.with(IntersectionObserver::new)),
        }
    }

    /// Finds and measures the boxes. One that was there before keeps its picture.
    pub fn attach(&mut self) {
        let mut before = std::mem::take(&mut self.boxes);
        for holder in find_all(".preview") {
            let Some(request) = Request::of(&holder) else { continue };
            let mut preview = match before.iter().position(|old| old.holder == holder) {
                Some(index) => before.swap_remove(index),
                None => {
                    self.observer.observe(&holder);
                    Preview {
                        holder,
                        request,
                        board: None,
                        backdrop: None,
                        shown: None,
                        drawn_in: 0,
                    }
                }
            };
            if preview.request != request {
                (preview.request, preview.backdrop, preview.shown) = (request, None, None);
            }
            self.boxes.push(preview);
        }
        before.iter().for_each(|gone| self.observer.unobserve(&gone.holder));
    }

    pub fn invalidate(&mut self) {
        for preview in &mut self.boxes {
            (preview.board, preview.backdrop, preview.shown) = (None, None, None);
        }
    }

    pub fn draw(&mut self, scenes: &[Scene], window: Room) {
        // All measuring comes first: after a canvas is sized, it would lay the page out again.
        let mut due = Vec::new();
        for preview in &mut self.boxes {
            if let Some(scene) = scenes.get(preview.request.index)
                && preview.shown != Some(scene.key())
                && preview.is_in_view(window)
            {
                due.push((preview, scene));
            }
        }
        self.frame += 1;
        due.sort_by_key(|(preview, _)| preview.drawn_in);
        let mut moves = 0;
        for (preview, scene) in due {
            let only_moves = preview.shown.is_some_and(|shown| shown.is_same_game(scene.key()));
            moves += usize::from(only_moves);
            if !only_moves || moves <= MOVES_A_FRAME {
                preview.drawn_in = self.frame;
                preview.draw(scene);
            }
        }
    }
}

impl Drop for Previews {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

impl Preview {
    fn is_in_view(&self, window: Room) -> bool {
        let rect = self.holder.get_bounding_client_rect();
        let overlaps = |start: f64, end: f64, side: f64| end > -NEARBY && start < side + NEARBY;
        // Its own size, since a transition may have shrunk its rectangle to nothing.
        let Room { width, height, .. } = self.request.room;
        width * height > 0.0
            && overlaps(rect.left(), rect.right(), window.width)
            && overlaps(rect.top(), rect.bottom(), window.height)
    }

    fn draw(&mut self, scene: &Scene) {
        let Request { framing, room, .. } = self.request;
        self.shown = Some(scene.key());
        // Small cells lose their detail on a coarse screen, so it is given twice the pixels.
        let room = Room { ratio: room.ratio * if room.ratio < 2.0 { 2.0 } else { 1.0 }, ..room };
        if matches!(framing, Framing::Scenery | Framing::Backdrop) {
            let backdrop = self.backdrop.get_or_insert_with(|| BackdropCanvas::new(&self.holder));
            backdrop.draw(scene.look, room);
        }
        let grid = scene.orientation().screen_grid();
        let within = |fit: fn(f64) -> f64| {
            Layout::new(
                Room { width: fit(room.width), height: fit(room.height), ..room },
                grid,
                scene.look,
            )
        };
        let layout = match framing {
            Framing::Close => Layout::covering(room, grid),
            Framing::Board => within(|side| side - 2.0 * SPILL),
            Framing::Scenery => within(|side| side * SHARE_WITH_SCENERY),
            Framing::Backdrop => return,
        };
        let board = self.board.get_or_insert_with(|| {
            let mut board = GameCanvas::default();
            board.put_in(&self.holder);
            board
        });
        match scene.follows {
            Some(_) => _ = board.draw_followed(scene, Viewport::new(room, Purpose::Preview), None),
            None => _ = board.draw_whole(scene, layout, room.ratio),
        }
    }
}
