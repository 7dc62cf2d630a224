//! The formation that training teaches: the largest tiles in order along one edge, from a corner.
//!
//! It pays off thousands of moves after it is set up, which is too late for the network to notice.

use crate::coach::packed::Packed;

/// The exponent of 2048. Smaller tiles merge soon enough for the network to place them itself.
const LEAST: u8 = 11;

/// How many of the tiles that belong to the formation are out of their places.
pub(super) fn misplaced(board: Packed<4>) -> usize {
    let count = board.count_from(LEAST).min(4);
    let mut wanted = [0; 4];
    for exponent in LEAST..=15 {
        wanted[..board.count_from(exponent).min(4)].fill(exponent);
    }
    let in_top_row = |bits: u64| {
        (0..count).filter(|place| (bits >> (4 * place)) as u8 & 15 != wanted[*place]).count()
    };
    board.symmetries().into_iter().map(in_top_row).fold(count, usize::min)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_counts_from_the_best_corner() {
        for (rows, count) in [
            ("2 0 0 0/0 1024 0 0/0 0 0 0/0 0 0 0", 0),
            ("2 0 0 0/0 2048 0 0/0 0 0 0/0 0 0 0", 1),
            ("0 0 0 2/0 0 0 2048/0 0 0 4096/0 0 0 16384", 0),
            ("8192 2048 0 4096/0 0 0 0/0 0 0 0/0 0 0 0", 2),
        ] {
            let board = rows.replace('/', "\n").parse().unwrap();
            assert_eq!(misplaced(Packed::new(&board).unwrap()), count, "{rows}");
        }
    }
}
