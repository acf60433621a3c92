//! Builds the parts of the site that the `snake` command embeds, into `OUT_DIR`.
//! Without the `cli` feature there is nothing to do, which also ends the recursion in `wasm.rs`.

#[cfg(feature = "cli")]
mod assets;
#[cfg(feature = "cli")]
mod bind;
#[cfg(feature = "cli")]
mod wasm;

fn main() {
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rustc-check-cfg=cfg(lacks_wasm_target)");
    #[cfg(feature = "cli")]
    if let Err(error) = assets::build() {
        for line in format!("{error:#}").lines() {
            println!("cargo::error={line}");
        }
    }
}
