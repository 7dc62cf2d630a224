//! Taking one player through all the games.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use sanpan_grid::Rng;
use sanpan_play::{Game, t};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::bot::{Bot, Program};
use super::challenge::{Attempt, Challenge};
use super::fault::Fault;
use super::standing::Standing;
use super::texts::{Texts, printable};
use crate::autoplay::run::Run;
use crate::failure::Failure;

/// A broken bot forfeits every game alike, so only this many of its messages are printed.
const FORFEITS_SHOWN: u32 = 3;
/// The most characters of a name beside the progress bar.
const LABEL_LENGTH: usize = 30;

pub(super) enum Player {
    /// Each thread takes a running copy of the program from `idle`, or starts one.
    Bot {
        program: Program,
        idle: Mutex<Vec<Bot>>,
    },
    Random,
    BuiltIn,
}

/// What one game came to.
#[derive(Default)]
struct GameStats {
    result: f64,
    moves: u64,
    thinking: Duration,
    forfeit: Option<String>,
}

/// A game that is the best or the worst so far.
pub(super) struct Kept<G: Game> {
    /// The lowest rank is kept. The game's index breaks ties, so the order of threads cannot matter.
    rank: (f64, u32),
    pub(super) attempt: Attempt<G>,
}

/// Where a bot went wrong.
struct Forfeit {
    fault: Fault,
    request: Vec<u8>,
}

pub(super) struct Referee<'a, C> {
    pub(super) challenge: &'a C,
    pub(super) run: &'a Run,
    pub(super) texts: &'a Texts,
}

/// A player's standing, with its best game and its worst.
type Judged<G> = (Standing, [Option<Kept<G>>; 2]);

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<C: Challenge> Referee<'_, C> {
    pub(super) fn judge(&self, name: String, player: Player) -> Result<Judged<C::Game>, Failure> {
        let label: String = name.chars().take(LABEL_LENGTH).collect();
        let bar = self.run.progress_bar().with_prefix(label + "  ");
        let forfeits = AtomicU32::new(0);
        let extremes = Mutex::new([None, None]);
        let first_forfeit = Mutex::new(None);
        let games = self.run.play_showing(&bar, |index, mut rng| {
            let mut attempt = self.challenge.deal(rng.next_u64(), self.texts)?;
            let mut stats = self.play(&player, &mut attempt, rng, &name, index)?;
            if let Some(message) = stats.forfeit.take() {
                self.announce(&message, forfeits.fetch_add(1, Ordering::Relaxed), &name, &bar);
                let mut first = locked(&first_forfeit);
                *first = first.take().into_iter().chain([(index, message)]).min();
            } else {
                stats.result = C::result(attempt.game());
            }
            let [best, worst] = &mut *locked(&extremes);
            keep(best, (-stats.result, index), &attempt);
            keep(worst, (stats.result, index), &attempt);
            Ok(stats)
        })?;
        if let Player::Bot { idle, .. } = player {
            // Each copy may take a second to exit, so they shut down in parallel. If a thread
            // cannot be started, its bot is dropped, which ends it at once.
            thread::scope(|scope| {
                for bot in locked(&idle).drain(..) {
                    thread::Builder::new().spawn_scoped(scope, || bot.shut_down()).ok();
                }
            });
        }

        let all_stats = || games.results.iter();
        let standing = Standing {
            name,
            results: all_stats().map(|stats| stats.result).collect(),
            forfeits: forfeits.into_inner(),
            first_forfeit: locked(&first_forfeit).take().map(|(_, message)| message),
            moves: all_stats().map(|stats| stats.moves).sum(),
            thinking: all_stats().map(|stats| stats.thinking).sum(),
            cpu: games.cpu,
        };
        Ok((standing, extremes.into_inner().unwrap_or_else(PoisonError::into_inner)))
    }

    fn play(
        &self,
        player: &Player,
        attempt: &mut Attempt<C::Game>,
        mut rng: Rng,
        name: &str,
        index: u32,
    ) -> Result<GameStats, Failure> {
        match player {
            Player::Random => self.play_own(attempt, |game| C::random(game, &mut rng)),
            Player::BuiltIn => self.play_own(attempt, |game| self.challenge.built_in(game)),
            Player::Bot { program, idle } => {
                let running = locked(idle).pop();
                let mut bot = running.map_or_else(|| program.start(self.texts), Ok)?;
                let mut stats = GameStats::default();
                match self.play_bot(attempt, &mut bot, &mut stats) {
                    Ok(()) => locked(idle).push(bot),
                    Err(forfeit) => {
                        stats.forfeit = Some(self.explain(&forfeit, bot, name, index, stats.moves));
                    }
                }
                Ok(stats)
            }
        }
    }

    /// Plays a game for one of the arena's own two players.
    fn play_own(
        &self,
        attempt: &mut Attempt<C::Game>,
        mut choose: impl FnMut(&C::Game) -> Option<C::Choice>,
    ) -> Result<GameStats, Failure> {
        let mut stats = GameStats::default();
        while !self.challenge.is_over(attempt.game())
            && let Some(choice) = stats.time(|| choose(attempt.game()))
        {
            C::play(attempt, choice).map_err(|fault| Failure::Other(fault.text(self.texts)))?;
        }
        Ok(stats)
    }

    fn play_bot(
        &self,
        attempt: &mut Attempt<C::Game>,
        bot: &mut Bot,
        stats: &mut GameStats,
    ) -> Result<(), Forfeit> {
        while !self.challenge.is_over(attempt.game()) {
            let mut request = serde_json::to_vec(&self.challenge.request(attempt.game()))
                .expect("a request is plain data");
            request.push(b'\n');
            let answer = stats.time(|| bot.ask(&request));
            let played = answer.and_then(read::<C>).and_then(|choice| C::play(attempt, choice));
            played.map_err(|fault| Forfeit { fault, request })?;
        }
        Ok(())
    }

    /// Ends the bot, and tells its author what happened.
    fn explain(&self, forfeit: &Forfeit, bot: Bot, name: &str, index: u32, turn: u64) -> String {
        let texts = self.texts;
        let last = bot.end();
        let cause = forfeit.fault.text(texts);
        let mut lines = vec![
            t!(texts, "arena-forfeit", bot = name, game = index + 1, turn = turn, cause = cause),
            t!(texts, "arena-request", text = printable(&forfeit.request)),
            match last.answer {
                Some(answer) => t!(texts, "arena-answer", text = answer),
                None => t!(texts, "arena-no-answer"),
            },
        ];
        if !last.errors.is_empty() {
            lines.push(t!(texts, "arena-last-errors"));
            lines.extend(last.errors.iter().map(|line| format!("  {line}")));
        }
        lines.join("\n  ")
    }

    fn announce(&self, message: &str, earlier: u32, name: &str, bar: &ProgressBar) {
        let message = match earlier {
            ..FORFEITS_SHOWN => message,
            FORFEITS_SHOWN => &t!(self.texts, "arena-more-forfeits", bot = name),
            _ => return,
        };
        bar.suspend(|| writeln!(io::stderr(), "{message}\n").ok());
    }
}

impl GameStats {
    /// Counts a move, and the time that choosing it takes.
    fn time<T>(&mut self, choose: impl FnOnce() -> T) -> T {
        let asked = Instant::now();
        let choice = choose();
        self.thinking += asked.elapsed();
        self.moves += 1;
        choice
    }
}

fn keep<G: Game>(kept: &mut Option<Kept<G>>, rank: (f64, u32), attempt: &Attempt<G>) {
    if kept.as_ref().is_none_or(|kept| rank < kept.rank) {
        *kept = Some(Kept { rank, attempt: attempt.clone() });
    }
}

fn read<C: Challenge>(answer: &[u8]) -> Result<C::Choice, Fault> {
    // Some Windows runtimes start their output with a byte order mark.
    let answer = answer.strip_prefix("\u{feff}".as_bytes()).unwrap_or(answer);
    let fields = serde_json::from_slice::<Map<String, Value>>(answer).ok();
    let choice = fields.and_then(|fields| C::Choice::deserialize(fields.get(C::FIELD)?).ok());
    choice.ok_or(Fault::Unreadable(C::EXAMPLE))
}
