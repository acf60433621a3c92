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
    /// What has happened, and stays true.
    news: Vec<Trouble>,
}

impl Troubles {
    pub fn refused(&mut self, refusal: Refusal) {
        self.refusal = Some(refusal);
    }

    pub fn all_saved(&mut self) {
        self.refusal = None;
    }

    pub fn forget_news(&mut self) {
        self.news.clear();
    }

    pub fn report(&mut self, news: Trouble) {
        if !self.news.contains(&news) {
            self.news.push(news);
        }
    }
}

impl Storage {
    pub fn troubles(&self) -> Vec<Trouble> {
        let refusal = self.troubles.refusal.map(|refusal| match refusal {
            Refusal::Blocked => Trouble::Blocked,
            Refusal::Full => Trouble::Full,
        });
        refusal.into_iter().chain(self.troubles.news.iter().copied()).collect()
    }

    /// Hides them until they cost something more.
    pub fn dismiss_troubles(&mut self) {
        self.troubles = Troubles::default();
    }
}
