//! One chapter as a trail through its world, and the way to the others.

use maud::{Markup, html};

use super::{Action, Levels, way_on};
use crate::app::achievements::{Achievement, Stats};
use crate::app::setup::journey::{Chapter, LEVELS_IN_A_CHAPTER, LevelId, Series};
use crate::app::shell::{Route, Shelf};
use crate::app::ui::widgets::{backdrop, icon, preview, stars, unseen};
use crate::app::ui::{Ui, icons, rewards, words};
use crate::engine::text;

/// How the stops wind through a grid: to the right, down, and back.
struct Winding {
    /// The class that the style sheet shows it under.
    class: &'static str,
    columns: usize,
    rows: usize,
    /// The cells that come before the first stop.
    skipped: usize,
}

const TALL: Winding = Winding { class: "tall", columns: 3, rows: 3, skipped: 0 };
/// The chapter's name takes the first cell.
const WIDE: Winding = Winding { class: "wide", columns: 5, rows: 2, skipped: 1 };

impl Winding {
    /// Column and row, from 0.
    fn cell(&self, stop: usize) -> (usize, usize) {
        let (along, row) =
            ((stop + self.skipped) % self.columns, (stop + self.skipped) / self.columns);
        (if row % 2 == 0 { along } else { self.columns - 1 - along }, row)
    }

    /// An SVG path from a stop to the next, where a cell is 100 square.
    fn stretch(&self, stop: usize) -> String {
        let ((x, y), (next_x, next_y)) = (self.cell(stop), self.cell(stop + 1));
        let curve = match (next_y > y, next_x > x, x == 0) {
            (true, _, true) => "c-58 10-58 90 0 100",
            (true, _, false) => "c58 10 58 90 0 100",
            (false, true, _) => "c50 16 50-16 100 0",
            (false, false, _) => "c-50 16-50-16-100 0",
        };
        format!("M{} {}{curve}", x * 100 + 50, y * 100 + 40)
    }

    /// The stretch after each completed level is filled in.
    fn trail(&self, won: &[usize]) -> Markup {
        html! {
            svg class=(self.class) viewBox={ "0 0 " (self.columns * 100) " " (self.rows * 100) }
                preserveAspectRatio="none" aria-hidden="true" {
                path.road d=((0..won.len()).map(|stop| self.stretch(stop)).collect::<String>()) {}
                @for (stop, &stars) in won.iter().enumerate() {
                    path.walked[stars > 0] d=(self.stretch(stop)) {}
                }
            }
        }
    }
}

/// The body and the footer.
pub fn view(ui: &Ui<Action>, screen: &Levels) -> [Markup; 2] {
    let chapter = screen.chapter;
    let won: Vec<usize> = chapter.levels().map(|id| ui.cx.storage.stars(id.rules())).collect();
    let body = html! {
        h2.chapter {
            small { (words::chapter(chapter, ui.lang)) } " "
            span { (ui.say(chapter.world().title())) } " "
            small.stars { "★ " (won.iter().sum::<usize>()) "/" (3 * won.len()) }
        }
        div.trail id={ "chapter-" (chapter.number()) } {
            (TALL.trail(&won)) (WIDE.trail(&won))
            @for (index, id) in chapter.levels().enumerate() {
                (stop(index, level(ui, id, index, won[index], screen.reached == Some(id))))
            }
            (stop(LEVELS_IN_A_CHAPTER, prize(ui, screen)))
        }
    };
    [body, html! { (chapters(ui, screen)) (way_on(ui, Series::Journey)) }]
}

fn stop(index: usize, content: Markup) -> Markup {
    let area = |winding: Winding| {
        let (column, row) = winding.cell(index);
        format!("--{}:{}/{};", winding.class, row + 1, column + 1)
    };
    html! { div.stop style={ (area(TALL)) (area(WIDE)) } { (content) } }
}

fn level(ui: &Ui<Action>, id: LevelId, index: usize, won: usize, is_next: bool) -> Markup {
    ui.on(Action::Play(id)).class(if is_next { "next" } else { "" }).around(html! {
        (preview(index))
        span.sign {
            b { (id.number()) } " " span { (id.level().title(ui.lang)) } " " (stars(won, ui.lang))
        }
    })
}

fn prize(ui: &Ui<Action>, screen: &Levels) -> Markup {
    let achievement = Achievement::for_chapter(screen.chapter);
    let (done, target) = Stats::of(&ui.cx.storage).progress(achievement);
    let Some(reward) = achievement.reward else { return html! {} };
    let control = match done == target {
        true => ui.on(Action::Wear(reward)).pressed(ui.cx.wears(reward)),
        false => ui.open(Route::Collection(Shelf::Achievements)),
    };
    control.class("prize").around(html! {
        (rewards::picture(Some(reward), screen.prize_index()))
        span.sign {
            span { (unseen(ui.say(text!("Prize:", "奖励：")))) (ui.say(reward.title())) } " "
            small {
                @if done < target {
                    (icon(icons::GIFT)) (done) "/" (target)
                } @else {
                    (ui.say(rewards::use_label(reward, ui.cx)))
                }
            }
        }
    })
}

fn chapters(ui: &Ui<Action>, screen: &Levels) -> Markup {
    html! {
        div.chapters {
            @for chapter in Chapter::all() {
                @let completion = ui.cx.storage.completion(chapter.levels());
                @let name = words::chapter(chapter, ui.lang);
                @let control = ui.on(Action::ShowChapter(chapter)).pressed(chapter == screen.chapter);
                (control.around(html! {
                    (backdrop(screen.scenery_index() + chapter.number()))
                    (unseen(&format!("{name} {}", ui.say(chapter.world().title()))))
                    span.complete[completion.completed == completion.levels] {
                        (completion.completed) "/" (completion.levels)
                    }
                }))
            }
        }
    }
}
