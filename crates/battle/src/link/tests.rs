//! The rules, on small boards. Tiles are numbered from 0 in reading order.

use sanpan_grid::Cell;

use super::*;
use crate::{Strength, Verdict, Who};

const A: MemberId = MemberId(0);
const B: MemberId = MemberId(1);
const C: MemberId = MemberId(2);
const D: MemberId = MemberId(3);
const THREE_PAIRS: &str = "1 1 2 2 3 3";

fn secs(seconds: u64) -> Millis {
    Millis::from_secs(seconds)
}

fn begin(mode: Mode, teams: &[u8], board: &str) -> Match {
    let entrant =
        |(id, &team)| Entrant { member: MemberId(id), who: Who::Bot(Strength::Easy), team };
    let setup = Setup {
        mode,
        shift: Shift::None,
        items: true,
        kinds: 3,
        clock: secs(if mode == Mode::Coop { 120 } else { 30 }),
        starts_at: Millis::ZERO,
        board: board.parse().unwrap(),
    };
    Match::new(&setup, &(0..).zip(teams).map(entrant).collect::<Vec<_>>())
}

fn duel(board: &str) -> Match {
    begin(Mode::FreeForAll, &[0, 1], board)
}

impl Match {
    /// Links tile `first` with the next.
    fn link(&mut self, player: MemberId, first: u16, at: Millis) -> Result<Vec<Cue>, Refusal> {
        let play = self.judge_link(player, [first, first + 1].map(TileId), at)?;
        let mut cues = Vec::new();
        self.apply(&play.into(), at, &mut cues).map(|()| cues)
    }

    /// Gives `player` the item, and has them use it.
    fn hit(
        &mut self,
        player: MemberId,
        item: Item,
        target: MemberId,
        at: Millis,
    ) -> Result<(), Refusal> {
        self.side_mut(player)?.1.dock.add(item);
        let play = self.judge_item(player, item, Some(target), at, &mut Rng::new(1))?;
        self.apply(&play.into(), at, &mut Vec::new())
    }

    fn run_out(&mut self) -> Millis {
        let at = self.next_due().unwrap();
        self.apply(&self.step_due(at), at, &mut Vec::new()).unwrap();
        at
    }

    fn result(&self) -> Option<Vec<(MemberId, u8, Verdict)>> {
        let standings = self.ranking(Millis::ZERO, false)?.standings;
        Some(standings.iter().map(|line| (line.member, line.rank, line.verdict)).collect())
    }

    fn deadline_of(&self, member: MemberId) -> Millis {
        self.deadline(self.player(member).unwrap())
    }
}

#[test]
fn bad_links_are_refused_and_change_nothing() {
    let mut battle = duel("1 2\n2 1");
    let before = battle.clone();
    assert_eq!(battle.link(A, 0, secs(1)), Err(Refusal::OtherKind));
    assert_eq!(battle.link(A, 1, secs(1)), Err(Refusal::NoPath));
    assert_eq!(battle.link(A, 3, secs(1)), Err(Refusal::TileGone));
    assert_eq!(battle.link(C, 0, secs(1)), Err(Refusal::NotPlaying));
    assert_eq!(battle.judge_link(A, [TileId(0); 2], secs(1)), Err(Refusal::OtherKind));
    assert_eq!(battle, before);
}

#[test]
fn the_rest_rank_by_being_in_then_tiles_then_who_got_there_first() {
    let mut battle = begin(Mode::FreeForAll, &[0, 1, 2, 3], THREE_PAIRS);
    for (player, tile, second) in [(B, 0, 1), (B, 2, 2), (D, 0, 10), (C, 0, 11), (A, 0, 12)] {
        battle.link(player, tile, secs(second)).unwrap();
    }
    assert_eq!((battle.run_out(), battle.result()), (secs(32), None));
    battle.link(A, 2, secs(33)).unwrap();
    battle.link(A, 4, secs(34)).unwrap();
    let lost = Verdict::Lost;
    assert_eq!(
        battle.result().unwrap(),
        [(A, 1, Verdict::Won), (D, 2, lost), (C, 3, lost), (B, 4, lost)]
    );
}

#[test]
fn the_last_standing_wins_whatever_their_tiles() {
    let mut battle = duel(THREE_PAIRS);
    battle.link(A, 0, secs(1)).unwrap();
    battle.withdraw(A, secs(2), &mut Vec::new());
    assert_eq!(battle.result().unwrap(), [(B, 1, Verdict::Won), (A, 2, Verdict::Lost)]);
}

#[test]
fn going_out_together_is_decided_by_tiles_or_drawn() {
    let mut battle = duel(THREE_PAIRS);
    battle.run_out();
    assert_eq!(battle.result().unwrap(), [(A, 1, Verdict::Draw), (B, 1, Verdict::Draw)]);

    let mut battle = duel(THREE_PAIRS);
    for (player, tile, second) in [(B, 0, 1), (B, 2, 2), (A, 0, 2)] {
        battle.link(player, tile, secs(second)).unwrap();
    }
    battle.run_out();
    assert_eq!(battle.result().unwrap(), [(B, 1, Verdict::Won), (A, 2, Verdict::Lost)]);
}

#[test]
fn a_team_shares_its_result_and_cannot_attack_itself() {
    let mut battle = begin(Mode::TwoTeams, &[0, 1, 0, 1], "1 1");
    assert_eq!(battle.hit(A, Item::Freeze, C, secs(1)), Err(Refusal::BadTarget));
    battle.withdraw(B, secs(1), &mut Vec::new());
    assert_eq!((battle.result(), battle.leading_opponent(A)), (None, Some(D)));
    battle.link(D, 0, secs(2)).unwrap();
    let (won, lost) = (Verdict::Won, Verdict::Lost);
    assert_eq!(battle.result().unwrap(), [(D, 1, won), (B, 1, won), (A, 2, lost), (C, 2, lost)]);
}

#[test]
fn coop_shares_the_board_the_dock_and_the_clock() {
    let mut battle = begin(Mode::Coop, &[0, 0], "251 251 2 2");
    battle.link(A, 0, secs(50)).unwrap();
    assert_eq!(battle.link(B, 0, secs(50)), Err(Refusal::TileGone));
    assert_eq!(battle.field_of(B).unwrap().dock.count(Item::Bomb), 2);

    let mut slow = battle.clone();
    assert_eq!(slow.run_out(), secs(121));
    assert_eq!(slow.result().unwrap(), [(A, 1, Verdict::Lost), (B, 1, Verdict::Lost)]);
    battle.link(A, 2, secs(51)).unwrap();
    assert_eq!(battle.result().unwrap(), [(A, 1, Verdict::Won), (B, 1, Verdict::Won)]);
}

#[test]
fn a_freeze_stops_selecting_and_the_clock_and_immunity_follows() {
    let mut battle = duel(THREE_PAIRS);
    battle.hit(A, Item::Freeze, B, secs(10)).unwrap();
    assert_eq!(battle.deadline_of(B), secs(35));
    assert_eq!(battle.link(B, 0, Millis(14_999)), Err(Refusal::Frozen));
    battle.link(B, 0, secs(15)).unwrap();
    assert_eq!(battle.hit(A, Item::Mirror, B, Millis(17_999)), Err(Refusal::TargetImmune));
    assert_eq!(battle.field_of(A).unwrap().dock.count(Item::Mirror), 1);
    battle.hit(A, Item::Sunglasses, B, secs(18)).unwrap();
    battle.link(B, 2, secs(19)).unwrap();
}

#[test]
fn absence_stops_the_clock_for_thirty_seconds_in_all() {
    let mut battle = duel(THREE_PAIRS);
    battle.set_away(B, true, secs(10));
    assert_eq!(battle.hit(A, Item::Freeze, B, secs(11)), Err(Refusal::TargetAway));
    battle.set_away(B, false, secs(30));
    assert_eq!(battle.deadline_of(B), secs(50));
    battle.set_away(B, true, secs(40));
    assert_eq!(battle.deadline_of(B), secs(60));
}

#[test]
fn a_bomb_winds_the_clock_and_a_shuffle_does_not() {
    let mut battle = duel(THREE_PAIRS);
    battle.hit(A, Item::Bomb, A, secs(10)).unwrap();
    battle.hit(B, Item::Shuffle, B, secs(10)).unwrap();
    assert_eq!([A, B].map(|player| battle.deadline_of(player)), [secs(40), secs(30)]);
    assert_eq!(battle.player(A).unwrap().best_combo, 0);
    let shuffled = battle.field_of(B).unwrap();
    for (cell, kind) in shuffled.board().tiles() {
        assert_eq!(shuffled.tile_at(cell).unwrap().0 / 2, kind.index() as u16);
    }
}

#[test]
fn an_obstacle_adds_what_fits_and_is_kept_if_nothing_does() {
    let mut battle = duel(THREE_PAIRS);
    assert_eq!(battle.hit(A, Item::Obstacle, B, secs(1)), Err(Refusal::NoEffect));
    battle.link(B, 0, secs(1)).unwrap();
    battle.hit(A, Item::Obstacle, B, secs(2)).unwrap();
    assert_eq!(battle.field_of(B).unwrap().tiles_left(), 6);
    battle.link(B, 6, secs(3)).unwrap();

    let mut roomy = duel(&format!("1 1{}", " .".repeat(30)));
    roomy.hit(A, Item::Obstacle, B, secs(1)).unwrap();
    assert_eq!(roomy.field_of(B).unwrap().tiles_left(), 14);
}

#[test]
fn a_mirror_flips_what_is_seen_and_not_the_board() {
    let mut battle = duel(THREE_PAIRS);
    battle.hit(A, Item::Mirror, B, secs(1)).unwrap();
    assert_eq!(battle.field_of(B).unwrap().board().to_string(), THREE_PAIRS);
    let cues = battle.link(B, 0, secs(2)).unwrap();
    let [Cue::Removed { removal, .. }] = &cues[..] else { panic!("{cues:?}") };
    assert_eq!(removal.path.ends(), [Cell::new(0, 5), Cell::new(0, 4)]);
}

#[test]
fn a_burst_is_allowed_and_then_six_pairs_a_second() {
    let mut battle = duel(&"1 ".repeat(64));
    let mut tile = 0;
    let mut removed_by = |end: u64| {
        for at in (end.saturating_sub(1000)..=end).map(Millis) {
            while battle.link(A, tile, at).is_ok() {
                tile += 2;
            }
        }
        tile / 2
    };
    assert_eq!([0, 1000, 2000].map(&mut removed_by), [12, 18, 24]);
}

#[test]
fn only_a_board_with_no_move_is_shuffled_for_free() {
    let mut battle = duel("1 2 3\n2 1 3");
    let last_move = battle.judge_link(A, [2, 5].map(TileId), secs(1)).unwrap().into();
    assert_eq!(battle.consequence(&last_move, &mut Rng::new(1)), None);
    battle.apply(&last_move, secs(1), &mut Vec::new()).unwrap();
    let shuffle = battle.consequence(&last_move, &mut Rng::new(1)).unwrap();
    battle.apply(&shuffle, secs(1), &mut Vec::new()).unwrap();
    let field = battle.field_of(A).unwrap();
    assert_eq!((field.board().has_move(), field.dock), (true, Dock::STARTING));
}

#[test]
fn an_outage_moves_every_timer() {
    let mut battle = duel(THREE_PAIRS);
    battle.hit(A, Item::Freeze, B, secs(10)).unwrap();
    let outage = battle.postpone(secs(100), secs(110));
    battle.apply(&outage, secs(105), &mut Vec::new()).unwrap();
    assert_eq!([A, B].map(|player| battle.deadline_of(player)), [secs(130), secs(135)]);
    assert_eq!(battle.link(A, 0, secs(109)), Err(Refusal::NotStarted));
    assert_eq!(battle.link(B, 0, secs(114)), Err(Refusal::Frozen));
    assert_eq!(battle.elapsed(secs(111)), secs(11));
}
