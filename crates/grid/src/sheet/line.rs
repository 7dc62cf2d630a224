//! Cutting a line of a file into cells.

use std::collections::{BTreeMap, BTreeSet};

use crate::Spacing;

/// The characters that may separate cells, besides spaces. If a line has several of them, the one
/// listed first is its separator.
pub(super) const SEPARATORS: [char; 4] = [';', '|', ',', '\t'];

/// A line of the file, cut into cells. The cells may all be blank.
pub(super) struct Line {
    /// Its place in the file, from 1.
    pub(super) number: usize,
    pub(super) text: String,
    pub(super) cells: Vec<String>,
    pub(super) has_word: bool,
    /// Whether a frame or numbering shows that all its cells are on the board, blank ones too.
    pub(super) is_exact: bool,
}

impl Line {
    pub(super) fn new(number: usize, text: &str, spacing: Spacing) -> Self {
        let cells = cells(text, spacing);
        Self { number, text: text.to_owned(), cells, has_word: has_word(text), is_exact: false }
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub(super) fn is_blank(&self) -> bool {
        !self.is_exact && self.filled().next().is_none()
    }

    /// If the line is a column header that counts up from 0, 1 or A, its number of columns.
    pub(super) fn counts_columns(&self) -> Option<usize> {
        let words = self.text.split(ends_number);
        let numbers: Vec<_> = words.filter(|word| !word.is_empty()).map(ordinal).collect();
        let first = numbers.first()?.filter(|&first| first <= 1)?;
        (first..).zip(&numbers).all(|(next, &found)| found == Some(next)).then_some(numbers.len())
    }

    /// The row number that it starts with, and the text after that number's separator.
    pub(super) fn label(&self) -> Option<(usize, &str)> {
        let text = self.text.trim_start_matches([' ', '"']);
        let (label, rest) = text.split_at(text.find(ends_number)?);
        let rest = rest.trim_start_matches([' ', '"']);
        Some((ordinal(label)?, rest.strip_prefix(ends_number).unwrap_or(rest)))
    }
}

fn ends_number(sign: char) -> bool {
    SEPARATORS.contains(&sign) || ":\" ".contains(sign)
}

/// The number of a row or a column, which may be a letter. `A` is 1.
fn ordinal(word: &str) -> Option<usize> {
    match word.to_ascii_uppercase().as_bytes() {
        [letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A') + 1),
        _ => word.parse().ok(),
    }
}

/// Whether empty cells are written as a mark, and so are not left blank.
pub(super) fn marks_empties(rows: &[Line]) -> bool {
    rows.iter().flat_map(Line::filled).any(|cell| matches!(cell, "0" | "." | "-" | "_"))
}

/// The ASCII character that a Chinese input method or a word processor turned into `sign`.
pub fn half_width(sign: char) -> char {
    match sign {
        '！'..='～' => char::from((u32::from(sign) - 0xFEE0) as u8),
        '。' => '.',
        '、' => ',',
        '“' | '”' => '"',
        '‐'..='―' | '−' => '-',
        _ => sign,
    }
}

/// Whether a line has a Chinese character, or two different letters side by side. One or two
/// letters that repeat, as in `EEME`, are more likely marks for cells.
pub(super) fn has_word(line: &str) -> bool {
    let letters_differ = |pair: &[u8]| {
        pair.iter().all(u8::is_ascii_alphabetic) && !pair[0].eq_ignore_ascii_case(&pair[1])
    };
    let letters = line.chars().filter(|sign| sign.is_alphabetic());
    let different = letters.clone().collect::<BTreeSet<_>>();
    (different.len() > 2 || different.len() == letters.count())
        && (!different.iter().all(char::is_ascii) || line.as_bytes().windows(2).any(letters_differ))
}

fn cells(line: &str, spacing: Spacing) -> Vec<String> {
    let commas_group_digits = spacing == Spacing::Words
        && line.trim().contains(char::is_whitespace)
        && line.split_whitespace().all(|word| !word.contains(',') || is_grouped(word));
    let separator = SEPARATORS.into_iter().find(|&sign| {
        (sign != ',' || !commas_group_digits) && split_outside_quotes(line, sign).len() > 1
    });
    let pieces = split_outside_quotes(line, separator.unwrap_or('\t'));
    let is_table = pieces.iter().filter(|piece| !piece.trim().is_empty()).count() > 1;
    // If most words are single characters, a longer word is one bad cell and not several cells.
    let lengths = line.split_whitespace().map(|word| word.chars().count());
    let is_spaced = 2 * lengths.clone().filter(|&length| length == 1).count() > lengths.count();

    let mut cells = Vec::new();
    for piece in pieces {
        let piece = piece.replace(['"', '\''], "");
        let piece = piece.trim();
        if piece.is_empty() || (is_table && separator != Some('\t')) {
            cells.push(plain_number(piece));
        } else if is_table || is_spaced || spacing == Spacing::Words {
            cells.extend(piece.split_whitespace().map(plain_number));
        } else {
            cells.extend(piece.chars().filter(|sign| !sign.is_whitespace()).map(String::from));
        }
    }
    cells
}

fn split_outside_quotes(line: &str, separator: char) -> Vec<&str> {
    let mut is_quoted = false;
    let ends_cell = |sign| {
        is_quoted ^= sign == '"';
        sign == separator && !is_quoted
    };
    line.split(ends_cell).collect()
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The characters that may separate thousands. An ordinary space can do so only in a line whose
/// cells have another separator.
const GROUP_MARKS: [char; 5] = [',', '.', ' ', '\u{A0}', '\u{202F}'];

/// Whether `word` is a number, with any thousands set apart as in `16,384`.
fn is_grouped(word: &str) -> bool {
    let mut groups = word.split(GROUP_MARKS);
    groups
        .next()
        .is_some_and(|first| is_digits(first) && first.len() <= 3 && !first.starts_with('0'))
        && groups.all(|group| is_digits(group) && group.len() == 3)
}

/// Undoes a spreadsheet's number format: `1,024.00`, `1.024` and `1.024E+03` are all `1024`, since
/// no cell holds a fraction. Any other word stays as it is.
fn plain_number(word: &str) -> String {
    let fraction = word.rsplit_once(['.', ',']);
    let zeros =
        fraction.filter(|(_, digits)| is_digits(digits) && digits.trim_matches('0').is_empty());
    let whole = zeros.map_or(word, |(whole, _)| whole);
    if is_digits(whole) || is_grouped(whole) {
        return whole.replace(GROUP_MARKS, "");
    }
    let has_exponent = word.contains("E+") || word.contains("e+");
    match word.replace(',', ".").parse::<f64>() {
        Ok(value) if has_exponent && value.fract() == 0.0 => format!("{value:.0}"),
        _ => word.to_owned(),
    }
}

/// The length that most rows have. A tie goes to the length that appears first.
pub(super) fn usual_width<'a>(rows: impl IntoIterator<Item = &'a Line>) -> Option<usize> {
    let mut counts = BTreeMap::new();
    for row in rows.into_iter().filter(|row| !row.is_blank()) {
        counts.entry(row.cells.len()).or_insert((0, std::cmp::Reverse(row.number))).0 += 1;
    }
    counts.into_iter().max_by_key(|(_, count)| *count).map(|(width, _)| width)
}
