//! The set-up form of Minesweeper.

use sanpan_grid::{Millis, Size};
use sanpan_mines::{Grade, MAX_SIDE, Preset, Setup, Start};
use sanpan_play::{Language, Mode, figures, mines, t};

use super::field::{Field, Section};

/// The least side at which an opening leaves room for mines.
const MIN_SIDE: u16 = 4;

/// With fewer mines than this, the dealer often finds no fiendish board.
const FIENDISH_MINES: u32 = 25;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Board {
    ClassicBeginner,
    Preset(Preset),
    Custom,
}

pub(super) struct MinesDraft {
    board: Board,
    start: Start,
    grade: Grade,
    size: Size,
    /// How many are wanted, which may be more than fit.
    mines: u32,
    /// Whether the 8 × 8 board and the grades are on offer.
    is_expert: bool,
}

impl MinesDraft {
    pub(super) fn new(setup: Setup, is_expert: bool) -> Self {
        let size = Size::new(setup.size().rows.max(MIN_SIDE), setup.size().cols.max(MIN_SIDE));
        let is_classic =
            is_expert && setup.with_grade(Grade::Plain) == mines::classic_beginner(setup.start());
        let other = if is_classic { Board::ClassicBeginner } else { Board::Custom };
        Self {
            board: setup.preset().map_or(other, Board::Preset),
            start: setup.start(),
            grade: if is_expert { setup.grade() } else { Grade::Plain },
            size,
            mines: setup.mines(),
            is_expert,
        }
    }

    pub(super) fn setup(&self) -> Setup {
        let mines = self.mines.min(Setup::max_mines(self.size, self.start));
        let setup = match (self.board, Setup::new(self.size, mines, self.start)) {
            (Board::Custom, Ok(custom)) => custom,
            (Board::Preset(preset), _) => preset.setup(self.start),
            _ => mines::classic_beginner(self.start),
        };
        setup.with_grade(self.grade.min(hardest(setup)))
    }

    pub(super) fn sections(
        &mut self,
        best: Option<Millis>,
        language: Language,
    ) -> Vec<Section<'_>> {
        let setup = self.setup();
        let is_custom = self.board == Board::Custom;
        if !is_custom {
            // A custom board starts from the last preset.
            (self.size, self.mines) = (setup.size(), setup.mines());
        }
        let starts = [Start::NoGuess, Start::Opening, Start::Safe];
        let start_name = |start| mines::start_name(start, language);
        let mut start = vec![
            Field::choice(t!(language, "mines-start"), &mut self.start, starts, start_name),
            Field::note(mines::start_promise(setup.start(), language)),
        ];
        if self.is_expert && setup.start() == Start::NoGuess {
            self.grade = setup.grade();
            let name = |grade| mines::grade_name(grade, language);
            start.push(Field::choice(
                t!(language, "grade"),
                &mut self.grade,
                Grade::ALL.iter().copied().filter(|&it| it <= hardest(setup)),
                name,
            ));
            start.push(Field::note(t!(
                language,
                "grade-promise",
                count = setup.grade().hard_steps()
            )));
        }

        let classic = self.is_expert.then_some(Board::ClassicBeginner);
        let boards =
            classic.into_iter().chain(Preset::ALL.map(Board::Preset)).chain([Board::Custom]);
        let name = |board| match board {
            Board::ClassicBeginner => t!(language, "preset-classic-beginner"),
            Board::Preset(preset) => mines::preset_name(Some(preset), language),
            Board::Custom => mines::preset_name(None, language),
        };
        let mut board = vec![Field::choice(t!(language, "board"), &mut self.board, boards, name)];
        if is_custom {
            let sides = MIN_SIDE..=MAX_SIDE;
            let counts = 1..=Setup::max_mines(setup.size(), setup.start());
            let percent = setup.mines() * 100 / setup.size().area() as u32;
            board.extend([
                Field::number(t!(language, "rows"), &mut self.size.rows, sides.clone(), 1),
                Field::number(t!(language, "columns"), &mut self.size.cols, sides, 1),
                Field::number(t!(language, "mines-mines"), &mut self.mines, counts, 1),
                Field::note(t!(language, "mines-density", percent = percent)),
            ]);
        }
        let mut parts = vec![Mode::from(mines::Mode::Free(setup)).details(language, false)];
        parts.extend(best.map(|it| t!(language, "best-time", time = figures::exact_seconds(it))));
        board.push(Field::note(parts.join(" · ")));
        vec![Section::untitled(start), Section::untitled(board)]
    }
}

fn hardest(setup: Setup) -> Grade {
    if setup.mines() >= FIENDISH_MINES { Grade::Fiendish } else { Grade::Tricky }
}
