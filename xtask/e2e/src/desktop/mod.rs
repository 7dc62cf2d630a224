//! The program in its own window, played by real keys and clicks, and judged by what it stores.

mod hosting;
mod solo;
mod system;

use anyhow::Result;

pub(crate) use self::system::{Desktop, System};

type Scenario = fn(&Desktop) -> Result<()>;

pub(crate) const SCENARIOS: &[(&str, Scenario)] = &[
    ("engine", solo::engine),
    ("resume-link", solo::lianliankan),
    ("resume-mines", solo::minesweeper),
    ("resume-2048", solo::slides),
    ("double-click", solo::double_click),
    ("hosting", hosting::battle_against_this_system),
];
