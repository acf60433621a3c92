//! The arena's words, and the parts of it that several screens show.

use crate::engine::{Text, text};

pub const BOOST: Text = text!("Boost", "冲刺");
