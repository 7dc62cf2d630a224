//! `sanpan bots`: real matches over real sockets, to load a server and check its promises.

mod player;
mod wire;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use clap::value_parser;
use sanpan_client::ServerAddress;
use serde::Serialize;
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, sleep};

use self::player::Seat;
use crate::failure::Failure;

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
    /// How long to play
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    seconds: u32,
    /// How many players share a room
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u32).range(2..=6))]
    room_size: u32,
    /// Moves a second for each player; the rules allow no more than six pairs
    #[arg(long, value_name = "N", default_value_t = 4.0, value_parser = rate)]
    rate: f64,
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

#[derive(Default, Serialize)]
struct Report {
    players_seated: u64,
    matches_finished: u64,
    moves_acknowledged: u64,
    moves_lost: u64,
    desyncs: u64,
    resumes: u64,
    p50_ms: f64,
    p99_ms: f64,
}

/// What the players share. They all run on one thread, to leave the rest to the server.
struct Run {
    options: Options,
    began: Instant,
    report: RefCell<Report>,
    /// Microseconds from each move to its acknowledgement over the same connection.
    latencies: RefCell<Vec<u32>>,
    last_trouble: RefCell<String>,
}

async fn play(run: &Rc<Run>) {
    let Options { players, room_size, .. } = run.options;
    let mut tasks = JoinSet::new();
    for first in (0..players).step_by(room_size as usize) {
        let (code, size) = (Rc::new(Cell::new(None)), room_size.min(players - first));
        for number in first..first + size {
            let seat = Seat { number, is_host: number == first, size, code: Rc::clone(&code) };
            tasks.spawn_local(player::play(Rc::clone(run), seat));
        }
        sleep(Duration::from_millis(1)).await;
    }
    let nobody_came = async {
        sleep(FIRST_CONTACT).await;
        if run.report.borrow().players_seated > 0 {
            std::future::pending::<()>().await;
        }
    };
    tokio::select! {
        _ = tasks.join_all() => {}
        () = nobody_came => {}
    }
}

pub(crate) fn run(options: Options) -> Result<(), Failure> {
    if !crate::serve::allow_sockets(options.players as usize) {
        return Err(Failure::Other("the system's limit on open files is below --players".into()));
    }
    let (report, latencies, last_trouble) = Default::default();
    let run = Rc::new(Run { options, began: Instant::now(), report, latencies, last_trouble });
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    LocalSet::new().block_on(&runtime, play(&run));

    let (mut report, mut latencies) = (run.report.take(), run.latencies.take());
    if report.players_seated == 0 {
        return Err(Failure::Other(format!(
            "no player got into a room: {}",
            run.last_trouble.take()
        )));
    }
    latencies.sort_unstable();
    [report.p50_ms, report.p99_ms] = [50, 99].map(|percent| {
        latencies
            .get(latencies.len() * percent / 100)
            .map_or(0.0, |&micros| f64::from(micros) / 1e3)
    });
    if run.options.json {
        println!("{}", serde_json::to_string(&report).map_err(std::io::Error::from)?);
    } else {
        println!("Players seated      {} of {}", report.players_seated, run.options.players);
        println!("Matches finished    {}", report.matches_finished);
        println!("Moves acknowledged  {}", report.moves_acknowledged);
        println!("Moves lost          {}", report.moves_lost);
        println!("Desyncs             {}", report.desyncs);
        println!("Resumes             {}", report.resumes);
        println!(
            "Acknowledged after  {:.1} ms (median), {:.1} ms (p99)",
            report.p50_ms, report.p99_ms
        );
    }
    if report.moves_lost + report.desyncs > 0 {
        return Err(Failure::Other("moves were lost, or boards differed from the server's".into()));
    }
    Ok(())
}
