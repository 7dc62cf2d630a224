//! The real socket against things that are no server.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::sync::mpsc;

use sanpan_battle::{Incoming, Transport};
use sanpan_client::battle::failure_text;
use sanpan_client::{Socket, Waker};
use sanpan_grid::Millis;
use sanpan_play::Language::English;
use sanpan_scratch_postgres::ReservedPort;

#[test]
fn a_real_sockets_failures_are_put_into_words() {
    let not_found: &[u8] = b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n";
    for (scheme, answer, words) in [
        ("http", None, "Nothing listens at that address"),
        ("http", Some(not_found), "it is not a Sanpan server"),
        ("http", Some(b"SSH-2.0-other\r\n\r\n"), "it is not a Sanpan server"),
        ("https", Some(not_found), "No secure connection"),
    ] {
        let port = ReservedPort::new().unwrap();
        let address = format!("127.0.0.1:{}", port.number());
        let listening = answer.map(|answer| (TcpListener::bind(&address).unwrap(), answer));
        let server = format!("{scheme}://{address}").parse().unwrap();
        let (wake, woken) = mpsc::channel();
        let mut socket = Socket::new(&server, Waker::new(move || _ = wake.send(())));
        socket.connect();
        let _stream = listening.map(|(listener, answer)| {
            let mut stream = listener.accept().unwrap().0;
            assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
            stream.write_all(answer).unwrap();
            stream
        });
        woken.recv().unwrap();
        let Some(Incoming::Closed(failure)) = socket.receive(Millis::ZERO) else { panic!("open") };
        assert!(failure_text(&failure, English).contains(words), "{failure}");
    }
    let Incoming::Closed(garbled) = Incoming::from_json("<html>") else { panic!("read") };
    assert!(failure_text(&garbled, English).contains("it is not a Sanpan server"));
}
