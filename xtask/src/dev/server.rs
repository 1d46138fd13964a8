//! Serves the game to a browser, tells the page of news, and takes the sliders' values.
//! `xtask/web/dev.js` is the page's half.
//!
//! Any site that the browser has open can send requests here. So this machine must ask for it by
//! its own name, another needs the token in the address, and a write needs the token in a header.

use super::assets::{Assets, Log};
use super::tuning;
use crate::archive::Entry;
use crate::web::serve::{self, file_path, file_response};
use crate::web::site::Site;
use anyhow::{Result, anyhow};
use std::io::{Cursor, Read};
use std::net::{IpAddr, Ipv4Addr, UdpSocket};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use tiny_http::{Method, Request, Response};

const LONGEST_MESSAGE: u64 = 1024;
/// Pages that have been closed are among them.
const MOST_WAITING: usize = 32;

type Answer = Response<Cursor<Vec<u8>>>;

pub struct Server(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    token: String,
    /// How many builds there have been.
    builds: u32,
    files: Vec<Entry>,
    log: Log,
    /// It has the files that the news names.
    folder: PathBuf,
    /// Each asks for news that there is none of yet.
    waiting: Vec<Request>,
}

impl Server {
    /// It gives the addresses to open. With `lan`, the second is for other devices.
    pub fn start(lan: bool) -> Result<(Self, Vec<String>)> {
        let mut random = [0; 16];
        getrandom::fill(&mut random).map_err(|why| anyhow!("making a token: {why}"))?;
        let token = format!("{:032x}", u128::from_le_bytes(random));
        let (listener, port) = serve::listen(if lan {
            Ipv4Addr::UNSPECIFIED
        } else {
            Ipv4Addr::LOCALHOST
        })?;
        let mut addresses = vec![format!("http://127.0.0.1:{port}/")];
        if lan {
            let host = own_address().map_or("THIS-MACHINE".into(), |address| address.to_string());
            addresses.push(format!("http://{host}:{port}/{token}/"));
        }
        let server = Self(Arc::new(Mutex::new(State {
            token,
            ..State::default()
        })));
        let shared = Self(server.0.clone());
        thread::spawn(move || {
            listener
                .incoming_requests()
                .for_each(|request| shared.serve(request))
        });
        Ok((server, addresses))
    }

    /// What the next build's page knows itself by. The token is before the dot.
    pub fn next_build(&self) -> String {
        let state = self.state();
        format!("{}.{}", state.token, state.builds + 1)
    }

    pub fn publish_build(&self, site: Site) {
        let mut state = self.state();
        state.builds += 1;
        state.files = site.files().cloned().collect();
        state.log = Log::default();
        drop(state);
        self.wake();
    }

    pub fn publish_news(&self, assets: &Assets, mut sounds: Vec<Entry>) {
        let mut state = self.state();
        sounds.retain(|sound| state.files.iter().all(|known| known.path != sound.path));
        state.files.extend(sounds);
        state.log = assets.log.clone();
        state.folder = assets.folder.clone();
        drop(state);
        self.wake();
    }

    fn wake(&self) {
        let waiting = std::mem::take(&mut self.state().waiting);
        waiting.into_iter().for_each(|request| self.serve(request));
    }

    /// Whatever may wait on the browser is done on a thread of its own.
    fn serve(&self, mut request: Request) {
        let mut state = self.state();
        let Some(path) = state.admitted_path(&request) else {
            return respond(
                request,
                refusal(403, "Open the address that cargo xtask dev printed."),
            );
        };
        if path == "dev/tuning" && state.may_write(&request) {
            thread::spawn(move || {
                let answer = tune(&mut request);
                request.respond(answer).ok();
            });
        } else if *request.method() != Method::Get {
            respond(request, refusal(403, "Only the game's own page can write."));
        } else if let Some(answer) = state.answer(&path) {
            respond(request, answer);
        } else {
            if state.waiting.len() == MOST_WAITING {
                respond(state.waiting.remove(0), refusal(503, "Ask again."));
            }
            state.waiting.push(request);
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// What it asks for, if it may ask at all.
    fn admitted_path(&self, request: &Request) -> Option<String> {
        if let Some(rest) = request.url().strip_prefix(&format!("/{}/", self.token)) {
            return Some(file_path(rest));
        }
        let is_from_here = request.remote_addr()?.ip().is_loopback();
        // Another site can have its own name lead to this machine.
        let host = header(request, "Host")?.split(':').next()?;
        (is_from_here && ["127.0.0.1", "localhost"].contains(&host))
            .then(|| file_path(request.url()))
    }

    fn may_write(&self, request: &Request) -> bool {
        let origin = header(request, "Origin").map(|origin| origin.trim_start_matches("http://"));
        *request.method() == Method::Post
            && header(request, "X-Token") == Some(&self.token)
            && origin.is_none_or(|origin| Some(origin) == header(request, "Host"))
    }

    /// `None` if there is no news yet.
    fn answer(&self, path: &str) -> Option<Answer> {
        let build = format!("{}.{}", self.token, self.builds);
        match Vec::from_iter(path.split('/'))[..] {
            ["dev", "news", ..] if self.builds == 0 => None,
            ["dev", "news", known, _] if known != build => {
                Some(Response::from_string(r#"{"rebuilt":true}"#))
            }
            ["dev", "news", _, edition] => {
                let edition = edition.parse().unwrap_or(0);
                (edition < self.log.edition)
                    .then(|| Response::from_string(self.log.news_since(edition)))
            }
            ["dev", "files", name] if name.chars().all(|c| c.is_ascii_hexdigit() || c == '-') => {
                let file = std::fs::read(self.folder.join(name));
                Some(file.map_or(refusal(404, "There is no such file."), Response::from_data))
            }
            _ => Some(file_response(self.files.iter(), path)),
        }
    }
}

fn tune(request: &mut Request) -> Answer {
    let mut message = Vec::new();
    let read = request
        .as_reader()
        .take(LONGEST_MESSAGE)
        .read_to_end(&mut message);
    match read
        .map_err(Into::into)
        .and_then(|_| tuning::write_back(&message))
    {
        Ok(()) => Response::from_string("Saved."),
        Err(why) => refusal(400, &format!("{why:#}")),
    }
}

fn respond(request: Request, answer: Answer) {
    // A browser may hang up at any time.
    thread::spawn(move || request.respond(answer).ok());
}

fn refusal(status: u16, why: &str) -> Answer {
    Response::from_string(why).with_status_code(status)
}

fn header<'a>(request: &'a Request, name: &'static str) -> Option<&'a str> {
    let found = request
        .headers()
        .iter()
        .find(|header| header.field.equiv(name));
    found.map(|header| header.value.as_str())
}

/// Connecting a UDP socket sends nothing, but has the system choose the address that it would use.
fn own_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    // An address that is kept for documentation.
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}
