//! A solo game on the screen, from its first frame to its result.

mod cards;
mod commands;
mod input;

use egui::{Align2, Key, Rect, Ui};
use sanpan_client::Table;
use sanpan_grid::{Millis, Outcome};
use sanpan_play::daily::day_name;
use sanpan_play::{Game, Mode, Session, Standing, t};
use sanpan_sound::Effect;

use super::chrome::{Corner, Regions};
use super::{Command, Place, Tool, View, card, confetti};
use crate::board::Surface;
use crate::look::icons::emoji;
use crate::shell::{Screen, Shell};
use crate::widgets::ask;

/// The result waits this long, so that the last move is seen and a key meant for it presses nothing.
const RESULT_DELAY: Millis = Millis(600);
const LEAST_FINAL_BOARD: f32 = 140.0;

#[derive(Clone, Copy)]
struct Ending {
    at: Millis,
    /// The standing that this game had to beat.
    before: Standing,
    /// The height of the result card when last shown.
    card_height: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// It is not yet the saved game.
    Dealt,
    /// No frame has shown it.
    Saved,
    Lesson,
    Playing,
}

pub(super) struct SoloScreen<V: View> {
    view: V,
    surface: Surface,
    stage: Stage,
    ending: Option<Ending>,
    /// A command that waits for the player to confirm it.
    asking: Option<Command<V::Action>>,
    /// Whether there is a displaced game to restore, and whether this one displaced it.
    previous: Option<bool>,
    was_assisted: bool,
}

impl<V: View> Screen for SoloScreen<V> {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let regions = Regions::new(ui.max_rect(), &self.view.header(shell));
        if self.stage == Stage::Saved {
            self.begin(ui, regions.board, shell);
        }
        let (room, card_room, anchor) = self.share_room(&regions, shell);
        self.take_input(ui, room, shell);
        self.catch_up(ui, room, shell);

        let mut commands = Vec::new();
        self.show_board(ui, room, &mut commands, shell);
        if let Some(card) = self.card(ui, room, shell) {
            let (rect, pressed) = card.show(ui, card_room, anchor, &shell.motion, shell.language);
            commands.extend(pressed);
            self.ending = self.ending.map(|ending| Ending { card_height: rect.height(), ..ending });
        } else {
            let tools = self.dock(shell);
            let buttons: Vec<_> =
                tools.iter().map(|tool| (tool.button.clone(), tool.key)).collect();
            for (tool, presses) in tools.iter().zip(regions.dock(ui, &buttons, shell.language)) {
                commands.extend(std::iter::repeat_n(tool.command, presses));
            }
        }
        commands.extend(self.show_header(ui, &regions, room, shell));
        if let Some(ending) =
            self.ending.filter(|_| self.view.game().outcome() == Some(Outcome::Won))
        {
            confetti::paint(ui.painter(), ui.max_rect(), ending.at, &shell.motion);
        }

        if let Some(command) = self.asking
            && let Some(is_agreed) = command
                .question(self.view.table(), shell.language)
                // The game can end under the question, which is then no longer the one asked.
                .map_or(Some(false), |question| ask(ui.ctx(), shell.language, &question))
        {
            self.asking = None;
            ui.ctx().request_repaint();
            if is_agreed {
                self.carry_out(command, shell);
            }
        }
        for command in commands {
            self.command(command, shell);
            self.catch_up(ui, room, shell);
            ui.ctx().request_repaint();
        }
    }

    fn enter(&mut self, shell: &mut Shell) {
        if self.stage == Stage::Dealt {
            let now = shell.now();
            let displaced = shell.profile.begin(self.view.table_mut().session_mut(), now);
            self.previous = shell.profile.previous::<V::Game>().map(|_| displaced);
            self.stage = Stage::Saved;
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        let (session, now) = (self.view.table_mut().session_mut(), shell.now());
        session.set_paused(true, now);
        shell.profile.save(session, now);
    }

    fn is_passing(&self) -> bool {
        true
    }
}

impl<V: View> SoloScreen<V> {
    pub(super) fn new(session: Session<V::Game>, shell: &Shell) -> Self {
        let was_assisted = session.is_assisted();
        let view = V::new(V::Table::new(session, shell.jobs.clone()), shell);
        Self {
            view,
            surface: Surface::default(),
            stage: Stage::Dealt,
            ending: None,
            asking: None,
            previous: None,
            was_assisted,
        }
    }

    fn mode(&self) -> Mode {
        self.view.session().mode().clone().into()
    }

    /// Holds the clock for a lesson, if this is the start of a level that has one.
    fn begin(&mut self, ui: &Ui, room: Rect, shell: &Shell) {
        let layout = self.surface.layout(ui, room, self.view.shape());
        let teaches =
            self.view.session().steps().is_empty() && self.view.lesson(&layout, shell).is_some();
        self.stage = if teaches { Stage::Lesson } else { Stage::Playing };
        if teaches {
            self.view.table_mut().session_mut().set_paused(true, shell.now());
        }
    }

    fn shown_ending(&self, shell: &Shell) -> Option<Ending> {
        self.ending.filter(|ending| !shell.motion.before(ending.at + RESULT_DELAY))
    }

    /// The board's room, and a card's with its place in it. They overlap unless both must be seen.
    fn share_room(&self, regions: &Regions, shell: &Shell) -> (Rect, Rect, Align2) {
        let all = regions.board.union(regions.dock);
        match self.shown_ending(shell).filter(|_| V::Table::SHOWS_FINAL_BOARD) {
            None => (regions.board, all, Align2::CENTER_CENTER),
            Some(_) if all.width() > all.height() => {
                let edge = all.right() - card::WIDTH.min(all.width() * 0.55);
                (all.with_max_x(edge - 16.0), all.with_min_x(edge), Align2::CENTER_CENTER)
            }
            // A board too small to show its numbers is not worth seeing after a win.
            Some(ending)
                if all.height() - ending.card_height < LEAST_FINAL_BOARD
                    && self.view.game().outcome() == Some(Outcome::Won) =>
            {
                (regions.board, all, Align2::CENTER_CENTER)
            }
            Some(ending) => {
                let card_room = all.with_min_y(all.top() + all.height() * 0.2);
                (
                    all.with_max_y(all.bottom() - ending.card_height - 10.0),
                    card_room,
                    Align2::CENTER_BOTTOM,
                )
            }
        }
    }

    /// Takes in what has happened at the table, and saves it.
    fn catch_up(&mut self, ui: &Ui, room: Rect, shell: &mut Shell) {
        let now = shell.now();
        for news in self.view.table_mut().update(now) {
            if let Some(cell) = self.view.hear(news, shell) {
                let layout = self.surface.layout(ui, room, self.view.shape());
                self.surface.bring_into_view(cell, &layout);
            }
        }
        let outcome = self.view.game().outcome();
        self.ending = self.ending.filter(|_| outcome.is_some());
        if let Some(before) = shell.profile.save(self.view.table_mut().session_mut(), now) {
            self.ending = Some(Ending { at: now, before, card_height: 0.0 });
            shell.sound(if outcome == Some(Outcome::Won) { Effect::Win } else { Effect::Loss });
        }
        if self.view.session().is_assisted() && !std::mem::replace(&mut self.was_assisted, true) {
            shell.toasts.say(self.mode().cost_of_aids(shell.language));
        }
    }

    fn show_board(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        commands: &mut Vec<Command<V::Action>>,
        shell: &mut Shell,
    ) {
        let shape = self.view.shape();
        let layout = self.surface.layout(ui, room, shape);
        layout.paint_panel(ui.painter());
        if self.view.session().is_paused() {
            return;
        }
        self.view.paint(ui, &layout, shell);
        self.surface.finish(ui, room, shape, shell, |cell| self.view.describe(cell, shell));
        let banner = self.view.banner(shell).filter(|_| self.view.session().is_live());
        let (covered, pressed) =
            banner.map(|banner| banner.show(ui, room, &layout, shell.language)).unwrap_or_default();
        self.surface.cover(covered);
        commands.extend(pressed);
    }

    fn show_header(
        &mut self,
        ui: &mut Ui,
        regions: &Regions,
        room: Rect,
        shell: &Shell,
    ) -> Option<Command<V::Action>> {
        let (mode, turned) =
            (self.mode(), self.surface.layout(ui, room, self.view.shape()).is_turned());
        let (mut title, mut details) =
            (mode.title(shell.language), self.view.session().details(shell.language, turned));
        if let Some(par) = mode.par() {
            details = format!(
                "{details} · {}",
                t!(shell, "par", time = sanpan_play::figures::minutes(par))
            );
        }
        if let Some(day) = self.view.session().day() {
            title = t!(shell, "daily");
            details = format!("{} · {details}", day_name(day, shell.language));
        }
        let pressed = regions.header(
            ui,
            [&title, &details],
            &self.view.header(shell),
            self.view.session().is_live(),
            shell,
        );
        pressed.map(
            |corner| if corner == Corner::Back { Command::Go(Place::Back) } else { Command::Pause },
        )
    }

    fn dock(&self, shell: &Shell) -> Vec<Tool<V::Action>> {
        let mut tools = self.view.dock(shell);
        if self.previous == Some(true) && self.ending.is_none() && !self.view.session().has_begun()
        {
            tools.push(Self::restore_tool(shell).with(|button| button.icon(emoji!("⏮"))));
        }
        tools
    }

    fn restore_tool(shell: &Shell) -> Tool<V::Action> {
        Tool::new(Command::Restore, t!(shell, "restore")).key(Key::F3)
    }
}
