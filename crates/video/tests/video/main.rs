//! The readers, on small videos that these tests write.

#![cfg(test)]

mod writers;

use sanpan_grid::{Cell, Millis, Outcome, Rng};
use sanpan_mines::{Button, Game, Look};
use sanpan_video::{Action, MAX_BYTES, MAX_EVENTS, Video, VideoError};

use crate::writers::{all, avf, early_mvf, evf, rmv, script, win};

fn clicks(video: &Video) -> [u32; 3] {
    let clicks = video.clicks();
    [clicks.left, clicks.right, clicks.double]
}

fn played(steps: &str) -> Video {
    Video::read("a.evf", &evf(4, b"", &script(steps))).unwrap()
}

fn assert_moves_give_the_end(video: &Video) {
    let mut game = Game::on_known(video.field().clone()).unwrap();
    for (at, made) in video.moves() {
        game.apply(made, *at).unwrap();
    }
    assert_eq!(&game, video.end());
}

#[test]
fn every_version_of_every_format_gives_the_same_game_under_any_name() {
    for (name, file) in all(b"Ann") {
        for given in [name, "-", "wrong.EVF"] {
            let video = Video::read(given, &file).unwrap_or_else(|why| panic!("{name}: {why}"));
            assert!(name.ends_with(video.format().extension()));
            assert_eq!(video.field().to_string(), "........\n".repeat(6) + "*******.\n***.....");
            assert_eq!(video.player(), b"Ann");
            assert_eq!(video.end().outcome(), Some(Outcome::Won), "{name}");
            assert_eq!((video.time(), clicks(&video)), (Millis(1400), [4, 1, 2]), "{name}");
            let is_flag = |action| action == Action::Press(Button::Right);
            let flag = video.events().iter().find(|event| is_flag(event.action)).unwrap();
            assert_eq!((flag.at, flag.x, flag.y, video.cell_size()), (Millis(200), 104, 104, 16));
            assert_moves_give_the_end(&video);
        }
    }
    let nameless = Video::read("a.mvf", &early_mvf(None, &win(), b"0123456789")).unwrap();
    assert_eq!((nameless.player(), clicks(&nameless)), (&b""[..], [4, 1, 2]));
}

#[test]
fn clicks_are_counted_as_arbiter_counts_them() {
    for (steps, expected) in [
        // Wasted clicks count, even off the board, but a chord there does not.
        ("L00 l00 L00 l00 L99 l99 R00 r00 R99 r99 M00 m00 M99 m99", [3, 2, 1]),
        // A right press that marks nothing and begins chords is no right click.
        ("L00 l00 R57 L57 l57 L57 l57 r57", [1, 0, 2]),
        ("L00 l00 R57 r57 L57 R57 r57 l57", [1, 1, 1]),
        // Before the first reveal, clicks count only while a flag stands.
        ("R66 r66 R66 r66 M00 m00 L99 l99 L00 l00", [1, 0, 0]),
        ("f66 L66 l66 L00 l00", [2, 1, 0]),
        // EVF's events that do not say which button moved, or which way.
        ("x00 x00 y66 B57 l57 r57 z67 z67", [1, 1, 2]),
        // Nothing counts after the end.
        ("L00 l00 L60 l60 L77 l77", [2, 0, 0]),
    ] {
        assert_eq!(clicks(&played(steps)), expected, "{steps}");
    }
}

#[test]
fn a_click_acts_where_it_ends_and_the_left_button_never_chords() {
    let look = |steps| played(steps).end().look(Cell::new(6, 7));
    assert_eq!(look("L00 l00 L99 l67"), Look::Number(1));
    assert_eq!(look("L00 l00 L67 l99"), Look::Covered);
    assert_eq!(look("L00 l00 R66 r66 L57 l57"), Look::Covered);
    let with_shift = Video::read("", &avf(b"", &script("L00 l00 R66 r66 x57 y57"), false)).unwrap();
    assert_eq!(
        (with_shift.end().look(Cell::new(6, 7)), clicks(&with_shift)),
        (Look::Number(1), [1, 1, 1])
    );
}

#[test]
fn the_time_runs_from_the_first_reveal_to_the_end_or_the_last_event() {
    let result = |steps| (played(steps).end().outcome(), played(steps).time());
    assert_eq!(result("R66 r66 L00 l00 L60 l60 v00"), (Some(Outcome::Lost), Millis(200)));
    assert_eq!(result("R66 r66 L00 l00 L67 l67 v00"), (None, Millis(300)));
}

#[test]
fn question_marks_follow_flags_where_the_player_had_them_on() {
    let look = |question_marks| {
        let file = avf(b"", &script("L00 l00 R66 r66 R66 r66"), question_marks);
        Video::read("", &file).unwrap().end().look(Cell::new(6, 6))
    };
    assert_eq!([true, false].map(look), [Look::Question, Look::Covered]);
}

#[test]
fn rmv_has_flags_from_before_the_start_and_short_moves() {
    let video = Video::read("", &rmv(2, b"", &win(), &[[1, 7]])).unwrap();
    assert_eq!(video.end().flags(), [Cell::new(6, 6), Cell::new(7, 1)]);
    assert_eq!(clicks(&video), [4, 2, 2]);
    let last = video.events().last().unwrap();
    assert_eq!((last.at, last.x, last.y), (Millis(1505), 56 + 7, 120 - 8));
}

#[test]
fn damage_is_refused_with_its_cause() {
    use VideoError::{BadBoard, BadEvents, BadHeader, FalseWin, OtherRules, UnknownVersion};
    let changed = |mut file: Vec<u8>, place: usize, byte| {
        file[place] = byte;
        file
    };
    let won = || evf(3, b"", &win());
    let arbiter = || avf(b"", &win(), false);
    let second_of_event = |index: usize| 6 + 20 + 5 + 53 + 8 * index + 2;
    for (name, file, cause) in [
        ("a.txt", b"Dear Ann, here is my best game.".to_vec(), VideoError::NotAVideo),
        ("a.evf", changed(won(), 0, 5), UnknownVersion),
        ("a", changed(rmv(2, b"", &win(), &[]), 5, 3), UnknownVersion),
        ("a.evf", changed(won(), 3, 0), BadBoard),
        ("a.evf", changed(won(), 6, 11), BadBoard),
        ("a.evf", changed(won(), 7, 0), BadHeader),
        ("a.evf", changed(won(), 9, 11), OtherRules),
        ("a.evf", evf(3, b"", &[(0, 13, 0, 0)]), BadEvents),
        ("a.evf", evf(3, b"", &[(5000, 2, 0, 0), (0, 3, 0, 0)]), BadEvents),
        ("a.evf", evf(3, b"", &script("R00 r00")), BadEvents),
        ("a.rmv", rmv(1, b"", &win()[..6], &[]), FalseWin),
        ("a.avf", changed(arbiter(), 5, 7), BadHeader),
        ("a.avf", changed(arbiter(), 6, 9), BadBoard),
        ("a.avf", changed(arbiter(), 7, 2), BadBoard),
        ("a.avf", changed(arbiter(), second_of_event(4), 0), BadEvents),
    ] {
        assert_eq!(Video::read(name, &file).err(), Some(cause), "{name}: {file:?}");
    }
}

#[test]
fn the_limits_hold_and_a_button_that_never_comes_up_costs_nothing() {
    let presses = |count| evf(3, b"", &[vec![(0, 2, 0, 0); count], vec![(0, 3, 0, 0)]].concat());
    assert_eq!(Video::read("a.evf", &presses(MAX_EVENTS - 1)).unwrap().events().len(), MAX_EVENTS);
    assert_eq!(Video::read("a.evf", &presses(MAX_EVENTS)).err(), Some(VideoError::TooLarge));
    let mut padded = presses(1);
    padded.resize(MAX_BYTES + 1, 0);
    assert_eq!(Video::read("a.evf", &padded).err(), Some(VideoError::TooLarge));
}

#[test]
fn every_cut_is_refused_as_one() {
    for (name, file) in all(b"Ann") {
        for cut in 0..file.len() {
            let refusal = Video::read(name, &file[..cut]).err();
            assert_eq!(refusal, Some(VideoError::Truncated), "{name}: {cut} of {}", file.len());
        }
    }
}

#[test]
fn a_changed_video_is_refused_or_plays_by_the_rules() {
    let mut rng = Rng::new(1);
    for (name, file) in all(b"Ann") {
        let mut read = 0;
        for _ in 0..1000 {
            let mut file = file.clone();
            for _ in 0..=rng.below(3) {
                let place = rng.below(file.len());
                match rng.below(5) {
                    0 => drop(file.remove(place)),
                    1 => file.insert(place, rng.below(256) as u8),
                    2 => file[place] = [0, 1, 127, 128, 255][rng.below(5)],
                    _ => file[place] ^= 1 << rng.below(8),
                }
            }
            if let Ok(video) = Video::read(name, &file) {
                assert!(video.events().is_sorted_by_key(|event| event.at));
                assert_moves_give_the_end(&video);
                read += 1;
            }
        }
        assert!((1..1000).contains(&read), "{name}: {read}");
    }
}
