//! The replay of a solo game, drawn by the game's own view, with its review.

use egui::{Rect, Ui};
use sanpan_client::{Pending, Question, Table};
use sanpan_grid::{Cell, Outcome};
use sanpan_play::replay::{Playhead, Replay};
use sanpan_play::review::{Review, Reviewable};
use sanpan_play::{Game, Job, Mode, t};

use super::controls::{self, Control};
use super::notes::Notes;
use super::views::Replayable;
use super::{gestures, timeline};
use crate::board::{BoardShape, Surface};
use crate::look::icons::emoji;
use crate::shell::{Route, Screen, Shell};
use crate::solo::chrome::Regions;
use crate::solo::{self, View};
use crate::widgets::{Button, Tone, ask};

/// Up to this many moves in one frame are animated. More are a jump.
const MOST_ANIMATED: usize = 4;

type ReviewOf<V> = <<V as View>::Game as Reviewable>::Review;
type Answer<V> = <<ReviewOf<V> as Review<<V as View>::Game>>::Job as Job>::Answer;

pub(super) struct ReplayScreen<V: Replayable> {
    replay: Replay<V::Game>,
    playhead: Playhead,
    /// Its table is never updated, so it deals nothing and only shows the moves that it is given.
    view: V,
    /// How many moves the view has made.
    shown: usize,
    surface: Surface,
    review: ReviewOf<V>,
    job: Option<Pending<Answer<V>>>,
    notes: Notes,
    /// The moment whose cell was last brought into view.
    followed: Option<usize>,
    /// Cells to bring into view on a zoomed board, the last one for certain.
    to_follow: Vec<Cell>,
    /// Whether playing on waits for the player to agree to set their game aside.
    is_asking: bool,
}

impl<V: Replayable> Screen for ReplayScreen<V> {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.playhead.advance(shell.now());
        self.work_on_review(shell);
        let keys = if self.is_asking { Vec::new() } else { controls::take_keys(ui) };
        for control in keys {
            self.obey(control, shell);
        }
        self.catch_up(shell);

        let header = self.view.header(shell);
        let regions = Regions::new(ui.max_rect(), &header);
        let (rest, bar) = timeline::split(regions.board);
        let (room, place) = self.notes.split(rest);
        // The board has less room than in the game, and should still stand as it was played.
        let shape = BoardShape { turned_for: Some(regions.board.size()), ..self.view.shape() };
        let (is_turned, language) = (self.show_board(ui, room, shape, shell), shell.language);
        let mut pressed = Vec::from_iter(self.notes.show(ui, place, &self.playhead, language));
        pressed.extend(timeline::show(ui, bar, &self.playhead, &self.notes.moments, language));
        pressed.extend(controls::dock(ui, &regions, self.buttons(shell), language));
        let mode: Mode = self.replay.mode().clone().into();
        let titles = [&*mode.title(language), &self.view.session().details(language, is_turned)];
        pressed.extend(controls::header(ui, &regions, titles, &header, shell));

        self.ask_before_playing_on(ui, shell);
        if !pressed.is_empty() || self.playhead.is_playing() {
            ui.ctx().request_repaint();
        }
        for control in pressed {
            self.obey(control, shell);
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.playhead.set_playing(false, shell.now());
    }
}

impl<V: Replayable> ReplayScreen<V> {
    pub(super) fn new(replay: Replay<V::Game>, first: Control, shell: &Shell) -> Self {
        let mut playhead = replay.playhead();
        // A cleared board has nothing to look at, so its replay plays from the start.
        let ends_empty = !V::Table::SHOWS_FINAL_BOARD
            && replay.still(playhead.moves()).game().outcome() == Some(Outcome::Won);
        if ends_empty { Control::PlayOrPause } else { first }.steer(&mut playhead, shell.now());
        Self {
            view: V::new(V::Table::new(replay.still(playhead.count()), shell.jobs.clone()), shell),
            shown: playhead.count(),
            playhead,
            surface: Surface::default(),
            review: Review::new(&replay),
            job: None,
            notes: Notes::begun(),
            followed: None,
            to_follow: Vec::new(),
            is_asking: false,
            replay,
        }
    }

    /// Takes in at most one answer and starts at most one job, so a frame stays short even where
    /// jobs run inline.
    fn work_on_review(&mut self, shell: &Shell) {
        if let Some(answer) = Pending::take(&mut self.job) {
            self.review.accept(answer, &self.replay);
            self.notes.moments =
                self.review.moments().iter().map(|it| it.note(shell.language)).collect();
        }
        if self.job.is_none() && self.notes.progress.is_some() {
            self.job = self.review.next_job(&self.replay).map(|job| shell.jobs.start(job));
            self.notes.progress = self.job.is_some().then(|| self.review.progress());
            if self.job.is_none() {
                self.notes.summary = self.review.summary(shell.language);
            }
            shell.motion.ctx.request_repaint();
        }
    }

    /// Brings the view to the playhead.
    fn catch_up(&mut self, shell: &mut Shell) {
        let (count, session) = (self.playhead.count(), self.view.table_mut().session_mut());
        let near =
            self.replay.steps().get(self.shown..count).filter(|it| it.len() <= MOST_ANIMATED);
        let news = if let Some(steps) = near {
            let events: Vec<_> = steps.iter().flat_map(|step| session.show(step)).collect();
            self.to_follow.extend(events.iter().filter_map(V::place_of));
            events.into_iter().map(V::NEWS).collect()
        } else {
            *session = self.replay.still(count);
            Vec::from_iter(V::JUMPED)
        };
        session.show_time(self.playhead.time());
        self.shown = count;
        shell.is_hushed = near.is_none() || controls::is_rushing(&self.playhead);
        for news in news {
            self.view.hear(news, shell);
        }
        shell.is_hushed = false;
    }

    /// Shows the board, and says whether it is drawn turned.
    fn show_board(
        &mut self,
        ui: &mut Ui,
        room: Rect,
        shape: BoardShape,
        shell: &mut Shell,
    ) -> bool {
        let moment = self.notes.current(&self.playhead);
        if !self.is_asking {
            // The board takes input only to be zoomed, panned and read.
            self.surface.inputs(ui, room, shape, &V::Game::ID.title(shell.language), shell);
        }
        let step = moment.map(|moment| moment.step);
        if std::mem::replace(&mut self.followed, step) != step {
            let gestures = moment.into_iter().flat_map(|it| it.better.into_iter().chain(it.played));
            self.to_follow.extend(gestures.flat_map(gestures::cells));
        }
        for cell in std::mem::take(&mut self.to_follow) {
            let layout = self.surface.layout(ui, room, shape);
            self.surface.bring_into_view(cell, &layout);
        }
        let layout = self.surface.layout(ui, room, shape);
        layout.paint_panel(ui.painter());
        self.view.paint(ui, &layout, shell);
        if let Some(moment) = moment {
            gestures::paint(ui.painter(), &layout, moment);
        }
        self.surface.finish(ui, room, shape, shell, |cell| {
            gestures::describe(self.view.describe(cell, shell), moment, cell, shell.language)
        });
        layout.is_turned()
    }

    fn buttons(&self, shell: &Shell) -> Vec<(Control, Button)> {
        let play_on = Button::new(t!(shell, "replay-play-on"), Tone::Raised).icon(emoji!("🎮"));
        let mut buttons = self.notes.buttons(&self.playhead, shell.language);
        buttons.push((Control::PlayOn, play_on.enabled(self.view.game().outcome().is_none())));
        buttons
    }

    fn obey(&mut self, control: Control, shell: &mut Shell) {
        let count = self.playhead.count();
        self.notes.steer(control, &mut self.playhead, shell.now());
        match control {
            Control::PlayOn if self.replay.game_after(count).outcome().is_none() => {
                self.playhead.set_playing(false, shell.now());
                let saved = shell.profile.resume::<V::Game>();
                self.is_asking = saved.is_some_and(|game| game.is_under_way());
                if !self.is_asking {
                    self.play_on(shell);
                }
            }
            Control::Save => super::save(shell, &self.replay.to_file(), self.replay.date()),
            Control::Back => shell.go_back(),
            _ => {}
        }
    }

    fn ask_before_playing_on(&mut self, ui: &Ui, shell: &mut Shell) {
        let question = || Question {
            title: t!(shell, "replay-play-on-question"),
            detail: t!(shell, "replay-play-on-detail"),
            yes: t!(shell, "replay-play-on-yes"),
        };
        if self.is_asking
            && let Some(is_agreed) = ask(ui.ctx(), shell.language, &question())
        {
            self.is_asking = false;
            ui.ctx().request_repaint();
            if is_agreed {
                self.play_on(shell);
            }
        }
    }

    fn play_on(&self, shell: &mut Shell) {
        let (count, id) = (self.playhead.count(), shell.next_seed());
        let session = self.replay.play_on(count, id, shell.profile.records(), shell.now());
        // A game left open under this screen would write to a save that is no longer its own.
        shell.go(Route::Home);
        solo::resume::<V>(shell, session);
        shell.toasts.say(t!(shell, "replay-played-on"));
    }
}
