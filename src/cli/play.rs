//! `snake play`: serves the game from a fixed table in memory, never from the disk.

use super::{network, site, tell};
use anyhow::{Context, Result};
use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::routing::{MethodRouter, get};
use flate2::{Compression, write::GzEncoder};
use std::io::{self, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::thread;
use tokio::net::TcpListener;

/// Fixed, because a browser keeps saves by address.
const DEFAULT_PORT: u16 = 17150;
const DEFAULT_HOST: &str = "127.0.0.1";

/// Serve the game and open it in the browser
///
/// The first line printed is the address. Records and unfinished runs belong to that address,
/// so keep to one port.
#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets a phone on the same network play
    #[arg(long, value_name = "ADDR", default_value = DEFAULT_HOST)]
    host: String,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
}

pub fn default_address() -> String {
    format!("http://{DEFAULT_HOST}:{DEFAULT_PORT}/")
}

pub fn run(args: &Args) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(serve(args))
}

async fn serve(args: &Args) -> Result<()> {
    let (host, port) = (args.host.as_str(), args.port);
    let listener = TcpListener::bind((host, port)).await.map_err(|error| {
        let advice = match error.kind() {
            io::ErrorKind::AddrInUse => " (is the game already running? If not, try --port 0)",
            _ => "",
        };
        anyhow::Error::new(error).context(format!("cannot listen on {host} port {port}{advice}"))
    })?;
    let routes = routes()?;

    let address = address_to_open(listener.local_addr()?);
    // The game is worth serving even if nobody reads the address.
    let _ = writeln!(io::stdout(), "{address}");
    invite_phones(listener.local_addr()?);
    tell("Serving the game. Press Ctrl+C to stop.");
    if !args.no_open {
        // A browser in the terminal would not return until it is closed.
        thread::spawn(move || {
            if webbrowser::open(&address).is_err() {
                tell(&format!("No browser could be started: open {address}"));
            }
        });
    }
    let server = axum::serve(listener, routes);
    server.await.context("the server stopped")
}

fn invite_phones(bound: SocketAddr) {
    let ip = match bound.ip() {
        ip if ip.is_loopback() => return,
        ip if ip.is_unspecified() => network::local_address(),
        ip => Some(ip),
    };
    let Some(ip) = ip else { return tell("This machine seems to be on no local network.") };
    let address = format!("http://{}/", SocketAddr::new(ip, bound.port()));
    let code = network::qr_code(&address).unwrap_or_default();
    tell(&format!("On a phone on the same network, open {address}\n{code}"));
}

fn address_to_open(mut bound: SocketAddr) -> String {
    if bound.ip().is_unspecified() {
        bound.set_ip(match bound {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }
    format!("http://{bound}/")
}

fn routes() -> io::Result<Router> {
    let mut routes = Router::new();
    for file in site::files(None) {
        let path = format!("/{}", file.name);
        let is_page = file.name == site::PAGE;
        let answer = answer(file)?;
        if is_page {
            routes = routes.route("/", answer.clone());
        }
        routes = routes.route(&path, answer);
    }
    Ok(routes)
}

fn answer(file: site::File) -> io::Result<MethodRouter> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&file.bytes)?;
    let (gzipped, plain) = (Bytes::from(encoder.finish()?), Bytes::from(file.bytes));
    let headers = [
        (header::CONTENT_TYPE, file.media_type),
        (header::CACHE_CONTROL, "no-cache"),
        (header::VARY, "accept-encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    Ok(get(async move |request: HeaderMap| {
        if request.get(header::ACCEPT_ENCODING).is_some_and(has_gzip) {
            (headers, Some([(header::CONTENT_ENCODING, "gzip")]), gzipped)
        } else {
            (headers, None, plain)
        }
    }))
}

/// Whether a list such as `br, gzip;q=0.8` names gzip with a weight above zero.
fn has_gzip(encodings: &HeaderValue) -> bool {
    let encodings = encodings.to_str().unwrap_or_default();
    encodings.replace(' ', "").split(',').any(|entry| {
        let (name, weight) = entry.split_once(";q=").unwrap_or((entry, "1"));
        name.eq_ignore_ascii_case("gzip") && weight.parse() != Ok(0.0)
    })
}
