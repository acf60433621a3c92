//! The canvas that a scene needs: one for a whole board, or one for a camera.

use web_sys::Element;

use super::arena::ArenaCanvas;
use super::board::BoardCanvas;
use crate::app::render::{Clearing, Layout, Scene, Viewport};

/// It holds only the kind that was last drawn on. Dropping one takes it out of the document.
#[derive(Default)]
pub struct GameCanvas {
    holder: Option<Element>,
    board: Option<BoardCanvas>,
    arena: Option<ArenaCanvas>,
}

impl GameCanvas {
    pub fn put_in(&mut self, holder: &Element) {
        self.holder = Some(holder.clone());
        self.board.iter().for_each(|board| board.put_in(holder));
        self.arena.iter().for_each(|arena| arena.put_in(holder));
    }

    /// Makes the next draw repaint everything.
    pub fn invalidate(&mut self) {
        self.board.iter_mut().for_each(BoardCanvas::invalidate);
        self.arena.iter_mut().for_each(ArenaCanvas::invalidate);
    }

    /// `ratio` of the layout's pixels make a CSS pixel.
    pub fn draw_whole(&mut self, scene: &Scene, layout: Layout, ratio: f64) -> &BoardCanvas {
        self.arena = None;
        let board = self.board.get_or_insert_with(|| {
            let board = BoardCanvas::new();
            self.holder.iter().for_each(|holder| board.put_in(holder));
            board
        });
        board.draw(scene, layout, ratio);
        board
    }

    pub fn draw_followed(
        &mut self,
        scene: &Scene,
        viewport: Viewport,
        clearing: Option<Clearing>,
    ) -> &ArenaCanvas {
        self.board = None;
        let arena = self.arena.get_or_insert_with(|| {
            let arena = ArenaCanvas::new();
            self.holder.iter().for_each(|holder| arena.put_in(holder));
            arena
        });
        arena.draw(scene, viewport, clearing);
        arena
    }
}
