//! Between Minesweeper's replays and the videos of other programs.

use std::collections::HashSet;

use sanpan_mines::{Game, Mark, Move};
use sanpan_video::{Sample, Video, VideoError};

use super::{Header, Replay, ReplayFile, VideoSource};
use crate::session::{Conduct, Origin};
use crate::track::Track;
use crate::{Language, Step, figures, mines, t};

impl Replay<Game> {
    /// A video as a replay, timed from its first reveal. `player` is its player's name as text.
    pub fn file_of_video(video: &Video, player: String) -> Result<ReplayFile, VideoError> {
        let start = Game::on_known(video.field().clone()).or(Err(VideoError::BadBoard))?;
        let began = video.end().began_at().unwrap_or_default();
        let origin = Origin { is_given: true, ..Origin::default() };
        let header = Header {
            date: 0,
            seed: 0,
            mode: mines::Mode::Free(start.setup()),
            conduct: Conduct { origin, ..Conduct::default() },
            start,
            track: Track::of_video(video, began),
            video: Some(VideoSource { format: video.format().extension().to_owned(), player }),
        };
        let steps =
            video.moves().iter().map(|(at, play)| Step { at: *at - began, play: play.clone() });
        Ok(header.to_file(&steps.collect::<Vec<_>>()))
    }

    /// The pointer's path. Where none was recorded, it goes straight from click to click.
    pub fn track(&self) -> Track {
        let mut track = self.header.track.clone();
        if self.video().is_none() {
            track.catch_up(&self.steps);
        }
        track
    }

    /// Whether it is a whole game of our own, which is what [`to_evf`](Self::to_evf) takes.
    pub fn suits_evf(&self) -> bool {
        self.video().is_none()
            && self.header.start.began_at().is_none()
            && self.end.outcome().is_some()
    }

    /// The game as an EVF video, unless it is beyond that format.
    pub fn to_evf(&self) -> Option<Vec<u8>> {
        let mut moves = self.steps.iter().map(|step| &step.play).filter(|play| **play != Move::Aid);
        let mut flags = HashSet::new();
        // Two kinds of click must change nothing when the video is played, so they are moved off
        // the board: those that only concern a question mark, since the video has no such marks,
        // and wasted clicks whose cell is not known.
        let placed = |sample: &Sample| {
            let is_idle = match sample.click.and_then(|_| moves.next()) {
                Some(&Move::Mark(cell, Mark::Flag)) => !flags.insert(cell),
                Some(Move::Mark(cell, _)) => !flags.remove(cell),
                Some(Move::Waste) => self.header.track.is_empty(),
                _ => false,
            };
            if is_idle { Sample { x: -1, y: -1, ..*sample } } else { *sample }
        };
        let path: Vec<_> = self.track().until(self.duration()).iter().map(placed).collect();
        sanpan_video::to_evf(&self.end, &path, self.date()).filter(|_| self.suits_evf())
    }
}

/// Why a video is refused, in words.
pub fn video_error_text(error: VideoError, language: Language) -> String {
    match error {
        VideoError::TooLarge => t!(
            language,
            "video-too-large",
            mebibytes = sanpan_video::MAX_BYTES >> 20,
            events = figures::grouped(sanpan_video::MAX_EVENTS as u64)
        ),
        VideoError::Truncated => t!(language, "video-truncated"),
        VideoError::UnknownVersion => t!(language, "video-unknown-version"),
        VideoError::OtherRules => t!(language, "video-other-rules"),
        VideoError::BadHeader => t!(language, "video-bad-header"),
        VideoError::BadBoard => t!(language, "video-bad-board"),
        VideoError::BadEvents => t!(language, "video-bad-events"),
        VideoError::FalseWin => t!(language, "video-false-win"),
        _ => t!(language, "video-not-one"),
    }
}
