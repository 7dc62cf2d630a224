//! The achievements, each as a count that the results give and the count that earns it.

use sanpan_grid::Millis;
use sanpan_link::{Difficulty, Level};
use sanpan_mines::Preset;

use crate::GameId::{self, Link, Merge, Mines};
use crate::daily::{Day, Streak};
use crate::{GameResult, Mode, Records, link, mines};

pub(super) struct Achievement {
    /// The game that it is earned in, or `None` if it spans all games.
    pub(super) game: Option<GameId>,
    pub(super) emoji: char,
    /// The ids of its name and of how to earn it.
    pub(super) texts: [&'static str; 2],
    pub(super) needed: u128,
    pub(super) count: fn(&Records) -> u128,
}

const fn of(
    game: Option<GameId>,
    emoji: char,
    texts: [&'static str; 2],
    needed: u128,
    count: fn(&Records) -> u128,
) -> Achievement {
    Achievement { game, emoji, texts, needed, count }
}

#[rustfmt::skip]
pub(super) const ALL: &[Achievement] = &[
    of(Some(Link), '🌱', ["award-first-step", "award-first-step-how"], 1,
        |records| cleared(records, Link)),
    of(Some(Link), '🎒', ["award-wayfarer", "award-wayfarer-how"], 20,
        |records| cleared(records, Link)),
    of(Some(Link), '🌈', ["award-above-the-clouds", "award-above-the-clouds-how"], 60,
        |records| cleared(records, Link)),
    of(Some(Link), '⭐', ["award-stargazer", "award-stargazer-how"], 15,
        |records| perfect(records, Link)),
    of(Some(Link), '👑', ["award-flawless", "award-flawless-how"], 60,
        |records| perfect(records, Link)),
    of(Some(Link), '🧊', ["award-off-the-path", "award-off-the-path-how"], 1,
        trails),
    of(Some(Link), '🧭', ["award-explorer", "award-explorer-how"], 12,
        trails),
    of(Some(Link), '🌍', ["award-every-trail", "award-every-trail-how"], 36,
        trails),
    of(Some(Link), '🔥', ["award-on-fire", "award-on-fire-how"], 6000,
        |records| best_score(records, is_one_board)),
    of(Some(Link), '🍵', ["award-mahjong-master", "award-mahjong-master-how"], 1,
        |records| unaided_win(records, is_shisen_sho)),
    of(Some(Link), '🐼', ["award-pet-whisperer", "award-pet-whisperer-how"], 1,
        |records| unaided_win(records, is_hard_pets)),
    of(Some(Link), '🚂', ["award-long-haul", "award-long-haul-how"], 25_000,
        |records| best_score(records, is_run)),
    of(Some(Link), '🏆', ["award-end-of-the-line", "award-end-of-the-line-how"], 1,
        |records| wins(records, is_run)),
    of(Some(Mines), '🚩', ["award-all-clear", "award-all-clear-how"], 1,
        |records| wins(records, is_mines)),
    of(Some(Mines), '🛡', ["award-sapper", "award-sapper-how"], 50,
        |records| wins(records, is_mines)),
    of(Some(Mines), '🧩', ["award-logician", "award-logician-how"], 15,
        |records| cleared(records, Mines)),
    of(Some(Mines), '🎓', ["award-no-guessing", "award-no-guessing-how"], 40,
        |records| cleared(records, Mines)),
    of(Some(Mines), '🐇', ["award-quick-sweep", "award-quick-sweep-how"], 1,
        |records| faster(records, Preset::Beginner, 25)),
    of(Some(Mines), '⚡', ["award-lightning", "award-lightning-how"], 1,
        |records| faster(records, Preset::Intermediate, 100)),
    of(Some(Mines), '💣', ["award-expert", "award-expert-how"], 1,
        |records| unaided_win(records, |mode| is_preset(mode, Preset::Expert))),
    of(Some(Mines), '🚀', ["award-sub-200", "award-sub-200-how"], 1,
        |records| faster(records, Preset::Expert, 200)),
    of(Some(Merge), '🌰', ["award-warming-up", "award-warming-up-how"], 3000,
        |records| best_score(records, is_four_by_four)),
    of(Some(Merge), '🎯', ["award-the-tile", "award-the-tile-how"], 1,
        |records| wins(records, is_four_by_four)),
    of(Some(Merge), '💎', ["award-no-way-back", "award-no-way-back-how"], 1,
        |records| unaided_win(records, is_four_by_four)),
    of(Some(Merge), '🗻', ["award-summit", "award-summit-how"], 60_000,
        |records| best_score(records, is_four_by_four)),
    of(Some(Merge), '🐚', ["award-tight-corner", "award-tight-corner-how"], 1,
        |records| wins(records, |mode| has_side(mode, 3))),
    of(None, '🎲', ["award-three-boards", "award-three-boards-how"], 3,
        games_won),
    of(None, '📅', ["award-daily", "award-daily-how"], 1,
        dailies_solved),
    of(None, '🌙', ["award-week", "award-week-how"], 7,
        |records| dailies(records).map(|streak| streak.longest).max().unwrap_or(0).into()),
    of(None, '🌻', ["award-devoted", "award-devoted-how"], 50,
        dailies_solved),
];

fn cleared(records: &Records, game: GameId) -> u128 {
    records.stars(game).iter().filter(|&&stars| stars > 0).count() as u128
}

fn perfect(records: &Records, game: GameId) -> u128 {
    records.stars(game).into_iter().map(|stars| u128::from(stars == 3)).sum()
}

fn trails(records: &Records) -> u128 {
    Level::trails().iter().filter(|trail| records.level_stars(trail) > 0).count() as u128
}

fn games_won(records: &Records) -> u128 {
    GameId::ALL.into_iter().map(|game| wins(records, |mode| mode.game() == game).min(1)).sum()
}

fn dailies(records: &Records) -> impl Iterator<Item = Streak> {
    GameId::ALL.into_iter().map(|game| records.streak(game, Day::MAX))
}

fn dailies_solved(records: &Records) -> u128 {
    dailies(records).map(|streak| u128::from(streak.solved)).sum()
}

/// Every result without autoplay in the modes that `counts` accepts, replaced results included.
fn own(records: &Records, counts: impl Fn(&Mode) -> bool) -> impl Iterator<Item = &GameResult> {
    let all = records.results().iter().chain(&records.replaced);
    all.filter(move |result| !result.autoplayed && counts(&result.mode))
}

fn wins(records: &Records, counts: impl Fn(&Mode) -> bool) -> u128 {
    own(records, counts).filter(|result| result.is_win()).count() as u128
}

fn unaided_win(records: &Records, counts: impl Fn(&Mode) -> bool) -> u128 {
    own(records, counts).any(|result| result.is_win() && !result.assisted).into()
}

fn best_score(records: &Records, counts: impl Fn(&Mode) -> bool) -> u128 {
    own(records, counts).map(|result| result.score).max().unwrap_or(0)
}

fn faster(records: &Records, preset: Preset, seconds: u64) -> u128 {
    let mut times =
        own(records, |mode| is_preset(mode, preset)).filter_map(GameResult::record_time);
    times.any(|time| time < Millis::from_secs(seconds)).into()
}

fn is_one_board(mode: &Mode) -> bool {
    matches!(mode, Mode::Link(link::Mode::Level(_) | link::Mode::Preset(..)))
}

fn is_shisen_sho(mode: &Mode) -> bool {
    matches!(mode, Mode::Link(link::Mode::Preset(sanpan_link::Preset::ShisenSho, _)))
}

fn is_hard_pets(mode: &Mode) -> bool {
    matches!(mode, Mode::Link(link::Mode::Preset(sanpan_link::Preset::Pets, Difficulty::Hard)))
}

fn is_run(mode: &Mode) -> bool {
    matches!(mode, Mode::Link(mode) if mode.is_run())
}

fn is_mines(mode: &Mode) -> bool {
    mode.game() == Mines
}

fn is_preset(mode: &Mode, preset: Preset) -> bool {
    matches!(mode, Mode::Mines(mines::Mode::Free(setup)) if setup.preset() == Some(preset))
}

fn has_side(mode: &Mode, side: u16) -> bool {
    matches!(mode, Mode::Merge(rules) if rules.side() == side)
}

fn is_four_by_four(mode: &Mode) -> bool {
    has_side(mode, 4)
}
