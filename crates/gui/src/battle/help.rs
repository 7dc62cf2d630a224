//! How to play a battle or a race.

use egui::{Align2, Ui, UiBuilder, Vec2, vec2};
use sanpan_battle::{Item, Mode, RoomGame, Settings};
use sanpan_client::battle::{
    item_about, item_name, match_name, mode_about, mode_name, settings_about, solo_game,
};
use sanpan_play::{PictureSet, t};

use super::pictures::{item_icon, paint_badge};
use crate::link::{self, Faces};
use crate::menus::beside_picture;
use crate::shell::{Screen, Shell};
use crate::widgets::{Exit, Page, form, text};

pub(super) struct BattleHelp(pub(super) RoomGame);

impl Screen for BattleHelp {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if show(ui, self.0, shell) {
            shell.go_back();
        }
    }
}

/// Shows the page, and says whether the player goes back.
pub(super) fn show(ui: &mut Ui, game: RoomGame, shell: &mut Shell) -> bool {
    if game == RoomGame::Link { show_battle(ui, shell) } else { show_race(ui, game, shell) }
}

fn show_race(ui: &mut Ui, game: RoomGame, shell: &mut Shell) -> bool {
    let language = shell.language;
    let name = match_name(game, Mode::FreeForAll, language);
    let exit = Page::new(t!(language, "how-to-play-game", game = &name)).show_within(
        ui,
        shell,
        |ui, _| {
            let mut settings = Settings::default().with_game(game);
            form::section(ui, &name, |ui| {
                text::paragraph(ui, &settings_about(&settings, language));
                for id in ["help-race-end", "race-teams-about", "help-race-fair"] {
                    text::paragraph(ui, &t!(language, id));
                }
            });
            if game.modes().contains(&Mode::Coop) {
                settings.mode = Mode::Coop;
                form::section(ui, &match_name(game, Mode::Coop, language), |ui| {
                    text::paragraph(ui, &settings_about(&settings, language));
                });
            }
            for [title, body] in sanpan_client::help_steps(solo_game(game), language).iter().take(2)
            {
                form::section(ui, title, |ui| text::paragraph(ui, body));
            }
        },
    );
    exit == Some(Exit::Back)
}

fn show_battle(ui: &mut Ui, shell: &mut Shell) -> bool {
    let language = shell.language;
    let page = Page::new(t!(language, "how-to-play-game", game = t!(language, "battle")));
    let exit = page.show_within(ui, shell, |ui, _| {
        let steps = [
            (
                ["help-battle-1-title", "help-battle-1"],
                "3 . . 7 1\n8 1 . 6 4\n7 6 . . 3",
                [[0, 0], [2, 4]],
            ),
            (
                ["help-battle-2-title", "help-battle-2"],
                "252 7 4 252 8\n6 251 3 7 4\n3 2 2 6 251",
                [[0, 0], [0, 3]],
            ),
        ];
        for ([title, body], board, pair) in steps {
            form::section(ui, "", |ui| {
                let picture = beside_picture(ui, |ui| {
                    text::heading(ui, &t!(language, title), 18.0);
                    text::paragraph(ui, &t!(language, body));
                });
                let faces = Faces::WithItems(Box::new(Faces::Set(PictureSet::Pets)));
                link::illustration(ui.painter(), picture, board, &faces, Some(pair));
            });
        }
        form::section(ui, &t!(language, "battle-items"), |ui| {
            for item in Item::ALL {
                let room = ui.available_rect_before_wrap();
                let badge = Align2::LEFT_TOP.align_size_within_rect(Vec2::splat(42.0), room);
                paint_badge(ui.painter(), badge, &item_icon(item));
                let beside = UiBuilder::new().max_rect(room.with_min_x(badge.right() + 12.0));
                ui.scope_builder(beside, |ui| {
                    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
                    text::heading(ui, &item_name(item, language), 16.0);
                    text::paragraph(ui, &item_about(item, language));
                });
            }
        });
        form::section(ui, "", |ui| {
            for mode in Mode::ALL {
                text::heading(ui, &mode_name(mode, language), 16.0);
                text::paragraph(ui, &mode_about(mode, language));
            }
        });
        form::section(ui, &t!(language, "controls"), |ui| {
            t!(language, "help-battle-controls").lines().for_each(|line| text::paragraph(ui, line));
        });
    });
    exit == Some(Exit::Back)
}
