//! What every screen can use: the profile, the time, messages, and ways to other screens.

use sanpan_battle::{Client, Identity, Nickname};
use sanpan_client::commands::FrontEnd;
use sanpan_client::solo::{Launch, Launcher, Viewer};
use sanpan_client::{Jobs, Profile, ServerAddress, Socket, Waker, fresh_seed};
use sanpan_grid::Millis;
use sanpan_play::{Language, Settings};

use crate::ui::{Ui, width};

/// Something that fills the terminal.
pub(crate) trait Screen {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell);

    /// It has come to the top.
    fn enter(&mut self, _shell: &mut Shell) {}

    /// It is about to be covered or closed.
    fn leave(&mut self, _shell: &mut Shell) {}
}

pub(crate) enum Route {
    Back,
    Home,
    Quit,
    Open(Box<dyn Screen>),
    /// Opens a screen from which the way back is home.
    Play(Box<dyn Screen>),
    Start(Launch),
}

pub(crate) struct Shell {
    pub(crate) profile: Profile,
    pub(crate) jobs: Jobs,
    pub(crate) waker: Waker,
    /// Makes a client of a server.
    pub(crate) connect: fn(&ServerAddress, Waker, Identity, Nickname) -> Client,
    pub(crate) launcher: Launcher,
    pub(crate) now: Millis,
    pub(crate) route: Option<Route>,
    /// When the picture will next change by itself.
    pub(crate) wake_at: Option<Millis>,
    system_language: Language,
    remark: Option<(String, Millis)>,
}

impl Shell {
    /// The time between two pictures of something that moves.
    pub(crate) const FRAME: Millis = Millis(33);

    pub(crate) fn new(
        profile: Profile,
        jobs: Jobs,
        waker: Waker,
        system_language: Language,
        seed: Option<u64>,
    ) -> Self {
        let mut launcher = Launcher::new(jobs.clone(), fresh_seed());
        launcher.choose_seed(seed);
        Self {
            profile,
            jobs,
            waker,
            connect: |server, waker, identity, name| {
                Client::new(Socket::new(server, waker), identity, name)
            },
            launcher,
            now: Millis::ZERO,
            route: None,
            wake_at: None,
            system_language,
            remark: None,
        }
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.profile.settings()
    }

    pub(crate) fn language(&self) -> Language {
        self.settings().language.unwrap_or(self.system_language)
    }

    pub(crate) fn go(&mut self, route: Route) {
        if matches!(route, Route::Back | Route::Home) {
            self.remark = None;
        }
        self.route = Some(route);
    }

    pub(crate) fn open(&mut self, screen: impl Screen + 'static) {
        self.go(Route::Open(Box::new(screen)));
    }

    /// Goes into a solo game.
    pub(crate) fn start(&mut self, start: Launch) {
        self.go(Route::Start(start));
    }

    pub(crate) fn viewer(&self) -> Viewer<'_> {
        let Self { profile, now, .. } = self;
        Viewer { profile, language: self.language(), front_end: FrontEnd::Terminal, now: *now }
    }

    pub(crate) fn wake_in(&mut self, span: Millis) {
        self.before(self.now + span);
    }

    /// Whether `moment` is still to come. If it is, the screen is drawn again then.
    pub(crate) fn before(&mut self, moment: Millis) -> bool {
        if self.now < moment {
            self.wake_at = Some(self.wake_at.map_or(moment, |at| at.min(moment)));
        }
        self.now < moment
    }

    /// How many percent of a movement are done, while it lasts and the player wants movement.
    pub(crate) fn progress(&mut self, start: Millis, span: Millis) -> Option<i32> {
        (!self.settings().reduce_motion && self.before(start + span)).then(|| {
            self.wake_in(Self::FRAME);
            ((self.now - start).0 * 100 / span.0) as i32
        })
    }

    /// Gives the player a passing message, for as long as it takes to read.
    pub(crate) fn say(&mut self, text: String) {
        let reading_time = Millis(1200 + 45 * width(&text) as u64);
        self.remark = Some((text, self.now + reading_time));
    }

    pub(crate) fn remark(&mut self) -> Option<String> {
        self.remark.clone().filter(|(_, until)| self.before(*until)).map(|(text, _)| text)
    }
}
