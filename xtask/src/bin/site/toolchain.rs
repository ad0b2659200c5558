//! Finds a Rust compiler that has the WebAssembly target.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

/// Names the folder of a toolchain, which has `bin/rustc`.
const VARIABLE: &str = "GRIDSMITH_WASM_TOOLCHAIN";

/// Where a toolchain from conda-forge is looked for, below the home folder.
const CONDA_PREFIX: &str = ".cache/gridsmith/wasm-toolchain";

/// The `bin` folder of the toolchain that [`VARIABLE`] names, or else of the first that will do.
pub(crate) fn find() -> Result<PathBuf> {
    if let Some(named) = env::var_os(VARIABLE).filter(|named| !named.is_empty()) {
        let bin = std::path::absolute(named)?.join("bin");
        ensure!(has_target(&bin), "{VARIABLE}: {} has no rustc for {TARGET}", bin.display());
        return Ok(bin);
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let conda = env::home_dir().map(|home| home.join(CONDA_PREFIX).join("bin"));
    let mut candidates = env::split_paths(&path).chain(conda).chain(rustup_toolchains());
    candidates.find(|bin| has_target(bin)).with_context(|| {
        format!(
            "no Rust compiler here has the {TARGET} target. Do one of these:\n  \
             rustup target add {TARGET}\n  \
             micromamba create -y -p ~/{CONDA_PREFIX} -c conda-forge rust rust-std-{TARGET}\n  \
             export {VARIABLE}=<the folder of a toolchain that has it>"
        )
    })
}

fn has_target(bin: &Path) -> bool {
    let libraries = output(bin.join("rustc"), &["--print", "target-libdir", "--target", TARGET]);
    libraries.is_some_and(|folder| Path::new(folder.trim_end()).is_dir())
}

fn rustup_toolchains() -> Vec<PathBuf> {
    let list = output("rustup", &["toolchain", "list"]).unwrap_or_default();
    let names = list.lines().filter_map(|line| line.split(' ').next());
    let compilers =
        names.filter_map(|name| output("rustup", &["which", "--toolchain", name, "rustc"]));
    compilers.filter_map(|rustc| Some(Path::new(rustc.trim_end()).parent()?.to_owned())).collect()
}

fn output(program: impl AsRef<OsStr>, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).output().ok()?;
    String::from_utf8(output.stdout).ok().filter(|_| output.status.success())
}
