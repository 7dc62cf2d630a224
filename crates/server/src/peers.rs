//! What each address is using, and how fast it may go.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

/// An allowance that refills at a steady rate up to a burst.
#[derive(Clone, Copy)]
pub(crate) struct Rate {
    pub(crate) every: Duration,
    pub(crate) burst: u32,
}

/// What has been spent of a [`Rate`], kept as the moment when all of it will have refilled.
pub(crate) struct Bucket(Instant);

impl Bucket {
    pub(crate) fn full() -> Self {
        Self(Instant::now())
    }

    /// Takes `cost` out, unless that much is not there.
    pub(crate) fn take(&mut self, rate: Rate, cost: u32, now: Instant) -> bool {
        let full_at = self.0.max(now) + rate.every * cost;
        let fits = full_at <= now + rate.every * rate.burst;
        if fits {
            self.0 = full_at;
        }
        fits
    }
}

/// The burst lets a whole class mistype a code. The rate allows a guesser about 30,000 tries a day,
/// among a billion codes.
const WRONG_CODES: Rate = Rate { every: Duration::from_secs(3), burst: 60 };

/// An address as limits see it. A subscriber has a whole /64 of IPv6, so that counts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Peer(IpAddr);

impl Peer {
    pub(crate) fn new(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) if !ip.is_loopback() => {
                Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into()
            }
            ip => ip,
        })
    }
}

/// Something that an address may have only so many of.
#[derive(Clone, Copy)]
pub(crate) enum Resource {
    /// A connection that is still plain HTTP.
    Request,
    Socket,
    Room,
}

struct Usage {
    held: [usize; 3],
    guesses: Bucket,
}

impl Default for Usage {
    fn default() -> Self {
        Self { held: [0; 3], guesses: Bucket::full() }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Peers(Arc<Mutex<HashMap<Peer, Usage>>>);

/// One of a [`Resource`], given back when this is dropped.
pub(crate) struct Permit(Peers, Peer, Resource);

impl Peers {
    fn lock(&self) -> MutexGuard<'_, HashMap<Peer, Usage>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn acquire(&self, peer: Peer, resource: Resource, limit: usize) -> Option<Permit> {
        let mut peers = self.lock();
        let held = &mut peers.entry(peer).or_default().held[resource as usize];
        (*held < limit || peer.0.is_loopback()).then(|| {
            *held += 1;
            Permit(self.clone(), peer, resource)
        })
    }

    /// Charges for a try at a code. It is charged before the look-up, so that many tries at once
    /// cannot get past the limit.
    pub(crate) fn charge_guess(&self, peer: Peer) -> bool {
        self.lock().entry(peer).or_default().guesses.take(WRONG_CODES, 1, Instant::now())
    }

    /// Gives back the charge for a code that was right.
    pub(crate) fn refund_guess(&self, peer: Peer) {
        if let Some(Usage { guesses, .. }) = self.lock().get_mut(&peer) {
            guesses.0 = guesses.0.checked_sub(WRONG_CODES.every).unwrap_or(guesses.0);
        }
    }

    /// Forgets the addresses that hold nothing and owe nothing.
    pub(crate) fn sweep(&self) {
        let now = Instant::now();
        self.lock().retain(|_, usage| usage.held != [0; 3] || usage.guesses.0 > now);
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        if let Some(usage) = self.0.lock().get_mut(&self.1) {
            usage.held[self.2 as usize] -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peer(ip: &str) -> Peer {
        Peer::new(ip.parse().unwrap())
    }

    #[test]
    fn a_bucket_gives_its_burst_and_then_its_rate() {
        let rate = Rate { every: Duration::from_secs(1), burst: 3 };
        let (mut bucket, start) = (Bucket::full(), Instant::now());
        let mut drain = |second| {
            let now = start + Duration::from_secs(second);
            (0..10).filter(|_| bucket.take(rate, 1, now)).count()
        };
        assert_eq!([0, 2, 100].map(&mut drain), [3, 2, 3]);
    }

    #[test]
    fn a_subscriber_s_addresses_count_as_one() {
        assert_eq!(peer("2001:db8::1"), peer("2001:db8::ffff:2"));
        assert_ne!(peer("2001:db8::1"), peer("2001:db8:0:1::1"));
        assert_eq!(peer("::ffff:192.0.2.1"), peer("192.0.2.1"));
    }

    #[test]
    fn an_address_is_remembered_only_while_it_holds_something() {
        let peers = Peers::default();
        let permit = peers.acquire(peer("192.0.2.1"), Resource::Room, 1);
        peers.sweep();
        assert!(permit.is_some() && peers.acquire(peer("192.0.2.1"), Resource::Room, 1).is_none());
        drop(permit);
        peers.sweep();
        assert!(peers.lock().is_empty());
    }
}
