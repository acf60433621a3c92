//! What one cell of a level can hold.

use crate::engine::item::{FOOD, Piece, WALL, WARP};
use crate::engine::text::typed::narrow;
use crate::engine::twists::{Pairing, Spec, TWISTS, Thing};
use crate::engine::{Dir, DirSet, SHUT_EXIT, Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    /// Where a lone player begins.
    Start(Dir),
    /// Any other start.
    Rival(Dir),
    /// One of the two ends that share this digit.
    Warp(u8),
    Food,
    Exit,
    /// A twist's thing, with the index of its form.
    Thing(&'static Thing, u8),
}

/// The characters of the bare board. Codes store a cell as its index here.
const GROUND: &[u8; 16] = b".#^>v<0123456789";

fn things() -> impl Iterator<Item = &'static Thing> {
    TWISTS.iter().flat_map(|spec| spec.things()).copied()
}

impl Tile {
    /// One of each kind of tile.
    pub fn palette() -> Vec<Self> {
        let (start, rival) = (Self::Start(Dir::Right), Self::Rival(Dir::Left));
        let own = [Self::Floor, Self::Wall, Self::Food, start, Self::Exit, rival, Self::Warp(1)];
        own.into_iter().chain(things().map(|thing| Self::Thing(thing, 0))).collect()
    }

    /// Whether it is laid on the bare board, and is no part of it.
    pub fn is_placed(self) -> bool {
        matches!(self, Self::Food | Self::Exit | Self::Thing(..))
    }

    /// Its index in [`GROUND`]. What is placed lies on floor.
    pub(super) fn ground(self) -> u8 {
        match self {
            Self::Floor | Self::Food | Self::Exit | Self::Thing(..) => 0,
            Self::Wall => 1,
            Self::Start(dir) | Self::Rival(dir) => 2 + dir as u8,
            Self::Warp(digit) => 6 + digit,
        }
    }

    pub(super) fn from_ground(index: usize) -> Self {
        match index {
            0 => Self::Floor,
            1 => Self::Wall,
            2..6 => Self::Rival(Dir::ALL[index - 2]),
            _ => Self::Warp(index as u8 - 6),
        }
    }

    /// The tile that a typed character stands for. Which start is the player's is told elsewhere.
    pub(super) fn from_symbol(typed: char) -> Option<Self> {
        let symbol = narrow(typed).to_ascii_uppercase();
        let is_it = |&known: &u8| char::from(known.to_ascii_uppercase()) == symbol;
        let as_thing = |thing: &'static Thing| {
            let form = thing.forms.iter().position(|&(known, _)| known == symbol)?;
            Some(Self::Thing(thing, form as u8))
        };
        match symbol {
            '*' => Some(Self::Food),
            'E' => Some(Self::Exit),
            _ => (GROUND.iter().position(is_it).map(Self::from_ground))
                .or_else(|| things().find_map(as_thing)),
        }
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Food => '*',
            Self::Exit => 'E',
            Self::Thing(thing, form) => thing.forms[usize::from(form)].0,
            _ => char::from(GROUND[usize::from(self.ground())]),
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::Floor => text!("Floor", "地面"),
            Self::Wall => WALL.name,
            Self::Start(_) => text!("Your start", "我的起点"),
            Self::Rival(_) => text!("Rival's start", "对手起点"),
            Self::Warp(_) => WARP.name,
            Self::Food => FOOD.name,
            Self::Exit => text!("Exit", "出口"),
            Self::Thing(thing, _) => thing.name,
        }
    }

    /// What a player needs to know of it.
    pub fn blurb(self) -> Text {
        match self {
            Self::Floor => text!("Room to move.", "可以通行的空地。"),
            Self::Wall => text!("Do not run into it.", "撞上就输了。"),
            Self::Start(_) => text!("Where your snake sets off.", "你的蛇从这里出发。"),
            Self::Rival(_) => text!("Where a rival sets off.", "对手从这里出发。"),
            Self::Warp(_) => text!(
                "Go in at one end, and come out at the other.",
                "从一端进去，从同号的另一端出来。"
            ),
            Self::Food => text!("Each food makes you longer.", "每吃一个就长一节。"),
            Self::Exit => text!(
                "It opens when you have eaten enough. Go in to win.",
                "吃够食物才会打开，钻进去就过关。"
            ),
            Self::Thing(thing, _) => thing.blurb,
        }
    }

    /// How it looks on the board, unless it is floor or a start.
    pub fn piece(self) -> Option<Piece> {
        Some(match self {
            Self::Floor | Self::Start(_) | Self::Rival(_) => return None,
            Self::Wall => Piece::of(&WALL),
            // A tag of 0 is no tag, so the tenth digit shows as 10.
            Self::Warp(0) => Piece { tag: 10, ..Piece::of(&WARP) },
            Self::Warp(tag) => Piece { tag, ..Piece::of(&WARP) },
            Self::Food => Piece::of(&FOOD),
            Self::Exit => Piece::of(&SHUT_EXIT),
            Self::Thing(thing, form) => thing.piece(form),
        })
    }

    /// The twist whose thing it is.
    pub fn twist(self) -> Option<&'static Spec> {
        let Self::Thing(thing, _) = self else { return None };
        TWISTS.iter().copied().find(|spec| spec.things().contains(&thing))
    }

    /// Whether its piece is drawn on the floor, and does not lie on it.
    pub fn is_mark(self) -> bool {
        matches!(self, Self::Thing(thing, _) if thing.is_mark)
    }

    pub fn pairing(self) -> Pairing {
        match self {
            Self::Warp(_) => Pairing::Apart,
            Self::Thing(thing, _) => thing.pairing,
            _ => Pairing::Single,
        }
    }

    /// The way that a snake sets off, if this is a start.
    pub fn heading(self) -> Option<Dir> {
        match self {
            Self::Start(dir) | Self::Rival(dir) => Some(dir),
            _ => None,
        }
    }

    /// Whether two tiles are of one kind, whatever their number or the way that they lie.
    pub fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Thing(a, _), Self::Thing(b, _)) => a == b,
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&other),
        }
    }

    /// The next way round that it can lie. In turn, this gives them all.
    pub fn turned(self) -> Self {
        match self {
            Self::Thing(thing, form) => Self::Thing(thing, (form + 1) % thing.forms.len() as u8),
            _ => self.redirected(Dir::clockwise),
        }
    }

    /// Its image in a mirror that swaps left and right, or top and bottom, or both.
    pub fn reflected(self, across: bool, down: bool) -> Self {
        self.redirected(|dir| {
            let turns_round = if dir.is_across(Dir::Up) { across } else { down };
            if turns_round { dir.opposite() } else { dir }
        })
    }

    fn redirected(self, change: impl Fn(Dir) -> Dir) -> Self {
        match self {
            Self::Start(dir) => Self::Start(change(dir)),
            Self::Rival(dir) => Self::Rival(change(dir)),
            Self::Thing(thing, form) => {
                let dirs: DirSet = thing.piece(form).dirs.iter().map(change).collect();
                let found = thing.forms.iter().position(|&(_, known)| known == dirs);
                Self::Thing(thing, found.map_or(form, |form| form as u8))
            }
            _ => self,
        }
    }
}
