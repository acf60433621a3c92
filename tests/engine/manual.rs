//! The examples and lists in `docs/` are those of the code.

use tanchishe::engine::level::BUILT_IN;
use tanchishe::engine::twists::TWISTS;
use tanchishe::engine::{Dir, Level, Run};

use crate::rules;

const FORMATS: &str = include_str!("../../docs/formats.md");
const LEVELS: &str = include_str!("../../docs/levels.md");
const RULES: &str = include_str!("../../docs/rules.md");

#[test]
fn the_worked_codes_are_what_is_written() {
    let mut run = Run::new(&rules("size=8x8"), 1);
    for turn in [Some(Dir::Up), None, Some(Dir::Left)] {
        run.go(turn);
    }
    let level = Level::parse(b">...\n....\n....\n....").unwrap();
    for code in [run.replay().code(), level.code()] {
        assert!(FORMATS.contains(&format!("`{code}`")), "{code}");
    }
}

#[test]
fn the_example_level_is_a_clean_file() {
    let text = LEVELS.split("```").nth(1).unwrap().trim_start().replace('\r', "");
    assert_eq!(Level::parse(text.as_bytes()).unwrap().to_string(), text);
}

#[test]
fn every_twist_has_its_rule_and_its_bit() {
    let mut specs = TWISTS.to_vec();
    specs.sort_by_key(|spec| spec.id);
    let names: Vec<_> = specs.iter().map(|spec| format!("`{}`", spec.name)).collect();
    for name in &names {
        assert!(RULES.contains(&format!("| {name} |")), "docs/rules.md lacks {name}");
    }
    assert!(FORMATS.contains(&names.join(", ")), "docs/formats.md should list {names:?}");
}

#[test]
fn every_built_in_level_is_listed_as_it_is() {
    for (number, built_in) in (1..).zip(BUILT_IN) {
        let Level { name_zh, grid, stars, .. } = built_in.level();
        let goal = built_in.level().into_options().rules().unwrap().aim().foods;
        let goal = goal.map_or("full".into(), |goal| goal.to_string());
        let [three, two] = stars.unwrap();
        let row = format!(
            "| {number} | `{}` | {name_zh} | {}x{} | {goal} | {three}, {two} |",
            built_in.name, grid.width, grid.height
        );
        assert!(LEVELS.contains(&row), "docs/levels.md lacks {row}");
    }
}
