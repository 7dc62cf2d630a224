//! Visits to rooms, without a front end.

use std::collections::BTreeSet;

use sanpan_battle::{Client, Cue, Intent, Item, Mode, Phase, RoomView, Settings, Strength, Who};
use sanpan_client::battle::{
    Entrance, EntryStatus, Lobby, RoomCommand, RoomEffect, RoomOptions, RoomRequest, Venue,
    Viewpoint, Visit, awaited_text, news_text, ranking_controls, short_name_in, verdict_text,
};
use sanpan_client::commands::Control;
use sanpan_client::options::Input;
use sanpan_client::{Notice, Profile, Waker};
use sanpan_grid::Millis;
use sanpan_play::Language::English;

use crate::server::{CODE, Server};

/// Wen's visit, with all that a front end would hold for it.
struct Wen {
    visit: Visit,
    profile: Profile,
    server: Server,
    now: Millis,
    room: Option<RoomView>,
    effects: Vec<RoomEffect>,
}

fn remote() -> Venue {
    Venue::Remote("rooms.test".parse().unwrap())
}

fn join() -> RoomRequest {
    remote().by(Entrance::Join(CODE.parse().unwrap()))
}

fn open(request: RoomRequest, server: &Server, profile: &mut Profile) -> Visit {
    let connect = |venue: &Venue, identity, name| {
        Ok(server.dial(venue.remote().ok_or("cannot host")?, identity, name))
    };
    Visit::open(request, "Wen".parse().unwrap(), 7, profile, English, connect).unwrap()
}

/// A server on which Rita has opened a room.
fn ritas_room() -> (Server, Client) {
    let server = Server::default();
    let mut rita = server.person("Rita");
    rita.create(Settings::default(), false);
    rita.update(Millis::ZERO);
    (server, rita)
}

fn labels(controls: &[Control<RoomCommand>]) -> Vec<&str> {
    controls.iter().map(|control| control.label.as_str()).collect()
}

impl Wen {
    fn new(request: RoomRequest, server: &Server) -> Self {
        let mut profile = Profile::in_memory();
        let visit = open(request, server, &mut profile);
        let server = server.clone();
        let mut wen =
            Self { visit, profile, now: server.now(), server, room: None, effects: vec![] };
        wen.wait(0);
        wen
    }

    fn against_bots() -> Self {
        Self::new(Venue::Local.by(Entrance::Create), &Server::default())
    }

    fn reopen(&mut self, request: RoomRequest) {
        self.visit = open(request, &self.server, &mut self.profile);
        self.wait(0);
    }

    /// Updates the visit now, and then once a second.
    fn wait(&mut self, seconds: u64) {
        for second in 0..=seconds {
            self.now += Millis::from_secs(second.min(1));
            let (room, effects) = self.visit.update(self.now, &mut self.profile, English);
            self.room = room;
            self.effects.extend(effects);
        }
    }

    fn apply(&mut self, command: RoomCommand) -> Option<RoomEffect> {
        let effect = self.visit.apply(command, &mut self.profile);
        self.wait(0);
        effect
    }

    fn room(&self) -> &RoomView {
        self.room.as_ref().unwrap()
    }

    fn lobby(&self) -> Lobby {
        Lobby::new(self.room(), self.profile.battle().strength, English)
    }

    fn entry(&self) -> EntryStatus {
        self.visit.entry_status(false, English)
    }

    /// Presses the lobby's main button, which must say `label`.
    #[track_caller]
    fn press(&mut self, label: &str) {
        self.wait(1);
        let main = self.lobby().main;
        assert_eq!(main.label, label);
        self.apply(main.command);
    }
}

#[test]
fn a_local_room_fills_with_bots_and_remembers_their_strength_and_its_options() {
    let mut wen = Wen::against_bots();
    let rows = wen.lobby().rows;
    let names: Vec<_> = rows.iter().map(|row| row.name.as_str()).collect();
    assert_eq!(names, ["Wen", "Pip · Normal bot", "Momo · Normal bot", "Hops · Normal bot"]);
    assert_eq!(short_name_in(wen.room(), rows[2].member.id, English), "Momo");
    wen.apply(rows[1].controls[0].0.command.clone());
    let mut settings = wen.room().settings;
    settings.mode = Mode::Coop;
    wen.apply(RoomCommand::Act(Intent::Configure(settings)));
    assert_eq!(wen.profile.battle().seat, None);
    assert_eq!(wen.apply(RoomCommand::Leave), Some(RoomEffect::Left));

    wen.reopen(Venue::Local.by(Entrance::Create));
    assert_eq!(wen.room().settings.mode, Mode::Coop);
    assert!(wen.room().members[1..].iter().all(|bot| bot.who == Who::Bot(Strength::Hard)));
}

#[test]
fn the_main_button_follows_who_is_ready() {
    let server = Server::default();
    let mut wen = Wen::new(remote().by(Entrance::Create), &server);
    wen.press("Start");
    let refusal = "A match needs two players. Invite a friend or add a bot.";
    assert_eq!(wen.effects, [RoomEffect::Refuse(refusal.into())]);
    let mut rita = server.person("Rita");
    rita.join(CODE.parse().unwrap(), false);
    rita.update(server.now());
    wen.wait(0);
    assert_eq!(wen.effects.last(), Some(&RoomEffect::Say("Rita is here".into())));
    wen.press("Start when all are ready");
    wen.press("Waiting for the others… (cancel)");
    rita.act(Intent::Ready(true));
    wen.wait(0);
    wen.press("Start");
    assert!(matches!(wen.room().phase, Phase::Countdown(_)));
}

#[test]
fn a_watcher_is_listed_last_and_offered_a_seat_but_not_the_hosts_buttons() {
    let (server, mut rita) = ritas_room();
    let mut wen = Wen::new(remote().by(Entrance::Watch(CODE.parse().unwrap())), &server);
    rita.act(Intent::AddBot(Strength::Easy));
    wen.wait(0);
    let lobby = wen.lobby();
    assert_eq!((&*lobby.rows[2].name, &*lobby.rows[2].status), ("Wen", "Watching"));
    assert!(lobby.rows.iter().all(|row| row.controls.is_empty()));
    assert_eq!(labels(&lobby.seating), ["Take a seat"]);
    wen.press("Take a seat");
    wen.press("Ready");
}

#[test]
fn leaving_a_match_is_asked_first_and_keeps_its_replay() {
    let mut wen = Wen::against_bots();
    wen.press("Start");
    wen.wait(8);
    assert_eq!(wen.apply(RoomCommand::Leave), None);
    assert_eq!(wen.visit.question(English).unwrap().0.title, "Leave this match?");
    assert_eq!(wen.apply(RoomCommand::Answer(false)), None);
    assert_eq!(wen.apply(RoomCommand::Answer(true)), None, "nothing is being asked");
    wen.apply(RoomCommand::Leave);
    assert_eq!(wen.apply(RoomCommand::Answer(true)), Some(RoomEffect::Left));
    let [played] = wen.profile.battle().matches.lines() else { panic!("not one match") };
    assert!(played.left_early && wen.profile.has_replay(played.replay.unwrap()));
}

#[test]
fn a_ranking_has_its_replay_and_a_rematch_and_no_stale_question() {
    let (server, mut rita) = ritas_room();
    let mut wen = Wen::new(join(), &server);
    wen.press("Ready");
    rita.act(Intent::Start);
    wen.wait(5);
    wen.apply(RoomCommand::Leave);
    wen.wait(30);
    assert_eq!((wen.room().phase, wen.visit.question(English)), (Phase::Finished, None));
    assert!(wen.visit.replay().is_some());
    assert_eq!(labels(&ranking_controls(wen.room(), English)), ["Rematch", "Back to the room"]);
    rita.leave();
    wen.wait(0);
    assert_eq!(labels(&ranking_controls(wen.room(), English)), ["Back to the room"]);
    wen.apply(RoomCommand::ToLobby);
    assert!(wen.room().phase == Phase::Lobby && wen.visit.replay().is_none());
}

#[test]
fn a_seat_is_kept_until_it_is_left_or_lost() {
    for is_removed in [false, true] {
        let (server, mut rita) = ritas_room();
        let mut wen = Wen::new(join(), &server);
        let you = wen.room().you;
        wen.reopen(wen.profile.battle().seat.as_ref().unwrap().into());
        assert_eq!(wen.room().you, you);
        if is_removed {
            rita.act(Intent::Remove(you));
            wen.wait(0);
            assert_eq!(wen.entry().status, "The host removed you from the room.");
        } else {
            wen.apply(RoomCommand::Leave);
        }
        assert_eq!(wen.profile.battle().seat, None);
    }
}

#[test]
fn a_guest_on_the_same_device_leaves_its_owners_seat_alone() {
    let (server, _rita) = ritas_room();
    let mut wen = Wen::new(join(), &server);
    open(join(), &server, &mut wen.profile).update(wen.now, &mut wen.profile, English);
    wen.wait(0);
    let offer = wen.entry().offers.remove(1);
    assert_eq!(offer.label, "Join as another player");
    let Some(RoomEffect::Reopen(as_guest)) = wen.apply(offer.command) else { panic!("no visit") };
    wen.reopen(as_guest);
    assert_eq!(wen.room().members.len(), 3);
    wen.apply(RoomCommand::Leave);
    assert!(wen.profile.battle().seat.is_some());
}

#[test]
fn a_silent_server_gives_way_to_hosting_or_to_bots() {
    let server = Server::default();
    server.set_cut(0, true);
    let mut wen = Wen::new(remote().by(Entrance::Create), &server);
    assert_eq!(wen.entry().status, "The server does not answer. Still trying…");
    for (can_host, venue) in [(true, Venue::Hosted), (false, Venue::Local)] {
        let offer = wen.visit.entry_status(can_host, English).offers.remove(0);
        assert_eq!(offer.command, RoomCommand::Reopen(venue.by(Entrance::Create)));
    }
    assert_eq!(wen.apply(RoomCommand::Leave), Some(RoomEffect::GaveUp));
}

#[test]
fn the_options_offer_only_what_applies_and_change_nothing_by_themselves() {
    let mut options = RoomOptions::new(Settings::default());
    assert_eq!(options.settings(), Settings::default());
    let fields = |options: &mut RoomOptions, is_online| -> Vec<String> {
        let fields = options
            .sections([is_online, true], false, English)
            .into_iter()
            .flat_map(|it| it.fields);
        fields.map(|field| field.label).collect()
    };
    assert_eq!(fields(&mut options, true).len(), fields(&mut options, false).len() + 1);
    assert!(!fields(&mut options, true).contains(&"Map".into()));
    for field in options.sections([true, true], false, English).remove(2).fields {
        if let Input::Switch(is_random) = field.input {
            *is_random = false;
        }
    }
    assert!(fields(&mut options, true).contains(&"Map".into()));
    assert!(options.settings().map.is_some());
}

#[test]
fn the_aim_goes_round_the_rivals_and_a_player_who_is_out_watches_the_leader() {
    let mut wen = Wen::against_bots();
    wen.press("Start");
    wen.wait(4);
    let mut viewpoint = Viewpoint::default();
    let mut targets = BTreeSet::new();
    for _ in 0..3 {
        let room = wen.room().clone();
        viewpoint.follow(&room);
        viewpoint.choose(viewpoint.next(&room).unwrap(), &room, wen.visit.client());
        wen.wait(0);
        targets.extend(wen.room().battle.as_ref().unwrap().target);
    }
    assert_eq!(targets.len(), 3);
    assert!(viewpoint.shows_board_of(wen.room().you, wen.room()));
    wen.wait(40);
    for effect in &wen.effects {
        if let RoomEffect::Show(cue) = effect {
            viewpoint.hear(cue, wen.room());
        }
    }
    assert_eq!(viewpoint.shown(wen.room()).unwrap().rank, 1);
}

/// Wen and Rita, the host, have played a match in which neither moved.
fn at_a_ranking() -> (Wen, Client) {
    let (server, mut rita) = ritas_room();
    let mut wen = Wen::new(join(), &server);
    wen.press("Ready");
    rita.act(Intent::Start);
    wen.wait(35);
    assert_eq!(wen.room().phase, Phase::Finished);
    (wen, rita)
}

/// Wen hosts a lobby that Rita has joined.
fn hosting_rita() -> (Wen, Client) {
    let server = Server::default();
    let mut wen = Wen::new(remote().by(Entrance::Create), &server);
    let mut rita = server.person("Rita");
    rita.join(CODE.parse().unwrap(), false);
    rita.update(server.now());
    wen.wait(1);
    (wen, rita)
}

#[test]
fn a_double_press_counts_once_where_the_button_changes_its_meaning() {
    let (mut wen, _rita) = at_a_ranking();
    let rematch = |wen: &Wen| ranking_controls(wen.room(), English).remove(0);
    for label in ["Stop waiting", "Rematch"] {
        for _ in 0..2 {
            wen.apply(rematch(&wen).command);
        }
        assert_eq!(rematch(&wen).label, label);
        wen.wait(1);
    }

    let mut wen = Wen::against_bots();
    for _ in 0..2 {
        wen.apply(wen.lobby().rows[1].controls[1].0.command.clone());
    }
    for _ in 0..2 {
        wen.apply(wen.lobby().seating[1].command.clone());
    }
    assert_eq!(labels(&wen.lobby().seating), ["Add a bot", "Take a seat"]);
    assert_eq!(wen.room().members.len(), 3);
    for _ in 0..2 {
        wen.apply(wen.lobby().seating[0].command.clone());
    }
    assert_eq!(wen.room().members.len(), 5, "this button stays what it is");
    assert_eq!(wen.effects, []);
}

#[test]
fn removing_a_person_is_asked_first_with_watching_as_the_milder_course() {
    let (mut wen, _rita) = hosting_rita();
    let remove = wen.lobby().rows[1].controls[0].0.command.clone();
    wen.apply(remove.clone());
    wen.apply(RoomCommand::Answer(false));
    assert!(wen.room().members[1].seated);

    wen.wait(1);
    wen.apply(remove.clone());
    let (question, milder) = wen.visit.question(English).unwrap();
    assert_eq!(question.title, "Remove Rita?");
    wen.apply(milder.unwrap().command);
    assert!(!wen.room().members[1].seated && wen.visit.question(English).is_none());

    wen.apply(RoomCommand::Act(Intent::AddBot(Strength::Easy)));
    assert_eq!(wen.room().members.len(), 2, "a second click falls on the lobby");
    wen.wait(1);
    wen.apply(remove);
    assert_eq!(wen.visit.question(English).unwrap().1, None);
    wen.apply(RoomCommand::Answer(true));
    assert_eq!(wen.room().members.len(), 1);
}

#[test]
fn a_question_about_someone_goes_when_they_do() {
    let (mut wen, mut rita) = hosting_rita();
    wen.apply(wen.lobby().rows[1].controls[0].0.command.clone());
    rita.leave();
    wen.wait(0);
    assert_eq!(wen.visit.question(English), None);
}

#[test]
fn a_player_who_is_moved_to_the_watchers_is_told() {
    let (server, mut rita) = ritas_room();
    let mut wen = Wen::new(join(), &server);
    rita.update(server.now());
    rita.move_to_watchers(wen.room().you);
    wen.wait(0);
    assert_eq!(wen.effects, [RoomEffect::Say("You are watching now".into())]);
}

#[test]
fn a_room_is_of_the_kind_that_was_asked_for_and_says_so() {
    for (entrance, was_public, title) in [
        (Entrance::Create, true, "Private room KQ70M1"),
        (Entrance::CreatePublic, false, "Public room KQ70M1"),
    ] {
        let mut wen = Wen::against_bots();
        wen.profile.change_battle(|kept| kept.room.public = was_public);
        wen.reopen(remote().by(entrance));
        assert_eq!(wen.visit.title(English), title);
    }
}

#[test]
fn a_quick_match_has_no_options_and_says_if_its_countdown_stops() {
    let mut wen =
        Wen::new(remote().by(Entrance::Quick(sanpan_battle::RoomGame::Link)), &Server::default());
    assert!(wen.room().is_host() && !wen.lobby().can_configure);
    // A server of release 0.1.0 does this when the host changes an option.
    wen.server.announce(r#"{"gathering":null}"#);
    wen.wait(0);
    let news = "The countdown has stopped. The host starts the match.";
    assert_eq!(wen.effects, [RoomEffect::Say(news.into())]);
    assert!(wen.lobby().can_configure);
}

#[test]
fn one_of_two_players_is_told_why_a_rematch_cannot_start_without_the_other() {
    let (mut wen, _rita) = at_a_ranking();
    wen.apply(ranking_controls(wen.room(), English).remove(0).command);
    wen.server.set_cut(0, true);
    wen.wait(11);
    let awaited = awaited_text(wen.room(), English).unwrap();
    assert_eq!(awaited, "Waiting for Rita (offline), as a match needs two");
}

#[test]
fn a_player_who_wants_a_rematch_is_told_who_is_awaited() {
    let (mut wen, mut rita) = at_a_ranking();
    let mut sam = wen.server.person("Sam");
    sam.join(CODE.parse().unwrap(), false);
    sam.update(wen.server.now());
    wen.wait(0);
    assert_eq!(awaited_text(wen.room(), English), None);
    wen.apply(ranking_controls(wen.room(), English).remove(0).command);
    assert_eq!(awaited_text(wen.room(), English).unwrap(), "Waiting for Rita, Sam");
    wen.server.set_cut(2, true);
    rita.update(wen.server.now());
    rita.act(Intent::Ready(true));
    wen.wait(0);
    assert_eq!(awaited_text(wen.room(), English).unwrap(), "Waiting for Sam (offline)");
    wen.wait(11);
    assert!(matches!(wen.room().phase, Phase::Countdown(_)));
}

#[test]
fn a_replaced_visit_takes_its_own_seat_back() {
    let (server, _rita) = ritas_room();
    let mut wen = Wen::new(join(), &server);
    let you = wen.room().you;
    open(join(), &server, &mut wen.profile).update(wen.now, &mut wen.profile, English);
    wen.wait(0);
    let effect = wen.apply(wen.entry().offers.remove(0).command);
    let Some(RoomEffect::Reopen(request)) = effect else { panic!("no visit") };
    wen.reopen(request);
    assert_eq!(wen.room().you, you);
}

#[test]
fn a_match_against_bots_goes_on_after_a_restart_until_it_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let mut wen = Wen::against_bots();
    let restart = |wen: &mut Wen| {
        // The old profile must finish writing before the new one reads.
        wen.profile = Profile::in_memory();
        wen.profile = Profile::in_folder(folder.path(), Waker::default());
        wen.now = Millis::ZERO;
        wen.reopen(Venue::Local.by(Entrance::Create));
    };
    restart(&mut wen);
    assert!(!wen.profile.has_local_match());
    wen.press("Start");
    wen.wait(5);
    wen.visit.client().use_item(Item::Bomb);
    wen.wait(1);
    let board = wen.room().own_player().unwrap().board.clone();

    restart(&mut wen);
    assert!(matches!(wen.room().phase, Phase::Countdown(_)));
    assert_eq!(wen.room().own_player().unwrap().board, board);
    assert_eq!(wen.room().members.len(), 4);
    wen.wait(8);
    wen.apply(RoomCommand::Leave);
    wen.apply(RoomCommand::Answer(true));
    assert_eq!(wen.profile.battle().matches.lines().len(), 1);

    restart(&mut wen);
    assert_eq!(wen.room().phase, Phase::Lobby);
    wen.press("Start");
    wen.wait(40);
    assert!(wen.profile.has_local_match(), "the player is out, and has yet to get their place");
    while wen.room().phase != Phase::Finished {
        wen.wait(1);
    }
    assert!(!wen.profile.has_local_match());
    // The same seed has made this the match that was left, as in a second tab, so it counts once.
    assert_eq!(wen.profile.battle().bot_ratings.of(sanpan_battle::RoomGame::Link).matches, 1);

    wen.profile = Profile::in_memory();
    std::fs::write(folder.path().join("bots-match.json"), "{\"version\":1}").unwrap();
    restart(&mut wen);
    assert_eq!(wen.room().phase, Phase::Lobby);
    assert!(matches!(wen.profile.take_notice(), Some(Notice::Damaged { .. })));
}

#[test]
fn in_co_op_a_partners_items_are_announced_and_leaving_is_not_a_timeout() {
    let (server, mut rita) = ritas_room();
    let mut settings = Settings::default();
    settings.mode = Mode::Coop;
    rita.act(Intent::Configure(settings));
    let mut wen = Wen::new(join(), &server);
    wen.press("Ready");
    rita.act(Intent::Start);
    wen.wait(5);
    for (item, news) in
        [(Item::Shuffle, "Rita shuffled the board"), (Item::Bomb, "Rita used a bomb")]
    {
        rita.update(server.now());
        rita.use_item(item);
        wen.wait(1);
        let told = |effect: &RoomEffect| match effect {
            RoomEffect::Show(cue) => news_text(cue, wen.room(), English),
            _ => None,
        };
        assert!(wen.effects.iter().filter_map(told).any(|text| text == news), "{news}");
    }
    let mut sam = server.person("Sam");
    sam.join(CODE.parse().unwrap(), true);
    sam.update(server.now());
    rita.leave();
    wen.visit.client().leave();
    sam.update(server.now());
    let Some(Cue::Finished(summary)) =
        sam.take_cues().into_iter().find(|cue| matches!(cue, Cue::Finished(_)))
    else {
        panic!("not over")
    };
    assert_eq!(verdict_text(&summary, wen.room().you, English), "Left unfinished");
}
