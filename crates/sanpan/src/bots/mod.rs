//! `sanpan bots`: real matches over real sockets, to load a server and check its promises.

mod contest;
mod moves;
mod pause;
mod player;
mod report;
mod run;
mod socket;

use std::cell::Cell;
use std::io::{self, Write};
use std::rc::Rc;
use std::time::Duration;

use sanpan_battle::RoomCode;
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, sleep, sleep_until};

use self::player::Seat;
pub(crate) use self::run::Options;
use self::run::Run;
use crate::failure::{Failure, printed};

/// How long to try before deciding that there is no server.
const FIRST_CONTACT: Duration = Duration::from_secs(10);

/// The time between two of `count` arrivals that are spread over `ramp` seconds.
fn arrival_gap(ramp: Option<u32>, count: u32) -> Duration {
    ramp.map_or(Duration::from_millis(1), |ramp| Duration::from_secs(ramp.into()) / count)
}

/// Puts every player in one contest. Unless its code is `given`, one more client hosts it. That
/// client starts first, and takes the number after the last player's.
async fn play_contests(run: &Rc<Run>, given: Option<RoomCode>) {
    let Options { players, ramp, .. } = run.options;
    let gap = arrival_gap(ramp, players);
    let code = Rc::new(Cell::new(given));
    let mut tasks = JoinSet::new();
    for number in given.is_none().then_some(players).into_iter().chain(0..players) {
        let seat =
            Seat { number, is_host: number == players, size: players, code: Rc::clone(&code) };
        tasks.spawn_local(player::play(Rc::clone(run), seat));
        sleep_until(run.ends.get().min(Instant::now() + gap)).await;
    }
    tasks.join_all().await;
}

async fn play_all(run: &Rc<Run>) {
    if let Some(given) = run.options.contest {
        run.report.borrow_mut().contests_finished = Some(0);
        return play_contests(run, given).await;
    }
    let Options { players, room_size, ramp, .. } = run.options;
    let rooms = players.div_ceil(room_size);
    let gap = arrival_gap(ramp, rooms);
    let mut tasks = JoinSet::new();
    for room in (0..rooms).take_while(|_| Instant::now() < run.ends.get()) {
        sleep_until(run.ends.get().min(run.began + gap * room)).await;
        let first = room * room_size;
        let code = Rc::new(Cell::new(None));
        let size = room_size.min(players - first);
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
    let (report, latencies, last_error) = Default::default();
    let began = Instant::now();
    let ends = Cell::new(began + Duration::from_secs(options.seconds.into()));
    let run = Rc::new(Run { options, began, ends, report, latencies, last_error });
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    LocalSet::new().block_on(&runtime, play(&run));

    let mut report = run.report.take();
    if report.players_seated == 0 {
        return Err(Failure::Other(format!(
            "no player got into a room: {}",
            run.last_error.take()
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
