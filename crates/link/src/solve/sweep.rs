//! The wide search for boards on which order matters. It prefers positions unlike those it has seen.
//!
//! On a hard board, a few tiles are freed only by rare sequences of moves. Backtracking spends its
//! time reordering its last moves, and seldom finds those sequences. So this search keeps a queue
//! of moves for each depth, and *sweeps* the queues, playing one move from each. A move ranks
//! higher the more unusual it is, at that depth, for the removed tiles to be gone.
//!
//! A full queue drops its worst move. If the queues run empty and none has dropped a move, the
//! board is proved unsolvable. Otherwise the search starts again with longer queues, and keeps its
//! counts of which tiles were gone.

use std::collections::{BTreeMap, HashSet};
use std::iter::successors;
use std::rc::Rc;

use sanpan_grid::Grid;

use super::fingerprint::fingerprint;
use super::work::Work;
use crate::{Board, Pair, Shift, Verdict};

/// The length of a queue in the first attempt.
const FIRST_WIDTH: usize = 6;
/// The most cells of all the boards that the queues may hold, which bounds the memory.
const MOST_CELLS: usize = 10_000_000;

pub(super) fn sweep(start: &Board, shift: Shift, work: &mut Work) -> Verdict {
    let unseen = Rarity { positions: 0, gone: vec![0; start.size().area()] };
    let mut rarities = vec![unseen; start.tile_count() / 2 + 1];
    let widest = FIRST_WIDTH.max(MOST_CELLS / (rarities.len() * start.size().area()));
    let mut width = FIRST_WIDTH;
    loop {
        let mut attempt = Attempt {
            shift,
            width,
            queues: vec![BTreeMap::new(); start.tile_count() / 2],
            rarities: &mut rarities,
            seen: HashSet::new(),
            history: Vec::new(),
            has_dropped: false,
        };
        match attempt.decide(start, work) {
            Verdict::Undecided if work.steps_left > 0 => width = widest.min(width + width / 3),
            verdict => return verdict,
        }
    }
}

struct Position {
    board: Board,
    /// The number of the tile in each cell, which stays with the tile as it slides.
    numbers: Grid<u16>,
    /// The numbers of the tiles that have been removed.
    gone: Vec<u16>,
    /// The index in [`Attempt::history`] of the move that led here.
    last_move: Option<usize>,
}

/// The positions that have been met at one depth, and in how many of them each tile is gone.
#[derive(Clone)]
struct Rarity {
    positions: u64,
    gone: Vec<u32>,
}

impl Rarity {
    fn count(&mut self, position: &Position) {
        self.positions += 1;
        position.gone.iter().for_each(|&tile| self.gone[usize::from(tile)] += 1);
    }

    /// How unusual it is that these tiles are gone.
    fn of(&self, tiles: &[u16]) -> u64 {
        let one_in =
            |&tile| 256 * (self.positions + 1) / u64::from(self.gone[usize::from(tile)] + 1);
        tiles.iter().map(one_in).sum()
    }
}

/// The moves not yet played at one depth, each with the position that it starts from. The key is
/// the priority, followed by the previous move and the pair to make it unique.
type Queue = BTreeMap<(u64, Option<usize>, Pair), Rc<Position>>;

struct Attempt<'a> {
    shift: Shift,
    width: usize,
    queues: Vec<Queue>,
    rarities: &'a mut [Rarity],
    seen: HashSet<u128>,
    /// Each move played, with the place of the move before it.
    history: Vec<(Option<usize>, Pair)>,
    has_dropped: bool,
}

impl Attempt<'_> {
    fn decide(&mut self, start: &Board, work: &mut Work) -> Verdict {
        let numbers = Grid::from_fn(start.size(), |cell| start.size().index_of(cell) as u16);
        self.enter(
            Position { board: start.clone(), numbers, gone: Vec::new(), last_move: None },
            work,
        );
        while self.queues.iter().any(|queue| !queue.is_empty()) {
            for depth in 0..self.queues.len() {
                if work.steps_left == 0 {
                    return Verdict::Undecided;
                }
                let Some(position) = self.play_best(depth, work) else { continue };
                if position.board.is_cleared() {
                    return Verdict::Solved(self.moves_to(&position));
                } else if work.best_try.is_none_or(|(length, _)| depth >= length) {
                    work.reached(depth + 1, self.moves_to(&position)[0]);
                }
                self.enter(position, work);
            }
        }
        if self.has_dropped { Verdict::Undecided } else { Verdict::Unsolvable }
    }

    /// Plays the best move at `depth` that leads somewhere new.
    fn play_best(&mut self, depth: usize, work: &mut Work) -> Option<Position> {
        while let Some(((_, before, pair), from)) = self.queues[depth].pop_last() {
            let (mut board, mut numbers) = (from.board.clone(), from.numbers.clone());
            board.take(pair, self.shift, |from, to| {
                numbers[to] = numbers[from];
                work.spend(4);
            });
            work.spend(60 + board.size().area() / 2 + 8 * board.marks().count());
            if self.seen.insert(fingerprint(&board)) && !board.is_burnt_out() {
                let gone = [&from.gone[..], &pair.map(|cell| from.numbers[cell])].concat();
                self.history.push((before, pair));
                return Some(Position {
                    board,
                    numbers,
                    gone,
                    last_move: Some(self.history.len() - 1),
                });
            }
        }
        None
    }

    /// Counts a new position, and queues its moves.
    fn enter(&mut self, position: Position, work: &mut Work) {
        let depth = position.gone.len() / 2;
        self.rarities[depth].count(&position);
        let (queue, rarity) = (&mut self.queues[depth], &self.rarities[depth + 1]);
        let so_far = rarity.of(&position.gone);
        let position = Rc::new(position);
        work.spend(100 + position.board.size().area());
        for pair in position.board.open_pairs() {
            work.spend(16);
            let rare = so_far + rarity.of(&pair.map(|cell| position.numbers[cell]));
            // A little noise keeps one attempt from repeating the last.
            let priority = rare * (64 + work.rng.below(8) as u64);
            if queue.len() == self.width {
                self.has_dropped = true;
                match queue.first_entry() {
                    Some(worst) if worst.key().0 < priority => drop(worst.remove()),
                    _ => continue,
                }
            }
            queue.insert((priority, position.last_move, pair), position.clone());
        }
    }

    fn moves_to(&self, position: &Position) -> Vec<Pair> {
        let backward = successors(position.last_move, |&place| self.history[place].0);
        let mut moves: Vec<_> = backward.map(|place| self.history[place].1).collect();
        moves.reverse();
        moves
    }
}

#[cfg(test)]
mod tests {
    use sanpan_grid::{Rng, Size};

    use super::*;
    use crate::Budget;

    fn after(board: &Board, pair: Pair, shift: Shift) -> Board {
        let mut next = board.clone();
        next.remove(pair, shift).unwrap();
        next
    }

    fn is_solvable(board: &Board, shift: Shift, lost: &mut HashSet<Board>) -> bool {
        let is_new = !board.is_burnt_out() && lost.insert(board.clone());
        let wins = |pair| is_solvable(&after(board, pair, shift), shift, lost);
        board.is_cleared() || is_new && board.pairs().any(wins)
    }

    /// Backtracking decides small boards before the sweep is asked, so it is checked on its own.
    #[test]
    fn verdicts_match_an_exhaustive_search() {
        let mut counts = [0; 2];
        for (seed, shift) in (0..1300).zip(Shift::ALL.into_iter().cycle()) {
            let size = Size::new(4, 5);
            let ice = |index| if index == 0 && seed % 2 == 0 { "~" } else { "" };
            let word = |index| format!("{}{}", ice(index), index / 2 % 8 + 1);
            let mut words = Grid::from_fn(size, |cell| word(size.index_of(cell)));
            Rng::new(seed).shuffle(words.values_mut());
            let board: Board = words.to_text(" ", String::clone).parse().unwrap();
            let truth = is_solvable(&board, shift, &mut HashSet::new());
            match sweep(&board, shift, &mut Work::new(Budget::HINT, Rng::new(seed))) {
                Verdict::Solved(moves) => {
                    let end = moves.iter().fold(board, |board, &pair| after(&board, pair, shift));
                    assert!(end.is_cleared() && truth);
                }
                verdict => assert_eq!((verdict, truth), (Verdict::Unsolvable, false), "{board:?}"),
            }
            counts[usize::from(truth)] += 1;
        }
        assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
    }
}
