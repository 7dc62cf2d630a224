//! Where a server can be reached, given the address that it is bound to.

use std::net::{IpAddr, SocketAddr};

/// From this machine.
pub(crate) fn local(bound: SocketAddr) -> SocketAddr {
    match bound.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => ([127, 0, 0, 1], bound.port()).into(),
        IpAddr::V6(ip) if ip.is_unspecified() => {
            (std::net::Ipv6Addr::LOCALHOST, bound.port()).into()
        }
        _ => bound,
    }
}

/// From other machines, likeliest first.
pub(crate) fn shared(bound: SocketAddr) -> Vec<SocketAddr> {
    let mut ips = vec![bound.ip()];
    if bound.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let usable = interfaces.iter().filter(|interface| !interface.is_link_local());
        ips = usable.map(if_addrs::Interface::ip).filter(IpAddr::is_ipv4).collect();
    }
    // Homes and schools use 192.168 and 10; containers and tunnels mostly use the rest.
    ips.sort_by_key(|ip| match ip {
        IpAddr::V4(ip) => (!ip.is_private(), ip.octets()[0] != 192, ip.octets()[0] != 10),
        IpAddr::V6(_) => (true, true, true),
    });
    let outward = ips.into_iter().filter(|ip| !ip.is_loopback());
    outward.map(|ip| SocketAddr::new(ip, bound.port())).collect()
}
