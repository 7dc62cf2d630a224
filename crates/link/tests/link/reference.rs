//! The rules again, slowly and obviously.

use std::collections::HashSet;

use sanpan_grid::{Cell, Direction, Grid};
use sanpan_link::{Board, Pair, Point, Shift, Square};

pub(crate) fn is_free(board: &Board, Point { row, col }: Point) -> bool {
    let size = board.size();
    let within_ring =
        (-1..=size.rows as i16).contains(&row) && (-1..=size.cols as i16).contains(&col);
    let square = board.squares().get(Cell::new(row as u16, col as u16));
    within_ring && square.is_none_or(|&square| square == Square::Empty)
}

/// The least length, and then turns, of all paths of at most `lines` lines.
pub(crate) fn best_path(board: &Board, from: Point, to: Point, lines: usize) -> Option<[usize; 2]> {
    let mut found = Vec::new();
    for (down, right) in Direction::ALL.map(Direction::offset) {
        for length in 1..=66 {
            let at = Point { row: from.row + down * length, col: from.col + right * length };
            if at == to {
                found.push([length as usize, 0]);
            }
            if !is_free(board, at) {
                break;
            }
            // The last line must be in line with the goal.
            if lines > 2 || (lines == 2 && (at.row == to.row || at.col == to.col)) {
                let rest = best_path(board, at, to, lines - 1);
                found.extend(rest.map(|[more, turns]| [length as usize + more, turns + 1]));
            }
        }
    }
    found.into_iter().min()
}

/// Every two tiles of one kind, in reading order.
pub(crate) fn twins(board: &Board) -> Vec<Pair> {
    let cells = board.size().cells();
    let all = cells.clone().flat_map(|a| cells.clone().map(move |b| [a, b]));
    all.filter(|&[a, b]| a < b && board[a].kind().is_some() && board[a] == board[b]).collect()
}

/// Moves tiles one cell at a time until none can move.
pub(crate) fn packed(mut squares: Grid<Square>, shift: Shift) -> Grid<Square> {
    use Direction::{Down, Left, Right, Up};
    let size = squares.size();
    let top = |cell: Cell| cell.row < size.rows / 2;
    let left = |cell: Cell| cell.col < size.cols / 2;
    let either = |first, this, that| if first { this } else { that };
    let way = |cell| match shift {
        Shift::Down => Some(Down),
        Shift::Up => Some(Up),
        Shift::Left => Some(Left),
        Shift::Right => Some(Right),
        Shift::ApartVertical => Some(either(top(cell), Up, Down)),
        Shift::ApartHorizontal => Some(either(left(cell), Left, Right)),
        Shift::TogetherVertical => Some(either(top(cell), Down, Up)),
        Shift::TogetherHorizontal => Some(either(left(cell), Right, Left)),
        Shift::ShearHorizontal => Some(either(top(cell), Left, Right)),
        Shift::ShearVertical => Some(either(left(cell), Down, Up)),
        Shift::None | Shift::Outward | Shift::Inward => None,
    };
    let next = |squares: &Grid<Square>, from: Cell| {
        let to = size.step(from, way(from)?)?;
        let moves = squares[from].kind().is_some() && squares[to] == Square::Empty;
        (moves && way(to) == way(from)).then_some((from, to))
    };
    while let Some((from, to)) = size.cells().find_map(|cell| next(&squares, cell)) {
        squares[to] = std::mem::replace(&mut squares[from], Square::Empty);
    }
    match shift {
        Shift::Outward => packed(packed(squares, Shift::ApartHorizontal), Shift::ApartVertical),
        Shift::Inward => {
            packed(packed(squares, Shift::TogetherHorizontal), Shift::TogetherVertical)
        }
        _ => squares,
    }
}

/// Tries every order of moves.
pub(crate) fn is_solvable(board: &Board, shift: Shift) -> bool {
    let (mut waiting, mut seen) = (vec![board.clone()], HashSet::new());
    while let Some(board) = waiting.pop() {
        if board.is_cleared() {
            return true;
        }
        for pair in board.pairs() {
            let mut after = board.clone();
            after.remove(pair, shift).unwrap();
            if !after.is_burnt_out() && seen.insert(after.clone()) {
                waiting.push(after);
            }
        }
    }
    false
}
