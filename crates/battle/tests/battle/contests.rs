//! The rules of contests, as their players and hosts meet them.

use std::sync::Arc;

use sanpan_battle::{
    Client, Contest, ContestPhase, Cue, GivenBoard, Intent, Order, Phase, Refusal, ResultRow,
    RoomGame, RoundPlan, Score, Scoreboard, Settings,
};
use sanpan_grid::Millis;

use crate::network::{Network, code};
use crate::racer::{open_contest, own_board, race_on};

type Hall = Network<Contest>;

const HOST: usize = 0;
const DAY: u64 = 24 * 60 * 60;

fn rename(name: &str) -> Intent {
    Intent::Rename(name.parse().expect("a name"))
}

impl Hall {
    fn draft(seed: u64) -> Self {
        let mut hall = Self::around(Contest::new(code(), [seed as u8; 16]), seed);
        hall.arrive_by(Client::host_contest);
        hall
    }

    fn with(games: &[RoomGame], players: usize, days: Option<u8>, seed: u64) -> Self {
        let mut hall = Self::draft(seed);
        open_contest(&mut hall.clients[HOST], games, 60, days);
        (0..players).for_each(|_| _ = hall.enrol());
        hall.wait(Millis(1100));
        hall
    }

    fn enrol(&mut self) -> usize {
        let index = self.arrive(false);
        assert_eq!(self.refusal(index, rename(&format!("P{index}"))), None);
        index
    }

    fn refusal(&mut self, index: usize, intent: Intent) -> Option<Refusal> {
        let refused = |cue| if let Cue::Refused(why) = cue { Some(why) } else { None };
        self.ask(index, intent).into_iter().find_map(refused)
    }

    #[track_caller]
    fn order(&mut self, order: Order) {
        assert_eq!(self.refusal(HOST, Intent::Order(order)), None);
    }

    fn turned_away(&mut self) -> Option<Refusal> {
        let index = self.arrive(false);
        let denied = |cue| if let Cue::Denied(why) = cue { Some(why) } else { None };
        self.clients[index].take_cues().into_iter().find_map(denied)
    }

    fn board(&self, index: usize) -> Arc<Scoreboard> {
        self.view(index).contest.expect("a contest")
    }

    #[track_caller]
    fn until(&mut self, movers: &[usize], is_done: impl Fn(&Self) -> bool) {
        let deadline = self.now + Millis::from_secs(900);
        while !is_done(self) {
            assert!(self.now < deadline, "{:?}", self.board(HOST));
            for &index in movers {
                if self.view(index).phase == Phase::Playing {
                    race_on(&mut self.clients[index]);
                }
            }
            self.wait(Millis(200));
        }
    }

    fn begin(&mut self, round: usize) {
        self.order(Order::StartRound(round));
        self.until(&[], |hall| hall.view(1).phase == Phase::Playing);
    }

    fn finish(&mut self, index: usize) {
        self.until(&[index], |hall| hall.view(index).phase == Phase::Finished);
    }

    fn results(&mut self) -> Vec<ResultRow> {
        self.order(Order::Results);
        self.clients[HOST].results().expect("results").0.clone()
    }

    fn score(&mut self, index: usize, round: usize) -> Option<Score> {
        let member = self.view(index).you;
        self.results().into_iter().find(|row| row.member == member)?.scores[round]
    }

    fn time_left(&self, index: usize) -> Millis {
        let ContestPhase::Playing { starts_at, ends_at, .. } = self.board(index).phase else {
            panic!("no round is on")
        };
        ends_at - self.view(index).now.max(starts_at)
    }
}

#[test]
fn everyone_gets_one_deal_and_points_for_progress_and_for_time_left() {
    let mut hall = Hall::with(RoomGame::ALL, 3, None, 1);
    for round in 0..3 {
        hall.begin(round);
        let seen = |index| {
            let tiles = hall.view(index).own_player().map(|own| own.board.clone());
            (tiles, own_board(&hall.clients[index]))
        };
        assert!(seen(1) == seen(3) && seen(1) != (None, None) && seen(HOST) == (None, None));
        hall.finish(2);
        let moves = hall.clients[1].stats().moves_acknowledged;
        hall.until(&[1], |hall| hall.clients[1].stats().moves_acknowledged == moves + 8);
        hall.until(&[], |hall| !matches!(hall.board(HOST).phase, ContestPhase::Playing { .. }));

        let [some, all, none] = [1, 2, 3].map(|index| hall.score(index, round).unwrap());
        let time = all.time.unwrap().0;
        assert_eq!((all.share, u64::from(all.bonus)), (1000, (60_000 - time) / 60));
        assert!((1..1000).contains(&some.points()) && some.time.is_none(), "{some:?}");
        assert_eq!(none.points(), 0);
    }
    assert_eq!(hall.board(3).phase, ContestPhase::Over);
    let rows = hall.results();
    let order: Vec<_> = rows.iter().map(|row| (row.place, row.name.as_str())).collect();
    assert_eq!(order, [(1, "P2"), (2, "P1"), (3, "P3")]);
    assert_eq!(rows[0].total, rows[0].scores.iter().flatten().map(|it| it.points()).sum::<u32>());
    assert_eq!(hall.turned_away(), Some(Refusal::ContestOver));
}

#[test]
fn a_round_ends_when_all_have_finished_and_the_next_waits_while_paused() {
    let mut hall = Hall::with(&[RoomGame::Link; 2], 1, None, 2);
    hall.begin(0);
    hall.finish(1);
    assert!(matches!(hall.board(1).phase, ContestPhase::Between { round: 0, next_at: Some(_) }));
    hall.order(Order::Pause(true));
    hall.wait(Millis::from_secs(100));
    assert_eq!(hall.board(1).phase, ContestPhase::Between { round: 0, next_at: None });
    hall.order(Order::Pause(false));
    // The game is known by now, so there is the break and a countdown but no lesson.
    hall.wait(Millis(18_200));
    assert_eq!(hall.view(1).phase, Phase::Playing);
    // An order that was given twice must not reach the next round.
    for late in [Order::EndRound(0), Order::StartRound(1), Order::Pause(true)] {
        assert_eq!(hall.refusal(HOST, Intent::Order(late)), Some(Refusal::NoChange));
    }
    hall.order(Order::EndRound(1));
    assert_eq!((hall.view(1).phase, hall.board(1).phase), (Phase::Finished, ContestPhase::Over));
}

#[test]
fn a_latecomer_plays_what_is_left_and_earns_no_more_for_being_late() {
    let mut hall = Hall::with(&[RoomGame::Link], 1, None, 3);
    hall.begin(0);
    hall.wait(Millis::from_secs(30));
    let late = hall.enrol();
    hall.finish(late);
    let score = hall.score(late, 0).unwrap();
    assert!(score.time < Some(Millis::from_secs(20)) && score.bonus < 450, "{score:?}");
}

#[test]
fn names_differ_and_the_hosts_choice_stands() {
    let mut hall = Hall::with(&[RoomGame::Link], 2, None, 4);
    for alike in ["P1", "p 1", "🐼Ｐ１", "P1!"] {
        assert_eq!(hall.refusal(2, rename(alike)), Some(Refusal::NameTaken), "{alike}");
    }
    let member = hall.view(2).you;
    let taken = Order::Rename(member, "p1".parse().unwrap());
    assert_eq!(hall.refusal(HOST, Intent::Order(taken)), Some(Refusal::NameTaken));
    hall.order(Order::Rename(member, "小明".parse().unwrap()));
    assert_eq!(hall.refusal(2, rename("rude")), Some(Refusal::NameFixed));
    hall.begin(0);
    assert_eq!(hall.refusal(1, rename("rude")), Some(Refusal::NameFixed));
    let names: Vec<_> = hall.results().into_iter().map(|row| row.name.to_string()).collect();
    assert_eq!(names, ["P1", "小明"]);
}

#[test]
fn only_the_host_gives_orders_and_keeps_people_out() {
    let mut hall = Hall::with(&[RoomGame::Link], 2, None, 5);
    let other = hall.view(2).you;
    let orders = [Order::StartRound(0), Order::End, Order::Lock(true), Order::Remove(other)];
    let prying = [Order::Results, Order::Replay(other, 0), Order::Delete];
    for intent in orders.into_iter().chain(prying).map(Intent::Order).chain([Intent::Start]) {
        assert_eq!(hall.refusal(1, intent), Some(Refusal::NotHost));
    }
    hall.order(Order::Remove(other));
    assert!(hall.clients[2].take_cues().contains(&Cue::Exited(Refusal::Removed)));
    hall.clients[2].join(code(), false);
    hall.step();
    assert!(hall.clients[2].take_cues().contains(&Cue::Denied(Refusal::Removed)));

    hall.order(Order::Lock(true));
    assert_eq!(hall.turned_away(), Some(Refusal::Locked));
    hall.cut(1, true, true);
    hall.wait(Millis::from_secs(3));
    assert!(hall.clients[1].stats().resumes == 1 && hall.board(1).is_locked);
    hall.order(Order::Delete);
    assert!(hall.room.is_deserted());
    assert!(hall.clients[1].take_cues().contains(&Cue::Exited(Refusal::ContestOver)));
}

#[test]
fn the_201st_is_told_that_it_is_full_and_a_player_is_sent_as_much_as_among_20() {
    let [few, many] = [20, Contest::MAX_PLAYERS].map(|players| {
        let mut hall = Hall::with(&[RoomGame::Merge], players, None, 6);
        let is_full = players == Contest::MAX_PLAYERS;
        assert_eq!(hall.turned_away(), is_full.then_some(Refusal::ContestFull));
        hall.begin(0);
        let before = hall.bytes[1];
        for _ in 0..10 {
            hall.clients[1..=players].iter_mut().for_each(race_on);
            hall.wait(Millis(500));
        }
        assert_eq!((hall.board(HOST).lines.len(), hall.board(1).lines.len()), (players, 3));
        (hall.bytes[1] - before) / 5
    });
    assert!(many < few * 11 / 10 && many < 2000, "{few} and {many} bytes a second");
}

#[test]
fn an_outage_costs_no_move_and_no_time() {
    for &game in RoomGame::ALL {
        let mut hall = Hall::with(&[game], 2, None, 7);
        hall.begin(0);
        hall.until(&[1], |hall| hall.clients[1].stats().moves_acknowledged == 5);
        let before = (hall.score(1, 0), hall.time_left(1));
        hall.crash();
        hall.wait(Millis::from_secs(4));
        assert!(matches!(hall.view(1).phase, Phase::Countdown(_)));
        assert!(hall.score(1, 0) == before.0 && hall.time_left(1) >= before.1);
        assert!(hall.time_left(1) < before.1 + Millis(500));
        hall.finish(1);
    }
}

#[test]
fn contests_survive_crashes_cuts_delays_and_repeats() {
    for seed in 0..12 {
        let mut hall = Hall::with(RoomGame::ALL, 3, None, seed);
        hall.order(Order::StartRound(0));
        (hall.delay, hall.repeats) = (300, 5);
        while hall.board(HOST).phase != ContestPhase::Over {
            assert!(hall.now < Millis::from_secs(3600), "seed {seed}");
            let until = hall.now + Millis(hall.rng.below(12_000) as u64);
            hall.until(&[1, 2, 3], |hall| hall.now >= until);
            match hall.rng.below(6) {
                index @ 0..4 => {
                    let room_notices = hall.rng.chance(1, 2);
                    hall.cut(index, true, room_notices);
                }
                _ => hall.crash(),
            }
        }
        (hall.delay, hall.repeats) = (0, 0);
        hall.wait(Millis::from_secs(10));
        for stats in hall.clients.iter().map(Client::stats) {
            assert_eq!((stats.desyncs, stats.moves_lost, stats.moves_repeated), (0, 0, 0));
        }
        let results = hall.results();
        assert!(results.iter().all(|row| row.total > 3000), "seed {seed}: {results:?}");
        hall.crash();
        hall.wait(Millis::from_secs(5));
        assert_eq!(hall.results(), results);
    }
}

#[test]
fn the_host_gets_the_replay_of_a_round_that_its_player_has_ended() {
    let mut hall = Hall::with(RoomGame::ALL, 2, None, 8);
    for round in 0..3 {
        hall.begin(round);
        let replay = Order::Replay(hall.view(1).you, round);
        assert_eq!(hall.refusal(HOST, Intent::Order(replay.clone())), Some(Refusal::MatchRunning));
        hall.finish(1);
        hall.order(replay);
        let recording = hall.clients[HOST].take_attempt().unwrap();
        assert_eq!(recording.summary(), hall.view(1).summary());
        hall.order(Order::EndRound(round));
        hall.order(Order::Replay(hall.view(2).you, round));
        assert!(hall.clients[HOST].take_attempt().is_some());
    }
}

#[test]
fn an_open_contest_gives_each_one_attempt_until_it_closes() {
    let mut hall = Hall::with(&[RoomGame::Mines], 3, Some(2), 9);
    assert_eq!(hall.board(1).kept_until, (2 + Contest::KEPT_DAYS) * DAY);
    assert_eq!(hall.refusal(1, Intent::Start), None);
    hall.finish(1);
    assert_eq!(hall.refusal(1, Intent::Start), Some(Refusal::ContestOver));
    // Whoever comes next has the same board, so its mines stay unsaid.
    let room = serde_json::to_string(hall.clients[1].confirmed().unwrap()).unwrap();
    assert!(!room.contains('*'), "{room}");

    // A player who walks away is timed all the same.
    assert_eq!(hall.refusal(2, Intent::Start), None);
    hall.clients[2].leave();
    hall.wait(Millis::from_secs(80));
    hall.clients[2].join(code(), false);
    hall.wait(Millis(200));
    assert_eq!(hall.board(2).phase, ContestPhase::Over);

    hall.room.set_date(2 * DAY);
    assert_eq!(hall.refusal(3, Intent::Start), Some(Refusal::ContestOver));
    assert_eq!(hall.turned_away(), Some(Refusal::ContestOver));
    let points: Vec<_> = (1..=3).map(|index| hall.score(index, 0).map(|it| it.share)).collect();
    assert_eq!(points, [Some(1000), Some(0), None]);
}

#[test]
fn rounds_that_cannot_be_played_are_refused() {
    let mut hall = Hall::draft(10);
    assert_eq!(hall.turned_away(), Some(Refusal::NoSuchRoom));
    let round = |seconds, tiles: Option<&str>| {
        let board = tiles.map(|tiles| GivenBoard::Link(tiles.parse().unwrap()));
        Order::AddRound(RoundPlan::new(Settings::default(), seconds, board).into())
    };
    let open = |days| Order::Open { title: "Cup".parse().unwrap(), days };
    let odd = round(60, Some("1 1 2"));
    for order in [open(None), round(9, None), round(901, None), odd, round(60, Some("1 2\n2 1"))] {
        assert_eq!(hall.refusal(HOST, Intent::Order(order)), Some(Refusal::BadRound));
    }
    (0..RoundPlan::MOST).for_each(|_| hall.order(round(60, Some("1 1\n2 2"))));
    for order in [round(60, None), open(Some(0)), open(Some(Contest::MAX_DAYS + 1))] {
        assert_eq!(hall.refusal(HOST, Intent::Order(order)), Some(Refusal::BadRound));
    }
}
