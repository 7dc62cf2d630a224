//! A load run's part in contests: hosting them one after another, and playing in them.

use std::cell::Cell;

use sanpan_battle::{Client, ContestPhase, Intent, Order, Phase, RoomCode, RoomGame, RoundPlan};
use sanpan_grid::Rng;

use super::moves::{make_move, settings};

const ROUND_SECONDS: u16 = 15;
/// The host starts without those who have not come after this many turns.
const MOST_TURNS_WAITED: u32 = 40;

/// The client that hosts.
#[derive(Default)]
pub(super) struct Host {
    turns_waited: u32,
    /// The phase in which it last gave an order, which it must not give twice.
    ordered_in: Option<ContestPhase>,
}

impl Host {
    /// Does the next thing for a contest of `players`, and says whether one has just ended.
    pub(super) fn take_turn(
        &mut self,
        client: &mut Client,
        code: &Cell<Option<RoomCode>>,
        players: u32,
    ) -> bool {
        let Some((view, board)) =
            client.view().and_then(|view| Some((view.clone(), view.contest?)))
        else {
            if !client.is_entering() {
                client.host_contest();
            }
            return false;
        };
        let mut order = |order| client.act(Intent::Order(order));
        match board.phase {
            _ if board.title.is_none() && self.turns_waited == 0 => {
                for &game in RoomGame::ALL {
                    order(Order::AddRound(
                        RoundPlan::new(settings(game), ROUND_SECONDS, None).into(),
                    ));
                }
                "Load"
                    .parse()
                    .into_iter()
                    .for_each(|title| order(Order::Open { title, days: None }));
            }
            phase if board.title.is_none() || self.ordered_in == Some(phase) => {}
            ContestPhase::Gathering
                if board.players < players
                    && (self.turns_waited < MOST_TURNS_WAITED || board.players == 0) =>
            {
                code.set(Some(view.code));
            }
            phase @ (ContestPhase::Gathering | ContestPhase::Between { .. }) => {
                order(Order::StartRound(if let ContestPhase::Between { round, .. } = phase {
                    round + 1
                } else {
                    0
                }));
                self.ordered_in = Some(phase);
            }
            ContestPhase::Playing { .. } => {}
            ContestPhase::Over => {
                *self = Self::default();
                client.host_contest();
                return true;
            }
        }
        self.turns_waited += 1;
        false
    }
}

/// Does a player's next thing in the contest with `code`, and says whether a round is being played.
pub(super) fn take_turn(
    client: &mut Client,
    code: Option<RoomCode>,
    name: &sanpan_battle::Nickname,
    rng: &mut Rng,
) -> bool {
    let Some(view) = client.view().filter(|view| Some(view.code) == code) else {
        code.filter(|_| !client.is_entering())
            .into_iter()
            .for_each(|code| client.join(code, false));
        return false;
    };
    let is_open = view
        .contest
        .as_ref()
        .is_some_and(|it| it.closes.is_some() && it.phase != ContestPhase::Over);
    match view.phase {
        _ if view.member(view.you).is_some_and(|me| !me.seated) => {
            client.act(Intent::Rename(name.clone()));
        }
        Phase::Playing => make_move(client, &view, rng),
        Phase::Lobby | Phase::Finished if is_open => client.act(Intent::Start),
        _ => {}
    }
    view.phase == Phase::Playing
}
