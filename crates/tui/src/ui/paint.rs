//! Text and shapes on the grid of character cells.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Style};
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::{Area, Palette, Spot, Ui, mix};

pub(crate) fn ink(colour: Color) -> Style {
    Style::new().fg(colour)
}

pub(crate) fn bold(colour: Color) -> Style {
    ink(colour).bold()
}

/// Calls `each` for what a reader sees as one character, with its columns. Control characters are
/// dropped here, so no text can send the terminal a command.
fn for_each_glyph(text: &str, mut each: impl FnMut(&str, i32)) {
    for glyph in Span::raw(text).styled_graphemes(Style::new()) {
        let columns = glyph.symbol.width() as i32;
        if columns > 0 && !glyph.symbol.contains(char::is_control) {
            each(glyph.symbol, columns);
        }
    }
}

/// The columns that `text` takes.
pub(crate) fn width(text: &str) -> i32 {
    let mut total = 0;
    for_each_glyph(text, |_, columns| total += columns);
    total
}

/// `text`, cut short with an ellipsis if it is wider than `most`.
fn fit(text: &str, most: i32) -> String {
    if width(text) <= most {
        return text.to_owned();
    }
    let mut kept = String::new();
    let mut total = 0;
    for_each_glyph(text, |glyph, columns| {
        total += columns;
        kept.push_str(if total < most { glyph } else { "" });
    });
    if most > 0 { kept + "…" } else { kept }
}

pub(crate) fn wrap(text: &str, most: i32) -> Vec<String> {
    textwrap::wrap(text, most.max(2) as usize).into_iter().map(Into::into).collect()
}

pub(crate) fn stars(count: u8) -> String {
    (0..3).map(|star| if star < count { '★' } else { '☆' }).collect()
}

impl Ui<'_> {
    fn cell(&mut self, (x, y): Spot) -> Option<&mut Cell> {
        self.buffer.cell_mut((u16::try_from(x).ok()?, u16::try_from(y).ok()?))
    }

    fn put(&mut self, (x, y): Spot, glyph: &str, columns: i32, style: Style) {
        if !self.clip.contains((x, y)) || !self.clip.contains((x + columns - 1, y)) {
            return;
        }
        // A wide character in the cell to the left would cover this one, so it is erased.
        if let Some(left) = self.cell((x - 1, y)).filter(|left| left.symbol().width() > 1) {
            left.set_symbol(" ");
        }
        for offset in 0..columns {
            if let Some(cell) = self.cell((x + offset, y)) {
                cell.modifier = ratatui::style::Modifier::empty();
                cell.set_symbol(if offset == 0 { glyph } else { " " }).set_style(style);
            }
        }
    }

    /// Writes over the background that is there, and gives the column after the text.
    pub(crate) fn text(&mut self, (mut x, y): Spot, text: &str, style: Style) -> i32 {
        for_each_glyph(text, |glyph, columns| {
            self.put((x, y), glyph, columns, style);
            x += columns;
        });
        x
    }

    /// Writes at the left of the area's first row, as much as fits.
    pub(crate) fn label(&mut self, area: Area, text: &str, style: Style) -> i32 {
        self.text((area.x, area.y), &fit(text, area.w), style)
    }

    pub(crate) fn centre(&mut self, area: Area, text: &str, style: Style) {
        let text = fit(text, area.w);
        self.text((area.x + (area.w - width(&text)) / 2, area.y), &text, style);
    }

    /// Writes pieces of text side by side in the middle of the area's first row.
    pub(crate) fn centre_spans(&mut self, area: Area, spans: &[(String, Style)]) {
        let total: i32 = spans.iter().map(|(text, _)| width(text)).sum();
        let mut x = area.x + (area.w - total).max(0) / 2;
        for (text, style) in spans {
            x = self.label(Area::new(x, area.y, area.right() - x, 1), text, *style);
        }
    }

    pub(crate) fn pattern(&mut self, area: Area, glyph: &str, style: Style) {
        let area = area.within(self.clip);
        for y in area.y..area.bottom() {
            (area.x..area.right()).for_each(|x| self.put((x, y), glyph, 1, style));
        }
    }

    pub(crate) fn fill(&mut self, area: Area, colour: Color) {
        self.pattern(area, " ", ink(self.palette.text).bg(colour));
    }

    pub(crate) fn frame(&mut self, area: Area, style: Style) {
        let (left, right, top, bottom) = (area.x, area.right() - 1, area.y, area.bottom() - 1);
        for (y, corners) in [(top, ["╭", "╮"]), (bottom, ["╰", "╯"])] {
            self.pattern(Area { y, h: 1, ..area }, "─", style);
            self.text((left, y), corners[0], style);
            self.text((right, y), corners[1], style);
        }
        for x in [left, right] {
            self.pattern(Area::new(x, top + 1, 1, area.h - 2), "│", style);
        }
    }

    /// A card to put things on. Its outermost cells are its edge.
    pub(crate) fn panel(&mut self, area: Area) {
        self.fill(area, self.palette.card);
        self.frame(area, ink(self.palette.soft));
    }

    /// A raised tile. Half blocks leave a gap between those in a column.
    pub(crate) fn raised_tile(&mut self, area: Area, face: Color) {
        if self.is_mono() {
            self.pattern(area, " ", Style::new());
            if area.h >= 3 {
                self.frame(area, Style::new());
            }
            return;
        }
        let mut body = area;
        if area.h > 1 && area.h % 2 == 1 {
            self.pattern(body.take_top(1), "▄", ink(face));
            self.pattern(body.take_bottom(1), "▀", ink(face));
        } else if area.h > 1 {
            self.pattern(body.take_bottom(1), "▀", ink(mix(face, Palette::INK, 22)));
        }
        self.fill(body, face);
    }

    /// A row that is filled to the share `part` of `whole`.
    pub(crate) fn bar(&mut self, area: Area, part: u64, whole: u64, colour: Color) {
        let filled = (part.min(whole) * area.w as u64).div_ceil(whole.max(1)) as i32;
        self.pattern(area, "─", ink(self.palette.soft));
        self.pattern(Area { w: filled, ..area }, "━", ink(colour));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_text_is_measured_cut_and_wrapped_by_columns() {
        assert_eq!([width("三盘"), width("🍉a"), width("e\u{301}")], [4, 3, 1]);
        assert_eq!(
            [fit("连连看", 6), fit("连连看", 5), fit("连连看", 4)],
            ["连连看", "连连…", "连…"]
        );
        assert_eq!(wrap("滑动合并，凑出 2048", 8), ["滑动合", "并，凑出", "2048"]);
    }
}
