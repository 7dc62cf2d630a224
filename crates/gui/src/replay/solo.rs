//! The replay of a solo game, drawn by the game's own widget, with its review.

use egui::{Rect, Ui, Vec2};
use sanpan_client::solo::Launch;
use sanpan_client::{Pending, Question};
use sanpan_grid::{Cell, Outcome};
use sanpan_play::replay::Replay;
use sanpan_play::review::{Review, Reviewable};
use sanpan_play::{Job, Mode, Session, t};

use super::aside::Aside;
use super::controls::{self, ReplayCommand};
use super::games::Replayable;
use super::gestures;
use super::moves::Moves;
use super::notes::Notes;
use super::player::Player;
use crate::board::{BoardShape, BoardWidget, Surface, Ticker};
use crate::look::icons::emoji;
use crate::shell::{Route, Screen, Shell};
use crate::solo::Header;
use crate::solo::chrome::Regions;
use crate::widgets::{Button, Tone, ask, ask_with, form};

/// Up to this many moves in one frame are animated. More are a jump.
const MOST_ANIMATED: usize = 4;

type Answer<G> = <<<G as Reviewable>::Review as Review<G>>::Job as Job>::Answer;

pub(super) struct ReplayScreen<G: Replayable> {
    replay: Replay<G>,
    player: Player,
    /// The game after `shown` moves.
    game: G,
    shown: usize,
    board: G::Board,
    ticker: Ticker,
    aside: G::Aside,
    surface: Surface,
    review: G::Review,
    job: Option<Pending<Answer<G>>>,
    /// The moment whose cell was last brought into view.
    followed: Option<usize>,
    /// Cells to bring into view on a zoomed board, the last one for certain.
    to_follow: Vec<Cell>,
    /// The command that waits for an answer: whether to set a game aside, or which file to save.
    asking: Option<ReplayCommand>,
}

impl<G: Replayable> Screen for ReplayScreen<G> {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.player.playhead.advance(shell.now());
        self.work_on_review(shell);
        let keys = if self.asking.is_some() { Vec::new() } else { controls::take_keys(ui) };
        for control in keys {
            self.apply(control, shell);
        }
        self.catch_up(shell);

        let header = self.header(shell);
        let regions = Regions::new(ui.max_rect(), &header);
        let room = self.player.board_room(&regions);
        let is_turned = self.show_board(ui, room, regions.board.size(), shell);
        let mode: Mode = self.replay.mode().clone().into();
        let title = mode.title(shell.language);
        let source = self.replay.video().into_iter().flat_map(|video| {
            [t!(shell, "video-title", format = video.format.to_uppercase()), video.player.clone()]
        });
        let parts = source
            .filter(|part| !part.is_empty())
            .chain(self.replay.detail_parts(shell.language, is_turned));
        let details = parts.collect::<Vec<_>>().join(" · ");
        let play_on = Button::new(t!(shell, "replay-play-on"), Tone::Raised).icon(emoji!("🎮"));
        let play_on = (ReplayCommand::PlayOn, play_on.enabled(self.game.outcome().is_none()));
        let lab =
            (ReplayCommand::Lab, Button::new(t!(shell, "lab"), Tone::Raised).icon(emoji!("🧪")));
        let pressed = self.player.show(ui, [&title, &details], &header, vec![play_on, lab], shell);
        self.ask_before_playing_on(ui, shell);
        self.ask_which_file(ui, shell);
        for control in pressed {
            self.apply(control, shell);
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.player.playhead.set_playing(false, shell.now());
    }

    fn back(&mut self, shell: &mut Shell) {
        if self.asking.take().is_none() {
            shell.go_back();
        }
    }
}

impl<G: Replayable> ReplayScreen<G> {
    pub(super) fn new(replay: Replay<G>, first: ReplayCommand, shell: &Shell) -> Self {
        let moves = Moves::new(replay.steps().iter().map(|step| G::is_turn(&step.play)));
        let mut player = Player { playhead: replay.playhead(), moves, notes: Notes::begun() };
        // A cleared board has nothing to look at, so its replay plays from the start.
        let ends_empty = G::WIN_CLEARS_BOARD && replay.end().outcome() == Some(Outcome::Won);
        player.apply(if ends_empty { ReplayCommand::PlayOrPause } else { first }, shell.now());
        Self {
            game: replay.game_after(player.playhead.count()),
            shown: player.playhead.count(),
            board: G::Board::dealt(shell.now()),
            ticker: Ticker::default(),
            aside: Aside::new(&replay, shell),
            player,
            surface: Surface::default(),
            review: Review::new(&replay),
            job: None,
            followed: None,
            to_follow: Vec::new(),
            asking: None,
            replay,
        }
    }

    /// Takes in at most one answer and starts at most one job, so a frame stays short even where
    /// jobs run inline.
    fn work_on_review(&mut self, shell: &Shell) {
        if let Some(answer) = Pending::take(&mut self.job) {
            self.review.accept(answer, &self.replay);
            self.player.notes.moments =
                self.review.moments().iter().map(|it| it.note(shell.language)).collect();
        }
        if self.job.is_none() && self.player.notes.progress.is_some() {
            self.job = self.review.next_job(&self.replay).map(|job| shell.jobs.start(job));
            self.player.notes.progress = self.job.is_some().then(|| self.review.progress());
            if self.job.is_none() {
                self.player.notes.summary = self.review.summary(shell.language);
            }
            shell.motion.ctx.request_repaint();
        }
    }

    /// Brings the game and its board to the playhead.
    fn catch_up(&mut self, shell: &mut Shell) {
        let count = self.player.playhead.count();
        let ahead = self.replay.steps().get(std::mem::replace(&mut self.shown, count)..count);
        let Some(steps) = ahead.filter(|steps| steps.len() <= MOST_ANIMATED) else {
            self.game = self.replay.game_after(count);
            self.board = G::Board::default();
            return;
        };
        for step in steps {
            for event in self.game.apply(&step.play, step.at).unwrap_or_default() {
                self.to_follow.extend(G::Board::place_of(&event));
                let seen = self.game.seen(&self.replay, shell);
                let sound = self.board.hear(event, &seen, &shell.motion);
                shell.sound(sound.filter(|_| !self.player.is_rushing()));
            }
        }
    }

    fn header(&self, shell: &Shell) -> Header {
        let time = self.player.playhead.time();
        let aid = self.replay.aid_level(&self.game);
        let figures = self.game.figures(time, aid, shell.profile.records(), shell.language);
        let par = sanpan_play::Mode::par(&self.replay.mode().clone().into());
        Header { figures, bar: self.game.time_bar(time, par) }
    }

    /// Shows the board, and says whether it is drawn turned. It has less room than the `full` room
    /// that it had in the game, and should still stand as it was played.
    fn show_board(&mut self, ui: &mut Ui, all: Rect, full: Vec2, shell: &mut Shell) -> bool {
        let room = self.aside.board_room(all);
        let seen = self.game.seen(&self.replay, shell);
        let shape = BoardShape { turned_for: Some(full), ..G::Board::shape(&seen) };
        let moment = self.player.moment();
        if self.asking.is_none() {
            // The board takes input only to be zoomed, panned and read.
            self.surface.inputs(ui, room, shape, &G::ID.title(shell.language), shell);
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
        self.board.paint(ui.painter(), &layout, &seen, &shell.motion);
        shell.sound(self.ticker.follow(self.game.countdown(self.player.playhead.time())));
        self.aside.show(ui, (all, &layout), &self.game, self.player.playhead.time(), shell);
        if let Some(moment) = moment {
            gestures::paint(ui.painter(), &layout, moment);
        }
        self.surface.finish(ui, room, shape, shell, |cell| {
            let what = self.board.describe(cell, &seen, shell.language);
            gestures::describe(what, moment, cell, shell.language)
        });
        layout.is_turned()
    }

    fn apply(&mut self, control: ReplayCommand, shell: &mut Shell) {
        let count = self.player.playhead.count();
        self.player.apply(control, shell.now());
        match control {
            ReplayCommand::PlayOn if self.replay.game_after(count).outcome().is_none() => {
                self.player.playhead.set_playing(false, shell.now());
                let saved = shell.profile.resume::<G>();
                self.asking = saved.filter(Session::is_under_way).map(|_| control);
                if self.asking.is_none() {
                    self.play_on(shell);
                }
            }
            ReplayCommand::Save if self.aside.offers_video() => self.asking = Some(control),
            ReplayCommand::Save => self.save(shell),
            ReplayCommand::Lab => crate::lab::open(self.game.sketch(), shell),
            ReplayCommand::Back => shell.go_back(),
            _ => {}
        }
    }

    fn ask_before_playing_on(&mut self, ui: &Ui, shell: &mut Shell) {
        let question = || Question {
            title: t!(shell, "replay-play-on-question"),
            detail: t!(shell, "replay-play-on-detail"),
            yes: t!(shell, "replay-play-on-yes"),
        };
        if self.asking == Some(ReplayCommand::PlayOn)
            && let Some(is_agreed) = ask(ui.ctx(), shell.language, &question())
        {
            self.asking = None;
            ui.ctx().request_repaint();
            if is_agreed {
                self.play_on(shell);
            }
        }
    }

    fn ask_which_file(&mut self, ui: &Ui, shell: &mut Shell) {
        if self.asking != Some(ReplayCommand::Save) {
            return;
        }
        let question = Question {
            title: t!(shell, "video-which"),
            detail: t!(shell, "video-which-detail"),
            yes: t!(shell, "video-own"),
        };
        let mut wants_video = false;
        let answer = ask_with(ui.ctx(), shell.language, &question, Tone::Primary, |ui| {
            wants_video = form::button(ui, t!(shell, "video-save"));
        });
        if wants_video {
            self.aside.save_video(&self.replay, shell);
        } else if answer == Some(true) {
            self.save(shell);
        }
        self.asking.take_if(|_| wants_video || answer.is_some());
    }

    fn save(&self, shell: &Shell) {
        controls::save(shell, &self.replay.to_file(), self.replay.date());
    }

    fn play_on(&self, shell: &mut Shell) {
        let count = self.player.playhead.count();
        let id = shell.next_seed();
        let session = self.replay.play_on(count, id, shell.profile.records(), shell.now());
        // A game left open under this screen would write to a save that is no longer its own.
        shell.go(Route::Home);
        shell.start(Launch::Session(Box::new(G::WRAP(session))));
        shell.toasts.say(t!(shell, "replay-played-on"));
    }
}
