//! An independent judge of puzzles: the rules as clauses, decided by a SAT solver.

use anyhow::{Result, ensure};
use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use gridsmith::generate::Generated;
use gridsmith::{Board, Cell, Shape, Sign};

/// Knows the rules of one shape. A puzzle's clues are only assumptions, so it judges many.
pub(super) struct Referee {
    solver: BasicSolver,
    size: usize,
    /// True where a cell holds a digit: by row, then column, then digit.
    holds: Vec<Lit>,
}

impl Referee {
    pub(super) fn new(shape: Shape) -> Referee {
        let (mut solver, size) = (BasicSolver::default(), shape.size());
        let holds = (0..size.pow(3)).map(|_| Lit::new(solver.new_var_default(), true)).collect();
        let mut referee = Referee { solver, size, holds };
        for (a, b) in (0..size).flat_map(|a| (0..size).map(move |b| (a, b))) {
            referee.exactly_one(|digit| (a, b, digit));
            referee.exactly_one(|column| (a, column, b));
            referee.exactly_one(|row| (row, a, b));
            if let Some((high, wide)) = shape.boxes() {
                referee
                    .exactly_one(|i| (a / high * high + i / wide, a % high * wide + i % wide, b));
            }
        }
        referee
    }

    /// Fails unless the solution is right and the only one, and `minimal` is the truth.
    pub(super) fn judge(&mut self, made: &Generated) -> Result<()> {
        let solution = self.digits(&made.solution);
        let mut clues = self.digits(made.puzzle.givens());
        let signs: Vec<Lit> =
            made.puzzle.signs().iter().map(|&sign| self.switch_for(sign)).collect();
        clues.extend(&signs);
        ensure!(
            made.solution.is_full() && self.allows(&[&clues, &solution]),
            "the solution is wrong"
        );

        let differs = self.switch();
        self.clause(solution.iter().chain([&differs]).map(|&literal| !literal));
        ensure!(!self.allows(&[&clues, &[differs]]), "it has a second solution");
        let minimal =
            (0..clues.len()).all(|i| self.allows(&[&clues[..i], &clues[i + 1..], &[differs]]));
        ensure!(minimal == made.minimal, "minimal is {}, but should be {minimal}", made.minimal);

        signs.into_iter().chain([differs]).for_each(|switch| self.clause([!switch]));
        Ok(())
    }

    fn holds(&self, cell: Cell, digit: usize) -> Lit {
        self.holds[((cell.row() - 1) * self.size + cell.column() - 1) * self.size + digit]
    }

    fn digits(&self, board: &Board) -> Vec<Lit> {
        board
            .filled()
            .map(|filled| self.holds(filled.cell, usize::from(filled.digit.get()) - 1))
            .collect()
    }

    fn switch(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// A literal that, when assumed, enforces `sign`.
    fn switch_for(&mut self, sign: Sign) -> Lit {
        let switch = self.switch();
        for digit in 0..self.size {
            let lower: Vec<Lit> = (0..digit).map(|lower| self.holds(sign.less, lower)).collect();
            self.clause([!switch, !self.holds(sign.greater, digit)].into_iter().chain(lower));
        }
        switch
    }

    fn exactly_one(&mut self, member: impl Fn(usize) -> (usize, usize, usize)) {
        let index = |(row, column, digit)| (row * self.size + column) * self.size + digit;
        let members: Vec<Lit> =
            (0..self.size).map(|i| -> usize { index(member(i)) }).map(|i| self.holds[i]).collect();
        self.clause(members.iter().copied());
        for (i, &a) in members.iter().enumerate() {
            members[..i].iter().for_each(|&b| self.clause([!a, !b]));
        }
    }

    fn clause(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.solver.add_clause_reuse(&mut literals.into_iter().collect());
    }

    fn allows(&mut self, assumptions: &[&[Lit]]) -> bool {
        self.solver.solve_limited(&assumptions.concat()) == lbool::TRUE
    }
}

#[cfg(test)]
mod tests {
    use gridsmith::Budget;
    use gridsmith::generate::{self, Options};

    use super::*;

    #[test]
    fn each_kind_of_lie_is_caught() {
        let shape = Shape::futoshiki(5).unwrap();
        let make = |index| {
            generate::puzzle(&Options::new(shape).minimal(true), 1, index, Budget::UNLIMITED)
                .unwrap()
        };
        let mut referee = Referee::new(shape);
        let mut verdict = |tamper: &dyn Fn(&mut Generated)| {
            let mut made = make(0);
            tamper(&mut made);
            referee.judge(&made).map_err(|error| error.to_string())
        };
        assert_eq!(verdict(&|_| {}), Ok(()));
        assert_eq!(
            verdict(&|made| made.solution = make(1).solution),
            Err("the solution is wrong".into())
        );
        assert_eq!(
            verdict(&|made| made.minimal = false),
            Err("minimal is false, but should be true".into())
        );
        let unsign =
            |made: &mut Generated| made.puzzle = made.puzzle.clone().with_signs([]).unwrap();
        assert_eq!(verdict(&unsign), Err("it has a second solution".into()));
    }
}
