//! The journey, the puzzles, and the levels that the player has made or been sent.

mod journey;
mod own;
mod puzzles;

use maud::{Markup, html};

use crate::app::achievements::{Achievement, Reward};
use crate::app::render::{Look, Scene};
use crate::app::screen::{ActionResult, Screen};
use crate::app::setup::journey::{Chapter, LevelId, Series};
use crate::app::shell::{Context, Next, Route, received};
use crate::app::storage::{Id, Received};
use crate::app::ui::rewards::Catwalk;
use crate::app::ui::widgets::{backdrop, icon};
use crate::app::ui::{LevelPicture, Ui, icons, words};
use crate::engine::{Grid, Level, Preset, Text, text};

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Journey,
    Puzzles,
    Own,
}

pub struct Levels {
    tab: Tab,
    chapter: Chapter,
    /// Where the journey stood when the screen last looked. It turns to that chapter on a change.
    reached: Option<LevelId>,
    /// Of the levels that the tab shows, in order. They are the first previews.
    pictures: Vec<(Level, LevelPicture)>,
    /// What the previews that show only scenery are given.
    no_board: LevelPicture,
    /// Shows the chapter's prize, in the last preview.
    catwalk: Catwalk,
}

pub enum Action {
    Show(Tab),
    ShowChapter(Chapter),
    Play(LevelId),
    PlayOwn(Box<Level>),
    Open(Box<Received>),
    Forget(Id),
    Wear(Reward),
}

impl Levels {
    pub fn new(cx: &mut Context) -> Self {
        let no_board = LevelPicture::new(&Level::blank(Grid::new(1, 1)), cx);
        let mut levels = Self {
            tab: match cx.storage.latest_series() {
                Some(Series::Puzzles) => Tab::Puzzles,
                Some(Series::Journey) | None => Tab::Journey,
            },
            chapter: Chapter::default(),
            reached: None,
            pictures: Vec::new(),
            no_board,
            catwalk: Catwalk::new(cx),
        };
        levels.refresh(cx);
        levels
    }

    fn shown<'a>(&self, cx: &'a Context) -> Vec<&'a Level> {
        match self.tab {
            Tab::Journey => self.chapter.levels().map(LevelId::level).collect(),
            Tab::Puzzles => Series::Puzzles.levels().map(LevelId::level).collect(),
            Tab::Own => own::levels(cx),
        }
    }

    /// The index of the preview that has the tab's own scenery. Each chapter's follows it.
    fn scenery_index(&self) -> usize {
        self.pictures.len()
    }

    fn prize_index(&self) -> usize {
        self.scenery_index() + 1 + Chapter::all().count()
    }

    fn tabs(&self, ui: &Ui<Action>) -> Markup {
        let tab = |tab, name: Text, figure: String| {
            let label = html! { span { (ui.say(name)) } " " small { (figure) } };
            ui.on(Action::Show(tab)).pressed(tab == self.tab).around(label)
        };
        let stars = |series: Series| {
            let completion = ui.cx.storage.completion(series.levels());
            format!("★ {}/{}", completion.stars, 3 * completion.levels)
        };
        html! {
            div.tabs {
                (tab(Tab::Journey, text!("Journey", "旅程"), stars(Series::Journey)))
                (tab(Tab::Puzzles, text!("Puzzles", "谜题"), stars(Series::Puzzles)))
                (tab(Tab::Own, text!("My levels", "我的关卡"), own::levels(ui.cx).len().to_string()))
            }
        }
    }
}

impl Screen for Levels {
    type Action = Action;

    fn view(&self, ui: &Ui<Action>) -> Markup {
        let header = html! {
            (ui.back_button())
            h1.sr-only tabindex="-1" data-focus="levels" { (ui.say(words::LEVELS)) }
            (self.tabs(ui))
        };
        let (id, [body, footer]) = match self.tab {
            Tab::Journey => ("journey", journey::view(ui, self)),
            Tab::Puzzles => ("puzzles", puzzles::view(ui)),
            Tab::Own => ("own-levels", own::view(ui)),
        };
        html! {
            div.page #levels {
                (backdrop(self.scenery_index()))
                header { (header) }
                div.body id=(id) { (body) }
                div.footer { (footer) }
            }
        }
    }

    fn update(&mut self, action: Action, _: &str, cx: &mut Context) -> ActionResult {
        match action {
            Action::Show(tab) => self.tab = tab,
            Action::ShowChapter(chapter) => self.chapter = chapter,
            Action::Play(id) => return Ok(Next::Open(Route::play(id.setup()))),
            Action::PlayOwn(level) => return Ok(Next::Open(Route::play(cx.own_level(&level)?))),
            Action::Open(gift) => {
                return Ok(received::reopen(&gift, cx)?.map_or(Next::Stay, Next::Open));
            }
            Action::Forget(key) => cx.storage.delete_received(key),
            Action::Wear(reward) => cx.wear(reward),
        }
        Ok(Next::Stay)
    }

    fn look(&self, cx: &Context) -> Option<Look> {
        let look = cx.look(Preset::Classic);
        let world = if self.tab == Tab::Journey { self.chapter.world() } else { look.world };
        Some(Look { world, ..look })
    }

    fn previews(&self, cx: &Context) -> Vec<Scene<'_>> {
        let look = self.look(cx).unwrap_or_default();
        let boards = self.pictures.iter().map(|(_, picture)| picture.scene(look));
        let worlds = [look.world].into_iter().chain(Chapter::all().map(Chapter::world));
        let scenery = worlds.map(|world| self.no_board.scene(Look { world, ..look }));
        let prize = self.catwalk.scene(Achievement::for_chapter(self.chapter).reward, cx);
        boards.chain(scenery).chain([prize]).collect()
    }

    fn refresh(&mut self, cx: &mut Context) {
        let reached = cx.storage.level_to_play(Series::Journey);
        if std::mem::replace(&mut self.reached, reached) != reached {
            self.chapter = reached.and_then(LevelId::chapter).unwrap_or(self.chapter);
        }
        // A picture that is kept is not painted again.
        let mut before = std::mem::take(&mut self.pictures);
        let shown: Vec<Level> = self.shown(cx).into_iter().cloned().collect();
        for level in shown {
            let picture = match before.iter().position(|(known, _)| *known == level) {
                Some(index) => before.swap_remove(index).1,
                None => LevelPicture::new(&level, cx),
            };
            self.pictures.push((level, picture));
        }
    }
}

/// The main button, which leads to where the player has got to.
fn way_on(ui: &Ui<Action>, series: Series) -> Markup {
    let Some(id) = ui.cx.storage.level_to_play(series) else {
        let praise = match series {
            Series::Journey => text!("Every star of the journey is yours!", "旅程圆满，满星通关！"),
            Series::Puzzles => text!("All solved in the fewest steps!", "全部以最少步数解开！"),
        };
        return html! { p.all-done { (icon(icons::CUP)) (ui.say(praise)) } };
    };
    let verb = match ui.cx.storage.stars(id.rules()) {
        _ if ui.cx.storage.unfinished_under(&id.setup()).is_some() => {
            text!("Resume: {0}", "继续：{0}")
        }
        0 => text!("Play: {0}", "开始：{0}"),
        _ => text!("Go for ★★★: {0}", "冲击三星：{0}"),
    };
    let label = ui.fill(verb, &[&id.level().title(ui.lang)]);
    ui.on(Action::Play(id))
        .main()
        .class("primary")
        .around(html! { (icon(icons::PLAY)) span { (label) } })
}
