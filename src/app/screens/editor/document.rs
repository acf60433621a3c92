//! The level that is being edited, and all that is known about it.

use super::history::History;
use super::proof::{Finding, Proof, Search, seeded};
use super::review::Review;
use super::upkeep::follow_edit;
use crate::app::shell::{Context, Notice};
use crate::app::storage::Draft;
use crate::engine::Level;

pub struct Document {
    pub history: History,
    pub review: Review,
    /// What the last edit did that the maker did not ask for, or could not do.
    pub remarks: Vec<Notice>,
    pub search: Option<Search>,
    /// Kept through edits, since undoing them makes it hold again.
    proof: Option<Proof>,
    reviewed: Level,
}

impl Document {
    pub fn new(draft: Draft) -> Self {
        Self {
            review: Review::of(&draft.level),
            reviewed: draft.level.clone(),
            history: History::new(draft),
            remarks: Vec::new(),
            search: None,
            proof: None,
        }
    }

    pub fn level(&self) -> &Level {
        self.history.level()
    }

    /// Makes an edit, with all that follows from it.
    pub fn edit(&mut self, mut level: Level, cx: &mut Context) {
        self.remarks.extend(follow_edit(self.level(), &mut level));
        self.history.push(level, cx);
    }

    /// Brings the review up to date, and stops a search of what is no longer there.
    pub fn settle(&mut self) {
        let level = self.history.level();
        if self.reviewed != *level {
            (self.review, self.reviewed) = (Review::of(level), level.clone());
            self.search.take_if(|search| !search.is_about(level));
        }
    }

    pub fn proof(&self) -> Option<&Proof> {
        self.proof.as_ref().filter(|proof| proof.is_about(self.level()))
    }

    pub fn finding(&self) -> Option<Finding> {
        self.proof().map(|proof| proof.finding)
    }

    /// Takes a proof if it is the best so far. It sets the stars, unless the maker chose those.
    pub fn prove(&mut self, proof: Proof, cx: &mut Context) {
        if !proof.is_about(self.level()) || self.proof().is_some_and(|old| !proof.supersedes(old)) {
            return;
        }
        let stars = self.level().stars;
        let are_chosen = stars.is_some() && stars != self.finding().and_then(Finding::stars);
        self.proof = Some(proof);
        if !are_chosen {
            self.use_proof(cx);
        }
    }

    /// Starts a search. What it finds holds for one seed, so a level that has none is given one.
    pub fn solve(&mut self, cx: &mut Context) -> Result<(), Notice> {
        self.settle();
        if let Some(problem) = &self.review.problem {
            return Err(problem.clone());
        }
        let level = seeded(self.level(), cx.fresh_seed());
        self.search = Some(Search::new(&level)?);
        self.history.push(level, cx);
        Ok(())
    }

    pub fn use_proof(&mut self, cx: &mut Context) {
        if let Some(level) = self.proof().map(|proof| proof.applied_to(self.level())) {
            self.history.push(level, cx);
        }
    }
}
