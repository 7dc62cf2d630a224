//! A round is one match of any game. Rooms and clients reach it only through [`Rules`].

mod ranking;
mod rules;
mod step;

use std::ops::{Deref, DerefMut};

use sanpan_grid::Millis;
use serde::{Deserialize, Serialize};

pub(crate) use self::ranking::{MOST_UNFINISHED, team_rank, thousandths};
pub(crate) use self::rules::{Bot, Bots, Limits, Prediction, Progress, Rules, Secrets};
pub(crate) use self::step::{Deal, Step};
use crate::member::Entrant;
use crate::race::{Race, Secret};
use crate::{Refusal, link};

/// The countdown before play begins.
pub(crate) const COUNTDOWN: Millis = Millis::from_secs(3);
/// The countdown after an outage. It outlasts a client's longest wait between attempts to connect.
pub(crate) const RESUME_COUNTDOWN: Millis = Millis::from_secs(5);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, try_from = "Unchecked")]
pub(crate) enum Round {
    Battle(link::Match),
    Race(Box<Race>),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "the match is neither a battle nor a race")]
enum Unchecked {
    Battle(link::Match),
    Race(Box<Race>),
}

impl Round {
    pub(crate) fn new(deal: &Deal, players: &[Entrant]) -> Result<Self, Refusal> {
        let round = match deal {
            Deal::Battle(setup) => Unchecked::Battle(link::Match::new(setup, players)),
            Deal::Race(setup) => Unchecked::Race(Race::new(setup, players).into()),
        };
        round.try_into().or(Err(Refusal::Malformed))
    }

    pub(crate) fn keep_secret(&mut self, secret: Option<Secret>) {
        if let (Self::Race(race), Some(secret)) = (self, secret) {
            race.keep_secret(secret);
        }
    }

    pub(crate) fn battle(&self) -> Option<&link::Match> {
        if let Self::Battle(battle) = self { Some(battle) } else { None }
    }

    pub(crate) fn race(&self) -> Option<&Race> {
        if let Self::Race(race) = self { Some(race) } else { None }
    }
}

impl TryFrom<Unchecked> for Round {
    type Error = &'static str;

    fn try_from(round: Unchecked) -> Result<Self, Self::Error> {
        match round {
            Unchecked::Battle(battle) if battle.is_consistent() => Ok(Self::Battle(battle)),
            Unchecked::Race(race) if race.is_consistent() => Ok(Self::Race(race)),
            _ => Err("players and boards differ"),
        }
    }
}

impl Deref for Round {
    type Target = dyn Rules;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Battle(battle) => battle,
            Self::Race(race) => &**race,
        }
    }
}

impl DerefMut for Round {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Battle(battle) => battle,
            Self::Race(race) => &mut **race,
        }
    }
}
