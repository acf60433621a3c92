use crate::{snake, start, words};
use flate2::read::GzDecoder;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Child;

struct Server {
    child: Child,
    port: String,
}

impl Server {
    fn start() -> Self {
        let mut child = start(&words("play --no-open --port 0"));
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let port = line.strip_prefix("http://127.0.0.1:").unwrap().trim_end_matches('/');
        Self { child, port: port.to_owned() }
    }

    /// The answer's head, in lower case, and its body.
    fn ask(&self, request: &str, encodings: &str) -> (String, Vec<u8>) {
        let mut stream = TcpStream::connect(format!("127.0.0.1:{}", self.port)).unwrap();
        let headers =
            format!("Host: localhost\r\nAccept-Encoding: {encodings}\r\nConnection: close");
        stream.write_all(format!("{request} HTTP/1.1\r\n{headers}\r\n\r\n").as_bytes()).unwrap();
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).unwrap();
        let body = answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4;
        (String::from_utf8_lossy(&answer[..body]).to_lowercase(), answer[body..].to_vec())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

#[test]
fn it_serves_the_export_compressed_and_with_the_right_types() {
    let (server, folder) = (Server::start(), tempfile::tempdir().unwrap());
    for file in snake(&["export", folder.path().to_str().unwrap()]).success().lines() {
        let name = Path::new(file).file_name().unwrap().to_str().unwrap();
        let media_type = match name.rsplit('.').next().unwrap() {
            "html" => "text/html; charset=utf-8",
            "js" => "text/javascript; charset=utf-8",
            "json" => "application/manifest+json",
            "png" => "image/png",
            _ => "application/wasm",
        };
        let (head, body) = server.ask(&format!("GET /{name}"), "br, gzip");
        assert!(head.contains(&format!("content-type: {media_type}\r\n")), "{head}");
        assert!(head.contains("content-encoding: gzip"), "{head}");
        let mut unzipped = Vec::new();
        GzDecoder::new(body.as_slice()).read_to_end(&mut unzipped).unwrap();
        assert_eq!(unzipped, fs::read(file).unwrap(), "{name}");
    }
}

#[test]
fn a_client_without_gzip_gets_plain_bytes() {
    let server = Server::start();
    for encodings in ["identity", "gzip;q=0"] {
        assert!(server.ask("GET /?size=20x20", encodings).1.starts_with(b"<!doctype html>"));
    }
}

#[test]
fn it_answers_only_from_its_table() {
    let server = Server::start();
    for path in ["/Cargo.toml", "/../Cargo.toml", "/%2e%2e/Cargo.toml", "/site/index.html"] {
        assert!(server.ask(&format!("GET {path}"), "gzip").0.starts_with("http/1.1 404"), "{path}");
    }
    assert!(server.ask("POST /", "gzip").0.starts_with("http/1.1 405"));
}

#[test]
fn a_port_in_use_is_named_with_a_way_out() {
    let server = Server::start();
    let printed = snake(&["--no-open", "--port", &server.port]).fails(1, "try --port 0");
    assert_eq!(printed, "");
}
