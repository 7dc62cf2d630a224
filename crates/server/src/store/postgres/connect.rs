//! Opening a connection to PostgreSQL, at whichever of its hosts takes writes.
//!
//! The library tries hosts in turn, and waits for ever for one that accepts a connection and then
//! says nothing. So each host gets an attempt of its own here, a moment after the one before it,
//! and the first to succeed is used.

use std::time::Duration;

use deadpool_postgres::{ConfigConnectImpl, Connect, Manager, ManagerConfig};
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, select_ok};
use tokio::task::JoinHandle;
use tokio::time::sleep;
use tokio_postgres::config::{Host, SslMode, TargetSessionAttrs};
use tokio_postgres::{Client, Config, Error, NoTls};
use tokio_postgres_rustls::MakeRustlsConnect;

/// How long after one host the next is tried.
const HEAD_START: Duration = Duration::from_millis(250);
/// How long each address of a host's name may take to accept, unless the URL says.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);

/// Every statement finds a few rows by an index, and one plan does for all its runs. Without the
/// planner's settings, a plan made while a table was empty would scan it when it is large.
///
/// Poolers refuse these as options at the start of a connection. Any options in the URL still win.
const SETTINGS: &str = "
    SELECT set_config(name, value, false) FROM (VALUES
        ('search_path', 'sanpan'), ('enable_seqscan', 'off'), ('jit', 'off'),
        ('plan_cache_mode', 'force_generic_plan'),
        ('default_transaction_isolation', 'read committed'),
        ('idle_in_transaction_session_timeout', '5s')) AS ours(name, value)
    JOIN pg_settings USING (name) WHERE source <> 'client'";

pub(super) fn manager(mut config: Config) -> Result<Manager, &'static str> {
    if let (None, Ok(password)) = (config.get_password(), std::env::var("PGPASSWORD")) {
        config.password(password);
    }
    let connect: Box<dyn Connect> = if config.get_ssl_mode() == SslMode::Require {
        let tls = MakeRustlsConnect::with_native_certs();
        let (tls, _) =
            tls.or(Err("no certificate authority is installed, or named by SSL_CERT_FILE"))?;
        Box::new(ConfigConnectImpl { tls })
    } else {
        Box::new(ConfigConnectImpl { tls: NoTls })
    };
    let hosts = each_host(&config);
    Ok(Manager::from_connect(config, FirstHost { hosts, connect }, ManagerConfig::default()))
}

struct FirstHost {
    hosts: Vec<Config>,
    connect: Box<dyn Connect>,
}

impl Connect for FirstHost {
    fn connect(&self, _: &Config) -> BoxFuture<'_, Result<(Client, JoinHandle<()>), Error>> {
        let attempts = self.hosts.iter().zip(0..).map(|(host, place)| {
            Box::pin(async move {
                sleep(HEAD_START * place).await;
                let (client, task) = self.connect.connect(host).await?;
                client.batch_execute(SETTINGS).await?;
                Ok((client, task))
            })
        });
        select_ok(attempts).map(|first| Ok(first?.0)).boxed()
    }
}

/// A copy of `config` for each of its hosts. The library can add a host but not remove one.
fn each_host(config: &Config) -> Vec<Config> {
    let lengths = [config.get_hosts().len(), config.get_hostaddrs().len()];
    let count = lengths[0].max(lengths[1]);
    let ports = config.get_ports();
    let is_matched = lengths.iter().all(|&length| length == 0 || length == count)
        && (ports.len() <= 1 || ports.len() == count);
    if count == 0 || !is_matched {
        // The library says what is wrong with it.
        return vec![config.clone()];
    }
    let copy = |index: usize| {
        let mut one = Config::new();
        config.get_hosts().get(index).map(|host| match host {
            Host::Tcp(name) => one.host(name),
            #[cfg(unix)]
            Host::Unix(folder) => one.host_path(folder),
        });
        config.get_hostaddrs().get(index).map(|&address| one.hostaddr(address));
        ports.get(index).or(ports.first()).map(|&port| one.port(port));
        config.get_user().map(|user| one.user(user));
        config.get_password().map(|password| one.password(password));
        config.get_dbname().map(|name| one.dbname(name));
        config.get_options().map(|options| one.options(options));
        config.get_tcp_user_timeout().map(|&time| one.tcp_user_timeout(time));
        config.get_keepalives_interval().map(|time| one.keepalives_interval(time));
        config.get_keepalives_retries().map(|count| one.keepalives_retries(count));
        one.application_name(config.get_application_name().unwrap_or("sanpan"))
            .connect_timeout(*config.get_connect_timeout().unwrap_or(&CONNECT_TIMEOUT))
            .keepalives(config.get_keepalives())
            .keepalives_idle(config.get_keepalives_idle())
            .ssl_mode(config.get_ssl_mode())
            .ssl_negotiation(config.get_ssl_negotiation())
            .channel_binding(config.get_channel_binding())
            .load_balance_hosts(config.get_load_balance_hosts())
            // Without this, a standby that answers sooner than the primary would be used.
            .target_session_attrs(TargetSessionAttrs::ReadWrite);
        one
    };
    (0..count).map(copy).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_host_keeps_all_else_that_the_url_says() {
        let url = |hosts: &str| -> Config {
            let query = "options=-c%20jit%3Don&application_name=a&sslmode=require&sslnegotiation=direct\
                &connect_timeout=9&tcp_user_timeout=8&keepalives=0&keepalives_idle=7\
                &keepalives_interval=6&keepalives_retries=5&channel_binding=require\
                &load_balance_hosts=random&target_session_attrs=read-write";
            format!("postgres://me:secret@{hosts}/games?{query}").parse().unwrap()
        };
        assert_eq!(each_host(&url("a:1,[::1],c:3")), ["a:1", "[::1]", "c:3"].map(url));
        for whole in ["postgres://", "postgres:///?host=a&host=b&port=1,2,3"] {
            let config: Config = whole.parse().unwrap();
            assert_eq!(each_host(&config), [config]);
        }
    }
}
