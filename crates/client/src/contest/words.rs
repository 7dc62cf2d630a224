//! What the screens of a contest say and offer.

use sanpan_battle::{
    ContestPhase, Intent, MergeGoal, Order, RaceBoard, RaceRules, RoomGame, RoomView, Score,
    ScoreLine, Scoreboard,
};
use sanpan_grid::Millis;
use sanpan_play::figures::{self, Stat};
use sanpan_play::{GameId, Language, t};

use crate::battle::{Avatar, RoomCommand, solo_game, tenths};
use crate::commands::Control;
use crate::{Figure, LinkTable, Role, TimeBar, local_time};

/// The last seconds before a round are a countdown over the board, and any before that a lesson.
const COUNTDOWN: Millis = Millis::from_secs(3);
const MOVERS: usize = 3;

/// The contest's name.
pub fn contest_title(board: &Scoreboard, language: Language) -> String {
    board.title.as_ref().map_or_else(|| t!(language, "contest"), ToString::to_string)
}

/// A moment in Unix seconds, in local time.
pub fn date_text(date: u64) -> String {
    local_time(date).format("%Y-%m-%d %H:%M").to_string()
}

/// Where the contest has come to, in a few words each.
pub fn round_parts_of(board: &Scoreboard, language: Language) -> Vec<String> {
    let mut parts = match (board.phase, board.closes) {
        (ContestPhase::Between { round, .. }, _) => {
            vec![t!(language, "contest-round-over", number = round + 1, count = board.rounds.len())]
        }
        (ContestPhase::Playing { round, .. }, _) => {
            let mut parts = vec![t!(
                language,
                "contest-round-of",
                number = round + 1,
                count = board.rounds.len()
            )];
            parts.extend(board.rounds.get(round).map(|it| solo_game(it.0).title(language)));
            parts
        }
        (ContestPhase::Over, _) => vec![t!(language, "contest-over")],
        (_, closes) => Vec::from_iter(
            closes.map(|at| t!(language, "contest-open-until", date = date_text(at))),
        ),
    };
    parts.push(t!(language, "contest-players", count = board.players));
    parts
}

/// A score's time if its player finished, and else their progress.
pub fn progress_text(score: Score) -> String {
    score.time.map_or_else(|| format!("{}%", score.share / 10), tenths)
}

/// Those who gained the most places in the latest round, if anyone did.
pub fn movers_text(board: &Scoreboard, language: Language) -> Option<String> {
    let mut movers: Vec<_> = board.lines.iter().filter(|line| line.rise > 0).collect();
    movers.sort_by_key(|line| -line.rise);
    let name = |line: &&ScoreLine| {
        t!(language, "contest-mover", name = Avatar::split(&line.name).1, count = line.rise)
    };
    let names: Vec<_> = movers.iter().take(MOVERS).map(name).collect();
    let list = names.join(&t!(language, "battle-between-names"));
    (!names.is_empty()).then(|| t!(language, "contest-movers", names = list))
}

fn own_line<'a>(board: &'a Scoreboard, room: &RoomView) -> Option<&'a ScoreLine> {
    board.lines.iter().find(|line| line.member == room.you)
}

/// The figures over a player's board, and the round's clock as a bar.
pub fn contest_figures(
    board: &Scoreboard,
    room: &RoomView,
    language: Language,
) -> (Vec<Figure>, Option<TimeBar>) {
    let (left, limit) = match board.phase {
        ContestPhase::Playing { round, starts_at, ends_at } => {
            (ends_at - room.now.max(starts_at), board.rounds.get(round).map_or(1, |it| it.1))
        }
        _ => (Millis::ZERO, 1),
    };
    let is_urgent = left <= LinkTable::URGENT;
    let count = |label, value: String| Figure::new(Role::Count, Stat::new(label, value));
    let place =
        own_line(board, room).map_or(figures::NONE.to_owned(), |line| line.place.to_string());
    let racer = room.race.as_ref().and_then(|race| race.player(room.you));
    let to_do = match racer.map(|racer| (&racer.board, racer.tally)) {
        Some((Some(RaceBoard::Mines { mines_left, .. }), _)) => {
            count(t!(language, "mines-left"), mines_left.to_string())
        }
        Some((_, tally)) => count(t!(language, "race-best-tile"), tally.tile.to_string()),
        None => {
            let pairs = room.own_player().map_or(0, |own| own.board.tile_count() / 2);
            count(t!(language, "link-pairs-left"), pairs.to_string())
        }
    };
    let clock = Stat::new(t!(language, "time-left"), figures::countdown(left)).hot(is_urgent);
    let place = count(t!(language, "battle-rank"), format!("{place} / {}", board.players));
    let bar = TimeBar::draining(left, Millis::from_secs(limit.into()), is_urgent);
    (vec![place, to_do, Figure::new(Role::Clock, clock)], Some(bar))
}

/// The rules of the game that is about to be played.
#[non_exhaustive]
pub struct Lesson {
    /// The game.
    pub game: GameId,
    /// Its rules in a sentence or two, and then how points are earned.
    pub lines: [String; 2],
    /// How soon it starts.
    pub wait: String,
}

impl Lesson {
    /// The lesson, while there is time for one before a round that has not been played in yet.
    pub fn new(board: &Scoreboard, room: &RoomView, language: Language) -> Option<Self> {
        let ContestPhase::Playing { round, starts_at, ends_at } = board.phase else { return None };
        let &(game, seconds) = board.rounds.get(round)?;
        let left = starts_at - room.now;
        // After an outage less than the whole round is left, and the board must stay in view.
        if left <= COUNTDOWN || ends_at - starts_at < Millis::from_secs(seconds.into()) {
            return None;
        }
        let rules = match (game, room.settings.race) {
            (RoomGame::Merge, Some(RaceRules::Merge(rules)))
                if let MergeGoal::Tile(tile) = rules.goal() =>
            {
                t!(language, "contest-lesson-2048", tile = tile.to_string())
            }
            (RoomGame::Merge, _) => solo_game(game).tagline(language),
            (RoomGame::Mines, _) => t!(language, "contest-lesson-mines"),
            _ => t!(language, "contest-lesson-link"),
        };
        let wait = t!(language, "contest-starts-in", seconds = left.0.div_ceil(1000));
        Some(Self {
            game: solo_game(game),
            lines: [rules, t!(language, "contest-lesson-points")],
            wait,
        })
    }
}

/// What a player is told while they have no board to play on.
#[non_exhaustive]
pub struct Standing {
    /// A welcome, or their place.
    pub headline: String,
    /// What their last round brought.
    pub gains: Vec<String>,
    /// What they are waiting for.
    pub status: Option<String>,
    /// The way into their next round of an open contest.
    pub start: Option<Control<RoomCommand>>,
}

impl Standing {
    /// How things stand for the viewer of `room`.
    pub fn new(board: &Scoreboard, room: &RoomView, language: Language) -> Self {
        let line = own_line(board, room).filter(|line| line.score.is_some() || line.total > 0);
        let headline = match line {
            Some(line) => {
                t!(language, "contest-your-place", place = line.place, count = board.players)
            }
            None => t!(
                language,
                "contest-you-are-in",
                name = crate::battle::name_in(room, room.you, language)
            ),
        };
        let mut gains = Vec::new();
        if let Some((line, score)) = line.and_then(|line| Some((line, line.score?))) {
            gains.push(t!(
                language,
                "contest-round-points",
                points = figures::grouped(score.points())
            ));
            gains.extend((line.rise > 0).then(|| t!(language, "contest-rose", count = line.rise)));
        }
        let status = match (board.phase, board.closes) {
            (ContestPhase::Gathering, Some(at)) => {
                Some(t!(language, "contest-one-attempt", date = date_text(at)))
            }
            (ContestPhase::Gathering, None) => Some(t!(language, "contest-look-up")),
            (ContestPhase::Playing { ends_at, .. }, None) => Some(t!(
                language,
                "contest-others-play",
                time = figures::countdown(ends_at - room.now)
            )),
            (_, None) => wait_text(board, room, language),
            (_, Some(_)) => None,
        };
        let next = match board.phase {
            ContestPhase::Gathering => Some(1),
            ContestPhase::Between { round, .. } => Some(round + 2),
            _ => None,
        };
        let start = |number: usize| {
            Control::new(
                RoomCommand::Act(Intent::Start),
                t!(language, "contest-start-round", number = number),
            )
        };
        Self { headline, gains, status, start: board.closes.and(next).map(start) }
    }
}

fn wait_text(board: &Scoreboard, room: &RoomView, language: Language) -> Option<String> {
    let ContestPhase::Between { next_at, .. } = board.phase else { return None };
    let soon =
        |at: Millis| t!(language, "contest-next-in", seconds = (at - room.now).0.div_ceil(1000));
    Some(next_at.map_or_else(|| t!(language, "contest-paused"), soon))
}

/// What the host's screen offers beside the ranking.
#[non_exhaustive]
pub struct HostControls {
    /// The next steps, the obvious one first.
    pub steps: Vec<Control<RoomCommand>>,
    /// The time that is left of the round, or until the next.
    pub clock: Option<Millis>,
}

impl HostControls {
    /// The controls as the contest stands at `now`.
    pub fn new(board: &Scoreboard, now: Millis, language: Language) -> Self {
        let order = |order, label| Control::new(RoomCommand::Act(Intent::Order(order)), label);
        let start = |round: usize| {
            order(Order::StartRound(round), t!(language, "contest-start-round", number = round + 1))
        };
        let (steps, clock) = match board.phase {
            ContestPhase::Gathering if board.closes.is_none() => {
                (vec![start(0).enabled(board.players > 0)], None)
            }
            ContestPhase::Playing { round, starts_at, ends_at } => {
                let clock = if now < starts_at { starts_at - now } else { ends_at - now };
                (
                    vec![order(Order::EndRound(round), t!(language, "contest-end-round"))],
                    Some(clock),
                )
            }
            ContestPhase::Between { round, next_at } => {
                let label =
                    t!(language, if next_at.is_some() { "contest-pause" } else { "contest-go-on" });
                (
                    vec![start(round + 1), order(Order::Pause(next_at.is_some()), label)],
                    next_at.map(|at| at - now),
                )
            }
            ContestPhase::Gathering | ContestPhase::Over => (Vec::new(), None),
        };
        Self { steps, clock }
    }
}
