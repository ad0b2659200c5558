//! Empty and nearly empty boards of every size, through every command of the binary.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gridsmith::{Cell, Digit, Kind, MAX_SIZE, Puzzle, Shape, Sign};

const TIMEOUT: Duration = Duration::from_secs(1);
/// Past this, a command has ignored its timeout.
const OVERDUE: Duration = Duration::from_secs(5);
/// Each command gets this much address space, in KiB, so one that needs more fails.
const MEMORY: u32 = 100 << 10;

const COMMANDS: [&str; 10] = [
    "check",
    "solve",
    "count",
    "minimize",
    "rate --json",
    "explain",
    "explain --next",
    "explain --all",
    "convert --to json",
    "print -o book.pdf",
];

/// Runs `binary`, and prints the longest time that each command took.
pub(super) fn run(binary: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let shapes = (1..=MAX_SIZE)
        .flat_map(|size| [Kind::Sudoku, Kind::Futoshiki].map(|kind| Shape::new(kind, size)));
    let mut slowest = [Duration::ZERO; COMMANDS.len()];
    let mut boards = 0;
    for shape in shapes.flatten() {
        for puzzle in [Puzzle::empty(shape), nearly_empty(shape)?] {
            fs::write(folder.path().join("board.txt"), puzzle.to_string())?;
            for (command, slowest) in COMMANDS.iter().zip(&mut slowest) {
                let time = attempt(binary, command, folder.path())
                    .map_err(|error| error.context(format!("{shape}")))?;
                *slowest = time.max(*slowest);
            }
            boards += 1;
        }
    }
    for (command, slowest) in COMMANDS.iter().zip(slowest) {
        println!("{command:<20}{slowest:>10.0?} at most");
    }
    println!("{boards} boards: an answer, a refusal or a timeout, within {} MiB", MEMORY >> 10);
    Ok(())
}

/// A given in two corners, and a sign where the shape takes one.
fn nearly_empty(shape: Shape) -> Result<Puzzle> {
    let last = shape.size();
    let mut givens = Puzzle::empty(shape).givens().clone();
    givens.set(Cell::new(1, 1), Digit::new(last as u8))?;
    givens.set(Cell::new(last, last), Digit::new(1))?;
    let sign = Sign::new(Cell::new(2, 2), Cell::new(2, 1));
    Ok(Puzzle::new(shape, givens)?
        .with_signs((shape.kind() == Kind::Futoshiki && last > 1).then_some(sign))?)
}

fn attempt(binary: &Path, command: &str, folder: &Path) -> Result<Duration> {
    let limits = if command.starts_with("convert") {
        String::new()
    } else {
        format!("--threads 1 --timeout {}", TIMEOUT.as_secs())
    };
    let script = format!(
        "ulimit -v {MEMORY} -t {}; exec \"$0\" {command} board.txt {limits}",
        OVERDUE.as_secs()
    );
    let start = Instant::now();
    let output = Command::new("sh")
        .arg("-c")
        .arg(script)
        .arg(binary)
        .current_dir(folder)
        .stdout(Stdio::null())
        .output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    // Exit status 2 also stands for a bad flag, which would make this check pass for nothing.
    let is_orderly = matches!(output.status.code(), Some(0..=2)) && !complaint.contains("Usage:");
    ensure!(is_orderly, "{command}: {}: {complaint}", output.status);
    Ok(start.elapsed())
}
