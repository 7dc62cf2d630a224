//! How to play each game: a few pictures with a few lines each, and the controls.

use egui::{Painter, Rect, Ui, UiBuilder, vec2};
use sanpan_client::help_steps;
use sanpan_grid::Cell;
use sanpan_link::Special;
use sanpan_play::link::{special_name, special_rule};
use sanpan_play::{GameId, PictureSet, t};

use crate::lab::{Bench, Drills};
use crate::link::{self, Faces};
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, Page, Tone, before_and_after, button_row, form, text};
use crate::{merge, mines};

const PICTURE: egui::Vec2 = vec2(230.0, 140.0);

pub(crate) struct Help(GameId);

impl Help {
    pub(crate) fn new(game: GameId) -> Self {
        Self(game)
    }
}

impl Screen for Help {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let game = self.0;
        let language = shell.language;
        let controls = match game {
            GameId::Link => t!(language, "help-link-controls"),
            GameId::Mines => t!(language, "help-mines-controls"),
            GameId::Merge => t!(language, "help-2048-controls"),
        };
        let page = Page::new(t!(language, "how-to-play-game", game = game.title(language)));
        page.show(ui, shell, |ui, shell| {
            for (step, [title, words]) in (1..).zip(help_steps(game, language)) {
                form::section(ui, "", |ui| {
                    let picture = beside_picture(ui, |ui| {
                        text::heading(ui, &title, 18.0);
                        text::paragraph(ui, &words);
                    });
                    paint_step(ui.painter(), picture, game, step);
                });
            }
            for &special in Special::ALL.iter().filter(|_| game == GameId::Link) {
                form::section(ui, "", |ui| {
                    let picture = beside_picture(ui, |ui| {
                        text::heading(ui, &special_name(special, language), 18.0);
                        text::paragraph(ui, &special_rule(special, language));
                    });
                    link::paint_special(
                        ui.painter(),
                        picture,
                        special,
                        &Faces::Set(PictureSet::Fruit),
                    );
                });
            }
            form::section(ui, &t!(language, "controls"), |ui| {
                controls.lines().for_each(|line| text::paragraph(ui, line));
            });
            form::section(ui, "", |ui| {
                text::aside(ui, &t!(language, "lab-about"));
                let button = |is_lab, label| (is_lab, Button::new(t!(language, label), Tone::Soft));
                let mut buttons = vec![button(true, "lab")];
                buttons.extend((game == GameId::Mines).then(|| button(false, "drills")));
                let place = form::row(ui);
                match button_row(ui, place, buttons) {
                    Some(true) => shell.open(Bench::new(game)),
                    Some(false) => Drills::open(shell),
                    None => {}
                }
            });
        });
    }
}

/// Lays words beside a picture, or under it on a narrow screen, and gives the picture's place.
pub(crate) fn beside_picture(ui: &mut Ui, words: impl FnOnce(&mut Ui)) -> Rect {
    let room = ui.available_rect_before_wrap();
    let is_narrow = room.width() < 2.0 * PICTURE.x;
    let (_, picture) =
        ui.allocate_space(vec2(if is_narrow { room.width() } else { PICTURE.x }, PICTURE.y));
    if is_narrow {
        words(ui);
    } else {
        let mut beside =
            ui.new_child(UiBuilder::new().max_rect(room.with_min_x(picture.right() + 20.0)));
        words(&mut beside);
        ui.expand_to_include_rect(beside.min_rect());
    }
    picture
}

/// Paints the one picture of the help that best shows how `game` is played.
pub(crate) fn paint_main_rule(painter: &Painter, room: Rect, game: GameId) {
    paint_step(painter, room, game, if game == GameId::Merge { 2 } else { 1 });
}

fn paint_step(painter: &Painter, room: Rect, game: GameId, step: u8) {
    let tiles = |board, pair| {
        link::illustration(painter, room, board, &Faces::Set(PictureSet::Fruit), Some(pair));
    };
    let field = |position, ringed: [u16; 2], safe: &[[u16; 2]]| {
        if let Some(layout) = mines::illustration(painter, room, position) {
            for &cell in safe {
                mines::marks::safe(painter, &layout, Cell::from(cell));
            }
            mines::marks::ring(painter, &layout, Cell::from(ringed));
        }
    };
    let slide = |before, after| {
        let [left, right] = before_and_after(painter, room);
        merge::illustration(painter, left, before);
        merge::illustration(painter, right, after);
    };
    match (game, step) {
        (GameId::Link, 1) => tiles("3 . . 7 1\n8 1 . 6 4\n7 6 . . 3", [[0, 0], [2, 4]]),
        (GameId::Link, 2) => tiles("1 7 4 1 8\n6 8 3 7 4\n3 2 2 6 .", [[0, 0], [0, 3]]),
        (GameId::Link, _) => tiles("7 . # . 7\n8 . . . 1\n1 6 # 6 8", [[2, 1], [2, 3]]),
        (GameId::Mines, 1) => field("111...\n1*21..\n12*1..\n0111..", [1, 2], &[]),
        (GameId::Mines, 2) => {
            field("001....\n001F...\n0011...\n0001...\n0001...", [2, 3], &[[1, 4], [2, 4], [3, 4]]);
        }
        (GameId::Mines, _) => field("......\n......\n111221\n000000", [2, 1], &[[1, 2]]),
        (GameId::Merge, 1) => slide("0 0 2\n0 4 0\n0 0 8", "2 0 0\n4 0 0\n8 0 0"),
        (GameId::Merge, 2) => slide("2 2 4\n8 0 8\n0 16 16", "4 4 0\n16 0 0\n32 0 0"),
        (GameId::Merge, _) => {
            merge::illustration(painter, room, "0 0 2 0\n4 8 0 0\n128 64 32 16\n2048 1024 512 256");
        }
    }
}
