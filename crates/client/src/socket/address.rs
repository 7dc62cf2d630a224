//! Server addresses and room links, as people type or paste them.

use std::fmt::{self, Display};
use std::net::{Ipv6Addr, SocketAddr};
use std::str::FromStr;

use sanpan_battle::{DEFAULT_PORT, RoomCode};
use sanpan_grid::half_width;

/// What is wrong with an address or a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddressError {
    /// It starts with something other than `http`, `https`, `ws` or `wss`.
    Scheme,
    /// There is no host name or IP address, or it or the path has characters that none can have.
    Host,
    /// The port is not a number from 1 to 65535.
    Port,
    /// What follows `#room=` is not a room code.
    Room,
}

impl Display for AddressError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Scheme => "an address starts with http:// or https://",
            Self::Host => "that is not a host name or an IP address",
            Self::Port => "a port is a number from 1 to 65535",
            Self::Room => "a room code is six letters and digits",
        })
    }
}

impl std::error::Error for AddressError {}

/// Where a server is. It is shown and stored as `http://host:port`.
///
/// With neither a scheme nor a port, the port is Sanpan's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerAddress {
    secure: bool,
    /// The host, any port and any path, without a last slash.
    place: String,
}

impl ServerAddress {
    /// The link that leads straight into a room.
    pub fn room_link(&self, code: RoomCode) -> String {
        format!("{self}/#room={code}")
    }

    /// Where its socket is.
    pub fn socket_url(&self) -> String {
        format!("{}://{}/ws", if self.secure { "wss" } else { "ws" }, self.place)
    }

    /// Whether it is reached over TLS.
    pub fn is_secure(&self) -> bool {
        self.secure
    }

    fn read(url: &str) -> Result<Self, AddressError> {
        let url = url.split(['?', '#']).next().unwrap_or(url);
        let (scheme, rest) = url.split_once("://").map_or((None, url), |(s, rest)| (Some(s), rest));
        let secure = match scheme.map(str::to_ascii_lowercase).as_deref() {
            None | Some("http" | "ws") => false,
            Some("https" | "wss") => true,
            Some(_) => return Err(AddressError::Scheme),
        };
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (host, port) = match authority.rsplit_once(':').filter(|_| !authority.ends_with(']')) {
            Some((host, port)) => {
                (host, Some(port.parse().ok().filter(|&port| port > 0).ok_or(AddressError::Port)?))
            }
            None => (authority, scheme.is_none().then_some(DEFAULT_PORT)),
        };
        let host = host.trim_end_matches('.');
        let made_of = |text: &str, marks: &str| {
            text.chars().all(|letter| letter.is_ascii_alphanumeric() || marks.contains(letter))
        };
        let is_host = match host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
            Some(ip) => ip.parse::<Ipv6Addr>().is_ok(),
            None => (1..=253).contains(&host.len()) && made_of(host, ".-_"),
        };
        if !is_host || !made_of(path, "/.-_~%") {
            return Err(AddressError::Host);
        }
        // Every such ending goes, so that the address reads the same again once it is stored.
        let mut path = path;
        while let Some(rest) =
            ["/", ".", "/ws", "/index.html"].iter().find_map(|end| path.strip_suffix(end))
        {
            path = rest;
        }
        let port = port.map(|port| format!(":{port}")).unwrap_or_default();
        Ok(Self { secure, place: format!("{}{port}{path}", host.to_ascii_lowercase()) })
    }
}

/// Undoes a Chinese input method, and picks the link out of any words pasted with it.
fn tidy(text: &str) -> String {
    let text = text.trim().chars().map(half_width).collect::<String>();
    let Some((before, after)) = text.split_once("://") else { return text.replace(' ', "") };
    let scheme =
        before.rsplit(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or(before);
    let ends = |letter: char| !letter.is_ascii_graphic() || ",;!\"'<>()".contains(letter);
    format!("{scheme}://{}", after.split(ends).next().unwrap_or(after).trim_end_matches('.'))
}

impl FromStr for ServerAddress {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        Self::read(&tidy(text))
    }
}

impl From<SocketAddr> for ServerAddress {
    fn from(address: SocketAddr) -> Self {
        Self { secure: false, place: address.to_string() }
    }
}

sanpan_grid::stored_as_text!(ServerAddress);

impl Display for ServerAddress {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}://{}", if self.secure { "https" } else { "http" }, self.place)
    }
}

/// Whatever was typed or pasted into a box for joining: a room's code, a server's address, or a
/// link with both. Six letters and digits alone are a code.
///
/// ```
/// let link: sanpan_client::Invitation = "来玩 http://192.168.1.5:7333/#room=kq70m1！".parse()?;
/// let (server, room) = link.server.zip(link.room).unwrap();
/// assert_eq!(server.room_link(room), "http://192.168.1.5:7333/#room=KQ70M1");
/// # Ok::<(), sanpan_client::AddressError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// The server, if one is named.
    pub server: Option<ServerAddress>,
    /// The room, if one is named.
    pub room: Option<RoomCode>,
}

impl FromStr for Invitation {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        if let Ok(code) = text.parse() {
            return Ok(Self { server: None, room: Some(code) });
        }
        let link = tidy(text);
        let fragment = link.split_once('#').map_or("", |(_, fragment)| fragment);
        let code = fragment.split('&').find_map(|field| field.strip_prefix("room="));
        let code = code.map(|code| code.trim_end_matches(|sign: char| sign.is_ascii_punctuation()));
        let room = code.map(str::parse).transpose().or(Err(AddressError::Room))?;
        Ok(Self { server: Some(ServerAddress::read(&link)?), room })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        for (typed, socket) in [
            (" 192.168.1.5 ", "ws://192.168.1.5:7333/ws"),
            ("１９２。168。1。5：80", "ws://192.168.1.5:80/ws"),
            ("HTTP://Example.org/", "ws://example.org/ws"),
            ("wss://example.org:444/ws", "wss://example.org:444/ws"),
            ("see (https://example.org/games/index.html?x=1).", "wss://example.org/games/ws"),
            ("http://example.org./#room=KQ70M1", "ws://example.org/ws"),
            ("http://example.org/a.//ws/index.html/", "ws://example.org/a/ws"),
            ("[::1]", "ws://[::1]:7333/ws"),
            ("http://[::1]:9/#room=KQ70M1", "ws://[::1]:9/ws"),
        ] {
            let address: ServerAddress = typed.parse().unwrap();
            assert_eq!(address.socket_url(), socket);
            assert_eq!(address.to_string().parse(), Ok(address));
        }
    }

    #[test]
    fn a_fault_is_named() {
        for (typed, fault) in [
            ("", AddressError::Host),
            ("http://", AddressError::Host),
            ("http://./", AddressError::Host),
            ("me@example.org", AddressError::Host),
            ("a\u{1B}b", AddressError::Host),
            ("ftp://example.org", AddressError::Scheme),
            ("example.org:70000", AddressError::Port),
            ("example.org:0", AddressError::Port),
            ("http://example.org/#room=KQ7", AddressError::Room),
        ] {
            assert_eq!(typed.parse::<Invitation>(), Err(fault), "{typed:?}");
        }
    }

    #[test]
    fn any_punctuation_may_follow_a_link() {
        for end in ["？", "～", ":", "]", "*", "?!", "。"] {
            let link: Invitation =
                format!("来玩吗 http://a.test/#room=KQ70M1{end}").parse().unwrap();
            assert_eq!(link.room, "KQ70M1".parse().ok(), "{end}");
        }
    }

    #[test]
    fn a_code_alone_names_no_server() {
        let room = "KQ70M1".parse().ok();
        assert_eq!("kq7 0m1".parse(), Ok(Invitation { server: None, room }));
    }
}
