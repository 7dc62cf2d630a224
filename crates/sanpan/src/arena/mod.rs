//! `sanpan arena`: programs play the same games, beside a random player and the built-in one.

mod bot;
mod challenge;
mod fault;
mod games;
mod process;
mod referee;
mod report;
mod standing;
mod texts;

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use clap::{Args, Subcommand, ValueHint, value_parser};
use sanpan_client::unix_seconds;
use sanpan_play::replay::EXTENSION;
use sanpan_play::{Language, t};

use self::bot::Program;
use self::challenge::Challenge;
use self::games::link::Link;
use self::games::merge::Merge;
use self::games::mines::Mines;
use self::referee::{Player, Referee};
use self::report::Report;
use self::texts::{Texts, printable};
use crate::autoplay::run::Run;
use crate::autoplay::{link, merge, mines};
use crate::failure::{Failure, printed};

/// The game to play, with its options.
#[derive(Subcommand)]
pub(crate) enum Game {
    /// Lianliankan, for the share of tiles removed with no shuffle
    Link(Entry<link::Options>),
    /// Minesweeper, for the share of games won
    Mines(Entry<mines::Options>),
    /// 2048, for the score
    #[command(name = "2048")]
    Merge(Entry<merge::Options>),
}

#[derive(Args)]
pub(crate) struct Entry<Board: Args> {
    #[command(flatten)]
    players: Players,
    #[command(flatten)]
    board: Board,
}

#[derive(Args)]
struct Players {
    /// A program and its arguments, in quotes; give one for each bot. Bots are not sandboxed
    #[arg(long = "bot", value_name = "COMMAND", required = true, num_args = 1..)]
    commands: Vec<String>,
    /// How long a bot may take over an answer; its start counts toward the first
    #[arg(long, value_name = "N", default_value_t = 5000, value_parser = value_parser!(u64).range(1..=86_400_000))]
    timeout_ms: u64,
    /// Save each bot's best and worst game in this folder, replacing those of an earlier run
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    replays: Option<PathBuf>,
    /// Print all that bots write to standard error, and not only its end after a forfeit
    #[arg(long)]
    show_stderr: bool,
    /// Leave out the built-in player, whose games of 2048 take seconds each
    #[arg(long)]
    no_built_in: bool,
}

/// Plays the games and prints the ranking.
pub(crate) fn run(game: &Game, language: Language) -> Result<(), Failure> {
    let texts = &Texts::new(language);
    match game {
        Game::Link(Entry { players, board }) => {
            play_and_rank(&Link::new(board.setup()), players, &board.run, texts)
        }
        Game::Mines(Entry { players, board }) => {
            play_and_rank(&Mines::new(board, texts)?, players, &board.run, texts)
        }
        Game::Merge(Entry { players, board }) => {
            play_and_rank(&Merge::new(board, texts)?, players, &board.run, texts)
        }
    }
}

impl Players {
    /// Every player with its name. Each bot is started now, so that a wrong command shows at once.
    fn enter(&self, texts: &Texts) -> Result<Vec<(String, Player)>, Failure> {
        process::end_all_on_exit()?;
        let timeout = Duration::from_millis(self.timeout_ms);
        let mut players = Vec::new();
        for (number, command) in (1..).zip(&self.commands) {
            let program = Program::new(command, timeout, self.show_stderr, texts)?;
            let idle = Mutex::new(vec![program.start(texts)?]);
            let name = format!("[{number}] {}", printable(command.as_bytes()));
            players.push((name, Player::Bot { program, idle }));
        }
        players.push((t!(texts, "arena-random"), Player::Random));
        if !self.no_built_in {
            players.push((t!(texts, "arena-built-in"), Player::BuiltIn));
        }
        Ok(players)
    }
}

fn play_and_rank<C: Challenge>(
    challenge: &C,
    players: &Players,
    run: &Run,
    texts: &Texts,
) -> Result<(), Failure> {
    if let Some(folder) = &players.replays {
        fs::create_dir_all(folder).map_err(|error| Failure::at(folder.display(), &error))?;
    }
    let referee = Referee { challenge, run, texts };
    let mut standings = Vec::new();
    let mut replays = Vec::new();
    for (number, (name, player)) in (1..).zip(players.enter(texts)?) {
        let is_bot = matches!(player, Player::Bot { .. });
        let (standing, extremes) = referee.judge(name, player)?;
        standings.push(standing);
        if is_bot && let Some(folder) = &players.replays {
            for (which, kept) in ["best", "worst"].into_iter().zip(extremes.into_iter().flatten()) {
                replays.push((folder.join(format!("bot-{number}-{which}.{EXTENSION}")), kept));
            }
        }
    }

    let game = <C::Game as sanpan_play::Game>::ID;
    let report = Report { game, measure: C::MEASURE, run, commands: &players.commands, standings };
    let text = if run.json { report.json().to_string() } else { report.table(texts) };
    // The ranking comes first, so that a full disk does not lose it.
    printed(writeln!(io::stdout(), "{text}"))?;
    for (path, kept) in replays {
        let replay = kept.attempt.into_replay(unix_seconds()).to_text();
        fs::write(&path, replay).map_err(|error| Failure::at(path.display(), &error))?;
    }
    if let Some(folder) = players.replays.as_ref().filter(|_| !run.json) {
        let saved = t!(texts, "arena-replays", folder = folder.display().to_string());
        printed(writeln!(io::stdout(), "\n{saved}"))?;
    }
    Ok(())
}
