//! The arithmetic that the rankings of battles, races and contests have in common.

/// The most progress, in thousandths, of a player who has not finished. In 2048 the tiles add up to
/// the goal some moves before they merge into it, and that must not look like a finish.
pub(crate) const MOST_UNFINISHED: u32 = 990;

/// `part` in thousandths of `whole`, up to 1,000.
pub(crate) fn thousandths(part: u64, whole: u64) -> u32 {
    (1000 * part / whole.max(1)).min(1000) as u32
}

/// The place of `team`, counted from 1. A team ranks as its best player, who is the one with the
/// lowest `key`. Teams whose best players have equal keys share a place.
pub(crate) fn team_rank<Player, Key: Ord>(
    players: &[Player],
    team: u8,
    team_of: impl Fn(&Player) -> u8,
    key: impl Fn(&Player) -> Key,
) -> u8 {
    let best = players.iter().filter(|player| team_of(player) == team).map(&key).min();
    let is_ahead = |player: &&Player| team_of(player) != team && Some(key(player)) < best;
    let mut teams_ahead: Vec<u8> = players.iter().filter(is_ahead).map(&team_of).collect();
    teams_ahead.sort_unstable();
    teams_ahead.dedup();
    teams_ahead.len() as u8 + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_team_ranks_as_its_best_player_and_equal_teams_share_a_place() {
        let players = [(0, 9), (1, 2), (2, 5), (1, 1), (0, 5), (3, 7)];
        let rank = |team| team_rank(&players, team, |it| it.0, |it| it.1);
        assert_eq!([0, 1, 2, 3].map(rank), [2, 1, 2, 4]);
    }
}
