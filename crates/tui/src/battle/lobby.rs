//! A room between matches: who is there, and what will be played.

use sanpan_battle::{
    Arena, Client, Emote, Intent, Member, Mode, Patience, RoomView, Settings, Strength,
};
use sanpan_client::ServerAddress;
use sanpan_client::battle::{
    change_team, emote_text, mode_about, mode_name, name_in, settings_summary, strength_name,
    team_name,
};
use sanpan_link::{Difficulty, Shift};
use sanpan_play::{link, t};

use crate::shell::Shell;
use crate::ui::{Button, Form, Ui, bold, ink};

#[derive(Clone, Copy)]
enum Wish {
    Start,
    Ready(bool),
    Sit(bool),
    AddBot,
}

/// Says whether the player leaves.
pub(super) fn show(
    client: &mut Client,
    room: &RoomView,
    server: Option<&ServerAddress>,
    ui: &mut Ui<'_>,
    shell: &mut Shell,
) -> bool {
    let language = ui.language;
    let title = match server {
        Some(_) => t!(language, "battle-room", code = room.code.to_string()),
        None => t!(language, "battle-bots"),
    };
    let (mut settings, mut strength) = (room.settings, shell.profile.battle().strength);
    ui.scope("lobby");
    let left = ui.page::<()>(&title, 66, &[], |form| {
        if let Some(server) = server {
            form.body(&t!(language, "terminal-invite", link = server.room_link(room.code)));
        }
        form.warning(
            room.starts_in
                .map(|left| t!(language, "battle-starts-in", seconds = left.secs() + 1))
                .as_deref(),
        );
        match form.buttons(&wishes(room, server.is_some(), form.ui)) {
            Some(Wish::Start) => client.act(Intent::Start),
            Some(Wish::Ready(is_ready)) => client.act(Intent::Ready(is_ready)),
            Some(Wish::Sit(sits)) => client.act(Intent::Sit(sits)),
            Some(Wish::AddBot) => client.act(Intent::AddBot(strength)),
            None => {}
        }
        for member in &room.members {
            if let Some(intent) = member_row(form, room, member) {
                client.act(intent);
            }
        }
        form.rows(1);
        if room.is_host() {
            options(form, &mut settings, server.is_some());
            form.choice(
                &t!(language, "terminal-new-bots"),
                &mut strength,
                Strength::ALL.map(|level| (level, strength_name(level, language))),
            );
        } else {
            form.body(&settings_summary(&settings, language));
        }
        form.aside(&mode_about(settings.mode, language));
        if server.is_some()
            && let Some(emote) = form
                .buttons(&Emote::ALL.map(|emote| Button::new(emote, emote_text(emote, language))))
        {
            client.emote(emote);
        }
    });
    if settings != room.settings {
        client.act(Intent::Configure(settings));
        shell.profile.change_battle(|battle| battle.room = settings);
    }
    if strength != shell.profile.battle().strength {
        shell.profile.change_battle(|battle| battle.strength = strength);
    }
    left.is_some()
}

fn wishes(room: &RoomView, is_online: bool, ui: &Ui<'_>) -> Vec<Button<Wish>> {
    let (is_seated, is_ready) =
        room.member(room.you).map_or((false, false), |me| (me.seated, me.ready));
    let language = ui.language;
    let mut buttons = if room.is_host() {
        vec![
            Button::new(Wish::Start, t!(language, "start")),
            Button::new(Wish::AddBot, t!(language, "battle-add-bot")),
        ]
    } else {
        let label = if is_ready {
            t!(language, "battle-cancel-ready")
        } else {
            t!(language, "battle-ready")
        };
        Vec::from_iter(is_seated.then(|| Button::new(Wish::Ready(!is_ready), label)))
    };
    let label = if is_seated { t!(language, "battle-stand") } else { t!(language, "battle-sit") };
    buttons.extend(is_online.then(|| Button::new(Wish::Sit(!is_seated), label)));
    buttons
}

fn member_row(form: &mut Form<'_, '_>, room: &RoomView, member: &Member) -> Option<Intent> {
    let (mut row, language, palette) = (form.rows(1), form.ui.language, form.ui.palette);
    let (ui, is_own) = (&mut *form.ui, member.id == room.you);
    ui.fill(row, palette.card);
    let (remove_at, mut intent) = (row.take_right(9), None);
    if member.seated && room.settings.mode.teams().is_some() {
        let (place, team) =
            (row.take_right(13).inset(1, 0), Button::new((), team_name(member.team, language)));
        match change_team(room, member) {
            Some(change) => intent = ui.button(place, &team).map(|()| change),
            None => _ = ui.inert(|ui| ui.tool(place, &team)),
        }
    }
    if room.is_host()
        && !is_own
        && ui.button(remove_at, &Button::new((), t!(language, "terminal-remove"))).is_some()
    {
        intent = Some(Intent::Remove(member.id));
    }
    let (state, colour) = match member {
        Member { connected: false, .. } => (t!(language, "battle-away"), palette.danger),
        _ if member.id == room.host => (t!(language, "battle-host"), palette.key),
        Member { seated: false, .. } => (t!(language, "terminal-watches"), palette.quiet),
        Member { ready: true, .. } => (t!(language, "battle-is-ready"), palette.action),
        _ => (t!(language, "battle-not-ready"), palette.quiet),
    };
    ui.label(row.take_right(10), &state, ink(colour));
    ui.label(row.take_left(2), if is_own { "►" } else { "" }, bold(palette.action));
    ui.label(row, &name_in(room, member.id, language), bold(palette.text));
    intent
}

fn options(form: &mut Form<'_, '_>, settings: &mut Settings, is_online: bool) {
    let language = form.ui.language;
    form.choice(
        &t!(language, "battle-mode"),
        &mut settings.mode,
        Mode::ALL.map(|mode| (mode, mode_name(mode, language))),
    );
    if settings.mode != Mode::Coop {
        let maps =
            Arena::all().map(|arena| (Some(arena), link::map_name(arena.named().id, language)));
        form.choice(
            &t!(language, "link-map"),
            &mut settings.map,
            [(None, t!(language, "battle-random-map"))].into_iter().chain(maps),
        );
        let limits = Patience::CHOICES
            .map(|limit| (limit, t!(language, "battle-seconds", seconds = limit.time().secs())));
        form.choice(&t!(language, "battle-patience"), &mut settings.patience, limits);
    }
    let difficulties = Difficulty::ALL.map(|level| (level, link::difficulty_name(level, language)));
    form.choice(&t!(language, "difficulty"), &mut settings.difficulty, difficulties);
    let shifts =
        Shift::ALL.map(|shift| (shift, link::shift_caption(shift, language, false, false)));
    form.choice(&t!(language, "link-shift"), &mut settings.shift, shifts);
    form.switch(&t!(language, "battle-items"), &mut settings.items);
    if is_online {
        form.switch(&t!(language, "battle-public"), &mut settings.public);
    }
}
