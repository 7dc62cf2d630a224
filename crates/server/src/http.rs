//! The listener and its routes.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::{Router, routing::get};
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket};

use crate::hub::Hub;
use crate::peers::{Peer, Resource};
use crate::upgrade::upgrade;
use crate::{cluster, connection, site};

/// Room for everyone to come back at once after a restart.
const BACKLOG: u32 = 4096;
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let another program take the port over.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Serves connections until the server stops. Unlike `axum::serve`, this limits how many requests an
/// address may leave unfinished, and for how long.
pub(crate) async fn accept(listener: TcpListener, hub: Arc<Hub>) {
    let routes = Router::new()
        .route("/ws", get(socket))
        .route(cluster::PATH, get(cluster::accept))
        .route("/health", get(health))
        .route("/metrics", get(metrics))
        .fallback(get(page))
        .with_state(Arc::clone(&hub));
    let mut stopping = std::pin::pin!(hub.stopping());
    loop {
        let (stream, from) = tokio::select! {
            () = &mut stopping => return,
            accepted = listener.accept() => match accepted {
                Ok(accepted) => accepted,
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(Duration::from_millis(200)).await;
                    continue;
                }
            },
        };
        let limits = hub.config.limits;
        let is_proxy = is_trusted(from.ip(), &hub.config.trusted_proxies);
        let limit = if is_proxy { limits.connections } else { limits.connections_per_address };
        let Some(permit) = hub.peers.acquire(Peer::new(from.ip()), Resource::Request, limit) else {
            hub.metrics.turned_away.add(1);
            continue;
        };
        stream.set_nodelay(true).ok();
        let routes = TowerToHyperService::new(routes.clone());
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(from));
            routes.call(request)
        });
        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(32 * 1024);
        let serving = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        let stopping = hub.stopping();
        tokio::spawn(async move {
            tokio::select! {
                () = stopping => {}
                _ = serving => {}
            }
            drop(permit);
        });
    }
}

fn is_trusted(ip: IpAddr, proxies: &[IpAddr]) -> bool {
    ip.to_canonical().is_loopback() || proxies.contains(&ip.to_canonical())
}

/// Follows `X-Forwarded-For` back through trusted proxies only: a client can write the rest.
fn client_address(mut ip: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    while is_trusted(ip, proxies)
        && let Some(hop) = hops.next().and_then(|hop| str::from_utf8(hop.trim_ascii()).ok())
        && let Ok(earlier) = hop.parse().or_else(|_| hop.parse().map(|at: SocketAddr| at.ip()))
    {
        ip = earlier;
    }
    ip
}

async fn socket(
    State(hub): State<Arc<Hub>>,
    ConnectInfo(from): ConnectInfo<SocketAddr>,
    request: Request,
) -> Response {
    let peer = Peer::new(client_address(from.ip(), request.headers(), &hub.config.trusted_proxies));
    upgrade(request, move |stream, unread| connection::run(hub, stream, unread, peer))
}

async fn page(State(hub): State<Arc<Hub>>, uri: Uri, headers: HeaderMap) -> Response {
    site::respond(hub.config.site.as_ref(), uri.path(), &headers)
}

async fn health(State(hub): State<Arc<Hub>>) -> (StatusCode, &'static str) {
    if hub.store.is_healthy() {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the database is failing\n")
    }
}

async fn metrics(State(hub): State<Arc<Hub>>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], hub.metrics.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_trusted_proxies_are_believed() {
        let ip = |text: &str| text.parse::<IpAddr>().unwrap();
        for (from, forwarded, client) in [
            ("192.0.2.9", "192.0.2.1", "192.0.2.9"),
            ("127.0.0.1", "127.0.0.1, 192.0.2.1", "192.0.2.1"),
            ("127.0.0.1", "192.0.2.2, 192.0.2.1:80, 192.0.2.100", "192.0.2.1"),
            ("192.0.2.100", "nonsense", "192.0.2.100"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            assert_eq!(client_address(ip(from), &headers, &[ip("192.0.2.100")]), ip(client));
        }
    }
}
