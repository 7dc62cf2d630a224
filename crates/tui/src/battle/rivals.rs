//! The other players, in a strip over the board.

use sanpan_battle::{MatchView, MemberId, Mode, PlayerView, RoomView};
use sanpan_client::battle::{item_name, name_in, team_name};
use sanpan_grid::Cell;
use sanpan_link::Board;
use sanpan_play::{Language, figures, t};

use crate::ui::{Area, Ui, bold, hex, ink};

const TEAM_COLOURS: [u32; 3] = [0xE8543A, 0x4A94E8, 0xD9A010];
/// A Braille character is four dots tall, so the tallest map takes three rows.
const MAP_ROWS: i32 = 3;

/// Takes rows off the top of `room` for everyone but `shown`, and gives whoever is clicked.
pub(super) fn show(
    ui: &mut Ui<'_>,
    room: &mut Area,
    view: &RoomView,
    battle: &MatchView,
    shown: MemberId,
) -> Option<MemberId> {
    let others: Vec<_> = battle.players.iter().filter(|player| player.member != shown).collect();
    let has_maps = battle.mode != Mode::Coop && room.h >= 19;
    let count = others.len().max(1) as i32;
    let columns = (room.w / count).min(26);
    let mut strip = room.take_top(if has_maps { 2 + MAP_ROWS } else { 2 });
    strip = strip.centred(columns * count, strip.h);
    let mut clicked = None;
    for player in others {
        let card = Area { w: columns - 1, ..strip.take_left(columns) };
        let palette = ui.palette;
        let is_target = battle.target == Some(player.member) && shown == view.you && battle.items;
        let colour = match battle.mode.teams() {
            _ if player.out.is_some() => palette.quiet,
            Some(_) => hex(TEAM_COLOURS[usize::from(player.team) % 3]),
            None => palette.action,
        };
        ui.fill(card, if is_target { palette.soft } else { palette.card });
        let name = format!(
            "{}{}",
            if is_target { "►" } else { "" },
            name_in(view, player.member, ui.language)
        );
        ui.centre(card, &name, bold(if is_target { palette.key } else { palette.text }));
        if has_maps {
            for (line, row) in dots(&player.board).iter().zip(1..=MAP_ROWS) {
                ui.centre(card.row(row), line, ink(colour));
            }
        }
        let trouble = condition(player, ui.language);
        let style = ink(if trouble.is_some() { palette.danger } else { palette.quiet });
        let progress = match (
            battle.mode,
            t!(ui.language, "terminal-left", count = player.board.tile_count() / 2),
        ) {
            (Mode::Coop, _) => t!(ui.language, "battle-pairs", count = player.pairs),
            (Mode::FreeForAll, left) => format!("{left} · {}", figures::countdown(player.clock)),
            (_, left) => format!("{left} · {}", team_name(player.team, ui.language)),
        };
        ui.centre(card.row(card.h - 1), &trouble.unwrap_or(progress), style);
        clicked = ui.take_click(card).then_some(player.member).or(clicked);
    }
    clicked
}

/// What is the matter with a player, if anything.
pub(super) fn condition(player: &PlayerView, language: Language) -> Option<String> {
    let lasting =
        |what: String, left: sanpan_grid::Millis| format!("{what} {}", left.0.div_ceil(1000));
    match player {
        PlayerView { out: Some(sanpan_battle::Knockout::Left), .. } => {
            Some(t!(language, "battle-gone"))
        }
        PlayerView { out: Some(_), .. } => Some(t!(language, "battle-out")),
        PlayerView { away: true, .. } => Some(t!(language, "battle-away")),
        PlayerView { frozen: Some(left), .. } => {
            Some(lasting(t!(language, "battle-frozen"), *left))
        }
        PlayerView { dark: Some(left), .. } => {
            Some(lasting(item_name(sanpan_battle::Item::Sunglasses, language), *left))
        }
        _ => player.immune.map(|left| lasting(t!(language, "battle-immune"), left)),
    }
}

/// A board in Braille characters, with a dot for each tile.
fn dots(board: &Board) -> Vec<String> {
    const BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
    let character = |top: u16, left: u16| {
        let places = (0..4).flat_map(|row| (0..2).map(move |col| (row, col)));
        let filled =
            places.filter(|&(row, col)| board.kind_at(Cell::new(top + row, left + col)).is_some());
        char::from_u32(
            0x2800 + filled.map(|(row, col)| BITS[usize::from(row)][usize::from(col)]).sum::<u32>(),
        )
    };
    let line =
        |top| (0..board.size().cols).step_by(2).filter_map(|left| character(top, left)).collect();
    (0..board.size().rows).step_by(4).map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_board_has_a_dot_for_each_tile() {
        assert_eq!(dots(&"1 1 2\n. # .\n. . .\n. 2 .\n3 3 .".parse().unwrap()), ["⢉⠁", "⠉⠀"]);
    }
}
