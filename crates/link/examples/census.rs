//! Counts the links that deals open with, and the solver's verdicts under each shift rule.
//!
//! `cargo run -p sanpan-link --example census`

use std::error::Error;

use sanpan_grid::{Grid, Rng, Size};
use sanpan_link::{Board, Budget, Difficulty, Preset, Shift, Verdict, solve};

type Failure = Box<dyn Error>;

fn main() -> Result<(), Failure> {
    for difficulty in Difficulty::ALL {
        let links = (0..1000).map(|seed| Ok(pets(Shift::None, difficulty, seed)?.pairs().count()));
        let mean = links.sum::<Result<usize, Failure>>()? as f64 / 1000.0;
        println!("opening links on 9 x 16, {}: {mean:.1}", difficulty.id());
    }
    println!("{:<44} solved unsolvable undecided", "");
    count("random 8 x 18, none", Shift::None, Budget::THOROUGH, (0..1000).map(random))?;
    for shift in [Shift::Left, Shift::Inward] {
        count(
            &format!("random 8 x 18, {}", shift.id()),
            shift,
            Budget::THOROUGH,
            (0..40).map(random),
        )?;
    }
    for shift in Shift::ALL {
        let deals = (0..100).map(|seed| pets(shift, Difficulty::Hard, seed));
        count(&format!("hard 9 x 16 deals, {}", shift.id()), shift, Budget::HINT, deals)?;
    }
    Ok(())
}

fn count(
    name: &str,
    shift: Shift,
    budget: Budget,
    boards: impl Iterator<Item = Result<Board, Failure>>,
) -> Result<(), Failure> {
    let (mut solved, mut unsolvable, mut undecided) = (0, 0, 0);
    for board in boards {
        match solve(&board?, shift, budget) {
            Verdict::Solved(_) => solved += 1,
            Verdict::Unsolvable => unsolvable += 1,
            Verdict::Undecided => undecided += 1,
        }
    }
    println!("{name:<44} {solved:>6} {unsolvable:>10} {undecided:>9}");
    Ok(())
}

fn pets(shift: Shift, difficulty: Difficulty, seed: u64) -> Result<Board, Failure> {
    let mut setup = Preset::Pets.setup(difficulty);
    setup.rules.shift = shift;
    Ok(setup.start(&mut Rng::new(seed))?.board().clone())
}

/// Four tiles of each of 36 kinds, in an order that promises nothing.
fn random(seed: u64) -> Result<Board, Failure> {
    let mut tiles = Grid::from_fn(Size::new(8, 18), |cell| (cell.row * 18 + cell.col) / 4 + 1);
    Rng::new(seed).shuffle(tiles.values_mut());
    Ok(tiles.to_text(" ", |kind| *kind).parse()?)
}
