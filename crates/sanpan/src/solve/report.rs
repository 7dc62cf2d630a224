//! Answers for a person to read. Each starts with the board as it was understood.

use std::fmt::Display;

use sanpan_grid::{Cell, Direction, Grid, Size};
use sanpan_link::{Budget, Shift, Verdict};
use sanpan_merge::{Coach, Effort, Tile};
use sanpan_mines::{Chance, Field, Hint, Odds, OddsError, Position};
use sanpan_play::mines::percent;
use sanpan_play::{Language, t};

pub(super) const EFFORT: Effort = Effort::Strong;

/// The cells in columns, with the numbers of the rows and columns.
fn table<D: Display>(size: Size, show: impl Fn(Cell) -> D) -> String {
    let cells =
        Grid::from_fn(Size::new(size.rows + 1, size.cols + 1), |cell| match [cell.row, cell.col] {
            [0, 0] => String::new(),
            [0, column] => format!("{column}:"),
            [row, 0] => format!("{row}:"),
            [row, column] => show(Cell::new(row - 1, column - 1)).to_string(),
        });
    let width = cells.values().iter().map(String::len).max().unwrap_or_default();
    cells.to_text(" ", |cell| format!("{cell:>width$}"))
}

fn place(cell: Cell) -> String {
    format!("({}, {})", cell.row + 1, cell.col + 1)
}

pub(super) fn tiles(board: &sanpan_link::Board, shift: Shift, language: Language) -> String {
    let mut lines = vec![table(board.size(), |cell| board[cell]), String::new()];
    match sanpan_link::solve(board, shift, Budget::THOROUGH) {
        Verdict::Unsolvable => lines.push(t!(language, "solve-link-unsolvable")),
        Verdict::Undecided => lines.push(t!(language, "solve-link-undecided")),
        Verdict::Solved(pairs) => {
            lines.push(t!(language, "solve-link-solved"));
            let step = |(number, [from, to]): (usize, [Cell; 2])| {
                format!("{number:>4}. {} {}", place(from), place(to))
            };
            lines.extend((1..).zip(pairs).map(step));
        }
    }
    lines.join("\n")
}

pub(super) fn no_odds(error: OddsError, mines: u32, language: Language) -> String {
    match error {
        OddsError::Impossible => t!(language, "solve-mines-impossible", mines = mines),
        OddsError::TooHard => t!(language, "solve-mines-too-hard"),
    }
}

pub(super) fn position(position: &Position, mines: u32, odds: &Odds, language: Language) -> String {
    let table = table(position.size(), |cell| match odds.get(cell) {
        Some(Chance::Safe) => "0".to_owned(),
        Some(Chance::Mine) => "100".to_owned(),
        Some(Chance::Risk(risk)) => percent(risk).to_string(),
        None => format!("[{}]", position.number(cell).unwrap_or_default()),
    });
    let advice = match sanpan_mines::hint(position, mines, &[]) {
        Ok(Hint::Safe(lesson)) => {
            let cells: Vec<_> = lesson.all_safe.into_iter().map(place).collect();
            t!(language, "solve-mines-safe", cells = cells.join(" "))
        }
        Ok(Hint::Guess(guess)) => t!(
            language,
            "solve-mines-guess",
            row = guess.cell.row + 1,
            column = guess.cell.col + 1,
            risk = odds.get(guess.cell).map_or(0, |chance| percent(chance.probability()))
        ),
        Ok(Hint::Done) => t!(language, "solve-mines-done"),
        Err(error) => no_odds(error, mines, language),
    };
    format!("{table}\n\n{}\n{advice}", t!(language, "solve-mines-odds"))
}

pub(super) fn field(field: &Field, language: Language) -> String {
    let sign = |cell| field.number(cell).map_or("*".to_owned(), |number| number.to_string());
    let (mines, stats) = (field.mines(), field.stats());
    let summary = t!(
        language,
        "solve-mines-field",
        mines = mines,
        bbbv = stats.bbbv,
        openings = stats.openings
    );
    format!("{}\n\n{summary}", table(field.size(), sign))
}

pub(super) fn numbers(board: &sanpan_merge::Board, language: Language) -> String {
    let table = table(board.size(), |cell| board.get(cell).map_or(0, Tile::value));
    let advice = Coach::new().advise(board, EFFORT);
    let name = |way: Direction| match way {
        Direction::Left => t!(language, "solve-left"),
        Direction::Right => t!(language, "solve-right"),
        Direction::Up => t!(language, "solve-up"),
        Direction::Down => t!(language, "solve-down"),
    };
    let Some(best) = advice.best() else {
        return format!("{table}\n\n{}", t!(language, "solve-merge-over"));
    };
    let ratings = Direction::ALL.map(|way| {
        let rating = advice.rating(way).map(|rating| rating.to_string());
        format!("  {:<6}{}", name(way), rating.unwrap_or(t!(language, "solve-merge-blocked")))
    });
    format!(
        "{table}\n\n{}\n{}",
        t!(language, "solve-merge-best", way = name(best)),
        ratings.join("\n")
    )
}
