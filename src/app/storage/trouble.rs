//! What the player should be told about storage, for as long as it is true.

use super::Storage;
use super::store::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    DroppedReplays,
    SetAside,
}

#[derive(Default)]
pub(super) struct Troubles {
    /// Why the store last refused something, until it has taken all that waited.
    refusal: Option<Refusal>,
    /// Something that has happened, and stays true.
    news: Option<Trouble>,
}

impl Troubles {
    pub fn refused(&mut self, refusal: Refusal) {
        self.refusal = Some(refusal);
    }

    pub fn all_saved(&mut self) {
        self.refusal = None;
    }

    pub fn forget_news(&mut self) {
        self.news = None;
    }

    pub fn report(&mut self, news: Trouble) {
        self.news = Some(news);
    }
}

impl Storage {
    pub fn trouble(&self) -> Option<Trouble> {
        match self.troubles.refusal {
            Some(Refusal::Blocked) => Some(Trouble::Blocked),
            Some(Refusal::Full) => Some(Trouble::Full),
            None => self.troubles.news,
        }
    }

    /// Hides the present trouble until it costs something more.
    pub fn dismiss_trouble(&mut self) {
        if self.troubles.refusal.take().is_none() {
            self.troubles.news = None;
        }
    }
}
