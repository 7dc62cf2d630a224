//! A solo game on the screen, from its first move to its result.

use sanpan_client::options::SetupForm;
use sanpan_client::solo::{
    self, CardKind, Command, Heading, Launch, Place, Playable, RESULT_DELAY, Solo, SoloEffect,
};
use sanpan_client::{LinkTable, Table};
use sanpan_grid::{Millis, Outcome};
use sanpan_play::{Game, Mode, Session};

use super::{BoardArea, View, confetti};
use crate::board::{Layout, Viewport};
use crate::menus::{Help, Levels, SettingsPage, SetupPage};
use crate::shell::{Route, Screen, Shell};
use crate::ui::{Area, Button, Card, Key, Ui};

type CommandOf<V> = Command<<<V as View>::Table as Playable>::Action>;

pub(crate) struct SoloScreen<V: View> {
    view: V,
    solo: Solo<V::Table>,
    viewport: Viewport,
}

impl<V: View> Screen for SoloScreen<V> {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        self.catch_up(shell);
        let mut room = ui.screen;
        let went_back = self.header(ui, &mut room, shell);
        let command = if let Some(question) = self.solo.question(ui.language) {
            if let Some(is_agreed) = Card::asking(question, ui.language).show(ui, room) {
                let effect = self.solo.answer(is_agreed, &mut shell.profile, shell.now);
                self.apply(effect, shell);
            }
            None
        } else if let Some(card) = self.solo.card(shell.viewer(), false) {
            self.show_card(card, ui, room, shell)
        } else {
            self.show_play(ui, room, shell)
        };
        let goes_home = went_back || ui.take_key(Key::Char('q'));
        if let Some(command) = command.or(goes_home.then_some(Command::Go(Place::Home))) {
            let effect = self.solo.command(command, &mut shell.profile, shell.now);
            self.apply(effect, shell);
        }
        self.catch_up(shell);
    }

    fn enter(&mut self, shell: &mut Shell) {
        self.solo.enter(&mut shell.profile, shell.now);
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.catch_up(shell);
        self.solo.leave(&mut shell.profile, shell.now);
    }
}

impl<V: View> SoloScreen<V> {
    pub(crate) fn new(session: Session<<V::Table as Table>::Game>, shell: &Shell) -> Self {
        let mut solo = Solo::<V::Table>::new(session, shell.jobs.clone());
        solo.table_mut().allow_offers();
        let mut viewport = Viewport::new(V::shape(solo.table()).size);
        viewport.cursor = V::first_cursor(solo.table()).unwrap_or(viewport.cursor);
        Self { view: V::default(), solo, viewport }
    }

    fn catch_up(&mut self, shell: &mut Shell) {
        let effects = self.solo.update(&mut shell.profile, shell.now);
        self.apply(effects, shell);
        if let Some(at) = self.solo.next_change(shell.now) {
            shell.wake_in((at - shell.now).max(Shell::FRAME));
        }
        if self.solo.session().clock_runs() {
            // The time is saved each second, also in a game that does not show it.
            shell.wake_in(Millis(1000 - self.solo.session().elapsed(shell.now).0 % 1000));
        }
    }

    fn apply(
        &mut self,
        effects: impl IntoIterator<Item = SoloEffect<<V::Table as Table>::News>>,
        shell: &mut Shell,
    ) {
        for effect in effects {
            match effect {
                SoloEffect::News(news) => {
                    let cell = self.view.hear(self.solo.table(), news, shell);
                    self.viewport.cursor = cell.unwrap_or(self.viewport.cursor);
                }
                SoloEffect::Ended(_) => {}
                SoloEffect::Assisted => shell.say(self.solo.mode().cost_of_aids(shell.language())),
                // A new game of 2048 begins with the choice of its size, where Enter keeps the last.
                SoloEffect::Start(Launch::New(mode @ Mode::Merge(_))) => {
                    shell.profile.change_settings(|settings| settings.remember(&mode));
                    shell.open(SetupPage(SetupForm::new(mode.game(), shell.settings())));
                }
                SoloEffect::Start(start) => shell.start(start),
                SoloEffect::Go(Place::Help) => shell.open(Help(self.solo.mode().game())),
                SoloEffect::Go(Place::Settings) => shell.open(SettingsPage),
                SoloEffect::Go(Place::Chapter(_)) => {
                    shell.go(Route::Play(Box::new(Levels(self.solo.mode().game()))));
                }
                SoloEffect::Go(_) => shell.go(Route::Home),
            }
        }
    }

    fn header(&self, ui: &mut Ui<'_>, room: &mut Area, shell: &Shell) -> bool {
        let Heading { title, day, mut details, par, .. } = self.solo.heading(ui.language, false);
        if let Some(par) = par {
            // A narrow header drops details from the end. Par goes before a lone detail, and
            // otherwise after them all.
            details.insert(if details.len() > 1 { details.len() } else { 0 }, par);
        }
        let title = day.map_or(title.clone(), |day| format!("{title} · {day}"));
        let stats = self.solo.table().stats(shell.profile.records(), shell.now, ui.language);
        ui.header(room, &title, &details, &stats)
    }

    fn show_board(&mut self, ui: &mut Ui<'_>, room: Area, shell: &mut Shell) -> Layout {
        let layout = self.viewport.layout(V::shape(self.solo.table()), room);
        layout.paint_panel(ui);
        let board = BoardArea { layout: &layout, viewport: &mut self.viewport };
        ui.clipped(layout.panel, |ui| self.view.paint(self.solo.table(), board, ui, shell));
        layout
    }

    fn show_play(
        &mut self,
        ui: &mut Ui<'_>,
        mut room: Area,
        shell: &mut Shell,
    ) -> Option<CommandOf<V>> {
        ui.scope("play");
        let banner = self.solo.banner(shell.viewer());
        let dock = self.solo.dock(shell.viewer());
        let offered = banner.iter().flat_map(|it| &it.controls).filter(|it| !dock.contains(it));
        let mut tools: Vec<_> = offered.cloned().map(Button::from).collect();
        if tools.is_empty() {
            let keys = V::cursor_keys(ui.language).into_iter();
            tools.extend(keys.map(|(key, label)| Button::reminder(key, label)));
        }
        tools.extend(dock.into_iter().map(Button::from));
        let unseen: Vec<_> =
            self.solo.shortcuts(shell.viewer()).into_iter().map(Into::into).collect();
        let command = ui.dock(&mut room, &tools).or_else(|| ui.shortcuts(&unseen));
        let whole = room;
        let status = room.take_bottom(1);
        let layout = self.show_board(ui, room, shell);
        if let Some((left, limit)) = V::clock(self.solo.table(), shell) {
            let is_urgent = left <= LinkTable::URGENT;
            let colour = if is_urgent { ui.palette.danger } else { ui.palette.action };
            let bar = Area { y: layout.panel.bottom(), ..status.centred(layout.panel.w, 1) };
            ui.bar(bar, left.0, limit.0, colour);
        }
        let messages: Vec<_> = banner.map(|it| it.text).into_iter().chain(shell.remark()).collect();
        ui.messages(&messages, layout.panel, whole);
        if !self.solo.session().is_live() {
            return None;
        }
        let board = BoardArea { layout: &layout, viewport: &mut self.viewport };
        self.view.input(self.solo.table_mut(), board, ui, shell);
        command
    }

    fn show_card(
        &mut self,
        card: solo::Card<<V::Table as Playable>::Action>,
        ui: &mut Ui<'_>,
        mut room: Area,
        shell: &mut Shell,
    ) -> Option<CommandOf<V>> {
        let notes = card.all_notes(ui.language);
        let solo::Card { kind, title, stars, stats, controls, .. } = card;
        let name = match kind {
            CardKind::Result => "result",
            CardKind::Offer => "offer",
            CardKind::Lesson | CardKind::Pause => "pause",
        };
        let buttons = controls.into_iter().map(Button::from).collect();
        let card = Card { name, title, stars, notes, stats, buttons };
        let Some(ending) = self.solo.ending() else { return card.show(ui, room) };

        let mut card_room = room;
        let mut beside = room;
        let side = beside.take_right(Card::<()>::WIDTH + 2 + (room.w - 100).max(0) / 3);
        let is_strip = V::Table::SHOWS_FINAL_BOARD && !V::shape(self.solo.table()).fits(beside);
        let command = is_strip.then(|| card.show_strip(ui, &mut room));
        if V::Table::SHOWS_FINAL_BOARD {
            let layout = self.show_board(ui, if is_strip { room } else { beside }, shell);
            self.viewport.scroll(ui, &layout);
            card_room = Area { w: Card::<()>::WIDTH, ..side };
        }
        if self.solo.table().game().outcome() == Some(Outcome::Won) {
            confetti(ui, room, ending.at + RESULT_DELAY, shell);
        }
        command.unwrap_or_else(|| card.show(ui, card_room))
    }
}
