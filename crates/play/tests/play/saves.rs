use sanpan_grid::{Cell, Direction, Millis, Rng};
use sanpan_merge::{Game, Rules};
use sanpan_play::replay::ReplayFile;
use sanpan_play::{FormatError, Game as _, Record, Session, Settings, Unsaved, link, mines};

fn session(side: u16, seed: u64) -> Session<Game> {
    let rules = Rules::new(side, false).unwrap();
    Session::new(1, rules, seed, Game::new(rules, seed), Millis::ZERO)
}

fn slide(session: &mut Session<Game>, rng: &mut Rng, now: Millis) -> bool {
    let direction = *rng.pick(&Direction::ALL).unwrap();
    session.game().plan(direction).is_ok_and(|play| session.play(play, now).is_ok())
}

fn write(file: &mut String, session: &mut Session<Game>, now: Millis) {
    match session.take_unsaved(now) {
        Some(Unsaved::Whole(text)) => *file = text,
        Some(Unsaved::Tail(lines)) => *file += &lines,
        None => {}
    }
}

/// Undo and redo against the obvious way, a stack of copies, and saves against both.
#[test]
fn undo_redo_and_saves_agree_with_a_stack_of_copies() {
    let (mut rng, mut session, mut file) = (Rng::new(1), session(8, 1), String::new());
    let (mut past, mut future) = (Vec::new(), Vec::new());
    for tick in 0..3000 {
        let (now, before) = (Millis(tick * 70), session.game().clone());
        match rng.below(10) {
            0..=2 => {
                assert_eq!(session.undo(now), !past.is_empty());
                if let Some(earlier) = past.pop() {
                    assert_eq!(*session.game(), earlier);
                    future.push(before);
                }
            }
            3 => {
                assert_eq!(session.redo(now).is_some(), !future.is_empty());
                if let Some(later) = future.pop() {
                    assert_eq!(*session.game(), later);
                    past.push(before);
                }
            }
            _ if slide(&mut session, &mut rng, now) => {
                past.push(before);
                future.clear();
            }
            _ => {}
        }
        write(&mut file, &mut session, now);
        if tick % 101 == 0 {
            for text in [file.clone(), session.to_save()] {
                let mut read = Session::<Game>::from_save(&text).unwrap();
                assert_eq!(
                    (read.game(), read.is_assisted()),
                    (session.game(), session.is_assisted())
                );
                read.redo(now);
                assert_eq!(read.game(), future.last().unwrap_or(session.game()));
            }
        }
    }
    assert!(past.len() > 600, "the run must pass several checkpoints");
}

#[test]
fn a_long_game_keeps_a_bounded_history() {
    let (mut rng, mut session, mut file) = (Rng::new(1), session(10, 1), String::new());
    while session.game().slides() < 100_100 {
        slide(&mut session, &mut rng, Millis::ZERO);
        write(&mut file, &mut session, Millis::ZERO);
    }
    assert!((50_000..51_000).contains(&session.steps().len()));
    assert_eq!(Session::<Game>::from_save(&file).unwrap().game(), session.game());
    let (last, now) = (session.game().clone(), Millis::ZERO);
    assert!(session.undo(now) && session.redo(now).is_some() && *session.game() == last);
}

#[test]
fn a_save_cut_anywhere_in_its_appended_lines_opens_at_the_last_whole_move() {
    let (mut rng, mut session, mut file) = (Rng::new(1), session(4, 1), String::new());
    write(&mut file, &mut session, Millis::ZERO);
    let mut states = vec![(file.len(), session.game().clone())];
    for _ in 0..8 {
        slide(&mut session, &mut rng, Millis::ZERO);
        write(&mut file, &mut session, Millis::ZERO);
        states.push((file.len(), session.game().clone()));
    }
    for cut in states[0].0..=file.len() {
        let (_, expected) = states.iter().rfind(|(length, _)| *length <= cut).unwrap();
        assert_eq!(Session::<Game>::from_save(&file[..cut]).unwrap().game(), expected);
    }
}

#[test]
fn damage_names_its_line_and_a_newer_version_is_told_apart() {
    let save = session(4, 1).to_save();
    let line_of = |text: String| match Session::<Game>::from_save(&text).err() {
        Some(FormatError::Damaged { line, .. }) => line,
        other => panic!("{other:?}"),
    };
    assert_eq!(line_of("junk\n".into()), 1);
    assert_eq!(line_of(save.replace("\"2048\"", "\"link\"")), 1);
    assert_eq!(line_of(save.clone() + "[5,\"undo\"]\n"), 3);
    assert_eq!(line_of(save.clone() + "[5,{\"move\":\"L992\"}]\n"), 3);
    assert_eq!(line_of(save + "[5,\"tick\"]\n[4,\"tick\"]\n"), 4);
    assert_eq!(
        Session::<Game>::from_save("{\"version\":3,\"all\":\"new\"}\n").err(),
        Some(FormatError::Newer(3))
    );
}

#[test]
fn the_minesweeper_clock_starts_at_the_first_reveal_and_a_pause_voids_the_record() {
    use sanpan_mines::{Game, Move, Setup, Start};
    let field: sanpan_mines::Field = ".*.".parse().unwrap();
    let mode = mines::Mode::Free(Setup::new(field.size(), 1, Start::Safe).unwrap());
    for pause in [false, true] {
        let mut session = Session::new(1, mode, 1, Game::deal(&mode, 1).unwrap(), Millis(0));
        session
            .play(Move::Begin { field: field.clone(), first: Cell::new(0, 0) }, Millis(5000))
            .unwrap();
        session.set_paused(pause, Millis(6000));
        session.set_paused(false, Millis(9000));
        session.play(Move::Reveal(Cell::new(0, 2)), Millis(9500)).unwrap();
        assert_eq!(session.elapsed(Millis(20_000)), Millis(if pause { 1500 } else { 4500 }));
        assert_eq!(session.result(0).record_time(), (!pause).then_some(Millis(4500)));
    }
}

#[test]
fn settings_survive_and_missing_ones_take_their_defaults() {
    let mut settings = Settings::default();
    settings.music_volume = 0;
    assert_eq!(Settings::from_text(&settings.to_text()).unwrap(), settings);
    assert_eq!(Settings::from_text(r#"{"version":1,"music_volume":0}"#).unwrap(), settings);
}

#[test]
fn a_game_is_stored_at_the_lowest_version_that_fits() {
    let game = sanpan_link::Game::deal(&link::Mode::Level(1), 1).unwrap();
    for (number, version) in [(60, 1), (101, 2)] {
        let session = Session::new(1, link::Mode::Level(number), 1, game.clone(), Millis::ZERO);
        let save = session.to_save();
        let result = Record::Result(session.result(0)).to_line();
        let replay = session.to_replay_file(0).to_text();
        for text in [&save, &result, &replay] {
            assert!(text.starts_with(&format!("{{\"version\":{version},")), "{text}");
        }
        assert_eq!(Session::<sanpan_link::Game>::from_save(&save).unwrap().game(), &game);
        assert_eq!(Record::all_in(&result).next(), Some(Ok(Record::Result(session.result(0)))));
        assert_eq!(ReplayFile::from_bytes(replay.as_bytes()).unwrap().to_text(), replay);
    }
}
