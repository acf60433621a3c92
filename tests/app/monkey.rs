//! Random use of two tabs. `MONKEY_INPUTS=1000000` makes it a long run.

use std::collections::BTreeMap;

use tanchishe::app::render::{ArenaPainter, Layout, Painter, Purpose, Room, Viewport};
use tanchishe::app::storage::Storage;
use tanchishe::app::{Contact, Device, Effect, Focus, Gamepad, Input, KeyPress, Pointer};
use tanchishe::engine::{Dice, Roll};

use crate::tab::{ARROWS, Tab, device};

const KEYS: &str = "KeyW KeyA KeyS KeyD KeyI KeyL Numpad8 Space Enter Enter Escape KeyR KeyM KeyF KeyZ Tab ShiftLeft Slash";
const SCREENS: &str = "home rules play result viewer daily levels editor arena versus share picture \
    records record collection settings keys import confirm";
const VALUES: [&str; 10] =
    ["", "0", "4", "7", "30", "100", "99999999999", "-1", "#ff8800", "<b>'蛇"];
const ADDRESSES: [&str; 16] = [
    "",
    "",
    "?size=5x5&tick=25&foods=9",
    "?daily=today",
    "?pilot=on&size=6x6",
    "?players=3&size=9x9",
    "?players=2&size=9x9&match=timed&boost=on",
    "?preset=arena&size=30x30&players=6&foods=20&match=endless",
    "?level=first-bite",
    "?level=long-scroll",
    "?level=special-delivery",
    // A solution to the first puzzle.
    "?replay=SNKRb2npb177la96n3Sdabbaabbbl1F2f1T2e2eG2l2m1X2i2le384a528L384a528Los20648881ma157Cba96nbGb1Sb1Sbacabadc1rhQdQabodehefgfmhehepIuSog",
    "?pace=turns&size=6x6&goal=3&seed=1&beat=2",
    "?preset=arena",
    "?match=timed&boost=on&size=8x8",
    "?size=8x8&twists=flip,mirror,portals,statues,mines&lang=zh",
];

struct Monkey {
    roll: Roll,
    tabs: [Tab; 2],
    painter: Painter,
    arena_painter: ArenaPainter,
    room: Room,
    clipboard: String,
    /// The best that has been seen in the store under each set of rules.
    bests: BTreeMap<String, u64>,
    unseen: Vec<&'static str>,
}

impl Monkey {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll.below(choices.len())]
    }

    fn act(&mut self) {
        if self.roll.below(300) == 0 {
            self.tabs[0].send(Input::Away);
            self.tabs.swap(0, 1);
        }
        let (value, number) = (self.pick(&VALUES), self.roll.below(1000));
        let keys: Vec<_> = KEYS.split(' ').chain(ARROWS).chain(ARROWS).collect();
        let (code, address, clipboard) =
            (self.pick(&keys), self.pick(&ADDRESSES), self.clipboard.clone());
        let input = match self.roll.below(200) {
            0..80 => return self.tabs[0].frame([8.0, 16.0, 100.0, 400.0][number % 4]),
            80..120 => Input::Key(KeyPress {
                code,
                key: code,
                is_repeat: number < 100,
                has_shift: number % 5 == 0,
                has_command: number % 23 == 0,
                has_alt: false,
                focus: self.pick(&[
                    Focus::Page,
                    Focus::Page,
                    Focus::Page,
                    Focus::Button,
                    Focus::Field,
                ]),
            }),
            120..150 => {
                let controls = self.tabs[0].controls();
                // The main buttons come last, and would be lost among a hundred others.
                let among = if number < 400 { controls.len().min(4) } else { controls.len() };
                let is_deleting = self.tabs[0].html().contains("id=\"confirm\"");
                let number = controls[controls.len() - 1 - self.roll.below(among)].1;
                if is_deleting {
                    self.tabs[0].send(Input::Control(number, ""));
                    return self.bests.clear();
                }
                Input::Control(number, if value.is_empty() { &clipboard } else { value })
            }
            150..180 => Input::Pointer(Pointer {
                id: number as i32 % 2,
                contact: self.pick(&[
                    Contact::Down,
                    Contact::Moved,
                    Contact::Moved,
                    Contact::Up,
                    Contact::Cancelled,
                ]),
                at: (self.roll.below(500) as f32 - 50.0, self.roll.below(500) as f32 - 50.0),
                surface: (400.0, 400.0),
            }),
            180..188 => Input::Gamepad(Gamepad {
                number: number % 5,
                buttons: 1 << self.roll.below(17),
                stick: (self.pick(&[-1.0, 0.0, 1.0]), self.pick(&[-1.0, 0.0, 0.6])),
            }),
            188 => Input::Away,
            189 => Input::Back,
            190..193 => Input::StoreChanged,
            193 => {
                Input::Import(&clipboard.as_bytes()[..clipboard.len().saturating_sub(number % 2)])
            }
            194 => Input::Address(address),
            195 => Input::UpdateReady,
            196 => {
                self.room = Room {
                    width: number as f64,
                    height: self.pick(&[0.0, 300.0, 900.0]),
                    ratio: 1.25,
                };
                Input::Device(Device {
                    has_touch: number % 2 == 0,
                    prefers_dark: number % 3 == 0,
                    ..device()
                })
            }
            197 => {
                let mut memory = self.tabs[0].store.0.borrow_mut();
                memory.is_blocked = number < 100;
                memory.quota = (number > 700).then(|| memory.bytes() + number % 300);
                return;
            }
            _ if number < 300 => return self.tabs[0] = self.tabs[0].beside(address),
            _ => Input::Copied(number % 2 == 0),
        };
        for effect in self.tabs[0].send(input) {
            if let Effect::Copy(text) | Effect::Download { text, .. } = effect {
                self.clipboard = text;
            }
        }
    }

    fn look(&mut self) {
        let tab = &mut self.tabs[0];
        tab.effects.clear();
        self.unseen.retain(|screen| !tab.html().contains(&format!(" id=\"{screen}\"")));
        let is_home = tab.html().contains("id=\"home\"");
        assert_eq!(tab.app.view().back_steps == 0, is_home);
        assert!(
            is_home
                || ["Back", "返回"]
                    .iter()
                    .any(|name| tab.html().contains(&format!("title=\"{name}\"")))
        );
        for (open, close) in [("<div", "</div>"), ("<button", "</button>"), ("<span", "</span>")] {
            assert_eq!(
                tab.html().matches(open).count(),
                tab.html().matches(close).count(),
                "{}",
                tab.html()
            );
        }
        let Some(scene) = tab.app.scene() else { return };
        if scene.follows.is_some() {
            self.arena_painter.paint(&scene, Viewport::new(self.room, Purpose::Play), None);
        } else {
            let layout = Layout::new(self.room, scene.moment.game.board().grid, scene.look);
            self.painter.paint(&scene, layout);
        }
    }

    fn audit(&mut self) {
        let store = self.tabs[0].store.clone();
        assert!(self.tabs[0].state("replay").starts_with("SNKR"));
        assert!(!store.0.borrow().texts.keys().any(|name| name.contains("damaged")));
        if store.0.borrow().is_blocked {
            return;
        }
        let mut bests = BTreeMap::new();
        let storage = Storage::open(Box::new(store), 0, 0);
        for record in storage.records() {
            bests.insert(
                format!("{} {:?}", record.rules.identity(), record.day),
                storage.best(&record.rules, record.day).unwrap(),
            );
        }
        for (rules, best) in &self.bests {
            assert!(bests.get(rules) >= Some(best), "the record for {rules} fell");
        }
        self.bests = bests;
    }
}

#[test]
fn nothing_panics_every_screen_has_a_way_out_and_no_record_falls() {
    let inputs = std::env::var("MONKEY_INPUTS").map_or(30_000, |count| count.parse().unwrap());
    let mut unseen: Vec<_> = SCREENS.split(' ').collect();
    // The last screens are reached by luck, so the walk may go on for a while to find them.
    for seed in 0..inputs / 10_000 + 10 {
        if seed >= inputs / 10_000 && unseen.is_empty() {
            break;
        }
        let first = Tab::open("");
        let mut monkey = Monkey {
            roll: Dice::new(seed, 0).roll(0),
            tabs: [first.beside(""), first],
            painter: Painter::default(),
            arena_painter: ArenaPainter::default(),
            room: Room { width: 400.0, height: 400.0, ratio: 1.0 },
            clipboard: String::new(),
            bests: BTreeMap::new(),
            unseen,
        };
        for input in 0..10_000 {
            monkey.act();
            monkey.look();
            if input % 25 == 0 {
                monkey.audit();
            }
        }
        (0..12).for_each(|_| _ = monkey.tabs[0].send(Input::Back));
        assert!(monkey.tabs[0].html().contains("id=\"home\""));
        unseen = monkey.unseen;
    }
    assert!(unseen.is_empty(), "the monkey never came to {unseen:?}");
}
