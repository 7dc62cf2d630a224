//! Seats, teams, the host, and the ways in and out of a room.

use sanpan_battle::{
    Cue, Emote, Intent, MAX_SEATS, Mode, Phase, Refusal, Settings, Strength, Verdict,
};
use sanpan_grid::Millis;

use crate::network::Network;
use crate::network::changed;

fn room(mode: Mode, people: usize) -> Network {
    Network::new(changed(Settings::default(), |it| it.mode = mode), people, 1)
}

fn refused(reason: Refusal) -> [Cue; 1] {
    [Cue::Refused(reason)]
}

#[test]
fn only_the_host_arranges_the_room() {
    let mut net = room(Mode::TwoTeams, 2);
    let host = net.view(0).you;
    for intent in [
        Intent::Start,
        Intent::AddBot(Strength::Easy),
        Intent::Remove(host),
        Intent::Configure(Settings::default()),
        Intent::SetTeam { member: host, team: 1 },
    ] {
        assert_eq!(net.ask(1, intent), refused(Refusal::NotHost));
    }
}

#[test]
fn a_match_needs_two_players_who_are_ready_for_these_settings() {
    let mut net = room(Mode::FreeForAll, 1);
    assert_eq!(net.ask(0, Intent::Start), refused(Refusal::TooFewPlayers));
    net.arrive(false);
    net.ask(1, Intent::Ready(true));
    net.ask(0, Intent::Configure(changed(Settings::default(), |it| it.items = false)));
    assert_eq!(net.ask(0, Intent::Start), refused(Refusal::NotReady));
    net.ask(1, Intent::Ready(true));
    assert_eq!(net.ask(0, Intent::Start), [Cue::Countdown, Cue::Count(3)]);
    net.wait(Millis::from_secs(3));
    assert_eq!(net.clients[0].take_cues(), [2, 1, 0].map(Cue::Count));
}

#[test]
fn bots_make_the_teams_equal() {
    let mut net = room(Mode::ThreeTeams, 3);
    let [second, third] = [1, 2].map(|index| net.view(index).you);
    net.ask(1, Intent::SetTeam { member: second, team: 0 });
    assert_eq!(net.ask(2, Intent::SetTeam { member: third, team: 0 }), refused(Refusal::TeamFull));
    assert_eq!(
        net.ask(2, Intent::SetTeam { member: third, team: 3 }),
        refused(Refusal::NoSuchTeam)
    );
    net.start();
    let teams: Vec<_> = net.view(0).battle.unwrap().players.iter().map(|p| p.team).collect();
    assert_eq!(teams, [0, 0, 2, 1, 1, 2]);
}

#[test]
fn the_seventh_and_the_late_watch() {
    let mut net = room(Mode::FreeForAll, MAX_SEATS + 1);
    assert_eq!(net.ask(MAX_SEATS, Intent::Sit(true)), refused(Refusal::SeatsFull));
    net.start();
    let late = net.arrive(false);
    for view in [net.view(MAX_SEATS), net.view(late)] {
        assert_eq!((view.phase, view.own_player()), (Phase::Playing, None));
        assert_eq!(view.battle.unwrap().players.len(), MAX_SEATS);
    }
}

#[test]
fn a_host_may_watch_without_a_seat() {
    let mut net = room(Mode::FreeForAll, 0);
    for watch in [true, false, false] {
        net.arrive(watch);
    }
    net.start();
    assert!(net.view(0).is_host() && net.view(0).own_player().is_none());
}

#[test]
fn a_removed_person_stays_out_but_a_player_cannot_be_removed() {
    let mut net = room(Mode::FreeForAll, 3);
    net.ask(0, Intent::Remove(net.view(2).you));
    assert_eq!(net.clients[2].take_cues().pop(), Some(Cue::Exited(Refusal::Removed)));
    net.clients[2].join(net.room.state().code(), false);
    net.step();
    assert_eq!(net.clients[2].take_cues(), [Cue::Denied(Refusal::Removed)]);
    net.start();
    assert_eq!(net.ask(0, Intent::Remove(net.view(1).you)), refused(Refusal::MatchRunning));
}

#[test]
fn a_host_who_leaves_is_out_and_replaced_and_the_rest_play_again() {
    let mut net = room(Mode::FreeForAll, 2);
    net.start();
    net.clients[0].leave();
    net.step();
    let view = net.view(1);
    let summary = view.battle.clone().unwrap().summary.unwrap();
    assert!(view.is_host() && summary.standing(view.you).unwrap().verdict == Verdict::Won);

    let newcomer = net.arrive(false);
    assert_eq!((net.view(1).phase, net.view(newcomer).phase), (Phase::Finished, Phase::Lobby));
    net.ask(newcomer, Intent::Ready(true));
    assert!(net.ask(1, Intent::Ready(true)).contains(&Cue::Countdown));
}

#[test]
fn the_absent_lose_the_host_s_role_and_then_their_place() {
    let mut net = room(Mode::FreeForAll, 2);
    let [first, second] = [0, 1].map(|index| net.view(index).you);
    net.room.disconnect(first, net.now);
    net.wait(Millis::from_secs(29));
    assert_eq!(net.view(1).host, first);
    net.wait(Millis::from_secs(2));
    assert_eq!(net.view(1).host, second);
    net.wait(Millis::from_secs(270));
    assert_eq!(net.view(1).members.len(), 1);
    net.wait(Millis::from_secs(3600));
    assert_eq!(net.clients[1].take_cues().pop(), Some(Cue::Exited(Refusal::Idle)));
    assert!(net.room.is_deserted());
}

#[test]
fn a_long_outage_costs_the_absent_neither_their_place_nor_the_host_s_role() {
    let mut net = room(Mode::FreeForAll, 2);
    net.room.disconnect(net.view(0).you, net.now);
    net.room.take_outgoing();
    let over = net.now + Millis::from_secs(600);
    net.room.excuse_outage(over);
    net.room.advance(over);
    assert!(net.room.take_outgoing().is_empty());
    assert_eq!(net.room.next_due(), Some(over + Millis::from_secs(30)));
}

#[test]
fn emotes_reach_the_room_but_not_in_floods() {
    let mut net = room(Mode::FreeForAll, 2);
    net.clients[1].take_cues();
    for emote in Emote::ALL {
        net.clients[0].emote(emote);
    }
    net.step();
    let from = net.view(0).you;
    assert_eq!(net.clients[1].take_cues(), [Cue::Emote { from, emote: Emote::Hello }]);
}

/// A client cannot read a room on a map that it does not know.
#[test]
fn the_maps_of_a_protocol_version_never_change() {
    let maps: Vec<_> = sanpan_battle::Arena::all().map(|arena| arena.named().id).collect();
    let known = "pyramid cat butterfly hourglass bow sampan crab turtle coin bridge castle shield \
                 crown maze lantern pagoda fan rocket panda palace";
    assert_eq!((sanpan_battle::PROTOCOL_VERSION, &*maps.join(" ")), (1, known));
}
