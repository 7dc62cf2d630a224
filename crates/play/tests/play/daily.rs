use std::collections::HashSet;

use sanpan_grid::{Millis, Outcome};
use sanpan_play::daily::{self, Day, Streak};
use sanpan_play::{GameId, Language, Record, Records};

use crate::codes::{dealt, fingerprint};

use crate::records::{changed, result};

fn march(day: u32) -> Day {
    Day::from_ymd_opt(2028, 3, day).unwrap()
}

fn attempt(id: u64, day: Day, outcome: Option<Outcome>) -> String {
    let (game, time) = (GameId::Mines, Millis(47_305));
    let mode = daily::puzzle(game, day).mode();
    let result = changed(result(id, mode, 0), |it| (it.outcome, it.time) = (outcome, time));
    Record::Daily { game, day, id }.to_line() + &Record::Result(result).to_line()
}

#[test]
fn each_day_has_its_own_deal_which_is_pinned() {
    let days = march(1).iter_days().take(70);
    let puzzles = days.flat_map(|day| GameId::ALL.map(|game| daily::puzzle(game, day)));
    let deals: Vec<_> = puzzles.map(|puzzle| dealt(&puzzle)).collect();
    assert_eq!(deals.iter().collect::<HashSet<_>>().len(), 210);
    assert_eq!(fingerprint(deals), 11_544_229_109_459_999_999);
}

#[test]
fn a_streak_crosses_a_leap_day_and_lasts_until_a_day_is_missed_or_lost() {
    let won = Some(Outcome::Won);
    let february = |day| Day::from_ymd_opt(2028, 2, day).unwrap();
    let days = [february(28), february(29), march(1), march(3), march(4)];
    let log: String = (1..).zip(days).map(|(id, day)| attempt(id, day, won)).collect();
    let streak =
        |more: &str, today| Records::from_log(&(log.clone() + more)).0.streak(GameId::Mines, today);

    assert_eq!(streak("", march(4)), Streak { current: 2, longest: 3, solved: 5 });
    assert_eq!([1, 2, 5, 6].map(|day| streak("", march(day)).current), [3, 3, 2, 0]);
    assert_eq!(streak(&attempt(9, march(5), Some(Outcome::Lost)), march(5)).current, 0);
    assert_eq!(Records::from_log(&log).0.streak(GameId::Link, march(4)), Streak::default());
}

#[test]
fn of_two_devices_attempts_the_first_to_be_decided_counts() {
    let won = attempt(2, march(1), Some(Outcome::Won));
    for (first, second, verdict, solved) in [
        (None, "", "Unfinished", 0),
        (None, &*won, "Won", 1),
        (Some(Outcome::Lost), &*won, "Lost", 0),
    ] {
        let (records, _) = Records::from_log(&(attempt(1, march(1), first) + second));
        let text = records.attempt(GameId::Mines, march(1)).unwrap().text(Language::English);
        assert!(text.starts_with(verdict), "{text}");
        assert_eq!(records.streak(GameId::Mines, march(1)).solved, solved);
    }
}

#[test]
fn a_result_is_a_message_in_either_language() {
    let log: String =
        [1, 2].map(|day| attempt(day.into(), march(day), Some(Outcome::Won))).concat();
    let (records, _) = Records::from_log(&log);
    assert_eq!(
        Language::ALL.map(|language| records
            .daily_message(GameId::Mines, march(2), "CODE", language)
            .unwrap()),
        [
            "Sanpan daily · Minesweeper · 2028-03-02\n✅ Won · 47.305 s\n🔥 2 days in a row\nCODE",
            "三盘每日挑战 · 扫雷 · 2028-03-02\n✅ 胜利 · 47.305 秒\n🔥 已连续打卡 2 天\nCODE"
        ]
    );
    assert_eq!(
        Language::ALL.map(|language| daily::day_name(march(2), language)),
        ["2 March", "3月2日"]
    );
}
