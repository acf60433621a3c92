//! Writes a view. Markup comes only from literals, and everything else is escaped.

use std::fmt::{self, Display};

use super::icons::Icon;
use crate::app::screen::Action;
use crate::engine::{Lang, Text};

/// The page as HTML. Each control has a `data-do` number, which comes back as an input.
pub struct View {
    pub lang: Lang,
    /// The name of the theme, for the style sheet.
    pub theme: &'static str,
    pub html: String,
    /// Whether Back would lead anywhere.
    pub can_go_back: bool,
    pub(in crate::app) actions: Vec<Action>,
    /// What Enter does.
    pub(in crate::app) main: Option<Action>,
}

impl View {
    pub(in crate::app) fn new(lang: Lang) -> Self {
        let (html, actions) = (String::new(), Vec::new());
        Self { lang, theme: "", html, can_go_back: false, actions, main: None }
    }

    // Written out at each of its hundreds of calls, it would add kilobytes to the page.
    #[inline(never)]
    pub(super) fn tag(&mut self, markup: &'static str) -> &mut Self {
        self.html += markup;
        self
    }

    pub(super) fn text(&mut self, text: &str) -> &mut Self {
        for c in text.chars() {
            match c {
                '&' => self.html += "&amp;",
                '<' => self.html += "&lt;",
                '\'' => self.html += "&#39;",
                _ => self.html.push(c),
            }
        }
        self
    }

    pub(super) fn say(&mut self, text: Text) -> &mut Self {
        self.text(text.get(self.lang))
    }

    pub(super) fn fill(&mut self, text: Text, values: &[&dyn Display]) -> &mut Self {
        self.text(&text.fill(self.lang, values))
    }

    /// Markup with `{0}`, `{1}`… replaced by values, as text.
    pub(super) fn put(&mut self, markup: &'static str, values: &[&dyn Display]) -> &mut Self {
        let mut rest = markup;
        while let Some((before, after)) = rest.split_once('{') {
            let value = values[usize::from(after.as_bytes()[0] - b'0')];
            self.tag(before).text(&format!("{value}"));
            rest = &after[2..];
        }
        self.tag(rest)
    }

    pub(super) fn heading(&mut self, text: Text) -> &mut Self {
        self.tag("<h2>").say(text).tag("</h2>")
    }

    pub(super) fn aside(&mut self, text: Text) -> &mut Self {
        self.tag("<p class='soft'>").say(text).tag("</p>")
    }

    /// Words that only a screen reader gets.
    pub(super) fn unseen(&mut self, text: Text) -> &mut Self {
        self.tag("<span class='sr-only'>").say(text).tag(" </span>")
    }

    pub(super) fn icon(&mut self, path: Icon) -> &mut Self {
        self.tag("<svg class='i' viewBox='0 0 24 24' aria-hidden='true'><path d='");
        self.tag(path).tag("'/></svg>")
    }

    /// Ties the tag that is open to an action.
    pub(super) fn does(&mut self, action: Action) -> &mut Self {
        self.actions.push(action);
        self.put(" data-do='{0}'", &[&(self.actions.len() - 1)])
    }

    /// Opens a button's tag, for more attributes.
    pub(super) fn control(&mut self, class: &'static str, action: Action) -> &mut Self {
        self.tag("<button class='").tag(class).tag("'").does(action)
    }

    /// Opens a button that is on or off.
    pub(super) fn choice(&mut self, class: &'static str, action: Action, is_on: bool) -> &mut Self {
        self.control(class, action).put(" aria-pressed='{0}'>", &[&is_on])
    }

    /// Fills a button and closes it.
    pub(super) fn label(&mut self, icon: Icon, text: Text) -> &mut Self {
        if !icon.is_empty() {
            self.icon(icon);
        }
        self.tag("<span>").say(text).tag("</span></button>")
    }

    /// A button. With the class `icon`, its words show only as a tooltip.
    pub(super) fn styled(
        &mut self,
        class: &'static str,
        action: Action,
        icon: Icon,
        text: Text,
    ) -> &mut Self {
        self.control(class, action);
        if class.starts_with("icon") {
            self.tag(" title='").say(text).tag("'");
        }
        self.tag(">").label(icon, text)
    }

    pub(super) fn button(&mut self, action: Action, icon: Icon, text: Text) -> &mut Self {
        self.styled("", action, icon, text)
    }

    pub(super) fn icon_button(&mut self, action: Action, icon: Icon, text: Text) -> &mut Self {
        self.styled("icon", action, icon, text)
    }

    pub(super) fn tile(&mut self, action: Action, icon: Icon, text: Text) -> &mut Self {
        self.styled("tile", action, icon, text)
    }

    /// The screen's main button.
    pub(super) fn primary(&mut self, action: Action, icon: Icon, text: Text) -> &mut Self {
        self.main = Some(action);
        self.styled("primary", action, icon, text)
    }

    /// A labelled field. `attributes` give its type.
    pub(super) fn field(
        &mut self,
        label: Text,
        attributes: &'static str,
        action: Action,
        value: &dyn Display,
    ) -> &mut Self {
        self.tag("<label class='field'><span>").say(label).tag("</span><input ").tag(attributes);
        self.does(action).put(" value='{0}'></label>", &[value])
    }

    pub(super) fn number_field(
        &mut self,
        label: Text,
        action: Action,
        value: &dyn Display,
    ) -> &mut Self {
        // Not `type=number`, which drops the full-width digits of a Chinese input method.
        self.field(label, "inputmode='numeric' class='number'", action, value)
    }

    /// Opens a named row of choices.
    pub(super) fn group(&mut self, class: &'static str, name: Text) -> &mut Self {
        self.heading(name).tag("<div role='group' class='").tag(class);
        self.tag("' aria-label='").say(name).tag("'>")
    }

    /// Opens a screen with a title, a way back, and a body that scrolls.
    pub(super) fn page(&mut self, id: &'static str, title: &str) -> &mut Self {
        self.put("<div id='{0}' class='page'><header>", &[&id]);
        self.icon_button(Action::Back, super::icons::BACK, super::words::BACK);
        self.put("<h1 tabindex='-1' data-focus='{0}'>{1}</h1></header>", &[&id, &title]);
        self.tag("<div class='body'>")
    }

    pub(super) fn titled_page(&mut self, id: &'static str, title: Text) -> &mut Self {
        self.page(id, title.get(self.lang))
    }

    /// Ends a page's body, and opens the row of buttons that stays in view beneath it.
    pub(super) fn footer(&mut self) -> &mut Self {
        self.tag("</div><div class='footer'>")
    }

    pub(super) fn end(&mut self) -> &mut Self {
        self.tag("</div>")
    }
}

/// A colour, shown as CSS writes it.
pub struct Rgb(pub u32);

impl Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:06x}", self.0 & 0xFF_FFFF)
    }
}
