//! Gives the browser's Back button an entry to use up for each step that the app can go back.
//!
//! Entries are added as screens open, and never in answer to Back: browsers skip those that are
//! added without a gesture. Each holds its own depth, which outlives a reload.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use super::browser::{is_framed, query, window};

pub struct History {
    /// How many of the game's entries lie behind the current one.
    depth: usize,
    /// The query and fragment that the app last saw or set.
    query: String,
    /// Whether the browser is still on its way back to the first entry, as it was asked.
    is_rewinding: bool,
    /// A frame's entries would join those of the page around it.
    is_framed: bool,
}

/// Why the browser has moved to another entry.
pub enum Travel {
    /// Back, to the entry at this depth.
    Back(usize),
    /// A link that differs from the page's only in its fragment.
    Link,
    Other,
}

impl History {
    pub fn new() -> Self {
        let depth = stored_depth().unwrap_or(0);
        let history = Self { depth, query: query(), is_rewinding: false, is_framed: is_framed() };
        history.write_entry();
        history
    }

    pub fn set_query(&mut self, query: &str) {
        query.clone_into(&mut self.query);
        self.write_entry();
    }

    /// Spare entries do no harm until the start page, where Back must leave the game at once.
    /// They are not dropped sooner, because going back cancels any navigation that is under way.
    pub fn allow_for(&mut self, back_steps: usize) -> Result<(), JsValue> {
        if self.is_framed || self.is_rewinding {
            return Ok(());
        }
        while self.depth < back_steps && !must_wait_for_gesture() {
            window().history()?.push_state(&(self.depth + 1).into(), "")?;
            self.depth += 1;
        }
        if back_steps == 0 && self.depth > 0 {
            window().history()?.go_with_delta(-(self.depth as i32))?;
            self.is_rewinding = true;
        }
        Ok(())
    }

    /// Catches up after a `popstate`.
    pub fn follow(&mut self) -> Travel {
        let was_asked_for = std::mem::take(&mut self.is_rewinding);
        let (depth, movement) = match stored_depth() {
            Some(depth) if depth < self.depth && !was_asked_for => (depth, Travel::Back(depth)),
            Some(depth) => (depth, Travel::Other),
            None => {
                self.query = query();
                (self.depth + 1, Travel::Link)
            }
        };
        self.depth = depth;
        // An earlier entry may hold a link that the player has since moved on from.
        self.write_entry();
        movement
    }

    /// Refused when it is done too often, and in some frames.
    fn write_entry(&self) -> Option<()> {
        let page = window().location().href().ok()?;
        let address = page.split(['?', '#']).next()?.to_owned() + &self.query;
        let history = window().history().ok()?;
        history.replace_state_with_url(&self.depth.into(), "", Some(&address)).ok()
    }
}

/// From an entry that was added without a gesture, WebKit's Back leaves the site, however much
/// has been played since. Other browsers forgive the entry at the first gesture.
fn must_wait_for_gesture() -> bool {
    let field =
        |object: &JsValue, name: &str| Reflect::get(object, &name.into()).unwrap_or_default();
    let navigator = window().navigator();
    field(&navigator, "vendor") == "Apple Computer, Inc."
        && field(&field(&navigator, "userActivation"), "isActive") == false
}

fn stored_depth() -> Option<usize> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as usize)
}
