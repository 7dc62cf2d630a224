use std::cell::RefCell;

use sanpan_client::{Jobs, MinesAction, MinesTable, Parcel, Table, Waker};
use sanpan_grid::{Cell, Millis};
use sanpan_mines::{Game, Preset, Start};
use sanpan_play::{Session, Shareable, mines};

thread_local! {
    static POSTED: RefCell<Vec<Parcel>> = RefCell::default();
}

#[test]
fn a_game_shared_while_its_mines_are_laid_starts_from_the_cell_in_the_code() {
    let (setup, now) = (Preset::Beginner.setup(Start::NoGuess), Millis::ZERO);
    let session = Session::new(1, mines::Mode::Free(setup), 1, Game::new(setup), now);
    let mut table = MinesTable::new(
        session,
        Jobs::posted(|it| POSTED.with_borrow_mut(|all| all.push(it)), Waker::default()),
    );
    table.act(MinesAction::Open, Cell::new(0, 0), now);
    let code = Game::share(table.session_mut());
    table.update(now);
    POSTED.take().into_iter().for_each(|parcel| parcel.work_here().unwrap());
    table.update(now);
    assert!(table.game().began_at().is_some());
    assert_eq!(Game::share(table.session_mut()), code);
}
