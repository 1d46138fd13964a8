//! The routes, and the limits on them. `docs/score-server.md` describes both.

mod posting;
mod reading;

use crate::clients::{Queue, Rate};
use crate::game::Game;
use crate::refusal::{Cause, Refusal};
use crate::store::Store;
use anyhow::Result;
use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, Method, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use std::io::Write;
use std::sync::Arc;
use std::thread;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

const LONGEST_QUEUE: usize = 32;
const MOST_QUEUED_BY_ONE_CLIENT: usize = 8;
/// A game may be in any site's frame. No route needs a cookie, so no site gains by this.
const HEADERS: [(&str, &str); 5] = [
    ("access-control-allow-origin", "*"),
    ("access-control-allow-headers", "content-type"),
    ("access-control-max-age", "86400"),
    ("cache-control", "no-cache"),
    ("x-content-type-options", "nosniff"),
];

struct Server {
    game: Game,
    store: Store,
    queue: Queue,
    /// One for each core.
    checkers: Semaphore,
    posts: Rate,
    reads: Rate,
    downloads: Rate,
}

/// It returns only if the listener fails.
pub async fn serve(listener: TcpListener, game: Game, store: Store) -> Result<()> {
    let server = Server {
        game,
        store,
        queue: Queue::new(LONGEST_QUEUE, MOST_QUEUED_BY_ONE_CLIENT),
        checkers: Semaphore::new(thread::available_parallelism()?.get()),
        posts: Rate::new(60, Duration::from_secs(10)),
        reads: Rate::new(1000, Duration::from_millis(20)),
        downloads: Rate::new(60, Duration::from_secs(2)),
    };
    let routes = Router::new()
        .route("/scores", post(posting::post))
        .route("/boards", get(reading::boards))
        .route("/boards/{name}", get(reading::board))
        .route("/entries/{id}", get(reading::entry))
        .route("/entries/{id}/replay", get(reading::replay))
        .fallback(no_such_route)
        .method_not_allowed_fallback(no_such_route)
        .layer(middleware::from_fn(for_any_site))
        .with_state(Arc::new(server));
    Ok(axum::serve(listener, routes).await?)
}

/// Unlike `eprintln!`, it does not panic when the log's disk is full.
pub fn log(line: &str) {
    writeln!(std::io::stderr(), "{line}").ok();
}

impl Server {
    /// Does `work` on a thread that may wait for the disk.
    async fn with_store<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Store) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let server = self.clone();
        let done = tokio::task::spawn_blocking(move || work(&server.store)).await;
        done.map_err(anyhow::Error::from)?
    }
}

async fn no_such_route() -> Refusal {
    Cause::Missing.because("there is no such route; GET /boards lists the boards")
}

async fn for_any_site(request: Request, next: Next) -> Response {
    let mut response = if request.method() == Method::OPTIONS {
        StatusCode::NO_CONTENT.into_response()
    } else {
        next.run(request).await
    };
    for (name, value) in HEADERS {
        let value = HeaderValue::from_static(value);
        response.headers_mut().insert(name, value);
    }
    response
}
