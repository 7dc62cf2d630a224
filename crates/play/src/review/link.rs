//! Lianliankan: the pair that made the board unsolvable, and the longest searches.
//!
//! Once a board is unsolvable, it stays so until the next shuffle. So if a stretch of play between
//! shuffles ends unsolvable, bisecting it finds the pair at fault with a few runs of the solver.

use sanpan_grid::{Millis, Outcome};
use sanpan_link::{Board, Budget, Game, Move, Pair, Shift, Verdict};
use serde::{Deserialize, Serialize};

use super::moment::select;
use super::{Finding, Gesture, Moment, Pace, Review, Reviewable, Wait};
use crate::replay::Replay;
use crate::{Game as _, Job, Language, t};

/// The runs of the solver in one review. The latest stretches get them first.
const MOST_SOLVES: usize = 48;

/// Looks at one board.
#[derive(Serialize, Deserialize)]
pub struct Probe {
    board: Board,
    shift: Shift,
    /// With a wait, the job finds the pairs that the player overlooked. Without one it solves the board.
    wait: Option<Wait>,
}

/// The answer to [`Probe`].
#[derive(Serialize, Deserialize)]
pub enum Probed {
    Search(Option<Moment>),
    Solved(Verdict),
}

impl Job for Probe {
    type Answer = Probed;

    fn run(self) -> Probed {
        match self.wait {
            Some(wait) => Probed::Search(wait.on(&self.board)),
            None => Probed::Solved(sanpan_link::solve(&self.board, self.shift, Budget::HINT)),
        }
    }
}

/// A stretch of play without a shuffle, and what is known of where it was lost.
struct Stretch {
    /// The count of moves before each pair, and then before the stretch's end.
    boards: Vec<usize>,
    /// The boards before this one are not proved unsolvable.
    low: usize,
    /// The first move of a solution of the board just before `low`, if one was found.
    better_pair: Option<Pair>,
    /// The earliest board that is proved unsolvable.
    lost: Option<usize>,
}

impl Stretch {
    /// The board to solve next: the last one, and then the middle of those in doubt.
    fn next(&self) -> usize {
        self.lost.map_or(self.boards.len() - 1, |lost| self.low.midpoint(lost))
    }

    fn learn(&mut self, verdict: Verdict) {
        let board = self.next();
        self.better_pair = match verdict {
            Verdict::Unsolvable => {
                self.lost = Some(board);
                return;
            }
            Verdict::Solved(pairs) => pairs.first().copied(),
            Verdict::Undecided => None,
        };
        self.low = board + 1;
    }

    fn is_settled(&self) -> bool {
        self.low == self.lost.unwrap_or(self.boards.len())
    }

    /// What there is to say, by what is known so far.
    fn moment(&self, replay: &Replay<Game>) -> Option<Moment> {
        let better_pair = self.better_pair.filter(|_| self.is_settled());
        let at = |step, finding| Moment { step, finding, played: None, better: None };
        let step = match self.lost {
            None if better_pair.is_some() => return None,
            None => return Some(at(self.boards[self.next()], Finding::MaybeLost)),
            Some(0) => return Some(at(self.boards[0], Finding::LostFromStart)),
            Some(lost) => self.boards[lost - 1],
        };
        let game = replay.game_after(step);
        let play = &replay.steps()[step].play;
        let link = |pair| game.board().link(pair).ok().map(Gesture::Link);
        let finding = match better_pair {
            Some(_) => Finding::LosingPair { bombed: matches!(play, Move::Bomb(_)) },
            None => Finding::LostByNow,
        };
        let played = pair_of(play).and_then(link);
        let better = better_pair.and_then(link);
        Some(Moment { step, finding, played, better })
    }
}

fn pair_of(play: &Move) -> Option<Pair> {
    if let Move::Link(pair) | Move::Bomb(pair) = play { Some(*pair) } else { None }
}

/// The review of a game of Lianliankan.
pub struct LinkReview {
    /// The work that is left. Searches go before stretches, and each list is taken from its end.
    searches: Vec<Wait>,
    stretches: Vec<Stretch>,
    tasks: usize,
    solves: usize,
    pace: Pace,
    is_cleared: bool,
    is_won: bool,
    found: Vec<Moment>,
}

impl Reviewable for Game {
    type Review = LinkReview;
}

impl Review<Game> for LinkReview {
    type Job = Probe;

    fn new(replay: &Replay<Game>) -> Self {
        let is_won = replay.end().outcome() == Some(Outcome::Won);
        let mut stretches = stretches(replay);
        stretches.truncate(stretches.len() - usize::from(is_won));
        // A stretch can end on a cleared board without a win: a run goes on to its next board, and
        // a level can be cleared without the combo that it asks for. Nothing was lost there.
        stretches.retain(|it| !replay.game_after(it.boards[it.next()]).board().is_cleared());
        let is_cleared = replay.end().board().is_cleared();
        let mut searches = waits(replay);
        let pace = Wait::keep_longest(&mut searches);
        let tasks = searches.len() + stretches.len();
        Self { searches, stretches, tasks, solves: 0, pace, is_cleared, is_won, found: Vec::new() }
    }

    fn next_job(&self, replay: &Replay<Game>) -> Option<Probe> {
        let wait = self.searches.last().copied();
        let to_solve = || self.stretches.last().map(|stretch| stretch.boards[stretch.next()]);
        let game = replay.game_after(wait.map(|wait| wait.step).or_else(to_solve)?);
        Some(Probe { board: game.board().clone(), shift: game.rules().shift, wait })
    }

    fn accept(&mut self, answer: Probed, replay: &Replay<Game>) {
        if let Probed::Search(moment) = answer {
            self.searches.pop();
            self.found.extend(moment);
        } else if let (Probed::Solved(verdict), Some(stretch)) = (answer, self.stretches.last_mut())
        {
            stretch.learn(verdict);
            self.solves += 1;
            let is_spent = self.solves >= MOST_SOLVES;
            while let Some(done) = self.stretches.pop_if(|last| is_spent || last.is_settled()) {
                self.found.extend(done.moment(replay));
            }
        }
    }

    fn progress(&self) -> f32 {
        1.0 - (self.searches.len() + self.stretches.len()) as f32 / self.tasks.max(1) as f32
    }

    fn moments(&self) -> Vec<Moment> {
        select(&self.found)
    }

    fn summary(&self, language: Language) -> Vec<String> {
        let count = |is_it: fn(Finding) -> bool| {
            self.found.iter().filter(|moment| is_it(moment.finding)).count()
        };
        let lost = count(|it| matches!(it, Finding::LosingPair { .. } | Finding::LostByNow));
        let verdict = if lost > 0 {
            t!(language, "review-link-lost", count = lost)
        } else if count(|it| it == Finding::LostFromStart) > 0 {
            t!(language, "finding-lost-from-start")
        } else if count(|it| it == Finding::MaybeLost) > 0 {
            t!(language, "review-link-unknown")
        } else if self.is_cleared {
            t!(language, "review-link-clean")
        } else if self.is_won {
            t!(language, "review-link-goal")
        } else {
            t!(language, "review-link-solvable")
        };
        vec![verdict, self.pace.text(language)]
    }
}

fn stretches(replay: &Replay<Game>) -> Vec<Stretch> {
    let mut stretches = Vec::new();
    let mut boards = Vec::new();
    let ending = |mut boards: Vec<usize>, end| {
        boards.push(end);
        Stretch { boards, low: 0, better_pair: None, lost: None }
    };
    for (count, step) in replay.steps().iter().enumerate() {
        match step.play {
            Move::Link(_) | Move::Bomb(_) => boards.push(count),
            Move::Shuffle(_) => stretches.push(ending(std::mem::take(&mut boards), count)),
            _ => {}
        }
    }
    stretches.push(ending(boards, replay.steps().len()));
    stretches
}

/// The wait before each turn, and before the time-out.
fn waits(replay: &Replay<Game>) -> Vec<Wait> {
    let mut since = Millis::ZERO;
    let turns = replay.steps().iter().enumerate();
    turns
        .filter(|(_, made)| Game::is_turn(&made.play) || made.play == Move::TimeOut)
        .map(|(step, made)| Wait { step, time: made.at - std::mem::replace(&mut since, made.at) })
        .collect()
}
