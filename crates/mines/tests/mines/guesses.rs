use sanpan_grid::{Cell, Outcome, Rng, Size};
use sanpan_mines::{
    Basis, Game, Guess, Hint, Position, Preset, Start, deal, hint, odds, self_play,
};

use crate::reference::{
    Layout, all_layouts, covered, mines_around, position, position_of, random_position, reveal,
};

fn guess(position: &Position, mines: u32) -> Option<Guess> {
    match hint(position, mines, &[]).expect("a possible position") {
        Hint::Guess(guess) => Some(guess),
        _ => None,
    }
}

/// How many of `layouts` perfect play wins after it clicks `cell`.
fn wins_after(size: Size, layouts: &[&Layout], covered: &[Cell], cell: Cell) -> usize {
    let rest: Vec<_> = covered.iter().copied().filter(|&other| other != cell).collect();
    let wins_with = |number| {
        let shows = |layout: &&Layout| {
            !layout.contains(&cell) && mines_around(size, layout, cell) == number
        };
        match layouts.iter().copied().filter(shows).collect::<Vec<_>>() {
            left if left.len() < 2 => left.len(),
            left => {
                rest.iter().map(|&next| wins_after(size, &left, &rest, next)).max().unwrap_or(0)
            }
        }
    };
    (0..=8).map(wins_with).sum()
}

#[test]
fn small_positions_get_a_perfect_guess() {
    let (mut rng, mut checked) = (Rng::new(1), 0);
    while checked < 150 {
        let (position, mines) = random_position(8, &mut rng);
        let Some(guess) = guess(&position, mines) else { continue };
        let (layouts, covered) = (all_layouts(&position, mines), covered(&position));
        let layouts: Vec<_> = layouts.iter().collect();
        let wins = |&cell: &Cell| wins_after(position.size(), &layouts, &covered, cell);
        assert_eq!(Some(wins(&guess.cell)), covered.iter().map(wins).max(), "{mines}\n{position}");
        let risk = odds(&position, mines).unwrap().get(guess.cell).unwrap().probability();
        assert!((guess.risk - risk).abs() < 1e-12);
        checked += 1;
    }
}

#[test]
fn a_coin_toss_is_taken_before_safer_guesses() {
    // The corner or the cell under it is a mine. Only the two cells below could ever tell which,
    // and both are mines. Beyond the wall of mines on the right, the risk is much lower.
    let left = position("?102 ?313 ??13 2213 0002");
    let guess = guess(&position_of(Size::new(5, 25), |cell| left.number(cell)), 20).unwrap();
    assert_eq!((guess.cell.col, guess.basis), (0, Basis::Unavoidable));
    assert!((guess.risk - 0.5).abs() < 1e-12);
}

#[test]
fn self_play_wins_every_board_that_needs_no_guess() {
    for seed in 0..50 {
        let played = self_play(Preset::Expert.setup(Start::NoGuess), &mut Rng::new(seed)).unwrap();
        assert_eq!((played.outcome, played.guesses), (Outcome::Won, 0));
    }
}

#[test]
fn self_play_ends_as_following_the_hints_does() {
    let (setup, mut wins) = (Preset::Expert.setup(Start::Safe), 0);
    for seed in 0..30 {
        let field = deal(setup, Cell::new(0, 0), &mut Rng::new(seed)).unwrap();
        let (mut game, mut clicks) = (Game::on_known(field).unwrap(), 0);
        while game.outcome().is_none() {
            match hint(&game.position(), 99, &[]).unwrap() {
                Hint::Safe(lesson) => {
                    lesson.all_safe.iter().for_each(|&cell| reveal(&mut game, cell));
                }
                Hint::Guess(guess) => {
                    clicks += 1;
                    reveal(&mut game, guess.cell);
                }
                Hint::Done => panic!("the game goes on"),
            }
        }
        let played = self_play(setup, &mut Rng::new(seed)).unwrap();
        assert_eq!((Some(played.outcome), played.guesses + 1), (game.outcome(), clicks), "{seed}");
        wins += u32::from(played.outcome == Outcome::Won);
    }
    assert!(wins >= 6, "{wins}");
}
