//! A solo game on the screen, from its first move to its result.

use sanpan_client::{LinkTable, Table, fresh_seed};
use sanpan_grid::{Millis, Outcome};
use sanpan_play::daily::day_name;
use sanpan_play::{Game, Mode, Session, Standing, figures, t};

use super::{Command, GameOf, Page, Place, RESULT_DELAY, Tool, View, confetti};
use crate::board::{Layout, Viewport};
use crate::menus::{Help, SettingsPage};
use crate::shell::{Route, Screen, Shell};
use crate::ui::{Area, Card, Key, Ui};

pub(super) struct SoloScreen<V: View> {
    view: V,
    pub(super) table: V::Table,
    viewport: Viewport,
    /// Whether there is a displaced game to restore, once this one is the saved game.
    pub(super) has_previous: Option<bool>,
    /// When the game ended, and the standing that it had to beat.
    ending: Option<(Millis, Standing)>,
    /// A command that waits for the player to confirm it.
    asking: Option<Command<V::Action>>,
    was_assisted: bool,
}

impl<V: View> Screen for SoloScreen<V> {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        self.catch_up(shell);
        let mut room = ui.screen;
        let went_back = self.header(ui, &mut room, shell);
        let command = if let Some(command) = self.asking {
            self.ask(command, ui, room, shell);
            None
        } else if self.table.session().is_paused() {
            self.pause_card(shell).show(ui, room)
        } else if let Some((at, before)) =
            self.ending.filter(|(at, _)| !shell.before(*at + RESULT_DELAY))
        {
            self.show_result(at + RESULT_DELAY, before, ui, room, shell)
        } else {
            self.show_play(ui, room, shell)
        };
        match command
            .or((went_back || ui.take_key(Key::Char('q'))).then_some(Command::Go(Page::Home)))
        {
            Some(command) if self.question(command, shell).is_some() => self.asking = Some(command),
            Some(command) => self.carry_out(command, shell),
            None => {}
        }
        self.catch_up(shell);
    }

    fn enter(&mut self, shell: &mut Shell) {
        if self.has_previous.is_none() {
            shell.profile.begin(self.table.session_mut(), shell.now);
            self.has_previous = Some(shell.profile.previous::<GameOf<V>>().is_some());
            if self.lesson(shell).is_some() {
                self.table.session_mut().set_paused(true, shell.now);
            }
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.catch_up(shell);
        self.table.session_mut().set_paused(true, shell.now);
        shell.profile.save(self.table.session_mut(), shell.now);
    }
}

impl<V: View> SoloScreen<V> {
    pub(super) fn new(session: Session<GameOf<V>>, shell: &Shell) -> Self {
        let was_assisted = session.is_assisted();
        let table = V::Table::new(session, shell.jobs.clone());
        let mut viewport = Viewport::new(V::shape(&table).size);
        viewport.cursor = V::first_cursor(&table).unwrap_or(viewport.cursor);
        Self {
            view: V::default(),
            table,
            viewport,
            has_previous: None,
            ending: None,
            asking: None,
            was_assisted,
        }
    }

    pub(super) fn mode(&self) -> Mode {
        self.table.session().mode().clone().into()
    }

    /// The level's lesson, until its clock has run.
    pub(super) fn lesson(&self, shell: &Shell) -> Option<String> {
        V::lesson(&self.table, shell)
            .filter(|_| self.table.session().elapsed(shell.now) == Millis::ZERO)
    }

    /// Takes in what has happened at the table, and saves it.
    fn catch_up(&mut self, shell: &mut Shell) {
        for news in self.table.update(shell.now) {
            self.viewport.cursor =
                self.view.hear(&self.table, news, shell).unwrap_or(self.viewport.cursor);
        }
        self.ending = self.ending.filter(|_| self.table.game().outcome().is_some());
        if let Some(before) = shell.profile.save(self.table.session_mut(), shell.now) {
            self.ending = Some((shell.now, before));
        }
        if self.table.session().is_assisted() && !std::mem::replace(&mut self.was_assisted, true) {
            shell.say(self.mode().cost_of_aids(shell.language()));
        }
        if self.table.session().clock_runs() {
            shell.wake_in(Millis(1000 - self.table.session().elapsed(shell.now).0 % 1000));
        }
    }

    fn header(&self, ui: &mut Ui<'_>, room: &mut Area, shell: &Shell) -> bool {
        let (mode, language) = (self.mode(), ui.language);
        let mut details = vec![self.table.session().details(language, false)];
        if let Some(par) = mode.par() {
            // What comes last is the first to go, and a map's name alone matters less than par.
            let place = usize::from(details[0].contains(" · "));
            details.insert(place, t!(language, "par", time = figures::minutes(par)));
        }
        let stats = self.table.stats(shell.profile.records(), shell.now, language);
        let day = self.table.session().day();
        let title = day.map_or_else(
            || mode.title(language),
            |day| format!("{} · {}", t!(language, "daily"), day_name(day, language)),
        );
        ui.header(room, [&title, &details.join(" · ")], &stats)
    }

    fn show_board(&mut self, ui: &mut Ui<'_>, room: Area, shell: &mut Shell) -> Layout {
        let layout = self.viewport.layout(V::shape(&self.table), room);
        layout.paint_panel(ui);
        let place = Place { layout: &layout, viewport: &mut self.viewport };
        ui.clipped(layout.panel, |ui| self.view.paint(&self.table, place, ui, shell));
        layout
    }

    fn show_play(
        &mut self,
        ui: &mut Ui<'_>,
        mut room: Area,
        shell: &mut Shell,
    ) -> Option<Command<V::Action>> {
        ui.scope("play");
        let mut tools = self.view.dock(&self.table, shell);
        tools.push(Tool::new(Command::Pause, t!(ui.language, "pause")).key(Key::Escape));
        let command =
            ui.dock(&mut room, &tools).or_else(|| ui.shortcuts(&self.game_buttons(shell)));
        let whole = room;
        let status = room.take_bottom(1);
        let layout = self.show_board(ui, room, shell);
        if let Some((left, limit)) = V::clock(&self.table, shell) {
            let colour =
                if left <= LinkTable::URGENT { ui.palette.danger } else { ui.palette.action };
            ui.bar(
                Area { y: layout.panel.bottom(), ..status.centred(layout.panel.w, 1) },
                left.0,
                limit.0,
                colour,
            );
        }
        let messages =
            V::banner(&self.table, shell).into_iter().chain(shell.remark()).collect::<Vec<_>>();
        ui.messages(&messages, layout.panel, whole);
        if !self.table.session().is_live() {
            return None;
        }
        self.view.input(
            &mut self.table,
            Place { layout: &layout, viewport: &mut self.viewport },
            ui,
            shell,
        );
        command
    }

    fn show_result(
        &mut self,
        shown_at: Millis,
        before: Standing,
        ui: &mut Ui<'_>,
        mut room: Area,
        shell: &mut Shell,
    ) -> Option<Command<V::Action>> {
        let (card, whole) = (self.result_card(before, shell), room);
        let mut beside = room;
        let side = beside.take_right(Card::<()>::WIDTH + 2 + (room.w - 100).max(0) / 3);
        let is_strip = V::Table::SHOWS_FINAL_BOARD && !V::shape(&self.table).fits(beside);
        let mut command = None;
        if is_strip {
            command = card.show_strip(ui, &mut room);
        }
        if V::Table::SHOWS_FINAL_BOARD {
            let layout = self.show_board(ui, if is_strip { room } else { beside }, shell);
            self.viewport.scroll(ui, &layout);
        }
        if self.table.game().outcome() == Some(Outcome::Won) {
            confetti(ui, room, shown_at, shell);
        }
        if !is_strip {
            command = card.show(
                ui,
                if V::Table::SHOWS_FINAL_BOARD {
                    Area { w: Card::<()>::WIDTH, ..side }
                } else {
                    whole
                },
            );
        }
        command
    }

    fn ask(&mut self, command: Command<V::Action>, ui: &mut Ui<'_>, room: Area, shell: &mut Shell) {
        let answer = self.question(command, shell).map_or(Some(false), |card| card.show(ui, room));
        self.asking = self.asking.filter(|_| answer.is_none());
        if answer == Some(true) {
            self.carry_out(command, shell);
        }
    }

    fn carry_out(&mut self, command: Command<V::Action>, shell: &mut Shell) {
        let (session, now) = (self.table.session_mut(), shell.now);
        let mode = session.mode().clone();
        match command {
            Command::Own(action) => {
                self.view.act(&mut self.table, action, self.viewport.cursor, shell);
            }
            Command::Pause => session.set_paused(true, now),
            Command::Resume => session.set_paused(false, now),
            Command::NewGame => super::start::<V>(shell, mode),
            Command::NextLevel => super::start::<V>(shell, session.next_level().unwrap_or(mode)),
            Command::Restart => super::open::<V>(shell, session.restarted(fresh_seed(), now)),
            Command::Restore => {
                if let Some(previous) = shell.profile.previous() {
                    super::open::<V>(shell, previous);
                }
            }
            Command::ClearBest => shell.profile.clear_best(mode),
            Command::Go(Page::Help) => shell.open(Help(GameOf::<V>::ID)),
            Command::Go(Page::Settings) => shell.open(SettingsPage),
            Command::Go(Page::Home) => shell.go(Route::Home),
        }
    }
}
