//! Compiles the page's crate to WebAssembly, with the JavaScript that binds it.

use std::fs;

use anyhow::{Context, Result};
use walrus::{ModuleConfig, RawCustomSection};
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

use crate::process::{run, workspace};
use crate::toolchain;

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

/// What the oldest browsers that the page names can run. `index.html` probes for the same.
const FLOOR: WasmFeatures = WasmFeatures::WASM1
    .union(WasmFeatures::BULK_MEMORY)
    .union(WasmFeatures::MULTI_VALUE)
    .union(WasmFeatures::SATURATING_FLOAT_TO_INT)
    .union(WasmFeatures::SIGN_EXTENSION);

pub(crate) struct Compiled {
    pub(crate) module: Vec<u8>,
    pub(crate) bindings: Vec<u8>,
}

pub(crate) fn compile(quick: bool) -> Result<Compiled> {
    let (profile, folder) = if quick { ("dev", "debug") } else { ("web", "web") };
    // A folder of its own keeps two toolchains from rebuilding each other's work.
    let target = workspace().join("target/wasm");
    let mut cargo = toolchain::build_for(TARGET)?;
    cargo.args(["--package", "sanpan-web", "--profile", profile]);
    run(cargo.arg("--target-dir").arg(&target)).context("cannot compile the page")?;

    let mut config = ModuleConfig::new();
    config.generate_name_section(quick).generate_producers_section(false);
    let mut linked = config.parse_file(target.join(TARGET).join(folder).join("sanpan_web.wasm"))?;
    crate::prune::unreached_code(&mut linked);
    // A ready-built standard library lists tables of references even though the page is compiled
    // without them. With an empty list, the bindings keep JavaScript's objects in an array.
    let features = linked.customs.remove_raw("target_features").context("it lists no features")?;
    linked.customs.add(RawCustomSection { data: vec![0], ..features });

    let bound = target.join("bound");
    Bindgen::new().input_module("sanpan", linked).web(true)?.generate(&bound)?;
    let mut module = fs::read(bound.join("sanpan_bg.wasm"))?;
    crate::fonts::cut_down(&mut module)?;
    Validator::new_with_features(FLOOR)
        .validate_all(&module)
        .context("old phones cannot run it")?;
    Ok(Compiled { module, bindings: fs::read(bound.join("sanpan.js"))? })
}
