//! What the player hears.

use tanchishe::app::{Cue, Effect};

use crate::tab::Tab;

#[test]
fn a_twist_is_heard_beside_the_meal() {
    let mut tab = Tab::open("?twists=layers&seed=1");
    tab.eat(1);
    assert!(tab.effects.contains(&Effect::Sound(Cue::Eat(1))));
    let twist_notes = |effect: &Effect| match effect {
        Effect::Sound(cue @ Cue::Twist(_)) => Some(cue.notes()),
        _ => None,
    };
    let notes = tab.effects.iter().find_map(twist_notes).unwrap();
    assert!(notes.len() > 1 && notes.windows(2).all(|pair| pair[0].delay_s < pair[1].delay_s));
}
