//! A desktop with an empty data folder. Each kind draws on an X server without a screen.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use sanpan_grid::{Cell, Size};
use sanpan_play::{Game, Session};
use strum::EnumString;
use tempfile::TempDir;

use crate::process::{Display, Process, output};
use crate::wait::{wait_for, wait_until};

/// As the name of a Chinese user's folder is.
const DATA: &str = "小明 的存档";
const WAYLAND_SOCKET: &str = "sanpan";

#[derive(Clone, Copy, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum System {
    X11,
    /// Weston, whose one window shows the game's.
    Wayland,
    /// The Windows build, in the Wine prefix that `WINEPREFIX` names.
    Wine,
}

pub(crate) struct Desktop {
    system: System,
    program: PathBuf,
    /// How the names of its screenshots start.
    pictures: PathBuf,
    _compositor: Option<Process>,
    display: Display,
    home: TempDir,
}

impl Desktop {
    pub(crate) fn start(system: System, program: &Path, pictures: PathBuf) -> Result<Self> {
        let home = tempfile::tempdir()?;
        fs::create_dir(home.path().join(DATA))?;
        let display = Display::start()?;
        let mut compositor = None;
        if system == System::Wayland {
            let mut weston = display.command("weston");
            weston.args(["--backend=x11-backend.so", "--shell=kiosk-shell.so", "--use-pixman"]);
            weston.args(["--width=1180", "--height=740", &format!("--socket={WAYLAND_SOCKET}")]);
            compositor = Some(Process::start_quietly(weston.env("XDG_RUNTIME_DIR", home.path()))?);
            wait_until("Weston", || Ok(home.path().join(WAYLAND_SOCKET).exists()))?;
        }
        Ok(Self {
            system,
            program: program.to_owned(),
            pictures,
            _compositor: compositor,
            display,
            home,
        })
    }

    pub(super) fn data(&self) -> PathBuf {
        self.home.path().join(DATA)
    }

    /// The program, as a prompt starts it.
    pub(super) fn command(&self) -> Command {
        self.command_through(&[])
    }

    /// The program, as a double click starts it. On Windows that gives it a console of its own.
    pub(super) fn double_click(&self) -> Command {
        self.command_through(&["start", "/wait", "/unix"])
    }

    fn command_through(&self, windows_starter: &[&str]) -> Command {
        let mut command = self.display.command(&self.program);
        let mut data = self.data().display().to_string();
        match self.system {
            System::X11 => {}
            System::Wayland => {
                command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", WAYLAND_SOCKET);
                command.env("XDG_RUNTIME_DIR", self.home.path());
            }
            System::Wine => {
                command = self.display.command("wine");
                command.args(windows_starter).arg(&self.program).env("LC_ALL", "C.UTF-8");
                data = format!("Z:{}", data.replace('/', "\\"));
            }
        }
        command.env("SANPAN_DATA_DIR", data);
        command
    }

    /// Starts `command`, and gives its window the keyboard.
    pub(super) fn open(&self, command: &mut Command) -> Result<Process> {
        let game = Process::start(command)?;
        let [by, name] = if self.system == System::Wayland {
            ["--class", "weston"]
        } else {
            ["--name", " Sanpan$"]
        };
        wait_until("the window", || {
            let find = ["search", "--onlyvisible", by, name];
            let take = ["windowmove", "%1", "0", "0", "windowfocus", "--sync", "%1"];
            Ok(self.xdotool(&[&find[..], &take].concat()).is_ok())
        })?;
        // Weston's window is there before the game's, and any window is there before its first frame.
        wait_until("the first frame", || {
            let colours = output(
                self.display.command("import").args(["-window", "root", "-format", "%k", "info:"]),
            )?;
            Ok(colours.trim().parse::<u32>()? > 1000)
        })?;
        Ok(game)
    }

    fn xdotool(&self, arguments: &[&str]) -> Result<String> {
        output(self.display.command("xdotool").env("LC_ALL", "C.UTF-8").args(arguments))
    }

    /// How many windows with a title are in view.
    pub(super) fn windows(&self) -> Result<usize> {
        Ok(self.xdotool(&["search", "--onlyvisible", "--name", "."])?.lines().count())
    }

    /// Presses keys, named as X names them and parted by spaces.
    pub(super) fn keys(&self, keys: &str) -> Result<()> {
        self.xdotool(&[&["key"], &keys.split_whitespace().collect::<Vec<_>>()[..]].concat())
            .map(drop)
    }

    pub(super) fn click(&self, [x, y]: [u16; 2]) -> Result<()> {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "sleep", "0.2", "click", "1"])
            .map(drop)
    }

    /// Takes the cursor to a corner and from there to `cell`, and picks that.
    pub(super) fn pick(&self, cell: Cell, size: Size) -> Result<()> {
        let steps =
            [("Left ", size.cols), ("Up ", size.rows), ("Right ", cell.col), ("Down ", cell.row)];
        self.keys(&(steps.map(|(key, count)| key.repeat(count.into())).concat() + "Return"))
    }

    /// The saved game, once there is one.
    pub(super) fn save<G: Game>(&self) -> Result<Session<G>> {
        let file = self.data().join(format!("{}.jsonl", G::ID.name()));
        wait_for("the save", || {
            Ok(fs::read_to_string(&file).ok().and_then(|text| Session::from_save(&text).ok()))
        })
    }

    pub(crate) fn screenshot(&self, name: &str) -> Result<()> {
        let path = format!("{}-{name}.png", self.pictures.display());
        let whole = ["-window", "root", "-crop", "1180x740+0+0", &path];
        output(self.display.command("import").args(whole)).map(drop).context("no screenshot")
    }
}
