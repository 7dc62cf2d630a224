use sanpan_grid::{Millis, Outcome};
use sanpan_merge::Rules;
use sanpan_mines::{Preset, Start};
use sanpan_play::progress::{Category, Point};
use sanpan_play::{GameId, GameResult, Mode, Record, Records, link, mines};

use crate::records::changed;
use crate::records::result;

fn records(results: impl IntoIterator<Item = GameResult>) -> Records {
    let mut records = Records::default();
    results.into_iter().for_each(|result| records.add(Record::Result(result)));
    records
}

fn ids(results: &[GameResult]) -> Vec<u64> {
    results.iter().map(|result| result.id).collect()
}

#[test]
fn minesweeper_goes_by_fair_winning_times() {
    let mode = Mode::Mines(mines::Mode::Free(Preset::Expert.setup(Start::Safe)));
    let timed = |id, time| changed(result(id, mode.clone(), 0), |it| it.time = Millis(time));
    let records = records([
        timed(1, 90),
        changed(timed(2, 1), |it| it.outcome = Some(Outcome::Lost)),
        timed(3, 70),
        changed(timed(4, 2), |it| it.assisted = true),
        timed(5, 80),
    ]);
    let progress = records.progress(&Category::Mode(mode));
    assert_eq!((progress.games, progress.wins, progress.best_time), (5, 4, Some(Millis(70))));
    assert_eq!((ids(&progress.best), ids(&progress.recent)), (vec![3, 5, 1], vec![5, 4, 3, 1]));
    assert_eq!(
        progress.chart,
        [(90, 90), (70, 70), (80, 70)].map(|(mean, best)| Point { mean, best })
    );
}

#[test]
fn a_long_history_is_charted_as_means_and_cleared_scores_stay_cleared() {
    let (rules, category) = (Rules::default(), Category::Mode(Rules::default().into()));
    let mut records = records((1..=180).map(|id| result(id, rules, id.into())));
    let chart = records.progress(&category).chart;
    assert_eq!((chart.len(), chart[1]), (60, Point { mean: 5, best: 6 }));

    records.add(Record::ClearBest(rules.into()));
    records.add(Record::Result(changed(result(200, rules, 900), |it| it.assisted = true)));
    records.add(Record::Result(result(201, rules, 8)));
    let progress = records.progress(&category);
    assert_eq!(
        (progress.games, ids(&progress.best), progress.best_scores),
        (182, vec![201, 200], [8, 900])
    );
}

#[test]
fn levels_and_daily_puzzles_each_make_one_category() {
    let modes =
        [link::Mode::Level(1), link::Mode::default(), link::Mode::Level(1), link::Mode::Level(2)];
    let mut records = records((1..).zip(modes).map(|(id, mode)| result(id, mode, 0)));
    let (levels, free) =
        (Category::Levels(GameId::Link), Category::Mode(link::Mode::default().into()));
    assert_eq!(records.categories(GameId::Link), [levels.clone(), free]);
    let stars: Vec<_> = records.progress(&levels).chart.iter().map(|point| point.mean).collect();
    assert_eq!(stars, [3, 3, 6]);

    records.add(Record::Daily { game: GameId::Link, day: "2028-03-01".parse().unwrap(), id: 2 });
    assert_eq!(records.categories(GameId::Link), [levels, Category::Daily(GameId::Link)]);
    assert_eq!(records.categories(GameId::Mines), []);
}

#[test]
fn imported_games_take_their_places_by_date() {
    let (mut records, rules) = (Records::default(), sanpan_merge::Rules::default());
    for date in [30, 10, 20] {
        records.add(Record::Result(changed(result(date, rules, date.into()), |it| it.date = date)));
    }
    let progress = records.progress(&Category::Mode(rules.into()));
    assert!(progress.recent.iter().map(|game| game.date).eq([30, 20, 10]));
    assert!(progress.chart.iter().map(|point| point.mean).eq([10, 20, 30]));
}
