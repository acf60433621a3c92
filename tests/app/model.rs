//! Two devices with two tabs each, against a model of what must have been saved.
//!
//! The model is a set of facts: this run has reached that step, that run has ended, this edit was
//! made. A fact is *sure* on a device once a tab that knows it shows no warning. A fresh look at
//! the store must then show every sure fact, and nothing that never happened.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tanchishe::app::Input;
use tanchishe::app::storage::MemoryStore;
use tanchishe::engine::Replay;

use crate::tab::{NOON, Tab};

/// Each run draws its own seed, by which the model knows it.
const GAME: &str = "?size=9x9&tick=50";

#[derive(Clone, Copy, Debug)]
enum Op {
    /// Eats one food and pauses, in the open run or else in the one that starting the game gives.
    Eat,
    Crash,
    Restart,
    Back,
    Reload,
    /// Closes the tab with no warning, and opens another.
    Kill,
    /// Renames one of the levels, or makes one.
    Edit(usize),
    Mute,
    /// Makes a backup, and keeps it.
    Backup,
    /// Restores one of the backups made so far, counting from the last.
    Restore(usize),
    LeaveRoom(usize),
    FreeRoom,
}

fn op() -> impl Strategy<Value = Op> {
    prop_oneof![
        8 => Just(Op::Eat),
        3 => Just(Op::Crash),
        2 => Just(Op::Restart),
        2 => Just(Op::Back),
        3 => Just(Op::Reload),
        1 => Just(Op::Kill),
        4 => (0..3usize).prop_map(Op::Edit),
        1 => Just(Op::Mute),
        3 => Just(Op::Backup),
        4 => (0..3usize).prop_map(Op::Restore),
        1 => (0..300usize).prop_map(Op::LeaveRoom),
        1 => Just(Op::FreeRoom),
    ]
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fact {
    Reached {
        seed: u32,
        steps: u32,
    },
    Ended {
        seed: u32,
        score: u64,
    },
    /// Each edit gives its level a new name.
    Edited(String),
}

#[derive(Clone, Default)]
struct Knowledge {
    sure: BTreeSet<Fact>,
    /// These too may be there.
    possible: BTreeSet<Fact>,
}

fn ended(facts: &BTreeSet<Fact>) -> BTreeMap<u32, u64> {
    let ended = facts.iter().filter_map(|fact| match *fact {
        Fact::Ended { seed, score } => Some((seed, score)),
        _ => None,
    });
    ended.collect()
}

struct Seat {
    tab: Tab,
    /// What the tab has done, but has not yet called saved.
    unsaved: BTreeSet<Fact>,
    /// Whether another tab may have taken its run further, so that restarting it ends nothing.
    may_be_idle: bool,
}

#[derive(Default)]
struct World {
    /// Seats 0 and 1 are the first device's, and 2 and 3 the second's.
    seats: Vec<Seat>,
    devices: [Knowledge; 2],
    backups: Vec<(String, Knowledge)>,
    /// The name that each edit replaced.
    parents: BTreeMap<String, Option<String>>,
    /// The runs that one tab still had open when they ended elsewhere. It may play them on.
    outlived: BTreeSet<u32>,
    now: u64,
}

fn seed_of(tab: &Tab) -> u32 {
    Replay::find(&tab.state("replay")).unwrap().seed
}

/// The seed of the run that a tab is in the middle of.
fn open_run(tab: &Tab) -> Option<u32> {
    (tab.phase() == "paused").then(|| seed_of(tab))
}

fn go_home(tab: &mut Tab) {
    while tab.app.view().back_steps > 0 {
        tab.send(Input::Back);
    }
}

fn level_names(tab: &Tab) -> Vec<String> {
    tab.text().split(' ').filter(|word| word.starts_with("edit-")).map(String::from).collect()
}

impl World {
    fn new() -> Self {
        let mut world = Self { now: NOON, ..Self::default() };
        for store in [MemoryStore::default(), MemoryStore::default()] {
            for _ in 0..2 {
                let tab = world.open(&store.in_new_tab());
                world.seats.push(Seat { tab, unsaved: BTreeSet::new(), may_be_idle: false });
            }
        }
        world
    }

    fn open(&mut self, store: &MemoryStore) -> Tab {
        self.now += 1001;
        Tab::open_with(store, "", self.now)
    }

    fn learn(&mut self, index: usize, fact: Fact) {
        self.devices[index / 2].possible.insert(fact.clone());
        self.seats[index].unsaved.insert(fact);
    }

    /// Notes where the run in a tab has got to.
    fn watch(&mut self, index: usize) {
        let tab = &self.seats[index].tab;
        let (seed, game) = (seed_of(tab), tab.game());
        let fact = match game.outcome() {
            Some(_) => Fact::Ended { seed, score: game.score() },
            None => Fact::Reached { seed, steps: game.steps() },
        };
        self.learn(index, fact);
        self.seats[index].may_be_idle = false;
        self.seats[index ^ 1].may_be_idle = true;
    }

    fn apply(&mut self, index: usize, op: Op, is_heard: bool) {
        let (device, replays) = (index / 2, self.seats[index].tab.stored('R'));
        self.seats[index].tab.now.epoch_ms = self.now;
        self.act(index, op);
        let Seat { tab, unsaved, .. } = &mut self.seats[index];
        self.now = self.now.max(tab.now.epoch_ms) + 1;
        if !tab.text().contains("cannot save") {
            self.devices[device].sure.append(unsaved);
        }
        tab.misses("damaged");
        let is_only_a_setting = matches!(op, Op::Mute) && unsaved.is_empty();
        if is_only_a_setting && self.devices[device].sure == self.devices[device].possible {
            assert!(replays.iter().all(|replay| tab.stored('R').contains(replay)));
        }
        let has_ended = ended(&self.devices[device].possible);
        let open = [index, index ^ 1].map(|index| open_run(&self.seats[index].tab));
        self.outlived
            .extend(open.into_iter().flatten().filter(|seed| has_ended.contains_key(seed)));
        // A tab that is frozen hears nothing of the other.
        if is_heard {
            self.seats[index ^ 1].tab.send(Input::StoreChanged);
        }
    }

    fn act(&mut self, index: usize, op: Op) {
        let Seat { tab, may_be_idle, .. } = &mut self.seats[index];
        match op {
            Op::Eat | Op::Crash => {
                if open_run(tab).is_none() {
                    go_home(tab);
                    tab.send(Input::Address(GAME));
                }
                let foods = matches!(op, Op::Eat).into();
                if tab.phase() == "paused" {
                    tab.play_on(foods)
                } else {
                    tab.eat(foods)
                }
                if foods == 0 {
                    tab.crash()
                } else {
                    _ = tab.send(Input::Away)
                }
                self.watch(index);
            }
            Op::Restart => {
                let Some(seed) = open_run(tab) else { return };
                let (fact, may_be_idle) =
                    (Fact::Ended { seed, score: tab.game().score() }, *may_be_idle);
                tab.keys("KeyR");
                self.devices[index / 2].possible.insert(fact.clone());
                if !may_be_idle {
                    self.learn(index, fact);
                }
                self.seats[index ^ 1].may_be_idle = true;
            }
            Op::Back => go_home(tab),
            Op::Reload | Op::Kill => self.reopen(index, matches!(op, Op::Reload)),
            Op::Edit(nth) => {
                go_home(tab);
                tab.click("Levels > My levels");
                let parent = level_names(tab).get(nth).cloned();
                if parent.is_some() {
                    tab.click_nth("Edit", nth)
                } else {
                    tab.click("New level")
                }
                let name = format!("edit-{}", self.parents.len());
                tab.fill("Name", &name);
                self.parents.insert(name.clone(), parent);
                self.learn(index, Fact::Edited(name));
            }
            Op::Mute => tab.keys("KeyM"),
            Op::Backup => {
                go_home(tab);
                tab.click("Records > Back up");
                let (text, mut knowledge) = (tab.copy(), self.devices[index / 2].clone());
                knowledge.sure.extend(self.seats[index].unsaved.iter().cloned());
                self.backups.push((text, knowledge));
            }
            Op::Restore(nth) => {
                let Some((text, knowledge)) = self.backups.iter().rev().nth(nth).cloned() else {
                    return;
                };
                go_home(tab);
                tab.import(&text);
                if tab.text().contains("Its settings differ") {
                    tab.click("Keep my settings");
                }
                self.devices[index / 2].possible.extend(knowledge.possible);
                self.seats[index].unsaved.extend(knowledge.sure);
                self.seats[index ^ 1].may_be_idle = true;
            }
            Op::LeaveRoom(bytes) => tab.leave_room(bytes),
            Op::FreeRoom => tab.store.0.borrow_mut().quota = None,
        }
    }

    fn reopen(&mut self, index: usize, is_reload: bool) {
        let Seat { tab, may_be_idle, .. } = &mut self.seats[index];
        let was_open = (open_run(tab), tab.state("replay"));
        let is_safe = is_reload && !*may_be_idle && !tab.text().contains("cannot save");
        if is_reload {
            tab.send(Input::Away);
        }
        let store = if is_reload { tab.store.clone() } else { tab.store.in_new_tab() };
        let tab = self.open(&store);
        if is_safe && was_open.0.is_some() {
            assert_eq!(tab.state("replay"), was_open.1, "a reload lost the tab's own run");
        } else if is_reload && was_open.0.is_none() {
            assert_eq!(tab.phase(), "menu", "a reload took another tab's run");
        }
        let may_be_idle = !self.seats[index ^ 1].unsaved.is_empty();
        self.seats[index] = Seat { tab, unsaved: BTreeSet::new(), may_be_idle };
    }

    /// Follows a path from the start page in a copy of a device's store.
    fn look(&self, device: usize, path: &str) -> Tab {
        let store = MemoryStore::default();
        store.0.borrow_mut().texts = self.seats[2 * device].tab.texts();
        let mut tab = Tab::open_with(&store, "?size=4x5", self.now + 1_000_000);
        tab.click(&format!("Back > {path}"));
        tab.misses("damaged");
        tab
    }

    fn check(&self, device: usize) {
        self.check_record(device);
        self.check_runs(device);
        self.check_levels(device);
    }

    fn check_record(&self, device: usize) {
        let Knowledge { sure, possible } = &self.devices[device];
        let (mut best, mut attempts) = (0, 0);
        let mut tab = self.look(device, "Records");
        if tab.controls().iter().any(|control| control.0.starts_with("Classic")) {
            tab.click("Classic");
            let text = tab.text();
            let after = |word| text.split_once(word).unwrap().1.split(' ').next().unwrap();
            (best, attempts) =
                (after("Best ").parse().unwrap(), after("Attempts ").parse().unwrap());
            assert!(tab.count("Score ") <= attempts + 1, "a run is listed twice");
        }
        let [least, most] = [sure, possible].map(ended);
        assert!((least.len()..=most.len()).contains(&attempts), "{attempts} of {least:?}");
        let [lowest, highest] = [least, most].map(|runs| runs.into_values().max().unwrap_or(0));
        assert!((lowest..=highest).contains(&best), "a best of {best}, not {lowest}");
    }

    fn check_runs(&self, device: usize) {
        let Knowledge { sure, possible } = &self.devices[device];
        let resume = |nth| {
            let mut tab = self.look(device, "Records");
            tab.click_nth("Resume", nth);
            Replay::find(&tab.state("replay")).unwrap()
        };
        let listed: Vec<_> =
            (0..self.look(device, "Records").count("Resume")).map(resume).collect();
        for run in &listed {
            assert!(possible.contains(&Fact::Reached { seed: run.seed, steps: run.steps }));
            let is_finished = ended(sure).contains_key(&run.seed);
            assert!(!is_finished || self.outlived.contains(&run.seed), "a finished run is back");
            assert_eq!(
                listed.iter().filter(|other| *other == run).count(),
                1,
                "a run is listed twice"
            );
        }
        for fact in sure {
            if let Fact::Reached { seed, steps } = *fact {
                let is_listed = listed.iter().any(|run| run.seed == seed && run.steps >= steps);
                assert!(is_listed || ended(possible).contains_key(&seed), "{fact:?} is lost");
            }
        }
    }

    fn check_levels(&self, device: usize) {
        let Knowledge { sure, possible } = &self.devices[device];
        let listed = level_names(&self.look(device, "Levels > My levels"));
        let mut covered = BTreeSet::new();
        for name in &listed {
            assert!(possible.contains(&Fact::Edited(name.clone())));
            let mut line = std::iter::successors(Some(name), |name| self.parents[*name].as_ref());
            covered.extend(line.clone());
            assert!(line.all(|older| older == name || !listed.contains(older)), "{listed:?}");
        }
        for fact in sure {
            assert!(
                !matches!(fact, Fact::Edited(name) if !covered.contains(name)),
                "{fact:?} is lost"
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 20, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_was_called_saved_is_there_and_each_run_counts_once(
        ops in prop::collection::vec((0..4usize, op(), prop::bool::weighted(0.8)), 1..70),
    ) {
        let mut world = World::new();
        for (index, op, is_heard) in ops {
            world.apply(index, op, is_heard);
            world.check(index / 2);
        }

        // With room again and a backup each way, the devices agree.
        for index in 0..4 {
            world.apply(index, Op::FreeRoom, true);
            world.apply(index, Op::Back, true);
            world.apply(index, Op::Reload, true);
        }
        for (index, op) in [(0, Op::Backup), (2, Op::Backup), (0, Op::Restore(0)), (2, Op::Restore(1))] {
            world.apply(index, op, true);
        }
        (0..2).for_each(|device| world.check(device));
        let [first, second] = [0, 2].map(|index| {
            let backup = world.seats[index].tab.backup();
            let is_shared = |line: &&str| !line.starts_with("SNKT") && !line.starts_with("SNKR");
            backup.lines().skip(1).filter(is_shared).map(String::from).collect::<Vec<_>>()
        });
        prop_assert_eq!(first, second);
    }
}
