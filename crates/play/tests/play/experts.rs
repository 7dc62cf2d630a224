use sanpan_grid::{Cell, Millis, Outcome};
use sanpan_merge::{Rules, Tile};
use sanpan_mines::{Game, Grade, Mark, Move, Preset, Start};
use sanpan_play::progress::Category;
use sanpan_play::replay::{Replay, ReplayFile};
use sanpan_play::table::ResultTable;
use sanpan_play::{GameId, Language, Mode, Puzzle, Record, Records, Session, Shareable, mines};
use sanpan_video::Video;

use crate::records::{changed, result};
use crate::reviews::{review, review_of};

/// A won game with a question mark and a wasted click. Its mouse moves if it `is_tracked`.
fn played(is_tracked: bool) -> Session<Game> {
    let game = Game::on_known("..*.\n....".parse().unwrap()).unwrap();
    let mut session = Session::new(1, mines::Mode::Free(game.setup()), 0, game, Millis::ZERO);
    let [mine, number] = [Cell::new(0, 2), Cell::new(0, 1)];
    let marks =
        [Mark::Flag, Mark::Question, Mark::None, Mark::Flag].map(|mark| Move::Mark(mine, mark));
    let rest = [
        Move::Waste,
        Move::Chord(number),
        Move::Reveal(Cell::new(0, 3)),
        Move::Reveal(Cell::new(1, 3)),
    ];
    for (play, second) in
        [Move::Reveal(Cell::new(1, 0))].into_iter().chain(marks).chain(rest).zip(0..)
    {
        let now = Millis::from_secs(second);
        session.play(play.clone(), now).unwrap();
        if is_tracked {
            session.note_click(&if play == Move::Waste { Move::Reveal(mine) } else { play }, None);
            session.point_at([1.25, 0.5 * second as f32], now + Millis(500));
        }
    }
    session
}

#[test]
fn a_track_is_kept_by_a_save_and_a_replay_which_stay_in_version_1() {
    let session = played(true);
    assert_eq!(Session::<Game>::from_save(&session.to_save()).unwrap().track(), session.track());
    let text = session.to_replay_file(0).to_text();
    assert!(text.starts_with("{\"version\":1,"), "{text}");
    let replay =
        Replay::<Game>::from_file(&ReplayFile::from_bytes(text.as_bytes()).unwrap()).unwrap();
    assert_eq!(replay.track(), *session.track());
}

#[test]
fn a_game_comes_back_from_evf_with_its_figures_and_is_reviewed_from_its_second_click() {
    for is_tracked in [true, false] {
        let session = played(is_tracked);
        let replay = Replay::of(&session, 1_800_000_000);
        let video = Video::read("a.evf", &replay.to_evf().unwrap()).unwrap();
        assert_eq!((video.end().outcome(), video.time()), (Some(Outcome::Won), Millis(8000)));
        assert_eq!(video.clicks(), replay.track().clicks(Millis(8000)));

        let again =
            Replay::<Game>::from_file(&Replay::file_of_video(&video, String::new()).unwrap())
                .unwrap();
        assert_eq!(again.track().clicks(Millis(8000)), video.clicks());
        assert!(review_of(&again).moments.iter().all(|moment| moment.step > 0));
        assert_eq!(review(&session).moments[0].step, 0);
    }
}

#[test]
fn an_old_result_takes_the_figures_of_its_replay_and_is_otherwise_unchanged() {
    let session = played(false);
    let (old, tally) =
        (changed(session.result(5), |it| it.assisted = false), Replay::of(&session, 5).tally());
    let log =
        [old.clone(), old.with_tally(tally), old.clone()].map(|it| Record::Result(it).to_line());
    let records = Records::from_log(&log.concat()).0;
    assert_eq!(records.results(), [old.with_tally(tally)]);
    let counters = tally.counters.unwrap();
    assert_eq!([counters.left, counters.right, counters.chords, counters.wasted], [4, 4, 1, 1]);
    assert_eq!(records.standing(old.mode).games, 1);
}

fn stats(records: &Records, mode: Mode) -> Vec<String> {
    let stats =
        ResultTable::new(records, mode.game(), &Category::Mode(mode)).stats(Language::English);
    stats.iter().map(|stat| format!("{} {}", stat.label, stat.value)).collect()
}

#[test]
fn bests_and_streaks_go_by_fair_wins_and_sorting_puts_the_best_first() {
    let mode = Mode::from(mines::Mode::Free(Preset::Beginner.setup(Start::Safe)));
    let tally = Replay::of(&played(false), 0).tally();
    let mut records = Records::default();
    for (id, seconds, is_won, marks) in
        [(1, 8, true, 4), (2, 10, true, 0), (3, 6, false, 0), (4, 1, false, 0), (5, 4, true, 2)]
    {
        let game = changed(result(id, mode.clone(), 0).with_tally(tally), |it| {
            (it.time, it.outcome) = (
                Millis::from_secs(seconds),
                Some(if is_won { Outcome::Won } else { Outcome::Lost }),
            );
            it.tally.counters.as_mut().unwrap().marks = marks;
        });
        records.add(Record::Result(game));
    }
    let expected = [
        "Best 3BV/s 1.00",
        "Best efficiency 44%",
        "No-flag time 10.000",
        "No-flag 3BV/s 0.40",
        "Streak 1",
        "Best streak 2",
        "Last 100 won 3 / 5",
    ];
    assert_eq!(stats(&records, mode.clone()), expected);

    let mut table = ResultTable::new(&records, GameId::Mines, &Category::Mode(mode));
    let mut order_by = |column| {
        table.sort_by(column);
        table.rows().map(|row| row.result.id).collect::<Vec<_>>()
    };
    assert_eq!(
        [Some(0), Some(0), Some(1), None].map(&mut order_by),
        [[5, 1, 2, 3], [2, 1, 5, 3], [5, 1, 2, 3], [5, 3, 2, 1]]
    );
}

#[test]
fn the_rates_of_tiles_and_the_time_to_the_goal_come_from_the_log() {
    let mut records = Records::default();
    for (id, tile) in [(1, 2048), (2, 1024), (3, 1024), (4, 256)] {
        let game = sanpan_merge::Game::from_board(
            format!("{tile} 0 0 0{}", "\n0 0 0 0".repeat(3)).parse().unwrap(),
            false,
            1,
        )
        .unwrap();
        let ended =
            changed(Session::new(id, game.rules(), 1, game, Millis::ZERO).full_result(0), |it| {
                (it.outcome, it.assisted, it.past_goal, it.score) = (
                    Some(if tile == 2048 { Outcome::Won } else { Outcome::Lost }),
                    false,
                    false,
                    9,
                );
                it.time = Millis::from_secs(900);
            });
        if tile == 2048 {
            records.add(Record::Result(changed(ended.clone(), |it| {
                (it.outcome, it.past_goal, it.time) = (None, true, Millis::from_secs(600));
            })));
        }
        records.add(Record::Result(ended));
    }
    let expected = [
        "Largest tile 2048",
        "Fastest to goal 10:00",
        "Reached 2048 25%",
        "Reached 1024 75%",
        "Reached 512 75%",
        "Reached 256 100%",
    ];
    assert_eq!(stats(&records, Rules::default().into()), expected);
}

#[test]
fn a_grade_and_a_time_trial_need_version_2_and_have_codes() {
    let setup = Preset::Expert.setup(Start::NoGuess).with_grade(Grade::Tricky);
    let mut graded = Session::new(1, mines::Mode::Free(setup), 7, Game::new(setup), Millis::ZERO);
    let rules = Rules::default().with_trial(Tile::from_value(512));
    let mut trial = Session::new(1, rules, 7, sanpan_merge::Game::new(rules, 7), Millis::ZERO);
    for (puzzle, save) in [
        (Game::share(&mut graded), graded.to_save()),
        (sanpan_merge::Game::share(&mut trial), trial.to_save()),
    ] {
        assert_eq!(puzzle.to_string().parse::<Puzzle>().as_ref(), Ok(&puzzle));
        assert!(
            puzzle.to_string().starts_with("08") && save.starts_with("{\"version\":2,"),
            "{puzzle} {save}"
        );
    }
}
