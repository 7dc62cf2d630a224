//! Share codes, room codes and the links to both.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use sanpan_client::{Invitation, Opened};
use sanpan_play::lab::{Check, Sketch};
use sanpan_play::{Job, Language};

const SYMBOLS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECKSUM: crc::Crc<u16> = crc::Crc::<u16>::new(&crc::CRC_16_IBM_3740);

static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let base = Specification {
        symbols: SYMBOLS.into(),
        check_trailing_bits: false,
        ..Specification::new()
    };
    base.encoding().expect("32 symbols")
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    sanpan_fuzz::mutate(data, size, most, seed)
});

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    open(&text);
    open(&format!("http://{text}"));
    open(&sealed(&[&[1], bytes].concat()));
open(&sealed(&[&[2], bytes].concat()));
    // The first line as a code whose checksum is put right.
    let symbols: String =
        text.lines().take(1).flat_map(str::chars).filter(|&sign| SYMBOLS.contains(sign)).collect();
    if let Ok([body @ .., _, _]) = BASE32.decode(symbols.as_bytes()).as_deref() {
        open(&sealed(body));
    }
});

fn sealed(body: &[u8]) -> String {
    BASE32.encode(&[body, &CHECKSUM.checksum(body).to_be_bytes()].concat())
}

fn open(text: &str) {
    if let Ok(sketch) = text.parse::<Sketch>() {
        assert_eq!(sketch.to_string().parse(), Ok(sketch.clone()));
        drop(Check::of(&sketch).run().map(|problem| problem.text(Language::English)));
    }
    match Opened::from_text(text) {
        Ok(Opened::Puzzle(puzzle)) => sanpan_fuzz::open_puzzle(&puzzle),
        Ok(Opened::Room(Invitation { server: Some(server), room })) => {
            let link = room.map_or_else(|| server.to_string(), |room| server.room_link(room));
            assert!(!link.contains(char::is_control), "{link:?}");
            assert_eq!(link.parse(), Ok(Invitation { server: Some(server), room }));
        }
        Ok(_) => {}
        Err(error) => drop(error.text(Language::English)),
    }
}
