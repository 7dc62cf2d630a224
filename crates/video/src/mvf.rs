//! MVF, the videos of Minesweeper Clone.
//!
//! These hold samples of the mouse's place and buttons, so a click is a change between two samples.
//! From version 0.97 a file starts with the program's name, and its samples' bits are shuffled.
//! Earlier files start with the board, and have the time and the player's name at their end.

use sanpan_grid::Millis;
use sanpan_mines::Button;

use crate::bytes::Bytes;
use crate::pointer::Track;
use crate::recorded::{Recorded, sized_board, time_from};
use crate::{Action, VideoError};

pub(crate) const SIGNATURE: &[u8] = b"\x11Minesweeper Clone";

pub(crate) fn read(file: &[u8]) -> Result<Recorded, VideoError> {
    let mut bytes = Bytes::new(file);
    let start = Bytes::new(file).array()?;
    let (header, version) = match start {
        [8, 8] | [16 | 30, 16] => return read_early(bytes),
        // An altered copy of version 0.97 leaves its name out.
        [0, 0] => (7, Version::Beta),
        // The last digit of the year of copyright tells the versions apart.
        [0x11, b'M'] => match Bytes::new(file).array::<28>()? {
            [.., b'5' | b'8'] => (74, Version::Beta),
            [.., b'6' | b'7'] => (71, Version::Release),
            _ => return Err(VideoError::UnknownVersion),
        },
        _ => return Err(VideoError::BadHeader),
    };
    bytes.take(header)?;
    read_shuffled(bytes, version)
}

/// The versions whose samples are shuffled.
#[derive(Clone, Copy, PartialEq)]
enum Version {
    /// 0.97.
    Beta,
    /// 2006 and 2007.
    Release,
}

#[derive(Clone, Copy)]
struct Sample {
    at: Millis,
    x: i32,
    y: i32,
    /// Whether the left, the right and the middle button are down.
    buttons: [bool; 3],
}

impl Sample {
    /// Adds what has changed. Presses go first, so that a quick chord is not read as two clicks.
    fn add_to(self, track: &mut Track) -> Result<(), VideoError> {
        let has_moved = (track.x, track.y) != (self.x, self.y);
        track.at = self.at;
        track.x = self.x;
        track.y = self.y;
        if has_moved {
            track.add(Action::Move)?;
        }
        let buttons = [Button::Left, Button::Right, Button::Middle].into_iter().zip(self.buttons);
        for going_down in [true, false] {
            for (button, is_down) in buttons.clone() {
                if is_down == going_down && is_down != track.is_down(button) {
                    track.toggle(button)?;
                }
            }
        }
        Ok(())
    }
}

fn read_shuffled(mut bytes: Bytes<'_>, version: Version) -> Result<Recorded, VideoError> {
    // The date, the level, the mode and the time.
    bytes.take(12)?;
    let mut claims_win = false;
    if version == Version::Beta {
        let [bbbv, solved] = [bytes.u16()?, bytes.u16()?];
        claims_win = solved == bbbv;
        let _clicks = bytes.take(6)?;
    }
    let question_marks = bytes.u8()? != 0;
    let field = sized_board(&mut bytes, 1)?;
    let player = bytes.counted()?;
    let width = if version == Version::Beta { 5 } else { 6 };
    let order = bit_order(bytes.u16()?, width);
    let count = bytes.u24()? as usize;
    let mut track = Track::default();
    for sample in bytes.take(count * width)?.chunks(width) {
        let bit = |place: usize| u64::from(sample[place / 8] >> (place % 8) & 1);
        let bits = order.iter().rev().fold(0, |bits, &place| bits << 1 | bit(place));
        unpack(bits, version).add_to(&mut track)?;
    }
    let _checksum = bytes.take(32)?;
    Ok(Recorded { question_marks, claims_win, ..Recorded::new(field, player, track) })
}

/// Where each bit of a sample of `width` bytes is stored, from the lowest.
///
/// The key gives a number for each byte, and the number's first eight decimals give a digit for
/// each of that byte's bits. The places are then sorted by their digits. No key comes near enough
/// to a rounding step for the last bits of a sine to matter, so every system finds the same order.
fn bit_order(key: u16, width: usize) -> Vec<usize> {
    let first = f64::from(key).sqrt();
    let second = (f64::from(key) + 1000.0).sqrt();
    let third = (first + 1000.0).sqrt();
    let fourth = (second + 1000.0).sqrt();
    let numbers = [
        (third + 1000.0).cos(),
        second.sqrt().sin(),
        third.cos(),
        (first.sqrt() + 1000.0).sin(),
        fourth.cos(),
        fourth.sin(),
    ];
    let decimals = numbers.map(|number| format!("{:08}", (number.abs() * 1e8).round() as u32));
    let mut places: Vec<_> = (0..8 * width).collect();
    places.sort_by_key(|place| decimals[place / 8].as_bytes()[place % 8]);
    places
}

fn unpack(mut bits: u64, version: Version) -> Sample {
    let mut take = |count: u32| {
        let value = bits & ((1 << count) - 1);
        bits >>= count;
        value
    };
    let [right, middle, left] = [take(1), take(1), take(1)].map(|bit| bit == 1);
    let (place_bits, margin) = if version == Version::Beta { (9, 0) } else { (11, 32) };
    let y = take(place_bits) as i32 - margin;
    let x = take(place_bits) as i32 - margin;
    let at =
        Millis(if version == Version::Beta { 10 * take(7) + 1000 * take(10) } else { take(22) });
    Sample { at, x, y, buttons: [left, right, middle] }
}

/// Reads a file from before version 0.97. Its samples are not counted, and a few bytes of no known
/// use follow them, so they end where their time stops rising or passes the game's.
fn read_early(mut bytes: Bytes<'_>) -> Result<Recorded, VideoError> {
    let field = sized_board(&mut bytes, 0)?;
    let [marks, _] = bytes.array()?;
    let (name_length, checksum_length) = early_ending(bytes.rest())?;
    let samples =
        bytes.take(bytes.rest().len().saturating_sub(3 + name_length + checksum_length))?;
    let end = time_from(bytes.u16()?, bytes.u8()?);
    let player = bytes.take(name_length)?.trim_ascii_end();
    let mut track = Track::default();
    for &[seconds, hundredths, held, x_high, x_low, y_high, y_low, _] in samples.as_chunks().0 {
        let at = time_from(seconds.into(), hundredths);
        if !(track.at..=end).contains(&at) {
            break;
        }
        let x = i16::from_be_bytes([x_high, x_low]).into();
        let y = i16::from_be_bytes([y_high, y_low]).into();
        Sample { at, x, y, buttons: [1, 4, 2].map(|bit| held & bit != 0) }.add_to(&mut track)?;
    }
    // In a truncated file, samples stand where the name and the time belong.
    if player.contains(&0) || end - track.at > Millis::from_secs(1) {
        return Err(VideoError::Truncated);
    }
    // The release that ends the game is not always sampled.
    Sample { at: track.at, x: track.x, y: track.y, buttons: [false; 3] }.add_to(&mut track)?;
    Ok(Recorded { question_marks: marks != 0, ..Recorded::new(field, player, track) })
}

/// The lengths of the name and of the checksum. Version 0.76 added the name, padded with spaces,
/// and version 0.8 changed the checksum from ten digits to twenty bytes between two zeros.
fn early_ending(bytes: &[u8]) -> Result<(usize, usize), VideoError> {
    if let Some([0, .., 0]) = bytes.last_chunk::<22>() {
        return Ok((100, 22));
    }
    match bytes.split_last_chunk::<10>() {
        Some((before, checksum)) if checksum.iter().all(u8::is_ascii_digit) => {
            Ok((if before.ends_with(b"   ") { 100 } else { 0 }, 10))
        }
        _ => Err(VideoError::Truncated),
    }
}
