//! The data folder and exported progress: saves, settings, records and battle preferences.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use sanpan_client::storage::Nowhere;
use sanpan_client::{ImportError, LinkTable, MergeTable, MinesTable, Profile, Table};
use sanpan_play::daily::Day;
use sanpan_play::{GameId, Language, Records, Settings, Shareable, progress};

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    sanpan_fuzz::mutate(data, size, most, seed)
});

fuzz_target!(|bytes: &[u8]| {
    let saves = GameId::ALL.map(|game| format!("{}.jsonl", game.name()));
    let names = ["settings.json", "battle.json", "results.jsonl"].map(String::from);
    let contents = names.into_iter().chain(saves).map(|name| (name, Ok(bytes.to_vec())));
    let mut profile = Profile::new(Nowhere::default(), contents.collect());
    if let Err(error) = profile.import(bytes) {
        error.text(Language::English);
    }
    for game in GameId::ALL {
        match game {
            GameId::Link => resume::<LinkTable>(&mut profile),
            GameId::Mines => resume::<MinesTable>(&mut profile),
            GameId::Merge => resume::<MergeTable>(&mut profile),
        }
    }
    show(profile.records());
    assert_eq!(Settings::from_text(&profile.settings().to_text()).as_ref(), Ok(profile.settings()));

    let text = String::from_utf8_lossy(bytes);
    assert!(!sanpan_play::is_worth_keeping(&text, &text));

    let (exported, _) = profile.export().poll().expect("memory answers at once");
    let mut other = Profile::in_memory();
    match other.import(exported.as_bytes()) {
        Ok(_) => assert_eq!(other.records().results(), profile.records().results()),
        // Results of a later release are passed on unread.
        Err(error) => assert_eq!(error, ImportError::Newer),
    }
});

fn resume<T: Table<Game: Shareable>>(profile: &mut Profile) {
    let sessions = [profile.resume(), profile.previous()];
    sessions.into_iter().flatten().for_each(sanpan_fuzz::open_session::<T>);
}

fn show(records: &Records) {
    let today = Day::from_ymd_opt(2027, 1, 2).expect("a date");
    for result in records.results() {
        sanpan_fuzz::describe(&result.mode);
        progress::describe(result, Language::English);
    }
    for game in GameId::ALL {
        records.streak(game, today);
        for category in records.categories(game) {
            let progress = records.progress(&category);
            progress.chart.iter().for_each(|point| drop(progress.measure.show(point.mean)));
        }
    }
}
