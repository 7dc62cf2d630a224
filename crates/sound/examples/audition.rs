//! Plays Sanpan's sounds on the default device.
//!
//! Each argument is a step: an effect's name, `all`, `combos`, `merges`, `music` (turns it on), or a
//! number of seconds to wait. Each effect is printed as it starts.

use std::process::ExitCode;
use std::thread::sleep;
use std::time::Duration;

use sanpan_sound::{Effect, Speaker, Tune};

fn main() -> ExitCode {
    let mut speaker = Speaker::open();
    for step in std::env::args().skip(1) {
        match step.as_str() {
            "all" => play(&mut speaker, Effect::SAMPLES.iter().copied(), 1.5),
            "combos" => play(&mut speaker, (1..=50).map(Effect::Combo), 0.4),
            "merges" => play(&mut speaker, (2..=11).map(Effect::Merge), 0.4),
            "music" => speaker.set_volumes(100, 100),
            name if let Some(&tune) =
                Tune::ALL.iter().find(|it| format!("{it:?}").eq_ignore_ascii_case(name)) =>
            {
                speaker.set_tune(tune);
            }
            other => {
                if let Some(effect) = named(other) {
                    play(&mut speaker, [effect], 1.0);
                } else if let Ok(seconds) = other.parse() {
                    sleep(Duration::from_secs(seconds));
                } else {
                    eprintln!(
                        "{other:?} is not an effect, all, combos, merges, music or a number of seconds"
                    );
                    return ExitCode::FAILURE;
                }
            }
        }
    }
    ExitCode::SUCCESS
}

fn named(name: &str) -> Option<Effect> {
    Effect::SAMPLES.iter().copied().find(|effect| {
        format!("{effect:?}").split('(').next().is_some_and(|own| own.eq_ignore_ascii_case(name))
    })
}

fn play(speaker: &mut Speaker, effects: impl IntoIterator<Item = Effect>, seconds_each: f32) {
    for effect in effects {
        println!("{effect:?}");
        speaker.play(effect);
        sleep(Duration::from_secs_f32(seconds_each));
    }
}
