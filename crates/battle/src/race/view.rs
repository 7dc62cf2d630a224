//! A race at one moment, with every timer worked out.

use sanpan_grid::{Cell, Grid, Millis};
use sanpan_mines::Look;

use super::mines::CellState;
use super::{Board, Race, RaceRules, Racer, Tally};
use crate::client::Replica;
use crate::round::{MOST_UNFINISHED, thousandths};
use crate::{MemberId, Mode, Signal, Summary, Who};

/// A race, ready to draw.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RaceView {
    /// Differs from match to match of a room.
    pub round: u64,
    /// The game and its choices.
    pub rules: RaceRules,
    /// Who races against whom.
    pub mode: Mode,
    /// The time played.
    pub elapsed: Millis,
    /// The time until the end, if points decide or if the end is near.
    pub time_left: Option<Millis>,
    /// The players, in an order that never changes.
    pub players: Vec<RacerView>,
    /// The ranking, once the race is over.
    pub summary: Option<Summary>,
}

/// A player in a race.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RacerView {
    /// Their number.
    pub member: MemberId,
    /// Their name.
    pub who: Who,
    /// Their team from 0. In free for all each has their own.
    pub team: u8,
    /// Their side's place from 1, as things stand.
    pub rank: u8,
    /// How far they have come. In co-op it is their own part.
    pub tally: Tally,
    /// Their progress in thousandths: of the way to the goal, or of the leader's points.
    pub share: u32,
    /// The time in which they finished, if they have.
    pub finished: Option<Millis>,
    /// How long their mistake still holds them up.
    pub frozen: Option<Millis>,
    /// How many more mines end their race, if any number does.
    pub lives: Option<u32>,
    /// Whether they are disconnected.
    pub away: bool,
    /// Whether they left before finishing.
    pub has_left: bool,
    /// Their board, unless it is a rival's.
    pub board: Option<RaceBoard>,
    /// The cell that a partner points at.
    pub cursor: Option<Cell>,
}

/// A board, as far as its viewer may see it.
#[derive(Clone, Debug, PartialEq)]
pub enum RaceBoard {
    /// A board of Minesweeper.
    #[non_exhaustive]
    Mines {
        /// How each cell looks.
        looks: Grid<Look>,
        /// Whether the viewer only watches, so that every open cell looks like a zero.
        is_outline: bool,
        /// The cells that the player has asked for, and that the room has yet to answer.
        pressed: Vec<Cell>,
        /// The mines less the flags and the mines that went off.
        mines_left: i32,
    },
    /// A board of 2048.
    Merge {
        /// The tiles.
        board: sanpan_merge::Board,
        /// Where the latest one appeared.
        newest: Option<Cell>,
    },
}

impl RaceView {
    pub(crate) fn new(replica: &Replica, race: &Race, now: Millis) -> Self {
        let elapsed = race.elapsed(now);
        let left = race.limit - elapsed;
        let shows_time_left = race.rules.time_limit().is_some() || left <= super::FINISH_WINDOW;
        let racer = |(racer, seat)| RacerView::new(replica, race, racer, seat, elapsed);
        Self {
            round: replica.confirmed.round_id,
            rules: race.rules,
            mode: race.mode,
            elapsed,
            time_left: (shows_time_left && race.summary.is_none()).then_some(left),
            players: race.players.iter().zip(0..).map(racer).collect(),
            summary: race.summary.clone(),
        }
    }

    /// The side of `member`, if they are in this race.
    pub fn player(&self, member: MemberId) -> Option<&RacerView> {
        self.players.iter().find(|racer| racer.member == member)
    }
}

impl RaceRules {
    /// How much of the way to the goal `tally` is, in thousandths. Points have no goal.
    pub fn share(self, tally: Tally) -> Option<u32> {
        let whole = self.goal()?;
        let most = if matches!(self, Self::Merge(_)) && tally.tile < whole {
            MOST_UNFINISHED
        } else {
            1000
        };
        Some(thousandths(tally.progress.into(), whole.into()).min(most))
    }
}

impl RacerView {
    fn new(replica: &Replica, race: &Race, racer: &Racer, seat: usize, elapsed: Millis) -> Self {
        let is_racing = race.is_racing(racer) && race.summary.is_none();
        let finished = race.finish_time(racer);
        let lead = race.players.iter().map(|it| it.tally.progress).max().unwrap_or(0);
        let share = race.rules.share(racer.tally);
        let board = race.board(seat).map(|board| match board {
            Board::Mines(board) => {
                let looks = board.looks(race.mines.as_ref(), finished.is_some());
                let pressed = board.0.entries().filter(|(_, state)| **state == CellState::Pressed);
                let marked = board.count(|state| matches!(state, CellState::Flag | CellState::Hit));
                let mines_left = match race.rules {
                    RaceRules::Mines(rules) if finished.is_none() => {
                        rules.board.mines() as i32 - marked as i32
                    }
                    _ => 0,
                };
                let pressed = pressed.map(|(cell, _)| cell).collect();
                let is_outline =
                    race.mines.is_none() && board.0.values().contains(&CellState::Open);
                RaceBoard::Mines { looks, is_outline, pressed, mines_left }
            }
            Board::Merge(it) => RaceBoard::Merge { board: it.board.clone(), newest: it.newest },
        });
        let cursor = match replica.selections.get(&racer.member) {
            Some(&Signal::Cursor(cell)) if is_racing && !racer.away => cell,
            _ => None,
        };
        Self {
            member: racer.member,
            who: racer.who.clone(),
            team: racer.team,
            rank: race.rank(racer),
            tally: racer.tally,
            share: share.unwrap_or(thousandths(racer.tally.progress.into(), lead.into())),
            finished,
            frozen: racer
                .frozen_until
                .filter(|&end| is_racing && end > elapsed)
                .map(|end| end - elapsed),
            lives: race.lives(racer),
            away: racer.away,
            has_left: racer.has_left,
            board,
            cursor,
        }
    }

    /// Whether they can still move.
    pub fn is_racing(&self) -> bool {
        !self.has_left && self.finished.is_none() && self.lives != Some(0)
    }
}
