//! The replay of a battle or a race, on the stage that matches are played on, with its review.

use egui::{Align2, Ui, vec2};
use sanpan_battle::{Rerun, RoomView};
use sanpan_client::battle::{match_name, verdict_text};
use sanpan_client::{BattleReplay, BattleReview};
use sanpan_play::replay::Playhead;
use sanpan_play::t;

use super::controls::{self, ReplayCommand};
use super::moves::Moves;
use super::notes::Notes;
use super::player::Player;
use crate::battle::{Stage, paint_pill};
use crate::look::Palette;
use crate::shell::{Screen, Shell};
use crate::solo::chrome::Regions;

/// Up to this many events in one frame are animated: a few for each player. More are a jump.
const MOST_ANIMATED: usize = 24;

pub(crate) struct BattleScreen {
    date: u64,
    rerun: Rerun,
    player: Player,
    /// How many events the stage has been told of.
    shown: usize,
    stage: Stage,
}

impl BattleScreen {
    /// Plays `replay` from its start, with the recorder's board large.
    pub(crate) fn new(BattleReplay { date, recording }: BattleReplay, shell: &Shell) -> Self {
        let you = recording.you();
        let start = recording.start_time();
        let mut playhead = Playhead::new(start, recording.times());
        playhead.set_playing(true, shell.now());
        let BattleReview { notes, summary } = BattleReview::new(&recording, shell.language);
        let moves = Moves::new(recording.frames().iter().map(sanpan_battle::Frame::is_move));
        let mut rerun = Rerun::new(recording);
        let mut stage = Stage::default();
        stage.follow(&rerun.view(start), shell);
        stage.viewpoint().watched = Some(you);
        let player = Player { playhead, moves, notes: Notes::done(notes, summary) };
        Self { date, rerun, player, shown: 0, stage }
    }

    /// Shows the replay, and says whether the viewer is done with it.
    pub(crate) fn show_until_done(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        self.player.playhead.advance(shell.now());
        let mut is_done = self.apply(controls::take_keys(ui), shell);
        let room = self.catch_up(shell);

        let header = self.stage.header(&room, shell);
        let area = self.player.board_room(&Regions::new(ui.max_rect(), &header));
        // The stage takes input only to be zoomed, panned and read.
        self.stage.inputs(ui, area, &room, shell);
        let is_own = self.stage.viewpoint().shows_board_of(self.rerun.recording().you(), &room);
        let moment = self.player.moment().filter(|_| is_own);
        if let Some(member) = self.stage.paint(ui, area, &room, moment, shell) {
            self.stage.viewpoint().watched = Some(member);
            ui.ctx().request_repaint();
        }

        if let Some(ending) = self.ending(&room, shell) {
            let place =
                Align2::CENTER_CENTER.align_size_within_rect(vec2(area.width(), 40.0), area);
            paint_pill(ui, place, &ending, Palette::of(ui.ctx()).action);
        }
        let title = match_name(room.settings.game(), room.settings.mode, shell.language);
        let details = self.stage.details(ui, area, &room, shell);
        let pressed = self.player.show(ui, [&title, &details], &header, Vec::new(), shell);
        is_done |= self.apply(pressed, shell);
        is_done
    }

    /// How the match ended or was left, once the replay has come that far.
    fn ending(&self, room: &RoomView, shell: &Shell) -> Option<String> {
        match room.summary() {
            Some(summary) => {
                Some(verdict_text(summary, self.rerun.recording().you(), shell.language))
            }
            None => {
                (self.shown == self.player.playhead.moves()).then(|| t!(shell, "battle-left-early"))
            }
        }
    }

    /// Brings the stage to the playhead, and gives the room there.
    fn catch_up(&mut self, shell: &mut Shell) -> RoomView {
        let count = self.player.playhead.count();
        let ahead = count.checked_sub(std::mem::replace(&mut self.shown, count));
        let cues = self.rerun.seek(count);
        let room = self.rerun.view(self.player.playhead.time());
        self.stage.follow(&room, shell);
        if ahead.is_some_and(|ahead| ahead <= MOST_ANIMATED) {
            shell.is_muted = self.player.is_rushing();
            for cue in cues {
                self.stage.hear(cue, &room, shell);
            }
            shell.is_muted = false;
        } else {
            self.stage.come_to_rest();
            if count == 0 {
                // The stage moved on to the leader if the recorder went out.
                self.stage.viewpoint().watched = Some(self.rerun.recording().you());
            }
        }
        room
    }

    /// Does what was pressed, and says whether that included going back.
    fn apply(&mut self, pressed: Vec<ReplayCommand>, shell: &Shell) -> bool {
        let mut is_done = false;
        for control in pressed {
            self.player.apply(control, shell.now());
            // A moment is about the recorder's board.
            if self.player.moment().is_some() {
                self.stage.viewpoint().watched = Some(self.rerun.recording().you());
            }
            is_done |= control == ReplayCommand::Back;
            if control == ReplayCommand::Save {
                let recording = self.rerun.recording().clone();
                let file = BattleReplay { date: self.date, recording }.to_file();
                controls::save(shell, &file, self.date);
            }
        }
        is_done
    }
}

impl Screen for BattleScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if self.show_until_done(ui, shell) {
            shell.go_back();
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.player.playhead.set_playing(false, shell.now());
    }
}
