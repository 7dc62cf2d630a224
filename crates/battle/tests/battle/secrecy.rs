//! Every byte that a race sends to two players and a watcher, snapshots included, is recorded. Two
//! races that look alike to one of them must give that one the same bytes.

use sanpan_battle::{
    Destination, Entry, IdentityHash, Intent, MemberId, Mode, Room, RoomCode, RoomGame,
};
use sanpan_grid::{Cell, Direction, Grid, Millis};
use sanpan_mines::Field;
use serde_json::{Value, json};

use crate::racer::short_race;

const PLAYER: u8 = 1;
const RIVAL: u8 = 2;
const WATCHER: u8 = 3;

struct Tap {
    room: Room,
    now: Millis,
    seqs: [u32; 3],
    /// All that each of the three has been sent.
    heard: [String; 3],
}

impl Tap {
    /// A race that has been started, and whose countdown is not over.
    fn new(game: RoomGame, entropy: u8) -> Self {
        let mut room = Room::new(RoomCode::from_bits(1), short_race(game, Mode::FreeForAll), 1);
        room.keep_secrets_with([entropy; 16]);
        let mut tap = Self { room, now: Millis::ZERO, seqs: [0; 3], heard: Default::default() };
        tap.snapshots();
        tap.act(PLAYER, Intent::Ready(true));
        tap.act(RIVAL, Intent::Ready(true));
        tap.snapshots();
        tap
    }

    fn listen(&mut self) {
        for outgoing in self.room.take_outgoing() {
            for (heard, member) in self.heard.iter_mut().zip(1..) {
                heard.extend(outgoing.json_for(MemberId(member)).map(|json| format!("{json}\n")));
            }
        }
    }

    fn snapshots(&mut self) {
        for member in [PLAYER, RIVAL, WATCHER] {
            let door = Destination::Join(self.room.state().code());
            let entry = Entry {
                ticket: 1,
                door,
                name: "Ada".parse().expect("a name"),
                watch: member == WATCHER,
            };
            self.room
                .admit(IdentityHash::from_bytes([member; 16]), &entry, self.now)
                .expect("a place");
        }
        self.listen();
    }

    fn wait(&mut self, seconds: u64) {
        self.now += Millis::from_secs(seconds);
        self.room.advance(self.now);
        self.snapshots();
    }

    fn act(&mut self, member: u8, intent: Intent) {
        let seq = &mut self.seqs[usize::from(member) - 1];
        *seq += 1;
        self.now += Millis(100);
        self.room.act(MemberId(member.into()), *seq, intent, self.now);
        self.snapshots();
    }

    fn stored(&mut self) -> Value {
        self.room.request_checkpoint();
        json!(self.room.take_checkpoint())
    }

    fn secret(&mut self) -> Value {
        self.stored()["state"]["battle"]["secret"].take()
    }

    /// Restarts the server with another secret in the stored room, and waits out the countdown.
    fn swap_secret(&mut self, secret: Value) {
        let mut stored = self.stored();
        stored["state"]["battle"]["secret"] = secret;
        self.room =
            Room::restore(serde_json::from_value(stored).expect("a room"), &[], 1).expect("a log");
        self.wait(6);
    }
}

/// For each of the three, whether they heard the same in both races.
fn alike(first: &Tap, second: &Tap) -> [bool; 3] {
    [0, 1, 2].map(|at| first.heard[at] == second.heard[at])
}

#[test]
fn nothing_of_the_deal_is_sent_before_the_countdown_ends() {
    for game in [RoomGame::Mines, RoomGame::Merge] {
        let mut taps = [1, 2].map(|entropy| Tap::new(game, entropy));
        assert_ne!(taps[0].secret(), taps[1].secret());
        assert_eq!(alike(&taps[0], &taps[1]), [true; 3]);
        for tap in &mut taps {
            tap.wait(3);
        }
        assert_eq!(alike(&taps[0], &taps[1])[..2], [false; 2]);
    }
}

/// The opening is in the top rows. These differ only below them.
const FIELDS: [&str; 2] = [
    "..........\n..........\n*.*.*.*.*.\n..........\n**********\n..........\n..........\n..*.......\n..........\n..........\n*.........\n.......***",
    "..........\n..........\n*.*.*.*.*.\n..........\n**********\n..........\n.*.*......\n..*.......\n..........\n..........\n..........\n........**",
];

/// A race on one of the fields, in which the rival opens `cell` and then hits `mine`.
fn mines_race(field: usize, cell: [u16; 2], mine: [u16; 2]) -> Tap {
    let mut tap = Tap::new(RoomGame::Mines, 1);
    let mines: Field = FIELDS[field].parse().expect("a field");
    assert_eq!(
        Grid::from_fn(mines.size(), |it| mines.is_mine(it))
            .values()
            .iter()
            .filter(|it| **it)
            .count(),
        20
    );
    tap.swap_secret(json!({"mines": {"field": mines, "first": [0, 5]}}));
    for intent in [
        Intent::Reveal(Cell::new(2, 1)),
        Intent::Flag(Cell::new(2, 0), true),
        Intent::Flag(Cell::new(6, 1), true),
        Intent::Chord(Cell::new(1, 0)),
        Intent::Reveal(Cell::new(3, 3)),
        Intent::Reveal(Cell::new(4, 4)),
        Intent::Reveal(Cell::new(6, 3)),
    ] {
        tap.act(PLAYER, intent);
    }
    for intent in [
        Intent::Reveal(cell.into()),
        Intent::Flag(mine.into(), true),
        Intent::Flag(mine.into(), false),
        Intent::Reveal(mine.into()),
    ] {
        tap.act(RIVAL, intent);
    }
    tap
}

#[test]
fn nobody_learns_a_mine_or_a_rivals_number_and_no_player_a_rivals_cell() {
    let mut first = mines_race(0, [7, 1], [10, 0]);
    // Only the rival sees that the number differs, and where they flagged and hit a mine.
    assert_eq!(alike(&first, &mines_race(1, [7, 1], [6, 3])), [true, false, true]);
    // Watchers do see which cell was opened.
    assert_eq!(alike(&first, &mines_race(1, [8, 3], [6, 3])), [true, false, false]);

    let mines = json!(FIELDS[0]).to_string();
    assert!(first.heard.iter().all(|heard| !heard.contains(&mines) && heard.contains("moved")));
    first.room.leave(MemberId(RIVAL.into()), first.now);
    first.listen();
    assert!(first.heard[0].contains(&mines) && first.heard[2].contains(&mines));
}

const CIRCLE: [Direction; 4] = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];

#[test]
fn two_streams_that_differ_only_after_the_next_eight_numbers_look_alike() {
    let race = |stream: u64| {
        let mut tap = Tap::new(RoomGame::Merge, 1);
        tap.wait(3);
        // The eight numbers that players already have are stored with their boards, and so stay.
        tap.swap_secret(json!({"stream": [stream, stream]}));
        CIRCLE.repeat(2).into_iter().for_each(|way| tap.act(RIVAL, Intent::Slide(way)));
        tap
    };
    // Each slide has told the rival one more number.
    assert_eq!(alike(&race(1), &race(2)), [true, false, true]);
}

#[test]
fn a_player_gets_eight_numbers_ahead_of_their_own_tiles_and_a_watcher_none() {
    let mut tap = Tap::new(RoomGame::Merge, 1);
    tap.wait(3);
    for (member, rounds) in [(PLAYER, 2), (RIVAL, 10)] {
        CIRCLE.repeat(rounds).into_iter().for_each(|way| tap.act(member, Intent::Slide(way)));
    }
    let numbers = tap.heard.each_ref().map(|heard| {
        let lists = heard
            .split("\"ahead\":")
            .skip(1)
            .map(|rest| serde_json::Deserializer::from_str(rest).into_iter::<Value>());
        let lists = lists.filter_map(|mut values| values.next()?.ok());
        let numbers = lists.flat_map(|it| it.as_array().cloned().unwrap_or(vec![it]));
        numbers.filter_map(|it| it.as_u64()).collect::<std::collections::BTreeSet<_>>()
    });
    let stored = tap.stored();
    let moves = |seat: usize| {
        stored["state"]["battle"]["players"][seat]["moves"].as_u64().unwrap() as usize
    };
    assert_eq!(
        numbers.each_ref().map(std::collections::BTreeSet::len),
        [moves(0) + 8, moves(1) + 8, 0]
    );
    assert!(moves(1) > moves(0) + 20 && numbers[0].is_subset(&numbers[1]));
    let key = tap.secret()["stream"][0].to_string();
    assert!(tap.heard.iter().all(|heard| !heard.contains(&key)));
    assert!(
        !tap.heard[0].lines().any(|line| line.contains("\"player\":2") && line.contains("effect"))
    );
}
