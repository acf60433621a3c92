//! The level editor.

use super::{View, icons, map, rules, words};
use crate::app::editor::{Editor, EditorAction, Tool};
use crate::app::screen::Action;
use crate::engine::{Game, Level, text};

pub fn show(view: &mut View, editor: &Editor) {
    let (level, act) = (editor.level(), Action::Editor);
    view.titled_page("editor", text!("Level editor", "关卡编辑器"));
    view.tag("<div class='easel'><div class='tiles'>");
    for &(tool, icon, name) in &[
        (Tool::Wall, icons::WALL, text!("Wall", "墙")),
        (Tool::Floor, icons::ERASER, text!("Erase", "擦除")),
        (Tool::Start, icons::PLAY, text!("Start", "起点")),
        (Tool::Rival, icons::PEOPLE, text!("Rival", "对手")),
        (Tool::Warp, icons::WARP, text!("Warp", "通道")),
    ] {
        view.choice("tile", act(EditorAction::Tool(tool)), editor.tool == tool).label(icon, name);
    }
    view.end();
    sheet(view, editor);
    view.end().tag("<div>");

    view.tag("<div class='row'>");
    let name = level.title(view.lang);
    view.field(text!("Name", "名称"), "maxlength='60'", act(EditorAction::Name), &name);
    let goal = level.goal.map(|goal| format!("{goal}")).unwrap_or_default();
    view.number_field(text!("Foods to win", "过关食物数"), act(EditorAction::Goal), &goal).end();
    view.aside(text!(
        "With no number, the goal is a full board. Tap a start to turn it. Keyboard: arrows move, Space draws, Shift and arrows draw a line.",
        "不填数量则须填满棋盘。再点一下起点可以转向。键盘：方向键移动，空格绘制，Shift 加方向键连续绘制。"
    ));
    let options = &editor.options().resolved();
    rules::size(view, options, [(11, 11), (13, 13), (15, 19)]);
    rules::speed(view, options);
    rules::foods(view, options);
    rules::twists(view, options);

    view.end().footer();
    let class = |steps: &[Level]| if steps.is_empty() { "icon idle" } else { "icon" };
    view.styled(
        class(&editor.earlier),
        act(EditorAction::Undo),
        icons::UNDO,
        text!("Undo", "撤销"),
    );
    view.styled(class(&editor.later), act(EditorAction::Redo), icons::REDO, text!("Redo", "重做"));
    view.icon_button(act(EditorAction::Share), icons::SHARE, words::SHARE);
    view.primary(act(EditorAction::Try), icons::PLAY, text!("Try it", "试玩")).end().end();
}

fn sheet(view: &mut View, editor: &Editor) {
    let (level, plan) = (editor.level(), editor.plan());
    let (width, height) = (level.grid.width, level.grid.height);
    view.tag("<div class='surface' role='application' tabindex='0' aria-label='");
    view.say(text!("The level's board", "关卡棋盘"));
    view.put("' style='--across:{0};--down:{1}'>", &[&width, &height]);
    map::open(view, level);
    let mut cut_off = 0;
    if let Ok(plan) = &plan {
        let game = Game::new(&plan.rules, 0);
        cut_off = map::area(view, "cut-off", level.grid, &|cell| game.board().is_cut_off(cell));
    }
    view.tag("<path class='ruling' d='");
    (1..width).for_each(|x| _ = view.put("M{0} 0v{1}", &[&x, &height]));
    (1..height).for_each(|y| _ = view.put("M0 {0}h{1}", &[&y, &width]));
    view.put(
        "'/><path class='cursor' d='M{0} {1}h1v1h-1z'/>",
        &[&editor.cursor.x, &editor.cursor.y],
    );
    view.tag("<pattern id='hatch' width='1' height='1' patternUnits='userSpaceOnUse'>");
    view.tag("<path d='m.3.3.4.4m0-.4-.4.4'/></pattern></svg></div><p role='status'>");
    match plan {
        Err(problem) => _ = view.text(problem.get(view.lang)),
        Ok(_) if cut_off == 0 => {}
        Ok(_) => {
            let text = text!("Floor that cannot be reached (×): {0}", "有 {0} 格地面无法到达（×）");
            view.fill(text, &[&cut_off]);
        }
    }
    view.tag("</p>");
}
