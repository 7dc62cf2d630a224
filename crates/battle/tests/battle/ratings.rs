//! Which matches count towards a rating, and by how much.

use sanpan_battle::{
    Destination, Entry, IdentityHash, Intent, MemberId, Rating, Refusal, Room, RoomCode, RoomGame,
    ServerMessage, Settings, Strength, Summary, Visitor, Who,
};
use sanpan_grid::Millis;
use serde_json::json;

const SETTLED: Rating = Rating::new(1200, 100, 20, 9);

/// The points that each person gains, in a match of people with these teams, ranks and exits.
fn gains(mode: &str, lines: &[(u8, u8, Option<&str>)], rating: Rating) -> Vec<Option<i32>> {
    let line = |(&(team, rank, out), member): (&(u8, u8, Option<&str>), u32)| {
        json!({
            "member": member, "who": {"person": "Ada"}, "team": team, "rank": rank, "out": out,
            "verdict": if rank == 1 { "won" } else { "lost" }, "tiles_left": 0, "pairs": 0, "best_combo": 0,
        })
    };
    let standings: Vec<_> = lines.iter().zip(0..).map(line).collect();
    let summary = json!({"mode": mode, "duration": 1, "standings": standings});
    let mut summary: Summary = serde_json::from_value(summary).expect("a summary");
    summary.rate(|_| Some(rating));
    summary.standings.iter().map(|line| Some(line.rating?.gain())).collect()
}

#[test]
fn a_win_between_equals_moves_both_by_the_formula_of_weng_and_lin() {
    // The change is half of σ² / c, where c² = 2σ² + 2β².
    let expected = |deviation: f64| {
        (deviation.powi(2) / (2.0 * deviation.powi(2) + 2.0 * 167_f64.powi(2)).sqrt() / 2.0).round()
            as i32
    };
    for rating in [SETTLED, Rating::default()] {
        let gain = expected(rating.deviation.into());
        assert_eq!(
            gains("free-for-all", &[(0, 1, None), (1, 2, None)], rating),
            [Some(gain), Some(-gain)]
        );
    }
    assert_eq!(gains("coop", &[(0, 1, None), (0, 1, None)], SETTLED), [None; 2]);
}

#[test]
fn leaving_is_losing_even_if_the_team_wins() {
    let gains = gains(
        "two-teams",
        &[(0, 1, None), (0, 1, Some("left")), (1, 2, None), (1, 2, None)],
        SETTLED,
    );
    assert!(gains[0] > Some(0) && gains[1] < Some(0) && gains[2] < Some(0), "{gains:?}");
}

#[test]
fn titles_begin_after_the_placements_and_each_leads_to_the_next() {
    assert_eq!(Rating::new(1800, 200, Rating::PLACEMENTS - 1, 0).title(), None);
    let rated = |points| Rating::new(points, 80, Rating::PLACEMENTS, 0);
    let mut rating = rated(-50);
    for title in 0..6 {
        let [from, to] = rating.title_span().unwrap();
        assert!(rating.title() == Some(title) && (from..to).contains(&rating.points));
        assert_eq!(rated(to - 1).title(), Some(title));
        rating = rated(to);
    }
    assert_eq!((rating.title(), rating.title_span()), (Some(6), None));
}

/// Someone enters by `door` and asks for `intent`, and the room is restored and played to its end.
fn play(
    door: Destination,
    rating: Option<Rating>,
    intent: Intent,
) -> (Room, Summary, Option<Refusal>) {
    let mut room =
        Room::new(RoomCode::from_bits(1), Settings::quick().with_game(RoomGame::Mines), 1);
    let entry = Entry { ticket: 1, door, name: "Ada".parse().expect("a name"), watch: false };
    let visitor = Visitor::new(IdentityHash::from_bytes([1; 16]), 2, rating);
    room.admit(visitor, &entry, Millis::ZERO).expect("a place");
    room.act(MemberId(1), 1, intent, Millis::ZERO);
    room.act(MemberId(1), 2, Intent::Ready(true), Millis::ZERO);
    room.advance(Millis::from_secs(13));
    let refusal = room.take_outgoing().iter().find_map(|it| match it.message_for(MemberId(1))? {
        ServerMessage::Refused { reason, .. } => Some(*reason),
        _ => None,
    });
    let stored = serde_json::from_value(json!(room.take_checkpoint())).expect("a room");
    let mut room = Room::restore(stored, &[], 2).expect("a log");
    room.admit(visitor, &entry, Millis::ZERO).expect("a place");
    let summary = finish(&mut room);
    (room, summary, refusal)
}

fn finish(room: &mut Room) -> Summary {
    room.advance(room.state().time() + Millis::from_secs(600));
    room.take_outgoing().into_iter().find_map(|it| it.record).expect("a result").summary
}

#[test]
fn only_a_quick_match_under_the_usual_rules_counts_and_its_bots_suit_the_player() {
    let quick = Destination::quick(RoomGame::Mines);
    let change = |summary: &Summary| summary.standing(MemberId(1)).unwrap().rating;
    let other_game = Intent::Configure(Settings::quick());
    let (mut room, summary, refusal) = play(quick, Some(SETTLED), other_game.clone());
    let counted = change(&summary).unwrap();
    assert_eq!(
        (counted.before, counted.after.matches, refusal),
        (SETTLED, 21, Some(Refusal::MatchRunning))
    );
    assert!(counted.gain() < 0 && summary.standings[0].who == Who::Bot(Strength::Hard));
    room.act(MemberId(1), 3, Intent::Start, Millis::ZERO);
    assert_eq!(change(&finish(&mut room)), None, "a rematch");

    let (_, summary, _) = play(quick, None, other_game);
    assert!(change(&summary).is_none() && summary.standings[0].who == Who::Bot(Strength::Normal));
    let mut teams = Settings::quick().with_game(RoomGame::Mines);
    teams.mode = sanpan_battle::Mode::TwoTeams;
    assert_eq!(change(&play(quick, Some(SETTLED), Intent::Configure(teams)).1), None);
    let created = Destination::Create(teams);
    assert_eq!(change(&play(created, Some(SETTLED), Intent::AddBot(Strength::Easy)).1), None);
}
