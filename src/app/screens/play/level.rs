//! What a level adds to a run: its goal, its stars, and the way on to the next.

use std::cmp::Ordering;

use maud::{Markup, html};

use super::{Action, Phase, Play, rival};
use crate::app::setup::journey::{Chapter, LevelId, Series};
use crate::app::shell::Context;
use crate::app::ui::widgets::stars;
use crate::app::ui::{Ui, board, words};
use crate::engine::{Level, Text, text};

/// A level's snake begins as one cell, so a greater length than this would come as a surprise.
const USUAL_LENGTH: usize = 3;

const OTHER_RULES: Text = text!(
    "These are not the level's own rules, so this run earns no stars.",
    "这一关的规则被改过，本局不得星。"
);
const HELPED: Text = text!("Stars are for runs without help.", "自己闯过去，才能得星。");
const TRIAL: Text = text!("A try from the editor sets no record.", "试玩不计成绩。");

impl Play {
    /// The level whose goal this run has. A match on a level has none.
    pub fn level(&self) -> Option<&Level> {
        self.setup.rules.level.as_deref().filter(|_| self.setup.rules.players == 1)
    }

    /// Whether the stars that this run ends with are kept.
    fn keeps_stars(&self) -> bool {
        self.counts() && self.has_level_rules
    }

    /// Whether it has ended a chapter, or earned three stars without losing to a rival.
    pub fn is_level_triumph(&self, cx: &Context) -> bool {
        let has_lost = self.standing(cx).is_some_and(Ordering::is_lt);
        let is_perfect = self.keeps_stars() && self.game().stars() == 3;
        (is_perfect && !has_lost) || self.ended_chapter().is_some()
    }

    fn ended_chapter(&self) -> Option<Chapter> {
        self.earned.iter().find_map(|achievement| achievement.chapter())
    }

    /// Where a completed built-in level leads, and what its button says.
    pub fn next_level(&self) -> Option<(Action, Text)> {
        // A puzzle that a hint has solved has nothing left to find.
        let is_solved = self.is_puzzle() && self.has_level_rules && !self.setup.is_trial;
        let is_completed = self.game().met_goal() && (self.keeps_stars() || is_solved);
        let id = LevelId::of(&self.setup.rules).filter(|_| is_completed)?;
        let Some(next) = id.next() else {
            return Some((Action::ShowLevels, text!("All levels", "全部关卡")));
        };
        let name = match id.series {
            Series::Puzzles => text!("Next puzzle", "下一题"),
            Series::Journey if next.chapter() != id.chapter() => text!("Next chapter", "下一章"),
            Series::Journey => text!("Next level", "下一关"),
        };
        Some((Action::PlayLevel(next), name))
    }

    /// A try from the editor shows stars, for its maker to judge the limits by.
    fn shows_stars(&self) -> bool {
        self.has_level_rules && !self.run().replay().helped
    }

    fn why_no_stars(&self) -> Option<Text> {
        match self.keeps_stars() {
            true => None,
            false if !self.has_level_rules => Some(OTHER_RULES),
            false if self.run().replay().helped => Some(HELPED),
            false => Some(TRIAL),
        }
    }
}

/// The foods eaten, out of those that the level asks for. It stands in place of the score.
pub fn goal(ui: &Ui<Action>, play: &Play) -> Markup {
    let game = play.game();
    match game.progress() {
        // A maze has nothing to eat.
        Some(progress) if progress.goal == 0 => html! {},
        Some(progress) => board::foods_eaten(ui, game, progress.eaten, progress.goal),
        None => board::score(ui, game),
    }
}

/// The steps taken, and how many still earn the most stars that are to be had.
pub fn stars_in_reach(ui: &Ui<Action>, play: &Play, level: &Level) -> Markup {
    let (game, lang) = (play.game(), ui.lang);
    let steps = game.steps();
    // A run that goes on needs at least one more step.
    let in_reach = if play.is_over() { game.stars() } else { level.stars_for(steps + 1) };
    let limit = steps_for(level, in_reach).filter(|_| play.shows_stars() && !play.is_over());
    html! {
        div.pill.standing {
            @if !play.shows_stars() { span.soft { (ui.say(text!("No stars", "不计星"))) " ·" } " " }
            span { (words::steps(steps, lang)) } " "
            @if let Some(limit) = limit {
                span.soft.limit { (ui.fill(text!("· up to {0} for", "· {0} 步内得"), &[&limit])) } " "
            }
            @if play.shows_stars() {
                // A new id makes a new element, which the style sheet greets with a bump.
                span id={ "stars-" (in_reach) } { (stars(in_reach, lang)) }
            }
        }
        // It is always there, since screen readers announce only what changes inside it.
        div.pill.errand role="status" { @if let Some(text) = errand(play) { (ui.say(text)) } }
    }
}

/// What wins the level, in words.
pub fn aim(ui: &Ui<Action>, play: &Play) -> String {
    let aim = play.setup.rules.aim();
    let text = match (aim.foods, aim.has_exit) {
        (None, _) => text!("Fill the board to win", "填满棋盘就过关"),
        (Some(0), true) => text!("Find your way to the exit", "钻进出口就过关"),
        (Some(1), true) => text!("Eat the food, then take the exit", "吃到食物，再钻进出口"),
        (Some(_), true) => {
            text!("Eat {0} foods, then take the exit", "吃到 {0} 个食物，再钻进出口")
        }
        (Some(1), false) => text!("Eat the food to win", "吃到食物就过关"),
        (Some(_), false) => text!("Eat {0} foods to win", "吃到 {0} 个食物就过关"),
    };
    ui.fill(text, &[&aim.foods.unwrap_or_default()])
}

/// What is left to do, where the count of foods does not say it.
fn errand(play: &Play) -> Option<Text> {
    match play.game().progress() {
        // The ready card says it all.
        _ if play.is_over() || play.phase == Phase::Ready => None,
        None if play.game().time_left().is_some() => None,
        None => Some(text!("Fill the board", "填满棋盘")),
        Some(progress) if progress.exit_open? => Some(text!("To the exit!", "快去出口！")),
        Some(_) => None,
    }
}

/// The most steps that earn this many stars, if there is a limit.
fn steps_for(level: &Level, stars: usize) -> Option<u32> {
    level.stars?.get(3usize.checked_sub(stars)?).copied()
}

/// What the ready card and the sidebar say of a level, under its name.
pub fn notes(ui: &Ui<Action>, play: &Play) -> Markup {
    let length = play.setup.rules.length;
    html! {
        @if let Some(level) = &play.setup.rules.level {
            @if !level.author.is_empty() {
                p.soft { (ui.say(text!("By ", "作者："))) bdi { (level.author) } }
            }
        }
        (rival::invitation(ui, play))
        @if play.level().is_some() && play.game().steps() == 0 && length > USUAL_LENGTH {
            p { (ui.fill(text!("Your snake grows to {0} cells as it sets off.", "出发后，蛇会长到 {0} 节。"), &[&length])) }
        }
        @if play.level().is_some() && !play.has_level_rules { p.behind { (ui.say(OTHER_RULES)) } }
    }
}

/// In place of the usual one, at the end of a chapter.
pub fn headline(play: &Play, cx: &Context) -> Option<String> {
    let chapter = play.ended_chapter()?;
    let journey = cx.storage.completion(Series::Journey.levels());
    let text = match journey.completed == journey.levels {
        true => text!("The journey is complete!", "旅程圆满结束！"),
        false => text!("Chapter {0} complete!", "第 {0} 章通关！"),
    };
    Some(text.fill(cx.lang(), &[&chapter.number()]))
}

/// The result of a level that has been completed.
pub fn outcome(ui: &Ui<Action>, play: &Play) -> Markup {
    html! {
        @if play.shows_stars() { (stars(play.game().stars(), ui.lang)) }
        small { (words::steps(play.game().steps(), ui.lang)) }
    }
}

/// How far a failed run got, if the level counts its foods.
pub fn shortfall(ui: &Ui<Action>, play: &Play) -> Option<Markup> {
    let progress = play.level().and(play.game().progress())?;
    let left = progress.goal - progress.eaten;
    let text = match left {
        0 => text!("Only the exit was left", "就差钻进出口了"),
        1 => text!("Just 1 more food to go", "只差 1 个食物"),
        _ => text!("{0} more foods to go", "还差 {0} 个食物"),
    };
    Some(html! {
        @if progress.goal > 0 {
            span.score {
                (ui.cx.look(play.setup.rules.preset).food.picture())
                b { (progress.eaten) } span.goal { "/" (progress.goal) }
            }
        }
        " " span { (ui.fill(text, &[&left])) }
    })
}

/// After a completed level: why its stars are not kept, or what the next one needs.
pub fn advice(play: &Play, cx: &Context) -> Option<String> {
    let (level, lang) = (play.level().filter(|_| play.game().met_goal())?, cx.lang());
    if let Some(reason) = play.why_no_stars() {
        return Some(reason.get(lang).to_owned());
    }
    let steps = play.game().steps();
    let best = cx.storage.fewest_steps(&play.setup.rules).map_or(steps, |best| best.min(steps));
    let kept = level.stars_for(best);
    let record = (best < steps).then(|| {
        let text = text!("Your best is {0}, for {1}.", "你的纪录是 {0}，{1}。");
        text.fill(lang, &[&words::steps(best, lang), &"★".repeat(kept)])
    });
    let next = steps_for(level, kept + 1).map(|limit| {
        let text = text!("Finish within {0} for {1}.", "{0}以内过关，可得 {1}。");
        text.fill(lang, &[&words::steps(limit, lang), &"★".repeat(level.stars_for(limit))])
    });
    let is_puzzle = LevelId::of(&play.setup.rules).is_some_and(|id| id.series == Series::Puzzles);
    let praise = (is_puzzle && play.game().stars() == 3)
        .then(|| text!("No solution is shorter.", "这就是最短的解法！").get(lang).to_owned());
    let sentences: Vec<String> = [record, next, praise].into_iter().flatten().collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// The steps and stars of a completed level, and the advice, for a screen reader.
pub fn spoken(play: &Play, cx: &Context) -> Vec<String> {
    let stars = Some(play.game().stars()).filter(|&stars| stars > 0 && play.shows_stars());
    let stars = stars.map(|stars| words::stars(stars, cx.lang()));
    let is_completed = play.level().is_some() && play.game().met_goal();
    let steps = is_completed.then(|| words::steps(play.game().steps(), cx.lang()));
    [headline(play, cx), steps, stars, advice(play, cx)].into_iter().flatten().collect()
}
