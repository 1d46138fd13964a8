//! The game's side of requests and online scores, in the harness. The server is a fake.

mod fake;
mod requests;
mod screens;
mod sending;
