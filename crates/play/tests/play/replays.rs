use sanpan_grid::{Direction, Millis, Rng};
use sanpan_merge::{Game, Rules};
use sanpan_play::replay::{Kind, MAX_BYTES, Playhead, Replay, ReplayError, ReplayFile, is_replay};
use sanpan_play::{FormatError, GameId, Session};
use sanpan_play::{Records, link};

/// A game of random slides, a tenth of a second apart, with its state after each.
fn random_game(side: u16, most: usize) -> (Session<Game>, Vec<Game>) {
    let (rules, mut rng) = (Rules::new(side, false).unwrap(), Rng::new(3));
    let mut session = Session::new(1, rules, 3, Game::new(rules, 3), Millis::ZERO);
    let mut states = vec![session.game().clone()];
    while session.is_live() && session.steps().len() < most {
        if let Ok(slide) = session.game().plan(*rng.pick(&Direction::ALL).unwrap()) {
            session.play(slide, Millis(100 * states.len() as u64)).unwrap();
            states.push(session.game().clone());
        }
    }
    (session, states)
}

fn read(bytes: &[u8]) -> Result<Replay<Game>, ReplayError> {
    Replay::from_file(&ReplayFile::from_bytes(bytes)?)
}

#[test]
fn a_file_gives_back_every_position() {
    let (session, states) = random_game(8, 17_000);
    let text = session.to_replay_file(1234).to_text();
    let replay = read(text.as_bytes()).unwrap();
    assert_eq!((replay.steps(), replay.date(), states.len()), (session.steps(), 1234, 17_001));
    for count in (0..17_000).step_by(997).chain([511, 512, 513, 16_384, 17_000]) {
        assert_eq!(replay.game_after(count), states[count], "{count}");
    }
    assert_eq!(replay.to_file().to_text(), text);
    let mailed = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(read(mailed.as_bytes()).unwrap().end(), session.game());
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    let bytes = random_game(3, 4).0.to_replay_file(0).to_text().into_bytes();
    for cut in 0..bytes.len() {
        let expected =
            if is_replay(&bytes[..cut]) { ReplayError::Truncated } else { ReplayError::NotAReplay };
        assert_eq!(read(&bytes[..cut]).err(), Some(expected), "{cut}");
    }
    for bit in 0..bytes.len() * 8 {
        let mut altered = bytes.clone();
        altered[bit / 8] ^= 1 << (bit % 8);
        assert!(read(&altered).is_err(), "{bit}");
    }
    assert_eq!(read(&[&bytes[..], b"[900,\"aid\"]\n"].concat()).err(), Some(ReplayError::Altered));
}

#[test]
fn a_good_checksum_does_not_excuse_bad_contents() {
    let (session, _) = random_game(4, 1);
    let (file, kind) = (session.to_replay_file(0), Kind::Solo(GameId::Merge));
    let header: serde_json::Value = file.header(kind).unwrap();
    let refusal = |kind, entries: &[(u64, &str)]| {
        read(ReplayFile::new(kind, &header, entries).to_text().as_bytes()).err().unwrap()
    };
    let line_of = |error| match error {
        ReplayError::Format(FormatError::Damaged { line, .. }) => line,
        other => panic!("{other:?}"),
    };
    assert_eq!(line_of(refusal(Kind::Battle, &[])), 1);
    assert_eq!(line_of(refusal(kind, &[(5, "L992")])), 3);
    assert_eq!(line_of(refusal(kind, &[(5, "aid"), (4, "aid")])), 4);
    let late_fault = [vec![(5, "aid"); 4500], vec![(4, "aid")]].concat();
    assert_eq!(line_of(refusal(kind, &late_fault)), 4503);
    assert_eq!(refusal(kind, &vec![(5, "aid"); 100_001]), ReplayError::TooLarge);

    let mut bytes = file.to_text().into_bytes();
    let newer = file.to_text().replacen("\"version\":1", "\"version\":3", 1);
    assert_eq!(read(newer.as_bytes()).err(), Some(FormatError::Newer(3).into()));
    bytes.resize(MAX_BYTES + 1, b' ');
    assert_eq!(read(&bytes).err(), Some(ReplayError::TooLarge));
    assert!(!is_replay(session.to_save().as_bytes()));
}

#[test]
fn playing_on_keeps_the_clock_and_the_past_and_counts_as_assisted() {
    let (session, states) = random_game(4, 20);
    let mut again = Replay::of(&session, 0).play_on(10, 2, &Records::default(), Millis(50_000));
    assert!(again.is_assisted() && again.is_live() && !session.is_assisted());
    assert_eq!((again.game(), again.elapsed(Millis(50_500))), (&states[10], Millis(1500)));
    assert!(again.undo(Millis(50_500)));
    let resumed = Session::<Game>::from_save(&again.to_save()).unwrap();
    assert_eq!((resumed.id(), resumed.game()), (2, &states[9]));
}

#[test]
fn playing_on_unlocks_no_level() {
    for (number, level) in [(1, Some(1)), (2, None)] {
        let (mode, now) = (link::Mode::Level(number), Millis::ZERO);
        let game: sanpan_link::Game = sanpan_play::Game::deal(&mode, 1).unwrap();
        let replay = Replay::of(&Session::new(1, mode, 1, game, now), 0);
        let again = replay.play_on(0, 2, &Records::default(), now);
        assert_eq!((again.result(0).mode.level_number(), again.game()), (level, replay.end()));
    }
}

#[test]
fn a_playhead_keeps_time_but_hurries_through_long_waits() {
    let mut playhead = Playhead::new(Millis::ZERO, [1000, 1000, 61_000].map(Millis));
    let at = |playhead: &mut Playhead, now| {
        playhead.advance(Millis(now));
        (playhead.count(), playhead.time().0)
    };
    playhead.set_playing(true, Millis(100));
    assert_eq!(at(&mut playhead, 1099), (0, 999));
    assert_eq!(at(&mut playhead, 1101), (2, 1000));
    playhead.change_speed(Millis(1101));
    assert_eq!(at(&mut playhead, 2101), (2, 31_000));
    assert_eq!((at(&mut playhead, 9000), playhead.is_playing()), ((3, 61_000), false));
    playhead.set_playing(true, Millis(9000));
    assert_eq!(playhead.count(), 0);
}

#[test]
fn a_playhead_reaches_every_move_even_of_one_instant() {
    let mut playhead = Playhead::new(Millis::ZERO, [0, 0, 0, u64::MAX].map(Millis));
    for count in 0..=5 {
        playhead.seek_after(count);
        assert_eq!(playhead.count(), count.min(4));
        playhead.seek_share(playhead.share_before(count));
        assert_eq!(playhead.count(), count.min(4));
    }
    let mut empty = Playhead::new(Millis(7), []);
    empty.set_playing(true, Millis::ZERO);
    empty.advance(Millis(1));
    assert_eq!((empty.count(), empty.time(), empty.is_playing()), (0, Millis(7), false));
}

#[test]
#[expect(deprecated, reason = "programs written against 0.1.0 call these")]
fn a_still_session_shows_a_replay_move_by_move() {
    let rules = sanpan_merge::Rules::default();
    let mut session = Session::new(1, rules, 7, sanpan_merge::Game::new(rules, 7), Millis(0));
    let mut slides = sanpan_grid::Direction::ALL.into_iter().map(|way| session.game().plan(way));
    session.play(slides.find_map(Result::ok).unwrap(), Millis(800)).unwrap();

    let replay = Replay::of(&session, 0);
    let mut still = replay.still(0);
    assert!(!still.show(&replay.steps()[0]).is_empty());
    assert_eq!((still.game(), still.elapsed(Millis(5000))), (session.game(), Millis(800)));
}
