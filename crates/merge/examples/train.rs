//! Trains the weights for one side: `train SIDE MILLIONS_OF_MOVES FILE`.

use std::process::ExitCode;
use std::{env, fs, io};

use sanpan_merge::{Imitation, SelfPlay, Trainer};

const SEED: u64 = 2048;
/// The file is written this often, and is then just what a run of that length would have made.
const STAGE_MILLIONS: u64 = 100;

fn train(mut trainer: impl Trainer, millions: u64, file: &str) -> io::Result<()> {
    let (mut moves, mut stage) = (0, 0);
    while stage < millions {
        stage = millions.min(stage + STAGE_MILLIONS);
        while moves / 1_000_000 < stage {
            moves += trainer.practise();
        }
        let bytes = trainer.to_bytes();
        fs::write(file, &bytes)?;
        println!("{stage} million moves, {} bytes", bytes.len());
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
        Some(("3", millions, file)) => {
            let mut trainer = Imitation::new(SEED);
            println!("perfect play scores {:.2}", trainer.perfect_score());
            train(trainer, millions, file)
        }
        Some(("4", millions, file)) => train(SelfPlay::new(SEED), millions, file),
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
