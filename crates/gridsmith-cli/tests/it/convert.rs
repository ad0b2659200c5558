//! `convert`

use gridsmith::format::Format;

use crate::run::{FUTOSHIKI, UNIQUE, run, run_with_input, sparse};

#[test]
fn a_batch_survives_every_format() {
    let batch: String = (1..=9).map(|digit| sparse(&digit.to_string()) + "\n").collect();
    for format in Format::ALL {
        let written = run_with_input(&["convert", "--to", format.name()], &batch);
        let read = run_with_input(&["convert", "--to", "LINE"], &written.out);
        assert_eq!((written.status, read.status, &read.out), (0, 0, &batch), "{format}");
    }
}

#[test]
fn a_format_that_cannot_hold_the_puzzle_is_an_error() {
    run(&["convert", FUTOSHIKI, "--to", "sdk"]).assert_refused("cannot hold a Futoshiki");
    run(&["convert", UNIQUE, "--to", "pdf"]).assert_refused("opensudoku");
}

#[test]
fn a_bad_line_keeps_its_place_among_lines_but_stays_out_of_a_document() {
    let batch = format!("{UNIQUE}\nnonsense\n{UNIQUE}\n");
    let lines = run_with_input(&["convert", "--to", "line"], &batch);
    assert_eq!((lines.status, lines.lines()), (2, vec![UNIQUE, "error", UNIQUE]));
    let document = run_with_input(&["convert", "--to", "opensudoku"], &batch);
    assert_eq!(document.status, 2);
    assert_eq!(run_with_input(&["convert", "--to", "line"], &document.out).lines(), [UNIQUE; 2]);
}

#[test]
fn entries_that_are_left_out_are_mentioned() {
    let saved = format!(":0000:x:+4{}:::", &UNIQUE[1..]);
    let line = run(&["convert", &saved, "--to", "line"]);
    assert_eq!(line.lines(), [UNIQUE]);
    assert!(line.err.contains("entries"), "{line:?}");
    assert_eq!(run(&["convert", &saved, "--to", "json"]).objects()[0]["entries"][0][0], 4);
}
