//! Everything between matches: seats, teams, the host, starting and finishing.

use sanpan_grid::Millis;

use super::{MAX_MEMBERS, MatchRecord, Room};
use crate::intent::WATCHERS;
use crate::member::Entrant;
use crate::round::{COUNTDOWN, Deal};
use crate::state::Change;
use crate::{
    Departure, Intent, MAX_SEATS, Member, MemberId, Mode, QUICK_SEATS, Rating, Refusal, Settings,
    Strength, Who,
};

/// How long the next match waits for someone whose connection has dropped: enough for a reload.
pub(super) const WAIT_FOR_ABSENT: Millis = Millis::from_secs(10);

/// How many removed people a room remembers.
const MAX_BANNED: usize = 256;

impl Room {
    /// Carries out an intent that is not a move.
    pub(super) fn carry_out_in_lobby(
        &mut self,
        by: MemberId,
        intent: Intent,
    ) -> Result<(), Refusal> {
        let state = self.state();
        let me = state.member(by).ok_or(Refusal::NoSuchMember)?.clone();
        let as_host = if state.host == by { Ok(()) } else { Err(Refusal::NotHost) };
        let between_matches = state.running().map_or(Ok(()), |_| Err(Refusal::MatchRunning));
        match intent {
            Intent::Ready(ready) => {
                between_matches?;
                self.emit(Change::Member(Member { ready, ..me }));
            }
            Intent::Rename(name) => {
                self.emit(Change::Member(Member { who: Who::Person(name), ..me }));
            }
            Intent::Sit(seated) => {
                between_matches?;
                let sits_down = seated && !me.seated;
                if sits_down && !self.free_a_seat() {
                    return Err(Refusal::SeatsFull);
                }
                let team = if sits_down { self.smallest_team() } else { me.team };
                self.emit(Change::Member(Member { seated, team, ready: false, ..me }));
            }
            Intent::SetTeam { member, team } => {
                between_matches.and(if member == by { Ok(()) } else { as_host })?;
                self.set_team(member, team)?;
            }
            Intent::Configure(settings) => {
                as_host.and(between_matches)?;
                self.configure(settings)?;
            }
            Intent::AddBot(strength) => {
                as_host.and(between_matches)?;
                if !self.has_free_seat() {
                    return Err(Refusal::SeatsFull);
                }
                if state.members.len() >= MAX_MEMBERS {
                    return Err(Refusal::RoomFull);
                }
                self.add_member(Who::Bot(strength), true, None);
            }
            Intent::SetStrength { member, strength } => {
                as_host.and(between_matches)?;
                let bot = state.member(member).filter(|bot| !bot.is_person());
                let bot = bot.ok_or(Refusal::NoSuchMember)?.clone();
                self.emit(Change::Member(Member { who: Who::Bot(strength), ..bot }));
            }
            Intent::Remove(member) => {
                as_host?;
                // Otherwise a host could win by removing whoever leads.
                if state.is_in(member) {
                    return Err(Refusal::MatchRunning);
                }
                state.member(member).filter(|_| member != by).ok_or(Refusal::NoSuchMember)?;
                self.dismiss(member, Departure::Removed);
            }
            Intent::Start => {
                as_host.and(between_matches)?;
                if self.present().any(|member| !member.ready && member.id != by) {
                    return Err(Refusal::NotReady);
                }
                self.start()?;
            }
            _ => return Err(Refusal::NotPlaying),
        }
        Ok(())
    }

    /// How many seats are unavailable. Between matches a newcomer may take the seat of someone who
    /// is disconnected, so those do not count.
    pub(super) fn seats_taken(&self) -> usize {
        if self.state().is_playing() {
            self.state().seated().count()
        } else {
            self.present().count()
        }
    }

    pub(super) fn has_free_seat(&self) -> bool {
        self.seats_taken() < MAX_SEATS
    }

    /// Says whether a seat is free. If all are taken between matches, it first unseats whoever has
    /// been disconnected longest.
    fn free_a_seat(&mut self) -> bool {
        let state = self.state();
        if self.has_free_seat() && state.seated().count() >= MAX_SEATS {
            let absent = state.seated().filter(|member| !member.connected);
            if let Some(member) = absent.min_by_key(|member| self.absent_since(member.id)) {
                self.unseat(member.clone());
            }
        }
        self.state().seated().count() < MAX_SEATS
    }

    fn unseat(&mut self, member: Member) {
        self.emit(Change::Member(Member { seated: false, ready: false, ..member }));
    }

    fn absent_since(&self, member: MemberId) -> Option<Millis> {
        self.stored.guests.iter().find(|guest| guest.member == member)?.absent_since
    }

    /// Those who would play if the match started now.
    fn present(&self) -> impl Iterator<Item = &Member> + Clone {
        self.state().seated().filter(|member| member.connected)
    }

    fn team_size(&self, team: u8) -> usize {
        self.state().seated().filter(|member| member.team == team).count()
    }

    fn smallest_team(&self) -> u8 {
        let teams = self.state().settings.mode.teams().unwrap_or(1);
        (0..teams).min_by_key(|&team| self.team_size(team)).unwrap_or(0)
    }

    fn set_team(&mut self, id: MemberId, team: u8) -> Result<(), Refusal> {
        let state = self.state();
        let member = state.member(id).filter(|m| m.seated).ok_or(Refusal::NoSuchMember)?.clone();
        if team == WATCHERS {
            return member.is_person().then(|| self.unseat(member)).ok_or(Refusal::NoSuchMember);
        }
        let teams = state.settings.mode.teams().filter(|&n| team < n).ok_or(Refusal::NoSuchTeam)?;
        if member.team != team && self.team_size(team) >= MAX_SEATS / usize::from(teams) {
            // A bot makes way by changing sides, or full rooms could never be rearranged.
            let bot = state.seated().find(|other| other.team == team && !other.is_person());
            let bot = bot.ok_or(Refusal::TeamFull)?.clone();
            self.emit(Change::Member(Member { team: member.team, ..bot }));
        }
        self.emit(Change::Member(Member { team, ..member }));
        Ok(())
    }

    fn configure(&mut self, settings: Settings) -> Result<(), Refusal> {
        let settings = settings.with_game(settings.game());
        let is_other_game = settings.game() != self.state().settings.game();
        // Players are sent to a quick match until it starts, so until then it must stay public and
        // keep its game.
        if self.state().gathering.is_some() && (is_other_game || !settings.public) {
            return Err(Refusal::MatchRunning);
        }
        if settings.race.is_some() && !self.stored.guests.iter().all(|guest| guest.has_races) {
            return Err(Refusal::OldClient);
        }
        // The stored format depends on the game, and only a checkpoint records it.
        self.needs_checkpoint |= is_other_game;
        let regroup = settings.mode.teams() != self.state().settings.mode.teams();
        self.emit(Change::Settings(settings));
        if regroup {
            let seated: Vec<Member> = self.state().seated().cloned().collect();
            for (member, team) in
                seated.into_iter().zip((0..settings.mode.teams().unwrap_or(1)).cycle())
            {
                self.emit(Change::Member(Member { team, ..member }));
            }
        }
        Ok(())
    }

    pub(super) fn add_member(&mut self, who: Who, sit: bool, team: Option<u8>) -> MemberId {
        self.stored.last_member += 1;
        self.needs_checkpoint = true;
        let id = MemberId(self.stored.last_member);
        let seated = sit && self.free_a_seat();
        self.emit(Change::Member(Member {
            id,
            seated,
            team: team.unwrap_or_else(|| self.smallest_team()),
            ready: matches!(who, Who::Bot(_)),
            connected: true,
            who,
        }));
        id
    }

    pub(super) fn dismiss(&mut self, member: MemberId, why: Departure) {
        if self.state().member(member).is_none() {
            return;
        }
        let stored = &mut self.stored;
        if let Some(index) = stored.guests.iter().position(|guest| guest.member == member) {
            let guest = stored.guests.remove(index);
            if why == Departure::Removed {
                stored.banned.insert(0, guest.identity);
                stored.banned.truncate(MAX_BANNED);
            }
        }
        self.needs_checkpoint = true;
        self.emit(Change::Left { member, why });
    }

    /// Does whatever the last change has made due: a result, a new host, a start.
    pub(super) fn follow_up(&mut self) {
        self.finish_if_decided();
        let state = self.state();
        if state.member(state.host).is_none()
            && let Some(successor) =
                self.stored.guests.iter().min_by_key(|guest| guest.absent_since)
        {
            self.emit(Change::Host(successor.member));
        }
        let state = self.state();
        if state.running().is_some() {
            return;
        }
        let holds_up = |member: &Member| match self.absent_since(member.id) {
            Some(since) => self.now < since + WAIT_FOR_ABSENT,
            None => !member.ready,
        };
        if state.gathering.is_some() && self.present().count() >= QUICK_SEATS {
            self.stop_gathering();
        } else if state.member(state.host).is_some_and(|host| host.ready && host.connected)
            && !state.seated().any(holds_up)
        {
            // With too few players the room simply goes on waiting.
            self.start().ok();
        }
    }

    fn finish_if_decided(&mut self) {
        let Some(round) = self.state().running() else { return };
        // Bots do not play on in a room that everyone has left.
        let Some(mut step) = round.conclusion(self.now, self.is_deserted()) else { return };
        let ratings = std::mem::take(&mut self.stored.ratings);
        if let Some(summary) = step.summary_mut().filter(|_| !ratings.is_empty()) {
            summary.rate(|member| ratings.iter().find(|it| it.0 == member).map(|it| it.1));
        }
        self.emit(Change::Play(step));
        self.bots.clear();
        self.needs_checkpoint = true;
        let people = std::mem::take(&mut self.stored.entrants);
        let first_event = self.state().round_id;
        let summary = self.state().summary().cloned();
        if let Some(last) = self.outgoing.last_mut() {
            last.record = summary.map(|summary| MatchRecord { summary, first_event, people });
        }
    }

    /// Starts a quick match, with bots in the empty seats.
    pub(crate) fn stop_gathering(&mut self) {
        self.emit(Change::Gathering(None));
        let rated = self.stored.ratings.iter().filter(|it| self.present().any(|m| m.id == it.0));
        let strength = Rating::fair_bots(&rated.map(|(_, rating)| *rating).collect::<Vec<_>>());
        while self.present().count() < QUICK_SEATS && self.has_free_seat() {
            self.add_member(Who::Bot(strength), true, None);
        }
        // If no board can be dealt, this is an ordinary room from now on.
        self.start().ok();
    }

    /// How many bots each team needs to equal the largest.
    fn vacancies(&self) -> Vec<u8> {
        let teams = 0..self.state().settings.mode.teams().unwrap_or(0);
        let size = |team: u8| self.present().filter(|member| member.team == team).count();
        let largest = teams.clone().map(size).max().unwrap_or(0);
        teams.flat_map(|team| std::iter::repeat_n(team, largest - size(team))).collect()
    }

    fn start(&mut self) -> Result<(), Refusal> {
        let settings = self.state().settings;
        let vacancies = self.vacancies();
        let count = self.present().count() + vacancies.len();
        if count < 2 {
            return Err(Refusal::TooFewPlayers);
        }
        let key = self.key.of_round(self.state().n);
        let (deal, secret) = Deal::new(settings, count, self.now + COUNTDOWN, &mut self.rng, key)?;
        // A match counts only under the rules that everyone else is rated by.
        if settings != Settings::quick().with_game(settings.game()) {
            self.stored.ratings.clear();
        }
        if !vacancies.is_empty() {
            // The bots may need the seats of those who are disconnected.
            let absent: Vec<_> = self.state().seated().filter(|m| !m.connected).cloned().collect();
            for member in absent {
                self.unseat(member);
            }
        }
        for team in vacancies {
            self.add_member(Who::Bot(Strength::Normal), true, Some(team));
        }
        let entrant = |(member, seat): (&Member, u8)| Entrant {
            member: member.id,
            who: member.who.clone(),
            team: match settings.mode {
                Mode::FreeForAll => seat,
                Mode::TwoTeams | Mode::ThreeTeams => member.team,
                Mode::Coop => 0,
            },
        };
        let players: Vec<_> = self.present().zip(0..).map(entrant).collect();
        let guests = self.stored.guests.iter().map(|guest| (guest.identity, guest.member));
        self.stored.entrants =
            guests.filter(|(_, id)| players.iter().any(|p| p.member == *id)).collect();
        self.needs_checkpoint = true;
        self.emit(Change::Started { deal: deal.into(), players });
        if let Some(round) = &mut self.stored.state.round {
            round.keep_secret(secret);
        }
        self.create_bots();
        Ok(())
    }
}
