//! The player's settings, which the window and the terminal share.

use sanpan_play::mines::{self, Chording, Expert};
use sanpan_play::rewards::Prize;
use sanpan_play::{
    Appearance, Backdrop, GameId, Language, PictureSet, Scene, Settings, link, merge, t,
};

use super::{Field, Input, Picture};
use crate::commands::FrontEnd;

/// The language and the look. Without `can_show_chinese`, that language is named in English.
pub fn general_settings(
    settings: &mut Settings,
    front_end: FrontEnd,
    can_show_chinese: bool,
    language: Language,
) -> Vec<Field<'_>> {
    let languages = [None, Some(Language::Chinese), Some(Language::English)];
    let language_name = |chosen| match chosen {
        None => t!(language, "follow-system"),
        Some(Language::Chinese) if can_show_chinese => "简体中文".to_owned(),
        Some(Language::Chinese) => "Chinese".to_owned(),
        Some(Language::English) => "English".to_owned(),
    };
    let looks = [Appearance::System, Appearance::Light, Appearance::Dark];
    let look_name = |look| match look {
        Appearance::System => t!(language, "follow-system"),
        Appearance::Light => t!(language, "light"),
        Appearance::Dark => t!(language, "dark"),
    };
    let mut fields = vec![
        Field::choice(t!(language, "language"), &mut settings.language, languages, language_name),
        Field::choice(t!(language, "appearance"), &mut settings.appearance, looks, look_name),
    ];
    if front_end == FrontEnd::Terminal {
        fields.push(Field::switch(t!(language, "terminal-plain-tiles"), &mut settings.plain_tiles));
    }
    fields.push(Field::switch(t!(language, "reduce-motion"), &mut settings.reduce_motion));
    fields
}

/// The volume of effects, and of music.
pub fn sound_settings(settings: &mut Settings, language: Language) -> [Field<'_>; 2] {
    [
        (t!(language, "effects"), &mut settings.effects_volume),
        (t!(language, "music"), &mut settings.music_volume),
    ]
    .map(|(label, volume)| Field { label, input: Input::Percentage(volume) })
}

/// The pictures on Lianliankan's tiles, for a player with this many `stars`.
pub fn pictures(settings: &mut link::Settings, stars: u32, language: Language) -> Field<'_> {
    let sets = [None].into_iter().chain(PictureSet::ALL.iter().copied().map(Some));
    let describe = |set: Option<PictureSet>| match set {
        Some(set) => (set.name(language), Some(Picture::Set(set)), Prize::Pictures(set).stars()),
        None => (t!(language, "theme-automatic"), None, 0),
    };
    let value = (settings.chosen_pictures(), |set| settings.choose_pictures(set));
    Field::earned(t!(language, "pictures"), value, sets, describe, (stars, language))
}

/// What lies behind the games, for a player with this many `stars`.
pub fn backdrop(backdrop: &mut Backdrop, stars: u32, language: Language) -> Field<'_> {
    let scenes = Scene::ALL.iter().copied().map(Backdrop::Scene);
    let all = [Backdrop::Automatic, Backdrop::Plain].into_iter().chain(scenes);
    let describe = |backdrop| match backdrop {
        Backdrop::Scene(scene) => {
            (scene.name(language), Some(Picture::Scene(scene)), Prize::Scene(scene).stars())
        }
        Backdrop::Plain => (t!(language, "backdrop-plain"), None, 0),
        _ => (t!(language, "theme-automatic"), None, 0),
    };
    let value = (*backdrop, |chosen| *backdrop = chosen);
    Field::earned(t!(language, "backdrop"), value, all, describe, (stars, language))
}

/// How one game is played.
pub fn game_settings(
    game: GameId,
    settings: &mut Settings,
    front_end: FrontEnd,
    language: Language,
) -> Vec<Field<'_>> {
    match game {
        GameId::Link => {
            vec![Field::switch(
                t!(language, "link-miss-clears"),
                &mut settings.link.miss_clears_selection,
            )]
        }
        GameId::Mines => {
            let mines::Settings { question_marks, expert, .. } = &mut settings.mines;
            let mut fields =
                vec![Field::switch(t!(language, "mines-question-marks"), question_marks)];
            fields.extend(expert_fields(expert, front_end, language));
            fields
        }
        GameId::Merge => {
            let merge::Settings { undo, classic_colours, .. } = &mut settings.merge;
            vec![
                Field::switch(t!(language, "undo-and-redo"), undo),
                Field::switch(t!(language, "merge-classic-colours"), classic_colours),
            ]
        }
    }
}

/// One switch, and while it is on, the options of Minesweeper's ranked players.
fn expert_fields(expert: &mut Expert, front_end: FrontEnd, language: Language) -> Vec<Field<'_>> {
    let Expert { is_on, classic_look, no_flags, .. } = *expert;
    let mut fields = vec![Field::switch(t!(language, "expert-options"), &mut expert.is_on)];
    if !is_on {
        return fields;
    }
    fields.push(Field::note(t!(language, "expert-about")));
    if front_end == FrontEnd::Window {
        fields.push(Field::switch(t!(language, "expert-classic-look"), &mut expert.classic_look));
        if classic_look {
            fields.push(Field::number(
                t!(language, "expert-cell-size"),
                &mut expert.cell_size,
                Expert::CELL_SIZES,
                2,
            ));
        }
        fields.push(Field::switch(t!(language, "expert-counters"), &mut expert.counters));
        fields.push(Field::number(
            t!(language, "expert-long-press"),
            &mut expert.long_press,
            Expert::LONG_PRESSES,
            50,
        ));
    }
    let ways = [Chording::AnyClick, Chording::BothButtons, Chording::Never];
    let name = |way| match way {
        Chording::AnyClick => t!(language, "expert-chord-any"),
        Chording::BothButtons => t!(language, "expert-chord-both"),
        _ => t!(language, "expert-chord-never"),
    };
    fields.push(Field::choice(t!(language, "expert-chording"), &mut expert.chording, ways, name));
    fields.push(Field::switch(t!(language, "expert-space"), &mut expert.space_restarts));
    fields.push(Field::switch(t!(language, "expert-no-flags"), &mut expert.no_flags));
    if !no_flags {
        fields.push(Field::switch(t!(language, "expert-auto-flags"), &mut expert.auto_flags));
    }
    fields
}
