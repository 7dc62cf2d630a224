//! Races in Minesweeper and 2048, and Minesweeper in co-op: their rules, secrets and bots, and
//! their side of the client.
//!
//! Every copy of a race holds each player's [`Tally`], and only those boards that its holder may
//! see. The room's copy also holds the [`Secret`].

mod bot;
mod choices;
mod commands;
mod judge;
mod merge;
mod mines;
mod play;
mod prediction;
mod ranking;
mod secrecy;
mod secret;

mod tally;
mod view;

use sanpan_grid::{Millis, Rng};
use sanpan_mines::Field;
use serde::{Deserialize, Serialize};

pub use self::choices::{MergeGoal, MergeRace, MinesPreset, MinesRace, RaceRules};
use self::merge::MergeBoard;
use self::mines::MinesBoard;
use self::play::Effect;

pub(crate) use self::play::{Play, Setup};
pub(crate) use self::secret::{Key, Secret};
pub use self::tally::{RaceResult, Tally};
pub use self::view::{RaceBoard, RaceView, RacerView};
use crate::member::Entrant;
use crate::round::{Limits, Progress, Rules, Step};
use crate::{Cue, Intent, Knockout, MAX_SEATS, MemberId, Mode, Refusal, Summary, Who};

/// How many moves may come at once, as they do after a hiccup of the network.
const BURST: u64 = 32;
/// Twenty moves a second are allowed, which is about twice what the fastest players make.
const PACE: Millis = Millis(50);
/// The limit on frames allows six players nine moves a second each, for the longest race.
const LIMITS: Limits =
    Limits { pending_actions: BURST as usize, replay_frames: 100_000, replay_version: 2 };
/// The first mine freezes for this long, the second for twice as long, and so on.
const FREEZE: Millis = Millis::from_secs(5);
/// How long a stuck board of 2048 waits before it starts again.
const RESTART: Millis = Millis::from_secs(3);
/// How long the others have once someone has finished.
const FINISH_WINDOW: Millis = Millis::from_secs(20);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Race {
    #[serde(rename = "race")]
    rules: RaceRules,
    mode: Mode,
    /// The end of the latest countdown.
    starts_at: Millis,
    /// When play began, moved later by each outage.
    began_at: Millis,
    is_dealt: bool,
    /// The time played at which the race is over, whoever is still in it.
    limit: Millis,
    is_time_up: bool,
    players: Vec<Racer>,
    /// One for each player, or in co-op one for all. One that may not be seen is missing.
    boards: Vec<Option<Board>>,
    /// The mines, once the race is over.
    mines: Option<Field>,
    summary: Option<Summary>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    secret: Option<Secret>,
}

/// One player. Their times count from the start of play, so that an outage moves none of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Racer {
    member: MemberId,
    who: Who,
    team: u8,
    away: bool,
    has_left: bool,
    tally: Tally,
    moves: u32,
    /// When their progress last changed.
    reached_at: Millis,
    /// When the wait for their last mistake ends. In 2048 that is when their board starts again.
    frozen_until: Option<Millis>,
    /// Limits the rate of moves: each moves this later by `PACE`, and a move is refused while this
    /// is too far in the future.
    paced_until: Millis,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Board {
    Mines(MinesBoard),
    #[serde(rename = "2048")]
    Merge(MergeBoard),
}

impl Setup {
    pub(crate) fn deal(self, key: Key) -> Result<Secret, Refusal> {
        match self.race {
            RaceRules::Mines(rules) => mines::deal(rules.board, key),
            RaceRules::Merge(_) => Ok(Secret::Stream(key)),
        }
    }
}

impl Race {
    /// The race at its start, with every board and no secret. The room then adds the secret, and a
    /// client hides the boards that it may not see.
    pub(crate) fn new(
        &Setup { race: rules, mode, starts_at }: &Setup,
        entrants: &[Entrant],
    ) -> Self {
        let racer = |Entrant { member, who, team }: &Entrant| Racer {
            member: *member,
            who: who.clone(),
            team: *team,
            away: false,
            has_left: false,
            tally: Tally::default(),
            moves: 0,
            reached_at: Millis::ZERO,
            frozen_until: None,
            paced_until: Millis::ZERO,
        };
        let board = match rules {
            RaceRules::Mines(rules) => Some(Board::Mines(MinesBoard::new(rules.board.size()))),
            RaceRules::Merge(rules) => MergeBoard::new(rules.side()).map(Board::Merge),
        };
        Self {
            rules,
            mode,
            starts_at,
            began_at: starts_at,
            is_dealt: false,
            limit: rules.longest(),
            is_time_up: false,
            players: entrants.iter().map(racer).collect(),
            boards: vec![board; mode.boards(entrants.len().min(MAX_SEATS))],
            mines: None,
            summary: None,
            secret: None,
        }
    }

    pub(crate) fn keep_secret(&mut self, secret: Secret) {
        self.secret = Some(secret);
    }

    pub(crate) fn is_consistent(&self) -> bool {
        let boards = self.mode.boards(self.players.len());
        let fits = |board: &Board| match (board, self.rules) {
            (Board::Mines(board), RaceRules::Mines(rules)) => board.0.size() == rules.board.size(),
            (Board::Merge(it), RaceRules::Merge(rules)) => it.board.side() == rules.side(),
            _ => false,
        };
        (1..=MAX_SEATS).contains(&self.players.len())
            && self.boards.len() == boards
            && self.boards.iter().flatten().all(fits)
    }

    fn seat_of(&self, member: MemberId) -> Result<usize, Refusal> {
        self.players.iter().position(|racer| racer.member == member).ok_or(Refusal::NotPlaying)
    }

    /// The board of `seat`, unless it is hidden. In co-op there is one board, so the remainder
    /// gives it for every seat.
    fn board(&self, seat: usize) -> Option<&Board> {
        self.boards[seat % self.boards.len()].as_ref()
    }

    fn board_mut(&mut self, seat: usize) -> Option<&mut Board> {
        let count = self.boards.len();
        self.boards[seat % count].as_mut()
    }

    /// The time played until `now`. It waits for a countdown, and stops at the end.
    fn elapsed(&self, now: Millis) -> Millis {
        let running = now.max(self.starts_at) - self.began_at;
        self.summary.as_ref().map_or(running, |end| end.duration)
    }

    /// The tally of the board that `racer` plays on. In co-op that is everyone's together.
    fn board_tally(&self, racer: &Racer) -> Tally {
        if self.mode != Mode::Coop {
            return racer.tally;
        }
        let sum = |part: fn(Tally) -> u32| {
            self.players.iter().map(|it| part(it.tally)).fold(0, u32::saturating_add)
        };
        Tally { progress: sum(|it| it.progress), tile: 0, mistakes: sum(|it| it.mistakes) }
    }

    fn has_finished(&self, racer: &Racer) -> bool {
        let tally = self.board_tally(racer);
        match self.rules {
            RaceRules::Mines(rules) => {
                tally.progress >= rules.board.safe_cells() && self.lives(racer) != Some(0)
            }
            RaceRules::Merge(rules) => {
                matches!(rules.goal(), MergeGoal::Tile(goal) if tally.tile >= goal)
            }
        }
    }

    /// How many more mines end the race for `racer`, if any number does.
    fn lives(&self, racer: &Racer) -> Option<u32> {
        Some(self.rules.lives(self.mode)?.saturating_sub(self.board_tally(racer).mistakes))
    }

    fn is_racing(&self, racer: &Racer) -> bool {
        !racer.has_left && !self.has_finished(racer) && self.lives(racer) != Some(0)
    }

    fn begin(&mut self, tally: Tally, effect: &Effect, cues: &mut Vec<Cue>) -> Result<(), Refusal> {
        if std::mem::replace(&mut self.is_dealt, true) {
            return Err(Refusal::Malformed);
        }
        for seat in 0..self.boards.len() {
            if self.board(seat).is_some() {
                self.change_board(seat, effect, cues)?;
            }
        }
        // In co-op the opening is shared out evenly, so that it favours nobody.
        let sharers = if self.mode == Mode::Coop { self.players.len() as u32 } else { 1 };
        for (racer, seat) in self.players.iter_mut().zip(0..) {
            let progress = tally.progress.saturating_add(seat % sharers) / sharers;
            racer.tally = Tally { progress, ..tally };
        }
        Ok(())
    }

    fn change_board(
        &mut self,
        seat: usize,
        effect: &Effect,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Refusal> {
        let player = self.players[seat].member;
        match self.board_mut(seat).ok_or(Refusal::Malformed)? {
            Board::Mines(board) => {
                let events = board.apply(effect)?;
                cues.extend(events.into_iter().map(|event| Cue::Swept { player, event }));
            }
            Board::Merge(board) => {
                cues.extend(board.apply(effect)?.map(|slide| Cue::Slid { player, slide }));
            }
        }
        Ok(())
    }

    /// Changes a player's board and tally, and gives their seat.
    fn advance(
        &mut self,
        player: MemberId,
        (tally, effect): (Tally, Option<&Effect>),
        time: Millis,
        cues: &mut Vec<Cue>,
    ) -> Result<usize, Refusal> {
        let seat = self.seat_of(player)?;
        if !self.is_dealt || !self.is_racing(&self.players[seat]) {
            return Err(Refusal::NotPlaying);
        }
        effect.map(|effect| self.change_board(seat, effect, cues)).transpose()?;
        let racer = &mut self.players[seat];
        let before = std::mem::replace(&mut racer.tally, tally);
        racer.frozen_until = None;
        if tally.progress != before.progress {
            racer.reached_at = time;
        }
        if self.has_finished(&self.players[seat]) {
            self.players[seat].reached_at = time;
            self.limit = self.limit.min(time + FINISH_WINDOW);
            cues.push(Cue::Crossed(player));
        } else if tally.mistakes > before.mistakes {
            let wait = match self.rules {
                RaceRules::Merge(_) => Some(RESTART),
                _ if self.lives(&self.players[seat]).is_some() => None,
                RaceRules::Mines(_) => Some(Millis(FREEZE.0 * u64::from(tally.mistakes))),
            };
            self.players[seat].frozen_until = wait.map(|wait| time + wait);
            cues.push(Cue::Stumbled(player));
            self.limit_wait_for_bots(time);
        }
        Ok(seat)
    }

    /// Brings the end forward once no person is still racing, so that nobody has to watch bots for
    /// long.
    fn limit_wait_for_bots(&mut self, time: Millis) {
        let mut people = self.players.iter().filter(|it| matches!(it.who, Who::Person(_)));
        if people.clone().next().is_some() && people.all(|racer| !self.is_racing(racer)) {
            self.limit = self.limit.min(time + FINISH_WINDOW);
        }
    }

    /// The seat whose board of 2048 is the next to start again, and the time played by then.
    fn next_restart(&self) -> Option<(Millis, usize)> {
        let stuck = self.players.iter().zip(0..).filter(|(racer, _)| self.is_racing(racer));
        let stuck = stuck.filter(|_| matches!(self.rules, RaceRules::Merge(_)));
        stuck.filter_map(|(racer, seat)| Some((racer.frozen_until?, seat))).min()
    }
}

impl Rules for Race {
    fn limits(&self) -> Limits {
        LIMITS
    }

    fn starts_at(&self) -> Millis {
        self.starts_at
    }

    fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()
    }

    fn is_in(&self, member: MemberId) -> bool {
        self.seat_of(member).is_ok_and(|seat| self.is_racing(&self.players[seat]))
    }

    fn progress(&self) -> Progress {
        let Tally { progress: done, mistakes, .. } = self.players[0].tally;
        let whole = self.rules.goal().unwrap_or(done);
        Progress { done, whole, mistakes, is_finished: self.has_finished(&self.players[0]) }
    }

    fn judge(&self, by: MemberId, it: &Intent, at: Millis, _: &mut Rng) -> Result<Step, Refusal> {
        self.judge_move(self.mover(by, at)?, it).map(Step::Race)
    }

    fn consequence(&self, _: &Step, _: &mut Rng) -> Option<Step> {
        None
    }

    fn next_due(&self) -> Option<Millis> {
        let next = self.next_restart().map_or(self.limit, |(time, _)| time.min(self.limit));
        Some(if self.is_dealt { self.starts_at.max(self.began_at + next) } else { self.starts_at })
    }

    fn step_due(&self, _: Millis) -> Step {
        let step = match self.next_restart() {
            _ if !self.is_dealt => self.opening(),
            Some((time, seat)) if time < self.limit => self.restart(seat),
            _ => None,
        };
        // If no step could be made because the secret is missing, the race ends as if its time were
        // up.
        Step::Race(step.unwrap_or(Play::TimeUp))
    }

    fn postpone(&self, by: Millis, starts_at: Millis) -> Step {
        Step::Race(Play::Delayed { by, starts_at })
    }

    fn conclusion(&self, at: Millis, abandoned: bool) -> Option<Step> {
        let summary = (abandoned || self.is_decided()).then(|| self.ranking(at))?;
        let mines = match &self.secret {
            Some(Secret::Mines { field, .. }) => Some(field.clone()),
            _ => None,
        };
        Some(Step::Race(Play::Ended { summary, mines }))
    }

    fn apply(&mut self, step: &Step, now: Millis, cues: &mut Vec<Cue>) -> Result<(), Refusal> {
        let (Step::Race(play), None) = (step, &self.summary) else {
            return Err(Refusal::NotPlaying);
        };
        let time = self.elapsed(now);
        match *play {
            Play::Began { tally, ref effect } => self.begin(tally, effect, cues)?,
            Play::Moved { player, tally, ref effect } => {
                let seat = self.advance(player, (tally, effect.as_ref()), time, cues)?;
                let racer = &mut self.players[seat];
                racer.moves = racer.moves.saturating_add(1);
                racer.paced_until = racer.paced_until.max(time) + PACE;
            }
            Play::Restarted { player, tally, ref effect } => {
                self.advance(player, (tally, effect.as_ref()), time, cues)?;
            }
            Play::Delayed { by, starts_at } => {
                self.starts_at = starts_at;
                self.began_at += by;
                cues.push(Cue::Countdown);
            }
            Play::TimeUp => self.is_time_up = true,
            Play::Ended { ref summary, ref mines } => {
                self.summary = Some(summary.clone());
                self.mines.clone_from(mines);
                self.secret = None;
                cues.push(Cue::Finished(summary.clone()));
            }
        }
        Ok(())
    }

    fn set_away(&mut self, member: MemberId, away: bool, _: Millis) {
        if let (Ok(seat), None) = (self.seat_of(member), &self.summary) {
            self.players[seat].away = away;
        }
    }

    fn withdraw(&mut self, player: MemberId, at: Millis, cues: &mut Vec<Cue>) {
        if let Some(seat) = self.seat_of(player).ok().filter(|_| self.summary.is_none())
            && self.is_racing(&self.players[seat])
        {
            self.players[seat].has_left = true;
            self.limit_wait_for_bots(self.elapsed(at));
            cues.push(Cue::KnockedOut { player, why: Knockout::Left });
        }
    }
}
