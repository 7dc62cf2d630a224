use std::collections::HashSet;
use std::mem::discriminant;

use sanpan_grid::{Cell, Rng, Size};
use sanpan_mines::{Basis, Hint, Lesson, Position, Reason, hint};

use crate::reference::{
    Layout, all_layouts, covered, layouts, mines_around, position, position_of, random_position,
};

fn lesson(position: &Position, mines: u32, flags: &[Cell]) -> Lesson {
    match hint(position, mines, flags) {
        Ok(Hint::Safe(lesson)) => lesson,
        other => panic!("{other:?}"),
    }
}

/// Checks that the lesson is true, proves its cell from what it shows, and needs all its numbers.
fn check(lesson: &Lesson, position: &Position, mines: u32) {
    let (size, covered) = (position.size(), covered(position));
    let is_plain_from = |mine: &Cell, witness: Cell| {
        size.neighbours(witness).any(|near| near == *mine)
            && position.number(witness) == Some(mines_around(size, &covered, witness))
    };
    assert!(
        lesson.mines.iter().all(|mine| lesson.witnesses.iter().any(|&by| is_plain_from(mine, by)))
    );

    let total = matches!(lesson.reason, Reason::MineCount { .. }).then_some(mines);
    let fitting = |numbers: &[Cell]| -> Vec<Layout> {
        let has_givens = |layout: &Layout| lesson.mines.iter().all(|mine| layout.contains(mine));
        layouts(position, numbers, total).into_iter().filter(has_givens).collect()
    };
    let proves =
        |numbers: &[Cell]| fitting(numbers).iter().all(|layout| !layout.contains(&lesson.cell));
    assert!(proves(&lesson.numbers));
    for skipped in 0..lesson.numbers.len() {
        assert!(!proves(&[&lesson.numbers[..skipped], &lesson.numbers[skipped + 1..]].concat()));
    }
    match &lesson.reason {
        Reason::Satisfied => assert_eq!(lesson.numbers.len(), 1),
        Reason::Pair { shared, mines } => {
            let held = |layout: &Layout| shared.iter().filter(|cell| layout.contains(cell)).count();
            assert!(
                fitting(&lesson.numbers[..1]).iter().all(|layout| held(layout) >= (*mines).into())
            );
            let given = mines_around(size, &lesson.mines, lesson.numbers[1]);
            assert_eq!(position.number(lesson.numbers[1]), Some(given + mines));
        }
        Reason::Several => assert!(lesson.numbers.len() > 2),
        Reason::MineCount { left } => {
            assert_eq!(*left as usize + lesson.mines.len(), mines as usize);
        }
    }
}

#[test]
fn every_kind_of_lesson_is_a_proof_with_no_number_to_spare() {
    let (mut rng, mut kinds) = (Rng::new(1), HashSet::new());
    for _ in 0..700 {
        let (position, mines) = random_position(10, &mut rng);
        let (layouts, mut safe) = (all_layouts(&position, mines), covered(&position));
        safe.retain(|cell| layouts.iter().all(|layout| !layout.contains(cell)));
        // A flag on any safe cell asks for that cell's proof, which is often a harder one.
        let flags: Vec<_> =
            rng.pick(&safe).copied().filter(|_| rng.chance(2, 3)).into_iter().collect();
        let Ok(Hint::Safe(lesson)) = hint(&position, mines, &flags) else {
            assert_eq!(safe, [], "{mines} mines in\n{position}");
            continue;
        };
        assert_eq!((&lesson.all_safe, lesson.wrong_flag), (&safe, flags.contains(&lesson.cell)));
        assert_eq!(lesson.wrong_flag, !flags.is_empty());
        check(&lesson, &position, mines);
        kinds.insert(discriminant(&lesson.reason));
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn two_ones_along_a_wall_clear_the_third_cell() {
    let lesson = lesson(&position("11??? ?????"), 3, &[]);
    let shared = vec![Cell::new(1, 0), Cell::new(1, 1)];
    assert_eq!((lesson.cell, lesson.reason), (Cell::new(0, 2), Reason::Pair { shared, mines: 1 }));
    assert_eq!(lesson.numbers, [Cell::new(0, 0), Cell::new(0, 1)]);
}

#[test]
fn the_count_alone_can_decide() {
    let lesson = lesson(&position("?1??"), 1, &[]);
    assert_eq!((lesson.cell, lesson.reason), (Cell::new(0, 3), Reason::MineCount { left: 1 }));
}

#[test]
fn flags_that_may_be_right_change_nothing() {
    let (position, flags) =
        (position("?1???"), [Cell::new(0, 0), Cell::new(0, 1), Cell::new(7, 7)]);
    assert!(matches!(hint(&position, 2, &flags), Ok(Hint::Guess(_))));
    assert_eq!(hint(&position, 2, &flags), hint(&position, 2, &[]));
}

#[test]
fn an_untouched_board_gets_a_corner_and_a_cleared_one_nothing() {
    let Ok(Hint::Guess(guess)) = hint(&position("??? ???"), 2, &[]) else { panic!("a guess") };
    assert_eq!((guess.cell, guess.basis), (Cell::new(0, 0), Basis::First));
    assert_eq!(hint(&position("1?1"), 1, &[]), Ok(Hint::Done));
}

#[test]
fn a_position_too_tangled_to_count_still_gets_its_simple_hint() {
    let lattice = position_of(Size::new(99, 99), |cell| match (cell.row, cell.col) {
        (1, 1) => Some(0),
        (row, col) => (row % 2 == 1 && col % 2 == 1).then_some(2),
    });
    assert_eq!(lesson(&lattice, 2400, &[]).numbers, [Cell::new(1, 1)]);
}
