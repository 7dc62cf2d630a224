//! Where a server can be reached, given the address that it is bound to.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// The address at which this machine reaches the server.
pub(crate) fn local(bound: SocketAddr) -> SocketAddr {
    match bound.ip() {
        IpAddr::V4(ip) if ip.is_unspecified() => ([127, 0, 0, 1], bound.port()).into(),
        IpAddr::V6(ip) if ip.is_unspecified() => {
            (std::net::Ipv6Addr::LOCALHOST, bound.port()).into()
        }
        _ => bound,
    }
}

/// The addresses at which other machines may reach the server, likeliest first.
pub(crate) fn shared(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return Vec::from_iter((!bound.ip().is_loopback()).then_some(bound));
    }
    let addresses = |found: std::io::Result<getifs::SmallVec<getifs::Ifv4Net>>| {
        found.unwrap_or_default().iter().map(getifs::Ifv4Net::addr).collect::<Vec<_>>()
    };
    let routed = addresses(getifs::best_local_ipv4_addrs());
    let ranked = ranked(addresses(getifs::interface_ipv4_addrs()), &routed);
    ranked.into_iter().map(|ip| (ip, bound.port()).into()).collect()
}

/// Sorts addresses by how likely others are to reach them. Those of the default route (`routed`)
/// come first, since it uses the real Wi-Fi or cable and not a virtual machine's adapter. A proxy's
/// tunnel can also be the default route, so its range 198.18.0.0/15 comes last.
fn ranked(mut all: Vec<Ipv4Addr>, routed: &[Ipv4Addr]) -> Vec<Ipv4Addr> {
    all.retain(|ip| !ip.is_loopback() && !ip.is_link_local());
    all.sort_by_key(|ip| {
        let is_tunnel = matches!(ip.octets(), [198, 18 | 19, ..]);
        // Homes and schools use 192.168 and 10. Containers mostly use the rest.
        let by_habit = (!ip.is_private(), ip.octets()[0] != 192, ip.octets()[0] != 10);
        (is_tunnel, !routed.contains(ip), by_habit)
    });
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_route_comes_before_a_virtual_adapter_but_a_proxys_tunnel_comes_last() {
        let [virtual_box, wifi, docker, tunnel] =
            [[192, 168, 56, 1], [10, 3, 7, 20], [172, 17, 0, 1], [198, 18, 0, 1]]
                .map(Ipv4Addr::from);
        let all =
            vec![Ipv4Addr::LOCALHOST, tunnel, docker, virtual_box, wifi, [169, 254, 3, 4].into()];
        assert_eq!(ranked(all.clone(), &[wifi]), [wifi, virtual_box, docker, tunnel]);
        assert_eq!(ranked(all, &[tunnel]), [virtual_box, wifi, docker, tunnel]);
    }
}
