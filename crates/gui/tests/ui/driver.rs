//! Runs the application without a window, on a clock that the test moves.

use egui::accesskit::Role;
use egui::{
    Event, Key, Modifiers, PointerButton, Pos2, Rect, TouchDeviceId, TouchId, TouchPhase, Vec2,
    vec2,
};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use sanpan_grid::{Cell, Grid, Millis, Size};
use sanpan_gui::{App, Opening, Platform};
use sanpan_play::daily::Day;
use sanpan_play::{Game, Session};

use crate::renderer::Renderer;

pub(crate) const DESKTOP: Vec2 = vec2(1180.0, 740.0);
pub(crate) const PHONE: Vec2 = vec2(360.0, 640.0);

thread_local! {
    static DAYS_PASSED: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// A date that [`pass_midnight`] moves on. Each test has a thread, and so a date, of its own.
pub(crate) fn today() -> Day {
    const { Day::from_ymd_opt(2028, 3, 1).unwrap() }.iter_days().nth(DAYS_PASSED.get()).unwrap()
}

pub(crate) fn pass_midnight() {
    DAYS_PASSED.set(DAYS_PASSED.get() + 1);
}

pub(crate) struct Driver {
    harness: Harness<'static, Option<App>>,
    renderer: Renderer,
    seconds: f64,
}

/// A platform whose saved game is `game`.
pub(crate) fn with_save<G: Game>(mut platform: Platform, mode: G::Mode, game: G) -> Platform {
    platform.profile.begin(&mut Session::new(99, mode, 5, game, Millis::ZERO), Millis::ZERO);
    platform
}

pub(crate) fn click_events(pos: Pos2, button: PointerButton) -> [Event; 3] {
    [Event::PointerMoved(pos), button_event(pos, button, true), button_event(pos, button, false)]
}

pub(crate) fn button_event(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

pub(crate) fn key_events(key: Key) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: Some(key),
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    })
}

pub(crate) fn touch_event(finger: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(finger), phase, pos, force: None }
}

impl Driver {
    pub(crate) fn new(platform: Platform, opening: Opening, size: Vec2) -> Self {
        let mut start = Some((platform, opening));
        let show =
            move |ui: &mut egui::Ui, app: &mut Option<App>| match (app.as_mut(), start.take()) {
                (Some(app), _) => app.show(ui),
                (None, start) => {
                    *app = start.map(|(platform, opening)| App::new(ui.ctx(), platform, opening));
                }
            };
        let builder =
            Harness::builder().with_size(size).with_step_dt(1.0 / 60.0).allow_missing_glyphs();
        let renderer = Renderer::default();
        let builder = builder.with_max_steps(200).renderer(renderer.clone());
        let mut driver =
            Self { harness: builder.build_ui_state(show, None), renderer, seconds: 10.0 };
        driver.wait(1.0);
        driver
    }

    /// The home screen of a new player.
    pub(crate) fn home(size: Vec2) -> Self {
        Self::new(Platform::detached(1), Opening::Home, size)
    }

    /// Playing `game`, resumed from a save.
    pub(crate) fn playing<G: Game>(mode: G::Mode, game: G, size: Vec2) -> Self {
        let mut driver =
            Self::new(with_save(Platform::detached(1), mode, game), Opening::Game(G::ID), size);
        driver.key(Key::Escape);
        driver.wait(0.5);
        driver
    }

    /// One frame, a sixtieth of a second on, with all of `events` in it.
    pub(crate) fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.seconds += 1.0 / 60.0;
        self.harness.input_mut().time = Some(self.seconds);
        self.harness.input_mut().events.extend(events);
        self.harness.step();
    }

    /// A frame with `events`, and the few that it takes for a new screen to show.
    pub(crate) fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.frame(events);
        (0..3).for_each(|_| self.frame([]));
    }

    pub(crate) fn wait(&mut self, seconds: f64) {
        self.seconds += seconds;
        self.send([]);
    }

    /// Moves the clock on without a frame.
    pub(crate) fn skip(&mut self, seconds: f64) {
        self.seconds += seconds;
    }

    /// Gives the focus to the control with this label.
    pub(crate) fn focus(&mut self, label: &str) {
        let mut named = self.harness.query_all_by_label(label);
        named.find(|node| node.accesskit_node().role() != Role::Label).unwrap().focus();
        drop(named);
        self.send([]);
    }

    pub(crate) fn key(&mut self, key: Key) {
        self.send(key_events(key));
    }

    pub(crate) fn click_at(&mut self, at: Pos2) {
        self.send(click_events(at, PointerButton::Primary));
    }

    /// Scrolls to the first button whose label starts so, and clicks it.
    pub(crate) fn click(&mut self, label: &str) {
        let place = |driver: &Self| {
            let is_it = |node: &egui_kittest::Node<'_>| {
                let node = node.accesskit_node();
                node.role() != Role::Label
                    && node.label().is_some_and(|text| text.starts_with(label))
            };
            let node = driver.harness.root().children_recursive().find(is_it);
            let node =
                node.unwrap_or_else(|| panic!("no button {label:?} among {:?}", driver.texts()));
            node.scroll_to_me();
            node.rect().center()
        };
        place(self);
        self.send([]);
        self.wait(0.5);
        let at = place(self);
        self.click_at(at);
        self.wait(0.4);
    }

    /// Clicks a button that asks for the clipboard, and hands it `text` as a desktop does.
    pub(crate) fn paste_into(&mut self, button: &str, text: &str) {
        self.focus(button);
        self.wait(0.5);
        self.frame(key_events(Key::Enter));
        self.send([Event::Paste(text.to_owned())]);
        self.wait(0.4);
    }

    /// All that a screen reader would read, but for cells.
    pub(crate) fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        nodes
            .filter(|node| node.role() != Role::GridCell)
            .filter_map(|node| node.label().or_else(|| node.value()))
            .collect()
    }

    /// The label and place of each enabled control of one role.
    pub(crate) fn controls(&self, role: Role) -> Vec<(String, Rect)> {
        let nodes = self
            .harness
            .query_all_by_role(role)
            .filter(|node| !node.accesskit_node().is_disabled());
        nodes.map(|node| (node.accesskit_node().label().unwrap_or_default(), node.rect())).collect()
    }

    /// Where the first button whose label starts so is, without scrolling to it.
    pub(crate) fn place_of(&self, label: &str) -> Rect {
        let mut buttons = self.controls(Role::Button).into_iter();
        buttons.find(|(text, _)| text.starts_with(label)).expect(label).1
    }

    pub(crate) fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub(crate) fn assert_shows(&self, text: &str) {
        assert!(self.shows(text), "{text:?} is not among {:?}", self.texts());
    }

    /// What each cell holds and where it is, as seen. It needs the whole board in view, in English.
    pub(crate) fn board(&self) -> Grid<(String, Rect)> {
        let read = |(label, rect): (String, Rect)| {
            let (what, place) = label.split_once(", row ").unwrap();
            let (row, column) = place.split_once(", column ").unwrap();
            (Cell::new(row.parse().unwrap(), column.parse().unwrap()), (what.to_owned(), rect))
        };
        let mut cells: Vec<_> = self.cells().into_iter().map(read).collect();
        cells.sort_by_key(|(cell, _)| *cell);
        let size = cells.last().map_or(Size::new(0, 0), |(last, _)| Size::new(last.row, last.col));
        Grid::from_values(size, cells.into_iter().map(|(_, cell)| cell).collect()).unwrap()
    }

    /// The label and place of each cell in view.
    pub(crate) fn cells(&self) -> Vec<(String, Rect)> {
        self.controls(Role::GridCell)
    }

    /// The board with a comma between cells.
    pub(crate) fn board_text(&self) -> String {
        self.board().to_text(",", |(what, _)| what.replace(", ", " "))
    }

    pub(crate) fn centre(&self, cell: impl Into<Cell>) -> Pos2 {
        self.board()[cell.into()].1.center()
    }

    pub(crate) fn click_cell(&mut self, cell: impl Into<Cell>) {
        self.click_at(self.centre(cell));
    }

    /// The latest frame as pixels.
    pub(crate) fn picture(&self) -> image::RgbImage {
        self.renderer.draw(&self.harness.ctx, self.harness.output())
    }

    pub(crate) fn harness(&mut self) -> &mut Harness<'static, Option<App>> {
        &mut self.harness
    }

    /// How long the application would sleep before it drew another frame by itself.
    pub(crate) fn rest(&self) -> std::time::Duration {
        self.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay
    }
}
