//! All that a level can hold, each thing turned as it was last used.

use crate::app::shell::Context;
use crate::app::ui::LevelPicture;
use crate::engine::level::Tile;
use crate::engine::twists::Spec;
use crate::engine::{Text, text};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Basics,
    /// Food that takes some getting, and what it is got with.
    Meals,
    Ways,
    Dangers,
}

impl Group {
    fn of(tile: Tile) -> Self {
        let yields_food = |twist: &Spec| twist.things().iter().any(|thing| thing.has_food);
        match tile {
            _ if tile.twist().is_some_and(yields_food) => Self::Meals,
            Tile::Thing(thing, _) if !thing.is_mark => Self::Dangers,
            Tile::Thing(..) | Tile::Warp(_) => Self::Ways,
            _ => Self::Basics,
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Basics => text!("Basics", "基础"),
            Self::Meals => text!("Food to work for", "机关食物"),
            Self::Ways => text!("Ways", "道路"),
            Self::Dangers => text!("Dangers", "危险"),
        }
    }
}

pub struct Swatch {
    pub group: Group,
    pub tile: Tile,
    pub picture: LevelPicture,
}

pub struct Palette {
    pub swatches: Vec<Swatch>,
}

impl Palette {
    pub fn new(cx: &mut Context) -> Self {
        let tiles = Tile::palette().into_iter().filter(|&tile| tile != Tile::Floor);
        let swatch = |tile| Swatch {
            group: Group::of(tile),
            tile,
            picture: LevelPicture::of_tile(tile, cx),
        };
        let mut swatches: Vec<_> = tiles.map(swatch).collect();
        swatches.sort_by_key(|swatch| swatch.group);
        Self { swatches }
    }

    /// Shows its kind turned as this tile is.
    pub fn set(&mut self, tile: Tile, cx: &mut Context) {
        let is_outdated = |swatch: &&mut Swatch| swatch.tile.is_like(tile) && swatch.tile != tile;
        if let Some(swatch) = self.swatches.iter_mut().find(is_outdated) {
            (swatch.tile, swatch.picture) = (tile, LevelPicture::of_tile(tile, cx));
        }
    }

    /// What comes this many places after a tile's kind, going round.
    pub fn after(&self, tile: Tile, places: isize) -> Tile {
        let index = self.swatches.iter().position(|swatch| swatch.tile.is_like(tile)).unwrap_or(0);
        let next = (index as isize + places).rem_euclid(self.swatches.len() as isize);
        self.swatches[next as usize].tile
    }
}
