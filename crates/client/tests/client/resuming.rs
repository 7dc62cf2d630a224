//! How much work it is to come back to a game.

use std::cell::Cell;

use sanpan_client::Profile;
use sanpan_grid::{Millis, Outcome};
use sanpan_merge::Rules;
use sanpan_play::{Game, GameId, Session, Undealable};
use serde::{Deserialize, Serialize};

thread_local! {
    static MOVES_APPLIED: Cell<u32> = const { Cell::new(0) };
}

/// A game of counting up.
#[derive(Clone, Serialize, Deserialize)]
struct Count(u32);

impl Game for Count {
    const ID: GameId = GameId::Merge;
    type Mode = Rules;
    type Move = ();
    type Event = ();
    type Refusal = String;

    fn deal(_: &Rules, _: u64) -> Result<Self, Undealable> {
        Ok(Self(0))
    }

    fn level(_: usize) -> Option<Rules> {
        None
    }

    fn apply(&mut self, (): &(), _: Millis) -> Result<Vec<()>, String> {
        self.0 += 1;
        MOVES_APPLIED.set(MOVES_APPLIED.get() + 1);
        Ok(Vec::new())
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn allows_undo(&self) -> bool {
        false
    }

    fn is_turn((): &()) -> bool {
        true
    }

    fn score(&self) -> u128 {
        self.0.into()
    }

    fn is_assisted(&self) -> bool {
        false
    }
}

#[test]
fn a_save_is_played_through_once_and_again_only_when_it_has_changed() {
    let (mut profile, now) = (Profile::in_memory(), Millis::ZERO);
    let new_game = |id| Session::new(id, Rules::default(), 0, Count(0), now);
    let mut session = new_game(1);
    (0..10).for_each(|_| _ = session.play((), now));
    profile.begin(&mut session, now);

    MOVES_APPLIED.set(0);
    assert!(profile.resume::<Count>().is_some());
    let mut resumed = profile.resume::<Count>().unwrap();
    profile.begin(&mut resumed, now);
    assert_eq!((resumed.game().0, MOVES_APPLIED.get()), (10, 10));

    resumed.play((), now).unwrap();
    profile.save(&mut resumed, now);
    MOVES_APPLIED.set(0);
    profile.begin(&mut new_game(2), now);
    assert_eq!((profile.previous::<Count>().unwrap().game().0, MOVES_APPLIED.get()), (11, 11));
}
