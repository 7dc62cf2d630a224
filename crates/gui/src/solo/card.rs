//! The cards of the solo screen: a pause, a lesson, an offer and a result.

use egui::{Align2, Color32, Rect, Ui, Vec2, vec2};
use sanpan_client::commands::Control;
use sanpan_client::solo::{Card, CardKind, Command};
use sanpan_play::figures::Stat;
use sanpan_play::t;

use super::Illustration;
use super::triumph::Triumph;
use crate::controls;
use crate::look::{Palette, bold, hex};
use crate::shell::Shell;
use crate::widgets::{TOUCH, Tone, button_row, floating_card, form, reward_row, stat_row, text};

const WIDTH: f32 = 370.0;
/// In less room than this, its buttons and figures would be squeezed.
pub(super) const LEAST_WIDTH: f32 = 240.0;
/// The stars that stand on the card's top edge.
const STARS: Vec2 = vec2(290.0, 108.0);

/// Shows a card in the middle of `room`, and gives what was pressed.
pub(super) fn show<A: Copy>(
    ui: &mut Ui,
    card: &Card<A>,
    picture: Option<Illustration>,
    triumph: Option<Triumph>,
    mut room: Rect,
    shell: &Shell,
) -> Option<Command<A>> {
    let mut pressed = None;
    // On a low screen the card scrolls, so its buttons come before all that can wait.
    let is_low = room.height() < 400.0;
    let stars = card.stars.zip(triumph);
    let mut place = Rect::NOTHING;
    if stars.is_some() && !is_low {
        room.min.y += STARS.y * 0.36;
    }
    let rect = floating_card(ui, &card.title, room, Align2::CENTER_CENTER, WIDTH, |ui| {
        ui.vertical_centered(|ui| {
            if stars.is_some() {
                place = ui.allocate_space(if is_low { STARS * 0.4 } else { vec2(0.0, 12.0) }).1;
            }
            text::heading(ui, &card.title, 25.0);
            if let Some(picture) = picture.filter(|_| !is_low) {
                let (_, place) = ui.allocate_space(vec2(ui.available_width(), 124.0));
                picture(ui.painter(), place);
            }
            if stars.is_some() {
                show_figures_of_level(ui, &card.stats);
            }
            card.record.iter().for_each(|record| show_record(ui, record));
            let write = if stars.is_some() { text::aside } else { text::paragraph };
            card.notes.iter().for_each(|note| write(ui, note));
        });
        if stars.is_none() && !card.stats.is_empty() {
            stat_row(ui, &card.stats, 25.0);
        }
        if !is_low {
            show_rewards(ui, card, if room.height() < 560.0 { 1 } else { 2 }, shell);
        }
        pressed = show_buttons(ui, card, shell);
        if is_low {
            show_rewards(ui, card, 2, shell);
        }
    });
    if let Some((earned, triumph)) = stars {
        let mut painter = ui.painter().clone();
        if is_low {
            painter.shrink_clip_rect(rect);
        } else {
            place = Rect::from_center_size(rect.center_top() - Vec2::Y * 18.0, STARS);
        }
        triumph.paint_stars(&painter, place, earned, &shell.motion);
        text::announce(ui, place, &t!(shell, "stars", count = earned));
    }
    pressed
}

/// The first figure large, and the others in a line under it.
fn show_figures_of_level(ui: &mut Ui, stats: &[Stat]) {
    let Some((first, others)) = stats.split_first() else { return };
    let words = |stat: &Stat| format!("{} {}", stat.label, stat.value);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 32.0));
    let galley = text::fit(ui.painter(), &first.value, bold(42.0), row.width());
    let colour = Palette::of(ui.ctx()).action;
    text::paint(ui.painter(), row.center(), Align2::CENTER_CENTER, galley, colour);
    text::announce(ui, row, &words(first));
    text::aside(ui, &others.iter().map(words).collect::<Vec<_>>().join(" · "));
}

fn show_record(ui: &mut Ui, words: &str) {
    let width = text::width(ui.painter(), words, bold(14.0)) + 28.0;
    let (_, badge) = ui.allocate_space(vec2(width, 26.0));
    ui.painter().rect_filled(badge, 13, hex(0xD23A24));
    text::line(ui, badge, Align2::CENTER_CENTER, words, bold(14.0), Color32::WHITE);
}

/// What the game has earned, and then the way to the next reward, in at most so many `rows`.
fn show_rewards<A>(ui: &mut Ui, card: &Card<A>, rows: usize, shell: &Shell) {
    let earned = card.earned.iter().map(|it| (it, t!(shell, "reward-earned", title = &it.title)));
    let next = card.next.iter().map(|it| (it, t!(shell, "reward-next", title = &it.title)));
    for (reward, title) in earned.chain(next).take(rows) {
        let place = form::cells(ui, 1, vec2(0.0, if reward.is_earned() { 52.0 } else { 64.0 }))[0];
        reward_row(ui, place, reward, &title);
    }
    if let more @ 1.. = card.earned.len().saturating_sub(rows) {
        ui.vertical_centered(|ui| text::aside(ui, &t!(shell, "more-prizes", count = more)));
    }
}

fn show_buttons<A: Copy>(ui: &mut Ui, card: &Card<A>, shell: &Shell) -> Option<Command<A>> {
    let shows_keys = ui.ctx().content_rect().size().min_elem() >= 480.0;
    let dress = |control: &Control<Command<A>>| {
        let key = controls::key_name(control, shell.language).filter(|_| shows_keys);
        (control.command, controls::button(control, Tone::Soft).key(key))
    };
    let (first, others) = card.controls.split_first()?;
    let (command, button) = dress(first);
    let place = form::cells(ui, 1, vec2(0.0, TOUCH + 6.0))[0];
    let mut pressed = button.tone(Tone::Primary).default_action().at(ui, place).then_some(command);
    let has_room = card.kind == CardKind::Result && ui.available_width() >= 290.0;
    for row in others.chunks(if has_room && others.len() != 4 { 3 } else { 2 }) {
        let place = form::row(ui);
        pressed = button_row(ui, place, row.iter().map(dress).collect()).or(pressed);
    }
    pressed
}
