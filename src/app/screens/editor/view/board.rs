//! The canvas, and the marks that the editor lays over it. Their unit is a cell.

use maud::{Markup, html};

use super::super::brush::Tool;
use super::super::viewport::Viewport;
use super::super::{Action, Editor, Panel};
use crate::app::render::Layout;
use crate::app::ui::Ui;
use crate::engine::{Cell, Dir, Text, text};

/// Among smaller cells, in CSS pixels, only every fifth line is ruled.
const SMALLEST_RULED: f64 = 9.0;

const KEYS: Text = text!(
    "Arrows move, Space draws, and Shift with an arrow drags. Delete erases, [ and ] change the tool, and T turns it. Enter tries the level.",
    "方向键移动，空格绘制，Shift 加方向键拖动。Delete 擦除，[ 和 ] 切换工具，T 旋转，回车试玩。"
);

pub fn board(ui: &Ui<Action>, editor: &Editor) -> Markup {
    let (easel, room) = (&editor.easel, ui.cx.room);
    let Viewport { board, corner, shown } = easel.viewport;
    let layout = Layout::new(room, shown, editor.look(ui.cx));
    let [border, cell] =
        [layout.border, layout.cell].map(|pixels| f64::from(pixels) / room.ratio.max(0.01));
    let name = text!("The level's board, {0} by {1}", "关卡棋盘，{0} 乘 {1}");
    html! {
        div.stage { div.frame {
            div #canvas aria-hidden="true" {}
            div.surface.keyed[easel.is_keyed].movable[easel.brush.tool == Tool::Pan]
                role="application" tabindex="0" data-focus={ "editor-" (easel.key_presses) }
                aria-label=(ui.fill(name, &[&board.width, &board.height]))
                aria-describedby="editor-keys" style={ "inset:" (border) "px" } {
                svg aria-hidden="true" preserveAspectRatio="none"
                    viewBox=(format!("{} {} {} {}", corner.x, corner.y, shown.width, shown.height)) {
                    (faults(editor))
                    @if editor.panel == Panel::Draw { (guides(editor, cell >= SMALLEST_RULED)) }
                    @for side in Dir::ALL { (more(easel.viewport, side)) }
                }
            }
        } }
        p #editor-keys hidden { (ui.say(KEYS)) }
    }
}

fn faults(editor: &Editor) -> Markup {
    let (review, viewport) = (&editor.document.review, editor.easel.viewport);
    let cut_off = review.cut_off.iter().filter(|&&cell| viewport.shows(cell));
    // One pattern over runs of cells is far less to draw than a cross for each.
    let cut_off: Vec<Cell> = cut_off.copied().collect();
    let runs = cut_off.chunk_by(|a, b| a.y == b.y && a.x + 1 == b.x);
    html! {
        pattern #crosses width="1" height="1" patternUnits="userSpaceOnUse" {
            path d="m.35.35.3.3m0-.3-.3.3" {}
        }
        path.cut-off d={
            @for run in runs { "M" (run[0].x) " " (run[0].y) "h" (run.len()) "v1H" (run[0].x) }
        } {}
        path.at-fault d=[review.at_fault.filter(|&cell| viewport.shows(cell)).map(square)] {}
    }
}

/// The ruling, the axes of symmetry and the cursor.
fn guides(editor: &Editor, rules_every_cell: bool) -> Markup {
    let easel = &editor.easel;
    let (viewport, symmetry) = (easel.viewport, easel.brush.symmetry);
    let whole = |step: f32| move |at: f32, _| at % step == 0.0;
    let cursor = Some(easel.cursor).filter(|&cell| viewport.shows(cell)).map(square);
    let middle = |side: u8| f32::from(side) / 2.0;
    let is_axis = |at, is_upright| match is_upright {
        true => symmetry.left_right && at == middle(viewport.board.width),
        false => symmetry.up_down && at == middle(viewport.board.height),
    };
    let rules_fifths = !rules_every_cell || !viewport.is_whole();
    html! {
        path.ruling d=[rules_every_cell.then(|| lines(viewport, whole(1.0)))] {}
        path.ruling.fifths d=[rules_fifths.then(|| lines(viewport, whole(5.0)))] {}
        path.axis d=(lines(viewport, is_axis)) {}
        path.cursor.halo d=[&cursor] {}
        path.cursor d=[&cursor] {}
    }
}

/// Lines across the view. `is_drawn` is asked at every half cell, and told if the line is upright.
fn lines(viewport: Viewport, is_drawn: impl Fn(f32, bool) -> bool) -> String {
    let Viewport { corner: Cell { x: left, y: top }, shown, .. } = viewport;
    let halves = |first: u8, count: u8| {
        (1..2 * count).map(move |half| f32::from(first) + f32::from(half) / 2.0)
    };
    let upright = halves(left, shown.width).filter(|&x| is_drawn(x, true));
    let level = halves(top, shown.height).filter(|&y| is_drawn(y, false));
    let upright = upright.map(|x| format!("M{x} {top}v{}", shown.height));
    upright.chain(level.map(|y| format!("M{left} {y}h{}", shown.width))).collect()
}

/// Where the board goes on beyond the view, a band with an arrow hides the rim.
fn more(viewport: Viewport, side: Dir) -> Markup {
    let Viewport { board, corner, shown } = viewport;
    let (goes_on, along, across) = match side {
        Dir::Up => (corner.y > 0, shown.width, shown.height),
        Dir::Right => (corner.x + shown.width < board.width, shown.height, shown.width),
        Dir::Down => (corner.y + shown.height < board.height, shown.width, shown.height),
        Dir::Left => (corner.x > 0, shown.height, shown.width),
    };
    let ((x, y), degrees) = (viewport.centre(), side as u32 * 90);
    let (length, edge) = (f32::from(along) + 1.2, f32::from(across) / 2.0);
    html! {
        @if goes_on {
            g transform=(format!("translate({x} {y}) rotate({degrees}) translate(0 -{edge})")) {
                rect.more x=(-length / 2.0) y="-.6" width=(length) height=".6" {}
                path.more-arrow d="m-.25-.18.25-.22.25.22" {}
            }
        }
    }
}

fn square(Cell { x, y }: Cell) -> String {
    format!("M{x} {y}h1v1h-1z")
}
