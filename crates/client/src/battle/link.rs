//! What is particular to Lianliankan's battles: their options and their items.

use sanpan_battle::{Arena, DrawnMap, DrawnMapError, Item, Mode, Patience, RoomView, Settings};
use sanpan_link::{Difficulty, Shift};
use sanpan_play::{Language, Undealable, figures, link, t};

use super::{is_playing, item_name, mode_name};
use crate::commands::Control;
use crate::options::{Field, Picture, Section, shift_section};

/// A battle's options while the host changes them.
pub(super) struct BattleForm {
    settings: Settings,
    has_random_map: bool,
    has_drawn_map: bool,
}

impl BattleForm {
    pub(super) fn new(settings: Settings) -> Self {
        let map = settings.map.or_else(|| Arena::all().next());
        let mut options = Self {
            settings,
            has_random_map: settings.map.is_none(),
            has_drawn_map: settings.drawn.is_some(),
        };
        options.settings.map = map;
        options
    }

    pub(super) fn settings(&self) -> Settings {
        let mut settings = self.settings;
        settings.map.take_if(|_| self.has_random_map);
        settings.drawn.take_if(|_| !self.has_drawn_map);
        settings
    }

    pub(super) fn sections(
        &mut self,
        mode: Mode,
        is_turned: bool,
        language: Language,
    ) -> Vec<Section<'_>> {
        let Settings { map, drawn, shift, difficulty, items, patience, .. } = &mut self.settings;
        let has_own_boards = mode != Mode::Coop;
        let name = |level| link::difficulty_name(level, language);
        let mut rules =
            vec![Field::choice(t!(language, "difficulty"), difficulty, Difficulty::ALL, name)];
        if has_own_boards {
            let label = t!(language, "battle-patience");
            let name = |limit| patience_name(limit, language);
            rules.push(Field::choice(label, patience, Patience::CHOICES, name));
        }
        rules.push(Field::switch(t!(language, "battle-items"), items));
        let mut sections = vec![Section::untitled(rules)];
        let is_drawn = self.has_drawn_map;
        if has_own_boards && drawn.is_some() {
            let switch = Field::switch(t!(language, "battle-drawn-map"), &mut self.has_drawn_map);
            sections.push(Section::untitled(vec![switch]));
        }
        if has_own_boards && !is_drawn {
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

fn patience_name(limit: Patience, language: Language) -> String {
    t!(language, "battle-seconds", seconds = limit.time().secs())
}

pub(super) fn battle_parts(
    settings: &Settings,
    is_turned: bool,
    language: Language,
) -> Vec<String> {
    let has_own_boards = settings.mode != Mode::Coop;
    let mut parts = vec![mode_name(settings.mode, language)];
    parts.extend(has_own_boards.then(|| match settings.map {
        _ if settings.drawn.is_some() => t!(language, "battle-drawn-map"),
        Some(arena) => link::map_name(arena.named().id, language),
        None => t!(language, "battle-random-map"),
    }));
    parts.push(link::difficulty_name(settings.difficulty, language));
    if settings.shift != Shift::None {
        parts.push(link::shift_caption(settings.shift, language, is_turned, false));
    }
    parts.push(t!(language, if settings.items { "battle-items-on" } else { "battle-items-off" }));
    if has_own_boards && settings.patience != Settings::default().patience {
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

/// Why a drawn map cannot be played on in a battle, in words.
pub fn drawn_map_text(error: DrawnMapError, language: Language) -> String {
    match error {
        DrawnMapError::Undealable(error) => Undealable::Map(error).text(language),
        DrawnMapError::TooFewTiles => {
            t!(language, "lab-map-too-small", count = 2 * DrawnMap::LEAST_PAIRS)
        }
        _ => t!(language, "lab-map-too-large", size = figures::size(DrawnMap::LARGEST)),
    }
}
