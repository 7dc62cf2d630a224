use proptest::prelude::*;
use sanpan_grid::{Cell, Millis, Outcome, Rng, Size};
use sanpan_link::{
    Board, Budget, Chapter, Difficulty, Event, Game, Goal, Hint, Level, Loss, Map, Move, NamedMap,
    NoLink, Rescue, Rules, Run, Setup, Shift, Special, Specials, Verdict, deal, hint, shuffle,
    solve,
};

use crate::boards::{any_shift, assert_clears, board, pair, seeded};
use crate::reference;

fn after(rows: &str, a: [u16; 2], b: [u16; 2], shift: Shift) -> Board {
    let mut board = board(rows);
    board.remove(pair(a, b), shift).unwrap();
    board
}

fn timed(rows: &str) -> Game {
    let rules = Rules::new(Shift::None, Difficulty::Normal, Some(Millis::from_secs(60)));
    Game::new(board(rows), rules).unwrap()
}

fn with_words(rows: u16, cols: u16, words: &str) -> Map {
    format!("{}\n+ {words}", Map::rectangle(Size::new(rows, cols)).unwrap()).parse().unwrap()
}

/// Plays a move, and checks that the game then survives being saved.
fn play(game: &mut Game, play: &Move, at: u64) -> Vec<Event> {
    let events = game.apply(play, Millis(at)).unwrap();
    assert_eq!(&serde_json::from_str::<Game>(&serde_json::to_string(game).unwrap()).unwrap(), game);
    events
}

/// Fails if a firecracker goes off on the way, or a tile is left.
fn assert_solves(start: &Board, shift: Shift, solution: &[[Cell; 2]]) {
    let mut board = start.clone();
    for &pair in solution {
        board.remove(pair, shift).unwrap();
        assert!(!board.is_burnt_out(), "{start:?}");
    }
    assert!(board.is_cleared());
}

#[test]
fn marks_and_goals_are_written_and_read() {
    let text = "~1 ?2 1!12\n2+ # .";
    assert_eq!(text.parse::<Board>().unwrap().to_string(), text);
    assert_eq!(text.parse::<Board>().unwrap().mirrored(), board("1!12 ?2 ~1/. # 2+"));
    for word in ["~.", "?#", "~", "1!", "1!256", "~1+", "~~1"] {
        assert!(word.parse::<Board>().is_err(), "{word}");
    }
    let text = "oo\n+ ice=3 firecracker=1 spare-fuse=4 combo=7";
    assert_eq!(text.parse::<Map>().unwrap().to_string(), text);
    assert!("oo\n+ lava=3".parse::<Map>().is_err());
}

#[test]
fn ice_is_no_pick_and_thaws_beside_a_removal_before_the_shift() {
    assert_eq!(board("1 ~1").link(pair([0, 0], [0, 1])), Err(NoLink::NoTile));
    assert!(!board("1 ~1").has_move());
    assert_eq!(after("1 1 ~2/. . ~2", [0, 0], [0, 1], Shift::None), board(". . 2/. . ~2"));
    // The upper tile falls to where a removed one was, and stays iced.
    assert_eq!(after("~2 ./~2 ./1 1", [2, 0], [2, 1], Shift::Down), board(". ./~2 ./2 ."));
}

#[test]
fn a_face_down_tile_links_and_turns_up_beside_an_empty_cell() {
    assert_eq!(after("1 ?1 ?2 ?2", [0, 0], [0, 1], Shift::None), board(". . 2 ?2"));
    assert_eq!(after("?2 ?3/2 3/1 #/1 #", [2, 0], [3, 0], Shift::Down), board(". 3/. 3/2 #/2 #"));
}

#[test]
fn a_firecracker_counts_other_pairs_and_loses_at_zero() {
    let mut game = timed("1 1 2 2 3!2 3");
    play(&mut game, &Move::Link(pair([0, 0], [0, 1])), 1);
    assert_eq!(game.board(), &board(". . 2 2 3!1 3"));
    let mut saved = game.clone();
    let events = play(&mut game, &Move::Link(pair([0, 2], [0, 3])), 2);
    assert_eq!((events.last(), game.rescue()), (Some(&Event::Lost(Loss::NoMoves)), None));
    play(&mut saved, &Move::Link(pair([0, 4], [0, 5])), 2);
    assert_eq!(saved.outcome(), None);
    let Hint::Safe(path) = hint(&board("1 1 2!1 2"), Shift::None, Budget::HINT) else { panic!() };
    assert!(path.ends().contains(&Cell::new(0, 2)));
}

#[test]
fn an_hourglass_adds_ten_seconds() {
    let mut game = timed("1+ 1 2 2");
    let events = play(&mut game, &Move::Link(pair([0, 0], [0, 1])), 0);
    assert_eq!(events[1], Event::TimeAdded(Millis::from_secs(10)));
    assert_eq!(game.time_left(Millis::ZERO), Some(Millis::from_secs(71)));
}

#[test]
fn another_goal_wins_with_tiles_left_and_a_missed_combo_loses() {
    let outcome = |words: &str, pause: u64| {
        let rules = Rules::new(Shift::None, Difficulty::Easy, None);
        let setup = Setup { map: with_words(4, 6, words), kinds: 4, rules };
        let dealt = deal(&setup.map, 4, Shift::None, Difficulty::Easy, &mut Rng::new(3)).unwrap();
        let mut game = setup.start(&mut Rng::new(3)).unwrap();
        for (turn, pair) in (0..).zip(dealt.solution) {
            if game.outcome().is_none() {
                play(&mut game, &Move::Link(pair), turn * pause);
            }
        }
        (game.outcome().unwrap(), game.pairs_left() > 0)
    };
    for words in ["ice=3 thaw", "firecracker=2 defuse", "combo=5"] {
        assert_eq!(outcome(words, 1000), (Outcome::Won, true), "{words}");
    }
    assert_eq!(outcome("combo=5", 4000), (Outcome::Lost, false));
}

#[test]
fn a_run_goes_through_every_shift_with_one_score_and_a_fresh_clock() {
    let mut setup = Run::setup();
    let mut game = setup.start(&mut Rng::new(0)).unwrap();
    let mut now = 0;
    for (number, shift) in (0..).zip(Shift::ALL) {
        let rng = &mut Rng::new(number);
        let dealt = deal(&setup.map, setup.kinds, shift, Difficulty::Normal, rng).unwrap();
        if number > 0 {
            play(&mut game, &Move::Shuffle(dealt.board), now);
        }
        assert_eq!(game.rules().shift, shift);
        assert_eq!(game.time_left(Millis(now)), Some(Millis::from_secs(300 - 10 * number)));
        assert_eq!(game.run().unwrap().lives, 6 + number as u8);
        for pair in dealt.solution {
            now += 2000;
            game.apply(&Move::Link(pair), Millis(now)).unwrap();
        }
        setup = game.next_setup().unwrap_or(setup);
    }
    // One unbroken combo of 936 pairs, and 228 seconds left on the first board down to 108.
    assert_eq!((game.outcome(), game.score()), (Some(Outcome::Won), 93_150 + 21_840));
}

#[test]
fn a_dead_end_in_a_run_costs_a_life_and_the_last_life_ends_it() {
    let with_lives = |lives: u8| {
        let mut saved = serde_json::to_value(timed("1 2/2 1")).unwrap();
        saved["goal"] = "run".into();
        saved["run"] = serde_json::json!({ "cleared": 0, "lives": lives });
        serde_json::from_value::<Game>(saved)
    };
    let mut game = with_lives(2).unwrap();
    assert_eq!(game.rescue(), Some(Rescue::SpendShuffle));
    play(&mut game, &Move::Shuffle(board("1 1/2 2")), 5);
    assert_eq!((game.run().unwrap().lives, game.aids_used().total()), (1, 0));
    assert_eq!(with_lives(1).unwrap().loss(), Some(Loss::NoMoves));
    assert!(with_lives(0).is_err() && with_lives(7).is_err());
}

#[test]
fn each_chapter_has_six_side_trails_on_shapes_of_their_own() {
    assert!(Chapter::all().all(|chapter| chapter.trails().count() == 6));
    let mut shapes: Vec<_> = NamedMap::all().iter().map(|named| named.map.spots()).collect();
    let mut taught = Vec::new();
    for trail in Level::trails() {
        let Setup { map, kinds, rules } = &trail.setup;
        assert_eq!(Level::find(trail.number), Some(trail));
        assert!(!shapes.contains(&map.spots()) && !map.is_plain(), "{}", trail.map_id);
        assert!(map.size().rows <= 11 && map.size().cols <= 19);
        shapes.push(map.spots());
        taught.extend(trail.teaches);
        assert!(map.specials().sorts().all(|sort| taught.contains(&sort)), "{}", trail.map_id);
        for seed in 0..20 {
            let dealt =
                deal(map, *kinds, rules.shift, rules.difficulty, &mut Rng::new(seed)).unwrap();
            assert_solves(&dealt.board, rules.shift, &dealt.solution);
            for &sort in Special::ALL {
                assert_eq!(
                    dealt.board.count_of(sort),
                    usize::from(map.specials()[sort]),
                    "{}",
                    trail.map_id
                );
            }
        }
    }
}

fn any_specials(most: u8) -> impl Strategy<Value = Specials> {
    [0..=most, 0..=most, 0..=most, 0..=most, 0..=2].prop_map(|counts| {
        let mut specials = Specials::default();
        specials.counts_mut().zip(counts).for_each(|((_, count), wanted)| *count = wanted);
        specials.spare_fuse = counts[4];
        specials
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn deals_and_shuffles_with_special_tiles_are_solvable(
        specials in any_specials(12), shift in any_shift(), played in 0..20_usize, seed: u64,
    ) {
        let rng = &mut Rng::new(seed);
        let map = Map::rectangle(Size::new(6, 7)).unwrap().with(specials, Goal::Clear);
        let dealt = deal(&map, 8, shift, Difficulty::Normal, rng).unwrap();
        assert_solves(&dealt.board, shift, &dealt.solution);
        let mut board = dealt.board;
        for &pair in &dealt.solution[..played] {
            board.remove(pair, shift).unwrap();
        }
        let shuffled = shuffle(&board, shift, rng).unwrap();
        assert_solves(&shuffled.board, shift, &shuffled.solution);
        assert!(board.shuffles_into(&shuffled.board));
        for sort in [Special::Firecracker, Special::Hourglass] {
            assert_eq!(shuffled.board.count_of(sort), board.count_of(sort));
        }
    }

    #[test]
    fn the_solver_agrees_with_trying_every_order(shift in any_shift(), is_still: bool, seed: u64) {
        let shift = if is_still { Shift::None } else { shift };
        let rng = &mut Rng::new(seed);
        let word = |tile: usize| match rng.below(7) {
            0 => format!("~{}", tile % 3 + 1),
            1 => format!("{}!{}", tile % 3 + 1, rng.below(6) + 1),
            _ => (tile % 3 + 1).to_string(),
        };
        let mut words: Vec<_> = (0..12).map(word).collect();
        rng.shuffle(&mut words);
        let board = board(&words.chunks(4).map(|row| row.join(" ")).collect::<Vec<_>>().join("/"));
        match solve(&board, shift, Budget::HINT) {
            Verdict::Solved(solution) => {
                assert_clears(&board, shift, &solution);
                assert_solves(&board, shift, &solution);
            }
            verdict => assert!(verdict == Verdict::Unsolvable && !reference::is_solvable(&board, shift)),
        }
    }
}
