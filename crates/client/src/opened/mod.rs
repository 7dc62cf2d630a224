//! The one place where a code, a link or a file from outside is recognised and read.

mod encoding;
mod video;

use sanpan_grid::TextError;
use sanpan_play::replay::{self, Replay, ReplayError, ReplayFile};
use sanpan_play::{BoardFault, BoardFile, CodeError, GameId, Language, Puzzle, mbf, t};
use sanpan_video::{Video, VideoError};

pub use self::encoding::decode_text;
pub use self::video::player_name;
use crate::{AddressError, Invitation};

/// Something that a player typed, picked or dropped.
///
/// ```
/// use sanpan_client::Opened;
///
/// let opened = Opened::from_file("level.csv", b"Level 1\r\n7;9;7\r\n;9;#\r\n");
/// assert!(matches!(opened, Ok(Opened::Boards(boards)) if boards.len() == 1));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opened {
    /// A share code or its link.
    Puzzle(Box<Puzzle>),
    /// A room's code or link.
    Room(Invitation),
    /// A replay.
    Replay(ReplayFile),
    /// A board that can be played or taken to the lab, once for each game that it suits.
    Boards(Vec<BoardFile>),
}

/// Why something cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OpenError {
    /// It is no share code.
    Code(CodeError),
    /// It is a link to a server, with a fault.
    Address(AddressError),
    /// It is a replay, with a fault.
    Replay(ReplayError),
    /// It is a Minesweeper video, with a fault.
    Video(VideoError),
    /// It is no board of the game that it is meant for.
    Board(BoardFault),
    /// It resembles a board of several games, and is none.
    Boards(Vec<(GameId, BoardFault)>),
    /// It is past [`BoardFile::MAX_BYTES`].
    TooLarge,
    /// It is a picture, a workbook or the like.
    NotText,
    /// It is exported progress, which [`Profile::import`](crate::Profile::import) takes.
    Progress,
}

impl OpenError {
    /// Whether nothing in it resembles a board, so that an example of one would help.
    pub fn found_no_board(&self) -> bool {
        matches!(self, Self::Board(BoardFault::Text(TextError::Empty)) | Self::NotText)
    }

    /// The reason in words.
    pub fn text(&self, language: Language) -> String {
        let as_game = |(game, fault): &(GameId, BoardFault)| {
            t!(language, "open-not-as", game = game.title(language), cause = fault.text(language))
        };
        match self {
            Self::Code(error) => error.text(language),
            Self::Address(error) => crate::battle::address_error_text(*error, language),
            Self::Replay(error) => error.text(language),
            Self::Video(error) => replay::video_error_text(*error, language),
            Self::Board(fault) => fault.text(language),
            Self::Boards(faults) => faults.iter().map(as_game).collect::<Vec<_>>().join("\n"),
            Self::TooLarge => t!(language, "open-too-large", most = BoardFile::MAX_BYTES >> 20),
            Self::NotText => t!(language, "open-not-text"),
            Self::Progress => t!(language, "open-progress"),
        }
    }
}

impl Opened {
    /// The most bytes of any file that can be opened.
    pub const MAX_BYTES: usize = replay::MAX_BYTES;

    /// Reads a share code, a room's code, or a link to either.
    pub fn from_text(text: &str) -> Result<Self, OpenError> {
        let not_a_code = match text.parse() {
            Ok(puzzle) => return Ok(Self::Puzzle(Box::new(puzzle))),
            Err(error) => error,
        };
        let plain = text.chars().map(sanpan_grid::half_width).collect::<String>().to_lowercase();
        let names_server = plain.contains("#room=") || plain.contains("://");
        match text.parse::<Invitation>() {
            _ if plain.contains("#code=") => Err(OpenError::Code(not_a_code)),
            Ok(invitation) if names_server || invitation.room.is_some() => {
                Ok(Self::Room(invitation))
            }
            Err(error) if names_server => Err(OpenError::Address(error)),
            _ => Err(OpenError::Code(not_a_code)),
        }
    }

    /// Reads what a player typed or pasted: a code, a link, or a board.
    pub fn from_pasted(text: &str) -> Result<Self, OpenError> {
        // Digits can spell a room's code too, so a text in rows is tried as a board first.
        if !text.trim().contains(['\n', '\r', '[', '{']) {
            let as_row = |error| Self::from_file("", text.as_bytes()).or(Err(error));
            return Self::from_text(text).or_else(as_row);
        }
        let has_groups = text.split('-').filter(|group| group.len() == 4).count() > 1;
        Self::from_file("", text.as_bytes()).or_else(|fault| match Self::from_text(text) {
            Ok(Self::Room(invitation)) if invitation.server.is_some() || fault.found_no_board() => {
                Ok(Self::Room(invitation))
            }
            // Any eight digits pass for a mistyped code, so it must also be grouped as one is.
            Err(error @ OpenError::Code(CodeError::Mistyped)) if has_groups => Err(error),
            _ => Err(fault),
        })
    }

    /// Reads a replay, a video, a board, or a note that holds a share code.
    pub fn from_file(name: &str, bytes: &[u8]) -> Result<Self, OpenError> {
        if crate::profile::is_progress(bytes) {
            return Err(OpenError::Progress);
        }
        if replay::is_replay(bytes) || has_extension(name, replay::EXTENSION) {
            return ReplayFile::from_bytes(bytes).map(Self::Replay).map_err(OpenError::Replay);
        }
        match Video::read(name, bytes).and_then(|it| Replay::file_of_video(&it, player_name(&it))) {
            Err(VideoError::NotAVideo) => {}
            video => return video.map(Self::Replay).map_err(OpenError::Video),
        }
        let readings = if let Some(field) = minefield(name, bytes) {
            vec![(GameId::Mines, field)]
        } else {
            let text = text_of(bytes)?;
            if let Ok(puzzle) = text.parse() {
                return Ok(Self::Puzzle(Box::new(puzzle)));
            }
            BoardFile::read_any(&text)
        };
        let mut boards = Vec::new();
        let mut faults = Vec::new();
        for (game, reading) in readings {
            let usable = |board| match board {
                BoardFile::Position(_) => Ok(board),
                _ => board.playable(),
            };
            match reading.and_then(usable) {
                Ok(board) => boards.push(board),
                Err(fault) => faults.push((game, fault)),
            }
        }
        faults.dedup_by(|(_, fault), (_, earlier)| fault == earlier);
        match &faults[..] {
            _ if !boards.is_empty() => Ok(Self::Boards(boards)),
            [] => Err(OpenError::Board(TextError::Empty.into())),
            [(_, fault)] => Err(OpenError::Board(fault.clone())),
            _ => Err(OpenError::Boards(faults)),
        }
    }
}

/// Reads a file that is known to be a board of `game`, whether or not it can be played.
pub fn read_board(name: &str, bytes: &[u8], game: GameId) -> Result<BoardFile, OpenError> {
    match minefield(name, bytes).filter(|_| game == GameId::Mines) {
        Some(field) => field,
        None => BoardFile::read(&text_of(bytes)?, game),
    }
    .map_err(OpenError::Board)
}

fn has_extension(name: &str, extension: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| ending.eq_ignore_ascii_case(extension))
}

/// The bytes as MBF, if they are that or are named so. The format has no signature.
fn minefield(name: &str, bytes: &[u8]) -> Option<Result<BoardFile, BoardFault>> {
    let read = mbf::read(bytes).map(BoardFile::Field);
    (read.is_ok() || has_extension(name, "mbf")).then_some(read)
}

fn text_of(bytes: &[u8]) -> Result<String, OpenError> {
    if bytes.len() > BoardFile::MAX_BYTES {
        return Err(OpenError::TooLarge);
    }
    // Some exports pad their end with zeros.
    let text = decode_text(bytes).map(|text| text.trim_end_matches('\0').to_owned());
    text.filter(|text| !text.contains('\0')).ok_or(OpenError::NotText)
}
