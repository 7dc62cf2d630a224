//! What a player chooses before a game of free play.

use sanpan_grid::{Millis, Size};
use sanpan_link::{Aid, Aids, Difficulty, Goal, Map, NamedMap, Shift, Special, Specials};
use sanpan_mines::Start;
use sanpan_play::{GameId, Language, Mode, Records, Settings, figures, link, mines, t};

use super::{Field, Picture, Section};

/// The set-up form of one game, as the player has filled it in so far.
pub struct SetupForm(Draft);

enum Draft {
    Link(LinkDraft),
    Mines(MinesDraft),
    Merge { side: u16, only_twos: bool },
}

impl SetupForm {
    /// The form as the player last left it.
    pub fn new(game: GameId, settings: &Settings) -> Self {
        let rules = settings.merge.rules;
        Self(match game {
            GameId::Link => Draft::Link(LinkDraft::new(&settings.link.mode)),
            GameId::Mines => Draft::Mines(MinesDraft::new(settings.mines.setup)),
            GameId::Merge => Draft::Merge { side: rules.side(), only_twos: rules.only_twos() },
        })
    }

    /// Tells it how many different tiles the chosen pictures can show.
    pub fn limit_kinds(&mut self, most: u8) {
        if let Draft::Link(draft) = &mut self.0 {
            draft.most_kinds = most;
        }
    }

    /// What would be played.
    pub fn mode(&self) -> Mode {
        match &self.0 {
            Draft::Link(draft) => draft.mode().into(),
            Draft::Mines(draft) => mines::Mode::Free(draft.setup()).into(),
            Draft::Merge { side, only_twos } => merge_rules(*side, *only_twos).into(),
        }
    }

    /// The fields. `is_turned` says that the board would have its rows drawn as columns.
    pub fn sections(
        &mut self,
        records: &Records,
        is_turned: bool,
        language: Language,
    ) -> Vec<Section<'_>> {
        let standing = records.standing(self.mode());
        match &mut self.0 {
            Draft::Link(draft) => draft.sections(is_turned, language),
            Draft::Mines(draft) => draft.sections(standing.best_time, language),
            Draft::Merge { side, only_twos } => {
                use sanpan_merge::Rules;

                let goal = merge_rules(*side, *only_twos).goal().to_string();
                let [best, aided] = [false, true].map(|it| figures::grouped(standing.best(it)));
                let summary = if standing.best(true) > 0 {
                    t!(language, "merge-summary-aided", goal = goal, best = best, aided = aided)
                } else {
                    t!(language, "merge-summary", goal = goal, best = best)
                };
                let sides = Rules::MIN_SIDE..=Rules::MAX_SIDE;
                let name = |side| figures::size(Size::new(side, side));
                vec![Section::untitled(vec![
                    Field::choice(t!(language, "merge-board-size"), side, sides, name),
                    Field::switch(t!(language, "merge-only-twos-switch"), only_twos),
                    Field::note(summary),
                ])]
            }
        }
    }
}

fn merge_rules(side: u16, only_twos: bool) -> sanpan_merge::Rules {
    sanpan_merge::Rules::new(side, only_twos).unwrap_or_default()
}

/// The choice of how tiles move. `is_turned` says that the board will have its rows drawn as columns.
pub fn shift_section(shift: &mut Shift, is_turned: bool, language: Language) -> Section<'_> {
    let caption = |shift| link::shift_caption(shift, language, is_turned, false);
    let title = t!(language, "link-shift");
    Section::new(title.clone(), vec![Field::choice(title, shift, Shift::ALL, caption)])
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LinkGame {
    Preset(sanpan_link::Preset),
    Run,
    /// All that follows the difficulty in the form is for this.
    Custom,
}

struct LinkDraft {
    game: LinkGame,
    specials: Specials,
    difficulty: Difficulty,
    is_shaped: bool,
    shape: &'static NamedMap,
    rectangle: Size,
    kinds: u8,
    most_kinds: u8,
    is_limited: bool,
    seconds: u32,
    rules: sanpan_link::Rules,
}

impl LinkDraft {
    const MAX_SECONDS: u32 = 36_000;

    /// How many pairs longer fuses are than the dealer needs, on easy, normal and hard.
    const SPARE_FUSE: [u8; 3] = [16, 11, 6];

    fn new(last: &link::Mode) -> Self {
        let usual = || sanpan_link::Preset::Pets.setup(Difficulty::Normal);
        let (game, difficulty, sanpan_link::Setup { map, kinds, rules }) = match last {
            _ if last.is_run() => (LinkGame::Run, Difficulty::Normal, usual()),
            link::Mode::Custom(custom) => {
                (LinkGame::Custom, custom.rules.difficulty, custom.clone())
            }
            link::Mode::Preset(preset, difficulty) => {
                (LinkGame::Preset(*preset), *difficulty, usual())
            }
            link::Mode::Level(_) => return Self::new(&link::Mode::default()),
        };
        let shape = NamedMap::all().iter().find(|named| named.map.spots() == map.spots());
        let seconds = rules.limit.map_or(240, |limit| limit.secs().min(Self::MAX_SECONDS.into()));
        Self {
            game,
            specials: map.specials(),
            difficulty,
            is_shaped: shape.is_some(),
            shape: shape.unwrap_or(&NamedMap::all()[0]),
            rectangle: map.size(),
            kinds,
            most_kinds: u8::MAX,
            is_limited: rules.limit.is_some(),
            seconds: seconds as u32,
            rules,
        }
    }

    fn map(&self) -> Map {
        let rectangle = Map::rectangle(self.rectangle).ok().filter(|_| !self.is_shaped);
        let mut specials = self.specials;
        specials.spare_fuse = Self::SPARE_FUSE[self.difficulty as usize];
        specials[Special::Hourglass] *= u8::from(self.is_limited);
        rectangle.unwrap_or_else(|| self.shape.map.clone()).with(specials, Goal::Clear)
    }

    fn most_kinds(&self) -> u8 {
        self.map().pair_count().min(self.most_kinds.into()).max(1) as u8
    }

    fn mode(&self) -> link::Mode {
        match self.game {
            LinkGame::Preset(preset) => return link::Mode::Preset(preset, self.difficulty),
            LinkGame::Run => return link::Mode::run(),
            LinkGame::Custom => {}
        }
        let mut rules = self.rules;
        rules.set_difficulty(self.difficulty);
        rules.limit = self.is_limited.then_some(Millis::from_secs(self.seconds.into()));
        let kinds = self.kinds.clamp(1, self.most_kinds());
        link::Mode::Custom(sanpan_link::Setup { map: self.map(), kinds, rules })
    }

    fn summary(&self, language: Language) -> Option<String> {
        let sanpan_link::Setup { map, kinds, rules } = self.mode().setup()?;
        if map.goal() == Goal::Run {
            return link::goal_text(Goal::Run, language);
        }
        let size = figures::size(map.size());
        let clock = rules.limit.map_or_else(|| t!(language, "link-no-limit"), figures::minutes);
        Some(t!(language, "link-summary", size = size, kinds = kinds, clock = clock))
    }

    fn sections(&mut self, is_turned: bool, language: Language) -> Vec<Section<'_>> {
        use sanpan_link::{MAX_SIDE, Preset};

        self.rules.set_difficulty(self.difficulty);
        let summary = self.summary(language).map(Field::note);
        let most_kinds = self.most_kinds();
        let Self { game, is_shaped, is_limited, .. } = *self;
        let games =
            Preset::ALL.map(LinkGame::Preset).into_iter().chain([LinkGame::Run, LinkGame::Custom]);
        let game_name = |game| match game {
            LinkGame::Preset(preset) => link::preset_name(preset, language),
            LinkGame::Run => t!(language, "classic-run"),
            LinkGame::Custom => t!(language, "custom"),
        };
        let mut basics =
            vec![Field::choice(t!(language, "board"), &mut self.game, games, game_name)];
        if game != LinkGame::Run {
            let name = |level| link::difficulty_name(level, language);
            basics.push(Field::choice(
                t!(language, "difficulty"),
                &mut self.difficulty,
                Difficulty::ALL,
                name,
            ));
        }
        basics.extend(summary);
        if game != LinkGame::Custom {
            return vec![Section::untitled(basics)];
        }

        let sorts =
            self.specials.counts_mut().filter(|(it, _)| is_limited || *it != Special::Hourglass);
        let count = |(special, count)| {
            Field::number(link::special_name(special, language), count, 0..=99, 1)
        };
        let mut specials: Vec<_> = sorts.map(count).collect();
        specials.push(Field::note(t!(language, "special-fewer")));

        let title = t!(language, "link-map");
        let shaped = t!(language, "link-shaped");
        let form = |it| if it { shaped.clone() } else { t!(language, "link-rectangle") };
        let mut map = vec![Field::choice(title.clone(), &mut self.is_shaped, [false, true], form)];
        if is_shaped {
            let name = |named: &NamedMap| link::map_name(named.id, language);
            let picture = |named| Some(Picture::Map(named));
            map.push(Field::pictured(shaped, &mut self.shape, NamedMap::all(), name, picture));
        } else {
            let Size { rows, cols } = &mut self.rectangle;
            map.push(Field::number(t!(language, "rows"), rows, 1..=MAX_SIDE, 1));
            map.push(Field::number(t!(language, "columns"), cols, 2..=MAX_SIDE, 1));
        }
        map.push(Field::number(t!(language, "link-kinds"), &mut self.kinds, 1..=most_kinds, 1));

        let mut clock = vec![Field::switch(t!(language, "link-time-limit"), &mut self.is_limited)];
        if is_limited {
            let range = 10..=Self::MAX_SECONDS;
            clock.push(Field::number(t!(language, "link-seconds"), &mut self.seconds, range, 10));
        }
        clock.push(Field::switch(t!(language, "undo-and-redo"), &mut self.rules.undo));
        let Aids { hints, shuffles, bombs, more_time } = &mut self.rules.aids;
        let aids = Aid::ALL.into_iter().zip([hints, shuffles, bombs, more_time]);
        for (aid, count) in aids.filter(|(aid, _)| is_limited || *aid != Aid::MoreTime) {
            clock.push(Field::number(link::aid_name(aid, language), count, 0..=99, 1));
        }
        vec![
            Section::untitled(basics),
            Section::new(title, map),
            shift_section(&mut self.rules.shift, is_turned, language),
            Section::new(t!(language, "link-clock-and-aids"), clock),
            Section::new(t!(language, "special-tiles"), specials),
        ]
    }
}

struct MinesDraft {
    /// `None` is a custom board.
    preset: Option<sanpan_mines::Preset>,
    start: Start,
    size: Size,
    /// How many are wanted, which may be more than fit.
    mines: u32,
}

impl MinesDraft {
    /// The least side at which an opening leaves room for mines.
    const MIN_SIDE: u16 = 4;

    fn new(setup: sanpan_mines::Setup) -> Self {
        let size = setup.size();
        let size = Size::new(size.rows.max(Self::MIN_SIDE), size.cols.max(Self::MIN_SIDE));
        Self { preset: setup.preset(), start: setup.start(), size, mines: setup.mines() }
    }

    fn setup(&self) -> sanpan_mines::Setup {
        use sanpan_mines::{Preset, Setup};

        let mines = self.mines.min(Setup::max_mines(self.size, self.start));
        match (self.preset, Setup::new(self.size, mines, self.start)) {
            (None, Ok(custom)) => custom,
            (preset, _) => preset.unwrap_or(Preset::Beginner).setup(self.start),
        }
    }

    fn sections(&mut self, best: Option<Millis>, language: Language) -> Vec<Section<'_>> {
        use sanpan_mines::{MAX_SIDE, Preset, Setup};

        let setup = self.setup();
        let is_custom = self.preset.is_none();
        if !is_custom {
            // A custom board starts from the last preset.
            *self = Self::new(setup);
        }
        let starts = [Start::NoGuess, Start::Opening, Start::Safe];
        let start_name = |start| mines::start_name(start, language);
        let start = vec![
            Field::choice(t!(language, "mines-start"), &mut self.start, starts, start_name),
            Field::note(mines::start_promise(setup.start(), language)),
        ];

        let presets = Preset::ALL.map(Some).into_iter().chain([None]);
        let name = |preset| mines::preset_name(preset, language);
        let mut board = vec![Field::choice(t!(language, "board"), &mut self.preset, presets, name)];
        if is_custom {
            let sides = Self::MIN_SIDE..=MAX_SIDE;
            let counts = 1..=Setup::max_mines(setup.size(), setup.start());
            let percent = setup.mines() * 100 / setup.size().area() as u32;
            board.extend([
                Field::number(t!(language, "rows"), &mut self.size.rows, sides.clone(), 1),
                Field::number(t!(language, "columns"), &mut self.size.cols, sides, 1),
                Field::number(t!(language, "mines-mines"), &mut self.mines, counts, 1),
                Field::note(t!(language, "mines-density", percent = percent)),
            ]);
        }
        let mut parts = vec![Mode::from(mines::Mode::Free(setup)).details(language, false)];
        parts.extend(best.map(|it| t!(language, "best-time", time = figures::exact_seconds(it))));
        board.push(Field::note(parts.join(" · ")));
        vec![Section::untitled(start), Section::untitled(board)]
    }
}
