//! A Minesweeper video as something to open.

use sanpan_battle::Nickname;
use sanpan_video::Video;

use super::encoding::decode_text;

/// The most characters of a player's name that are shown.
const LONGEST_NAME: usize = 100;

/// Who played, as text that cannot steer a terminal. It may hold what a nickname may hold after its
/// first letter.
pub fn player_name(video: &Video) -> String {
    let name = decode_text(video.player()).unwrap_or_default();
    let is_safe = |letter: char| format!("a{letter}a").parse::<Nickname>().is_ok();
    let letters = name.trim().chars().take(LONGEST_NAME);
    letters
        .map(|letter| if is_safe(letter) { letter } else { char::REPLACEMENT_CHARACTER })
        .collect()
}
