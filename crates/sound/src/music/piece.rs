//! "Three Boards by the Water", for guzheng, bass and bells, in [`notation`].

use super::notation;
use crate::synth::Instrument::{self, Bass, Bell, Guzheng};
use crate::synth::Note;
use crate::synth::scale::{D3, D5};

const BEATS_PER_MINUTE: f32 = 70.0;
const QUAVER_SECONDS: f32 = 30.0 / BEATS_PER_MINUTE;
const QUAVERS_PER_BAR: usize = 8;
const BARS_PER_PHRASE: usize = 4;
const QUAVERS_PER_PHRASE: usize = QUAVERS_PER_BAR * BARS_PER_PHRASE;

/// The length of one time through.
pub(super) const SECONDS: f32 = (FORM.len() * QUAVERS_PER_PHRASE) as f32 * QUAVER_SECONDS;

/// The theme, a higher middle part in the relative minor, the theme adorned, and a rest for the ear.
const FORM: [Phrase; 7] = [QUESTION, ANSWER, CLIMB, SUMMIT, QUESTION_ADORNED, ANSWER, STILL_WATER];

/// Four bars. `1` is D5 in the melody and D3 in the other two lines.
struct Phrase {
    lead: Instrument,
    strength: f32,
    tune: &'static str,
    harp: &'static str,
    bass: &'static str,
}

/// Comes to rest on sol, unfinished.
const QUESTION: Phrase = Phrase {
    lead: Guzheng,
    strength: 0.9,
    tune: "3  -  -  5  2  -  1  2  | /3~ - -  -  6, -  1  -  | 2  -  -  3  1  -  6, 1  | 5,~ - -  -  -  -  -  - ",
    harp: "-  5  1' -  3' -  -  -  | -  3  6  1' -  -  -  -  | -  6  2' -  6  -  -  -  | -  2  5  6  2' -  5  - ",
    bass: "1  -  -  -  -  -  -  -  | 6, -  -  -  -  -  -  -  | 2  -  -  -  -  -  -  -  | 5, -  -  -  -  -  -  - ",
};

/// Starts alike, reaches higher and comes home.
const ANSWER: Phrase = Phrase {
    lead: Guzheng,
    strength: 0.95,
    tune: "3  -  -  5  2  -  1  2  | 3  -  5  -  /6~ - 5  3  | 2  -  3  2  6, -  5, 6, | 1~ -  -  -  -  -  -  - ",
    harp: "-  5  1' -  3' -  -  -  | -  3  6  1' 3' -  -  -  | -  6  2' -  -  2  5  -  | -  5  1' 2' 3' -  5' - ",
    bass: "1  -  -  -  -  -  -  -  | 6, -  -  -  -  -  -  -  | 2  -  -  -  5, -  -  -  | 1  -  -  -  -  -  -  - ",
};

const CLIMB: Phrase = Phrase {
    lead: Guzheng,
    strength: 0.95,
    tune: "6  -  -  5  6  -  1' -  | /6~ - 5  -  3  -  -  -  | 5  -  -  3  5  6  5  3  | 2~ -  -  -  -  -  3  5 ",
    harp: "-  3  6  1' 3' 1' 6  -  | -  3  6  -  3' 6' 3' -  | -  5  1' -  3' -  1' -  | -  2  5  6  2' 5' -  - ",
    bass: "6, -  -  -  -  -  -  -  | 3, -  -  -  -  -  -  -  | 1  -  -  -  -  -  -  -  | 5, -  -  -  -  -  -  - ",
};

/// The highest note of the piece, and the long way down.
const SUMMIT: Phrase = Phrase {
    lead: Guzheng,
    strength: 1.0,
    tune: "6  -  -  5  6  1' /2' - | 1'~ - 6  -  5  -  3  -  | 2  -  3  5  3  -  2  1  | 2~ -  -  -  -  5, 6, 1 ",
    harp: "-  3  6  1' 3' -  6' -  | -  5  1' 3' 5' 3' 1' -  | -  6  2' -  -  3  6  -  | -  2  5  2' 5  -  -  - ",
    bass: "6, -  -  -  -  -  -  -  | 1  -  -  -  -  -  -  -  | 2  -  -  -  6, -  -  -  | 5, -  -  -  -  -  -  - ",
};

const QUESTION_ADORNED: Phrase = Phrase {
    tune: "3  -  6  5  2  3  1  2  | /3~ - -  2  6, -  1  -  | 2  -  5  3  1  2  6, 1  | 5,~ - -  -  -  6, 1  2 ",
    ..QUESTION
};

/// Bells recall the theme at half speed, and end on sol to lead back to the start.
const STILL_WATER: Phrase = Phrase {
    lead: Bell,
    strength: 0.7,
    tune: "3  -  -  -  -  -  5  -  | 2  -  -  -  1  -  2  -  | 3  -  -  -  6, -  1  -  | 5, -  -  -  -  -  -  - ",
    harp: "-  -  6  -  3' -  -  -  | -  -  6  -  -  -  -  -  | -  -  3  -  -  -  6  -  | -  -  5  -  6  1' 2' - ",
    bass: "6, -  -  -  -  -  -  -  | 2  -  -  -  -  -  -  -  | 6, -  -  -  -  -  -  -  | 5, -  -  -  -  -  -  - ",
};

/// How hard each quaver of a bar is played.
const ACCENTS: [f32; QUAVERS_PER_BAR] = [1.0, 0.72, 0.86, 0.74, 0.94, 0.72, 0.84, 0.7];

/// Off-beats come this many quavers late, so the pulse breathes.
const LILT: f32 = 0.05;

/// Every note of the piece, in order of its delay from the start.
pub(super) fn notes() -> Vec<Note> {
    let mut notes = Vec::new();
    for (index, phrase) in FORM.iter().enumerate() {
        let lines = [
            (phrase.tune, phrase.lead.note(D5, 3.6, 0.24).panned(0.2)),
            (phrase.harp, Guzheng.note(D3, 3.2, 0.13).panned(-0.35)),
            (phrase.bass, Bass.note(D3, 3.8, 0.11)),
        ];
        for (line, tonic) in lines {
            for (quaver, word) in line.split('|').flat_map(str::split_whitespace).enumerate() {
                if let Some(mut note) = notation::read(word, tonic) {
                    note.gain *= phrase.strength * ACCENTS[quaver % QUAVERS_PER_BAR];
                    let time =
                        (index * QUAVERS_PER_PHRASE + quaver) as f32 + LILT * (quaver % 2) as f32;
                    notes.push(note.after(time * QUAVER_SECONDS));
                }
            }
        }
    }
    notes.sort_by(|a, b| a.delay.total_cmp(&b.delay));
    notes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bar_is_full_and_every_word_is_understood() {
        let tonic = Guzheng.note(D3, 1.0, 1.0);
        for line in FORM.iter().flat_map(|phrase| [phrase.tune, phrase.harp, phrase.bass]) {
            assert_eq!(line.split('|').count(), BARS_PER_PHRASE, "{line}");
            for bar in line.split('|') {
                assert_eq!(bar.split_whitespace().count(), QUAVERS_PER_BAR, "{bar}");
                let understood = |word| word == "-" || notation::read(word, tonic).is_some();
                assert!(bar.split_whitespace().all(understood), "{bar}");
            }
        }
    }
}
