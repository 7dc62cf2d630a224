//! The player's settings, which the window and the terminal share.

use sanpan_link::Search;
use sanpan_play::rewards::Prize;
use sanpan_play::{Appearance, Backdrop, GameId, Language, PictureSet, Scene, Settings, link, t};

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
            let link::Settings { miss_clears_selection, search, show_search, .. } =
                &mut settings.link;
            let about = Field::note(match search {
                Search::LineScan => t!(language, "search-line-scan-about"),
                Search::BreadthFirst => t!(language, "search-breadth-first-about"),
                Search::DepthFirst => t!(language, "search-depth-first-about"),
            });
            let name = |search| link::search_name(search, language);
            let mut fields =
                vec![Field::switch(t!(language, "link-miss-clears"), miss_clears_selection)];
            if front_end == FrontEnd::Window {
                fields.extend([
                    Field::choice(t!(language, "search-setting"), search, Search::ALL, name),
                    about,
                    Field::switch(t!(language, "search-show"), show_search),
                ]);
            }
            fields
        }
        GameId::Mines => {
            let marks = &mut settings.mines.question_marks;
            vec![Field::switch(t!(language, "mines-question-marks"), marks)]
        }
        GameId::Merge => {
            vec![Field::switch(t!(language, "undo-and-redo"), &mut settings.merge.undo)]
        }
    }
}
