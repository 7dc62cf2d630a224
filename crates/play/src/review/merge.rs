//! 2048: where the game was lost, and the slides that added most to the risk of losing it.
//!
//! The coach takes a quick look at each slide, and a strong one at those that looked worst.

use std::cmp::Reverse;

use sanpan_grid::{Direction, Millis};
use sanpan_merge::{Advice, Board, Effort, Game, Move, Outlook};
use serde::{Deserialize, Serialize};

use super::moment::select;
use super::{Finding, Gesture, Moment, Review, Reviewable};
use crate::coach::outlook;
use crate::history::MAX_STEPS;
use crate::replay::Replay;
use crate::{Job, Language, t};

/// A move costs one unit of work for each cell of its board, so on 4 × 4 this covers the longest
/// replay. If it is too little, the last moves are judged, since a game is decided near its end.
const MOST_WORK: usize = 16 * MAX_STEPS;
const QUICK_A_JOB: usize = 100;
const STRONG_A_JOB: usize = 10;
/// How many slides get a strong look.
const SUSPECTS: usize = 40;
/// How many costly slides are shown.
const COSTLIEST: usize = 5;
/// A slide is costly if it adds this many points to the percentage risk of losing.
const COSTLY: u8 = 3;
/// A last slide that adds fewer points than this lost the game by luck more than by choice.
const DECISIVE: u8 = 10;
/// From this risk even with best play, a game is as good as lost.
const HOPELESS: u8 = 50;

/// Asks the coach about some boards.
#[derive(Serialize, Deserialize)]
pub struct RateSlides {
    slides: Vec<(Slide, Board)>,
    effort: Effort,
}

/// A slide, and the count of moves before it.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Slide {
    step: usize,
    way: Direction,
}

/// What the coach makes of a slide.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Rated {
    slide: Slide,
    is_best: bool,
    /// The risk after the slide and after the best one, in percent.
    risk: u8,
    least: u8,
    best: Option<Direction>,
    lacks_weights: bool,
}

impl Rated {
    fn cost(&self) -> u8 {
        self.risk.saturating_sub(self.least)
    }
}

impl Job for RateSlides {
    type Answer = Vec<Rated>;

    fn run(self) -> Vec<Rated> {
        self.rate_by(outlook)
    }
}

impl RateSlides {
    fn rate_by(&self, coach: impl Fn(&Board, Effort) -> Outlook) -> Vec<Rated> {
        let rate = |(slide, board): &(Slide, Board)| {
            let outlook @ Outlook { advice, .. } = coach(board, self.effort);
            let percent = |risk: f32| (risk * 100.0).round() as u8;
            Rated {
                slide: *slide,
                is_best: advice.rating(slide.way).is_none_or(|rating| rating == Advice::BEST),
                risk: percent(outlook.risk(slide.way).unwrap_or(0.0)),
                least: percent(outlook.best_risk()),
                best: advice.best(),
                lacks_weights: advice.lacks_weights(),
            }
        };
        self.slides.iter().map(rate).collect()
    }
}

/// The review of a game of 2048.
pub struct MergeReview {
    /// The slides to judge, in order, and how many earlier ones are left out.
    slides: Vec<Slide>,
    unjudged: u64,
    quick: Vec<Rated>,
    /// The slides that wait for a strong look.
    suspects: Vec<Slide>,
    strong: Vec<Rated>,
    is_lost: bool,
}

impl MergeReview {
    /// In a lost game, the last slide before which it could more likely than not be saved.
    fn last_chance(&self) -> Option<&Rated> {
        let closely =
            |quick: &'_ Rated| self.strong.iter().find(|it| it.slide.step == quick.slide.step);
        let mut judged = self.quick.iter().map(|quick| closely(quick).unwrap_or(quick));
        judged.rfind(|rated| rated.least < HOPELESS).filter(|_| self.is_lost)
    }
}

impl Reviewable for Game {
    type Review = MergeReview;
}

impl Review<Game> for MergeReview {
    type Job = RateSlides;

    fn new(replay: &Replay<Game>) -> Self {
        let moves = replay.steps().iter().enumerate();
        let most = MOST_WORK / replay.end().board().size().area();
        let judged = moves.skip(replay.steps().len().saturating_sub(most));
        let slides: Vec<_> = judged
            .filter_map(|(step, made)| match made.play {
                Move::Slide { direction, .. } => Some(Slide { step, way: direction }),
                Move::Aid => None,
            })
            .collect();
        let unjudged = replay.end().slides().saturating_sub(slides.len() as u64);
        let is_lost = replay.end().board().is_stuck();
        Self {
            slides,
            unjudged,
            quick: Vec::new(),
            suspects: Vec::new(),
            strong: Vec::new(),
            is_lost,
        }
    }

    fn next_job(&self, replay: &Replay<Game>) -> Option<RateSlides> {
        let (slides, effort, most) = match self.slides.get(self.quick.len()..) {
            Some(waiting @ [_, ..]) => (waiting, Effort::Quick, QUICK_A_JOB),
            _ => (self.suspects.get(self.strong.len()..)?, Effort::Strong, STRONG_A_JOB),
        };
        let mut count = slides.first()?.step;
        let mut game = replay.game_after(count);
        let with_board = |&slide: &Slide| {
            // Slides are in order, so each board is played on from the one before.
            for step in &replay.steps()[std::mem::replace(&mut count, slide.step)..slide.step] {
                let replayed = game.apply(&step.play, Millis::ZERO);
                debug_assert!(replayed.is_ok(), "a replay's moves are legal");
            }
            (slide, game.board().clone())
        };
        Some(RateSlides { slides: slides.iter().take(most).map(with_board).collect(), effort })
    }

    fn accept(&mut self, answer: Vec<Rated>, _replay: &Replay<Game>) {
        if self.quick.len() >= self.slides.len() {
            return self.strong.extend(answer);
        }
        self.quick.extend(answer);
        if self.quick.len() >= self.slides.len() {
            self.suspects = costliest(&self.quick, SUSPECTS).map(|rated| rated.slide).collect();
            self.suspects.sort_by_key(|slide| slide.step);
        }
    }

    fn progress(&self) -> f32 {
        let share =
            |done: usize, all: usize| if done >= all { 1.0 } else { done as f32 / all as f32 };
        match share(self.quick.len(), self.slides.len()) {
            quick @ ..1.0 => 0.75 * quick,
            _ => 0.75 + 0.25 * share(self.strong.len(), self.suspects.len()),
        }
    }

    fn moments(&self) -> Vec<Moment> {
        let last_chance = self.last_chance().filter(|rated| rated.cost() >= DECISIVE).copied();
        let moment = |Rated { slide, risk, least, best, .. }| Moment {
            step: slide.step,
            finding: Finding::RiskySlide {
                risk,
                least,
                is_last_chance: last_chance.is_some_and(|it| it.slide.step == slide.step),
            },
            played: Some(Gesture::Slide(slide.way)),
            better: best.map(Gesture::Slide),
        };
        select(
            &costliest(&self.strong, COSTLIEST).chain(last_chance).map(moment).collect::<Vec<_>>(),
        )
    }

    fn summary(&self, language: Language) -> Vec<String> {
        let best = self.quick.iter().filter(|rated| rated.is_best).count();
        let count = self.quick.len();
        let share = best * 100 / self.quick.len().max(1);
        let mut lines = vec![t!(language, "review-merge-agreed", count = count, share = share)];
        if let Some(rated) = self.last_chance() {
            let number = self.slides.partition_point(|it| it.step <= rated.slide.step) as u64;
            let id = if rated.cost() >= DECISIVE {
                "review-merge-lost-at"
            } else {
                "review-merge-unlucky"
            };
            lines.insert(
                0,
                t!(language, id, number = crate::figures::grouped(self.unjudged + number)),
            );
        }
        lines.extend(self.moments().is_empty().then(|| t!(language, "review-merge-clean")));
        if self.quick.iter().chain(&self.strong).any(|rated| rated.lacks_weights) {
            lines.insert(0, t!(language, "merge-no-weights"));
        }
        let unjudged = self.unjudged;
        lines.extend((unjudged > 0).then(|| t!(language, "review-unjudged", count = unjudged)));
        lines
    }
}

/// The slides that cost most. Of two that cost the same, the later comes first.
fn costliest(rated: &[Rated], most: usize) -> impl Iterator<Item = Rated> {
    let mut costly: Vec<_> = rated.iter().copied().filter(|it| it.cost() >= COSTLY).collect();
    costly.sort_by_key(|rated| Reverse((rated.cost(), rated.slide.step)));
    costly.into_iter().take(most)
}

#[cfg(test)]
mod tests {
    use sanpan_merge::Coach;

    use super::*;
    use crate::Session;

    #[test]
    fn a_review_and_a_hint_say_when_the_weights_are_missing() {
        let warning = t!(Language::English, "merge-no-weights");
        // There are no weights for 5 × 5, so none are missing.
        for (side, coach, warns) in [
            (3, Coach::untrained(), true),
            (3, Coach::new(), false),
            (5, Coach::untrained(), false),
        ] {
            let rules = sanpan_merge::Rules::new(side, false).unwrap();
            let mut session = Session::new(1, rules, 1, Game::new(rules, 1), Millis::ZERO);
            let advice = coach.advise(session.game().board(), Effort::Quick);
            let hint = crate::merge::advice_text(advice, Language::English);
            assert_eq!(hint.contains(&warning), warns, "{hint}");

            let slide = session.game().plan(advice.best().unwrap()).unwrap();
            session.play(slide, Millis::ZERO).unwrap();
            let replay = Replay::of(&session, 0);
            let mut review = MergeReview::new(&replay);
            while let Some(job) = review.next_job(&replay) {
                review.accept(job.rate_by(|board, effort| coach.outlook(board, effort)), &replay);
            }
            assert_eq!(review.summary(Language::English).contains(&warning), warns);
        }
    }
}
