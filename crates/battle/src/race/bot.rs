//! Computer players. A bot is handed only its own board, which holds no secret. It takes a person's
//! time over each move, and makes a person's mistakes: slips, guesses and careless slides.

use sanpan_grid::{Cell, Direction, Millis, Rng};

use sanpan_mines::Hint;

use super::mines::{CellState, MinesBoard};
use super::{Board, Race, RaceRules, Racer};
use crate::round::{Bot, Bots};
use crate::{Cue, Intent, Mode, Strength, Who};

/// How a bot of one strength plays.
struct Skill {
    /// The usual milliseconds for a cell that one number shows to be safe.
    reveal_time: usize,
    /// In how many moves of a thousand it clicks beside the cell that it meant.
    slips: usize,
    /// In how many moves of a thousand it guesses, when no single number shows a safe cell.
    guesses: usize,
    slide_time: usize,
    /// In how many slides of a thousand it picks a direction at random.
    careless_slides: usize,
    /// How many slides it looks ahead.
    foresight: u32,
}

impl Skill {
    const fn of(strength: Strength) -> Self {
        let at = strength as usize;
        Self {
            reveal_time: [2300, 1350, 620][at],
            slips: [35, 15, 5][at],
            guesses: [450, 200, 30][at],
            slide_time: [800, 520, 310][at],
            careless_slides: [80, 30, 5][at],
            foresight: [1, 2, 3][at],
        }
    }
}

/// How long a bot looks at a board that is new to it.
const ORIENTATION_TIME: Millis = Millis(1200);

impl Bots for Race {
    fn bots(&self, rng: &mut Rng) -> Vec<Bot> {
        let bot = |racer: &Racer| {
            let Who::Bot(strength) = racer.who else { return None };
            let acts_at = self.starts_at + ORIENTATION_TIME + Millis(rng.below(800) as u64);
            let focus = Cell::new(rng.below(16) as u16, rng.below(16) as u16);
            Some(Bot { member: racer.member, strength, acts_at, focus })
        };
        self.players.iter().filter_map(bot).collect()
    }

    fn notify_bot(&self, _: &mut Bot, _: &Cue, _: Millis) {}

    fn bot_turn(&self, bot: &mut Bot, now: Millis, rng: &mut Rng) -> Option<Intent> {
        bot.acts_at = now + ORIENTATION_TIME;
        let mut skill = Skill::of(bot.strength);
        if self.mode == Mode::Coop {
            // In co-op a bot plays slowly and avoids slips, so that it leaves the shared lives and
            // most of the board to the people.
            skill = Skill { reveal_time: 2 * skill.reveal_time, slips: 0, guesses: 0, ..skill };
        }
        let (intent, time) = match (self.board(self.mover(bot.member, now).ok()?)?, self.rules) {
            (Board::Mines(board), RaceRules::Mines(rules)) => {
                mines_move(board, rules.board.mines(), &mut bot.focus, &skill, rng)?
            }
            (Board::Merge(board), _) => {
                (Intent::Slide(slide(&board.board, &skill, rng)?), skill.slide_time)
            }
            _ => return None,
        };
        let luck = if rng.chance(1, 12) { 240 } else { 55 + rng.below(65) };
        bot.acts_at = now + Millis((time * luck / 100) as u64);
        Some(intent)
    }
}

/// The unrevealed cells that a single number shows to be safe, given the mines that single numbers
/// show. Flags are not trusted, as they may be a partner's.
fn plainly_safe(MinesBoard(states): &MinesBoard) -> Vec<Cell> {
    let is_number = |cell: Cell| matches!(states[cell], CellState::Number(_));
    let shut_around = |cell| states.size().neighbours(cell).filter(|&near| !is_number(near));
    let numbers = states.entries().filter_map(|(cell, state)| match *state {
        CellState::Number(number @ 1..) => Some((cell, usize::from(number))),
        _ => None,
    });
    let mut is_mine = states.map(|&state| state == CellState::Hit);
    for (cell, _) in numbers.clone().filter(|&(cell, number)| shut_around(cell).count() == number) {
        shut_around(cell).for_each(|near| is_mine[near] = true);
    }
    let satisfied = numbers
        .filter(|&(cell, number)| shut_around(cell).filter(|&it| is_mine[it]).count() == number);
    satisfied.flat_map(|(cell, _)| shut_around(cell)).filter(|&cell| !is_mine[cell]).collect()
}

/// A move in Minesweeper, and the milliseconds that it costs.
fn mines_move(
    board: &MinesBoard,
    mines: u32,
    focus: &mut Cell,
    skill: &Skill,
    rng: &mut Rng,
) -> Option<(Intent, usize)> {
    let size = board.0.size();
    let distance = |cell: &Cell| cell.row.abs_diff(focus.row) + cell.col.abs_diff(focus.col);
    let plain = plainly_safe(board).into_iter().min_by_key(distance);
    let by_solver = || match sanpan_mines::hint(&board.position()?, mines, &[]).ok()? {
        Hint::Safe(lesson) => Some(lesson.cell),
        Hint::Guess(guess) => Some(guess.cell),
        Hint::Done => None,
    };
    let mut cell = plain.or_else(by_solver)?;
    let strays = rng.chance(if plain.is_some() { skill.slips } else { skill.guesses }, 1000);
    if strays {
        let near: Vec<_> =
            size.neighbours(cell).filter(|&it| board.0[it] == CellState::Covered).collect();
        cell = rng.pick(&near).copied().unwrap_or(cell);
    }
    *focus = cell;
    let is_flagged = board.0[cell] == CellState::Flag;
    let intent = if is_flagged { Intent::Flag(cell, false) } else { Intent::Reveal(cell) };
    Some((intent, skill.reveal_time * if plain.is_some() || strays { 1 } else { 3 }))
}

/// How untidy a board is: how far its rows and columns are from running in order, how much
/// neighbours differ, and how full it is.
fn disorder(board: &sanpan_merge::Board) -> u64 {
    let side = board.side();
    let weight = |row, col| {
        board.get(Cell::new(row, col)).map_or(0, |tile| u64::from(tile.exponent()).pow(3))
    };
    let of_line = |at: &dyn Fn(u16) -> u64| {
        let steps = (1..side).map(|place| (at(place - 1), at(place)));
        let rises: u64 = steps.clone().map(|(from, to)| to.saturating_sub(from)).sum();
        let falls: u64 = steps.map(|(from, to)| from.saturating_sub(to)).sum();
        4 * rises.min(falls) + rises + falls
    };
    let lines =
        (0..side).map(|line| of_line(&|col| weight(line, col)) + of_line(&|row| weight(row, line)));
    lines.sum::<u64>() + 60 * board.tiles().count() as u64
}

/// The disorder of `board` plus that of each board along the best sequence of `slides` slides. The
/// search ignores the new tiles that would appear.
fn least_disorder(board: &sanpan_merge::Board, slides: u32) -> u64 {
    let now = disorder(board);
    let ways = Direction::ALL.into_iter().filter(|_| slides > 0);
    let later = ways.filter_map(|way| Some(least_disorder(&board.slide(way)?.board, slides - 1)));
    now + later.min().unwrap_or(now * u64::from(slides))
}

fn slide(board: &sanpan_merge::Board, skill: &Skill, rng: &mut Rng) -> Option<Direction> {
    let slides: Vec<_> = Direction::ALL.into_iter().filter_map(|way| board.slide(way)).collect();
    let chosen = if rng.chance(skill.careless_slides, 1000) {
        rng.pick(&slides)
    } else {
        slides.iter().min_by_key(|slide| least_disorder(&slide.board, skill.foresight - 1))
    };
    chosen.map(|slide| slide.direction)
}
