use std::fs;
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use sanpan_client::storage::StorageError;
use sanpan_client::{Notice, Profile, Unwatchable, Waker};
use sanpan_grid::{Direction, Millis};
use sanpan_merge::{Game, Rules};
use sanpan_play::replay::{Replay, ReplayError, ReplayFile};
use sanpan_play::{GameId, Job, Puzzle, Session, daily};

pub(crate) const NOW: Millis = Millis::ZERO;

pub(crate) fn open(folder: &Path) -> Profile {
    Profile::in_folder(folder, Waker::default())
}

pub(crate) fn begin(profile: &mut Profile, id: u64) -> Session<Game> {
    let rules = Rules::new(3, false).unwrap();
    let mut session = Session::new(id, rules, id, Game::new(rules, id), NOW);
    profile.begin(&mut session, NOW);
    session
}

/// Makes up to `moves` moves, saving after each.
pub(crate) fn play(profile: &mut Profile, session: &mut Session<Game>, moves: usize) {
    for _ in 0..moves {
        let Some(slide) = Direction::ALL.into_iter().find_map(|way| session.game().plan(way).ok())
        else {
            return;
        };
        session.play(slide, NOW).unwrap();
        profile.save(session, NOW);
    }
}

#[test]
fn a_game_settings_and_results_come_back() {
    let dir = tempfile::tempdir().unwrap();
    let mut profile = open(&dir.path().join("new"));
    let mut finished = begin(&mut profile, 1);
    play(&mut profile, &mut finished, 1000);
    let mut current = begin(&mut profile, 2);
    play(&mut profile, &mut current, 3);
    profile.change_settings(|settings| settings.music_volume = 7);
    drop(profile);

    let mut profile = open(&dir.path().join("new"));
    assert_eq!(profile.resume::<Game>().unwrap().game(), current.game());
    assert_eq!(profile.records().standing(*finished.mode()).best_score, finished.game().score());
    assert_eq!((profile.settings().music_volume, profile.take_notice()), (7, None));
}

#[test]
fn two_copies_keep_each_others_results_and_games() {
    let dir = tempfile::tempdir().unwrap();
    let mut copies = [open(dir.path()), open(dir.path())];
    for id in 0..20 {
        let profile = &mut copies[id % 2];
        let mut session = begin(profile, id as u64);
        play(profile, &mut session, if id < 18 { 1000 } else { 2 });
    }
    drop(copies);
    let mut profile = open(dir.path());
    assert_eq!(profile.records().results().len(), 18);
    assert!(profile.resume::<Game>().is_some() && profile.take_notice().is_none());
}

#[test]
fn a_game_that_another_copy_overwrites_becomes_the_previous_one() {
    let dir = tempfile::tempdir().unwrap();
    for (id, mut profile) in (1..).zip([open(dir.path()), open(dir.path())]) {
        let mut session = begin(&mut profile, id);
        play(&mut profile, &mut session, 2);
    }
    let mut profile = open(dir.path());
    assert_eq!(
        [profile.previous::<Game>(), profile.resume()].map(|game| game.unwrap().id()),
        [1, 2]
    );
}

#[test]
fn another_copys_save_of_the_same_game_is_kept_only_for_its_own_moves() {
    // It only resumes the game, or makes three moves, or finishes it.
    for (moves_there, own) in [(0, None), (3, Some((2, 5))), (1000, None)] {
        let dir = tempfile::tempdir().unwrap();
        let mut first = open(dir.path());
        for id in [1, 2] {
            let mut session = begin(&mut first, id);
            play(&mut first, &mut session, 2);
        }
        drop(first);
        for (mut copy, moves) in [moves_there, 0].map(|moves| (open(dir.path()), moves)) {
            let mut game = copy.resume::<Game>().unwrap();
            game.set_paused(false, NOW);
            copy.begin(&mut game, NOW);
            play(&mut copy, &mut game, moves);
            // Idling longer is no progress.
            copy.save(&mut game, Millis::from_secs(if moves == 0 { 60 } else { 0 }));
        }
        let mut profile = open(dir.path());
        let mut resumed = profile.resume::<Game>().unwrap();
        profile.begin(&mut resumed, NOW);
        let expected: Vec<_> = [(2, 2), (1, 2)].into_iter().chain(own).collect();
        assert_eq!(crate::saves::unfinished(&mut profile), expected);
        let mut last = profile.previous::<Game>().unwrap();
        assert!(profile.begin(&mut last, NOW), "restoring it swaps the two");
    }
}

#[test]
fn restoring_the_previous_game_spares_what_another_copy_saved_meanwhile() {
    let dir = tempfile::tempdir().unwrap();
    let mut first = open(dir.path());
    let mut session = begin(&mut first, 1);
    play(&mut first, &mut session, 2);
    begin(&mut first, 2);
    drop(first);
    let [mut there, mut here] = [open(dir.path()), open(dir.path())];
    let mut session = begin(&mut there, 3);
    play(&mut there, &mut session, 2);
    drop(there);
    let mut restored = here.previous::<Game>().unwrap();
    here.begin(&mut restored, NOW);
    drop(here);
    assert_eq!(open(dir.path()).previous::<Game>().unwrap().id(), 3);
}

#[test]
fn a_game_of_2048_that_is_left_past_its_goal_is_a_win_with_a_replay() {
    let mut profile = Profile::in_memory();
    let game = Game::from_board("256 256 0\n0 0 0\n0 0 0".parse().unwrap(), false, 1).unwrap();
    let mut session = Session::new(7, game.rules(), 1, game, NOW);
    profile.begin(&mut session, NOW);
    play(&mut profile, &mut session, 1);
    assert_eq!(profile.records().standing(*session.mode()).wins, 1);
    begin(&mut profile, 8);
    assert_eq!(
        (profile.records().standing(*session.mode()).wins, profile.has_replay(7)),
        (1, true)
    );
    assert_eq!(profile.previous::<Game>().unwrap().game(), session.game());
}

#[test]
fn a_board_that_comes_with_its_goal_tile_is_no_win_until_it_is_played() {
    let mut profile = Profile::in_memory();
    let game = Game::from_board("512 2 0\n0 0 0\n0 0 0".parse().unwrap(), false, 1).unwrap();
    let mut session = Session::new(7, game.rules(), 1, game, NOW);
    profile.begin(&mut session, NOW);
    profile.save(&mut session, NOW);
    assert_eq!(profile.records().results(), []);
}

#[test]
fn a_daily_attempt_is_set_aside_even_before_its_first_move() {
    let (mut profile, day) = (Profile::in_memory(), "2028-03-01".parse().unwrap());
    let Puzzle::Merge(plan) = daily::puzzle(GameId::Merge, day) else { panic!("another game") };
    profile.begin(&mut plan.session(plan.deal().run().unwrap(), 7, Some(day), NOW), NOW);
    begin(&mut profile, 8);
    assert_eq!(profile.previous::<Game>().unwrap().day(), Some(day));
}

#[test]
fn a_damaged_save_is_set_aside_with_its_bytes() {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("2048.jsonl"), b"\xff\x00junk\n").unwrap();
    let mut profile = open(dir.path());
    begin(&mut profile, 1);
    let Some(Notice::Damaged { kept_as, .. }) = profile.take_notice() else { panic!("no notice") };
    drop(profile);
    assert_eq!(fs::read(dir.path().join(kept_as)).unwrap(), b"\xff\x00junk\n");
    assert_eq!(open(dir.path()).resume::<Game>().unwrap().id(), 1);
}

#[test]
fn files_of_a_newer_version_are_left_untouched() {
    let (dir, newer) = (tempfile::tempdir().unwrap(), "{\"version\":3}\n");
    let names = ["settings.json", "2048.jsonl", "2048.previous.jsonl"];
    for name in names {
        fs::write(dir.path().join(name), newer).unwrap();
    }
    let mut profile = open(dir.path());
    profile.change_settings(|settings| settings.music_volume = 7);
    for id in 1..=2 {
        let mut session = begin(&mut profile, id);
        play(&mut profile, &mut session, 2);
    }
    assert_eq!(
        names.map(|_| profile.take_notice()),
        names.map(|name| Some(Notice::Newer(name.into())))
    );
    drop(profile);
    assert_eq!(names.map(|name| fs::read_to_string(dir.path().join(name)).unwrap()), [newer; 3]);
}

#[test]
fn a_result_that_a_crash_cut_short_is_logged_again_from_the_save() {
    let dir = tempfile::tempdir().unwrap();
    let mut profile = open(dir.path());
    let mut session = begin(&mut profile, 1);
    play(&mut profile, &mut session, 1000);
    drop(profile);
    fs::File::options()
        .write(true)
        .open(dir.path().join("results.jsonl"))
        .unwrap()
        .set_len(30)
        .unwrap();

    let mut profile = open(dir.path());
    assert!(profile.resume::<Game>().is_none());
    let mut export = profile.export();
    let (file, _) = std::iter::repeat_with(|| export.poll()).flatten().next().unwrap();
    assert_eq!(Profile::in_memory().import(file.as_bytes()).unwrap().results, 1);

    drop(profile);
    let mut profile = open(dir.path());
    assert_eq!((profile.take_notice(), profile.records().results().len()), (None, 1));
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_notice_and_catches_up_later() {
    let dir = tempfile::tempdir().unwrap();
    // Permissions do not stop root, but a file in the folder's place stops anyone.
    let folder = dir.path().join("data");
    fs::write(&folder, "").unwrap();
    let (wake, woken) = mpsc::channel();
    let mut profile = Profile::in_folder(&folder, Waker::new(move || _ = wake.send(())));
    let mut finished = begin(&mut profile, 1);
    play(&mut profile, &mut finished, 1000);
    woken.recv_timeout(Duration::from_mins(1)).unwrap();
    assert!(matches!(profile.take_notice(), Some(Notice::NotSaving(StorageError::Other(_)))));

    fs::remove_file(&folder).unwrap();
    begin(&mut profile, 2);
    drop(profile);
    let mut profile = open(&folder);
    assert_eq!((profile.resume::<Game>().unwrap().id(), profile.records().results().len()), (2, 1));
}

#[test]
fn a_full_disk_and_a_read_only_one_are_told_apart() {
    use std::io::{Error, ErrorKind};
    let causes = [ErrorKind::StorageFull, ErrorKind::ReadOnlyFilesystem]
        .map(|kind| StorageError::from(Error::from(kind)));
    assert_eq!(causes, [StorageError::Full, StorageError::Denied]);
}

pub(crate) fn fetch(profile: &mut Profile, id: u64) -> Result<ReplayFile, Unwatchable> {
    let fetch = profile.fetch_replay(id);
    loop {
        match fetch.poll() {
            Some(answer) => return answer,
            None => std::thread::yield_now(),
        }
    }
}

#[test]
fn a_replay_is_read_on_demand_and_refused_once_it_is_damaged() {
    let dir = tempfile::tempdir().unwrap();
    let mut profile = open(dir.path());
    let mut session = begin(&mut profile, 1);
    play(&mut profile, &mut session, 1000);
    assert!(fetch(&mut profile, 1).is_ok(), "a read follows the writes before it");
    session.undo(NOW);
    play(&mut profile, &mut session, 1000);
    drop(profile);

    let mut profile = open(dir.path());
    let replay = Replay::<Game>::from_file(&fetch(&mut profile, 1).unwrap()).unwrap();
    assert_eq!(replay.end(), session.game());
    assert_eq!((profile.has_replay(2), fetch(&mut profile, 2)), (false, Err(Unwatchable::Gone)));
    let files: Vec<_> = fs::read_dir(dir.path().join("replays")).unwrap().flatten().collect();
    let [file] = &files[..] else { panic!("a game that ends twice keeps one replay") };
    fs::File::options().write(true).open(file.path()).unwrap().set_len(150).unwrap();
    assert_eq!(fetch(&mut profile, 1), Err(Unwatchable::Refused(ReplayError::Truncated)));
    fs::remove_file(file.path()).unwrap();
    assert_eq!(fetch(&mut profile, 1), Err(Unwatchable::Gone));
}

#[test]
fn pruning_spares_the_latest_hundred_the_best_and_what_it_does_not_know() {
    let dir = tempfile::tempdir().unwrap();
    let replays = dir.path().join("replays");
    fs::create_dir(&replays).unwrap();
    for name in ["2048-5-00000000000003e8.sanpan", "mine.sanpan"] {
        fs::write(replays.join(name), "").unwrap();
    }
    let mut profile = open(dir.path());
    let mut best = begin(&mut profile, 0);
    play(&mut profile, &mut best, 1000);
    for id in 1..=110 {
        let board = "2 2 32\n64 128 16\n16 8 64".parse().unwrap();
        let mut session =
            Session::new(id, *best.mode(), 0, Game::from_board(board, false, 0).unwrap(), NOW);
        profile.begin(&mut session, NOW);
        play(&mut profile, &mut session, 1);
    }
    drop(profile);

    let profile = open(dir.path());
    let kept: Vec<_> = (0..=1000).filter(|&id| profile.has_replay(id)).collect();
    assert_eq!(kept, [0].into_iter().chain(11..=110).chain([1000]).collect::<Vec<_>>());
    assert_eq!(fs::read_dir(replays).unwrap().count(), 103);
}
