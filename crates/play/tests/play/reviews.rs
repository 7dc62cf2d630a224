use sanpan_grid::{Cell, Direction, Millis, Rng, Size};
use sanpan_link::{self as link, Board, Budget, Difficulty, Shift, Verdict};
use sanpan_mines::{self as mines, Chance, Field, Mark, Setup, Start};
use sanpan_play::replay::Replay;
use sanpan_play::review::{Finding, Gesture, Moment, Review, Reviewable};
use sanpan_play::{Job, Language, Session};
use serde::{Serialize, de::DeserializeOwned};

pub(crate) struct Reviewed {
    pub(crate) moments: Vec<Moment>,
    pub(crate) summary: String,
    jobs: usize,
}

pub(crate) fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

pub(crate) fn review<G: Reviewable>(session: &Session<G>) -> Reviewed {
    review_of(&Replay::of(session, 0))
}

/// Runs a review as a Web Worker would, with each job and answer sent as text.
pub(crate) fn review_of<G: Reviewable>(replay: &Replay<G>) -> Reviewed {
    let (mut review, mut jobs, mut progress) = (G::Review::new(replay), 0, 0.0);
    while let Some(job) = review.next_job(replay) {
        review.accept(sent(&sent(&job).run()), replay);
        assert!((progress..=1.0).contains(&review.progress()));
        (jobs, progress) = (jobs + 1, review.progress());
    }
    for moment in review.moments() {
        assert_ne!(moment.note(Language::English).text, moment.note(Language::Chinese).text);
    }
    let summary = review.summary(Language::English).join(" ");
    Reviewed { moments: review.moments(), summary, jobs }
}

fn link_session(board: Board, shift: Shift) -> Session<link::Game> {
    let game = link::Game::new(board, link::Rules::new(shift, Difficulty::Easy, None)).unwrap();
    Session::new(1, sanpan_play::link::Mode::default(), 0, game, Millis::ZERO)
}

#[test]
fn the_losing_pair_is_the_one_that_solving_every_board_finds() {
    let mut lost = 0;
    for seed in 0..300 {
        let (mut rng, shift) = (Rng::new(seed), [Shift::None, Shift::Down][seed as usize % 2]);
        let map = link::Map::rectangle(Size::new(4, 5)).unwrap();
        let deal = link::deal(&map, 5, shift, Difficulty::Hard, &mut rng).unwrap();
        let (mut session, mut losing) = (link_session(deal.board, shift), None);
        let solve = |board: &Board| link::solve(board, shift, Budget::HINT);
        while let Some(&pair) = rng.pick(&session.game().board().pairs().collect::<Vec<_>>()) {
            let before = (session.steps().len(), session.game().board().clone());
            session.play(link::Move::Link(pair), Millis::ZERO).unwrap();
            losing =
                losing.or((solve(session.game().board()) == Verdict::Unsolvable).then_some(before));
        }
        let moments = review(&session).moments;
        assert_eq!(moments.first().map(|it| it.step), losing.as_ref().map(|it| it.0), "{seed}");
        if let Some((_, mut board)) = losing {
            let Some(Gesture::Link(better)) = moments[0].better else { panic!("{moments:?}") };
            board.remove(better.ends(), shift).unwrap();
            assert!(matches!(solve(&board), Verdict::Solved(_)));
            lost += 1;
        }
    }
    assert!(lost >= 10, "only {lost} games were lost");
}

#[test]
fn a_shuffle_starts_afresh_and_a_long_search_counts_the_open_pairs() {
    let mut session = link_session("1 1 2 .\n. 2 1 1".parse().unwrap(), Shift::None);
    let pair = |pair: [[u16; 2]; 2]| link::Move::Link(pair.map(Cell::from));
    let moves = [
        (pair([[0, 0], [1, 3]]), 500),
        (link::Move::Shuffle(". 1 1 .\n. 2 2 .".parse().unwrap()), 500),
        (pair([[0, 1], [0, 2]]), 1000),
        (pair([[1, 1], [1, 2]]), 9000),
    ];
    for (play, at) in moves {
        session.play(play, Millis(at)).unwrap();
    }
    let found: Vec<_> = review(&session).moments.iter().map(|it| (it.step, it.finding)).collect();
    let search = Finding::LongSearch { time: Millis(8000), open: 1 };
    assert_eq!(found, [(0, Finding::LosingPair { bombed: false }), (3, search)]);
}

#[test]
fn a_board_that_the_solver_cannot_decide_is_unknown() {
    let mut kinds: Vec<_> = (0..144).map(|tile| (tile / 4 + 1).to_string()).collect();
    Rng::new(2).shuffle(&mut kinds);
    let rows: Vec<_> = kinds.chunks(18).map(|row| row.join(" ")).collect();
    let reviewed = review(&link_session(rows.join("\n").parse().unwrap(), Shift::Left));
    assert_eq!(reviewed.moments[0].finding, Finding::MaybeLost);
    assert!(reviewed.summary.starts_with("It is unknown"));
}

/// A game that began at `first`.
fn mines_session(field: Field, first: Cell) -> Session<mines::Game> {
    let setup = Setup::new(field.size(), field.mines(), Start::Safe).unwrap();
    let mode = sanpan_play::mines::Mode::Free(setup);
    let mut session = Session::new(1, mode, 0, mines::Game::new(setup), Millis::ZERO);
    session.play(mines::Move::Begin { field, first }, Millis::ZERO).unwrap();
    session
}

#[test]
fn guesses_are_those_that_counting_before_every_click_finds() {
    let (mut needless, mut forced) = (0, 0);
    for seed in 0..60 {
        let (mut rng, first) = (Rng::new(seed), Cell::new(0, 0));
        let setup = Setup::new(Size::new(6, 6), 7, Start::Safe).unwrap();
        let field = mines::deal(setup, first, &mut rng).unwrap();
        let (mut session, mut expected) = (mines_session(field.clone(), first), Vec::new());
        while session.is_live() {
            let odds = mines::odds(&session.game().position(), 7).unwrap();
            let is_safe = |cell| odds.get(cell) == Some(Chance::Safe);
            let covered = field.size().cells().filter(|&cell| odds.get(cell).is_some());
            let cells: Vec<_> =
                covered.filter(|&it| !field.is_mine(it) || rng.chance(1, 20)).collect();
            let cell = *rng.pick(&cells).unwrap();
            if !is_safe(cell) {
                expected.push((session.steps().len(), field.size().cells().any(is_safe)));
            }
            session.play(mines::Move::Reveal(cell), Millis::ZERO).unwrap();
        }
        let is_needless = |it: &Moment| matches!(it.finding, Finding::NeedlessGuess { .. });
        let found: Vec<_> =
            review(&session).moments.iter().map(|it| (it.step, is_needless(it))).collect();
        assert_eq!(found, expected, "{seed}");
        needless += found.iter().filter(|it| it.1).count();
        forced += found.iter().filter(|it| !it.1).count();
    }
    assert!(needless > 50 && forced > 50, "{needless} and {forced}");
}

#[test]
fn a_result_is_put_down_to_skill_or_luck() {
    let reveal = |row, col| mines::Move::Reveal(Cell::new(row, col));
    let wrong_flag = mines::Move::Mark(Cell::new(0, 1), Mark::Flag);
    let cases = [
        (".*..", vec![reveal(0, 3)], "No luck was needed: every click was provably safe."),
        (
            "..\n.*",
            vec![reveal(1, 1)],
            "Bad luck: the last click was a forced guess with a 33% risk.",
        ),
        (
            "..\n.*",
            vec![reveal(0, 1), reveal(1, 0)],
            "Guesses survived: 2 (0 needless). Luck that good comes 33% of the time.",
        ),
        (
            "...\n.*.",
            vec![wrong_flag, mines::Move::Chord(Cell::new(0, 0))],
            "The last click could have been avoided.",
        ),
    ];
    for (field, moves, summary) in cases {
        let mut session = mines_session(field.parse().unwrap(), Cell::new(0, 0));
        for play in moves {
            session.play(play, Millis::ZERO).unwrap();
        }
        assert_eq!(review(&session).summary, summary);
    }
}

#[test]
fn a_hundred_thousand_clicks_take_a_hundred_jobs() {
    let (setup, first) =
        (Setup::new(Size::new(2, 250), 150, Start::Safe).unwrap(), Cell::new(0, 0));
    let field = mines::deal(setup, first, &mut Rng::new(1)).unwrap();
    let mut session = mines_session(field.clone(), first);
    for _ in 0..99_000 {
        session.play(mines::Move::Waste, Millis::ZERO).unwrap();
    }
    let mine = field.size().cells().find(|&cell| field.is_mine(cell)).unwrap();
    session.play(mines::Move::Reveal(mine), Millis::ZERO).unwrap();
    let reviewed = review(&session);
    assert_eq!((reviewed.moments[0].step, reviewed.jobs), (99_001, 101));
}

#[test]
fn the_slide_that_walks_into_a_loss_is_costly() {
    // Left leaves a gap that no new tile can use. Right lines up a chain of merges.
    let board = "4 4 32 256\n64 8 16 128\n16 64 128 512\n2 4 2 4".parse().unwrap();
    let game = sanpan_merge::Game::from_board(board, false, 1).unwrap();
    let mut session = Session::new(1, game.rules(), 1, game, Millis::ZERO);
    session.play(session.game().plan(Direction::Left).unwrap(), Millis::ZERO).unwrap();
    assert!(!session.is_live());
    let moment = review(&session).moments[0];
    assert_eq!(moment.better, Some(Gesture::Slide(Direction::Right)));
    assert!(matches!(moment.finding, Finding::RiskySlide { risk: 100, .. }), "{moment:?}");
}

#[test]
fn no_slide_on_a_nearly_empty_board_is_costly() {
    for seed in 0..20 {
        let rules = sanpan_merge::Rules::default();
        let mut session =
            Session::new(1, rules, seed, sanpan_merge::Game::new(rules, seed), Millis::ZERO);
        for way in Direction::ALL.into_iter().cycle().take(10) {
            _ = session.game().plan(way).and_then(|slide| session.play(slide, Millis::ZERO));
        }
        assert_eq!(review(&session).moments, [], "seed {seed}");
    }
}

#[test]
fn moves_past_the_limits_are_unknown_and_the_last_is_still_judged() {
    // Five hundred cells, each with only mines around it, can be found only by guessing.
    let rows = ["*".repeat(250), ".*".repeat(125), "*".repeat(250), ".".repeat(250)];
    let field: Field = vec![rows.join("\n"); 4].join("\n").parse().unwrap();
    let mut session = mines_session(field.clone(), Cell::new(1, 0));
    let guesses = field.size().cells().filter(|cell| cell.row % 4 == 1 && cell.col % 2 == 0);
    for cell in guesses.skip(1).chain([Cell::new(15, 0), Cell::new(0, 0)]) {
        session.play(mines::Move::Reveal(cell), Millis::ZERO).unwrap();
    }
    let reviewed = review(&session);
    assert!(reviewed.summary.contains("moves are unknown"), "{}", reviewed.summary);
    assert_eq!((reviewed.moments.len(), reviewed.moments[29].step), (30, 501));

    for (side, verdict) in [(4, "of 4 moves"), (10, "3 moves are unknown")] {
        let rules = sanpan_merge::Rules::new(side, false).unwrap();
        let mut session =
            Session::new(1, rules, 1, sanpan_merge::Game::new(rules, 1), Millis::ZERO);
        for step in 0..16_003 {
            let slide = || Direction::ALL.into_iter().find_map(|way| session.game().plan(way).ok());
            let play = (step < 4).then(slide).flatten().unwrap_or(sanpan_merge::Move::Aid);
            session.play(play, Millis::ZERO).unwrap();
        }
        assert!(review(&session).summary.contains(verdict), "{side}");
    }
}

#[test]
fn a_review_says_at_which_move_the_game_was_lost() {
    let rules = sanpan_merge::Rules::new(3, false).unwrap();
    let mut session = Session::new(1, rules, 6, sanpan_merge::Game::new(rules, 6), Millis::ZERO);
    let ways = [Direction::Left, Direction::Down, Direction::Right, Direction::Down, Direction::Up];
    for way in ways.into_iter().cycle().take(100) {
        _ = session.game().plan(way).and_then(|slide| session.play(slide, Millis::ZERO));
    }
    let Reviewed { moments, summary, .. } = review(&session);
    assert!(summary.starts_with("The game was lost at move 22."), "{summary}");
    assert_eq!(
        moments.last().unwrap().finding,
        Finding::RiskySlide { risk: 90, least: 0, is_last_chance: true }
    );
}
