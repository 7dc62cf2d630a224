//! Dealing the board that a match starts from.

use sanpan_grid::{Millis, Rng, Size};
use sanpan_link::{Board, Difficulty, Kind, Map, Shift, deal_deck};
use serde::{Deserialize, Serialize};

use super::Entrant;
use crate::{Arena, Item, Mode, Refusal, Settings};

const COOP_CLOCK: Millis = Millis::from_secs(120);
const PAIRS_PER_ITEM: usize = 2;

/// All that is needed to begin, or to replay, a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) mode: Mode,
    pub(crate) shift: Shift,
    pub(crate) items: bool,
    pub(crate) kinds: u8,
    pub(crate) clock: Millis,
    pub(crate) starts_at: Millis,
    pub(crate) board: Board,
    pub(crate) players: Vec<Entrant>,
}

/// About thirty pairs a player, in the proportions of a screen.
fn coop_size(players: usize) -> Size {
    match players {
        ..=2 => Size::new(8, 15),
        3 => Size::new(10, 18),
        4 => Size::new(12, 20),
        5 => Size::new(13, 22),
        _ => Size::new(15, 24),
    }
}

impl Setup {
    /// A board for `players`, who are yet to be named.
    pub(crate) fn deal(
        settings: Settings,
        players: usize,
        starts_at: Millis,
        rng: &mut Rng,
    ) -> Result<Self, Refusal> {
        let Settings { mode, shift, difficulty, items, .. } = settings;
        let is_coop = mode == Mode::Coop;
        let map = if is_coop {
            Map::rectangle(coop_size(players)).ok()
        } else {
            let random = || Arena::all().nth(rng.below(Arena::all().count()));
            settings.map.or_else(random).map(|arena| arena.named().map.clone())
        };
        let map = map.ok_or(Refusal::NoDeal)?;
        let kinds = match difficulty {
            Difficulty::Easy => 14,
            Difficulty::Normal => 20,
            Difficulty::Hard => 30,
        };
        let dealt_items =
            Item::ALL.into_iter().filter(|item| items && !(is_coop && item.is_attack()));
        let deck: Vec<Kind> = dealt_items
            .flat_map(|item| [item.tile_kind(); PAIRS_PER_ITEM])
            .chain(Kind::up_to(kinds).cycle())
            .take(map.pair_count())
            .collect();
        let board = deal_deck(&map, &deck, shift, difficulty, rng).or(Err(Refusal::NoDeal))?.board;
        let clock = if is_coop { COOP_CLOCK } else { settings.patience.time() };
        Ok(Self { mode, shift, items, kinds, clock, starts_at, board, players: Vec::new() })
    }
}
