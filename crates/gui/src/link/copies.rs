//! Telling apart the tiles of one kind.

use sanpan_grid::Grid;
use sanpan_link::{Board, Move, Shift};
use sanpan_play::Step;

/// For each tile after `steps`, how many of its kind came before it when it was dealt or last
/// shuffled. A mahjong flower or season keeps one of its four faces by this, wherever it slides.
pub(super) fn copy_numbers(start: &Board, steps: &[Step<Move>], shift: Shift) -> Grid<Option<u8>> {
    let shuffle = |(place, step): (usize, &Step<Move>)| match &step.play {
        Move::Shuffle(board) => Some((place, board.clone())),
        _ => None,
    };
    let last = steps.iter().enumerate().rev().find_map(shuffle);
    let (since, mut board) = last.unwrap_or_else(|| (0, start.clone()));
    let mut numbers = Grid::filled(board.size(), None);
    let mut counts = [0_u8; 256];
    for (cell, kind) in board.tiles() {
        numbers[cell] = Some(counts[kind.index()]);
        counts[kind.index()] = counts[kind.index()].wrapping_add(1);
    }
    for step in &steps[since..] {
        if let Move::Link(pair) | Move::Bomb(pair) = step.play
            && let Ok(removal) = board.remove(pair, shift)
        {
            removal.carry(&mut numbers);
        }
    }
    numbers
}

#[test]
fn a_tile_keeps_its_number_as_it_slides() {
    let board = "1 1 2 2 2 2".parse().unwrap();
    let mut game = sanpan_play::Session::new(
        1,
        sanpan_play::link::Mode::default(),
        1,
        sanpan_link::Game::new(
            board,
            sanpan_link::Rules::new(Shift::Left, sanpan_link::Difficulty::Easy, None),
        )
        .unwrap(),
        sanpan_grid::Millis::ZERO,
    );
    game.play(Move::Link([[0, 2].into(), [0, 3].into()]), sanpan_grid::Millis::ZERO).unwrap();
    let numbers = copy_numbers(game.start().board(), game.steps(), Shift::Left);
    assert_eq!(
        numbers.to_text(" ", |it| it.map_or(".".into(), |it| it.to_string())).trim(),
        "0 1 2 3 . ."
    );
}
