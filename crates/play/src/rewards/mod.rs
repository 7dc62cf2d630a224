//! What a player has earned: side trails, scenes and pictures for stars, and achievements.
//!
//! Nothing here is stored. It all follows from the results, so earlier play counts and two devices
//! agree once they have the same results.

mod achievements;

use sanpan_link::{Chapter, Level};

use crate::{GameId, Language, Mode, PictureSet, Records, Scene, figures, link, t};

/// Something that a player unlocks with stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prize {
    /// A scene, behind any game.
    Scene(Scene),
    /// A set of pictures, on any board.
    Pictures(PictureSet),
}

/// Each prize with the stars that it takes. Whatever is not listed is open from the start.
const PRIZES: [(Prize, char, u32); 7] = [
    (Prize::Scene(Scene::Meadow), '🐑', 12),
    (Prize::Pictures(PictureSet::Feast), '🥟', 25),
    (Prize::Scene(Scene::Castle), '🏰', 45),
    (Prize::Pictures(PictureSet::Travel), '🚂', 70),
    (Prize::Scene(Scene::Harbour), '⛵', 100),
    (Prize::Scene(Scene::Festival), '🏮', 140),
    (Prize::Scene(Scene::Sky), '🌈', 190),
];

impl Prize {
    /// The stars that it takes, which may be none.
    pub fn stars(self) -> u32 {
        PRIZES.iter().find(|(prize, ..)| *prize == self).map_or(0, |&(.., stars)| stars)
    }

    fn name(self, language: Language) -> String {
        match self {
            Self::Scene(scene) => t!(language, "prize-scene", name = scene.name(language)),
            Self::Pictures(set) => t!(language, "prize-pictures", name = set.name(language)),
        }
    }
}

/// A prize, a side trail or an achievement, as a player reads of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reward {
    /// Its picture.
    pub emoji: char,
    /// Its name.
    pub title: String,
    /// How it is earned, or once it is earned, what it is for.
    pub detail: String,
    /// How far the player has come toward it.
    count: u128,
    /// The count that earns it.
    pub needed: u128,
}

impl Reward {
    /// Whether the player has it.
    pub fn is_earned(&self) -> bool {
        self.count >= self.needed
    }

    /// How near the player is, from 0 to 1.
    pub fn share(&self) -> f32 {
        (self.count as f32 / self.needed as f32).min(1.0)
    }

    /// The count against the one needed, such as `12 / 20`.
    pub fn progress(&self) -> String {
        format!(
            "{} / {}",
            figures::grouped(self.count.min(self.needed)),
            figures::grouped(self.needed)
        )
    }
}

/// What a player had earned at one moment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rewards {
    stars: u32,
    chapter_stars: Vec<u16>,
    counts: Vec<u128>,
}

impl Records {
    /// The stars of all levels and side trails, in every game.
    pub fn all_stars(&self) -> u32 {
        let levels = GameId::ALL.into_iter().flat_map(|game| self.stars(game));
        levels
            .chain(Level::trails().iter().map(|trail| self.level_stars(trail)))
            .map(u32::from)
            .sum()
    }
}

impl Rewards {
    /// What `records` have earned.
    pub fn of(records: &Records) -> Self {
        Self {
            stars: records.all_stars(),
            chapter_stars: Chapter::all().map(|chapter| records.chapter_stars(chapter)).collect(),
            counts: achievements::ALL.iter().map(|it| (it.count)(records)).collect(),
        }
    }

    /// The scenes and pictures, in the order that they open.
    pub fn prizes(&self, language: Language) -> Vec<Reward> {
        let reward = |&(prize, emoji, needed): &(Prize, char, u32)| Reward {
            emoji,
            title: prize.name(language),
            detail: match needed.saturating_sub(self.stars) {
                0 => t!(language, "prize-open"),
                missing => t!(language, "prize-stars", count = missing),
            },
            count: self.stars.into(),
            needed: needed.into(),
        };
        PRIZES.iter().map(reward).collect()
    }

    /// The achievements of `game`, or for `None` those of all games together.
    pub fn achievements(&self, game: Option<GameId>, language: Language) -> Vec<Reward> {
        let all = achievements::ALL.iter().zip(&self.counts).filter(|(it, _)| it.game == game);
        let rewards = all.map(|(it, &count)| {
            let [title, detail] = it.texts.map(|id| t!(language, id));
            Reward { emoji: it.emoji, title, detail, count, needed: it.needed }
        });
        rewards.collect()
    }

    /// The side trails of the chapters that `is_wanted` accepts.
    fn trails(&self, is_wanted: impl Fn(&str) -> bool, language: Language) -> Vec<Reward> {
        let chapters = Chapter::all().zip(&self.chapter_stars).filter(|(it, _)| is_wanted(it.id));
        let trails = chapters.flat_map(|(it, &stars)| it.trails().map(move |trail| (trail, stars)));
        let rewards = trails.map(|(trail, stars)| {
            let needed = trail.opens_at().unwrap_or(0);
            Reward {
                emoji: '🧭',
                title: Mode::from(link::Mode::Level(trail.number)).title(language),
                detail: match needed.saturating_sub(stars) {
                    0 => t!(language, "trail-open"),
                    missing => t!(language, "trail-stars", count = missing),
                },
                count: stars.into(),
                needed: needed.into(),
            }
        });
        rewards.collect()
    }

    /// Every side trail, prize and achievement.
    pub fn all(&self, language: Language) -> Vec<Reward> {
        let games = GameId::ALL.map(Some).into_iter().chain([None]);
        let mut all = self.trails(|_| true, language);
        all.extend(self.prizes(language));
        all.extend(games.flat_map(|game| self.achievements(game, language)));
        all
    }

    /// What has been earned since `before`.
    pub fn since(&self, before: &Self, language: Language) -> Vec<Reward> {
        let both = self.all(language).into_iter().zip(before.all(language));
        both.filter(|(now, then)| now.is_earned() && !then.is_earned())
            .map(|(now, _)| now)
            .collect()
    }

    /// The nearest reward for a player who goes on as in `mode`: what the fewest stars open after
    /// a level, and otherwise the achievement of that game that is furthest along.
    pub fn next(&self, mode: &Mode, language: Language) -> Option<Reward> {
        let chapter = mode.link_level().map(|level| level.chapter);
        let mut for_stars = self.trails(|id| Some(id) == chapter, language);
        for_stars.extend(self.prizes(language));
        for_stars.retain(|it| !it.is_earned() && mode.par().is_some());
        let nearest = for_stars.into_iter().min_by_key(|it| it.needed - it.count);
        nearest.or_else(|| {
            let waiting = self.achievements(Some(mode.game()), language).into_iter();
            waiting
                .filter(|it| !it.is_earned())
                .rev()
                .max_by(|a, b| a.share().total_cmp(&b.share()))
        })
    }
}
