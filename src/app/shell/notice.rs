//! A message for the player, in both languages.

use crate::engine::code::CodeError;
use crate::engine::options::OptionError;
use crate::engine::{Lang, Text};

#[derive(Clone, Debug)]
pub struct Notice([String; 2]);

impl Notice {
    pub fn new(words: impl Fn(Lang) -> String) -> Self {
        Self([words(Lang::En), words(Lang::Zh)])
    }

    pub fn get(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
    }
}

impl From<Text> for Notice {
    fn from(text: Text) -> Self {
        Self::new(|lang| text.get(lang).to_owned())
    }
}

impl From<CodeError> for Notice {
    fn from(error: CodeError) -> Self {
        Self::new(|lang| error.message(lang))
    }
}

impl From<OptionError> for Notice {
    fn from(error: OptionError) -> Self {
        Self::new(|lang| error.message(lang))
    }
}
