//! EVF, the videos of Metasweeper, in versions 0 to 4.
//!
//! A header and some texts come first, then a bit for each cell, then the events. Version 4 gives
//! each event's time and place as a change from the one before.

use sanpan_grid::{Grid, Millis, Size};
use sanpan_mines::{Button, Field};

use crate::bytes::Bytes;
use crate::pointer::Track;
use crate::recorded::{Recorded, check_mode};
use crate::{Action, VideoError};

const NEWEST_VERSION: u8 = 4;
/// Bits of the summary.
pub(crate) const COMPLETED: u8 = 0x80;
const CONVERTED: u8 = 0x08;

pub(crate) fn read(file: &[u8]) -> Result<Recorded, VideoError> {
    let mut bytes = Bytes::new(file);
    let [version, summary] = bytes.array()?;
    if version > NEWEST_VERSION {
        return Err(VideoError::UnknownVersion);
    }
    if version >= 3 {
        // One of these bits is about question marks, but real files contradict its description.
        let _settings = bytes.u8()?;
    }
    let [rows, cols] = bytes.array()?.map(u16::from);
    let mines = bytes.u16()?;
    let cell_size = bytes.u8()?;
    if cell_size == 0 {
        return Err(VideoError::BadHeader);
    }
    let mode = bytes.u16()?;
    let player = player(&mut bytes, version, summary)?;
    let field = board(&mut bytes, Size::new(rows, cols), mines)?;
    check_mode(mode)?;
    let track = if version == 4 { relative_events(&mut bytes) } else { whole_events(&mut bytes) };
    let claims_win = summary & COMPLETED != 0;
    Ok(Recorded { cell_size, claims_win, ..Recorded::new(field, player, track?) })
}

fn skip_texts(bytes: &mut Bytes<'_>, count: u16) -> Result<(), VideoError> {
    (0..count).try_for_each(|_| bytes.until(b"\0").map(drop))
}

/// Reads the rest of the header, of which only the name is needed.
fn player<'a>(bytes: &mut Bytes<'a>, version: u8, summary: u8) -> Result<&'a [u8], VideoError> {
    let is_converted = version == 4 && summary & CONVERTED != 0;
    // The 3BV and the time, and in version 4 the country and two dates.
    bytes.take(if version == 4 { 24 } else { 5 })?;
    // The program, and after it any converter and the encoding that it found.
    skip_texts(bytes, if is_converted { 3 } else { 1 })?;
    let player = bytes.until(b"\0")?;
    // The contest and the player's own id.
    skip_texts(bytes, 2)?;
    match version {
        // Two dates and the country, and from version 2 the device.
        0 | 1 => skip_texts(bytes, 3)?,
        2 | 3 => skip_texts(bytes, 4)?,
        _ => {
            let device = bytes.u16()?;
            bytes.take(device.into())?;
        }
    }
    Ok(player)
}

fn board(bytes: &mut Bytes<'_>, size: Size, mines: u16) -> Result<Field, VideoError> {
    let bits = bytes.take(size.area().div_ceil(8))?;
    let is_mine = Grid::from_fn(size, |cell| {
        let index = size.index_of(cell);
        bits[index / 8] & (0x80 >> (index % 8)) != 0
    });
    let field = Field::from_mines(&is_mine).ok();
    field.filter(|field| field.mines() == u32::from(mines)).ok_or(VideoError::BadBoard)
}

fn whole_events(bytes: &mut Bytes<'_>) -> Result<Track, VideoError> {
    let mut track = Track::default();
    loop {
        match bytes.u8()? {
            // The end, with a checksum after it or without.
            0 => return bytes.take(32).and(Ok(track)),
            255 => return Ok(track),
            code => {
                track.at = Millis(bytes.u24()?.into());
                track.x = bytes.i16()?.into();
                track.y = bytes.i16()?.into();
                add(&mut track, code)?;
            }
        }
    }
}

fn relative_events(bytes: &mut Bytes<'_>) -> Result<Track, VideoError> {
    let own_figures = bytes.u16()?;
    skip_texts(bytes, own_figures)?;
    let mut track = Track::default();
    loop {
        let code = bytes.u8()?;
        let wait = match code {
            0 => {
                let checksum = bytes.u16()?;
                return bytes.take(checksum.into()).and(Ok(track));
            }
            255 => bytes.u16()?,
            _ => bytes.u8()?.into(),
        };
        track.at += Millis(wait.into());
        match code {
            1..=12 => {
                track.shift(bytes.i16()?, bytes.i16()?);
                add(&mut track, code)?;
            }
            // The game's ending, or a long wait.
            81..=83 | 99 | 255 => {}
            // How a cell came to look.
            100..=121 => drop(bytes.take(2)?),
            // One of the program's own figures, as a number or as a text.
            200 => drop(bytes.take(10)?),
            201 => bytes.take(2).and_then(|_| skip_texts(bytes, 1))?,
            _ => return Err(VideoError::BadEvents),
        }
    }
}

fn add(track: &mut Track, code: u8) -> Result<(), VideoError> {
    match code {
        8 => track.flag(),
        // Both buttons are down now, and it is not said which of them just went.
        9 => [Button::Left, Button::Right].into_iter().try_for_each(|button| {
            if track.is_down(button) { Ok(()) } else { track.toggle(button) }
        }),
        10 => track.toggle(Button::Left),
        11 => track.toggle(Button::Right),
        12 => track.toggle(Button::Middle),
        _ => track.add(Action::numbered(code)?),
    }
}
