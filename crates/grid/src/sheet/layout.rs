//! Taking away what is drawn around the cells: brackets, rules, frames, and row and column numbers.

use super::line::{Line, half_width, has_word, marks_empties};
use crate::Spacing;

/// The lines of `text` that may hold a row, in order.
pub(super) fn lines(text: &str, spacing: Spacing) -> Vec<Line> {
    let tidy = |sign| match half_width(sign) {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0F}' | '\u{1A}' => None,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '{' => Some('['),
        '}' => Some(']'),
        '·' | '・' | '•' => Some('.'),
        '│' | '┃' | '║' => Some('|'),
        '─'..='╿' => Some('='),
        sign => Some(sign),
    };
    let text: String = text.replace("\r\n", "\n").chars().filter_map(tidy).collect();
    let has_tabs = text.lines().any(|line| line.contains('\t') && !line.trim().is_empty());
    let holds_cells = |line: &str| !line.trim().is_empty() || (has_tabs && line.contains('\t'));
    // If the rows are framed or in brackets, a line of words outside them is never a row.
    let is_drawn = |line: &str| line.trim_start().starts_with(['|', '[']);
    let is_board_drawn = text.lines().filter(|line| is_drawn(line) && !has_word(line)).count() > 1;
    let is_outside =
        |line: &str| is_board_drawn && has_word(line) && !is_drawn(line) && !line.contains("[[");
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !is_outside(line)) {
        let rows = array_rows(line).into_iter().map(|row| row.replace(['[', ']'], " "));
        let rows = rows.filter(|row| holds_cells(row) && !is_rule(row));
        lines.extend(rows.map(|row| Line::new(number, &row, spacing)));
    }
    remove_frame(&mut lines, spacing);
    remove_numbering(&mut lines, spacing);
    lines
}

/// Cuts a line into the rows of an array, and any text between them. Brackets around single
/// cells, or within a sentence, do not make an array.
fn array_rows(line: &str) -> Vec<&str> {
    // In a program, the array stands after its name and size.
    let value = line.split_once('=').map_or(line, |(_, value)| value);
    let parts = || value.split('[').map(|part| part.split_once(']').unwrap_or(("", part)));
    let is_list = |inside: &str| inside.trim().contains([',', ';', ' ']);
    let is_array = line.replace(' ', "").contains("[[")
        || (parts().any(|(inside, _)| is_list(inside))
            && !parts().any(|(_, after)| after.contains(char::is_alphabetic)));
    if !is_array {
        return vec![line];
    }
    parts().flat_map(|(inside, after)| [inside, after.trim_matches([']', ',', ';', ' '])]).collect()
}

/// Whether a line is drawn between rows, or fences them in Markdown. Dashes with only spaces
/// between them may be cells.
fn is_rule(line: &str) -> bool {
    if line.starts_with("```") {
        return true;
    }
    ["--", "==", "__", "+-"].iter().any(|stroke| line.contains(stroke))
        && line.chars().all(|sign| "-=_+|: \t".contains(sign))
        && (line.contains(['|', '+', '=']) || !line.trim().contains(' '))
}

/// If every line with a bar starts and ends with one, those two are a frame and separate nothing.
fn remove_frame(lines: &mut [Line], spacing: Spacing) {
    let inside = |line: &Line| {
        let text = line.text.trim().strip_prefix('|')?.strip_suffix('|')?;
        Some(Line::new(line.number, text, spacing))
    };
    let barred: Vec<_> = lines.iter_mut().filter(|line| line.text.contains('|')).collect();
    let Some(rows) = barred.iter().map(|line| inside(line)).collect::<Option<Vec<_>>>() else {
        return;
    };
    let has_gap = |row: &Line| (1..row.cells.len()).contains(&row.filled().count());
    let is_exact = rows.iter().any(has_gap) && !marks_empties(&rows);
    for (line, row) in barred.into_iter().zip(rows) {
        *line = Line { is_exact, ..row };
    }
}

/// Reduces a table with numbered columns and rows to its cells. Such a table shows where it starts
/// and ends, so whatever is written around it goes too, unless that holds another table.
fn remove_numbering(lines: &mut Vec<Line>, spacing: Spacing) {
    let table_from = |start| (start..lines.len()).find_map(|at| numbered(&lines[at..], spacing));
    let Some(rows) = table_from(0) else { return };
    let end = lines.partition_point(|line| line.number <= rows[rows.len() - 1].number);
    let rest = if table_from(end).is_some() { lines.split_off(end) } else { Vec::new() };
    *lines = rows.into_iter().chain(rest).collect();
}

/// The rows of the numbered table that starts with the first of `lines`, if one does.
fn numbered(lines: &[Line], spacing: Spacing) -> Option<Vec<Line>> {
    let (header, below) = lines.split_first()?;
    let width = header.counts_columns()?;
    // The terminal game dots a path through the ring of cells around the board.
    let is_ring = |line: &&Line| line.text.replace([' ', '.'], "") == "|";
    let mut below = below.iter().filter(|line| !is_ring(line)).peekable();
    let (first, _) = below.peek()?.label().filter(|(first, _)| *first <= 1)?;
    let mut rows = Vec::new();
    while let Some(line) = below.peek()
        && let Some((_, text)) = line.label().filter(|(label, _)| *label == first + rows.len())
    {
        let mut row = Line { is_exact: true, ..Line::new(line.number, text, spacing) };
        if row.cells.len() > width && text.starts_with(". ") {
            row.cells.remove(0);
        }
        if row.cells.len() == width + 1 && matches!(&*row.cells[width], "" | ".") {
            row.cells.pop();
        }
        rows.push(row);
        below.next();
    }
    // A header that starts with a blank cell is numbering, unless the board is so small that the
    // numbers could be cells. Any other header is numbering only if the rows, with their labels,
    // are one cell wider than it. Otherwise it is the first row of an ordinary board.
    let is_wider = |row: &Line| row.cells.len() == width && !row.cells[width - 1].is_empty();
    let fits = if header.cells[0].is_empty() {
        width.min(rows.len()) > 1 && rows.iter().any(|row| row.cells.len() == width)
    } else {
        !header.cells.iter().any(String::is_empty) && rows.iter().any(is_wider)
    };
    let is_complete = below.next().is_none_or(|line| line.has_word || line.is_blank());
    (fits && is_complete).then_some(rows)
}
