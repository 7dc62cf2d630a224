use std::cell::RefCell;

use sanpan_client::{
    Jobs, LinkAction, LinkNews, LinkTable, MinesAction, MinesTable, Parcel, Table, Waker,
};
use sanpan_grid::{Cell, Millis};
use sanpan_link::{Aid, Difficulty, Event, Rules, Shift};
use sanpan_mines::{Game, Preset, Start};
use sanpan_play::{Session, Shareable, link, mines};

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

/// Four pairs, with undo and ten seconds.
fn hurried() -> LinkTable {
    let rules = Rules::new(Shift::None, Difficulty::Easy, Some(Millis::from_secs(10)));
    let board = "1 1\n2 2\n3 3\n4 4".parse().unwrap();
    let game = sanpan_link::Game::new(board, Rules { undo: true, ..rules }).unwrap();
    LinkTable::new(Session::new(1, link::Mode::default(), 1, game, Millis::ZERO), Jobs::inline())
}

#[test]
fn time_bought_at_the_last_moment_outlasts_any_undo_and_a_reload() {
    let (mut table, late) = (hurried(), Millis(12_500));
    for row in 0..3 {
        assert!(table.link([Cell::new(row, 0), Cell::new(row, 1)], Millis(1000)));
    }
    table.act(LinkAction::Aid(Aid::MoreTime), late);
    (0..3).for_each(|_| table.act(LinkAction::Undo, late));
    assert_eq!((table.game().pairs_left(), table.game().time_left(late)), (4, Some(late)));
    let reloaded = Session::<sanpan_link::Game>::from_save(&table.session().to_save()).unwrap();
    assert_eq!(reloaded.game(), table.game());
}

#[test]
fn a_hint_asked_for_again_before_a_move_is_shown_again_and_spent_once() {
    let mut table = hurried();
    for now in [0, 150, 2000].map(Millis) {
        table.act(LinkAction::Aid(Aid::Hint), now);
        assert!(matches!(table.update(now)[..], [LinkNews::Game(Event::Hinted(_))]));
    }
    assert_eq!(table.game().aids_used().total(), 1);
}
