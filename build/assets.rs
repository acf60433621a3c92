//! Writes each part of the site: the game, the minified scripts and styles, and the icons.

use crate::{bind, wasm};
use anyhow::{Context, Result, anyhow};
use resvg::{tiny_skia, usvg};
use std::path::{Path, PathBuf};
use std::{env, fs};

const SOURCES: [&str; 9] = [
    "Cargo.lock",
    "Cargo.toml",
    "levels",
    "site",
    "src/lib.rs",
    "src/app",
    "src/engine",
    "src/pilot",
    "src/web",
];

pub fn build() -> Result<()> {
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);

    let game = if wasm::target_is_installed()? {
        bind::bind(&fs::read(wasm::compile(&out)?)?)?
    } else {
        // Only the command fails for it, so that the library and its docs still build.
        println!("cargo::rustc-cfg=lacks_wasm_target");
        bind::Game::default()
    };
    fs::write(out.join("game.wasm"), game.wasm)?;
    fs::write(out.join("glue.js"), minify_script(&game.glue)?)?;

    for script in ["early.js", "boot.js", "updates.js", "sw.js"] {
        fs::write(out.join(script), minify_script(&read(script)?)?)?;
    }
    let styles = style_sheets()?.iter().map(read).collect::<Result<String>>()?;
    let styles = minifier::css::minify(&styles).map_err(|error| anyhow!("bad CSS: {error}"))?;
    fs::write(out.join("style.css"), styles.to_string())?;

    let icon = usvg::Tree::from_str(&read("icon.svg")?, &Default::default(), &Default::default())?;
    for size in [192, 512] {
        fs::write(out.join(format!("icon-{size}.png")), png(&icon, size)?)?;
    }
    Ok(())
}

/// Every sheet in `site/` and `site/styles/`: `style.css`, then the rest in the order of their paths.
fn style_sheets() -> Result<Vec<PathBuf>> {
    let mut sheets = Vec::new();
    for folder in ["site", "site/styles"].map(Path::new).into_iter().filter(|path| path.is_dir()) {
        for entry in fs::read_dir(folder)? {
            sheets.push(entry?.path().strip_prefix("site")?.to_owned());
        }
    }
    sheets.retain(|path| path.extension().is_some_and(|extension| extension == "css"));
    sheets.sort_by_key(|path| (!path.ends_with("style.css"), path.clone()));
    Ok(sheets)
}

fn read(name: impl AsRef<Path>) -> Result<String> {
    let path = Path::new("site").join(name);
    fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))
}

fn minify_script(source: &str) -> Result<String> {
    let script = minifier::js::minify(source).map_err(|error| anyhow!("bad script: {error}"))?;
    Ok(script.to_string())
}

fn png(icon: &usvg::Tree, size: u32) -> Result<Vec<u8>> {
    let mut pixels = tiny_skia::Pixmap::new(size, size).context("an icon needs a size")?;
    let scale = size as f32 / icon.size().width();
    let transform = tiny_skia::Transform::from_scale(scale, scale);
    resvg::render(icon, transform, &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}
