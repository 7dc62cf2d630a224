//! Ratings as both databases keep them.

use sanpan_battle::{IdentityHash, Leaderboard, Rating, RoomGame, Summary, Who};

/// What one match adds to one player's rating. Adding the gain, and not writing the new points, keeps
/// both results of a player who left one match for another.
pub(crate) struct Rated {
    pub(super) game: RoomGame,
    pub(super) name: String,
    pub(super) gain: i64,
    pub(super) deviation: i64,
    pub(super) wins: i64,
}

impl Rated {
    /// What `summary` says of the rating of `member`, if the match counted for them.
    pub(crate) fn of(summary: &Summary, member: sanpan_battle::MemberId) -> Option<Self> {
        let line = summary.standing(member)?;
        let (Who::Person(name), Some(change)) = (&line.who, line.rating) else { return None };
        Some(Self {
            game: summary.game(),
            name: name.to_string(),
            gain: change.gain().into(),
            deviation: change.after.deviation.into(),
            wins: (change.after.wins > change.before.wins).into(),
        })
    }
}

/// The points that a rating starts from.
pub(super) fn first_points() -> i64 {
    Rating::default().points.into()
}

/// A request for a player's rating, and for this many of the best.
#[derive(Clone, Copy)]
pub(crate) struct RanksRequest {
    pub(crate) player: IdentityHash,
    pub(crate) game: RoomGame,
    pub(crate) length: usize,
}

/// Gives the player's own row and then the best. The same SQL works in both databases.
pub(super) const RANKS: &str = "
    SELECT false AS is_listed, player = $1, name, points, deviation, matches, wins
    FROM ratings WHERE player = $1 AND game = $2
    UNION ALL SELECT * FROM (
        SELECT true, player = $1, name, points, deviation, matches, wins
        FROM ratings WHERE game = $2 AND matches >= $3 ORDER BY points DESC, player LIMIT $4) AS best";

/// A row of [`RANKS`].
pub(super) type RanksRow = (bool, bool, String, i64, i64, i64, i64);

impl RanksRequest {
    /// The parameters of [`RANKS`].
    pub(super) fn parameters(self) -> (Vec<u8>, &'static str, i64, i64) {
        let player = self.player.to_bytes().to_vec();
        (player, self.game.code(), Rating::PLACEMENTS.into(), self.length as i64)
    }

    pub(super) fn read_answer(self, rows: Vec<RanksRow>) -> Leaderboard {
        let mut own = None;
        let mut top = Vec::new();
        for (is_listed, is_own, name, points, deviation, matches, wins) in rows {
            let rating = Rating::new(points as i32, deviation as u32, matches as u32, wins as u32);
            if is_listed {
                top.extend(name.parse().map(|name| (name, rating, is_own)));
            } else {
                own = Some(rating);
            }
        }
        // A union promises no order.
        top.sort_by_key(|(_, rating, _)| std::cmp::Reverse(rating.points));
        Leaderboard::new(self.game, own, top)
    }
}
