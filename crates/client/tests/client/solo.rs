//! The solo flow and the launcher, as any front end drives them.

use sanpan_client::commands::FrontEnd;
use sanpan_client::solo::{
    CardKind, Command, Launch, Launcher, MinesCommand, Overview, Playable, RESULT_DELAY, Solo,
    SoloEffect, Viewer,
};
use sanpan_client::{
    Jobs, LinkTable, MergeAction, MergeTable, MinesAction, MinesTable, Profile, Table,
};
use sanpan_grid::{Cell, Direction, Millis};
use sanpan_merge::Rules;
use sanpan_mines::Preset;
use sanpan_play::Language::English;
use sanpan_play::daily::{self, Day};
use sanpan_play::progress::{Category, describe};
use sanpan_play::{AnySession, GameId, Mode, mines};

use crate::transfer::export;

const TODAY: Day = Day::from_ymd_opt(2028, 3, 1).unwrap();

struct Player {
    profile: Profile,
    launcher: Launcher,
    now: Millis,
}

fn side(side: u16) -> Mode {
    Rules::new(side, false).unwrap().into()
}

fn expert() -> Mode {
    mines::Mode::Free(Preset::Expert.setup(sanpan_mines::Start::Opening)).into()
}

fn daily_link(day: Day) -> Launch {
    Launch::Puzzle { puzzle: Box::new(daily::puzzle(GameId::Merge, day)), today: TODAY }
}

impl Player {
    fn new(seed: u64) -> Self {
        let launcher = Launcher::new(Jobs::inline(), seed);
        Self { profile: Profile::in_memory(), launcher, now: Millis::ZERO }
    }

    fn viewer(&self) -> Viewer<'_> {
        let Self { profile, now, .. } = self;
        Viewer { profile, language: English, front_end: FrontEnd::Window, now: *now }
    }

    fn dealt(&mut self) -> AnySession {
        assert_eq!(self.launcher.question(English), None);
        self.launcher.poll(self.now).unwrap().unwrap()
    }

    fn start(&mut self, start: Launch) -> AnySession {
        self.launcher.start(start, &mut self.profile);
        self.dealt()
    }

    fn enter<T: Playable>(&mut self, session: sanpan_play::Session<T::Game>) -> Solo<T> {
        let mut solo = Solo::new(session, Jobs::inline());
        solo.enter(&mut self.profile, self.now);
        self.command(&mut solo, Command::Resume);
        solo
    }

    fn command<T: Playable>(
        &mut self,
        solo: &mut Solo<T>,
        what: Command<T::Action>,
    ) -> Option<Launch> {
        let effect = solo.command(what, &mut self.profile, self.now);
        solo.update(&mut self.profile, self.now);
        if let Some(SoloEffect::Start(start)) = effect { Some(start) } else { None }
    }

    /// Opens a game of 2048, and slides up to `slides` times.
    fn play(&mut self, session: AnySession, slides: usize) -> Solo<MergeTable> {
        let AnySession::Merge(session) = session else { panic!("another game") };
        let mut solo = self.enter(session);
        self.slide(&mut solo, slides);
        solo
    }

    fn slide(&mut self, solo: &mut Solo<MergeTable>, slides: usize) {
        for _ in 0..slides {
            let can_move = |way: &Direction| solo.table().game().plan(*way).is_ok();
            let Some(way) = Direction::ALL.into_iter().find(can_move) else { return };
            self.now += Millis(100);
            solo.table_mut().slide(way, self.now);
            solo.update(&mut self.profile, self.now);
        }
    }

    fn start_and_play(&mut self, start: Launch, slides: usize) -> Solo<MergeTable> {
        let session = self.start(start);
        self.play(session, slides)
    }

    /// Opens a game of Minesweeper, and makes its first click.
    fn sweep(&mut self, start: Launch) -> Solo<MinesTable> {
        let AnySession::Mines(session) = self.start(start) else { panic!("another game") };
        let mut solo: Solo<MinesTable> = self.enter(session);
        solo.table_mut().act(MinesAction::Open, Cell::new(4, 4), self.now);
        self.now += Millis(1500);
        solo.update(&mut self.profile, self.now);
        solo
    }

    fn slides_of_each(&mut self) -> Vec<usize> {
        let games = self.profile.unfinished_games(GameId::Merge);
        let mut counts: Vec<_> = games.iter().map(AnySession::step_count).collect();
        counts.sort_unstable();
        counts
    }

    fn label(&mut self, game: GameId) -> String {
        Overview::new(game, &mut self.profile).label(&self.profile, English)
    }

    fn figures(&self, solo: &Solo<MergeTable>) -> Vec<u128> {
        let stats = solo.table().stats(self.profile.records(), self.now, English);
        stats.iter().map(|stat| stat.value.replace(',', "").parse().unwrap()).collect()
    }
}

#[test]
fn a_lesson_holds_the_clock_until_the_player_starts() {
    let mut player = Player::new(1);
    let AnySession::Link(session) = player.start(Launch::Continue(GameId::Link)) else { panic!() };
    let mut solo = Solo::<LinkTable>::new(session, Jobs::inline());
    solo.enter(&mut player.profile, player.now);
    player.now = Millis::from_secs(60);
    assert_eq!(solo.card(player.viewer(), false).unwrap().kind, CardKind::Lesson);
    player.command(&mut solo, Command::Resume);
    assert!(solo.card(player.viewer(), false).is_none());
    assert_eq!(solo.session().elapsed(player.now), Millis::ZERO);
}

#[test]
fn a_result_waits_a_moment_and_goes_with_an_undo() {
    let mut player = Player::new(1);
    let mut solo = player.start_and_play(Launch::New(side(3)), usize::MAX);
    assert!(solo.ending().is_some() && solo.card(player.viewer(), false).is_none());
    assert_eq!(solo.next_change(player.now), Some(player.now + RESULT_DELAY));
    player.now += RESULT_DELAY;
    assert_eq!(solo.card(player.viewer(), false).unwrap().kind, CardKind::Result);
    player.command(&mut solo, Command::Own(MergeAction::Undo));
    assert!(solo.ending().is_none() && solo.session().is_live());
}

#[test]
fn each_size_and_each_daily_puzzle_keeps_its_game() {
    let mut player = Player::new(1);
    player.start_and_play(Launch::New(side(4)), 1);
    player.start_and_play(daily_link(TODAY), 2);
    player.start_and_play(Launch::New(side(5)), 3);
    player.start_and_play(daily_link(TODAY.pred_opt().unwrap()), 4);
    assert_eq!(player.slides_of_each(), [1, 2, 3, 4]);
    assert_eq!(Overview::new(GameId::Merge, &mut player.profile).other_games, 3);
    assert_eq!(player.start(Launch::Mode(side(4))).step_count(), 1);
}

#[test]
fn a_game_is_given_up_only_after_a_question_and_comes_back_as_the_last_game() {
    let mut player = Player::new(1);
    player.start_and_play(Launch::New(side(4)), 1);
    player.start_and_play(Launch::New(side(5)), 2);
    for is_agreed in [false, true] {
        player.launcher.start(Launch::New(side(4)), &mut player.profile);
        assert!(player.launcher.question(English).is_some());
        assert!(player.launcher.poll(player.now).is_none());
        player.launcher.answer(is_agreed, &mut player.profile);
        assert_eq!(player.slides_of_each(), [1, 2]);
    }
    let session = player.dealt();
    let mut solo = player.play(session, 3);
    assert_eq!(player.slides_of_each(), [2, 3]);

    let restore = player.command(&mut solo, Command::Restore).unwrap();
    player.start_and_play(restore, 0);
    assert_eq!(player.slides_of_each(), [1, 2, 3]);
}

#[test]
fn new_game_asks_once_in_play_and_keeps_a_daily_attempt() {
    for (start, left) in [(Launch::New(side(4)), vec![2]), (daily_link(TODAY), vec![1, 2])] {
        let mut player = Player::new(1);
        let mut solo = player.start_and_play(start, 1);
        assert!(player.command(&mut solo, Command::NewGame).is_none());
        assert!(solo.question(English).is_some());
        let Some(SoloEffect::Start(start)) = solo.answer(true, &mut player.profile, player.now)
        else {
            panic!("no new game")
        };
        player.start_and_play(start, 2);
        assert_eq!(player.slides_of_each(), left);
    }
}

#[test]
fn the_same_link_twice_goes_on_with_its_game() {
    let mut player = Player::new(1);
    player.start_and_play(daily_link(TODAY), 2);
    player.start_and_play(Launch::New(side(5)), 1);
    let solo = player.start_and_play(daily_link(TODAY), 0);
    assert_eq!((solo.session().steps().len(), solo.session().day()), (2, Some(TODAY)));
    player.start_and_play(daily_link(TODAY), usize::MAX);
    assert_eq!(player.profile.records().streak(GameId::Merge, TODAY).current, 1);

    for slides in [1, 2] {
        let solo = player.start_and_play(daily_link(TODAY), 1);
        let heading = solo.heading(English, false);
        assert_eq!((&*heading.title, heading.day.as_deref()), ("Practice", Some("1 March")));
        assert_eq!(solo.session().steps().len(), slides);
    }
    assert_eq!(player.label(GameId::Merge), "Continue · Practice");
}

#[test]
fn a_daily_puzzle_solved_elsewhere_counts_where_it_was_only_opened() {
    let mut here = Player::new(1);
    let mut there = Player::new(2);
    here.start_and_play(daily_link(TODAY), 0);
    here.start_and_play(Launch::New(side(5)), 1);
    there.start_and_play(daily_link(TODAY), usize::MAX);
    here.profile.import(&export(&mut there.profile)).unwrap();
    assert_eq!(here.profile.records().streak(GameId::Merge, TODAY).current, 1);
    assert!(here.profile.open_attempts(GameId::Merge).is_empty());

    // A game of 2048 that is played out is solved, in the records as on the calendar.
    let progress = here.profile.records().progress(&Category::Daily(GameId::Merge));
    assert_eq!((progress.games, progress.wins), (1, 1));
}

#[test]
fn the_score_before_an_aid_stays_the_best_and_autoplay_sets_none() {
    let mut player = Player::new(1);
    let mut solo = player.start_and_play(Launch::New(side(4)), 30);
    let unaided = solo.table().game().score();
    player.command(&mut solo, Command::Own(MergeAction::Undo));
    player.slide(&mut solo, 30);
    let aided = solo.table().game().score();
    assert!(aided > unaided && unaided > 0);
    assert_eq!(player.figures(&solo), [aided, unaided, aided]);

    player.command(&mut solo, Command::Own(MergeAction::Autoplay));
    while solo.table().game().score() < aided + 20 {
        player.now += Millis(250);
        solo.update(&mut player.profile, player.now);
    }
    solo.leave(&mut player.profile, player.now);
    let solo = player.start_and_play(Launch::Continue(GameId::Merge), usize::MAX);
    assert_eq!(player.figures(&solo)[1..], [unaided, aided]);
    let progress = player.profile.records().progress(&Category::Mode(side(4)));
    assert_eq!((progress.best_scores, progress.games), ([unaided, aided], 1));
    assert!(describe(&progress.recent[0], English).ends_with("autoplay"));
}

#[test]
fn minesweeper_restarts_at_once_in_the_same_mode_and_is_not_listed_as_paused() {
    let mut player = Player::new(1);
    player.profile.change_settings(|settings| settings.remember(&expert()));
    assert_eq!(player.label(GameId::Mines), "Play level 1");
    let mut solo = player.sweep(Launch::New(expert()));
    player.command(&mut solo, Command::Own(MinesCommand::FlagMode));
    for _ in 0..3 {
        let again = player.command(&mut solo, Command::NewGame).unwrap();
        solo.leave(&mut player.profile, player.now);
        solo = player.sweep(again);
        assert!(solo.table().is_in_flag_mode());
    }
    let results = player.profile.records().results().iter();
    let listed: Vec<_> = results.map(|result| describe(result, English)).collect();
    assert_eq!(listed, ["Unfinished · 1.500 s"; 3]);

    let [only] = &player.profile.unfinished_games(GameId::Mines)[..] else { panic!("not one") };
    player.profile.delete_game(only);
    assert_eq!(player.label(GameId::Mines), "Play · Expert");
    assert_eq!(player.start(Launch::Continue(GameId::Mines)).result().mode, expert());
}

#[test]
fn minesweeper_asks_once_the_player_has_done_more_than_open_it() {
    let mut player = Player::new(1);
    let mut solo = player.sweep(Launch::New(expert()));
    let game = solo.table().game();
    let covered = game.size().cells().find(|&cell| game.look(cell) == sanpan_mines::Look::Covered);
    solo.table_mut().act(MinesAction::Flag, covered.unwrap(), player.now);
    assert!(player.command(&mut solo, Command::NewGame).is_none());
    assert!(solo.question(English).is_some());
}

#[test]
fn the_menus_show_a_best_score_from_a_game_that_is_not_over() {
    let mut player = Player::new(1);
    let mut solo = player.start_and_play(Launch::New(side(4)), 30);
    solo.leave(&mut player.profile, player.now);
    assert_eq!(player.profile.records().standing(side(4)).best_score, solo.table().game().score());
}

#[test]
fn a_game_that_went_two_ways_keeps_both_through_an_import_and_an_ending() {
    let mut here = Player::new(1);
    let mut there = Player::new(2);
    here.start_and_play(Launch::New(side(3)), 2);
    there.profile.import(&export(&mut here.profile)).unwrap();
    here.start_and_play(Launch::Continue(GameId::Merge), 9);
    let session = there.start(Launch::Continue(GameId::Merge));
    let mut solo = there.play(session, 0);
    there.now += Millis::from_secs(60);
    there.slide(&mut solo, 1);
    for _ in 0..2 {
        here.profile.import(&export(&mut there.profile)).unwrap();
        assert_eq!(here.slides_of_each(), [3, 11]);
    }
    let mut third = Player::new(3);
    third.profile.import(&export(&mut here.profile)).unwrap();
    assert_eq!(third.slides_of_each(), [3, 11]);

    let mut games = here.profile.unfinished_games(GameId::Merge).into_iter();
    here.play(games.find(|game| game.step_count() == 3).unwrap(), usize::MAX);
    assert_eq!(here.slides_of_each(), [11]);
}

#[test]
fn either_of_two_devices_attempts_at_a_daily_puzzle_can_earn_the_streak() {
    for slides in [5, 9] {
        let mut here = Player::new(1);
        let mut there = Player::new(2);
        for (player, slides) in [(&mut here, 5), (&mut there, 9)] {
            player.start_and_play(daily_link(TODAY), slides);
            player.start_and_play(Launch::New(side(5)), 1);
        }
        here.profile.import(&export(&mut there.profile)).unwrap();
        let mut games = here.profile.unfinished_games(GameId::Merge).into_iter();
        here.play(games.find(|game| game.step_count() == slides).unwrap(), usize::MAX);
        assert_eq!(here.profile.records().streak(GameId::Merge, TODAY).current, 1);
    }
}

#[test]
fn a_game_is_not_given_up_if_the_player_backs_out_of_the_new_one() {
    for comes_back in [true, false] {
        let mut player = Player::new(1);
        let mut solo = player.start_and_play(Launch::New(side(4)), 5);
        assert!(player.command(&mut solo, Command::NewGame).is_none());
        assert!(solo.answer(true, &mut player.profile, player.now).is_some());
        if comes_back {
            solo.enter(&mut player.profile, player.now);
        }
        let other = if comes_back { Launch::New(side(5)) } else { Launch::Mode(side(5)) };
        player.start_and_play(other, 5);
        assert!(player.profile.unfinished_in(&side(4)).is_some());
    }
}
