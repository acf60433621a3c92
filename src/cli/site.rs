//! Assembles the site from the templates in `site/` and the parts that the build script made.

use super::stamp;
use base64::prelude::{BASE64_STANDARD, Engine};

#[cfg(lacks_wasm_target)]
compile_error!(
    "the WebAssembly target is missing: \
     run `rustup target add wasm32-unknown-unknown`, or `cargo xtask play`"
);

macro_rules! built {
    ($include:ident, $name:literal) => {
        $include!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

static WASM: &[u8] = built!(include_bytes, "game.wasm");

pub const PAGE: &str = "index.html";

pub struct File {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

impl File {
    /// A file named after its content, so that no cache can hold a stale copy.
    fn hashed(stem: &str, extension: &str, media_type: &'static str, bytes: &[u8]) -> Self {
        Self {
            name: format!("{stem}.{}.{extension}", stamp::checksum(bytes)),
            media_type,
            bytes: bytes.to_vec(),
        }
    }

    fn stamped(name: &str, media_type: &'static str, text: &str) -> Self {
        Self { name: name.to_owned(), media_type, bytes: stamp::apply(text).into_bytes() }
    }
}

/// Every file, each after those that it names: the order in which to publish them.
pub fn files() -> Vec<File> {
    let wasm = File::hashed("snake", "wasm", "application/wasm", WASM);
    let icon = |stem, bytes: &[u8]| File::hashed(stem, "png", "image/png", bytes);
    let small_icon = icon("icon-192", built!(include_bytes, "icon-192.png"));
    let large_icon = icon("icon-512", built!(include_bytes, "icon-512.png"));

    let manifest = unindent(include_str!("../../site/manifest.json"))
        .replace("{icon-192}", &small_icon.name)
        .replace("{icon-512}", &large_icon.name);
    let manifest = File::stamped("manifest.json", "application/manifest+json", &manifest);

    let install = format!(
        r#"<link rel="manifest" href="{}"><link rel="apple-touch-icon" href="{}">"#,
        manifest.name, small_icon.name
    );
    let page = page(&wasm.name, &install, built!(include_str, "updates.js"));
    let worker = built!(include_str, "sw.js")
        .replace("{wasm-name}", &wasm.name)
        .replace("{page-stamp}", &stamp::of(&page));
    let page = File::stamped(PAGE, "text/html; charset=utf-8", &page);
    let worker = File::stamped("sw.js", "text/javascript; charset=utf-8", &worker);
    vec![wasm, small_icon, large_icon, manifest, page, worker]
}

/// The whole game as one page, which needs no server.
pub fn single_file() -> String {
    let wasm = format!("data:;base64,{}", BASE64_STANDARD.encode(WASM));
    stamp::apply(&page(&wasm, "", ""))
}

/// Everything but the wasm is inline: on a slow network each request costs more than its bytes.
fn page(wasm_address: &str, install_links: &str, updates: &str) -> String {
    let script = |code: &str| format!("<script>{code}</script>");
    let early = built!(include_str, "early.js").replace("{wasm}", wasm_address);
    // Two elements, so that `boot.js` runs even where the modern code cannot be parsed.
    let scripts = script(&[built!(include_str, "glue.js"), updates].concat())
        + &script(built!(include_str, "boot.js"));
    let style = format!("<style>{}</style>", built!(include_str, "style.css"));
    let icon = unindent(include_str!("../../site/icon.svg")).replace('"', "'").replace('#', "%23");
    unindent(include_str!("../../site/index.html"))
        .replace("{icon}", &format!("data:image/svg+xml,{icon}"))
        .replace("{install}", install_links)
        .replace("{splash}", &tanchishe::app::splash())
        .replace("{style}", &style)
        .replace("{scripts}", &scripts)
        .replace("{early}", &script(&early))
}

fn unindent(text: &str) -> String {
    text.lines().map(str::trim).collect()
}
