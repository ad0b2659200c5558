//! Propagation for small boards without boxes, on all their columns at once.
//!
//! Each row is one vector, so an operation down the rows works on every column and every vertical
//! sign together. The board is then turned on its side, for the rows and the other signs.
//!
//! ```text
//!           lane 0  lane 1  …  lane n-1  spare lanes
//! line 0    r1c1    r1c2    …  r1cn      0 0 …          A lane holds a cell's candidates,
//! line 1    r2c1    r2c2    …  r2cn      0 0 …          with bit 0 for the digit 1.
//!   …
//! ```

use wide::bytemuck::{cast, cast_mut};
use wide::{i16x8, u16x16};

use super::propagate::Conflict;
use crate::grid::{DigitSet, Puzzle};

const LANES: usize = 16;

type Lines = [u16x16; LANES];

pub(super) struct Sweep {
    size: usize,
    /// All ones in the lanes that are not spare.
    used: u16x16,
    /// For the board upright, then on its side.
    signs: [Signs; 2],
}

/// Zero where a sign lies between a line and the next, and all ones elsewhere.
struct Signs {
    rising: Lines,
    falling: Lines,
}

impl Sweep {
    /// `None` if the board has boxes, or does not fit the lanes.
    pub(super) fn new(puzzle: &Puzzle) -> Option<Sweep> {
        if puzzle.shape().boxes().is_some() || puzzle.size() > LANES {
            return None;
        }
        let none = [u16x16::MAX; LANES];
        let mut signs = [(); 2].map(|()| Signs { rising: none, falling: none });
        for sign in puzzle.signs() {
            let first = sign.greater.min(sign.less);
            let (row, column) = (first.row() - 1, first.column() - 1);
            let is_across = sign.greater.row() == sign.less.row();
            let (line, lane) = if is_across { (column, row) } else { (row, column) };
            let signs = &mut signs[usize::from(is_across)];
            let kind = if first == sign.less { &mut signs.rising } else { &mut signs.falling };
            lanes(&mut kind[line])[lane] = 0;
        }
        let mut used = u16x16::ZERO;
        lanes(&mut used)[..puzzle.size()].fill(u16::MAX);
        Some(Sweep { size: puzzle.size(), used, signs })
    }

    /// Applies singles and bounds across signs to `grid` until nothing changes.
    pub(super) fn propagate(&self, grid: &mut [DigitSet]) -> Result<(), Conflict> {
        let mut board = [u16x16::ZERO; LANES];
        for (line, row) in board.iter_mut().zip(grid.chunks(self.size)) {
            lanes(line).iter_mut().zip(row).for_each(|(lane, digits)| *lane = digits.bits() as u16);
        }
        loop {
            let before = board;
            // Columns are the units after the rows.
            for (signs, first_unit) in [(&self.signs[0], self.size), (&self.signs[1], 0)] {
                bounds(&mut board[..self.size], signs);
                let faults = singles(&mut board[..self.size]);
                if faults & self.used != u16x16::ZERO {
                    let faulty = (0..self.size).filter(|&lane| faults.as_array()[lane] != 0);
                    return Err(Conflict(faulty.map(|lane| 1 << (first_unit + lane)).sum()));
                }
                turn(&mut board);
            }
            if board == before {
                break;
            }
        }
        for (line, row) in board.iter().zip(grid.chunks_mut(self.size)) {
            for (&lane, digits) in line.as_array().iter().zip(row) {
                *digits = DigitSet::from_bits(lane.into());
            }
        }
        Ok(())
    }
}

fn lanes(line: &mut u16x16) -> &mut [u16; LANES] {
    cast_mut(line)
}

/// Transposes the board as four blocks of 8×8.
fn turn(board: &mut Lines) {
    let halves: [[i16x8; 2]; LANES] = cast(*board);
    let turned: &mut [[i16x8; 2]; LANES] = cast_mut(board);
    for (down, across) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let mut block = [i16x8::ZERO; 8];
        for line in 0..8 {
            block[line] = halves[8 * down + line][across];
        }
        let block = i16x8::transpose(block);
        for line in 0..8 {
            turned[8 * across + line][down] = block[line];
        }
    }
}

/// Down the lines and up again, so that a whole run of signs is settled at once.
fn bounds(lines: &mut [u16x16], signs: &Signs) {
    let limit = |other: u16x16, is_above: u16x16, is_below: u16x16| {
        let above_lowest = other ^ (u16x16::ZERO - other);
        let mut below_highest = other >> 1u32;
        below_highest |= below_highest >> 1u32;
        below_highest |= below_highest >> 2u32;
        below_highest |= below_highest >> 4u32;
        below_highest |= below_highest >> 8u32;
        (above_lowest | is_above) & (below_highest | is_below)
    };
    for gap in 0..lines.len() - 1 {
        lines[gap + 1] &= limit(lines[gap], signs.rising[gap], signs.falling[gap]);
    }
    for gap in (0..lines.len() - 1).rev() {
        lines[gap] &= limit(lines[gap + 1], signs.falling[gap], signs.rising[gap]);
    }
}

/// Returns a vector that is not zero in the lanes that are at a dead end.
fn singles(lines: &mut [u16x16]) -> u16x16 {
    let is_zero = |lanes: u16x16| lanes.simd_eq(u16x16::ZERO);
    let if_single = |digits: u16x16| digits & is_zero(digits & (digits - u16x16::ONE));
    let [mut once, mut twice, mut placed, mut faults] = [u16x16::ZERO; 4];
    for &digits in &*lines {
        twice |= once & digits;
        once |= digits;
        faults |= placed & if_single(digits) | is_zero(digits);
        placed |= if_single(digits);
    }
    for digits in &mut *lines {
        let only_here = *digits & !twice;
        *digits = only_here | is_zero(only_here) & (*digits & !placed | if_single(*digits));
    }
    faults | once ^ u16x16::splat(DigitSet::up_to(lines.len()).bits() as u16)
}
