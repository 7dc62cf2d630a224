//! Shares the solo screen's input between its commands and the board.

use egui::{Event, Key, Rect, Ui};
use sanpan_client::Table;
use sanpan_play::Game;

use super::SoloScreen;
use crate::board::{Input, Shortcut};
use crate::shell::Shell;
use crate::solo::{Command, Place, View};

impl<V: View> SoloScreen<V> {
    pub(super) fn take_input(&mut self, ui: &mut Ui, room: Rect, shell: &mut Shell) {
        if self.asking.is_some() {
            return;
        }
        let inputs = if self.view.session().is_live() {
            self.surface.inputs(
                ui,
                room,
                self.view.shape(),
                &V::Game::ID.title(shell.language),
                shell,
            )
        } else {
            if self.ending.is_some() && V::Table::SHOWS_FINAL_BOARD {
                self.surface.look_around(ui, room, self.view.shape(), shell);
            }
            let key = |event: &Event| match *event {
                Event::Key { key, physical_key, pressed: true, repeat: false, modifiers } => {
                    Shortcut::read(key, physical_key, modifiers)
                }
                _ => None,
            };
            ui.input(|input| {
                input.events.iter().filter_map(key).map(|key| Input::Key(key, None)).collect()
            })
        };
        for input in inputs {
            let pressed =
                if let Input::Key(key, _) = input { self.command_for(key, shell) } else { None };
            match pressed {
                _ if self.asking.is_some() => break,
                Some(command) => self.command(command, shell),
                None if self.view.session().is_live() => {
                    let layout = self.surface.layout(ui, room, self.view.shape());
                    self.view.input(input, &layout, shell);
                }
                None => {}
            }
            // The next input must meet the board as this one left it.
            self.catch_up(ui, room, shell);
        }
    }

    fn command_for(&self, key: Shortcut, shell: &Shell) -> Option<Command<V::Action>> {
        let session = self.view.session();
        match key.0 {
            Key::Escape if session.is_live() => return Some(Command::Pause),
            Key::Escape if session.is_paused() => return Some(Command::Resume),
            Key::Escape => return self.shown_ending(shell).map(|_| Command::Go(Place::Back)),
            Key::V if self.shown_ending(shell).is_some() => {
                return Some(Command::Go(Place::Review));
            }
            Key::F2 => return Some(Command::NewGame),
            Key::F3 => return Some(Command::Restore),
            _ => {}
        }
        let mut tools = self.view.menu(shell);
        match self.ending {
            Some(_) => tools.extend(self.view.result_tools(shell)),
            None if session.is_live() => tools.extend(
                self.view
                    .banner(shell)
                    .into_iter()
                    .flat_map(|banner| banner.tools)
                    .chain(self.dock(shell)),
            ),
            None => {}
        }
        tools.into_iter().find(|tool| tool.key == Some(key)).map(|tool| tool.command)
    }
}
