//! The collection: snakes, foods and worlds to wear, and the achievements that earn them.

mod achievements;
mod wardrobe;

use maud::{Markup, html};

use crate::app::achievements::{self as earned, Reward, Stats};
use crate::app::game_loop::Laps;
use crate::app::render::{FoodStyle, Scene, SnakeStyle, World};
use crate::app::screen::{ActionResult, Screen};
use crate::app::shell::{Context, Next, Shelf};
use crate::app::ui::rewards::Catwalk;
use crate::app::ui::{Ui, words};
use crate::engine::{Grid, Text, text};

const SHELVES: [(Shelf, Text); 5] = [
    (Shelf::Snakes, text!("Snakes", "小蛇")),
    (Shelf::Foods, text!("Foods", "美食")),
    (Shelf::Worlds, text!("Worlds", "场景")),
    (Shelf::Achievements, text!("Goals", "成就")),
    (Shelf::Figures, text!("Stats", "生涯")),
];

pub struct Collection {
    shelf: Shelf,
    /// What was last pressed. One that is locked is tried on, but not worn.
    picked: Option<Reward>,
    stage: Laps,
    catwalk: Catwalk,
}

pub enum Action {
    Show(Shelf),
    Pick(Reward),
}

impl Collection {
    pub fn new(shelf: Shelf, cx: &mut Context) -> Self {
        let stage = Laps::new(Grid::new(7, 4), 10, 200, cx);
        Self { shelf, picked: None, stage, catwalk: Catwalk::new(cx) }
    }

    /// What the shelf has pictures of. Their previews follow that of the stage.
    fn rewards(&self) -> Vec<Option<Reward>> {
        match self.shelf {
            Shelf::Snakes => SnakeStyle::ALL.map(|it| Some(Reward::Snake(it))).into(),
            Shelf::Foods => FoodStyle::ALL.map(|it| Some(Reward::Food(it))).into(),
            Shelf::Worlds => World::ALL.map(|it| Some(Reward::World(it))).into(),
            Shelf::Achievements => earned::ALL.iter().map(|it| it.reward).collect(),
            Shelf::Figures => Vec::new(),
        }
    }
}

impl Screen for Collection {
    type Action = Action;

    fn view(&self, ui: &Ui<Action>) -> Markup {
        let stats = Stats::of(&ui.cx.storage);
        let body = match self.shelf {
            Shelf::Achievements => achievements::list(ui, &stats),
            Shelf::Figures => achievements::figures(ui, &stats),
            Shelf::Snakes | Shelf::Foods | Shelf::Worlds => wardrobe::shelf(ui, self, &stats),
        };
        let tabs = html! {
            @for (shelf, name) in SHELVES {
                (ui.on(Action::Show(shelf)).pressed(shelf == self.shelf).text(name))
            }
        };
        ui.page("collection", ui.say(words::COLLECTION), body, Some(tabs))
    }

    fn update(&mut self, action: Action, _: &str, cx: &mut Context) -> ActionResult {
        match action {
            Action::Show(shelf) => (self.shelf, self.picked) = (shelf, None),
            Action::Pick(reward) => {
                self.picked = Some(reward);
                if Stats::of(&cx.storage).is_unlocked(reward) {
                    cx.wear(reward);
                }
            }
        }
        Ok(Next::Stay)
    }

    fn needs_frames(&self, cx: &Context) -> bool {
        cx.animates() && self.shelf != Shelf::Figures
    }

    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        self.stage.frame(cx);
        self.catwalk.frame(cx);
        None
    }

    fn previews(&self, cx: &Context) -> Vec<Scene<'_>> {
        let stage = self.stage.scene(cx.look_with(self.picked), cx);
        let small = self.rewards().into_iter().map(|reward| self.catwalk.scene(reward, cx));
        [stage].into_iter().chain(small).collect()
    }
}
