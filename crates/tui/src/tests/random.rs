//! An impatient player: seeded keys, clicks, sizes and restarts.
//!
//! `SANPAN_RANDOM_RUNS` sets how many seeds are played.

use std::path::Path;

use sanpan_client::{Jobs, Profile, Waker};
use sanpan_grid::{Direction, Rng};
use sanpan_play::{GameId, Language, t};

use super::Driver;
use super::ledger::Ledger;
use crate::Opening;
use crate::shell::Shell;
use crate::ui::{Colours, Input, Key, MouseButton, width};

const USUAL_RUNS: u64 = 4;
const ACTIONS: usize = 100;
const KEYS: &str = "←→↑↓←→↑↓←→↑↓\n\n\n\n\t  ~~123406uynfomrtbz?q中";

fn launch(folder: &Path, seed: u64, game: Option<GameId>) -> Driver {
    let profile = Profile::in_folder(folder, Waker::default());
    let language = Language::ALL[(seed + seed / 4) as usize % 2];
    let shell = Shell::new(profile, Jobs::inline(), Waker::default(), language, Some(seed));
    let colours = [Colours::True, Colours::Indexed, Colours::None][seed as usize % 3];
    Driver::over(shell, colours, Opening { game, seed: None })
}

fn act(driver: &mut Driver, rng: &mut Rng) {
    let size = driver.buffer.area;
    let spot = (
        rng.below(usize::from(size.width) + 1) as i32,
        rng.below(usize::from(size.height) + 1) as i32,
    );
    let way = Direction::ALL[rng.below(4)];
    match rng.below(24) {
        0 if rng.chance(1, 2) => driver.resize(rng.below(140) as u16, rng.below(45) as u16),
        0 => driver.resize(80, 24),
        1..4 => driver.wait(*rng.pick(&[30, 700, 4000, 4000, 60_000]).unwrap()),
        4..8 => driver.click_at(spot, MouseButton::Left),
        8 => driver.click_at(spot, MouseButton::Right),
        9 => {
            let inputs = [
                Input::Wheel(way),
                Input::Key(Key::Leap(way)),
                Input::Hover(spot),
                Input::Key(Key::Backspace),
            ];
            driver.step(rng.pick(&inputs).copied());
        }
        _ => driver.keys(&rng.pick(&KEYS.chars().collect::<Vec<_>>()).unwrap().to_string()),
    }
}

/// A question has a button to cancel it.
fn note_question(driver: &Driver, ledger: &mut Ledger) {
    if driver.shows(&t!(driver.app.shell.language(), "cancel")) {
        ledger.note_question();
    }
}

fn check_nothing_is_lost(driver: &mut Driver, ledger: &mut Ledger) {
    // In 2048 the choice of a size comes between the question and the new game.
    if !driver.shows(&t!(driver.app.shell.language(), "merge-board-size")) {
        // A refresh waits until the changes are in the folder.
        driver.app.shell.profile.refresh();
        driver.app.shell.profile.take_refresh();
        ledger.check();
    }
}

/// The header of the solo game on the screen, if there is one, with its figures and its clock.
fn header_in_pause(driver: &mut Driver) -> Option<String> {
    driver.resize(100, 30);
    let resume = format!("Esc {}", t!(driver.app.shell.language(), "resume"));
    if !driver.shows(&resume) {
        driver.keys("~");
    }
    driver.shows(&resume).then(|| driver.rows().swap_remove(0))
}

/// Quits and starts again. A game that was being played must be as it was left.
fn restart(mut driver: Driver, folder: &Path, seed: u64, reopenings: &mut usize) -> Driver {
    let header = header_in_pause(&mut driver);
    driver.step(Some(Input::Interrupt));
    drop(driver);
    let Some(header) = header else { return launch(folder, seed, None) };
    *reopenings += 1;
    let reopened = |game| {
        let mut driver = launch(folder, seed, Some(game));
        driver.resize(100, 30);
        (driver.rows()[0] == header).then_some(driver)
    };
    GameId::ALL.into_iter().find_map(reopened).unwrap_or_else(|| panic!("lost: {header}"))
}

#[test]
fn no_run_of_keys_clicks_sizes_and_restarts_breaks_or_loses_anything() {
    let runs = std::env::var("SANPAN_RANDOM_RUNS").map_or(USUAL_RUNS, |it| it.parse().unwrap());
    let (mut ended, mut reopened, mut given_up) = (0, 0, 0);
    for seed in 0..runs {
        println!("seed {seed}");
        let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::new(seed));
        let game = GameId::ALL.get(seed as usize % (GameId::ALL.len() + 1)).copied();
        let mut driver = launch(folder.path(), seed, game);
        driver.keys(if game.is_some() { " " } else { "b\n" });
        // Random keys seldom end a game, so some runs begin by letting the time run out.
        driver.wait(if seed % 8 == 0 { 3_600_000 } else { 0 });
        let mut ledger = Ledger::new(folder.path());
        for count in 1..=ACTIONS {
            note_question(&driver, &mut ledger);
            act(&mut driver, &mut rng);
            check_nothing_is_lost(&mut driver, &mut ledger);
            if !driver.app.is_open() || rng.chance(1, 60) || count == ACTIONS {
                driver = restart(driver, folder.path(), seed, &mut reopened);
            }
            let (rows, columns) = (driver.rows(), i32::from(driver.buffer.area.width));
            let is_sound = |row: &String| {
                width(row) == columns && !row.contains("{$") && !row.contains(".json")
            };
            assert!(rows.iter().all(is_sound), "{}", rows.join("\n"));
        }
        given_up += ledger.given_up;
        let profile = &driver.app.shell.profile;
        let solo = profile.records().results().iter().filter(|result| result.outcome.is_some());
        let battles = profile.battle().matches.lines().iter().map(|line| line.replay.unwrap());
        for id in solo.map(|result| result.id).chain(battles) {
            assert!(profile.has_replay(id));
            ended += 1;
        }
    }
    println!("{ended} games ended, {reopened} were reopened and {given_up} given up");
    assert!(ended > 0 && reopened > 0);
}
