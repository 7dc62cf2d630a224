//! Two `sanpan serve` processes on a real PostgreSQL.

mod faults;
mod sharing;

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use sanpan_scratch_postgres::{ReservedPort, ScratchPostgres};
use tempfile::TempDir;

use crate::party::TIMEOUT;
use crate::servers::Process;

struct Cluster {
    nodes: [Process; 2],
    database: ScratchPostgres,
    data: TempDir,
    /// A node comes back on its port.
    _ports: [ReservedPort; 2],
}

impl Cluster {
    fn start() -> Self {
        let database = ScratchPostgres::start().expect("PostgreSQL");
        let data = tempfile::tempdir().expect("a folder");
        let ports = [(); 2].map(|()| ReservedPort::new().expect("a port"));
        let start = |port: &ReservedPort| {
            let port = port.number().to_string();
            Process::with(data.path(), &["--listen", &port, "--database", &database.url()])
        };
        Self { nodes: ports.each_ref().map(start), database, data, _ports: ports }
    }

    fn addresses(&self) -> [SocketAddr; 2] {
        self.nodes.each_ref().map(|node| node.address)
    }

    /// Starts a node that has ended again, at its address.
    fn replace(&mut self, node: usize) {
        let (address, url) = (self.nodes[node].address.to_string(), self.database.url());
        self.nodes[node] =
            Process::with(self.data.path(), &["--listen", &address, "--database", &url]);
    }

    /// What both nodes have logged.
    fn log(&self) -> String {
        std::fs::read_to_string(self.data.path().join("log")).expect("a log")
    }

    #[track_caller]
    fn until(&self, what: &str, mut holds: impl FnMut() -> bool) {
        let deadline = Instant::now() + TIMEOUT;
        while !holds() {
            assert!(Instant::now() < deadline, "waited in vain for {what}\n{}", self.log());
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}
