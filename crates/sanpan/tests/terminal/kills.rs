//! The program is killed while it saves, again and again in one data folder.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use sanpan_client::{Profile, Waker};
use sanpan_grid::Rng;
use sanpan_play::replay::ReplayFile;
use sanpan_play::{Game, GameId, Session};

use crate::player::{Player, printed};

#[test]
fn a_game_killed_while_it_saves_resumes_where_it_has_been() {
    let kills: u64 = env::var("SANPAN_KILLS").map_or(45, |count| count.parse().unwrap());
    let (folder, mut cut_short) = (tempfile::tempdir().unwrap(), 0);
    for seed in 0..kills {
        cut_short += u32::from(match seed % 3 {
            0 => kill_and_resume::<sanpan_link::Game>(folder.path(), seed),
            1 => kill_and_resume::<sanpan_mines::Game>(folder.path(), seed),
            _ => kill_and_resume::<sanpan_merge::Game>(folder.path(), seed),
        });
    }
    let replays = fs::read_dir(folder.path().join("replays")).into_iter().flatten();
    let read = |path| ReplayFile::from_bytes(&fs::read(path).unwrap()).unwrap();
    let replays: Vec<_> = replays.map(|entry| read(entry.unwrap().path())).collect();
    println!("{kills} kills, {cut_short} with changes still unsaved; {} replays", replays.len());
}

/// A new game rewrites the save and logs a result, an ending keeps a replay, and a move appends.
fn next_line(game: GameId, player: &Player, rng: &mut Rng) -> String {
    if player.is_over() || rng.chance(1, 6) {
        return "new".into();
    }
    match game {
        GameId::Link => player.board().pairs().next().map_or("shuffle".into(), |pair| {
            pair.map(|cell| format!("{} {} ", cell.row + 1, cell.col + 1)).concat()
        }),
        GameId::Mines => format!("{} {}", 1 + rng.below(9), 1 + rng.below(9)),
        GameId::Merge => ["a", "s", "d", "w", "undo"][rng.below(5)].into(),
    }
}

/// Plays until a random moment after a line, kills the program, and gives the lines typed.
fn play_until_killed(game: GameId, folder: &Path, save: &Path, seed: u64) -> String {
    let (mut rng, old_save, began) = (Rng::new(seed), fs::read(save).ok(), Instant::now());
    let mut player = Player::seeded(game.name(), folder, seed * 100);
    while fs::read(save).ok() == old_save {
        assert!(began.elapsed() < Duration::from_mins(1), "the game is never saved");
        thread::sleep(Duration::from_millis(1));
    }
    let mut typed = String::new();
    for lines_left in (0..=rng.below(12)).rev() {
        let line = next_line(game, &player, &mut rng);
        typed.extend([&line, "\n"]);
        if lines_left > 0 {
            player.say(&line);
        } else {
            player.type_line(&line);
        }
        thread::sleep(Duration::from_micros(rng.below(2000) as u64));
    }
    player.child.kill().unwrap();
    assert!(!player.child.wait().unwrap().success());
    typed
}

/// Says whether the kill came before all that was typed had been saved.
fn kill_and_resume<G: Game>(folder: &Path, seed: u64) -> bool {
    let path = folder.join(format!("{}.jsonl", G::ID.name()));
    let typed = play_until_killed(G::ID, folder, &path, seed);
    let saved = Session::<G>::from_save(&fs::read_to_string(path).unwrap()).unwrap();

    // The same lines without a kill show every state that the game can have reached.
    let elsewhere = tempfile::tempdir().unwrap();
    let arguments = ["tui", G::ID.name(), "--plain", "--seed", &(seed * 100).to_string()];
    let [shown, _] = printed(elsewhere.path(), &arguments, typed.as_bytes());
    let mut unbroken = Profile::in_folder(elsewhere.path(), Waker::default());

    let [resumed, notices] = printed(folder, &["tui", G::ID.name(), "--plain"], b"");
    assert_eq!(notices, "", "seed {seed}");
    if saved.game().outcome().is_some() {
        let profile = Profile::in_folder(folder, Waker::default());
        let result = profile.records().result(saved.id()).expect("a finished game is on record");
        let results = unbroken.records().results();
        assert!(results.iter().any(|it| (it.outcome, it.score) == (result.outcome, result.score)));
        return false;
    }
    // The board and its figures come after a title and a key, and before a prompt and a goodbye.
    let lines: Vec<_> = resumed.split_inclusive('\n').collect();
    let sheet = lines[2..lines.len() - 2].concat();
    // With a seed, the best scores are left out.
    let sheet = sheet.split(", Best").next().unwrap();
    assert!(sheet.contains('|') && shown.contains(sheet), "seed {seed}:\n{sheet}\nnot in\n{shown}");
    let place = |session: &Session<G>| (session.seed(), session.steps().len());
    unbroken.resume().as_ref().map(place) != Some(place(&saved))
}
