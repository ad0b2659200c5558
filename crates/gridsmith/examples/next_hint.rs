//! Reads a puzzle in any format from the first argument, and shows the easiest next step.

use std::error::Error;

use gridsmith::{Budget, Puzzle, logic};

const FUTOSHIKI: &str = "\
. > .   3 < .

.   .   .   .
    ^   v
.   .   . > .
^
.   .   .   3";

fn main() -> Result<(), Box<dyn Error>> {
    let puzzle: Puzzle = std::env::args().nth(1).as_deref().unwrap_or(FUTOSHIKI).parse()?;
    match logic::next_step(&puzzle, None, Budget::UNLIMITED)? {
        Some(step) => {
            println!("{}: {step}", step.technique());
            println!("places {:?}, removes {:?}", step.placements(), step.eliminations());
        }
        None => println!("There is no step to take."),
    }
    Ok(())
}
