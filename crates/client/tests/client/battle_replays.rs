use sanpan_battle::{Client, Identity, Intent, LocalServer, PastMatch, Rerun, Settings, Strength};
use sanpan_client::battle::KeptMatch;
use sanpan_client::{BattleReplay, BattleReview, Profile};
use sanpan_grid::{Millis, Rng};
use sanpan_play::Language;
use sanpan_play::replay::{Kind, ReplayFile};
use serde_json::Value;

/// A person against two bots, as the countdown begins.
fn against_bots() -> Client {
    let name = "Ada".parse().unwrap();
    let mut client = Client::new(LocalServer::new(7), Identity::from_bytes([1; 16]), name);
    client.record_matches();
    client.create(Settings::default(), false);
    client.update(Millis::ZERO);
    for intent in
        [Intent::AddBot(Strength::Normal), Intent::AddBot(Strength::Normal), Intent::Start]
    {
        client.act(intent);
    }
    client
}

/// The replays of a match that the person sits out: when they are out, and at the end.
fn sat_out() -> [BattleReplay; 2] {
    let mut client = against_bots();
    let replays = (1..900).filter_map(|second| {
        client.update(Millis::from_secs(second));
        BattleReplay::take(&mut client)
    });
    replays.collect::<Vec<_>>().try_into().unwrap()
}

/// The one match in the history, with its replay.
fn only_match(profile: &mut Profile) -> (KeptMatch, BattleReplay) {
    let [line] = profile.battle().matches.lines() else { panic!("not one match") };
    let line = line.clone();
    let file = profile.fetch_replay(line.replay.unwrap()).poll().unwrap().unwrap();
    (line, BattleReplay::from_file(&file).unwrap())
}

#[test]
fn a_match_is_kept_when_the_player_is_out_and_again_at_its_end() {
    let mut profile = Profile::in_memory();
    for (replay, left_early) in sat_out().into_iter().zip([true, false]) {
        profile.keep_battle(&replay);
        let (line, kept) = only_match(&mut profile);
        assert_eq!((line.left_early, kept), (left_early, replay));
    }
    let mut elsewhere = Profile::in_memory();
    elsewhere.import(profile.export().poll().unwrap().0.as_bytes()).unwrap();
    assert_eq!(only_match(&mut elsewhere), only_match(&mut profile));
}

#[test]
fn a_server_tells_how_a_match_ended_after_the_player_left() {
    let (mut profile, [part, whole]) = (Profile::in_memory(), sat_out());
    profile.keep_battle(&part);
    let (you, summary) = (whole.recording.you(), whole.recording.summary().unwrap().clone());
    let told = PastMatch { ended: Some(part.date + 60), you, summary };
    for _ in 0..2 {
        profile.change_battle(|kept| kept.matches.learn(told.clone()));
        let (line, kept) = only_match(&mut profile);
        assert_eq!((line.left_early, &line.summary, &kept), (false, &told.summary, &part));
    }
}

#[test]
fn leaving_in_the_countdown_keeps_nothing() {
    let (mut profile, mut client) = (Profile::in_memory(), against_bots());
    client.update(Millis(1000));
    client.leave();
    profile.keep_battle(&BattleReplay::take(&mut client).unwrap());
    assert_eq!(profile.battle().matches.lines(), []);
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
    let text = sat_out()[1].to_file().to_text();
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
                assert!(BattleReview::new(&recording, Language::English).notes.len() <= 30);
                let mut rerun = Rerun::new(recording);
                rerun.seek(rng.below(lines.len()));
                assert!(rerun.view(Millis(wrong)).battle.is_some());
            }
            Err(_) => refused += 1,
        }
    }
    assert!((50..290).contains(&refused), "{refused}");
}
