//! A TCP proxy that delays, jitters and cuts.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, Weak, mpsc};
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

use sanpan_grid::Rng;

struct Route {
    server: Option<SocketAddr>,
    streams: Vec<TcpStream>,
}

pub(crate) struct Proxy {
    pub(crate) address: SocketAddr,
    route: Arc<Mutex<Route>>,
}

impl Proxy {
    /// Each way takes from half of `delay` to one and a half times it, in milliseconds.
    pub(crate) fn start(server: SocketAddr, delay: usize) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a port");
        let route = Arc::new(Mutex::new(Route { server: Some(server), streams: Vec::new() }));
        let (address, shared) =
            (listener.local_addr().expect("an address"), Arc::downgrade(&route));
        spawn(move || accept(&listener, &shared, delay));
        Self { address, route }
    }

    /// Sends new connections to `server`, or with none refuses them.
    pub(crate) fn point_at(&self, server: Option<SocketAddr>) {
        self.route.lock().expect("the route").server = server;
    }

    /// Breaks every connection, losing what is under way.
    pub(crate) fn cut(&self) {
        for stream in self.route.lock().expect("the route").streams.drain(..) {
            stream.shutdown(Shutdown::Both).ok();
        }
    }
}

fn accept(listener: &TcpListener, route: &Weak<Mutex<Route>>, delay: usize) {
    for (near, seed) in listener.incoming().flatten().zip(0..) {
        let Some(route) = route.upgrade() else { return };
        let mut route = route.lock().expect("the route");
        let Some(Ok(far)) = route.server.map(TcpStream::connect) else { continue };
        let copy = |stream: &TcpStream| stream.try_clone().expect("a handle");
        relay(copy(&near), copy(&far), delay, Rng::stream(seed, 0));
        relay(copy(&far), copy(&near), delay, Rng::stream(seed, 1));
        route.streams.extend([near, far]);
    }
}

fn relay(mut from: TcpStream, mut to: TcpStream, delay: usize, mut rng: Rng) {
    let (queue, chunks) = mpsc::channel();
    spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            let wait = Duration::from_millis((delay / 2 + rng.below(delay)) as u64);
            queue.send((Instant::now() + wait, buffer[..count].to_vec())).ok();
        }
    });
    spawn(move || {
        to.set_nodelay(true).ok();
        for (due, chunk) in chunks {
            sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&chunk).ok();
        }
        to.shutdown(Shutdown::Both).ok();
    });
}
