//! The colours, and what a terminal can show of them.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colours {
    None,
    Indexed,
    True,
}

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Abilities {
    pub(crate) colours: Colours,
    pub(crate) emoji: bool,
}

impl Abilities {
    /// `variable` reads the environment, and gives an empty text for what is not set.
    pub(crate) fn detect(variable: impl Fn(&str) -> String) -> Self {
        let colours = match variable("COLORTERM").as_str() {
            _ if !variable("NO_COLOR").is_empty() => Colours::None,
            "truecolor" | "24bit" => Colours::True,
            _ if variable("WT_SESSION").is_empty() => Colours::Indexed,
            _ => Colours::True,
        };
        let name = variable("TERM");
        Self { colours, emoji: name != "linux" && !name.starts_with("vt") }
    }

    /// Reduces a finished picture to the colours that there are.
    pub(crate) fn reduce(self, buffer: &mut Buffer) {
        let reduce = |colour| match (self.colours, colour) {
            (Colours::None, _) => Color::Reset,
            (Colours::Indexed, Color::Rgb(red, green, blue)) => {
                Color::Indexed(nearest([red, green, blue]))
            }
            _ => colour,
        };
        // Most cells have the colours of the one before.
        let (mut seen, mut shown) = ([Color::Reset; 2], [Color::Reset; 2]);
        for cell in &mut buffer.content {
            if seen != [cell.fg, cell.bg] {
                seen = [cell.fg, cell.bg];
                shown = seen.map(reduce);
            }
            [cell.fg, cell.bg] = shown;
        }
    }
}

/// The closest of the 256 standard colours: a cube of six levels from 16, and greys from 232.
fn nearest(rgb: [u8; 3]) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let steps = rgb.map(|value| {
        (0..6_u8).min_by_key(|&step| LEVELS[usize::from(step)].abs_diff(value)).unwrap_or(0)
    });
    let grey = ((rgb.map(u32::from).iter().sum::<u32>() / 3).saturating_sub(3) / 10).min(23) as u8;
    let error = |shown: [u8; 3]| {
        (0..3).map(|part| u32::from(shown[part].abs_diff(rgb[part])).pow(2)).sum::<u32>()
    };
    if error([8 + 10 * grey; 3]) < error(steps.map(|step| LEVELS[usize::from(step)])) {
        232 + grey
    } else {
        16 + 36 * steps[0] + 6 * steps[1] + steps[2]
    }
}

pub(crate) const fn hex(rgb: u32) -> Color {
    Color::from_u32(rgb)
}

/// The colour that is `percent` of the way from one to another.
pub(crate) fn mix(from: Color, to: Color, percent: i32) -> Color {
    let (Color::Rgb(r, g, b), Color::Rgb(red, green, blue)) = (from, to) else { return from };
    let part = |from: u8, to: u8| {
        (i32::from(from) + (i32::from(to) - i32::from(from)) * percent / 100) as u8
    };
    Color::Rgb(part(r, red), part(g, green), part(b, blue))
}

pub(crate) struct Palette {
    pub(crate) background: Color,
    pub(crate) card: Color,
    pub(crate) board: Color,
    /// Buttons and tracks.
    pub(crate) soft: Color,
    pub(crate) text: Color,
    pub(crate) quiet: Color,
    pub(crate) action: Color,
    pub(crate) on_action: Color,
    pub(crate) danger: Color,
    /// The names of keys, and stars.
    pub(crate) key: Color,
    /// Minesweeper's 1 to 8.
    pub(crate) numbers: [u32; 8],
}

impl Palette {
    /// Tiles are light, and their text dark, in both looks.
    pub(crate) const TILE: Color = hex(0xF4EEDF);
    pub(crate) const INK: Color = hex(0x25303A);
    pub(crate) const WHITE: Color = hex(0xFFFFFF);
    /// The cursor.
    pub(crate) const GOLD: Color = hex(0xFFC53D);

    pub(crate) const DARK: Self = Self {
        background: hex(0x161C22),
        card: hex(0x242E38),
        board: hex(0x0F1418),
        soft: hex(0x384552),
        text: hex(0xECE7DC),
        quiet: hex(0x9AA5AF),
        action: hex(0x35B98F),
        on_action: hex(0x0B1A15),
        danger: hex(0xFF6B50),
        key: Self::GOLD,
        numbers: [0x6FB1FF, 0x5FD08B, 0xFF7D66, 0xBE9BFF, 0xF0A860, 0x52CFD9, 0xECE7DC, 0x9AA5AF],
    };

    pub(crate) const LIGHT: Self = Self {
        background: hex(0xF6F1E7),
        card: hex(0xFFFDF8),
        board: hex(0xD9CEB6),
        soft: hex(0xE7DECB),
        text: Self::INK,
        quiet: hex(0x66707A),
        action: hex(0x12805F),
        on_action: Self::WHITE,
        danger: hex(0xD9432B),
        key: hex(0x9C5A00),
        numbers: [0x1F56B8, 0x14703A, 0xC0301A, 0x6A3FB5, 0x9C3D1A, 0x0F6F7A, 0x25303A, 0x56606A],
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_decides_what_is_shown() {
        let detect = |set: &[(&str, &str)]| {
            let found = Abilities::detect(|name| {
                set.iter().filter(|pair| pair.0 == name).map(|pair| pair.1).collect()
            });
            (found.colours, found.emoji)
        };
        assert_eq!(detect(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), (Colours::None, true));
        assert_eq!(detect(&[("COLORTERM", "truecolor"), ("NO_COLOR", "")]), (Colours::True, true));
        assert_eq!(detect(&[("TERM", "linux")]), (Colours::Indexed, false));
    }

    #[test]
    fn a_standard_colour_is_its_own_nearest() {
        let colours =
            [[0, 0, 0], [255, 0, 0], [95, 175, 135], [28, 28, 28], [238, 238, 238], [255; 3]];
        assert_eq!(colours.map(nearest), [16, 196, 72, 234, 255, 231]);
    }
}
