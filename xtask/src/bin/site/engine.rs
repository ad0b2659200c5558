//! Compiles the engine to WebAssembly, and binds it to JavaScript.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, iter};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{self, TARGET};
use crate::{Files, read_folder, replace};

const FOLDER: &str = "engine/";
const BINDINGS: &str = "engine/gridsmith.js";
pub(crate) const MODULE: &str = "engine/gridsmith_bg.wasm";

/// The site's `engine` folder, which is also a package for npm.
pub(crate) struct Engine {
    pub(crate) for_browsers: Files,
    /// The types, the entry point for Node and the example.
    pub(crate) for_programs: Files,
}

pub(crate) fn build(root: &Path) -> Result<Engine> {
    let bound = tempfile::tempdir()?;
    Bindgen::new()
        .input_path(compile(root)?)
        .out_name("gridsmith")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(bound.path())?;

    let mut files = read_folder(bound.path(), FOLDER)?;
    files.extend(read_folder(&root.join("crates/gridsmith-wasm/package"), FOLDER)?);
    replace(&mut files, "engine/package.json", "0.0.0", env!("CARGO_PKG_VERSION"))?;

    let (for_browsers, for_programs) =
        files.into_iter().partition(|(path, _)| path == BINDINGS || path == MODULE);
    Ok(Engine { for_browsers, for_programs })
}

fn compile(root: &Path) -> Result<PathBuf> {
    let bin = toolchain::find()?;
    // A toolchain from conda-forge links build scripts with a C compiler of its own.
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(iter::once(bin.clone()).chain(env::split_paths(&inherited)))?;
    // The compiler may not be the usual one, so it gets a folder of its own.
    let target = root.join("target/wasm");
    let status = Command::new(env!("CARGO"))
        .args(["build", "--package", "gridsmith-wasm", "--profile", "wasm", "--target", TARGET])
        .arg("--target-dir")
        .arg(&target)
        .current_dir(root)
        .env("RUSTC", bin.join("rustc"))
        .env("PATH", path)
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the engine did not compile");
    Ok(target.join(TARGET).join("wasm/gridsmith_wasm.wasm"))
}
