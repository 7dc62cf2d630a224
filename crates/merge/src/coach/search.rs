//! Expectimax: the best slide, averaged over the new tiles that may follow.
//!
//! The search deepens until its work runs out or one move stands clear of the rest. It saves work
//! in three ways: a table remembers each board's value, slides that look far worse than the best
//! are not followed, and a new 4, being rare, is followed one move less than a 2.

use std::cmp::Reverse;

/// A representation of boards, and a way to value them. Higher is better, and a loss is worth 0.
pub(super) trait Evaluator {
    type Board: Copy;

    /// Each legal slide's board before the new tile, in the order of `Direction::ALL`.
    fn slides(board: &Self::Board) -> [Option<Self::Board>; 4];

    /// What each of these boards is worth after a slide, without search.
    fn estimates(&self, boards: &[Option<Self::Board>; 4]) -> [u32; 4];

    /// For each cell where a tile may appear, the board with a 2 and with a 4 there.
    fn new_tiles(board: &Self::Board) -> impl Iterator<Item = [Self::Board; 2]>;

    /// A number other than 0 that stands for the board.
    fn key(board: &Self::Board) -> u64;

    /// How far under the `best` value another may be and still deserve a deeper look.
    fn margin(best: u32) -> u32;
}

/// A bound on recursion. Only a board that is all but lost is searched this deep.
const MAX_DEPTH: u8 = 12;

/// The value of each legal slide of `board`.
///
/// `work_for` is given the best slide's estimate, and says how many boards the search may look at.
pub(super) fn values<E: Evaluator>(
    evaluator: &E,
    board: &E::Board,
    work_for: impl FnOnce(u32) -> u32,
) -> [Option<u32>; 4] {
    let slides = E::slides(board);
    let mut options = choices(&slides, evaluator.estimates(&slides));
    let work = work_for(best_value(&options));
    let table = vec![Entry::default(); (work as usize / 4).next_power_of_two()];
    let mut search = Search { evaluator, table, work_left: i64::from(work) - 1 };
    for option in options.iter().flatten() {
        search.remember(E::key(&option.after), option.value, 0);
    }
    for depth in 1..=MAX_DEPTH {
        let mut deeper = options;
        let followed = search.deepen(&mut deeper, depth);
        if search.work_left < 0 {
            break;
        }
        options = deeper;
        // The next round would cost several times all that came before, and could not finish.
        if followed < 2 || search.work_left < i64::from(work - work / 5) {
            break;
        }
    }
    options.map(|option| option.map(|option| option.value))
}

/// A legal slide.
#[derive(Clone, Copy)]
struct Choice<B> {
    after: B,
    value: u32,
}

#[inline]
fn choices<B: Copy>(slides: &[Option<B>; 4], values: [u32; 4]) -> [Option<Choice<B>>; 4] {
    std::array::from_fn(|way| Some(Choice { after: slides[way]?, value: values[way] }))
}

/// The value of the best slide, which is 0 if there is none.
#[inline]
fn best_value<B>(options: &[Option<Choice<B>>; 4]) -> u32 {
    options.iter().flatten().map(|option| option.value).max().unwrap_or(0)
}

/// What a board after a slide was found to be worth, looking `depth` new tiles ahead.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    value: u32,
    depth: u8,
}

struct Search<'a, E> {
    evaluator: &'a E,
    table: Vec<Entry>,
    work_left: i64,
}

impl<E: Evaluator> Search<'_, E> {
    fn entry(&mut self, key: u64) -> &mut Entry {
        let mixed = (key ^ key >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        let slot = mixed as usize & (self.table.len() - 1);
        &mut self.table[slot]
    }

    #[inline]
    fn remember(&mut self, key: u64, value: u32, depth: u8) {
        *self.entry(key) = Entry { key, value, depth };
    }

    /// The legal slides, valued from the table or else by the evaluator.
    fn options(&mut self, board: &E::Board) -> [Option<Choice<E::Board>>; 4] {
        let slides = E::slides(board);
        let mut unknown = slides;
        let mut worth = [0; 4];
        for (way, after) in slides.iter().enumerate() {
            let Some(key) = after.as_ref().map(E::key) else { continue };
            let entry = self.entry(key);
            if entry.key == key {
                (unknown[way], worth[way]) = (None, entry.value);
            }
        }
        let estimates = self.evaluator.estimates(&unknown);
        for (way, after) in unknown.iter().enumerate() {
            let Some(key) = after.as_ref().map(E::key) else { continue };
            worth[way] = estimates[way];
            self.remember(key, worth[way], 0);
        }
        self.work_left -= 1;
        choices(&slides, worth)
    }

    /// Searches the options that may be best, likeliest first, and says how many those were.
    fn deepen(&mut self, options: &mut [Option<Choice<E::Board>>; 4], depth: u8) -> usize {
        let mut order = [0, 1, 2, 3];
        order.sort_by_key(|way| Reverse(options[*way].as_ref().map(|option| option.value)));
        let mut best = 0_u32;
        let mut followed = 0;
        for way in order {
            let least = best.saturating_sub(E::margin(best));
            let Some(option) = options[way].as_mut().filter(|it| it.value >= least) else { break };
            option.value = self.expected(&option.after, depth);
            best = best.max(option.value);
            followed += 1;
        }
        followed
    }

    /// The mean, over the new tiles, of the best that can be done next.
    fn expected(&mut self, after: &E::Board, depth: u8) -> u32 {
        let key = E::key(after);
        let known = *self.entry(key);
        if known.key == key && known.depth >= depth {
            return known.value;
        }
        let mut sum = 0;
        let mut shares = 0;
        for [two, four] in E::new_tiles(after) {
            sum += 9 * self.best(&two, depth - 1) + self.best(&four, depth.saturating_sub(2));
            shares += 10;
        }
        let value = (sum / shares.max(1)) as u32;
        self.remember(key, value, depth);
        value
    }

    fn best(&mut self, board: &E::Board, depth: u8) -> u64 {
        if self.work_left < 0 {
            return 0;
        }
        let mut options = self.options(board);
        if depth > 0 {
            self.deepen(&mut options, depth);
        }
        best_value(&options).into()
    }
}
