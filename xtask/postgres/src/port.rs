//! Ports for servers that a test stops and starts again.

use std::net::{Ipv4Addr, TcpListener, UdpSocket};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};

/// No system picks these by itself, so no outgoing connection takes one while its server is down.
const PORTS: Range<u16> = 20_000..32_000;

static GIVEN: AtomicUsize = AtomicUsize::new(0);

/// A TCP port on loopback that no other test is given while this lives.
pub struct ReservedPort {
    /// The UDP port of the same number is a lock that other processes see too.
    _lock: UdpSocket,
    number: u16,
}

impl ReservedPort {
    /// Reserves the first port that is free.
    pub fn new() -> Result<Self> {
        let reserve = |number| {
            let lock = UdpSocket::bind((Ipv4Addr::LOCALHOST, number)).ok()?;
            TcpListener::bind((Ipv4Addr::LOCALHOST, number)).ok()?;
            Some(Self { _lock: lock, number })
        };
        // A port that was just given back may still be dialled by the last test's clients.
        let start = std::process::id() as usize + GIVEN.fetch_add(1, Ordering::Relaxed);
        let start = start % PORTS.len();
        let mut ports = PORTS.cycle().skip(start).take(PORTS.len());
        ports.find_map(reserve).context("no port is free")
    }

    /// Its number.
    pub fn number(&self) -> u16 {
        self.number
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_that_nothing_listens_on_is_still_not_given_twice() {
        let ports = [(); 2].map(|()| ReservedPort::new().unwrap());
        assert_ne!(ports[0].number(), ports[1].number());
        assert!(ports.iter().all(|port| PORTS.contains(&port.number())));
    }
}
