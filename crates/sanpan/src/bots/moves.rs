//! What a load run plays, and how: moves that are legal and cheap to find, since its players share
//! one thread.

use sanpan_battle::{
    Arena, Client, MergeGoal, MergeRace, RaceBoard, RaceRules, RoomGame, RoomView, Settings,
};
use sanpan_grid::{Cell, Direction, Grid, Rng};
use sanpan_mines::{Click, Look};

/// The shortest match of `game`, so that even a short run sees whole ones.
pub(super) fn settings(game: RoomGame) -> Settings {
    let mut settings = Settings::default().with_game(game);
    settings.map = Arena::all().min_by_key(|arena| arena.named().map.pair_count());
    if game == RoomGame::Merge {
        settings.race = MergeRace::new(4, MergeGoal::Tile(128)).map(RaceRules::Merge);
    }
    settings
}

pub(super) fn make_move(client: &mut Client, view: &RoomView, rng: &mut Rng) {
    let racer = view.race.as_ref().and_then(|race| race.player(view.you));
    match racer.and_then(|racer| racer.board.as_ref()) {
        Some(RaceBoard::Mines { looks, pressed, .. }) => {
            if let Some((click, cell)) = choose_click(looks, pressed, view, rng) {
                client.click(click, cell);
            }
        }
        Some(RaceBoard::Merge { board, .. }) => {
            let mut ways = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
            rng.shuffle(&mut ways[..2]);
            ways.into_iter()
                .find(|&way| board.can_slide(way))
                .into_iter()
                .for_each(|way| client.slide(way));
        }
        None => link(client, view, rng),
    }
}

fn link(client: &mut Client, view: &RoomView, rng: &mut Rng) {
    let Some((battle, me)) = view.battle.as_ref().zip(view.own_player()) else { return };
    match rng.pick(&battle.usable).copied() {
        Some(item) if rng.chance(1, 12) => client.use_item(item),
        _ => {
            if let Some(pair) = me.board.pairs().take(1 + rng.below(4)).last() {
                client.link(pair);
            }
        }
    }
}

/// Flags or reveals what one number decides, or else what the solver finds.
fn choose_click(
    looks: &Grid<Look>,
    pressed: &[Cell],
    view: &RoomView,
    rng: &mut Rng,
) -> Option<(Click, Cell)> {
    let decide = |(cell, look): (Cell, &Look)| {
        let Look::Number(number @ 1..) = *look else { return None };
        let around = looks.size().neighbours(cell);
        let covered = around.clone().filter(|&near| looks[near] == Look::Covered);
        let target = covered.clone().find(|near| !pressed.contains(near))?;
        let flags =
            around.filter(|&near| matches!(looks[near], Look::Flag | Look::Exploded)).count();
        match usize::from(number).checked_sub(flags)? {
            0 => Some((Click::Open, target)),
            missing => (missing == covered.count()).then_some((Click::Mark, target)),
        }
    };
    looks.entries().filter_map(decide).take(1 + rng.below(3)).last().or_else(|| {
        let numbers = looks.map(|look| if let Look::Number(it) = *look { Some(it) } else { None });
        let position = sanpan_mines::Position::from_numbers(numbers)?;
        let RaceRules::Mines(rules) = view.settings.race? else { return None };
        let mines = rules.board.mines();
        let sanpan_mines::Hint::Safe(lesson) = sanpan_mines::hint(&position, mines, &[]).ok()?
        else {
            return None;
        };
        Some((Click::Open, lesson.cell))
    })
}
