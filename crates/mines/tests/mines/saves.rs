use sanpan_grid::{Cell, Millis, Outcome, Rng, Size};
use sanpan_mines::{Game, Mark, Move, Setup, Start, deal};
use serde_json::json;

use crate::reference::{game, reveal};

#[test]
fn a_game_reads_back_the_same_after_every_move() {
    let (mut rng, mut outcomes) = (Rng::new(1), Vec::new());
    let setup = Setup::new(Size::new(4, 5), 3, Start::Safe).unwrap();
    for _ in 0..100 {
        let mut game = Game::new(setup);
        for time in 0..80 {
            let cell = setup.size().cell_at(rng.below(20));
            let made = match rng.below(8) {
                0 => Move::Begin { field: deal(setup, cell, &mut rng).unwrap(), first: cell },
                1 => Move::Reveal(cell),
                2..5 => Move::Chord(cell),
                _ => {
                    Move::Mark(cell, *rng.pick(&[Mark::None, Mark::Flag, Mark::Question]).unwrap())
                }
            };
            if game.apply(&made, Millis(time)).is_ok() {
                assert_eq!(serde_json::from_value::<Move>(json!(made)).unwrap(), made);
                assert_eq!(serde_json::from_value::<Game>(json!(game)).unwrap(), game);
            }
        }
        outcomes.extend(game.outcome());
    }
    assert!(outcomes.contains(&Outcome::Won) && outcomes.contains(&Outcome::Lost));
}

#[test]
fn a_damaged_save_is_refused_with_the_cause() {
    let mut game = game(".*.");
    reveal(&mut game, Cell::new(0, 0));
    for (key, value, cause) in [
        ("cells", json!(".#x"), "unreadable"),
        ("cells", json!(".#"), "do not fit the setup"),
        ("field", json!(".**"), "do not fit the setup"),
        ("field", json!(null), "revealed cells"),
        ("cells", json!("..#"), "revealed cells"),
        ("cells", json!(".#!"), "revealed cells"),
        ("cells", json!(".!."), "revealed cells"),
        ("began_at", json!(null), "revealed cells"),
    ] {
        let mut stored = json!(game);
        stored[key] = value;
        let error = serde_json::from_value::<Game>(stored).unwrap_err().to_string();
        assert!(error.contains(cause), "{key}: {error}");
    }
}
