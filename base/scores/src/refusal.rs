//! Why a request is turned down. `docs/score-server.md` lists the causes.

use crate::store::Entry;
use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};

/// A game goes by this, and a person by the words beside it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Request,
    Name,
    Missing,
    TooLarge,
    Replay,
    Start,
    Hashes,
    Unfinished,
    Rules,
    TooCostly,
    Copy,
    Busy,
    Server,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Refusal {
    pub cause: Cause,
    pub error: String,
    /// What a copy is a copy of.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub entry: Option<Box<Entry>>,
}

impl Cause {
    pub fn because(self, error: impl ToString) -> Refusal {
        Refusal {
            cause: self,
            error: error.to_string(),
            entry: None,
        }
    }

    fn status(self) -> StatusCode {
        match self {
            Self::Request | Self::Name => StatusCode::BAD_REQUEST,
            Self::Missing => StatusCode::NOT_FOUND,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Copy => StatusCode::CONFLICT,
            Self::Busy => StatusCode::TOO_MANY_REQUESTS,
            Self::Server => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        }
    }
}

/// Only the owner hears what went wrong with the server itself.
impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        crate::routes::log(&format!("error: {error:#}"));
        Cause::Server.because("the server has a fault, such as a full disk; try again later")
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.cause.status(), Json(self)).into_response()
    }
}
