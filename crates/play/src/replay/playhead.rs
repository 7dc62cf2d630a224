//! Where in a replay the viewer is, and how that moves with time.

use sanpan_grid::Millis;

/// A longer wait between two moves is shown in this long, so that nobody watches an idle board.
const LONGEST_WAIT: u64 = 4000;
/// The starting board is seen for at least this long.
const LEAD_IN: u64 = 500;
/// The speeds, in percent, in the order that they are offered.
const SPEEDS: [u64; 6] = [100, 200, 400, 800, 1600, 50];

/// A place on a replay's timeline. Each `now` is a reading of one steady clock.
#[derive(Clone, Debug)]
pub struct Playhead {
    /// The start and then each move: its game time, and its place in milliseconds at normal speed.
    /// Places rise strictly, so each count of moves has one even where moves share a time.
    marks: Vec<(Millis, u64)>,
    place: u64,
    /// While it plays, a place that it passed and when.
    playing: Option<(u64, Millis)>,
    speed: usize,
}

impl Playhead {
    /// Paused at `start`, before moves that are made at these game `times`.
    pub fn new(start: Millis, times: impl IntoIterator<Item = Millis>) -> Self {
        let mut marks = vec![(start, 0)];
        for time in times {
            let (last, place) = marks[marks.len() - 1];
            let shortest = if place == 0 { LEAD_IN } else { 1 };
            marks.push((time.max(last), place + (time - last).0.clamp(shortest, LONGEST_WAIT)));
        }
        Self { marks, place: 0, playing: None, speed: 0 }
    }

    /// How many moves there are.
    pub fn moves(&self) -> usize {
        self.marks.len() - 1
    }

    /// How many of them have been made.
    pub fn count(&self) -> usize {
        self.marks.partition_point(|&(_, place)| place <= self.place) - 1
    }

    /// The game time. Through a long wait it runs faster.
    pub fn time(&self) -> Millis {
        let count = self.count();
        let (time, place) = self.marks[count];
        let Some(&(next_time, next_place)) = self.marks.get(count + 1) else { return time };
        let gone = u128::from((next_time - time).0) * u128::from(self.place - place);
        time + Millis((gone / u128::from(next_place - place)) as u64)
    }

    /// How far along the timeline it is, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.place as f32 / self.length().max(1) as f32
    }

    /// How far along the timeline the move after the first `count` is.
    pub fn share_before(&self, count: usize) -> f32 {
        self.place_before(count) as f32 / self.length().max(1) as f32
    }

    /// Whether it moves by itself.
    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// Its speed, in percent.
    pub fn speed(&self) -> u64 {
        SPEEDS[self.speed]
    }

    /// Plays or pauses. Playing at the end starts again.
    pub fn set_playing(&mut self, playing: bool, now: Millis) {
        if playing && self.place == self.length() {
            self.place = 0;
        }
        self.playing = playing.then_some((self.place, now));
    }

    /// Goes on to the next speed, and from the fastest to the slowest.
    pub fn change_speed(&mut self, now: Millis) {
        self.advance(now);
        self.speed = (self.speed + 1) % SPEEDS.len();
        self.playing = self.playing.map(|_| (self.place, now));
    }

    /// Moves with the time, if it plays. It pauses at the end.
    pub fn advance(&mut self, now: Millis) {
        if let Some((from, since)) = self.playing {
            let gone = (now - since).0.saturating_mul(self.speed()) / 100;
            self.place = from.saturating_add(gone).min(self.length());
            self.playing = self.playing.filter(|_| self.place < self.length());
        }
    }

    /// Pauses just after the first `count` moves.
    pub fn seek_after(&mut self, count: usize) {
        self.stop_at(self.marks[count.min(self.moves())].1);
    }

    /// Pauses just before the move that follows the first `count`.
    pub fn seek_before(&mut self, count: usize) {
        self.stop_at(self.place_before(count));
    }

    /// Pauses at a share of the timeline.
    pub fn seek_share(&mut self, share: f32) {
        self.stop_at((f64::from(share) * self.length() as f64).round() as u64);
    }

    fn stop_at(&mut self, place: u64) {
        (self.place, self.playing) = (place.min(self.length()), None);
    }

    fn place_before(&self, count: usize) -> u64 {
        self.marks.get(count.saturating_add(1)).map_or(self.length(), |&(_, place)| place - 1)
    }

    fn length(&self) -> u64 {
        self.marks[self.moves()].1
    }
}
