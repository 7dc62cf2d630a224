use std::cell::RefCell;
use std::rc::Rc;

use egui::{Event, Key, OutputCommand};
use egui_kittest::kittest::Queryable;
use sanpan_grid::Cell;
use sanpan_gui::{File, FileDialogs, Opening, Platform};
use sanpan_play::{GameId, mbf};

use crate::driver::{DESKTOP, Driver, PHONE, key_events, pass_midnight, today};

/// Presses the focused button, and gives what it put on the clipboard.
pub(crate) fn copied(driver: &mut Driver) -> String {
    driver.frame(key_events(Key::Enter));
    match &driver.harness().output().platform_output.commands[..] {
        [OutputCommand::CopyText(text)] => text.clone(),
        other => panic!("nothing was copied: {other:?}"),
    }
}

pub(crate) fn enter_code(driver: &mut Driver, code: &str) {
    driver.click("Open");
    driver.send([Event::Paste(code.to_owned())]);
    driver.key(Key::Enter);
    driver.wait(1.0);
}

/// The home screen, after picking a file. Saved files land on the pile.
pub(crate) fn pick(name: &str, bytes: &[u8]) -> (Driver, Rc<RefCell<Vec<File>>>) {
    let pile = Rc::new(RefCell::new(vec![File { name: name.into(), bytes: bytes.into() }]));
    let platform = Platform { files: FileDialogs::Pile(pile.clone()), ..Platform::detached(1) };
    let mut driver = Driver::new(platform, Opening::Home, DESKTOP);
    driver.click("Open");
    driver.click("Choose a file");
    (driver, pile)
}

fn open_daily(driver: &mut Driver, game: GameId) {
    let button = driver.harness().get_all_by_label("Daily").nth(game as usize).unwrap().rect();
    driver.click_at(button.center());
}

fn marked_cell(driver: &Driver) -> Option<Cell> {
    driver
        .board()
        .entries()
        .find(|(_, (what, _))| what.contains("start here"))
        .map(|(cell, _)| cell)
}

#[test]
fn a_code_gives_another_player_the_same_mines_from_the_marked_cell() {
    let mut sharer = Driver::new(Platform::detached(1), Opening::Game(GameId::Mines), DESKTOP);
    sharer.click_cell([7, 2]);
    let board = sharer.board_text();
    sharer.key(Key::Escape);
    sharer.click("Share");
    let code = copied(&mut sharer);
    assert!(code.len() <= 29, "{code}");

    let mut friend = Driver::new(Platform::detached(2), Opening::Home, DESKTOP);
    enter_code(&mut friend, &code.to_lowercase().replace('-', " "));
    assert_eq!(marked_cell(&friend), Some(Cell::new(7, 2)));
    friend.click_cell([0, 9]);
    assert_eq!(friend.board_text(), board);
}

#[test]
fn a_mistyped_code_is_explained_and_can_be_mended() {
    let code = sanpan_play::daily::puzzle(GameId::Merge, "2020-02-02".parse().unwrap()).to_string();
    let (start, last) = code.split_at(code.len() - 1);
    let mut driver = Driver::home(PHONE);
    enter_code(&mut driver, start);
    driver.assert_shows("That code has a mistake in it");
    driver.send([Event::Text(last.to_owned())]);
    driver.key(Key::Enter);
    driver.assert_shows("Score 0");
}

#[test]
fn a_daily_puzzle_counts_once_and_its_result_can_be_copied() {
    let mut driver = Driver::home(DESKTOP);
    open_daily(&mut driver, GameId::Merge);
    driver.click("Play today's puzzle");
    driver.assert_shows("1 March · 4 × 4");
    let deal = driver.board_text();
    driver.key(Key::A);
    driver.click("Back");
    driver.click("Continue");
    driver.key(Key::Escape);
    while !driver.shows("Calendar") {
        driver.frame([Key::A, Key::W, Key::D, Key::S].repeat(20).into_iter().flat_map(key_events));
        driver.wait(1.0);
    }
    driver.click("Calendar");
    driver.assert_shows("Streak 1");
    driver.assert_shows("1 March · Solved");
    let message = copied(&mut driver);
    assert!(message.starts_with("Sanpan daily · 2048 · 2028-03-01\n✅"), "{message}");

    driver.click("Practise");
    assert_eq!((driver.board_text(), driver.shows("Daily")), (deal, false));
    driver.assert_shows("Practice");
    driver.assert_shows("1 March · 4 × 4");
    driver.click("Back");
    assert_eq!(copied(&mut driver), message);

    let mut friend = Driver::new(Platform::detached(2), Opening::Home, DESKTOP);
    enter_code(&mut friend, &message);
    friend.assert_shows("1 March · 4 × 4");
}

#[test]
fn a_calendar_left_open_overnight_offers_the_new_day_unless_a_game_is_unfinished() {
    let mut driver =
        Driver::new(Platform { today, ..Platform::detached(1) }, Opening::Home, DESKTOP);
    open_daily(&mut driver, GameId::Merge);
    pass_midnight();
    driver.click("Play today's puzzle");
    driver.assert_shows("2 March · 4 × 4");
    driver.send([Key::A, Key::D].into_iter().flat_map(key_events));
    driver.click("Back");
    pass_midnight();
    driver.click("Continue");
    driver.assert_shows("2 March · 4 × 4");
}

#[test]
fn home_calls_an_unfinished_daily_puzzle_by_that_name() {
    let mut driver = Driver::home(DESKTOP);
    open_daily(&mut driver, GameId::Merge);
    driver.click("Play today's puzzle");
    driver.key(Key::A);
    driver.click("Back");
    driver.click("Back");
    driver.assert_shows("Continue · Daily");
}

#[test]
fn a_daily_attempt_outlasts_other_games_and_is_spent_once_it_is_deleted() {
    let mut driver = Driver::home(PHONE);
    open_daily(&mut driver, GameId::Mines);
    driver.key(Key::Enter);
    driver.key(Key::F2);
    driver.assert_shows("This game is kept");
    driver.click("Start anew");
    driver.wait(1.0);
    driver.click_cell([0, 0]);
    driver.key(Key::F2);
    driver.click("Back");
    driver.assert_shows("1 March · In progress");
    for button in ["Back", "Minesweeper · Unfinished games", "Delete Daily · 1 March", "Cancel"] {
        driver.click(button);
    }
    driver.click("Delete Daily · 1 March");
    driver.assert_shows("cannot be brought back");
    let delete =
        driver.controls(egui::accesskit::Role::Button).into_iter().find(|it| it.0 == "Delete");
    driver.click_at(delete.unwrap().1.center());
    driver.wait(1.0);
    open_daily(&mut driver, GameId::Mines);
    driver.assert_shows("1 March · Not solved");
    driver.click("Previous month");
    driver.assert_shows("February 2028");
    driver.assert_shows("Not played");
}

#[test]
fn a_spreadsheet_is_played_as_it_stands_or_used_as_a_map() {
    let gbk = b"\xB5\xDA\xD2\xBB\xB9\xD8\r\n\xA3\xB1\xA3\xAC\xA3\xAC\xA3\xB1\r\n3,#,3\r\n";
    let (mut driver, _) = pick("level.csv", gbk);
    driver.click("Play this board");
    assert_eq!(driver.board_text(), "panda,empty,panda\nfox,wall,fox");

    let (mut driver, _) = pick("level.csv", gbk);
    driver.click("Deal on this shape");
    assert_eq!(driver.board_text(), "panda,empty,panda\npanda,wall,panda");
    pick("level.csv", b"1,1\n2,x\n").0.assert_shows("Line 2, cell 2");
}

#[test]
fn an_mbf_board_is_played_saved_again_and_found_in_the_records() {
    let bytes = mbf::write(&"...*\n....\n....".parse().unwrap()).unwrap();
    let (mut driver, pile) = pick("board.mbf", &bytes);
    driver.key(Key::Enter);
    driver.click_cell([2, 0]);
    driver.wait(1.0);
    driver.assert_shows("sets no time record");
    driver.click("Share");
    driver.click("Save board as MBF");
    assert_eq!(pile.borrow()[1], File { name: "3x4-1.mbf".into(), bytes });

    driver.click("Back");
    driver.click("Home");
    driver.click("Records");
    driver.assert_shows("Win rate 100%");
    driver.assert_shows("Best time –");
    driver.click("Watch the replay: Won");
    assert_eq!(driver.board().size().area(), 12);
}

#[test]
fn trying_again_on_a_minefield_from_a_file_keeps_its_mines() {
    let (mut driver, _) = pick("field.txt", b"..*..\n*...*\n..*..");
    driver.key(Key::Enter);
    let lose = |driver: &mut Driver| {
        driver.click_cell([0, 2]);
        driver.wait(1.0);
        driver.board_text().replace(" hinted", "")
    };
    let mines = lose(&mut driver);
    assert!(driver.texts().contains(&"3 × 5 · 4 mines".to_owned()), "no safe start is promised");
    driver.click("Try again");
    assert_eq!(lose(&mut driver), mines);
    driver.assert_shows("New game");
}

#[derive(Debug)]
struct Dropped(tempfile::NamedTempFile);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &std::path::Path {
        self.0.path()
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(self.path()).map_err(|error| error.to_string())
    }
}

#[test]
fn a_board_dropped_on_a_game_takes_its_place() {
    let mut driver = Driver::new(Platform::detached(1), Opening::Game(GameId::Merge), DESKTOP);
    let file = std::sync::Arc::new(Dropped(tempfile::NamedTempFile::new().unwrap()));
    std::fs::write(file.0.path(), "2048\n2;;\n;64;\n;;").unwrap();
    driver.harness().input_mut().dropped_files.push(file.clone());
    // The file is read on a thread.
    assert!((0..2000).any(|_| {
        driver.frame([]);
        driver.shows("Play this board")
    }));
    driver.click("Play this board");
    assert_eq!(driver.board_text(), "2,empty,empty\nempty,64,empty\nempty,empty,empty");
    driver.click("Back");
    driver.assert_shows("Records");
}

#[test]
fn a_pages_address_opens_its_code_or_says_what_is_wrong() {
    let mut driver = Driver::home(DESKTOP);
    for (code, shown) in
        [("0430-807F-ZPVF-A39V-NG", "a mistake"), ("0430%20807F-ZPVF-A39V-MG", "Score 0")]
    {
        let app = driver.harness().state_mut().as_mut().unwrap();
        app.open_link(&format!("https://example.org/#code={code}"));
        driver.wait(0.5);
        driver.assert_shows(shown);
    }
}

#[test]
fn a_pasted_board_is_played_and_a_text_with_none_gets_examples() {
    let mut driver = Driver::home(PHONE);
    enter_code(&mut driver, "2\t0\t0\r\n0\t8\t0\r\n0\t0\t4\r\n");
    driver.assert_shows("3 × 3");
    driver.click("Play this board");
    driver.wait(1.0);
    assert!(driver.board()[Cell::new(1, 1)].0.contains('8'));

    let mut driver = Driver::home(PHONE);
    enter_code(&mut driver, "Dear Wen,\nsee you soon");
    driver.assert_shows("No board was found.");
    driver.assert_shows("0 4 0");

    let mut driver = Driver::home(PHONE);
    enter_code(&mut driver, &format!("{}\n", "*.......".repeat(25)).repeat(120));
    driver.assert_shows("That is too long to paste.");
}

#[test]
fn open_imports_exported_progress_and_shows_examples_for_a_file_with_no_board() {
    let (exported, _) = sanpan_client::Profile::in_memory().export().poll().unwrap();
    pick("progress.json", exported.as_bytes()).0.assert_shows("Imported.");
    pick("notes.txt", b"Buy more tea.").0.assert_shows("0 4 0");
}
