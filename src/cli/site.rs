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

const DESCRIPTION: &str = "经典贪吃蛇，点开就能玩：每日挑战、闯关、和朋友比分数。\
    The classic Snake, with a daily game, levels and races against friends.";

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
/// With the site's `address`, links to it get a picture, which must be named in full.
pub fn files(address: Option<&str>) -> Vec<File> {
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
    let picture = include_bytes!("../../site/preview.jpg");
    let picture = File::hashed("preview", "jpg", "image/jpeg", picture);
    let preview = address.map(|address| preview_tags(address, &picture.name));
    let page = page(
        &wasm.name,
        &(preview.unwrap_or_default() + &install),
        built!(include_str, "updates.js"),
    );
    let worker = built!(include_str, "sw.js")
        .replace("{wasm-name}", &wasm.name)
        .replace("{page-stamp}", &stamp::of(&page));
    let page = File::stamped(PAGE, "text/html; charset=utf-8", &page);
    let worker = File::stamped("sw.js", "text/javascript; charset=utf-8", &worker);
    let picture = address.map(|_| picture);
    picture.into_iter().chain([wasm, small_icon, large_icon, manifest, page, worker]).collect()
}

/// There is no `og:url`: apps would link to that, and drop the run from a shared link.
fn preview_tags(address: &str, picture: &str) -> String {
    let folder = address.strip_suffix(PAGE).unwrap_or(address).trim_end_matches('/');
    let tags = maud::html! {
        meta property="og:image" content={ (folder) "/" (picture) };
        meta property="og:image:width" content="1200";
        meta property="og:image:height" content="630";
        meta name="twitter:card" content="summary_large_image";
    };
    tags.into_string()
}

/// The whole game as one page, which needs no server.
pub fn single_file() -> String {
    let wasm = format!("data:;base64,{}", BASE64_STANDARD.encode(WASM));
    stamp::apply(&page(&wasm, "", ""))
}

/// Everything but the wasm is inline: on a slow network each request costs more than its bytes.
fn page(wasm_address: &str, site_tags: &str, updates: &str) -> String {
    let script = |code: &str| format!("<script>{code}</script>");
    let early = built!(include_str, "early.js").replace("{wasm}", wasm_address);
    // Two elements, so that `boot.js` runs even where the modern code cannot be parsed.
    let scripts = script(&[built!(include_str, "glue.js"), updates].concat())
        + &script(built!(include_str, "boot.js"));
    let style = format!("<style>{}</style>", built!(include_str, "style.css"));
    let icon = unindent(include_str!("../../site/icon.svg")).replace('"', "'").replace('#', "%23");
    unindent(include_str!("../../site/index.html"))
        .replace("{icon}", &format!("data:image/svg+xml,{icon}"))
        .replace("{description}", DESCRIPTION)
        .replace("{site-tags}", site_tags)
        .replace("{splash}", &tanchishe::app::splash())
        .replace("{style}", &style)
        .replace("{scripts}", &scripts)
        .replace("{early}", &script(&early))
}

fn unindent(text: &str) -> String {
    text.lines().map(str::trim).collect()
}
