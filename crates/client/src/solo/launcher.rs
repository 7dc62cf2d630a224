//! Every way into a solo game: the menus, a link, a daily puzzle, a replay or the command line.

use sanpan_grid::{Millis, Rng};
use sanpan_play::daily::{self, Day};
use sanpan_play::{
    AnySession, Deal, Game, GameId, Language, Mode, Plan, Puzzle, Session, Undealable, t,
};

use super::unfinished::{NextGame, how_far};
use crate::{Jobs, Pending, Profile, Question};

/// What a player asks to play.
#[non_exhaustive]
pub enum Launch {
    /// The game that was played last, or else the [usual mode](Profile::usual_mode).
    Continue(GameId),
    /// The unfinished game in this level, preset or size, or else a new deal.
    Mode(Mode),
    /// A new deal. If there is an unfinished game in its place, the launcher asks first.
    New(Mode),
    /// A particular deal, from where the player left it if they have begun it. However they first
    /// meet today's puzzle, that is the attempt that counts.
    Puzzle {
        /// The deal.
        puzzle: Box<Puzzle>,
        /// The player's date.
        today: Day,
    },
    /// A game as it stands.
    Session(Box<AnySession>),
}

type Dealt = Result<AnySession, Undealable>;
/// Gives the session once its deal is ready.
type Dealing = Box<dyn FnMut(&mut Rng, Millis) -> Option<Dealt>>;

/// Starts games. Deals run as jobs, so a game arrives with a later [`poll`](Self::poll).
pub struct Launcher {
    jobs: Jobs,
    rng: Rng,
    /// The seed of the next deal, if the player has chosen seeds.
    chosen_seed: Option<u64>,
    dealing: Option<Dealing>,
    /// The unfinished game that a new one would replace, while the player is asked about it.
    in_the_way: Option<AnySession>,
}

impl Launcher {
    /// A launcher whose deals and ids follow from `seed`.
    pub fn new(jobs: Jobs, seed: u64) -> Self {
        Self { jobs, rng: Rng::new(seed), chosen_seed: None, dealing: None, in_the_way: None }
    }

    /// Makes deals count up from `seed`. Such a deal can be practised, so it counts as seen before.
    pub fn choose_seed(&mut self, seed: Option<u64>) {
        self.chosen_seed = seed;
    }

    /// A seed for a deal. It has 32 bits, which keeps share codes short.
    pub fn next_deal(&mut self) -> u64 {
        let seed = self.chosen_seed.unwrap_or_else(|| self.rng.next_u64() >> 32);
        self.chosen_seed = self.chosen_seed.map(|seed| seed.wrapping_add(1));
        seed
    }

    /// An id for a game, or a seed for anything but a deal.
    pub fn next_id(&mut self) -> u64 {
        self.rng.next_u64()
    }

    /// Starts a game, in place of any that is still being dealt.
    pub fn start(&mut self, start: Launch, profile: &mut Profile) {
        self.cancel();
        // Only a new deal or a restart can be what the player agreed to give a game up for.
        if !matches!(start, Launch::New(_) | Launch::Session(_)) {
            profile.giving_up = None;
        }
        self.dealing = match start {
            Launch::Session(session) => Some(ready(*session)),
            Launch::Continue(game) => Some(match profile.next_game(game) {
                NextGame::Saved(session) => ready(*session),
                NextGame::New(mode) => self.deal_mode(mode),
            }),
            Launch::Mode(mode) => {
                Some(profile.unfinished_in(&mode).map_or_else(|| self.deal_mode(mode), ready))
            }
            Launch::New(mode) => {
                let unfinished = profile.unfinished_in(&mode);
                self.in_the_way =
                    unfinished.filter(|game| Some(game.result().id) != profile.giving_up);
                self.in_the_way.is_none().then(|| self.deal_mode(mode))
            }
            Launch::Puzzle { puzzle, today } => Some(self.open_puzzle(*puzzle, today, profile)),
        };
    }

    /// What the player must answer before the game can be dealt.
    pub fn question(&self, language: Language) -> Option<Question> {
        let progress = how_far(self.in_the_way.as_ref()?, language);
        Some(Question {
            title: t!(language, "new-game-question"),
            detail: t!(language, "replace-detail", progress = progress),
            yes: t!(language, "new-game-yes"),
        })
    }

    /// Answers the question.
    pub fn answer(&mut self, is_agreed: bool, profile: &mut Profile) {
        if let Some(game) = self.in_the_way.take().filter(|_| is_agreed) {
            profile.giving_up = Some(game.result().id);
            self.dealing = Some(self.deal_mode(game.result().mode));
        }
    }

    /// Deals without an answer and gives nothing up, for a front end that cannot ask.
    pub fn keep_both(&mut self) {
        if let Some(game) = self.in_the_way.take() {
            self.dealing = Some(self.deal_mode(game.result().mode));
        }
    }

    /// The game that was started, or why there is none, once that is known.
    pub fn poll(&mut self, now: Millis) -> Option<Result<AnySession, Undealable>> {
        self.dealing.as_mut()?(&mut self.rng, now).inspect(|_| self.dealing = None)
    }

    /// Whether a game is being dealt.
    pub fn is_busy(&self) -> bool {
        self.dealing.is_some()
    }

    /// Gives up the game that is being dealt.
    pub fn cancel(&mut self) {
        self.dealing = None;
        self.in_the_way = None;
    }

    fn open_puzzle(&self, puzzle: Puzzle, today: Day, profile: &mut Profile) -> Dealing {
        let game = puzzle.game();
        let day = daily::day_of(&puzzle, today);
        let counts = day == Some(today) && profile.records().attempt(game, today).is_none();
        let mut begun = profile.open_attempts(game);
        if !counts {
            begun
                .extend(profile.unfinished_games(game).into_iter().filter(|it| it.day().is_none()));
        }
        match (begun.into_iter().find(|session| session.is_on(&puzzle)), puzzle) {
            (Some(session), _) => ready(session),
            (None, Puzzle::Link(plan)) => self.deal_plan(plan, day, counts, AnySession::Link),
            (None, Puzzle::Mines(plan)) => self.deal_plan(plan, day, counts, AnySession::Mines),
            (None, Puzzle::Merge(plan)) => self.deal_plan(plan, day, counts, AnySession::Merge),
        }
    }

    fn deal_mode(&mut self, mode: Mode) -> Dealing {
        match mode {
            Mode::Link(mode) => self.deal_new(mode, AnySession::Link),
            Mode::Mines(mode) => self.deal_new(mode, AnySession::Mines),
            Mode::Merge(rules) => self.deal_new(rules, AnySession::Merge),
        }
    }

    fn deal_new<G: Game>(&mut self, mode: G::Mode, wrap: fn(Session<G>) -> AnySession) -> Dealing {
        let is_known = self.chosen_seed.is_some();
        let seed = self.next_deal();
        self.deal(Deal { mode: mode.clone(), seed }, move |game, id, now| {
            let session = Session::new(id, mode.clone(), seed, game, now);
            wrap(if is_known { session.restarted(id, now) } else { session })
        })
    }

    fn deal_plan<G: Game>(
        &self,
        plan: Plan<G>,
        day: Option<Day>,
        counts: bool,
        wrap: fn(Session<G>) -> AnySession,
    ) -> Dealing {
        let given = plan.given_game().cloned();
        let deal = plan.deal();
        let begin = move |game, id, now| {
            let session = plan.session(game, id, day, now);
            wrap(if counts { session } else { session.restarted(id, now) })
        };
        match given {
            Some(game) => {
                Box::new(move |rng, now| Some(Ok(begin(game.clone(), rng.next_u64(), now))))
            }
            None => self.deal(deal, begin),
        }
    }

    /// `begin` makes the session from the dealt game, a new id and the time.
    fn deal<G: Game>(
        &self,
        deal: Deal<G>,
        begin: impl Fn(G, u64, Millis) -> AnySession + 'static,
    ) -> Dealing {
        let mut job = Some(self.jobs.start(deal));
        Box::new(move |rng, now| {
            Some(Pending::take(&mut job)?.map(|game| begin(game, rng.next_u64(), now)))
        })
    }
}

fn ready(session: AnySession) -> Dealing {
    let mut session = Some(session);
    Box::new(move |_, _| session.take().map(Ok))
}
