//! The tools and the palette.

use maud::{Markup, html};

use super::super::brush::Tool;
use super::super::stroke::StrokeShape;
use super::super::symmetry::Symmetry;
use super::super::viewport::Viewport;
use super::super::{Act, Action, Editor};
use super::idle_unless;
use crate::app::ui::Ui;
use crate::app::ui::icons::{self, Icon};
use crate::app::ui::widgets::{close_preview, icon, unseen};
use crate::engine::level::Tile;
use crate::engine::{Text, text};

const TURN: Icon = "M19 15a8 8 0 1 1 .5-6M20 4v5h-5";
const ZOOM_IN: Icon = "M10 3a7 7 0 1 0 .01 0M15 15l6 6M7 10h6m-3-3v6";
const ZOOM_OUT: Icon = "M10 3a7 7 0 1 0 .01 0M15 15l6 6M7 10h6";
const PAN: Icon = "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3";

const ERASE: Text = text!("Erase", "擦除");
const MOVE: Text = text!("Move", "移动");
const PAD: Text = text!(
    "A draws, Y changes the tool, and B goes to the buttons.",
    "A 绘制，Y 换工具，B 回到按钮。"
);
const CUT_OFF: Text = text!("Floor that cannot be reached (×): {0}", "有 {0} 格地面无法到达（×）");

pub fn panel(ui: &Ui<Action>, editor: &Editor) -> Markup {
    let swatches: Vec<_> = editor.easel.palette.swatches.iter().zip(1..).collect();
    html! {
        (toolbar(ui, editor))
        div.strip.palette {
            @for group in swatches.chunk_by(|a, b| a.0.group == b.0.group) {
                @let name = ui.say(group[0].0.group.name());
                div role="group" aria-label=(name) {
                    small aria-hidden="true" { (name) }
                    div.swatches {
                        @for &(swatch, preview) in group {
                            @let is_held = editor.easel.tile().is_some_and(|it| it.is_like(swatch.tile));
                            @let control = ui.on(Act::Pick(Tool::Place(swatch.tile))).pressed(is_held);
                            @let class = if swatch.tile.heading().is_some() { "head" } else { "" };
                            (control.class(class).pictured(close_preview(preview), swatch.tile.name()))
                        }
                    }
                }
            }
        }
    }
}

fn toolbar(ui: &Ui<Action>, editor: &Editor) -> Markup {
    let (easel, brush) = (&editor.easel, editor.easel.brush);
    let tool = |tool| ui.on(Act::Pick(tool)).pressed(brush.tool == tool);
    let (shape_icon, shape_name) = shape(brush.shape);
    let (symmetry_icon, symmetry_name) = symmetry(brush.symmetry);
    let next_shape = ui.on(Act::NextShape).pressed(brush.shape != StrokeShape::Line);
    let next_symmetry = ui.on(Act::NextSymmetry).pressed(brush.symmetry != Symmetry::default());
    let can_turn = easel.tile().is_some_and(|tile| tile.turned() != tile);
    let zoomed = easel.viewport.zoomed(easel.cursor, ui.cx.room);
    let zooms_out = zoomed.is_whole() && !easel.viewport.is_whole();
    html! {
        div.toolbar role="group" aria-label=(ui.say(text!("Tools", "工具"))) {
            (tool(Tool::Erase).tile(icons::ERASER, ERASE))
            (next_shape.tile(shape_icon, shape_name))
            (next_symmetry.class("tile").around(html! {
                (icon(symmetry_icon))
                span { (ui.say(text!("Symmetry", "对称"))) } " " (unseen(ui.say(symmetry_name)))
            }))
            (ui.on(Act::Turn).class(idle_unless(can_turn)).tile(TURN, text!("Turn", "旋转")))
            (ui.on(Act::Zoom).class(idle_unless(zoomed != easel.viewport))
                .tile(if zooms_out { ZOOM_OUT } else { ZOOM_IN }, text!("Zoom", "缩放")))
            (tool(Tool::Pan).class(idle_unless(!easel.viewport.is_whole())).tile(PAN, MOVE))
        }
    }
}

fn shape(shape: StrokeShape) -> (Icon, Text) {
    match shape {
        StrokeShape::Line => ("M3 17c3-12 7-12 9-5s6 7 9-5", text!("Line", "线条")),
        StrokeShape::Frame => ("M4 5h16v14H4z", text!("Frame", "方框")),
        StrokeShape::Block => ("M4 5h16v14H4zm0 7 7-7M4 19 18 5m-7 14 9-9", text!("Block", "方块")),
    }
}

fn symmetry(symmetry: Symmetry) -> (Icon, Text) {
    match (symmetry.left_right, symmetry.up_down) {
        (false, false) => ("M12 3v2m0 4v2m0 4v2m0 4h.01M8 8v8l-5-4z", text!("off", "关")),
        (true, false) => ("M12 3v18M8 8v8l-5-4zm8 0v8l5-4z", text!("left and right", "左右")),
        (false, true) => ("M3 12h18M8 8h8l-4-5zm0 8h8l-4 5z", text!("up and down", "上下")),
        (true, true) => (
            "M12 3v18M3 12h18M8 4v4H4zm8 0v4h4zM8 20v-4H4zm8 0v-4h4z",
            text!("both ways", "上下左右"),
        ),
    }
}

/// What the tool does. Walls are what cuts floor off, so the wall tool tells of that.
pub fn hint(ui: &Ui<Action>, editor: &Editor) -> Markup {
    let (cut_off, viewport) = (editor.document.review.cut_off.len(), editor.easel.viewport);
    let (name, blurb) = match editor.easel.brush.tool {
        Tool::Place(Tile::Wall) if cut_off > 0 => return html! { (ui.fill(CUT_OFF, &[&cut_off])) },
        Tool::Pan if !viewport.is_whole() => return html! { (whereabouts(ui, viewport)) },
        Tool::Place(tile) => (tile.name(), how_to_place(tile)),
        Tool::Erase => (ERASE, text!("Clears whatever it touches.", "划过的地方都会清空。")),
        Tool::Pan => (
            MOVE,
            text!(
                "Zoom in, then drag. Two fingers do both with any tool.",
                "放大后可以拖动棋盘，双指随时都能拖动和缩放。"
            ),
        ),
    };
    html! { b { (ui.say(name)) } " " (ui.say(if editor.easel.has_pad { PAD } else { blurb })) }
}

fn whereabouts(ui: &Ui<Action>, Viewport { corner, shown, .. }: Viewport) -> String {
    let (right, bottom) = (corner.x + shown.width, corner.y + shown.height);
    let text = text!("Rows {0} to {1}, columns {2} to {3}", "第 {0} 到 {1} 行，第 {2} 到 {3} 列");
    ui.fill(text, &[&(corner.y + 1), &bottom, &(corner.x + 1), &right])
}

/// A maker knows what the basics are, and needs to hear how they are placed.
fn how_to_place(tile: Tile) -> Text {
    match tile {
        Tile::Wall => {
            text!("Drag to draw. Tap one to take it away.", "拖动画墙，点一下已有的墙可以拆掉。")
        }
        Tile::Food => text!(
            "Place it yourself, or place none and it comes by chance.",
            "可以自己摆放；一个都不放，就随机出现。"
        ),
        Tile::Start(_) => {
            text!("Tap to move it there, and again to turn it.", "点一下放置，再点一下转向。")
        }
        Tile::Rival(_) => text!(
            "Makes the level a match. Tap one to turn it.",
            "放上对手就成了对战，点它可以转向。"
        ),
        _ => tile.blurb(),
    }
}
