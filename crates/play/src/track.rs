//! Where a Minesweeper player's pointer went, and which buttons they used.

use data_encoding::BASE64_NOPAD;
use sanpan_grid::{Cell, Millis};
use sanpan_mines::Move;
use sanpan_video::{ButtonClicks, ClickKind, Sample, Video};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Step;

/// Places are kept to a sixteenth of a cell.
const UNITS_PER_CELL: f32 = 16.0;
/// Movement is noted at most this often, which is about once a frame.
const INTERVAL: Millis = Millis(16);
/// Past this many samples only clicks are noted. It is about a quarter of an hour of movement.
const MOST_MOVEMENT: usize = 60_000;
/// A sample's kind, by its number in a file.
const KINDS: [Option<ClickKind>; 4] =
    [None, Some(ClickKind::Left), Some(ClickKind::Right), Some(ClickKind::Double)];

/// The pointer's path, with each click on it. In a game of our own there is one click for each move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Track {
    samples: Vec<Sample>,
}

impl Track {
    /// Whether nothing is noted.
    pub(crate) fn is_empty(&self) -> bool {
        self.samples.is_empty()
    }

    /// The samples up to a game time.
    pub fn until(&self, time: Millis) -> &[Sample] {
        &self.samples[..self.samples.partition_point(|sample| sample.at <= time)]
    }

    /// A sample's place as a row and a column, in cells from the board's corner.
    pub fn place_of(sample: &Sample) -> [f32; 2] {
        [sample.y, sample.x].map(|units| f32::from(units) / UNITS_PER_CELL)
    }

    /// How far the pointer had gone by a game time, in cells.
    pub(crate) fn length(&self, time: Millis) -> f32 {
        let distance = |pair: &[Sample]| {
            let [from, to] = [&pair[0], &pair[1]].map(Self::place_of);
            (to[0] - from[0]).hypot(to[1] - from[1])
        };
        self.until(time).windows(2).map(distance).sum()
    }

    /// The clicks up to a game time.
    pub fn clicks(&self, time: Millis) -> ButtonClicks {
        self.until(time).iter().filter_map(|sample| sample.click).collect()
    }

    /// Notes that the pointer is at a [place](Self::place_of).
    pub(crate) fn point_at(&mut self, place: [f32; 2], at: Millis) {
        let [y, x] = in_units(place);
        let is_worth_noting =
            |last: &Sample| (last.x, last.y) != (x, y) && at >= last.at + INTERVAL;
        if self.samples.len() < MOST_MOVEMENT && self.samples.last().is_none_or(is_worth_noting) {
            self.samples.push(Sample { at, x, y, click: None });
        }
    }

    /// Notes a click: at the `pointer` if that is on `cell`, and else in the cell's middle. Without a
    /// cell it stays where the pointer last was.
    pub(crate) fn click(
        &mut self,
        kind: ClickKind,
        cell: Option<Cell>,
        pointer: Option<[f32; 2]>,
        at: Millis,
    ) {
        let last = self.samples.last();
        let corner = cell.map(|cell| [cell.row, cell.col].map(f32::from));
        let middle = corner.map(|corner| corner.map(|cells| cells + 0.5));
        let place = pointer.filter(|place| Some(place.map(f32::floor)) == corner).or(middle);
        let [y, x] = place
            .or(last.map(Self::place_of))
            .unwrap_or_default()
            .map(|it| (it * UNITS_PER_CELL) as i16);
        let at = last.map_or(at, |last| last.at.max(at));
        self.samples.push(Sample { at, x, y, click: Some(kind) });
    }

    /// Adds a click for each move that has none, as in a game of release 0.1.0 or after a crash.
    pub(crate) fn catch_up(&mut self, steps: &[Step<Move>]) {
        let noted = self.samples.iter().filter(|sample| sample.click.is_some()).count();
        let clicks = steps.iter().filter_map(|step| Some((click_of(&step.play)?, step.at)));
        for ((kind, cell), at) in clicks.skip(noted) {
            self.click(kind, cell, None, at);
        }
    }

    /// A video's track, timed from `start`.
    pub(crate) fn of_video(video: &Video, start: Millis) -> Self {
        let mut track = Self::default();
        let mut clicks = video.counted_clicks().iter().peekable();
        for (index, event) in video.events().iter().enumerate() {
            let place =
                [event.y, event.x].map(|pixels| pixels as f32 / f32::from(video.cell_size()));
            let at = event.at - start;
            if let Some(&(_, kind)) = clicks.next_if(|(of, _)| *of == index) {
                let [y, x] = in_units(place);
                track.samples.push(Sample { at, x, y, click: Some(kind) });
            } else if event.at > start {
                track.point_at(place, at);
            }
        }
        track
    }
}

/// A place in cells, in the units that a sample holds.
fn in_units(place: [f32; 2]) -> [i16; 2] {
    place.map(|cells| (cells * UNITS_PER_CELL).floor() as i16)
}

/// The click that makes a move, and its cell. A wasted move does not say which button or cell was
/// clicked, so it counts as a left click with no cell.
pub(crate) fn click_of(play: &Move) -> Option<(ClickKind, Option<Cell>)> {
    Some(match *play {
        Move::Begin { first: cell, .. } | Move::Reveal(cell) => (ClickKind::Left, Some(cell)),
        Move::Chord(cell) => (ClickKind::Double, Some(cell)),
        Move::Mark(cell, _) => (ClickKind::Right, Some(cell)),
        Move::Waste => (ClickKind::Left, None),
        Move::Aid => return None,
    })
}

/// The change from one sample to the next: the time with the kind in its two low bits, x and y.
type Delta = (u64, i16, i16);

const ORIGIN: Sample = Sample { at: Millis::ZERO, x: 0, y: 0, click: None };

/// Deltas are small, so as variable-length integers they take about three bytes each.
impl Serialize for Track {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let delta = |(last, next): (&Sample, &Sample)| -> Delta {
            let kind = KINDS.iter().take_while(|&&kind| kind != next.click).count() as u64;
            (
                (next.at - last.at).0 << 2 | kind,
                next.x.wrapping_sub(last.x),
                next.y.wrapping_sub(last.y),
            )
        };
        let pairs = std::iter::once(&ORIGIN).chain(&self.samples).zip(&self.samples);
        let bytes = postcard::to_allocvec(&pairs.map(delta).collect::<Vec<_>>());
        BASE64_NOPAD.encode(&bytes.map_err(serde::ser::Error::custom)?).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Track {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let bytes = BASE64_NOPAD.decode(text.as_bytes()).map_err(D::Error::custom)?;
        let deltas: Vec<Delta> = postcard::from_bytes(&bytes).map_err(D::Error::custom)?;
        let follow = |last: &mut Sample, (time, right, down): Delta| {
            *last = Sample {
                at: last.at + Millis(time >> 2),
                x: last.x.wrapping_add(right),
                y: last.y.wrapping_add(down),
                click: KINDS[(time & 3) as usize],
            };
            Some(*last)
        };
        Ok(Self { samples: deltas.into_iter().scan(ORIGIN, follow).collect() })
    }
}
