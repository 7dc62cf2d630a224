//! Writing a game as EVF, in version 3, which every program that knows the format reads.

use sanpan_grid::{Millis, Outcome};
use sanpan_mines::{Game, Start};

use crate::ClickKind;
use crate::evf::COMPLETED;
use crate::recorded::CLASSIC_CELL;

/// The format gives a time three bytes.
const LONGEST: Millis = Millis((1 << 24) - 1);
/// Bits of the summary and of the settings.
const NO_FLAGS: u8 = 0x10;
const NO_QUESTION_MARKS: u8 = 0x80;
/// The codes of events.
const MOVE: u8 = 1;
const LEFT_DOWN: u8 = 2;
const LEFT_UP: u8 = 3;
const RIGHT_DOWN: u8 = 4;
const RIGHT_UP: u8 = 5;
const END_WITHOUT_CHECKSUM: u8 = 255;

/// Where the pointer was, in sixteenths of a cell from the board's top left, and any click there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The game time.
    pub at: Millis,
    /// To the right.
    pub x: i16,
    /// Downward.
    pub y: i16,
    /// The click that it made.
    pub click: Option<ClickKind>,
}

/// Writes a finished game as EVF. The clicks of `path` must replay the game under the rules of
/// [`Video`](crate::Video), and `date` is its end in Unix seconds.
///
/// It gives `None` if the game is unfinished or `path` is empty, or if the format cannot hold the
/// game: a side over 255, or a time over about four and a half hours.
pub fn to_evf(end: &Game, path: &[Sample], date: u64) -> Option<Vec<u8>> {
    let field = end.field()?;
    let size = field.size();
    let time = end.elapsed(Millis::ZERO);
    path.last().filter(|last| last.at <= LONGEST)?;
    // The bits that call a game official or fair stay clear, since no checksum vouches for them.
    let summary = if end.outcome()? == Outcome::Won { COMPLETED } else { 0 }
        | if end.clicks().marks == 0 { NO_FLAGS } else { 0 };
    let mode: u16 = match end.setup().start() {
        _ if end.is_known() => 1,
        Start::Safe => 0,
        Start::Opening => 4,
        Start::NoGuess => 5,
    };
    let mut file =
        vec![3, summary, NO_QUESTION_MARKS, size.rows.try_into().ok()?, size.cols.try_into().ok()?];
    file.extend(u16::try_from(field.mines()).ok()?.to_be_bytes());
    file.push(CLASSIC_CELL);
    file.extend(mode.to_be_bytes());
    file.extend(u16::try_from(field.stats().bbbv).ok()?.to_be_bytes());
    file.extend(&time.0.to_be_bytes()[5..]);
    let ended = date.saturating_mul(1_000_000);
    let began = ended.saturating_sub(time.0 * 1000);
    // The program, the player's three names, the two dates, the country and the device.
    file.extend(
        format!("Sanpan {}\0\0\0\0{began}\0{ended}\0XX\0\0", env!("CARGO_PKG_VERSION")).bytes(),
    );
    let mines: Vec<_> = size.cells().map(|cell| u8::from(field.is_mine(cell))).collect();
    file.extend(
        mines
            .chunks(8)
            .map(|bits| bits.iter().zip((0..8).rev()).map(|(bit, at)| bit << at).sum::<u8>()),
    );
    for sample in path {
        for &code in codes(sample.click) {
            file.push(code);
            file.extend(&sample.at.0.to_be_bytes()[5..]);
            // Anywhere off the board is written as its far corner.
            let corner = [size.cols, size.rows].map(|cells| cells as i16 * i16::from(CLASSIC_CELL));
            let is_on_board =
                (0..corner[0]).contains(&sample.x) && (0..corner[1]).contains(&sample.y);
            let place = if is_on_board { [sample.x, sample.y] } else { corner };
            file.extend(place.into_iter().flat_map(i16::to_be_bytes));
        }
    }
    file.push(END_WITHOUT_CHECKSUM);
    Some(file)
}

/// The events that make up a click.
fn codes(click: Option<ClickKind>) -> &'static [u8] {
    match click {
        None => &[MOVE],
        Some(ClickKind::Left) => &[LEFT_DOWN, LEFT_UP],
        Some(ClickKind::Right) => &[RIGHT_DOWN, RIGHT_UP],
        Some(ClickKind::Double) => &[LEFT_DOWN, RIGHT_DOWN, RIGHT_UP, LEFT_UP],
    }
}
