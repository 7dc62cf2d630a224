//! The figures over a board, which are the same in play and in a replay.

use sanpan_grid::Millis;
use sanpan_play::figures::{self, Stat};
use sanpan_play::{AidLevel, Game, Language, Records, t};

/// With this little time left, the clock warns.
pub(super) const URGENT: Millis = Millis::from_secs(10);

/// What a game shows over its board when `elapsed` game time has passed.
pub trait Figures: Game {
    /// The figures. `aid` chooses which of the `records` the game competes with.
    fn stats(
        &self,
        elapsed: Millis,
        aid: AidLevel,
        records: &Records,
        language: Language,
    ) -> Vec<Stat>;

    /// The share of a time limit that is left, and whether it is running out.
    fn time_bar(&self, _elapsed: Millis) -> Option<(f32, bool)> {
        None
    }
}

impl Figures for sanpan_link::Game {
    fn stats(&self, elapsed: Millis, _: AidLevel, _: &Records, language: Language) -> Vec<Stat> {
        let combo = self.combo(elapsed);
        let clock = match self.time_left(elapsed) {
            Some(left) => {
                Stat::new(t!(language, "time-left"), figures::countdown(left)).hot(left <= URGENT)
            }
            None => Stat::new(t!(language, "time"), figures::minutes(elapsed)),
        };
        vec![
            Stat::new(t!(language, "combo"), format!("×{}", combo.max(1))).hot(combo > 1),
            Stat::new(t!(language, "link-pairs-left"), self.pairs_left()).minor(),
            Stat::new(t!(language, "score"), figures::grouped(self.score())).minor(),
            clock,
        ]
    }

    fn time_bar(&self, elapsed: Millis) -> Option<(f32, bool)> {
        let (left, limit) = self.time_left(elapsed).zip(self.rules().limit)?;
        Some((left.0 as f32 / limit.0.max(1) as f32, left <= URGENT))
    }
}

impl Figures for sanpan_mines::Game {
    fn stats(&self, elapsed: Millis, _: AidLevel, _: &Records, language: Language) -> Vec<Stat> {
        let time = self.elapsed(elapsed);
        vec![
            Stat::new(t!(language, "mines-left"), self.mines_left()).hot(self.mines_left() < 0),
            Stat::new(t!(language, "time"), format!("{}.{}", time.secs(), time.0 % 1000 / 100)),
        ]
    }
}

impl Figures for sanpan_merge::Game {
    fn stats(&self, _: Millis, aid: AidLevel, records: &Records, language: Language) -> Vec<Stat> {
        let standing = records.standing(self.rules());
        let best = |level| {
            let earlier = standing.best(level == AidLevel::Aided);
            figures::grouped(if level == aid { earlier.max(self.score()) } else { earlier })
        };
        let mut stats = vec![
            Stat::new(t!(language, "score"), figures::grouped(self.score())),
            Stat::new(t!(language, "best"), best(AidLevel::Unaided)),
        ];
        if aid == AidLevel::Aided || (aid == AidLevel::Autoplayed && standing.best(true) > 0) {
            stats.push(Stat::new(t!(language, "best-assisted"), best(AidLevel::Aided)).minor());
        }
        stats
    }
}
