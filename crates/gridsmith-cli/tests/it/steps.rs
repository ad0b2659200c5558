//! `explain` and `rate`.

use gridsmith::logic::Technique;
use serde_json::Value;

use crate::run::{FUTOSHIKI, UNIQUE, run, run_with_input, sparse};

fn steps(arguments: &[&str]) -> Vec<Value> {
    let explained = run(&[&["explain", "--json"], arguments].concat());
    assert_eq!(explained.status, 0, "{explained:?}");
    explained.objects()[0]["steps"].as_array().unwrap().clone()
}

#[test]
fn a_path_fills_every_empty_cell_and_starts_with_the_next_step() {
    let path = steps(&[UNIQUE]);
    let placed: usize = path.iter().map(|step| step["placements"].as_array().unwrap().len()).sum();
    assert_eq!(placed, UNIQUE.matches('.').count());
    assert_eq!(steps(&[UNIQUE, "--next"]), path[..1]);
    let text = run(&["explain", UNIQUE]);
    assert!(text.lines()[0].ends_with(path[0]["text"].as_str().unwrap()), "{text:?}");
}

#[test]
fn a_technique_narrows_the_list_and_the_path() {
    let example = Technique::XWing.example().to_string();
    let is_x_wing = |step: &Value| step["technique"] == "X-Wing";
    for mode in [&["--all"][..], &[]] {
        let mut whole = steps(&[&[example.as_str()], mode].concat());
        assert!(!whole.iter().all(is_x_wing));
        whole.retain(is_x_wing);
        assert!(!whole.is_empty());
        assert_eq!(steps(&[&[example.as_str(), "--technique", "xwing"], mode].concat()), whole);
    }
    assert_eq!(
        run(&["explain", FUTOSHIKI, "--next", "--technique", "pointing"]).out,
        "no Pointing is open\n"
    );
    run(&["explain", UNIQUE, "--technique", "guess"]).assert_refused("no technique called");
}

#[test]
fn only_a_path_needs_a_unique_solution() {
    let ambiguous = sparse("12345678");
    let path = run(&["explain", &ambiguous]);
    assert_eq!((path.status, path.out.as_str()), (1, "multiple solutions\n"));
    assert_eq!(steps(&[&ambiguous, "--next"])[0]["placements"][0], serde_json::json!([1, 9, 9]));
    assert_eq!(run(&["explain", "--next", &sparse("11")]).status, 1);
}

#[test]
fn every_readable_puzzle_is_rated() {
    let input = [UNIQUE.to_owned(), sparse("11"), sparse("1"), sparse("")].join("\n");
    let (levels, ses) =
        (run_with_input(&["rate"], &input), run_with_input(&["rate", "--scale", "se"], &input));
    let object = &run(&["rate", "--json", UNIQUE]).objects()[0];
    let first = format!("{}\t{}", object["level"].as_str().unwrap(), object["score"]);
    assert_eq!(levels.lines(), [&first, "Invalid\t0", "Multiple solutions\t0", "Undefined\t0"]);
    assert_eq!(
        ses.lines(),
        [&object["se"].to_string(), "Invalid", "Multiple solutions", "Undefined"]
    );
    assert_eq!((levels.status, ses.status), (0, 0));
}

#[test]
fn the_explainer_scale_is_for_classic_sudoku() {
    let refused = run(&["rate", "--scale", "se", FUTOSHIKI]);
    assert!(refused.status == 2 && refused.err.contains("4×4 Futoshiki"), "{refused:?}");
    assert!(run(&["rate", "--json", FUTOSHIKI]).objects()[0].get("se").is_none());
}
