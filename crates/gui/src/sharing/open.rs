//! Where a player enters a code, a link or a board, or picks a file, and where each leads.

use egui::{Key, KeyboardShortcut, Modifiers, ScrollArea, TextEdit, Ui};
use sanpan_client::{OpenError, Opened};
use sanpan_play::{BoardFile, CodeError, GameId, Language, t};

use super::boards::BoardsPage;
use crate::File;
use crate::look::icons::emoji;
use crate::shell::{Route, Screen, Shell};
use crate::widgets::{Button, Page, Tone, form, text};

/// Room for the code of the largest minefield, in a link.
const MAX_CHARACTERS: usize = 20_000;
/// A pasted board scrolls past this height, so that the button stays in view.
const FIELD_HEIGHT: f32 = 170.0;

#[derive(Default)]
pub(crate) struct OpenPage {
    typed: String,
    has_shown: bool,
    typed_fault: Option<OpenError>,
    /// A file's name, and why it did not open.
    file_fault: Option<(String, OpenError)>,
}

impl OpenPage {
    /// The page with a text that could not be opened, ready to be mended.
    fn with_fault(typed: String, fault: OpenError) -> Self {
        Self { typed, typed_fault: Some(fault), ..Self::default() }
    }

    /// Shows the field, and says whether Enter was pressed in it. Shift and Enter starts a line.
    fn show_field(&mut self, ui: &mut Ui, hint: &str) -> bool {
        let field = TextEdit::multiline(&mut self.typed)
            .hint_text(hint)
            .char_limit(MAX_CHARACTERS + 1)
            .return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter))
            .desired_rows(1)
            .desired_width(ui.available_width())
            .margin(11.0);
        let area = ScrollArea::vertical().max_height(FIELD_HEIGHT).min_scrolled_height(0.0);
        let response = area.show(ui, |ui| ui.add(field).accessible_name(hint)).inner;
        if !std::mem::replace(&mut self.has_shown, true) {
            response.request_focus();
        }
        if response.changed() {
            self.typed_fault = None;
        }
        response.has_focus()
            && ui.input(|input| input.key_pressed(Key::Enter) && !input.modifiers.shift)
    }

    fn show_text(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let entered = self.show_field(ui, &t!(shell, "open-text-hint"));
        // The field cuts a longer text short, and what is left could pass for a smaller board.
        let is_cut = self.typed.chars().count() > MAX_CHARACTERS;
        if is_cut {
            text::problem(ui, &t!(shell, "open-text-too-long"));
        } else if let Some(fault) = &self.typed_fault {
            text::problem(ui, &fault.text(shell.language));
            if fault.found_no_board() || *fault == OpenError::Code(CodeError::NotACode) {
                show_examples(ui, shell.language);
            }
        }
        let can_open = !is_cut && !self.typed.trim().is_empty();
        let (left, place) = form::row(ui).split_left_right_at_fraction(0.4);
        let left = left.with_max_x(left.right() - 8.0);
        if let Some(pasted) = form::paste_button(ui, left, t!(shell, "paste"), "open", shell) {
            self.typed = pasted.chars().take(MAX_CHARACTERS + 1).collect();
            self.typed_fault = None;
        }
        let open = Button::new(t!(shell, "open"), Tone::Primary).enabled(can_open);
        if (open.at(ui, place) || entered) && can_open {
            match Opened::from_pasted(&self.typed) {
                Ok(opened) => follow(opened, shell),
                Err(_) if open_sketch(&self.typed, shell) => {}
                Err(error) => {
                    self.typed_fault = Some(error);
                    self.has_shown = false;
                    ui.ctx().request_repaint();
                }
            }
        }
    }
}

impl Screen for OpenPage {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let Some(file) = shell.files.take() {
            self.file_fault = open_file(&file, shell).err().map(|fault| (file.name, fault));
        }
        Page::new(t!(shell, "open")).show(ui, shell, |ui, shell| {
            form::section(ui, &t!(shell, "open-text"), |ui| self.show_text(ui, shell));
            form::section(ui, &t!(shell, "open-file"), |ui| {
                text::aside(ui, &t!(shell, "open-file-detail"));
                if let Some((name, fault)) = &self.file_fault {
                    text::problem(ui, &format!("{name}\n{}", fault.text(shell.language)));
                    if fault.found_no_board() {
                        show_examples(ui, shell.language);
                    }
                }
                let place = form::row(ui);
                let choose = Button::new(t!(shell, "open-choose"), Tone::Soft).icon(emoji!("📄"));
                if choose.at(ui, place) {
                    shell.files.pick();
                }
            });
        });
    }
}

/// Goes to wherever a code, a link or a file leads.
pub(crate) fn follow(opened: Opened, shell: &mut Shell) {
    // A game left open underneath would come back to a save that is no longer its own.
    shell.go(Route::Home);
    match opened {
        Opened::Puzzle(puzzle) => shell.play(*puzzle),
        Opened::Room(invitation) => crate::battle::follow(invitation, false, shell),
        Opened::Replay(file) => crate::replay::open_file(shell, file),
        Opened::Boards(boards) => shell.open(BoardsPage::new(boards)),
    }
}

/// Opens the lab if `text` holds the code of a position, and says whether it does.
fn open_sketch(text: &str, shell: &mut Shell) -> bool {
    let Ok(sketch) = text.parse() else { return false };
    shell.go(Route::Home);
    crate::lab::open(sketch, shell);
    true
}

/// Follows a link, or shows what is wrong with it where it can be mended.
pub(crate) fn open_link(link: &str, shell: &mut Shell) {
    match Opened::from_text(link) {
        Ok(opened) => follow(opened, shell),
        Err(_) if open_sketch(link, shell) => {}
        Err(error) => shell.open(OpenPage::with_fault(link.to_owned(), error)),
    }
}

/// Opens a file that was picked or dropped, or says why it cannot.
pub(crate) fn open_file(file: &File, shell: &mut Shell) -> Result<(), OpenError> {
    match Opened::from_file(&file.name, &file.bytes) {
        Err(OpenError::Progress) => crate::menus::import(&file.bytes, shell),
        opened => follow(opened?, shell),
    }
    Ok(())
}

/// A small board of each game, side by side.
fn show_examples(ui: &mut Ui, language: Language) {
    text::aside(ui, &t!(language, "open-examples"));
    ui.columns(GameId::ALL.len(), |columns| {
        for (ui, game) in columns.iter_mut().zip(GameId::ALL) {
            text::aside(ui, &game.title(language));
            text::paragraph(ui, BoardFile::example(game));
        }
    });
}
