//! What a player sees while playing: prediction, selection, outages and bots.

use sanpan_battle::{
    Arena, Client, Connection, Cue, Identity, Intent, LocalServer, Mode, Phase, Refusal, SavedRoom,
    Settings, Strength, Who,
};
use sanpan_grid::Millis;
use sanpan_link::{Pair, Shift};

use crate::network::Network;
use crate::network::changed;

fn playing(mode: Mode) -> Network {
    let mut net =
        Network::new(changed(Settings::default(), |it| (it.mode, it.items) = (mode, false)), 2, 1);
    net.start();
    net.clients.iter_mut().for_each(|client| drop(client.take_cues()));
    net
}

fn first_pair(net: &Network, index: usize) -> Pair {
    net.player(index).board.pairs().next().expect("a move")
}

#[test]
fn an_own_move_shows_at_once_and_only_once() {
    let mut net = playing(Mode::FreeForAll);
    net.delay = 400;
    let (tiles, pair) = (net.player(0).board.tile_count(), first_pair(&net, 0));
    net.clients[0].link(pair);
    assert_eq!(net.player(0).board.tile_count(), tiles - 2);
    let cues = net.clients[0].take_cues();
    assert!(matches!(cues[..], [Cue::Removed { combo: 1, .. }]));
    net.wait(Millis::from_secs(1));
    assert_eq!((net.clients[0].take_cues(), net.clients[1].take_cues()), (vec![], cues));
}

#[test]
fn a_tile_that_does_not_link_becomes_the_selection() {
    let mut net = playing(Mode::FreeForAll);
    let (board, [first, _]) = (net.player(0).board, first_pair(&net, 0));
    let (other, _) = board.tiles().find(|&(_, kind)| Some(kind) != board.kind_at(first)).unwrap();
    net.clients[0].select(first);
    net.clients[0].select(other);
    let mismatch = Cue::Mismatch { cells: [first, other], why: Refusal::OtherKind };
    assert_eq!(net.clients[0].take_cues(), [Cue::Selected(first), mismatch]);
    assert_eq!(net.player(0).selected, Some(other));
    net.clients[0].select(other);
    assert_eq!(net.player(0).selected, None);
}

#[test]
fn in_coop_selections_show_and_the_second_to_a_tile_loses_nothing() {
    let mut net = playing(Mode::Coop);
    let pair = first_pair(&net, 0);
    net.clients[0].select(pair[0]);
    net.step();
    assert_eq!(net.view(1).battle.unwrap().players[0].selected, Some(pair[0]));
    net.clients.iter_mut().for_each(|client| client.link(pair));
    net.step();
    assert_eq!([0, 1].map(|index| net.player(index).pairs), [1, 0]);
    assert!(!net.clients[1].take_cues().iter().any(|cue| matches!(cue, Cue::Refused(_))));
}

#[test]
fn a_move_made_into_a_dead_connection_arrives_once() {
    let mut net = playing(Mode::FreeForAll);
    net.cut(0, false, false);
    let pair = first_pair(&net, 0);
    net.clients[0].link(pair);
    net.wait(Millis::from_secs(11));
    assert_eq!(net.clients[0].connection(), Connection::Online);
    assert_eq!(net.view(1).battle.unwrap().players[0].pairs, 1);
    assert_eq!((net.clients[0].stats().resumes, net.clients[0].stats().moves_acknowledged), (1, 1));
}

#[test]
fn a_crash_costs_no_time_and_no_move() {
    let mut net = playing(Mode::FreeForAll);
    let pair = first_pair(&net, 0);
    net.clients[0].link(pair);
    net.step();
    let before = [0, 1].map(|index| net.player(index));
    net.wait(Millis::from_secs(20));
    net.crash();
    net.wait(Millis::from_secs(1));
    assert!(matches!(net.view(0).phase, Phase::Countdown(_)));
    assert_eq!([0, 1].map(|index| net.player(index)), before);
}

#[test]
fn a_coop_that_is_left_has_not_run_out_of_time() {
    for is_left in [true, false] {
        let mut net = playing(Mode::Coop);
        let watcher = net.arrive(true);
        if is_left {
            net.clients[..2].iter_mut().for_each(Client::leave);
        }
        net.wait(Millis::from_secs(121));
        let summary = net.view(watcher).battle.unwrap().summary.unwrap();
        assert_eq!(summary.ran_out_of_time(), !is_left);
    }
}

#[test]
fn a_saved_match_against_bots_goes_on_where_it_was() {
    let mut client = local_client(1);
    assert!(client.save().is_none());
    client.quick_match();
    (100..120).for_each(|second| client.update(Millis::from_secs(second)));
    client.link(client.view().unwrap().own_player().unwrap().board.pairs().next().unwrap());
    let before = client.view().unwrap().battle.unwrap();
    let json = serde_json::to_string(&client.save()).unwrap();
    client.leave();
    assert!(client.save().is_none());

    let saved: SavedRoom = serde_json::from_str(&json).unwrap();
    let server = LocalServer::restore(saved.clone(), 2).unwrap();
    let mut client = Client::new(server, Identity::from_bytes([1; 16]), "Ada".parse().unwrap());
    client.join(saved.code(), false);
    client.update(Millis::ZERO);
    let view = client.view().unwrap();
    assert_eq!(view.phase, Phase::Countdown(Millis::from_secs(5)));
    assert_eq!(view.battle.unwrap().players, before.players);
    (0..15).for_each(|second| client.update(Millis::from_secs(second)));
    assert!(client.view().unwrap().battle.unwrap().players[1].pairs > before.players[1].pairs);

    let newer = serde_json::from_str(&json.replace(r#""format":1"#, r#""format":3"#)).unwrap();
    assert_eq!(LocalServer::restore(newer, 2).err(), Some(Refusal::WrongVersion));
}

fn local_client(seed: u64) -> Client {
    Client::new(
        LocalServer::new(seed),
        Identity::from_bytes([1; 16]),
        "Ada".parse().expect("a nickname"),
    )
}

#[test]
fn every_map_deals_under_every_shift() {
    assert!(Arena::all().count() >= 10);
    for (arena, shift) in Arena::all().flat_map(|arena| Shift::ALL.map(|shift| (arena, shift))) {
        let mut client = local_client(1);
        client.create(
            changed(Settings::default(), |it| (it.map, it.shift) = (Some(arena), shift)),
            false,
        );
        client.update(Millis::ZERO);
        client.act(Intent::AddBot(Strength::Easy));
        client.act(Intent::Start);
        client.update(Millis::ZERO);
        assert!(client.take_cues().contains(&Cue::Countdown), "{} {shift:?}", arena.named().id);
    }
}

#[test]
fn a_local_server_starts_a_quick_match_at_once_and_waits_while_it_is_not_run() {
    let mut client = local_client(1);
    client.quick_match();
    client.update(Millis::ZERO);
    assert_eq!(client.view().unwrap().battle.unwrap().players.len(), 4);
    client.update(Millis::from_secs(600));
    assert_eq!(client.view().unwrap().own_player().unwrap().clock, Millis::from_secs(30));
}

#[test]
fn stronger_bots_win_at_a_human_pace_and_use_items() {
    let (mut pairs, mut seconds, mut attacks, mut wins) = ([0; 3], 0, 0, [0; 3]);
    for seed in 0..30 {
        let mut client = local_client(seed);
        client.create(Settings::default(), true);
        client.update(Millis::ZERO);
        for strength in Strength::ALL {
            client.act(Intent::AddBot(strength));
        }
        client.act(Intent::Start);
        for cue in (0..600).flat_map(|second| {
            client.update(Millis::from_secs(second));
            client.take_cues()
        }) {
            attacks += u32::from(matches!(cue, Cue::Attacked { .. }));
            let Cue::Finished(summary) = cue else { continue };
            seconds += summary.duration.secs();
            for line in summary.standings {
                let Who::Bot(strength) = line.who else { panic!("only bots play") };
                pairs[strength as usize] += u64::from(line.pairs);
                wins[strength as usize] += u32::from(line.rank == 1);
            }
        }
    }
    let a_minute = pairs.map(|pairs| pairs * 60 / seconds);
    assert!(a_minute.is_sorted() && a_minute[0] >= 10 && a_minute[2] <= 60, "{a_minute:?}");
    assert!(wins[2] >= 24 && attacks >= 150, "{wins:?} {attacks}");
}

#[test]
fn a_client_notices_a_server_that_forgets_a_move_or_that_it_judged_it() {
    for forgets_the_move in [true, false] {
        let mut net = playing(Mode::FreeForAll);
        let pair = first_pair(&net, 0);
        net.clients[0].link(pair);
        if forgets_the_move {
            net.wait(Millis::from_secs(1));
            net.stored.as_mut().unwrap().1.pop();
        } else {
            net.clients[0].update(net.now);
            net.serve_unheard();
            net.stored.as_mut().unwrap().1.last_mut().unwrap().ack = None;
        }
        net.crash();
        net.wait(Millis::from_secs(1));
        let stats = net.clients[0].stats();
        let expected = if forgets_the_move { (1, 0) } else { (0, 1) };
        assert_eq!((stats.moves_lost, stats.moves_repeated), expected);
    }
}
