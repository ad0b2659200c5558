use gridsmith::{Budget, Cell, Digit, DigitSet, Puzzle, Shape, rating};
use gridsmith_print::{Book, Entry, Paper, PerPage, PrintError, booklet};

use crate::puzzles::{puzzle, shapes, solution};
use crate::reader::{Page, Part, nearest, read};

fn entry(shape: Shape) -> Entry {
    let entry = Entry::new(puzzle(shape)).with_level(Budget::UNLIMITED).unwrap();
    entry.with_solution(Budget::UNLIMITED).unwrap()
}

fn head(page: &Page) -> Vec<&str> {
    page.head.iter().map(|text| text.text.as_str()).collect()
}

/// The pages of puzzles, and the pages of solutions.
fn sections(pages: &[Page]) -> (&[Page], &[Page]) {
    pages.split_at(pages.partition_point(|page| !head(page).contains(&"Solutions")))
}

fn boards(pages: &[Page]) -> Vec<&Part> {
    pages.iter().flat_map(|page| &page.boards).collect()
}

fn titled(title: &str) -> Result<Vec<Page>, PrintError> {
    let book = Book::new(Paper::A5, PerPage::One).with_title(title)?;
    Ok(read(&book.to_pdf(&[Entry::new(puzzle(Shape::CLASSIC))])?))
}

#[test]
fn every_layout_reads_back_as_the_puzzles_and_their_solutions() {
    let (shapes, entries) = (shapes(), shapes().into_iter().map(entry).collect::<Vec<_>>());
    for (&paper, &per_page) in Paper::ALL.iter().cycle().zip(PerPage::ALL.iter().cycle()).take(12) {
        let pages = read(&Book::new(paper, per_page).to_pdf(&entries).unwrap());
        let (puzzles, solutions) = sections(&pages);
        assert_eq!(puzzles.len(), shapes.len().div_ceil(per_page.count()));
        pages
            .iter()
            .zip(1..)
            .for_each(|(page, number)| assert_eq!(page.number, number.to_string()));
        pages.iter().for_each(assert_boards_keep_apart);

        let (puzzles, solutions) = (boards(puzzles), boards(solutions));
        assert_eq!([puzzles.len(), solutions.len()], [shapes.len(); 2]);
        for (index, &shape) in shapes.iter().enumerate() {
            let expected = puzzle(shape);
            assert_eq!(&puzzles[index].board(shape, false), expected.givens());
            assert_eq!(solutions[index].board(shape, false), solution(shape));
            assert_eq!(&solutions[index].board(shape, true), expected.givens());
            for part in [puzzles[index], solutions[index]] {
                assert_eq!(part.texts[0].text, format!("Puzzle {}", index + 1));
                assert_eq!(part.signs(shape), expected.signs());
            }
        }
    }
}

/// From each other by room for a label, and from the edge by what no printer cuts off.
fn assert_boards_keep_apart(page: &Page) {
    let frames: Vec<_> = page.boards.iter().map(Part::frame).collect();
    for (index, [low, high]) in frames.iter().enumerate() {
        assert!((0..2).all(|axis| low[axis] > 35.0 && high[axis] < page.size[axis] - 35.0));
        for [earlier_low, earlier_high] in &frames[..index] {
            assert!(earlier_high[0] + 15.0 < low[0] || high[1] + 15.0 < earlier_low[1]);
        }
    }
}

#[test]
fn paper_has_its_size() {
    for (name, millimetres) in [("a4", [210, 297]), ("LETTER", [216, 279]), ("A5", [148, 210])] {
        let book = Book::new(name.parse().unwrap(), PerPage::One);
        let pages = read(&book.to_pdf(&[entry(Shape::CLASSIC)]).unwrap());
        assert_eq!(pages[0].size.map(|points| (points * 25.4 / 72.0).round() as u32), millimetres);
    }
}

#[test]
fn a_puzzle_is_labelled_with_its_level() {
    let pages = read(&Book::default().to_pdf(&[entry(Shape::CLASSIC)]).unwrap());
    let class = rating::rate(&puzzle(Shape::CLASSIC), Budget::UNLIMITED).unwrap().class;
    assert_eq!(pages[0].boards[0].texts[1].text, class.to_string());
}

#[test]
fn titles_print_as_typed() {
    for title in [
        r"Café (<&>) [\] 100% “ß” – €5",
        "Zażółć gęślą jaźń",
        "Příliš žluťoučký kůň",
        "İğneli şoför ığ, Țară",
        "Tuần 3: Việt",
        "Неделя 3, Εβδομάδα",
    ] {
        assert_eq!(head(&titled(title).unwrap()[0]), [title]);
    }
    assert_eq!(head(&titled("Cafe\u{301}").unwrap()[0]), ["Café"]);
}

#[test]
fn a_long_title_shrinks_then_breaks_then_is_refused() {
    let title = |words| vec!["Puzzles"; words].join(" ");
    for (words, lines) in [(6, 1), (14, 2)] {
        let page = &titled(&title(words)).unwrap()[0];
        assert_eq!((page.head.len(), head(page).join(" ")), (lines, title(words)));
        assert!(
            page.head.iter().all(|line| line.centre[0] + line.width / 2.0 < page.size[0] - 36.0)
        );
    }
    assert_eq!(titled(&title(40)).err(), Some(PrintError::TitleTooLong));
}

#[test]
fn a_character_that_the_font_lacks_is_named() {
    for (title, missing) in [("Week 数", '数'), ("a\nb", '\n'), ("🙂", '🙂')] {
        assert_eq!(titled(title).err(), Some(PrintError::MissingCharacter(missing)));
    }
    assert!(PrintError::MissingCharacter('数').to_string().contains("'数' (U+6570)"));
}

#[test]
fn candidates_are_printed_in_their_cells() {
    let shape = Shape::sudoku(4).unwrap();
    let allowed = |cell: Cell| DigitSet::up_to(cell.column());
    let entry = Entry::new(Puzzle::empty(shape).with_candidates(allowed).unwrap());
    let pages = read(&Book::default().to_pdf(&[entry]).unwrap());
    let printed: Vec<(Cell, Digit)> = pages[0].boards[0]
        .numbers(shape)
        .map(|(place, digit, _)| (nearest(place), digit))
        .collect();
    let expected = shape.cells().flat_map(|cell| allowed(cell).iter().map(move |it| (cell, it)));
    assert_eq!(printed, expected.collect::<Vec<_>>());
}

#[test]
fn small_solutions_are_packed_and_large_ones_are_not() {
    for (size, per_page) in [(9, 12), (16, 4), (25, 1)] {
        let entries = vec![entry(Shape::sudoku(size).unwrap()); 12];
        let pages = read(&Book::default().to_pdf(&entries).unwrap());
        assert_eq!(sections(&pages).1[0].boards.len(), per_page);
    }
}

#[test]
fn a_booklet_is_the_same_book() {
    let line = puzzle(Shape::CLASSIC);
    let request = format!(
        r#"{{"puzzles": ["{line}"], "title": "Week 3", "paper": "letter", "perPage": 4, "solutions": true}}"#
    );
    let book = Book::new(Paper::Letter, PerPage::Four).with_title("Week 3").unwrap();
    assert!(booklet(&request, Budget::UNLIMITED) == book.to_pdf(&[entry(Shape::CLASSIC)]));
}

#[test]
fn a_booklet_says_what_is_wrong() {
    let (good, open) = (puzzle(Shape::CLASSIC), Puzzle::empty(Shape::CLASSIC));
    let ambiguous = format!(r#"{{"puzzles": ["{good}", "{open}"], "solutions": true}}"#);
    for (request, complaint) in [
        (ambiguous.as_str(), "puzzle 2 cannot be printed: it has multiple solutions"),
        (r#"{"puzzles": ["?"]}"#, "puzzle 1 cannot be printed"),
        (r#"{"puzzles": []}"#, "no puzzle to print"),
        (r#"{"perPage": 3}"#, "1, 2, 4 or 6 puzzles, not 3"),
        (r#"{"paper": "a3"}"#, "no paper called \"a3\""),
    ] {
        let message = booklet(request, Budget::UNLIMITED).unwrap_err().to_string();
        assert!(message.contains(complaint), "{message}");
    }
}
