//! The figures over a board, which are the same in play and in a replay.

use sanpan_grid::Millis;
use sanpan_link::{Goal, Special};
use sanpan_play::figures::{self, Stat};
use sanpan_play::{AidLevel, Game, Language, Records, link, t};

/// With this little time left, the clock warns.
pub(super) const URGENT: Millis = Millis::from_secs(10);

/// A figure, and what kind of figure it is, so that a front end can give it a look of its own.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// What kind it is.
    pub role: Role,
    /// Its label and value.
    pub stat: Stat,
}

/// The kinds of figure.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Role {
    /// The time that is left, or that has passed.
    Clock,
    /// A run of quick pairs.
    Combo {
        /// How many pairs it has, or 0.
        count: u32,
        /// The points that its latest pair scored, in a game that has a score.
        pays: Option<u32>,
        /// The share of the time for extending it that is left, if that is known.
        left: Option<f32>,
    },
    /// The score, which is this number.
    Score(u128),
    /// Any other count.
    Count,
}

/// A clock as a bar.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TimeBar {
    /// How full it is, from 0 to 1. It empties toward a limit, and fills where there is none.
    pub share: f32,
    /// Whether the time is running out.
    pub is_urgent: bool,
    /// A level's par time.
    pub par: Option<ParMark>,
}

/// Where par lies on a [`TimeBar`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ParMark {
    /// The par time.
    pub time: Millis,
    /// How full the bar is at that time.
    pub share: f32,
    /// Whether that time has passed.
    pub is_missed: bool,
}

impl Figure {
    /// A figure of this kind.
    pub fn new(role: Role, stat: Stat) -> Self {
        Self { role, stat }
    }

    /// A combo of `count` pairs. The other arguments are those of [`Role::Combo`].
    pub fn combo(count: u32, pays: Option<u32>, left: Option<f32>, language: Language) -> Self {
        let value = match pays.filter(|_| count > 1) {
            Some(points) => format!("×{count} +{points}"),
            None => format!("×{}", count.max(1)),
        };
        let stat = Stat::new(t!(language, "combo"), value).hot(count > 1);
        Self::new(Role::Combo { count, pays, left }, stat)
    }

    fn score(score: u128, language: Language) -> Self {
        Self::new(Role::Score(score), Stat::new(t!(language, "score"), figures::grouped(score)))
    }

    /// The same figure, as one that gives way on a narrow screen.
    #[must_use]
    pub fn minor(self) -> Self {
        Self { stat: self.stat.minor(), ..self }
    }
}

impl TimeBar {
    /// The bar of a clock with `left` to run, which is full at `full`.
    pub fn draining(left: Millis, full: Millis, is_urgent: bool) -> Self {
        Self { share: share(left, full), is_urgent, par: None }
    }
}

impl ParMark {
    fn new(time: Millis, share: f32, elapsed: Millis) -> Self {
        Self { time, share, is_missed: elapsed > time }
    }
}

fn share(part: Millis, whole: Millis) -> f32 {
    (part.0 as f32 / whole.0.max(1) as f32).min(1.0)
}

/// What a game shows over its board when `elapsed` game time has passed.
pub trait Figures: Game {
    /// The figures. `aid` chooses which of the `records` the game competes with.
    fn figures(
        &self,
        elapsed: Millis,
        aid: AidLevel,
        records: &Records,
        language: Language,
    ) -> Vec<Figure>;

    /// The [`figures`](Self::figures) as plain text.
    fn stats(
        &self,
        elapsed: Millis,
        aid: AidLevel,
        records: &Records,
        language: Language,
    ) -> Vec<Stat> {
        self.figures(elapsed, aid, records, language).into_iter().map(|it| it.stat).collect()
    }

    /// The clock as a bar, if there is a time limit or a `par` time to measure it against.
    fn time_bar(&self, _elapsed: Millis, _par: Option<Millis>) -> Option<TimeBar> {
        None
    }
}

impl Figures for sanpan_link::Game {
    fn figures(
        &self,
        elapsed: Millis,
        _: AidLevel,
        _: &Records,
        language: Language,
    ) -> Vec<Figure> {
        let combo = self.combo(elapsed);
        let combo_left = share(self.combo_time_left(elapsed), Self::COMBO_WINDOW);
        let clock = match self.time_left(elapsed) {
            Some(left) => {
                Stat::new(t!(language, "time-left"), figures::countdown(left)).hot(left <= URGENT)
            }
            None => Stat::new(t!(language, "time"), figures::minutes(elapsed)),
        };
        let left = |special| {
            Stat::new(link::special_name(special, language), self.board().count_of(special))
        };
        // Where something else wins the game, that is counted in place of the pairs.
        let to_do = match self.goal() {
            Goal::Thaw => left(Special::Ice),
            Goal::Defuse => left(Special::Firecracker),
            Goal::Combo(length) => Stat::new(
                t!(language, "goal-combo-label"),
                format!("{} / {length}", self.best_combo()),
            ),
            _ => Stat::new(t!(language, "link-pairs-left"), self.pairs_left()).minor(),
        };
        let to_do = self.run().map_or(to_do, |run| {
            Stat::new(t!(language, "run-lives"), run.lives).hot(run.lives == 1)
        });
        vec![
            Figure::combo(combo, Some(Self::pair_points(combo)), Some(combo_left), language),
            Figure::new(Role::Count, to_do),
            Figure::score(self.score().into(), language).minor(),
            Figure::new(Role::Clock, clock),
        ]
    }

    fn time_bar(&self, elapsed: Millis, par: Option<Millis>) -> Option<TimeBar> {
        let left = self.time_left(elapsed)?;
        let deadline = self.deadline()?;
        let full = self.rules().limit?.max(left);
        // Each pair puts the deadline off, so the mark moves along with the end of the bar.
        let mark = |par| ParMark::new(par, share(deadline - par, full), deadline - left);
        Some(TimeBar { par: par.map(mark), ..TimeBar::draining(left, full, left <= URGENT) })
    }
}

impl Figures for sanpan_mines::Game {
    fn figures(
        &self,
        elapsed: Millis,
        _: AidLevel,
        _: &Records,
        language: Language,
    ) -> Vec<Figure> {
        let time = self.elapsed(elapsed);
        let mines = Stat::new(t!(language, "mines-left"), self.mines_left());

        vec![
            Figure::new(Role::Count, mines.hot(self.mines_left() < 0)),
            Figure::new(Role::Clock, Stat::new(t!(language, "time"), figures::tenths(time))),
        ]
    }

    fn time_bar(&self, elapsed: Millis, par: Option<Millis>) -> Option<TimeBar> {
        let par = par?;
        let time = self.elapsed(elapsed);
        let full = Millis(par.0 * 5 / 4);
        let mark = ParMark::new(par, share(par, full), time);
        Some(TimeBar { share: share(time, full), is_urgent: false, par: Some(mark) })
    }
}

impl Figures for sanpan_merge::Game {
    fn figures(
        &self,
        elapsed: Millis,
        aid: AidLevel,
        records: &Records,
        language: Language,
    ) -> Vec<Figure> {
        let standing = records.standing(self.rules());
        if self.rules().trial().is_some() {
            let best = standing.best_time.map_or_else(|| figures::NONE.to_owned(), figures::tenths);
            return vec![
                Figure::new(Role::Count, Stat::new(t!(language, "records-best-time"), best)),
                Figure::new(Role::Clock, Stat::new(t!(language, "time"), figures::tenths(elapsed))),
            ];
        }
        let best = |label, level| {
            let earlier = standing.best(level == AidLevel::Aided);
            let best = if level == aid { earlier.max(self.score()) } else { earlier };
            Figure::new(Role::Count, Stat::new(label, figures::grouped(best)))
        };
        let mut figures = vec![
            Figure::score(self.score(), language),
            best(t!(language, "best"), AidLevel::Unaided),
        ];
        if aid == AidLevel::Aided || (aid == AidLevel::Autoplayed && standing.best(true) > 0) {
            figures.push(best(t!(language, "best-assisted"), AidLevel::Aided).minor());
        }
        figures
    }
}
