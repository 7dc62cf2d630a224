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
fn a_frame_adds_no_cell_and_keeps_blank_edges() {
    let framed = [
        "+--+--+--+\n|  |  |  |\n+--+--+--+\n|  |64| 2|\n+--+--+--+\n|  |  | 8|\n+--+--+--+",
        "Game 3\n╔══╦══╦═╗\n║  ║  ║ ║\n║  ║64║2║\n║  ║  ║8║\n╚══╩══╩═╝\nScore 300",
        "┌────────┐\n│ .  . . │\n│ . 64 2 │\n│ .  . 8 │\n└────────┘",
    ];
    all_read_as(GameId::Merge, "0 0 0/0 64 2/0 0 8", &framed);
    all_read_as(GameId::Mines, ".../.*./...", &["Tiny\n| | | |\n| |*| |\n| | | |\nby Wen"]);
    all_read_as(
        GameId::Link,
        "5 ./. 5",
        &["Score 40\n|5| |\n| |5|", "+-+-+\n|5| |\n+-+-+\n| |5|\n+-+-+"],
    );
    all_read_as(GameId::Link, "5 5/6 6", &["| | |\n|--|--|\n|5|5|\n|6|6|"]);
}

#[test]
fn each_inner_array_is_a_row() {
    let arrays = [
        "[[7,0,9],[9,7,0]]",
        "board = np.array([[7 0 9] [9 7 0]])",
        "[7, 0, 9] [9, 7, 0]",
        "int map[2][3] = {{7, 0, 9}, {9, 7, 0}};",
        "[\n  [7, \"\", 9],\n  [9, 7, \"\"]\n]",
        "[7] [0] [9]\n[9] [7] [0]",
        r#"{"board":"7 . 9\n9 7 .","solution":[[[0,0],[1,1]]]}"#,
    ];
    all_read_as(GameId::Link, "7 . 9/9 7 .", &arrays);
    all_read_as(GameId::Link, "4/4", &["[[4],[4]]"]);
    all_read_as(GameId::Mines, ".*/..", &["[['.', '*'], ['.', '.']]"]);
}

#[test]
fn row_and_column_numbers_and_a_size_line_are_not_cells() {
    let tiles = [
        ",1,2,3\n1,,8,5\n2,8,5,",
        "\t0\t1\t2\n0\t0\t8\t5\n1\t8\t5\t0",
        "   A B C\n1  . 8 5\n2  8 5 .",
        "| | 1 | 2 | 3 |\n|--|--|--|--|\n| 1 | | 8 | 5 |\n| 2 | 8 | 5 | |",
        "2 3\n. 8 5\n8 5 .",
        "Level 4\n3 x 2\n. 8 5\n8 5 .",
    ];
    all_read_as(GameId::Link, ". 8 5/8 5 .", &tiles);
    all_read_as(GameId::Mines, "?1?/???/???", &["3 3 1\n?1?\n???\n???", "3\n?1?\n???\n???"]);
    // These only resemble numbering or a size.
    all_read_as(GameId::Mines, "../.*", &["00\n0*"]);
    all_read_as(GameId::Link, ". 1/1 .", &[",1\n1,"]);
    all_read_as(GameId::Link, "1 2 3/1 . ./2 . 3", &["1 2 3\n1 . .\n2 . 3"]);
    all_read_as(GameId::Link, "1 2/1 2", &["1,2,\n1,2,", "1,2\n1,2,"]);
    all_read_as(GameId::Link, "1 2 ./1 . 2", &["1,2,\n1,,2"]);
    all_read_as(GameId::Link, "2 2/1 1/3 3", &["2 2\n1 1\n3 3"]);
}

#[test]
fn kinds_may_be_letters_and_covered_cells_any_usual_mark() {
    let letters = ["BAZ\n---\nZAB", "My board\nB A Z\n. . .\nZ A B"];
    all_read_as(GameId::Link, "2 1 26/. . ./26 1 2", &letters);
    all_read_as(GameId::Link, "2 1 ./. 1 2", &["b,a,\n,a,b"]);
    all_read_as(GameId::Link, "1 2 2 1/15 . . 15", &["ABBA\nO..O"]);
    for title in ["# Level 3", "FUN", "Hi!", "```"] {
        all_read_as(GameId::Mines, "?2?/?2?", &[&format!("{title}\n? 2 ?\n? 2 ?")]);
    }
    for mark in ["#", "H", "U", "■", "⬜\u{FE0F}", "口"] {
        all_read_as(GameId::Mines, "???/?2?/???", &[&"???\nF2?\n???".replace('?', mark)]);
    }
}

#[test]
fn a_line_that_could_be_a_row_is_refused_rather_than_dropped() {
    for (game, text, start) in [
        (GameId::Mines, "~~~\n111\n000", "Line 1, cell 1: \"~\""),
        (GameId::Mines, "0000\n0111\nEEME", "Line 3, cell 1: \"E\""),
        (GameId::Mines, "雷雷雷\n232", "Line 1, cell 1: \"雷\""),
        (GameId::Link, "x x\n1 1", "Line 1, cell 1: \"x\""),
        (GameId::Link, "x,,\n1,,1", "Line 1, cell 1: \"x\""),
        (GameId::Link, "1 1\n-- --", "Line 2, cell 1: \"--\""),
        (GameId::Link, "###\n1 . 1", "Line 1, cell 1: \"###\""),
        (GameId::Link, "3 3\n1 . 1\n2 . 2", "Line 1 has 2 cells"),
        (GameId::Link, "  1 2\n1 5 5\n2 6 6\n2 7 7", "Line 1 has 2 cells"),
        (GameId::Link, " 1: 2:\n1: 5 5\nThen\n 1: 2:\n1: 6 6", "Line "),
        (GameId::Link, "AB\nBC", "Kind A has an odd number of tiles. The last is on line 1."),
        (GameId::Mines, " *\n\n*", "Line 1: the spaces may be empty cells"),
        (GameId::Mines, " 1?\n1? ", "Line 2: the spaces may be empty cells"),
        (GameId::Link, " oo\noo ", "Line 2: the spaces may be empty cells"),
    ] {
        assert!(read(game, text).starts_with(start), "{text:?}: {}", read(game, text));
    }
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
