use sanpan_client::Profile;
use sanpan_client::storage::{Contents, Nowhere};
use sanpan_grid::Size;
use sanpan_play::Language;

use super::Driver;
use crate::Opening;
use crate::ui::{Colours, width};

/// Keys that lead from home to each screen, and a text that the screen has in both languages.
const TOUR: [(&str, &str); 12] = [
    ("", "三盘"),
    ("?", "HJKL"),
    ("\t\n", "☆☆☆"),
    ("\t\t\n←", "×"),
    ("\n", "0:"),
    ("\n ", "×5"),
    ("\n ~", "Esc"),
    ("→\n\n ", "√"),
    ("→→\nasn", "Y "),
    ("b", "►"),
    ("b\n", "🧊"),
    ("o", "sanpan serve"),
];

fn visit(keys: &str, language: Language, colours: Colours) -> Driver {
    let mut driver = Driver::with(
        Profile::in_memory(),
        language,
        colours,
        Opening { game: None, seed: Some(3) },
    );
    for key in keys.chars() {
        driver.keys(&key.to_string());
        driver.wait(1);
    }
    driver
}

#[test]
fn every_screen_lines_up_in_both_languages_and_survives_any_size() {
    for (language, colours) in
        [(Language::English, Colours::None), (Language::Chinese, Colours::Indexed)]
    {
        for (keys, text) in TOUR {
            let mut driver = visit(keys, language, colours);
            driver.find(text);
            let before = driver.rows();
            for (columns, rows) in [(0, 0), (1, 1), (7, 30), (90, 3), (41, 13), (131, 41), (80, 24)]
            {
                driver.resize(columns, rows);
                assert!(
                    driver.rows().iter().all(|row| width(row) == i32::from(columns)),
                    "{keys:?}"
                );
            }
            assert_eq!(driver.rows()[0], before[0]);
        }
    }
}

#[test]
fn a_custom_board_is_typed_and_kept_within_its_limits() {
    let mut driver = Driver::seeded(None);
    driver.keys("↓→→→\n↓←↓12↓999↓0\n");
    let setup = driver.saved::<sanpan_mines::Game>().setup();
    assert_eq!((setup.size(), setup.mines()), (Size::new(12, 256), 1));
    assert_eq!(driver.app.shell.settings().mines.setup, setup);
}

#[test]
fn typing_a_size_leaves_the_mines_as_they_were() {
    let mut driver = Driver::seeded(None);
    driver.keys("↓→→→\n↓→→→↓↓50\n");
    let setup = driver.saved::<sanpan_mines::Game>().setup();
    assert_eq!((setup.size(), setup.mines()), (Size::new(16, 50), 99));
}

#[test]
fn settings_change_the_language_and_the_tiles() {
    let mut driver = Driver::seeded(None);
    driver.click("Settings");
    driver.keys("→↓↓→~");
    assert!(
        driver.shows("连连看") && driver.shows("07") && !driver.shows("🍓"),
        "{}",
        driver.rows().join("\n")
    );
    driver.keys("zq");
    assert_eq!(driver.app.shell.language(), Language::English);
    assert!(!driver.app.is_open());
}

#[test]
fn a_damaged_save_is_reported_before_play_goes_on() {
    let contents = Contents::from([("link.jsonl".to_owned(), Ok(b"nonsense\n".to_vec()))]);
    let mut driver = Driver::with(
        Profile::new(Nowhere::default(), contents),
        Language::English,
        Colours::True,
        Opening::default(),
    );
    driver.find("link.jsonl was damaged");
    driver.keys("\n");
    driver.find("Play level 1");
}

#[test]
fn no_text_can_send_the_terminal_a_command() {
    let mut driver = Driver::seeded(None);
    driver.app.shell.say("a\u{1B}[2J\u{9B}b\u{7}\r\nc\u{202E}d".to_owned());
    driver.step(None);
    driver.find("a[2Jbcd");
}
