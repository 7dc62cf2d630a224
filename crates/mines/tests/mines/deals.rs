use sanpan_grid::{Cell, Grid, Outcome, Rng, Size};
use sanpan_mines::{
    Chance, DealError, Field, Game, Level, Setup, SetupError, Start, deal, deal_custom, odds,
};

use crate::reference::reveal;

/// Whether revealing only what the exact odds call safe wins, which the dealer never asks them.
fn needs_no_guess(field: Field, first: Cell) -> bool {
    let (size, mines) = (field.size(), field.mines());
    let (mut game, mut safe) = (Game::on_known(field).expect("a safe cell"), vec![first]);
    while !safe.is_empty() && game.outcome().is_none() {
        safe.drain(..).for_each(|cell| reveal(&mut game, cell));
        let odds = odds(&game.position(), mines).expect("a possible position");
        safe.extend(size.cells().filter(|&cell| odds.get(cell) == Some(Chance::Safe)));
    }
    game.outcome() == Some(Outcome::Won)
}

#[test]
fn every_start_keeps_its_promise_from_any_first_cell() {
    let mut rng = Rng::new(1);
    let custom = [(1, 1, 0), (1, 12, 2), (2, 9, 4), (5, 5, 16), (10, 10, 30), (16, 30, 170)];
    let custom = custom.map(|(rows, cols, mines)| (Size::new(rows, cols), mines));
    let levels = Level::all().map(|level| (level.setup().size(), level.setup().mines()));
    for (size, mines) in levels.chain(custom.repeat(8)) {
        let first = size.cell_at(rng.below(size.area()));
        for start in Start::ALL {
            let field = deal(Setup::new(size, mines, start).unwrap(), first, &mut rng).unwrap();
            assert_eq!((field.size(), field.mines(), field.is_mine(first)), (size, mines, false));
            assert!(start == Start::Safe || field.number(first) == Some(0));
            assert!(start != Start::NoGuess || needs_no_guess(field, first));
        }
    }
}

#[test]
fn mines_fall_evenly_outside_the_start() {
    let (size, mut rng) = (Size::new(3, 3), Rng::new(2));
    let mut counts = Grid::filled(size, 0);
    for _ in 0..4000 {
        let field = deal_custom(size, 2, Start::Safe, Cell::new(0, 0), &mut rng).unwrap();
        size.cells().for_each(|cell| counts[cell] += u32::from(field.is_mine(cell)));
    }
    assert!(counts.values()[1..].iter().all(|count| (900..1100).contains(count)), "{counts:?}");
}

#[test]
fn too_many_mines_get_an_offer_that_can_be_dealt() {
    let mut rng = Rng::new(3);
    for (rows, cols, mines) in [(16, 30, 280), (2, 9, 5)] {
        let size = Size::new(rows, cols);
        let refused = deal_custom(size, mines, Start::NoGuess, Cell::new(0, 0), &mut rng);
        let Err(DealError::TooDense { offer }) = refused else { panic!("{refused:?}") };
        assert!((1..mines).contains(&offer));
        let setup = Setup::new(size, offer, Start::NoGuess).unwrap();
        assert!(size.cells().all(|first| deal(setup, first, &mut rng).is_ok()));
    }
}

#[test]
fn a_corner_leaves_room_for_more_mines_than_the_middle() {
    let mines = |row, col| {
        deal_custom(Size::new(9, 9), 77, Start::Opening, Cell::new(row, col), &mut Rng::new(4))
            .map(|field| field.mines())
    };
    assert_eq!(mines(0, 0), Ok(77));
    assert_eq!(mines(4, 4), Err(SetupError::TooManyMines { most: 72 }.into()));
    assert_eq!(mines(9, 0), Err(DealError::OffBoard));
}

/// Share codes name a seed, so a change here needs a new dealer version.
#[test]
fn a_seed_deals_the_same_board_everywhere() {
    let board = |start| {
        let field = deal_custom(Size::new(5, 8), 12, start, Cell::new(0, 0), &mut Rng::new(5));
        field.unwrap().to_string().replace('\n', " ")
    };
    assert_eq!(
        Start::ALL.map(board),
        [
            "....*..* .*...**. **.*.... .....*.* .*..*...",
            ".....*.. ..**...* .**.*... ......** .**.*...",
            ".....*** .....*.* .****..* .......* .*......"
        ]
    );
}
