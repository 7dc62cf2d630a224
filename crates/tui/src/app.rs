//! The stack of screens, apart from any real terminal.

use ratatui::buffer::Buffer;
use sanpan_client::solo::Launch;
use sanpan_grid::Millis;
use sanpan_play::Settings;

use crate::Opening;
use crate::dealing::Dealing;
use crate::menus::{Home, Warning};
use crate::shell::{Route, Screen, Shell};
use crate::ui::{Abilities, Input, Memory, Ui};

/// One input can need several passes: a screen may hand over to another, and a page must be measured
/// before it is placed. This limit only guards against an endless loop.
const MOST_PASSES: usize = 8;

pub(crate) struct App {
    pub(crate) shell: Shell,
    abilities: Abilities,
    /// Home is at the bottom, until the player quits.
    screens: Vec<(Box<dyn Screen>, Memory)>,
}

impl App {
    pub(crate) fn new(mut shell: Shell, abilities: Abilities, opening: Opening) -> Self {
        let mut home = Home::default();
        home.enter(&mut shell);
        match (opening.game, opening.seed) {
            (Some(game), Some(_)) => {
                shell.start(Launch::New(Settings::default().last_choice(game)));
            }
            (Some(game), None) => shell.start(Launch::Continue(game)),
            (None, _) => {}
        }
        let mut app = Self { shell, abilities, screens: vec![(Box::new(home), Memory::default())] };
        app.follow_routes();
        app
    }

    pub(crate) fn is_open(&self) -> bool {
        !self.screens.is_empty()
    }

    /// Pauses and saves whatever is being played.
    pub(crate) fn quit(&mut self, now: Millis) {
        self.shell.now = now;
        self.shell.go(Route::Quit);
        self.follow_routes();
    }

    /// Acts on inputs in their order, and draws what comes of them.
    pub(crate) fn frame(&mut self, buffer: &mut Buffer, inputs: &[Input], now: Millis) {
        for input in inputs.iter().copied().map(Some).chain([None]) {
            self.step(buffer, input, now);
        }
        self.abilities.reduce(buffer);
    }

    /// Makes passes until the screen is ready for the next input.
    fn step(&mut self, buffer: &mut Buffer, mut input: Option<Input>, now: Millis) {
        if input == Some(Input::Interrupt) {
            return self.quit(now);
        }
        self.shell.now = now;
        for _ in 0..MOST_PASSES {
            let Some((screen, memory)) = self.screens.last_mut() else { return };
            let shell = &mut self.shell;
            let before = *memory;
            shell.wake_at = None;
            let mut ui = Ui::new(
                buffer,
                memory,
                input.take(),
                self.abilities,
                shell.settings(),
                shell.language(),
            );
            screen.show(&mut ui, shell);
            ui.finish();
            let is_settled = *memory == before;
            if self.shell.route.is_none()
                && let Some(notice) = self.shell.profile.take_notice()
            {
                self.shell.open(Warning(notice.text(self.shell.language())));
            }
            if !self.follow_routes() && is_settled {
                break;
            }
        }
    }

    /// Says whether the screen changed.
    fn follow_routes(&mut self) -> bool {
        let Some(route) = self.shell.route.take() else { return false };
        if let Some((screen, _)) = self.screens.last_mut() {
            screen.leave(&mut self.shell);
        }
        let (kept, opened) = match route {
            Route::Back => (self.screens.len().saturating_sub(1), None),
            Route::Home => (1, None),
            Route::Quit => (0, None),
            Route::Open(screen) => (self.screens.len(), Some(screen)),
            Route::Play(screen) => (1, Some(screen)),
            Route::Start(start) => {
                self.shell.launcher.start(start, &mut self.shell.profile);
                (self.screens.len(), Some(Box::new(Dealing) as Box<dyn Screen>))
            }
        };
        self.screens.truncate(kept);
        self.screens.extend(opened.map(|screen| (screen, Memory::default())));
        if let Some((screen, _)) = self.screens.last_mut() {
            screen.enter(&mut self.shell);
        }
        true
    }
}
