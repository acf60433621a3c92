//! The things that a level places, each with its picture and a line that explains it.

use maud::{Markup, html};

use crate::app::render::{Look, Scene};
use crate::app::shell::Context;
use crate::app::ui::LevelPicture;
use crate::app::ui::widgets::close_preview;
use crate::engine::level::Tile;
use crate::engine::{Lang, Level, Rules, text};

/// More kinds of thing than this are named without being explained.
const MOST_EXPLAINED: usize = 8;
/// The same for the ready card on a short screen, where the style sheet hides the rest.
const MOST_WHEN_SHORT: usize = 4;

#[derive(Default)]
pub struct Legend(Vec<(Tile, LevelPicture)>);

/// Those of a twist that is switched on are left to that twist's own line.
fn things(rules: &Rules) -> Vec<Tile> {
    let mut things = rules.level.as_deref().map(Level::things).unwrap_or_default();
    things.retain(|tile| match tile {
        Tile::Exit => rules.aim().has_exit,
        _ => tile.twist().is_none_or(|spec| !rules.twists.has(spec.id)),
    });
    // The exit comes last, as it does in the run.
    things.sort_by_key(|&tile| tile == Tile::Exit);
    things
}

impl Legend {
    pub fn new(rules: &Rules, cx: &mut Context) -> Self {
        Self(things(rules).into_iter().map(|it| (it, LevelPicture::of_tile(it, cx))).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.listed().next().is_none()
    }

    /// The exit is not among them, since the level's aim tells of it.
    fn listed(&self) -> impl Iterator<Item = Tile> {
        self.0.iter().map(|&(tile, _)| tile).filter(|&tile| tile != Tile::Exit)
    }

    /// The exit's picture, if there is one. `first` is as for [`Self::view`].
    pub fn exit(&self, first: usize) -> Option<Markup> {
        let index = self.0.iter().position(|&(tile, _)| tile == Tile::Exit)?;
        Some(close_preview(first + index))
    }

    pub fn scenes(&self, look: Look) -> impl Iterator<Item = Scene<'_>> {
        self.0.iter().map(move |(_, picture)| picture.scene(look))
    }

    /// `first` is the index of its first scene among the screen's previews.
    pub fn view(&self, first: usize, lang: Lang) -> Markup {
        let explains = self.listed().count() <= MOST_EXPLAINED;
        html! {
            div.legend.names[!explains].long[self.listed().count() > MOST_WHEN_SHORT] {
                @for (index, tile) in (first..).zip(self.listed()) {
                    div { (close_preview(index)) (line(tile, explains, lang)) }
                }
            }
        }
    }
}

/// The same without pictures, for beside the board.
pub fn lines(rules: &Rules, lang: Lang) -> Markup {
    let things = things(rules);
    html! { @if things.len() <= MOST_EXPLAINED { @for tile in things { (line(tile, true, lang)) } } }
}

fn line(tile: Tile, explains: bool, lang: Lang) -> Markup {
    html! {
        p {
            b { (tile.name().get(lang)) }
            @if explains { span { (text!(": ", "：").get(lang)) (tile.blurb().get(lang)) } } " "
        }
    }
}
