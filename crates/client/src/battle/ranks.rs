//! Titles and ratings in a player's words, and the ratings that a device remembers.

use std::collections::BTreeMap;

use sanpan_battle::{Rating, RatingChange, RoomGame};
use sanpan_play::{Language, t};
use serde::{Deserialize, Serialize};

/// A player's rating in each game that they have played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ratings(BTreeMap<RoomGame, Rating>);

impl Ratings {
    /// The rating in `game`, which is a newcomer's until a match has counted.
    pub fn of(&self, game: RoomGame) -> Rating {
        self.0.get(&game).copied().unwrap_or_default()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn set(&mut self, game: RoomGame, rating: Option<Rating>) {
        self.0.remove(&game);
        self.0.extend(rating.map(|rating| (game, rating)));
    }

    /// Takes each rating of another tab or device that rests on more matches.
    pub(crate) fn merge(&mut self, theirs: &Self) {
        for (&game, &rating) in &theirs.0 {
            if rating.matches > self.of(game).matches {
                self.0.insert(game, rating);
            }
        }
    }
}

/// A rating as a player sees it: a title, and the way to the next one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rank {
    /// The title's picture.
    pub emoji: char,
    /// The title, with the points or their change.
    pub headline: String,
    /// What the next title takes.
    pub next: String,
    /// How much of the way to it is done, from 0 to 1.
    pub share: f32,
}

fn title_name(title: Option<usize>, language: Language) -> String {
    match title {
        None => t!(language, "rank-none"),
        Some(0) => t!(language, "rank-0"),
        Some(1) => t!(language, "rank-1"),
        Some(2) => t!(language, "rank-2"),
        Some(3) => t!(language, "rank-3"),
        Some(4) => t!(language, "rank-4"),
        Some(5) => t!(language, "rank-5"),
        Some(_) => t!(language, "rank-6"),
    }
}

impl Rank {
    /// How `rating` stands.
    pub fn new(rating: Rating, language: Language) -> Self {
        let title = rating.title();
        let (next, share) = match (title, rating.title_span()) {
            (None, _) => (
                t!(
                    language,
                    "rank-placement",
                    played = rating.matches,
                    needed = Rating::PLACEMENTS
                ),
                rating.matches as f32 / Rating::PLACEMENTS as f32,
            ),
            (Some(title), Some([from, to])) => {
                let points = to.saturating_sub(rating.points);
                let next = title_name(Some(title + 1), language);
                let share = 1.0 - points as f32 / (to as f32 - from as f32);
                (t!(language, "rank-to-next", points = points, title = next), share)
            }
            (Some(_), None) => (t!(language, "rank-highest"), 1.0),
        };
        let mut parts = vec![title_name(title, language)];
        parts.extend(title.map(|_| rating.points.to_string()));
        let emoji = title.and_then(|title| "🥉🥈🥇🏅💎🏆👑".chars().nth(title)).unwrap_or('🌱');
        Self { emoji, headline: parts.join(" · "), next, share }
    }

    /// How a rating stands after a match, with what the match did to it.
    pub fn after(change: RatingChange, language: Language) -> Self {
        let mut rank = Self::new(change.after, language);
        let title = change.after.title();
        if title > change.before.title() {
            rank.headline = t!(language, "rank-up", title = title_name(title, language));
        }
        if change.before.title().is_some() {
            rank.headline = format!("{} ({:+})", rank.headline, change.gain());
        }
        rank
    }
}

/// The matches and wins behind a rating.
pub fn totals_text(rating: Rating, language: Language) -> String {
    t!(language, "rank-totals", matches = rating.matches, wins = rating.wins)
}
