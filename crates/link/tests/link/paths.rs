use std::collections::HashSet;

use proptest::prelude::*;
use sanpan_link::{NoLink, Path, Point, Search};

use crate::boards::{any_board, board, pair, seeded};
use crate::reference::{best_path, is_free, twins};

#[test]
fn the_path_shown_is_the_shortest_and_then_the_straightest() {
    for (rows, points) in [
        ("1 1", "[[0,0],[0,1]]"),
        ("1 . . 1", "[[0,0],[0,3]]"),
        ("1 . . / # . . / # . 1", "[[0,0],[0,2],[2,2]]"),
        ("1 . # / # . # / # . 1", "[[0,0],[0,1],[2,1],[2,2]]"),
        ("1 # 1 / # # #", "[[0,0],[-1,0],[-1,2],[0,2]]"),
        ("# 1 / # # / # 1", "[[0,1],[0,2],[2,2],[2,1]]"),
    ] {
        let path = board(rows).first_link().unwrap();
        assert_eq!(serde_json::to_string(&path).unwrap(), points, "{rows}");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let board = board("1 2 . / 2 1 #");
    for (to, cause) in [
        ([0, 0], NoLink::SameCell),
        ([0, 1], NoLink::OtherKind),
        ([0, 2], NoLink::NoTile),
        ([1, 2], NoLink::NoTile),
        ([0, 3], NoLink::OffBoard),
        ([u16::MAX, 0], NoLink::OffBoard),
        ([1, 1], NoLink::NoPath),
    ] {
        assert_eq!(board.link(pair([0, 0], to)), Err(cause));
        assert!(!board.can_link(pair([0, 0], to)));
        for search in Search::ALL {
            assert_eq!(search.trace(&board, pair([0, 0], to)).link, Err(cause));
        }
    }
}

#[test]
fn each_search_visits_cells_in_its_own_order() {
    let board = board("# # # # / 1 . . 1 / # . # # / # # # #");
    let visited = |search: Search| -> Vec<[i16; 2]> {
        search.trace(&board, pair([1, 0], [1, 3])).visited.into_iter().map(Into::into).collect()
    };
    assert_eq!(visited(Search::LineScan), [[1, -1], [1, 1], [1, 2], [1, 4]]);
    assert_eq!(
        visited(Search::BreadthFirst)[..6],
        [[1, -1], [1, 1], [0, -1], [2, -1], [1, 2], [2, 1]]
    );
    assert_eq!(visited(Search::DepthFirst), [[1, 1], [1, 2]]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn links_are_those_of_the_plain_rule(board in any_board()) {
        let plain = |[a, b]: sanpan_link::Pair| Some(([a, b], best_path(&board, a.into(), b.into(), 3)?));
        let expected: Vec<_> = twins(&board).into_iter().filter_map(plain).collect();
        let mut found: Vec<_> =
            board.links().map(|path| (path.ends(), [path.length(), path.turns()])).collect();
        found.sort_unstable();
        prop_assert_eq!(board.has_move(), !expected.is_empty());
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn the_three_searches_agree(board in any_board()) {
        let measure = |path: Path| (path.ends(), path.length(), path.turns());
        for (pair, search) in twins(&board).into_iter().flat_map(|p| Search::ALL.map(|s| (p, s))) {
            let (trace, shortest) = (search.trace(&board, pair), board.link(pair));
            prop_assert_eq!(trace.link.map(|path| path.ends()), shortest.map(|_| pair));
            if search != Search::DepthFirst {
                prop_assert_eq!(trace.link.map(measure), shortest.map(measure));
            }
            let visited: HashSet<Point> = trace.visited.iter().copied().collect();
            prop_assert_eq!(visited.len(), trace.visited.len());
            prop_assert!(visited.iter().all(|&point| is_free(&board, point)));
            if let Ok(path) = trace.link {
                let mut between = path.steps().take(path.length()).skip(1);
                prop_assert!(between.all(|point| visited.contains(&point)));
                prop_assert_eq!(Path::try_from(path.points().to_vec()), Ok(path));
            }
        }
    }
}
