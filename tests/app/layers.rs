//! The app's imports run one way, as `ARCHITECTURE.md` says.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up.
const LAYERS: &str =
    "render controls setup storage achievements shell game_loop ui screen screens dispatch stack";

fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn each_part_imports_only_what_lies_below_it_and_no_screen_imports_another() {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    let height = |part: &str| LAYERS.split(' ').position(|layer| layer == part);
    for file in files_in(&app).into_iter().filter(|file| *file != app.join("mod.rs")) {
        let inside = file.strip_prefix(&app).unwrap().with_extension("");
        let part = inside.iter().next().unwrap().to_str().unwrap();
        let own = height(part).unwrap_or_else(|| panic!("{part} has no layer"));
        let text = fs::read_to_string(&file).unwrap();
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let source: String = code.flat_map(|line| ["\n", line]).collect();
        // From these files, `super` is the app itself, or the list of screens.
        let depth = inside.iter().count() - usize::from(inside.ends_with("mod"));
        let is_a_screen = part == "screens" && depth == 2;
        assert!(!is_a_screen || !source.contains("\nuse super::"), "{inside:?}");
        let source =
            if depth == 1 { source.replace("use super::", "crate::app::") } else { source };
        for path in source.split("crate::app::").skip(1) {
            let used = path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            let is_allowed = height(used).is_some_and(|used| used <= own) || used.is_empty();
            assert!(is_allowed && (part, used) != ("screens", "screens"), "{inside:?} uses {used}");
        }
    }
}
