//! Screens on ratatui's test back end, found and pressed by what they show.

mod battle;
mod games;
#[path = "../../../client/tests/client/ledger.rs"]
mod ledger;
#[path = "../../../battle/tests/battle/racer.rs"]
mod racer;
mod races;
mod random;
mod screens;
#[path = "../../../client/tests/client/server.rs"]
mod server;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use sanpan_battle::{Client, LocalServer};
use sanpan_client::{Jobs, Profile, Waker};
use sanpan_grid::{Direction, Millis};
use sanpan_play::{Game, GameId, Language};

use crate::Opening;
use crate::app::App;
use crate::shell::Shell;
use crate::ui::{Abilities, Colours, Input, Key, MouseButton, Spot, width};

struct Driver {
    app: App,
    terminal: Terminal<TestBackend>,
    /// The latest picture.
    buffer: Buffer,
    now: Millis,
}

impl Driver {
    fn with(profile: Profile, language: Language, colours: Colours, opening: Opening) -> Self {
        let shell = Shell::new(profile, Jobs::inline(), Waker::default(), language, opening.seed);
        Self::over(shell, colours, opening)
    }

    /// Every connection goes to a `LocalServer` in this process.
    fn over(mut shell: Shell, colours: Colours, opening: Opening) -> Self {
        shell.connect = |_, _, identity, name| Client::new(LocalServer::new(1), identity, name);
        let app = App::new(shell, Abilities { colours, emoji: true }, opening);
        let terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        let mut driver = Self { app, terminal, buffer: Buffer::default(), now: Millis::ZERO };
        driver.step(None);
        driver
    }

    fn seeded(game: Option<GameId>) -> Self {
        Self::with(
            Profile::in_memory(),
            Language::English,
            Colours::True,
            Opening { game, seed: Some(7) },
        )
    }

    fn step(&mut self, input: Option<Input>) {
        let drawn = self
            .terminal
            .draw(|frame| self.app.frame(frame.buffer_mut(), input.as_slice(), self.now));
        self.buffer = drawn.unwrap().buffer.clone();
    }

    fn wait(&mut self, millis: u64) {
        self.now += Millis(millis);
        self.step(None);
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.terminal.backend_mut().resize(columns, rows);
        self.step(None);
    }

    /// Types characters. A newline is Enter, `~` is Escape, and arrows are the arrow keys.
    fn keys(&mut self, keys: &str) {
        for letter in keys.chars() {
            let arrow = "←→↑↓".chars().zip(Direction::ALL).find(|(sign, _)| *sign == letter);
            self.step(Some(Input::Key(match letter {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                '~' => Key::Escape,
                _ => arrow.map_or(Key::Char(letter), |(_, way)| Key::Arrow(way)),
            })));
        }
    }

    fn click_at(&mut self, spot: Spot, button: MouseButton) {
        self.step(Some(Input::Press(spot, button)));
        self.step(Some(Input::Release(spot, button)));
    }

    fn click(&mut self, text: &str) {
        self.click_at(self.find(text), MouseButton::Left);
    }

    /// The rows as a terminal shows them, where a wide character hides the cell after it.
    fn rows(&self) -> Vec<String> {
        let row = |cells: &[ratatui::buffer::Cell]| {
            let (mut text, mut column) = (String::new(), 0);
            while let Some(cell) = cells.get(column) {
                text += cell.symbol();
                column += width(cell.symbol()).max(1) as usize;
            }
            text
        };
        self.buffer.content.chunks(self.buffer.area.width.max(1).into()).map(row).collect()
    }

    fn shows(&self, text: &str) -> bool {
        self.rows().iter().any(|row| row.contains(text))
    }

    /// Where a text starts. It fails with the whole screen if that is not there.
    #[track_caller]
    fn find(&self, text: &str) -> Spot {
        let rows = self.rows();
        let found =
            rows.iter().zip(0..).find_map(|(row, y)| Some((width(&row[..row.find(text)?]), y)));
        found.unwrap_or_else(|| panic!("no {text:?} in\n{}", rows.join("\n")))
    }

    /// The game as the window would resume it.
    fn saved<G: Game>(&mut self) -> G {
        self.app.shell.profile.resume::<G>().unwrap().game().clone()
    }
}
