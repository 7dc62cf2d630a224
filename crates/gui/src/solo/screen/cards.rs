//! What the solo screen's cards say and offer.

use egui::{Key, Rect, Ui};
use sanpan_client::{Report, Table};

use sanpan_play::{figures, t};

use super::{Ending, RESULT_DELAY, SoloScreen, Stage};
use crate::shell::Shell;
use crate::solo::card::Card;
use crate::solo::{Command, Place, Tool, View};

impl<V: View> SoloScreen<V> {
    /// The card to show now, if any.
    pub(super) fn card(&mut self, ui: &Ui, room: Rect, shell: &Shell) -> Option<Card<V::Action>> {
        if let Some(ending) = self.shown_ending(shell) {
            return Some(self.result_card(ending, shell));
        }
        let mut picture = None;
        let (title, mut notes, tools) = if self.stage == Stage::Lesson {
            let layout = self.surface.layout(ui, room, self.view.shape());
            let (text, illustration) = self.view.lesson(&layout, shell).unzip();
            picture = illustration;
            let tools = vec![
                Tool::new(Command::Resume, t!(shell, "start")),
                Tool::new(Command::Go(Place::Help), t!(shell, "how-to-play")),
            ];
            (self.mode().title(shell.language), Vec::from_iter(text), tools)
        } else if self.view.session().is_paused() {
            (t!(shell, "paused"), Vec::new(), self.pause_tools(shell))
        } else {
            return None;
        };
        notes.extend(
            self.mode().par().map(|par| t!(shell, "stars-rule", par = figures::minutes(par))),
        );
        Some(Card { title, picture, stars: None, notes, stats: Vec::new(), tools })
    }

    fn pause_tools(&self, shell: &Shell) -> Vec<Tool<V::Action>> {
        let mut tools = vec![
            Tool::new(Command::Resume, t!(shell, "resume")).key(Key::Escape),
            Tool::new(Command::NewGame, t!(shell, "new-game")).key(Key::F2),
        ];
        tools.extend(self.view.menu(shell));
        tools.extend(self.previous.map(|_| Self::restore_tool(shell)));
        tools.extend([
            Tool::new(Command::Go(Place::Share), t!(shell, "share")),
            Tool::new(Command::Go(Place::Help), t!(shell, "how-to-play")),
            Tool::new(Command::Go(Place::Settings), t!(shell, "settings")),
            Tool::new(Command::Go(Place::Home), t!(shell, "home")),
        ]);
        tools
    }

    fn result_card(&self, ending: Ending, shell: &Shell) -> Card<V::Action> {
        let Report { title, stars, notes, stats, .. } =
            self.view.table().report(ending.before, shell.language);
        let way_on = |(command, label)| match command {
            Command::NewGame => Tool::new(command, label).key(Key::F2),
            _ => Tool::new(command, label),
        };
        let ways = Command::ways_on(self.view.session(), shell.language);
        let mut tools: Vec<_> = ways.into_iter().map(way_on).collect();
        tools.push(Tool::new(Command::Go(Place::Review), t!(shell, "replay-review")).key(Key::V));
        if let Some(day) = self.view.session().day() {
            tools.insert(0, Tool::new(Command::Go(Place::Daily(day)), t!(shell, "daily-calendar")));
        }
        tools.extend(self.view.result_tools(shell));
        tools.push(Tool::new(Command::Go(Place::Share), t!(shell, "share")));
        tools.push(Tool::new(Command::Go(Place::Home), t!(shell, "home")));
        let stars = stars.map(|stars| (stars, ending.at + RESULT_DELAY));
        Card { title, picture: None, stars, notes, stats, tools }
    }
}
