//! How far a player has come in the chapters of Lianliankan and along their side trails.

use sanpan_link::{Chapter, Level};

use crate::{GameId, Mode, Records, link};

impl Records {
    /// The stars of one level or side trail.
    pub fn level_stars(&self, level: &Level) -> u8 {
        self.standing(link::Mode::Level(level.number)).stars
    }

    /// The stars of a chapter's levels and side trails together.
    pub fn chapter_stars(&self, chapter: Chapter) -> u16 {
        let levels = chapter.levels.iter().chain(chapter.trails());
        levels.map(|level| u16::from(self.level_stars(level))).sum()
    }

    /// The chapter of the highest open level.
    pub fn open_chapter(&self) -> &'static str {
        Level::all()[self.open_level(GameId::Link) - 1].chapter
    }

    /// How many more stars in its chapter it takes to open a side trail.
    pub fn stars_to_open(&self, trail: &Level) -> u16 {
        let earned = Chapter::find(trail.chapter).map_or(0, |chapter| self.chapter_stars(chapter));
        trail.opens_at().unwrap_or(0).saturating_sub(earned)
    }

    /// Whether the player may play `mode`. Only levels and side trails are ever locked.
    pub fn is_open(&self, mode: &Mode) -> bool {
        match mode.trail() {
            Some(trail) => self.stars_to_open(trail) == 0,
            None => mode.level_number() <= Some(self.open_level(mode.game())),
        }
    }

    /// The first side trail of a chapter that is open and not yet cleared.
    pub fn waiting_trail(&self, chapter: &str) -> Option<&'static Level> {
        let mut trails = Chapter::find(chapter)?.trails();
        trails.find(|trail| self.level_stars(trail) == 0 && self.stars_to_open(trail) == 0)
    }
}
