//! The host's screen, made to be read from the back row. It shows no board.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use egui::{Align2, Color32, Rect, Stroke, Ui, Vec2, vec2};
use sanpan_battle::{ContestPhase, MemberId, RoomView, ScoreLine, Scoreboard};
use sanpan_client::battle::{Avatar, RoomCommand};
use sanpan_client::contest::{HostControls, Lesson, contest_title, movers_text, round_parts_of};
use sanpan_grid::Millis;
use sanpan_play::{figures, t};
use sanpan_sound::Effect;

use super::lines::show_lines;
use super::podium;
use crate::battle::invite::Invite;
use crate::board::Ticker;
use crate::look::motion::ease_out;
use crate::look::{Palette, bold, regular};
use crate::menus::paint_main_rule;
use crate::shell::Shell;
use crate::solo::confetti;
use crate::widgets::{
    Button, TOUCH, Tone, back_button, button_row, gutter, paint_card, paint_emoji, paint_plate,
    text,
};

/// This many lines are shown in full. The other players are faces under them.
const LEADERS: usize = 8;

pub(super) enum Request {
    Command(RoomCommand),
    Players,
    Results,
}

#[derive(Default)]
pub(super) struct Projector {
    /// When each player's name first showed.
    arrivals: BTreeMap<MemberId, Millis>,
    over_since: Option<Millis>,
    ticker: Ticker,
}

impl Projector {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        board: &Scoreboard,
        room: &RoomView,
        invite: Option<&Invite>,
        shell: &mut Shell,
    ) -> Option<Request> {
        let screen = ui.max_rect();
        // Sizes are in points of a screen of 1280 by 800, and grow with it.
        let unit = (screen.size() / vec2(1280.0, 800.0)).min_elem().max(0.55);
        let gap = 12.0 * unit;
        let HostControls { steps, clock, .. } = HostControls::new(board, room.now, shell.language);
        let inside = screen.shrink2(vec2(gutter(screen), 16.0 * unit));
        let (top, body) = inside.split_top_bottom_at_y(inside.top() + 84.0 * unit);
        let leaves = show_top(ui, top, board, clock, unit, shell);
        let is_running = matches!(board.phase, ContestPhase::Playing { .. });
        shell.sound(self.ticker.follow(clock.filter(|_| is_running)));

        let is_gathering = board.phase == ContestPhase::Gathering
            && board.lines.iter().all(|it| it.score.is_none());
        let row = (56.0 * unit).max(TOUCH);
        let buttons = (row + gap) * if steps.is_empty() { 1.0 } else { 2.0 };
        let body = body.with_min_y(body.top() + gap);
        let (mut main, mut side);
        if body.width() > body.height() {
            let width =
                if is_gathering { (body.width() * 0.42).min(body.height()) } else { 310.0 * unit };
            (main, side) = body.split_left_right_at_x(body.right() - width.max(190.0));
            main.max.x -= 2.0 * gap;
        } else {
            let code = if is_gathering { body.height() * 0.45 } else { 0.0 };
            (main, side) = body.split_top_bottom_at_y(body.bottom() - buttons - code);
            main.max.y -= gap;
        }
        let controls = side.with_min_y(side.bottom() - buttons + gap);
        side.max.y = (controls.top() - gap).min(side.top() + side.width() * 1.45);
        if let Some(invite) =
            invite.filter(|_| side.height() > 90.0 && board.phase != ContestPhase::Over)
        {
            let caption = match (board.is_locked, invite.has_qr()) {
                (true, _) => t!(shell, "contest-door-locked"),
                (_, true) => t!(shell, "contest-scan"),
                _ => t!(shell, "contest-type-link"),
            };
            let mut card = side;
            let mut is_asked = false;
            if let Some(button) = invite.help_button(shell).filter(|_| board.lines.is_empty()) {
                card.max.y -= TOUCH + gap;
                is_asked = button.tone(Tone::Raised).at(ui, side.with_min_y(card.max.y + gap));
            }
            invite.show_help(ui.ctx(), is_asked, shell);
            invite.show_large(ui, card, &caption, shell);
        }
        match Lesson::new(board, room, shell.language) {
            Some(lesson) => show_lesson(ui, main, &lesson, unit, shell),
            None if is_gathering => self.show_arrivals(ui, main, board, unit, shell),
            None if board.phase == ContestPhase::Over => {
                self.show_winners(ui, [main, side], board, room, shell);
            }
            None => show_ranking(ui, main, board, room, unit, shell),
        }

        let step = |(index, control): (usize, sanpan_client::commands::Control<RoomCommand>)| {
            let tone = if index == 0 && !is_running { Tone::Primary } else { Tone::Raised };
            (
                Request::Command(control.command),
                Button::new(control.label, tone).enabled(control.is_enabled),
            )
        };
        let mut request = button_row(
            ui,
            controls.with_max_y(controls.top() + row),
            steps.into_iter().enumerate().map(step).collect(),
        );
        let tone = if board.phase == ContestPhase::Over { Tone::Primary } else { Tone::Raised };
        let pages = vec![
            (Request::Players, Button::new(t!(shell, "contest-manage"), Tone::Raised)),
            (
                Request::Results,
                Button::new(t!(shell, "contest-results"), tone).enabled(!is_gathering),
            ),
        ];
        request = button_row(ui, controls.with_min_y(controls.bottom() - row), pages).or(request);
        request.or(leaves.then_some(Request::Command(RoomCommand::Leave)))
    }

    /// Everyone who has come, as large as their number allows.
    fn show_arrivals(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        board: &Scoreboard,
        unit: f32,
        shell: &mut Shell,
    ) {
        let ink = Palette::of(ui.ctx()).text;
        if board.lines.is_empty() {
            let plate = Rect::from_center_size(
                area.center(),
                vec2(area.width().min(460.0 * unit), 76.0 * unit),
            );
            paint_plate(ui.painter(), plate);
            return text::line(
                ui,
                plate.shrink(8.0),
                Align2::CENTER_CENTER,
                &t!(shell, "contest-waiting"),
                bold((32.0 * unit).round()),
                ink,
            );
        }
        let count = board.lines.len();
        let height = |columns: usize| {
            (area.height() / count.div_ceil(columns) as f32)
                .min(area.width() / columns as f32 / 3.4)
        };
        let columns = (2..=12).max_by(|&a, &b| height(a).total_cmp(&height(b))).unwrap_or(2);
        let pitch = vec2(area.width() / columns as f32, height(columns).min(76.0 * unit));
        for (index, line) in board.lines.iter().enumerate() {
            if !self.arrivals.contains_key(&line.member) {
                shell.sound(Effect::Emote);
            }
            let since = *self.arrivals.entry(line.member).or_insert(shell.now());
            let grown = ease_out(shell.motion.progress(since, 350));
            let centre = area.min
                + pitch * vec2((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5);
            let chip = Rect::from_center_size(centre, pitch - Vec2::splat(pitch.y * 0.14));
            paint_plate(
                ui.painter(),
                Rect::from_center_size(centre, chip.size() * (0.6 + 0.4 * grown)),
            );
            let face = Align2::LEFT_CENTER.align_size_within_rect(
                Vec2::splat(chip.height() * 0.72),
                chip.shrink2(Vec2::X * chip.height() * 0.16),
            );
            paint_emoji(ui.painter(), face, Avatar::of(&line.name).emoji());
            let words = chip.with_min_x(face.right() + 4.0).with_max_x(chip.right() - 4.0);
            text::line(
                ui,
                words,
                Align2::LEFT_CENTER,
                Avatar::split(&line.name).1,
                bold((chip.height() * 0.44).round().max(9.0)),
                ink,
            );
        }
    }

    fn show_winners(
        &mut self,
        ui: &mut Ui,
        [main, side]: [Rect; 2],
        board: &Scoreboard,
        room: &RoomView,
        shell: &mut Shell,
    ) {
        if self.over_since.is_none() {
            shell.sound(Effect::Win);
        }
        let since = *self.over_since.get_or_insert(shell.now());
        confetti::paint(
            ui.painter(),
            ui.max_rect(),
            since + Millis(2 * podium::BEAT),
            &shell.motion,
        );
        podium::show(ui, main, &board.lines, since, &shell.motion);
        let rest = board.lines.get(3..).unwrap_or_default();
        let height = (side.width() / 6.0).max(27.0);
        let count = ((side.height() / (height + 6.0)) as usize).min(rest.len());
        show_lines(
            ui,
            &rest[..count],
            side.with_max_y(side.top() + height),
            6.0,
            board,
            room,
            shell,
        );
    }
}

/// Shows the title, where the contest has come to and the clock, and says whether the host leaves.
fn show_top(
    ui: &mut Ui,
    mut row: Rect,
    board: &Scoreboard,
    clock: Option<Millis>,
    unit: f32,
    shell: &Shell,
) -> bool {
    let palette = Palette::of(ui.ctx());
    let back = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(TOUCH), row);
    let leaves = back_button(ui, back, shell);
    row.min.x = back.right() + 8.0;
    if let Some(left) = clock {
        let plate = row.with_min_x(row.right() - 190.0 * unit);
        let ink = if left <= Ticker::URGENT { palette.danger } else { palette.text };
        paint_plate(ui.painter(), plate);
        text::line(
            ui,
            plate,
            Align2::CENTER_CENTER,
            &figures::countdown(left),
            bold((58.0 * unit).round()),
            ink,
        );
        row.max.x = plate.left() - 8.0;
    }
    let title = contest_title(board, shell.language);
    let details = round_parts_of(board, shell.language).join(" · ");
    let fonts = [bold((36.0 * unit).round()), regular((22.0 * unit).round())];
    let widest = text::width(ui.painter(), &title, fonts[0].clone()).max(text::width(
        ui.painter(),
        &details,
        fonts[1].clone(),
    ));
    let plate = row.with_max_x(row.right().min(row.left() + widest + 40.0 * unit));
    paint_plate(ui.painter(), plate);
    let (upper, lower) = plate.shrink2(vec2(18.0 * unit, 0.0)).split_top_bottom_at_fraction(0.6);
    let [large, small] = fonts;
    text::line(ui, upper, Align2::LEFT_BOTTOM, &title, large, palette.text);
    text::line(ui, lower, Align2::LEFT_TOP, &details, small, palette.quiet);
    leaves
}

fn show_lesson(ui: &mut Ui, area: Rect, lesson: &Lesson, unit: f32, shell: &Shell) {
    let ink = Palette::of(ui.ctx()).text;
    paint_card(ui.painter(), area);
    let (title, rest) = area.shrink(24.0 * unit).split_top_bottom_at_fraction(0.14);
    let (picture, words) = rest.split_top_bottom_at_fraction(0.6);
    text::line(
        ui,
        title,
        Align2::CENTER_CENTER,
        &lesson.game.title(shell.language),
        bold((52.0 * unit).round()),
        ink,
    );
    paint_main_rule(ui.painter(), picture.shrink(12.0 * unit), lesson.game);
    let rules = lesson.lines.join("\n");
    let galley = text::fit_block(ui.painter(), &rules, bold((32.0 * unit).round()), words.size());
    let place = text::paint(ui.painter(), words.center(), Align2::CENTER_CENTER, galley, ink);
    text::announce(ui, place, &rules);
}

fn show_ranking(
    ui: &mut Ui,
    mut area: Rect,
    board: &Scoreboard,
    room: &RoomView,
    unit: f32,
    shell: &Shell,
) {
    let gap = 8.0 * unit;
    let is_break = matches!(board.phase, ContestPhase::Between { .. });
    if let Some(movers) = movers_text(board, shell.language).filter(|_| is_break) {
        let banner = area.with_max_y(area.top() + 56.0 * unit);
        ui.painter().rect_filled(banner, 14.0, Palette::GOLD);
        text::line(
            ui,
            banner.shrink(8.0),
            Align2::CENTER_CENTER,
            &movers,
            bold((28.0 * unit).round()),
            Palette::INK,
        );
        area.min.y = banner.bottom() + gap;
    }
    let (leaders, others) = board.lines.split_at(board.lines.len().min(LEADERS));
    let (lanes, faces) =
        area.split_top_bottom_at_fraction(if others.is_empty() { 1.0 } else { 0.8 });
    let first = lanes.with_max_y(lanes.top() + lanes.height() / LEADERS as f32 - gap);
    show_lines(ui, leaders, first, gap, board, room, shell);
    paint_faces(ui, faces, others);
}

/// The players after the leaders, each in a ring of their progress.
fn paint_faces(ui: &Ui, area: Rect, lines: &[ScoreLine]) {
    let palette = Palette::of(ui.ctx());
    let side = |rows: usize| {
        (area.height() / rows as f32).min(area.width() / lines.len().div_ceil(rows) as f32)
    };
    let rows = (2..=8).max_by(|&a, &b| side(a).total_cmp(&side(b)).then(b.cmp(&a))).unwrap_or(2);
    let pitch = side(rows).floor().max(1.0);
    let columns = ((area.width() / pitch) as usize).max(1);
    for (index, line) in lines.iter().enumerate() {
        let centre =
            area.min + pitch * vec2((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5);
        let score = line.score.unwrap_or_default();
        let along =
            |step: u32| centre + Vec2::angled(TAU * (step as f32 / 40.0 - 0.25)) * pitch * 0.42;
        let colour: Color32 = if score.time.is_some() { palette.action } else { Palette::GOLD };
        ui.painter().circle_filled(centre, pitch * 0.46, palette.card);
        ui.painter()
            .line((0..=score.share / 25).map(along).collect(), Stroke::new(pitch * 0.08, colour));
        paint_emoji(
            ui.painter(),
            Rect::from_center_size(centre, Vec2::splat((pitch * 0.58).round())),
            Avatar::of(&line.name).emoji(),
        );
    }
}
