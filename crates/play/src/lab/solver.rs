//! Minesweeper's solver at play, with its reason for each step.

use sanpan_grid::{Cell, Millis, Outcome};
use sanpan_mines::{Field, Game, Hint, LocalLayouts, Look, Mark, Move, Odds, Position};
use serde::{Deserialize, Serialize};

use super::sketch::Sketch;
use crate::{Job, Language, mines, t};

const STEPS_A_JOB: usize = 20;

/// What the solver makes of one position.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SolverStep {
    /// The cell that it opens, and why.
    pub hint: Hint,
    /// For a guess, the odds of each cell and the layouts that give them.
    pub guess: Option<(Odds, LocalLayouts)>,
}

impl SolverStep {
    fn of(game: &Game) -> Option<Self> {
        let (position, mines) = (game.position(), game.setup().mines());
        let hint = sanpan_mines::hint(&position, mines, &[]).ok()?;
        let guess = match &hint {
            Hint::Safe(_) => None,
            Hint::Guess(guess) => sanpan_mines::odds(&position, mines)
                .ok()
                .zip(sanpan_mines::layouts_near(&position, mines, guess.cell).ok()),
            Hint::Done => return None,
        };
        game.outcome().is_none().then_some(Self { hint, guess })
    }

    /// Flags the mines that the step has proved, and opens its cell.
    fn play(&self, game: &mut Game) {
        let (cell, proved): (Cell, &[Cell]) = match &self.hint {
            Hint::Safe(lesson) => (lesson.cell, &lesson.mines),
            Hint::Guess(guess) => (guess.cell, &[]),
            Hint::Done => return,
        };
        let flags = proved.iter().map(|&mine| Move::Mark(mine, Mark::Flag));
        // A flag that is there already is refused, and needs nothing more.
        flags.chain([Move::Reveal(cell)]).for_each(|play| _ = game.apply(&play, Millis::ZERO));
    }
}

/// Works out the solver's next few steps. There are none once it has finished or is stuck.
#[derive(Serialize, Deserialize)]
struct SolveOn(Game);

impl Job for SolveOn {
    type Answer = Vec<SolverStep>;

    fn run(mut self) -> Vec<SolverStep> {
        let step = || SolverStep::of(&self.0).inspect(|step| step.play(&mut self.0));
        std::iter::from_fn(step).take(STEPS_A_JOB).collect()
    }
}

/// The solver's game from one position, as far as it has been worked out.
#[derive(Clone, Debug)]
pub struct SolverWalk {
    start: Game,
    end: Game,
    steps: Vec<SolverStep>,
    is_done: bool,
    is_on_drawn_layout: bool,
}

impl SolverWalk {
    /// The walk from `position`, where the mines are those of `field`. The solver never sees them.
    pub fn on(field: Field, position: &Position) -> Option<Self> {
        let start = Game::on_known_from(field, position).ok()?;
        Some(Self {
            end: start.clone(),
            start,
            steps: Vec::new(),
            is_done: false,
            is_on_drawn_layout: false,
        })
    }

    /// The walk from `sketch`. `seed` picks one of the layouts of mines that fit its numbers.
    pub fn new(sketch: &Sketch, seed: u64) -> Option<Self> {
        Some(Self {
            is_on_drawn_layout: true,
            ..Self::on(sketch.any_field(seed)?, &sketch.position()?)?
        })
    }

    /// Whether its hidden mines were drawn by chance, and are not those of a game.
    pub fn is_on_drawn_layout(&self) -> bool {
        self.is_on_drawn_layout
    }

    /// The next piece of work, unless all is done.
    pub fn next_job(&self) -> Option<impl Job<Answer = Vec<SolverStep>> + use<>> {
        (!self.is_done).then(|| SolveOn(self.end.clone()))
    }

    /// Takes in the answer to the latest job.
    pub fn accept(&mut self, steps: Vec<SolverStep>) {
        self.is_done = steps.len() < STEPS_A_JOB;
        for step in &steps {
            step.play(&mut self.end);
        }
        self.steps.extend(steps);
    }

    /// The steps so far.
    pub fn steps(&self) -> &[SolverStep] {
        &self.steps
    }

    /// The game that the step after the first `count` is about.
    pub fn game_after(&self, count: usize) -> Game {
        let mut game = self.start.clone();
        self.steps.iter().take(count).for_each(|step| step.play(&mut game));
        game
    }

    /// The reason for the step after the first `count`, or how the game ended if there is no such
    /// step. `look` says what each cell shows.
    pub fn sentence(
        &self,
        count: usize,
        look: impl Fn(Cell) -> Look,
        language: Language,
    ) -> String {
        let guesses = self.steps.iter().filter(|step| matches!(step.hint, Hint::Guess(_))).count();
        match (self.steps.get(count), self.end.outcome()) {
            (Some(step), _) => mines::explain(&step.hint, look, language),
            _ if !self.is_done => t!(language, "lab-thinking"),
            (_, Some(Outcome::Won)) => t!(language, "lab-solver-won", guesses = guesses),
            (_, Some(Outcome::Lost)) => t!(language, "lab-solver-lost"),
            (_, None) => t!(language, "mines-too-tangled"),
        }
    }
}
