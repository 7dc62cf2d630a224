//! `sanpan bots`: real matches over real sockets, to load a server and check its promises.

mod pause;
mod player;
mod report;
mod wire;

use std::cell::{Cell, RefCell};
use std::io::{self, Write};
use std::rc::Rc;
use std::time::Duration;

use clap::value_parser;
use sanpan_client::ServerAddress;
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, sleep, sleep_until};

use self::player::Seat;
use self::report::Report;
use crate::failure::{Failure, printed};

/// How long to try before deciding that there is no server.
const FIRST_CONTACT: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The server, as http://host:port; repeat it for each node of one service
    #[arg(long, value_name = "URL", required = true, num_args = 1.., value_parser = plain_address)]
    server: Vec<ServerAddress>,
    /// How many players
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    players: u32,
    /// How long to play; Ctrl-C ends it sooner
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    seconds: u32,
    /// How many players share a room
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u32).range(2..=6))]
    room_size: u32,
    /// Moves a second for each player; the rules allow no more than six pairs
    #[arg(long, value_name = "N", default_value_t = 4.0, value_parser = rate)]
    rate: f64,
    /// Spread the players' arrival over this many seconds [default: a room each millisecond]
    #[arg(long, value_name = "N")]
    ramp: Option<u32>,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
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
struct Run {
    options: Options,
    began: Instant,
    ends: Cell<Instant>,
    report: RefCell<Report>,
    /// Microseconds from each move to its acknowledgement over the same connection.
    latencies: RefCell<Vec<u32>>,
    last_trouble: RefCell<String>,
}

async fn play_all(run: &Rc<Run>) {
    let Options { players, room_size, ramp, .. } = run.options;
    let rooms = players.div_ceil(room_size);
    let gap =
        ramp.map_or(Duration::from_millis(1), |ramp| Duration::from_secs(ramp.into()) / rooms);
    let mut tasks = JoinSet::new();
    for room in (0..rooms).take_while(|_| Instant::now() < run.ends.get()) {
        sleep_until(run.ends.get().min(run.began + gap * room)).await;
        let first = room * room_size;
        let (code, size) = (Rc::new(Cell::new(None)), room_size.min(players - first));
        for number in first..first + size {
            let seat = Seat { number, is_host: number == first, size, code: Rc::clone(&code) };
            tasks.spawn_local(player::play(Rc::clone(run), seat));
        }
    }
    tasks.join_all().await;
}

async fn play(run: &Rc<Run>) {
    let interrupted = async {
        if tokio::signal::ctrl_c().await.is_ok() {
            run.ends.set(run.ends.get().min(Instant::now()));
        }
        std::future::pending::<()>().await;
    };
    let nobody_came = async {
        sleep(FIRST_CONTACT).await;
        if run.report.borrow().players_seated > 0 {
            std::future::pending::<()>().await;
        }
    };
    tokio::select! {
        () = play_all(run) => {}
        () = interrupted => {}
        () = nobody_came => {}
    }
}

pub(crate) fn run(options: Options) -> Result<(), Failure> {
    if !crate::serve::allow_sockets(options.players as usize) {
        return Err(Failure::Other("the system's limit on open files is below --players".into()));
    }
    let (report, latencies, last_trouble) = Default::default();
    let began = Instant::now();
    let ends = Cell::new(began + Duration::from_secs(options.seconds.into()));
    let run = Rc::new(Run { options, began, ends, report, latencies, last_trouble });
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    LocalSet::new().block_on(&runtime, play(&run));

    let mut report = run.report.take();
    if report.players_seated == 0 {
        return Err(Failure::Other(format!(
            "no player got into a room: {}",
            run.last_trouble.take()
        )));
    }
    report.set_latencies(run.latencies.take());
    let json = serde_json::to_string(&report).map_err(io::Error::from)?;
    printed(writeln!(
        io::stdout(),
        "{}",
        if run.options.json { json } else { report.to_string() }
    ))?;
    if report.shows_broken_promise() {
        let what = "moves were lost or repeated, or boards differed from the server's";
        return Err(Failure::Other(what.into()));
    }
    Ok(())
}
