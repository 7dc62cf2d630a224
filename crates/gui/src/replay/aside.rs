//! What a replay has beside its board, which in Minesweeper is the pointer, the counters and EVF.

use egui::{Rect, Ui};
use sanpan_grid::Millis;
use sanpan_mines::Game;
use sanpan_play::mines::{Expert, Mode, Track};
use sanpan_play::replay::Replay;
use sanpan_play::t;

use crate::board::Layout;
use crate::mines::{Instruments, Reading, trail};
use crate::shell::Shell;

pub(super) trait Aside<G: sanpan_play::Game> {
    fn new(replay: &Replay<G>, shell: &Shell) -> Self;

    /// The part of `room` that is left for the board.
    fn board_room(&self, room: Rect) -> Rect {
        room
    }

    /// Shows it over and around a board in its whole room, where `game` stands at `time`.
    fn show(
        &mut self,
        _ui: &mut Ui,
        _place: (Rect, &Layout),
        _game: &G,
        _time: Millis,
        _shell: &mut Shell,
    ) {
    }

    /// Whether the game can be saved as a video too.
    fn offers_video(&self) -> bool {
        false
    }

    fn save_video(&self, _replay: &Replay<G>, _shell: &mut Shell) {}
}

impl<G: sanpan_play::Game> Aside<G> for () {
    fn new(_: &Replay<G>, _: &Shell) {}
}

/// The options that a replay is shown with. Whoever opens a video wants its counters.
pub(super) fn expert_for(replay: &Replay<Game>, shell: &Shell) -> Expert {
    let mut expert = shell.settings().mines.expert.in_force();
    expert.counters |= replay.video().is_some();
    expert
}

pub(super) struct MinesAside {
    track: Track,
    mode: Mode,
    expert: Expert,
    instruments: Instruments,
    offers_video: bool,
}

impl Aside<Game> for MinesAside {
    fn new(replay: &Replay<Game>, shell: &Shell) -> Self {
        let expert = expert_for(replay, shell);
        let offers_video = expert.is_on && replay.suits_evf();
        Self {
            track: replay.track(),
            mode: *replay.mode(),
            expert,
            instruments: Instruments::default(),
            offers_video,
        }
    }

    fn board_room(&self, room: Rect) -> Rect {
        Instruments::board_room(room, self.expert)
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        place: (Rect, &Layout),
        game: &Game,
        time: Millis,
        shell: &mut Shell,
    ) {
        if game.began_at().is_some() {
            trail::paint(ui.painter(), place.1, &self.track, time);
        }
        let reading = Reading { game, mode: self.mode, track: &self.track, time, is_live: false };
        self.instruments.show(ui, place, reading, self.expert, shell);
    }

    fn offers_video(&self) -> bool {
        self.offers_video
    }

    fn save_video(&self, replay: &Replay<Game>, shell: &mut Shell) {
        match replay.to_evf() {
            Some(bytes) => shell.files.save(format!("mines-{}.evf", replay.date()), bytes),
            None => shell.toasts.warn(t!(shell, "video-too-long")),
        }
    }
}
