//! The level editor. An [`Easel`] turns fingers and keys into edits of a [`Document`], which
//! saves each as a draft and knows what is wrong with the level and how it has been won.

mod brush;
mod document;
mod easel;
mod fields;
mod fingers;
mod history;
mod palette;
mod proof;
mod review;
mod shortcuts;
mod speech;
mod stroke;
mod symmetry;
mod upkeep;
mod view;
mod viewport;

use std::mem::take;

use maud::Markup;

use crate::app::controls::{Contact, Intent, KeyPress, Pointer};
use crate::app::render::{Look, Scene};
use crate::app::screen::{ActionResult, InputMode, Screen};
use crate::app::setup::Setup;
use crate::app::shell::{Context, EditorStart, Next, Notice, Route, Shareable};
use crate::app::ui::{Command, FieldError, Pick, RulePicker, Ui};
use crate::engine::level::Tile;
use crate::engine::options::{Key, excerpt};
use crate::engine::{Cell, Dir, Grid, Level, Pace, text};
use document::Document;
use easel::{Act, Easel};
use fields::Number;
use proof::Proof;
use viewport::Viewport;

pub struct Editor {
    document: Document,
    easel: Easel,
    panel: Panel,
    picker: RulePicker,
    refused: Option<(Number, FieldError)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panel {
    Draw,
    Rules,
    Stars,
}

pub enum Action {
    Show(Panel),
    Easel(Act),
    Undo,
    Redo,
    Name,
    Author,
    Number(Number),
    Rule(Pick),
    /// Sets an option that the picker has no row for.
    Option(Key, Option<u32>),
    DropMisfits,
    Solve,
    StopSolving,
    UseProof,
    Try,
    Share,
}

impl From<Pick> for Action {
    fn from(pick: Pick) -> Self {
        Self::Rule(pick)
    }
}

impl From<Act> for Action {
    fn from(act: Act) -> Self {
        Self::Easel(act)
    }
}

impl Editor {
    /// A blank level or a copy becomes a draft with its first change.
    pub fn open(start: EditorStart, cx: &mut Context) -> Option<Self> {
        let draft = match start {
            EditorStart::Blank => cx.storage.new_draft(&blank()),
            EditorStart::BlankPuzzle => cx.storage.new_draft(&blank_puzzle()),
            EditorStart::CopyOf(level) => cx.storage.open_draft(&level),
            EditorStart::Draft(key) => cx.storage.open_draft(&cx.storage.draft(key)?.level),
        };
        Some(Self {
            picker: RulePicker::new(&draft.level.options, cx),
            easel: Easel::new(&draft.level, cx),
            document: Document::new(draft),
            panel: Panel::Draw,
            refused: None,
        })
    }

    fn level(&self) -> &Level {
        self.document.level()
    }

    fn look(&self, cx: &Context) -> Look {
        cx.look(self.level().options.preset())
    }

    fn perform(&mut self, action: Action, typed: &str, cx: &mut Context) -> ActionResult {
        match action {
            Action::Show(panel) => self.panel = panel,
            Action::Easel(act) => self.easel.act(act, &mut self.document, cx),
            Action::Undo if self.document.history.can_undo() => {
                self.document.history.undo(cx);
                cx.announce(text!("Undone.", "已撤销。").get(cx.lang()).to_owned());
            }
            Action::Redo if self.document.history.can_redo() => {
                self.document.history.redo(cx);
                cx.announce(text!("Redone.", "已重做。").get(cx.lang()).to_owned());
            }
            Action::Undo | Action::Redo => {}
            Action::Name => self.edit(cx, |level| {
                level.rename(typed.trim());
                level.name_zh.clear();
            }),
            Action::Author => self.edit(cx, |level| level.author = excerpt(typed.trim())),
            Action::Number(number) => self.set_number(number, typed, cx),
            Action::Rule(pick) => self.pick_rule(pick, typed, cx)?,
            Action::Option(key, value) => self.edit(cx, |level| level.options.put(key, value)),
            Action::DropMisfits => {
                let mut level = self.level().clone();
                self.document.remarks.extend(upkeep::drop_misfits(&mut level));
                self.document.edit(level, cx);
            }
            Action::Solve => self.document.solve(cx)?,
            Action::StopSolving => self.document.search = None,
            Action::UseProof => self.document.use_proof(cx),
            Action::Try => {
                return Ok(Next::Open(Route::play(Setup { is_trial: true, ..self.setup(cx)? })));
            }
            Action::Share => {
                self.setup(cx)?;
                return Ok(Next::Open(Route::Share(Shareable::Level(self.level().clone().into()))));
            }
        }
        Ok(Next::Stay)
    }

    /// The game that the level makes, or why it makes none.
    fn setup(&mut self, cx: &Context) -> Result<Setup, Notice> {
        self.document.settle();
        cx.own_level(self.level())
            .map_err(|why| self.document.review.problem.clone().unwrap_or(why))
    }

    fn edit(&mut self, cx: &mut Context, change: impl FnOnce(&mut Level)) {
        let mut level = self.level().clone();
        change(&mut level);
        self.document.edit(level, cx);
    }

    fn set_number(&mut self, number: Number, typed: &str, cx: &mut Context) {
        match number.set(typed, self.level(), cx.fresh_seed()) {
            Ok(level) if number.is_stars() => self.document.history.push(level, cx),
            Ok(level) => self.document.edit(level, cx),
            Err(reason) => self.refused = Some((number, FieldError::new(typed, reason))),
        }
    }

    fn pick_rule(&mut self, pick: Pick, typed: &str, cx: &mut Context) -> Result<(), Notice> {
        let mut level = self.level().clone();
        if let Some(mut options) = self.picker.update(pick, typed, &upkeep::options(&level), cx)? {
            let grid = options.grid().unwrap_or(level.grid);
            self.document.remarks.extend(upkeep::resize(&mut level, grid));
            options.put(Key::Size, None);
            self.document.edit(Level { options, ..level }, cx);
        }
        Ok(())
    }

    fn settle(&mut self, cx: &mut Context) {
        if self.panel != Panel::Draw {
            self.easel.viewport = Viewport::whole(self.easel.viewport.board);
        }
        self.document.settle();
        self.easel.settle(self.document.level(), cx);
    }
}

impl Screen for Editor {
    type Action = Action;

    fn view(&self, ui: &Ui<Action>) -> Markup {
        view::screen(ui, self)
    }

    fn update(&mut self, action: Action, typed: &str, cx: &mut Context) -> ActionResult {
        self.document.remarks.clear();
        self.refused = None;
        match action {
            Action::Easel(Act::DragCursor(_)) => {}
            // The name's field reports as it loses the focus, when a stroke has just begun.
            Action::Name => self.easel.end_keyed_stroke(),
            _ => self.easel.end_strokes(&mut self.document, cx),
        }
        let outcome = self.perform(action, typed, cx);
        self.settle(cx);
        outcome
    }

    fn on_intent(&self, intent: Intent) -> Option<Command<Action>> {
        let act = match intent {
            Intent::Confirm => return Some(Command::Main),
            Intent::Cancel => return Some(Command::Back),
            Intent::Undo => return Some(Command::Act(Action::Undo)),
            Intent::Steer(_, dir) => Act::MoveCursor(dir),
            Intent::Pause => Act::Draw,
            _ => return None,
        };
        (self.panel == Panel::Draw).then(|| Command::Act(act.into()))
    }

    fn on_key(&self, press: &KeyPress, cx: &Context) -> Option<Action> {
        shortcuts::key(press, &cx.storage.settings.keys, self.panel == Panel::Draw)
    }

    fn on_gamepad(&self, intent: Intent) -> Option<Action> {
        shortcuts::gamepad(intent, self.easel.has_pad).filter(|_| self.panel == Panel::Draw)
    }

    fn on_pointer(&mut self, pointer: Pointer, cx: &mut Context) {
        if self.panel == Panel::Draw {
            self.easel.point(pointer, &mut self.document, cx);
            self.settle(cx);
        } else if pointer.contact == Contact::Down {
            self.panel = Panel::Draw;
        }
    }

    fn pause(&mut self, cx: &mut Context) {
        self.easel.end_strokes(&mut self.document, cx);
        self.easel.let_go();
        self.settle(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        if self.document.history.catch_up(cx) {
            self.easel.settle(self.document.level(), cx);
            self.easel.end_strokes(&mut self.document, cx);
        }
        for proof in take(&mut cx.trial_wins).iter().filter_map(Proof::of_run) {
            self.document.prove(proof, cx);
            self.panel = Panel::Stars;
        }
        self.settle(cx);
    }

    fn needs_frames(&self, cx: &Context) -> bool {
        self.document.search.is_some() || (self.panel == Panel::Rules && cx.animates())
    }

    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        if self.panel == Panel::Rules {
            self.picker.frame(cx);
        }
        let search = self.document.search.as_mut()?;
        let percent = search.percent_done();
        let Some(proof) = search.work() else {
            return (search.percent_done() != percent).then_some(Next::Stay);
        };
        self.document.search = None;
        self.easel.end_strokes(&mut self.document, cx);
        self.document.prove(proof, cx);
        self.settle(cx);
        Some(Next::Stay)
    }

    fn scene(&self, cx: &Context) -> Option<Scene<'_>> {
        Some(self.easel.picture.scene(self.look(cx)))
    }

    /// The picker's example, and then the palette.
    fn previews(&self, cx: &Context) -> Vec<Scene<'_>> {
        let swatches = self.easel.palette.swatches.iter();
        let pictures = swatches.map(|swatch| swatch.picture.scene(self.look(cx)));
        [self.picker.preview(cx)].into_iter().chain(pictures).collect()
    }

    fn input_mode(&self, _: &Context) -> InputMode {
        if self.panel == Panel::Draw { InputMode::Cursor } else { InputMode::Menu }
    }
}

fn blank_puzzle() -> Level {
    let mut level = Level::blank(Grid::new(7, 7));
    level.options.put(Key::Pace, Some(Pace::Turns as u32));
    level.set_tile(Cell::new(0, 3), Tile::Start(Dir::Right));
    level.set_tile(Cell::new(5, 3), Tile::Food);
    level
}

fn blank() -> Level {
    let mut level = Level::blank(Grid::new(13, 13));
    level.goal = Some(10);
    level.set_tile(Cell::new(2, 6), Tile::Start(Dir::Right));
    level
}
