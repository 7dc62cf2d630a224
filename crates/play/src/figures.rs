//! Numbers and times as players read them, which is the same in both languages.

use sanpan_grid::{Millis, Size};

/// What stands in place of a figure that is not known.
pub const NONE: &str = "–";

/// A figure with its label.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stat {
    /// What it counts.
    pub label: String,
    /// The figure.
    pub value: String,
    /// Whether it is shown in the danger colour.
    pub is_hot: bool,
    /// Whether it keeps its place on a narrow screen.
    pub is_main: bool,
}

impl Stat {
    /// A main figure.
    pub fn new(label: String, value: impl std::fmt::Display) -> Self {
        Self { label, value: value.to_string(), is_hot: false, is_main: true }
    }

    /// The same figure, in the danger colour if `is_hot`.
    #[must_use]
    pub fn hot(self, is_hot: bool) -> Self {
        Self { is_hot, ..self }
    }

    /// The same figure, as one that gives way on a narrow screen.
    #[must_use]
    pub fn minor(self) -> Self {
        Self { is_main: false, ..self }
    }
}

/// A count with its thousands set apart: `24,316`.
pub fn grouped(count: impl Into<u128>) -> String {
    let digits = count.into().to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A time in whole seconds, rounded down: `1:42`, or `1:02:03` from an hour up.
pub fn minutes(time: Millis) -> String {
    let hours = time.secs() / 3600;
    let minutes = time.secs() / 60 % 60;
    let seconds = time.secs() % 60;
    if hours > 0 {
        format!("{hours}:{minutes:02}:{seconds:02}")
    } else {
        format!("{minutes}:{seconds:02}")
    }
}

/// A time left, rounded up so that `0:00` shows only when it is over.
pub fn countdown(time: Millis) -> String {
    minutes(time + Millis(999))
}

/// A time in seconds to the millisecond: `47.305`.
pub fn exact_seconds(time: Millis) -> String {
    format!("{}.{:03}", time.secs(), time.0 % 1000)
}

/// A count of thousandths, rounded to two places: `3.61`.
pub(crate) fn hundredths(thousandths: u64) -> String {
    let count = thousandths.saturating_add(5) / 10;
    format!("{}.{:02}", count / 100, count % 100)
}

/// A time in seconds, cut to one place: `47.3`.
pub fn tenths(time: Millis) -> String {
    format!("{}.{}", time.secs(), time.0 % 1000 / 100)
}

/// Rows by columns: `16 × 30`.
pub fn size(size: Size) -> String {
    format!("{} × {}", size.rows, size.cols)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_set_apart() {
        let shown = [0_u64, 999, 1000, 24_316, 1 << 40].map(grouped);
        assert_eq!(shown, ["0", "999", "1,000", "24,316", "1,099,511,627,776"]);
    }

    #[test]
    fn times_round_the_way_their_clock_runs() {
        assert_eq!(minutes(Millis(102_999)), "1:42");
        assert_eq!(minutes(Millis::from_secs(3723)), "1:02:03");
        assert_eq!([countdown(Millis(1)), countdown(Millis(0))], ["0:01", "0:00"]);
        assert_eq!(exact_seconds(Millis(47_005)), "47.005");
    }
}
