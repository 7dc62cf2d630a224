//! Reads numbered notation (jianpu), in which guzheng music is usually written.
//!
//! A bar is eight words, one for each quaver:
//!
//! | Word | Meaning |
//! |---|---|
//! | `1` `2` `3` `5` `6` | do, re, mi, sol, la |
//! | `5,` `1'` | an octave down, an octave up |
//! | `/3` | bent up from the string below |
//! | `3~` | with vibrato |
//! | `-` | nothing new: the strings ring on |

use crate::synth::Note;
use crate::synth::scale::{OCTAVE, semitones};

/// Reads a word as a variation of `tonic`, the note that `1` stands for. `None` if it is no note.
pub(super) fn read(word: &str, tonic: Note) -> Option<Note> {
    let mut signs = word.strip_prefix('/').unwrap_or(word).chars();
    let mut note = tonic;
    note.pitch += "12356".find(signs.next()?)? as i32;
    for sign in signs {
        match sign {
            ',' => note.pitch -= OCTAVE,
            '\'' => note.pitch += OCTAVE,
            '~' => note = note.with_vibrato(),
            _ => return None,
        }
    }
    if word.starts_with('/') {
        note = note.gliding_from(semitones(note.pitch - 1) - semitones(note.pitch), 0.18);
    }
    Some(note)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::synth::Instrument;
    use crate::synth::scale::{A3, B4, D4, D5, FS4};

    #[test]
    fn words_name_pitches() {
        let pitch =
            |word| read(word, Instrument::Guzheng.note(D4, 1.0, 1.0)).map(|note| note.pitch);
        assert_eq!(["1", "/3~", "6", "5,", "1'"].map(pitch), [D4, FS4, B4, A3, D5].map(Some));
        assert_eq!(["-", "4", "", "/", "1?"].map(pitch), [None; 5]);
    }
}
