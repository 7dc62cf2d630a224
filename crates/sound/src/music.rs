//! Plays the background piece, round and round.

mod notation;
mod piece;

use crate::synth::{BLOCK, Block, Ensemble, Note};

/// A place in the piece, and the strings still ringing there.
///
/// Notes ring on while the place returns to the start, so the loop has no seam.
pub(crate) struct Music {
    /// In order of their delay from the start of the piece.
    notes: Vec<Note>,
    next: usize,
    /// Blocks since the start. Counting whole blocks makes every lap the same.
    blocks: u32,
    block_seconds: f32,
    ensemble: Ensemble,
}

impl Music {
    pub(crate) fn new(sample_rate: f32) -> Self {
        Self {
            notes: piece::notes(),
            next: 0,
            blocks: 0,
            block_seconds: BLOCK as f32 / sample_rate,
            ensemble: Ensemble::new(sample_rate),
        }
    }

    pub(crate) fn render(&mut self) -> Block {
        let seconds = self.blocks as f32 * self.block_seconds;
        while let Some(note) = self.notes.get(self.next)
            && note.delay <= seconds
        {
            self.ensemble.play(note.after(0.0));
            self.next += 1;
        }
        self.blocks += 1;
        if self.blocks == (piece::SECONDS / self.block_seconds).round() as u32 {
            self.blocks = 0;
            self.next = 0;
        }
        self.ensemble.render()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_piece_lasts_over_a_minute_and_comes_round_without_a_gap() {
        // A tenth of a second is ten blocks at this rate.
        let mut music = Music::new(6400.0);
        let lap = (piece::SECONDS * 10.0).round() as usize;
        let mut loudest_in_a_tenth =
            || (0..10).flat_map(|_| music.render()).fold(0.0, |peak, f| f.left.abs().max(peak));
        let peaks: Vec<f32> = (0..2 * lap).map(|_| loudest_in_a_tenth()).collect();

        assert!(lap > 600);
        for (tenth, peak) in peaks.iter().enumerate() {
            assert!((0.002..0.5).contains(peak), "{peak} at tenth {tenth}");
        }
        // By five seconds in, the end of the first lap has died away.
        for (first, second) in peaks[50..lap].iter().zip(&peaks[lap + 50..]) {
            assert!((first - second).abs() < 1e-6, "{first} became {second}");
        }
    }
}
