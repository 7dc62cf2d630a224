//! Cutting the lines of a file into cells.

use std::collections::BTreeMap;

use crate::Spacing;

/// A line that holds cells, if only blank ones.
pub(super) struct Line {
    /// Its place in the file, from 1.
    pub(super) number: usize,
    pub(super) cells: Vec<String>,
    /// Whether it has a Chinese character, or two different letters in a row.
    pub(super) has_word: bool,
}

impl Line {
    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub(super) fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }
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

/// The lines of `text`, less empty ones and the rules of a drawn table.
pub(super) fn split(text: &str, spacing: Spacing) -> Vec<Line> {
    let tidy = |sign| match half_width(sign) {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{1A}' => None,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '[' | ']' => Some(' '),
        '·' | '・' | '•' => Some('.'),
        sign => Some(sign),
    };
    let text: String = text.replace("\r\n", "\n").chars().filter_map(tidy).collect();
    let has_tabs = text.lines().any(|line| line.contains('\t') && !line.trim().is_empty());
    let is_rule = |line: &str| {
        (line.contains("--") || line.contains("=="))
            && line.chars().all(|sign| "-=+|: \t".contains(sign))
    };
    let holds_cells = |line: &str| !line.trim().is_empty() || (has_tabs && line.contains('\t'));
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| holds_cells(line) && !is_rule(line))
        .map(|(number, line)| Line {
            number,
            cells: cells(line, spacing),
            has_word: has_word(line),
        })
        .collect()
}

fn has_word(line: &str) -> bool {
    let letters_differ = |pair: &[u8]| {
        pair.iter().all(u8::is_ascii_alphabetic) && !pair[0].eq_ignore_ascii_case(&pair[1])
    };
    line.chars().any(|sign| sign.is_alphabetic() && !sign.is_ascii())
        || line.as_bytes().windows(2).any(letters_differ)
}

fn cells(line: &str, spacing: Spacing) -> Vec<String> {
    let commas_group_digits = spacing == Spacing::Words
        && line.trim().contains(char::is_whitespace)
        && line.split_whitespace().all(|word| !word.contains(',') || is_grouped(word));
    let separator = [';', '|', ',', '\t'].into_iter().find(|&sign| {
        (sign != ',' || !commas_group_digits) && split_outside_quotes(line, sign).len() > 1
    });
    let pieces = split_outside_quotes(line, separator.unwrap_or('\t'));
    let is_table = pieces.iter().filter(|piece| !piece.trim().is_empty()).count() > 1;
    // Where cells are set apart anyway, a stray word is one bad cell and not several.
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

/// What sets thousands apart in a cell. An ordinary space does only between two separators.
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

/// The length that most rows have. Between equals, that of the earlier row.
pub(super) fn usual_width<'a>(rows: impl IntoIterator<Item = &'a Line>) -> Option<usize> {
    let mut counts = BTreeMap::new();
    for row in rows.into_iter().filter(|row| !row.is_blank()) {
        counts.entry(row.cells.len()).or_insert((0, std::cmp::Reverse(row.number))).0 += 1;
    }
    counts.into_iter().max_by_key(|(_, count)| *count).map(|(width, _)| width)
}
