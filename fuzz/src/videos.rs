//! What the targets for videos share.

#[path = "../../crates/video/tests/video/writers.rs"]
mod writers;

use sanpan_grid::Rng;
use sanpan_mines::Game;
use sanpan_video::Video;

/// No video is kept as a file, so now and then this starts over from one that the tests write.
pub fn mutate(name: &str, data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let mut rng = Rng::new(seed.into());
    if rng.chance(1, 100) {
        let mut samples = writers::all(b"Ann");
        samples.retain(|(its_name, file)| *its_name == name && file.len() <= most);
        if let Some((_, file)) = rng.pick(&samples) {
            data[..file.len()].copy_from_slice(file);
            return file.len();
        }
    }
    libfuzzer_sys::fuzzer_mutate(data, size, most)
}

/// Reads a video, and checks that its moves give its end.
pub fn play(name: &str, bytes: &[u8]) {
    let Ok(video) = Video::read(name, bytes) else { return };
    let mut game = Game::on_known(video.field().clone()).expect("a video's board is playable");
    for (at, made) in video.moves() {
        game.apply(made, *at).expect("a video's moves are legal");
    }
    assert_eq!(&game, video.end());
    assert!(video.field().zini() <= video.field().stats().bbbv);
    sanpan_client::decode_text(video.player());
}
