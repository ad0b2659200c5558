use gridsmith::logic::{Solver, Step};
use gridsmith::{Board, Budget, Puzzle, Shape};
use gridsmith_print::{Caption, Entry, PrintError, puzzle_svg, step_svg};
use roxmltree::{Document, Node};

use crate::puzzles::{puzzle, shapes, solution};

/// Singles do not finish it, so its explanation has eliminations and chains.
const HARD: &str =
    ".....7..241...........36.1.8.........6..9.53.5..278..4..63...9.25......6..8......";

fn texts<'a>(svg: &'a Document) -> impl Iterator<Item = Node<'a, 'a>> {
    svg.descendants().filter(|node| node.has_tag_name("text"))
}

fn words(svg: &str) -> Vec<String> {
    texts(&Document::parse(svg).unwrap()).map(|node| node.text().unwrap().to_owned()).collect()
}

fn digits(board: &Board) -> Vec<String> {
    board.filled().map(|filled| filled.digit.to_string()).collect()
}

/// How many figures have this outline.
fn outlined(svg: &Document, colour: &str) -> usize {
    let paths = svg.descendants().filter(|node| node.attribute("stroke") == Some(colour));
    paths.map(|path| path.attribute("d").unwrap().matches('M').count()).sum()
}

fn for_each_step(mut visit: impl FnMut(&Puzzle, &Solver, &Step)) {
    let puzzle: Puzzle = HARD.parse().unwrap();
    let mut solver = Solver::new(&puzzle, Budget::UNLIMITED).unwrap();
    while let Some(step) = solver.next_step(Budget::UNLIMITED).unwrap() {
        visit(&puzzle, &solver, &step);
        solver.apply(&step);
    }
}

#[test]
fn a_picture_holds_the_givens_and_then_the_solution() {
    for shape in shapes() {
        let (entry, givens) = (Entry::new(puzzle(shape)), digits(puzzle(shape).givens()));
        assert_eq!(words(&puzzle_svg(&entry, "").unwrap()), givens);
        let solved = entry.with_solution(Budget::UNLIMITED).unwrap();
        let both = [givens, digits(&solution(shape))].concat();
        assert_eq!(words(&puzzle_svg(&solved, "").unwrap()), both);
    }
}

#[test]
fn a_title_stays_text() {
    let entry = Entry::new(puzzle(Shape::CLASSIC));
    let title = "</text><b a=\"&amp;\"> 数独 ]]>";
    assert_eq!(words(&puzzle_svg(&entry, title).unwrap())[0], title);
    assert_eq!(puzzle_svg(&entry, "a\0"), Err(PrintError::MissingCharacter('\0')));
}

#[test]
fn a_step_shows_its_position_its_effect_and_its_links() {
    let mut links_seen = 0;
    for_each_step(|puzzle, solver, step| {
        let text = step_svg(puzzle, solver, step, Caption::Hidden);
        let svg = Document::parse(&text).unwrap();
        let in_cell = |cell| solver.board().get(cell).map_or(solver.candidates(cell).len(), |_| 1);
        let coordinates = 2 * puzzle.size();
        let numbers = coordinates + puzzle.shape().cells().map(in_cell).sum::<usize>();
        assert_eq!(texts(&svg).count(), numbers);

        let links = step.highlights().links.iter().filter(|link| link.from != link.to).count();
        assert_eq!(outlined(&svg, "#13752f"), step.placements().len());
        assert_eq!(outlined(&svg, "#c42318"), 2 * step.eliminations().len());
        assert_eq!(outlined(&svg, "#7a2fb5"), 2 * links);
        assert!(!text.contains("NaN"));
        links_seen += links;
    });
    assert!(links_seen > 0);
}

#[test]
fn a_caption_has_all_the_words_of_its_step() {
    for_each_step(|puzzle, solver, step| {
        let [shown, hidden] = [Caption::Shown, Caption::Hidden]
            .map(|caption| words(&step_svg(puzzle, solver, step, caption)));
        assert_eq!(shown[hidden.len()..].join(" "), format!("{} {step}", step.technique()));
    });
}
