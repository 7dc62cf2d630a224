//! Plays every preset and level with a simulated player, and prints how hard each one is.
//!
//! `cargo run -p sanpan-link --example campaign [GAMES]`
//!
//! The player is a model, not a fit to recorded play. It notices each available link at a rate that
//! falls with the link's length and turns and with the number of tiles, and takes the first that it
//! notices. Its pace is set so that the normal presets take it about two thirds of their time.

use std::error::Error;

use sanpan_grid::{Millis, Outcome, Rng};
use sanpan_link::{
    Board, Difficulty, Event, Game, Level, Move, Path, Preset, Rules, Setup, shuffle,
};

/// The mean search for a lone pair of neighbours is this long for each tile on the board.
const SECONDS_PER_TILE: f64 = 0.13;
/// Pointing at two tiles.
const SECONDS_TO_PICK: f64 = 1.3;
/// Finding one's bearings after tiles slide, and after a shuffle.
const SECONDS_AFTER_SLIDE: f64 = 0.3;
const SECONDS_AFTER_SHUFFLE: f64 = 2.0;

/// The share of a level's time that the median game should take, at the first and the last level.
const LOAD: [f64; 2] = [0.30, 0.88];
/// Par as a multiple of the median game, at the first and the last level.
const PAR: [f64; 2] = [1.5, 0.9];

type Failure = Box<dyn Error>;

fn main() -> Result<(), Failure> {
    let games = match std::env::args().nth(1).map(|word| word.parse()) {
        None => 400,
        Some(Ok(games @ 1..)) => games,
        Some(_) => return Err("the argument is the number of games, at least 1".into()),
    };
    println!("{:<38}pairs clock median  load stuck   won | par  made | suggested", "");
    for preset in Preset::ALL {
        for difficulty in Difficulty::ALL {
            let setup = preset.setup(difficulty);
            if setup.rules.limit.is_some() {
                let name = format!("{} {}", preset.id(), difficulty.id());
                println!("{name:<38}{}", Sample::play(&setup, games)?.summary());
            }
        }
    }
    for level in Level::all() {
        let sample = Sample::play(&level.setup, games)?;
        let progress = f64::from(level.number - 1) / (Level::all().len() - 1) as f64;
        let [load, par] = [LOAD, PAR].map(|[from, to]| from + (to - from) * progress);
        println!(
            "{:>2} {:<13}{:<22}{} | {:>3} {:>4.0}% | {:>3.0} {:>3.0}",
            level.number,
            level.map_id,
            level.setup.rules.shift.id(),
            sample.summary(),
            level.par.secs(),
            100.0 * sample.share_within(level.par.secs() as f64),
            to_five(sample.median() / load - sample.pairs),
            to_five(sample.median() * par),
        );
    }
    Ok(())
}

fn to_five(seconds: f64) -> f64 {
    (seconds / 5.0).round() * 5.0
}

/// Many games of one setup.
struct Sample {
    pairs: f64,
    clock: f64,
    /// How long each game takes when nothing cuts it short, quickest first.
    seconds: Vec<f64>,
    /// How often, in all those games, no move is left.
    dead_ends: usize,
    /// How many are won under the real rules, without a hint, a bomb or more time.
    wins: usize,
}

impl Sample {
    fn play(setup: &Setup, games: u64) -> Result<Self, Failure> {
        let mut endless = Rules { limit: None, ..setup.rules };
        endless.aids.shuffles = u8::MAX;
        let (mut seconds, mut dead_ends, mut wins) = (Vec::new(), 0, 0);
        for index in 0..games {
            let rng = &mut Rng::stream(1, index);
            let real = setup.start(rng)?;
            let (unhurried, stuck) =
                play(Game::new(real.board().clone(), endless)?, &mut rng.clone())?;
            seconds.push(unhurried.last_move_at().0 as f64 / 1000.0);
            dead_ends += stuck;
            wins += usize::from(play(real, rng)?.0.outcome() == Some(Outcome::Won));
        }
        seconds.sort_by(f64::total_cmp);
        let clock = setup.rules.limit.unwrap_or_default().secs() as f64;
        Ok(Self { pairs: setup.map.pair_count() as f64, clock, seconds, dead_ends, wins })
    }

    fn median(&self) -> f64 {
        self.seconds[self.seconds.len() / 2]
    }

    fn share_within(&self, limit: f64) -> f64 {
        self.seconds.partition_point(|&seconds| seconds <= limit) as f64 / self.seconds.len() as f64
    }

    fn summary(&self) -> String {
        let (Self { pairs, clock, .. }, median) = (self, self.median());
        let load = median / (clock + pairs);
        let [stuck, won] =
            [self.dead_ends, self.wins].map(|n| n as f64 / self.seconds.len() as f64);
        format!(
            "{pairs:>5} {clock:>5} {median:>6.0} {load:>5.2} {stuck:>5.1} {:>4.0}%",
            100.0 * won
        )
    }
}

/// Plays to the end at a pace of its own, from a fifth quicker to a quarter slower than the mean,
/// and counts the dead ends.
fn play(mut game: Game, rng: &mut Rng) -> Result<(Game, usize), Failure> {
    let pace = 0.8 * (1.25_f64 / 0.8).powf(uniform(rng));
    let (mut seconds, mut dead_ends) = (0.0, 0);
    while game.outcome().is_none() {
        let (delay, action) = if let Some((search, path)) = notice(game.board(), rng) {
            (search + SECONDS_TO_PICK, Move::Link(path.ends()))
        } else {
            dead_ends += 1;
            let shuffled = shuffle(game.board(), game.rules().shift, rng)?;
            (SECONDS_AFTER_SHUFFLE, Move::Shuffle(shuffled.board))
        };
        seconds += pace * delay;
        let at = Millis((seconds * 1000.0) as u64);
        let too_late = game.time_left(at) == Some(Millis::ZERO);
        let events = game.apply(if too_late { &Move::TimeOut } else { &action }, at)?;
        if matches!(&events[0], Event::Removed { removal, .. } if !removal.slides.is_empty()) {
            seconds += pace * SECONDS_AFTER_SLIDE;
        }
    }
    Ok((game, dead_ends))
}

/// The link that catches the eye first, and after how many seconds.
fn notice(board: &Board, rng: &mut Rng) -> Option<(f64, Path)> {
    let clutter = SECONDS_PER_TILE * board.tile_count() as f64;
    let waits = board.links().map(|path| {
        let obscurity = 1.0 + 0.5 * path.turns() as f64 + 0.1 * (path.length() - 1) as f64;
        (-clutter * obscurity * uniform(rng).ln(), path)
    });
    waits.min_by(|a, b| a.0.total_cmp(&b.0))
}

/// A number above 0 and at most 1.
fn uniform(rng: &mut Rng) -> f64 {
    ((rng.next_u64() >> 11) + 1) as f64 / (1_u64 << 53) as f64
}
