//! Requests through ureq. It trusts the system's certificates, which stay current when a game does not.

use super::threaded::{self, Wish};
use super::{Answer, Failure, Pending, Request, Response};
use std::io::Read;
use std::sync::Arc;
use std::time::Duration;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Error, http};

pub(super) fn send(request: Request) -> Box<dyn Pending> {
    threaded::start(request, fetch)
}

fn fetch(request: &Request, wish: &Wish) -> Answer {
    let response = begin(request).map_err(failure_of)?;
    let status = response.status().as_u16();
    let mut reader = response.into_body().into_reader();
    let mut body = Vec::new();
    let mut piece = [0; 16 << 10];
    while wish.strong_count() > 0 {
        let length = reader.read(&mut piece);
        let length = length.map_err(|why| failure_of(why.into()))?;
        if length == 0 {
            break;
        }
        body.extend_from_slice(&piece[..length]);
        if body.len() > request.size_limit {
            return Err(Failure::TooLarge);
        }
    }
    Ok(Response { status, body })
}

fn begin(request: &Request) -> Result<http::Response<ureq::Body>, Error> {
    let mut head = http::Request::builder()
        .method(request.method)
        .uri(&request.url);
    for (name, value) in &request.headers {
        head = head.header(*name, value);
    }
    let agent = agent_for(request);
    if request.body.is_empty() {
        agent.run(head.body(())?)
    } else {
        agent.run(head.body(request.body.as_slice())?)
    }
}

fn agent_for(request: &Request) -> Agent {
    #[allow(deprecated, reason = "it only lacks post-quantum key exchange")]
    let ring = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(ring);
    let mut config = Agent::config_builder()
        .tls_config(tls.build())
        .http_status_as_error(false)
        .timeout_global(Some(Duration::from_secs_f64(request.time_limit)));
    if request.is_to_this_machine() {
        config = config.proxy(None);
    } else {
        // Nor may a redirect lead to plain HTTP.
        config = config.https_only(true);
    }
    config.build().into()
}

fn failure_of(error: Error) -> Failure {
    match error {
        Error::Timeout(_) => Failure::TimedOut,
        Error::Http(_) | Error::BadUri(_) => Failure::Invalid(error.to_string()),
        _ => Failure::Unreachable(error.to_string()),
    }
}
