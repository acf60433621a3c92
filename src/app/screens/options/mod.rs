//! Choosing the rules of the game that Play starts.

mod presets;
mod speedrun;

use maud::{Markup, html};

use crate::app::game_loop::Demo;
use crate::app::render::Scene;
use crate::app::screen::{ActionResult, Screen};
use crate::app::setup::Field;
use crate::app::shell::{Context, Next};
use crate::app::ui::{Pick, RulePicker, RuleRows, Ui, icons, words};
use crate::pilot::Skill;

pub struct OptionsMenu {
    picker: RulePicker,
    presets: Vec<Demo>,
}

impl OptionsMenu {
    pub fn new(cx: &mut Context) -> Self {
        let options = cx.storage.settings.solo.clone();
        Self { picker: RulePicker::new(&options, cx), presets: presets::miniatures(cx) }
    }
}

impl Screen for OptionsMenu {
    type Action = Pick;

    fn view(&self, ui: &Ui<Pick>) -> Markup {
        let (rows, solo) = (self.picker.rows(ui, &ui.cx.storage.settings.solo), ui.cx.solo());
        let body = html! {
            (presets::row(ui, &rows, solo.rules.preset))
            (rows.all(presets::sizes(solo.rules.preset), || finer_points(&rows)))
            (speedrun::rows(ui, &rows, &solo.rules))
        };
        let (mut piloted, name) = (solo.clone(), words::play(&solo, ui.cx));
        piloted.drivers[0] = Some(Skill::Best);
        let footer = html! {
            (rows.start(piloted).tile(icons::ROBOT, words::AUTOPILOT))
            (rows.start(solo).primary(icons::PLAY, name))
        };
        ui.page("rules", ui.say(words::OPTIONS), body, Some(footer))
    }

    fn update(&mut self, pick: Pick, typed: &str, cx: &mut Context) -> ActionResult {
        let options = cx.storage.settings.solo.clone();
        if let Some(changed) = self.picker.update(pick, typed, &options, cx)? {
            cx.storage.settings.solo = changed;
            cx.storage.save_settings();
        }
        Ok(Next::Stay)
    }

    fn needs_frames(&self, cx: &Context) -> bool {
        cx.animates()
    }

    fn frame(&mut self, cx: &mut Context) -> Option<Next> {
        self.picker.frame(cx);
        self.presets.iter_mut().for_each(|demo| demo.frame(cx));
        None
    }

    fn previews(&self, cx: &Context) -> Vec<Scene<'_>> {
        let presets = self.presets.iter().map(|demo| demo.scene(cx));
        [self.picker.preview(cx)].into_iter().chain(presets).collect()
    }
}

fn finer_points(rows: &RuleRows<Pick>) -> Markup {
    html! {
        div.fields { (rows.field(Field::Length)) (rows.field(Field::Points)) }
        (rows.start_and_tail())
    }
}
