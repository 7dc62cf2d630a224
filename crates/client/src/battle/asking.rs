//! What a visit asks before something is lost for good.

use sanpan_battle::{Member, MemberId, Phase, RoomView};
use sanpan_play::{Language, t};

use super::{RoomCommand, is_playing, name_in};
use crate::Question;
use crate::commands::Control;

/// What the player is being asked about.
#[derive(Clone, Copy)]
pub(super) enum Asking {
    Leave,
    Remove(MemberId),
}

impl Asking {
    /// Whether there is anything to lose: a match that the player is in, or a person's place.
    pub(super) fn applies_to(self, room: &RoomView) -> bool {
        match self {
            Self::Leave => is_playing(room),
            Self::Remove(member) => {
                let is_person = room.member(member).is_some_and(Member::is_person);
                is_person && room.is_host() && room.phase == Phase::Lobby
            }
        }
    }

    /// The question, and any milder course that the player can take.
    pub(super) fn question(
        self,
        room: &RoomView,
        language: Language,
    ) -> (Question, Option<Control<RoomCommand>>) {
        let Self::Remove(member) = self else {
            let title = t!(language, "battle-leave-question");
            let detail = t!(language, "battle-leave-detail");
            return (Question { title, detail, yes: t!(language, "battle-leave") }, None);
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
