//! A connection on a desktop: a non-blocking socket, served by a thread of its own.

use std::net::SocketAddr;
use std::thread;
use std::time::Duration;

use futures_util::stream::FuturesUnordered;
use futures_util::{SinkExt, StreamExt};
use sanpan_battle::Incoming;
use tokio::net::{TcpStream, lookup_host};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, client_async_tls_with_config};

use super::fault::Fault;
use super::inbox::{CLOSED, Inbox};

/// Many times the largest room.
const LARGEST_MESSAGE: usize = 1 << 20;
/// How long an address is tried alone before the next joins in, as RFC 8305 advises.
const HEAD_START: Duration = Duration::from_millis(250);
/// How long a dropped connection has to send what is left, such as a last `Leave`.
const LINGER: Duration = Duration::from_secs(2);

type Stream = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// Dropping it ends the thread.
pub(super) struct Connection {
    outgoing: mpsc::UnboundedSender<String>,
    _alive: oneshot::Sender<()>,
}

impl Connection {
    pub(super) fn open(url: String, inbox: Inbox) -> Self {
        let (outgoing, to_send) = mpsc::unbounded_channel();
        let (alive, dropped) = oneshot::channel();
        let failures = inbox.clone();
        let serve = async move {
            tokio::select! {
                ended = exchange(&url, to_send, &inbox) => {
                    inbox.put(Incoming::Closed(ended.err().unwrap_or(CLOSED.into())));
                }
                () = async { _ = dropped.await; sleep(LINGER).await } => {}
            }
        };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let started = runtime
            .and_then(|runtime| thread::Builder::new().spawn(move || runtime.block_on(serve)));
        if let Err(error) = started {
            failures.put(Incoming::Closed(error.to_string()));
        }
        Self { outgoing, _alive: alive }
    }

    pub(super) fn send(&mut self, text: String) {
        // The inbox has the reason if the connection has ended.
        _ = self.outgoing.send(text);
    }
}

/// Passes messages both ways until either end is done.
async fn exchange(
    url: &str,
    mut to_send: mpsc::UnboundedReceiver<String>,
    inbox: &Inbox,
) -> Result<(), String> {
    let mut stream = Box::pin(connect(url)).await.map_err(|fault| fault.to_string())?;
    inbox.put(Incoming::Opened);
    loop {
        let outcome = tokio::select! {
            text = to_send.recv() => match text {
                Some(text) => stream.send(Message::text(text)).await,
                None => return close(stream).await.map_err(|error| error.to_string()),
            },
            message = stream.next() => match message {
                Some(Ok(Message::Text(text))) => {
                    inbox.put(Incoming::from_json(&text));
                    Ok(())
                }
                Some(other) => other.map(drop),
                None => return Ok(()),
            },
        };
        outcome.map_err(|error| error.to_string())?;
    }
}

/// Reads on to the end, since closing a socket with unread data can discard what was just sent.
async fn close(mut stream: Stream) -> Result<(), Error> {
    stream.close(None).await?;
    while stream.next().await.transpose()?.is_some() {}
    Ok(())
}

async fn connect(url: &str) -> Result<Stream, Fault> {
    let request = url.into_client_request().or(Err(Fault::UnknownName))?;
    let is_secure = request.uri().scheme_str() == Some("wss");
    let port = request.uri().port_u16().unwrap_or(if is_secure { 443 } else { 80 });
    let place = format!("{}:{port}", request.uri().host().unwrap_or_default());
    let addresses = lookup_host(place).await.or(Err(Fault::UnknownName))?.collect();
    let socket = first_to_answer(alternating(addresses), TcpStream::connect).await;
    let socket = socket.ok_or(Fault::NobodyThere)?;
    _ = socket.set_nodelay(true);
    let config = WebSocketConfig::default().max_message_size(Some(LARGEST_MESSAGE));
    match client_async_tls_with_config(request, socket, Some(config), None).await {
        Ok((stream, _)) => Ok(stream),
        Err(Error::Io(_) | Error::Tls(_)) if is_secure => Err(Fault::NotSecure),
        Err(Error::Io(_)) => Err(Fault::NobodyThere),
        Err(_) => Err(Fault::NotSanpan),
    }
}

/// The addresses with IPv6 and IPv4 in turn, so that one broken family cannot hold up the other.
fn alternating(addresses: Vec<SocketAddr>) -> Vec<SocketAddr> {
    let mut seen = [0; 2];
    let mut ordered = addresses;
    ordered.sort_by_cached_key(|address| {
        let of_family = &mut seen[usize::from(address.is_ipv4())];
        *of_family += 1;
        *of_family
    });
    ordered
}

/// Dials each address once the one before has failed or had its head start, and keeps the first
/// that answers.
async fn first_to_answer<T, Attempt: Future<Output = std::io::Result<T>>>(
    addresses: Vec<SocketAddr>,
    dial: impl Fn(SocketAddr) -> Attempt,
) -> Option<T> {
    let mut attempts = FuturesUnordered::new();
    for address in addresses {
        attempts.push(dial(address));
        if let Ok(Some(Ok(socket))) = timeout(HEAD_START, attempts.next()).await {
            return Some(socket);
        }
    }
    while let Some(outcome) = attempts.next().await {
        if outcome.is_ok() {
            return outcome.ok();
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind;

    use super::*;

    fn addresses(list: &str) -> Vec<SocketAddr> {
        list.split(' ').map(|address| address.parse().unwrap()).collect()
    }

    #[test]
    fn the_families_take_turns_and_the_systems_first_choice_stays_first() {
        let ordered = alternating(addresses("[::1]:1 [::1]:2 [::1]:3 127.0.0.1:4 127.0.0.1:5"));
        assert_eq!(ordered.iter().map(SocketAddr::port).collect::<Vec<_>>(), [1, 4, 2, 5, 3]);
    }

    #[tokio::test]
    async fn a_silent_or_refusing_address_gives_way_to_the_next() {
        let dial = async |address: SocketAddr| match address.port() {
            1 => std::future::pending().await,
            2 => Err(ErrorKind::ConnectionRefused.into()),
            _ => Ok(address),
        };
        let all = addresses("[::1]:1 [::1]:2 127.0.0.1:3");
        assert_eq!(first_to_answer(all.clone(), dial).await, Some(all[2]));
        assert_eq!(first_to_answer(addresses("[::1]:2 127.0.0.1:2"), dial).await, None);
    }
}
