use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use sanpan_link::{
    Chapter, Difficulty, Kind, Level, NamedMap, NoLink, Preset, Search, Shift, Special,
};
use sanpan_mines::Start;
use sanpan_play::{GameId, Language, Mode, PictureSet, link, mines, t};

/// Each id of a language, with the variables that its text uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new());
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("texts").join(language);
    for file in fs::read_dir(folder).unwrap() {
        for line in fs::read_to_string(file.unwrap().path())
            .unwrap()
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            if !line.starts_with(' ') {
                line.split_once(" =").unwrap().0.clone_into(&mut id);
            }
            let variables =
                line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned());
            messages.entry(id.clone()).or_default().extend(variables);
        }
    }
    messages
}

#[test]
fn both_languages_have_every_text_with_the_same_variables() {
    let (english, chinese) = (messages("en"), messages("zh"));
    assert!(english.len() > 300);
    for id in english.keys().chain(chinese.keys()) {
        assert_eq!(english.get(id), chinese.get(id), "{id}");
    }
    for (id, variables) in &english {
        let values: Vec<_> = variables.iter().map(|name| (name.as_str(), 2.into())).collect();
        assert!(
            Language::ALL.iter().all(|language| language.text(id, &values) != *id),
            "{id} is in no bundle"
        );
    }
}

#[test]
fn every_named_thing_has_a_name_in_chinese_too() {
    let names = |language| {
        let mut names: Vec<_> =
            NamedMap::all().iter().map(|map| link::map_name(map.id, language)).collect();
        names.extend(Level::trails().iter().map(|trail| link::map_name(trail.map_id, language)));
        names.extend(Special::ALL.iter().map(|&special| link::special_rule(special, language)));
        names.extend(Chapter::all().map(|chapter| link::chapter_name(chapter.id, language)));
        names.extend(Preset::ALL.map(|preset| link::preset_name(preset, language)));
        names.extend(Difficulty::ALL.map(|level| link::difficulty_name(level, language)));
        names.extend(Search::ALL.map(|search| link::search_name(search, language)));
        names.extend(Shift::ALL.iter().flat_map(|&shift| {
            [false, true].map(|turned| link::shift_caption(shift, language, turned, false))
        }));
        names.extend(
            [NoLink::OffBoard, NoLink::NoTile, NoLink::SameCell, NoLink::OtherKind, NoLink::NoPath]
                .map(|why| link::miss_text(why, language)),
        );
        names.extend(Start::ALL.iter().flat_map(|&start| {
            [mines::start_name(start, language), mines::start_promise(start, language)]
        }));
        names.extend(
            sanpan_mines::Preset::ALL.map(|preset| mines::preset_name(Some(preset), language)),
        );
        names.extend(PictureSet::ALL.iter().filter(|&&set| set != PictureSet::Numbers).flat_map(
            |theme| Kind::up_to(theme.kinds()).map(move |kind| theme.face_name(kind, language)),
        ));
        names.extend(
            GameId::ALL
                .into_iter()
                .flat_map(Mode::levels)
                .map(|level| level.details(language, false)),
        );
        names.extend(GameId::ALL.map(|game| t!(language, &format!("assisted-{}", game.name()))));
        names
    };
    for (english, chinese) in names(Language::English).iter().zip(names(Language::Chinese)) {
        assert!(!english.is_empty() && *english != chinese, "{english}");
    }
}

#[test]
fn a_shift_is_described_as_it_is_seen() {
    let caption =
        |shift, turned, mirrored| link::shift_caption(shift, Language::English, turned, mirrored);
    assert_eq!(caption(Shift::Down, true, false), "Tiles slide right");
    assert_eq!(caption(Shift::Down, true, true), "Tiles slide left");
    assert_eq!(caption(Shift::ShearHorizontal, true, false), "Left half up, right down");
    assert_eq!(caption(Shift::ShearHorizontal, false, true), "Top half right, bottom left");
    assert_eq!(caption(Shift::ShearHorizontal, true, true), "Left half down, right up");
}

#[test]
fn any_chinese_locale_is_chinese() {
    let languages = ["zh", "zh-Hans-CN", "zh_TW.UTF-8", "zu-ZA", "C", ""]
        .map(|locale| Language::of_locale(locale) == Language::Chinese);
    assert_eq!(languages, [true, true, true, false, false, false]);
}
