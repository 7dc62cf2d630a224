//! An impatient player, who has no regard for animations: seeded keys, clicks and touches, the
//! phone's Back, links, reloads, a second tab, a turned phone, midnight and a lost connection.
//!
//! `SANPAN_RANDOM_RUNS` sets how many seeds are played from each start.

mod input;
#[path = "../../../../client/tests/client/ledger.rs"]
mod ledger;
mod player;
mod start;

use std::path::Path;

use sanpan_client::{BattleReplay, Profile, Waker};
use sanpan_play::replay::{Replay, ReplayFile};
use sanpan_play::{Game, GameId, GameResult};

use self::player::Player;
use self::start::Start;

const ACTIONS: usize = 80;

/// What some runs came to, which shows that their checks had something to check.
#[derive(Debug, Default)]
struct Totals {
    replays: usize,
    reopened: usize,
    given_up: usize,
}

fn play(starts: impl IntoIterator<Item = Start>) -> Totals {
    let runs = std::env::var("SANPAN_RANDOM_RUNS").map_or(1, |it| it.parse().unwrap());
    let mut totals = Totals::default();
    for (start, index) in starts.into_iter().zip(0..) {
        for seed in (0..runs).map(|run: u64| 101 * run + index) {
            println!("{start:?}, seed {seed}");
            let folder = tempfile::tempdir().unwrap();
            let mut player = Player::new(start, folder.path(), seed);
            for count in 1..=ACTIONS {
                player.act();
                player.check();
                // Early on, the game that the run began with is likely still there.
                if count == 8 && matches!(start, Start::Solo(_)) || count == ACTIONS {
                    player.reload();
                }
            }
            totals.reopened += player.reopened;
            totals.given_up += player.quit().given_up;
            totals.replays += check_replays(folder.path());
        }
    }
    println!("{totals:?}");
    totals
}

fn check_replay<G: Game>(profile: &mut Profile, result: &GameResult) {
    let replay = Replay::<G>::from_file(&kept(profile, result.id)).unwrap();
    assert_eq!((replay.end().outcome(), replay.end().score()), (result.outcome, result.score));
}

fn kept(profile: &mut Profile, id: u64) -> ReplayFile {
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
fn impatience_in_solo_games_breaks_and_loses_nothing() {
    let totals =
        play(GameId::ALL.map(Start::Solo).into_iter().chain([Start::Expert, Start::Victory]));
    assert!(totals.replays > 0 && totals.reopened > 0);
}

#[test]
fn impatience_in_rooms_and_contests_breaks_and_loses_nothing() {
    let rooms = sanpan_battle::RoomGame::ALL.iter().copied().map(Start::Room);
    let others = [Start::Bots, Start::Pupil, Start::Teacher];
    assert!(play(rooms.chain(others)).replays > 0);
}

#[test]
fn impatience_in_menus_and_the_lab_breaks_and_loses_nothing() {
    let pages = ["journey", "records", "daily"].map(Start::Page);
    assert!(play(pages.into_iter().chain(GameId::ALL.map(Start::Lab))).replays > 0);
}
