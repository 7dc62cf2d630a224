//! Share codes: the dealer's version, a puzzle and a checksum, in Crockford's base 32.

mod packed;
mod wire;

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

use self::wire::Wire;
use crate::lab::Sketch;
use crate::{Language, Puzzle, Version, t};

/// The latest version of everything that turns a code into a game: the dealers, the levels, the
/// named maps and [`Wire`]. A test pins their output. Version 2 only adds to version 1, so a code
/// names the lowest version that has its puzzle.
const DEALER: u8 = Version::NEWEST.0 as u8;

/// Any one wrong character, and any two neighbours swapped, change a 16-bit CRC.
const CHECKSUM: crc::Crc<u16> = crc::Crc::<u16>::new(&crc::CRC_16_IBM_3740);

/// A shorter text is taken for a word or a room's code, and not for a mistyped share code.
const LEAST_CHARACTERS: usize = 8;

static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut base = Specification::new();
    base.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    base.translate.from.push_str("OIL");
    base.translate.to.push_str("011");
    base.encoding().expect("the alphabet has 32 different symbols")
});

/// Why a text is not a share code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// It does not resemble one.
    NotACode,
    /// A character is wrong or missing.
    Mistyped,
    /// It was made by a release that deals differently.
    OtherDealer(u8),
    /// It is intact, but names no game that can be played.
    Unplayable,
}

impl CodeError {
    /// The reason in words.
    pub fn text(self, language: Language) -> String {
        match self {
            Self::NotACode => t!(language, "code-none"),
            Self::Mistyped => t!(language, "code-mistyped"),
            Self::OtherDealer(dealer) => {
                t!(language, "code-other-dealer", theirs = dealer, ours = DEALER)
            }
            Self::Unplayable => t!(language, "code-unplayable"),
        }
    }
}

impl Puzzle {
    /// The link that opens this puzzle on the page at `site`.
    pub fn link(&self, site: &str) -> String {
        link_to(self, site)
    }
}

impl Sketch {
    /// The link that opens this position in the lab of the page at `site`.
    pub fn link(&self, site: &str) -> String {
        link_to(self, site)
    }
}

fn link_to(code: &impl Display, site: &str) -> String {
    format!("{}/#code={code}", site.trim_end_matches('/'))
}

impl Display for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(self.version(), &Wire::of(self), formatter)
    }
}

impl Display for Sketch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(Version::needed(true), &Wire::of_sketch(self), formatter)
    }
}

impl FromStr for Puzzle {
    type Err = CodeError;

    /// Reads a code or a link, alone or within a message.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let (dealer, wire) = find(text)?;
        wire.puzzle().filter(|puzzle| puzzle.version() <= dealer).ok_or(CodeError::Unplayable)
    }
}

impl FromStr for Sketch {
    type Err = CodeError;

    /// Reads a code or a link, alone or within a message.
    fn from_str(text: &str) -> Result<Self, CodeError> {
        find(text)?.1.sketch().ok_or(CodeError::Unplayable)
    }
}

fn write(dealer: Version, wire: &Wire, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut bytes = postcard::to_allocvec(&(dealer.0 as u8, wire)).or(Err(fmt::Error))?;
    bytes.extend(CHECKSUM.checksum(&bytes).to_be_bytes());
    for (index, symbol) in BASE32.encode(&bytes).chars().enumerate() {
        let gap = if index > 0 && index % 4 == 0 { "-" } else { "" };
        write!(formatter, "{gap}{symbol}")?;
    }
    Ok(())
}

/// The first intact code in `text`, with its dealer.
fn find(text: &str) -> Result<(Version, Wire), CodeError> {
    // A browser's address has its spaces escaped.
    let text = text.replace("%20", " ");
    let text = text.chars().map(sanpan_grid::half_width).collect::<String>().to_ascii_uppercase();
    let text = text.split_once("#CODE=").map_or(text.as_str(), |(_, rest)| rest);
    let is_gap = |sign: char| !sign.is_ascii_alphanumeric() && sign != '-';
    let mut worst = CodeError::NotACode;
    for candidate in [text].into_iter().chain(text.split(is_gap)) {
        match read(candidate) {
            Err(CodeError::NotACode) => {}
            Err(CodeError::Mistyped) => worst = CodeError::Mistyped,
            intact => return intact,
        }
    }
    Err(worst)
}

fn read(text: &str) -> Result<(Version, Wire), CodeError> {
    let symbols: String =
        text.chars().filter(|&sign| sign != '-' && !sign.is_whitespace()).collect();
    if symbols.len() < LEAST_CHARACTERS || !symbols.bytes().all(|byte| byte.is_ascii_alphanumeric())
    {
        return Err(CodeError::NotACode);
    }
    let bytes = BASE32.decode(symbols.as_bytes()).or(Err(CodeError::Mistyped))?;
    let intact = bytes
        .split_last_chunk()
        .filter(|(body, sum)| CHECKSUM.checksum(body) == u16::from_be_bytes(**sum));
    let (&dealer, body) =
        intact.and_then(|(body, _)| body.split_first()).ok_or(CodeError::Mistyped)?;
    if !(1..=DEALER).contains(&dealer) {
        return Err(CodeError::OtherDealer(dealer));
    }
    match postcard::take_from_bytes::<Wire>(body) {
        Ok((wire, [])) => Ok((Version(dealer.into()), wire)),
        // The checksum misses a zero byte added at the end, so bytes left over mean a typing error.
        Ok(_) => Err(CodeError::Mistyped),
        Err(_) => Err(CodeError::Unplayable),
    }
}
