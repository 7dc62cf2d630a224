//! Plays the background piece, round and round.

mod notation;
mod piece;
mod tune;

pub use self::tune::Tune;
use crate::synth::{BLOCK, Block, Ensemble, Note};

/// The position in the piece, and the notes that are still sounding.
///
/// Notes ring on while the place returns to the start, so the loop has no seam.
pub(crate) struct Music {
    tune: Tune,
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
            tune: Tune::default(),
            notes: piece::notes(Tune::default()),
            next: 0,
            blocks: 0,
            block_seconds: BLOCK as f32 / sample_rate,
            ensemble: Ensemble::new(sample_rate),
        }
    }

    /// Starts `tune` from its beginning, unless it is playing. Notes of the last tune ring out.
    pub(crate) fn follow(&mut self, tune: Tune) {
        if tune != self.tune {
            self.tune = tune;
            self.notes = piece::notes(tune);
            self.next = 0;
            self.blocks = 0;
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
        if self.blocks == (piece::seconds(self.tune) / self.block_seconds).round() as u32 {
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
    fn each_tune_has_an_opening_of_its_own() {
        let opening = |&tune| piece::notes(tune).iter().take(24).map(|note| note.pitch).collect();
        let openings: std::collections::HashSet<Vec<_>> = Tune::ALL.iter().map(opening).collect();
        assert_eq!(openings.len(), 6);
    }

    #[test]
    fn each_tune_lasts_over_a_minute_and_comes_round_without_a_gap() {
        Tune::ALL.iter().copied().for_each(assert_comes_round);
    }

    fn assert_comes_round(tune: Tune) {
        // A block is a hundredth of a second at this rate.
        let mut music = Music::new(6400.0);
        music.follow(tune);
        let lap = (piece::seconds(tune) * 100.0).round() as usize;
        let mut loudest_in_a_block =
            || music.render().iter().fold(0.0, |peak, f| f.left.abs().max(peak));
        let peaks: Vec<f32> = (0..2 * lap).map(|_| loudest_in_a_block()).collect();
        assert!(lap > 6000);
        for (tenth, blocks) in peaks.chunks_exact(10).enumerate() {
            let peak = blocks.iter().copied().fold(0.0, f32::max);
            assert!((0.002..0.5).contains(&peak), "{tune:?}: {peak} at tenth {tenth}");
        }
        // By five seconds in, the end of the first lap has died away.
        for (first, second) in peaks[500..lap].iter().zip(&peaks[lap + 500..]) {
            assert!((first - second).abs() < 1e-6, "{first} became {second}");
        }
    }
}
