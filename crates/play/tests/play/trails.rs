use sanpan_grid::Millis;
use sanpan_link::{Budget, Level, Move, Verdict, solve};
use sanpan_play::replay::Replay;
use sanpan_play::rewards::Rewards;
use sanpan_play::{BoardFile, Game, Language, Mode, Puzzle, Records, Session, Shareable, link};

use crate::codes::{dealt, fingerprint};
use crate::reviews::review;

fn begun(mode: link::Mode) -> Session<sanpan_link::Game> {
    let game = sanpan_link::Game::deal(&mode, 5).unwrap();
    Session::new(1, mode, 5, game, Millis::ZERO)
}

fn won(number: u16) -> Session<sanpan_link::Game> {
    let mut session = begun(link::Mode::Level(number));
    let game = session.game();
    let Verdict::Solved(pairs) = solve(game.board(), game.rules().shift, Budget::THOROUGH) else {
        panic!("{number} was not solved")
    };
    for pair in pairs {
        _ = session.play(Move::Link(pair), Millis(500));
    }
    assert!(session.result(0).is_win(), "{number}");
    session
}

#[test]
fn every_side_trail_is_saved_replayed_and_reviewed() {
    for trail in Level::trails() {
        let session = won(trail.number);
        let save = session.to_save();
        assert!(save.starts_with(r#"{"version":2,"#), "release 0.1.0 must know it as newer");
        let read = Session::<sanpan_link::Game>::from_save(&save).unwrap();
        assert_eq!(read.game(), session.game());
        let replay =
            Replay::<sanpan_link::Game>::from_file(&Replay::of(&session, 0).to_file()).unwrap();
        assert_eq!(replay.end(), session.game());
        assert!(!review(&session).summary.is_empty());
    }
    assert!(won(1).to_save().starts_with(r#"{"version":1,"#));
}

#[test]
fn the_codes_and_deals_of_dealer_2_are_pinned() {
    let mut special = Level::find(136).unwrap().setup.clone();
    special.kinds = 9;
    let trails = Level::trails().iter().map(|trail| link::Mode::Level(trail.number));
    let deals = trails.chain([link::Mode::run(), link::Mode::Custom(special)]).map(|mode| {
        let mut session = begun(mode);
        let code = Shareable::share(&mut session).to_string();
        let deal = dealt(&code.parse::<Puzzle>().unwrap());
        assert_eq!(deal, session.game().board().to_string());
        code + &deal
    });
    assert_eq!(fingerprint(deals), 4_160_385_823_876_828_700);
}

#[test]
fn a_board_file_keeps_its_marks_and_so_does_its_code() {
    let text = "1 1 ~2 2\n3!9 ?4 4+ 3";
    let read = BoardFile::read(text, sanpan_play::GameId::Link).unwrap();
    assert_eq!(read, BoardFile::Link(text.parse().unwrap()));
    let puzzle = read.puzzle(sanpan_link::Shift::None, 1).unwrap();
    assert!(dealt(&puzzle).contains("3!9"));
    assert_eq!(dealt(&puzzle.to_string().parse().unwrap()), dealt(&puzzle));
}

#[test]
fn stars_open_side_trails_and_earn_rewards_once() {
    let mut records = Records::default();
    let first_trail = Mode::from(link::Mode::Level(101));
    let mut earned = Vec::new();
    for (id, number) in (1..).zip([1, 1, 2, 101, 3]) {
        assert_eq!(records.is_open(&first_trail), id > 3);
        let before = Rewards::of(&records);
        let mut result = won(number).result(0);
        result.id = id;
        records.add(sanpan_play::Record::Result(result));
        let news = Rewards::of(&records).since(&before, Language::English);
        earned.push(news.into_iter().map(|it| it.title).collect::<Vec<_>>().join(", "));
    }
    let trail = "Side trail 2, Off the path";
    assert_eq!(earned, ["First step", "", "Side trail 1", trail, "The Meadow scene"]);
}
