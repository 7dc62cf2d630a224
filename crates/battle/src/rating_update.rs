//! What a match does to its players' ratings, by the method of Weng and Lin.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use crate::rating::LEAST_DEVIATION;
use crate::{Knockout, MemberId, Mode, Placing, Rating, RatingChange, Summary, Verdict, Who};

/// The difference in points at which the stronger of two settled players wins two matches in three.
const BETA: f64 = 167.0;

impl Summary {
    /// Writes the change of rating on the line of each person for whom `rating_of` has one. Other
    /// people count as newcomers. Whoever left is last, whatever their team did, and co-op is not rated.
    pub fn rate(&mut self, rating_of: impl Fn(MemberId) -> Option<Rating>) {
        let has_left = |line: &Placing| line.out == Some(Knockout::Left);
        // Someone who left counts as a team of one, apart from their own team.
        let side_of = |line: &Placing| (line.team, has_left(line).then_some(line.member));
        let rating = |line: &Placing| {
            let rating = match line.who {
                Who::Bot(strength) => Rating::of_bot(strength),
                Who::Person(_) => rating_of(line.member).unwrap_or_default(),
            };
            WengLinRating { rating: rating.points.into(), uncertainty: rating.deviation.into() }
        };
        let mut order: Vec<_> = self.standings.iter().collect();
        order.sort_by_key(|line| side_of(line));
        let sides: Vec<_> = order.chunk_by(|a, b| side_of(a) == side_of(b)).collect();
        if self.mode == Mode::Coop || sides.len() < 2 {
            return;
        }
        let ratings: Vec<Vec<_>> =
            sides.iter().map(|side| side.iter().map(|line| rating(line)).collect()).collect();
        let place = |side: &[&Placing]| {
            MultiTeamOutcome::new(if has_left(side[0]) { u8::MAX } else { side[0].rank }.into())
        };
        let teams: Vec<_> =
            ratings.iter().zip(&sides).map(|(it, side)| (&it[..], place(side))).collect();
        let config = WengLinConfig { beta: BETA, ..WengLinConfig::new() };
        let results = weng_lin_multi_team(&teams, &config).into_iter().flatten();
        let results: Vec<_> = order.iter().map(|line| line.member).zip(results).collect();
        for line in &mut self.standings {
            let result = results.iter().find(|(member, _)| *member == line.member);
            let won = line.verdict == Verdict::Won && !has_left(line);
            line.rating = rating_of(line.member).zip(result).map(|(before, (_, new))| {
                let after = Rating {
                    points: new.rating.round() as i32,
                    deviation: (new.uncertainty.round() as u32).max(LEAST_DEVIATION),
                    matches: before.matches.saturating_add(1),
                    wins: before.wins.saturating_add(won.into()),
                };
                RatingChange { before, after }
            });
        }
    }
}
