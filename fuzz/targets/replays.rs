//! Replays of each game and of battles, as they are and with their checksums put right.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use sanpan_battle::Rerun;
use sanpan_client::BattleReplay;
use sanpan_grid::Millis;
use sanpan_play::replay::{Kind, Playhead, Replay, ReplayError, ReplayFile};
use sanpan_play::review::{Review, Reviewable};
use sanpan_play::{GameId, Job, Language};

/// Reviews run solvers, so only the start of one is made.
const REVIEW_JOBS: usize = 2;

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    sanpan_fuzz::mutate(data, size, most, seed)
});

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let file = ReplayFile::from_bytes(bytes).or_else(|error| resealed(&text).ok_or(error));
    let watched = file.and_then(|file| match file.kind() {
        Kind::Battle => watch_battle(&file),
        Kind::Solo(GameId::Link) => watch::<sanpan_link::Game>(&file),
        Kind::Solo(GameId::Mines) => watch::<sanpan_mines::Game>(&file),
        Kind::Solo(GameId::Merge) => watch::<sanpan_merge::Game>(&file),
    });
    if let Err(error) = watched {
        error.text(Language::English);
    }
});

fn resealed(text: &str) -> Option<ReplayFile> {
    let (first, body) = text.split_once('\n')?;
    let (start, _) = first.split_once(r#","length""#)?;
    let (length, sum) = (body.len(), crc32fast::hash(body.as_bytes()));
    let text = format!("{start},\"length\":{length},\"crc32\":{sum}}}\n{body}");
    ReplayFile::from_bytes(text.as_bytes()).ok()
}

fn watch<G: Reviewable>(file: &ReplayFile) -> Result<(), ReplayError> {
    let replay = Replay::<G>::from_file(file)?;
    let again = Replay::<G>::from_file(&replay.to_file()).expect("its own file");
    sanpan_fuzz::assert_same(again.end(), &replay.game_after(usize::MAX));
    sanpan_fuzz::describe(&replay.mode().clone().into());
    let (count, _) = middle(replay.playhead());
    replay.play_on(count, 1, &sanpan_play::Records::default(), Millis::ZERO).undo(Millis::ZERO);

    let mut review = G::Review::new(&replay);
    for _ in 0..REVIEW_JOBS {
        let Some(job) = review.next_job(&replay) else { break };
        review.accept(job.run(), &replay);
    }
    assert!((0.0..=1.0).contains(&review.progress()));
    review.moments();
    review.summary(Language::English);
    Ok(())
}

fn watch_battle(file: &ReplayFile) -> Result<(), ReplayError> {
    let replay = BattleReplay::from_file(file)?;
    assert_eq!(BattleReplay::from_file(&replay.to_file()).as_ref(), Ok(&replay));
    let recording = replay.recording;
    let (count, time) = middle(Playhead::new(recording.start_time(), recording.times()));
    let mut rerun = Rerun::new(recording);
    for count in [usize::MAX, count] {
        rerun.seek(count);
        rerun.view(time);
    }
    Ok(())
}

/// The moves made and the game time, half way along.
fn middle(mut playhead: Playhead) -> (usize, Millis) {
    playhead.seek_share(0.5);
    (playhead.count(), playhead.time())
}
