//! The step solver through its public API.

use gridsmith::logic::{self, LogicError, Solver, Technique};
use gridsmith::{Budget, Cell, Puzzle, Shape, SolveError};

use crate::boards::{futoshiki, seeded, sudoku};
use crate::soundness::stripped;

const NO_LIMIT: Budget = Budget::UNLIMITED;

#[test]
fn each_technique_applies_in_its_example() {
    for &technique in Technique::ALL {
        let example = technique.example();
        let mut solver = Solver::new(&example, NO_LIMIT).unwrap();
        let step = logic::next_step(&example, Some(technique), NO_LIMIT)
            .unwrap()
            .unwrap_or_else(|| panic!("no {technique}"));
        assert_eq!(step.technique(), technique);
        solver.apply(&step);
        assert!(
            step.placements().iter().all(|it| solver.board().get(it.cell) == Some(it.digit)),
            "{step}"
        );
        assert!(
            step.eliminations().iter().all(|it| !solver.candidates(it.cell).contains(it.digit)),
            "{step}"
        );
    }
}

#[test]
fn techniques_run_from_the_easiest_level_up() {
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.level()));
    let first_look_ahead = Technique::ALL.iter().find(|it| it.is_look_ahead()).unwrap();
    assert!(first_look_ahead.level() > logic::Level::Moderate);
}

#[test]
fn names_are_read_leniently() {
    for &technique in Technique::ALL {
        assert_eq!(technique.slug().parse(), Ok(technique));
        assert_eq!(technique.name().to_uppercase().parse(), Ok(technique));
    }
    for (name, technique) in [
        ("xwing", Technique::XWing),
        ("Simple_Coloring", Technique::SimpleColouring),
        ("2-string-kite", Technique::TwoStringKite),
        ("aic", Technique::AlternatingInferenceChain),
        ("naked triplets", Technique::NakedTriple),
        ("aligned-triplet-exclusion", Technique::AlignedTripleExclusion),
    ] {
        assert_eq!(name.parse(), Ok(technique));
    }
    let error = "wing".parse::<Technique>().unwrap_err().to_string();
    assert!(error.contains("\"wing\"") && error.contains("xy-wing"), "{error}");
}

#[test]
fn a_path_is_the_solver_s_steps() {
    let puzzle = stripped(futoshiki(6), 1.0, &mut seeded(1));
    let mut solver = Solver::new(&puzzle, NO_LIMIT).unwrap();
    for step in logic::explain(&puzzle, NO_LIMIT).unwrap() {
        assert_eq!(solver.next_step(NO_LIMIT).unwrap().unwrap().to_string(), step.to_string());
        solver.apply(&step);
    }
    assert_eq!(solver.board(), solver.solution());
    assert!(solver.next_step(NO_LIMIT).unwrap().is_none());
}

#[test]
fn steps_of_another_puzzle_cannot_spoil_a_solver() {
    let mut random = seeded(2);
    let mut solver = Solver::new(&stripped(sudoku(2, 3), 1.0, &mut random), NO_LIMIT).unwrap();
    for shape in [Shape::CLASSIC, futoshiki(6)] {
        let path = logic::explain(&stripped(shape, 1.0, &mut random), NO_LIMIT).unwrap();
        path.iter().for_each(|step| solver.apply(step));
    }
    assert!(solver.candidates(Cell::new(0, 200)).is_empty());
    while let Some(step) = solver.next_step(NO_LIMIT).unwrap() {
        solver.apply(&step);
    }
    assert_eq!(solver.board(), solver.solution());
}

#[test]
fn what_cannot_be_explained_says_why() {
    let explain = |puzzle: &Puzzle, budget| logic::explain(puzzle, budget).unwrap_err();
    assert_eq!(explain(&"2x2:1_1n".parse().unwrap(), NO_LIMIT), LogicError::NoSolution);
    assert_eq!(explain(&Puzzle::empty(Shape::CLASSIC), NO_LIMIT), LogicError::Multiple);
    assert_eq!(explain(&Puzzle::empty(futoshiki(40)), NO_LIMIT), SolveError::TooLarge(40).into());
    let example = Technique::XWing.example();
    assert_eq!(explain(&example, Budget::until(&|| true)), SolveError::Stopped.into());
}
