//! What is particular to races: their options, their figures and the words for them.

use sanpan_battle::{
    MemberId, MergeGoal, MergeRace, MinesPreset, MinesRace, Mode, RaceBoard, RaceResult, RaceRules,
    RaceView, RacerView, RoomView, Tally,
};
use sanpan_grid::{Millis, Size};
use sanpan_play::figures::{self, Stat};
use sanpan_play::{Language, t};

use crate::options::{Field, Section};
use crate::{Figure, LinkTable, Role, TimeBar};

/// A race's options while the host changes them.
pub(super) struct RaceForm {
    rules: RaceRules,
    /// The side and the goal for 2048, which need not fit each other while they are being chosen.
    side: u16,
    goal: MergeGoal,
}

impl RaceForm {
    pub(super) fn new(rules: RaceRules) -> Self {
        let merge = if let RaceRules::Merge(merge) = rules { merge } else { MergeRace::default() };
        Self { rules, side: merge.side(), goal: merge.goal() }
    }

    pub(super) fn rules(&self) -> RaceRules {
        let RaceRules::Merge(_) = self.rules else { return self.rules };
        let usual = || MergeRace::new(self.side, MergeRace::default().goal());
        RaceRules::Merge(MergeRace::new(self.side, self.goal).or_else(usual).unwrap_or_default())
    }

    pub(super) fn section(&mut self, language: Language) -> Section<'_> {
        *self = Self::new(self.rules());
        Section::untitled(
            if let RaceRules::Mines(MinesRace { board, one_life, .. }) = &mut self.rules {
                let size = Field::note(board_parts(*board, language).join(" · "));
                let boards = MinesPreset::ALL.iter().copied();
                vec![
                    Field::choice(t!(language, "board"), board, boards, |it| {
                        preset_name(it, language)
                    }),
                    size,
                    Field::switch(t!(language, "race-one-life"), one_life),
                ]
            } else {
                let goals = MergeRace::goals(self.side);
                let size = |side| figures::size(Size::new(side, side));
                vec![
                    Field::choice(
                        t!(language, "merge-board-size"),
                        &mut self.side,
                        MergeRace::SIDES,
                        size,
                    ),
                    Field::choice(t!(language, "race-goal"), &mut self.goal, goals, |it| {
                        goal_name(it, language)
                    }),
                ]
            },
        )
    }
}

fn preset_name(preset: MinesPreset, language: Language) -> String {
    match preset {
        MinesPreset::Beginner => t!(language, "preset-beginner"),
        MinesPreset::Intermediate => t!(language, "preset-intermediate"),
        MinesPreset::Expert => t!(language, "preset-expert"),
        _ => t!(language, "race-sprint"),
    }
}

fn board_parts(preset: MinesPreset, language: Language) -> [String; 2] {
    [figures::size(preset.size()), t!(language, "race-mines-count", mines = preset.mines())]
}

fn goal_name(goal: MergeGoal, language: Language) -> String {
    match goal {
        MergeGoal::Tile(tile) => t!(language, "race-goal-tile", tile = tile.to_string()),
        MergeGoal::Minutes(minutes) => t!(language, "race-goal-minutes", minutes = minutes),
    }
}

/// A race's choices in a few words each, the most telling first.
pub fn race_parts(rules: RaceRules, language: Language) -> Vec<String> {
    match rules {
        RaceRules::Mines(MinesRace { board, one_life, .. }) => {
            let mut parts = vec![preset_name(board, language)];
            parts.extend(one_life.then(|| t!(language, "race-one-life")));
            parts.extend(board_parts(board, language));
            parts
        }
        RaceRules::Merge(rules) => {
            vec![
                goal_name(rules.goal(), language),
                figures::size(Size::new(rules.side(), rules.side())),
            ]
        }
    }
}

pub(super) fn race_about(rules: RaceRules, mode: Mode, language: Language) -> String {
    let about = match (rules, mode) {
        (RaceRules::Mines(rules), Mode::Coop) if rules.one_life => {
            t!(language, "race-mines-coop-one-life-about")
        }
        (RaceRules::Mines(_), Mode::Coop) => t!(language, "race-mines-coop-about"),
        (RaceRules::Mines(rules), _) if rules.one_life => t!(language, "race-mines-one-life-about"),
        (RaceRules::Mines(_), _) => t!(language, "race-mines-about"),
        (RaceRules::Merge(_), _) => t!(language, "race-2048-about"),
    };
    mode.teams().map_or(about.clone(), |_| format!("{about} {}", t!(language, "race-teams-about")))
}

/// One player's line beside a race.
#[non_exhaustive]
pub struct Lane<'a> {
    /// Whose it is.
    pub racer: &'a RacerView,
    /// How far they are, in a word or a number.
    pub figure: String,
    /// What holds them up, or how their race has ended.
    pub state: Option<String>,
}

/// A line for each player, the leader first.
pub fn lanes(race: &RaceView, language: Language) -> Vec<Lane<'_>> {
    let lane = |racer| Lane {
        racer,
        figure: figure(race, racer, language),
        state: racer_state(race, racer, language),
    };
    let mut lanes: Vec<_> = race.players.iter().map(lane).collect();
    // Partners keep their places, as nobody leads.
    if race.mode != Mode::Coop {
        lanes.sort_by_key(|lane| (lane.racer.rank, std::cmp::Reverse(lane.racer.share)));
    }
    lanes
}

fn figure(race: &RaceView, racer: &RacerView, language: Language) -> String {
    match race.rules {
        _ if race.mode == Mode::Coop => t!(language, "race-cells", count = racer.tally.progress),
        RaceRules::Mines(_) => format!("{}%", racer.share / 10),
        rules if rules.time_limit().is_some() => figures::grouped(racer.tally.progress),
        RaceRules::Merge(_) => racer.tally.tile.to_string(),
    }
}

/// What holds a player up, or how their race has ended.
pub fn racer_state(race: &RaceView, racer: &RacerView, language: Language) -> Option<String> {
    let is_alone = race.mode != Mode::Coop;
    Some(match *racer {
        RacerView { has_left: true, .. } => t!(language, "battle-gone"),
        RacerView { finished: Some(time), .. } if is_alone => {
            t!(language, "race-finished", time = clock(time))
        }
        RacerView { lives: Some(0), .. } if is_alone => t!(language, "battle-out"),
        RacerView { away: true, .. } => t!(language, "battle-away"),
        RacerView { frozen: Some(left), .. } => {
            let id =
                if matches!(race.rules, RaceRules::Mines(_)) { "race-hit" } else { "race-stuck" };
            t!(language, id, seconds = left.0.div_ceil(1000))
        }
        _ => return None,
    })
}

/// A time to the tenth of a second, since races are close.
pub(crate) fn clock(time: Millis) -> String {
    format!("{}.{}", figures::minutes(time), time.0 % 1000 / 100)
}

/// The figures over the board of `shown`, and the clock as a bar if the end is in sight.
pub fn race_figures(
    race: &RaceView,
    shown: &RacerView,
    language: Language,
) -> (Vec<Figure>, Option<TimeBar>) {
    let count = |label, value: String| Figure::new(Role::Count, Stat::new(label, value));
    let mut teams: Vec<_> = race.players.iter().map(|racer| racer.team).collect();
    teams.sort_unstable();
    teams.dedup();
    let mut shown_figures = vec![match shown.lives.filter(|_| race.mode == Mode::Coop) {
        Some(lives) => {
            Figure::new(Role::Count, Stat::new(t!(language, "race-lives"), lives).hot(lives == 1))
        }
        None => count(t!(language, "battle-rank"), format!("{} / {}", shown.rank, teams.len())),
    }];
    // The replay of a contest has one player, whose place is not in it.
    shown_figures.retain(|_| race.players.len() > 1);
    shown_figures.push(match shown.board {
        // A watcher sees no flags to count.
        Some(RaceBoard::Mines { is_outline: true, .. }) => {
            count(t!(language, "race-progress"), figure(race, shown, language))
        }
        Some(RaceBoard::Mines { mines_left, .. }) => {
            count(t!(language, "mines-left"), mines_left.to_string())
        }
        _ if race.rules.time_limit().is_some() => {
            let points = shown.tally.progress;
            Figure::new(
                Role::Score(points.into()),
                Stat::new(t!(language, "score"), figures::grouped(points)),
            )
        }
        _ => count(t!(language, "race-best-tile"), shown.tally.tile.to_string()),
    });
    let is_urgent = race.time_left.is_some_and(|left| left <= LinkTable::URGENT);
    let time = match race.time_left {
        Some(left) => Stat::new(t!(language, "time-left"), figures::countdown(left)),
        None => Stat::new(t!(language, "time"), figures::minutes(race.elapsed)),
    };
    shown_figures.push(Figure::new(Role::Clock, time.hot(is_urgent)));
    // A bar that came only for the last seconds would move the board under the player's finger.
    let bar = |limit| TimeBar::draining(limit - race.elapsed, limit, is_urgent);
    (shown_figures, race.rules.time_limit().map(bar))
}

/// The figures on a line of a race's ranking.
pub(super) fn result_parts(result: RaceResult, mode: Mode, language: Language) -> Vec<String> {
    let Tally { progress, tile, mistakes, .. } = result.tally;
    let share = result.rules.share(result.tally);
    let mut parts = vec![match (result.finished, share) {
        _ if mode == Mode::Coop => t!(language, "race-cells", count = progress),
        (Some(time), _) => t!(language, "race-finished", time = clock(time)),
        (None, Some(share)) => format!("{}%", share / 10),
        (None, None) => t!(language, "race-points", points = figures::grouped(progress)),
    }];
    let is_mines = matches!(result.rules, RaceRules::Mines(_));
    if !is_mines && result.finished.is_none() {
        parts.push(t!(language, "race-reached-tile", tile = tile.to_string()));
    }
    if mistakes > 0 {
        parts.push(t!(
            language,
            if is_mines { "race-mines-hit" } else { "race-times-stuck" },
            count = mistakes
        ));
    }
    parts
}

/// The news that `member` has made a mistake.
pub(super) fn mistake_text(
    room: &RoomView,
    member: MemberId,
    name: &str,
    language: Language,
) -> Option<String> {
    let id = match (room.race.as_ref()?.rules, member == room.you) {
        (RaceRules::Mines(_), true) => "news-you-hit-mine",
        (RaceRules::Mines(_), false) => "news-hit-mine",
        (RaceRules::Merge(_), true) => "news-you-stuck",
        (RaceRules::Merge(_), false) => "news-stuck",
    };
    Some(t!(language, id, name = name))
}
