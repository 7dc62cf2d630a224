//! What happens in a room as time passes: clocks run out, bots move, the absent lose their place.

use sanpan_grid::Millis;

use super::Room;
use super::lobby::WAIT_FOR_ABSENT;
use crate::round::RESUME_COUNTDOWN;
use crate::state::Change;
use crate::{Departure, MemberId};

const HOST_ABSENCE: Millis = Millis::from_secs(30);
/// Long enough to leave the game on a phone, send friends the link, and come back.
const ABSENCE: Millis = Millis::from_secs(5 * 60);
const IDLENESS: Millis = Millis::from_secs(60 * 60);

enum Due {
    Round,
    Bot(usize),
    QuickStart,
    /// The next match stops waiting for someone who is absent.
    EndOfWait,
    Handover(MemberId),
    Expiry(MemberId),
}

impl Room {
    /// When [`advance`](Self::advance) will next have something to do.
    pub fn next_due(&self) -> Option<Millis> {
        self.first_due().map(|(at, _)| at.max(self.now))
    }

    fn first_due(&self) -> Option<(Millis, Due)> {
        let state = self.state();
        let round = state.running().and_then(|round| round.next_due()).map(|at| (at, Due::Round));
        let bots = self.bots.iter().enumerate().map(|(index, bot)| (bot.acts_at, Due::Bot(index)));
        let guests = self.stored.guests.iter();
        let host = guests.clone().find(|guest| guest.member == state.host);
        let successor = guests.clone().find(|guest| guest.absent_since.is_none());
        // While nobody is connected, a quick match waits for the first to come back.
        let quick = successor.and(state.gathering).map(|at| (at, Due::QuickStart));
        let may_start = !state.is_playing() && state.member(state.host).is_some_and(|it| it.ready);
        let waits = guests.clone().filter_map(|guest| Some(guest.absent_since? + WAIT_FOR_ABSENT));
        let waits = waits.filter(|&at| may_start && at > self.now).map(|at| (at, Due::EndOfWait));
        let handover = (host.and_then(|host| host.absent_since).zip(successor))
            .map(|(since, successor)| (since + HOST_ABSENCE, Due::Handover(successor.member)));
        let expiries = guests.map(|guest| {
            let at = guest.absent_since.map_or(state.at + IDLENESS, |since| since + ABSENCE);
            (at, Due::Expiry(guest.member))
        });
        let all = round.into_iter().chain(bots).chain(quick).chain(waits).chain(handover);
        all.chain(expiries).min_by_key(|(at, _)| *at)
    }

    /// Lets time pass until `now`. Each thing that falls due happens at its own moment.
    pub fn advance(&mut self, now: Millis) {
        while let Some((at, due)) = self.first_due().filter(|(at, _)| *at <= now) {
            self.now = self.now.max(at);
            match due {
                Due::Round => {
                    if let Some(round) = self.state().running() {
                        self.emit(Change::Play(round.step_due(at)));
                    }
                }
                Due::Bot(index) => self.move_bot(index),
                Due::QuickStart => self.stop_gathering(),
                Due::EndOfWait => {}
                Due::Handover(successor) => self.emit(Change::Host(successor)),
                Due::Expiry(member) => self.expire(member),
            }
            self.follow_up();
        }
        self.now = self.now.max(now);
    }

    fn expire(&mut self, member: MemberId) {
        let room_is_idle = self.now >= self.state().at + IDLENESS;
        let members = self.stored.guests.iter().map(|guest| guest.member);
        for member in members.filter(|&id| room_is_idle || id == member).collect::<Vec<_>>() {
            self.dismiss(member, Departure::Idle);
        }
    }

    /// Says that members could not play from the last event until `now`. That time counts against
    /// no one, and the match goes on after a countdown.
    pub fn excuse_outage(&mut self, now: Millis) {
        self.now = self.now.max(now);
        // The absent could not have come back, so their wait begins again, as after a restart.
        for guest in &mut self.stored.guests {
            guest.absent_since = guest.absent_since.and(Some(self.now));
        }
        let state = self.state();
        if let Some(round) = state.running() {
            let starts_at = self.now + RESUME_COUNTDOWN;
            let by = starts_at - state.at.max(round.starts_at());
            self.emit(Change::Play(round.postpone(by, starts_at)));
            self.create_bots();
        }
    }

    pub(super) fn create_bots(&mut self) {
        let Some(round) = self.stored.state.running() else { return };
        self.bots = round.bots(&mut self.rng);
    }

    fn move_bot(&mut self, index: usize) {
        let member = self.bots[index].member;
        let Some(round) = self.stored.state.running().filter(|round| round.is_in(member)) else {
            self.bots.remove(index);
            return;
        };
        if let Some(intent) = round.bot_turn(&mut self.bots[index], self.now, &mut self.rng) {
            // A bot is judged like anyone else, and a refusal only costs it its turn.
            self.carry_out(member, intent).ok();
        }
    }
}
