//! A solo game on the screen: where its parts go, and which of them an input is for.

use egui::{Event, Rect, Ui};
use sanpan_client::commands::Control;
use sanpan_client::solo::{
    Banner, Card, CardKind, Command, Heading, Place, Playable, Solo, SoloEffect,
};
use sanpan_client::{Figures, Table};
use sanpan_grid::{Millis, Outcome};
use sanpan_play::lab::Sketchable;
use sanpan_play::{Game, Scene, Session};

use super::chrome::Regions;
use super::triumph::Triumph;
use super::{Corner, Header, View, banner, card, result_strip};
use crate::board::{BoardShape, Input, Layout, Shortcut, Surface};
use crate::menus::{Help, Journey, SettingsPage};
use crate::sharing::{DailyPage, SharePage};
use crate::shell::{Route, Screen, Shell};
use crate::widgets::{Tone, ask_with};
use crate::{controls, lab};

type ActionOf<V> = <<V as View>::Table as Playable>::Action;

pub(crate) struct SoloScreen<V: View> {
    solo: Solo<V::Table>,
    view: V,
    surface: Surface,
    /// The words of the banner that the player has put away.
    dismissed: Option<String>,
    /// How far the sounds of the result have been played.
    heard_until: Millis,
}

impl<V: View> Screen for SoloScreen<V> {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let regions = Regions::new(ui.max_rect(), &self.header(shell));
        let room = V::board_room(self.solo.table(), regions.board);
        self.take_input(ui, room, shell);
        self.catch_up(ui, room, shell);

        let mut commands = Vec::from_iter(self.show_board(ui, room, shell));
        let layout = self.surface.layout(ui, room, self.shape());
        if !self.solo.session().is_paused() {
            commands.extend(self.view.show_around(
                self.solo.table_mut(),
                ui,
                (regions.board, &layout),
                shell,
            ));
        }
        let is_milestone = self.solo.milestone().is_some();
        let triumph = self.solo.ending().map(|ending| Triumph { at: ending.at, is_milestone });
        if let Some(triumph) = triumph.filter(|_| self.is_won()) {
            triumph.paint_behind(ui.painter(), ui.max_rect(), &shell.motion);
        }
        if let Some(card) = self.solo.card(shell.viewer(), layout.is_turned()) {
            if let Some(triumph) = triumph {
                triumph.sound(&card, &mut self.heard_until, shell);
            }
            if let Some(place) = Self::room_for(&card, &regions, room, &layout) {
                let picture = V::lesson(self.solo.table(), &layout, shell);
                let picture = picture.filter(|_| card.kind == CardKind::Lesson);

                commands.extend(self.show_header(ui, &regions, layout.is_turned(), shell));
                commands.extend(card::show(ui, &card, picture, triumph, place, shell));
            } else {
                commands.extend(result_strip::show(ui, &card, &regions, shell));
            }
        } else {
            let dock = self.solo.dock(shell.viewer());
            let dress = |control: &Control<_>| {
                let button = controls::button(control, Tone::Raised);
                let button = if control.is_urged { button.urged(&shell.motion) } else { button };
                (button, controls::shortcut(control))
            };
            let buttons: Vec<_> = dock.iter().map(dress).collect();
            for (control, presses) in dock.iter().zip(regions.dock(ui, &buttons, shell.language)) {
                commands.extend(std::iter::repeat_n(control.command, presses));
            }
            commands.extend(self.show_header(ui, &regions, layout.is_turned(), shell));
        }
        let tone = if self.solo.would_lose() { Tone::Danger } else { Tone::Primary };
        if let Some(question) = self.solo.question(shell.language)
            && let Some(is_agreed) = ask_with(ui.ctx(), shell.language, &question, tone, |_| ())
        {
            let effect = self.solo.answer(is_agreed, &mut shell.profile, shell.motion.now);
            self.apply(effect, ui, room, shell);
            ui.ctx().request_repaint();
        }
        for command in commands {
            self.command(command, ui, room, shell);
            ui.ctx().request_repaint();
        }
        if let Some(at) = self.solo.next_change(shell.now()) {
            shell.motion.wake_in(at - shell.now());
        }
    }

    fn scene(&self, shell: &Shell) -> Option<Scene> {
        shell.settings().backdrop.behind(&self.solo.mode())
    }

    fn enter(&mut self, shell: &mut Shell) {
        self.solo.enter(&mut shell.profile, shell.motion.now);
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.solo.leave(&mut shell.profile, shell.motion.now);
    }

    fn back(&mut self, shell: &mut Shell) {
        if self.solo.question(shell.language).is_some() {
            self.solo.answer(false, &mut shell.profile, shell.motion.now);
        } else {
            shell.go_back();
        }
    }

    fn is_replaced_by_game(&self) -> bool {
        true
    }
}

impl<V: View> SoloScreen<V> {
    pub(crate) fn new(session: Session<<V::Table as Table>::Game>, shell: &Shell) -> Self {
        let mut solo = Solo::<V::Table>::new(session, shell.jobs.clone());
        solo.table_mut().allow_offers();
        Self {
            solo,
            heard_until: Millis::ZERO,
            view: V::new(shell.now()),
            surface: Surface::default(),
            dismissed: None,
        }
    }

    fn shape(&self) -> BoardShape {
        V::shape(self.solo.table())
    }

    fn is_asking(&self, shell: &Shell) -> bool {
        self.solo.question(shell.language).or(shell.launcher.question(shell.language)).is_some()
    }

    fn is_won(&self) -> bool {
        self.solo.table().game().outcome() == Some(Outcome::Won)
    }

    fn header(&self, shell: &Shell) -> Header {
        let table = self.solo.table();
        let (game, session) = (table.game(), table.session());
        let elapsed = session.elapsed(shell.now());
        Header {
            figures: game.figures(
                elapsed,
                session.aid_level(),
                shell.profile.records(),
                shell.language,
            ),
            bar: game.time_bar(elapsed, self.solo.mode().par()),
        }
    }

    fn banner(&self, shell: &Shell) -> Option<Banner<ActionOf<V>>> {
        let remark = || self.view.remark(self.solo.table(), shell);
        self.solo.banner(shell.viewer()).or_else(remark).filter(|_| self.solo.session().is_live())
    }

    /// The room for a card, unless that would hide a final board. The board never moves for it.
    fn room_for(
        card: &Card<ActionOf<V>>,
        regions: &Regions,
        room: Rect,
        layout: &Layout,
    ) -> Option<Rect> {
        let all = regions.board.union(regions.dock);
        let beside = all.with_min_x(layout.panel.right() + 16.0);
        if card.kind != CardKind::Result || !V::Table::SHOWS_FINAL_BOARD {
            Some(all)
        } else if beside.width() >= card::LEAST_WIDTH && room.right() >= regions.board.right() {
            Some(beside)
        } else {
            // A level's stars are worth more than a look at its cleared board.
            card.stars.map(|_| all)
        }
    }

    /// Shares this frame's input between the commands and the board.
    fn take_input(&mut self, ui: &mut Ui, room: Rect, shell: &mut Shell) {
        if self.is_asking(shell) {
            return;
        }
        let inputs = if self.solo.session().is_live() {
            let name = self.solo.mode().game().title(shell.language);
            self.surface.inputs(ui, room, self.shape(), &name, shell)
        } else {
            if self.solo.ending().is_some() && V::Table::SHOWS_FINAL_BOARD {
                self.surface.look_around(ui, room, self.shape(), shell);
            }
            ui.input(|input| input.events.iter().filter_map(key_press).collect())
        };
        for input in inputs {
            if self.is_asking(shell) {
                break;
            } else if let Some(command) = self.command_for(input, shell) {
                self.command(command, ui, room, shell);
            } else if self.solo.session().is_live() {
                let layout = self.surface.layout(ui, room, self.shape());
                self.view.input(self.solo.table_mut(), input, &layout, shell);
                // The next input must meet the board as this one left it.
                self.catch_up(ui, room, shell);
            }
        }
    }

    fn command_for(&self, input: Input, shell: &Shell) -> Option<Command<ActionOf<V>>> {
        let Input::Key(key, _) = input else { return None };
        let mut offered = self.solo.shortcuts(shell.viewer());
        offered.extend(self.banner(shell).into_iter().flat_map(|banner| banner.controls));
        Some(offered.iter().find(|control| controls::shortcut(control) == Some(key))?.command)
    }

    fn command(&mut self, command: Command<ActionOf<V>>, ui: &Ui, room: Rect, shell: &mut Shell) {
        if command == Command::Resume && self.solo.session().is_live() {
            self.view.go_on();
        }
        let effect = self.solo.command(command, &mut shell.profile, shell.motion.now);
        self.apply(effect, ui, room, shell);
        self.catch_up(ui, room, shell);
    }

    fn catch_up(&mut self, ui: &Ui, room: Rect, shell: &mut Shell) {
        let effects = self.solo.update(&mut shell.profile, shell.motion.now);
        self.apply(effects, ui, room, shell);
    }

    fn apply(
        &mut self,
        effects: impl IntoIterator<Item = SoloEffect<<V::Table as Table>::News>>,
        ui: &Ui,
        room: Rect,
        shell: &mut Shell,
    ) {
        for effect in effects {
            match effect {
                SoloEffect::News(news) => {
                    if let Some(cell) = self.view.hear(self.solo.table(), news, shell) {
                        let layout = self.surface.layout(ui, room, self.shape());
                        self.surface.bring_into_view(cell, &layout);
                    }
                }
                SoloEffect::Ended(outcome) => {
                    use sanpan_sound::Effect::{Loss, Win};
                    shell.sound(if outcome == Outcome::Won { Win } else { Loss });
                }
                SoloEffect::Assisted => {
                    shell.toasts.say(self.solo.mode().cost_of_aids(shell.language));
                }
                SoloEffect::Start(start) => shell.start(start),
                SoloEffect::Go(place) => self.go(place, shell),
            }
        }
    }

    fn go(&mut self, place: Place, shell: &mut Shell) {
        let game = self.solo.mode().game();
        match place {
            Place::Review => crate::replay::review(shell, self.solo.session()),
            Place::Share => shell.open(SharePage::new(self.solo.table_mut())),
            Place::Daily(day) => {
                shell.go(Route::Home);
                shell.open(DailyPage::new(game, day));
            }
            Place::Chapter(chapter) => {
                shell.go(Route::Home);
                shell.open(Journey::at(chapter));
            }

            Place::Lab => lab::open(self.solo.table().game().sketch(), shell),
            Place::Proof => V::proof(self.solo.table())
                .into_iter()
                .for_each(|walk| lab::watch_solver(walk, shell)),
            Place::Help => shell.open(Help::new(game)),
            Place::Settings => shell.open(SettingsPage::default()),
            Place::Back => shell.go_back(),
            Place::Home => shell.go(Route::Home),
            // The flow starts a level by itself.
            _ => {}
        }
    }

    fn show_board(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        shell: &mut Shell,
    ) -> Option<Command<ActionOf<V>>> {
        let shape = self.shape();
        let layout = self.surface.layout(ui, room, shape);
        layout.paint_panel(ui.painter());
        if self.solo.session().is_paused() {
            return None;
        }
        let table = self.solo.table();
        self.view.paint(table, ui, &layout, shell);
        self.surface.finish(ui, room, shape, shell, |cell| self.view.describe(table, cell, shell));
        let banner = self.banner(shell);
        self.dismissed.take_if(|words| banner.as_ref().is_none_or(|it| it.text != *words));
        self.surface.cover(None);
        let banner = banner.filter(|_| self.dismissed.is_none())?;
        let room = self.surface.beside_buttons(room);
        let shown = banner::show(ui, &banner, room, &layout, shell.language);
        self.surface.cover(Some(shown.place));
        if shown.is_dismissed {
            self.dismissed = Some(banner.text);
            ui.ctx().request_repaint();
        }
        shown.pressed
    }

    fn show_header(
        &self,
        ui: &mut Ui,
        regions: &Regions,
        is_turned: bool,
        shell: &Shell,
    ) -> Option<Command<ActionOf<V>>> {
        let Heading { title, day, details, .. } = self.solo.heading(shell.language, is_turned);
        let details = day.into_iter().chain(details).collect::<Vec<_>>().join(" · ");
        let is_live = self.solo.session().is_live();
        Some(match regions.header(ui, [&title, &details], &self.header(shell), is_live, shell)? {
            Corner::Back => Command::Go(Place::Back),
            Corner::Other => Command::Pause,
        })
    }
}

fn key_press(event: &Event) -> Option<Input> {
    let Event::Key { key, physical_key, pressed: true, repeat: false, modifiers } = *event else {
        return None;
    };
    Shortcut::read(key, physical_key, modifiers).map(|key| Input::Key(key, None))
}
