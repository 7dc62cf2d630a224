//! The application: a stack of screens over one shell.

use egui::{Context, Event, Rect, Theme, Ui, UiBuilder, Vec2};
use sanpan_client::solo::Launch;
use sanpan_client::{Invitation, Opened};
use sanpan_play::{AnySession, GameId, Language};
use sanpan_sound::Speaker;

use crate::link::LinkView;
use crate::look::{self, Palette, scenery};
use crate::menus::Home;
use crate::merge::MergeView;
use crate::mines::MinesView;
use crate::shell::{Route, Screen, Shell};
use crate::solo::SoloScreen;
use crate::widgets::ask;
use crate::{Platform, sharing};

/// A page can be any size. One smaller than this is cut off, as controls would get negative sizes.
const LEAST_ROOM: Vec2 = Vec2::new(260.0, 160.0);

/// What to show first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opening {
    /// The home screen.
    Home,
    /// A game: the saved one if there is one, or else a new one.
    Game(GameId),
    /// A room, by its link or code. A link without a room shows its server's rooms.
    Room(Invitation),
    /// Whatever a code, a link or a file holds.
    Opened(Opened),
    /// The lab, with a position.
    Lab(sanpan_play::lab::Sketch),
}

/// The whole front end.
pub struct App {
    shell: Shell,
    /// Never empty. Each screen has a number of its own, which keeps widget ids apart.
    screens: Vec<(u64, Box<dyn Screen>)>,
    screens_opened: u64,
}

impl App {
    /// Sets `ctx` up for the game. Call it before the first frame.
    pub fn new(ctx: &Context, platform: Platform, opening: Opening) -> Self {
        look::install(ctx);
        ctx.add_plugin(crate::widgets::Taps::default());
        ctx.options_mut(|options| options.fallback_theme = Theme::Light);
        let mut shell = Shell::new(ctx, platform);
        let mut home = Home::default();
        home.enter(&mut shell);
        match opening {
            Opening::Home => {}
            Opening::Room(invitation) => crate::battle::follow(invitation, false, &mut shell),
            Opening::Opened(opened) => sharing::follow(opened, &mut shell),
            Opening::Lab(sketch) => crate::lab::open(sketch, &mut shell),
            Opening::Game(game) => shell.start(Launch::Continue(game)),
        }
        Self { shell, screens: vec![(0, Box::new(home))], screens_opened: 0 }
    }

    /// Takes one frame's input and draws the frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.shell.begin_frame();
        self.follow_other_copies(&ctx);
        self.open_dealt_game();
        self.follow_routes();
        ui.painter().rect_filled(ctx.viewport_rect(), 0.0, Palette::of(&ctx).background);
        if let Some((number, screen)) = self.screens.last_mut() {
            if let Some(scene) = screen.scene(&self.shell) {
                scenery::paint_behind(ui.painter(), scene);
                self.shell.play_tune_of(scene);
            }
            let seen = ctx.content_rect();
            let room = Rect::from_min_size(seen.min, seen.size().max(LEAST_ROOM));
            let mut ui =
                ui.new_child(UiBuilder::new().scope_id(egui::Id::unique(*number)).max_rect(room));
            screen.show(&mut ui, &mut self.shell);
        }
        if self.screens.last().is_some_and(|(_, screen)| screen.can_be_interrupted())
            && let Some(file) = self.shell.files.take()
            && let Err(fault) = sharing::open_file(&file, &mut self.shell)
        {
            self.shell.toasts.warn(format!("{}\n{}", file.name, fault.text(self.shell.language)));
        }
        if let Some(question) = self.shell.launcher.question(self.shell.language)
            && let Some(is_agreed) = ask(&ctx, self.shell.language, &question)
        {
            self.shell.launcher.answer(is_agreed, &mut self.shell.profile);
            ctx.request_repaint();
        }
        self.shell.end_frame();
    }

    /// Pauses and saves whatever is being played, as the player can no longer see it.
    pub fn suspend(&mut self) {
        if let Some((_, screen)) = self.screens.last_mut() {
            screen.leave(&mut self.shell);
        }
    }

    /// How many screens are open over the home screen.
    pub fn depth(&self) -> usize {
        self.screens.len() - 1
    }

    /// Closes screens until only `depth` are open over the home screen. One may ask first.
    pub fn go_back_to(&mut self, depth: usize) {
        match (self.depth().saturating_sub(depth), self.screens.last_mut()) {
            (1, _) if self.shell.launcher.question(self.shell.language).is_some() => {
                self.shell.launcher.cancel();
            }
            (steps @ 1.., Some((_, screen))) if steps == 1 || !screen.can_be_interrupted() => {
                screen.back(&mut self.shell);
            }
            (steps, _) => (0..steps).for_each(|_| self.shell.go_back()),
        }
    }

    /// The link of the room or the lab that the player is in, which a page opens again after a reload.
    pub fn room_link(&self) -> Option<String> {
        // A walk or a drill lies over the lab, whose drawing a reload must not lose. A game does too,
        // but it is saved, and resumed from the home screen.
        let from_the_top = self.screens.iter().rev().map(|(_, screen)| screen);
        from_the_top
            .take_while(|screen| !screen.is_replaced_by_game())
            .find_map(|screen| screen.link())
    }

    /// Whether it needs frames even while the player cannot see it, to stay in a room.
    pub fn runs_hidden(&self) -> bool {
        self.screens.last().is_some_and(|(_, screen)| screen.runs_hidden())
    }

    /// Whether the player has finished a game, and so has something to lose.
    pub fn has_progress(&self) -> bool {
        self.shell.profile.records().results().iter().any(sanpan_play::GameResult::is_decided)
    }

    /// Whether the player is typing a number, for which a phone has a keyboard of its own.
    pub fn wants_digits(&self) -> bool {
        crate::widgets::form::wants_digits(&self.shell.motion.ctx)
    }

    /// The language in use.
    pub fn language(&self) -> Language {
        self.shell.language
    }

    /// Sends sound somewhere else from now on.
    pub fn set_speaker(&mut self, speaker: Speaker) {
        self.shell.speaker = speaker;
    }

    /// Goes where a page's address points.
    pub fn open_link(&mut self, link: &str) {
        let fragment = link.split_once('#').map_or("", |(_, fragment)| fragment);
        let game = GameId::ALL.into_iter().find(|game| game.name() == fragment);
        if let Some((_, screen)) = self.screens.last_mut()
            && !screen.can_be_interrupted()
            && (game.is_some() || fragment.contains('='))
        {
            screen.interrupt(link, &mut self.shell);
        } else if let Some(game) = game {
            // The game that is open may be the one to go on with, so it is saved first.
            self.suspend();
            self.shell.go(Route::Home);
            self.shell.start(Launch::Continue(game));
        } else if fragment.contains('=') {
            // The link may be that of the puzzle that is open, so it is saved first too.
            self.suspend();
            sharing::open_link(link, &mut self.shell);
        }
    }

    /// Takes in what other windows or tabs have stored, whenever the player comes back to this one.
    fn follow_other_copies(&mut self, ctx: &Context) {
        if ctx.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.shell.profile.refresh();
        }
        if self.shell.profile.take_refresh() {
            ctx.request_repaint();
            // Other screens read the profile anew when they are next entered.
            if let [(_, home)] = &mut self.screens[..] {
                home.enter(&mut self.shell);
            }
        }
    }

    fn open_dealt_game(&mut self) {
        let shell = &mut self.shell;
        let Some(dealt) = shell.launcher.poll(shell.motion.now) else { return };
        let screen: Box<dyn Screen> = match dealt {
            Ok(AnySession::Link(game)) => Box::new(SoloScreen::<LinkView>::new(game, shell)),
            Ok(AnySession::Mines(game)) => Box::new(SoloScreen::<MinesView>::new(game, shell)),
            Ok(AnySession::Merge(game)) => Box::new(SoloScreen::<MergeView>::new(game, shell)),
            Err(reason) => return shell.toasts.warn(reason.text(shell.language)),
        };
        shell.go(Route::Play(screen));
    }

    fn follow_routes(&mut self) {
        while let Some(route) = self.shell.take_route() {
            self.suspend();
            self.shell.toasts.forget_screen(self.shell.motion.now);
            let is_replaced_by_game =
                self.screens.last().is_some_and(|(_, screen)| screen.is_replaced_by_game());
            let (keep, opened) = match route {
                Route::Back => (self.screens.len() - 1, None),
                Route::Home => (1, None),
                Route::Link(link) => {
                    self.open_link(&link);
                    continue;
                }
                Route::Open(screen) => (self.screens.len(), Some(screen)),
                Route::Play(screen) => {
                    (self.screens.len() - usize::from(is_replaced_by_game), Some(screen))
                }
            };
            self.screens.truncate(keep.max(1));
            self.screens_opened += 1;
            self.screens.extend(opened.map(|screen| (self.screens_opened, screen)));
            if let Some((_, screen)) = self.screens.last_mut() {
                screen.enter(&mut self.shell);
            }
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _frame: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().visible() == Some(false)) {
            self.suspend();
            if self.runs_hidden() {
                ctx.send_viewport_cmd(egui::ViewportCommand::RequestPaintWhileHidden);
            }
        }
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.suspend();
    }
}
