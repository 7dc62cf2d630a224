//! All of a replay's screen but its board, which is the same for solo games and battles.

use egui::{Rect, Ui};
use sanpan_grid::Millis;
use sanpan_play::replay::Playhead;
use sanpan_play::review::Note;
use sanpan_play::{Language, t};

use super::controls::ReplayCommand;
use super::moves::Moves;
use super::notes::Notes;
use super::timeline;
use crate::look::icons::emoji;
use crate::shell::Shell;
use crate::solo::chrome::Regions;
use crate::solo::{Corner, Header};
use crate::widgets::{Button, Tone};

pub(crate) struct Player {
    pub(crate) playhead: Playhead,
    pub(super) moves: Moves,
    pub(super) notes: Notes,
}

impl Player {
    /// A player of so many steps at an even `pace`, with no review.
    pub(crate) fn of_steps(steps: usize, pace: Millis) -> Self {
        Self {
            playhead: Playhead::new(
                Millis::ZERO,
                (1..=steps as u64).map(|step| Millis(step * pace.0)),
            ),
            moves: Moves::new(std::iter::repeat_n(true, steps)),
            notes: Notes::done(Vec::new(), Vec::new()),
        }
    }

    /// Shows the timeline in `bar`, and gives any place that was sought.
    pub(crate) fn show_timeline(
        &self,
        ui: &mut Ui,
        bar: Rect,
        language: Language,
    ) -> Option<ReplayCommand> {
        timeline::show(ui, bar, &self.playhead, &self.moves, &self.notes.moments, language)
    }

    /// The moment whose board is on show, while the replay rests there.
    pub(super) fn moment(&self) -> Option<&Note> {
        let here = self.notes.moments.iter().find(|moment| moment.step == self.playhead.count());
        here.filter(|_| !self.playhead.is_playing())
    }

    /// Whether moves pass so fast that their sounds would be a din.
    pub(super) fn is_rushing(&self) -> bool {
        self.playhead.is_playing() && self.playhead.speed() > 200
    }

    /// Does what `control` means for the playhead, if anything. Moments go round in a ring.
    pub(crate) fn apply(&mut self, control: ReplayCommand, now: Millis) {
        let playhead = &mut self.playhead;
        let count = playhead.count();
        let made = self.moves.within(count);
        let mut moments = self.notes.moments.iter().map(|moment| moment.step);
        match control {
            ReplayCommand::PlayOrPause => playhead.set_playing(!playhead.is_playing(), now),
            ReplayCommand::Previous => {
                let before = made.checked_sub(1).and_then(|made| self.moves.steps_before(made));
                playhead.seek_after(before.unwrap_or(0));
            }
            ReplayCommand::Next => {
                playhead.seek_after(self.moves.steps_before(made + 1).unwrap_or(playhead.moves()));
            }
            ReplayCommand::Start => playhead.seek_after(0),
            ReplayCommand::End => playhead.seek_after(playhead.moves()),
            ReplayCommand::Speed => playhead.change_speed(now),
            ReplayCommand::Seek(share) => playhead.seek_share(share),
            ReplayCommand::SeekBefore(step) => playhead.seek_before(step),
            ReplayCommand::NextMoment | ReplayCommand::PreviousMoment => {
                let moment = if control == ReplayCommand::NextMoment {
                    moments.clone().find(|&step| step > count).or(moments.next())
                } else {
                    moments.clone().rfind(|&step| step < count).or(moments.next_back())
                };
                if let Some(step) = moment {
                    playhead.seek_before(step);
                }
            }
            ReplayCommand::PlayOn
            | ReplayCommand::Lab
            | ReplayCommand::Save
            | ReplayCommand::Back => {}
        }
    }

    /// The room that the timeline and the review leave for the board.
    pub(super) fn board_room(&self, regions: &Regions) -> Rect {
        self.notes.split(timeline::split(regions.board).0).0
    }

    /// Shows the review, the timeline, the dock with any `extra` buttons and the header, and gives
    /// what was pressed.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        [title, details]: [&str; 2],
        header: &Header,
        extra: Vec<(ReplayCommand, Button)>,
        shell: &Shell,
    ) -> Vec<ReplayCommand> {
        let language = shell.language;
        let regions = Regions::new(ui.max_rect(), header);
        let (rest, bar) = timeline::split(regions.board);
        let step = self.moment().map(|moment| moment.step);
        let mut pressed = Vec::from_iter(self.notes.show(ui, rest, step, &self.moves, language));
        pressed.extend(self.show_timeline(ui, bar, language));

        let mut buttons: Vec<_> = self.buttons(language).into_iter().chain(extra).collect();
        if regions.dock.size().max_elem() < 52.0 * buttons.len() as f32 && buttons.len() > 6 {
            // Speed matters only in motion and the lab only at rest, so a short dock has one of them.
            let lab = buttons.pop();
            if let Some(lab) = lab.filter(|_| !self.playhead.is_playing()) {
                buttons[3] = lab;
            }
        }
        let (controls, keyed): (Vec<_>, Vec<_>) =
            buttons.into_iter().map(|(control, button)| (control, (button, control.key()))).unzip();
        for (control, presses) in controls.into_iter().zip(regions.dock(ui, &keyed, language)) {
            pressed.extend(std::iter::repeat_n(control, presses));
        }

        let key = ReplayCommand::Save.key().map(|key| key.name(language)).unwrap_or_default();
        let save = Button::new(t!(shell, "replay-save", key = key), Tone::Raised);
        let save = save.icon(emoji!("💾")).without_label();
        let details = format!("{} · {details}", t!(shell, "replay-title"));
        let corner = regions.header_with(ui, [title, &details], header, Some(save), false, shell);
        pressed.extend(
            corner.map(
                |it| if it == Corner::Back { ReplayCommand::Back } else { ReplayCommand::Save },
            ),
        );
        if !pressed.is_empty() || self.playhead.is_playing() {
            ui.ctx().request_repaint();
        }
        pressed
    }

    /// While it rests, the obvious next step is to a moment if there is one, and else to play.
    pub(crate) fn buttons(&self, language: Language) -> [(ReplayCommand, Button); 5] {
        let playhead = &self.playhead;
        let has_moments = !self.notes.moments.is_empty();
        let button = |label, icon| Button::new(label, Tone::Raised).icon(icon);
        let mut play = button(t!(language, "replay-play"), emoji!("▶"));
        let mut moment = button(t!(language, "replay-next-moment"), emoji!("🔍"));
        if playhead.is_playing() {
            play = button(t!(language, "pause"), emoji!("⏸"));
        } else if has_moments {
            moment = moment.tone(Tone::Primary);
        } else {
            play = play.tone(Tone::Primary);
        }
        let previous = button(t!(language, "replay-previous"), emoji!("⏪"));
        let next = button(t!(language, "replay-next"), emoji!("⏩"));
        let speed = t!(language, "replay-speed", times = playhead.speed() as f64 / 100.0);
        [
            (ReplayCommand::Previous, previous.enabled(playhead.count() > 0)),
            (ReplayCommand::PlayOrPause, play),
            (ReplayCommand::Next, next.enabled(playhead.count() < playhead.moves())),
            (ReplayCommand::Speed, Button::new(speed, Tone::Raised).cycle()),
            (ReplayCommand::NextMoment, moment.enabled(has_moments)),
        ]
    }
}
