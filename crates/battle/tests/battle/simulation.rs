//! Thousands of seeded matches over a bad network, with a server that crashes.

use std::collections::BTreeMap;

use sanpan_battle::{
    Connection, Cue, Frame, Intent, Item, Mode, Phase, Rerun, RoomView, Settings, Strength,
};
use sanpan_grid::{Millis, Rng};
use sanpan_link::{Difficulty, Shift};

use crate::network::Network;

const MATCHES: u64 = 2000;

fn random_settings(rng: &mut Rng) -> Settings {
    let mut settings = Settings::default();
    settings.mode = Mode::ALL[rng.below(4)];
    settings.shift = if rng.chance(1, 2) { Shift::None } else { Shift::ALL[rng.below(13)] };
    settings.difficulty = Difficulty::ALL[rng.below(3)];
    settings.items = rng.chance(9, 10);
    settings
}

fn take_turn(network: &mut Network, index: usize) {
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
    let summary = |view: RoomView| view.battle.and_then(|battle| battle.summary);
    assert_eq!(summary(rerun.view(network.now)), summary(network.view(0)));
    rerun.seek(0);
    assert_eq!((first.phase, rerun.view(start)), (Phase::Playing, first));
}

/// Plays one match, and counts the kinds of thing that happened in it.
fn simulate(seed: u64, tally: &mut BTreeMap<&'static str, u64>) {
    let mut rng = Rng::new(seed);
    let people = 2 + rng.below(2) * rng.below(4);
    let mut network = Network::new(random_settings(&mut rng), people, seed);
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
    for client in &mut network.clients {
        let (view, stats) = (client.view().expect("in the room"), client.stats());
        assert_eq!(client.confirmed(), Some(network.room.state()), "seed {seed}");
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
                Cue::Undone(_) => "undone",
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
        simulate(seed, &mut tally);
    }
    let expected = Item::ALL.map(Item::code).into_iter().chain(Mode::ALL.map(Mode::code));
    for name in expected.chain(["free shuffle", "undone", "resume", "gap"]) {
        assert!(tally.get(name) > Some(&50), "too little of {name}: {tally:?}");
    }
}
