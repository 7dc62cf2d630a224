//! The results, with the engine as the bot.

use std::fs;

use sanpan_client::Opened;
use sanpan_play::Game;
use sanpan_play::replay::Replay;
use serde_json::Value;

use crate::folder::{Folder, beats_random, engine};

#[test]
fn the_engine_as_a_bot_ties_with_the_built_in_player_and_beats_the_random_one() {
    for game in ["2048 --side 3", "mines --preset beginner", "link --shift down --difficulty hard"]
    {
        let report = Folder::new().report(&format!("{game} --games 12"), &[&engine()]);
        let bot = &report["bots"][0];
        assert_eq!((&bot["command"], &bot["games"]), (&engine().into(), &12.into()));
        assert_eq!(bot["first_forfeit"], Value::Null);
        for figure in ["mean", "low", "high", "moves", "forfeits"] {
            assert_eq!(bot[figure], report["built_in"][figure], "{game}: {figure}");
        }
        assert!(beats_random(&report, 0), "{report}");
        assert_eq!(report["differences"][0]["real"], false);
    }
}

#[test]
fn the_seed_decides_the_results_and_the_threads_do_not() {
    let means = |more| {
        let options = format!("2048 --side 3 --games 5 --max-moves 50 --no-built-in {more}");
        let mut report = Folder::new().report(&options, &[&engine()]);
        assert_eq!(report["built_in"], Value::Null);
        [report["bots"][0]["mean"].take(), report["random"]["mean"].take()]
    };
    assert_eq!(means("--threads 1"), means("--threads 3"));
    assert_ne!(means("--seed 1"), means("--seed 2"));
}

#[test]
fn the_table_ranks_the_players_in_both_languages() {
    let table = |language| {
        let folder = Folder::new();
        let mut arena =
            folder.arena("mines --preset beginner --start no-guess --games 8", &[&engine()]);
        String::from_utf8(arena.env("LANGUAGE", language).output().unwrap().stdout).unwrap()
    };
    let english = table("en");
    let lines: Vec<_> = english.lines().collect();
    assert_eq!(lines[0], "Minesweeper. Games each: 8. Seed: 0.");
    assert_eq!(lines[2], "   Won      95% interval   Forfeits   ms a move   Player");
    assert!(lines[3].starts_with("100.0%   67.6% to 100.0%          0"), "{english}");
    assert!(lines[5].ends_with("   random"), "{english}");
    assert!(lines[7].starts_with("Level: [1] "), "{english}");
    assert_eq!(lines[9], "Real: built-in beats random by 100.0% (100.0% to 100.0%).");
    assert!(table("zh_CN").contains("差距显著：内置玩家 比 随机玩家 高 100.0%"));
}

/// The ends of the best game and the worst, read as `sanpan open` reads them, and the bot's mean.
fn replayed<G: Game>(options: &str) -> ([G; 2], f64) {
    let folder = Folder::new();
    let report = folder.report(&format!("{options} --replays new/folder"), &[&engine()]);
    let ends = ["best", "worst"].map(|which| {
        let name = format!("new/folder/bot-1-{which}.sanpan");
        let opened = Opened::from_file(&name, &fs::read(folder.path(&name)).unwrap());
        let Ok(Opened::Replay(file)) = opened else { panic!("{name} is no replay") };
        Replay::<G>::from_file(&file).unwrap().end().clone()
    });
    (ends, report["bots"][0]["mean"].as_f64().unwrap())
}

#[test]
fn the_replays_are_of_the_best_game_and_the_worst() {
    use sanpan_grid::Outcome::{Lost, Won};

    let ([best, worst], mean) = replayed::<sanpan_merge::Game>("2048 --side 3 --games 2");
    assert!(best.score() > worst.score());
    assert_eq!(best.score() + worst.score(), (2.0 * mean) as u128);

    let (ends, _) = replayed::<sanpan_mines::Game>("mines --rows 5 --cols 5 --mines 6 --games 20");
    assert_eq!(ends.map(|game| game.outcome()), [Some(Won), Some(Lost)]);
    let (ends, _) = replayed::<sanpan_link::Game>("link --preset fruit --games 1");
    assert_eq!(ends.map(|game| game.outcome()), [Some(Won); 2]);
}

#[test]
fn a_command_that_cannot_run_has_status_2_and_a_cause() {
    for (bot, cause) in [
        ("./missing fast", "./missing could not be started. There is no such file."),
        ("python3 'bot.py", "each quotation mark closed: python3 'bot.py"),
        ("", "--bot needs a command"),
    ] {
        let output = Folder::new().run("2048 --games 1", &[&engine(), bot]);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && said.contains(cause), "{bot}: {said}");
    }
}

#[test]
fn a_board_that_cannot_be_dealt_has_status_2_and_a_cause() {
    for (board, cause) in [
        ("2048 --side 2", "--side must be from 3 to 10."),
        ("mines --rows 0", "must be from 1 to 256."),
        ("mines --rows 3 --cols 3", "room for at most 8 mines."),
        ("mines --rows 12 --cols 12 --mines 100 --start no-guess", "Try --mines "),
    ] {
        let output = Folder::new().run(&format!("{board} --games 1"), &[&engine()]);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && said.contains(cause), "{board}: {said}");
    }
}
