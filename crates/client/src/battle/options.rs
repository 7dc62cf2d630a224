//! A room's options, as a form and in words.

use sanpan_battle::{Mode, RoomGame, Settings};
use sanpan_play::{GameId, Language, t};

use super::link::{BattleForm, battle_parts};
use super::race::{RaceForm, race_about, race_parts};
use super::{mode_about, mode_name};
use crate::options::{Field, Section};

/// A room's options while the host changes them.
pub struct RoomOptions {
    game: RoomGame,
    mode: Mode,
    is_public: bool,
    battle: BattleForm,
    race: Option<RaceForm>,
}

impl RoomOptions {
    /// A form that starts from `settings`.
    pub fn new(settings: Settings) -> Self {
        Self {
            game: settings.game(),
            mode: settings.mode,
            is_public: settings.public,
            battle: BattleForm::new(settings),
            race: settings.race.map(RaceForm::new),
        }
    }

    /// The settings that the form shows.
    pub fn settings(&self) -> Settings {
        let mut settings = self.battle.settings();
        settings.mode = self.mode;
        settings.public = self.is_public;
        settings.race = self.race.as_ref().map(RaceForm::rules);
        settings.with_game(self.game)
    }

    /// The two choices that matter most: the game, unless the server `has_races` not, and the mode.
    pub fn main_fields(&mut self, has_races: bool, language: Language) -> [Field<'_>; 2] {
        main_fields(&mut self.game, &mut self.mode, has_races, language)
    }

    /// The whole form. Only a room that `is_online` can be public. Shifts are named as they are
    /// seen on a board that `is_turned`.
    pub fn sections(
        &mut self,
        [is_online, has_races]: [bool; 2],
        is_turned: bool,
        language: Language,
    ) -> Vec<Section<'_>> {
        let settings = self.settings();
        if settings.game() != RoomGame::of(self.race.as_ref().map(RaceForm::rules)) {
            *self = Self::new(settings);
        }
        let mut general =
            Vec::from(main_fields(&mut self.game, &mut self.mode, has_races, language));
        general.push(Field::note(settings_about(&settings, language)));
        general.extend(
            is_online.then(|| Field::switch(t!(language, "battle-public"), &mut self.is_public)),
        );
        let mut sections = vec![Section::untitled(general)];
        match &mut self.race {
            Some(race) => sections.push(race.section(language)),
            None => sections.extend(self.battle.sections(settings.mode, is_turned, language)),
        }
        sections
    }
}

fn main_fields<'a>(
    game: &'a mut RoomGame,
    mode: &'a mut Mode,
    has_races: bool,
    language: Language,
) -> [Field<'a>; 2] {
    let modes = game.modes().iter().copied();
    [
        if has_races {
            game_field(game, language)
        } else {
            Field::note(t!(language, "race-old-server"))
        },
        Field::choice(t!(language, "battle-mode"), mode, modes, |mode| mode_name(mode, language)),
    ]
}

/// The choice of a game to play with others.
pub fn game_field(game: &mut RoomGame, language: Language) -> Field<'_> {
    let games = RoomGame::ALL.iter().copied();
    Field::choice(t!(language, "race-game"), game, games, |game| solo_game(game).title(language))
}

/// The same game as it is played alone.
pub fn solo_game(game: RoomGame) -> GameId {
    match game {
        RoomGame::Mines => GameId::Mines,
        RoomGame::Merge => GameId::Merge,
        _ => GameId::Link,
    }
}

/// What a match of `game` in `mode` is called.
pub fn match_name(game: RoomGame, mode: Mode, language: Language) -> String {
    match (solo_game(game), mode) {
        (GameId::Link, _) => t!(language, "battle"),
        (GameId::Mines, Mode::Coop) => t!(language, "race-mines-coop"),
        (GameId::Mines, _) => t!(language, "race-mines"),
        (GameId::Merge, _) => t!(language, "race-2048"),
    }
}

/// A room's options in a few words each, the most telling first. The shift is named as it is seen
/// on a board that `is_turned`.
pub fn settings_parts(settings: &Settings, is_turned: bool, language: Language) -> Vec<String> {
    let Some(rules) = settings.race else { return battle_parts(settings, is_turned, language) };
    let mut parts = vec![match_name(settings.game(), settings.mode, language)];
    parts.extend(settings.mode.teams().map(|_| mode_name(settings.mode, language)));
    parts.extend(race_parts(rules, language));
    parts
}

/// The rules of a match with these settings, in a line or two.
pub fn settings_about(settings: &Settings, language: Language) -> String {
    let of_race = |rules| race_about(rules, settings.mode, language);
    settings.race.map_or_else(|| mode_about(settings.mode, language), of_race)
}
