//! The writing half of a player's socket. A room writes to it directly, which spares waking the
//! socket's task for each message. The task only finishes what the system would not take at once.

use std::io::{self, ErrorKind};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};

use tokio::io::AsyncWrite;
use tokio::net::tcp::OwnedWriteHalf;
use tokio::sync::{Notify, oneshot};
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::room::{Answer, Recipient};

/// How many bytes may wait for a client that is not reading, beyond what the system holds.
/// The results of the largest contest fit.
const LARGEST_BACKLOG: usize = 160 * 1024;
/// What an empty backlog keeps of its memory: enough for a few moves.
const KEPT_CAPACITY: usize = 512;

/// Whole frames that the system has not taken yet.
#[derive(Default)]
struct Backlog {
    bytes: Vec<u8>,
    has_overflowed: bool,
    /// How many rooms have let the connection in. Only the last of them may write.
    rooms: u64,
}

impl Backlog {
    /// Once one frame has been left out, no later one may follow it.
    fn takes_more(&mut self) -> bool {
        self.has_overflowed |= self.bytes.len() > LARGEST_BACKLOG;
        !self.has_overflowed
    }

    fn push(&mut self, bytes: &[u8]) {
        if self.takes_more() {
            self.bytes.extend_from_slice(bytes);
        }
    }

    fn push_text(&mut self, text: &str) {
        if self.takes_more() {
            let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
            header.format(text.len() as u64, &mut self.bytes).ok();
            self.bytes.extend_from_slice(text.as_bytes());
        }
    }
}

pub(super) struct Outbox {
    socket: OwnedWriteHalf,
    backlog: Mutex<Backlog>,
    blocked: Notify,
}

impl Outbox {
    pub(super) fn new(socket: OwnedWriteHalf) -> Arc<Self> {
        Arc::new(Self { socket, backlog: Mutex::default(), blocked: Notify::new() })
    }

    fn backlog(&self) -> MutexGuard<'_, Backlog> {
        self.backlog.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn has_overflowed(&self) -> bool {
        self.backlog().has_overflowed
    }

    /// Says whether the client is still there and keeping up.
    pub(super) fn send(&self, text: &str) -> bool {
        self.backlog().push_text(text);
        self.flush()
    }

    fn flush(&self) -> bool {
        let Backlog { bytes, has_overflowed, .. } = &mut *self.backlog();
        while !bytes.is_empty() {
            match self.socket.try_write(bytes) {
                Ok(count @ 1..) => drop(bytes.drain(..count)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    self.blocked.notify_one();
                    break;
                }
                _ => return false,
            }
        }
        if bytes.is_empty() {
            bytes.shrink_to(KEPT_CAPACITY);
        }
        !*has_overflowed
    }

    /// Writes the backlog as the system makes room. It ends only if the client is lost.
    pub(super) async fn drain(&self) {
        loop {
            self.blocked.notified().await;
            if self.socket.writable().await.is_err() || !self.flush() {
                return;
            }
        }
    }
}

/// The writer that the WebSocket library uses for its ping, pong and close frames. The library
/// hands over whole frames and this always accepts them whole, so a room's frame cannot land inside
/// one.
pub(super) struct ControlWriter(pub(super) Arc<Outbox>);

impl AsyncWrite for ControlWriter {
    fn poll_write(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.0.backlog().push(bytes);
        Poll::Ready(if self.0.flush() {
            Ok(bytes.len())
        } else {
            Err(ErrorKind::BrokenPipe.into())
        })
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

/// One room's right to write to the socket. It lasts from the room's letting the connection in until
/// another room does, or until the connection drops its end of `dismissal`.
pub(super) struct RoomWriter {
    pub(super) outbox: Arc<Outbox>,
    pub(super) answer: Option<oneshot::Sender<Answer>>,
    pub(super) dismissal: oneshot::Sender<()>,
    /// Which of the connection's rooms this is, once it has let the connection in.
    pub(super) number: Option<u64>,
}

impl Recipient for RoomWriter {
    fn answer(&mut self, answer: Answer) {
        // The lock is taken before answering. Otherwise the connection could enter a later room
        // before this one is counted.
        let mut backlog = self.outbox.backlog();
        let is_seated = matches!(answer, Answer::Seated);
        if self.answer.take().is_some_and(|reply| reply.send(answer).is_ok()) && is_seated {
            backlog.rooms += 1;
            self.number = Some(backlog.rooms);
        }
    }

    fn queue(&mut self, text: &str) {
        // Asked under the lock, so that nothing of this room can follow the next room's snapshot.
        let mut backlog = self.outbox.backlog();
        if self.number == Some(backlog.rooms) && !self.dismissal.is_closed() {
            backlog.push_text(text);
        }
    }

    fn flush(&mut self) -> bool {
        self.outbox.flush()
    }

    fn dismiss(self: Box<Self>) {
        self.outbox.flush();
        self.dismissal.send(()).ok();
    }
}

#[cfg(test)]
mod tests {
    use futures_util::StreamExt;
    use tokio::net::{TcpListener, TcpStream};
    use tokio_tungstenite::WebSocketStream;
    use tokio_tungstenite::tungstenite::protocol::Role;

    use super::*;

    async fn connect() -> (Arc<Outbox>, WebSocketStream<TcpStream>) {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let outbox = Outbox::new(listener.accept().await.unwrap().0.into_split().1);
        outbox.socket.writable().await.unwrap();
        (outbox, WebSocketStream::from_raw_socket(client, Role::Client, None).await)
    }

    #[tokio::test]
    async fn what_the_system_would_not_take_arrives_later_whole_and_in_order() {
        let (outbox, mut client) = connect().await;
        let text = |number: usize| format!("{number} {}", "三".repeat(number % 700));
        let mut sent = 0;
        while outbox.backlog().bytes.len() < LARGEST_BACKLOG / 2 {
            assert!(outbox.send(&text(sent)));
            sent += 1;
        }
        let reading = async {
            for number in 0..sent {
                assert_eq!(client.next().await.unwrap().unwrap().to_text().unwrap(), text(number));
            }
        };
        tokio::select! {
            () = outbox.drain() => panic!("the client is there"),
            () = reading => assert!(outbox.backlog().bytes.capacity() <= KEPT_CAPACITY),
        }
    }

    #[tokio::test]
    async fn a_client_that_does_not_read_is_given_up() {
        let (outbox, _client) = connect().await;
        let text = "x".repeat(1000);
        assert!((0..1_000_000).any(|_| !outbox.send(&text)));
        assert!(outbox.has_overflowed() && outbox.backlog().bytes.len() < LARGEST_BACKLOG + 2000);
    }

    #[tokio::test]
    async fn a_room_can_write_until_it_is_left_or_the_next_has_answered() {
        let (outbox, mut client) = connect().await;
        let ask = || {
            let (answer, answered) = oneshot::channel();
            let (dismissal, dismissed) = oneshot::channel();
            let outbox = Arc::clone(&outbox);
            (
                RoomWriter { outbox, answer: Some(answer), dismissal, number: None },
                (answered, dismissed),
            )
        };
        let [(mut first, _first_ends), (mut second, second_ends)] = [ask(), ask()];
        first.answer(Answer::Seated);
        first.queue("from the first");
        second.answer(Answer::Seated);
        first.queue("too late");
        second.queue("from the second");
        drop(second_ends);
        second.queue("too late");
        outbox.send("the end");
        for expected in ["from the first", "from the second", "the end"] {
            assert_eq!(client.next().await.unwrap().unwrap().to_text().unwrap(), expected);
        }
    }
}
