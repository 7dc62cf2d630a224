//! The notes of each effect.
//!
//! Good news rises and rings; bad news falls and is dull. What is heard at every move is short and
//! quiet.

use crate::Effect;
use crate::synth::Instrument::{
    Bass, Bell, Breeze, Burst, Droplet, Drum, Guzheng, Marimba, WoodBlock,
};
use crate::synth::Note;
use crate::synth::scale::{A3, A4, A5, A6, B3, B4, D2, D3, D4, D5, D6, E4, FS4, FS5, OCTAVE};

/// The combo at which the score's multiplier stops growing, and the pitch with it.
const TOP_COMBO: u32 = 10;

/// The tune that a combo plays past its top, in scale steps below the highest note.
const TUNE: [i32; 10] = [0, 2, 1, 3, 2, 4, 3, 1, 2, 1];

/// The exponent of the 2048 tile.
const TOP_MERGE: u8 = 11;

/// Each note is written `note(pitch, seconds, gain)`.
pub(crate) fn notes(effect: Effect) -> Vec<Note> {
    match effect {
        Effect::Select => vec![Marimba.note(A4, 0.22, 0.28), WoodBlock.note(A5, 0.05, 0.1)],
        Effect::Link => link(1),
        Effect::Combo(count) => link(count),
        Effect::Error => vec![
            Marimba.note(D4, 0.2, 0.36),
            WoodBlock.note(D4, 0.1, 0.14),
            Marimba.note(A3, 0.35, 0.39).gliding_from(1.0, 0.08).after(0.11),
            WoodBlock.note(A3, 0.1, 0.14).after(0.11),
        ],
        Effect::Reveal => vec![Droplet.note(FS5, 0.18, 0.28).gliding_from(-7.0, 0.035)],
        Effect::Flag => {
            vec![WoodBlock.note(D5, 0.09, 0.28), Guzheng.note(A5, 0.35, 0.31).after(0.035)]
        }
        Effect::Explosion => vec![
            Drum.note(D2, 1.0, 0.36).gliding_from(14.0, 0.14),
            Burst.note(D2, 1.6, 0.3).gliding_from(24.0, 0.4),
            Burst.note(D4, 0.9, 0.2).gliding_from(26.0, 0.3).panned(-0.5),
            Burst.note(A4, 0.7, 0.16).gliding_from(22.0, 0.3).panned(0.5),
        ],
        Effect::Slide => {
            vec![Breeze.note(A5, 0.13, 0.08).gliding_from(-12.0, 0.13), Marimba.note(D4, 0.1, 0.11)]
        }
        Effect::Merge(exponent) => merge(exponent),
        Effect::Shuffle => {
            let clatter = [A4, FS5, B4, A5, D5, B4, FS5, D5, A5];
            let mut notes = run(WoodBlock.note(0, 0.09, 0.28), 0.045, clatter);
            notes.push(Breeze.note(D6, 0.45, 0.06).gliding_from(-14.0, 0.45));
            notes
        }
        Effect::Hint => run(Bell.note(0, 1.0, 0.21), 0.12, [A5, D6 + 1]),
        Effect::Tick => vec![WoodBlock.note(A5, 0.11, 0.39)],
        Effect::Start => {
            let mut notes = run(Guzheng.note(0, 0.9, 0.2), 0.05, D4..D5);
            notes.push(Guzheng.note(D5, 1.5, 0.34).after(0.27));
            notes.push(Bell.note(D6, 1.2, 0.11).after(0.27));
            notes
        }
        Effect::Win => win(),
        Effect::Loss => {
            let mut notes = run(Guzheng.note(0, 1.2, 0.31), 0.22, [B4, FS4, E4]);
            notes.push(
                Guzheng.note(B3, 2.0, 0.36).gliding_from(3.0, 0.35).with_vibrato().after(0.7),
            );
            notes.push(Bass.note(B3 - OCTAVE, 1.8, 0.14).after(0.7));
            notes
        }
        Effect::Item => {
            let mut notes = run(Marimba.note(0, 0.3, 0.24), 0.05, [D5, FS5, A5]);
            notes.push(Bell.note(D6, 0.8, 0.2).after(0.15));
            notes
        }
        Effect::Freeze => {
            let icicles = [A6 + 1, D6 + 2, A6, D6 + 1, D6 + 2, D6];
            let mut notes = run(Bell.note(0, 0.9, 0.1), 0.06, icicles);
            notes.push(Breeze.note(A6, 0.8, 0.04).gliding_from(14.0, 0.8));
            notes
        }
        Effect::Obstacle => {
            let stone = Drum.note(0, 0.35, 0.34).gliding_from(5.0, 0.04);
            let knock = WoodBlock.note(0, 0.1, 0.24);
            [run(stone, 0.11, [A3, D3 + 2, D3]), run(knock, 0.11, [A4, FS4, D4])].concat()
        }
        Effect::Sunglasses => vec![
            Guzheng.note(B3, 1.1, 0.36).gliding_from(12.0, 0.3).with_vibrato(),
            Breeze.note(B3, 0.6, 0.08).gliding_from(24.0, 0.6),
        ],
        // A figure and its reflection, crossing from left to right.
        Effect::Mirror => run(Bell.note(0, 0.5, 0.18), 0.06, [D5, FS5, A5, D6, A5, FS5, D5]),
        Effect::Emote => run(Droplet.note(0, 0.22, 0.27).gliding_from(-9.0, 0.05), 0.09, [D5, A5]),
        Effect::Opening(cells) => opening(cells),
        Effect::Star(number) => star(number),
        Effect::Reward => run(Bell.note(0, 0.9, 0.13), 0.07, [A5, D6, D6 + 2, A6]),
        Effect::Fanfare => fanfare(),
        Effect::Thaw => run(Droplet.note(0, 0.2, 0.2).gliding_from(-5.0, 0.04), 0.07, [D6, A5]),
        Effect::Knock => vec![WoodBlock.note(D6, 0.07, 0.3), Bell.note(A6, 0.25, 0.12)],
        Effect::Flip => run(WoodBlock.note(0, 0.08, 0.3), 0.05, [B4, FS5]),
        Effect::Fuse => vec![Breeze.note(A6, 0.35, 0.07), WoodBlock.note(D4, 0.1, 0.3)],
    }
}

/// The same note at each pitch in turn, `gap` seconds apart, travelling from left to right.
fn run(
    note: Note,
    gap: f32,
    pitches: impl IntoIterator<Item = i32, IntoIter: ExactSizeIterator>,
) -> Vec<Note> {
    let pitches = pitches.into_iter();
    let count = pitches.len() as f32;
    let place = |(i, pitch): (usize, i32)| {
        let mut note = note.after(gap * i as f32).panned((i as f32 + 0.5) / count - 0.5);
        note.pitch = pitch;
        note
    };
    pitches.enumerate().map(place).collect()
}

/// Two notes for the two tiles, and a bell. Each link of a combo raises them by one scale step and
/// makes the bell louder. Past `TOP_COMBO` the notes follow a tune, and more instruments join.
fn link(combo: u32) -> Vec<Note> {
    let fall = if combo > TOP_COMBO { TUNE[combo as usize % TUNE.len()] } else { 0 };
    let climb = combo.clamp(1, TOP_COMBO) as i32 - 1 - fall;
    let first = FS4 + climb;
    let second = first + 2;
    let mut notes = vec![
        Marimba.note(first, 0.35, 0.28).panned(-0.15),
        Marimba.note(second, 0.6, 0.31).after(0.065).panned(0.15),
        Bell.note(second + OCTAVE, 0.8, 0.04 + 0.006 * climb as f32).after(0.065),
    ];
    if combo >= 10 {
        notes.push(Guzheng.note(first - OCTAVE, 0.9, 0.12).panned(-0.4));
    }
    if combo >= 20 {
        notes.push(Drum.note(D3, 0.3, 0.14).gliding_from(7.0, 0.05));
        notes.push(Bass.note(if combo.is_multiple_of(2) { D3 } else { A3 }, 0.6, 0.07));
    }
    if combo >= 30 {
        let strum = second - OCTAVE..second - 1;
        notes.extend(run(Guzheng.note(0, 0.6, 0.09), 0.04, strum).iter().map(late(0.13)));
    }
    if combo >= 40 {
        let chime = [second, second + 2, second + 3];
        notes.extend(run(Bell.note(0, 1.1, 0.07), 0.07, chime).iter().map(late(0.26)));
    }
    // The counts at which a new word of praise appears end in a flourish, as do later tens.
    if combo == 5 || (combo >= 10 && combo.is_multiple_of(10)) {
        notes.extend(run(Guzheng.note(0, 0.7, 0.09), 0.035, D5..D6).iter().map(late(0.32)));
    }
    notes
}

/// Puts a note off by `seconds` more.
fn late(seconds: f32) -> impl Fn(&Note) -> Note {
    move |note| note.after(note.delay + seconds)
}

/// A marimba note, one scale step higher for each doubling. A bell joins from the 128 tile, a drum
/// from 512, and a strum from 1024.
fn merge(exponent: u8) -> Vec<Note> {
    let pitch = D4 + i32::from(exponent.clamp(1, TOP_MERGE)) - 1;
    let mut notes = vec![Marimba.note(pitch, 0.45, 0.36).gliding_from(-2.0, 0.025)];
    if exponent >= 7 {
        notes.push(Bell.note(pitch + OCTAVE, 0.9, 0.08).after(0.04));
    }
    if exponent >= 9 {
        notes.push(Drum.note(D3, 0.4, 0.14).gliding_from(7.0, 0.06));
    }
    if exponent >= 10 {
        let strum = pitch - OCTAVE..pitch + 1;
        notes.extend(run(Guzheng.note(0, 0.9, 0.13), 0.045, strum).iter().map(late(0.2)));
    }
    notes
}

/// Drops that run up the scale, one for each doubling of the cells.
fn opening(cells: u32) -> Vec<Note> {
    let drops = cells.clamp(4, 256).ilog2() as i32;
    let mut notes = run(Droplet.note(0, 0.2, 0.22).gliding_from(-7.0, 0.035), 0.05, D5..D5 + drops);
    notes.push(Bell.note(D5 + drops, 0.9, 0.1).after(0.05 * drops as f32));
    notes
}

/// A thump and a bell, higher for each star.
fn star(number: u8) -> Vec<Note> {
    let pitch = [FS5, A5, D6][usize::from(number.clamp(1, 3)) - 1];
    vec![
        Drum.note(A3, 0.2, 0.18).gliding_from(5.0, 0.03),
        Marimba.note(pitch, 0.5, 0.2),
        Bell.note(pitch + OCTAVE, 1.1, 0.13).after(0.02),
    ]
}

/// Festival drums under a rising call, and then the chord of a win.
fn fanfare() -> Vec<Note> {
    let mut notes = run(Drum.note(0, 0.4, 0.22).gliding_from(7.0, 0.06), 0.16, [D3, D3, A3, D3]);
    notes.extend(run(Guzheng.note(0, 0.9, 0.24), 0.16, [A4, D5, FS5, A5]));
    notes.extend(win().iter().map(late(0.64)));
    notes
}

/// A sweep up the strings into a ringing chord.
fn win() -> Vec<Note> {
    let mut notes = run(Guzheng.note(0, 0.9, 0.2), 0.055, A4..D6);
    let chord = [
        Bass.note(D3, 1.8, 0.14),
        Marimba.note(D5, 1.2, 0.15),
        Guzheng.note(FS5, 2.0, 0.15).panned(-0.3),
        Guzheng.note(A5, 2.0, 0.15).panned(0.3),
        Bell.note(D6, 2.4, 0.21),
    ];
    notes.extend(chord.map(|note| note.after(0.44)));
    notes.push(Bell.note(D6 + 2, 1.6, 0.1).after(0.66).panned(-0.4));
    notes.push(Bell.note(A6, 1.8, 0.1).after(0.88).panned(0.4));
    notes
}
