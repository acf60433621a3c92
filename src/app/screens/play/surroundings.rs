//! The board in words, for someone who cannot see it. Rows, columns and directions are those of
//! the screen, since the controls follow the screen.

use maud::{Markup, html};

use crate::app::render::{Orientation, Scene};
use crate::app::ui::words;
use crate::engine::item::{EDGE, Piece, Role};
use crate::engine::level::Tile;
use crate::engine::{Cell, Dir, Game, Lang, Light, Rules, Text, text};

/// A larger board is too long to listen to, and its table would slow every step.
const MOST_CELLS_IN_A_TABLE: usize = 600;

const CLEAR: Text = text!("Clear", "空地");

/// What each step from here would meet, where the nearest food or open exit lies, and where the head is.
pub fn spoken(scene: &Scene, lang: Lang) -> String {
    let words = Describer::new(scene, lang);
    let (game, view) = (words.game, words.view);
    let snake = &game.board().snakes[0];
    let ways = Dir::ALL.into_iter().filter(|&dir| snake.neck() != Some(view.board_dir(dir)));
    let mut parts: Vec<String> = ways.map(|dir| words.way(dir)).collect();
    parts.extend(words.nearest_goal());
    let head = view.screen_cell(snake.head());
    let position = text!("Row {0}, column {1}. Step {2}.", "第 {0} 行，第 {1} 列。第 {2} 步。");
    parts.push(position.fill(lang, &[&(head.y + 1), &(head.x + 1), &game.steps()]));
    parts.join(" ")
}

/// What each twist does, and each thing that the level places.
pub fn rules(rules: &Rules, lang: Lang) -> Vec<String> {
    let thing = |tile: Tile| {
        text!("{0}: {1}", "{0}：{1}").fill(lang, &[&tile.name().get(lang), &tile.blurb().get(lang)])
    };
    let things = rules.level.iter().flat_map(|level| level.things()).map(thing);
    things.chain(rules.twists.specs().map(|(_, spec)| spec.blurb.get(lang).to_owned())).collect()
}

pub fn mention_of_table(game: &Game, lang: Lang) -> Option<String> {
    let text = text!("A table below lists the whole board.", "下方的表格列出了整个棋盘。");
    (game.board().grid.area() <= MOST_CELLS_IN_A_TABLE).then(|| text.get(lang).to_owned())
}

/// The whole board, for a screen reader to explore cell by cell.
pub fn table(scene: &Scene, lang: Lang) -> Markup {
    let words = Describer::new(scene, lang);
    let grid = words.view.screen_grid();
    html! {
        @if grid.area() <= MOST_CELLS_IN_A_TABLE {
            div.sr-only {
                table aria-label=(text!("What is on the board", "棋盘上有什么").get(lang)) {
                    @for y in 0..grid.height {
                        tr {
                            @for x in 0..grid.width {
                                td { (words.cell(words.view.board_cell(Cell::new(x, y))).unwrap_or_default()) }
                            }
                        }
                    }
                }
            }
        }
    }
}

struct Describer<'a> {
    game: &'a Game,
    view: Orientation,
    light: Option<Light>,
    lang: Lang,
}

impl<'a> Describer<'a> {
    fn new(scene: &Scene<'a>, lang: Lang) -> Self {
        let game = scene.moment.game;
        Self { game, view: scene.orientation(), light: game.sight().light(), lang }
    }

    fn say(&self, text: Text) -> String {
        text.get(self.lang).to_owned()
    }

    fn direction(&self, on_screen: Dir) -> &'static str {
        words::DIRECTIONS[on_screen as usize].get(self.lang)
    }

    fn way(&self, on_screen: Dir) -> String {
        let (board, dir) = (self.game.board(), self.view.board_dir(on_screen));
        let Some(step) = self.game.plan([Some(dir)])[0] else { return String::new() };
        let met = match step.crash {
            Some(cause) if *cause == EDGE => self.say(text!("Edge", "边界")),
            Some(_) if step.entered == board.snakes[0].head() => self.say(text!("Blocked", "不通")),
            _ => self.cell(step.entered).unwrap_or_else(|| self.say(CLEAR)),
        };
        let text = match step.crash {
            Some(_) => text!("{0}: {1}, deadly.", "{0}：{1}，危险。"),
            None if step.dir != dir => text!("{0}: forced {2}, {1}.", "{0}：只能{2}，{1}。"),
            None => text!("{0}: {1}.", "{0}：{1}。"),
        };
        let forced = self.direction(self.view.screen_dir(step.dir));
        text.fill(self.lang, &[&self.direction(on_screen), &met, &forced])
    }

    /// All that is on a cell, unless it is bare floor.
    fn cell(&self, cell: Cell) -> Option<String> {
        let board = self.game.board();
        if self.light.as_ref().is_some_and(|light| light.strength(cell) == 0)
            && !board.has_food(cell)
        {
            return Some(self.say(text!("Dark", "看不见")));
        }
        let body = board.snakes.iter().find_map(|snake| {
            Some(self.say(match snake.index_at(cell)? {
                0 => text!("Head", "蛇头"),
                index if index + 1 == snake.length() => text!("Tail", "蛇尾"),
                _ => text!("Body", "蛇身"),
            }))
        });
        // An exit's mark would only repeat its door.
        let mark = board.mark(cell).filter(|_| !self.is_exit(cell));
        let pieces = [board.piece(cell), mark].into_iter().flatten();
        let things: Vec<_> = body.into_iter().chain(pieces.map(|it| self.piece(it))).collect();
        (!things.is_empty()).then(|| things.join(text!(", ", "、").get(self.lang)))
    }

    fn piece(&self, piece: Piece) -> String {
        let mut name = self.say(piece.item.name);
        if piece.tag > 0 {
            name = format!("{name} {}", piece.tag);
        }
        let sides = piece.dirs.iter().map(|dir| self.direction(self.view.screen_dir(dir)));
        let text = match piece.item.role {
            _ if piece.dirs.is_empty() => return name,
            Role::Food => text!("{0} (shielded: {1})", "{0}（有盾：{1}）"),
            _ => text!("{0} ({1})", "{0}（{1}）"),
        };
        text.fill(self.lang, &[&name, &sides.collect::<Vec<_>>().join(" ")])
    }

    fn is_exit(&self, cell: Cell) -> bool {
        self.game.rules().level.as_ref().is_some_and(|level| level.tile(cell) == Tile::Exit)
    }

    /// It is named for what it is, since a food may lie in a lock or under a crate's mark.
    fn nearest_goal(&self) -> Option<String> {
        let (board, lang) = (self.game.board(), self.lang);
        let head = board.snakes[0].head();
        let goals: Vec<_> = match self.game.progress().and_then(|it| it.exit_open) {
            Some(true) => board.grid.cells().filter(|&cell| self.is_exit(cell)).collect(),
            _ => self.game.sight().food().collect(),
        };
        let goal = goals.into_iter().min_by_key(|&goal| board.grid.distance(head, goal))?;
        let (from, to) = (self.view.screen_cell(head), self.view.screen_cell(goal));
        let legs = [
            (to.x.abs_diff(from.x), if to.x > from.x { Dir::Right } else { Dir::Left }),
            (to.y.abs_diff(from.y), if to.y > from.y { Dir::Down } else { Dir::Up }),
        ];
        let leg = |(cells, dir): (u8, Dir)| {
            text!("{1} {0}", "{1} {0} 格").fill(lang, &[&cells, &self.direction(dir)])
        };
        let legs: Vec<_> = legs.into_iter().filter(|&(cells, _)| cells > 0).map(leg).collect();
        let legs = legs.join(text!(", ", "，").get(lang));
        Some(
            text!("Nearest: {0}, {1}.", "最近的目标：{0}，{1}。")
                .fill(lang, &[&self.cell(goal)?, &legs]),
        )
    }
}
