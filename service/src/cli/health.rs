//! `fourcast health`: the health check of an image that has no other program.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream, ToSocketAddrs};
use std::time::Duration;

use super::Failure;

/// How long connecting may take, and then the answer.
const PATIENCE: Duration = Duration::from_secs(2);
const LONGEST_STATUS_LINE: u64 = 100;

#[derive(clap::Args)]
#[group(id = "health")]
pub struct Args {
    /// The address that the service listens on; one that stands for every interface is asked on loopback
    #[arg(
        long,
        env = "FOURCAST_LISTEN",
        value_name = "ADDRESS",
        default_value = "127.0.0.1:8080"
    )]
    listen: String,
}

/// Succeeds if the service is ready.
pub fn run(Args { listen }: Args) -> Result<(), Failure> {
    let status = readiness(&listen)
        .map_err(|error| format!("no answer from {}: {error}", listen.escape_debug()))?;
    match status.split_whitespace().nth(1) {
        Some("200") => Ok(writeln!(io::stdout(), "ready")?),
        _ => Err(format!("{listen} is not ready: /readyz gave {:?}", status.trim()).into()),
    }
}

/// The status line of `/readyz`.
fn readiness(listen: &str) -> io::Result<String> {
    let mut connection = Err(io::ErrorKind::AddrNotAvailable.into());
    for address in listen.to_socket_addrs()?.map(reachable) {
        connection = connection.or_else(|_| TcpStream::connect_timeout(&address, PATIENCE));
    }
    let mut connection = connection?;
    connection.set_read_timeout(Some(PATIENCE))?;
    connection
        .write_all(b"GET /readyz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
    let mut status = String::new();
    BufReader::new(connection.take(LONGEST_STATUS_LINE)).read_line(&mut status)?;
    Ok(status)
}

/// Turns an address that stands for every interface into loopback.
fn reachable(mut address: SocketAddr) -> SocketAddr {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    address
}
