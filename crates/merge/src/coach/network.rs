//! The learned evaluation: an n-tuple network that sees each board three ways.
//!
//! A tuple is six cells, and its table has a weight for each way to fill them. With every tile told
//! apart a table would have 16⁶ weights. Instead there are three small tables: each *view* tells
//! apart only the small, the middling or the large tiles, and lumps the rest together. What is
//! learned about small tiles then holds whichever large tiles stand beside them. The weights of
//! every tuple, view and symmetry are added.
//!
//! Small tiles are played differently when little room is left, and six cells cannot show that. So
//! on 4 × 4 the small view has a table for each *stage*, which is set by the number of large tiles.

use super::packed::Packed;

const VIEWS: usize = 3;
/// The bits that one view's index takes in a word that holds all three.
const LANE: usize = 21;
const MAX_TUPLES: usize = 4;
/// The exponent of 128, the first tile that the small view of 4 × 4 does not tell apart.
const LARGE: u8 = 7;
/// The most large tiles that a board in the first stage has.
const FIRST_STAGE: usize = 5;

/// Where the weights for one board are: for each symmetry and tuple, a word with a lane for each view.
pub(super) type Features = [[u64; MAX_TUPLES]; 8];

/// The layout of a network.
struct Shape {
    /// For each view, the symbol of each exponent.
    views: [[u8; 16]; VIEWS],
    /// Each tuple is three pairs of neighbours in a row, given by the first cell of each pair,
    /// where a cell is 4 × row + column. A pair is then one byte of the packed board.
    tuples: &'static [[u8; 3]],
    /// How many tables the small view has.
    stages: usize,
}

const THREE: Shape = Shape {
    views: [
        [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 9, 9, 9, 9],
        [0, 1, 2, 3, 4, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6],
        [0, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8, 8, 8],
    ],
    tuples: &[[0, 4, 8], [0, 4, 9], [0, 5, 8]],
    stages: 1,
};

const FOUR: Shape = Shape {
    views: [
        [0, 1, 2, 3, 4, 5, 6, 7, 7, 7, 7, 7, 7, 7, 7, 7],
        [0, 1, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8, 8],
        [0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8],
    ],
    tuples: &[[0, 2, 4], [4, 6, 8], [0, 4, 8], [1, 5, 9]],
    stages: 4,
};

impl Shape {
    const fn symbols(&self, view: usize) -> u64 {
        self.views[view][15] as u64 + 1
    }

    /// The weights of one tuple in one view, over all its stages.
    const fn weights_of(&self, view: usize) -> usize {
        self.symbols(view).pow(6) as usize * if view == 0 { self.stages } else { 1 }
    }

    /// The weights of one tuple in the first so many views.
    const fn weights_in(&self, views: usize) -> usize {
        if views == 0 { 0 } else { self.weights_in(views - 1) + self.weights_of(views - 1) }
    }

    /// What each byte adds to a tuple's index as its first, second or third pair. Each view has a
    /// lane of the word, so one addition serves all three.
    const fn pair_terms(&self) -> [[u64; 256]; 3] {
        let mut terms = [[0; 256]; 3];
        let mut count = 0;
        while count < 3 * 256 * VIEWS {
            let view = count % VIEWS;
            let byte = count / VIEWS % 256;
            let pair = count / VIEWS / 256;
            let symbol = &self.views[view];
            let radix = self.symbols(view);
            let digits = symbol[byte & 15] as u64 * radix + symbol[byte >> 4] as u64;
            assert!(self.weights_of(view) <= 1 << LANE);
            terms[pair][byte] += (digits * radix.pow(4 - 2 * pair as u32)) << (LANE * view);
            count += 1;
        }
        terms
    }
}

/// The weights for boards of one side.
pub(super) struct Network<const SIDE: usize> {
    pub(super) weights: Box<[i16]>,
}

impl<const SIDE: usize> Network<SIDE> {
    const SHAPE: &Shape = if SIDE == 3 { &THREE } else { &FOUR };
    const PAIR_TERMS: &[[u64; 256]; 3] = &Self::SHAPE.pair_terms();
    const TUPLES: usize = Self::SHAPE.tuples.len();
    const TUPLE_WEIGHTS: usize = Self::SHAPE.weights_in(VIEWS);
    const VIEW_STARTS: [usize; VIEWS] = [0, Self::SHAPE.weights_in(1), Self::SHAPE.weights_in(2)];
    /// The number of weights.
    pub(super) const WEIGHTS: usize = Self::TUPLES * Self::TUPLE_WEIGHTS;

    /// The weights that each board's value is made of.
    #[cfg(any(test, feature = "training"))]
    pub(super) const FEATURES: usize = 8 * Self::TUPLES * VIEWS;

    /// The weights of a network that had no stages, with each small table repeated.
    pub(super) fn in_every_stage(weights: &[i16]) -> Vec<i16> {
        let (small, more) = (Self::SHAPE.symbols(0).pow(6) as usize, Self::SHAPE.stages - 1);
        let tuples = weights.chunks(Self::TUPLE_WEIGHTS - more * small);
        tuples
            .flat_map(|tuple| [&tuple[..small.min(tuple.len())].repeat(more), tuple].concat())
            .collect()
    }

    /// Finds the weights for `board`, and starts fetching those of the two views that change most.
    #[inline]
    pub(super) fn locate(&self, board: Packed<SIDE>, features: &mut Features) {
        let stage = board.count_from(LARGE).saturating_sub(FIRST_STAGE).min(Self::SHAPE.stages - 1);
        let table = stage as u64 * Self::SHAPE.symbols(0).pow(6);
        for (bits, features) in board.symmetries().into_iter().zip(features) {
            for (tuple, cells) in Self::SHAPE.tuples.iter().enumerate() {
                let term = |pair: usize| {
                    Self::PAIR_TERMS[pair][usize::from((bits >> (4 * cells[pair])) as u8)]
                };
                features[tuple] = table + term(0) + term(1) + term(2);
                prefetch(&self.weights, Self::place(tuple, features[tuple], 0));
                prefetch(&self.weights, Self::place(tuple, features[tuple], 1));
            }
        }
    }

    #[inline]
    fn place(tuple: usize, lanes: u64, view: usize) -> usize {
        let index = (lanes >> (LANE * view) & ((1 << LANE) - 1)) as usize;
        tuple * Self::TUPLE_WEIGHTS + Self::VIEW_STARTS[view] + index
    }

    /// Visits each place among the weights that `features` names.
    #[inline]
    pub(super) fn each_place(features: &Features, mut visit: impl FnMut(usize)) {
        for symmetry in features {
            for (tuple, lanes) in symmetry[..Self::TUPLES].iter().enumerate() {
                for view in 0..VIEWS {
                    visit(Self::place(tuple, *lanes, view));
                }
            }
        }
    }

    /// The sum of the weights that `features` names.
    #[inline]
    pub(super) fn sum(&self, features: &Features) -> i32 {
        let weights = &self.weights[..Self::WEIGHTS];
        let mut sum = 0;
        Self::each_place(features, |place| sum += i32::from(weights[place]));
        sum
    }

    /// The sum for each board. All are located before any is read, so their cache misses overlap.
    #[inline]
    pub(super) fn sums(&self, boards: &[Option<Packed<SIDE>>; 4]) -> [i32; 4] {
        let mut features = [Features::default(); 4];
        for (board, features) in boards.iter().zip(&mut features) {
            if let Some(board) = board {
                self.locate(*board, features);
            }
        }
        std::array::from_fn(|way| boards[way].map_or(0, |_| self.sum(&features[way])))
    }
}

/// Asks the processor to start loading `items[place]`. Cache misses are most of the time that a
/// network takes, and overlapping them this way makes training 1.7 times as fast.
#[inline]
#[cfg_attr(target_arch = "x86_64", expect(unsafe_code))]
pub(super) fn prefetch<T>(items: &[T], place: usize) {
    let address = items.as_ptr().wrapping_add(place);
    // SAFETY: every x86-64 has this instruction, and it is a hint that no address can make fault.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
