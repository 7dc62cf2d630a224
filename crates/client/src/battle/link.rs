//! What is particular to Lianliankan's battles: their options and their items.

use sanpan_battle::{Arena, Item, Mode, Patience, RoomView, Settings};
use sanpan_link::{Difficulty, Shift};
use sanpan_play::{Language, link, t};

use super::{is_playing, item_name, mode_about, mode_name};
use crate::commands::Control;
use crate::options::{Field, Picture, Section, shift_section};

/// A room's options while the host changes them.
pub struct RoomOptions {
    settings: Settings,
    has_random_map: bool,
}

impl RoomOptions {
    /// A form that starts from `settings`.
    pub fn new(settings: Settings) -> Self {
        let map = settings.map.or_else(|| Arena::all().next());
        let mut options = Self { settings, has_random_map: settings.map.is_none() };
        options.settings.map = map;
        options
    }

    /// The settings that the form shows.
    pub fn settings(&self) -> Settings {
        let mut settings = self.settings;
        settings.map.take_if(|_| self.has_random_map);
        settings
    }

    /// The form. Only a room that `is_online` can be public. Shifts are named as they are seen on
    /// a board that `is_turned`.
    pub fn sections(
        &mut self,
        is_online: bool,
        is_turned: bool,
        language: Language,
    ) -> Vec<Section<'_>> {
        let Settings { mode, map, shift, difficulty, items, public, patience, .. } =
            &mut self.settings;
        let is_race = *mode != Mode::Coop;
        let about = Field::note(mode_about(*mode, language));
        let modes = vec![mode_field(mode, language), about];

        let name = |level| link::difficulty_name(level, language);
        let mut rules =
            vec![Field::choice(t!(language, "difficulty"), difficulty, Difficulty::ALL, name)];
        if is_race {
            let label = t!(language, "battle-patience");
            let name = |limit| patience_name(limit, language);
            rules.push(Field::choice(label, patience, Patience::CHOICES, name));
        }
        rules.push(Field::switch(t!(language, "battle-items"), items));
        rules.extend(is_online.then(|| Field::switch(t!(language, "battle-public"), public)));

        let mut sections =
            vec![Section::new(t!(language, "battle-mode"), modes), Section::untitled(rules)];
        if is_race {
            let chosen = map.as_mut().filter(|_| !self.has_random_map);
            let is_random = &mut self.has_random_map;
            let mut maps = vec![Field::switch(t!(language, "battle-random-map"), is_random)];
            maps.extend(chosen.map(|map| {
                let name = |arena: Arena| link::map_name(arena.named().id, language);
                let picture = |arena: Arena| Some(Picture::Map(arena.named()));
                Field::pictured(t!(language, "link-map"), map, Arena::all(), name, picture)
            }));
            sections.push(Section::untitled(maps));
        }
        sections.push(shift_section(shift, is_turned, language));
        sections
    }
}

/// The choice of who plays against whom.
pub fn mode_field(mode: &mut Mode, language: Language) -> Field<'_> {
    Field::choice(t!(language, "battle-mode"), mode, Mode::ALL, |mode| mode_name(mode, language))
}

fn patience_name(limit: Patience, language: Language) -> String {
    t!(language, "battle-seconds", seconds = limit.time().secs())
}

/// A room's options in a few words each, the most telling first. The shift is named as it is seen
/// on a board that `is_turned`.
pub fn settings_parts(settings: &Settings, is_turned: bool, language: Language) -> Vec<String> {
    let is_race = settings.mode != Mode::Coop;
    let mut parts = vec![mode_name(settings.mode, language)];
    parts.extend(is_race.then(|| match settings.map {
        Some(arena) => link::map_name(arena.named().id, language),
        None => t!(language, "battle-random-map"),
    }));
    parts.push(link::difficulty_name(settings.difficulty, language));
    if settings.shift != Shift::None {
        parts.push(link::shift_caption(settings.shift, language, is_turned, false));
    }
    parts.push(t!(language, if settings.items { "battle-items-on" } else { "battle-items-off" }));
    if is_race && settings.patience != Settings::default().patience {
        parts.push(patience_name(settings.patience, language));
    }
    parts
}

/// The player's dock, which is empty unless they are playing with items. An attack on a shielded
/// target stays enabled, so that the refusal can say why.
pub fn item_controls(room: &RoomView, language: Language) -> Vec<Control<Item>> {
    let battle = room.battle.as_ref().filter(|battle| battle.items);
    let own = room.own_player().filter(|_| is_playing(room));
    let Some((battle, own)) = battle.zip(own) else { return Vec::new() };
    let items = Item::ALL.into_iter().filter(|item| battle.mode != Mode::Coop || !item.is_attack());
    let control = |item| {
        let count = own.dock.count(item);
        Control::new(item, item_name(item, language)).count(count).enabled(count > 0)
    };
    items.map(control).collect()
}
