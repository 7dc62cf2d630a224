//! A match: the board, the clock and the items.

use sanpan_battle::{Client, Cue, Item, MatchView, Mode, Phase, PlayerView, RoomView};
use sanpan_client::LinkTable;
use sanpan_client::battle::{Viewpoint, is_playing, item_controls, mode_name, name_in, team_name};
use sanpan_client::contest::{contest_figures, contest_title};
use sanpan_grid::Millis;
use sanpan_link::{Kind, Shift};
use sanpan_play::figures::{self, Stat};
use sanpan_play::{PictureSet, link, t};

use super::contest::show_neighbours;
use super::rivals;
use crate::board::{Gesture, Layout, Piece, Viewport};
use crate::games::tiles::{self, Flashes, Scene};
use crate::shell::Shell;
use crate::ui::{Area, Button, Key, MouseButton, Palette, Ui, bold, hex};

/// Each item's picture and its plain sign, in the dock's order.
const ICONS: [[&str; 2]; 6] =
    [["🔀", "<>"], ["💣", "()"], ["🧊", "**"], ["🧱", "++"], ["😎", "8)"], ["🔁", "]["]];

#[derive(Clone, Copy)]
enum Tool {
    Use(Item),
    /// Aims at, or watches, the next player.
    Next,
    Leave,
}

#[derive(Default)]
pub(crate) struct MatchPage {
    viewport: Option<Viewport>,
    flashes: Flashes,
    viewpoint: Viewpoint,
}

fn icon(item: Item, has_emoji: bool) -> &'static str {
    ICONS[item as usize][usize::from(!has_emoji)]
}

impl MatchPage {
    pub(super) fn hear(&mut self, cue: Cue, room: &RoomView, now: Millis) {
        self.viewpoint.hear(&cue, room);
        let is_shown = |member| self.viewpoint.shows_board_of(member, room);
        match cue {
            Cue::Countdown => *self = Self::default(),
            Cue::Removed { player, removal, .. } if is_shown(player) => {
                self.flashes.remove(removal, now);
            }
            Cue::Mismatch { cells, .. } => self.flashes.miss(cells, now),
            Cue::Shuffled { player, .. } | Cue::Attacked { to: player, .. } if is_shown(player) => {
                self.flashes = Flashes::default();
            }
            _ => {}
        }
    }

    /// Says whether the player asks to leave.
    pub(crate) fn show(
        &mut self,
        client: &mut Client,
        room: &RoomView,
        message: Option<String>,
        ui: &mut Ui<'_>,
        shell: &mut Shell,
    ) -> bool {
        self.viewpoint.follow(room);
        let Some((battle, shown)) = room.battle.as_ref().zip(self.viewpoint.shown(room)) else {
            return false;
        };
        let mut rest = ui.screen;
        ui.scope("match");
        let went_back = header(ui, &mut rest, room, battle, shown);
        let tools = tools(ui, room, battle);
        let tool = ui.dock(&mut rest, &tools);
        let mut chosen = None;
        match &room.contest {
            Some(board) => show_neighbours(ui, &mut rest, board, room),
            None => chosen = rivals::show(ui, &mut rest, room, battle, shown.member),
        }

        let whole = rest;
        let size = shown.board.size();
        rest.take_bottom(1);
        let viewport = self.viewport.get_or_insert_with(|| Viewport::new(size));
        let layout = viewport.layout(tiles::shape(size), rest);
        match viewport.gesture(ui, &layout).filter(|_| is_playing(room)) {
            Some(Gesture::Choose(cell) | Gesture::Press(Some(cell), MouseButton::Left)) => {
                match self.flashes.aim(cell, &shown.board, shell.now) {
                    Some(cell) => client.select(cell),
                    None => client.deselect(),
                }
            }
            Some(Gesture::Press(..)) => client.deselect(),
            Some(Gesture::Release(..)) | None => {}
        }
        self.paint(ui, &layout, room, battle, shown, shell);
        let colour =
            if shown.clock <= LinkTable::URGENT { ui.palette.danger } else { ui.palette.action };
        if room.contest.is_none() {
            ui.bar(layout.panel.row(layout.panel.h), shown.clock.0, battle.full_clock.0, colour);
        }
        let parts =
            rivals::condition(shown, ui.language).into_iter().chain(message).collect::<Vec<_>>();
        ui.messages(
            &Vec::from_iter((!parts.is_empty()).then(|| parts.join(" · "))),
            layout.panel,
            whole,
        );
        paint_count(ui, layout.panel, room);
        match tool {
            Some(Tool::Use(item)) => client.use_item(item),
            Some(Tool::Next) => chosen = self.viewpoint.next(room),
            Some(Tool::Leave) | None => {}
        }
        if let Some(member) = chosen {
            self.viewpoint.choose(member, room, client);
            if !is_playing(room) {
                self.flashes = Flashes::default();
            }
        }
        went_back || matches!(tool, Some(Tool::Leave))
    }

    fn paint(
        &self,
        ui: &mut Ui<'_>,
        layout: &Layout,
        room: &RoomView,
        battle: &MatchView,
        shown: &PlayerView,
        shell: &mut Shell,
    ) {
        let theme = shell.settings().link.chosen_pictures().unwrap_or(PictureSet::Pets);
        let has_emoji = ui.abilities.emoji;
        let face = |kind: Kind| {
            let piece = match Item::on_tile(kind) {
                Some(item) => Piece::new(icon(item, has_emoji), Palette::INK, Some(hex(0xF7DF9B))),
                None => tiles::piece(theme, kind, has_emoji),
            };
            Piece { face: shown.frozen.map_or(piece.face, |_| Some(hex(0xAFD7FF))), ..piece }
        };
        let partners = battle
            .players
            .iter()
            .filter(|player| battle.mode == Mode::Coop && player.member != shown.member);
        let scene = Scene {
            board: &shown.board,
            face: &face,
            is_dark: shown.dark.is_some(),
            selection: shown.selected,
            claimed: &partners.filter_map(|partner| partner.selected).collect::<Vec<_>>(),
            cursor: self.viewport.as_ref().filter(|_| is_playing(room)).map(|it| it.cursor),
        };
        layout.paint_panel(ui);
        ui.clipped(layout.panel, |ui| self.flashes.paint(&scene, layout, ui, shell));
    }
}

/// The seconds before play, over the board in `panel`.
pub(super) fn paint_count(ui: &mut Ui<'_>, panel: Area, room: &RoomView) {
    if let Phase::Countdown(left) = room.phase {
        let sign = panel.centred(11, 3);
        ui.panel(sign);
        ui.centre(sign.row(1), &left.0.div_ceil(1000).to_string(), bold(ui.palette.key));
    }
}

fn header(
    ui: &mut Ui<'_>,
    rest: &mut Area,
    room: &RoomView,
    battle: &MatchView,
    shown: &PlayerView,
) -> bool {
    let language = ui.language;
    if let Some(board) = &room.contest {
        let stats: Vec<_> =
            contest_figures(board, room, language).0.into_iter().map(|it| it.stat).collect();
        return ui.header(rest, &contest_title(board, language), &[], &stats);
    }
    let is_coop = battle.mode == Mode::Coop;
    let title = match battle.mode.teams() {
        _ if shown.member != room.you => {
            t!(language, "battle-watching", name = name_in(room, shown.member, language))
        }
        Some(_) => team_name(shown.team, language),
        None => mode_name(battle.mode, language),
    };
    let shift = room.settings.shift;
    let details =
        (shift != Shift::None).then(|| link::shift_caption(shift, language, false, shown.mirrored));
    let clock = if is_coop { t!(language, "time-left") } else { t!(language, "battle-clock") };
    let mut stats = Vec::from_iter(
        (!is_coop).then(|| Stat::new(t!(language, "battle-rank"), shown.rank).minor()),
    );
    stats.extend([
        Stat::new(t!(language, "combo"), format!("×{}", shown.combo.max(1)))
            .hot(shown.combo > 1)
            .minor(),
        Stat::new(t!(language, "link-pairs-left"), shown.board.tile_count() / 2),
        Stat::new(clock, figures::countdown(shown.clock)).hot(shown.clock <= LinkTable::URGENT),
    ]);
    ui.header(rest, &title, details.as_slice(), &stats)
}

fn tools(ui: &Ui<'_>, room: &RoomView, battle: &MatchView) -> Vec<Button<Tool>> {
    let language = ui.language;
    let mut tools = Vec::new();
    for (control, key) in item_controls(room, language).into_iter().zip('1'..) {
        let icon = icon(control.command, ui.abilities.emoji);
        let label = format!("{icon} {} ×{}", control.label, control.count.unwrap_or(0));
        let button = Button::new(Tool::Use(control.command), label);
        tools.push(button.letter(key).enabled(control.is_enabled));
    }
    if battle.players.iter().any(|player| Viewpoint::can_choose(player, room)) {
        let label = t!(language, if is_playing(room) { "battle-target" } else { "battle-watch" });
        tools.push(Button::new(Tool::Next, label).letter('t'));
    }
    tools.push(Button::new(Tool::Leave, t!(language, "battle-leave")).key(Key::Escape));
    tools
}
