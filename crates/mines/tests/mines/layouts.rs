use sanpan_grid::Rng;
use sanpan_mines::{Contradiction, any_layout, contradiction, layouts_near};

use crate::reference::{all_layouts, covered, layouts, position_of, random_position};

#[test]
fn listed_and_drawn_layouts_are_those_that_trying_every_one_finds() {
    let rng = &mut Rng::new(1);
    for _ in 0..300 {
        let (position, mines) = random_position(11, rng);
        let all = all_layouts(&position, mines);
        let field = any_layout(&position, mines, rng).unwrap();
        assert!(all.contains(
            &covered(&position).into_iter().filter(|&cell| field.is_mine(cell)).collect()
        ));

        let Some(&cell) = covered(&position).first() else { continue };
        let local = layouts_near(&position, mines, cell).unwrap();
        for (placed, chance) in &local.layouts {
            let agrees = |whole: &&Vec<_>| {
                local.cells.iter().all(|cell| whole.contains(cell) == placed.contains(cell))
            };
            assert!(
                (chance - all.iter().filter(agrees).count() as f64 / all.len() as f64).abs() < 1e-9
            );
        }
        assert!(
            local.is_cut || (local.layouts.iter().map(|it| it.1).sum::<f64>() - 1.0).abs() < 1e-9
        );
    }
}

#[test]
fn a_contradiction_is_named_exactly_when_no_layout_fits() {
    let rng = &mut Rng::new(2);
    let mut found = [0; 2];
    for _ in 0..400 {
        let (sound, mines) = random_position(10, rng);
        let position = position_of(sound.size(), |cell| {
            sound.number(cell).map(|it| (it + u8::from(rng.chance(1, 5))).min(8))
        });
        let mines = mines + rng.below(2) as u32;
        let named = contradiction(&position, mines);
        assert_eq!(named.is_some(), all_layouts(&position, mines).is_empty(), "{position}");
        match named {
            Some(Contradiction::Numbers(numbers)) => {
                assert!(layouts(&position, &numbers, None).is_empty());
                assert!(!layouts(&position, &numbers[1..], None).is_empty());
                found[0] += 1;
            }
            Some(Contradiction::Mines(nearest)) => {
                assert!(!all_layouts(&position, nearest.unwrap()).is_empty());
                found[1] += 1;
            }
            _ => {}
        }
    }
    assert!(found.iter().all(|&count| count > 10), "{found:?}");
}

#[test]
fn the_largest_count_of_mines_does_not_wrap_around() {
    let open_board = format!("{}\n", "0".repeat(64)).repeat(64).parse().unwrap();
    assert_eq!(contradiction(&open_board, u32::MAX), Some(Contradiction::Mines(None)));
}
