use sanpan_client::{OpenError, Opened, read_board};
use sanpan_play::{BoardFault, BoardFile, CodeError, GameId, Language, daily};

const TEXT: &str = "第一关\r\n１，，１\r\n3,#,3\r\n";

#[test]
fn a_board_is_the_same_in_every_encoding() {
    let marked = format!("\u{FEFF}{TEXT}");
    let mut files =
        vec![TEXT.into(), marked.clone().into_bytes(), encoding_rs::GBK.encode(TEXT).0.into()];
    for text in [TEXT, &marked] {
        files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    files.push(b"Caf\xE9\n1 . 1\n3 # 3".into());
    for bytes in files {
        let board = BoardFile::Link("1 . 1\n3 # 3".parse().unwrap());
        assert_eq!(
            Opened::from_file("a.txt", &bytes),
            Ok(Opened::Boards(vec![board])),
            "{bytes:?}"
        );
    }
}

#[test]
fn a_file_that_is_no_board_is_told_apart() {
    let fault = |name, bytes: &[u8]| Opened::from_file(name, bytes).unwrap_err();
    assert_eq!(fault("a.xlsx", b"PK\x03\x04\x14\0\0\0\x08\0\0\0!\0"), OpenError::NotText);
    assert_eq!(fault("a.txt", &vec![b'1'; BoardFile::MAX_BYTES + 1]), OpenError::TooLarge);
    assert_eq!(fault("a.MBF", b"\x09\x09"), OpenError::Board(BoardFault::MbfHeader));
    let for_the_lab = Opened::from_file("a.txt", b"1??\n1??");
    assert!(
        matches!(&for_the_lab, Ok(Opened::Boards(it)) if matches!(it[..], [BoardFile::Position(_)]))
    );
    assert!(matches!(fault("a.avf", b"\x01\x02"), OpenError::Video(_)));
    assert_eq!(fault("a.txt", b"**\n**"), OpenError::Board(BoardFault::NothingToPlay));
    assert!(matches!(fault("a.sanpan", b"{\"vers"), OpenError::Replay(_)));
    assert_eq!(
        fault("a.txt", b"2 0 0\n0 3 0\n0 0 2").text(Language::English),
        "As 2048: Line 2, cell 2: \"3\" is not a power of two, or 0 for an empty cell.\n\
         As Lianliankan: Kind 3 has an odd number of tiles. The last is on line 2."
    );
}

#[test]
fn mbf_is_known_without_its_name() {
    let field = BoardFile::Field(".*".parse().unwrap());
    assert_eq!(read_board("-", &[2, 1, 0, 1, 1, 0], GameId::Mines), Ok(field));
}

#[test]
fn codes_and_links_lead_to_a_puzzle_or_a_room() {
    let puzzle = daily::puzzle(GameId::Link, "2028-03-01".parse().unwrap());
    let link = puzzle.link("https://example.org");
    assert_eq!(Opened::from_text(&link), Ok(Opened::Puzzle(Box::new(puzzle))));
    assert_eq!(Opened::from_file("note.txt", link.as_bytes()), Opened::from_text(&link));
    assert_eq!(
        Opened::from_text(&link[..link.len() - 2]),
        Err(OpenError::Code(CodeError::Mistyped))
    );
    for room in ["kq7 0m1", "https://example.org/#room=KQ70M1", "https://example.org"] {
        assert_eq!(Opened::from_text(room), Ok(Opened::Room(room.parse().unwrap())));
    }
    assert!(matches!(Opened::from_text("https://example.org/#room=K"), Err(OpenError::Address(_))));
    assert_eq!(Opened::from_text("hello"), Err(OpenError::Code(CodeError::NotACode)));
}

#[test]
fn pasted_rows_are_a_board_and_anything_else_is_a_code() {
    for game in GameId::ALL {
        let board = BoardFile::read(BoardFile::example(game), game).unwrap();
        assert_eq!(Opened::from_pasted(BoardFile::example(game)), Ok(Opened::Boards(vec![board])));
    }
    // Without their spaces, these would be the code of a room.
    assert!(matches!(Opened::from_pasted("1 2 3\n1 2 3"), Ok(Opened::Boards(_))));
    assert!(matches!(Opened::from_pasted("1 2 3\n1 2 5"), Err(OpenError::Boards(_))));
    assert!(matches!(Opened::from_pasted("3 5 5 3"), Ok(Opened::Boards(_))));
    assert!(matches!(Opened::from_pasted("[[3,3],[5,5]]"), Ok(Opened::Boards(_))));

    let puzzle = daily::puzzle(GameId::Link, "2028-03-01".parse().unwrap());
    let code = puzzle.to_string();
    let message = format!("Try this one\n{code}\nIt took me 3 minutes");
    assert_eq!(Opened::from_pasted(&message), Ok(Opened::Puzzle(Box::new(puzzle))));
    let mistyped = format!("Try this one:\n{}", &code[..code.len() - 2]);
    assert_eq!(Opened::from_pasted(&mistyped), Err(OpenError::Code(CodeError::Mistyped)));
    for room in ["kq7 0m1\n", "https://example.org/#room=KQ70M1\r\n", "http://[::1]:7333"] {
        assert!(matches!(Opened::from_pasted(room), Ok(Opened::Room(_))), "{room}");
    }
}
