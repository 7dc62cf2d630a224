//! No-guess deals beside Simon Tatham's Mines, and exact odds.

use std::fmt::{self, Display};
use std::path::Path;
use std::process::Command;

use divan::Bencher;
use sanpan_grid::{Cell, Grid, Millis, Rng, Size};
use sanpan_mines::{
    Chance, DealError, Field, Game, Grade, Hint, Move, Odds, Position, Preset, Start, deal,
    deal_custom,
};

const TATHAM: &str = "/usr/games/sgt-mines";

/// A batch of boards that takes Tatham's dealer about a second, which hides its start-up.
#[derive(Clone, Copy)]
struct Batch {
    size: Size,
    mines: u32,
    boards: u64,
}

const BATCHES: [Batch; 3] = [
    Batch { size: Size::new(16, 30), mines: 99, boards: 300 },
    Batch { size: Size::new(16, 30), mines: 170, boards: 30 },
    Batch { size: Size::new(100, 100), mines: 2000, boards: 10 },
];

impl Display for Batch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}n{}", self.size.cols, self.size.rows, self.mines)
    }
}

impl Batch {
    /// Boards with a random first cell, as Tatham's dealer picks.
    fn deal(self, start: Start) -> Vec<Field> {
        let board = |seed| {
            let rng = &mut Rng::stream(1, seed);
            let first = self.size.cell_at(rng.below(self.size.area()));
            deal_custom(self.size, self.mines, start, first, rng).expect("a board")
        };
        (0..self.boards).map(board).collect()
    }
}

fn main() {
    if !Path::new(TATHAM).exists() {
        println!("{TATHAM} is not installed (Debian: sgt-puzzles), so there is no comparison.");
    }
    for batch in BATCHES {
        let [no_guess, ordinary] = [Start::NoGuess, Start::Opening].map(|start| {
            let fields = Batch { boards: batch.boards * 10, ..batch }.deal(start);
            fields.iter().map(|field| f64::from(field.stats().bbbv)).sum::<f64>()
                / fields.len() as f64
        });
        println!("{batch}: mean 3BV {no_guess:.1} without guesses, {ordinary:.1} with an opening");
    }
    divan::main();
}

#[divan::bench(args = BATCHES, sample_count = 10)]
fn deal_ours(bencher: Bencher, batch: Batch) {
    bencher.counter(batch.boards).bench_local(|| {
        assert!(batch.deal(Start::NoGuess).iter().all(|field| field.mines() == batch.mines));
    });
}

#[divan::bench(args = BATCHES.into_iter().filter(|_| Path::new(TATHAM).exists()), sample_count = 3)]
fn deal_tatham(bencher: Bencher, batch: Batch) {
    bencher.counter(batch.boards).bench_local(|| {
        let arguments = ["--generate", &batch.boards.to_string(), &format!("{batch}#1")];
        let output = Command::new(TATHAM).args(arguments).output().expect("it runs");
        assert_eq!(String::from_utf8_lossy(&output.stdout).lines().count() as u64, batch.boards);
    });
}

/// One Expert board a sample, so that the slowest of them shows.
#[divan::bench(args = Grade::ALL.iter().copied(), sample_count = 1000, sample_size = 1)]
fn deal_graded(bencher: Bencher, grade: Grade) {
    let (setup, mut rng) = (Preset::Expert.setup(Start::NoGuess).with_grade(grade), Rng::new(1));
    bencher.bench_local(|| {
        deal(setup, setup.size().cell_at(rng.below(480)), &mut rng).expect("a board")
    });
}

/// The time to give up at half mines, and to find a number to offer.
#[divan::bench(args = [30, 256], sample_count = 3)]
fn deal_refused(width: u16) {
    let size = Size::new(width, width);
    let (mines, rng) = (size.area() as u32 / 2, &mut Rng::new(1));
    let refused = deal_custom(size, mines, Start::NoGuess, Cell::new(0, 0), rng);
    assert!(matches!(refused, Err(DealError::TooDense { .. })));
}

/// The positions met by following the hints through some expert games.
fn expert_positions() -> Vec<Position> {
    let mut positions = Vec::new();
    for seed in 0..50 {
        let field = deal(Preset::Expert.setup(Start::Safe), Cell::new(0, 0), &mut Rng::new(seed));
        let mut game = Game::on_known(field.expect("a board")).expect("a safe cell");
        while game.outcome().is_none() {
            positions.push(game.position());
            let cells = match sanpan_mines::hint(&game.position(), 99, &[]) {
                Ok(Hint::Safe(lesson)) => lesson.all_safe,
                Ok(Hint::Guess(guess)) => vec![guess.cell],
                other => panic!("{other:?}"),
            };
            for cell in cells {
                // A flood may have revealed the cell already.
                let _ = game.apply(&Move::Reveal(cell), Millis::ZERO);
            }
        }
    }
    Rng::new(1).shuffle(&mut positions);
    positions
}

/// Numbers sprinkled over one safe cell in `one_in`, which tangles them far more than play does.
fn sprinkled(size: Size, mines: u32, one_in: usize, seed: u64) -> Position {
    let rng = &mut Rng::new(seed);
    let field = deal_custom(size, mines, Start::Safe, Cell::new(0, 0), rng).expect("a board");
    let numbers = Grid::from_fn(size, |cell| field.number(cell).filter(|_| rng.chance(1, one_in)));
    let show = |number: &Option<u8>| number.map_or('?', |number| char::from(b'0' + number));
    numbers.to_text("", show).parse().expect("a position")
}

/// Times the odds of each position once. The check that they add up to the mines is timed too.
fn time_odds(bencher: Bencher, positions: &[Position], mines: u32) {
    let mut positions = positions.iter().cycle();
    bencher.with_inputs(|| positions.next().expect("a position")).bench_local_values(|position| {
        let odds: Odds = sanpan_mines::odds(position, mines).expect("odds");
        let chances = position.size().cells().filter_map(|cell| odds.get(cell));
        assert!((chances.map(Chance::probability).sum::<f64>() - f64::from(mines)).abs() < 1e-6);
    });
}

#[divan::bench(sample_count = 1000, sample_size = 1)]
fn odds_expert(bencher: Bencher) {
    time_odds(bencher, &expert_positions(), 99);
}

#[divan::bench(sample_count = 100, sample_size = 1)]
fn odds_tangled(bencher: Bencher) {
    let positions: Vec<_> =
        (0..100).map(|seed| sprinkled(Size::new(16, 30), 130, 4, seed)).collect();
    time_odds(bencher, &positions, 130);
}

#[divan::bench(sample_count = 5, sample_size = 1)]
fn odds_largest(bencher: Bencher) {
    time_odds(bencher, &[sprinkled(Size::new(256, 256), 13_500, 25, 1)], 13_500);
}

#[divan::bench(sample_count = 1000, sample_size = 1)]
fn hint_expert(bencher: Bencher) {
    let mut positions = expert_positions().into_iter().cycle();
    bencher.with_inputs(|| positions.next().expect("a position")).bench_local_refs(|position| {
        assert!(matches!(
            sanpan_mines::hint(position, 99, &[]),
            Ok(Hint::Safe(_) | Hint::Guess(_))
        ));
    });
}
