//! Where a player enters a code or a link, or picks a file, and where each of those leads.

use egui::{Event, RichText, Ui};
use sanpan_client::Opened;
use sanpan_play::t;

use super::boards::BoardsPage;
use crate::File;
use crate::look::icons::emoji;
use crate::look::{Palette, regular};
use crate::shell::{Route, Screen, Shell};
use crate::widgets::{Button, Page, Tone, form, text};

/// Room for the code of the largest minefield, in a link.
const MAX_CHARACTERS: usize = 20_000;

#[derive(Default)]
pub(crate) struct OpenPage {
    typed: String,
    has_shown: bool,
    typed_fault: Option<String>,
    file_fault: Option<String>,
}

impl OpenPage {
    /// The page with a text that could not be opened, ready to be mended.
    fn mending(typed: String, fault: String) -> Self {
        Self { typed, typed_fault: Some(fault), ..Self::default() }
    }

    fn show_text(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if !std::mem::replace(&mut self.has_shown, true) {
            let field = ui.next_auto_id();
            ui.memory_mut(|memory| memory.request_focus(field));
        }
        let is_edit = |event: &Event| matches!(event, Event::Text(_) | Event::Paste(_));
        if ui.input(|input| input.events.iter().any(is_edit)) {
            self.typed_fault = None;
        }
        let hint = t!(shell, "open-text-hint");
        let entered = form::text_field(ui, &hint, &mut self.typed, MAX_CHARACTERS);
        show_fault(ui, self.typed_fault.as_deref());
        let is_filled = !self.typed.trim().is_empty();
        let place = form::row(ui);
        let open = Button::new(t!(shell, "open"), Tone::Primary).enabled(is_filled);
        if (open.at(ui, place) || entered) && is_filled {
            match Opened::from_text(&self.typed) {
                Ok(opened) => follow(opened, shell),
                Err(error) => {
                    (self.typed_fault, self.has_shown) = (Some(error.text(shell.language)), false);
                    ui.ctx().request_repaint();
                }
            }
        }
    }
}

impl Screen for OpenPage {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if let Some(file) = shell.files.take() {
            self.file_fault = open_file(&file, shell).err();
        }
        Page::new(t!(shell, "open")).show(ui, shell, |ui, shell| {
            form::section(ui, &t!(shell, "open-text"), |ui| self.show_text(ui, shell));
            form::section(ui, &t!(shell, "open-file"), |ui| {
                text::aside(ui, &t!(shell, "open-file-detail"));
                show_fault(ui, self.file_fault.as_deref());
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

/// Follows a link, or shows what is wrong with it where it can be mended.
pub(crate) fn open_link(link: &str, shell: &mut Shell) {
    match Opened::from_text(link) {
        Ok(opened) => follow(opened, shell),
        Err(error) => shell.open(OpenPage::mending(link.to_owned(), error.text(shell.language))),
    }
}

/// Opens a file that was picked or dropped, or says why it cannot.
pub(crate) fn open_file(file: &File, shell: &mut Shell) -> Result<(), String> {
    let opened = Opened::from_file(&file.name, &file.bytes)
        .map_err(|error| format!("{}\n{}", file.name, error.text(shell.language)))?;
    follow(opened, shell);
    Ok(())
}

fn show_fault(ui: &mut Ui, fault: Option<&str>) {
    if let Some(fault) = fault {
        ui.label(RichText::new(fault).font(regular(15.0)).color(Palette::of(ui.ctx()).danger));
    }
}
