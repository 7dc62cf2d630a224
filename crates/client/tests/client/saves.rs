//! No game, result or setting is lost: to a new game, another running copy or a damaged file.

use std::fs;

use sanpan_client::{Notice, Profile};
use sanpan_merge::Game;
use sanpan_play::{Appearance, GameId, Language};

use crate::folder::{NOW, begin, open, play};
use crate::transfer::export;

/// The id and the number of moves of each unfinished game of 2048.
pub(crate) fn unfinished(profile: &mut Profile) -> Vec<(u64, usize)> {
    let games = profile.unfinished_games(GameId::Merge);
    games.iter().map(|game| (game.result().id, game.step_count())).collect()
}

fn sorted(profile: &mut Profile) -> Vec<(u64, usize)> {
    let mut games = unfinished(profile);
    games.sort_unstable();
    games
}

fn play_new(profile: &mut Profile, id: u64, moves: usize) {
    let mut session = begin(profile, id);
    play(profile, &mut session, moves);
}

fn refresh(profile: &mut Profile) {
    profile.refresh();
    while profile.is_refreshing() {
        profile.take_refresh();
    }
}

#[test]
fn every_displaced_game_is_kept_once_however_often_the_player_changes_between_them() {
    let dir = tempfile::tempdir().unwrap();
    let mut profile = open(dir.path());
    (1..=5).for_each(|id| play_new(&mut profile, id, 2));
    for id in [1, 4, 1, 2] {
        let games = profile.unfinished_games(GameId::Merge);
        let Some(sanpan_play::AnySession::Merge(mut game)) =
            games.into_iter().find(|game| game.result().id == id)
        else {
            panic!("game {id} is gone")
        };
        profile.begin(&mut game, NOW);
        play(&mut profile, &mut game, 1);
    }
    drop(profile);
    assert_eq!(sorted(&mut open(dir.path())), [(1, 4), (2, 3), (3, 2), (4, 3), (5, 2)]);
    let is_save = |name: &String| name.starts_with("2048.");
    let names = fs::read_dir(dir.path()).unwrap().map(|it| it.unwrap().file_name().into_string());
    assert_eq!(names.flatten().filter(is_save).count(), 5, "no empty or stale file is left");
}

#[test]
fn running_copies_that_each_start_games_lose_none() {
    let dir = tempfile::tempdir().unwrap();
    for (mut copy, first) in [1, 4, 7].map(|first| (open(dir.path()), first)) {
        (first..first + 3).for_each(|id| play_new(&mut copy, id, 2));
    }
    assert_eq!(sorted(&mut open(dir.path())), (1..=9).map(|id| (id, 2)).collect::<Vec<_>>());
}

#[test]
fn the_game_that_two_copies_of_the_first_release_hid_is_found() {
    let dir = tempfile::tempdir().unwrap();
    play_new(&mut open(dir.path()), 1, 2);
    let hidden = dir.path().join("2048.previous.previous.jsonl");
    fs::rename(dir.path().join("2048.jsonl"), hidden).unwrap();
    assert_eq!(unfinished(&mut open(dir.path())), [(1, 2)]);
}

#[test]
fn a_game_in_play_goes_on_whole_after_another_copys_was_taken_in() {
    let dir = tempfile::tempdir().unwrap();
    let mut here = open(dir.path());
    let mut session = begin(&mut here, 1);
    play(&mut here, &mut session, 2);
    refresh(&mut here);
    play_new(&mut open(dir.path()), 2, 3);
    refresh(&mut here);
    assert_eq!(unfinished(&mut here), [(2, 3), (1, 2)]);
    play(&mut here, &mut session, 2);
    assert_eq!(unfinished(&mut here), [(1, 4), (2, 3)]);
    drop(here);
    assert_eq!(unfinished(&mut open(dir.path())), [(1, 4), (2, 3)]);
}

#[test]
fn an_older_copy_exports_what_a_newer_one_has_stored() {
    let dir = tempfile::tempdir().unwrap();
    let mut older = open(dir.path());
    let mut newer = open(dir.path());
    play_new(&mut newer, 1, 1000);
    play_new(&mut newer, 2, 2);
    drop(newer);
    refresh(&mut older);
    let imported = Profile::in_memory().import(&export(&mut older)).unwrap();
    assert_eq!([imported.results, imported.replays, imported.games], [1, 1, 1]);
}

#[test]
fn an_older_copy_changes_only_the_settings_that_its_player_changed() {
    let dir = tempfile::tempdir().unwrap();
    let mut older = open(dir.path());
    let mut newer = open(dir.path());
    newer.change_settings(|settings| settings.language = Some(Language::Chinese));
    newer.change_settings(|settings| settings.mines.question_marks = true);
    let identity = newer.change_battle(sanpan_client::battle::Preferences::identity);
    drop(newer);
    older.change_settings(|settings| settings.appearance = Appearance::Dark);
    older.change_settings(|settings| settings.mines.flag_mode = true);
    older.change_battle(|battle| battle.nickname = "Ada".parse().ok());
    refresh(&mut older);
    assert_eq!(older.settings().language, Some(Language::Chinese));
    older.change_settings(|settings| settings.language = None);
    drop(older);

    let mut profile = open(dir.path());
    let settings = profile.settings();
    assert_eq!((settings.language, settings.appearance), (None, Appearance::Dark));
    assert!(settings.mines.question_marks && settings.mines.flag_mode);
    assert_eq!(profile.battle().nickname, "Ada".parse().ok());
    assert_eq!(profile.change_battle(sanpan_client::battle::Preferences::identity), identity);
}

#[test]
fn files_that_an_editor_has_saved_read_the_same() {
    let dir = tempfile::tempdir().unwrap();
    let mut profile = open(dir.path());
    play_new(&mut profile, 1, 1000);
    play_new(&mut profile, 2, 3);
    profile.change_settings(|settings| settings.music_volume = 7);
    drop(profile);
    for name in ["2048.jsonl", "results.jsonl", "settings.json"] {
        let text = fs::read_to_string(dir.path().join(name)).unwrap();
        let edited = format!("\u{FEFF}{}\r\n", text.replace('\n', "\r\n"));
        fs::write(dir.path().join(name), edited).unwrap();
    }
    let mut profile = open(dir.path());
    assert_eq!(unfinished(&mut profile), [(2, 3)]);
    assert_eq!((profile.records().results().len(), profile.settings().music_volume), (1, 7));
    assert_eq!(profile.take_notice(), None);
}

#[test]
fn a_save_with_a_damaged_move_goes_on_from_the_move_before() {
    let dir = tempfile::tempdir().unwrap();
    play_new(&mut open(dir.path()), 1, 3);
    let save = dir.path().join("2048.jsonl");
    let damaged = fs::read_to_string(&save).unwrap() + "junk\n[0,\"undo\"]\n";
    fs::write(&save, &damaged).unwrap();
    let mut profile = open(dir.path());
    assert_eq!(profile.resume::<Game>().unwrap().steps().len(), 3);
    let Some(Notice::Mended { kept_as, .. }) = profile.take_notice() else { panic!("no notice") };
    drop(profile);
    assert_eq!(fs::read_to_string(dir.path().join(kept_as)).unwrap(), damaged);
    let mut profile = open(dir.path());
    assert_eq!((unfinished(&mut profile), profile.take_notice()), (vec![(1, 3)], None));
}

#[test]
fn a_deleted_game_stays_deleted_and_keeps_its_result() {
    let dir = tempfile::tempdir().unwrap();
    let mut profile = open(dir.path());
    (1..=3).for_each(|id| play_new(&mut profile, id, 2));
    for game in profile.unfinished_games(GameId::Merge) {
        if game.result().id != 2 {
            profile.delete_game(&game);
        }
    }
    drop(profile);
    let mut profile = open(dir.path());
    assert_eq!((unfinished(&mut profile), profile.records().results().len()), (vec![(2, 2)], 3));
}
