//! The records screen of a player with 100,000 games.

use divan::Bencher;
use sanpan_grid::{Millis, Outcome, Rng};
use sanpan_link::{Difficulty, Level};
use sanpan_mines::Start;
use sanpan_play::progress::Category;
use sanpan_play::{GameId, Mode, Record, Records, Session, link, mines};

const GAMES: usize = 100_000;

fn main() {
    divan::main();
}

/// Most games are Expert, which is the screen that is opened. A tenth carry a whole map.
fn log() -> String {
    let mut rng = Rng::new(1);
    let (rules, now) = (sanpan_merge::Rules::default(), Millis::ZERO);
    let blank = Session::new(0, rules, 0, sanpan_merge::Game::new(rules, 0), now).result(0);
    let line = |id: usize| {
        let mode: Mode = match id % 10 {
            0 => link::Mode::Custom(Level::all()[id / 10 % 60].setup.clone()).into(),
            1 => link::Mode::Preset(sanpan_link::Preset::Pets, Difficulty::Hard).into(),
            2 => sanpan_merge::Rules::default().into(),
            _ => mines::Mode::Free(sanpan_mines::Preset::Expert.setup(Start::NoGuess)).into(),
        };
        let mut result = blank.clone();
        (result.id, result.mode, result.outcome) = (rng.next_u64(), mode, Some(Outcome::Won));
        result.date = 1_800_000_000 + 600 * id as u64;
        result.time = Millis(60_000 + rng.below(100_000) as u64);
        result.score = rng.below(50_000) as u128;
        Record::Result(result).to_line()
    };
    (0..GAMES).map(line).collect()
}

fn open_screen(records: &Records) {
    let categories: Vec<Category> = records.categories(GameId::Mines);
    let progress = records.progress(&categories[0]);
    assert_eq!((progress.games, progress.chart.len()), (GAMES * 7 / 10, 60));
}

#[divan::bench(sample_count = 10, sample_size = 1)]
fn load_the_log_and_open_the_screen(bencher: Bencher) {
    let log = log();
    bencher.counter(divan::counter::BytesCount::of_str(&log)).bench(|| {
        let (records, _) = Records::from_log(&log);
        open_screen(&records);
        records
    });
}

#[divan::bench(sample_count = 10, sample_size = 1)]
fn open_the_screen(bencher: Bencher) {
    let (records, _) = Records::from_log(&log());
    bencher.bench(|| open_screen(&records));
}

/// The baseline: checking that each line is JSON, and keeping nothing.
#[divan::bench(sample_count = 10, sample_size = 1)]
fn only_scan_the_log(bencher: Bencher) {
    let log = log();
    let is_json = |line: &&str| serde_json::from_str::<serde::de::IgnoredAny>(line).is_ok();
    bencher.bench(|| assert_eq!(log.lines().filter(is_json).count(), GAMES));
}
