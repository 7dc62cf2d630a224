//! What events carry of a battle: the board that it starts from, and each play after that.

use sanpan_grid::{Cell, Millis, Rng, Size};
use sanpan_link::{Board, Difficulty, Kind, Map, Shift, deal_deck};
use serde::{Deserialize, Serialize};

use crate::{Arena, Item, MemberId, Mode, Refusal, Settings, Summary, TileId};

const COOP_CLOCK: Millis = Millis::from_secs(120);
const PAIRS_PER_ITEM: usize = 2;

/// The board and the rules of a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub(crate) mode: Mode,
    pub(crate) shift: Shift,
    pub(crate) items: bool,
    pub(crate) kinds: u8,
    pub(crate) clock: Millis,
    pub(crate) starts_at: Millis,
    pub(crate) board: Board,
}

/// A step of a match, with its random outcome.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Play {
    Linked {
        player: MemberId,
        tiles: [TileId; 2],
    },
    Bombed {
        player: MemberId,
        tiles: [TileId; 2],
    },
    Shuffled {
        player: MemberId,
        board: Board,
        free: bool,
    },
    Attacked {
        player: MemberId,
        target: MemberId,
        item: Item,
        added: Vec<(Cell, Kind)>,
    },
    TimedOut(Vec<MemberId>),
    /// After an outage, every moment of the match moves later `by` this much.
    Postponed {
        by: Millis,
        starts_at: Millis,
    },
    Finished {
        summary: Summary,
        digest: u32,
    },
}

impl Play {
    /// Whether a player chose it: a pair or an item.
    pub(crate) fn is_move(&self) -> bool {
        match self {
            Self::Linked { .. } | Self::Bombed { .. } | Self::Attacked { .. } => true,
            Self::Shuffled { free, .. } => !free,
            Self::TimedOut(_) | Self::Postponed { .. } | Self::Finished { .. } => false,
        }
    }
}

/// The shared board of co-op: about thirty pairs a player, in the proportions of a screen.
fn coop_size(players: usize) -> Size {
    match players {
        ..=2 => Size::new(8, 15),
        3 => Size::new(10, 18),
        // On a small phone, the tiles of a larger board would be too small to tap.
        _ => Size::new(12, 18),
    }
}

impl Setup {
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
        } else if let Some(drawn) = settings.drawn {
            drawn.map()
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
        Ok(Self { mode, shift, items, kinds, clock, starts_at, board })
    }
}
