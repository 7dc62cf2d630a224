//! "Three Boards by the Water", written in [`notation`], and its six arrangements.

use super::{Tune, notation};
use crate::synth::Instrument::{self, Bass, Bell, Drum, Guzheng, Marimba, WoodBlock};
use crate::synth::Note;
use crate::synth::scale::{A5, D3, D5};

const QUAVERS_PER_BAR: usize = 8;
const BARS_PER_PHRASE: usize = 4;
const QUAVERS_PER_PHRASE: usize = QUAVERS_PER_BAR * BARS_PER_PHRASE;

/// One way to play the piece.
struct Arrangement {
    beats_per_minute: f32,
    form: &'static [Phrase],
    /// The instrument that plays the melody in the phrases written for the guzheng.
    lead: Instrument,
    /// A sign for each quaver of a bar: `o` for the drum, `x` for the wood block.
    rhythm: &'static str,
}

fn arrangement(tune: Tune) -> Arrangement {
    let (beats_per_minute, form, lead, rhythm): (_, &'static [Phrase], _, _) = match tune {
        // The theme, a higher middle part in the relative minor, the theme adorned, and a rest for the ear.
        Tune::Orchard => (
            70.0,
            &[QUESTION, ANSWER, CLIMB, SUMMIT, QUESTION_ADORNED, ANSWER, STILL_WATER],
            Guzheng,
            "",
        ),
        Tune::Meadow => {
            (62.0, &[LONG_SONG, CLIMB, SUMMIT, LONG_SONG, ANSWER, STILL_WATER], Guzheng, "----x-x-")
        }
        Tune::Castle => {
            (76.0, &[PROCESSION, ANSWER, PROCESSION, SUMMIT, QUESTION, ANSWER], Bell, "o---o---")
        }
        Tune::Harbour => (
            84.0,
            &[BOAT_SONG, ANSWER, BOAT_SONG, CLIMB, SUMMIT, QUESTION_ADORNED, ANSWER],
            Marimba,
            "---x--x-",
        ),
        Tune::Festival => (
            104.0,
            &[LION_DANCE, QUESTION_ADORNED, LION_DANCE, ANSWER, CLIMB, SUMMIT, LION_DANCE, ANSWER],
            Guzheng,
            "o-xxo-x-",
        ),
        Tune::Sky => (56.0, &[CLOUDS, STILL_WATER, CLOUDS, SUMMIT, ANSWER], Bell, ""),
    };
    Arrangement { beats_per_minute, form, lead, rhythm }
}

/// The length of one time through.
pub(super) fn seconds(tune: Tune) -> f32 {
    let Arrangement { beats_per_minute, form, .. } = arrangement(tune);
    (form.len() * QUAVERS_PER_PHRASE) as f32 * 30.0 / beats_per_minute
}

/// Four bars. `1` is D5 in the melody and D3 in the other two lines.
struct Phrase {
    lead: Instrument,
    strength: f32,
    melody: &'static str,
    harp: &'static str,
    bass: &'static str,
}

/// Comes to rest on sol, unfinished.
const QUESTION: Phrase = Phrase {
    lead: Guzheng,
    strength: 0.9,
    melody: "3  -  -  5  2  -  1  2  | /3~ - -  -  6, -  1  -  | 2  -  -  3  1  -  6, 1  | 5,~ - -  -  -  -  -  - ",
    harp: "-  5  1' -  3' -  -  -  | -  3  6  1' -  -  -  -  | -  6  2' -  6  -  -  -  | -  2  5  6  2' -  5  - ",
    bass: "1  -  -  -  -  -  -  -  | 6, -  -  -  -  -  -  -  | 2  -  -  -  -  -  -  -  | 5, -  -  -  -  -  -  - ",
};

/// Starts alike, reaches higher and comes home.
const ANSWER: Phrase = Phrase {
    lead: Guzheng,
    strength: 0.95,
    melody: "3  -  -  5  2  -  1  2  | 3  -  5  -  /6~ - 5  3  | 2  -  3  2  6, -  5, 6, | 1~ -  -  -  -  -  -  - ",
    harp: "-  5  1' -  3' -  -  -  | -  3  6  1' 3' -  -  -  | -  6  2' -  -  2  5  -  | -  5  1' 2' 3' -  5' - ",
    bass: "1  -  -  -  -  -  -  -  | 6, -  -  -  -  -  -  -  | 2  -  -  -  5, -  -  -  | 1  -  -  -  -  -  -  - ",
};

const CLIMB: Phrase = Phrase {
    lead: Guzheng,
    strength: 0.95,
    melody: "6  -  -  5  6  -  1' -  | /6~ - 5  -  3  -  -  -  | 5  -  -  3  5  6  5  3  | 2~ -  -  -  -  -  3  5 ",
    harp: "-  3  6  1' 3' 1' 6  -  | -  3  6  -  3' 6' 3' -  | -  5  1' -  3' -  1' -  | -  2  5  6  2' 5' -  - ",
    bass: "6, -  -  -  -  -  -  -  | 3, -  -  -  -  -  -  -  | 1  -  -  -  -  -  -  -  | 5, -  -  -  -  -  -  - ",
};

/// The highest note of the piece, and the long way down.
const SUMMIT: Phrase = Phrase {
    lead: Guzheng,
    strength: 1.0,
    melody: "6  -  -  5  6  1' /2' - | 1'~ - 6  -  5  -  3  -  | 2  -  3  5  3  -  2  1  | 2~ -  -  -  -  5, 6, 1 ",
    harp: "-  3  6  1' 3' -  6' -  | -  5  1' 3' 5' 3' 1' -  | -  6  2' -  -  3  6  -  | -  2  5  2' 5  -  -  - ",
    bass: "6, -  -  -  -  -  -  -  | 1  -  -  -  -  -  -  -  | 2  -  -  -  6, -  -  -  | 5, -  -  -  -  -  -  - ",
};

const QUESTION_ADORNED: Phrase = Phrase {
    melody: "3  -  6  5  2  3  1  2  | /3~ - -  2  6, -  1  -  | 2  -  5  3  1  2  6, 1  | 5,~ - -  -  -  6, 1  2 ",
    ..QUESTION
};

/// Bells recall the theme at half speed, and end on sol to lead back to the start.
const STILL_WATER: Phrase = Phrase {
    lead: Bell,
    strength: 0.7,
    melody: "3  -  -  -  -  -  5  -  | 2  -  -  -  1  -  2  -  | 3  -  -  -  6, -  1  -  | 5, -  -  -  -  -  -  - ",
    harp: "-  -  6  -  3' -  -  -  | -  -  6  -  -  -  -  -  | -  -  3  -  -  -  6  -  | -  -  5  -  6  1' 2' - ",
    bass: "6, -  -  -  -  -  -  -  | 2  -  -  -  -  -  -  -  | 6, -  -  -  -  -  -  -  | 5, -  -  -  -  -  -  - ",
};

/// A herder's call: long notes, bent into.
const LONG_SONG: Phrase = Phrase {
    melody: "6, -  /3~ -  -  -  -  2  | 3  5  /6~ -  -  -  -  -  | 5  6  3  -  2  -  1  2  | 6,~ -  -  -  -  -  -  -",
    harp: "-  3  6  -  3' -  -  -  | -  3  6  1' 3' -  -  -  | -  5  1' -  -  6  2' -  | -  3  6  -  3' -  6  -",
    bass: "6, -  -  -  -  -  -  -  | 6, -  -  -  -  -  -  -  | 2  -  -  -  -  -  -  -  | 6, -  -  -  -  -  -  -",
    ..QUESTION
};

/// Even steps, up to the gate and back.
const PROCESSION: Phrase = Phrase {
    melody: "1  -  5, -  1  -  3  -  | 5  -  -  3  2  -  -  -  | 3  -  1  -  6, -  2  -  | 5, -  -  -  -  -  -  -",
    harp: "-  -  5  -  1' -  5  -  | -  -  5  -  2' -  5  -  | -  -  6  -  3' -  6  -  | -  -  5  -  2' -  5' -",
    bass: "1  -  -  -  -  -  -  -  | 5, -  -  -  -  -  -  -  | 6, -  -  -  -  -  -  -  | 5, -  -  -  -  -  -  -",
    ..QUESTION
};

/// It leans on the off-beat, like oars.
const BOAT_SONG: Phrase = Phrase {
    melody: "5  -  -  3  5  -  6  -  | 5  -  -  2  3  -  -  -  | 2  -  -  1  2  -  3  5  | 2  -  -  6, 5, -  -  -",
    harp: "-  5  1' -  -  5  1' -  | -  3  6  -  -  3  6  -  | -  6  2' -  -  6  2' -  | -  2  5  -  -  2  5  -",
    bass: "1  -  -  -  -  -  -  -  | 6, -  -  -  -  -  -  -  | 2  -  -  -  -  -  -  -  | 5, -  -  -  -  -  -  -",
    ..QUESTION
};

/// Short notes that answer the drums.
const LION_DANCE: Phrase = Phrase {
    melody: "5  5  6  5  3  -  5  -  | 1' 6  5  3  5  -  -  -  | 3  3  5  3  2  -  1  2  | 3  2  1  6, 1  -  1  -",
    harp: "-  5  -  1' -  5  -  1' | -  3  -  6  -  5  -  1' | -  3  -  6  -  6  -  2' | -  2  -  5  -  5  -  1'",
    bass: "1  -  -  -  -  -  -  -  | 6, -  -  -  -  -  -  -  | 2  -  -  -  -  -  -  -  | 1  -  -  -  -  -  -  -",
    ..QUESTION
};

/// A few high notes over a rising harp.
const CLOUDS: Phrase = Phrase {
    melody: "5  -  -  -  1' -  -  -  | 6  -  -  -  -  -  3  -  | 5  -  -  -  2' -  1' -  | 6  -  -  -  5  -  -  -",
    harp: "-  5  1' 2' 3' 5' -  -  | -  3  6  1' 3' 6' -  -  | -  6  2' 3' 5' 6' -  -  | -  2  5  6  2' 5' -  -",
    bass: "1  -  -  -  -  -  -  -  | 6, -  -  -  -  -  -  -  | 2  -  -  -  -  -  -  -  | 5, -  -  -  -  -  -  -",
    ..QUESTION
};

/// How hard each quaver of a bar is played.
const ACCENTS: [f32; QUAVERS_PER_BAR] = [1.0, 0.72, 0.86, 0.74, 0.94, 0.72, 0.84, 0.7];

/// Off-beats come this many quavers late, which gives a slight swing.
const LILT: f32 = 0.05;

/// Every note of the piece, in order of its delay from the start.
pub(super) fn notes(tune: Tune) -> Vec<Note> {
    let Arrangement { beats_per_minute, form, lead, rhythm } = arrangement(tune);
    let quaver_seconds = 30.0 / beats_per_minute;
    let mut notes = Vec::new();
    for (index, phrase) in form.iter().enumerate() {
        let lead = if phrase.lead == Guzheng { lead } else { phrase.lead };
        let lines = [
            (
                phrase.melody,
                lead.note(D5, 3.6, if lead == Guzheng { 0.24 } else { 0.16 }).panned(0.2),
            ),
            (phrase.harp, Guzheng.note(D3, 3.2, 0.13).panned(-0.35)),
            (phrase.bass, Bass.note(D3, 3.8, 0.11)),
        ];
        for (line, tonic) in lines {
            for (quaver, word) in line.split('|').flat_map(str::split_whitespace).enumerate() {
                if let Some(mut note) = notation::read(word, tonic) {
                    note.gain *= phrase.strength * ACCENTS[quaver % QUAVERS_PER_BAR];
                    let time =
                        (index * QUAVERS_PER_PHRASE + quaver) as f32 + LILT * (quaver % 2) as f32;
                    notes.push(note.after(time * quaver_seconds));
                }
            }
        }
    }
    for (quaver, sign) in (0..form.len() * QUAVERS_PER_PHRASE).zip(rhythm.chars().cycle()) {
        let beat = match sign {
            'o' => Drum.note(D3, 0.4, 0.07),
            'x' => WoodBlock.note(A5, 0.1, 0.04).panned(0.4),
            _ => continue,
        };
        notes.push(beat.after(quaver as f32 * quaver_seconds));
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
        let phrases = Tune::ALL.iter().flat_map(|&tune| arrangement(tune).form);
        for line in phrases.flat_map(|phrase| [phrase.melody, phrase.harp, phrase.bass]) {
            assert_eq!(line.split('|').count(), BARS_PER_PHRASE, "{line}");
            for bar in line.split('|') {
                assert_eq!(bar.split_whitespace().count(), QUAVERS_PER_BAR, "{bar}");
                let understood = |word| word == "-" || notation::read(word, tonic).is_some();
                assert!(bar.split_whitespace().all(understood), "{bar}");
            }
        }
    }
}
