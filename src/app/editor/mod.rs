//! The level editor. Every change is saved as a draft, and can be undone.

mod tool;

pub use tool::Tool;

use super::Effect;
use super::context::Context;
use super::controls::Intent;
use super::input::{Contact, Pointer};
use super::notice::Notice;
use super::plan::Plan;
use super::screen::{Next, Screen};
use super::share::Share;
use super::storage::{Draft, Id};
use crate::engine::level::{Flaw, Tile};
use crate::engine::options::Key as Rule;
use crate::engine::{Cell, Grid, Level, MAX_STEPS, Options, plain, text};

const MOST_UNDOS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorAction {
    Tool(Tool),
    Undo,
    Redo,
    Name,
    Goal,
    Try,
    Share,
}

pub struct Editor {
    pub draft: Draft,
    pub tool: Tool,
    /// Where the keyboard draws.
    pub cursor: Cell,
    pub earlier: Vec<Level>,
    pub later: Vec<Level>,
    /// The level as a drag began, and the tile that the drag lays.
    stroke: Option<(Level, Option<Tile>)>,
    versions: Vec<Id>,
}

impl Editor {
    pub fn open(begun: u64, level: &Level, versions: &[Id]) -> Box<Self> {
        Box::new(Self {
            draft: Draft { begun, level: level.clone() },
            tool: Tool::Wall,
            cursor: Cell::default(),
            earlier: Vec::new(),
            later: Vec::new(),
            stroke: None,
            versions: versions.to_vec(),
        })
    }

    /// It becomes a draft with its first change.
    pub fn copy_of(level: &Level, cx: &Context) -> Box<Self> {
        Self::open(cx.storage.now, level, &[])
    }

    pub fn blank(cx: &Context) -> Box<Self> {
        let mut level = Level::blank(Grid::new(13, 13));
        level.goal = Some(10);
        Tool::Start.apply(&mut level, Cell::new(2, 6));
        Self::copy_of(&level, cx)
    }

    pub fn level(&self) -> &Level {
        &self.draft.level
    }

    pub fn save(&mut self, cx: &mut Context) {
        // A drag that is still going on began on another level, perhaps of another size.
        self.stroke = None;
        let grid = self.level().grid;
        self.cursor =
            Cell::new(self.cursor.x.min(grid.width - 1), self.cursor.y.min(grid.height - 1));
        cx.storage.save_draft(&self.draft, &mut self.versions);
    }

    /// Finishes a change to the level, which was `before`.
    fn commit(&mut self, before: Level, cx: &mut Context) {
        if before == self.draft.level {
            return;
        }
        let starts = self.level().starts().len();
        if starts != before.starts().len() {
            self.draft.level.options.put(Rule::Players, Some(starts as u32).filter(|&n| n > 1));
        }
        if self.versions.is_empty() {
            cx.effects.push(Effect::Persist);
        }
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.remove(0);
        }
        self.earlier.push(before);
        self.later.clear();
        self.save(cx);
    }

    /// The level's options, with its size among them.
    pub fn options(&self) -> Options {
        let (mut options, grid) = (self.level().options.clone(), self.level().grid);
        options.put(Rule::Size, Some(Options::size_value(grid.width, grid.height)));
        options
    }

    pub fn set_options(&mut self, mut options: Options, cx: &mut Context) {
        let before = self.level().clone();
        tool::resize(&mut self.draft.level, options.grid().unwrap_or(before.grid));
        options.put(Rule::Size, None);
        self.draft.level.options = options;
        self.commit(before, cx);
    }

    /// The game that the level makes, or why it makes none.
    pub fn plan(&self) -> Result<Box<Plan>, Notice> {
        self.level().check().map_err(|error| Notice::new(&|lang| error.flaw.message(lang)))?;
        Plan::level(self.level().clone())
    }

    pub fn act(&mut self, action: EditorAction, value: &str, cx: &mut Context) -> Next {
        let before = self.level().clone();
        let level = &mut self.draft.level;
        match action {
            EditorAction::Tool(tool) => self.tool = tool,
            EditorAction::Undo | EditorAction::Redo => {
                let (from, to) = match action {
                    EditorAction::Undo => (&mut self.earlier, &mut self.later),
                    _ => (&mut self.later, &mut self.earlier),
                };
                if let Some(other) = from.pop() {
                    to.push(std::mem::replace(level, other));
                    self.save(cx);
                }
                return Next::Stay;
            }
            EditorAction::Name => {
                level.rename(value.trim());
                level.name_zh.clear();
            }
            EditorAction::Goal => match plain(value).parse() {
                Ok(goal @ 1..=MAX_STEPS) => level.goal = Some(goal),
                _ if value.is_empty() => level.goal = None,
                _ => cx.notice = Some(Notice::new(&|lang| Flaw::BadGoal.message(lang))),
            },
            EditorAction::Try | EditorAction::Share => match self.plan() {
                Err(problem) => cx.notice = Some(problem),
                Ok(mut plan) if action == EditorAction::Try => {
                    plan.is_trial = true;
                    return Next::Start(cx.seated(plan));
                }
                Ok(_) => return Next::Open(Screen::Share(Share::of_level(&before, cx))),
            },
        }
        self.commit(before, cx);
        Next::Stay
    }

    pub fn draw(&mut self, pointer: Pointer, cx: &mut Context) {
        let grid = self.level().grid;
        let along =
            |at: f32, room: f32, cells: u8| ((at / room * f32::from(cells)) as u8).min(cells - 1);
        let (at, surface) = (pointer.at, pointer.surface);
        let cell =
            Cell::new(along(at.0, surface.0, grid.width), along(at.1, surface.1, grid.height));
        let level = &mut self.draft.level;
        match (pointer.contact, self.stroke.take()) {
            (Contact::Down, None) => {
                self.stroke = Some((level.clone(), self.tool.apply(level, cell)));
                self.cursor = cell;
            }
            (Contact::Moved, Some((before, tile))) => {
                if let Some(tile) = tile {
                    tool::drag(level, tile, std::mem::replace(&mut self.cursor, cell), cell);
                }
                self.stroke = Some((before, tile));
            }
            (Contact::Up, Some((before, _))) => self.commit(before, cx),
            // A second finger means a pinch to zoom, which should leave no mark.
            (Contact::Down | Contact::Cancelled, Some((before, _))) => *level = before,
            (_, None) => {}
        }
    }

    /// The keyboard moves a cursor and draws at it: on every cell while `is_dragging`.
    pub fn obey(&mut self, intent: Intent, is_dragging: bool, cx: &mut Context) -> Next {
        let before = self.level().clone();
        match intent {
            Intent::Steer(_, dir) => {
                self.cursor = before.grid.neighbour(self.cursor, dir).unwrap_or(self.cursor);
                let is_wall = before.tiles[before.grid.index(self.cursor)] == Tile::Wall;
                if is_dragging && !(is_wall && self.tool == Tool::Wall) {
                    self.tool.apply(&mut self.draft.level, self.cursor);
                }
            }
            Intent::Pause => _ = self.tool.apply(&mut self.draft.level, self.cursor),
            Intent::Confirm => return self.act(EditorAction::Try, "", cx),
            Intent::Cancel => return Next::Back,
            Intent::Restart | Intent::Mute | Intent::FullScreen => return Next::Stay,
        }
        self.commit(before, cx);
        let what = match self.level().tiles[self.level().grid.index(self.cursor)] {
            Tile::Floor => text!("Floor at {0}, {1}", "地面，{0} 列 {1} 行"),
            Tile::Wall => text!("Wall at {0}, {1}", "墙，{0} 列 {1} 行"),
            Tile::Start(_) => text!("Start at {0}, {1}", "起点，{0} 列 {1} 行"),
            Tile::Warp(_) => text!("Warp at {0}, {1}", "通道，{0} 列 {1} 行"),
        };
        cx.announce(what.fill(cx.lang(), &[&(self.cursor.x + 1), &(self.cursor.y + 1)]));
        Next::Stay
    }
}
