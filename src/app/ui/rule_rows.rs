//! Rows for choosing rules, which the options, the versus menu and the editor share.

use maud::{Markup, html};

use super::widgets::{group, icon};
use super::{Control, Ui, icons};
use crate::app::setup::RuleChange;
use crate::app::setup::names::SPEEDS;
use crate::engine::options::Key;
use crate::engine::twists::TwistSet;
use crate::engine::{Options, Text, text};

pub struct RuleRows<'a, A> {
    ui: &'a Ui<'a, A>,
    options: Options,
}

impl<'a, A: From<RuleChange>> RuleRows<'a, A> {
    pub fn new(ui: &'a Ui<A>, options: &Options) -> Self {
        Self { ui, options: options.resolved() }
    }

    /// A button that gives an option one value.
    pub fn pick(&self, key: Key, value: u32) -> Control<'a> {
        self.ui.on(RuleChange::To(key, value)).pressed(self.options.get(key) == Some(value))
    }

    pub fn field(&self, key: Key, label: Text) -> Markup {
        let value = self.options.get(key).unwrap_or_default();
        self.ui.on(RuleChange::Typed(key)).number_field(label, &value)
    }

    pub fn row(&self, name: Text, choices: Markup) -> Markup {
        group("row", self.ui.say(name), choices)
    }

    /// Speed, board, foods and twists.
    pub fn common(&self, sizes: [(u8, u8); 3]) -> Markup {
        html! { (self.speed()) (self.size(sizes)) (self.foods()) (self.twists()) }
    }

    pub fn speed(&self) -> Markup {
        let choices = html! {
            @for (tick, name) in SPEEDS { (self.pick(Key::Tick, tick).text(name)) }
            (self.field(Key::Tick, text!("ms a step", "每步毫秒数")))
        };
        self.row(text!("Speed", "速度"), choices)
    }

    pub fn size(&self, sizes: [(u8, u8); 3]) -> Markup {
        let ui = self.ui;
        let choices = html! {
            @for (width, height) in sizes {
                @let control = self.pick(Key::Size, Options::size_value(width, height));
                (control.around(html! { (width) "×" (height) }))
            }
            @if let Some(grid) = self.options.grid() {
                div.row {
                    (ui.on(RuleChange::TypedWidth).number_field(text!("Width", "宽"), &grid.width))
                    (ui.on(RuleChange::TypedHeight).number_field(text!("Height", "高"), &grid.height))
                }
            }
        };
        self.row(text!("Board", "棋盘"), choices)
    }

    pub fn foods(&self) -> Markup {
        let choices = html! {
            @for count in [1, 3, 5] { (self.pick(Key::Foods, count).around(html! { (count) })) }
            (self.field(Key::Foods, text!("At once", "同时出现")))
        };
        self.row(text!("Foods", "食物数量"), choices)
    }

    pub fn twists(&self) -> Markup {
        let ui = self.ui;
        let chosen = TwistSet::from_bits(self.options.get(Key::Twists).unwrap_or(0));
        let shortcuts = html! {
            (self.pick(Key::Twists, 0).text(text!("None", "无")))
            (ui.on(RuleChange::Surprise).button(icons::DICE, text!("Surprise me", "随机搭配")))
        };
        html! {
            (self.row(text!("Twists", "趣味玩法"), shortcuts))
            div.cards {
                @for (id, spec) in TwistSet::ALL.specs() {
                    @if spec.versus || self.options.get(Key::Players) == Some(1) {
                        @let toggle = ui.on(RuleChange::To(Key::Twists, chosen.bits() ^ 1 << id));
                        (toggle.class("card").pressed(chosen.has(id)).around(html! {
                            (icon(spec.icon)) (self.describe(spec.title, spec.blurb))
                        }))
                    } @else {
                        button.card disabled {
                            (icon(spec.icon))
                            (self.describe(spec.title, text!("For one player only.", "仅限单人游戏。")))
                        }
                    }
                }
            }
        }
    }

    pub fn describe(&self, name: Text, line: Text) -> Markup {
        html! { span { b { (self.ui.say(name)) } " " small { (self.ui.say(line)) } } }
    }
}
