//! A game's share code, its link, and its mines as a file.

use egui::{Ui, vec2};
use sanpan_client::Table;
use sanpan_play::{Puzzle, Shareable, mbf, t};

use crate::link::is_turned;
use crate::shell::{Screen, Shell};
use crate::widgets::{Button, Page, TOUCH, Tone, form, text};

/// A code longer than this is a whole board. It is for copying, so only its start is shown.
const SHOWN_CHARACTERS: usize = 59;

pub(crate) struct SharePage {
    puzzle: Puzzle,
    code: String,
    /// The name and bytes of the MBF file, if there can be one.
    board: Option<(String, Vec<u8>)>,
}

impl SharePage {
    pub(crate) fn new<T: Table<Game: Shareable>>(table: &mut T) -> Self {
        let puzzle = T::Game::share(table.session_mut());
        let board = table.game().final_field().and_then(|field| {
            let size = field.size();
            Some((format!("{}x{}-{}.mbf", size.rows, size.cols, field.mines()), mbf::write(field)?))
        });
        Self { code: puzzle.to_string(), puzzle, board }
    }

    fn show_code(&self, ui: &mut Ui, shell: &Shell) {
        let language = shell.language;
        let shown = match self.code.get(..SHOWN_CHARACTERS) {
            Some(start) if start != self.code => format!("{start}…"),
            _ => self.code.clone(),
        };
        ui.vertical_centered(|ui| {
            let game = self.puzzle.game().title(language);
            let details = match self.puzzle.mode() {
                mode if is_turned(ui.ctx(), &mode) => mode.details(language, true),
                _ => self.puzzle.details(language),
            };
            text::aside(ui, &format!("{game} · {details}"));
            text::heading(ui, &shown, if ui.available_width() < 480.0 { 18.0 } else { 30.0 });
        });
    }
}

impl Screen for SharePage {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let link = link_to(&self.puzzle, shell);
        Page::new(t!(shell, "share-title")).show(ui, shell, |ui, shell| {
            form::section(ui, "", |ui| {
                self.show_code(ui, shell);
                ui.add_space(4.0);
                let mut copies = vec![(t!(shell, "share-copy-code"), &self.code)];
                copies.extend(link.as_ref().map(|link| (t!(shell, "share-copy-link"), link)));
                let places = form::cells(ui, copies.len(), vec2(120.0, TOUCH));
                for (index, ((label, words), place)) in copies.into_iter().zip(places).enumerate() {
                    let button = Button::new(label, Tone::Soft);
                    let button = if index == 0 {
                        button.tone(Tone::Primary).default_action()
                    } else {
                        button
                    };
                    if button.at(ui, place) {
                        copy(words.clone(), shell);
                    }
                }
                if let Some((name, bytes)) = &self.board
                    && form::button(ui, t!(shell, "share-save-mbf"))
                {
                    shell.files.save(name, bytes.clone());
                }
            });
            text::aside(ui, &t!(shell, "share-detail"));
            if self.puzzle.has_first_cell() {
                text::aside(ui, &t!(shell, "share-first-cell"));
            }
            if link.is_none() {
                text::aside(ui, &t!(shell, "share-no-link"));
            }
        });
    }
}

/// A link to the puzzle, if there is a page that another player can reach.
pub(super) fn link_to(puzzle: &Puzzle, shell: &Shell) -> Option<String> {
    Some(puzzle.link(&shell.site()?))
}

pub(crate) fn copy(text: String, shell: &mut Shell) {
    shell.copy(text, t!(shell, "share-copied"));
}
