//! Choosing a game in free play.

use sanpan_grid::{Millis, Size};
use sanpan_link::{Difficulty, Map, NamedMap, Shift};
use sanpan_merge::Rules;
use sanpan_mines::Start;
use sanpan_play::{GameId, Mode, Settings, figures, link, mines, t};

use crate::games::{LinkView, MergeView, MinesView};
use crate::shell::{Route, Screen, Shell};
use crate::solo::{self, GameOf, ModeOf, View};
use crate::ui::{Button, Form, Key, Leaving, Ui};

/// The choices for one game's free play.
trait Choices: 'static {
    type View: View;

    /// Shows the choices, and gives the mode that they make.
    fn show(&mut self, form: &mut Form<'_, '_>) -> ModeOf<Self::View>;
    fn remember(mode: ModeOf<Self::View>, settings: &mut Settings);
}

struct SetupPage<C>(C);

pub(super) fn open(game: GameId, shell: &mut Shell) {
    let settings = shell.settings().clone();
    match game {
        GameId::Link => shell.open(SetupPage(LinkChoices::new(&settings.link.mode))),
        GameId::Mines => {
            let setup = settings.mines.setup;
            let (preset, mines) = (setup.preset(), setup.mines());
            shell.open(SetupPage(MinesChoices { preset, setup, mines }));
        }
        GameId::Merge => shell.open(SetupPage(settings.merge.rules)),
    }
}

impl<C: Choices> Screen for SetupPage<C> {
    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        let (language, mut chosen) = (ui.language, None);
        let title = <GameOf<C::View> as sanpan_play::Game>::ID.title(language);
        let start = Button::new((), t!(language, "start")).key(Key::Enter).on(true);
        let left = ui.page(&title, 56, &[start], |form| {
            let mode: Mode = chosen.insert(self.0.show(form)).clone().into();
            let standing = shell.profile.records().standing(mode.clone());
            let mut parts = vec![mode.details(language, false)];
            parts.extend((standing.best_score > 0).then(|| {
                t!(language, "best-score", score = figures::grouped(standing.best_score))
            }));
            parts.extend(
                standing
                    .best_time
                    .map(|best| t!(language, "best-time", time = figures::exact_seconds(best))),
            );
            form.aside(&parts.join(" · "));
        });
        match (left, chosen) {
            (Some(Leaving::By(())), Some(mode)) => {
                shell.profile.change_settings(|settings| C::remember(mode.clone(), settings));
                solo::start::<C::View>(shell, mode);
            }
            (Some(_), _) => shell.go(Route::Back),
            (None, _) => {}
        }
    }
}

fn size_rows(form: &mut Form<'_, '_>, size: Size, least: u16, most: u16) -> Size {
    let (language, range) = (form.ui.language, u32::from(least)..=most.into());
    let rows = form.number(&t!(language, "rows"), size.rows.into(), range.clone());
    Size::new(rows as u16, form.number(&t!(language, "columns"), size.cols.into(), range) as u16)
}

struct LinkChoices {
    /// `None` is a custom game.
    preset: Option<sanpan_link::Preset>,
    custom: sanpan_link::Setup,
    /// How many are wanted, which may be more than fit.
    kinds: u32,
}

impl LinkChoices {
    fn new(last: &link::Mode) -> Self {
        let (preset, custom) = match last {
            link::Mode::Custom(custom) => (None, custom.clone()),
            link::Mode::Preset(preset, difficulty) => {
                (Some(*preset), sanpan_link::Preset::Pets.setup(*difficulty))
            }
            link::Mode::Level(_) => return Self::new(&link::Mode::default()),
        };
        Self { preset, kinds: custom.kinds.into(), custom }
    }

    fn show_custom(&mut self, form: &mut Form<'_, '_>) {
        let (language, sanpan_link::Setup { map, kinds, rules }) =
            (form.ui.language, &mut self.custom);
        let mut named = NamedMap::all().iter().find(|named| named.map == *map);
        let shapes =
            NamedMap::all().iter().map(|named| (Some(named), link::map_name(named.id, language)));
        form.choice(
            &t!(language, "link-map"),
            &mut named,
            [(None, t!(language, "link-rectangle"))].into_iter().chain(shapes),
        );
        let chosen = named.map(|named| named.map.clone());
        if let Some(chosen) = chosen
            .or_else(|| Map::rectangle(size_rows(form, map.size(), 2, sanpan_link::MAX_SIDE)).ok())
        {
            *map = chosen;
        }
        let most = map.pair_count().min(u8::MAX.into()) as u32;
        *kinds = form.count(&t!(language, "link-kinds"), &mut self.kinds, most) as u8;
        let shifts =
            Shift::ALL.map(|shift| (shift, link::shift_caption(shift, language, false, false)));
        form.choice(&t!(language, "link-shift"), &mut rules.shift, shifts);
        let seconds = rules.limit.map_or(0, |limit| limit.secs() as u32);
        let seconds = form.number(&t!(language, "terminal-seconds"), seconds, 0..=36_000);
        rules.limit = (seconds > 0).then_some(Millis::from_secs(seconds.into()));
        form.switch(&t!(language, "undo-and-redo"), &mut rules.undo);
    }
}

impl Choices for LinkChoices {
    type View = LinkView;

    fn show(&mut self, form: &mut Form<'_, '_>) -> link::Mode {
        let (language, rules) = (form.ui.language, &mut self.custom.rules);
        let presets = sanpan_link::Preset::ALL
            .map(|preset| (Some(preset), link::preset_name(preset, language)));
        form.choice(
            &t!(language, "board"),
            &mut self.preset,
            presets.into_iter().chain([(None, t!(language, "custom"))]),
        );
        let difficulties =
            Difficulty::ALL.map(|level| (level, link::difficulty_name(level, language)));
        let mut difficulty = rules.difficulty;
        form.choice(&t!(language, "difficulty"), &mut difficulty, difficulties);
        rules.set_difficulty(difficulty);
        if let Some(preset) = self.preset {
            return link::Mode::Preset(preset, rules.difficulty);
        }
        self.show_custom(form);
        link::Mode::Custom(self.custom.clone())
    }

    fn remember(mode: link::Mode, settings: &mut Settings) {
        settings.link.mode = mode;
    }
}

struct MinesChoices {
    /// `None` is a custom game.
    preset: Option<sanpan_mines::Preset>,
    setup: sanpan_mines::Setup,
    /// How many are wanted, which may be more than fit.
    mines: u32,
}

impl Choices for MinesChoices {
    type View = MinesView;

    fn show(&mut self, form: &mut Form<'_, '_>) -> mines::Mode {
        use sanpan_mines::{MAX_SIDE, Preset, Setup};

        let (language, Self { preset, setup, mines: wanted }) = (form.ui.language, self);
        let presets = Preset::ALL.map(Some).into_iter().chain([None]);
        form.choice(
            &t!(language, "board"),
            preset,
            presets.map(|preset| (preset, mines::preset_name(preset, language))),
        );
        let mut start = setup.start();
        form.choice(
            &t!(language, "mines-start"),
            &mut start,
            Start::ALL.map(|start| (start, mines::start_name(start, language))),
        );
        *setup = if let Some(preset) = preset {
            *wanted = preset.setup(start).mines();
            preset.setup(start)
        } else {
            // Four is the least side at which an opening leaves room for mines.
            let size = size_rows(form, setup.size(), 4, MAX_SIDE);
            let most = Setup::max_mines(size, start);
            let count = form.count(&t!(language, "mines-mines"), wanted, most);
            Setup::new(size, count, start).unwrap_or(*setup)
        };
        form.aside(&mines::start_promise(start, language));
        mines::Mode::Free(*setup)
    }

    fn remember(mode: mines::Mode, settings: &mut Settings) {
        settings.mines.setup = mode.setup();
    }
}

impl Choices for Rules {
    type View = MergeView;

    fn show(&mut self, form: &mut Form<'_, '_>) -> Self {
        let (language, mut side, mut only_twos) = (form.ui.language, self.side(), self.only_twos());
        let sides = (Self::MIN_SIDE..=Self::MAX_SIDE)
            .map(|side| (side, figures::size(Size::new(side, side))));
        form.choice(&t!(language, "merge-board-size"), &mut side, sides);
        form.switch(&t!(language, "merge-only-twos-switch"), &mut only_twos);
        *self = Self::new(side, only_twos).unwrap_or(*self);
        *self
    }

    fn remember(rules: Self, settings: &mut Settings) {
        settings.merge.rules = rules;
    }
}
