//! The ways into a battle, across the home screen.

use egui::{Align2, Pos2, Rect, Ui, Vec2, vec2};
use sanpan_client::battle::{Entrance, RoomRequest, Venue};
use sanpan_client::unix_seconds;
use sanpan_play::t;

use super::find::FindPage;
use super::join::JoinPage;
use super::new_contest::NewContestPage;
use super::room::RoomScreen;

use crate::look::{Palette, bold, regular};
use crate::shell::Shell;
use crate::widgets::{Button, TOUCH, Tone, button_row, paint_card, paint_emoji, text};

const TITLE: Vec2 = vec2(240.0, 52.0);
const GAP: f32 = 8.0;
const MARGIN: f32 = 16.0;

enum Choice {
    Find,
    Join,
    Contest,
    Enter(RoomRequest),
}

/// The strip, measured for a width.
pub(crate) struct Strip {
    buttons: Vec<(Choice, Button)>,
    /// How many buttons share a row under the title, unless all fit beside it. The last always does.
    columns: Option<usize>,
    width: f32,
    pub(crate) height: f32,
    /// Whether it offers the way back to a room.
    pub(crate) has_seat: bool,
}

impl Strip {
    pub(crate) fn new(ui: &Ui, width: f32, shell: &Shell) -> Self {
        let seat = shell.profile.battle().recent_seat(unix_seconds());
        let has_match = shell.profile.has_local_match();
        let has_seat = has_match || seat.is_some();
        let tone = if has_seat { Tone::Soft } else { Tone::Primary };
        let bots = t!(shell, if has_match { "battle-bots-resume" } else { "battle-bots" });
        let bots_tone = if has_match { Tone::Primary } else { Tone::Soft };
        let create = |venue: Venue| Choice::Enter(venue.by(Entrance::Create));
        let online = shell.servers.for_new_room(&shell.profile).map_or(Choice::Find, create);
        // A phone shows the short label. Screen readers always say the full one.
        let button = |[full, short]: [String; 2], tone| {
            Button::new(if width < 600.0 { short } else { full.clone() }, tone).spoken(full)
        };
        let short_bots = t!(shell, if has_match { "resume" } else { "battle-bots-short" });
        let mut buttons = vec![
            (create(Venue::Local), button([bots, short_bots], bots_tone)),
            (
                Choice::Find,
                button([t!(shell, "battle-find"), t!(shell, "battle-find-short")], Tone::Soft),
            ),
            (
                Choice::Join,
                button([t!(shell, "battle-join-code"), t!(shell, "battle-join-short")], Tone::Soft),
            ),
            (
                Choice::Contest,
                button([t!(shell, "contest"), t!(shell, "contest-short")], Tone::Soft),
            ),
            (online, Button::new(t!(shell, "battle-create"), tone)),
        ];
        buttons.extend(seat.map(|seat| {
            let label = t!(shell, "battle-return", code = seat.code.to_string());
            (Choice::Enter(seat.into()), Button::new(label, Tone::Primary))
        }));
        let needed: f32 = buttons.iter().map(|(_, button)| button.width(ui.painter()) + GAP).sum();
        let columns = (needed + TITLE.x + 2.0 * MARGIN > width).then_some(if buttons.len() > 5 {
            3
        } else {
            4
        });
        let rows = columns.map_or(0, |columns| (buttons.len() - 1).div_ceil(columns));
        let height = 2.0 * margin(columns) + TITLE.y + rows as f32 * (TOUCH + 6.0);
        Self { buttons, columns, width, height, has_seat }
    }

    pub(crate) fn show(mut self, ui: &mut Ui, corner: Pos2, shell: &mut Shell) {
        let card = Rect::from_min_size(corner, vec2(self.width, self.height));
        paint_card(ui.painter(), card);
        let inside = card.shrink(margin(self.columns));
        let mut title = inside.with_max_y(inside.top() + TITLE.y);
        let mut row = title.with_min_y(title.bottom() - TOUCH);
        let beside = self.buttons.split_off(self.columns.map_or(0, |_| self.buttons.len() - 1));
        let needed: f32 = beside.iter().map(|(_, button)| button.width(ui.painter()) + GAP).sum();
        let place = title.with_min_x(
            title.right()
                - self.columns.map_or(needed, |_| (needed - 16.0).min(title.width() * 0.45)),
        );
        title.max.x = place.left() - 6.0;
        let mut chosen = button_row(ui, place.shrink2(Vec2::Y * 2.0), beside);
        while let Some(columns) = self.columns.filter(|_| !self.buttons.is_empty()) {
            row = row.translate(Vec2::Y * (TOUCH + 6.0));
            let buttons = self.buttons.drain(..columns.min(self.buttons.len())).collect();
            chosen = button_row(ui, row, buttons).or(chosen);
        }
        paint_title(ui, title, shell);
        match chosen {
            Some(Choice::Find) => FindPage::open(None, shell),
            Some(Choice::Join) => JoinPage::open(String::new(), shell),
            Some(Choice::Contest) => shell.open(NewContestPage::new(shell.language)),
            Some(Choice::Enter(request)) => RoomScreen::open(request, shell),
            None => {}
        }
    }
}

fn margin(columns: Option<usize>) -> f32 {
    columns.map_or(MARGIN, |_| 10.0)
}

fn paint_title(ui: &mut Ui, room: Rect, shell: &Shell) {
    let palette = Palette::of(ui.ctx());
    let icon = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(TITLE.y), room);
    let own = shell.profile.battle().own_avatar().emoji();
    for (emoji, corner) in
        [(if own == '🦊' { '🐼' } else { '🦊' }, Align2::RIGHT_TOP), (own, Align2::LEFT_BOTTOM)]
    {
        paint_emoji(ui.painter(), corner.align_size_within_rect(Vec2::splat(34.0), icon), emoji);
    }
    let words = room.with_min_x(icon.right() + 10.0);
    let name = t!(shell, "battle-friends");
    if words.width() < 170.0 {
        let galley = text::fit_block(ui.painter(), &name, bold(19.0), words.size());
        let place = text::paint(
            ui.painter(),
            words.left_center(),
            Align2::LEFT_CENTER,
            galley,
            palette.text,
        );
        return text::announce(ui, place, &name);
    }
    let (upper, lower) = words.split_top_bottom_at_fraction(0.6);
    text::line(ui, upper, Align2::LEFT_BOTTOM, &name, bold(20.0), palette.text);
    text::line(
        ui,
        lower,
        Align2::LEFT_TOP,
        &t!(shell, "battle-tagline"),
        regular(14.0),
        palette.quiet,
    );
}
