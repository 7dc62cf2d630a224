use proptest::prelude::*;
use sanpan_grid::{Millis, Rng, Size};
use sanpan_link::{
    Board, Budget, Difficulty, Game, GameError, Kind, Map, Move, Path, Preset, Rules, Search,
    Setup, Shift, bomb, shuffle,
};
use serde_json::{from_str, from_value, json, to_string, to_value};

use crate::boards::{any_shift, board, pair, seeded};

#[test]
fn ids_are_the_stored_names() {
    assert_eq!(json!(Shift::ALL), json!(Shift::ALL.map(Shift::id)));
    assert_eq!(json!(Difficulty::ALL), json!(Difficulty::ALL.map(Difficulty::id)));
    assert_eq!(json!(Preset::ALL), json!(Preset::ALL.map(Preset::id)));
    assert_eq!(json!(Search::ALL), json!(Search::ALL.map(Search::id)));
}

#[test]
fn moves_are_compact() {
    let moves =
        [Move::Link(pair([0, 1], [2, 3])), Move::Shuffle(board("1 # / . 1")), Move::TimeOut];
    let text = r#"[{"link":[[0,1],[2,3]]},{"shuffle":"1 #\n. 1"},"time-out"]"#;
    assert_eq!(to_string(&moves).unwrap(), text);
}

#[test]
fn bad_boards_maps_and_paths_are_refused() {
    for text in ["", "0", "256", "1 1\n1", "x", &"1 ".repeat(65)] {
        assert!(from_value::<Board>(json!(text)).is_err(), "{text}");
    }
    for size in [Size::new(0, 3), Size::new(65, 1), Size::new(u16::MAX, u16::MAX)] {
        assert!(Map::rectangle(size).is_err(), "{size:?}");
    }
    for text in [
        "[[0,0]]",
        "[[0,0],[0,0]]",
        "[[0,0],[1,1]]",
        "[[-1,0],[1,0]]",
        "[[0,0],[0,1],[0,2]]",
        "[[0,0],[0,32767],[1,32767],[1,0]]",
    ] {
        assert!(from_str::<Path>(text).is_err(), "{text}");
    }
}

#[test]
fn a_game_needs_pairs() {
    let rules = Rules::new(Shift::None, Difficulty::Easy, None);
    assert_eq!(Game::new(board(". #"), rules), Err(GameError::NoTiles));
    assert_eq!(Game::new(board("1 2 2"), rules), Err(GameError::Unpaired(Kind::FIRST)));
}

#[test]
fn a_save_that_contradicts_itself_is_refused() {
    let game = Preset::Fruit.setup(Difficulty::Hard).start(&mut Rng::new(1)).unwrap();
    for (field, value, part) in [
        ("/tally/pairs", json!(u32::MAX), "score"),
        ("/tally/points", json!(10), "score"),
        ("/tally/combo", json!(u32::MAX), "score"),
        ("/tally/spent/bombs", json!(1), "aids"),
        ("/hinted", json!([[[0, 0], [99, 99]]]), "hints"),
        ("/tally/timed_out", json!(true), "clock"),
        ("/tally/last_move_at", json!(u64::MAX), "clock"),
    ] {
        let mut save = to_value(&game).unwrap();
        *save.pointer_mut(field).unwrap() = value;
        let error = from_value::<Game>(save).unwrap_err().to_string();
        assert_eq!(error, format!("the saved game's {part} cannot be right"));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_game_survives_saving_and_replaying(shift in any_shift(), level in 0..3_usize, seed: u64) {
        let rng = &mut Rng::new(seed);
        let rules = Rules::new(shift, Difficulty::ALL[level], Some(Millis::from_secs(20)));
        let setup = Setup { map: "oooooo\noo#ooo\nooo#oo\noooooo".parse()?, kinds: 8, rules };
        let mut game = from_str::<Setup>(&to_string(&setup)?)?.start(rng)?;
        let (mut replay, mut at) = (game.clone(), Millis::ZERO);
        while game.outcome().is_none() {
            at += Millis(rng.below(3000) as u64);
            let action = match (rng.below(10), bomb(game.board(), shift, Budget(0), rng)) {
                (0, _) => Move::TimeOut,
                (1, _) => Move::MoreTime,
                (2, _) | (_, None) => Move::Shuffle(shuffle(game.board(), shift, rng)?.board),
                (3, Some(pair)) => Move::Hint(pair),
                (4, Some(pair)) => Move::Bomb(pair),
                (_, Some(pair)) => Move::Link(pair),
            };
            if let Ok(events) = game.apply(&action, at) {
                prop_assert_eq!(replay.apply(&from_str(&to_string(&action)?)?, at)?, events);
            }
            prop_assert_eq!(&replay, &game);
            prop_assert_eq!(&from_str::<Game>(&to_string(&game)?)?, &game);
        }
    }
}
