//! The picker's rows. The usual choices are pictures, and numbers wait under Advanced.

use maud::{Markup, html};

use super::{Pick, RulePicker, twists};
use crate::app::setup::names::{SPEEDS, TURN_BY_TURN, nearest_speed};
use crate::app::setup::{Field, RuleChange, Setup};
use crate::app::shell::Route;
use crate::app::ui::widgets::{group, icon};
use crate::app::ui::{Control, Ui, icons};
use crate::engine::options::Key;
use crate::engine::{Options, Pace, Serving, Text, text};

const SIZE_NAMES: [Text; 3] = [text!("Small", "小"), text!("Medium", "中"), text!("Large", "大")];

pub struct RuleRows<'a, A> {
    pub(super) picker: &'a RulePicker,
    pub(super) ui: &'a Ui<'a, A>,
    pub(super) options: Options,
}

impl<'a, A: From<Pick>> RuleRows<'a, A> {
    pub(super) fn change(&self, change: RuleChange) -> Control<'a> {
        self.ui.on(Pick::Change(change))
    }

    /// A button that gives an option one value.
    pub fn pick(&self, key: Key, value: u32) -> Control<'a> {
        self.change(RuleChange::To(key, value)).pressed(self.options.get(key) == Some(value))
    }

    pub fn field(&self, field: Field) -> Markup {
        let refusal = self.picker.refused.iter().find(|(refused, _)| *refused == field);
        let (control, value) = (self.change(RuleChange::Typed(field)), field.value(&self.options));
        control.number_field(field.label(), &value, refusal.map(|(_, refusal)| refusal))
    }

    /// A button that starts a game, but not while a field shows a value that the game would ignore.
    pub fn start(&self, setup: Setup) -> Control<'a> {
        match self.picker.refused.is_empty() {
            true => self.ui.open(Route::play(setup)),
            false => self.ui.on(Pick::ShowRefusal),
        }
    }

    pub fn segments(&self, name: Text, choices: Markup) -> Markup {
        group("segments", self.ui.say(name), choices)
    }

    /// Twists, speed, board and foods, then Advanced with its usual fields and `more`.
    pub fn all(&self, sizes: [(u8, u8); 3], more: impl FnOnce() -> Markup) -> Markup {
        let advanced = || {
            html! {
                div.fields {
                    @for field in [Field::Width, Field::Height, Field::Tick, Field::Foods] {
                        (self.field(field))
                    }
                }
                (more())
            }
        };
        html! {
            (self.twists()) (self.speeds()) (self.sizes(sizes)) (self.foods())
            (self.advanced(advanced))
        }
    }

    pub fn twists(&self) -> Markup {
        twists::section(self)
    }

    /// A button that shows and hides `content`.
    pub fn advanced(&self, content: impl FnOnce() -> Markup) -> Markup {
        let is_open = self.picker.shows_advanced;
        html! {
            button.disclosure data-do=(self.ui.on(Pick::ToggleAdvanced)) aria-expanded=(is_open) {
                span { (self.ui.say(text!("Advanced", "高级选项"))) } (icon(icons::DOWN))
            }
            @if is_open { (content()) }
        }
    }

    pub fn start_and_tail(&self) -> Markup {
        let pair = |name, key, [first, second]: [_; 2]| {
            let choices =
                html! { (self.pick(key, 0).text(first)) (self.pick(key, 1).text(second)) };
            self.segments(name, choices)
        };
        html! {
            (pair(text!("Start", "出生点"), Key::Start, [text!("Fixed", "固定"), text!("Random", "随机")]))
            (pair(
                text!("Chasing your tail", "追尾判定"),
                Key::Tail,
                [text!("Safe", "安全"), text!("Deadly", "算撞上")],
            ))
        }
    }

    /// For one player, the last choice is no clock at all.
    pub fn speeds(&self) -> Markup {
        let is_turn_based = self.options.pace() == Pace::Turns;
        let is_solo = self.options.get(Key::Players) == Some(1);
        // A preset's own pace takes the place of the named one nearest to it.
        let tick = self.options.get(Key::Tick).unwrap_or_default();
        let nearest = nearest_speed(tick);
        let choices = html! {
            @for (index, (named, name)) in SPEEDS.into_iter().enumerate() {
                @let control = self.pick(Key::Tick, if index == nearest { tick } else { named });
                (control.pressed(index == nearest && !is_turn_based).tile(icons::GAUGES[index], name))
            }
            @if is_solo { (self.pick(Key::Pace, Pace::Turns as u32).tile(icons::STEP_ON, TURN_BY_TURN)) }
        };
        let blurb = text!(
            "The snake moves only when you do, and any step can be undone.",
            "你动一下，蛇才走一步，每一步都能撤销。"
        );
        let class = if is_solo { "segments threes" } else { "segments" };
        html! {
            (group(class, self.ui.say(text!("Speed", "速度")), choices))
            p.soft role="status" { @if is_turn_based { (self.ui.say(blurb)) } }
        }
    }

    pub fn sizes(&self, sizes: [(u8, u8); 3]) -> Markup {
        let longest = f32::from(sizes[2].0.max(sizes[2].1));
        let in_icon = |side: u8| (22.0 * f32::from(side) / longest) as u8;
        let choices = html! {
            @for ((width, height), name) in sizes.into_iter().zip(SIZE_NAMES) {
                @let [across, down] = [width, height].map(in_icon);
                @let control = self.pick(Key::Size, Options::size_value(width, height));
                (control.class("tile").around(html! {
                    svg.i viewBox="0 0 24 24" aria-hidden="true" {
                        rect x=(12 - across / 2) y=(12 - down / 2) width=(across) height=(down) rx="2" {}
                    }
                    span { (self.ui.say(name)) " " small { (width) "×" (height) } }
                }))
            }
        };
        self.segments(text!("Board", "棋盘"), choices)
    }

    /// A steady number of foods, or else another way to serve them.
    pub fn foods(&self) -> Markup {
        let serving = Serving::ALL[self.options.get(Key::Serving).unwrap_or(0) as usize];
        let is_steady = serving == Serving::Steady;
        let choices = html! {
            @for count in [1, 3, 5] {
                @let is_chosen = is_steady && self.options.get(Key::Foods) == Some(count);
                (self.pick(Key::Foods, count).pressed(is_chosen).class("tile").around(html! {
                    span.apples { @for _ in 0..count { (icon(icons::FOOD)) } }
                    span { (count) }
                }))
            }
            @for other in Serving::ALL.into_iter().filter(|&other| other != Serving::Steady) {
                (self.pick(Key::Serving, other as u32).tile(other.icon(), other.title()))
            }
        };
        html! {
            (group("segments threes", self.ui.say(text!("Foods", "食物")), choices))
            p.soft role="status" { @if !is_steady { (self.ui.say(serving.blurb())) } }
        }
    }
}
