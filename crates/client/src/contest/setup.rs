//! The form on which a host sets a contest up.

use sanpan_battle::{
    Arena, Contest, GivenBoard, MergeGoal, MergeRace, MinesPreset, Order, RaceRules, RoomGame,
    RoundPlan, Settings,
};
use sanpan_grid::{Cell, Millis, Rng};
use sanpan_link::Difficulty;
use sanpan_play::{Language, Puzzle, figures, link, t};

use crate::Opened;
use crate::battle::{game_field, race_parts, refusal_text, solo_game};
use crate::options::{Field, Section};

const SECONDS: [u16; 7] = [60, 90, 120, 180, 300, 600, 900];

/// Where a contest's rounds come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ContestKind {
    /// Two rounds of the quickest game to learn, and one of 2048.
    FiveMinutes,
    /// A round of each game.
    TenMinutes,
    /// The host's own.
    Own,
}

/// A contest while its host chooses.
pub struct ContestForm {
    /// Its name, as typed.
    pub title: String,
    kind: ContestKind,
    rounds: Vec<RoundPlan>,
    is_open: bool,
    days: u8,
}

fn round(game: RoomGame, seconds: u16, change: impl FnOnce(&mut Settings)) -> RoundPlan {
    let mut settings = Settings::default().with_game(game);
    settings.difficulty = Difficulty::Easy;
    // The most compact map has the largest tiles on a phone.
    settings.map = Arena::all().min_by_key(|arena| arena.named().map.size().area());
    if game == RoomGame::Merge {
        settings.race = merge(4, 256);
    }
    change(&mut settings);
    RoundPlan::new(settings, seconds, None)
}

impl ContestKind {
    /// Its rounds. With their lessons and breaks, they take about as long as its name says.
    fn rounds(self) -> Option<Vec<RoundPlan>> {
        Some(match self {
            Self::FiveMinutes => vec![
                round(RoomGame::Link, 90, |_| ()),
                round(RoomGame::Merge, 60, |it| it.race = merge(4, 128)),
                round(RoomGame::Link, 90, |it| it.difficulty = Difficulty::Normal),
            ],
            Self::TenMinutes => {
                RoomGame::ALL.iter().map(|&game| round(game, 180, |_| ())).collect()
            }
            Self::Own => return None,
        })
    }
}

impl ContestForm {
    /// The form with a ready-made contest of ten minutes.
    pub fn new(language: Language) -> Self {
        let kind = ContestKind::TenMinutes;
        let rounds = kind.rounds().unwrap_or_default();
        Self { title: t!(language, "contest-default-title"), kind, rounds, is_open: false, days: 7 }
    }

    /// The choice of a ready-made contest.
    pub fn kind_field(&mut self, language: Language) -> Field<'_> {
        let kinds = [ContestKind::FiveMinutes, ContestKind::TenMinutes, ContestKind::Own];
        Field::choice(String::new(), &mut self.kind, kinds, |kind| match kind {
            ContestKind::FiveMinutes => t!(language, "contest-kind-five"),
            ContestKind::TenMinutes => t!(language, "contest-kind-ten"),
            ContestKind::Own => t!(language, "contest-kind-own"),
        })
    }

    /// The rounds that would be played.
    pub fn rounds(&self) -> Vec<RoundPlan> {
        self.kind.rounds().unwrap_or_else(|| self.rounds.clone())
    }

    /// The host's own rounds, if those are chosen.
    pub fn own_rounds(&mut self) -> Option<&mut Vec<RoundPlan>> {
        (self.kind == ContestKind::Own).then_some(&mut self.rounds)
    }

    /// Whether it is played together or as homework.
    pub fn when_section(&mut self, language: Language) -> Section<'_> {
        let is_open = self.is_open;
        let name = |is_open| t!(language, if is_open { "contest-open" } else { "contest-live" });
        let mut fields = vec![Field::choice(String::new(), &mut self.is_open, [false, true], name)];
        if is_open {
            fields.push(Field::number(
                t!(language, "contest-days"),
                &mut self.days,
                1..=Contest::MAX_DAYS,
                1,
            ));
            fields.push(Field::note(t!(language, "contest-open-about")));
        }
        fields.push(Field::note(t!(language, "contest-kept-about", days = Contest::KEPT_DAYS)));
        Section::new(t!(language, "contest-when"), fields)
    }

    /// The orders that make the contest, or what is wrong with it.
    pub fn orders(&self, language: Language) -> Result<Vec<Order>, String> {
        let title = self.title.parse().map_err(|why| refusal_text(why, language))?;
        let open = Order::Open { title, days: self.is_open.then_some(self.days) };
        Ok(self
            .rounds()
            .into_iter()
            .map(|plan| Order::AddRound(plan.into()))
            .chain([open])
            .collect())
    }
}

/// A round in a few words each: its game, its time and its board.
pub fn round_parts(plan: &RoundPlan, language: Language) -> Vec<String> {
    let settings = plan.rules();
    let time = figures::minutes(Millis::from_secs(plan.seconds.into()));
    let board = match settings.race {
        _ if plan.board.is_some() => t!(language, "contest-puzzle"),
        Some(rules) => race_parts(rules, language).swap_remove(0),
        None => link::difficulty_name(settings.difficulty, language),
    };
    vec![solo_game(settings.game()).title(language), time, board]
}

/// One of the host's own rounds while they change it.
pub struct RoundForm {
    game: RoomGame,
    seconds: u16,
    difficulty: Difficulty,
    map: Option<Arena>,
    preset: MinesPreset,
    tile: u32,
    /// The code of a shared puzzle, as typed.
    pub code: String,
    /// The round of that puzzle, which a form that was reopened has without its code.
    puzzle: Option<RoundPlan>,
}

impl RoundForm {
    /// A form that starts from `plan`, or else from a round of Lianliankan.
    pub fn new(plan: Option<&RoundPlan>) -> Self {
        let plan = plan.cloned().unwrap_or_else(|| round(RoomGame::Link, 120, |_| ()));
        let Settings { difficulty, map, race, .. } = plan.settings;
        let (preset, goal) = match race {
            Some(RaceRules::Mines(rules)) => (rules.board, None),
            Some(RaceRules::Merge(rules)) => (MinesPreset::default(), Some(rules.goal())),
            None => Default::default(),
        };
        Self {
            game: plan.settings.game(),
            seconds: plan.seconds,
            difficulty,
            map,
            preset,
            tile: if let Some(MergeGoal::Tile(tile)) = goal { tile } else { 256 },
            code: String::new(),
            puzzle: plan.board.is_some().then_some(plan),
        }
    }

    /// The form. With a puzzle, the game and the board are the puzzle's.
    pub fn sections(&mut self, language: Language) -> Vec<Section<'_>> {
        let time = |seconds: u16| figures::minutes(Millis::from_secs(seconds.into()));
        let mut fields = vec![Field::choice(
            t!(language, "contest-time-limit"),
            &mut self.seconds,
            SECONDS,
            time,
        )];
        if self.puzzle.is_some() || !self.code.trim().is_empty() {
            fields.push(Field::note(t!(language, "contest-puzzle")));
            return vec![Section::untitled(fields)];
        }
        let game = self.game;
        fields.insert(0, game_field(&mut self.game, language));
        match game {
            RoomGame::Mines => {
                let name = |preset| race_parts(mines(preset), language).swap_remove(0);
                fields.push(Field::choice(
                    t!(language, "board"),
                    &mut self.preset,
                    MinesPreset::ALL.iter().copied(),
                    name,
                ));
            }
            RoomGame::Merge => {
                fields.push(Field::choice(
                    t!(language, "race-goal"),
                    &mut self.tile,
                    [128, 256, 512, 1024, 2048],
                    |it| it.to_string(),
                ));
            }
            _ => {
                let name = |level| link::difficulty_name(level, language);
                fields.push(Field::choice(
                    t!(language, "difficulty"),
                    &mut self.difficulty,
                    Difficulty::ALL,
                    name,
                ));
                let name = |map: Option<Arena>| {
                    map.map_or(t!(language, "battle-random-map"), |it| {
                        link::map_name(it.named().id, language)
                    })
                };
                let picture = |map: Option<Arena>| Some(crate::options::Picture::Map(map?.named()));
                fields.push(Field::pictured(
                    t!(language, "link-map"),
                    &mut self.map,
                    Arena::all().map(Some).chain([None]),
                    name,
                    picture,
                ));
            }
        }
        vec![Section::untitled(fields)]
    }

    /// The round, or why the typed code gives none.
    pub fn plan(&self, language: Language) -> Result<RoundPlan, String> {
        let mut plan = match (self.code.trim(), &self.puzzle) {
            ("", Some(puzzle)) => puzzle.clone(),
            ("", None) => round(self.game, 0, |settings| {
                settings.difficulty = self.difficulty;
                settings.map = self.map;
                settings.race = match self.game {
                    RoomGame::Mines => Some(mines(self.preset)),
                    RoomGame::Merge => merge(4, self.tile),
                    _ => None,
                };
            }),
            (code, _) => match Opened::from_text(code).map_err(|why| why.text(language))? {
                Opened::Puzzle(puzzle) => of_puzzle(&puzzle, self.tile)
                    .filter(RoundPlan::is_playable)
                    .ok_or_else(|| t!(language, "contest-puzzle-unfit"))?,
                _ => return Err(t!(language, "contest-not-a-puzzle")),
            },
        };
        plan.seconds = self.seconds;
        Ok(plan)
    }
}

fn mines(preset: MinesPreset) -> RaceRules {
    let mut rules = sanpan_battle::MinesRace::default();
    rules.board = preset;
    RaceRules::Mines(rules)
}

fn merge(side: u16, tile: u32) -> Option<RaceRules> {
    MergeRace::new(side, MergeGoal::Tile(tile)).map(RaceRules::Merge)
}

fn dealt<G: sanpan_play::Game>(plan: &sanpan_play::Plan<G>) -> Option<G> {
    plan.given_game().cloned().or_else(|| sanpan_play::Job::run(plan.deal()).ok())
}

/// The puzzle's board as a round. One of 2048 is played to `tile`, or to the first above its own tiles.
fn of_puzzle(puzzle: &Puzzle, tile: u32) -> Option<RoundPlan> {
    let mut settings = Settings::default();
    let board = match puzzle {
        Puzzle::Link(plan) => {
            let game = dealt(plan)?;
            settings.shift = game.rules().shift;
            GivenBoard::Link(game.board().clone())
        }
        Puzzle::Mines(plan) => {
            let game = dealt(plan)?;
            let start = plan.session(game.clone(), 0, None, Millis::ZERO).first_cell();
            let laid =
                || sanpan_mines::deal(game.setup(), start?, &mut Rng::new(plan.deal().seed)).ok();
            let field = game.field().cloned().or_else(laid)?;
            let emptiest = |&cell: &Cell| field.number(cell).unwrap_or(u8::MAX);
            let first = start.or_else(|| field.size().cells().min_by_key(emptiest))?;
            settings = settings.with_game(RoomGame::Mines);
            GivenBoard::Mines(field, first)
        }
        Puzzle::Merge(plan) => {
            let board = dealt(plan)?.board().clone();
            let sum: u128 = board.tiles().map(|(_, tile)| tile.value()).sum();
            let goal = u32::try_from((sum + 1).next_power_of_two()).ok()?.max(tile);
            settings.race = Some(merge(board.side(), goal)?);
            GivenBoard::Merge(board)
        }
    };
    Some(RoundPlan::new(settings, SECONDS[0], Some(board)))
}
