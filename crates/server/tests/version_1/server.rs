//! A transcript of the real server, for all that it says and stores around its rooms.
//!
//! | Line | Meaning |
//! |---|---|
//! | `A > TEXT`, `A < TEXT` | The socket `A` sends this, or must receive it next |
//! | `A ends` | The server closes that socket |
//! | `database QUERY < TEXT` | The query must give this |
//! | `server stops` | The server is stopped |

use std::collections::HashMap;
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use sanpan_battle::ServerMessage;
use sanpan_server::{Config, Server};
use tokio_tungstenite::tungstenite::{Message, WebSocket, client};

use crate::transcript::{fit, lines, reread, unmarked};

fn connect(server: SocketAddr) -> WebSocket<TcpStream> {
    let stream = TcpStream::connect(server).expect("a server");
    // Far longer than any answer takes, so that a fault fails the test and does not hang it.
    stream.set_read_timeout(Some(Duration::from_mins(1))).expect("a timeout");
    client(format!("ws://{server}/ws"), stream).expect("a handshake").0
}

/// The next message, or none once the server has closed the connection.
fn receive(socket: &mut WebSocket<TcpStream>) -> Option<String> {
    loop {
        match socket.read().expect("a frame") {
            Message::Text(text) => return Some(text.to_string()),
            Message::Close(_) => return None,
            _ => {}
        }
    }
}

#[test]
fn the_server_says_and_stores_what_it_did() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rooms.sqlite");
    let mut server = Some(Server::start(Config::new(([127, 0, 0, 1], 0).into(), file.clone())));
    let address = server.as_ref().unwrap().as_ref().unwrap().address();
    let database = rusqlite::Connection::open(file).unwrap();
    let mut sockets = HashMap::new();
    // What stands in this run for each marked value, so that a room's code can be sent back.
    let mut values = HashMap::<String, String>::new();

    for line in lines(include_str!("../samples/server.txt")) {
        let (who, rest) = line.split_once(' ').unwrap();
        let (expected, actual) = if who == "server" {
            drop(server.take());
            continue;
        } else if who == "database" {
            let (query, expected) = rest.split_once(" < ").unwrap();
            (expected, database.query_row(query, [], |row| row.get(0)).expect(line))
        } else {
            let socket = sockets.entry(who).or_insert_with(|| connect(address));
            if let Some(text) = rest.strip_prefix("> ") {
                let parts = text.split(['«', '»']);
                let text: String = parts.map(|it| values.get(it).map_or(it, |it| it)).collect();
                socket.send(Message::text(text)).unwrap();
                continue;
            }
            let Some(expected) = rest.strip_prefix("< ") else {
                assert_eq!((rest, receive(socket)), ("ends", None));
                continue;
            };
            reread::<ServerMessage>(&unmarked(expected));
            (expected, receive(socket).expect(line))
        };
        let Some(found) = fit(expected, &actual) else {
            panic!("expected\n{line}\nbut got\n{actual}");
        };
        values.extend(found.into_iter().map(|(recorded, now)| (recorded.into(), now.into())));
    }
}
