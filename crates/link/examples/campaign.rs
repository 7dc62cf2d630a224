//! Plays every preset, level and side trail with a simulated player, and prints how hard each one is.
//!
//! `cargo run -p sanpan-link --example campaign [GAMES]`
//!
//! The player is a model, not a fit to recorded play. It notices each available link at a rate that
//! falls with the link's length and turns and with the number of tiles, and takes the first that it
//! notices. Its pace is set so that the normal presets take it about two thirds of their time. It
//! finds a face-down tile less readily, and looks hardest around a firecracker.

use std::error::Error;

use sanpan_grid::{Millis, Outcome, Rng};
use sanpan_link::{
    Board, Difficulty, Event, Game, Goal, Level, Mark, Move, Path, Preset, Rules, Run, Setup,
    shuffle,
};

/// The mean search for a lone pair of neighbours is this long for each tile on the board.
const SECONDS_PER_TILE: f64 = 0.13;
/// Pointing at two tiles.
const SECONDS_TO_PICK: f64 = 1.3;
/// Finding one's bearings after tiles slide, and after a shuffle.
const SECONDS_AFTER_SLIDE: f64 = 0.3;
const SECONDS_AFTER_SHUFFLE: f64 = 2.0;

/// How many times harder a link is to notice for each of its tiles that is face down.
const FACE_DOWN: f64 = 4.0;

/// A combo is something that a player hurries for, picking this many times as fast.
const HURRY: f64 = 1.3;

/// The share of a level's time that the median game should take, at the first and the last level.
const LOAD: [f64; 2] = [0.30, 0.88];
/// Side trails are gentler, as much of their time comes late, from hourglasses.
const TRAIL_LOAD: [f64; 2] = [0.25, 0.66];
/// Par as a multiple of the median game, at the first and the last level.
const PAR: [f64; 2] = [1.5, 0.9];

/// A goal can be met early, but a player who misses that chance needs time for another.
const LEAST_CLOCK: f64 = 60.0;

type Failure = Box<dyn Error>;

fn main() -> Result<(), Failure> {
    let games = match std::env::args().nth(1).map(|word| word.parse()) {
        None => 400,
        Some(Ok(games @ 1..)) => games,
        Some(_) => return Err("the argument is the number of games, at least 1".into()),
    };
    println!("{:<39}pairs clock median  load stuck   won | par  made | suggested", "");
    for preset in Preset::ALL {
        for difficulty in Difficulty::ALL {
            let setup = preset.setup(difficulty);
            if setup.rules.limit.is_some() {
                let name = format!("{} {}", preset.id(), difficulty.id());
                println!("{name:<39}{}", Sample::play(&setup, games)?.summary());
            }
        }
    }
    let sample = Sample::play(&Run::setup(), games / 4 + 1)?;
    println!("{:<39}{}, boards cleared {:.1}", "classic run", sample.summary(), sample.boards);
    let levels = [Level::all(), Level::trails()].into_iter().flat_map(|levels| {
        (0..)
            .zip(levels)
            .map(|(place, level)| (f64::from(place) / (levels.len() - 1) as f64, level))
    });
    for (progress, level) in levels {
        let sample = Sample::play(&level.setup, games)?;
        let load = if level.trail_number().is_some() { TRAIL_LOAD } else { LOAD };
        let [load, par] = [load, PAR].map(|[from, to]| from + (to - from) * progress);
        println!(
            "{:>3} {:<13}{:<22}{} | {:>3} {:>4.0}% | {:>3.0} {:>3.0}",
            level.number,
            level.map_id,
            level.setup.rules.shift.id(),
            sample.summary(),
            level.par.secs(),
            100.0 * sample.share_within(level.par.secs() as f64),
            to_five(sample.median() / load - sample.earned).max(LEAST_CLOCK),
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
    /// The mean time that a won game adds to its clock.
    earned: f64,
    /// The mean number of boards that a run clears.
    boards: f64,
    /// How long each game that is won without a clock takes, quickest first.
    seconds: Vec<f64>,
    /// How often, in all those games, no move is left.
    dead_ends: usize,
    /// The share that is won under the real rules, without a hint, a bomb or more time.
    won: f64,
}

impl Sample {
    fn play(setup: &Setup, games: u64) -> Result<Self, Failure> {
        // No game lasts ten hours.
        let limit = Millis::from_secs(36_000);
        let mut endless = Rules { limit: Some(limit), ..setup.rules };
        endless.aids.shuffles = u8::MAX;
        let endless = Setup { rules: endless, ..setup.clone() };
        let (mut seconds, mut dead_ends, mut wins, mut earned, mut boards) =
            (Vec::new(), 0, 0, 0, 0);
        for index in 0..games {
            let deal = |setup: &Setup| {
                let mut rng = Rng::stream(1, index);
                play(setup.start(&mut rng)?, &mut rng)
            };
            let (unhurried, stuck) = deal(&endless)?;
            if unhurried.outcome() == Some(Outcome::Won) {
                seconds.push(unhurried.last_move_at().0 as f64 / 1000.0);
                earned += (unhurried.deadline().unwrap_or_default() - limit).secs();
                dead_ends += stuck;
            }
            let (real, _) = deal(setup)?;
            wins += usize::from(real.outcome() == Some(Outcome::Won));
            boards += real.run().map_or(0, |run| u64::from(run.cleared));
        }
        seconds.sort_by(f64::total_cmp);
        Ok(Self {
            pairs: setup.map.pair_count() as f64,
            clock: setup.rules.limit.unwrap_or_default().secs() as f64,
            earned: earned as f64 / seconds.len() as f64,
            boards: boards as f64 / games as f64,
            seconds,
            dead_ends,
            won: wins as f64 / games as f64,
        })
    }

    fn median(&self) -> f64 {
        self.seconds.get(self.seconds.len() / 2).copied().unwrap_or(f64::NAN)
    }

    fn share_within(&self, limit: f64) -> f64 {
        self.seconds.partition_point(|&seconds| seconds <= limit) as f64 / self.seconds.len() as f64
    }

    fn summary(&self) -> String {
        let Self { pairs, clock, won, .. } = self;
        let median = self.median();
        let load = median / (clock + self.earned);
        let stuck = self.dead_ends as f64 / self.seconds.len() as f64;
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
    let hurry = if matches!(game.goal(), Goal::Combo(_)) { HURRY } else { 1.0 };
    let (mut seconds, mut dead_ends) = (0.0, 0);
    while game.outcome().is_none() {
        let (delay, action) = if let Some(next) = game.next_setup() {
            (SECONDS_AFTER_SHUFFLE, Move::Shuffle(next.start(rng)?.board().clone()))
        } else if let Some((search, path)) = notice(game.board(), rng) {
            (search + SECONDS_TO_PICK / hurry, Move::Link(path.ends()))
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
        let hidden = path.ends().map(|cell| board.mark_at(cell) == Some(Mark::FaceDown));
        let obscurity = obscurity * FACE_DOWN.powi(i32::from(hidden[0]) + i32::from(hidden[1]));
        (-clutter * obscurity / attention(board, path) * uniform(rng).ln(), path)
    });
    waits.min_by(|a, b| a.0.total_cmp(&b.0))
}

/// How much more than usual the player looks at a link, for being near the shortest fuse.
fn attention(board: &Board, path: Path) -> f64 {
    let Some((lit, _)) = board.shortest_fuse() else { return 1.0 };
    let distance = path.ends().map(|end| end.row.abs_diff(lit.row) + end.col.abs_diff(lit.col));
    match distance[0].min(distance[1]) {
        0 => 20.0,
        // Its twins are saved for it.
        _ if board.kind_at(path.ends()[0]) == board.kind_at(lit) => 0.1,
        1 => 4.0,
        2 => 1.5,
        _ => 0.5,
    }
}

/// A number above 0 and at most 1.
fn uniform(rng: &mut Rng) -> f64 {
    ((rng.next_u64() >> 11) + 1) as f64 / (1_u64 << 53) as f64
}
