//! Thousands of seeded matches over a bad network, with a server that crashes.

use std::collections::BTreeMap;

use sanpan_battle::{
    Connection, Cue, Frame, Intent, Item, MergeGoal, MergeRace, MinesPreset, Mode, Phase,
    RaceBoard, RaceRules, Rerun, RoomGame, RoomView, Settings, Strength,
};
use sanpan_grid::{Direction, Millis, Rng};
use sanpan_link::{Difficulty, Shift};

use sanpan_mines::Click;

use crate::network::Network;
use crate::racer::{own_board, race_on, short_race};

const MATCHES: u64 = 2000;
const RACES: u64 = 400;

fn random_settings(rng: &mut Rng) -> Settings {
    let mut settings = Settings::default();
    settings.mode = Mode::ALL[rng.below(4)];
    settings.shift = if rng.chance(1, 2) { Shift::None } else { Shift::ALL[rng.below(13)] };
    settings.difficulty = Difficulty::ALL[rng.below(3)];
    settings.items = rng.chance(9, 10);
    settings
}

fn random_race(rng: &mut Rng) -> Settings {
    let game = if rng.chance(1, 2) { RoomGame::Mines } else { RoomGame::Merge };
    let mut settings = short_race(game, Mode::ALL[rng.below(4)]);
    match &mut settings.race {
        Some(RaceRules::Mines(rules)) => {
            rules.board = MinesPreset::ALL[rng.below(2)];
            rules.one_life = rng.chance(1, 5);
        }
        Some(RaceRules::Merge(rules)) if rng.chance(1, 3) => {
            *rules = MergeRace::new(3, MergeGoal::Minutes(1)).expect("a race");
        }
        _ => {}
    }
    settings
}

/// Mostly a sound move, and now and then any move at all.
fn race_turn(network: &mut Network, index: usize) {
    let (client, rng) = (&mut network.clients[index], &mut network.rng);
    match own_board(client) {
        Some(RaceBoard::Mines { looks, .. }) if rng.chance(1, 8) => {
            let cell = looks.size().cell_at(rng.below(looks.size().area()));
            client.point_at(Some(cell));
            client.click([Click::Open, Click::Chord, Click::Mark][rng.below(3)], cell);
            // A wrong flag would keep the sound moves from ever finishing.
            if rng.chance(9, 10) {
                client.act(Intent::Flag(cell, false));
            }
        }
        Some(RaceBoard::Merge { .. }) if rng.chance(1, 20) => {
            (0..12).for_each(|_| client.slide(Direction::ALL[rng.below(4)]));
        }
        Some(RaceBoard::Mines { looks, .. }) if rng.chance(1, 4) => {
            let flag = looks.entries().find(|(_, look)| **look == sanpan_mines::Look::Flag);
            if let Some((cell, _)) = flag {
                client.click(Click::Mark, cell);
            }
        }
        _ => race_on(client),
    }
}

fn take_turn(network: &mut Network, index: usize) {
    if network.view(index).race.is_some() {
        return race_turn(network, index);
    }
    let view = network.view(index);
    let (client, rng) = (&mut network.clients[index], &mut network.rng);
    let Some((battle, me)) = view.battle.as_ref().zip(view.own_player()) else { return };
    if rng.chance(1, 8) {
        client.set_target(rng.pick(&battle.players).map(|player| player.member));
        client.use_item(Item::ALL[rng.below(6)]);
    } else if let Some(pair) = me.board.pairs().take(1 + rng.below(3)).last() {
        client.deselect();
        client.select(pair[0]);
        client.select(pair[1]);
    }
}

fn misfortune(network: &mut Network) {
    let rng = &mut network.rng;
    if rng.chance(1, 1000) {
        network.crash();
    } else if rng.chance(1, 100) {
        let (index, notices) =
            (rng.below(network.clients.len()), [rng.chance(4, 5), rng.chance(1, 2)]);
        network.cut(index, notices[0], notices[1]);
    }
}

/// The first client's recording, sought back and forth, ends as that client did.
fn check_recording(network: &mut Network, tally: &mut BTreeMap<&'static str, u64>) {
    let recording = network.clients[0].take_recording().expect("a recording");
    let gaps = recording.frames().iter().filter(|frame| matches!(frame, Frame::Resumed(_)));
    *tally.entry("gap").or_default() += gaps.count() as u64;
    let (start, mut rerun) = (recording.start_time(), Rerun::new(recording));
    let first = rerun.view(start);
    rerun.seek(usize::MAX);
    let summary = |view: RoomView| view.summary().cloned();
    assert_eq!(summary(rerun.view(network.now)), summary(network.view(0)));
    rerun.seek(0);
    assert_eq!((first.phase, rerun.view(start)), (Phase::Playing, first));
}

/// Plays one match, and counts the kinds of thing that happened in it.
fn simulate(seed: u64, choose: fn(&mut Rng) -> Settings, tally: &mut BTreeMap<&'static str, u64>) {
    let mut rng = Rng::new(seed);
    let people = 2 + rng.below(2) * rng.below(4);
    let mut network = Network::new(choose(&mut rng), people, seed);
    let is_race = network.view(0).settings.race.is_some();
    if is_race {
        network.arrive(true);
    }
    if rng.chance(1, 3) {
        network.ask(0, Intent::AddBot(Strength::Hard));
    }
    // Recording every match would double the test's time.
    let is_recorded = seed.is_multiple_of(10);
    if is_recorded {
        network.clients[0].record_matches();
    }
    network.start();
    (network.delay, network.repeats) = (rng.below(500), 5);
    while network.room.state().is_playing() {
        assert!(network.now < Millis::from_secs(900), "seed {seed} does not end");
        for index in 0..people {
            if rng.chance(1, 2) {
                take_turn(&mut network, index);
            }
        }
        misfortune(&mut network);
        network.step();
    }
    network.wait(Millis::from_secs(15));

    if is_recorded {
        check_recording(&mut network, tally);
    }
    // A racer knows less than the room. Coming back compares their copy with what the room shows them.
    for index in (0..network.clients.len()).filter(|_| is_race) {
        network.cut(index, true, false);
    }
    network.wait(Millis::from_secs(if is_race { 8 } else { 0 }));
    for client in &mut network.clients {
        let (view, stats) = (client.view().expect("in the room"), client.stats());
        let confirmed = client.confirmed().expect("in the room");
        assert_eq!(confirmed.last_event(), network.room.state().last_event(), "seed {seed}");
        assert!(is_race || confirmed == network.room.state(), "seed {seed}");
        assert_eq!((view.phase, client.connection()), (Phase::Finished, Connection::Online));
        assert_eq!(
            (stats.desyncs, stats.moves_lost, stats.moves_repeated),
            (0, 0, 0),
            "seed {seed}"
        );
        *tally.entry("resume").or_default() += stats.resumes;
        for cue in client.take_cues() {
            let name = match cue {
                Cue::Attacked { item, .. } => item.code(),
                Cue::Removed { bombed: true, .. } => "bomb",
                Cue::Shuffled { free: true, .. } => "free shuffle",
                Cue::Shuffled { .. } => "shuffle",
                Cue::Undone(_) | Cue::TakenBack => "undone",
                Cue::Stumbled(_) => view.settings.game().code(),
                Cue::Crossed(_) => "crossed",
                Cue::Finished(summary) => summary.mode.code(),
                _ => continue,
            };
            *tally.entry(name).or_default() += 1;
        }
    }
}

#[test]
fn every_client_ends_equal_to_the_server() {
    let mut tally = BTreeMap::new();
    for seed in 0..MATCHES {
        simulate(seed, random_settings, &mut tally);
    }
    let expected = Item::ALL.map(Item::code).into_iter().chain(Mode::ALL.map(Mode::code));
    for name in expected.chain(["free shuffle", "undone", "resume", "gap"]) {
        assert!(tally.get(name) > Some(&50), "too little of {name}: {tally:?}");
    }
}

#[test]
fn every_racer_and_watcher_ends_with_what_the_server_shows_them() {
    let mut tally = BTreeMap::new();
    for seed in 0..RACES {
        simulate(seed, random_race, &mut tally);
    }
    let mishaps = ["mines", "2048", "crossed", "undone", "resume", "gap"];
    for name in Mode::ALL.map(Mode::code).into_iter().chain(mishaps) {
        assert!(tally.get(name) > Some(&20), "too little of {name}: {tally:?}");
    }
}
