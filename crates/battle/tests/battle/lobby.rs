//! Seats, teams, the host, and the ways in and out of a room.

use sanpan_battle::{
    Client, Cue, Emote, Intent, MAX_SEATS, Mode, Phase, Refusal, Settings, Strength, Verdict,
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

fn awaited(net: &Network, index: usize) -> Vec<u32> {
    net.view(index).awaited().map(|member| member.id.0).collect()
}

#[test]
fn a_match_says_whom_it_awaits_and_soon_starts_without_the_absent() {
    let mut net = room(Mode::FreeForAll, 4);
    net.room.disconnect(net.view(3).you, net.now);
    net.ask(0, Intent::Ready(true));
    net.ask(1, Intent::Ready(true));
    assert_eq!(awaited(&net, 0), [3]);
    net.ask(2, Intent::Ready(true));
    net.wait(Millis::from_secs(9));
    assert_eq!((net.view(0).phase, awaited(&net, 0)), (Phase::Lobby, vec![4]));
    net.wait(Millis::from_secs(1));
    assert_eq!(net.view(0).battle.unwrap().players.len(), 3);
}

#[test]
fn a_match_waits_for_an_absent_host_until_another_has_taken_over() {
    let mut net = room(Mode::FreeForAll, 3);
    net.ask(0, Intent::Ready(true));
    net.room.disconnect(net.view(0).you, net.now);
    net.ask(1, Intent::Ready(true));
    net.ask(2, Intent::Ready(true));
    net.wait(Millis::from_secs(29));
    assert_eq!((net.view(1).phase, awaited(&net, 1)), (Phase::Lobby, vec![1]));
    net.wait(Millis::from_secs(1));
    assert_eq!(net.view(1).battle.unwrap().players.len(), 2);
}

#[test]
fn the_host_can_move_a_latecomer_to_the_watchers_and_the_match_then_starts() {
    let mut net = room(Mode::FreeForAll, 3);
    let late = net.view(2).you;
    net.ask(0, Intent::Ready(true));
    net.ask(1, Intent::Ready(true));
    net.clients[1].move_to_watchers(late);
    net.step();
    assert_eq!(net.clients[1].take_cues(), refused(Refusal::NotHost));
    net.clients[0].move_to_watchers(late);
    net.step();
    let view = net.view(2);
    assert!(view.battle.is_some() && view.own_player().is_none());
    assert!(!view.member(late).unwrap().seated);
}

#[test]
fn between_matches_the_longest_absent_makes_way_for_a_newcomer_or_a_bot() {
    let mut net = room(Mode::FreeForAll, MAX_SEATS);
    let watchers = |net: &Network| -> Vec<_> {
        net.view(0).members.iter().filter(|it| !it.seated).map(|it| it.id.0).collect()
    };
    assert!(!net.view(0).has_free_seat());
    for index in [4, 2] {
        net.room.disconnect(net.view(index).you, net.now);
        net.step();
    }
    assert!(net.view(0).has_free_seat());
    net.arrive(false);
    assert_eq!(watchers(&net), [5]);
    net.ask(0, Intent::AddBot(Strength::Easy));
    assert_eq!(watchers(&net), [3, 5]);

    net.start();
    net.room.disconnect(net.view(1).you, net.now);
    net.arrive(false);
    assert_eq!(watchers(&net), [3, 5, 9]);
}

fn quick_match() -> Network {
    let mut net = Network::new(Settings::quick(), 0, 1);
    net.arrive_by(Client::quick_match);
    net
}

#[test]
fn a_quick_match_keeps_its_countdown_and_stays_public_through_new_settings() {
    let mut net = quick_match();
    assert_eq!(net.ask(0, Intent::Configure(Settings::default())), refused(Refusal::MatchRunning));
    net.ask(0, Intent::Configure(changed(Settings::quick(), |it| it.mode = Mode::TwoTeams)));
    net.wait(net.view(0).starts_in.unwrap() + Millis(200));
    let battle = net.view(0).battle.unwrap();
    assert_eq!((battle.mode, battle.players.len()), (Mode::TwoTeams, 4));
}

#[test]
fn a_quick_match_that_falls_due_while_its_player_is_away_starts_on_their_return() {
    let mut net = quick_match();
    net.room.disconnect(net.view(0).you, net.now);
    net.wait(Millis::from_secs(60));
    assert!(!net.room.state().is_playing());
    net.cut(0, true, false);
    net.wait(Millis::from_secs(1));
    assert!(net.view(0).own_player().is_some());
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
