//! How to play a battle.

use egui::{Align2, Ui, UiBuilder, Vec2, vec2};
use sanpan_battle::{Item, Mode};
use sanpan_client::battle::{item_about, item_name, mode_about, mode_name};
use sanpan_play::{PictureSet, t};

use super::pictures::{item_icon, paint_badge};
use crate::link::{self, Faces};
use crate::menus::beside_picture;
use crate::shell::{Screen, Shell};
use crate::widgets::{Exit, Page, form, text};

pub(super) struct BattleHelp;

impl Screen for BattleHelp {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if show(ui, shell) {
            shell.go_back();
        }
    }
}

/// Shows the page, and says whether the player goes back.
pub(super) fn show(ui: &mut Ui, shell: &mut Shell) -> bool {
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
