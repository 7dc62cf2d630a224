//! A board from a file as it was understood, and the ways to play it.

use egui::{Ui, vec2};
use sanpan_client::options::shift_section;
use sanpan_grid::Grid;
use sanpan_link::Shift;
use sanpan_mines::Look;
use sanpan_play::lab::Sketch;
use sanpan_play::{BoardFile, GameId, PictureSet, figures, t};

use crate::link::Faces;
use crate::look::Palette;
use crate::merge;
use crate::options;
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, Page, Tone, form, text};

const PREVIEW_HEIGHT: f32 = 220.0;

pub(super) struct BoardsPage {
    boards: Vec<BoardFile>,
    chosen: usize,
    shift: Shift,
}

impl BoardsPage {
    pub(super) fn new(boards: Vec<BoardFile>) -> Self {
        Self { boards, chosen: 0, shift: Shift::None }
    }

    fn show_board(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.boards.len() > 1 {
            let games = self.boards.iter().map(|board| board.game().title(shell.language));
            form::choice(ui, "", &mut self.chosen, games.enumerate());
        }
        let Some(board) = self.boards.get(self.chosen) else { return };
        show_preview(ui, board, shell);
        if !matches!(board, BoardFile::Position(_)) && form::button(ui, t!(shell, "lab-open")) {
            take_to_lab(board, shell);
        }
        if let BoardFile::Link(tiles) = board
            && form::button(ui, t!(shell, "open-as-map"))
        {
            self.play(BoardFile::Map(tiles.map()), shell);
        }
    }

    fn play(&self, board: BoardFile, shell: &mut Shell) {
        match board.puzzle(self.shift, shell.launcher.next_deal()) {
            Ok(puzzle) => shell.play(puzzle),
            Err(fault) => shell.toasts.warn(fault.text(shell.language)),
        }
    }
}

impl Screen for BoardsPage {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(board) = self.boards.get(self.chosen).cloned() else { return shell.go_back() };
        let language = shell.language;
        let label = match board {
            BoardFile::Map(_) => t!(shell, "open-as-map"),
            BoardFile::Position(_) => t!(shell, "lab-open"),
            _ => t!(shell, "open-play"),
        };
        let page = Page::new(board.game().title(language));
        let plays =
            page.main_button(Button::new(label, Tone::Primary)).show(ui, shell, |ui, shell| {
                form::section(ui, "", |ui| self.show_board(ui, shell));
                if board.game() == GameId::Link {
                    let is_turned = match &board {
                        BoardFile::Link(tiles) => crate::link::turns(ui.ctx(), tiles.size()),
                        BoardFile::Map(map) => crate::link::turns(ui.ctx(), map.size()),
                        _ => false,
                    };
                    let shift = shift_section(&mut self.shift, is_turned, language);
                    options::sections(ui, [shift], language);
                }
            });
        match board {
            BoardFile::Position(_) if plays => take_to_lab(&board, shell),
            _ if plays => self.play(board, shell),
            _ => {}
        }
    }

    fn is_replaced_by_game(&self) -> bool {
        true
    }
}

fn take_to_lab(board: &BoardFile, shell: &mut Shell) {
    let Some(sketch) = Sketch::of_file(board) else { return };
    if matches!(board, BoardFile::Position(_)) {
        shell.toasts.say(t!(shell, "lab-check-mines", count = sketch.mines()));
    }
    crate::lab::open(sketch, shell);
}

fn show_preview(ui: &mut Ui, board: &BoardFile, shell: &Shell) {
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), PREVIEW_HEIGHT));
    let painter = ui.painter();
    let palette = Palette::of(ui.ctx());
    let caption = match board {
        BoardFile::Link(tiles) => {
            let faces = Faces::chosen(PictureSet::Pets, shell);
            crate::link::still(painter, room, tiles, &faces, None);
            figures::size(tiles.size())
        }
        BoardFile::Map(map) => {
            crate::link::paint::map(painter, room, map, palette.action, palette.quiet);
            figures::size(map.size())
        }
        BoardFile::Merge(tiles) => {
            merge::still(painter, room, tiles);
            figures::size(tiles.size())
        }
        // Showing the mines would spoil the game.
        BoardFile::Field(field) => {
            crate::mines::still(painter, room, &Grid::filled(field.size(), Look::Covered));
            let mines = t!(shell, "mines-count", count = field.mines());
            format!("{} · {mines} · 3BV {}", figures::size(field.size()), field.stats().bbbv)
        }
        BoardFile::Position(position) => {
            let look = |cell| position.number(cell).map_or(Look::Covered, Look::Number);
            crate::mines::still(painter, room, &Grid::from_fn(position.size(), look));
            figures::size(position.size())
        }
    };
    ui.vertical_centered(|ui| text::aside(ui, &caption));
}
