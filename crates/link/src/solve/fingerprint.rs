//! A hash of a position, by which a search recognises one that it has seen.

use crate::{Board, Kind, Mark};

/// An odd number with no pattern in its bits.
const MIXER: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;

/// A hash of the tiles, the ice and the fuses. With 128 bits, a collision within one search is too
/// unlikely to matter.
pub(super) fn fingerprint(board: &Board) -> u128 {
    let mix = |hash: u128, word: u128| {
        let product = (hash ^ word).wrapping_mul(MIXER);
        (product ^ product >> 64).wrapping_mul(MIXER).rotate_left(64)
    };
    let tiles = board.squares().values().chunks(16).map(|squares| {
        let mut kinds = [0; 16];
        for (byte, square) in kinds.iter_mut().zip(squares) {
            *byte = square.kind().map_or(0, Kind::get);
        }
        u128::from_le_bytes(kinds)
    });
    let marks = board.marks().filter_map(|(cell, mark)| {
        let state = match mark {
            Mark::Ice => 1,
            Mark::Firecracker(fuse) => 2 + u128::from(fuse),
            Mark::FaceDown | Mark::Hourglass => return None,
        };
        Some(state << 16 | board.size().index_of(cell) as u128)
    });
    tiles.chain(marks).fold(MIXER, mix)
}
