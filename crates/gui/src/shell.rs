//! What every screen can use: the profile, the language, the time, sound, and ways to other screens.

use std::collections::VecDeque;

use egui::{Context, Key, ThemePreference, Ui};
use sanpan_client::commands::FrontEnd;
use sanpan_client::solo::{Launch, Launcher, Viewer};
use sanpan_client::{Jobs, Profile};
use sanpan_grid::Millis;
use sanpan_play::daily::Day;
use sanpan_play::lab::{Editor, Sketch};
use sanpan_play::{Appearance, GameId, Language, Puzzle, Scene, Settings, Value, t};
use sanpan_sound::{Effect, Speaker, Tune};

use crate::Platform;
use crate::clipboard::Clipboard;
use crate::files::Files;
use crate::link::OwnPictures;
use crate::look::{self, motion::Motion};
use crate::servers::Servers;
use crate::surroundings::Surroundings;
use crate::widgets::{self, Toasts};

/// Something that fills the window.
pub(crate) trait Screen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell);

    /// The landscape behind it. Lists and forms have none.
    fn scene(&self, _shell: &Shell) -> Option<Scene> {
        None
    }

    /// It has come to the top.
    fn enter(&mut self, _shell: &mut Shell) {}

    /// It is about to be covered, closed or hidden.
    fn leave(&mut self, _shell: &mut Shell) {}

    /// Whether a link or a dropped file may take the player elsewhere.
    fn can_be_interrupted(&self) -> bool {
        true
    }

    /// A link has come while it cannot be interrupted.
    fn interrupt(&mut self, _link: &str, _shell: &mut Shell) {}

    /// The player has pressed the browser's back button.
    fn back(&mut self, shell: &mut Shell) {
        shell.go_back();
    }

    /// Whether it needs frames even while the player cannot see it.
    fn runs_hidden(&self) -> bool {
        false
    }

    /// The link that leads back to it, if a reload should.
    fn link(&self) -> Option<String> {
        None
    }

    /// Whether a game started from it takes its place, so that going back skips it.
    fn is_replaced_by_game(&self) -> bool {
        false
    }
}

pub(crate) enum Route {
    Back,
    Home,
    Open(Box<dyn Screen>),
    Play(Box<dyn Screen>),
    /// Follows a link that a screen has held back.
    Link(String),
}

/// Checks on a replay that is being read, each frame, and says when it is over.
type ReplayLoad = Box<dyn FnMut(&mut Shell) -> bool>;

#[expect(clippy::struct_excessive_bools, reason = "they have nothing to do with each other")]
pub(crate) struct Shell {
    pub(crate) profile: Profile,
    pub(crate) jobs: Jobs,
    pub(crate) files: Files,
    pub(crate) clipboard: Clipboard,
    pub(crate) surroundings: Surroundings,
    pub(crate) language: Language,
    pub(crate) today: fn() -> Day,
    pub(crate) motion: Motion,
    pub(crate) toasts: Toasts,
    pub(crate) own_pictures: OwnPictures,
    /// Whether effects are dropped, as when a replay rushes through its moves.
    pub(crate) is_muted: bool,
    pub(crate) speaker: Speaker,
    pub(crate) servers: Servers,
    pub(crate) launcher: Launcher,
    /// The position of each game in the lab, which outlasts a visit there.
    pub(crate) sketches: [Editor; 3],
    system_language: Language,
    draws_any_script: bool,
    /// Whether the player has been told that Chinese has no font.
    told_of_font: bool,
    routes: VecDeque<Route>,
    replay_load: Option<ReplayLoad>,
    was_typing: bool,
}

impl Shell {
    pub(crate) fn new(ctx: &Context, platform: Platform) -> Self {
        Self {
            language: platform.profile.settings().language.unwrap_or(platform.language),
            profile: platform.profile,
            launcher: Launcher::new(platform.jobs.clone(), platform.seed),
            jobs: platform.jobs,
            sketches: GameId::ALL.map(|game| Editor::new(Sketch::example(game))),
            files: Files::new(ctx, platform.files),
            clipboard: Clipboard::default(),
            surroundings: Surroundings::detect(),
            today: platform.today,
            motion: Motion {
                ctx: ctx.clone(),
                now: Millis::ZERO,
                reduced: false,
                language: platform.language,
            },
            toasts: Toasts::default(),
            own_pictures: OwnPictures::default(),
            is_muted: false,
            servers: Servers::new(ctx, platform.network),
            speaker: platform.speaker,
            system_language: platform.language,
            draws_any_script: platform.draws_any_script,
            told_of_font: false,
            routes: VecDeque::new(),
            replay_load: None,
            was_typing: false,
        }
    }

    pub(crate) fn begin_frame(&mut self) {
        let ctx = self.motion.ctx.clone();
        self.motion.now = Millis((ctx.time() * 1000.0).round() as u64);
        widgets::track_input_device(&ctx);
        self.apply_settings(&ctx);
        self.files.begin_frame(&mut self.toasts, self.language);
        self.clipboard.begin_frame(&ctx, &mut self.toasts, self.language);
        while let Some(notice) = self.profile.take_notice() {
            self.toasts.warn(notice.text(self.language));
        }
        if let Some(mut load) = self.replay_load.take()
            && !load(self)
        {
            self.replay_load = Some(load);
        }
    }

    pub(crate) fn end_frame(&mut self) {
        let ctx = self.motion.ctx.clone();
        self.files.end_frame(&mut self.toasts, self.language);
        self.toasts.show(&ctx, &self.motion, self.language);
        self.was_typing = ctx.text_edit_focused();
        widgets::track_touch(&ctx);
    }

    fn apply_settings(&mut self, ctx: &Context) {
        let settings = self.profile.settings();
        self.motion.reduced = settings.reduce_motion;
        look::Palette::set_classic_tiles(ctx, settings.merge.classic_colours);
        self.speaker.set_volumes(settings.effects_volume, settings.music_volume);
        ctx.set_theme(match settings.appearance {
            Appearance::System => ThemePreference::System,
            Appearance::Light => ThemePreference::Light,
            Appearance::Dark => ThemePreference::Dark,
        });
        self.language = settings.language.unwrap_or(self.system_language);
        if self.language == Language::Chinese && !self.can_show_chinese() {
            self.language = Language::English;
            if !std::mem::replace(&mut self.told_of_font, true) {
                self.toasts.warn(t!(self.language, "no-chinese-font"));
            }
        }
        self.motion.language = self.language;
        if let Some(problem) = self.own_pictures.follow(
            settings.link.picture_folder.as_deref(),
            &self.motion.ctx,
            self.language,
        ) {
            self.toasts.warn(problem);
        }
    }

    pub(crate) fn can_show_chinese(&self) -> bool {
        self.draws_any_script || look::has_chinese_font(&self.motion.ctx)
    }

    pub(crate) fn now(&self) -> Millis {
        self.motion.now
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.profile.settings()
    }

    /// Changes the settings. They take hold in the next frame, which follows at once.
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings().clone();
        self.profile.change_settings(change);
        // Each try at Chinese without a font is answered with the reason.
        self.told_of_font &= self.settings().language == before.language;
        if *self.settings() != before {
            self.motion.ctx.request_repaint();
        }
    }

    /// What lets `t!` take the shell in place of a language.
    pub(crate) fn text(&self, id: &str, variables: &[(&str, Value<'_>)]) -> String {
        self.language.text(id, variables)
    }

    pub(crate) fn sound(&mut self, effect: impl Into<Option<Effect>>) {
        if let Some(effect) = effect.into().filter(|_| !self.is_muted) {
            self.speaker.play(effect);
        }
    }

    /// Copies `text`, and says `done` if that worked.
    pub(crate) fn copy(&mut self, text: String, done: String) {
        if Clipboard::copy(&self.motion.ctx, text, self.language) {
            self.toasts.say(done);
        }
    }

    /// Turns the music to the tune of `scene`.
    pub(crate) fn play_tune_of(&mut self, scene: Scene) {
        let mut tunes = Scene::ALL.iter().zip(Tune::ALL);
        self.speaker
            .set_tune(tunes.find(|(it, _)| **it == scene).map(|it| *it.1).unwrap_or_default());
    }

    /// An id for a game, or a seed for anything but a deal.
    pub(crate) fn next_seed(&mut self) -> u64 {
        self.launcher.next_id()
    }

    pub(crate) fn viewer(&self) -> Viewer<'_> {
        let Self { profile, language, .. } = self;
        Viewer { profile, language: *language, front_end: FrontEnd::Window, now: self.now() }
    }

    /// Whether Escape was pressed in this frame, and not to close a dialog or leave a text field.
    pub(crate) fn escape_pressed(&self) -> bool {
        let ctx = &self.motion.ctx;
        !self.was_typing
            && ctx.memory(|memory| memory.top_modal_layer().is_none())
            && ctx.input(|input| input.key_pressed(Key::Escape))
    }

    /// The address of a game's page that other players can reach, for links to puzzles.
    pub(crate) fn site(&self) -> Option<String> {
        self.servers.page().or(self.profile.battle().site.as_ref()).map(ToString::to_string)
    }

    pub(crate) fn open(&mut self, screen: impl Screen + 'static) {
        self.go(Route::Open(Box::new(screen)));
    }

    /// Goes into a solo game once it is dealt.
    pub(crate) fn start(&mut self, start: Launch) {
        self.replay_load = None;
        self.launcher.start(start, &mut self.profile);
        self.motion.ctx.request_repaint();
    }

    /// Goes into a particular deal.
    pub(crate) fn play(&mut self, puzzle: Puzzle) {
        self.start(Launch::Puzzle { puzzle: Box::new(puzzle), today: (self.today)() });
    }

    pub(crate) fn go_back(&mut self) {
        self.go(Route::Back);
    }

    /// Changes screen at the start of the next frame, and gives up any deal still on its way.
    pub(crate) fn go(&mut self, route: Route) {
        self.replay_load = None;
        self.launcher.cancel();
        self.routes.push_back(route);
        self.motion.ctx.request_repaint();
    }

    /// Whether no other screen is on its way.
    pub(crate) fn is_idle(&self) -> bool {
        self.routes.is_empty() && self.replay_load.is_none() && !self.launcher.is_busy()
    }

    pub(crate) fn take_route(&mut self) -> Option<Route> {
        self.routes.pop_front()
    }

    /// Calls `load` at the start of each frame until it returns true.
    pub(crate) fn load_replay(&mut self, load: impl FnMut(&mut Self) -> bool + 'static) {
        self.replay_load = Some(Box::new(load));
        self.launcher.cancel();
        self.motion.ctx.request_repaint();
    }
}
