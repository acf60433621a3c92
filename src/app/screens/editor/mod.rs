//! The level editor. Every change is saved as a draft, and can be undone.

mod tool;
mod view;

use maud::Markup;

use crate::app::controls::{Contact, Focus, Intent, KeyPress, Pointer};
use crate::app::render::Scene;
use crate::app::screen::{ActionResult, InputMode, Screen};
use crate::app::setup::Setup;
use crate::app::shell::{Context, EditorStart, Effect, Next, Notice, Route, Shareable};
use crate::app::storage::Draft;
use crate::app::ui::{Command, FieldError, Pick, RulePicker, Ui};
use crate::engine::level::Tile;
use crate::engine::options::Key;
use crate::engine::{Cell, Dir, Grid, Level, MAX_STEPS, Options, Text, plain, text};
use tool::Tool;

const MOST_UNDOS: usize = 200;
const BAD_GOAL: Text =
    text!("Foods to win must be empty, or from 1 to {0}.", "过关食物数可以不填，或填 1 到 {0}。");

pub struct Editor {
    draft: Draft,
    picker: RulePicker,
    refused_goal: Option<FieldError>,
    tool: Tool,
    /// Where the keyboard draws.
    cursor: Cell,
    earlier: Vec<Level>,
    later: Vec<Level>,
    /// The level as a drag began, and the tile that the drag lays.
    stroke: Option<(Level, Option<Tile>)>,
}

pub enum Action {
    Tool(Tool),
    MoveCursor(Dir),
    /// Moves the cursor, and draws where it arrives.
    DragCursor(Dir),
    DrawAtCursor,
    Undo,
    Redo,
    Name,
    Goal,
    Rule(Pick),
    Try,
    Share,
}

impl From<Pick> for Action {
    fn from(pick: Pick) -> Self {
        Self::Rule(pick)
    }
}

impl Editor {
    /// A blank level or a copy becomes a draft with its first change.
    pub fn open(start: EditorStart, cx: &mut Context) -> Option<Self> {
        let draft = match start {
            EditorStart::Blank => cx.storage.new_draft(&blank()),
            EditorStart::CopyOf(level) => cx.storage.open_draft(&level),
            EditorStart::Draft(key) => cx.storage.open_draft(&cx.storage.draft(key)?.level),
        };
        Some(Self {
            picker: RulePicker::new(&draft.level.options, cx),
            refused_goal: None,
            draft,
            tool: Tool::Wall,
            cursor: Cell::default(),
            earlier: Vec::new(),
            later: Vec::new(),
            stroke: None,
        })
    }

    fn level(&self) -> &Level {
        &self.draft.level
    }

    fn tile_at_cursor(&self) -> Tile {
        self.level().tiles[self.level().grid.index(self.cursor)]
    }

    /// The level's options, with its size among them.
    fn options(&self) -> Options {
        let (mut options, grid) = (self.level().options.clone(), self.level().grid);
        options.put(Key::Size, Some(Options::size_value(grid.width, grid.height)));
        options
    }

    /// Settles on a level that has just been put in place, perhaps of another size.
    fn settle(&mut self) {
        self.stroke = None;
        let grid = self.level().grid;
        self.cursor =
            Cell::new(self.cursor.x.min(grid.width - 1), self.cursor.y.min(grid.height - 1));
    }

    fn save(&mut self, cx: &mut Context) {
        self.settle();
        cx.storage.save_draft(&mut self.draft);
    }

    /// Finishes a change to the level, which was `before`.
    fn commit(&mut self, before: Level, cx: &mut Context) {
        if before == self.draft.level {
            return;
        }
        let starts = self.level().starts().len();
        if starts != before.starts().len() {
            self.draft.level.options.put(Key::Players, Some(starts as u32).filter(|&n| n > 1));
        }
        if self.draft.is_new() {
            cx.effects.push(Effect::Persist);
        }
        if self.earlier.len() == MOST_UNDOS {
            self.earlier.remove(0);
        }
        self.earlier.push(before);
        self.later.clear();
        self.save(cx);
    }

    fn change(&mut self, cx: &mut Context, edit: impl FnOnce(&mut Level)) {
        let before = self.level().clone();
        edit(&mut self.draft.level);
        self.commit(before, cx);
    }

    fn undo_or_redo(&mut self, is_undo: bool, cx: &mut Context) {
        let (from, to) = match is_undo {
            true => (&mut self.earlier, &mut self.later),
            false => (&mut self.later, &mut self.earlier),
        };
        if let Some(other) = from.pop() {
            to.push(std::mem::replace(&mut self.draft.level, other));
            self.save(cx);
        }
    }

    fn move_cursor(&mut self, dir: Dir) {
        self.cursor = self.level().grid.neighbour(self.cursor, dir).unwrap_or(self.cursor);
    }

    fn draw_at_cursor(&mut self, cx: &mut Context) {
        let (tool, cursor) = (self.tool, self.cursor);
        self.change(cx, |level| _ = tool.apply(level, cursor));
    }

    fn announce_cursor(&self, cx: &mut Context) {
        let what = match self.tile_at_cursor() {
            Tile::Floor => text!("Floor at {0}, {1}", "地面，{0} 列 {1} 行"),
            Tile::Wall => text!("Wall at {0}, {1}", "墙，{0} 列 {1} 行"),
            Tile::Start(_) | Tile::Rival(_) => text!("Start at {0}, {1}", "起点，{0} 列 {1} 行"),
            _ => text!("Warp at {0}, {1}", "通道，{0} 列 {1} 行"),
        };
        cx.announce(what.fill(cx.lang(), &[&(self.cursor.x + 1), &(self.cursor.y + 1)]));
    }
}

impl Screen for Editor {
    type Action = Action;

    fn view(&self, ui: &Ui<Action>) -> Markup {
        view::screen(ui, self)
    }

    fn update(&mut self, action: Action, value: &str, cx: &mut Context) -> ActionResult {
        match action {
            Action::Tool(tool) => self.tool = tool,
            Action::MoveCursor(dir) => {
                self.move_cursor(dir);
                self.announce_cursor(cx);
            }
            Action::DragCursor(dir) => {
                self.move_cursor(dir);
                // The wall tool would take away a wall that the line crosses.
                if (self.tool, self.tile_at_cursor()) != (Tool::Wall, Tile::Wall) {
                    self.draw_at_cursor(cx);
                }
                self.announce_cursor(cx);
            }
            Action::DrawAtCursor => {
                self.draw_at_cursor(cx);
                self.announce_cursor(cx);
            }
            Action::Undo => self.undo_or_redo(true, cx),
            Action::Redo => self.undo_or_redo(false, cx),
            Action::Name => self.change(cx, |level| {
                level.rename(value.trim());
                level.name_zh.clear();
            }),
            Action::Goal => match read_goal(value) {
                Ok(goal) => {
                    self.refused_goal = None;
                    self.change(cx, |level| level.goal = goal);
                }
                Err(reason) => self.refused_goal = Some(FieldError::new(value, reason)),
            },
            Action::Rule(pick) => {
                let picked = self.picker.update(pick, value, &self.options(), cx)?;
                let Some(mut options) = picked else { return Ok(Next::Stay) };
                self.change(cx, |level| {
                    tool::resize(level, options.grid().unwrap_or(level.grid));
                    options.put(Key::Size, None);
                    level.options = options;
                });
            }
            Action::Try => {
                let trial = Setup { is_trial: true, ..cx.own_level(self.level())? };
                return Ok(Next::Open(Route::play(trial)));
            }
            Action::Share => {
                cx.own_level(self.level())?;
                return Ok(Next::Open(Route::Share(Shareable::Level(self.level().clone().into()))));
            }
        }
        Ok(Next::Stay)
    }

    fn on_intent(&self, intent: Intent) -> Option<Command<Action>> {
        match intent {
            Intent::Steer(_, dir) => Some(Command::Act(Action::MoveCursor(dir))),
            Intent::Pause => Some(Command::Act(Action::DrawAtCursor)),
            Intent::Confirm => Some(Command::Main),
            Intent::Cancel => Some(Command::Back),
            Intent::Undo => Some(Command::Act(Action::Undo)),
            Intent::Restart | Intent::Mute | Intent::FullScreen => None,
        }
    }

    fn on_key(&self, press: &KeyPress, cx: &Context) -> Option<Action> {
        if press.focus == Focus::Field || press.has_alt {
            return None;
        }
        match (press.letter().as_str(), cx.storage.settings.keys.intent(press, false)) {
            ("KeyZ", _) if press.has_command && !press.has_shift => Some(Action::Undo),
            ("KeyZ" | "KeyY", _) if press.has_command => Some(Action::Redo),
            (_, Some(Intent::Steer(_, dir))) if press.has_shift && !press.has_command => {
                Some(Action::DragCursor(dir))
            }
            _ => None,
        }
    }

    fn on_pointer(&mut self, pointer: Pointer, cx: &mut Context) {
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

    /// Follows what another tab has made of the level, so that the two do not part ways.
    fn refresh(&mut self, cx: &mut Context) {
        let stored = cx.storage.draft(self.draft.key());
        if let Some(newer) = stored.filter(|stored| stored.key() != self.draft.key()) {
            self.earlier.push(std::mem::replace(&mut self.draft, newer.clone()).level);
            self.later.clear();
            self.settle();
        }
    }

    fn needs_frames(&self, cx: &Context) -> bool {
        cx.animates()
    }

    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        self.picker.frame(cx);
        None
    }

    fn previews(&self, cx: &Context) -> Vec<Scene<'_>> {
        vec![self.picker.preview(cx)]
    }

    fn input_mode(&self, _: &Context) -> InputMode {
        InputMode::Cursor
    }
}

fn blank() -> Level {
    let mut level = Level::blank(Grid::new(13, 13));
    level.goal = Some(10);
    Tool::Start.apply(&mut level, Cell::new(2, 6));
    level
}

/// An empty field means a full board.
fn read_goal(typed: &str) -> Result<Option<u32>, Notice> {
    match plain(typed).parse() {
        Ok(goal @ 1..=MAX_STEPS) => Ok(Some(goal)),
        _ if typed.is_empty() => Ok(None),
        _ => Err(Notice::new(|lang| BAD_GOAL.fill(lang, &[&MAX_STEPS]))),
    }
}
