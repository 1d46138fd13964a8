//! `--serve`: the build, from memory, for this machine only.

use super::site::Site;
use crate::archive::Entry;
use anyhow::{Context, Result};
use percent_encoding::percent_decode_str;
use std::io::Cursor;
use std::net::Ipv4Addr;
use std::ops::Range;
use tiny_http::{Header, Response, Server};

/// A browser keeps saves by port, so it is the same one whenever that is free.
const PORTS: Range<u16> = 8000..8100;

pub fn run(site: &Site) -> Result<()> {
    let (server, port) = listen(Ipv4Addr::LOCALHOST)?;
    println!("Playing at http://127.0.0.1:{port}/ until Ctrl+C");
    for request in server.incoming_requests() {
        let response = file_response(site.files(), &file_path(request.url()));
        // A browser may hang up at any time.
        request.respond(response).ok();
    }
    Ok(())
}

/// Gives the port too.
pub fn listen(address: Ipv4Addr) -> Result<(Server, u16)> {
    let mut ports = PORTS;
    let found = ports.find_map(|port| Some((Server::http((address, port)).ok()?, port)));
    found.with_context(|| format!("no port in {PORTS:?} is free"))
}

pub fn file_response<'a>(
    mut files: impl Iterator<Item = &'a Entry>,
    path: &str,
) -> Response<Cursor<Vec<u8>>> {
    match files.find(|file| file.path == path) {
        Some(file) => Response::from_data(&*file.bytes).with_header(content_type(path)),
        None => Response::from_string("The build has no such file.").with_status_code(404),
    }
}

/// `/my%20song.ogg?v=2` asks for `my song.ogg`.
pub fn file_path(url: &str) -> String {
    let path = url.split('?').next().unwrap_or_default();
    match path.trim_start_matches('/') {
        "" => "index.html".into(),
        path => percent_decode_str(path).decode_utf8_lossy().into(),
    }
}

fn content_type(path: &str) -> Header {
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js" | "mjs") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("txt") => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    };
    Header::from_bytes("Content-Type", kind).expect("the header is ASCII")
}
