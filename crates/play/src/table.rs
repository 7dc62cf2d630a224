//! A category's results as an enthusiast wants them: further bests, and a table to sort or export.

use std::cmp::Reverse;
use std::collections::HashMap;

use sanpan_grid::Millis;
use sanpan_merge::Tile;

use crate::counters::Counters;
use crate::figures::{self, Stat};
use crate::progress::Category;
use crate::{GameId, GameResult, Language, Records, t};

/// The span of the recent rate of wins.
const LAST_GAMES: usize = 100;
/// How many tiles have their rate shown, from the largest that was made.
const RATED_TILES: usize = 4;

/// How a column's numbers are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Unit {
    Count,
    Thousandths,
    Percent,
}

/// The id of a column's name, its unit, and how to read its number from a game.
type Column = (&'static str, Unit, fn(&Row) -> Option<u128>);

const TIME: Column = ("table-seconds", Unit::Thousandths, |row| Some(row.result.time.0.into()));
const SCORE: Column = ("score", Unit::Count, |row| Some(row.result.score));
const MINES: &[Column] = &[
    TIME,
    ("counter-speed", Unit::Thousandths, |row| {
        Some(row.counters()?.speed(row.result.time)?.into())
    }),
    ("mines-efficiency", Unit::Percent, |row| Some(row.counters()?.efficiency()?.into())),
    ("counter-bbbv", Unit::Count, |row| Some(row.counters()?.bbbv[1].into())),
    ("table-solved", Unit::Count, |row| Some(row.counters()?.bbbv[0].into())),
    ("counter-zini", Unit::Count, |row| Some(row.counters()?.zini.into())),
    ("counter-left", Unit::Count, |row| Some(row.counters()?.left.into())),
    ("counter-right", Unit::Count, |row| Some(row.counters()?.right.into())),
    ("counter-chords", Unit::Count, |row| Some(row.counters()?.chords.into())),
    ("counter-wasted", Unit::Count, |row| Some(row.counters()?.wasted.into())),
    ("counter-openings", Unit::Count, |row| Some(row.counters()?.openings[1].into())),
    ("counter-islands", Unit::Count, |row| Some(row.counters()?.islands[1].into())),
    ("counter-path", Unit::Count, |row| Some(row.counters()?.path.into())),
];
const MERGE: &[Column] = &[
    SCORE,
    ("merge-largest", Unit::Count, |row| Some(row.result.tally.largest()?.value())),
    TIME,
    ("table-to-goal", Unit::Thousandths, |row| Some(row.to_goal?.0.into())),
];

/// One game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Row {
    /// How it went.
    pub result: GameResult,
    /// The game time at which it was first won.
    to_goal: Option<Millis>,
}

impl Row {
    fn counters(&self) -> Option<Counters> {
        self.result.tally.counters
    }

    /// Whether it was won or lost, and whether with help, in a word or two.
    pub fn verdict(&self, language: Language) -> String {
        let result = &self.result;
        let id = match result.outcome {
            _ if result.is_win() => "result-won",
            Some(_) => "result-lost",
            None => "result-unfinished",
        };
        let mut words = vec![t!(language, id)];
        words.extend(result.assisted.then(|| t!(language, "result-aided")));
        words.join(" · ")
    }
}

/// The games of a category. Free games of Minesweeper that were lost or abandoned within five
/// seconds count in its [figures](Self::stats), but have no row.
#[derive(Clone, Debug)]
pub struct ResultTable {
    game: GameId,
    /// Oldest first.
    games: Vec<Row>,
    /// The places in `games` of the rows.
    order: Vec<usize>,
    sorted_by: (Option<usize>, bool),
}

impl ResultTable {
    /// The table of a category of `game`, with the latest game first.
    pub fn new(records: &Records, game: GameId, category: &Category) -> Self {
        let mut first_wins = HashMap::new();
        for win in records.replaced.iter().chain(records.results()).filter(|it| it.is_win()) {
            first_wins.entry(win.id).or_insert(win.time);
        }
        let row = |result: &GameResult| Row {
            to_goal: first_wins.get(&result.id).copied(),
            result: result.clone(),
        };
        let games: Vec<_> = records.results_in(category).into_iter().map(row).collect();
        let order =
            (0..games.len()).rev().filter(|&it| !games[it].result.is_false_start()).collect();
        Self { game, games, order, sorted_by: (None, true) }
    }

    fn columns(&self) -> &'static [Column] {
        match self.game {
            GameId::Link => &[SCORE, TIME],
            GameId::Mines => MINES,
            GameId::Merge => MERGE,
        }
    }

    /// The names of the columns of numbers, the most telling first.
    pub fn heads(&self, language: Language) -> Vec<String> {
        self.columns().iter().map(|&(id, ..)| t!(language, id)).collect()
    }

    /// The games, in the order that they are sorted in.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &Row> {
        self.order.iter().map(|&place| &self.games[place])
    }

    /// A game's number in each column, where it is known.
    pub fn cells(&self, row: &Row) -> Vec<Option<String>> {
        let write = |&(_, unit, read): &Column| {
            read(row).map(|number| match unit {
                Unit::Count => number.to_string(),
                Unit::Thousandths => format!("{}.{:03}", number / 1000, number % 1000),
                Unit::Percent => format!("{number}%"),
            })
        };
        self.columns().iter().map(write).collect()
    }

    /// The column that it is sorted by, or none for the date, and whether the largest come first.
    pub fn sorted_by(&self) -> (Option<usize>, bool) {
        self.sorted_by
    }

    /// Sorts by a column, or by date, the best first. Choosing the same column again reverses the order.
    /// Games of
    /// Minesweeper that were not won follow the others, since their figures are of part of a board.
    pub fn sort_by(&mut self, column: Option<usize>) {
        let chosen = column.and_then(|column| self.columns().get(column));
        let is_time = chosen.is_some_and(|&(id, ..)| id == TIME.0 || id == "table-to-goal");
        let descends = if column == self.sorted_by.0 { !self.sorted_by.1 } else { !is_time };
        self.sorted_by = (column, descends);
        self.order.sort_by_cached_key(|&place| {
            let row = &self.games[place];
            let number = chosen.map_or(Some(place as u128), |(_, _, read)| read(row));
            let is_partial = chosen.is_some() && self.game == GameId::Mines && !row.result.is_win();
            let rank = number.map(|number| if descends { u128::MAX - number } else { number });
            (is_partial, rank.is_none(), rank, Reverse(place))
        });
    }

    /// The rows as CSV, in their order. `date` writes Unix seconds. The byte order mark is what makes
    /// Excel read it as UTF-8, and no cell holds a comma or text of a player's own.
    pub fn to_csv(&self, date: impl Fn(u64) -> String, language: Language) -> String {
        let heads = ["table-date", "table-mode", "table-result"].map(|id| t!(language, id));
        let mut lines = vec![[heads.to_vec(), self.heads(language)].concat()];
        lines.extend(self.rows().map(|row| {
            let words =
                [date(row.result.date), row.result.mode.title(language), row.verdict(language)];
            words
                .into_iter()
                .chain(self.cells(row).into_iter().map(Option::unwrap_or_default))
                .collect()
        }));
        lines.iter().fold("\u{FEFF}".to_owned(), |file, cells| file + &cells.join(",") + "\r\n")
    }

    /// The bests and rates that the usual records lack.
    pub fn stats(&self, language: Language) -> Vec<Stat> {
        let figures = match self.game {
            GameId::Link => Vec::new(),
            GameId::Mines => self.mines_figures(language),
            GameId::Merge => self.merge_figures(language),
        };
        let stat = |(label, value): (String, Option<String>)| {
            Stat::new(label, value.unwrap_or_else(|| figures::NONE.to_owned()))
        };
        figures.into_iter().map(stat).collect()
    }

    fn mines_figures(&self, language: Language) -> Vec<(String, Option<String>)> {
        let fair = self.games.iter().filter_map(|row| row.result.record_time().zip(row.counters()));
        let flagless = fair.clone().filter(|(_, counters)| counters.marks == 0);
        let speed = |(time, counters): (Millis, Counters)| counters.speed(time);
        let efficiency = fair.clone().filter_map(|(_, counters)| counters.efficiency()).max();
        let is_won = |row: &Row| row.result.is_win() && !row.result.assisted;
        let streaks = self.games.split(|row| !is_won(row)).map(<[Row]>::len);
        let latest = &self.games[self.games.len().saturating_sub(LAST_GAMES)..];
        let wins = latest.iter().filter(|row| is_won(row)).count();
        [
            ("table-best-speed", fair.filter_map(speed).max().map(figures::hundredths)),
            ("table-best-efficiency", efficiency.map(|percent| format!("{percent}%"))),
            (
                "table-no-flag-time",
                flagless.clone().map(|(time, _)| time).min().map(figures::exact_seconds),
            ),
            ("table-no-flag-speed", flagless.filter_map(speed).max().map(figures::hundredths)),
            ("table-streak", streaks.clone().next_back().map(|count| count.to_string())),
            ("table-best-streak", streaks.max().map(|count| count.to_string())),
            ("table-last-hundred", Some(format!("{wins} / {}", latest.len()))),
        ]
        .map(|(id, value)| (t!(language, id), value))
        .into()
    }

    /// Autoplayed games are left out of every figure, and assisted games out of the fastest time.
    fn merge_figures(&self, language: Language) -> Vec<(String, Option<String>)> {
        let own = self.games.iter().filter(|row| !row.result.autoplayed);
        let largest = own.clone().filter_map(|row| row.result.tally.largest()).max();
        let fastest =
            own.clone().filter(|row| !row.result.assisted).filter_map(|row| row.to_goal).min();
        let ended =
            own.filter(|row| row.result.is_decided()).filter_map(|row| row.result.tally.largest());
        let rate = |tile: Tile| {
            let reached = ended.clone().filter(|&largest| largest >= tile).count();
            let percent = (reached * 100).checked_div(ended.clone().count());
            (
                t!(language, "table-reached", tile = tile.to_string()),
                percent.map(|it| format!("{it}%")),
            )
        };
        let tiles = (1..=largest.map_or(0, Tile::exponent)).rev().filter_map(Tile::from_exponent);
        let mut all = vec![
            (t!(language, "merge-largest"), largest.map(|tile| tile.to_string())),
            (t!(language, "table-fastest-goal"), fastest.map(figures::minutes)),
        ];
        all.extend(tiles.take(RATED_TILES).map(rate));
        all
    }
}
