//! Computer players. A bot sees every link at once, so its strength lies in how long it waits.

use sanpan_grid::{Cell, Millis, Rng};
use sanpan_link::Pair;

use super::{Field, Match, Player};
use crate::round::{Bot, Bots};
use crate::{Cue, Intent, Item, Mode, Strength, Who};

impl Strength {
    /// The usual milliseconds to find a pair on a board with plenty of them.
    const fn search_time(self) -> usize {
        [3400, 2000, 1150][self as usize]
    }

    /// The percentage of turns in which a bot considers using an item.
    const fn item_percent(self) -> usize {
        [12, 35, 80][self as usize]
    }
}

/// How long a bot needs to take in a board that has been rearranged.
const ORIENTATION_TIME: Millis = Millis(1500);
/// When a board has this many links or fewer, a bot takes much longer to find one.
const FEW_LINKS: usize = 2;

impl Bots for Match {
    fn bots(&self, rng: &mut Rng) -> Vec<Bot> {
        let bot = |player: &Player| {
            let Who::Bot(strength) = player.who else { return None };
            let first_look = strength.search_time() / 2 + rng.below(strength.search_time() / 2);
            let acts_at = self.starts_at + Millis(first_look as u64);
            Some(Bot { member: player.member, strength, acts_at, focus: Cell::new(0, 0) })
        };
        self.players.iter().filter_map(bot).collect()
    }

    /// A bot loses time over whatever would confuse a person.
    fn notify_bot(&self, bot: &mut Bot, cue: &Cue, now: Millis) {
        if let Cue::Attacked { to: player, .. } | Cue::Shuffled { player, .. } = *cue
            && player == bot.member
        {
            bot.acts_at = bot.acts_at.max(now + ORIENTATION_TIME);
        }
    }

    fn bot_turn(&self, bot: &mut Bot, now: Millis, rng: &mut Rng) -> Option<Intent> {
        bot.acts_at = now + ORIENTATION_TIME;
        let (player, field) = self.side(bot.member).ok()?;
        if now < player.frozen_until {
            bot.acts_at = player.frozen_until + Millis(bot.strength.search_time() as u64 / 2);
            return None;
        }
        let links: Vec<Pair> = field.board().pairs().collect();
        bot.acts_at = now + bot.pause(player, field, links.len(), now, rng);
        if rng.chance(bot.strength.item_percent(), 100)
            && let Some(item) = bot.choose_item(self, field, links.len(), now)
        {
            bot.acts_at = now + Millis(bot.strength.search_time() as u64 / 2);
            return Some(Intent::Use { item, target: None });
        }
        let pair = *links.iter().min_by_key(|&&pair| bot.effort(field, pair) + rng.below(8))?;
        bot.focus = pair[1];
        field.tiles_at(pair).map(Intent::Link)
    }
}

impl Bot {
    /// The time to the next pair: uneven, longer with few links or in the dark, shorter at the end.
    fn pause(
        &self,
        player: &Player,
        field: &Field,
        links: usize,
        now: Millis,
        rng: &mut Rng,
    ) -> Millis {
        let crowding = match (field.tiles_left(), links) {
            (..=16, _) => 55,
            (_, ..=FEW_LINKS) => 190,
            (_, ..=6) => 125,
            _ => 90,
        };
        let luck = if rng.chance(1, 12) { 220 } else { 55 + rng.below(70) };
        let darkness = if now < player.dark_until { 2 } else { 1 };
        Millis((self.strength.search_time() * crowding * luck / 10_000 * darkness) as u64)
    }

    /// How hard `pair` is to spot from where the bot is looking.
    fn effort(&self, field: &Field, [a, b]: Pair) -> usize {
        let steps = |a: Cell, b: Cell| usize::from(a.row.abs_diff(b.row) + a.col.abs_diff(b.col));
        let is_item = field.board().kind_at(a).and_then(Item::on_tile).is_some();
        let indifference = if is_item && self.strength == Strength::Hard { 0 } else { 20 };
        2 * steps(a, b) + steps(self.focus, a) + indifference
    }

    fn choose_item(
        &self,
        battle: &Match,
        field: &Field,
        links: usize,
        now: Millis,
    ) -> Option<Item> {
        // The shared dock is left to the people.
        if battle.mode == Mode::Coop {
            return None;
        }
        Item::ALL.into_iter().rev().find(|&item| {
            let is_wanted = match item {
                Item::Shuffle => links == 1 && field.tiles_left() > 30,
                Item::Bomb => links <= FEW_LINKS || field.tiles_left() <= 20,
                _ => true,
            };
            is_wanted && battle.resolve_target(self.member, item, None, now).is_ok()
        })
    }
}
