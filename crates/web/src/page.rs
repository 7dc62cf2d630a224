//! The application on a page, and the page's events that it must hear of.

use eframe::{WebOptions, WebRunner};
use egui::{Context, FullOutput, RawInput, Theme, Ui, ViewportId};
use js_sys::{Function, Reflect};
use sanpan_client::{Jobs, Profile, ServerAddress, Waker, fresh_seed, system_language};
use sanpan_gui::{App, FileDialogs, Network, Opening, Platform};
use sanpan_play::Language;
use sanpan_sound::Speaker;
use wasm_bindgen::prelude::*;
use web_sys::Event;

use crate::dom::{self, document, listen, window};
use crate::history::{History, Navigation};
use crate::screen_reader::ScreenReader;
use crate::storage::{BrowserStorage, Stored};
use crate::{clipboard, glyphs, input, workers};

struct Page {
    app: App,
    ctx: Context,
    history: History,
    screen_reader: ScreenReader,
    has_sound: bool,
    has_number_keyboard: bool,
    has_asked_to_persist: bool,
    /// What the page around the canvas was last matched to.
    look: Option<(Language, Theme)>,
}

/// Starts the game on the page's canvas. `make_worker` gives a Web Worker for jobs, and
/// `has_server` says whether the page came from a battle server.
#[wasm_bindgen]
pub async fn start(make_worker: Function, has_server: bool) -> Result<(), JsValue> {
    workers::install(make_worker);
    input::install();
    let stored = Stored::read().await;
    let runner = WebRunner::new();
    let create = move |creation: &eframe::CreationContext<'_>| {
        let ctx = creation.egui_ctx.clone();
        let to_wake = ctx.clone();
        let waker = Waker::new(move || to_wake.request_repaint());
        let (storage, contents) = BrowserStorage::new(stored, waker.clone());
        let page: Option<ServerAddress> =
            window().location().href().ok().and_then(|href| href.parse().ok());
        let platform = Platform {
            profile: Profile::new(storage, contents),
            jobs: Jobs::posted(workers::post, waker),
            files: FileDialogs::System,
            speaker: Speaker::silent(),
            network: Network {
                default_server: page.clone().filter(|_| has_server),
                page,
                ..Network::default()
            },
            language: system_language(),
            draws_any_script: true,
            today: sanpan_client::today,
            seed: fresh_seed(),
        };
        Ok(Box::new(Page::new(ctx, platform)) as Box<dyn eframe::App>)
    };
    let options = WebOptions { dithering: false, ..WebOptions::default() };
    runner.start(dom::element("game").unchecked_into(), options, Box::new(create)).await?;

    let on = |name: &str, act: fn(&mut Page)| {
        let runner = runner.clone();
        listen(&window(), name, move |_: Event| {
            if let Some(mut page) = runner.app_mut::<Page>() {
                act(&mut page);
            }
        });
    };
    for gesture in ["pointerup", "touchend", "keydown"] {
        on(gesture, Page::start_sound);
    }
    on("popstate", Page::navigate);
    on("pagehide", Page::hide);
    on("visibilitychange", |page| {
        if document().hidden() { page.hide() } else { page.ctx.request_repaint() }
    });
    Ok(())
}

impl Page {
    fn new(ctx: Context, platform: Platform) -> Self {
        glyphs::install(&ctx);
        // A slow frame between a press and its release must not cost the click.
        ctx.options_mut(|options| options.input_options.max_click_duration = 10.0);
        let (history, link) = History::new();
        let mut app = App::new(&ctx, platform, Opening::Home);
        if let Some(link) = link {
            app.open_link(&link);
        }
        let screen_reader = ScreenReader::new(&ctx);
        Self {
            app,
            ctx,
            history,
            screen_reader,
            has_sound: false,
            has_number_keyboard: false,
            has_asked_to_persist: false,
            look: None,
        }
    }

    /// A browser allows sound only from within a gesture, and not every key is one.
    fn start_sound(&mut self) {
        let is_allowed = || {
            let activation = Reflect::get(&window().navigator(), &"userActivation".into());
            let is_active = activation.and_then(|it| Reflect::get(&it, &"isActive".into()));
            is_active.ok().is_none_or(|is_active| is_active.is_truthy())
        };
        if !self.has_sound && is_allowed() {
            self.has_sound = true;
            self.app.set_speaker(Speaker::open());
        }
    }

    /// Phones cut off a hidden page's sound for good, so it is opened anew at the next touch.
    fn hide(&mut self) {
        self.app.suspend();
        self.app.set_speaker(Speaker::silent());
        self.has_sound = false;
    }

    fn navigate(&mut self) {
        match self.history.arrive() {
            Some(Navigation::Back(depth)) => self.app.go_back_to(depth),
            Some(Navigation::Link(link)) => self.app.open_link(&link),
            None => {}
        }
        self.ctx.request_repaint();
    }

    /// `eframe` focuses its unseen field after the frame, so the keyboard opens as it is set here.
    fn choose_keyboard(&mut self) {
        let wants_digits = self.app.wants_digits();
        if std::mem::replace(&mut self.has_number_keyboard, wants_digits) != wants_digits
            && let Ok(Some(field)) = document().query_selector("#game + input")
        {
            let mode = if wants_digits { "numeric" } else { "text" };
            dom::log_failure(field.set_attribute("inputmode", mode));
        }
    }

    /// Asks the browser never to delete the game's data. Firefox asks the player in turn, so this
    /// waits until they have finished a game.
    fn ask_for_lasting_storage(&mut self) {
        if !self.has_asked_to_persist && self.app.has_progress() && window().is_secure_context() {
            self.has_asked_to_persist = true;
            _ = window().navigator().storage().persist();
        }
    }

    /// Tells the browser the language, for screen readers, and the colour for its own bars.
    fn match_look(&mut self) -> Result<(), JsValue> {
        let look @ (language, theme) = (self.app.language(), self.ctx.theme());
        if self.look.replace(look) == Some(look) {
            return Ok(());
        }
        let root = dom::element("root");
        root.set_lang(if language == Language::Chinese { "zh-CN" } else { "en" });
        root.set_class_name(if theme == Theme::Dark { "dark" } else { "light" });
        let style = window().get_computed_style(&root)?.ok_or("the page has no style")?;
        let colour = style.get_property_value("background-color")?;
        dom::element("bar-colour").set_attribute("content", &colour)
    }
}

impl eframe::App for Page {
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        self.app.logic(ctx, frame);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.app.show(ui);
        dom::log_failure(self.history.follow(self.app.depth()));
        dom::log_failure(self.history.keep_room(self.app.room_link()));
        dom::log_failure(self.match_look());
        self.ask_for_lasting_storage();
    }

    fn raw_input_hook(&mut self, _ctx: &Context, input: &mut RawInput) {
        input.events.extend(self.screen_reader.take_clicks());
        // `eframe` runs no frames in a tab that it knows to be hidden.
        if let Some(viewport) =
            input.viewports.get_mut(&ViewportId::ROOT).filter(|_| self.app.runs_hidden())
        {
            viewport.occluded = None;
        }
    }

    fn output_hook(&mut self, _ctx: &Context, output: &mut FullOutput) {
        clipboard::answer_copy_event(&mut output.platform_output.commands);
        self.choose_keyboard();
        if let Some(update) = output.platform_output.accesskit_update.take() {
            dom::log_failure(self.screen_reader.show(update));
        }
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}
