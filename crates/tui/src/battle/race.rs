//! A race: one board, and a bar for each player.

use sanpan_battle::{Client, Cue, MemberId, Mode, RaceBoard, RaceView, RoomView};
use sanpan_client::battle::{
    Lane, Viewpoint, is_playing, lanes, match_name, name_in, race_figures, race_parts, racer_state,
    team_name,
};
use sanpan_client::contest::contest_figures;
use sanpan_grid::{Cell, Grid, Millis};
use sanpan_mines::Look;
use sanpan_play::t;

use super::contest::show_neighbours;
use super::play::paint_count;
use crate::board::{Layout, Piece, Viewport};
use crate::games::{MergeBoard, MinesBoard, MinesView, mines_piece};
use crate::shell::Shell;
use crate::solo::{BoardArea, View};
use crate::ui::{Area, Button, Key, Palette, Ui, bold, hex, ink};

const LANE_WIDTH: i32 = 30;

#[derive(Clone, Copy)]
enum Tool {
    Next,
    Leave,
}

#[derive(Default)]
pub(super) struct RacePage {
    viewport: Option<Viewport>,
    mines: MinesBoard,
    merge: MergeBoard,
    viewpoint: Viewpoint,
}

impl RacePage {
    pub(super) fn hear(&mut self, cue: Cue, room: &RoomView, now: Millis) {
        match cue {
            Cue::Countdown => *self = Self::default(),
            Cue::Slid { player, slide } if self.viewpoint.shows_board_of(player, room) => {
                self.merge.slide = Some((slide, now));
            }
            _ => self.viewpoint.hear(&cue, room),
        }
    }

    /// Says whether the player asks to leave.
    pub(super) fn show(
        &mut self,
        client: &mut Client,
        room: &RoomView,
        message: Option<String>,
        ui: &mut Ui<'_>,
        shell: &mut Shell,
    ) -> bool {
        self.viewpoint.follow(room);
        let Some((race, shown)) = room.race.as_ref().zip(self.viewpoint.shown_racer(room)) else {
            return false;
        };
        let Some(board) = &shown.board else { return false };
        let language = ui.language;
        let mut rest = ui.screen;
        ui.scope("race");
        let of_contest = room.contest.as_ref().map(|board| contest_figures(board, room, language));
        let (figures, _) = of_contest.unwrap_or_else(|| race_figures(race, shown, language));
        let stats: Vec<_> = figures.into_iter().map(|it| it.stat).collect();
        let title = match_name(room.settings.game(), race.mode, language);
        let went_back = ui.header(&mut rest, &title, &race_parts(race.rules, language), &stats);

        let mut tools = Vec::new();
        if is_playing(room) && matches!(board, RaceBoard::Mines { .. }) {
            let keys = MinesView::cursor_keys(language).into_iter();
            tools.extend(keys.map(|(key, label)| Button::reminder(key, label)));
        }
        if self.viewpoint.next(room).is_some() {
            tools.push(Button::new(Tool::Next, t!(language, "battle-watch")).letter('t'));
        }
        tools.push(Button::new(Tool::Leave, t!(language, "battle-leave")).key(Key::Escape));
        let tool = ui.dock(&mut rest, &tools);

        let shape = match board {
            RaceBoard::Mines { looks, .. } => MinesBoard::shape(looks.size()),
            RaceBoard::Merge { board, .. } => MergeBoard::shape(board),
        };
        let is_beside = shape.fits(Area { w: rest.w - LANE_WIDTH, h: rest.h - 1, ..rest });
        let mut chosen = None;
        match &room.contest {
            Some(board) => show_neighbours(ui, &mut rest, board, room),
            None => chosen = show_lanes(ui, &mut rest, is_beside, room, race, shown.member),
        }
        let whole = rest;
        rest.take_bottom(1);
        let viewport = self.viewport.get_or_insert_with(|| Viewport::new(shape.size));
        let layout = viewport.layout(shape, rest);
        let area = &mut BoardArea { layout: &layout, viewport };
        layout.paint_panel(ui);
        match board {
            RaceBoard::Mines { looks, pressed, .. } => {
                if let Some((click, cell)) = self.mines.input(area, ui, |click, _| click) {
                    client.click(click, cell);
                }
                let cursor = is_playing(room).then_some(viewport.cursor);
                client.point_at(cursor);
                let partners = race.players.iter().filter(|it| it.member != room.you);
                let theirs: Vec<_> = partners.filter_map(|partner| partner.cursor).collect();
                ui.clipped(layout.panel, |ui| {
                    paint_mines(ui, &layout, looks, pressed, cursor, &theirs);
                });
            }
            RaceBoard::Merge { board, newest } => {
                self.merge
                    .input(area, ui)
                    .into_iter()
                    .for_each(|direction| client.slide(direction));
                ui.clipped(layout.panel, |ui| self.merge.paint(board, *newest, &layout, ui, shell));
            }
        }
        ui.messages(racer_state(race, shown, language).or(message).as_slice(), layout.panel, whole);
        paint_count(ui, layout.panel, room);

        if matches!(tool, Some(Tool::Next)) {
            chosen = self.viewpoint.next(room);
        }
        if let Some(racer) = chosen.and_then(|member| race.player(member))
            && self.viewpoint.can_watch(racer, room)
        {
            self.viewpoint.choose(racer.member, room, client);
            self.merge.slide = None;
        }
        went_back || matches!(tool, Some(Tool::Leave))
    }
}

fn paint_mines(
    ui: &mut Ui<'_>,
    layout: &Layout,
    looks: &Grid<Look>,
    pressed: &[Cell],
    cursor: Option<Cell>,
    partners: &[Cell],
) {
    for cell in layout.cells() {
        let mut piece = mines_piece(looks[cell], layout.is_chequered(cell), ui);
        if pressed.contains(&cell) {
            piece = Piece::new("", ui.palette.quiet, None);
        }
        if cursor == Some(cell) {
            piece = piece.marked(Palette::GOLD, ["[", "]"]);
        } else if partners.contains(&cell) {
            piece = piece.marked(hex(0xAFD7FF), ["(", ")"]);
        }
        layout.paint(ui, layout.area(cell), &piece);
    }
}

/// Takes the room for the lanes off the side of `rest`, or else off its top, and gives whoever is clicked.
fn show_lanes(
    ui: &mut Ui<'_>,
    rest: &mut Area,
    is_beside: bool,
    room: &RoomView,
    race: &RaceView,
    shown: MemberId,
) -> Option<MemberId> {
    let lanes = lanes(race, ui.language);
    let count = lanes.len() as i32;
    let columns = if is_beside { 1 } else { (rest.w / 25).clamp(1, count) };
    let rows = (count + columns - 1) / columns;
    let height = if is_beside { (rest.h / count).clamp(1, 3) } else { 1 };
    let strip = if is_beside {
        rest.take_right(LANE_WIDTH).centred(LANE_WIDTH - 2, rows * height)
    } else {
        rest.take_top(rows)
    };
    let width = strip.w / columns;
    let mut clicked = None;
    for (lane, place) in lanes.iter().zip(0..) {
        let card = Area::new(
            strip.x + place % columns * width,
            strip.y + place / columns * height,
            width - 1,
            height.min(2),
        );
        show_lane(ui, card, lane, lane.racer.member == shown, room, race.mode);
        clicked = ui.take_click(card).then_some(lane.racer.member).or(clicked);
    }
    clicked
}

fn show_lane(
    ui: &mut Ui<'_>,
    card: Area,
    lane: &Lane<'_>,
    is_shown: bool,
    room: &RoomView,
    mode: Mode,
) {
    let Lane { racer, figure, state, .. } = lane;
    let palette = ui.palette;
    let mut parts = Vec::from_iter((mode != Mode::Coop).then(|| racer.rank.to_string()));
    parts.push(name_in(room, racer.member, ui.language));
    parts.extend(mode.teams().map(|_| team_name(racer.team, ui.language)));
    let colour = if is_shown { palette.action } else { palette.text };
    let mut row = card.row(0);
    ui.fill(row, palette.card);
    let is_trouble = state.is_some() && racer.finished.is_none();
    let words = state.as_ref().unwrap_or(figure);
    let end = row.take_right((crate::ui::width(words) + 1).min(row.w * 2 / 3));
    ui.label(end, words, ink(if is_trouble { palette.danger } else { colour }));
    ui.label(row.take_left(1), if is_shown { "►" } else { "" }, bold(colour));
    ui.label(Area { w: row.w - 1, ..row }, &parts.join(" "), bold(colour));
    if card.h > 1 {
        ui.bar(
            card.row(1),
            racer.share.into(),
            1000,
            if is_shown { palette.action } else { palette.key },
        );
    }
}
