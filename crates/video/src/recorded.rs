//! What each format's reader finds in a file, before it is played.

use sanpan_grid::{Cell, Grid, Millis, Size};
use sanpan_mines::Field;

use crate::bytes::Bytes;
use crate::pointer::Track;
use crate::{PointerEvent, VideoError};

/// The side of a cell in pixels, where a format does not state it.
pub(crate) const CLASSIC_CELL: u8 = 16;

#[derive(Clone, Debug)]
pub(crate) struct Recorded {
    pub(crate) field: Field,
    pub(crate) player: Vec<u8>,
    /// It is never 0.
    pub(crate) cell_size: u8,
    /// Whether a right click turns a flag into a question mark.
    pub(crate) question_marks: bool,
    pub(crate) claims_win: bool,
    pub(crate) events: Vec<PointerEvent>,
}

impl Recorded {
    /// A video with cells of the classic size, no question marks and no claim to a win.
    pub(crate) fn new(field: Field, player: &[u8], track: Track) -> Self {
        Self {
            field,
            player: player.to_vec(),
            cell_size: CLASSIC_CELL,
            question_marks: false,
            claims_win: false,
            events: track.into_events(),
        }
    }
}

/// A time as AVF and early MVF store it.
pub(crate) fn time_from(seconds: u16, hundredths: u8) -> Millis {
    Millis::from_secs(seconds.into()) + Millis(10 * u64::from(hundredths))
}

/// Reads `count` mines of two bytes each, which `cell` knows how to read.
pub(crate) fn listed_mines(
    bytes: &mut Bytes<'_>,
    size: Size,
    count: u16,
    cell: impl Fn(u16, u16) -> Option<Cell>,
) -> Result<Field, VideoError> {
    let mut is_mine = Grid::filled(size, false);
    for _ in 0..count {
        let [first, second] = bytes.array()?.map(u16::from);
        let free = cell(first, second).filter(|&cell| is_mine.get(cell) == Some(&false));
        is_mine[free.ok_or(VideoError::BadBoard)?] = true;
    }
    Field::from_mines(&is_mine).map_err(|_| VideoError::BadBoard)
}

/// Reads a board as RMV and MVF store it: its columns, its rows, the number of mines, and each
/// mine's column and row, which count from `origin`.
pub(crate) fn sized_board(bytes: &mut Bytes<'_>, origin: u16) -> Result<Field, VideoError> {
    let [cols, rows] = bytes.array()?.map(u16::from);
    let count = bytes.u16()?;
    listed_mines(bytes, Size::new(rows, cols), count, |col, row| {
        Some(Cell::new(row.checked_sub(origin)?, col.checked_sub(origin)?))
    })
}

/// Refuses the modes in which flags or chords spread. RMV and EVF number their modes alike.
pub(crate) fn check_mode(mode: u16) -> Result<(), VideoError> {
    if (11..=16).contains(&mode) { Err(VideoError::OtherRules) } else { Ok(()) }
}
