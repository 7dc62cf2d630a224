//! One player of a load run: the front ends' own client, with a timer in place of a person.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use sanpan_battle::{Arena, Client, Cue, Intent, Phase, RoomCode, RoomView, Settings, Strength};
use sanpan_client::{fresh_identity, fresh_seed};
use sanpan_grid::{Millis, Rng};
use tokio::time::Instant;

use super::Run;
use super::wire::Wire;

/// The longest that a client goes without an update.
const TICK: Duration = Duration::from_millis(250);
/// After the run, how long last moves have to be acknowledged, and then the host to see the result.
const WIND_DOWN: Duration = Duration::from_millis(750);

pub(super) struct Seat {
    pub(super) number: u32,
    pub(super) is_host: bool,
    /// How many share the room.
    pub(super) size: u32,
    /// The room's code, once the host has it.
    pub(super) code: Rc<Cell<Option<RoomCode>>>,
}

pub(super) async fn play(run: Rc<Run>, seat: Seat) {
    let name = format!("Load {}", seat.number + 1).parse();
    let (Some(identity), Ok(name)) = (fresh_identity(), name) else { return };
    let mut wire = Wire::new(Rc::clone(&run), seat.number as usize);
    let mut client = Client::new(wire.plug.clone(), identity, name);
    let (mut rng, mut was_seated) = (Rng::new(fresh_seed()), false);
    let ends = run.began + Duration::from_secs(run.options.seconds.into());
    // The guests' leaving ends the match, and its result makes the host check every board.
    let leaves = ends + WIND_DOWN * if seat.is_host { 2 } else { 1 };
    let mut next_turn = Instant::now();
    while Instant::now() < leaves {
        let now = Instant::now();
        client.update(Millis((now - run.began).as_millis() as u64));
        for cue in client.take_cues() {
            let mut report = run.report.borrow_mut();
            match cue {
                Cue::Entered => {
                    report.players_seated += u64::from(!std::mem::replace(&mut was_seated, true));
                }
                Cue::Finished(_) => {
                    report.matches_finished += u64::from(seat.is_host && now < ends);
                }
                Cue::Denied(reason) => drop(run.last_trouble.replace(reason.to_string())),
                _ => {}
            }
        }
        if now >= ends {
            next_turn = leaves;
        } else if now >= next_turn {
            let pause = if take_turn(&mut client, &seat, &mut rng) {
                // Uneven, or players who started together would stay in step.
                Duration::from_secs_f64((500 + rng.below(1001)) as f64 / 1e3 / run.options.rate)
            } else {
                TICK + Duration::from_millis(rng.below(100) as u64)
            };
            next_turn = (next_turn + pause).max(now);
        }
        wire.exchange(next_turn.min(now + TICK)).await;
    }
    client.leave();
    wire.exchange(Instant::now()).await;

    let (stats, mut report) = (client.stats(), run.report.borrow_mut());
    report.moves_acknowledged += stats.moves_acknowledged;
    report.moves_lost += stats.moves_lost;
    report.desyncs += stats.desyncs;
    report.resumes += stats.resumes;
}

/// Does the next thing, and says whether a match is being played.
fn take_turn(client: &mut Client, seat: &Seat, rng: &mut Rng) -> bool {
    let Some(view) = client.view() else {
        match seat.code.get() {
            _ if client.is_entering() => {}
            _ if seat.is_host => {
                // The smallest map, so that even a short run sees whole matches.
                let map = Arena::all().min_by_key(|arena| arena.named().map.pair_count());
                seat.code.set(None);
                client.create(Settings { map, ..Settings::default() }, false);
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

fn make_move(client: &mut Client, view: &RoomView, rng: &mut Rng) {
    let Some((battle, me)) = view.battle.as_ref().zip(view.own_player()) else { return };
    match rng.pick(&battle.usable).copied() {
        Some(item) if rng.chance(1, 12) => client.use_item(item),
        _ => {
            if let Some(pair) = me.board.pairs().take(1 + rng.below(4)).last() {
                client.link(pair);
            }
        }
    }
}
