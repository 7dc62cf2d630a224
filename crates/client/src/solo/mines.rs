//! The commands of Minesweeper.

use sanpan_grid::{Millis, Outcome};
use sanpan_mines::{Game, Setup, Start};
use sanpan_play::{AnySession, Mode, Session, Settings, mines, t};

use super::playable::{hint, new_game, next_tick};
use super::{Banner, Command, Place, Playable, Viewer};
use crate::commands::{Control, FrontEnd, Icon, Key};
use crate::{MinesTable, Table};

/// Laying the mines is mentioned only if it takes longer than this.
const UNNOTICED_WAIT: Millis = Millis(250);

/// What a player can ask for, beside a click on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MinesCommand {
    /// Asks for a hint, or puts it away.
    Hint,
    /// Shows the odds, or puts them away.
    Odds,
    /// Makes a plain click flag, or open again.
    FlagMode,
    /// Starts again with fewer mines.
    Accept(Setup),
}

impl Playable for MinesTable {
    type Action = MinesCommand;

    fn wrap(session: Session<Game>) -> AnySession {
        AnySession::Mines(session)
    }

    fn follow(&mut self, settings: &Settings) {
        self.expert = settings.mines.expert.in_force();
        self.flag_mode = settings.mines.flag_mode && !self.expert.no_flags;
    }

    fn perform(
        &mut self,
        action: MinesCommand,
        settings: &mut Settings,
        _now: Millis,
    ) -> Option<Mode> {
        match action {
            MinesCommand::Hint => self.toggle_hint(),
            MinesCommand::Odds => self.toggle_odds(),
            MinesCommand::FlagMode => {
                self.flag_mode ^= true;
                settings.mines.flag_mode = self.flag_mode;
            }
            MinesCommand::Accept(setup) => {
                settings.mines.setup = setup;
                return Some(mines::Mode::Free(setup).into());
            }
        }
        None
    }

    fn dock(&self, viewer: Viewer<'_>) -> Vec<Control<Command<MinesCommand>>> {
        let language = viewer.language;
        let own =
            |action, label, key| Control::new(Command::Own(action), label).key(Key::Char(key));
        let flag_mode = own(MinesCommand::FlagMode, t!(language, "mines-flag-mode"), 'm');
        // A terminal's row has room for neither the longer label nor another button.
        let (odds, again) = match viewer.front_end {
            FrontEnd::Window => (t!(language, "mines-odds"), Some(t!(language, "new-game"))),
            FrontEnd::Terminal => (t!(language, "terminal-odds"), None),
        };
        let mut controls = Vec::from_iter(
            (!self.expert.no_flags)
                .then(|| flag_mode.icon(Icon::Flag).switched(self.is_in_flag_mode())),
        );
        let hint = hint(MinesCommand::Hint, language);
        controls.push(if self.expert.space_restarts { hint.key(Key::Char('t')) } else { hint });
        controls
            .push(own(MinesCommand::Odds, odds, 'o').icon(Icon::Odds).switched(self.shows_odds()));
        controls.extend(again.map(|label| new_game(label).icon(Icon::NewGame)));
        controls
    }

    fn hidden_controls(&self, viewer: Viewer<'_>) -> Vec<Control<Command<MinesCommand>>> {
        let again = Control::new(Command::NewGame, t!(viewer.language, "new-game"));
        Vec::from_iter(self.expert.space_restarts.then(|| again.key(Key::Char(' '))))
    }

    fn result_controls(&self, viewer: Viewer<'_>) -> Vec<Control<Command<MinesCommand>>> {
        let (setup, language) = (self.game().setup(), viewer.language);
        let mut controls = Vec::new();
        if self.expert.is_on && !self.session().is_on_given_board() {
            controls.push(
                Control::new(Command::Restart, t!(language, "mines-same-board"))
                    .key(Key::Char('r')),
            );
        }
        let has_proof =
            setup.start() == Start::NoGuess && (self.expert.is_on || !setup.grade().is_plain());
        if has_proof
            && self.game().outcome() == Some(Outcome::Lost)
            && viewer.front_end == FrontEnd::Window
        {
            controls.push(
                Control::new(Command::Go(Place::Proof), t!(language, "mines-proof"))
                    .key(Key::Char('p')),
            );
        }
        controls
    }

    fn banner(&self, Viewer { language, now, .. }: Viewer<'_>) -> Option<Banner<MinesCommand>> {
        if let Some(setup) = self.offer() {
            // A board that is too small for its grade is offered as it is, without one.
            let (text, label) = if setup.mines() == self.game().setup().mines() {
                (t!(language, "grade-unmet"), t!(language, "grade-accept-plain"))
            } else {
                (
                    t!(language, "mines-too-dense"),
                    t!(language, "mines-accept-fewer", count = setup.mines()),
                )
            };
            let accept = Control::new(Command::Own(MinesCommand::Accept(setup)), label);
            let controls = vec![accept.key(Key::Char('1'))];
            return Some(Banner { text, controls, about: None });
        }
        if self.laying_since().is_some_and(|since| now >= since + UNNOTICED_WAIT) {
            return Some(Banner::new(t!(language, "mines-laying"), None));
        }
        if let Some(cell) = self.start_cell() {
            return Some(Banner::new(t!(language, "share-start-banner"), Some(cell)));
        }
        let text = mines::hint_text(self.hint()?, self.game(), language);
        Some(Banner::new(text, self.hinted_cell()))
    }

    fn next_change(&self, now: Millis) -> Option<Millis> {
        let elapsed = self.game().elapsed(self.session().elapsed(now));
        let tick = self.session().clock_runs().then(|| next_tick(elapsed, Millis(100), now));
        tick.or(self.laying_since().map(|since| since + UNNOTICED_WAIT).filter(|&at| at > now))
    }
}
