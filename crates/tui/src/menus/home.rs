//! The first screen: a card for each game.

use sanpan_client::options::SetupForm;
use sanpan_client::solo::{Launch, Overview};
use sanpan_play::rewards::Rewards;
use sanpan_play::{GameId, Language, Mode, t};

use super::levels::Levels;
use super::rewards::RewardsPage;
use super::setup::SetupPage;
use super::unfinished::UnfinishedPage;
use super::{Help, SettingsPage, art};
use crate::battle;
use crate::shell::{Route, Screen, Shell};
use crate::ui::{Area, Button, Ui, bold, ink, wrap};

/// The least width of a game's card.
const CARD_WIDTH: i32 = 26;

#[derive(Clone, Copy)]
enum Choice {
    Play(GameId),
    Levels(GameId),
    Setup(GameId),
    Unfinished,
    Bots,
    Online,
    Help,
    Rewards,
    Language,
    Settings,
    Quit,
}

#[derive(Default)]
pub(crate) struct Home {
    /// How things stand in each game.
    overviews: Vec<Overview>,
    /// How many games are unfinished, if the cards do not lead to them all.
    unfinished: Option<usize>,
}

impl Screen for Home {
    fn enter(&mut self, shell: &mut Shell) {
        let profile = &mut shell.profile;
        profile.refresh();
        profile.take_refresh();
        self.overviews = GameId::ALL.map(|game| Overview::new(game, profile)).into();
        let count = || GameId::ALL.map(|game| profile.unfinished_games(game).len()).iter().sum();
        self.unfinished = self.overviews.iter().any(|it| it.other_games > 0).then(count);
    }

    fn show(&mut self, ui: &mut Ui<'_>, shell: &mut Shell) {
        let is_roomy = ui.screen.w >= CARD_WIDTH * GameId::ALL.len() as i32 && ui.screen.h >= 24;
        let choice = if is_roomy { self.show_cards(ui, shell) } else { self.show_list(ui, shell) };
        ui.footnote(shell.remark().as_deref());
        match choice {
            Some(Choice::Play(game)) => shell.start(Launch::Continue(game)),
            Some(Choice::Levels(game)) => shell.open(Levels(game)),
            Some(Choice::Setup(game)) => {
                shell.open(SetupPage(SetupForm::new(game, shell.settings())));
            }
            Some(Choice::Unfinished) => shell.open(UnfinishedPage::default()),
            Some(Choice::Bots) => battle::against_bots(shell),
            Some(Choice::Online) => {
                let page = battle::OnlinePage::new(shell);
                shell.open(page);
            }
            Some(Choice::Help) => shell.open(Help(GameId::Link)),
            Some(Choice::Rewards) => shell.open(RewardsPage(Rewards::of(shell.profile.records()))),
            Some(Choice::Language) => {
                let other = Language::ALL.into_iter().find(|language| *language != ui.language);
                shell.profile.change_settings(|settings| settings.language = other);
            }
            Some(Choice::Settings) => shell.open(SettingsPage),
            Some(Choice::Quit) => shell.go(Route::Quit),
            None => {}
        }
    }
}

impl Home {
    /// The obvious next step in a game, and the other ways in.
    fn ways_in(&self, game: GameId, shell: &Shell) -> (Button<Choice>, Vec<Button<Choice>>) {
        let language = shell.language();
        let label = self.overviews[game as usize].label(&shell.profile, language);
        let others = match Mode::levels(game).next() {
            None => vec![Button::new(Choice::Setup(game), t!(language, "new-game"))],
            Some(_) => vec![
                Button::new(Choice::Levels(game), t!(language, "levels")),
                Button::new(Choice::Setup(game), t!(language, "free-play")),
            ],
        };
        (Button::new(Choice::Play(game), label), others)
    }

    fn show_cards(&self, ui: &mut Ui<'_>, shell: &Shell) -> Option<Choice> {
        let extra = i32::from(ui.screen.h >= 31);
        let mut page = ui.screen.centred(96, 24 + 7 * extra).inset(1, 0);
        page.take_top(1);
        art::banner(ui, page.take_top(3));
        page.take_top(extra);
        let cards = page.take_top(17 + 4 * extra);
        let mut choice = None;
        for (game, index) in GameId::ALL.into_iter().zip(0..) {
            let w = cards.w / GameId::ALL.len() as i32;
            let card = Area { x: cards.x + index * w, w, ..cards };
            choice = self
                .show_card(ui, card.inset(extra.min(card.w - CARD_WIDTH).max(0), 0), game, shell)
                .or(choice);
        }
        page.take_top(extra);
        choice = ui.buttons(page.take_top(2 + extra), &self.more_ways(shell)).or(choice);
        ui.buttons(page, &footer(ui.language)).or(choice)
    }

    fn show_card(
        &self,
        ui: &mut Ui<'_>,
        card: Area,
        game: GameId,
        shell: &Shell,
    ) -> Option<Choice> {
        ui.panel(card);
        let mut rest = card.inset(1, 1);
        let is_tall = card.h > 17;
        art::picture(ui, rest.take_top(if is_tall { 9 } else { 7 }), game);
        rest.take_top(1);
        ui.centre(rest.take_top(1), &game.title(ui.language), bold(ui.palette.text));
        for (line, row) in wrap(&game.tagline(ui.language), rest.w - 2).iter().zip(0..2) {
            ui.centre(rest.row(row), line, ink(ui.palette.quiet));
        }
        let (main, others) = self.ways_in(game, shell);
        let last = rest.take_bottom(1 + i32::from(is_tall)).row(0).inset(1, 0);
        let mut choice = ui.button(Area { y: last.y - 2, ..last }, &main);
        let count = others.len() as i32;
        let columns = last.w + 1;
        for (button, index) in others.iter().zip(0..) {
            let (left, right) = (columns * index / count, columns * (index + 1) / count);
            choice = ui
                .button(Area { x: last.x + left, w: right - left - 1, ..last }, button)
                .or(choice);
        }
        choice
    }

    fn show_list(&self, ui: &mut Ui<'_>, shell: &Shell) -> Option<Choice> {
        let language = ui.language;
        let mut choice = None;
        let left = ui.page::<()>(art::NAME, 60, &[], |form| {
            for game in GameId::ALL {
                let (main, mut buttons) = self.ways_in(game, shell);
                buttons.insert(0, main);
                let row = form.rows(1);
                form.ui.centre(row, &game.title(language), bold(form.ui.palette.text));
                choice = form.buttons(&buttons).or(choice);
            }
            choice = form.buttons(&self.more_ways(shell)).or(choice);
            choice = form.buttons(&footer(language)).or(choice);
        });
        choice.or(left.map(|_| Choice::Quit))
    }

    /// The ways to play that have no card.
    fn more_ways(&self, shell: &Shell) -> Vec<Button<Choice>> {
        let language = shell.language();
        let bots =
            if shell.profile.has_local_match() { "battle-bots-resume" } else { "terminal-bots" };
        let mut buttons = vec![
            Button::new(Choice::Bots, t!(language, bots)).letter('b'),
            Button::new(Choice::Online, t!(language, "terminal-online")).letter('o'),
        ];
        buttons.extend(self.unfinished.map(|count| {
            Button::new(Choice::Unfinished, t!(language, "unfinished-count", count = count))
                .letter('u')
        }));
        buttons
    }
}

fn footer(language: Language) -> [Button<Choice>; 5] {
    let other_language = if language == Language::English { "中文" } else { "English" };
    [
        Button::new(Choice::Help, t!(language, "how-to-play")).letter('?'),
        Button::new(Choice::Rewards, t!(language, "rewards")).letter('r'),
        Button::new(Choice::Language, other_language.to_owned()).letter('z'),
        Button::new(Choice::Settings, t!(language, "settings")),
        Button::new(Choice::Quit, t!(language, "terminal-quit")).letter('q'),
    ]
}
