//! Whole matches in each mode, each item, and the ways to find a match.

use sanpan_battle::{Cue, Intent, Item, Mode, Phase, Refusal, RoomCode, Settings, Verdict};
use sanpan_server::Limits;

use crate::party::changed;
use crate::party::{Party, settings};
use crate::servers::{Embedded, metric};

#[test]
fn each_mode_is_played_to_its_result_and_remembered() {
    use Verdict::{Lost, Won};
    let server = Embedded::start(Limits::DEFAULT);
    let play = |mode, movers, verdicts: &[Verdict]| {
        let mut party = Party::playing(server.address, verdicts.len(), settings(mode, false));
        let summary = party.finish(movers);
        party.clients.iter_mut().for_each(sanpan_battle::Client::fetch_history);
        party.until(|party| party.clients.iter().all(|client| client.history().is_some()));
        for (client, verdict) in party.clients.iter().zip(verdicts) {
            let Some([past]) = client.history() else { panic!("{:?}", client.history()) };
            assert_eq!(past.summary, summary);
            assert_eq!(summary.standing(past.you).unwrap().verdict, *verdict, "{mode:?}");
        }
        party.clients.iter_mut().for_each(|client| client.act(Intent::Ready(true)));
        party.until(|party| party.all(|view| view.phase != Phase::Finished));
    };
    std::thread::scope(|threads| {
        threads.spawn(|| play(Mode::FreeForAll, 1, &[Won, Lost, Lost]));
        threads.spawn(|| play(Mode::TwoTeams, 1, &[Won, Lost, Won, Lost]));
        threads.spawn(|| play(Mode::ThreeTeams, 1, &[Won, Lost, Lost]));
        threads.spawn(|| play(Mode::Coop, 2, &[Won, Won]));
    });
    assert!(
        metric(server.address, "matches_total") >= 4
            && metric(server.address, "moves_total") >= 180
    );
}

#[test]
fn each_item_does_its_work() {
    let server = Embedded::start(Limits::DEFAULT);
    let mut party = Party::playing(server.address, 5, settings(Mode::FreeForAll, true));
    let dealt = party.player(0).board;
    party.clients[0].use_item(Item::Shuffle);
    party.until(|party| party.player(0).board != dealt);
    assert!(dealt.shuffles_into(&party.player(0).board));

    // The bomb also leaves room for an obstacle on a map without holes.
    party.clients[2].use_item(Item::Bomb);
    party.until(|party| party.player(2).board.tile_count() == dealt.tile_count() - 2);

    // Each attack has its own victim, so that none waits for immunity to end.
    let mut attacks: Vec<_> =
        (1..).zip(Item::ALL.into_iter().filter(|item| item.is_attack())).collect();
    while !attacks.is_empty() {
        let held = |party: &Party| {
            attacks.iter().position(|&(_, item)| party.player(0).dock.count(item) > 0)
        };
        party.until(|party| {
            held(party).is_some() || {
                party.link(0);
                false
            }
        });
        let (victim, item) = attacks.swap_remove(held(&party).unwrap());
        let before = party.player(victim);
        party.clients[0].set_target(Some(before.member));
        party.clients[0].use_item(item);
        let landed = |cue: &Cue| matches!(cue, Cue::Attacked { to, .. } if *to == before.member);
        party.until(|party| party.cues.iter().all(|cues| cues.iter().any(landed)));

        let after = party.player(victim);
        let effects = [
            after.frozen.is_some(),
            after.board.tile_count() > before.board.tile_count(),
            after.dark.is_some(),
            after.mirrored && after.tiles != before.tiles,
        ];
        assert_eq!(effects, [1, 2, 3, 4].map(|owner| owner == victim), "{item:?}");
        party.link(victim);
        let was_frozen_out = party.clients[victim].take_cues() == [Cue::Refused(Refusal::Frozen)];
        assert_eq!(was_frozen_out, item == Item::Freeze);
    }
    party.finish(1);
}

#[test]
fn public_rooms_are_listed_and_four_who_want_a_quick_match_meet() {
    let server = Embedded::start(Limits::DEFAULT);
    let _private = Party::gathered(server.address, 1, Settings::default());
    let public =
        Party::gathered(server.address, 2, changed(Settings::default(), |it| it.public = true));
    let mut party = Party::new(server.address, 4);
    party.clients[0].list_rooms();
    party.until(|party| party.clients[0].rooms().is_some());
    let Some([listing]) = party.clients[0].rooms() else { panic!("one room is public") };
    assert_eq!(
        (listing.code, listing.seated, listing.host.as_str()),
        (public.view(0).code, 2, "玩家 0")
    );

    party.clients.iter_mut().for_each(sanpan_battle::Client::quick_match);
    party.until(|party| party.all(|view| view.battle.is_some()));
    let code = party.view(0).code;
    assert!(party.all(|view| view.code == code && view.members.len() == 4));
}

#[test]
fn a_second_window_takes_over_the_seat_and_an_empty_room_is_forgotten() {
    let server = Embedded::start(Limits::DEFAULT);
    let mut party = Party::gathered(server.address, 1, Settings::default());
    let first = party.view(0);
    party.add(party.identities[0]);
    party.clients[1].join(first.code, false);
    party.until(|party| party.clients[1].view().is_some() && party.clients[0].view().is_none());
    assert_eq!(
        (party.view(1), party.cues[0].last()),
        (first.clone(), Some(&Cue::Exited(Refusal::Replaced)))
    );

    party.clients[1].leave();
    party.until(|_| metric(server.address, "rooms") == 0);
    party.clients[0].join(first.code, false);
    party.until(|party| party.cues[0].last() == Some(&Cue::Denied(Refusal::NoSuchRoom)));
}

#[test]
fn a_replaced_window_takes_its_seat_back() {
    let server = Embedded::start(Limits::DEFAULT);
    let mut party = Party::gathered(server.address, 1, Settings::default());
    let first = party.view(0);
    party.add(party.identities[0]);
    for (taker, loser) in [(1, 0), (0, 1), (1, 0)] {
        party.clients[taker].join(first.code, false);
        party.until(|it| it.clients[taker].view().is_some() && it.clients[loser].view().is_none());
        assert_eq!(party.view(taker), first);
    }
}

#[test]
fn a_match_is_given_up_only_for_a_room_that_lets_the_player_in() {
    let server = Embedded::start(Limits::DEFAULT);
    let mut party = Party::playing(server.address, 2, settings(Mode::FreeForAll, false));
    let before = party.view(0);
    party.cues.iter_mut().for_each(Vec::clear);
    let wrong = (0..2).map(RoomCode::from_bits).find(|&code| code != before.code).unwrap();
    // The second request is that of a double tap.
    (0..2).for_each(|_| party.clients[0].join(wrong, false));
    party.until(|party| party.clients[0].stats().resumes == 1);
    assert_eq!(party.cues, [vec![Cue::Denied(Refusal::NoSuchRoom)], vec![]]);
    party.link(0);
    party.until(|party| party.view(1).battle.unwrap().player(before.you).unwrap().pairs == 1);

    party.clients[0].create(Settings::default(), false);
    party.until(|party| party.clients[0].view().is_some() && party.view(1).members.len() == 1);
    assert_eq!([party.view(0).phase, party.view(1).phase], [Phase::Lobby, Phase::Finished]);
}

#[test]
fn asking_twice_for_a_quick_match_does_not_part_those_who_wait() {
    let server = Embedded::start(Limits::DEFAULT);
    let mut party = Party::new(server.address, 2);
    party.clients.iter_mut().for_each(sanpan_battle::Client::quick_match);
    party.until(|party| party.all(|view| view.members.len() >= 2));
    party.clients[1].quick_match();
    party.until(|party| party.clients[1].view().is_some());
    assert_eq!(party.view(1).code, party.view(0).code);
}
