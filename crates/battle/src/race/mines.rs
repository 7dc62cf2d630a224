//! A Minesweeper board in a race. It holds what has been seen of it, and never the mines.

use std::fmt::{self, Display};
use std::str::FromStr;

use sanpan_grid::{Cell, Grid, Size, Spacing, TextError};
use sanpan_mines::{Event, Field, Look, Position, Start};

use super::MinesPreset;
use super::play::Effect;
use super::secret::{Key, Secret};
use crate::{Intent, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CellState {
    Covered,
    Flag,
    /// A mine that went off. It counts as a flag that cannot be taken away.
    Hit,
    Number(u8),
    /// Revealed, with a number that a watcher is not told.
    Open,
    /// This client's player has asked to reveal it, and the room has not answered yet.
    Pressed,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct MinesBoard(pub(super) Grid<CellState>);

/// Lays the mines around an opening in the middle of the board.
pub(super) fn deal(preset: MinesPreset, key: Key) -> Result<Secret, Refusal> {
    MinesPreset::ALL.contains(&preset).then_some(()).ok_or(Refusal::NoDeal)?;
    let size = preset.size();
    let first = Cell::new(size.rows / 2, size.cols / 2);
    let rng = &mut key.generator();
    let field = sanpan_mines::deal_custom(size, preset.mines(), Start::NoGuess, first, rng);
    field.map(|field| Secret::Mines { field, first }).or(Err(Refusal::NoDeal))
}

impl MinesBoard {
    pub(super) fn new(size: Size) -> Self {
        Self(Grid::filled(size, CellState::Covered))
    }

    pub(super) fn count(&self, is_counted: impl Fn(CellState) -> bool) -> u32 {
        self.0.values().iter().filter(|&&state| is_counted(state)).count() as u32
    }

    /// The covered cells that a reveal or a chord asks for.
    fn targets(&self, intent: &Intent) -> Result<Vec<Cell>, Refusal> {
        let is = |cell, state| self.0.get(cell) == Some(&state);
        let mut cells = match *intent {
            Intent::Reveal(cell) => vec![cell],
            Intent::Chord(cell) => {
                let around = self.0.size().neighbours(cell);
                let flags =
                    around.clone().filter(|&it| is(it, CellState::Flag) || is(it, CellState::Hit));
                let is_satisfied = is(cell, CellState::Number(flags.count() as u8));
                around.filter(|_| is_satisfied).collect()
            }
            _ => return Err(Refusal::NotPlaying),
        };
        cells.retain(|&cell| is(cell, CellState::Covered));
        if cells.is_empty() { Err(Refusal::NoChange) } else { Ok(cells) }
    }

    /// What a flag does, which needs no secret. Any other intent gives nothing.
    pub(super) fn flag(&self, intent: &Intent) -> Option<Result<Effect, Refusal>> {
        let Intent::Flag(cell, is_on) = *intent else { return None };
        let changes =
            self.0.get(cell) == Some(if is_on { &CellState::Covered } else { &CellState::Flag });
        Some(changes.then_some(Effect::Flagged(cell, is_on)).ok_or(Refusal::NoChange))
    }

    pub(super) fn judge(&self, intent: &Intent, field: &Field) -> Result<Effect, Refusal> {
        self.flag(intent).unwrap_or_else(|| Ok(self.reveal(self.targets(intent)?, field)))
    }

    /// Shows a reveal or a chord as under way.
    pub(super) fn press(&mut self, intent: &Intent) -> Result<(), Refusal> {
        self.targets(intent)?.into_iter().for_each(|cell| self.0[cell] = CellState::Pressed);
        Ok(())
    }

    /// Reveals `clicked`, and spreads from each zero. A flag beside a zero is wrong, and goes.
    pub(super) fn reveal(&self, clicked: Vec<Cell>, field: &Field) -> Effect {
        let (mines, mut queue): (Vec<_>, Vec<_>) =
            clicked.into_iter().partition(|&cell| field.is_mine(cell));
        let mut is_shut = self.0.map(|state| matches!(state, CellState::Covered | CellState::Flag));
        for &cell in &queue {
            is_shut[cell] = false;
        }
        let mut cells = Vec::new();
        while let Some(&cell) = queue.get(cells.len()) {
            let number = field.number(cell).unwrap_or(0);
            cells.push((cell, number));
            if number == 0 {
                let around = self.0.size().neighbours(cell);
                queue.extend(around.filter(|&near| std::mem::take(&mut is_shut[near])));
            }
        }
        Effect::Revealed { cells, mines }
    }

    pub(super) fn apply(&mut self, effect: &Effect) -> Result<Vec<Event>, Refusal> {
        let mut set = |cell: Cell, state| {
            let is_valid = self.0.size().contains(cell) && !matches!(state, CellState::Number(9..));
            is_valid.then(|| self.0[cell] = state).map(|()| cell).ok_or(Refusal::Malformed)
        };
        let mut events = match effect {
            Effect::Revealed { cells, mines } => {
                let cells =
                    cells.iter().map(|&(cell, number)| set(cell, CellState::Number(number)));
                let revealed = Event::Revealed(cells.collect::<Result<_, _>>()?);
                let mines = mines.iter().map(|&cell| set(cell, CellState::Hit));
                vec![revealed, Event::Exploded(mines.collect::<Result<_, _>>()?)]
            }
            Effect::Opened(cells) => {
                let cells = cells.iter().map(|&cell| set(cell, CellState::Open));
                vec![Event::Revealed(cells.collect::<Result<_, _>>()?)]
            }
            Effect::Flagged(cell, true) => {
                vec![Event::Marked(set(*cell, CellState::Flag)?, sanpan_mines::Mark::Flag)]
            }
            Effect::Flagged(cell, false) => {
                vec![Event::Marked(set(*cell, CellState::Covered)?, sanpan_mines::Mark::None)]
            }
            Effect::Dealt { .. } | Effect::Slid { .. } => return Err(Refusal::Malformed),
        };
        events
            .retain(|it| !matches!(it, Event::Revealed(it) | Event::Exploded(it) if it.is_empty()));
        Ok(events)
    }

    /// The board as a watcher knows it.
    pub(super) fn outline(&self) -> Self {
        let is_open = |state| matches!(state, CellState::Number(_) | CellState::Open);
        Self(self.0.map(|&state| if is_open(state) { CellState::Open } else { CellState::Covered }))
    }

    pub(super) fn position(&self) -> Option<Position> {
        let number =
            |state: &CellState| if let CellState::Number(it) = *state { Some(it) } else { None };
        Position::from_numbers(self.0.map(number))
    }

    /// How the cells look. Once the race is over, its `mines` show too.
    pub(super) fn looks(&self, mines: Option<&Field>, is_cleared: bool) -> Grid<Look> {
        Grid::from_fn(self.0.size(), |cell| match (self.0[cell], mines.map(|it| it.number(cell))) {
            (CellState::Number(number), _) | (CellState::Open, Some(Some(number))) => {
                Look::Number(number)
            }
            (CellState::Open, _) => Look::Number(0),
            (CellState::Hit, _) => Look::Exploded,
            (CellState::Flag, Some(Some(_))) => Look::WrongFlag,
            (CellState::Flag, _) => Look::Flag,
            _ if is_cleared => Look::Flag,
            (_, Some(None)) => Look::Mine,
            _ => Look::Covered,
        })
    }
}

impl FromStr for MinesBoard {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let read = |cell: &str| match cell.as_bytes() {
            b"?" => Ok(CellState::Covered),
            b"F" => Ok(CellState::Flag),
            b"*" => Ok(CellState::Hit),
            b"o" => Ok(CellState::Open),
            [digit @ b'0'..=b'8'] => Ok(CellState::Number(digit - b'0')),
            _ => Err("`?`, `F`, `*`, `o` or a number from 0 to 8"),
        };
        Grid::from_text(text, Spacing::Characters, sanpan_mines::MAX_SIDE, read).map(Self)
    }
}

impl Display for MinesBoard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0.to_text("", |state| match state {
            CellState::Covered | CellState::Pressed => '?',
            CellState::Flag => 'F',
            CellState::Hit => '*',
            CellState::Open => 'o',
            CellState::Number(number) => char::from(b'0' + number),
        }))
    }
}

sanpan_grid::stored_as_text!(MinesBoard);
