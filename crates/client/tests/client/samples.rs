//! What version 1 of each format wrote must always read the same. The fuzzers start from these too.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use sanpan_battle::{ClientMessage, ServerMessage, Strength, Verdict};
use sanpan_client::{
    BattleReplay, ImportError, Imported, Notice, Profile, Unwatchable, Waker, read_board,
};
use sanpan_grid::{Cell, Millis, Outcome};
use sanpan_link::{Aids, Difficulty, Search};
use sanpan_mines::{Look, Start};
use sanpan_play::replay::{Replay, ReplayError};
use sanpan_play::{
    Appearance, BoardFile, FormatError, Game, GameId, Language, PictureSet, Session, Settings, link,
};
use tempfile::TempDir;

use crate::folder::fetch;

const SAMPLES: &str = "tests/samples";
const BATTLE_ID: u64 = 0xDBA7_312F_0000_0004;

/// The text of each file of a data folder, by its path within.
fn texts(folder: &Path) -> BTreeMap<PathBuf, String> {
    let entries =
        ["", "replays"].into_iter().flat_map(|inner| fs::read_dir(folder.join(inner)).unwrap());
    let files = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    files
        .map(|file| (file.strip_prefix(folder).unwrap().into(), fs::read_to_string(file).unwrap()))
        .collect()
}

/// A copy of the sample folder, with each text changed.
fn data_folder(change: impl Fn(&str) -> String) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("replays")).unwrap();
    for (name, text) in texts(&Path::new(SAMPLES).join("data")) {
        fs::write(folder.path().join(name), change(&text)).unwrap();
    }
    folder
}

fn sample(name: &str) -> String {
    fs::read_to_string(Path::new(SAMPLES).join(name)).unwrap()
}

fn replay_end<G: Game>(profile: &mut Profile, id: u64) -> (usize, u64, Option<Outcome>, u128) {
    let replay = Replay::<G>::from_file(&fetch(profile, id).unwrap()).unwrap();
    let last = replay.steps().last().unwrap();
    (replay.steps().len(), last.at.0, replay.end().outcome(), replay.end().score())
}

fn assert_settings(read: &Settings) {
    let mut chosen = Settings::default();
    (chosen.language, chosen.appearance) = (Some(Language::Chinese), Appearance::Dark);
    (chosen.reduce_motion, chosen.plain_tiles) = (true, true);
    (chosen.effects_volume, chosen.music_volume) = (55, 5);
    chosen.link.mode = link::Mode::Preset(sanpan_link::Preset::Pets, Difficulty::Hard);
    chosen.link.choose_pictures(Some(PictureSet::Toys));
    chosen.link.search = Search::DepthFirst;
    (chosen.link.miss_clears_selection, chosen.link.show_search) = (true, true);
    chosen.mines.setup = sanpan_mines::Preset::Expert.setup(Start::Safe);
    chosen.mines.question_marks = true;
    (chosen.merge.rules, chosen.merge.undo) = (sanpan_merge::Rules::new(5, true).unwrap(), false);
    assert_eq!(*read, chosen);
}

fn assert_games(profile: &mut Profile) {
    let link = profile.resume::<sanpan_link::Game>().unwrap();
    assert_eq!(link.game().board().to_string(), ". . . 2 #\n1 . 3 3 3\n3 2 1 2 2");
    assert_eq!(link.game().aids_left(), Aids { hints: 4, shuffles: 2, bombs: 1, more_time: 1 });
    assert_eq!(
        (link.game().score(), link.elapsed(Millis::ZERO), link.can_redo()),
        (20, Millis(4500), true)
    );

    let mines = profile.resume::<sanpan_mines::Game>().unwrap();
    assert_eq!(mines.game().position().to_string(), "?1???\n1112?\n0001?");
    assert_eq!(
        [0, 4].map(|col| mines.game().look(Cell::new(0, col))),
        [Look::Flag, Look::Question]
    );
    assert_eq!((mines.game().clicks().total(), mines.is_assisted()), (5, true));

    let merge = profile.resume::<sanpan_merge::Game>().unwrap();
    assert_eq!(merge.game().board().to_string(), "2 0 0 0\n4 0 0 0\n2 4 0 0\n2 0 0 4");
    assert_eq!((merge.game().score(), merge.elapsed(Millis::ZERO)), (8, Millis(6900)));
    let previous = profile.previous::<sanpan_merge::Game>().unwrap();
    assert_eq!((previous.id(), previous.game().slides()), (6, 3));
}

fn assert_past(profile: &mut Profile) {
    let (won, lost, records) = (Some(Outcome::Won), Some(Outcome::Lost), profile.records());
    let results: Vec<_> =
        records.results().iter().map(|it| (it.id, it.time.0, it.outcome, it.score)).collect();
    assert_eq!(
        results,
        [(1, 9800, won, 1590), (3, 1400, lost, 0), (5, 19_600, lost, 132), (6, 2100, None, 0)]
    );
    assert_eq!(records.stars(GameId::Link)[..2], [3, 0]);
    let cleared = records.standing(sanpan_merge::Rules::new(3, false).unwrap());
    assert_eq!((cleared.games, cleared.best_score), (1, 0));
    let daily = records.attempt(GameId::Mines, "2027-01-01".parse().unwrap()).unwrap();
    assert_eq!((daily.id, daily.is_solved()), (3, Some(false)));

    assert_eq!(replay_end::<sanpan_link::Game>(profile, 1), (14, 9800, won, 1590));
    assert_eq!(replay_end::<sanpan_mines::Game>(profile, 3), (3, 1400, lost, 0));
    assert_eq!(replay_end::<sanpan_merge::Game>(profile, 5), (28, 19_600, lost, 132));
    let battle = BattleReplay::from_file(&fetch(profile, BATTLE_ID).unwrap()).unwrap().recording;
    let own = battle.summary().unwrap().standing(battle.you()).unwrap();
    assert_eq!(
        (battle.frames().len(), own.verdict, own.pairs, own.tiles_left),
        (32, Verdict::Lost, 7, 120)
    );
}

#[test]
fn a_data_folder_of_version_1_is_read() {
    let folder = data_folder(str::to_owned);
    let mut profile = Profile::in_folder(folder.path(), Waker::default());
    assert_settings(profile.settings());
    assert_games(&mut profile);
    assert_past(&mut profile);

    let mut battle = profile.battle().clone();
    assert_eq!(battle.identity().unwrap().to_bytes()[..3], [0xF2, 0x1E, 0xAF]);
    assert_eq!((battle.nickname.clone(), battle.strength), ("Ada".parse().ok(), Strength::Hard));
    assert_eq!(battle.server, "192.168.1.5:7333".parse().ok());
    let played = &battle.matches.lines()[0];
    assert_eq!((played.replay, played.summary.duration), (Some(BATTLE_ID), Millis(38_000)));
    assert_eq!(profile.take_notice(), None);
}

#[test]
fn an_unfinished_win_of_version_1_is_a_win() {
    let (records, _) = sanpan_play::Records::from_log(&sample("results/past-goal.jsonl"));
    let standing = records.standing(sanpan_merge::Rules::default());
    assert_eq!((standing.games, standing.wins, standing.best_score), (1, 1, 20_312));
}

#[test]
fn exported_progress_of_version_1_is_imported() {
    let mut profile = Profile::in_memory();
    let imported = profile.import(sample("exported/progress.json").as_bytes());
    let Imported { results, replays, games, games_left_out, .. } = imported.unwrap();
    assert_eq!([results, replays, games, games_left_out], [4, 4, 4, 0]);
    assert_settings(profile.settings());
    assert_games(&mut profile);
    assert_past(&mut profile);
}

fn begin_twice<G: Game>(profile: &mut Profile, mode: &G::Mode) {
    for id in [8, 9] {
        let game = G::deal(mode, id).unwrap();
        profile.begin(&mut Session::new(id, mode.clone(), id, game, Millis::ZERO), Millis::ZERO);
    }
}

#[test]
fn every_file_of_a_later_version_is_refused_and_kept() {
    let folder = data_folder(|text| text.replace(r#""version":1"#, r#""version":3"#));
    let (before, mut profile) =
        (texts(folder.path()), Profile::in_folder(folder.path(), Waker::default()));
    profile.change_settings(|settings| settings.music_volume = 7);
    profile.change_battle(|battle| battle.strength = Strength::Hard);
    profile.clear_best(sanpan_merge::Rules::default());
    begin_twice::<sanpan_link::Game>(&mut profile, &link::Mode::Level(1));
    begin_twice::<sanpan_mines::Game>(&mut profile, &sanpan_mines::Game::level(1).unwrap());
    begin_twice::<sanpan_merge::Game>(&mut profile, &sanpan_merge::Rules::default());
    for id in [1, 3, 5, BATTLE_ID] {
        let newer = ReplayError::Format(FormatError::Newer(3));
        assert_eq!(fetch(&mut profile, id), Err(Unwatchable::Refused(newer)));
    }
    let notices: Vec<_> = std::iter::from_fn(|| profile.take_notice()).collect();
    assert_eq!(notices.len(), 7);
    assert!(notices.iter().all(|notice| matches!(notice, Notice::Newer(_) | Notice::NewerResults)));

    drop(profile);
    let after = texts(folder.path());
    for (name, text) in before {
        let added = after[&name].strip_prefix(&text).unwrap();
        assert_eq!(added.is_empty(), name != Path::new("results.jsonl"), "{}", name.display());
    }
}

#[test]
fn an_export_with_any_part_of_a_later_version_is_refused_as_such() {
    let file = sample("exported/progress.json");
    let versions: Vec<_> = file.match_indices(r#"version\":1"#).collect();
    assert_eq!(versions.len(), 15);
    for (at, version) in versions {
        let mut newer = file.clone();
        newer.insert(at + version.len(), '0');
        assert_eq!(Profile::in_memory().import(newer.as_bytes()), Err(ImportError::Newer));
    }
}

#[test]
fn the_messages_of_a_match_under_protocol_1_are_read() {
    let (mut sent, mut heard) = (Vec::new(), Vec::new());
    for line in sample("messages/match.txt").lines() {
        match line.split_once(' ').unwrap().1.split_at(2) {
            ("> ", json) => sent.push(serde_json::from_str(json).unwrap()),
            (_, json) => heard.push(serde_json::from_str(json).unwrap()),
        }
    }
    sent.retain(|message| matches!(message, ClientMessage::Act { .. }));
    heard.retain(|message| matches!(message, ServerMessage::Event(_)));
    assert_eq!((sent.len(), heard.len()), (12, 36));
}

#[test]
fn each_kind_of_board_file_is_read() {
    let tiles = BoardFile::Link("1 . 1\n3 # 3".parse().unwrap());
    let field = BoardFile::Field("*..\n..*".parse().unwrap());
    for (name, board) in [
        ("link-gbk.csv", &tiles),
        ("link-utf-8.csv", &tiles),
        ("link-utf-16be.csv", &tiles),
        ("link-utf-16le.csv", &tiles),
        ("map.txt", &BoardFile::Map("oo#\n.oo".parse().unwrap())),
        ("field.mbf", &field),
        ("field.txt", &field),
        ("position.txt", &BoardFile::Position("1?1?\n11??".parse().unwrap())),
        ("2048.txt", &BoardFile::Merge("2 0 0\n0 1024 0\n0 0 4".parse().unwrap())),
    ] {
        let bytes = fs::read(format!("{SAMPLES}/boards/{name}")).unwrap();
        assert_eq!(read_board(name, &bytes, board.game()).as_ref(), Ok(board), "{name}");
    }
}
