//! Lianliankan as a solo game.
#![allow(deprecated, reason = "what serde derives for `Settings` names its deprecated field")]

use sanpan_grid::Rng;
use sanpan_link::{
    Aid, Board, Budget, Difficulty, Goal, Hint, Lesson, Level, NoLink, Pair, Preset, Search, Setup,
    Shift, Special,
};
use serde::{Deserialize, Serialize};

use crate::{Job, Language, PictureSet, Version, figures, t};

/// What to deal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// A standard game.
    Preset(Preset, Difficulty),
    /// The level or side trail with this number.
    Level(u16),
    /// The player's own choice of everything.
    Custom(Setup),
}

impl Default for Mode {
    fn default() -> Self {
        Self::Preset(Preset::Fruit, Difficulty::Easy)
    }
}

impl Mode {
    /// The classic run.
    pub fn run() -> Self {
        Self::Custom(sanpan_link::Run::setup())
    }

    /// Whether it is a classic run.
    pub fn is_run(&self) -> bool {
        matches!(self, Self::Custom(setup) if setup.map.goal() == Goal::Run)
    }

    /// The level, if it is one that exists.
    pub fn level(&self) -> Option<&'static Level> {
        if let Self::Level(number) = self { Level::find(*number) } else { None }
    }

    /// The map, kinds and rules.
    pub fn setup(&self) -> Option<Setup> {
        match self {
            Self::Preset(preset, difficulty) => Some(preset.setup(*difficulty)),
            Self::Level(_) => self.level().map(|level| level.setup.clone()),
            Self::Custom(setup) => Some(setup.clone()),
        }
    }

    /// The lowest version of stored data that can name it.
    pub(crate) fn version(&self) -> Version {
        Version::needed(match self {
            Self::Level(number) => usize::from(*number) > Level::all().len(),
            Self::Preset(..) => false,
            Self::Custom(setup) => !setup.map.is_plain(),
        })
    }

    /// The pictures that suit it, for a player who has not chosen any.
    pub fn pictures(&self) -> PictureSet {
        match (self, self.level().map(|level| level.chapter)) {
            (Self::Preset(Preset::Fruit, _), _) | (_, Some("orchard")) => PictureSet::Fruit,
            (Self::Preset(Preset::ShisenSho, _), _) => PictureSet::Mahjong,
            (_, Some("castle")) => PictureSet::Toys,
            (_, Some("harbour")) => PictureSet::Travel,
            (_, Some("festival")) => PictureSet::Feast,
            _ => PictureSet::Pets,
        }
    }

    pub(crate) fn detail_parts(&self, language: Language, turned: bool) -> Vec<String> {
        let Some(Setup { map, rules, .. }) = self.setup() else { return Vec::new() };
        if self.is_run() {
            return vec![t!(language, "run-boards", count = sanpan_link::Run::BOARDS)];
        }
        let mut parts = match self.level() {
            Some(level) => vec![map_name(level.map_id, language)],
            None => vec![figures::size(map.size()), difficulty_name(rules.difficulty, language)],
        };
        parts.extend(map.specials().sorts().map(|special| special_name(special, language)));
        if rules.shift != Shift::None {
            parts.insert(0, shift_caption(rules.shift, language, turned, false));
        }
        parts
    }
}

/// A player's choices for Lianliankan.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The last choice in free play.
    pub mode: Mode,
    /// The pictures, if they are a set that release 0.1.0 had.
    #[deprecated = "use `Settings::chosen_pictures` and `Settings::choose_pictures`"]
    pub theme: Option<crate::Theme>,
    #[serde(rename = "pictures", skip_serializing_if = "Option::is_none")]
    pub(crate) later_pictures: Option<PictureSet>,
    /// A folder of the player's own pictures, which are used in place of any set.
    pub picture_folder: Option<String>,
    /// Whether a second tile that does not link clears the selection instead of becoming it.
    pub miss_clears_selection: bool,
    /// The search whose cells a table reports. The game itself shows searches in its lab.
    pub search: Search,
    /// Whether a table reports, for each try, the cells that the search visits.
    pub show_search: bool,
}

/// Works out what an aid does to a board.
#[derive(Serialize, Deserialize)]
pub struct Assist {
    /// Which aid.
    pub task: Task,
    /// The tiles.
    pub board: Board,
    /// How they move.
    pub shift: Shift,
    /// What decides a shuffle or a bomb's pair.
    pub rng: Rng,
}

/// An aid that takes work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Find the best move.
    Hint,
    /// Rearrange the tiles.
    Shuffle,
    /// Choose a pair to remove.
    Bomb,
}

/// The answer to [`Assist`].
#[derive(Serialize, Deserialize)]
pub enum Assistance {
    /// The best move, and what is known of it.
    Hint(Hint),
    /// The rearranged board, unless walls allow none.
    Shuffle(Option<Board>),
    /// The pair to remove, unless there is no move.
    Bomb(Option<Pair>),
}

impl Job for Assist {
    type Answer = Assistance;

    fn run(self) -> Assistance {
        let Self { task, board, shift, mut rng } = self;
        match task {
            Task::Hint => Assistance::Hint(sanpan_link::hint(&board, shift, Budget::HINT)),
            Task::Bomb => {
                Assistance::Bomb(sanpan_link::bomb(&board, shift, Budget::HINT, &mut rng))
            }
            Task::Shuffle => Assistance::Shuffle(
                sanpan_link::shuffle(&board, shift, &mut rng).ok().map(|deal| deal.board),
            ),
        }
    }
}

/// A preset's name.
pub fn preset_name(preset: Preset, language: Language) -> String {
    match preset {
        Preset::Fruit => t!(language, "preset-fruit"),
        Preset::Pets => t!(language, "preset-pets"),
        Preset::Grand => t!(language, "preset-grand"),
        Preset::ShisenSho => t!(language, "preset-shisen-sho"),
    }
}

/// An aid's name.
pub fn aid_name(aid: Aid, language: Language) -> String {
    match aid {
        Aid::Hint => t!(language, "hint"),
        Aid::Shuffle => t!(language, "link-shuffle"),
        Aid::Bomb => t!(language, "link-bomb"),
        Aid::MoreTime => t!(language, "link-more-time"),
    }
}

/// A difficulty's name.
pub fn difficulty_name(difficulty: Difficulty, language: Language) -> String {
    match difficulty {
        Difficulty::Easy => t!(language, "difficulty-easy"),
        Difficulty::Normal => t!(language, "difficulty-normal"),
        Difficulty::Hard => t!(language, "difficulty-hard"),
    }
}

/// The name of the map with this id.
pub fn map_name(id: &str, language: Language) -> String {
    t!(language, "map-name", map = id)
}

/// The name of the chapter with this id.
pub fn chapter_name(id: &str, language: Language) -> String {
    t!(language, "chapter-name", chapter = id)
}

/// How many kinds give a map about four tiles of each.
pub(crate) fn usual_kinds(map: &sanpan_link::Map) -> u8 {
    map.pair_count().div_ceil(2).min(PictureSet::Pets.kinds().into()) as u8
}

/// A search's name.
pub fn search_name(search: Search, language: Language) -> String {
    match search {
        Search::LineScan => t!(language, "search-line-scan"),
        Search::BreadthFirst => t!(language, "search-breadth-first"),
        Search::DepthFirst => t!(language, "search-depth-first"),
    }
}

/// Why two tiles do not link.
pub fn miss_text(why: NoLink, language: Language) -> String {
    match why {
        NoLink::OffBoard => t!(language, "miss-off-board"),
        NoLink::NoTile => t!(language, "miss-no-tile"),
        NoLink::SameCell => t!(language, "miss-same-cell"),
        NoLink::OtherKind => t!(language, "miss-other-kind"),
        NoLink::NoPath => t!(language, "miss-no-path"),
    }
}

/// How tiles move, as seen on a board that is drawn with its rows as columns if `turned`, and then
/// flipped left to right if `mirrored`.
pub fn shift_caption(shift: Shift, language: Language, turned: bool, mirrored: bool) -> String {
    // Each reflection reverses the way that a shear turns.
    let reversed = turned != mirrored;
    // The texts for a rule on an upright board and on a turned one.
    let [upright, on_its_side] = match shift {
        Shift::None => ["shift-none"; 2],
        Shift::Outward => ["shift-outward"; 2],
        Shift::Inward => ["shift-inward"; 2],
        Shift::Down => ["shift-down", if mirrored { "shift-left" } else { "shift-right" }],
        Shift::Up => ["shift-up", if mirrored { "shift-right" } else { "shift-left" }],
        Shift::Left => [if mirrored { "shift-right" } else { "shift-left" }, "shift-up"],
        Shift::Right => [if mirrored { "shift-left" } else { "shift-right" }, "shift-down"],
        Shift::ApartVertical => ["shift-apart-vertical", "shift-apart-horizontal"],
        Shift::ApartHorizontal => ["shift-apart-horizontal", "shift-apart-vertical"],
        Shift::TogetherVertical => ["shift-together-vertical", "shift-together-horizontal"],
        Shift::TogetherHorizontal => ["shift-together-horizontal", "shift-together-vertical"],
        Shift::ShearVertical if reversed => {
            ["shift-shear-vertical-reversed", "shift-shear-horizontal-reversed"]
        }
        Shift::ShearHorizontal if reversed => {
            ["shift-shear-horizontal-reversed", "shift-shear-vertical-reversed"]
        }
        Shift::ShearVertical => ["shift-shear-vertical", "shift-shear-horizontal"],
        Shift::ShearHorizontal => ["shift-shear-horizontal", "shift-shear-vertical"],
    };
    t!(language, if turned { on_its_side } else { upright })
}

/// What a level teaches, in a sentence or two.
pub fn lesson_text(lesson: Lesson, language: Language, turned: bool) -> String {
    match lesson {
        Lesson::Links => t!(language, "lesson-links"),
        Lesson::Walls => t!(language, "lesson-walls"),
        Lesson::Shift(shift) => {
            t!(language, "lesson-shift", rule = shift_caption(shift, language, turned, false))
        }
    }
}

/// The name of a sort of special tile.
pub fn special_name(special: Special, language: Language) -> String {
    t!(language, "special-name", special = special.id())
}

/// What a sort of special tile does, in a sentence or two.
pub fn special_rule(special: Special, language: Language) -> String {
    t!(language, "special-rule", special = special.id())
}

/// A goal in a sentence, unless it is the usual one.
pub fn goal_text(goal: Goal, language: Language) -> Option<String> {
    Some(match goal {
        Goal::Thaw => t!(language, "goal-thaw"),
        Goal::Defuse => t!(language, "goal-defuse"),
        Goal::Combo(length) => t!(language, "goal-combo", length = length),
        Goal::Run => t!(language, "goal-run", count = sanpan_link::Run::BOARDS),
        _ => return None,
    })
}
