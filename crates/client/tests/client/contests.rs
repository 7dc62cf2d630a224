use sanpan_battle::{GivenBoard, Order, Results, Scoreboard};
use sanpan_client::contest::{ContestForm, RoundForm, results_csv};
use sanpan_play::{GameId, Language, daily};
use serde_json::json;

#[test]
fn the_spreadsheet_keeps_every_name_as_text() {
    let board = json!({
        "title": "Cup", "rounds": [["mines", 60]], "phase": "over", "players": 6,
        "is_locked": false, "closes": null, "kept_until": 0, "lines": [],
    });
    let board: Scoreboard = serde_json::from_value(board).unwrap();
    let row = |name: &str, score| json!({"member": 2, "name": name, "place": 1, "total": 1500, "scores": [score]});
    let finished = json!({"share": 1000, "bonus": 500, "time": 30_040, "mistakes": 2});
    let mut rows = vec![row("🐼小明", finished), row("a,\"b\"", json!({"share": 255}))];
    rows.extend(["=1+1", "🐼@cmd", "-2", "007", "＝1"].map(|name| row(name, json!(null))));
    let results: Results = serde_json::from_value(json!(rows)).unwrap();

    let csv = results_csv(&board, &results, Language::Chinese);
    let lines: Vec<_> = csv.split_terminator("\r\n").collect();
    assert!(lines[0].starts_with("\u{FEFF}\"名次\",\"姓名\",\"总成绩\",\"第 1 轮 扫雷：得分\","));
    let expected = [
        r#"1,"小明",1500,1500,100,30.0,2"#,
        r#"1,"a,""b""",1500,255,25,,0"#,
        r#"1,"'=1+1",1500,,,,"#,
        r#"1,"'@cmd",1500,,,,"#,
        r#"1,"'-2",1500,,,,"#,
        r#"1,"'007",1500,,,,"#,
        r#"1,"'＝1",1500,,,,"#,
    ];
    assert_eq!(lines[1..], expected);
}

#[test]
fn a_shared_puzzle_of_each_game_makes_a_round() {
    let mut form = RoundForm::new(None);
    let boards = GameId::ALL.map(|game| {
        form.code = daily::puzzle(game, "2028-03-01".parse().unwrap()).link("https://example.org");
        form.plan(Language::English).unwrap().board.unwrap()
    });
    assert!(matches!(boards, [GivenBoard::Link(_), GivenBoard::Mines(..), GivenBoard::Merge(_)]));
    form.code = "KQ70M1".to_owned();
    assert_eq!(form.plan(Language::English), Err("That is not the code of a puzzle.".to_owned()));
}

#[test]
fn the_ready_made_contest_is_playable_and_needs_a_name() {
    let mut form = ContestForm::new(Language::English);
    let orders = form.orders(Language::English).unwrap();
    assert!(matches!(orders[..], [_, _, _, Order::Open { days: None, .. }]));
    assert!(form.rounds().iter().all(sanpan_battle::RoundPlan::is_playable));
    form.title = " ".to_owned();
    assert!(form.orders(Language::English).unwrap_err().contains("1 to 40"));
}
