//! The named maps, the levels and the side trails, which are kept as text in `data/`.

use std::sync::LazyLock;

use sanpan_grid::Millis;

use crate::{Difficulty, Map, Rules, Setup, Shift, Special};

// The files are part of the program, and its tests read them, so a fault never reaches a player.
static MAPS: LazyLock<Vec<NamedMap>> =
    LazyLock::new(|| read_maps(include_str!("../data/maps.txt")).expect("data/maps.txt"));
static LEVELS: LazyLock<Vec<Level>> =
    LazyLock::new(|| read_levels(include_str!("../data/levels.txt")).expect("data/levels.txt"));

static TRAILS: LazyLock<Vec<Level>> =
    LazyLock::new(|| read_trails(include_str!("../data/trails.txt")).expect("data/trails.txt"));

/// Side trails are numbered from 101, which leaves the campaign room to grow.
const BEFORE_TRAILS: u16 = 100;

/// How many stars a chapter needs to open each of its side trails. The trails' own stars count.
const TRAIL_STARS: [u16; 6] = [4, 9, 14, 20, 26, 32];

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

/// One level of the campaign, or of a side trail.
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
    /// Its place in the campaign, from 1, or for a side trail from 101.
    pub number: u16,
    /// The [`Chapter::id`] of its chapter.
    pub chapter: &'static str,
    /// The [`NamedMap::id`] of its map. A side trail has a map of its own, with an id like those.
    pub map_id: &'static str,
    /// What to deal.
    pub setup: Setup,
    /// The playing time that earns a second star.
    pub par: Millis,
    /// What to explain before it starts.
    pub lesson: Option<Lesson>,
    /// The sort of special tile to explain before it starts.
    pub teaches: Option<Special>,
}

impl Level {
    /// Every level of the campaign, in order.
    pub fn all() -> &'static [Self] {
        &LEVELS
    }

    /// Every side trail, in order.
    pub fn trails() -> &'static [Self] {
        &TRAILS
    }

    /// The level or side trail with this number.
    pub fn find(number: u16) -> Option<&'static Self> {
        match number.checked_sub(BEFORE_TRAILS + 1) {
            Some(place) => TRAILS.get(usize::from(place)),
            None => LEVELS.get(usize::from(number.checked_sub(1)?)),
        }
    }

    /// Its place among the side trails, from 1, if it is one.
    pub fn trail_number(&self) -> Option<u16> {
        self.number.checked_sub(BEFORE_TRAILS)
    }

    /// If it is a side trail, how many stars in its chapter it takes to open it.
    pub fn opens_at(&self) -> Option<u16> {
        Some(TRAIL_STARS[usize::from(self.trail_number()? - 1) % TRAIL_STARS.len()])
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

    /// The chapter with this id.
    pub fn find(id: &str) -> Option<Self> {
        Self::all().find(|chapter| chapter.id == id)
    }

    /// Its side trails, in the order that they open.
    pub fn trails(self) -> impl Iterator<Item = &'static Level> + Clone {
        Level::trails().iter().filter(move |trail| trail.chapter == self.id)
    }
}

fn read_maps(text: &'static str) -> Result<Vec<NamedMap>, String> {
    let named = |(id, rows): (_, Vec<_>)| match rows.join("\n").parse() {
        Ok(map) => Ok(NamedMap { id, map }),
        Err(error) => Err(format!("{id}: {error}")),
    };
    sections(text)?.into_iter().map(named).collect()
}

fn read_levels(text: &'static str) -> Result<Vec<Level>, String> {
    let mut levels = Vec::new();
    for (chapter, lines) in sections(text)? {
        for line in lines {
            let named = line.split_whitespace().next().and_then(NamedMap::find).ok_or("map");
            let level =
                named.and_then(|named| read_level(levels.len() as u16 + 1, chapter, named, line));
            levels.push(level.map_err(|column| format!("bad {column} in {line:?}"))?);
        }
    }
    Ok(levels)
}

/// Reads side trails. Each is a row like a level's, a `+` with its special tiles, and its shape.
fn read_trails(text: &'static str) -> Result<Vec<Level>, String> {
    let mut trails = Vec::new();
    for (chapter, lines) in sections(text)? {
        for lines in lines.chunk_by(|_, next| !next.contains('+')) {
            let (line, words) = lines[0].split_once('+').unwrap_or_default();
            let id = line.split_whitespace().next().unwrap_or_default();
            let shape = lines[1..].join("\n").parse::<Map>().ok();
            let map = shape.and_then(|map| map.with_words(words.split_whitespace())).ok_or("map");
            let number = BEFORE_TRAILS + trails.len() as u16 + 1;
            let trail =
                map.and_then(|map| read_level(number, chapter, &NamedMap { id, map }, line));
            trails.push(trail.map_err(|column| format!("bad {column} in {:?}", lines[0]))?);
        }
    }
    Ok(trails)
}

/// Reads one row of the table, or names the column at fault.
fn read_level(
    number: u16,
    chapter: &'static str,
    named: &NamedMap,
    line: &str,
) -> Result<Level, &'static str> {
    let words: Vec<_> = line.split_whitespace().collect();
    let [_, kinds, shift, difficulty, clock, par, ref lesson @ ..] = words[..] else {
        return Err("number of columns");
    };
    let shift = Shift::ALL.into_iter().find(|known| known.id() == shift).ok_or("shift")?;
    let difficulty = Difficulty::ALL.into_iter().find(|known| known.id() == difficulty);
    let seconds = |word: &str| word.parse().map(Millis::from_secs).or(Err("time"));
    let rules = Rules::new(shift, difficulty.ok_or("difficulty")?, Some(seconds(clock)?));
    let setup = Setup { map: named.map.clone(), kinds: kinds.parse().or(Err("kinds"))?, rules };
    let (lesson, teaches) = match lesson {
        [] => (None, None),
        ["links"] => (Some(Lesson::Links), None),
        ["walls"] => (Some(Lesson::Walls), None),
        ["shift"] => (Some(Lesson::Shift(shift)), None),
        [special] => (None, Some(Special::find(special).ok_or("lesson")?)),
        _ => return Err("lesson"),
    };
    Ok(Level { number, chapter, map_id: named.id, setup, par: seconds(par)?, lesson, teaches })
}

/// Cuts a data file into its sections, which are headed `[id]`. A comment starts with `;`.
fn sections(text: &str) -> Result<Vec<(&str, Vec<&str>)>, String> {
    let mut sections: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in text.lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with(';')) {
        match (line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')), sections.last_mut())
        {
            (Some(id), _) => sections.push((id, Vec::new())),
            (None, Some((_, lines))) => lines.push(line),
            (None, None) => return Err(format!("{line:?} stands before the first heading")),
        }
    }
    Ok(sections)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_in_the_data_is_named() {
        assert_eq!(read_maps("oo").unwrap_err(), "\"oo\" stands before the first heading");
        assert_eq!(
            read_maps("[a]\nox").unwrap_err(),
            "a: line 1, column 2: \"x\" is not `o`, `#` or `.`"
        );
        let error = read_levels("[a]\ngem 4 sideways easy 9 9").unwrap_err();
        assert_eq!(error, "bad shift in \"gem 4 sideways easy 9 9\"");
    }
}
