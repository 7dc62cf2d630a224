use std::cmp::Reverse;

use sanpan_grid::{Cell, Grid, Millis, Rng, Size};
use sanpan_mines::{Field, Game, Look, MAX_SIDE, Mark, Move};

fn random_field(size: Size, percent: usize, rng: &mut Rng) -> Field {
    let is_mine = Grid::from_fn(size, |cell| cell != Cell::new(0, 0) && rng.chance(percent, 100));
    Field::from_mines(&is_mine).expect("a size within the limit")
}

/// The game after revealing `cell`, flagging its mines and chording it. Needless moves are refused,
/// and so are not counted.
fn after_chord(game: &Game, field: &Field, cell: Cell) -> Game {
    let mines = field.size().neighbours(cell).filter(|&near| field.is_mine(near));
    let flags = mines.map(|mine| Move::Mark(mine, Mark::Flag));
    let mut game = game.clone();
    for made in [Move::Reveal(cell)].into_iter().chain(flags) {
        let _ = game.apply(&made, Millis::ZERO);
    }
    let _ = game.apply(&Move::Chord(cell), Millis::ZERO);
    game
}

/// Plays a real game, trying a chord on every cell before each move.
fn slow_zini(field: &Field) -> u32 {
    let size = field.size();
    let by_column =
        (0..size.cols).flat_map(|col| (0..size.rows).map(move |row| Cell::new(row, col)));
    let safe: Vec<_> = by_column.filter(|&cell| !field.is_mine(cell)).collect();
    let lead = |game: &Game| i64::from(game.bbbv_solved()) - i64::from(game.clicks().total());
    let is_target = |cell| {
        let is_zero = |cell| field.number(cell) == Some(0);
        is_zero(cell) || !size.neighbours(cell).any(is_zero)
    };
    let mut game = Game::on_known(field.clone()).expect("a safe cell");
    while game.outcome().is_none() {
        let tries = safe.iter().map(|&cell| after_chord(&game, field, cell));
        let chords = tries.filter(|after| after.clicks().chords > game.clicks().chords);
        match chords.min_by_key(|after| Reverse(lead(after))) {
            Some(best) if lead(&best) >= lead(&game) => game = best,
            _ => {
                let next = safe.iter().find(|&&it| game.look(it) == Look::Covered && is_target(it));
                let reveal = Move::Reveal(*next.expect("an unsolved target"));
                game.apply(&reveal, Millis::ZERO).expect("a covered cell");
            }
        }
    }
    game.clicks().total()
}

#[test]
fn zini_is_what_a_greedy_player_takes_in_a_real_game() {
    let mut rng = Rng::new(1);
    let mut below_bbbv = 0;
    for _ in 0..300 {
        let size = Size::new(1 + rng.below(10) as u16, 1 + rng.below(10) as u16);
        let field = random_field(size, rng.below(35), &mut rng);
        assert_eq!(field.zini(), slow_zini(&field), "\n{field}");
        below_bbbv += u32::from(field.zini() < field.stats().bbbv);
    }
    assert!(below_bbbv > 100, "{below_bbbv}");
}

#[test]
fn the_largest_board_has_a_zini() {
    let field = random_field(Size::new(MAX_SIDE, MAX_SIDE), 20, &mut Rng::new(2));
    let bbbv = field.stats().bbbv;
    assert!((bbbv / 2..bbbv).contains(&field.zini()));
}

#[test]
fn islands_are_lone_numbers_that_touch_even_at_a_corner() {
    for (board, islands, zini) in
        [("*", 0, 0), ("..*..", 0, 2), (".*.*.", 3, 3), (".*\n*.", 1, 2), ("...\n.*.\n...", 1, 5)]
    {
        let field: Field = board.parse().unwrap();
        assert_eq!((field.islands(), field.zini()), (islands, zini), "{board}");
    }
}
