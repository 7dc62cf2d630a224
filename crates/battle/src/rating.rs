//! Ratings: how strong a player has shown themselves in one game.

use serde::{Deserialize, Serialize};

use crate::{Nickname, RoomGame, Strength};

/// The deviation never falls below this, so that a rating keeps following a player who improves.
pub(crate) const LEAST_DEVIATION: u32 = 80;
/// The points from which each title after the first is held.
const TITLES: [i32; 6] = [900, 1050, 1200, 1350, 1500, 1700];

/// A player's rating in one game, with their totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rating {
    /// The estimate of their strength.
    pub points: i32,
    /// How unsure that is. It decides how far one match moves it.
    pub deviation: u32,
    /// How many matches have counted.
    pub matches: u32,
    /// How many of those they won.
    pub wins: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self::new(1000, 333, 0, 0)
    }
}

impl Rating {
    /// A player gets their first title with this many matches.
    pub const PLACEMENTS: u32 = 3;

    /// The rating with these fields.
    pub const fn new(points: i32, deviation: u32, matches: u32, wins: u32) -> Self {
        Self { points, deviation, matches, wins }
    }

    /// The title from 0 to 6, unless the rating is still provisional.
    pub fn title(self) -> Option<usize> {
        (self.matches >= Self::PLACEMENTS)
            .then(|| TITLES.partition_point(|&from| from <= self.points))
    }

    /// The points at which the present title began and at which the next does, if there is one.
    pub fn title_span(self) -> Option<[i32; 2]> {
        let title = self.title()?;
        let from = title.checked_sub(1).map_or(self.points.min(600), |last| TITLES[last]);
        Some([from, *TITLES.get(title)?])
    }

    pub(crate) const fn of_bot(strength: Strength) -> Self {
        Self::new([700, 1000, 1350][strength as usize], LEAST_DEVIATION, 0, 0)
    }

    /// The bots that are the closest match for players of these ratings.
    pub(crate) fn fair_bots(ratings: &[Self]) -> Strength {
        let gap = |bot: &Strength| {
            let gaps = ratings
                .iter()
                .map(|it| i64::from(it.points) - i64::from(Self::of_bot(*bot).points));
            (gaps.sum::<i64>().abs(), *bot != Strength::Normal)
        };
        Strength::ALL.into_iter().min_by_key(gap).unwrap_or_default()
    }
}

/// What one match did to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RatingChange {
    /// The rating when the match began.
    pub before: Rating,
    /// The rating after it.
    pub after: Rating,
}

impl RatingChange {
    /// The points won, or lost if negative.
    pub fn gain(self) -> i32 {
        self.after.points.saturating_sub(self.before.points)
    }
}

/// One game's ratings on a server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Leaderboard {
    /// The game.
    pub game: RoomGame,
    /// The rating of the device that asked, once it has played.
    pub own: Option<Rating>,
    /// The best of the players who have a title, best first.
    pub top: Vec<Leader>,
}

/// A line of a [`Leaderboard`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Leader {
    /// The name that they last played under.
    pub name: Nickname,
    /// Their rating.
    pub rating: Rating,
    /// Whether it is the device that asked.
    pub you: bool,
}

impl Leaderboard {
    /// The most lines.
    pub const LENGTH: usize = 100;

    /// The leaderboard of these names and ratings, each with whether it is that of the asker.
    pub fn new(
        game: RoomGame,
        own: Option<Rating>,
        top: impl IntoIterator<Item = (Nickname, Rating, bool)>,
    ) -> Self {
        let top = top.into_iter().map(|(name, rating, you)| Leader { name, rating, you }).collect();
        Self { game, own, top }
    }
}
