//! What each game tells the solo flow.

use sanpan_grid::{Cell, Millis};

use sanpan_play::daily::Day;
use sanpan_play::{AnySession, Game, Language, Mode, Session, Settings, t};

use crate::commands::{Control, FrontEnd, Icon, Key};
use crate::{Profile, Table};

/// What a player can ask of a solo game, where `A` is the game's own kind of command.
pub type Command<A> = crate::Command<A, Place>;

/// Another screen that a solo game leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// This game's replay.
    Review,
    /// This game's share code.
    Share,
    /// The calendar, at this day.
    Daily(Day),
    /// The levels, at this chapter of Lianliankan.
    Chapter(&'static str),
    /// This side trail or level of Lianliankan.
    Level(u16),
    /// The lab, with this position.
    Lab,
    /// The solver, playing on from before the fatal click.
    Proof,
    /// The rules.
    Help,
    /// The settings.
    Settings,
    /// Wherever the player came from.
    Back,
    /// The home screen.
    Home,
}

/// Who looks at a game, and when.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    /// Their settings and records.
    pub profile: &'a Profile,
    /// What they read.
    pub language: Language,
    /// Where they play.
    pub front_end: FrontEnd,
    /// The time.
    pub now: Millis,
}

/// A message beside the board, which stays until it is dealt with.
#[non_exhaustive]
pub struct Banner<A> {
    /// What it says.
    pub text: String,
    /// What can be done about it.
    pub controls: Vec<Control<Command<A>>>,
    /// A cell that it must not cover.
    pub about: Option<Cell>,
}

impl<A> Banner<A> {
    /// A banner of words alone.
    pub fn new(text: String, about: Option<Cell>) -> Self {
        Self { text, controls: Vec::new(), about }
    }
}

/// A table with its commands: all that the solo flow needs of one game.
pub trait Playable: Table + 'static {
    /// The commands that only this game has.
    type Action: Copy + PartialEq;

    /// Names the game of a session.
    fn wrap(session: Session<Self::Game>) -> AnySession;

    /// Takes up the settings, whenever the game comes on the screen.
    fn follow(&mut self, _settings: &Settings) {}

    /// Carries out a command. It gives a mode if the player has chosen to play that instead.
    fn perform(
        &mut self,
        action: Self::Action,
        settings: &mut Settings,
        now: Millis,
    ) -> Option<Mode>;

    /// The controls beside the board.
    fn dock(&self, viewer: Viewer<'_>) -> Vec<Control<Command<Self::Action>>>;

    /// The game's own controls on the pause card. Their keys work at any time.
    fn pause_controls(&self, _viewer: Viewer<'_>) -> Vec<Control<Command<Self::Action>>> {
        Vec::new()
    }

    /// Controls that have a key and no button.
    fn hidden_controls(&self, _viewer: Viewer<'_>) -> Vec<Control<Command<Self::Action>>> {
        Vec::new()
    }

    /// The game's own ways on from its result.
    fn result_controls(&self, _viewer: Viewer<'_>) -> Vec<Control<Command<Self::Action>>> {
        Vec::new()
    }

    /// What the player must be told about the board as it stands.
    fn banner(&self, viewer: Viewer<'_>) -> Option<Banner<Self::Action>>;

    /// What to read before the clock starts. `is_turned` says that rows are drawn as columns.
    fn briefing(&self, _language: Language, _is_turned: bool) -> Vec<String> {
        Vec::new()
    }

    /// What sets the game apart as it stands.
    fn details(&self, language: Language, is_turned: bool) -> Vec<String> {
        self.session().detail_parts(language, is_turned)
    }

    /// Lets the game pause itself for an [`offer`](Self::offer), which needs a card to show it.
    fn allow_offers(&mut self) {}

    /// What the game has paused itself to offer, and the control that takes it.
    fn offer(&self, _language: Language) -> Option<(String, Control<Command<Self::Action>>)> {
        None
    }

    /// Goes on after a pause. This turns down any offer.
    fn resume(&mut self, now: Millis) {
        self.session_mut().set_paused(false, now);
    }

    /// When the figures, the banner or the board will next change without input.
    fn next_change(&self, now: Millis) -> Option<Millis>;
}

pub(super) fn hint<A>(action: A, language: Language) -> Control<Command<A>> {
    Control::new(Command::Own(action), t!(language, "hint")).key(Key::Char(' ')).icon(Icon::Hint)
}

pub(super) fn new_game<A>(label: String) -> Control<Command<A>> {
    Control::new(Command::NewGame, label).key(Key::Function(2)).terminal_key(Key::Char('n'))
}

pub(super) fn undo_and_redo<A, G: Game>(
    [undo, redo]: [A; 2],
    session: &Session<G>,
    language: Language,
) -> [Control<Command<A>>; 2] {
    let undo = Control::new(Command::Own(undo), t!(language, "undo")).key(Key::Char('u'));
    let redo = Control::new(Command::Own(redo), t!(language, "redo")).key(Key::Char('y'));
    [
        undo.icon(Icon::Undo).enabled(session.can_undo()),
        redo.icon(Icon::Redo).enabled(session.can_redo()),
    ]
}

/// The next moment at which `elapsed` is a whole number of `step`s, for a clock that runs.
pub(super) fn next_tick(elapsed: Millis, step: Millis, now: Millis) -> Millis {
    now + Millis(step.0 - elapsed.0 % step.0)
}
