//! A racer for tests, who goes only by what a client shows.

#![allow(dead_code, reason = "the tests of several crates each use a part")]

use sanpan_battle::{
    Arena, Client, Intent, MergeGoal, MergeRace, Mode, Order, RaceBoard, RaceRules, RoomGame,
    RoundPlan, Settings,
};
use sanpan_grid::{Cell, Direction, Grid};
use sanpan_mines::{Chance, Click, Look, Position, odds};

/// The shortest race in `game`.
pub(crate) fn short_race(game: RoomGame, mode: Mode) -> Settings {
    let mut settings = Settings::default();
    settings.mode = mode;
    settings = settings.with_game(game);
    if game == RoomGame::Merge {
        settings.race = MergeRace::new(6, MergeGoal::Tile(128)).map(RaceRules::Merge);
    }
    settings
}

/// Has the host of a new contest open it with the shortest round of each of `games`.
pub(crate) fn open_contest(host: &mut Client, games: &[RoomGame], seconds: u16, days: Option<u8>) {
    for &game in games {
        let mut settings = short_race(game, Mode::FreeForAll);
        settings.map = Arena::all().min_by_key(|arena| arena.named().map.pair_count());
        host.act(Intent::Order(Order::AddRound(RoundPlan::new(settings, seconds, None).into())));
    }
    host.act(Intent::Order(Order::Open { title: "三班 Cup".parse().expect("a title"), days }));
}

pub(crate) fn own_board(client: &Client) -> Option<RaceBoard> {
    let view = client.view()?;
    view.race?.player(view.you)?.board.clone()
}

/// The covered cells that certainly are a mine, or certainly are none.
pub(crate) fn certain(looks: &Grid<Look>, mines: u32, chance: Chance) -> Vec<Cell> {
    let numbers = looks.map(|look| if let Look::Number(it) = *look { Some(it) } else { None });
    let odds = odds(&Position::from_numbers(numbers).expect("a position"), mines).expect("odds");
    let is_it = |&cell: &Cell| looks[cell] == Look::Covered && odds.get(cell) == Some(chance);
    looks.size().cells().filter(is_it).collect()
}

/// A cell of the player's own board that is certainly of this kind, and not yet asked for.
pub(crate) fn certain_cell(client: &Client, chance: Chance) -> Option<Cell> {
    let (RaceBoard::Mines { looks, pressed, .. }, RaceRules::Mines(rules)) =
        (own_board(client)?, client.view()?.race?.rules)
    else {
        return None;
    };
    certain(&looks, rules.board.mines(), chance).into_iter().find(|cell| !pressed.contains(cell))
}

/// The slide of a player who keeps to the bottom left.
pub(crate) fn cornering(board: &sanpan_merge::Board, turn: usize) -> Option<Direction> {
    let mut ways = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    ways[..2].rotate_left(turn % 2);
    ways.into_iter().find(|&way| board.can_slide(way))
}

/// Makes a sound move in any game, if there is one.
pub(crate) fn race_on(client: &mut Client) {
    if let Some(own) = client.view().as_ref().and_then(|view| view.own_player()) {
        own.board.pairs().next().into_iter().for_each(|pair| client.link(pair));
    } else if let Some(RaceBoard::Merge { board, newest }) = own_board(client) {
        let turn = newest.map_or(0, |cell| (cell.row + cell.col).into());
        if let Some(way) = cornering(&board, turn) {
            client.slide(way);
        }
    } else if let Some(cell) = certain_cell(client, Chance::Safe) {
        client.click(Click::Open, cell);
    }
}
