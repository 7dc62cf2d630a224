//! One solo game, from becoming the saved game to its result.

use sanpan_grid::{Millis, Outcome};
use sanpan_play::rewards::Rewards;
use sanpan_play::{Language, Mode, Session, Standing, link};

use super::{Command, Launch, Milestone, Place, Playable};
use crate::{Jobs, Profile, Question, fresh_seed};

/// A result waits this long, so that the last move is seen and a key meant for it presses nothing.
pub const RESULT_DELAY: Millis = Millis(600);

/// What a front end must do for a solo game, where `N` is the news of its table.
pub enum SoloEffect<N> {
    /// Show or sound this.
    News(N),
    /// The game has just ended, and its result is recorded.
    Ended(Outcome),
    /// Tell the player what their first aid costs.
    Assisted,
    /// Hand this to the launcher.
    Start(Launch),
    /// Open another screen.
    Go(Place),
}

/// The end of a game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Ending {
    /// When it came.
    pub at: Millis,
    /// The standing that the game had to beat.
    pub before: Standing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    /// It is not yet the saved game.
    Dealt,
    Lesson,
    Playing,
}

/// Whether there is an earlier game to go back to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LastGame {
    None,
    SetAsideEarlier,
    SetAsideByThis,
}

/// A solo game in play. After any input, and at its [`next_change`](Self::next_change), it needs
/// an [`update`](Self::update).
pub struct Solo<T: Playable> {
    table: T,
    pub(super) phase: Phase,
    pub(super) last_game: LastGame,
    ending: Option<Ending>,
    /// A command that waits for the player to confirm it.
    asking: Option<Command<T::Action>>,
    was_assisted: bool,
    /// What the player had earned when the game came on the screen, and when it ended.
    pub(super) rewards: [Rewards; 2],
    /// Whether another attempt at the same daily puzzle counts in its place.
    pub(super) is_second_attempt: bool,
}

impl<T: Playable> Solo<T> {
    /// Takes a session. Nothing is saved until it is [entered](Self::enter).
    pub fn new(session: Session<T::Game>, jobs: Jobs) -> Self {
        Self {
            was_assisted: session.is_assisted(),
            table: T::new(session, jobs),
            phase: Phase::Dealt,
            last_game: LastGame::None,
            ending: None,
            asking: None,
            is_second_attempt: false,
            rewards: Default::default(),
        }
    }

    /// The table, for what the board shows.
    pub fn table(&self) -> &T {
        &self.table
    }

    /// The table, for moves on the board.
    pub fn table_mut(&mut self) -> &mut T {
        &mut self.table
    }

    /// The session.
    pub fn session(&self) -> &Session<T::Game> {
        self.table.session()
    }

    /// What is played.
    pub fn mode(&self) -> Mode {
        self.session().mode().clone().into()
    }

    /// The end of the game, once it has come.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// What the game has completed, if it is the first win of the level that ends it.
    pub fn milestone(&self) -> Option<Milestone> {
        let is_won = sanpan_play::Game::outcome(self.table.game()) == Some(Outcome::Won);
        let is_first = is_won && self.ending?.before.stars == 0;
        is_first.then(|| Milestone::at(&self.mode())).flatten()
    }

    /// Whether its result is due on the screen.
    pub(super) fn shows_result(&self, now: Millis) -> bool {
        self.ending.is_some_and(|ending| now >= ending.at + RESULT_DELAY)
    }

    /// When the screen will next change without input.
    pub fn next_change(&self, now: Millis) -> Option<Millis> {
        let result = self.ending.map(|ending| ending.at + RESULT_DELAY).filter(|&at| at > now);
        result.or_else(|| self.table.next_change(now))
    }

    /// The game has come on the screen. The first time it becomes the saved game, and the clock
    /// waits if there is a lesson to read. It says whether that set another game aside.
    pub fn enter(&mut self, profile: &mut Profile, now: Millis) -> bool {
        self.table.follow(profile.settings());
        if self.phase != Phase::Dealt {
            // The player has come back to it, so no new game takes its place after all.
            profile.giving_up = None;
            return false;
        }
        self.rewards.fill(Rewards::of(profile.records()));
        let has_set_aside = profile.begin(self.table.session_mut(), now);
        self.last_game = match profile.previous::<T::Game>() {
            None => LastGame::None,
            Some(_) if has_set_aside => LastGame::SetAsideByThis,
            Some(_) => LastGame::SetAsideEarlier,
        };
        self.phase = Phase::Playing;
        if self.session().steps().is_empty()
            && !self.table.briefing(Language::English, false).is_empty()
        {
            self.phase = Phase::Lesson;
            self.table.session_mut().set_paused(true, now);
        }
        has_set_aside
    }

    /// The player can no longer see the game, so it is paused and saved.
    pub fn leave(&mut self, profile: &mut Profile, now: Millis) {
        self.table.session_mut().set_paused(true, now);
        self.save(profile, now);
        profile.note_best(self.table.session());
    }

    /// Takes in what has happened at the table, and saves it.
    pub fn update(&mut self, profile: &mut Profile, now: Millis) -> Vec<SoloEffect<T::News>> {
        let mut effects: Vec<_> =
            self.table.update(now).into_iter().map(SoloEffect::News).collect();
        effects.extend(self.save(profile, now).map(SoloEffect::Ended));
        if self.session().is_assisted() && !std::mem::replace(&mut self.was_assisted, true) {
            effects.push(SoloEffect::Assisted);
        }
        self.is_second_attempt = self.session().day().is_some_and(|day| {
            profile.records().is_second_attempt(self.mode().game(), day, self.session().id())
        });
        // The game can end under a question, which is then no longer the one that was asked.
        self.asking = self.asking.filter(|command| command.needs_asking(&self.table));
        effects
    }

    /// Carries out a command, unless it would cost the player something. Then there is a
    /// [`question`](Self::question) to answer first.
    pub fn command(
        &mut self,
        command: Command<T::Action>,
        profile: &mut Profile,
        now: Millis,
    ) -> Option<SoloEffect<T::News>> {
        if command.needs_asking(&self.table) {
            self.asking = Some(command);
            return None;
        }
        self.carry_out(command, profile, now)
    }

    /// What the player must answer before anything else.
    pub fn question(&self, language: Language) -> Option<Question> {
        self.asking?.question(&self.table, language)
    }

    /// Whether a yes to the [`question`](Self::question) would lose something for the player.
    pub fn would_lose(&self) -> bool {
        self.asking.is_some_and(|it| it == Command::ClearBest || it.gives_up(self.session()))
    }

    /// Answers the question.
    pub fn answer(
        &mut self,
        is_agreed: bool,
        profile: &mut Profile,
        now: Millis,
    ) -> Option<SoloEffect<T::News>> {
        let command = self.asking.take().filter(|_| is_agreed)?;
        self.carry_out(command, profile, now)
    }

    /// Gives the outcome if the game has just ended.
    fn save(&mut self, profile: &mut Profile, now: Millis) -> Option<Outcome> {
        let outcome = sanpan_play::Game::outcome(self.table.game());
        // In 2048 an undo goes back from an ending.
        self.ending = self.ending.filter(|_| outcome.is_some());
        let before = profile.save(self.table.session_mut(), now)?;
        self.ending = Some(Ending { at: now, before });
        self.rewards.swap(0, 1);
        self.rewards[1] = Rewards::of(profile.records());
        outcome
    }

    fn carry_out(
        &mut self,
        command: Command<T::Action>,
        profile: &mut Profile,
        now: Millis,
    ) -> Option<SoloEffect<T::News>> {
        if command.gives_up(self.session()) {
            profile.giving_up = Some(self.session().id());
        }
        let as_it_stands = |session| Launch::Session(Box::new(T::wrap(session)));
        let start = match command {
            Command::Go(Place::Level(number)) => {
                Some(Launch::Mode(link::Mode::Level(number).into()))
            }
            Command::Go(Place::Lab) => {
                self.table.session_mut().note_help();
                return Some(SoloEffect::Go(Place::Lab));
            }
            Command::Go(place) => return Some(SoloEffect::Go(place)),
            Command::Pause => {
                self.table.session_mut().set_paused(true, now);
                None
            }
            Command::Resume => {
                self.phase = Phase::Playing;
                self.table.resume(now);
                None
            }
            Command::ClearBest => {
                profile.clear_best(self.mode());
                None
            }
            Command::Own(action) => {
                let mut chosen = None;
                profile.change_settings(|it| chosen = self.table.perform(action, it, now));
                chosen.map(Launch::New)
            }
            Command::NewGame => Some(Launch::New(self.mode())),
            Command::NextLevel => self.session().next_level().map(|mode| Launch::Mode(mode.into())),
            Command::Restart => Some(as_it_stands(self.session().restarted(fresh_seed(), now))),
            Command::Restore => profile.previous().map(as_it_stands),
        };
        start.map(SoloEffect::Start)
    }
}
