//! The daily game's medals.

use maud::{Markup, html};

use super::icons;
use super::widgets::{icon, unseen};
use crate::app::setup::Date;
use crate::app::setup::daily::Medal;
use crate::engine::{Lang, text};

pub fn medal(medal: Medal, is_won: bool, lang: Lang) -> Markup {
    let (metal, pips) = match medal {
        Medal::Bronze => ("bronze", "M12 15h0"),
        Medal::Silver => ("silver", "M10 15h0m4 0h0"),
        Medal::Gold => ("gold", "M12 12.5h0m-2.3 4h0m4.6 0h0"),
    };
    let name =
        if is_won { text!("{0} won", "已获得{0}") } else { text!("{0} at", "{0}分数线") };
    html! {
        svg.medal.(metal) viewBox="0 0 24 24" aria-hidden="true" {
            path d="M6 1.5h12L14 9h-4z" {}
            circle cx="12" cy="15" r="7.5" {}
            path d=(pips) {}
        }
        (unseen(&name.fill(lang, &[&medal.title().get(lang)])))
    }
}

/// A day's three marks, ticked as far as `score` reaches.
pub fn marks(day: Date, score: u64, lang: Lang) -> Markup {
    html! {
        p.marks {
            @for each in Medal::ALL {
                @let mark = each.mark(day);
                span {
                    (medal(each, score >= mark, lang))
                    @if score >= mark { (icon(icons::TICK)) } @else { (mark) }
                }
            }
        }
    }
}
