//! The named maps and the levels, which are kept as text in `data/`.

mod read;

use std::sync::LazyLock;

use sanpan_grid::Millis;

use crate::{Map, Setup, Shift};

// The files are part of the program, and its tests read them, so a fault never reaches a player.
static MAPS: LazyLock<Vec<NamedMap>> =
    LazyLock::new(|| read::maps(include_str!("../../data/maps.txt")).expect("data/maps.txt"));
static LEVELS: LazyLock<Vec<Level>> =
    LazyLock::new(|| read::levels(include_str!("../../data/levels.txt")).expect("data/levels.txt"));

/// A shape for levels, free play and battles: at most 11 × 19, with an even number of tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedMap {
    /// A name that never changes, for saves and as the key of its translations.
    pub id: &'static str,
    /// The shape.
    pub map: Map,
}

impl NamedMap {
    /// Every named map.
    pub fn all() -> &'static [Self] {
        &MAPS
    }

    /// The map called `id`.
    pub fn find(id: &str) -> Option<&'static Self> {
        MAPS.iter().find(|named| named.id == id)
    }
}

/// What a level is the first to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lesson {
    /// How tiles link.
    Links,
    /// Walls block paths.
    Walls,
    /// This shift rule.
    Shift(Shift),
}

/// One level of the campaign.
///
/// ```
/// let level = sanpan_link::Level::find(1).unwrap();
/// let game = level.setup.start(&mut sanpan_grid::Rng::new(5))?;
/// assert_eq!(game.pairs_left(), level.setup.map.pair_count());
/// # Ok::<(), sanpan_link::DealError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// Its place in the campaign, from 1.
    pub number: u16,
    /// The [`Chapter::id`] of its chapter.
    pub chapter: &'static str,
    /// The [`NamedMap::id`] of its map.
    pub map_id: &'static str,
    /// What to deal.
    pub setup: Setup,
    /// The playing time that earns a second star.
    pub par: Millis,
    /// What to explain before it starts.
    pub lesson: Option<Lesson>,
}

impl Level {
    /// Every level, in order.
    pub fn all() -> &'static [Self] {
        &LEVELS
    }

    /// The level with this number, from 1.
    pub fn find(number: u16) -> Option<&'static Self> {
        LEVELS.get(usize::from(number.checked_sub(1)?))
    }
}

/// A run of levels under one name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// A name that never changes, the key of its translations.
    pub id: &'static str,
    /// Its levels, in order.
    pub levels: &'static [Level],
}

impl Chapter {
    /// Every chapter, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        let runs = Level::all().chunk_by(|a, b| a.chapter == b.chapter);
        runs.map(|levels| Self { id: levels[0].chapter, levels })
    }
}
