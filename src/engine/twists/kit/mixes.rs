//! Twists that go well together, under a name.

use super::set::TwistSet;
use crate::engine::{Text, text};

pub struct Mix {
    pub title: Text,
    names: &'static str,
}

impl Mix {
    pub fn twists(&self) -> TwistSet {
        TwistSet::named(self.names).expect("the tests read every mix")
    }
}

pub static MIXES: &[Mix] = &[
    Mix { title: text!("Firefly hunt", "捉萤火虫"), names: "wrap,drift,dark" },
    Mix { title: text!("Parkour", "跑酷"), names: "rush,gates,bridges" },
    Mix { title: text!("Heist", "夜盗"), names: "keys,mines,dark" },
    Mix { title: text!("Warehouse", "搬运工"), names: "cross,walls,crates" },
    Mix { title: text!("Ghost walk", "穿行幻境"), names: "portals,layers" },
    Mix { title: text!("Sweet tooth", "大快朵颐"), names: "wrap,bonus,magnet" },
];
