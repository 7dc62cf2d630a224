use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sanpan_play::{BoardFault, BoardFile, GameId, Language, mbf};

/// The board in its clean form with `/` between rows, or the fault in English.
fn read(game: GameId, text: &str) -> String {
    let clean = match BoardFile::read(text, game) {
        Ok(BoardFile::Link(board)) => board.to_string(),
        Ok(BoardFile::Map(map)) => map.to_string(),
        Ok(BoardFile::Field(field)) => field.to_string(),
        Ok(BoardFile::Position(position)) => position.to_string(),
        Ok(BoardFile::Merge(board)) => board.to_string(),
        Err(fault) => fault.text(Language::English),
    };
    clean.replace('\n', "/")
}

#[track_caller]
fn all_read_as(game: GameId, clean: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(read(game, text), clean, "{text:?}");
    }
}

#[test]
fn lianliankan_is_read_however_it_is_laid_out() {
    let texts = [
        "1 . 12\n# 12 1",
        "\u{FEFF}\r\n  1\t0\t12  \r\n\r\n#\t12\t1\r\n\u{1A}",
        "1,,12\r#,12,1",
        "sep=;\n\"1\";\"\";\"12\"\n\"#\";\"12\";\"1\"\n",
        "１，。，１２\n＃、１２、１",
        "１　０　１２\n#\u{A0}12 1",
        "第 3 关\n1 . 12\n# 12 1\nby Wen",
        "# Level 3 of 9\n2024-01-15\n-----\n1, ., 12,\n#, 12, 1,",
        "My board,,,\n,,,\n,1,0,12\n,,,\n,#,12,1\n,,,",
        "A,B,C\n1.0,,12.0\n#,12.0,1.0",
        "| 1 | - | 12 |\n|---|---|---|\n| # | 12 | 1 |",
        "[[1, 0, 12],\n ['#', 12, 1]]",
    ];
    all_read_as(GameId::Link, "1 . 12/# 12 1", &texts);
    all_read_as(GameId::Link, "oo./#oo", &["Two steps\noo.\n#oo", "O,O,\n#,O,O", "o o 0\n# o o"]);
}

#[test]
fn blank_edges_belong_to_a_board_only_if_its_empty_cells_are_blank() {
    all_read_as(
        GameId::Link,
        ". . . ./1 . 1 ./. . . .",
        &[",,,\n1,,1,\n,,,", "\t\t\t\n1\t\t1\t\n\t\t\t"],
    );
    all_read_as(
        GameId::Link,
        "1 1/2 2",
        &[",,,\n,1,1,\n,2,2,\n,,,", "1,1,\n2,2", "\t1 1\n\t2 2\n\t"],
    );
    let lone =
        [",,\n,2,\n,,", "2048\n,,\n,2,\n,,", "2048,,\n,,\n,2,\n,,", ",,,\n,0,0,0\n,0,2,0\n,0,0,0"];
    all_read_as(GameId::Merge, "0 0 0/0 2 0/0 0 0", &lone);
    let corners =
        ["2,0,0\n,,\n0,0,4", "2,,,\n,,,\n,,4,", "Game,,\n,,\n2,,\n,,\n,,4", "2,,\n,,\n,,4\n,,\n,,"];
    all_read_as(GameId::Merge, "2 0 0/0 0 0/0 0 4", &corners);
    all_read_as(GameId::Merge, "2048 0 0/0 2 0/0 0 0", &["2048,,\n,2,\n,,"]);
}

#[test]
fn numbers_may_have_a_spreadsheets_format() {
    let texts = [
        "2048\n1,024 2\n. 16,384",
        "\"1,024\",2.00\n,\"16,384\"",
        "1024,0;2,0\n0,0;16384,0",
        "1.024;2.000\n0;16 384",
        "1.024E+03,2E+00\n0E+00,1.6384e+4",
    ];
    all_read_as(GameId::Merge, "1024 2/0 16384", &texts);
}

#[test]
fn a_minefield_is_a_position_if_any_cell_is_covered() {
    let positions = [
        "01??\n01??",
        "Expert 16x30\n.1F?\n.1*?",
        ",1,?,?\n0,1,？,？",
        "0.0\t1.0\t?\t?\n0\t1\t?\t?",
    ];
    all_read_as(GameId::Mines, "01??/01??", &positions);
    all_read_as(
        GameId::Mines,
        "*../..*",
        &["*..\n..*", "＊，，\n，，＊", "* 0 0\n0 0 *", "*21\n12*"],
    );
}

#[test]
fn a_fault_names_its_line_and_cause() {
    for (game, text, start) in [
        (GameId::Link, "Title only", "No board was found."),
        (GameId::Link, "Title\n\n1 x 1\n2 2 .", "Line 3, cell 2: \"x\" is not a kind"),
        (GameId::Link, "1 one 1\n2 2 .", "Line 1, cell 2: \"one\" is not a kind"),
        (GameId::Link, "2 2 .\n300 300 .", "Line 2, cell 1: \"300\" is not a kind"),
        (GameId::Link, "1 1\n\u{1B}c 2\n3 3", "Line 2, cell 1: \"\\u{1b}c\""),
        (GameId::Link, "1 1\n2 2 3\n3 4 4", "Line 1 has 2 cells, but other rows have 3."),
        (
            GameId::Link,
            "1 1\n\n2 3\n2 2",
            "Kind 2 has an odd number of tiles. The last is on line 4.",
        ),
        (GameId::Link, &"1 ".repeat(66), "The board has more than 64 rows or columns."),
        (GameId::Link, "oo\nox", "Line 2, cell 2: \"x\" is not \"o\""),
        (GameId::Link, "oooo\noooo\nooxoo", "Line 3, cell 3"),
        (GameId::Mines, "1?9\n1??", "Line 1, cell 3: \"9\" is not a number"),
        (GameId::Mines, "01..\n01..", "Line 1, cell 2 does not match"),
        (GameId::Merge, "2 4\n3 0", "Line 2, cell 1: \"3\" is not a power of two"),
        (GameId::Merge, "2.5 4\n2 0", "Line 1, cell 1: \"2.5\""),
        (GameId::Merge, "2 1.31E+05\n2 0", "Line 1, cell 2: \"131000\""),
        (GameId::Mines, "about 0,1,?\n0,1,?", "Line 1, cell 1: \"about 0\""),
        (GameId::Mines, "0 1 ?\nNaN 1 ?", "Line 2, cell 1: \"NaN\""),
        (GameId::Merge, "2 4 0\n0 0 0", "The board is 2 × 3, but must be square."),
        (GameId::Merge, ",,\n2,,2\n,4,\n,,", "The board is 4 × 3, but must be square."),
    ] {
        assert!(read(game, text).starts_with(start), "{text:?}: {}", read(game, text));
        let fault = BoardFile::read(text, game).unwrap_err();
        assert_ne!(fault.text(Language::Chinese), fault.text(Language::English));
    }
}

#[test]
fn a_file_is_offered_to_each_game_that_it_suits() {
    let games = |text| -> Vec<_> {
        let readings = BoardFile::read_any(text).into_iter();
        readings.filter(|(_, board)| board.is_ok()).map(|(game, _)| game.name()).collect()
    };
    assert_eq!(games("2 2 0\n0 4 4\n0 0 0"), ["2048", "link"]);
    assert_eq!(games("What now?\n2 0 0\n0 4 0\n0 0 0"), ["2048"]);
    assert_eq!(games("***\n1 3\n3 1"), ["link"]);
    assert_eq!(games("Field\n*..\n..."), ["mines"]);
    assert_eq!(games("...\n.*.\n...\n..."), ["mines"]);
    assert_eq!(games("oo\n.."), ["link"]);
}

#[test]
fn mbf_is_width_height_count_and_then_x_before_y() {
    let (bytes, field) = ([3, 2, 0, 2, 2, 0, 0, 1], "..*\n*..".parse().unwrap());
    assert_eq!((mbf::write(&field).unwrap(), mbf::read(&bytes)), (bytes.to_vec(), Ok(field)));

    let dense = vec!["*".repeat(255); 255].join("\n").parse().unwrap();
    assert_eq!(mbf::read(&mbf::write(&dense).unwrap()), Ok(dense));
    assert_eq!(mbf::write(&".".repeat(256).parse().unwrap()), None);
    for (bytes, fault) in [
        (&[3, 2, 0][..], BoardFault::MbfHeader),
        (&[0, 2, 0, 0], BoardFault::MbfHeader),
        (&[3, 2, 1, 0, 0, 0], BoardFault::MbfLength { expected: 516, found: 6 }),
        (&[3, 2, 0, 1, 0, 2], BoardFault::MbfMine(1)),
        (&[3, 2, 0, 2, 1, 1, 1, 1], BoardFault::MbfMine(2)),
    ] {
        assert_eq!(mbf::read(bytes), Err(fault));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(9), ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_a_board_that_reads_back_or_a_fault(text in "[0124,,;\t \n\n.#*?o\"x雷]{0,24}") {
        for game in GameId::ALL {
            if let Ok(board) = BoardFile::read(&text, game) {
                prop_assert_eq!(BoardFile::read(&read(game, &text).replace('/', "\n"), game), Ok(board));
            }
        }
    }

    #[test]
    fn a_2048_board_with_blank_cells_keeps_its_place(
        exponents in prop::collection::vec(prop_oneof![3 => Just(0), 1 => 1..12_u32], 16),
        separator in "[,;\t]",
        title in "(Game 1\n|2048\n)?",
    ) {
        prop_assume!(exponents.iter().any(|&exponent| exponent > 0));
        let write = |empty: &str, gap: &str, end: &str| {
            let cell = |&exponent: &u32| if exponent == 0 { empty.to_owned() } else { (1 << exponent).to_string() };
            let row = |row: &[u32]| row.iter().map(cell).collect::<Vec<_>>().join(gap);
            exponents.chunks(4).map(row).collect::<Vec<_>>().join(end)
        };
        prop_assert_eq!(read(GameId::Merge, &(title + &write("", &separator, "\n"))), write("0", " ", "/"));
    }
}
