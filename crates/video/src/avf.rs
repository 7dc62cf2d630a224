//! AVF, the videos of Minesweeper Arbiter.
//!
//! The board comes first, then a summary in square brackets, then events of eight bytes, and at the
//! end some lines of text. Check bytes of no stated length lie between these parts, so each part is
//! found by how it starts.

use sanpan_grid::{Cell, Size};
use sanpan_mines::{Button, Field};

use crate::bytes::Bytes;
use crate::pointer::Track;
use crate::recorded::{CLASSIC_CELL, Recorded, listed_mines, time_from};
use crate::{Action, VideoError};

/// How the known versions end, after the word "Copyright". Other endings are let through.
const NOTICE: &[u8] = b" \xA9 2005-2006 Dmitriy I. Sukhomlynov";

pub(crate) fn read(file: &[u8]) -> Result<Recorded, VideoError> {
    let mut bytes = Bytes::new(file);
    let field = board(&mut bytes)?;
    bytes.seek(5, |start| matches!(start, [_, _, b'[', b'0'..=b'3', b'|']))?;
    let question_marks = match bytes.u8()? {
        17 => true,
        127 => false,
        _ => return Err(VideoError::BadHeader),
    };
    bytes.until(b"|")?;
    bytes.until(b"]")?;
    let track = track(&mut bytes, field.size())?;
    let player = player(&mut bytes)?;
    Ok(Recorded { question_marks, ..Recorded::new(field, player, track) })
}

fn board(bytes: &mut Bytes<'_>) -> Result<Field, VideoError> {
    let [.., level] = bytes.array::<6>()?;
    let (size, mines) = match level {
        3 => (Size::new(8, 8), 10),
        4 => (Size::new(16, 16), 40),
        5 => (Size::new(16, 30), 99),
        6 => {
            let [last_col, last_row] = bytes.array()?.map(u16::from);
            (Size::new(last_row + 1, last_col + 1), bytes.u16()?)
        }
        _ => return Err(VideoError::BadHeader),
    };
    listed_mines(bytes, size, mines, |row, col| {
        Some(Cell::new(row.checked_sub(1)?, col.checked_sub(1)?))
    })
}

/// Arbiter's clock starts at one second, and an event at second 0 ends the list.
fn track(bytes: &mut Bytes<'_>, size: Size) -> Result<Track, VideoError> {
    // The first event is on the board and in the first second. No check byte is as low as 1.
    let widest = (size.cols * u16::from(CLASSIC_CELL)).to_be_bytes()[0];
    bytes.seek(3, |start| matches!(*start, [_, x_high, 1] if x_high <= widest))?;
    let mut track = Track::default();
    // With Shift the left button chords, as the middle one does.
    let mut left_acts_as = Button::Left;
    loop {
        let [code, x_high, second_low, x_low, hundredths, y_high, second_high, y_low] =
            bytes.array()?;
        let Some(second) = u16::from_be_bytes([second_high, second_low]).checked_sub(1) else {
            // Blank events follow the end. If play seems to go on, a time was damaged.
            let [_, _, low, _, _, _, high, _] = bytes.array()?;
            let goes_on =
                (1..track.at.secs() + 60).contains(&u16::from_be_bytes([high, low]).into());
            return if goes_on { Err(VideoError::BadEvents) } else { Ok(track) };
        };
        track.at = time_from(second, hundredths);
        track.x = i16::from_be_bytes([x_high, x_low]).into();
        track.y = i16::from_be_bytes([y_high, y_low]).into();
        track.add(match code {
            1 => Action::Move,
            3 | 11 => {
                left_acts_as = if code == 11 { Button::Middle } else { Button::Left };
                Action::Press(left_acts_as)
            }
            5 | 21 => Action::Release(left_acts_as),
            9 => Action::Press(Button::Right),
            17 | 145 => Action::Release(Button::Right),
            33 => Action::Press(Button::Middle),
            65 | 193 => Action::Release(Button::Middle),
            _ => return Err(VideoError::BadEvents),
        })?;
    }
}

/// After the checksum come the time and the skin, since version 0.47, and then the player's name
/// and the program's.
fn player<'a>(bytes: &mut Bytes<'a>) -> Result<&'a [u8], VideoError> {
    bytes.until(b"cs=")?;
    bytes.take(17)?;
    let mut line = bytes.until(b"\r")?;
    while line.starts_with(b"RealTime:") || line.starts_with(b"Skin:") {
        line = bytes.until(b"\r")?;
    }
    bytes.until(b"Copyright")?;
    let notice = bytes.rest();
    let is_cut = notice.len() < NOTICE.len() && NOTICE.starts_with(notice);
    if is_cut { Err(VideoError::Truncated) } else { Ok(line) }
}
