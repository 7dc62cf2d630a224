//! Where a run begins, so that the runs together reach every kind of screen.

use egui::{Key, Vec2};
use sanpan_battle::{Client, Intent, Mode, Order, RoomGame};
use sanpan_grid::Millis;
use sanpan_gui::{Opening, Platform};
use sanpan_play::GameId;
use sanpan_play::lab::Sketch;

use crate::battle::racer::{open_contest, short_race};
use crate::battle::scene::link;
use crate::battle::server::Server;
use crate::driver::Driver;
use crate::journey::{nearly_win, win_levels};

#[derive(Clone, Copy, Debug)]
pub(super) enum Start {
    Solo(GameId),
    /// Minesweeper with the options for ranked players.
    Expert,
    /// The result of a level that has just been won.
    Victory,
    Bots,
    /// A match against Rita.
    Room(RoomGame),
    /// A round of Rita's contest.
    Pupil,
    Teacher,
    /// The page behind the home screen's button with this text id, for a player with a past.
    Page(&'static str),
    Lab(GameId),
}

impl Start {
    /// Gives the window, and Rita if she takes part.
    pub(super) fn open(
        self,
        mut platform: Platform,
        server: &Server,
        size: Vec2,
    ) -> (Driver, Option<Client>) {
        let language = platform.language;
        let click = |driver: &mut Driver, id| driver.click(&language.text(id, &[]));
        let mut rita = None;
        let opening = match self {
            Self::Solo(game) => Opening::Game(game),
            Self::Expert => {
                platform.profile.change_settings(|settings| settings.mines.expert.is_on = true);
                Opening::Game(GameId::Mines)
            }
            Self::Victory => {
                nearly_win(&mut platform, 1, 1);
                Opening::Game(GameId::Link)
            }
            Self::Room(_) | Self::Pupil => {
                rita = Some(self.host(server));
                link()
            }
            Self::Page(_) => {
                win_levels(&mut platform, 1..=3);
                nearly_win(&mut platform, 4, 1);
                Opening::Home
            }
            Self::Bots | Self::Teacher => Opening::Home,
            Self::Lab(game) => Opening::Lab(Sketch::example(game)),
        };
        let mut driver = Driver::new(platform, opening, size);
        let mut order = |driver: &mut Driver, intent| {
            let rita = rita.as_mut().unwrap();
            rita.update(server.now());
            rita.act(intent);
            for _ in 0..4 {
                rita.update(server.now());
                driver.wait(3.5);
            }
        };
        match self {
            Self::Victory => {
                driver.key(Key::Escape);
                driver.wait(0.5);
                let empty = language.text("empty-cell", &[]);
                for (_, place) in driver.cells().iter().filter(|it| !it.0.starts_with(&empty)) {
                    driver.click_at(place.center());
                }
            }
            Self::Bots => {
                click(&mut driver, "battle-bots");
                driver.key(Key::Enter);
            }
            Self::Room(_) => {
                click(&mut driver, "battle-ready");
                order(&mut driver, Intent::Start);
            }
            Self::Pupil => {
                click(&mut driver, "contest-join");
                order(&mut driver, Intent::Order(Order::StartRound(0)));
            }
            Self::Teacher => {
                click(&mut driver, "contest");
                click(&mut driver, "contest-create");
            }
            Self::Page(id) => click(&mut driver, id),
            Self::Solo(_) | Self::Expert | Self::Lab(_) => {}
        }
        (driver, rita)
    }

    fn host(self, server: &Server) -> Client {
        let mut rita = server.person("Rita");
        if let Self::Room(game) = self {
            rita.create(short_race(game, Mode::FreeForAll), false);
            rita.update(Millis::ZERO);
        } else {
            rita.host_contest();
            rita.update(Millis::ZERO);
            open_contest(&mut rita, &[RoomGame::Link, RoomGame::Mines], 60, None);
        }
        rita
    }
}
