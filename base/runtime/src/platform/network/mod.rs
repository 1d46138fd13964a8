//! HTTPS requests. A scene sends one with `Scope::request`. See `docs/requests.md`.

#[cfg(target_os = "android")]
pub(super) mod android;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod desktop;
mod request;
#[cfg(not(target_arch = "wasm32"))]
mod threaded;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(target_os = "android")]
use android as os;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
use desktop as os;
#[cfg(target_arch = "wasm32")]
use web as os;

pub use request::Request;

use serde::de::DeserializeOwned;
use std::fmt;

/// What comes of a request.
pub type Answer = Result<Response, Failure>;

/// What the server said. A status such as 404 is a response too.
#[derive(Clone, Debug, PartialEq)]
pub struct Response {
    /// HTTP's own.
    pub status: u16,
    /// No longer than the request's size limit.
    pub body: Vec<u8>,
}

/// Why there is no response.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// This is a test, a bot or a replay, and it has no fake.
    Offline,
    /// The request was not sent, as its address or a header is at fault.
    Invalid(String),
    /// The connection failed, or a browser withheld the response.
    Unreachable(String),
    /// It passed its time limit.
    TimedOut,
    /// The response passed the size limit.
    TooLarge,
}

/// What carries requests. `Options::network` takes one, and any closure from a request to its
/// answer will do for a fake.
pub trait Network {
    /// It must not wait.
    fn send(&self, request: Request) -> Box<dyn Pending>;
}

/// A request on its way. Dropping it gives it up.
pub trait Pending {
    /// It is asked once a frame, until it gives the answer.
    fn answer(&mut self) -> Option<Answer>;
}

/// The platform's own network.
pub struct Internet;

impl Network for Internet {
    fn send(&self, request: Request) -> Box<dyn Pending> {
        match request.check() {
            Ok(()) => os::send(request),
            Err(failure) => Box::new(Some(Err(failure))),
        }
    }
}

impl<F: Fn(&Request) -> Answer> Network for F {
    fn send(&self, request: Request) -> Box<dyn Pending> {
        let answer = request.check().and_then(|()| self(&request));
        Box::new(Some(match answer {
            Ok(response) if response.body.len() > request.size_limit => Err(Failure::TooLarge),
            answer => answer,
        }))
    }
}

impl Pending for Option<Answer> {
    fn answer(&mut self) -> Option<Answer> {
        self.take()
    }
}

impl Response {
    /// For a fake.
    pub fn new(status: u16, body: impl ToString) -> Self {
        let body = body.to_string().into();
        Self { status, body }
    }

    /// Whether its status is from 200 to 299.
    pub fn is_ok(&self) -> bool {
        (200..300).contains(&self.status)
    }

    /// Its body, read as UTF-8.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    /// `None` if its body is not JSON of that shape.
    pub fn json<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(&self.body).ok()
    }
}

impl Failure {
    /// The page's script and Android's Java give one of these numbers in place of a status.
    #[cfg(any(target_arch = "wasm32", target_os = "android"))]
    fn or_response(status: u16, body: Vec<u8>) -> Answer {
        match status {
            1 => Err(Self::Unreachable(String::from_utf8_lossy(&body).into())),
            2 => Err(Self::TimedOut),
            3 => Err(Self::TooLarge),
            _ => Ok(Response { status, body }),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Offline => "the game is offline",
            Self::Invalid(why) | Self::Unreachable(why) => why,
            Self::TimedOut => "it took too long",
            Self::TooLarge => "the response is too large",
        })
    }
}
