//! RMV, the videos of Viennasweeper, in versions 1 and 2.
//!
//! The header gives the length of each section. Among the pointer's events are others that say how
//! a cell came to look. Those are skipped, since playing the clicks gives the same.

use sanpan_grid::Millis;
use sanpan_mines::Button;

use crate::Action;
use crate::VideoError::{self, BadBoard, BadEvents, BadHeader};
use crate::bytes::Bytes;
use crate::pointer::Track;
use crate::recorded::{CLASSIC_CELL, Recorded, check_mode, sized_board};

pub(crate) const SIGNATURE: &[u8] = b"*rmv";

/// Version 1 measures from the corner of the window, which is this far from the board's.
const WINDOW_CORNER: (i16, i16) = (-12, -56);

pub(crate) fn read(file: &[u8]) -> Result<Recorded, VideoError> {
    let Sections { is_version_1, mut player, mut board, mut flags, mut properties, mut events } =
        Sections::read(file)?;
    let player = if player.u16()? == 0 { &[] } else { player.counted()? };
    let _dealt_at = board.u32()?;
    let field = sized_board(&mut board, 0)?;
    let [marks, _no_flags, mode, _level] = properties.array()?;
    check_mode(mode.into())?;
    let cell_size = if is_version_1 {
        CLASSIC_CELL
    } else {
        let _bbbv = properties.u16()?;
        properties.u8()?
    };
    if cell_size == 0 {
        return Err(BadHeader);
    }

    let mut track = Track::default();
    let flag_count = if flags.rest().is_empty() { 0 } else { flags.u16()? };
    for _ in 0..flag_count {
        let middle = |line: u8| i32::from(line) * i32::from(cell_size) + i32::from(cell_size / 2);
        [track.x, track.y] = flags.array()?.map(middle);
        track.flag()?;
    }
    let claims_win = read_events(&mut events, is_version_1, &mut track)?;
    let question_marks = marks != 0;
    Ok(Recorded { cell_size, question_marks, claims_win, ..Recorded::new(field, player, track) })
}

struct Sections<'a> {
    is_version_1: bool,
    player: Bytes<'a>,
    board: Bytes<'a>,
    /// Those that were placed before the first reveal.
    flags: Bytes<'a>,
    properties: Bytes<'a>,
    events: Bytes<'a>,
}

impl<'a> Sections<'a> {
    fn read(file: &'a [u8]) -> Result<Self, VideoError> {
        let mut bytes = Bytes::new(file);
        if bytes.take(SIGNATURE.len())? != SIGNATURE {
            return Err(BadHeader);
        }
        let is_version_1 = match bytes.u16()? {
            1 => true,
            2 => false,
            _ => return Err(VideoError::UnknownVersion),
        };
        // Version 2 names the program here. The file's length follows, and real files get it wrong.
        bytes.take(if is_version_1 { 4 } else { 6 })?;
        let mut length = |is_there| if is_there { bytes.u16().map(usize::from) } else { Ok(0) };
        let result = length(is_version_1)?;
        let program = length(true)?;
        let player = length(true)?;
        let board = length(true)?;
        let flags = length(true)?;
        let properties = length(true)?;
        let extensions = length(!is_version_1)?;
        let events = bytes.u32()? as usize;
        let checksum = bytes.u16()?;

        bytes.take(result + program)?;
        let player = bytes.section(player, BadHeader)?;
        let board = bytes.section(board, BadBoard)?;
        let flags = bytes.section(flags, BadBoard)?;
        let properties = bytes.section(properties, BadHeader)?;
        bytes.take(extensions)?;
        let events = bytes.section(events, BadEvents)?;
        bytes.take(checksum.into())?;
        Ok(Self { is_version_1, player, board, flags, properties, events })
    }
}

/// Reads up to the event that ends the game, and says whether that is a win.
fn read_events(
    bytes: &mut Bytes<'_>,
    is_version_1: bool,
    track: &mut Track,
) -> Result<bool, VideoError> {
    let mut is_first = true;
    loop {
        match bytes.u8()? {
            0 if is_version_1 => drop(bytes.take(4)?),
            code @ 1..=7 => {
                track.at = Millis(bytes.u24()?.into());
                let _keys = bytes.u8()?;
                track.x = bytes.i16()?.into();
                track.y = bytes.i16()?.into();
                if is_version_1 {
                    track.shift(WINDOW_CORNER.0, WINDOW_CORNER.1);
                }
                let action = Action::numbered(code)?;
                // Recording starts with the clock, when the first click is already half made.
                if std::mem::take(&mut is_first) && action == Action::Release(Button::Left) {
                    track.add(Action::Press(Button::Left))?;
                }
                track.add(action)?;
            }
            9..=14 | 18..=27 => drop(bytes.take(2)?),
            code @ 15..=17 => return Ok(code == 16),
            // A short move, with a signed half byte for each direction.
            28 if !is_version_1 => {
                track.at += Millis(bytes.u8()?.into());
                let halves = bytes.u8()?.cast_signed();
                track.shift((halves >> 4).into(), (halves << 4 >> 4).into());
                track.add(Action::Move)?;
            }
            _ => return Err(BadEvents),
        }
    }
}
