//! What a player chooses before a game of free play.

use sanpan_grid::{Millis, Size};
use sanpan_link::{Aid, Aids, Difficulty, Goal, Map, NamedMap, Shift, Special, Specials};

use sanpan_play::{GameId, Language, Mode, Records, Settings, figures, link, mines, t};

use super::merge_draft::MergeDraft;
use super::mines_draft::MinesDraft;
use super::{Field, Picture, Section};

/// The set-up form of one game, as the player has filled it in so far.
pub struct SetupForm(Draft);

enum Draft {
    Link(LinkDraft),
    Mines(MinesDraft),
    Merge(MergeDraft),
}

impl SetupForm {
    /// The form as the player last left it.
    pub fn new(game: GameId, settings: &Settings) -> Self {
        Self(match game {
            GameId::Link => Draft::Link(LinkDraft::new(&settings.link.mode)),
            GameId::Mines => {
                Draft::Mines(MinesDraft::new(settings.mines.setup, settings.mines.expert.is_on))
            }
            GameId::Merge => Draft::Merge(MergeDraft::new(settings.merge.rules)),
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
            Draft::Merge(draft) => draft.rules().into(),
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
            Draft::Merge(draft) => draft.sections(standing, language),
        }
    }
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
