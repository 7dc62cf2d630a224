use sanpan_grid::{Direction, Millis, Rng};
use sanpan_link::Search;
use sanpan_play::lab::{
    DealerWalk, Explore, Sketch, Sketchable, SlideWalk, SolverWalk, search_sentence,
};
use sanpan_play::{CodeError, GameId, Job, Language, Puzzle};

use crate::reviews::sent;

#[test]
fn a_position_and_the_game_from_it_each_have_a_code_that_gives_them_back() {
    for game in GameId::ALL {
        let sketch = Sketch::example(game);
        assert_ne!(sketch, sketch.filled(sanpan_play::lab::Piece::Blank));
        assert_eq!(sketch.link("https://example.org").parse(), Ok(sketch.clone()));
        assert_eq!(sketch.to_string().parse::<Puzzle>(), Err(CodeError::Unplayable));

        let puzzle = sketch.puzzle(7).unwrap();
        assert_eq!(puzzle.to_string().parse::<Puzzle>().unwrap().to_string(), puzzle.to_string());
        let start = match puzzle.to_string().parse().unwrap() {
            Puzzle::Link(plan) => plan.given_game().unwrap().sketch(),
            Puzzle::Mines(plan) => sent(plan.given_game().unwrap()).sketch(),
            Puzzle::Merge(plan) => plan.given_game().unwrap().sketch(),
        };
        assert_eq!(start, sketch);
    }
}

#[test]
fn a_slide_taken_apart_ends_as_the_slide_does() {
    let mut game = sanpan_merge::Game::new(sanpan_merge::Rules::default(), 3);
    for way in Direction::ALL.into_iter().cycle().take(200) {
        let Some(walk) = SlideWalk::new(game.board().clone(), way) else { continue };
        assert_eq!(walk.board(0), *game.board());
        assert_eq!(walk.board(walk.steps()), game.board().slide(way).unwrap().board);
        game.apply(&game.plan(way).unwrap(), Millis::ZERO).unwrap();
    }
    let walk = SlideWalk::new("2 2 4\n0 0 0\n0 0 0".parse().unwrap(), Direction::Left).unwrap();
    assert!(walk.sentence(3, Language::English).contains("only once"));
}

#[test]
fn the_dealer_links_each_pair_that_it_takes_and_ends_with_its_board() {
    let walk = DealerWalk::new(&Sketch::example(GameId::Link).map().unwrap(), 1).unwrap();
    let pairs = walk.board().tile_count() / 2;
    assert_eq!((0..=walk.steps()).filter_map(|step| walk.path(step)).count(), pairs);
    assert_eq!((walk.blanks(0).count(), walk.blanks(walk.steps()).count()), (2 * pairs, 0));
    assert_eq!(walk.painted(walk.steps()), *walk.board());
}

#[test]
fn a_watched_search_finds_what_it_finds_unwatched_and_has_words_for_each_step() {
    let board = Sketch::example(GameId::Link).link_board().unwrap();
    for (first, second) in board.tiles().flat_map(|a| board.tiles().map(move |b| (a, b))) {
        for search in Search::ALL {
            let watched = search.watch(&board, [first.0, second.0]);
            assert_eq!(watched.trace, search.trace(&board, [first.0, second.0]));
            assert_eq!(
                watched.steps.last().map_or(0, |step| step.visited),
                watched.trace.visited.len()
            );
            for step in 0..=watched.steps.len() {
                let [english, chinese] =
                    Language::ALL.map(|it| search_sentence(search, &watched, step, it));
                assert_ne!(english, chinese);
            }
        }
    }
}

#[test]
fn the_solver_and_the_tree_work_in_another_instance_of_the_program() {
    let sketch = Sketch::example(GameId::Mines);
    let mut walk = SolverWalk::new(&sketch, Rng::new(1).next_u64()).unwrap();
    while let Some(job) = walk.next_job() {
        walk.accept(sent(&sent(&job).run()));
    }
    assert!(walk.game_after(walk.steps().len()).outcome().is_some());

    let tree = sent(&sent(&Explore(Sketch::example(GameId::Merge).merge_board().unwrap())).run());
    let all: f32 = tree
        .branches
        .iter()
        .find(|it| it.outcomes <= 6)
        .unwrap()
        .replies
        .iter()
        .map(|it| it.chance)
        .sum();
    assert!((all - 1.0).abs() < 1e-6);
}
