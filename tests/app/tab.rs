//! A browser tab: an app, a clock, and ways to press what it shows.

use std::collections::BTreeMap;

use tanchishe::app::storage::MemoryStore;
use tanchishe::app::{App, Contact, Device, Effect, Input, KeyPress, Now, Pointer};
use tanchishe::engine::{Cell, Dir, Game};
use tanchishe::pilot::{Pilot, Skill};

/// Noon on 2 January 2027, UTC.
pub const NOON: u64 = 1_798_891_200_000;
pub const DAY_MS: u64 = 86_400_000;
pub const ARROWS: [&str; 4] = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

pub struct Tab {
    pub app: App,
    pub store: MemoryStore,
    pub now: Now,
    /// Everything that the app has asked for so far.
    pub effects: Vec<Effect>,
}

pub fn device() -> Device {
    Device {
        site: Some("https://example.com/snake/".into()),
        can_fill_screen: true,
        ..Device::default()
    }
}

impl Tab {
    /// A first visit.
    pub fn open(address: &str) -> Self {
        Self::open_with(&MemoryStore::default(), address, NOON)
    }

    pub fn open_with(store: &MemoryStore, address: &str, epoch_ms: u64) -> Self {
        let now = Now { ms: 0.0, epoch_ms };
        let app = App::new(Box::new(store.clone()), device(), now, epoch_ms as u32);
        let mut tab = Self { app, store: store.clone(), now, effects: Vec::new() };
        tab.send(Input::Address(address));
        tab
    }

    /// Another tab of the same browser. This one gets no warning, as if it had been killed.
    pub fn beside(&self, address: &str) -> Self {
        Self::open_with(&self.store.in_new_tab(), address, self.now.epoch_ms + 1001)
    }

    /// A first visit on another device, a little later.
    pub fn elsewhere(&self, address: &str) -> Self {
        Self::open_with(&MemoryStore::default(), address, self.now.epoch_ms + 60_000)
    }

    pub fn reload(mut self, address: &str) -> Self {
        self.send(Input::Away);
        Self::open_with(&self.store, address, self.now.epoch_ms + 1001)
    }

    pub fn send(&mut self, input: Input) -> Vec<Effect> {
        self.now.epoch_ms += 1;
        let effects = self.app.handle(input, self.now);
        self.effects.extend(effects.clone());
        effects
    }

    /// One frame, this long after the last.
    pub fn frame(&mut self, ms: f64) {
        self.now.ms += ms;
        self.now.epoch_ms += ms as u64;
        self.send(Input::Frame);
    }

    pub fn wait(&mut self, ms: u32) {
        (0..ms.div_ceil(5)).for_each(|_| self.frame(5.0));
    }

    /// Waits for this many steps, or for the end of the run.
    pub fn step(&mut self, count: u32) {
        let target = self.game().steps() + count;
        let deadline = self.now.ms + 2000.0 * f64::from(count);
        while self.game().steps() < target && self.game().outcome().is_none() {
            assert!(self.now.ms < deadline, "the snake is not moving");
            self.frame(20.0);
        }
    }

    pub fn keys(&mut self, codes: &str) {
        for code in codes.split(' ') {
            self.send(Input::Key(KeyPress { code, key: code, ..KeyPress::default() }));
        }
    }

    /// Drags one finger through points on a surface of this size.
    pub fn drag(&mut self, surface: (f32, f32), points: &[(f32, f32)]) {
        for (place, &at) in points.iter().enumerate() {
            let contact = if place == 0 { Contact::Down } else { Contact::Moved };
            self.send(Input::Pointer(Pointer { id: 1, contact, at, surface }));
        }
        let at = points[points.len() - 1];
        self.send(Input::Pointer(Pointer { id: 1, contact: Contact::Up, at, surface }));
    }

    /// Steers by key until the snake has eaten this many more foods, or won.
    pub fn eat(&mut self, foods: u32) {
        let (target, mut pilot) = (self.game().board().eaten + foods, Pilot::new(Skill::Best));
        while self.game().board().eaten < target && self.game().outcome().is_none() {
            let dir = pilot.choose(&self.game().sight(), 0);
            self.keys(ARROWS[dir as usize]);
            self.step(1);
        }
    }

    /// Turns until the snake hits something, without eating on the way.
    pub fn crash(&mut self) {
        while self.game().outcome().is_none() {
            let (game, heading) = (self.game(), self.heading());
            let eats = |dir| game.plan([Some(dir), None, None, None])[0].unwrap().eats;
            let dir = if eats(heading) { heading.clockwise() } else { heading };
            self.keys(ARROWS[dir as usize]);
            self.step(1);
        }
    }

    /// Takes up a paused run, and eats this many more foods.
    pub fn play_on(&mut self, foods: u32) {
        self.keys("Space");
        while self.phase() == "paused" {
            self.frame(100.0);
        }
        self.eat(foods);
    }

    /// Plays a whole run from the ready board.
    pub fn score(&mut self, foods: u32) {
        self.eat(foods);
        self.crash();
    }

    pub fn game(&self) -> &Game {
        self.app.scene().expect("this screen has no board").moment.game
    }

    pub fn head(&self) -> Cell {
        self.game().board().snakes[0].head()
    }

    pub fn heading(&self) -> Dir {
        self.game().board().snakes[0].heading
    }

    /// A field of the state object that is a number or a word, or else one of the first snake's.
    pub fn state(&self, name: &str) -> String {
        let state = serde_json::to_value(self.app.state()).unwrap();
        let field = state.get(name).or(state["snakes"][0].get(name)).expect("no such field");
        field.to_string().trim_matches('"').to_owned()
    }

    pub fn phase(&self) -> String {
        self.state("phase")
    }

    pub fn html(&self) -> &str {
        &self.app.view().html
    }

    /// The words on the screen.
    pub fn text(&self) -> String {
        without_tags(self.html())
    }

    #[track_caller]
    pub fn sees(&self, words: &str) {
        assert!(self.text().contains(words), "no “{words}” in: {}", self.text());
    }

    #[track_caller]
    pub fn misses(&self, words: &str) {
        assert!(!self.text().contains(words), "“{words}” in: {}", self.text());
    }

    /// The last thing that a screen reader was told.
    pub fn announcement(&self) -> &str {
        let said = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Announce(words) => Some(words.as_str()),
            _ => None,
        });
        said.unwrap_or_default()
    }

    /// The name and number of each button and field.
    pub fn controls(&self) -> Vec<(String, usize)> {
        let html = self.html();
        let control = |(at, mark): (usize, &str)| {
            let (before, after) = (&html[..at], &html[at + mark.len()..]);
            let tag = &before[before.rfind('<').unwrap()..];
            let name = if tag.starts_with("<button") {
                without_tags(after.split_once('>').unwrap().1.split("</button>").next().unwrap())
            } else if let Some((_, label)) = tag.split_once("aria-label=\"") {
                label.split('"').next().unwrap().to_owned()
            } else {
                without_tags(&before[before.rfind("<label").unwrap()..])
            };
            (name, after.split('"').next().unwrap().parse().unwrap())
        };
        html.match_indices("data-do=\"").map(control).collect()
    }

    /// Gives a value to the last control with this name, or else the first that begins so.
    #[track_caller]
    pub fn fill(&mut self, name: &str, value: &str) {
        let controls = self.controls();
        let exact = controls.iter().rfind(|(known, _)| known == name);
        let Some((_, number)) = exact.or(controls.iter().find(|it| it.0.starts_with(name))) else {
            panic!("no “{name}” among {controls:?}");
        };
        self.send(Input::Control(*number, value));
    }

    /// Presses buttons in turn. `>` parts their names.
    #[track_caller]
    pub fn click(&mut self, names: &str) {
        for name in names.split(" > ") {
            self.fill(name, "");
        }
    }

    /// Presses one of several buttons whose names begin alike, counting from 0.
    #[track_caller]
    pub fn click_nth(&mut self, name: &str, nth: usize) {
        let mut named = self.controls().into_iter().filter(|control| control.0.starts_with(name));
        self.send(Input::Control(named.nth(nth).expect("too few such buttons").1, ""));
    }

    /// Presses the first Copy, and gives what would reach the clipboard.
    pub fn copy(&mut self) -> String {
        let copy = self.controls().into_iter().find(|it| it.0.starts_with("Copy"));
        let number = copy.expect("nothing to copy").1;
        match self.send(Input::Control(number, "")).pop() {
            Some(Effect::Copy(text)) => text,
            other => panic!("Copy gave {other:?}"),
        }
    }

    /// Everything in the store.
    pub fn texts(&self) -> BTreeMap<String, String> {
        self.store.0.borrow().texts.clone()
    }

    /// Leaves only this many bytes free in the store.
    pub fn leave_room(&self, bytes: usize) {
        let mut memory = self.store.0.borrow_mut();
        memory.quota = Some(memory.bytes() + bytes);
    }

    /// A backup of the store, made in another tab.
    pub fn backup(&self) -> String {
        let mut tab = self.beside("?size=4x5");
        tab.click("Back > Records > Back up");
        tab.copy()
    }

    pub fn import(&mut self, text: &str) {
        self.send(Input::Import(text.as_bytes()));
    }

    /// How often these words are on the screen.
    pub fn count(&self, words: &str) -> usize {
        self.text().matches(words).count()
    }

    /// The names in the store that hold codes of this kind.
    pub fn stored(&self, kind: char) -> Vec<String> {
        let memory = self.store.0.borrow();
        memory
            .texts
            .keys()
            .filter(|name| name.starts_with(&format!("tanchishe:{kind}")))
            .cloned()
            .collect()
    }
}

fn without_tags(html: &str) -> String {
    let pieces = html.split('<').enumerate().map(|(place, piece)| match place {
        0 => piece,
        _ => piece.split_once('>').map_or("", |(_, text)| text),
    });
    pieces.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}
