//! Boards as people type them or as spreadsheets save them.
//!
//! Reading has four steps: [`layout`] takes away frames and numbering, [`line`] cuts each line into
//! cells, this module drops the titles and notes around the board, and [`margins`] decides which
//! blank cells belong to it. A line that could be a row is never dropped: it is read or refused.

mod layout;
mod line;
mod margins;

pub use self::line::half_width;
use self::line::{Line, SEPARATORS, marks_empties, usual_width};
use crate::text::QUOTED_CHARACTERS;
use crate::{Cell, Grid, Size, Spacing, TextError};

/// How one kind of board is written.
pub struct Notation<T> {
    /// Whether cells that no comma or tab sets apart are words or characters.
    pub spacing: Spacing,
    /// The most rows, and the most columns.
    pub max_side: u16,
    /// Reads a cell. A blank one is `""`, and must be accepted.
    pub read_cell: fn(&str) -> Option<T>,
    /// What may stand in a cell, for errors.
    pub expected: &'static str,
    /// Whether the board is square, which can tell its blank cells from margins.
    pub is_square: bool,
    /// A title that is also a valid cell, such as `2048`.
    pub title: Option<&'static str>,
}

/// A board from a file, with the line that each row came from.
///
/// ```
/// use sanpan_grid::{Notation, Sheet, Spacing};
///
/// let notation = Notation {
///     spacing: Spacing::Words,
///     max_side: 9,
///     read_cell: |cell| if cell.is_empty() { Some(0) } else { cell.parse::<u8>().ok() },
///     expected: "a number",
///     is_square: false,
///     title: None,
/// };
/// let sheet = Sheet::read("My board\r\n１，，３\r\n4;5;6\r\n", &notation)?;
/// assert_eq!(sheet.cells.to_text(" ", |cell| *cell), "1 0 3\n4 5 6");
/// # Ok::<(), sanpan_grid::TextError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet<T> {
    /// The board.
    pub cells: Grid<T>,
    lines: Vec<usize>,
}

impl<T> Sheet<T> {
    /// Reads a board. A text with no line that resembles a row is [`TextError::Empty`].
    pub fn read(text: &str, notation: &Notation<T>) -> Result<Self, TextError> {
        let lines = layout::lines(text, notation.spacing);
        let (mut rows, is_titled) = notation.without_titles(lines);
        if notation.starts_with_size(&rows) {
            rows.remove(0);
        }
        rows.iter().try_for_each(|row| notation.check(row))?;
        if !rows.iter().any(|row| row.is_exact) {
            rows = margins::trim(rows, is_titled, notation.is_square);
            if notation.spacing == Spacing::Characters {
                check_spaces(&rows)?;
            }
        }

        let width = usual_width(&rows).ok_or(TextError::Empty)?;
        if let Some(row) = rows.iter().find(|row| row.cells.len() != width) {
            let line = row.number;
            let found = row.cells.len();
            return Err(TextError::Ragged { line, found, expected: width });
        }
        if rows.len().max(width) > usize::from(notation.max_side) {
            return Err(TextError::TooLarge { max_side: notation.max_side });
        }
        let values = rows.iter().flat_map(|row| &row.cells);
        let values = values.filter_map(|cell| (notation.read_cell)(cell)).collect();
        let cells = Grid::from_values(Size::new(rows.len() as u16, width as u16), values);
        let lines = rows.iter().map(|row| row.number).collect();
        Ok(Self { cells: cells.ok_or(TextError::Empty)?, lines })
    }

    /// The line of the file, from 1, that holds `cell`.
    pub fn line_of(&self, cell: Cell) -> usize {
        self.lines[usize::from(cell.row)]
    }
}

impl<T> Notation<T> {
    fn accepts(&self, cell: &str) -> bool {
        (self.read_cell)(cell).is_some()
    }

    fn check(&self, row: &Line) -> Result<(), TextError> {
        let Some(place) = row.cells.iter().position(|cell| !self.accepts(cell)) else {
            return Ok(());
        };
        Err(TextError::BadCell {
            line: row.number,
            column: place + 1,
            found: row.cells[place].chars().take(QUOTED_CHARACTERS).collect(),
            expected: self.expected,
        })
    }

    /// The lines between the titles above and the notes below, and whether there was a title.
    fn without_titles(&self, mut lines: Vec<Line>) -> (Vec<Line>, bool) {
        let width = usual_width(lines.iter().filter(|line| self.check(line).is_ok()));
        let is_prose = |line: &Line| match width {
            Some(width) => self.is_prose(line, width) && !self.could_be_row(line, width),
            None => self.is_prose(line, line.cells.len()),
        };
        let is_row = |line: &Line| !line.is_blank() && !is_prose(line);
        let Some((first, last)) = lines.iter().position(is_row).zip(lines.iter().rposition(is_row))
        else {
            return (Vec::new(), false);
        };
        let mut start = lines[..first].iter().rposition(is_prose).map_or(0, |title| title + 1);
        let end = if lines[last..].iter().any(is_prose) { last + 1 } else { lines.len() };
        let is_named = self.title.is_some_and(|title| lines[first].filled().eq([title]));
        let is_whole = width == Some(end - start) && width == Some(lines[first].cells.len());
        if is_named && !is_whole && first < last {
            start = first + 1;
        }
        lines.truncate(end);
        (lines.split_off(start), start > 0)
    }

    /// Whether the first row only gives the size of the others, and perhaps a number of mines.
    fn starts_with_size(&self, rows: &[Line]) -> bool {
        let [first, rest @ ..] = rows else { return false };
        let Some(width) = usual_width(rest) else { return false };
        let words = first.text.split([' ', '\t', ',', ';', 'x', '×']).filter(|it| !it.is_empty());
        let is_size = match words.map(str::parse).collect::<Result<Vec<usize>, _>>().as_deref() {
            Ok(&[side]) => [side; 2] == [rest.len(), width],
            Ok(&([a, b] | [a, b, _])) => [[a, b], [b, a]].contains(&[rest.len(), width]),
            _ => false,
        };
        let is_spaced = |line: &Line| line.text.trim().chars().count() > line.cells.len();
        let is_like_a_row = self.check(first).is_ok()
            && first.cells.len() == width
            && is_spaced(first) == is_spaced(&rest[0]);
        is_size && !is_like_a_row
    }

    /// Whether a line has a mark for each column, although the marks may be unknown or run together.
    fn could_be_row(&self, line: &Line, width: usize) -> bool {
        let is_mark = |cell: &str| cell.chars().all(|sign| cell.starts_with(sign));
        let signs: Vec<_> = line.text.trim().split_inclusive(|_| true).collect();
        let is_run_together = signs.len() == width && signs.iter().all(|sign| self.accepts(sign));
        let is_marks = line.cells.len() == width && line.filled().all(is_mark);
        !line.has_word && line.counts_columns().is_none() && (is_marks || is_run_together)
    }

    /// Whether a line is a title or a note. A row with a typing error must not count as one, or it
    /// would be dropped without an error. So a line is prose only if few of its cells look valid.
    fn is_prose(&self, line: &Line, width: usize) -> bool {
        let is_cell_like =
            |cell: &&str| self.accepts(cell) || cell.chars().all(|sign| sign.is_ascii_digit());
        // On a board of digits, marks such as `H` and `#` turn up in titles by chance.
        let is_by_chance = |cell: &&str| {
            let is_of_digits = self.spacing == Spacing::Characters && self.accepts("1");
            is_of_digits && line.has_word && !cell.contains(|sign| "0123456789.*?".contains(sign))
        };
        let cell_like = line.filled().filter(|it| is_cell_like(it) && !is_by_chance(it)).count();
        let blanks = line.cells.len() - line.filled().count();
        match (self.check(line), line.has_word) {
            (Ok(()), _) => false,
            _ if line.is_exact && !line.has_word => false,
            _ if line.counts_columns().is_some_and(|count| count > 1) => true,
            (Err(_), true) if line.cells.len() == width => 2 * cell_like < width,
            (Err(_), true) => 4 * cell_like < 3 * line.cells.len().max(width),
            (Err(_), false) => cell_like == 0 || 2 * (cell_like + blanks) < width,
        }
    }
}

/// Refuses a board whose spaces seem to be its empty cells, because spaces are skipped and it would
/// be misread. The signs are that all lines have one length, nothing else marks an empty cell, and
/// the spaces are in different places from row to row.
fn check_spaces(rows: &[Line]) -> Result<(), TextError> {
    let spaces = |row: &Line| row.text.chars().map(char::is_whitespace).collect::<Vec<_>>();
    let first = rows.first().map(spaces).unwrap_or_default();
    let is_block = |row: &Line| spaces(row).len() == first.len() && !row.text.contains(SEPARATORS);
    match rows.iter().find(|row| spaces(row) != first) {
        Some(row) if rows.iter().all(is_block) && !marks_empties(rows) => {
            Err(TextError::UnclearSpaces { line: row.number })
        }
        _ => Ok(()),
    }
}
