//! Minesweeper in the arena.

use sanpan_grid::{Cell, Outcome, Rng};
use sanpan_mines::{DealError, Game, Hint, Look, MAX_SIDE, Move, Setup, SetupError, Start, hint};
use sanpan_play::mines::{Lay, Mode};
use sanpan_play::{Job, t};
use serde::Serialize;
use serde_json::json;

use crate::arena::challenge::{Attempt, Challenge, Measure};
use crate::arena::fault::Fault;
use crate::arena::texts::Texts;
use crate::autoplay::mines::Options;
use crate::failure::Failure;

pub(crate) struct Mines(Setup);

impl Mines {
    pub(crate) fn new(options: &Options, texts: &Texts) -> Result<Self, Failure> {
        options.setup().map(Self).map_err(|error| undealable(error.into(), texts))
    }
}

fn undealable(error: DealError, texts: &Texts) -> Failure {
    Failure::Input(match error {
        DealError::Setup(SetupError::TooManyMines { most }) => {
            t!(texts, "arena-too-many-mines", most = most)
        }
        DealError::TooDense { offer } => t!(texts, "arena-too-dense", offer = offer),
        DealError::Setup(_) | DealError::OffBoard => t!(texts, "arena-bad-size", most = MAX_SIDE),
    })
}

fn is_covered(game: &Game, cell: Cell) -> bool {
    game.size().contains(cell) && game.look(cell) == Look::Covered
}

fn covered(game: &Game) -> Vec<Cell> {
    game.size().cells().filter(|&cell| is_covered(game, cell)).collect()
}

impl Challenge for Mines {
    type Game = Game;
    type Choice = Vec<Cell>;

    const MEASURE: Measure = Measure::Won;
    const FIELD: &str = "reveal";
    const EXAMPLE: &str = r#"{"reveal": [[0, 2]]}"#;

    /// Mines are laid around the first click, so the arena makes it, and all get the same field.
    fn deal(&self, seed: u64, texts: &Texts) -> Result<Attempt<Game>, Failure> {
        let setup = self.0;
        let inset = if setup.start() == Start::Safe { 0 } else { 3 };
        let first = Cell::new(inset.min(setup.size().rows / 2), inset.min(setup.size().cols / 2));
        let laid = Lay { setup, first, seed }.run();
        let field = laid.map_err(|error| undealable(error, texts))?;
        let mut attempt = Attempt::<Game>::deal(Mode::Free(setup), seed)?;
        let begun = attempt.apply(Move::Begin { field, first });
        begun.map_err(|refusal| Failure::Other(refusal.to_string()))?;
        Ok(attempt)
    }

    fn is_over(&self, game: &Game) -> bool {
        game.outcome().is_some()
    }

    fn request(&self, game: &Game) -> impl Serialize {
        json!({ "op": "mines.hint", "position": game.position(), "mines": self.0.mines() })
    }

    fn random(game: &Game, rng: &mut Rng) -> Option<Vec<Cell>> {
        rng.pick(&covered(game)).map(|&cell| vec![cell])
    }

    fn built_in(&self, game: &Game) -> Option<Vec<Cell>> {
        match hint(&game.position(), self.0.mines(), &[]) {
            Ok(Hint::Safe(lesson)) => Some(lesson.all_safe),
            Ok(Hint::Guess(guess)) => Some(vec![guess.cell]),
            // Even a position too tangled to count has to be played on.
            Ok(Hint::Done) | Err(_) => covered(game).first().map(|&cell| vec![cell]),
        }
    }

    fn play(attempt: &mut Attempt<Game>, cells: Vec<Cell>) -> Result<(), Fault> {
        if cells.is_empty() {
            return Err(Fault::NoCells);
        }
        if let Some(&cell) = cells.iter().find(|&&cell| !is_covered(attempt.game(), cell)) {
            return Err(Fault::NotCovered(cell));
        }
        for cell in cells {
            // It is refused only if an earlier cell has opened it or ended the game.
            attempt.apply(Move::Reveal(cell)).ok();
        }
        Ok(())
    }

    fn result(game: &Game) -> f64 {
        (game.outcome() == Some(Outcome::Won)).into()
    }
}

#[cfg(test)]
mod tests {
    use sanpan_grid::Size;

    use super::*;

    #[test]
    fn cells_that_an_answer_opens_are_skipped_and_cells_open_before_it_are_illegal() {
        let setup = Setup::new(Size::new(1, 8), 2, Start::Safe).unwrap();
        let mut attempt = Attempt::<Game>::deal(Mode::Free(setup), 0).unwrap();
        let at = |col| Cell::new(0, col);
        attempt.apply(Move::Begin { field: ".*....*.".parse().unwrap(), first: at(0) }).unwrap();

        let mut play = |cells: &[Cell]| Mines::play(&mut attempt, cells.to_vec());
        assert_eq!(play(&[]), Err(Fault::NoCells));
        assert_eq!(play(&[at(3), at(0)]), Err(Fault::NotCovered(at(0))));
        assert_eq!(play(&[at(8)]), Err(Fault::NotCovered(at(8))));
        assert_eq!(play(&[at(3), at(4), at(3), at(7), at(6)]), Ok(()));
        assert_eq!(attempt.game().outcome(), Some(Outcome::Won));
    }
}
