//! Perfect play on 3 × 3, by trying everything: some 31 million boards, symmetries aside.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::coach::packed::Packed;

/// The points that perfect play still scores after a slide, worked out when first asked for.
#[derive(Default)]
pub(super) struct Perfect {
    known: HashMap<u64, f32, BuildHasherDefault<BoardHasher>>,
}

impl Perfect {
    fn points_after(&mut self, board: Packed<3>) -> f32 {
        let key = board.symmetries().into_iter().fold(u64::MAX, u64::min);
        if let Some(points) = self.known.get(&key) {
            return *points;
        }
        let mut sum = 0.0;
        let mut cells = 0.0;
        for [two, four] in Packed(key).new_tiles() {
            sum += 0.9 * self.best(two) + 0.1 * self.best(four);
            cells += 1.0;
        }
        let points = (sum / cells) as f32;
        self.known.insert(key, points);
        points
    }

    /// The points of the slide from `board` to `after`, and of all that follows.
    pub(super) fn points_by(&mut self, board: Packed<3>, after: Packed<3>) -> f32 {
        (after.worth() - board.worth()) as f32 + self.points_after(after)
    }

    fn best(&mut self, board: Packed<3>) -> f64 {
        let slides = board.slides().into_iter().flatten();
        slides.map(|after| self.points_by(board, after)).fold(0.0, f32::max).into()
    }

    /// The mean score of a whole game. Its first two tiles appear just as later ones do.
    pub(super) fn mean_score(&mut self) -> f32 {
        let starts = Packed(0).new_tiles();
        let mean =
            |[two, four]: [_; 2]| 0.9 * self.points_after(two) + 0.1 * self.points_after(four);
        starts.map(mean).sum::<f32>() / 9.0
    }
}

/// One multiplication is hash enough for boards, and the standard one would take most of the time.
#[derive(Default)]
struct BoardHasher(u64);

impl Hasher for BoardHasher {
    fn write(&mut self, bytes: &[u8]) {
        for byte in bytes {
            self.write_u64(u64::from(*byte));
        }
    }

    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * 0x9E37_79B9_7F4A_7C15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ending_is_worth_its_last_merges() {
        let mut perfect = Perfect::default();
        let mut points =
            |text: &str| perfect.points_after(Packed::new(&text.parse().unwrap()).unwrap());
        assert!(points("64 32 64\n128 256 128\n16 0 32").abs() < 1e-6);
        // Only a new 4 merges, into an 8; no tile that follows it finds a partner.
        assert!((points("64 32 64\n128 256 128\n4 0 32") - 0.1 * 8.0).abs() < 1e-6);
    }
}
