//! The CPU time of one frame, from input to triangles, on the largest boards.

use divan::Bencher;
use egui::{Context, Pos2, RawInput, Rect, vec2};
use sanpan_grid::{Cell, Millis, Rng, Size};
use sanpan_gui::{App, Opening, Platform};
use sanpan_play::{Game, Session, link, mines};

fn main() {
    divan::main();
}

/// Times frames of `game` in play, with its clock running and a full-size window.
fn frames<G: Game>(bencher: Bencher<'_, '_>, mode: G::Mode, game: G, keys: &[egui::Key]) {
    let script = keys.iter().map(|&key| (Some(key), 0.1)).chain([(None, 1.0)]);
    frames_after(bencher, mode, game, script.collect());
}

/// Times the frame that follows a `script` of keys, each with the seconds before it.
fn frames_after<G: Game>(
    bencher: Bencher<'_, '_>,
    mode: G::Mode,
    game: G,
    script: Vec<(Option<egui::Key>, f64)>,
) {
    let (ctx, mut platform) = (Context::default(), Platform::detached(1));
    platform.profile.begin(&mut Session::new(1, mode, 1, game, Millis::ZERO), Millis::ZERO);
    let (mut app, mut time) = (App::new(&ctx, platform, Opening::Game(G::ID)), 0.0);
    let mut frame = |key: Option<egui::Key>, seconds: f64| {
        time += seconds;
        let press = |key| {
            [true, false].map(|pressed| egui::Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: egui::Modifiers::NONE,
            })
        };
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));
        let input = RawInput {
            screen_rect,
            time: Some(time),
            events: key.into_iter().flat_map(press).collect(),
            ..RawInput::default()
        };
        let mut output = ctx.run_ui(input, |ui| app.show(ui));
        output.textures_delta.clear();
        let shapes = output.shapes.len();
        (shapes, ctx.tessellate(output.shapes, output.pixels_per_point))
    };
    frame(None, 1.0);
    let paused = frame(None, 1.0).1.len();
    frame(Some(egui::Key::Escape), 1.0);
    for (key, seconds) in script {
        _ = frame(key, seconds);
    }
    assert_ne!(frame(None, 0.0).1.len(), paused, "the board is showing");
    // Time all but stands, so that whatever is in motion stays so in every sample.
    bencher.bench_local(|| frame(None, 1e-7));
}

/// A combo of 48 on a board that still has 156 tiles, with three pairs in the air at once.
#[divan::bench]
fn lianliankan_full_combo(bencher: Bencher<'_, '_>) {
    use egui::Key::{ArrowLeft, ArrowRight, ArrowUp, Enter};
    use sanpan_link::{Difficulty, Move, Rules, Shift};
    let row = |row: u16| {
        (0..18).map(|col| (1 + (row * 9 + col / 2) % 39).to_string()).collect::<Vec<_>>().join(" ")
    };
    let board = (0..14).map(row).collect::<Vec<_>>().join("\n").parse().expect("it is a board");
    let rules = Rules::new(Shift::None, Difficulty::Easy, Some(Millis::from_secs(300)));
    let mut game = sanpan_link::Game::new(board, rules).expect("its tiles pair up");
    for pair in 0..45 {
        let cells = [0, 1].map(|side| Cell::new(13 - pair / 9, pair % 9 * 2 + side));
        game.apply(&Move::Link(cells), Millis::ZERO).expect("neighbours link");
    }
    let keys = [[ArrowUp; 18], [ArrowLeft; 18]].concat().into_iter().map(|key| (key, 0.0));
    let pairs = [(Enter, 0.0), (ArrowRight, 0.0), (Enter, 0.0), (ArrowRight, 0.12)].repeat(3);
    let script = keys.chain(pairs).map(|(key, seconds)| (Some(key), seconds));
    frames_after(bencher, link::Mode::default(), game, script.collect());
}

#[divan::bench]
fn lianliankan_grand(bencher: Bencher<'_, '_>) {
    let mode = link::Mode::Preset(sanpan_link::Preset::Grand, sanpan_link::Difficulty::Easy);
    frames(bencher, mode.clone(), sanpan_link::Game::deal(&mode, 1).expect("presets deal"), &[]);
}

/// A board with every other row's safe cells revealed.
fn half_cleared(bencher: Bencher<'_, '_>, size: Size, mines: u32, keys: &[egui::Key]) {
    use sanpan_mines::{Move, Setup, Start};
    let (setup, first) =
        (Setup::new(size, mines, Start::Opening).expect("the mines fit"), Cell::new(0, 0));
    let field = sanpan_mines::deal(setup, first, &mut Rng::new(1)).expect("openings deal");
    let mut game = sanpan_mines::Game::new(setup);
    game.apply(&Move::Begin { field: field.clone(), first }, Millis::ZERO).expect("the deal fits");
    for cell in size.cells().filter(|cell| cell.row % 2 == 0 && !field.is_mine(*cell)) {
        _ = game.apply(&Move::Reveal(cell), Millis::ZERO);
    }
    frames(bencher, mines::Mode::Free(setup), game, keys);
}

#[divan::bench]
fn minesweeper_expert(bencher: Bencher<'_, '_>) {
    half_cleared(bencher, Size::new(16, 30), 99, &[]);
}

/// At the opening zoom, at the smallest cells that show numbers, and with the whole board in view.
#[divan::bench(args = [0, 3, 10])]
fn minesweeper_256_zoomed_out(bencher: Bencher<'_, '_>, steps: usize) {
    half_cleared(bencher, Size::new(256, 256), 13_000, &vec![egui::Key::Minus; steps]);
}

#[divan::bench]
fn merge_10(bencher: Bencher<'_, '_>) {
    let row = |row: u32| {
        (0..10)
            .map(|col| (u64::from(col > 0) << (1 + (row * 3 + col) % 30)).to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let board = (0..10).map(row).collect::<Vec<_>>().join("\n").parse().expect("it is a board");
    let game = sanpan_merge::Game::from_board(board, false, 1).expect("it has tiles");
    frames(bencher, game.rules(), game, &[]);
}
