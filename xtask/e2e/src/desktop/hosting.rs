//! The window hosts a room in Chinese, and this program joins it as a client.

use std::fs;
use std::net::SocketAddr;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use rusqlite::Connection;
use sanpan_battle::{Client, DEFAULT_PORT, Intent, Phase, RoomCode, RoomView, Verdict, Who};
use sanpan_client::battle::Avatar;
use sanpan_client::{Socket, Waker, fresh_identity};
use sanpan_grid::Millis;

use super::system::Desktop;
use crate::wait::{wait_for, wait_until};

/// Where "Create a room" is on the home screen.
const CREATE: [u16; 2] = [1060, 611];

struct Guest {
    client: Client,
    began: Instant,
}

impl Guest {
    /// The room as it is now.
    fn view(&mut self) -> Result<RoomView> {
        wait_for("the room", || {
            self.client.update(Millis(self.began.elapsed().as_millis() as u64));
            Ok(self.client.view())
        })
    }
}

/// The code of the hosted room. A copy is read, as Wine's locks are not this system's.
fn hosted_code(desktop: &Desktop) -> Option<RoomCode> {
    let copy = tempfile::tempdir().ok()?;
    for ending in ["sqlite", "sqlite-wal"] {
        let file = desktop.data().join(format!("hosted-{DEFAULT_PORT}.{ending}"));
        fs::copy(file, copy.path().join(format!("rooms.{ending}"))).ok()?;
    }
    let rooms = Connection::open(copy.path().join("rooms.sqlite"));
    let code: String =
        rooms.ok()?.query_row("SELECT code FROM rooms", [], |row| row.get(0)).ok()?;
    code.parse().ok()
}

pub(super) fn battle_against_this_system(desktop: &Desktop) -> Result<()> {
    fs::write(desktop.data().join("settings.json"), r#"{"version":1,"language":"zh"}"#)?;
    let _window = desktop.open(&mut desktop.command())?;
    wait_until("a server", || {
        desktop.screenshot("home")?;
        desktop.click(CREATE)?;
        Ok(desktop.data().join("battle.json").exists())
    })?;
    let code = wait_for("a room", || Ok(hosted_code(desktop)))?;

    let server = SocketAddr::from(([127, 0, 0, 1], DEFAULT_PORT)).into();
    let identity = fresh_identity().context("there is no randomness")?;
    let name = "小红".parse().ok().context("that is no name")?;
    let client = Client::new(Socket::new(&server, Waker::default()), identity, name);
    let mut guest = Guest { client, began: Instant::now() };
    guest.client.join(code, false);
    let room = guest.view()?;
    let host =
        room.members.iter().find(|member| member.id != room.you).context("there is no host")?;
    // Without a Chinese font the window speaks English, and so makes up an English name.
    ensure!(
        matches!(&host.who, Who::Person(name) if !Avatar::split(name).1.is_ascii()),
        "the window is not in Chinese"
    );
    guest.client.act(Intent::Ready(true));
    wait_until("the match", || {
        desktop.screenshot("lobby")?;
        desktop.keys("Return")?;
        Ok(guest.view()?.phase != Phase::Lobby)
    })?;

    wait_until("the host's pair", || {
        let battle = guest.view()?.battle.context("there is no battle")?;
        let rival =
            battle.players.iter().find(|it| it.member == host.id).context("the host has left")?;
        for cell in rival.board.pairs().next().filter(|_| rival.pairs == 0).into_iter().flatten() {
            desktop.pick(cell, rival.board.size())?;
        }
        Ok(rival.pairs > 0)
    })?;
    desktop.screenshot("match")?;
    let summary = wait_for("the end", || {
        let room = guest.view()?;
        if let Some(pair) = room.own_player().and_then(|own| own.board.pairs().next()) {
            guest.client.link(pair);
        }
        Ok(room.battle.and_then(|battle| battle.summary))
    })?;
    ensure!(
        summary.standing(room.you).is_some_and(|it| it.verdict == Verdict::Won),
        "the guest lost"
    );
    wait_until("the match in the host's history", || {
        guest.view()?;
        Ok(fs::read_to_string(desktop.data().join("battle.json"))?.contains("小红"))
    })?;
    desktop.screenshot("ranking")
}
