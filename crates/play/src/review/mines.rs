//! Minesweeper: needless guesses, and how much was luck.
//!
//! Each click is judged by the exact odds of what the player saw. A cell that is provably safe
//! stays so, so the odds are counted again only for a click outside the cells known to be safe.

use std::collections::HashSet;
use std::ops::Range;

use sanpan_grid::{Cell, Millis, Outcome};
use sanpan_mines::{Chance, Game, Hint, Look, Move};
use serde::{Deserialize, Serialize};

use super::moment::select;
use super::{Finding, Gesture, Moment, Review, Reviewable};
use crate::mines::percent;
use crate::replay::Replay;
use crate::{Job, Language, t};

const MOVES_A_JOB: usize = 1000;
// One unit of work is one count of the odds. A guess costs more, since the better move must be
// found, and so does a position whose count runs out of budget.
const WORK_A_JOB: usize = 16;
const MOST_WORK: usize = 2000;
const GUESS_WORK: usize = 4;
const TANGLE_WORK: usize = 100;

/// Judges the first of some moves, as many as a job's work allows.
#[derive(Serialize, Deserialize)]
pub struct JudgeClicks {
    game: Game,
    /// How many moves led to `game`.
    first: usize,
    moves: Vec<Move>,
}

/// The answer to [`JudgeClicks`].
#[derive(Default, Serialize, Deserialize)]
pub struct Judged {
    moves: usize,
    work: usize,
    /// Each click that was not provably safe, with its risk.
    doubts: Vec<(Moment, f64)>,
}

impl Job for JudgeClicks {
    type Answer = Judged;

    fn run(self) -> Judged {
        let Self { mut game, first, moves } = self;
        let mut judged = Judged::default();
        let mut safe = HashSet::new();
        for play in &moves {
            if judged.work >= WORK_A_JOB {
                break;
            }
            let mut cells = opened_by(play, &game);
            cells.retain(|cell| !safe.contains(cell));
            if !cells.is_empty() {
                judged.judge(&game, first + judged.moves, &cells, &mut safe);
            }
            let replayed = game.apply(play, Millis::ZERO);
            debug_assert!(replayed.is_ok(), "a replay's moves are legal");
            judged.moves += 1;
        }
        judged
    }
}

/// The cells that a move opens at the player's risk. The first click of a deal has none.
fn opened_by(play: &Move, game: &Game) -> Vec<Cell> {
    let is_closed = |&cell: &Cell| matches!(game.look(cell), Look::Covered | Look::Question);
    match *play {
        Move::Reveal(cell) => vec![cell],
        Move::Chord(cell) => game.size().neighbours(cell).filter(is_closed).collect(),
        _ => Vec::new(),
    }
}

impl Judged {
    /// Judges opening `cells`, and adds to `safe` all that is provably so.
    fn judge(&mut self, game: &Game, step: usize, cells: &[Cell], safe: &mut HashSet<Cell>) {
        let position = game.position();
        let mines = game.setup().mines();
        let hint = || sanpan_mines::hint(&position, mines, &[]);
        let moment = |finding, cell, better: Option<Cell>| Moment {
            step,
            finding,
            played: Some(Gesture::Open(cell)),
            better: better.map(Gesture::Open),
        };
        let Ok(odds) = sanpan_mines::odds(&position, mines) else {
            // The hint still finds what one or two numbers at a time can show.
            self.work += TANGLE_WORK;
            if let Ok(Hint::Safe(lesson)) = hint() {
                safe.extend(lesson.all_safe);
            }
            let unproved = cells.iter().find(|cell| !safe.contains(cell));
            return self
                .doubts
                .extend(unproved.map(|&cell| (moment(Finding::TooTangled, cell, None), 0.0)));
        };
        self.work += 1;
        safe.extend(game.size().cells().filter(|&cell| odds.get(cell) == Some(Chance::Safe)));
        let chances = cells.iter().filter_map(|&cell| Some((cell, odds.get(cell)?)));
        let riskiest = chances.max_by(|a, b| a.1.probability().total_cmp(&b.1.probability()));
        let Some((cell, chance)) = riskiest.filter(|(_, chance)| *chance != Chance::Safe) else {
            return;
        };

        self.work += GUESS_WORK;
        let risk = if chance == Chance::Mine { 100 } else { percent(chance.probability()) };
        let fatal = game.field().is_some_and(|field| cells.iter().any(|&it| field.is_mine(it)));
        let forced = |least| Finding::ForcedGuess { risk, fatal, least };
        let (finding, better) = match hint() {
            Ok(Hint::Safe(lesson)) => (Finding::NeedlessGuess { risk, fatal }, Some(lesson.cell)),
            // On an untouched board the hint reports no risk, since it assumes a safe first click.
            // A board from a file has no such promise, so that hint is not offered as better.
            Ok(Hint::Guess(guess)) if guess.risk > 0.0 && percent(guess.risk) < risk => {
                (forced(Some(percent(guess.risk))), Some(guess.cell))
            }
            _ => (forced(None), None),
        };
        self.doubts.push((moment(finding, cell, better), chance.probability()));
    }
}

/// The review of a game of Minesweeper.
pub struct MinesReview {
    /// The moves that are still to be judged, the last range first.
    waiting: Vec<Range<usize>>,
    moves: usize,
    work: usize,
    is_lost: bool,
    /// The chance of surviving all the guesses that the player survived.
    survival: f64,
    found: Vec<Moment>,
}

impl MinesReview {
    fn moves_left(&self) -> usize {
        self.waiting.iter().map(Range::len).sum()
    }
}

impl Reviewable for Game {
    type Review = MinesReview;
}

impl Review<Game> for MinesReview {
    type Job = JudgeClicks;

    fn new(replay: &Replay<Game>) -> Self {
        let moves = replay.steps().len();
        // The last click decides the game, so it is judged before the work can run out.
        let last = moves.saturating_sub(1);
        // The programs that make videos never put a mine under the first click.
        let opening = replay.steps().iter().position(|step| matches!(step.play, Move::Reveal(_)));
        let first = opening.filter(|_| replay.video().is_some()).map_or(0, |step| step + 1);
        let waiting =
            [first..last, last.max(first)..moves].into_iter().filter(|it| !it.is_empty()).collect();
        let is_lost = replay.end().outcome() == Some(Outcome::Lost);
        Self { waiting, moves, work: 0, is_lost, survival: 1.0, found: Vec::new() }
    }

    fn next_job(&self, replay: &Replay<Game>) -> Option<JudgeClicks> {
        let range = self.waiting.last().filter(|_| self.work < MOST_WORK)?;
        let steps = replay.steps()[range.clone()].iter().take(MOVES_A_JOB);
        let moves = steps.map(|step| step.play.clone()).collect();
        Some(JudgeClicks { game: replay.game_after(range.start), first: range.start, moves })
    }

    fn accept(&mut self, answer: Judged, _replay: &Replay<Game>) {
        if let Some(range) = self.waiting.last_mut() {
            range.start += answer.moves;
        }
        self.waiting.retain(|range| !range.is_empty());
        self.work += answer.work;
        for (moment, risk) in answer.doubts {
            if !(self.is_lost && moment.step + 1 == self.moves) {
                self.survival *= 1.0 - risk;
            }
            self.found.push(moment);
        }
    }

    fn progress(&self) -> f32 {
        let judged = 1.0 - self.moves_left() as f32 / self.moves.max(1) as f32;
        judged.max(self.work as f32 / MOST_WORK as f32).min(1.0)
    }

    fn moments(&self) -> Vec<Moment> {
        select(&self.found)
    }

    fn summary(&self, language: Language) -> Vec<String> {
        let mut needless = 0;
        let mut forced = 0;
        let mut unknown = self.moves_left();
        let mut lines = Vec::new();
        for moment in &self.found {
            match moment.finding {
                Finding::NeedlessGuess { fatal: true, .. }
                | Finding::ForcedGuess { risk: 100, .. } => {
                    lines.push(t!(language, "review-mines-avoidable"));
                }
                Finding::ForcedGuess { fatal: true, risk, .. } => {
                    lines.push(t!(language, "review-mines-unlucky", risk = risk));
                }
                Finding::NeedlessGuess { .. } => needless += 1,
                Finding::ForcedGuess { .. } => forced += 1,
                _ => unknown += 1,
            }
        }
        if needless + forced > 0 {
            let count = needless + forced;
            let chance = percent(self.survival);
            lines.push(t!(
                language,
                "review-mines-luck",
                count = count,
                needless = needless,
                chance = chance
            ));
        } else if lines.is_empty() && unknown == 0 {
            lines.push(t!(language, "review-mines-no-luck"));
        }
        lines.extend((unknown > 0).then(|| t!(language, "review-unjudged", count = unknown)));
        lines
    }
}
