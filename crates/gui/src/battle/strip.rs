//! The ways into a battle, across the home screen.

use egui::{Align2, Color32, Pos2, Rect, Ui, Vec2, vec2};
use sanpan_client::battle::{Entrance, RoomRequest, Venue};
use sanpan_client::unix_seconds;
use sanpan_play::t;

use super::find::FindPage;
use super::join::JoinPage;
use super::room::RoomScreen;
use crate::look::icons::emoji;
use crate::look::{Palette, bold, regular};
use crate::shell::Shell;
use crate::widgets::{Button, TOUCH, Tone, button_row, paint_card, text};

const TITLE: Vec2 = vec2(290.0, 52.0);
const GAP: f32 = 8.0;
const MARGIN: Vec2 = vec2(18.0, 16.0);

enum Choice {
    Find,
    Join,
    Enter(RoomRequest),
}

/// The strip, measured for a width.
pub(crate) struct Strip {
    buttons: Vec<(Choice, Button)>,
    /// How many buttons share a row under the title, unless all fit beside it.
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
        let hosted = shell.servers.can_host().then_some(Venue::Hosted);
        let create = |venue: Venue| Choice::Enter(venue.by(Entrance::Create));
        let online = shell.servers.known(&shell.profile).or(hosted).map_or(Choice::Find, create);
        let mut buttons = vec![
            (create(Venue::Local), Button::new(bots, bots_tone)),
            (Choice::Find, Button::new(t!(shell, "battle-find"), Tone::Soft)),
            (Choice::Join, Button::new(t!(shell, "battle-join-code"), Tone::Soft)),
            (online, Button::new(t!(shell, "battle-create"), tone)),
        ];
        buttons.extend(seat.map(|seat| {
            let label = t!(shell, "battle-return", code = seat.code.to_string());
            (Choice::Enter(seat.into()), Button::new(label, Tone::Primary))
        }));
        let needed: f32 = buttons.iter().map(|(_, button)| button.width(ui.painter()) + GAP).sum();
        let room = width - 2.0 * MARGIN.x;
        // The title gives up its second line before the buttons move under it.
        let columns = (needed + 0.55 * TITLE.x > room).then_some(if needed <= room {
            buttons.len()
        } else {
            2
        });
        let rows = columns.map_or(0, |columns| buttons.len().div_ceil(columns));
        let height = 2.0 * MARGIN.y + TITLE.y + rows as f32 * (TOUCH + GAP);
        Self { buttons, columns, width, height, has_seat }
    }

    pub(crate) fn show(mut self, ui: &mut Ui, corner: Pos2, shell: &mut Shell) {
        let card = Rect::from_min_size(corner, vec2(self.width, self.height));
        paint_card(ui.painter(), card);
        let mut title = card.shrink2(MARGIN).with_max_y(card.top() + MARGIN.y + TITLE.y);
        let mut chosen = None;
        if let Some(columns) = self.columns {
            let mut row = title.with_min_y(title.bottom() - TOUCH);
            while !self.buttons.is_empty() {
                row = row.translate(Vec2::Y * (TOUCH + GAP));
                let buttons = self.buttons.drain(..columns.min(self.buttons.len())).collect();
                chosen = button_row(ui, row, buttons).or(chosen);
            }
        } else {
            let widths: Vec<_> = self.buttons.iter().map(|(_, b)| b.width(ui.painter())).collect();
            title.max.x -= widths.iter().map(|width| width + GAP).sum::<f32>();
            let mut corner = title.right_top() + vec2(GAP, 2.0);
            for ((choice, button), width) in self.buttons.into_iter().zip(widths) {
                if button.at(ui, Rect::from_min_size(corner, vec2(width, TITLE.y - 4.0))) {
                    chosen = Some(choice);
                }
                corner.x += width + GAP;
            }
        }
        paint_title(ui, title, shell);
        match chosen {
            Some(Choice::Find) => FindPage::open(None, shell),
            Some(Choice::Join) => JoinPage::open(String::new(), shell),
            Some(Choice::Enter(request)) => RoomScreen::open(request, shell),
            None => {}
        }
    }
}

fn paint_title(ui: &mut Ui, room: Rect, shell: &Shell) {
    let palette = Palette::of(ui.ctx());
    let icon = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(42.0), room);
    emoji!("⚔").paint(ui.painter(), icon, Color32::WHITE);
    let words = room.with_min_x(icon.right() + 14.0);
    let (mut name, tagline) = words.split_top_bottom_at_fraction(0.58);
    if words.width() < 170.0 {
        name = words;
    } else {
        let words = t!(shell, "battle-tagline");
        text::line(ui, tagline, Align2::LEFT_CENTER, &words, regular(15.0), palette.quiet);
    }
    text::line(ui, name, Align2::LEFT_CENTER, &t!(shell, "battle"), bold(22.0), palette.text);
}
