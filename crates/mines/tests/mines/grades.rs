use sanpan_grid::{Cell, Millis, Outcome, Rng, Size};
use sanpan_mines::{
    DealError, Game, Grade, Hint, Move, Pattern, Preset, Reason, Setup, Start, deal, hint, odds,
};

use crate::reference::reveal;

/// Plays by hints, and counts the points at which one or two numbers show nothing.
fn hard_steps(setup: Setup, seed: u64) -> u32 {
    let rng = &mut Rng::new(seed);
    let first = setup.size().cell_at(rng.below(setup.size().area()));
    let mut game = Game::new(setup);
    game.apply(
        &Move::Begin { field: deal(setup, first, rng).expect("a board"), first },
        Millis::ZERO,
    )
    .expect("a first move");
    let mut count = 0;
    while game.outcome().is_none() {
        let position = game.position();
        let Ok(Hint::Safe(lesson)) = hint(&position, setup.mines(), &[]) else {
            panic!("a guess, seed {seed}")
        };
        let mut safe = vec![lesson.cell];
        if matches!(lesson.reason, Reason::Several | Reason::MineCount { .. }) {
            // Opening all that is certain is the most that a player can get from one hard step.
            let odds = odds(&position, setup.mines()).expect("odds");
            safe = setup
                .size()
                .cells()
                .filter(|&cell| odds.get(cell) == Some(sanpan_mines::Chance::Safe))
                .collect();
            count += 1;
        }
        for cell in safe {
            if game.outcome().is_none() && game.position().number(cell).is_none() {
                reveal(&mut game, cell);
            }
        }
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
    count
}

#[test]
fn a_graded_board_needs_no_guess_and_the_hard_steps_that_it_promises() {
    for (preset, &grade) in
        Preset::ALL.into_iter().flat_map(|it| Grade::ALL.iter().map(move |grade| (it, grade)))
    {
        // Ten mines are often too few for four hard steps.
        for seed in (0..4).filter(|_| (preset, grade) != (Preset::Beginner, Grade::Fiendish)) {
            let count = hard_steps(preset.setup(Start::NoGuess).with_grade(grade), seed);
            assert!(count >= grade.hard_steps(), "{preset:?} {grade:?}, seed {seed}: {count}");
        }
    }
}

#[test]
fn a_board_that_cannot_be_hard_is_refused() {
    let setup = Setup::new(Size::new(4, 4), 1, Start::NoGuess).unwrap().with_grade(Grade::Fiendish);
    assert_eq!(
        deal(setup, Cell::new(0, 0), &mut Rng::new(1)),
        Err(DealError::TooDense { offer: 1 })
    );
}

#[test]
fn a_drill_cannot_be_solved_by_one_number() {
    for (&pattern, seed) in Pattern::ALL.iter().flat_map(|it| (0..5).map(move |seed| (it, seed))) {
        let (position, mines) = pattern.position(&mut Rng::new(seed));
        let Ok(Hint::Safe(lesson)) = hint(&position, mines, &[]) else { panic!("{pattern:?}") };
        assert_ne!(lesson.reason, Reason::Satisfied, "{pattern:?}");
    }
}
