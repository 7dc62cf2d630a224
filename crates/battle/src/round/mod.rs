//! A round is one match of any game. Rooms and clients reach it only through [`Rules`].

mod rules;
mod step;

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

pub(crate) use self::rules::{Bot, Bots, Limits, Prediction, Rules, Secrets};
pub(crate) use self::step::{Deal, Step};
use crate::member::Entrant;
use crate::{Refusal, link};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, try_from = "link::Match")]
pub(crate) enum Round {
    Battle(link::Match),
}

impl Round {
    pub(crate) fn new(deal: &Deal, players: &[Entrant]) -> Result<Self, Refusal> {
        let Deal::Battle(setup) = deal;
        link::Match::new(setup, players).try_into().or(Err(Refusal::Malformed))
    }
}

impl TryFrom<link::Match> for Round {
    type Error = &'static str;

    fn try_from(battle: link::Match) -> Result<Self, Self::Error> {
        battle.is_sound().then_some(Self::Battle(battle)).ok_or("players and boards differ")
    }
}

impl Deref for Round {
    type Target = dyn Rules;

    fn deref(&self) -> &Self::Target {
        let Self::Battle(battle) = self;
        battle
    }
}

impl DerefMut for Round {
    fn deref_mut(&mut self) -> &mut Self::Target {
        let Self::Battle(battle) = self;
        battle
    }
}
