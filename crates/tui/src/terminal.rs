//! The real terminal: taking it over, waiting for input, and giving it back whatever happens.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};
use std::{env, panic, thread};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::style::{Attribute, SetAttribute};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};
use sanpan_grid::Millis;

use crate::Opening;
use crate::app::App;
use crate::shell::Shell;
use crate::ui::{Abilities, Input};

/// Whether the terminal is in the game's hands.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub(crate) enum Message {
    Input(Input),
    /// The size has changed, or an answer has arrived.
    Redraw,
    /// The program is being ended, or the terminal is gone.
    Stop,
}

/// Whether standard input and output are a terminal that can move its cursor.
pub(crate) fn can_fill_screen() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal() && variable("TERM") != "dumb"
}

fn variable(name: &str) -> String {
    env::var_os(name).unwrap_or_default().to_string_lossy().into_owned()
}

/// Plays on the whole terminal until the player quits. `sender` sends to `messages`.
pub(crate) fn play(
    shell: Shell,
    opening: Opening,
    greeting: Option<String>,
    sender: Sender<Message>,
    messages: &Receiver<Message>,
) -> io::Result<()> {
    let mut app = App::new(shell, Abilities::detect(variable), opening);
    if let Some(greeting) = greeting {
        app.shell.say(greeting);
    }
    let began = Instant::now();
    let now = || Millis(began.elapsed().as_millis() as u64);
    let played = take_over(sender).and_then(|()| run(&mut app, messages, now));
    app.quit(now());
    give_back();
    played
}

fn take_over(sender: Sender<Message>) -> io::Result<()> {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        let sender = sender.clone();
        thread::spawn(move || signals.forever().try_for_each(|_| sender.send(Message::Stop)));
    }
    let report = panic::take_hook();
    let on_panic = sender.clone();
    panic::set_hook(Box::new(move |details| {
        // The terminal is restored first, so that the report can be read. A panic on any thread
        // ends play.
        give_back();
        report(details);
        _ = on_panic.send(Message::Stop);
    }));

    IS_TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            _ = sender.send(Input::from_event(&event).map_or(Message::Redraw, Message::Input));
        }
        _ = sender.send(Message::Stop);
    });
    Ok(())
}

/// Restores the terminal. Errors are ignored, so that one failed step does not skip the others.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        _ = execute!(out, DisableMouseCapture);
        _ = execute!(out, SetAttribute(Attribute::Reset), LeaveAlternateScreen, cursor::Show);
        _ = terminal::disable_raw_mode();
    }
}

/// Output that stops when the terminal has been given back, and never fails after that.
struct WhileTaken;

impl Write for WhileTaken {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if IS_TAKEN.load(Ordering::SeqCst) { io::stdout().write(bytes) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        if IS_TAKEN.load(Ordering::SeqCst) { io::stdout().flush() } else { Ok(()) }
    }
}

fn run(app: &mut App, messages: &Receiver<Message>, now: impl Fn() -> Millis) -> io::Result<()> {
    // A whole frame goes out in one write, so that it does not tear.
    let mut terminal =
        Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, WhileTaken)))?;
    let drawn = draw_until_quit(&mut terminal, app, messages, now);
    if !IS_TAKEN.load(Ordering::SeqCst) {
        return Err(io::Error::other("a background task failed; the game is saved"));
    }
    give_back();
    drawn
}

fn draw_until_quit(
    terminal: &mut Terminal<CrosstermBackend<impl Write>>,
    app: &mut App,
    messages: &Receiver<Message>,
    now: impl Fn() -> Millis,
) -> io::Result<()> {
    let mut inputs: Vec<Input> = Vec::new();
    while app.is_open() {
        terminal.draw(|frame| app.frame(frame.buffer_mut(), &inputs, now()))?;
        inputs.clear();
        let first = match app.shell.wake_at {
            _ if !app.is_open() => break,
            Some(at) => messages.recv_timeout(Duration::from_millis((at - now()).0)).ok(),
            None => messages.recv().ok(),
        };
        for message in first.into_iter().chain(messages.try_iter()) {
            match message {
                Message::Input(input) => {
                    // Only where the pointer came to rest matters.
                    inputs.pop_if(|last| {
                        matches!(last, Input::Hover(_)) && matches!(input, Input::Hover(_))
                    });
                    inputs.push(input);
                }
                Message::Redraw => {}
                Message::Stop => return Ok(()),
            }
        }
    }
    Ok(())
}
