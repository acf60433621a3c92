//! Generates the JavaScript that joins the compiled module to the browser.

use anyhow::{Context, Result, ensure};
use walrus::{Module, ModuleConfig};
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

/// What the oldest browsers in `docs/hosting.md` can run.
const FEATURES: WasmFeatures = WasmFeatures::WASM1
    .union(WasmFeatures::BULK_MEMORY)
    .union(WasmFeatures::SATURATING_FLOAT_TO_INT)
    .union(WasmFeatures::SIGN_EXTENSION);

#[derive(Default)]
pub struct Game {
    pub wasm: Vec<u8>,
    /// A classic script that defines `runGame(bytes)`, so that it also runs from disk.
    pub glue: String,
}

pub fn bind(linked: &[u8]) -> Result<Game> {
    let mut module = ModuleConfig::new()
        .generate_name_section(false)
        .generate_producers_section(false)
        .parse(linked)?;
    forgo_reference_types(&mut module);

    let mut output = Bindgen::new().input_module("game", module).web(true)?.generate_output()?;
    ensure!(
        output.snippets().values().all(Vec::is_empty) && output.local_modules().is_empty(),
        "the page is one script: it cannot import JavaScript modules"
    );
    let glue = with_own_loader(output.js())?;
    let module = output.wasm_mut();
    let sections: Vec<_> = module.customs.iter().map(|(id, _)| id).collect();
    sections.into_iter().for_each(|id| drop(module.customs.delete(id)));
    let wasm = module.emit_wasm();
    Validator::new_with_features(FEATURES).validate_all(&wasm).context("the module is unfit")?;
    Ok(Game { wasm, glue })
}

/// wasm-bindgen's glue for reference types fails in Safari before 16.4. It writes that glue
/// on either of these two signs, which the precompiled standard library brings.
fn forgo_reference_types(module: &mut Module) {
    module.customs.remove_raw("target_features");
    let exports = module.exports.iter();
    let table_helpers: Vec<_> = exports
        .filter(|export| export.name.starts_with("__externref"))
        .map(|export| export.id())
        .collect();
    for id in table_helpers {
        module.exports.delete(id);
    }
}

/// The stock loader has many ways to find the module. The page already holds its bytes.
fn with_own_loader(glue: &str) -> Result<String> {
    let (bindings, _stock_loader) = glue
        .split_once("function __wbg_finalize_init")
        .context("wasm-bindgen's glue has a new layout")?;
    let bindings = bindings.replace("export function ", "function ");
    Ok(format!(
        "async function runGame(bytes) {{
            'use strict';
            {bindings}
            wasm = (await WebAssembly.instantiate(bytes, __wbg_get_imports())).instance.exports;
            wasm.start();
        }}"
    ))
}
