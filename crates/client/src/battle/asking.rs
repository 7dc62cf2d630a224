//! What a visit asks before something is lost for good.

use sanpan_battle::{ContestPhase, Member, MemberId, Order, Phase, RoomView};
use sanpan_play::{Language, t};

use super::{RoomCommand, is_playing, name_in};
use crate::Question;
use crate::commands::Control;

/// What the player is being asked about.
#[derive(Clone)]
pub(super) enum Asking {
    Leave,
    Remove(MemberId),
    /// An order that cannot be taken back.
    Order(Order),
}

impl Asking {
    /// Whether there is anything to lose: a match that the player is in, or a person's place.
    pub(super) fn applies_to(&self, room: &RoomView) -> bool {
        match *self {
            Self::Order(ref order) => room.contest.as_ref().is_some_and(|board| match *order {
                Order::EndRound(asked) => {
                    matches!(board.phase, ContestPhase::Playing { round, .. } if round == asked)
                }
                Order::End => board.phase != ContestPhase::Over,
                Order::Remove(_) | Order::Delete => true,
                _ => false,
            }),
            Self::Leave => is_playing(room),
            Self::Remove(member) => {
                let is_person = room.member(member).is_some_and(Member::is_person);
                is_person && room.is_host() && room.phase == Phase::Lobby
            }
        }
    }

    /// The question, and any milder course that the player can take.
    pub(super) fn question(
        &self,
        room: &RoomView,
        language: Language,
    ) -> (Question, Option<Control<RoomCommand>>) {
        let plain = |[title, detail, yes]: [&str; 3]| {
            let [title, detail, yes] = [title, detail, yes].map(|id| t!(language, id));
            (Question { title, detail, yes }, None)
        };
        let member = match *self {
            Self::Remove(member) => member,
            Self::Leave if room.contest.is_some() => {
                return plain(["contest-leave-question", "contest-leave-detail", "battle-leave"]);
            }
            Self::Leave => {
                return plain(["battle-leave-question", "battle-leave-detail", "battle-leave"]);
            }
            Self::Order(Order::EndRound(_)) => {
                return plain([
                    "contest-end-round-question",
                    "contest-end-round-detail",
                    "contest-end-round",
                ]);
            }
            Self::Order(Order::End) => {
                return plain(["contest-end-question", "contest-end-detail", "contest-end"]);
            }
            Self::Order(Order::Remove(member)) => {
                let line = room
                    .contest
                    .iter()
                    .flat_map(|board| &board.lines)
                    .find(|line| line.member == member);
                let name = line.map_or("", |line| super::Avatar::split(&line.name).1);
                let title = t!(language, "battle-remove-question", name = name);
                let detail = t!(language, "contest-remove-detail");
                return (
                    Question { title, detail, yes: t!(language, "battle-remove-short") },
                    None,
                );
            }
            Self::Order(_) => {
                return plain([
                    "contest-delete-question",
                    "contest-delete-detail",
                    "contest-delete",
                ]);
            }
        };
        let question = Question {
            title: t!(language, "battle-remove-question", name = name_in(room, member, language)),
            detail: t!(language, "battle-remove-detail"),
            yes: t!(language, "battle-remove-short"),
        };
        let label = t!(language, "battle-to-watchers");
        let unseat = Control::new(RoomCommand::MoveToWatchers(member), label);
        (question, room.member(member).is_some_and(|it| it.seated).then_some(unseat))
    }
}
