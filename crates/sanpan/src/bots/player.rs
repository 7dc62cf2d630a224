//! One player of a load run: the front ends' own client, with a timer in place of a person.

use std::cell::Cell;
use std::mem::replace;
use std::rc::Rc;
use std::time::Duration;

use sanpan_battle::{
    Client, Connection, Cue, Intent, Knockout, MemberId, Nickname, Phase, Refusal, RoomCode,
    RoomGame, RoomView, Strength,
};
use sanpan_client::{fresh_identity, fresh_seed};
use sanpan_grid::{Millis, Rng};
use tokio::time::{Instant, sleep};

use super::contest;
use super::moves::{make_move, settings};
use super::pause::Pauses;
use super::run::Run;
use super::socket::Socket;

/// How often a player who is waiting looks again.
const TICK: Duration = Duration::from_millis(250);
/// The longest that a client goes without an update.
const LONGEST_SLEEP: Duration = Duration::from_millis(700);
/// After the run, guests wait this long for their last moves to be acknowledged. The host waits
/// twice as long, to see the result.
const WIND_DOWN: Duration = Duration::from_millis(750);
/// How long a player who was turned away waits before trying again.
const TRY_LATER: Duration = Duration::from_secs(5);

pub(super) struct Seat {
    pub(super) number: u32,
    pub(super) is_host: bool,
    /// How many share the room.
    pub(super) size: u32,
    /// The room's code, once the host has it.
    pub(super) code: Rc<Cell<Option<RoomCode>>>,
}

pub(super) async fn play(run: Rc<Run>, seat: Seat) {
    while !seat.is_host && seat.code.get().is_none() && Instant::now() < run.ends.get() {
        sleep(TICK).await;
    }
    let name = format!("Load {}", seat.number + 1).parse::<Nickname>();
    let (Some(identity), Ok(name)) = (fresh_identity(), name) else { return };
    let mut socket = Socket::new(Rc::clone(&run), seat.number as usize);
    let mut client = Client::new(socket.transport.clone(), identity, name.clone());
    // Battles are played in version 1, so that any release's server can be loaded.
    let game = run.options.game;
    let is_contest = run.options.contest.is_some();
    let is_new = game != RoomGame::Link || is_contest;
    let mut host = contest::Host::default();
    if is_new {
        client.enable_races();
    }
    let mut rng = Rng::new(fresh_seed());
    let mut pauses = Pauses::default();
    let mut counts = Counts::default();
    // The guests' leaving ends the match, and its result makes the host check every board.
    let wind_down = WIND_DOWN * if seat.is_host { 2 } else { 1 };
    let mut next_turn = Instant::now();
    while Instant::now() < run.ends.get() + wind_down {
        let now = Instant::now();
        let ends = run.ends.get();
        client.update(Millis((now - run.began).as_millis() as u64));
        if is_new && !client.has_races() {
            run.last_error.replace(Refusal::OldServer.to_string());
            return;
        }
        for cue in client.take_cues() {
            pauses.notice(&cue);
            if counts.add(&cue, &seat, socket.you, &run) {
                next_turn = now + TRY_LATER;
            }
        }
        pauses.update(client.connection() == Connection::Online, socket.last_event, now);
        if now >= ends {
            next_turn = ends + wind_down;
        } else if now >= next_turn {
            let is_playing = match (is_contest, seat.is_host) {
                (false, _) => take_turn(&mut client, &seat, game, &mut rng),
                (true, false) => contest::take_turn(&mut client, seat.code.get(), &name, &mut rng),
                (true, true) => {
                    let has_ended = host.take_turn(&mut client, &seat.code, seat.size);
                    *run.report.borrow_mut().contests_finished.get_or_insert(0) +=
                        u64::from(has_ended);
                    false
                }
            };
            let pause = if is_playing {
                // The pause is random, since otherwise players who started together would stay in step.
                Duration::from_secs_f64((500 + rng.below(1001)) as f64 / 1e3 / run.options.rate)
            } else {
                TICK + Duration::from_millis(rng.below(100) as u64)
            };
            next_turn = (next_turn + pause).max(now);
        }
        socket.exchange(next_turn.min(now + LONGEST_SLEEP)).await;
    }
    client.leave();
    socket.exchange(Instant::now()).await;

    let mut report = run.report.borrow_mut();
    report.players_waiting += u64::from(pauses.is_paused());
    pauses.end(Instant::now());
    report.add(client.stats());
    if is_contest && !seat.is_host {
        let rate = socket.bytes_read as f64 / run.began.elapsed().as_secs_f64();
        report.bytes_a_second = report.bytes_a_second.max(Some(rate as u64));
    }
    report.longest_pause_ms = report.longest_pause_ms.max(pauses.longest.as_millis() as u64);
}

/// What must be counted only once for each player.
#[derive(Default)]
struct Counts {
    was_seated: bool,
    was_turned_away: bool,
}

impl Counts {
    /// Adds a cue to the report, and says whether the player was turned away.
    fn add(&mut self, cue: &Cue, seat: &Seat, you: Option<MemberId>, run: &Run) -> bool {
        let mut report = run.report.borrow_mut();
        let is_player = !(seat.is_host && run.options.contest.is_some());
        match *cue {
            Cue::Entered => {
                report.players_seated +=
                    u64::from(is_player && !replace(&mut self.was_seated, true));
            }
            Cue::Finished(_) => {
                report.matches_finished +=
                    u64::from(seat.is_host && Instant::now() < run.ends.get());
            }
            Cue::KnockedOut { player, why: Knockout::TimedOut } => {
                report.timeouts += u64::from(you == Some(player));
            }
            Cue::Exited(_) => report.places_lost += 1,
            Cue::Denied(reason) | Cue::Refused(reason @ Refusal::ServerFull) => {
                run.last_error.replace(reason.to_string());
                if matches!(reason, Refusal::ServerFull | Refusal::ContestFull) {
                    report.players_turned_away +=
                        u64::from(!replace(&mut self.was_turned_away, true));
                    return true;
                }
            }
            _ => {}
        }
        false
    }
}

/// Does the next thing, and says whether a match is being played.
fn take_turn(client: &mut Client, seat: &Seat, game: RoomGame, rng: &mut Rng) -> bool {
    let Some(view) = client.view() else {
        match seat.code.get() {
            _ if client.is_entering() => {}
            _ if seat.is_host => {
                seat.code.set(None);
                client.create(settings(game), false);
            }
            Some(code) => client.join(code, false),
            None => {}
        }
        return false;
    };
    match view.phase {
        Phase::Lobby | Phase::Finished => get_ready(client, seat, &view),
        Phase::Countdown(_) => {}
        Phase::Playing => make_move(client, &view, rng),
    }
    view.phase == Phase::Playing
}

fn get_ready(client: &mut Client, seat: &Seat, view: &RoomView) {
    if seat.is_host && seat.code.replace(Some(view.code)).is_none() && seat.size == 1 {
        client.act(Intent::AddBot(Strength::Normal));
    }
    let is_ready = view.member(view.you).is_some_and(|me| me.ready);
    if !is_ready && view.members.len() >= seat.size as usize {
        client.act(Intent::Ready(true));
    }
}
