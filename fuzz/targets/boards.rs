//! Board files: text in every encoding, and MBF.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use sanpan_client::{Opened, read_board};
use sanpan_link::Shift;
use sanpan_play::lab::{Check, Sketch};
use sanpan_play::{BoardFile, GameId, Job, Language, mbf};

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    sanpan_fuzz::mutate(data, size, most, seed)
});

fuzz_target!(|bytes: &[u8]| {
    for name in ["board.txt", "board.mbf"] {
        match Opened::from_file(name, bytes) {
            Ok(Opened::Boards(boards)) => boards.into_iter().for_each(play),
            Ok(_) => {}
            Err(error) => drop(error.text(Language::English)),
        }
    }
    for game in GameId::ALL {
        match read_board("board.txt", bytes, game) {
            Ok(board) => assert_reads_back(&board),
            Err(error) => drop(error.text(Language::Chinese)),
        }
    }
});

fn play(board: BoardFile) {
    if let Some(sketch) = Sketch::of_file(&board) {
        drop(Check::of(&sketch).run().map(|problem| problem.text(Language::English)));
    }
    // A position hides its mines, so it opens only in the lab.
    if !matches!(board, BoardFile::Position(_)) {
        let puzzle = board.puzzle(Shift::Down, 7).expect("an opened board is playable");
        sanpan_fuzz::open_puzzle(&puzzle);
    }
}

fn assert_reads_back(board: &BoardFile) {
    let text = match board {
        BoardFile::Link(tiles) => tiles.to_string(),
        BoardFile::Map(map) => return assert_eq!(map.to_string().parse().as_ref(), Ok(map)),
        BoardFile::Position(position) => position.to_string(),
        BoardFile::Merge(tiles) => tiles.to_string(),
        BoardFile::Field(field) => {
            if let Some(bytes) = mbf::write(field) {
                assert_eq!(mbf::read(&bytes).as_ref(), Ok(field));
            }
            field.to_string()
        }
    };
    assert_eq!(BoardFile::read(&text, board.game()).as_ref(), Ok(board), "{text}");
}
