//! The board as it is drawn on: the brush, the cursor, the view and the stroke under way.

use super::brush::{Brush, Tool};
use super::document::Document;
use super::fingers::{Fingers, Gesture};
use super::palette::Palette;
use super::speech;
use super::stroke::{Stroke, StrokeShape};
use super::symmetry::Symmetry;
use super::upkeep::follow_edit;
use super::viewport::Viewport;
use crate::app::controls::Pointer;
use crate::app::shell::Context;
use crate::app::ui::LevelPicture;
use crate::engine::level::Tile;
use crate::engine::{Cell, Dir, Level};

/// When a second finger lands, a stroke of up to this many cells was the start of a pinch.
const LONGEST_SLIP: usize = 3;

pub struct Easel {
    pub brush: Brush,
    pub palette: Palette,
    pub viewport: Viewport,
    /// Where the keyboard draws.
    pub cursor: Cell,
    /// Counts the keys used on the board, each of which brings the focus back to it.
    pub key_presses: u32,
    /// Whether the board was last worked by key, and not by a pointer.
    pub is_keyed: bool,
    /// Whether a gamepad moves the cursor, and not the focus.
    pub has_pad: bool,
    pub picture: LevelPicture,
    pictured: (Level, Viewport),
    fingers: Fingers,
    /// What a pointer is drawing. It becomes an edit when the pointer lifts.
    stroke: Option<Stroke>,
    /// What the cursor has drawn, and the level before that. Each cell is saved at once, since
    /// nothing says when the stroke has ended.
    keyed_stroke: Option<(Stroke, Level)>,
}

pub enum Act {
    Pick(Tool),
    /// Picks what comes this many places on in the palette.
    PickNext(isize),
    Turn,
    NextShape,
    NextSymmetry,
    Zoom,
    MoveCursor(Dir),
    /// Moves the cursor, and draws on the way.
    DragCursor(Dir),
    Draw,
    Erase,
    PadOnBoard(bool),
}

impl Easel {
    pub fn new(level: &Level, cx: &mut Context) -> Self {
        let viewport = Viewport::whole(level.grid);
        Self {
            brush: Brush {
                tool: Tool::Place(Tile::Wall),
                shape: StrokeShape::default(),
                symmetry: Symmetry::default(),
            },
            palette: Palette::new(cx),
            viewport,
            cursor: Cell::default(),
            key_presses: 0,
            is_keyed: false,
            has_pad: false,
            picture: LevelPicture::new(level, cx),
            pictured: (level.clone(), viewport),
            fingers: Fingers::default(),
            stroke: None,
            keyed_stroke: None,
        }
    }

    pub fn act(&mut self, act: Act, document: &mut Document, cx: &mut Context) {
        match act {
            Act::Pick(tool) => self.pick(tool, document.level(), cx),
            Act::PickNext(places) => {
                let tile = self.tile().map_or(Tile::Wall, |tile| self.palette.after(tile, places));
                self.pick(Tool::Place(tile), document.level(), cx);
            }
            Act::Turn => {
                if let Some(tile) = self.tile().map(Tile::turned) {
                    self.hold(tile, cx);
                    cx.announce(speech::tile(tile, cx.lang()));
                }
            }
            Act::NextShape => self.brush.shape = self.brush.shape.next(),
            Act::NextSymmetry => self.brush.symmetry = self.brush.symmetry.next(),
            Act::Zoom => self.viewport = self.viewport.zoomed(self.cursor, cx.room),
            Act::MoveCursor(dir) => {
                self.move_cursor(dir);
                self.report_cursor(document.level(), cx);
            }
            Act::DragCursor(dir) => {
                self.drag_cursor(dir, document, cx);
                self.report_cursor(document.level(), cx);
            }
            Act::PadOnBoard(has_pad) => {
                self.has_pad = has_pad;
                self.report_cursor(document.level(), cx);
            }
            Act::Draw | Act::Erase => {
                let tool = if matches!(act, Act::Erase) { Tool::Erase } else { self.brush.tool };
                self.draw(Brush { tool, ..self.brush }, &Stroke::at(self.cursor), document, cx);
                self.report_cursor(document.level(), cx);
            }
        }
    }

    pub fn point(&mut self, pointer: Pointer, document: &mut Document, cx: &mut Context) {
        let is_panning = self.brush.tool == Tool::Pan;
        match self.fingers.follow(pointer, self.viewport, cx.room, is_panning) {
            Some(Gesture::Press(cell)) => {
                self.end_strokes(document, cx);
                document.remarks.clear();
                (self.stroke, self.cursor, self.is_keyed) = (Some(Stroke::at(cell)), cell, false);
            }
            Some(Gesture::Drag(cell)) => {
                if let Some(stroke) = &mut self.stroke {
                    stroke.extend(cell);
                    self.cursor = cell;
                }
            }
            Some(Gesture::Release) => self.end_strokes(document, cx),
            Some(Gesture::Cancel) => {
                self.stroke.take_if(|stroke| stroke.length() <= LONGEST_SLIP);
                self.end_strokes(document, cx);
            }
            Some(Gesture::Show(viewport)) if viewport.board == self.viewport.board => {
                self.viewport = viewport;
            }
            Some(Gesture::Show(_)) | None => {}
        }
    }

    /// Keeps whatever has been drawn so far.
    pub fn end_strokes(&mut self, document: &mut Document, cx: &mut Context) {
        self.end_keyed_stroke();
        if let Some(stroke) = self.stroke.take() {
            self.draw(self.brush, &stroke, document, cx);
        }
    }

    pub fn end_keyed_stroke(&mut self) {
        self.keyed_stroke = None;
    }

    /// Forgets the fingers, whose lifting the page may never hear of.
    pub fn let_go(&mut self) {
        self.fingers = Fingers::default();
    }

    /// Brings the view and the picture up to date with the level.
    pub fn settle(&mut self, level: &Level, cx: &mut Context) {
        if self.viewport.board != level.grid {
            (self.viewport, self.stroke) = (Viewport::whole(level.grid), None);
            let far = level.grid.reflect(Cell::default());
            self.cursor = Cell::new(self.cursor.x.min(far.x), self.cursor.y.min(far.y));
        }
        let mut wanted = (level.clone(), self.viewport);
        if let Some(stroke) = &self.stroke {
            _ = self.brush.draw(stroke, &mut wanted.0);
        }
        if self.pictured != wanted {
            let Viewport { corner, shown, .. } = self.viewport;
            self.picture = LevelPicture::of_part(&wanted.0, corner, shown, cx);
            self.pictured = wanted;
        }
    }

    /// What the brush places, if it places anything.
    pub fn tile(&self) -> Option<Tile> {
        match self.brush.tool {
            Tool::Place(tile) => Some(tile),
            Tool::Erase | Tool::Pan => None,
        }
    }

    fn pick(&mut self, tool: Tool, level: &Level, cx: &mut Context) {
        self.brush.tool = tool;
        // The start keeps its heading when it is moved.
        if let Tool::Place(tile @ Tile::Start(_)) = tool {
            self.hold(*level.tiles.iter().find(|start| start.is_like(tile)).unwrap_or(&tile), cx);
        }
    }

    fn hold(&mut self, tile: Tile, cx: &mut Context) {
        self.brush.tool = Tool::Place(tile);
        self.palette.set(tile, cx);
    }

    fn draw(&mut self, brush: Brush, stroke: &Stroke, document: &mut Document, cx: &mut Context) {
        let mut level = document.level().clone();
        document.remarks.extend(brush.draw(stroke, &mut level).err().map(Into::into));
        // The next one is placed as the last one was turned.
        let last = level.tile(stroke.ends().1);
        if self.tile().is_some_and(|tile| tile.is_like(last)) && last.turned() != last {
            self.hold(last, cx);
        }
        document.edit(level, cx);
    }

    fn move_cursor(&mut self, dir: Dir) {
        self.cursor = self.viewport.board.neighbour(self.cursor, dir).unwrap_or(self.cursor);
    }

    fn drag_cursor(&mut self, dir: Dir, document: &mut Document, cx: &mut Context) {
        let from = self.cursor;
        self.move_cursor(dir);
        if self.cursor == from {
            return;
        }
        let (stroke, before) =
            self.keyed_stroke.get_or_insert_with(|| (Stroke::at(from), document.level().clone()));
        stroke.extend(self.cursor);
        let mut level = before.clone();
        document.remarks.extend(self.brush.draw(stroke, &mut level).err().map(Into::into));
        document.remarks.extend(follow_edit(before, &mut level));
        if document.level() == before {
            document.history.push(level, cx);
        } else {
            document.history.amend(level, cx);
        }
    }

    /// Shows the cursor, and tells a screen reader what is under it.
    fn report_cursor(&mut self, level: &Level, cx: &mut Context) {
        self.viewport = self.viewport.showing(self.cursor);
        (self.key_presses, self.is_keyed) = (self.key_presses.wrapping_add(1), true);
        cx.announce(speech::cell(level, self.cursor, cx.lang()));
    }
}
