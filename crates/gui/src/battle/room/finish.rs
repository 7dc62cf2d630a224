//! The card at the end of a match: the ranking, and the rematch.

use egui::{Align2, Key, Rect, Ui, vec2};
use sanpan_battle::{Intent, Member, RoomView};
use sanpan_client::battle::{mode_name, toggle_rematch, verdict_text};
use sanpan_play::{figures, t};

use super::RoomScreen;
use crate::battle::lobby::emote_row;
use crate::battle::ranking;
use crate::battle::servers::Venue;
use crate::look::Palette;
use crate::replay::BattleScreen;
use crate::shell::Shell;
use crate::widgets::{Button, TOUCH, Tone, button_row, floating_card, form, text};

const WIDTH: f32 = 420.0;

impl RoomScreen {
    pub(super) fn show_finish(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        room: &RoomView,
        shell: &mut Shell,
    ) {
        let summary = room.battle.as_ref().and_then(|battle| battle.summary.as_ref());
        let Some(summary) = summary.filter(|_| self.stage.has_settled(shell)) else { return };
        let language = shell.language;
        let veil = Palette::of(ui.ctx()).background.gamma_multiply(0.6);
        ui.painter().rect_filled(area.expand(4.0), 0.0, veil);
        let is_ready =
            |member| room.member(member).is_some_and(|m| m.ready && Member::is_person(m));
        let mut pressed = None;
        floating_card(ui, "ranking", area, Align2::CENTER_CENTER, WIDTH, |ui| {
            ui.vertical_centered(|ui| {
                text::heading(ui, &verdict_text(summary, room.you, language), 25.0);
                let (mode, time) =
                    (mode_name(summary.mode, language), figures::minutes(summary.duration));
                text::aside(ui, &format!("{mode} · {time}"));
            });
            // On a low screen the list scrolls, so the buttons go before it.
            let mut show_buttons = |ui: &mut Ui| {
                let row = form::cells(ui, 1, vec2(0.0, TOUCH + 2.0))[0];
                pressed = button_row(ui, row, buttons(room, shell));
                if let Some(replay) = &self.replay {
                    let watch = Button::new(t!(shell, "replay-watch"), Tone::Soft);
                    let row = form::row(ui);
                    self.rerun =
                        watch.at(ui, row).then(|| BattleScreen::new(replay.clone(), shell));
                }
            };
            let is_low = area.height() < 282.0 + 52.0 * summary.standings.len() as f32;
            if is_low {
                show_buttons(ui);
            }
            ranking::lines(ui, summary, room.you, is_ready, language);
            ui.add_space(2.0);
            if !is_low {
                show_buttons(ui);
            }
            if let Some(emote) =
                (self.venue != Venue::Table).then(|| emote_row(ui, language)).flatten()
            {
                self.client.emote(emote);
            }
        });
        self.stage.celebrate(ui, room, shell);
        let escaped = shell.escape_is_free() && ui.input(|input| input.key_pressed(Key::Escape));
        match pressed.or(escaped.then_some(None)) {
            Some(Some(intent)) => self.client.act(intent),
            Some(None) => self.client.dismiss_result(),
            None => {}
        }
    }
}

/// The way back to the lobby, and a rematch if there is anyone to have it with.
fn buttons(room: &RoomView, shell: &Shell) -> Vec<(Option<Intent>, Button)> {
    let lobby = Button::new(t!(shell, "battle-to-lobby"), Tone::Soft);
    let has_players = room.members.iter().filter(|member| member.seated).count() > 1;
    let Some(me) = room.member(room.you).filter(|me| has_players && (me.seated || room.is_host()))
    else {
        return vec![(None, lobby.tone(Tone::Primary).default_action())];
    };
    let rematch = if me.ready {
        Button::new(t!(shell, "battle-cancel-ready"), Tone::Soft)
    } else {
        Button::new(t!(shell, "battle-rematch"), Tone::Primary)
    };
    vec![(None, lobby), (Some(toggle_rematch(room)), rematch.default_action())]
}
