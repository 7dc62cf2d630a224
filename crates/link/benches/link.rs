//! Links, deals and the solver, beside a plain breadth-first search.

use std::collections::VecDeque;

use divan::{Bencher, black_box};
use sanpan_grid::{Cell, Direction, Grid, Rng, Size};
use sanpan_link::{
    Board, Budget, Difficulty, Hint, Map, Pair, Preset, Shift, Square, Verdict, deal, hint, solve,
};

fn main() {
    divan::main();
}

/// The textbook test: spread from the first tile, one more straight line in each of three rounds.
fn breadth_first(board: &Board, [start, goal]: Pair) -> bool {
    let with_ring = Size::new(board.size().rows + 2, board.size().cols + 2);
    let inner = |cell: Cell| Cell::new(cell.row.wrapping_sub(1), cell.col.wrapping_sub(1));
    let mut seen = Grid::filled(with_ring, false);
    let mut queue = VecDeque::from([(Cell::new(start.row + 1, start.col + 1), 1)]);
    while let Some((corner, lines)) = queue.pop_front() {
        for direction in Direction::ALL {
            let mut at = corner;
            while let Some(next) = with_ring.step(at, direction) {
                at = next;
                if inner(at) == goal {
                    return true;
                }
                if board.squares().get(inner(at)).is_some_and(|&square| square != Square::Empty) {
                    break;
                }
                if lines < 3 && !std::mem::replace(&mut seen[at], true) {
                    queue.push_back((at, lines + 1));
                }
            }
        }
    }
    false
}

fn twins(board: &Board) -> impl Iterator<Item = Pair> {
    board.tiles().enumerate().flat_map(|(index, (b, kind))| {
        board.tiles().take(index).filter(move |tile| tile.1 == kind).map(move |(a, _)| [a, b])
    })
}

/// Every position of 40 Fruit games, in random order so that branches cannot be learned.
fn positions() -> Vec<Board> {
    let (setup, rng) = (Preset::Fruit.setup(Difficulty::Normal), &mut Rng::new(1));
    let mut boards = Vec::new();
    for _ in 0..40 {
        let mut dealt = deal(&setup.map, setup.kinds, Shift::None, Difficulty::Normal, rng)
            .expect("a rectangle deals");
        for pair in dealt.solution {
            boards.push(dealt.board.clone());
            dealt.board.remove(pair, Shift::None).expect("the solution is legal");
        }
    }
    rng.shuffle(&mut boards);
    boards
}

/// Times `check` on each of `cases` in turn. It must return true.
fn cycle<T>(bencher: Bencher, cases: &[T], check: impl Fn(&T) -> bool) {
    let mut cases = cases.iter().cycle();
    bencher.bench_local(|| assert!(cases.next().is_some_and(|case| check(black_box(case)))));
}

#[divan::bench_group(sample_size = 20_000, sample_count = 30)]
mod link_test {
    use super::{Bencher, Board, Pair, Rng, black_box, cycle, positions, twins};

    fn run(bencher: Bencher, links: impl Fn(&Board, Pair) -> bool) {
        let (boards, rng) = (positions(), &mut Rng::new(2));
        let mut cases = Vec::new();
        for board in &boards {
            let pairs: Vec<_> = twins(board).collect();
            let sample = (0..10).filter_map(|_| rng.pick(&pairs));
            cases.extend(sample.map(|&pair| (board, pair, super::breadth_first(board, pair))));
        }
        cycle(bencher, &cases, |&(board, pair, expected)| links(board, pair) == expected);
    }

    #[divan::bench]
    fn line_scan(bencher: Bencher) {
        run(bencher, Board::can_link);
    }

    #[divan::bench]
    fn line_scan_with_shortest_path(bencher: Bencher) {
        run(bencher, |board, pair| black_box(board.link(pair)).is_ok());
    }

    #[divan::bench]
    fn breadth_first(bencher: Bencher) {
        run(bencher, super::breadth_first);
    }
}

#[divan::bench_group(sample_size = 2_000, sample_count = 30)]
mod first_move {
    use super::{Bencher, black_box, cycle, positions, twins};

    #[divan::bench]
    fn line_scan(bencher: Bencher) {
        cycle(bencher, &positions(), |board| black_box(board.first_link()).is_some());
    }

    #[divan::bench]
    fn breadth_first(bencher: Bencher) {
        cycle(bencher, &positions(), |board| twins(board).any(|p| super::breadth_first(board, p)));
    }
}

fn deals(bencher: Bencher, size: Size, kinds: u8, shift: Shift, difficulty: Difficulty) {
    let (map, mut rng) = (Map::rectangle(size).expect("the size is allowed"), Rng::new(1));
    bencher.bench_local(|| {
        let dealt = deal(&map, kinds, shift, difficulty, &mut rng).expect("a rectangle deals");
        assert_eq!(black_box(dealt).solution.len(), size.area() / 2);
    });
}

#[divan::bench(args = Difficulty::ALL, sample_size = 50, sample_count = 20)]
fn deal_8x18(bencher: Bencher, difficulty: Difficulty) {
    deals(bencher, Size::new(8, 18), 36, Shift::None, difficulty);
}

/// `DIFFICULTY` is a place in [`Difficulty::ALL`].
#[divan::bench(args = Shift::ALL, consts = [0, 1, 2], sample_size = 1, sample_count = 3)]
fn deal_64x64<const DIFFICULTY: usize>(bencher: Bencher, shift: Shift) {
    deals(bencher, Size::new(64, 64), 255, shift, Difficulty::ALL[DIFFICULTY]);
}

/// Each sample is another board of four tiles a kind in random order, and must be decided.
#[divan::bench(sample_size = 1, sample_count = 100)]
fn solve_random_8x18(bencher: Bencher) {
    let mut rng = Rng::new(1);
    let random_board = || -> Board {
        let mut tiles = Grid::from_fn(Size::new(8, 18), |cell| (cell.row * 18 + cell.col) / 4 + 1);
        rng.shuffle(tiles.values_mut());
        tiles.to_text(" ", |kind| *kind).parse().expect("the text is a board")
    };
    bencher.with_inputs(random_board).bench_local_refs(|board| {
        assert_ne!(solve(board, Shift::None, Budget::THOROUGH), Verdict::Undecided);
    });
}

/// The first hint of a Pets game.
#[divan::bench(args = [Shift::None, Shift::Down, Shift::Left], sample_size = 1, sample_count = 20)]
fn hint_9x16(bencher: Bencher, shift: Shift) {
    let (mut setup, mut rng) = (Preset::Pets.setup(Difficulty::Normal), Rng::new(1));
    setup.rules.shift = shift;
    let new_game = || setup.start(&mut rng).expect("a rectangle deals");
    bencher.with_inputs(new_game).bench_local_refs(|game| {
        assert!(matches!(hint(game.board(), shift, Budget::HINT), Hint::Safe(_)));
    });
}
