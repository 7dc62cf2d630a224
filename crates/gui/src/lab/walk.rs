//! The screen on which an engine's work is stepped through, forward and back.

use egui::{Rect, Ui, vec2};
use sanpan_grid::Millis;
use sanpan_play::{Language, t};

use super::frame::{self, GAP};
use crate::look::icons::emoji;
use crate::replay::controls::{self, ReplayCommand};
use crate::replay::player::Player;
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, TOUCH, Tone, button_row, paint_card, text};

/// One engine's work on one position. Step 0 is the start.
pub(super) trait Walk {
    /// The number of the last step, as far as that is known.
    fn steps(&self) -> usize;

    fn sentence(&self, step: usize, language: Language) -> String;

    /// Shows a step, and says whether the player has chosen another start.
    fn show(&mut self, ui: &mut Ui, room: Rect, step: usize, shell: &mut Shell) -> bool;
}

struct WalkScreen {
    title: &'static str,
    walk: Box<dyn Walk>,
    /// How long a step lasts while it plays by itself.
    pace: Millis,
    player: Player,
}

/// Opens `walk` under the text with the id `title`.
pub(super) fn open(
    title: &'static str,
    walk: impl Walk + 'static,
    pace: Millis,
    shell: &mut Shell,
) {
    shell.open(WalkScreen {
        title,
        player: Player::of_steps(walk.steps(), pace),
        walk: Box::new(walk),
        pace,
    });
}

impl Screen for WalkScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (language, now) = (shell.language, shell.now());
        self.player.playhead.advance(now);
        let mut commands = controls::take_keys(ui);
        let step = self.player.playhead.count();

        let room = frame::heading(ui, &t!(language, self.title), shell);
        let (is_low, is_wide) = (room.height() < 400.0, room.width() >= 560.0);
        let (rest, dock) = room.split_top_bottom_at_y(room.bottom() - TOUCH);
        let (rest, bar, dock) = if is_wide {
            let (dock, bar) =
                dock.split_left_right_at_x(dock.left() + (dock.width() * 0.62).min(560.0));
            (rest.with_max_y(rest.bottom() - GAP), bar.with_min_x(bar.left() + GAP), dock)
        } else {
            let (rest, bar) = rest.split_top_bottom_at_y(rest.bottom() - 36.0);
            (rest, bar, dock)
        };
        let (stage, card) = if is_low && is_wide {
            let (stage, card) = rest.split_left_right_at_fraction(0.72);
            (stage.with_max_x(stage.right() - GAP), card)
        } else {
            let (stage, card) = rest.split_top_bottom_at_y(rest.bottom() - 88.0);
            (stage.with_max_y((stage.bottom() - GAP).max(stage.top() + 20.0)), card)
        };

        let sentence = self.walk.sentence(step, language);
        paint_card(ui.painter(), card);
        frame::words(
            ui,
            card.shrink2(vec2(16.0, 4.0)),
            &sentence,
            if is_wide && !is_low { 24.0 } else { 16.0 },
        );
        text::status(ui, card, "sentence", &sentence);
        let restarts = self.walk.show(ui, stage, step, shell);
        commands.extend(self.player.show_timeline(ui, bar, language));
        commands.extend(self.show_buttons(ui, dock, language));

        if restarts || self.walk.steps() != self.player.playhead.moves() {
            let goes_on = self.player.playhead.is_playing() && !restarts;
            self.player = Player::of_steps(self.walk.steps(), self.pace);
            self.player.playhead.seek_after(if restarts { 0 } else { step });
            self.player.playhead.set_playing(goes_on, now);
            ui.ctx().request_repaint();
        }
        if !commands.is_empty() || self.player.playhead.is_playing() {
            ui.ctx().request_repaint();
        }
        for command in commands {
            self.player.apply(command, now);
            if command == ReplayCommand::Back {
                shell.go_back();
            }
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.player.playhead.set_playing(false, shell.now());
    }
}

impl WalkScreen {
    fn show_buttons(&self, ui: &mut Ui, dock: Rect, language: Language) -> Option<ReplayCommand> {
        let [previous, play, next, speed, _] = self.player.buttons(language);
        let end = Button::new(t!(language, "lab-last"), Tone::Raised).icon(emoji!("⏭"));
        let buttons = [previous, play, next, (ReplayCommand::End, end), speed];
        let dress = |(command, button): (_, Button)| {
            (command, if dock.width() < 540.0 { button.stacked() } else { button })
        };
        button_row(ui, dock, buttons.map(dress).into())
    }
}
