//! The time of a slide, of advice, and of unpacking the weights.

use divan::Bencher;
use divan::counter::ItemsCount;
use sanpan_grid::{Direction, Millis};
use sanpan_merge::{Board, Coach, Effort, Game, Rules, WEIGHT_FILES};

static COACH: Coach = Coach::new();
const BOARDS: usize = 50;

fn main() {
    divan::main();
}

/// Boards spread over the start of one game, which on 3 × 3 and 4 × 4 is most of it.
fn boards(side: u16) -> Vec<Board> {
    let apart = match side {
        3 => 4,
        4 => 200,
        _ => 20,
    };
    let mut game = Game::new(Rules::new(side, false).expect("the side is allowed"), 1);
    let next = || {
        let best = COACH.advise(game.board(), Effort::Quick).best()?;
        game.apply(&game.plan(best).ok()?, Millis::ZERO).ok()?;
        Some(game.board().clone())
    };
    let boards: Vec<_> = std::iter::from_fn(next).step_by(apart).take(BOARDS).collect();
    assert_eq!(boards.len(), BOARDS);
    boards
}

fn advise(bencher: Bencher, side: u16, effort: Effort) {
    let boards = boards(side);
    bencher.counter(ItemsCount::new(BOARDS)).bench(|| {
        for board in &boards {
            assert!(COACH.advise(board, effort).best().is_some_and(|best| board.can_slide(best)));
        }
    });
}

#[divan::bench(args = [3, 4, 5, 10], sample_count = 10)]
fn quick(bencher: Bencher, side: u16) {
    advise(bencher, side, Effort::Quick);
}

#[divan::bench(args = [4, 5, 10], sample_count = 3)]
fn strong(bencher: Bencher, side: u16) {
    advise(bencher, side, Effort::Strong);
}

#[divan::bench(args = [4, 10])]
fn slide(bencher: Bencher, side: u16) {
    let boards = boards(side);
    bencher.counter(ItemsCount::new(4 * BOARDS)).bench(|| {
        for board in &boards {
            assert!(Direction::ALL.map(|way| board.slide(way)).iter().any(Option::is_some));
        }
    });
}

#[divan::bench(args = [3, 4], sample_count = 5)]
fn unpack_weights(side: u16) {
    let coach = Coach::untrained();
    let file = WEIGHT_FILES.iter().find(|file| Some(file.name) == coach.missing_weights(side));
    assert_eq!(file.map(|file| coach.learn(file.bytes)), Some(Ok(())));
}
