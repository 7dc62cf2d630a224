//! Trains the weights for one side: `train SIDE MILLIONS_OF_MOVES FILE`.

use std::process::ExitCode;
use std::{env, fs, io};

use sanpan_merge::Trainer;

const SEED: u64 = 2048;
/// The file is written this often, and is then just what a run of that length would have made.
const STAGE_MILLIONS: u64 = 100;

fn train<const SIDE: usize>(millions: u64, file: &str) -> io::Result<()> {
    let (mut trainer, mut done) = (Trainer::<SIDE>::new(SEED), 0);
    while done < millions {
        done = millions.min(done + STAGE_MILLIONS);
        let (mut games, mut points) = (0, 0);
        while trainer.moves() / 1_000_000 < done {
            points += u64::from(trainer.play());
            games += 1;
        }
        let bytes = trainer.to_bytes();
        fs::write(file, &bytes)?;
        let mean = points / games.max(1);
        println!("{done} million moves: about {mean} points without search, {} bytes", bytes.len());
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let parsed = match arguments.as_slice() {
        [side, millions, file] => millions.parse().ok().map(|count| (side.as_str(), count, file)),
        _ => None,
    };
    let trained = match parsed {
        Some(("3", millions, file)) => train::<3>(millions, file),
        Some(("4", millions, file)) => train::<4>(millions, file),
        _ => {
            eprintln!("usage: train 3|4 MILLIONS_OF_MOVES FILE");
            return ExitCode::from(2);
        }
    };
    if let Err(error) = trained {
        eprintln!("train: the weights could not be written: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
