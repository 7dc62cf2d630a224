//! Minesweeper drills: a position in which to find one safe cell, made up or from the player's own games.

use sanpan_grid::{Cell, Rng};
use sanpan_mines::{Chance, Game, Hint, Lesson, Look, Pattern, Position};
use serde::{Deserialize, Serialize};

use crate::replay::{Replay, ReplayFile};
use crate::{Job, Language, mines, t};

/// A position with a cell that can be proved safe.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drill {
    /// The numbers in view.
    pub position: Position,
    /// The mines in all.
    pub mines: u32,
    /// The hint's argument for one safe cell.
    pub lesson: Lesson,
}

impl Drill {
    fn new(position: Position, mines: u32) -> Option<Self> {
        let Ok(Hint::Safe(lesson)) = sanpan_mines::hint(&position, mines, &[]) else { return None };
        Some(Self { position, mines, lesson })
    }

    /// How a cell looks.
    pub fn look(&self, cell: Cell) -> Look {
        self.position.number(cell).map_or(Look::Covered, Look::Number)
    }

    /// Whether a covered cell is a right answer, and the verdict with the lesson in words.
    pub fn judge(&self, cell: Cell, language: Language) -> (bool, String) {
        let chance =
            sanpan_mines::odds(&self.position, self.mines).ok().and_then(|odds| odds.get(cell));
        let is_right = chance == Some(Chance::Safe) || self.lesson.all_safe.contains(&cell);
        let verdict = match chance {
            _ if is_right => t!(language, "drill-right"),
            Some(Chance::Mine) => t!(language, "drill-mine"),
            _ => t!(language, "drill-guess"),
        };
        let lesson =
            mines::explain(&Hint::Safe(self.lesson.clone()), |cell| self.look(cell), language);
        (is_right, format!("{verdict}\n{lesson}"))
    }
}

/// Makes a drill.
#[derive(Serialize, Deserialize)]
#[non_exhaustive]
pub enum MakeDrill {
    /// One of the pattern at this place in [`Pattern::ALL`], from a seed.
    Pattern(usize, u64),
    /// The position before the fatal click of the replay with this text, if that click was needless.
    Mistake(String),
}

impl Job for MakeDrill {
    type Answer = Option<Drill>;

    fn run(self) -> Option<Drill> {
        match self {
            Self::Pattern(place, seed) => {
                let (position, mines) = Pattern::ALL.get(place)?.position(&mut Rng::new(seed));
                Drill::new(position, mines)
            }
            Self::Mistake(text) => {
                let file = ReplayFile::from_bytes(text.as_bytes()).ok()?;
                let replay = Replay::<Game>::from_file(&file).ok()?;
                let last_turn = replay.steps().len().checked_sub(1)?;
                let game = replay.game_after(last_turn);
                Drill::new(game.position(), game.setup().mines())
            }
        }
    }
}

/// A pattern's name, such as "1-2-1".
pub fn pattern_name(pattern: Pattern, language: Language) -> String {
    match pattern {
        Pattern::Several => t!(language, "drill-several"),
        Pattern::MineCount => t!(language, "drill-count"),
        _ => pattern.run().iter().map(u8::to_string).collect::<Vec<_>>().join("-"),
    }
}
