//! The rules of races, as players meet them.

use sanpan_battle::{
    Client, Cue, Destination, Entry, Identity, IdentityHash, Intent, LocalServer, MergeGoal,
    MergeRace, MinesPreset, Mode, Phase, RaceBoard, RaceRules, Refusal, RoomGame, Settings,
    Strength, Summary, Verdict, Visitor,
};
use sanpan_grid::{Cell, Direction, Millis};
use sanpan_mines::{Chance, Click, Look};

use crate::network::{Network, changed};
use crate::racer::{certain_cell, own_board, race_on, short_race};

fn racing(settings: Settings, people: usize) -> Network {
    let mut network = Network::new(settings, people, 5);
    network.start();
    network
}

fn mines(mode: Mode, one_life: bool) -> Settings {
    changed(short_race(RoomGame::Mines, mode), |it| {
        if let Some(RaceRules::Mines(rules)) = &mut it.race {
            (rules.one_life, rules.board) = (one_life, MinesPreset::Intermediate);
        }
    })
}

fn merge(side: u16, goal: MergeGoal) -> Settings {
    changed(Settings::default(), |it| it.race = MergeRace::new(side, goal).map(RaceRules::Merge))
}

impl Network {
    fn race_until(&mut self, index: usize, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            assert!(self.now < Millis::from_secs(3600));
            race_on(&mut self.clients[index]);
            self.step();
        }
    }

    /// Plays on until a mine is certain, and opens it.
    fn hit_a_mine(&mut self, index: usize) -> Cell {
        self.race_until(index, |it| certain_cell(&it.clients[index], Chance::Mine).is_some());
        let mine = certain_cell(&self.clients[index], Chance::Mine).expect("a mine");
        self.clients[index].click(Click::Open, mine);
        self.step();
        mine
    }

    fn look(&self, index: usize, cell: Cell) -> Look {
        let Some(RaceBoard::Mines { looks, .. }) = self.racer(index).board else {
            panic!("no field")
        };
        looks[cell]
    }

    fn result(&self) -> Summary {
        self.view(0).summary().expect("a result").clone()
    }

    fn verdicts(&self) -> Vec<Verdict> {
        let verdict = |index| self.result().standing(self.view(index).you).expect("a line").verdict;
        (0..self.clients.len()).map(verdict).collect()
    }
}

#[test]
fn everyone_starts_alike_and_the_rest_have_twenty_seconds_after_the_first() {
    for game in [RoomGame::Mines, RoomGame::Merge] {
        let mut network = racing(short_race(game, Mode::FreeForAll), 3);
        assert_eq!(network.racer(0).board, network.racer(1).board);
        assert!(network.racer(0).tally.progress > 0);
        let start = network.racer(2).tally;
        network.race_until(2, |it| it.racer(2).tally.progress > start.progress);
        network.race_until(1, |it| it.racer(1).finished.is_some());
        network.wait(Millis(19_500));
        assert_eq!(network.view(0).race.unwrap().time_left.map(Millis::secs), Some(0));
        network.wait(Millis(700));
        let order: Vec<_> =
            network.result().standings.iter().map(|it| (it.member.0, it.rank)).collect();
        assert_eq!((order, network.result().game()), (vec![(2, 1), (3, 2), (1, 3)], game));
    }
}

#[test]
fn each_mine_freezes_for_five_seconds_longer_and_counts_as_a_flag() {
    let mut network = racing(mines(Mode::FreeForAll, false), 2);
    for seconds in [5, 10] {
        let mine = network.hit_a_mine(0);
        assert_eq!(network.racer(0).frozen.map(|left| left.0.div_ceil(1000)), Some(seconds));
        network.clients[0].click(Click::Mark, mine);
        assert_eq!(network.look(0, mine), Look::Exploded);
        let safe = certain_cell(&network.clients[0], Chance::Safe).unwrap();
        assert_eq!(network.ask(0, Intent::Reveal(safe)), [Cue::Refused(Refusal::Frozen)]);
        network.wait(Millis::from_secs(seconds));
    }
    network.race_until(0, |it| it.racer(0).finished.is_some());
    assert_eq!(network.view(1).race.unwrap().players[0].tally.mistakes, 2);
}

#[test]
fn with_one_life_a_mine_is_the_end_and_progress_decides() {
    let mut network = racing(mines(Mode::FreeForAll, true), 2);
    let start = network.racer(1).tally.progress;
    network.race_until(1, |it| it.racer(1).tally.progress > start + 40);
    network.hit_a_mine(1);
    assert!(!network.racer(1).is_racing() && network.view(1).phase == Phase::Playing);
    network.hit_a_mine(0);
    assert_eq!(network.verdicts(), [Verdict::Lost, Verdict::Won]);
}

#[test]
fn a_chord_opens_around_a_number_only_when_its_flags_match() {
    let mut network = racing(mines(Mode::FreeForAll, false), 2);
    let Some(RaceBoard::Mines { looks, .. }) = network.racer(0).board else { panic!() };
    let known = crate::racer::certain(&looks, 40, Chance::Mine);
    let around = |cell| looks.size().neighbours(cell).filter(|&it| looks[it] == Look::Covered);
    let suits = |&cell: &Cell| {
        let count = around(cell).filter(|it| known.contains(it)).count();
        count > 0 && looks[cell] == Look::Number(count as u8) && around(cell).count() > count
    };
    let number = looks.size().cells().find(suits).unwrap();
    assert_eq!(network.ask(0, Intent::Chord(number)), [Cue::Refused(Refusal::NoChange)]);
    for mine in around(number).filter(|it| known.contains(it)) {
        network.clients[0].click(Click::Mark, mine);
    }
    network.clients[0].click(Click::Open, number);
    network.step();
    assert!(
        around(number)
            .all(|it| matches!(network.look(0, it), Look::Number(_)) != known.contains(&it))
    );
    assert_eq!(
        network.ask(0, Intent::Reveal(Cell::new(900, 900))),
        [Cue::Refused(Refusal::NoChange)]
    );
}

#[test]
fn partners_share_a_board_its_flags_their_cursors_and_three_lives() {
    let mut network = racing(mines(Mode::Coop, false), 2);
    let mine = certain_cell(&network.clients[0], Chance::Mine).unwrap();
    network.clients[0].click(Click::Mark, mine);
    network.clients[0].point_at(Some(mine));
    network.step();
    assert_eq!(
        (network.look(1, mine), network.view(1).race.unwrap().players[0].cursor),
        (Look::Flag, Some(mine))
    );
    for (index, lives) in [(0, 2), (1, 1), (0, 0)] {
        network.hit_a_mine(index);
        assert_eq!((network.racer(1).lives, network.racer(index).frozen), (Some(lives), None));
    }
    assert!(network.result().ran_out_of_lives() && network.verdicts() == [Verdict::Lost; 2]);

    network.start();
    network.race_until(1, |it| it.view(0).phase == Phase::Finished);
    assert!(!network.result().ran_out_of_lives() && network.verdicts() == [Verdict::Won; 2]);
    let cells =
        network.result().standings.into_iter().map(|line| line.race.unwrap().tally.progress);
    assert_eq!(cells.sum::<u32>(), 16 * 16 - 40);
}

#[test]
fn the_same_slides_give_the_same_tiles_and_a_stuck_board_starts_again_with_its_points() {
    let mut network = racing(merge(3, MergeGoal::Minutes(1)), 2);
    network.race_until(0, |it| it.racer(0).frozen.is_some());
    let stuck = network.racer(0);
    network.race_until(1, |it| it.racer(1).frozen.is_some());
    assert_eq!((network.racer(1).board, network.racer(1).tally), (stuck.board, stuck.tally));
    network.wait(Millis(3100));
    let Some(RaceBoard::Merge { board, .. }) = network.racer(1).board else { panic!() };
    assert_eq!((board.tiles().count(), network.racer(1).tally.progress), (2, stuck.tally.progress));
    network.race_until(1, |it| it.view(0).phase == Phase::Finished);
    assert_eq!(
        (network.result().duration, network.verdicts()),
        (Millis(60_000), vec![Verdict::Lost, Verdict::Won])
    );
}

#[test]
fn a_team_wins_by_its_best_player_and_a_race_nobody_plays_is_a_draw() {
    let mut network = racing(short_race(RoomGame::Mines, Mode::TwoTeams), 4);
    network.race_until(2, |it| it.view(0).phase == Phase::Finished);
    assert_eq!(network.verdicts(), [Verdict::Won, Verdict::Lost, Verdict::Won, Verdict::Lost]);
    let mut network = racing(merge(4, MergeGoal::Minutes(1)), 2);
    network.wait(Millis(61_000));
    assert_eq!(network.verdicts(), [Verdict::Draw; 2]);
}

#[test]
fn whoever_leaves_is_last_however_far_they_were() {
    let mut network = racing(mines(Mode::FreeForAll, false), 2);
    network.race_until(1, |it| it.racer(1).share > 800);
    network.clients[1].leave();
    network.step();
    assert_eq!(network.result().standings[0].member, network.view(0).you);
}

#[test]
fn with_delay_and_jitter_ten_moves_a_second_show_at_once_and_all_count() {
    for game in [RoomGame::Merge, RoomGame::Mines] {
        let settings = if game == RoomGame::Mines {
            mines(Mode::FreeForAll, false)
        } else {
            merge(6, MergeGoal::Tile(2048))
        };
        let mut network = racing(settings, 2);
        network.delay = 300;
        let before = network.clients[0].stats().moves_acknowledged;
        for turn in 0..150 {
            let client = &mut network.clients[0];
            let shown = own_board(client);
            match (&shown, certain_cell(client, Chance::Safe)) {
                (Some(RaceBoard::Mines { looks, .. }), _) => {
                    // A flag that comes and goes keeps up the pace without ending the race.
                    let cell = certain_cell(client, Chance::Mine).filter(|_| turn == 0);
                    let flag = looks.entries().find(|it| *it.1 == Look::Flag).map(|it| it.0);
                    client.click(
                        Click::Mark,
                        flag.or(cell).or(certain_cell(client, Chance::Mine)).unwrap(),
                    );
                }
                _ => race_on(client),
            }
            assert_ne!(own_board(client), shown, "{game:?}, move {turn}");
            network.step();
        }
        let shown = own_board(&network.clients[0]);
        network.wait(Millis(1000));
        let client = &mut network.clients[0];
        assert_eq!((client.stats().moves_acknowledged - before, own_board(client)), (150, shown));
        assert!(
            !client.take_cues().iter().any(|cue| matches!(cue, Cue::Refused(_) | Cue::TakenBack))
        );
    }
}

#[test]
fn a_reveal_shows_as_pressed_until_it_is_answered() {
    let mut network = racing(mines(Mode::FreeForAll, false), 2);
    let cell = certain_cell(&network.clients[0], Chance::Safe).unwrap();
    for _ in 0..2 {
        network.clients[0].click(Click::Open, cell);
    }
    assert!(
        matches!(network.racer(0).board, Some(RaceBoard::Mines { pressed, .. }) if pressed == [cell])
    );
    network.step();
    assert!(matches!(network.look(0, cell), Look::Number(_)));
}

#[test]
fn slides_beyond_the_known_numbers_are_not_dropped_and_the_pace_has_a_limit() {
    let mut network = racing(merge(6, MergeGoal::Tile(2048)), 2);
    let before = network.racer(0).tally.progress;
    for way in [Direction::Left, Direction::Down, Direction::Right, Direction::Up].repeat(5) {
        network.clients[0].slide(way);
    }
    network.step();
    assert!(
        network.clients[0].stats().moves_acknowledged > 15
            && network.racer(0).tally.progress > before + 30
    );
    for _ in 0..20 {
        (0..8).for_each(|_| race_on(&mut network.clients[0]));
        network.step();
    }
    assert!(network.clients[0].stats().moves_acknowledged <= 33 + 2 * 21);
    assert!(network.clients[0].take_cues().contains(&Cue::Refused(Refusal::TooFast)));
}

#[test]
fn friends_change_game_in_one_room_unless_one_of_them_cannot_play_it() {
    let mut network = racing(short_race(RoomGame::Mines, Mode::Coop), 2);
    network.race_until(0, |it| it.view(0).phase == Phase::Finished);
    let old = Visitor::new(IdentityHash::from_bytes([9; 16]), 1, None);
    let door = Destination::Join(network.view(0).code);
    let entry = Entry { ticket: 1, door, name: "Old".parse().unwrap(), watch: true };
    assert_eq!(network.room.admit(old, &entry, Millis::ZERO), Err(Refusal::WrongVersion));

    let coop_2048 = changed(short_race(RoomGame::Merge, Mode::Coop), |it| it.mode = Mode::Coop);
    network.ask(0, Intent::Configure(coop_2048));
    assert_eq!(
        (network.view(1).phase, network.view(1).settings.mode),
        (Phase::Lobby, Mode::FreeForAll)
    );
    assert_eq!(network.stored.as_ref().unwrap().0.format(), 2);
    network.ask(0, Intent::Configure(Settings::default()));
    assert_eq!(network.stored.as_ref().unwrap().0.format(), 1);
    assert!(network.room.admit(old, &entry, Millis::ZERO).is_ok());
    network.step();
    assert_eq!(network.ask(0, Intent::Configure(coop_2048)), [Cue::Refused(Refusal::OldClient)]);
}

/// The mean seconds that a bot takes to finish alone, and its mistakes in all.
fn bot_figures(game: RoomGame, strength: Strength) -> (u64, u32) {
    const RACES: u64 = 20;
    let results = (0..RACES).map(|seed| {
        let mut client = Client::new(
            LocalServer::new(seed),
            Identity::from_bytes([1; 16]),
            "Ada".parse().expect("a name"),
        );
        client.enable_races();
        client.create(Settings::default().with_game(game), false);
        client.update(Millis::ZERO);
        client.act(Intent::AddBot(strength));
        client.act(Intent::Start);
        let summary = (1..).find_map(|step| {
            client.update(Millis::from_secs(4 * step));
            client.view()?.summary().cloned()
        });
        summary.expect("an end").standings[0].race.expect("a race")
    });
    let (time, mistakes) = results.fold((0, 0), |(time, mistakes), result| {
        (time + result.finished.expect("a finish").secs(), mistakes + result.tally.mistakes)
    });
    (time / RACES, mistakes)
}

#[test]
fn stronger_bots_are_faster_and_make_fewer_mistakes() {
    for game in [RoomGame::Mines, RoomGame::Merge] {
        let [easy, normal, hard] = Strength::ALL.map(|strength| bot_figures(game, strength));
        println!("{game:?}: seconds and mistakes {easy:?} {normal:?} {hard:?}");
        assert!(easy.0 > normal.0 && normal.0 > hard.0 && hard.0 >= 15);
        assert!(easy.1 > normal.1 && normal.1 >= hard.1);
    }
}
