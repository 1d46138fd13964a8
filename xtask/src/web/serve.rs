//! `--serve`: the build, from memory, for this machine only.

use super::site::Site;
use anyhow::{Context, Result};
use percent_encoding::percent_decode_str;
use std::ops::Range;
use tiny_http::{Header, Response, Server};

/// A browser keeps saves by port, so it is the same one whenever that is free.
const PORTS: Range<u16> = 8000..8100;

pub fn run(site: &Site) -> Result<()> {
    let server = PORTS
        .into_iter()
        .find_map(|port| Server::http(("127.0.0.1", port)).ok());
    let server = server.with_context(|| format!("no port in {PORTS:?} is free"))?;
    println!("Playing at http://{}/ until Ctrl+C", server.server_addr());
    for request in server.incoming_requests() {
        let path = file_path(request.url());
        let response = match site.files().find(|file| file.path == path) {
            Some(file) => Response::from_data(&*file.bytes).with_header(content_type(&file.path)),
            None => Response::from_string("The build has no such file.").with_status_code(404),
        };
        // A browser may hang up at any time.
        request.respond(response).ok();
    }
    Ok(())
}

/// `/my%20song.ogg?v=2` asks for `my song.ogg`.
fn file_path(url: &str) -> String {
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
