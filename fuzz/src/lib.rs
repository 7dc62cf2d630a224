//! What the targets share: a mutator that keeps text well formed, and what a front end does next.

pub mod videos;

use sanpan_client::{Jobs, LinkTable, MergeTable, MinesTable, Table};
use sanpan_grid::{Millis, Rng};
use sanpan_play::{Game, Job, Language, Mode, Plan, Puzzle, Records, Session, Shareable, Standing};

/// The edges of boards, of tile kinds and of the integer types.
const EDGES: [u128; 18] = [
    0,
    1,
    2,
    3,
    9,
    10,
    11,
    64,
    65,
    255,
    256,
    257,
    65_535,
    u32::MAX as u128,
    1 << 63,
    u64::MAX as u128,
    1 << 120,
    u128::MAX,
];

/// Most byte mutations only break the syntax, so half the time this changes a number or a line.
pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let (mut rng, text) = (Rng::new(seed.into()), &data[..size]);
    let changed = match rng.below(8) {
        0..=2 => with_other_number(text, &mut rng),
        3 => with_other_lines(text, &mut rng),
        _ => None,
    };
    match changed.filter(|changed| changed.len() <= most) {
        Some(changed) => {
            data[..changed.len()].copy_from_slice(&changed);
            changed.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, most),
    }
}

fn with_other_number(text: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    let mut runs: Vec<_> = text.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).collect();
    let numbers: Vec<_> = (0..runs.len()).filter(|&at| runs[at][0].is_ascii_digit()).collect();
    let number = rng.pick(&EDGES)?.to_string();
    runs[*rng.pick(&numbers)?] = number.as_bytes();
    Some(runs.concat())
}

fn with_other_lines(text: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    let mut lines: Vec<_> = text.split_inclusive(|&byte| byte == b'\n').collect();
    let (line, place) = (*rng.pick(&lines)?, rng.below(lines.len()));
    match rng.below(3) {
        0 => lines.insert(place, line),
        1 => drop(lines.remove(place)),
        _ => lines.truncate(place),
    }
    Some(lines.concat())
}

/// Checks that the puzzle's code reads back, and opens its game.
pub fn open_puzzle(puzzle: &Puzzle) {
    fn open<T: Table<Game: Shareable>>(plan: &Plan<T::Game>) {
        match plan.given_game().cloned().map_or_else(|| plan.deal().run(), Ok) {
            Ok(game) => open_session::<T>(plan.session(game, 1, None, Millis::ZERO)),
            Err(why) => drop(why.text(Language::English)),
        }
    }
    assert_eq!(puzzle.to_string().parse().as_ref(), Ok(puzzle));
    match puzzle {
        Puzzle::Link(plan) => open::<LinkTable>(plan),
        Puzzle::Mines(plan) => open::<MinesTable>(plan),
        Puzzle::Merge(plan) => open::<MergeTable>(plan),
    }
}

/// Puts a session on a table, shows and shares it, and checks that its save reads back.
pub fn open_session<T: Table<Game: Shareable>>(mut session: Session<T::Game>) {
    let (now, language) = (Millis::from_secs(2), Language::Chinese);
    describe(&session.mode().clone().into());
    session.set_paused(false, Millis::ZERO);
    session.undo(now);
    session.redo(now);
    Shareable::share(&mut session).to_string();
    session.next_level();

    let mut table = T::new(session, Jobs::inline());
    table.update(now);
    table.stats(&Records::default(), now, language);
    if table.game().outcome().is_some() {
        table.report(Standing::default(), language);
    }
    let again = Session::<T::Game>::from_save(&table.session().to_save()).expect("its own save");
    assert_same(again.game(), table.game());
}

/// Puts a mode into words.
pub fn describe(mode: &Mode) {
    mode.title(Language::English);
    mode.details(Language::English, true);
}

/// Compares two games by all that is stored of them.
pub fn assert_same<G: Game>(one: &G, other: &G) {
    let [one, other] = [one, other].map(|game| serde_json::to_string(game).expect("JSON"));
    assert_eq!(one, other);
}
