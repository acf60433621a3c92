//! Where the player was on each screen beneath the top one, so that going back returns there.

use web_sys::HtmlElement;

use super::browser::{find, find_all};

/// Everything on the screen, without the messages around it.
const ELEMENTS: &str = "#app > :not([role=alert]), #app > :not([role=alert]) *";

pub struct Place {
    screen_id: u32,
    /// The index of each element that was scrolled, and how far.
    scrolls: Vec<(usize, i32, i32)>,
    focus: Option<Marks>,
}

/// What a control is known by: its words and its number. Either may change while it is away.
type Marks = (Option<String>, Option<String>);

#[derive(Default)]
pub struct Places(Vec<Place>);

impl Places {
    /// Notes the place on the screen that is still on show. Gives any that the next one has.
    pub fn swap(&mut self, shown_id: u32, next_id: u32) -> Option<Place> {
        if let Some(index) = self.0.iter().position(|place| place.screen_id == next_id) {
            return self.0.drain(index..).next();
        }
        let elements = find_all(ELEMENTS).into_iter().enumerate();
        let scrolls = elements.map(|(index, it)| (index, it.scroll_left(), it.scroll_top()));
        self.0.push(Place {
            screen_id: shown_id,
            scrolls: scrolls.filter(|&(_, left, top)| (left, top) != (0, 0)).collect(),
            focus: find("[data-do]:focus").as_ref().map(marks),
        });
        None
    }
}

impl Place {
    pub fn restore(&self) {
        if let Some((words, number)) = &self.focus {
            let likeness = |control: &HtmlElement| {
                let marks = marks(control);
                (marks.0 == *words, marks.1 == *number)
            };
            let best = find_all("#app [data-do]").into_iter().max_by_key(likeness);
            best.filter(|control| likeness(control) != (false, false)).map(|it| it.focus());
        }
        let elements = find_all(ELEMENTS);
        for &(index, left, top) in &self.scrolls {
            if let Some(element) = elements.get(index) {
                element.set_scroll_left(left);
                element.set_scroll_top(top);
            }
        }
    }
}

fn marks(control: &HtmlElement) -> Marks {
    (control.text_content(), control.get_attribute("data-do"))
}
