use sanpan_client::{ImportError, Imported, Profile};
use sanpan_grid::{Direction, Millis};
use sanpan_merge::{Game, Rules};
use sanpan_play::{Appearance, Language, Session};

/// Slides until the game is over or `slides` are made.
fn go_on(profile: &mut Profile, session: &mut Session<Game>, slides: usize) {
    session.set_paused(false, Millis::ZERO);
    for _ in 0..slides {
        let plan = |way| session.game().plan(way).ok();
        let Some(slide) = Direction::ALL.into_iter().find_map(plan) else { break };
        session.play(slide, Millis::ZERO).unwrap();
    }
    profile.save(session, Millis::ZERO);
}

fn play(profile: &mut Profile, id: u64, slides: usize) -> Session<Game> {
    let rules = Rules::default();
    let mut session = Session::new(id, rules, id, Game::new(rules, id), Millis::ZERO);
    profile.begin(&mut session, Millis::ZERO);
    go_on(profile, &mut session, slides);
    session
}

pub(crate) fn export(profile: &mut Profile) -> Vec<u8> {
    let (text, left_out) = {
        let mut export = profile.export();
        std::iter::repeat_with(|| export.poll()).flatten().next().unwrap()
    };
    assert_eq!(left_out, 0);
    text.into()
}

#[test]
fn an_import_adds_to_what_is_here_and_a_second_adds_nothing() {
    let (mut here, mut there) = (Profile::in_memory(), Profile::in_memory());
    let best = play(&mut here, 1, usize::MAX).game().score();
    play(&mut here, 2, 5);
    here.change_settings(|settings| settings.appearance = Appearance::Dark);
    play(&mut there, 3, usize::MAX);
    there.clear_best(Rules::default());
    play(&mut there, 4, 9);
    there.change_settings(|settings| {
        (settings.appearance, settings.language) = (Appearance::Light, Some(Language::Chinese));
    });

    let file = export(&mut there);
    let Imported { results, replays, games, games_left_out, .. } = here.import(&file).unwrap();
    assert_eq!([results, replays, games, games_left_out], [1, 1, 1, 0]);
    let standing = here.records().standing(Rules::default());
    assert!(standing.games == 2 && standing.best_score >= best);
    assert!(here.has_replay(1) && here.fetch_replay(3).poll().unwrap().is_ok());
    assert_eq!(here.resume::<Game>().unwrap().id(), 2);
    assert_eq!(here.previous::<Game>().unwrap().steps().len(), 9);
    let settings = here.settings();
    assert_eq!(
        (settings.appearance, settings.language),
        (Appearance::Dark, Some(Language::Chinese))
    );
    assert_eq!(here.import(&file), Ok(Imported::default()));
}

#[test]
fn of_two_copies_of_a_game_the_one_further_on_is_kept() {
    let (mut here, mut there) = (Profile::in_memory(), Profile::in_memory());
    let mut session = play(&mut there, 1, 3);
    let early = export(&mut there);
    go_on(&mut there, &mut session, 4);
    for file in [&early, &export(&mut there), &early] {
        here.import(file).unwrap();
    }
    let mut session = here.resume::<Game>().unwrap();
    assert_eq!(session.steps().len(), 7);

    // There it is abandoned, and here finished.
    play(&mut there, 2, 0);
    go_on(&mut here, &mut session, usize::MAX);
    assert_eq!(here.import(&export(&mut there)).unwrap().games, 0);
    assert!(here.records().result(1).unwrap().outcome.is_some());
}

#[test]
fn a_game_that_goes_on_after_its_end_was_undone_is_imported() {
    let (mut here, mut there, later) = (Profile::in_memory(), Profile::in_memory(), Millis(5000));
    let mut session = play(&mut there, 1, usize::MAX);
    session.undo(Millis::ZERO);
    session.undo(later);
    there.save(&mut session, later);
    here.import(&export(&mut there)).unwrap();
    assert_eq!(here.resume::<Game>().unwrap().game(), session.game());
}

#[test]
fn an_imported_game_displaces_none() {
    let (mut here, mut there) = (Profile::in_memory(), Profile::in_memory());
    play(&mut here, 1, 3);
    play(&mut here, 2, 3);
    play(&mut there, 3, 3);
    assert_eq!(here.import(&export(&mut there)).unwrap().games, 1);
    let kept = [here.resume::<Game>(), here.previous()].map(|game| game.unwrap().id());
    assert_eq!(kept, [2, 1]);
    assert_eq!(crate::saves::unfinished(&mut here), [(2, 3), (1, 3), (3, 3)]);

    let mut third = Profile::in_memory();
    assert_eq!(third.import(&export(&mut here)).unwrap().games, 3);
    assert_eq!(third.resume::<Game>().unwrap().id(), 2);
}

#[test]
fn a_bad_file_changes_nothing() {
    let (mut here, mut there) = (Profile::in_memory(), Profile::in_memory());
    play(&mut there, 1, usize::MAX);
    play(&mut there, 2, 3);
    let file = String::from_utf8(export(&mut there)).unwrap();
    assert_eq!(here.import(b"2 4\n0 0"), Err(ImportError::NotProgress));
    assert_eq!(here.import(file.replacen(":1,", ":2,", 1).as_bytes()), Err(ImportError::Newer));
    for damaged in [&file[..file.len() / 2], &file.replacen("conduct", "x", 1)] {
        assert!(matches!(here.import(damaged.as_bytes()), Err(ImportError::Damaged(_))));
    }
    assert!(here.records().results().is_empty());

    let astray = file.replacen("\"2048-", "\"/2048-", 1);
    assert_eq!(here.import(astray.as_bytes()).unwrap().replays, 0);
}

#[test]
fn a_file_that_an_editor_has_saved_is_imported_alike() {
    let mut there = Profile::in_memory();
    play(&mut there, 1, usize::MAX);
    let file: serde_json::Value = serde_json::from_slice(&export(&mut there)).unwrap();
    let (texts, replays) = (&file["texts"], &file["replays"]);
    let edited = format!(
        "\u{FEFF}{{\r\n  \"sanpan-progress\" : 1,\r\n  \"texts\": {texts:#},\r\n  \"replays\": {replays:#}\r\n}}\r\n"
    );
    assert_eq!(Profile::in_memory().import(edited.as_bytes()).unwrap().results, 1);
}
