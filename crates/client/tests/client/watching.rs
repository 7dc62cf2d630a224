//! The ledger that random play relies on must notice a loss.

use sanpan_client::{Profile, Waker};
use sanpan_grid::{Direction, Millis};
use sanpan_merge::{Game, Rules};
use sanpan_play::{GameId, Session};

use crate::ledger::Ledger;

fn delete_a_game(is_asked: bool) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let mut ledger = Ledger::new(folder.path());
    let mut profile = Profile::in_folder(folder.path(), Waker::default());
    let game = Game::new(Rules::default(), 7);
    let slide = Direction::ALL.into_iter().find_map(|way| game.plan(way).ok()).unwrap();
    let mut session = Session::new(1, Rules::default(), 7, game, Millis::ZERO);
    session.play(slide, Millis::ZERO).unwrap();
    profile.begin(&mut session, Millis::ZERO);
    profile.refresh();
    profile.take_refresh();
    ledger.check();
    if is_asked {
        ledger.note_question();
    }
    let game = profile.unfinished_games(GameId::Merge).remove(0);
    profile.delete_game(&game);
    drop(profile);
    ledger.check();
    ledger.given_up
}

#[test]
fn a_game_may_go_after_a_question() {
    assert_eq!(delete_a_game(true), 1);
}

#[test]
#[should_panic = "a game has gone without a question"]
fn a_game_may_not_go_without_one() {
    delete_a_game(false);
}
