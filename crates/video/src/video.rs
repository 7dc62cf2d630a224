//! Recognising a video, and what it offers once it is read.

use sanpan_grid::{Millis, Outcome};
use sanpan_mines::{Field, Game, Move};
use strum::VariantArray;

use crate::playback::Playback;
use crate::recorded::Recorded;
use crate::{ButtonClicks, ClickKind, MAX_BYTES, PointerEvent, VideoError, avf, evf, mvf, rmv};

/// A video's file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// Minesweeper Arbiter's.
    Avf,
    /// Viennasweeper's.
    Rmv,
    /// Minesweeper Clone's.
    Mvf,
    /// Metasweeper's.
    Evf,
}

impl Format {
    /// The ending of its files' names, without the dot.
    pub fn extension(self) -> &'static str {
        self.into()
    }

    /// The format that a file says it has, by its signature or else by its name.
    fn stated(name: &str, bytes: &[u8]) -> Option<Self> {
        if bytes.starts_with(rmv::SIGNATURE) {
            return Some(Self::Rmv);
        }
        if bytes.starts_with(mvf::SIGNATURE) {
            return Some(Self::Mvf);
        }
        let (_, ending) = name.rsplit_once('.')?;
        Self::VARIANTS.iter().copied().find(|it| it.extension().eq_ignore_ascii_case(ending))
    }
}

/// A game of Minesweeper that another program recorded.
#[derive(Clone, Debug)]
pub struct Video {
    format: Format,
    recorded: Recorded,
    playback: Playback,
}

impl Video {
    /// Reads and plays the file called `name`. An undamaged video is read whatever its name. AVF,
    /// EVF and early MVF have no signature, so only the name can tell a damaged video from another
    /// kind of file.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, VideoError> {
        let stated = Format::stated(name, bytes);
        let read = |format| Self::read_as(format, bytes);
        let mut others = Format::VARIANTS.iter().filter(|&&format| Some(format) != stated);
        let as_stated = stated.map_or(Err(VideoError::NotAVideo), read);
        as_stated.or_else(|error| others.find_map(|&format| read(format).ok()).ok_or(error))
    }

    fn read_as(format: Format, bytes: &[u8]) -> Result<Self, VideoError> {
        if bytes.len() > MAX_BYTES {
            return Err(VideoError::TooLarge);
        }
        let recorded = match format {
            Format::Avf => avf::read(bytes),
            Format::Rmv => rmv::read(bytes),
            Format::Mvf => mvf::read(bytes),
            Format::Evf => evf::read(bytes),
        }?;
        let playback = Playback::of(&recorded)?;
        if playback.game.began_at().is_none() {
            return Err(VideoError::BadEvents);
        }
        if recorded.claims_win && playback.game.outcome() != Some(Outcome::Won) {
            return Err(VideoError::FalseWin);
        }
        Ok(Self { format, recorded, playback })
    }

    /// The format that it was read from.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The mines.
    pub fn field(&self) -> &Field {
        &self.recorded.field
    }

    /// The player's name as the file has it. Most formats do not say how it is encoded.
    pub fn player(&self) -> &[u8] {
        &self.recorded.player
    }

    /// The side of a cell, in the pixels of [`events`](Self::events).
    pub fn cell_size(&self) -> u8 {
        self.recorded.cell_size
    }

    /// What the mouse did, in order of time.
    pub fn events(&self) -> &[PointerEvent] {
        &self.recorded.events
    }

    /// The moves that the clicks make in [`Game::on_known`], each at the time of its event.
    pub fn moves(&self) -> &[(Millis, Move)] {
        &self.playback.moves
    }

    /// The game after its last move.
    pub fn end(&self) -> &Game {
        &self.playback.game
    }

    /// The time from the first reveal to the game's end, or to the last event if it has none.
    pub fn time(&self) -> Millis {
        self.end().elapsed(self.events().last().map_or(Millis::ZERO, |event| event.at))
    }

    /// The left, right and double clicks.
    pub fn clicks(&self) -> ButtonClicks {
        self.counted_clicks().iter().map(|&(_, kind)| kind).collect()
    }

    /// Each of those clicks in order, with the index of its [event](Self::events).
    pub fn counted_clicks(&self) -> &[(usize, ClickKind)] {
        &self.playback.clicks
    }
}
