//! The forms that a control can take: buttons, switches and fields.

use std::cell::Cell;
use std::fmt::Display;

use maud::{Markup, Render, html};

use super::icons::Icon;
use super::widgets::icon;
use crate::app::shell::Notice;
use crate::engine::{Lang, Text};

/// What was typed in a field, and why it was not taken.
pub struct FieldError {
    typed: String,
    pub reason: Notice,
}

impl FieldError {
    pub fn new(typed: &str, reason: Notice) -> Self {
        Self { typed: typed.to_owned(), reason }
    }
}

/// A numbered command. The page sends the number, its `data-do`, back as an input.
#[derive(Clone, Copy)]
pub struct Control<'a> {
    number: usize,
    lang: Lang,
    main: &'a Cell<Option<usize>>,
    class: &'static str,
    is_pressed: Option<bool>,
}

impl<'a> Control<'a> {
    pub(super) fn new(number: usize, lang: Lang, main: &'a Cell<Option<usize>>) -> Self {
        Self { number, lang, main, class: "", is_pressed: None }
    }

    /// Adds classes to those of its form.
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// Makes it a button that is on or off.
    pub fn pressed(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    /// Makes it the screen's main button, which Enter presses.
    pub fn main(self) -> Self {
        self.main.set(Some(self.number));
        self
    }

    fn element(self, form: &str, title: Option<&str>, content: Markup) -> Markup {
        html! {
            button class=([form, self.class].join(" ").trim()) data-do=(self.number)
                aria-pressed=[self.is_pressed] title=[title] { (content) }
        }
    }

    fn label(self, picture: Icon, text: Text) -> Markup {
        html! { (icon(picture)) span { (text.get(self.lang)) } }
    }

    /// A button with anything in it.
    pub fn around(self, content: Markup) -> Markup {
        self.element("", None, content)
    }

    pub fn text(self, text: Text) -> Markup {
        self.around(html! { span { (text.get(self.lang)) } })
    }

    pub fn button(self, picture: Icon, text: Text) -> Markup {
        self.around(self.label(picture, text))
    }

    /// Its words show only as a tooltip.
    pub fn icon_button(self, picture: Icon, text: Text) -> Markup {
        self.element("icon", Some(text.get(self.lang)), self.label(picture, text))
    }

    /// The same for one item of a list, whose name a screen reader gets too.
    pub fn icon_button_for(self, picture: Icon, text: Text, item: &str) -> Markup {
        let words = text.get(self.lang);
        html! {
            button.icon data-do=(self) title=(words) aria-label={ (words) " " (item) } {
                (self.label(picture, text))
            }
        }
    }

    /// Its words stand under its picture.
    pub fn tile(self, picture: Icon, text: Text) -> Markup {
        self.element("tile", None, self.label(picture, text))
    }

    pub fn primary(self, picture: Icon, text: Text) -> Markup {
        self.main().element("primary", None, self.label(picture, text))
    }

    pub fn switch(self, picture: Icon, text: Text, is_on: bool) -> Markup {
        self.pressed(is_on).class("switch").button(picture, text)
    }

    /// Its name stands under a picture of what it chooses.
    pub fn pictured(self, picture: Markup, text: Text) -> Markup {
        self.element("pictured", None, html! { (picture) span { (text.get(self.lang)) } })
    }

    fn field(self, label: Text, input: Markup, refusal: Option<&FieldError>) -> Markup {
        html! {
            div.field {
                label { span { (label.get(self.lang)) } (input) }
                p id={ "why-" (self) } aria-live="polite" {
                    @if let Some(refusal) = refusal { (refusal.reason.get(self.lang)) }
                }
            }
        }
    }

    pub fn text_field(self, label: Text, value: &str) -> Markup {
        self.field(label, html! { input maxlength="60" data-do=(self) value=(value); }, None)
    }

    /// It shows `value`, or else what was typed and refused.
    pub fn number_field(
        self,
        label: Text,
        value: &dyn Display,
        refusal: Option<&FieldError>,
    ) -> Markup {
        // Not `type=number`, which drops the full-width digits of a Chinese input method.
        let input = html! {
            input.number inputmode="numeric" data-do=(self)
                value=(refusal.map_or(value, |refusal| &refusal.typed))
                aria-invalid=[refusal.map(|_| true)] aria-describedby={ "why-" (self) };
        };
        self.field(label, input, refusal)
    }

    pub fn colour_field(self, label: Text, value: &str) -> Markup {
        self.field(label, html! { input type="color" data-do=(self) value=(value); }, None)
    }
}

/// As the value of `data-do`, for a control of a form of its own.
impl Render for Control<'_> {
    fn render_to(&self, html: &mut String) {
        self.number.render_to(html);
    }
}
