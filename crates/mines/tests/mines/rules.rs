use sanpan_grid::{Cell, Grid, Millis, Outcome, Size};
use sanpan_mines::{Clicks, Event, Game, Look, Mark, Move, Refusal, Setup, Start};

use crate::reference::{game, position};

fn at(row: u16, col: u16) -> Cell {
    Cell::new(row, col)
}

fn flag(row: u16, col: u16) -> Move {
    Move::Mark(at(row, col), Mark::Flag)
}

/// Makes the moves a second apart, and gives the events of the last.
fn play(game: &mut Game, moves: &[Move]) -> Vec<Event> {
    let make = |(made, second)| game.apply(made, Millis::from_secs(second)).expect("a legal move");
    moves.iter().zip(1..).map(make).fold(Vec::new(), |_, events| events)
}

fn view(game: &Game) -> String {
    let show = |look: &Look| match *look {
        Look::Covered => '#',
        Look::Flag => 'F',
        Look::Question => '?',
        Look::Number(number) => char::from(b'0' + number),
        Look::Mine => '*',
        Look::Exploded => '!',
        Look::WrongFlag => 'x',
    };
    Grid::from_fn(game.size(), |cell| game.look(cell)).to_text("", show).replace('\n', " ")
}

#[test]
fn a_flood_spreads_outward_over_questions_and_stops_at_flags() {
    let mut game = game(".......*");
    let marks = [flag(0, 0), Move::Mark(at(0, 4), Mark::Question)];
    play(&mut game, &marks);
    let ripple = [3, 2, 4, 1, 5, 6].map(|col| at(0, col)).to_vec();
    assert_eq!(play(&mut game, &[Move::Reveal(at(0, 3))]), [Event::Revealed(ripple)]);
    assert_eq!((view(&game).as_str(), game.bbbv_solved()), ("F000001#", 0));

    let events = play(&mut game, &[Move::Mark(at(0, 0), Mark::None), Move::Chord(at(0, 1))]);
    assert_eq!(events, [Event::Revealed(vec![at(0, 0)]), Event::Won]);
    assert_eq!((view(&game).as_str(), game.bbbv_solved(), game.mines_left()), ("0000001F", 1, 0));
}

#[test]
fn the_largest_board_floods_in_one_move() {
    let mut game = game(&vec![".".repeat(256); 256].join(" "));
    let events = play(&mut game, &[Move::Reveal(at(0, 0))]);
    assert!(matches!(&events[..], [Event::Revealed(cells), Event::Won] if cells.len() == 65_536));
}

#[test]
fn a_wrong_chord_shows_the_mines_and_keeps_the_position_before_it() {
    let mut game = game("*.*.* ...*.");
    let flags = [flag(1, 0), flag(1, 2), flag(0, 4)];
    play(&mut game, &flags);
    let events = play(&mut game, &[Move::Reveal(at(1, 1)), Move::Chord(at(1, 1))]);
    let expected = [Event::Revealed(vec![at(0, 1)]), Event::Exploded(vec![at(0, 0), at(0, 2)])];
    assert_eq!(events, expected);
    assert_eq!((view(&game).as_str(), game.outcome()), ("!2!#F x2x*#", Some(Outcome::Lost)));
    assert_eq!(game.position(), position("????? ?2???"));
    assert_eq!(game.apply(&Move::Waste, Millis::ZERO), Err(Refusal::Over));
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let mut game = game("..*.* ..*..");
    play(&mut game, &[Move::Reveal(at(0, 0)), flag(0, 2)]);
    let (before, field) = (game.clone(), game.field().unwrap().clone());
    for (made, refusal) in [
        (Move::Begin { field, first: at(0, 3) }, Refusal::AlreadyBegun),
        (Move::Reveal(at(2, 0)), Refusal::OffBoard),
        (Move::Chord(at(0, 5)), Refusal::OffBoard),
        (flag(9, 9), Refusal::OffBoard),
        (Move::Reveal(at(0, 2)), Refusal::Flagged),
        (Move::Reveal(at(0, 1)), Refusal::Revealed),
        (flag(0, 1), Refusal::Revealed),
        (Move::Chord(at(0, 3)), Refusal::Covered),
        (Move::Chord(at(0, 1)), Refusal::FlagsDiffer),
        (Move::Chord(at(0, 0)), Refusal::NoChange),
        (flag(0, 2), Refusal::NoChange),
    ] {
        assert_eq!(game.apply(&made, Millis(9999)), Err(refusal), "{made:?}");
        assert_eq!(game, before);
    }
}

#[test]
fn the_first_move_must_keep_the_promise_of_the_setup() {
    let mut game = Game::new(Setup::new(Size::new(1, 5), 1, Start::Opening).unwrap());
    let begin = |text: &str, col| Move::Begin { field: text.parse().unwrap(), first: at(0, col) };
    play(&mut game, &[flag(0, 4)]);
    for (made, refusal) in [
        (Move::Reveal(at(0, 0)), Refusal::NotBegun),
        (begin("..*..", 4), Refusal::Flagged),
        (begin("..*..", 1), Refusal::WrongField),
        (begin("..**.", 0), Refusal::WrongField),
        (begin("..*.", 0), Refusal::WrongField),
    ] {
        assert_eq!(game.apply(&made, Millis::ZERO), Err(refusal), "{made:?}");
    }
    play(&mut game, &[begin("..*..", 0)]);
    assert_eq!((view(&game).as_str(), game.flags()), ("01##F", vec![at(0, 4)]));
}

#[test]
fn the_clock_runs_from_the_first_reveal_and_every_click_counts() {
    let mut game = game(".*.");
    assert_eq!(game.elapsed(Millis(500)), Millis::ZERO);
    let (left, right) = (Move::Reveal(at(0, 0)), Move::Reveal(at(0, 2)));
    play(&mut game, &[flag(0, 1), left, Move::Waste, Move::Aid, right]);
    assert_eq!(game.elapsed(Millis::from_secs(60)), Millis::from_secs(3));
    assert_eq!(game.clicks(), Clicks { reveals: 2, chords: 0, marks: 1, wasted: 1 });
    assert_eq!((game.clicks().total(), game.is_assisted(), game.bbbv_solved()), (4, true, 2));
}
