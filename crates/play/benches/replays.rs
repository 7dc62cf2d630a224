//! Reading, seeking and reviewing replays, from usual ones to the longest that are kept.

use divan::Bencher;
use sanpan_grid::{Cell, Direction, Millis, Rng, Size};
use sanpan_link::{Difficulty, Preset, Shift};
use sanpan_mines::{Hint, Setup, Start};
use sanpan_play::replay::{Reading, Replay, ReplayFile};
use sanpan_play::review::{Review, Reviewable};
use sanpan_play::{Game, Job, Session};

fn main() {
    divan::main();
}

fn session<G: Game>(mode: G::Mode) -> Session<G> {
    let game = G::deal(&mode, 1).expect("the mode has a deal");
    Session::new(1, mode, 1, game, Millis::ZERO)
}

/// Plays what `choose` gives, a move a second, until the game ends or there is none.
fn played<G: Game>(mode: G::Mode, mut choose: impl FnMut(&G) -> Option<G::Move>) -> Replay<G> {
    let mut session = session::<G>(mode);
    while session.is_live()
        && session.steps().len() < 100_000
        && let Some(play) = choose(session.game())
    {
        let now = Millis::from_secs(session.steps().len() as u64);
        assert!(session.play(play, now).is_ok());
    }
    Replay::of(&session, 0)
}

fn review<G: Reviewable>(bencher: Bencher, replay: &Replay<G>) {
    bencher.bench_local(|| {
        let mut review = G::Review::new(replay);
        while let Some(job) = review.next_job(replay) {
            review.accept(job.run(), replay);
        }
        assert!(review.progress() > 0.99);
    });
}

fn random_2048(side: u16) -> Replay<sanpan_merge::Game> {
    let mut rng = Rng::new(1);
    played(sanpan_merge::Rules::new(side, false).expect("a side"), |game: &sanpan_merge::Game| {
        let slides: Vec<_> = Direction::ALL.into_iter().flat_map(|way| game.plan(way)).collect();
        rng.pick(&slides).copied()
    })
}

#[divan::bench(sample_count = 5)]
fn read_100_000_moves(bencher: Bencher) {
    let text = random_2048(10).to_file().to_text();
    bencher.bench_local(|| {
        let file = ReplayFile::from_bytes(text.as_bytes()).expect("a sound file");
        let replay = Replay::<sanpan_merge::Game>::from_file(&file).expect("legal moves");
        assert_eq!(replay.steps().len(), 100_000);
    });
}

/// The most that opening it adds to one frame.
#[divan::bench(sample_count = 20)]
fn read_first_piece_of_100_000_moves(bencher: Bencher) {
    let text = random_2048(10).to_file().to_text();
    bencher.bench_local(|| {
        let file = ReplayFile::from_bytes(text.as_bytes()).expect("a sound file");
        let piece = Reading::<sanpan_merge::Game>::new(file).and_then(Reading::go_on);
        assert!(piece.expect("legal moves").is_continue());
    });
}

#[divan::bench]
fn seek_in_100_000_moves(bencher: Bencher) {
    let replay = random_2048(10);
    // This is as far past a checkpoint as a move can be.
    bencher.bench_local(|| assert_eq!(replay.game_after(98_303).slides(), 98_303));
}

#[divan::bench(args = [4, 10], sample_count = 3)]
fn review_2048(bencher: Bencher, side: u16) {
    review(bencher, &random_2048(side));
}

/// A hard 9 × 16 deal on which random pairs got stuck. One that was cleared takes no solving.
#[divan::bench(args = [Shift::None, Shift::Left], sample_count = 3)]
fn review_lianliankan(bencher: Bencher, shift: Shift) {
    let (mut setup, mut rng) = (Preset::Pets.setup(Difficulty::Hard), Rng::new(1));
    setup.rules.shift = shift;
    let mut random_pair = |game: &sanpan_link::Game| {
        rng.pick(&game.board().pairs().collect::<Vec<_>>()).copied().map(sanpan_link::Move::Link)
    };
    let mode = sanpan_play::link::Mode::Custom(setup);
    let stuck = (0..1000)
        .map(|_| played(mode.clone(), &mut random_pair))
        .find(|replay: &Replay<sanpan_link::Game>| replay.end().pairs_left() > 0);
    review(bencher, &stuck.expect("random play gets stuck"));
}

/// A board that needs no guess, won by opening each provably safe cell.
#[divan::bench(args = [(16, 30, 99), (256, 256, 12_000)], sample_count = 3)]
fn review_minesweeper(bencher: Bencher, (rows, cols, mines): (u16, u16, u32)) {
    use sanpan_mines::{Game, Look, Move};
    let setup = Setup::new(Size::new(rows, cols), mines, Start::NoGuess).expect("a setup");
    let (first, mut safe) = (Cell::new(8, 8), Vec::new());
    let mut field = sanpan_mines::deal(setup, first, &mut Rng::new(1)).ok();
    let replay = played(sanpan_play::mines::Mode::Free(setup), |game: &Game| {
        if let Some(field) = field.take() {
            return Some(Move::Begin { field, first });
        }
        safe.retain(|&cell| game.look(cell) == Look::Covered);
        if safe.is_empty()
            && let Ok(Hint::Safe(lesson)) = sanpan_mines::hint(&game.position(), mines, &[])
        {
            safe = lesson.all_safe;
        }
        safe.pop().map(Move::Reveal)
    });
    assert_eq!(replay.end().outcome(), Some(sanpan_grid::Outcome::Won));
    review(bencher, &replay);
}
