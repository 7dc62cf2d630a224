//! An impatient player: seeded keys, clicks, sizes and restarts, with no regard for animations.
//!
//! `SANPAN_RANDOM_RUNS` sets how many seeds are played.

use std::collections::BTreeMap;
use std::path::Path;

use egui::accesskit::Role;
use egui::{Event, Key, PointerButton, Pos2, TouchPhase, Vec2, vec2};
use sanpan_client::{BattleReplay, Profile, Waker};
use sanpan_grid::Rng;
use sanpan_gui::{FileDialogs, Opening, Platform};
use sanpan_play::replay::Replay;
use sanpan_play::{Game, GameId, GameResult, Language};

use crate::battle::scene::network;
use crate::battle::server::Server;
use crate::driver::{DESKTOP, Driver, PHONE, button_event, click_events, key_events, touch_event};

const USUAL_RUNS: u64 = 4;
const ACTIONS: usize = 100;
const KEYS: &str = "A S D W A S D W Left Right Up Down Enter Enter Space Space Escape Tab F F2 F3 \
    1 2 3 4 0 U Y R O M V N B P X T E Home End Plus Minus";

struct Player<'a> {
    driver: Driver,
    rng: Rng,
    size: Vec2,
    folder: &'a Path,
    language: Language,
    files: FileDialogs,
    /// How many games have come back after a restart.
    reopened: usize,
}

fn launch(folder: &Path, language: Language, files: &FileDialogs, seed: u64) -> Platform {
    Platform {
        profile: Profile::in_folder(folder, Waker::default()),
        network: network(&Server::default(), Some(true)),
        files: files.clone(),
        language,
        draws_any_script: true,
        ..Platform::detached(seed)
    }
}

impl Player<'_> {
    fn anywhere(&mut self) -> Pos2 {
        [self.size.x, self.size.y].map(|side| self.rng.below(side as usize) as f32).into()
    }

    fn on_a(&mut self, role: Role) -> Pos2 {
        let controls = self.driver.controls(role);
        self.rng.pick(&controls).map(|(_, place)| place.center()).unwrap_or_else(|| self.anywhere())
    }

    fn act(&mut self) {
        let buttons = [PointerButton::Primary, PointerButton::Secondary, PointerButton::Middle];
        let button = buttons[self.rng.below(6).saturating_sub(3)];
        let events: Vec<Event> = match self.rng.below(50) {
            0 => return self.restart(),
            1 => return self.resize(),
            2..5 => return self.driver.wait(*self.rng.pick(&[0.7, 4.0, 4.0, 40.0]).unwrap()),
            5..13 => click_events(self.on_a(Role::Button), PointerButton::Primary).into(),
            13..16 => click_events(self.anywhere(), button).into(),
            16..28 => (0..=self.rng.below(8))
                .flat_map(|_| click_events(self.on_a(Role::GridCell), button))
                .collect(),
            28..30 => vec![button_event(self.anywhere(), button, self.rng.chance(1, 2))],
            30..33 => {
                let phases =
                    [TouchPhase::Start, TouchPhase::Move, TouchPhase::End, TouchPhase::End];
                vec![touch_event(
                    self.rng.below(2) as u64,
                    phases[self.rng.below(4)],
                    self.anywhere(),
                )]
            }
            33 => vec![Event::Text((*self.rng.pick(&["7", "小明", "kq70m1"]).unwrap()).to_owned())],
            _ => {
                let keys: Vec<_> =
                    KEYS.split_whitespace().map(|name| Key::from_name(name).unwrap()).collect();
                (0..=self.rng.below(4))
                    .flat_map(|_| key_events(*self.rng.pick(&keys).unwrap()))
                    .collect()
            }
        };
        self.driver.frame(events);
    }

    fn resize(&mut self) {
        let any = vec2(40.0 + self.rng.below(1200) as f32, 40.0 + self.rng.below(900) as f32);
        self.size = *self.rng.pick(&[any, DESKTOP, PHONE, PHONE.yx()]).unwrap();
        self.driver.harness().set_size(self.size);
        self.driver.frame([]);
    }

    /// The solo game that takes moves on the screen, if any. A replay has a timeline.
    fn live_game(&self) -> Option<GameId> {
        let (name, _) = self.driver.controls(Role::Grid).pop()?;
        let is_named = |game: &GameId| Language::ALL.iter().any(|&it| game.title(it) == name);
        GameId::ALL
            .into_iter()
            .find(is_named)
            .filter(|_| self.driver.controls(Role::Slider).is_empty())
    }

    /// What is at each row and column in view, without selections, hints and odds.
    fn seen(&self) -> BTreeMap<Vec<String>, String> {
        let read = |(label, _): (String, _)| {
            let mut parts: Vec<_> = label.split([',', '，']).map(str::to_owned).collect();
            (parts.split_off(parts.len() - 2), parts.swap_remove(0))
        };
        self.driver.cells().into_iter().map(read).collect()
    }

    /// Quits and starts again. A game that was being played must be as it was left.
    fn restart(&mut self) {
        self.driver.send([]);
        if self.live_game().is_none() {
            self.driver.key(Key::Escape);
        }
        let (game, before) = (self.live_game(), self.seen());
        self.quit();
        let platform = launch(self.folder, self.language, &self.files, self.rng.next_u64());
        self.driver = Driver::new(platform, game.map_or(Opening::Home, Opening::Game), self.size);
        assert!(!self.driver.shows(".json"), "a notice: {:?}", self.driver.texts());
        if game.is_some() {
            self.driver.frame(key_events(Key::Escape));
            self.reopened += 1;
            let after = self.seen();
            assert!(!after.is_empty(), "no board among {:?}", self.driver.texts());
            assert!(
                after.iter().all(|(place, what)| before.get(place).is_none_or(|was| was == what)),
                "{before:?} came back as {after:?}"
            );
        }
    }

    fn quit(&mut self) {
        self.driver.harness().state_mut().take().unwrap().suspend();
    }

    fn check_texts(&self) {
        let is_id = |text: &str| {
            text.contains('-')
                && text
                    .split('-')
                    .all(|word| !word.is_empty() && word.bytes().all(|it| it.is_ascii_lowercase()))
        };
        let texts = self.driver.texts();
        assert!(!texts.is_empty());
        assert!(texts.iter().all(|text| !is_id(text) && !text.contains(['{', '$'])), "{texts:?}");
    }
}

fn check_replay<G: Game>(profile: &mut Profile, result: &GameResult) {
    let replay = Replay::<G>::from_file(&kept(profile, result.id)).unwrap();
    assert_eq!((replay.end().outcome(), replay.end().score()), (result.outcome, result.score));
}

fn kept(profile: &mut Profile, id: u64) -> sanpan_play::replay::ReplayFile {
    let fetch = profile.fetch_replay(id);
    std::iter::repeat_with(|| fetch.poll()).flatten().next().unwrap().unwrap()
}

/// Every game that ended has a replay that ends the same way. It gives how many there are.
fn check_replays(folder: &Path) -> usize {
    let mut profile = Profile::in_folder(folder, Waker::default());
    let mut results = profile.records().results().to_vec();
    results.retain(|result| result.outcome.is_some());
    for result in &results {
        match result.mode.game() {
            GameId::Link => check_replay::<sanpan_link::Game>(&mut profile, result),
            GameId::Mines => check_replay::<sanpan_mines::Game>(&mut profile, result),
            GameId::Merge => check_replay::<sanpan_merge::Game>(&mut profile, result),
        }
    }
    let battles = profile.battle().matches.clone();
    for line in battles.lines() {
        let replay = BattleReplay::from_file(&kept(&mut profile, line.replay.unwrap())).unwrap();
        assert_eq!(replay.recording.standings().as_ref(), Some(&line.summary));
    }
    results.len() + battles.lines().len()
}

#[test]
fn no_run_of_keys_clicks_sizes_and_restarts_breaks_or_loses_anything() {
    let runs = std::env::var("SANPAN_RANDOM_RUNS").map_or(USUAL_RUNS, |it| it.parse().unwrap());
    let (mut replays, mut reopened) = (0, 0);
    for seed in 0..runs {
        println!("seed {seed}");
        let (folder, files) =
            (tempfile::tempdir().unwrap(), FileDialogs::Pile(std::rc::Rc::default()));
        let (language, size) = [(Language::Chinese, PHONE), (Language::English, DESKTOP)]
            [(seed + seed / 4) as usize % 2];
        let game = GameId::ALL.get(seed as usize % (GameId::ALL.len() + 1)).copied();
        let platform = launch(folder.path(), language, &files, seed);
        let mut driver = Driver::new(platform, game.map_or(Opening::Home, Opening::Game), size);
        if game.is_none() {
            driver.click(&language.text("battle-bots", &[]));
            driver.key(Key::Enter);
        }
        let mut player = Player {
            driver,
            rng: Rng::new(seed),
            size,
            folder: folder.path(),
            language,
            files,
            reopened: 0,
        };
        for count in 1..=ACTIONS {
            player.act();
            player.check_texts();
            // Early on, the game that the run began with is likely still there.
            if count == 8 || count == ACTIONS {
                player.restart();
            }
        }
        player.quit();
        replays += check_replays(folder.path());
        reopened += player.reopened;
    }
    println!("{replays} games ended, and {reopened} were reopened");
    assert!(replays > 0 && reopened > 0);
}
