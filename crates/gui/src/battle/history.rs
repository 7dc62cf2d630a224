//! The matches that the player has been in.

use egui::{Align2, Ui, vec2};
use sanpan_client::battle::{KeptMatch, verdict_text};
use sanpan_client::unix_seconds;
use sanpan_play::{Language, figures, t};

use super::ranking;
use crate::look::{Palette, bold};
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, Page, Tone, form, text};

#[derive(Default)]
pub(crate) struct HistoryPage {
    /// The match whose ranking is unfolded.
    open: Option<usize>,
}

impl Screen for HistoryPage {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        Page::new(t!(shell, "battle-history")).show(ui, shell, |ui, shell| {
            let language = shell.language;
            let matches = shell.profile.battle().matches.lines();
            if matches.is_empty() {
                form::section(ui, "", |ui| text::paragraph(ui, &t!(language, "battle-no-history")));
            }
            let mut to_watch = None;
            for (index, played) in matches.iter().enumerate() {
                if show_line(ui, played, language) {
                    self.open = (self.open != Some(index)).then_some(index);
                    ui.ctx().request_repaint();
                }
                if self.open == Some(index) {
                    form::section(ui, "", |ui| {
                        if played.left_early {
                            text::aside(ui, &t!(language, "battle-as-it-stood"));
                        }
                        ranking::lines(ui, &played.summary, played.you, |_| false, language);
                        if let Some(id) = played.replay.filter(|&id| shell.profile.has_replay(id)) {
                            let row = form::row(ui);
                            let watch = Button::new(t!(language, "replay-watch"), Tone::Soft);
                            to_watch = watch.at(ui, row).then_some(id);
                        }
                    });
                }
            }
            if let Some(id) = to_watch {
                crate::replay::open_kept(shell, id);
            }
        });
    }
}

/// A match in two lines, and whether it was pressed.
fn show_line(ui: &mut Ui, played: &KeptMatch, language: Language) -> bool {
    let summary = &played.summary;
    let row = form::cells(ui, 1, vec2(0.0, 64.0))[0];
    let title = if played.left_early {
        t!(language, "battle-left-early")
    } else {
        verdict_text(summary, played.you, language)
    };
    let pressed = Button::new(&title, Tone::Raised).blank().at(ui, row);
    let about = t!(
        language,
        "battle-past",
        mode = ranking::summary_name(summary, language),
        time = figures::minutes(summary.duration),
        when = ago(played.ended.map_or(0, |ended| unix_seconds().saturating_sub(ended)), language)
    );
    let (words, place) = row.shrink2(vec2(16.0, 8.0)).split_left_right_at_x(row.right() - 80.0);
    text::two_lines(ui, words, &title, &about);
    if let Some(own) = summary.standing(played.you) {
        let sides = summary.standings.iter().map(|standing| standing.team);
        let sides = sides.collect::<std::collections::BTreeSet<_>>().len();
        if sides > 1 {
            let rank = format!("{} / {sides}", own.rank);
            let ink = Palette::of(ui.ctx()).text;
            text::line(ui, place, Align2::RIGHT_CENTER, &rank, bold(20.0), ink);
        }
    }
    pressed
}

fn ago(seconds: u64, language: Language) -> String {
    match seconds / 3600 {
        0 => t!(language, "ago-minutes", count = (seconds / 60).max(1)),
        hours @ ..48 => t!(language, "ago-hours", count = hours),
        hours => t!(language, "ago-days", count = hours / 24),
    }
}
