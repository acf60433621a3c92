//! Drawing a snake. A [`SnakePose`] is one snake at one moment, in the [`skin`] that the look
//! gives it. Its [`body`] and [`face`] are drawn from that.

mod body;
mod costumes;
mod easing;
mod expression;
mod face;
mod leap;
mod link;
mod marking;
mod pose;
mod ribbon;
mod ripples;
mod skin;
mod strand;
mod style;

pub use easing::Easing;
#[cfg(test)]
pub use face::{PINPRICKS, WHITES};
pub use leap::LeapPiece;
pub use pose::SnakePose;
pub use skin::Skin;
pub use style::SnakeStyle;
