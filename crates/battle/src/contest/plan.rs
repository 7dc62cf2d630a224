//! What the host of a contest chooses and asks for.

use std::ops::RangeInclusive;

use sanpan_grid::{Cell, Millis, Rng, Size};
use sanpan_mines::{Field, Start};
use serde::{Deserialize, Serialize};

use crate::race::{self, Key, Secret};
use crate::round::Deal;
use crate::{
    MemberId, MergeGoal, MergeRace, MinesPreset, MinesRace, Mode, Nickname, RaceRules, Refusal,
    Settings, Title, link,
};

/// A contest puts nobody out for being slow, so a battle's own clock is made too long to run out.
const ENDLESS_CLOCK: Millis = Millis::from_secs(24 * 60 * 60);
/// The most cells of a Lianliankan board that a host brings, so that it fits in one message.
const MOST_LINK_CELLS: usize = 14 * 18;
/// The same limit for a Minesweeper field.
const MOST_MINES_CELLS: usize = 24 * 30;

/// Something that only the host of a contest may ask for. Rounds count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Order {
    /// Adds a round, before the contest is opened.
    AddRound(Box<RoundPlan>),
    /// Lets players in.
    Open {
        /// The contest's name.
        title: Title,
        /// For how many days each may play when they like. With none, the host starts each round.
        days: Option<u8>,
    },
    /// Starts this round, if it is the next.
    StartRound(usize),
    /// Ends this round, if it is under way.
    EndRound(usize),
    /// Ends the contest.
    End,
    /// Holds the next round back, or lets it come.
    Pause(bool),
    /// Keeps newcomers out, or lets them in.
    Lock(bool),
    /// Gives a player a name that they cannot change.
    Rename(MemberId, Nickname),
    /// Removes a player and their results, for good.
    Remove(MemberId),
    /// Asks for the [`Results`](crate::Results).
    Results,
    /// Asks for a player's replay of a round that they have ended.
    Replay(MemberId, usize),
    /// Removes the contest from the server.
    Delete,
}

/// One round of a contest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoundPlan {
    /// The game and its board. The mode, items, lives and patience are ignored.
    pub settings: Settings,
    /// The time limit.
    pub seconds: u16,
    /// The board, if the host brings one in place of a fresh deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<GivenBoard>,
}

/// A board from a shared puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum GivenBoard {
    /// Lianliankan's tiles, none of them special.
    Link(sanpan_link::Board),
    /// The mines, and the cell that is opened for everyone.
    Mines(Field, Cell),
    /// The first tiles of 2048.
    #[serde(rename = "2048")]
    Merge(sanpan_merge::Board),
}

/// A round's deal, which every player gets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Dealt {
    pub(super) settings: Settings,
    pub(super) limit: Millis,
    pub(super) deal: Deal,
    pub(super) secret: Option<Secret>,
}

impl RoundPlan {
    /// The most rounds in a contest.
    pub const MOST: usize = 10;
    /// The time limits that a round may have.
    const SECONDS: RangeInclusive<u16> = 10..=900;

    /// A round with these choices.
    pub fn new(settings: Settings, seconds: u16, board: Option<GivenBoard>) -> Self {
        Self { settings, seconds, board }
    }

    /// Whether a server would take it.
    pub fn is_playable(&self) -> bool {
        self.deal(&mut Rng::new(0), Key::from_seed(0)).is_ok()
    }

    /// The settings that it is played under.
    pub fn rules(&self) -> Settings {
        let mut race = self.settings.race;
        match (&mut race, &self.board) {
            (_, Some(GivenBoard::Link(_))) => race = None,
            (_, Some(GivenBoard::Mines(field, _))) => {
                let setup = sanpan_mines::Setup::new(field.size(), field.mines(), Start::Safe);
                let board = setup.map(MinesPreset::Given).unwrap_or_default();
                race = Some(RaceRules::Mines(MinesRace { board, one_life: false }));
            }
            (Some(RaceRules::Mines(rules)), None) => rules.one_life = false,
            _ => {}
        }
        Settings { mode: Mode::FreeForAll, items: false, public: false, race, ..self.settings }
    }

    pub(super) fn deal(&self, rng: &mut Rng, key: Key) -> Result<Dealt, Refusal> {
        let settings = self.rules();
        let is_timed = settings.race.is_some_and(|rules| rules.time_limit().is_some());
        if is_timed || !Self::SECONDS.contains(&self.seconds) {
            return Err(Refusal::BadRound);
        }
        let (mut deal, secret) = match &self.board {
            None => Deal::new(settings, 1, Millis::ZERO, rng, key)?,
            Some(board) => board.deal(settings, key).ok_or(Refusal::BadRound)?,
        };
        if let Deal::Battle(setup) = &mut deal {
            setup.clock = ENDLESS_CLOCK;
        }
        Ok(Dealt { settings, limit: Millis::from_secs(self.seconds.into()), deal, secret })
    }
}

impl GivenBoard {
    fn deal(&self, settings: Settings, key: Key) -> Option<(Deal, Option<Secret>)> {
        let Settings { mode, shift, .. } = settings;
        let starts_at = Millis::ZERO;
        let (is_playable, secret) = match (self, settings.race) {
            (Self::Link(board), _) => {
                let mut kinds: Vec<_> = board.tiles().map(|(_, kind)| kind).collect();
                kinds.sort_unstable();
                let is_paired = kinds.chunk_by(|a, b| a == b).all(|same| same.len() % 2 == 0);
                // The highest kinds stand for items.
                let kinds = kinds.last().filter(|&&it| crate::Item::on_tile(it).is_none())?.get();
                let setup = link::Setup {
                    mode,
                    shift,
                    items: false,
                    kinds,
                    clock: ENDLESS_CLOCK,
                    starts_at,
                    board: board.clone(),
                };
                let fits = board.size().area() <= MOST_LINK_CELLS && !board.has_marks();
                return (is_paired && fits && board.has_move())
                    .then_some((Deal::Battle(setup), None));
            }
            (Self::Mines(field, first), _) => (
                field.size().area() <= MOST_MINES_CELLS
                    && field.mines() > 0
                    && field.number(*first).is_some(),
                Secret::Mines { field: field.clone(), first: *first },
            ),
            (Self::Merge(board), Some(RaceRules::Merge(rules))) => {
                (is_valid_start(board, rules), Secret::Given { key, board: board.clone() })
            }
            (Self::Merge(_), _) => return None,
        };
        let setup = race::Setup { race: settings.race?, mode, starts_at };
        is_playable.then_some((Deal::Race(setup), Some(secret)))
    }
}

fn is_valid_start(board: &sanpan_merge::Board, rules: MergeRace) -> bool {
    let MergeGoal::Tile(goal) = rules.goal() else { return false };
    board.size() == Size::new(rules.side(), rules.side())
        && !board.is_stuck()
        && board.tiles().map(|(_, tile)| tile.value()).sum::<u128>() < goal.into()
}
