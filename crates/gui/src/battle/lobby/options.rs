//! The host's choices for a room.

use egui::Ui;
use sanpan_battle::{Arena, Mode, Patience, Settings};
use sanpan_client::battle::{mode_about, mode_name};
use sanpan_link::Difficulty;
use sanpan_play::{Language, link, t};

use crate::link::{map_choice, shift_choice};
use crate::shell::Shell;
use crate::widgets::{Button, Page, Tone, form, text};

pub(super) fn mode_choice(ui: &mut Ui, mode: &mut Mode, language: Language) {
    form::choice(ui, "", mode, Mode::ALL.map(|mode| (mode, mode_name(mode, language))));
}

/// Shows the page, and says whether the host is done with it.
pub(in crate::battle) fn show(
    ui: &mut Ui,
    settings: &mut Settings,
    is_online: bool,
    shell: &mut Shell,
) -> bool {
    let language = shell.language;
    let page = Page::new(t!(language, "battle-options"))
        .main_button(Button::new(t!(language, "battle-done"), Tone::Primary));
    let exit = page.show_within(ui, shell, |ui, _| {
        form::section(ui, &t!(language, "battle-mode"), |ui| {
            mode_choice(ui, &mut settings.mode, language);
            text::aside(ui, &mode_about(settings.mode, language));
        });
        form::section(ui, "", |ui| {
            let levels =
                Difficulty::ALL.map(|level| (level, link::difficulty_name(level, language)));
            form::choice(ui, &t!(language, "difficulty"), &mut settings.difficulty, levels);
            if settings.mode != Mode::Coop {
                let limits = Patience::CHOICES.map(|limit| {
                    (limit, t!(language, "battle-seconds", seconds = limit.time().secs()))
                });
                form::choice(ui, &t!(language, "battle-patience"), &mut settings.patience, limits);
            }
            form::switch(ui, &t!(language, "battle-items"), &mut settings.items);
            if is_online {
                form::switch(ui, &t!(language, "battle-public"), &mut settings.public);
            }
        });
        if settings.mode != Mode::Coop {
            form::section(ui, "", |ui| arena_choice(ui, &mut settings.map, language));
        }
        shift_choice(ui, &mut settings.shift, language);
    });
    exit.is_some()
}

fn arena_choice(ui: &mut Ui, arena: &mut Option<Arena>, language: Language) {
    let mut is_random = arena.is_none();
    form::switch(ui, &t!(language, "battle-random-map"), &mut is_random);
    *arena = arena.or_else(|| Arena::all().next()).filter(|_| !is_random).and_then(|shown| {
        let maps: Vec<_> = Arena::all().map(Arena::named).collect();
        let chosen = map_choice(ui, &maps, shown.named(), language);
        Arena::all().find(|arena| arena.named().id == chosen.id)
    });
}
