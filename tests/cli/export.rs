use crate::{Ran, snake};
use std::fs;
use std::path::Path;

fn export(folder: &Path) -> Ran {
    snake(&["export", folder.to_str().unwrap()])
}

fn count_files(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn it_lists_what_it_writes_and_can_write_it_again() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path().join("my site/贪吃蛇");
    let listed = export(&folder).success();
    assert!(listed.lines().all(|file| Path::new(file).is_file()));
    assert_eq!(listed.lines().count(), count_files(&folder));
    assert!(folder.join("index.html").is_file());

    fs::write(folder.join("notes.txt"), "mine").unwrap();
    assert_eq!(export(&folder).success(), listed);
    assert_eq!(fs::read_to_string(folder.join("notes.txt")).unwrap(), "mine");
}

#[test]
fn someone_elses_file_stops_it_before_anything_is_written() {
    for name in ["index.html", "sw.js", "manifest.json"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), "my blog").unwrap();
        export(folder.path()).fails(1, &format!("{name} exists"));
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "my blog");
        assert_eq!(count_files(folder.path()), 1);
    }
}

#[test]
fn an_edited_export_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    export(folder.path()).success();
    let page = folder.path().join("index.html");
    let edited = fs::read_to_string(&page).unwrap().replace("<title>", "<title>Our ");
    fs::write(&page, &edited).unwrap();
    export(folder.path()).fails(1, "index.html exists");
    assert_eq!(fs::read_to_string(&page).unwrap(), edited);
}

#[test]
fn the_single_file_replaces_only_an_export() {
    let folder = tempfile::tempdir().unwrap();
    export(folder.path()).success();
    let page = folder.path().join("index.html");
    let single = || snake(&["export", "--single", page.to_str().unwrap()]);
    single().success();
    assert!(!fs::read_to_string(&page).unwrap().contains(".wasm\""));

    fs::write(&page, "my blog").unwrap();
    single().fails(1, "exists");
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    export(Path::new("Cargo.toml/site")).fails(1, "cannot write Cargo.toml");
}

#[test]
fn with_an_address_the_page_names_a_preview_picture_in_full() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    let page = || fs::read_to_string(folder.path().join("index.html")).unwrap();
    export(folder.path()).success();
    assert!(page().contains("og:description") && !page().contains("og:image"));

    for ending in ["", "/", "/index.html?lang=en"] {
        let address = format!("https://example.com/a&b{ending}");
        snake(&["export", path, "--address", &address]).success();
        let page = page();
        let (_, rest) =
            page.split_once(r#"og:image" content="https://example.com/a&amp;b/"#).unwrap();
        assert!(folder.path().join(rest.split('"').next().unwrap()).is_file(), "{ending}");
    }
    snake(&["export", path, "--address", "example.com"]).fails(2, "a whole address");
}
