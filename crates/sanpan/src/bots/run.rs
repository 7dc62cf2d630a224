//! What a load run is told, and what its players share.

use std::cell::{Cell, RefCell};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use sanpan_battle::{RoomCode, RoomGame};
use sanpan_client::ServerAddress;
use tokio::time::Instant;

use super::report::Report;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The server, as http://host:port; repeat it for each node of one service
    #[arg(long, value_name = "URL", required = true, num_args = 1.., value_parser = plain_address)]
    pub(super) server: Vec<ServerAddress>,
    /// How many players
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    pub(super) players: u32,
    /// How long to play; Ctrl-C ends it sooner
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub(super) seconds: u32,
    /// What to play: battles, or races
    #[arg(long, default_value = "link", value_parser = game())]
    pub(super) game: RoomGame,
    /// Play contests of all the players, which one more client hosts; with a code, join that contest
    #[arg(long, value_name = "CODE", conflicts_with_all = ["game", "room_size"])]
    #[expect(
        clippy::option_option,
        reason = "this is how clap takes a value that may be left out"
    )]
    pub(super) contest: Option<Option<RoomCode>>,
    /// How many players share a room
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u32).range(2..=6))]
    pub(super) room_size: u32,
    /// Moves a second for each player; the rules allow no more than six pairs, or twenty moves in a race
    #[arg(long, value_name = "N", default_value_t = 4.0, value_parser = rate)]
    pub(super) rate: f64,
    /// Spread the players' arrival over this many seconds [default: a room each millisecond]
    #[arg(long, value_name = "N")]
    pub(super) ramp: Option<u32>,
    /// Print the figures as JSON
    #[arg(long)]
    pub(super) json: bool,
}

fn game() -> impl TypedValueParser<Value = RoomGame> {
    let named = |name: String| {
        RoomGame::ALL.iter().copied().find(|game| game.code() == name).unwrap_or_default()
    };
    PossibleValuesParser::new(RoomGame::ALL.iter().map(|game| game.code())).map(named)
}

fn plain_address(text: &str) -> Result<ServerAddress, String> {
    match text.parse::<ServerAddress>() {
        Ok(address) if address.is_secure() => Err("give the server's own http:// address".into()),
        other => other.map_err(|error| error.to_string()),
    }
}

fn rate(text: &str) -> Result<f64, &'static str> {
    let rate = text.parse().ok().filter(|rate| (0.01..=100.0).contains(rate));
    rate.ok_or("expected a number from 0.01 to 100")
}

/// What the players share. They all run on one thread, to leave the rest to the server.
pub(super) struct Run {
    pub(super) options: Options,
    pub(super) began: Instant,
    pub(super) ends: Cell<Instant>,
    pub(super) report: RefCell<Report>,
    /// Microseconds from each move to its acknowledgement over the same connection.
    pub(super) latencies: RefCell<Vec<u32>>,
    pub(super) last_error: RefCell<String>,
}
