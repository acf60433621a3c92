//! Everything between the rules and the browser.

pub mod picture;

/// The start page as it shows before the game has loaded.
pub fn splash() -> String {
    r#"<h1>贪吃蛇 Snake</h1><button class="play">Play</button>"#.to_owned()
}
