//! Runs the commands that the README shows, and compares what they print.

#![cfg(unix)]

use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Each `$ command` of the `console` blocks, with the lines that follow it.
fn transcripts(markdown: &str) -> Vec<(&str, Vec<&str>)> {
    let blocks = markdown.split("```console\n").skip(1);
    let mut transcripts: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in blocks.flat_map(|block| block.lines().take_while(|&line| line != "```")) {
        match line.strip_prefix("$ ") {
            Some(command) => transcripts.push((command, Vec::new())),
            None => transcripts.last_mut().unwrap().1.push(line),
        }
    }
    transcripts
}

#[test]
fn the_commands_print_what_is_shown() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(root.join("examples"), folder.path().join("examples")).unwrap();
    let binaries = Path::new(env!("CARGO_BIN_EXE_gridsmith")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());

    let readme = fs::read_to_string(root.join("README.md")).unwrap();
    let transcripts = transcripts(&readme);
    assert!(transcripts.len() >= 8);
    for (command, shown) in transcripts {
        let mut shell = Command::new("sh");
        let output =
            shell.args(["-c", command]).env("PATH", &path).current_dir(&folder).output().unwrap();
        assert!(output.status.code() < Some(2), "{command}: {output:?}");
        let printed = String::from_utf8(output.stdout).unwrap();
        assert_eq!(printed.trim_end().lines().collect::<Vec<_>>(), shown, "{command}");
    }
}
