//! Facts about a match that the parts of the stage share.

use sanpan_battle::{Item, Knockout, Phase, PlayerView, RoomView};
use sanpan_client::battle::item_name;
use sanpan_play::{Language, t};

use crate::battle::pictures::item_icon;
use crate::board::BoardShape;
use crate::link::paint;
use crate::look::Picture;
use crate::look::icons::emoji;

pub(crate) fn clock_runs(room: &RoomView) -> bool {
    room.phase == Phase::Playing
}

pub(super) fn shape(player: &PlayerView) -> BoardShape {
    BoardShape { mirrored: player.mirrored, ..paint::shape(player.board.size()) }
}

pub(super) fn pairs_left(player: &PlayerView) -> usize {
    player.board.tiles().count() / 2
}

/// What most needs saying about a player, as a picture and a word.
pub(super) fn state_of(player: &PlayerView, language: Language) -> Option<(Picture, String)> {
    Some(match player {
        PlayerView { out: Some(Knockout::Left), .. } => (emoji!("🚪"), t!(language, "battle-gone")),
        PlayerView { out: Some(_), .. } => (emoji!("💤"), t!(language, "battle-out")),
        PlayerView { away: true, .. } => (emoji!("🔌"), t!(language, "battle-away")),
        PlayerView { frozen: Some(_), .. } => {
            (item_icon(Item::Freeze), t!(language, "battle-frozen"))
        }
        PlayerView { dark: Some(_), .. } => {
            (item_icon(Item::Sunglasses), item_name(Item::Sunglasses, language))
        }
        PlayerView { immune: Some(_), .. } => (emoji!("🛡"), t!(language, "battle-immune")),
        _ => return None,
    })
}
