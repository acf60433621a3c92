//! Text: the game's own in both languages, and what people type and paste.

pub mod pasted;
pub mod typed;

use std::fmt::{Display, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Zh,
}

/// An English text and its Chinese twin. They are written side by side, so neither can be missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    pub en: &'static str,
    pub zh: &'static str,
}

macro_rules! text {
    ($en:literal, $zh:literal $(,)?) => {
        $crate::engine::Text { en: $en, zh: $zh }
    };
}
pub(crate) use text;

impl Text {
    pub fn get(self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.en,
            Lang::Zh => self.zh,
        }
    }

    /// The text with each `{0}`, `{1}`… replaced by that value.
    pub fn fill(self, lang: Lang, values: &[&dyn Display]) -> String {
        let mut filled = String::new();
        let mut rest = self.get(lang);
        while let Some((before, after)) = rest.split_once('{') {
            let value = values[usize::from(after.as_bytes()[0] - b'0')];
            let _ = write!(filled, "{before}{value}");
            rest = &after[2..];
        }
        filled + rest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_orders_its_own_values() {
        let text = text!("{0} of {1}", "{1} 个中的 {0} 个");
        assert_eq!(text.fill(Lang::En, &[&2, &"{0}"]), "2 of {0}");
        assert_eq!(text.fill(Lang::Zh, &[&2, &5]), "5 个中的 2 个");
    }
}
