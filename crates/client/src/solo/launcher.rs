//! Every way into a solo game: the menus, a link, a daily puzzle, a replay or the command line.

use sanpan_grid::{Millis, Rng};
use sanpan_play::daily::{self, Day};
use sanpan_play::{AnySession, Deal, Game, GameId, Mode, Plan, Puzzle, Session, Undealable};

use crate::{Jobs, Pending, Profile};

/// What a player asks to play.
#[non_exhaustive]
pub enum Start {
    /// The saved game, or else a new one of the [usual mode](Profile::usual_mode).
    Continue(GameId),
    /// A new deal.
    New(Mode),
    /// A particular deal. However a player first meets today's puzzle, that is the attempt that counts.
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
}

impl Launcher {
    /// A launcher whose deals and ids follow from `seed`.
    pub fn new(jobs: Jobs, seed: u64) -> Self {
        Self { jobs, rng: Rng::new(seed), chosen_seed: None, dealing: None }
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
    pub fn start(&mut self, start: Start, profile: &mut Profile) {
        let dealing = match start {
            Start::Session(session) => ready(*session),
            Start::Continue(game) => {
                let saved = profile.saved_game(game);
                saved.map_or_else(|| self.deal_mode(profile.usual_mode(game)), ready)
            }
            Start::New(mode) => self.deal_mode(mode),
            Start::Puzzle { puzzle, today } => {
                let game = puzzle.game();
                let counts = *puzzle == daily::puzzle(game, today)
                    && profile.records().attempt(game, today).is_none();
                let day = counts.then_some(today);
                match *puzzle {
                    Puzzle::Link(plan) => self.deal_plan(plan, day, AnySession::Link),
                    Puzzle::Mines(plan) => self.deal_plan(plan, day, AnySession::Mines),
                    Puzzle::Merge(plan) => self.deal_plan(plan, day, AnySession::Merge),
                }
            }
        };
        self.dealing = Some(dealing);
    }

    /// The game that was started, or why there is none, once that is known.
    pub fn poll(&mut self, now: Millis) -> Option<Result<AnySession, Undealable>> {
        self.dealing.as_mut()?(&mut self.rng, now).inspect(|_| self.dealing = None)
    }

    /// Gives up the game that is being dealt.
    pub fn cancel(&mut self) {
        self.dealing = None;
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
        wrap: fn(Session<G>) -> AnySession,
    ) -> Dealing {
        let Some(game) = plan.given_game().cloned() else {
            return self
                .deal(plan.deal(), move |game, id, now| wrap(plan.session(game, id, day, now)));
        };
        Box::new(move |rng, now| {
            Some(Ok(wrap(plan.session(game.clone(), rng.next_u64(), day, now))))
        })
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
