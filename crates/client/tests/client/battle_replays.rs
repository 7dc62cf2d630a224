use sanpan_battle::{Client, Identity, Intent, Rerun, Settings, Strength, Summary, Table};
use sanpan_client::{BattleReplay, Profile};
use sanpan_grid::{Millis, Rng};
use sanpan_play::replay::{Kind, ReplayFile};
use serde_json::Value;

/// A match that a person sits out against two bots, and its summary as they were told it.
fn match_against_bots() -> (BattleReplay, Summary) {
    let name = "Ada".parse().unwrap();
    let mut client = Client::new(Table::new(7), Identity::from_bytes([1; 16]), name);
    client.record_matches();
    client.create(Settings::default(), false);
    client.update(Millis::ZERO);
    for intent in [Intent::AddBot(Strength::Hard), Intent::AddBot(Strength::Hard), Intent::Start] {
        client.act(intent);
    }
    for second in 1..900 {
        client.update(Millis::from_secs(second));
        if let Some(recording) = client.take_recording() {
            let summary = client.view().unwrap().battle.unwrap().summary.unwrap();
            return (BattleReplay { date: 5, recording }, summary);
        }
    }
    panic!("the match does not end");
}

#[test]
fn a_kept_match_is_found_by_its_summary() {
    let (mut profile, (replay, summary)) = (Profile::in_memory(), match_against_bots());
    profile.keep_battle(&replay);
    let file = profile.fetch_replay(BattleReplay::id_of(&summary)).poll().unwrap().unwrap();
    assert_eq!(BattleReplay::from_file(&file), Ok(replay));
}

fn numbers<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Number(_) => found.push(value),
        Value::Array(items) => items.iter_mut().for_each(|item| numbers(item, found)),
        Value::Object(fields) => fields.values_mut().for_each(|field| numbers(field, found)),
        _ => {}
    }
}

#[test]
fn a_wrong_number_under_a_good_checksum_is_refused_or_plays() {
    let text = match_against_bots().0.to_file().to_text();
    let lines: Vec<Value> =
        text.lines().skip(1).map(|it| serde_json::from_str(it).unwrap()).collect();
    let (mut rng, mut refused) = (Rng::new(1), 0);
    for _ in 0..300 {
        let (mut lines, mut found) = (lines.clone(), Vec::new());
        let line = rng.below(2) * rng.below(lines.len());
        numbers(&mut lines[line], &mut found);
        let wrong = *rng.pick(&[0, 1, 255, 65_535, u32::MAX.into(), u64::MAX]).unwrap();
        *found.swap_remove(rng.below(found.len())) = wrong.into();
        match BattleReplay::from_file(&ReplayFile::new(Kind::Battle, &lines[0], &lines[1..])) {
            Ok(BattleReplay { recording, .. }) => {
                let mut rerun = Rerun::new(recording);
                rerun.seek(rng.below(lines.len()));
                assert!(rerun.view(Millis(wrong)).battle.is_some());
            }
            Err(_) => refused += 1,
        }
    }
    assert!((50..290).contains(&refused), "{refused}");
}
