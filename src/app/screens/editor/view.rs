//! The editor's tools, board and options.

use maud::{Markup, html};

use super::{Action, Editor, Tool};
use crate::app::ui::map::{map, outline};
use crate::app::ui::{Ui, icons, words};
use crate::engine::{Cell, Game, Grid, Level, Text, text};

const TOOLS: [(Tool, icons::Icon, Text); 5] = [
    (Tool::Wall, icons::WALL, text!("Wall", "墙")),
    (Tool::Floor, icons::ERASER, text!("Erase", "擦除")),
    (Tool::Start, icons::PLAY, text!("Start", "起点")),
    (Tool::Rival, icons::PEOPLE, text!("Rival", "对手")),
    (Tool::Warp, icons::WARP, text!("Warp", "通道")),
];
const HOW: Text = text!(
    "With no number, the goal is a full board. Tap a start to turn it. Keyboard: arrows move, Space draws, Shift and arrows draw a line.",
    "不填数量则须填满棋盘。再点一下起点可以转向。键盘：方向键移动，空格绘制，Shift 加方向键连续绘制。"
);
const CUT_OFF: Text = text!("Floor that cannot be reached (×): {0}", "有 {0} 格地面无法到达（×）");

pub fn screen(ui: &Ui<Action>, editor: &Editor) -> Markup {
    let level = editor.level();
    let goal = level.goal.map(|goal| goal.to_string()).unwrap_or_default();
    let body = html! {
        div.easel {
            div.tiles {
                @for (tool, picture, name) in TOOLS {
                    (ui.on(Action::Tool(tool)).pressed(editor.tool == tool).tile(picture, name))
                }
            }
            (board(ui, editor))
        }
        div {
            div.row {
                (ui.on(Action::Name).text_field(text!("Name", "名称"), level.title(ui.lang)))
                @let label = text!("Foods to win", "过关食物数");
                (ui.on(Action::Goal).number_field(label, &goal, editor.refused_goal.as_ref()))
            }
            p.soft { (ui.say(HOW)) }
            @let rows = editor.picker.rows(ui, &editor.options());
            (rows.all([(11, 11), (13, 13), (15, 19)], Markup::default))
        }
    };
    let class = |steps: &[Level]| if steps.is_empty() { "idle" } else { "" };
    let footer = html! {
        (ui.on(Action::Undo).class(class(&editor.earlier)).icon_button(icons::UNDO, text!("Undo", "撤销")))
        (ui.on(Action::Redo).class(class(&editor.later)).icon_button(icons::REDO, text!("Redo", "重做")))
        (ui.on(Action::Share).icon_button(icons::SHARE, words::SHARE))
        (ui.on(Action::Try).primary(icons::PLAY, text!("Try it", "试玩")))
    };
    ui.page("editor", ui.say(text!("Level editor", "关卡编辑器")), body, Some(footer))
}

fn board(ui: &Ui<Action>, editor: &Editor) -> Markup {
    let (level, Cell { x, y }) = (editor.level(), editor.cursor);
    let Grid { width, height, .. } = level.grid;
    let game = ui.cx.own_level(level).map(|setup| Game::new(&setup.rules, 0));
    let is_cut_off = |cell| game.as_ref().is_ok_and(|game| game.board().is_cut_off(cell));
    let cut_off = level.grid.cells().filter(|&cell| is_cut_off(cell)).count();
    let overlay = html! {
        path.cut-off d=(outline(level.grid, is_cut_off)) {}
        path.ruling d={
            @for x in 1..width { "M" (x) " 0v" (height) }
            @for y in 1..height { "M0 " (y) "h" (width) }
        } {}
        path.cursor d=(format!("M{x} {y}h1v1h-1z")) {}
        pattern #hatch width="1" height="1" patternUnits="userSpaceOnUse" {
            path d="m.3.3.4.4m0-.4-.4.4" {}
        }
    };
    html! {
        div.surface role="application" tabindex="0"
            aria-label=(ui.say(text!("The level's board", "关卡棋盘")))
            style=(format!("--across:{width};--down:{height}")) { (map(level, overlay)) }
        p role="status" {
            @if let Err(problem) = &game {
                (problem.get(ui.lang))
            } @else if cut_off > 0 {
                (ui.fill(CUT_OFF, &[&cut_off]))
            }
        }
    }
}
