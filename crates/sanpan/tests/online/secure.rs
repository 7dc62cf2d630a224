//! A whole match over `wss`, through a proxy that ends TLS as a real site's does.

use std::net::SocketAddr;
use std::process::Command;
use std::sync::Arc;
use std::{env, fs};

use sanpan_battle::{Mode, Verdict};
use sanpan_client::ServerAddress;
use sanpan_server::Limits;
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;

use crate::party::{Party, settings};
use crate::servers::Embedded;

/// Tells the second process where the proxy is.
const PROXY: &str = "SANPAN_TEST_PROXY";

async fn relay(listener: TcpListener, acceptor: TlsAcceptor, server: SocketAddr) {
    while let Ok((client, _)) = listener.accept().await {
        let accepting = acceptor.accept(client);
        tokio::spawn(async move {
            let mut client = accepting.await?;
            tokio::io::copy_bidirectional(&mut client, &mut TcpStream::connect(server).await?).await
        });
    }
}

/// A process learns of a certificate only from its environment, so the test runs itself again to play.
#[test]
fn a_match_is_played_over_tls_and_only_with_a_trusted_certificate() {
    if let Ok(proxy) = env::var(PROXY) {
        let mut party = Party::playing(
            proxy.parse::<ServerAddress>().unwrap(),
            2,
            settings(Mode::FreeForAll, false),
        );
        return assert_eq!(party.finish(1).standings[0].verdict, Verdict::Won);
    }
    let server = Embedded::start(Limits::DEFAULT);
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    #[expect(deprecated, reason = "it takes the one provider that the program links")]
    let config = ServerConfig::builder().with_no_client_auth();
    let config = config.with_single_cert(vec![made.cert.der().clone()], made.signing_key.into());
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    let proxy = format!("https://{}", listener.local_addr().unwrap());
    runtime.spawn(relay(listener, Arc::new(config.unwrap()).into(), server.address));

    let mut stranger = Party::new(proxy.parse::<ServerAddress>().unwrap(), 1);
    stranger.until(|party| party.clients[0].last_failure().is_some());
    assert_eq!(stranger.clients[0].last_failure(), Some("no secure connection could be made"));

    let folder = tempfile::tempdir().unwrap();
    let trusted = folder.path().join("trusted.pem");
    fs::write(&trusted, made.cert.pem()).unwrap();
    let mut again = Command::new(env::current_exe().unwrap());
    again.arg("secure::").env(PROXY, proxy).env("SSL_CERT_FILE", trusted);
    let said = String::from_utf8(again.output().unwrap().stdout).unwrap();
    assert!(said.contains("ok. 1 passed"), "{said}");
}
