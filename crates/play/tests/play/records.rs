use sanpan_grid::{Millis, Outcome};
use sanpan_merge::Rules;
use sanpan_play::{FormatError, GameId, GameResult, Mode, Record, Records, Session, link};

pub(crate) fn result(id: u64, mode: impl Into<Mode>, score: u128) -> GameResult {
    let (rules, now) = (Rules::default(), Millis::ZERO);
    let blank = Session::new(id, rules, 0, sanpan_merge::Game::new(rules, 0), now).result(0);
    changed(blank, |it| {
        (it.mode, it.outcome, it.time, it.score) =
            (mode.into(), Some(Outcome::Won), Millis(1), score);
    })
}

pub(crate) fn changed(mut result: GameResult, change: impl FnOnce(&mut GameResult)) -> GameResult {
    change(&mut result);
    result
}

fn log(records: impl IntoIterator<Item = Record>) -> String {
    records.into_iter().map(|record| record.to_line()).collect()
}

#[test]
fn stars_are_for_clearing_par_and_no_aids() {
    let clean = result(1, link::Mode::Level(1), 0);
    let late = clean.mode.par().unwrap() + Millis(1);
    let results = [
        changed(clean.clone(), |it| it.outcome = Some(Outcome::Lost)),
        changed(clean.clone(), |it| it.time = late),
        changed(clean.clone(), |it| it.assisted = true),
        changed(clean, |it| it.time = late - Millis(1)),
    ];
    assert_eq!(results.each_ref().map(GameResult::stars), [0, 1, 2, 3]);
    let (records, _) = Records::from_log(&log(results.map(Record::Result)));
    assert_eq!((records.open_level(GameId::Link), records.open_level(GameId::Mines)), (2, 1));
    // These are one game, which a second running copy won after the first had lost it.
    assert_eq!(records.results()[0].outcome, Some(Outcome::Lost));
    let standing = records.standing(link::Mode::Level(1));
    assert_eq!(
        (standing.games, standing.wins, standing.stars, standing.best_time),
        (1, 0, 2, None)
    );
}

#[test]
fn bests_are_kept_by_mode_and_assistance_and_a_game_counts_once() {
    let (usual, small) = (Rules::default(), Rules::new(3, false).unwrap());
    let results = [
        result(1, usual, 1 << 70),
        changed(result(1, usual, 9), |it| it.assisted = true),
        result(2, small, 5),
    ];
    let (mut records, _) = Records::from_log(&log(results.map(Record::Result)));
    let standing = records.standing(usual);
    assert_eq!((standing.games, standing.best(false), standing.best(true)), (1, 1 << 70, 9));
    records.add(Record::ClearBest(usual.into()));
    assert_eq!([usual, small].map(|rules| records.standing(rules).best_score), [0, 5]);
}

#[test]
fn one_bad_line_costs_one_result() {
    let [first, second] =
        [1, 2].map(|id| Record::Result(result(id, Rules::default(), 0)).to_line());
    let newer = "{\"version\":7}\n";
    let (records, skipped) = Records::from_log(&format!("{first}junk\n{newer}{second}{{\"cut"));
    assert_eq!(records.results().len(), 2);
    assert!(matches!(
        skipped.errors[..],
        [FormatError::Damaged { line: 2, .. }, FormatError::Newer(7)]
    ));
    assert_eq!(skipped.mended, format!("{first}{newer}{second}"));
}

#[test]
fn abandoning_a_game_that_had_ended_takes_nothing_away() {
    let won = result(1, Rules::default(), 5);
    let abandoned = changed(won.clone(), |it| (it.outcome, it.score) = (None, 8));
    let (records, _) = Records::from_log(&log([won.clone(), abandoned].map(Record::Result)));
    let standing = records.standing(Rules::default());
    assert_eq!((standing.games, standing.wins, standing.best_score), (1, 1, 8));
    assert_eq!(records.results(), [won]);
}

#[test]
fn a_game_set_aside_past_its_goal_replaces_only_a_lower_result() {
    for (score, standing) in [(4, 5), (6, 6)] {
        let ended = result(1, Rules::default(), 5);
        let aside =
            changed(ended.clone(), |it| (it.outcome, it.past_goal, it.score) = (None, true, score));
        let (records, _) = Records::from_log(&log([ended, aside].map(Record::Result)));
        assert_eq!(
            (records.results()[0].score, records.standing(Rules::default()).wins),
            (standing, 1)
        );
    }
}

#[test]
fn a_win_at_2048_outlasts_a_loss_after_an_undo() {
    let won = result(1, Rules::default(), 5);
    let lost = changed(won.clone(), |it| it.outcome = Some(Outcome::Lost));
    let (records, _) = Records::from_log(&log([won.clone(), lost].map(Record::Result)));
    assert_eq!(records.results(), [won]);
}
