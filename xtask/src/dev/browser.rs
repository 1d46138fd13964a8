//! `--web`: the game in a browser, as a debug build that is not packed.

use super::Stage;
use super::assets::Assets;
use super::server::Server;
use crate::built::{self, Built};
use crate::project::Project;
use crate::tools::{self, WASM, cargo};
use crate::web::site::{self, Site};
use anyhow::{Result, bail};
use lexopt::{Arg, Parser};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::ffi::OsString;

pub struct Browser<'a> {
    project: &'a Project,
    server: Server,
    /// They are printed once there is something to open.
    addresses: Vec<String>,
}

impl<'a> Browser<'a> {
    pub fn start(project: &'a Project, flags: &[OsString], lan: bool) -> Result<Self> {
        tools::require_target(WASM)?;
        let query = query_of(flags)?;
        let (server, addresses) = Server::start(lan)?;
        let addresses = addresses
            .into_iter()
            .map(|address| address + &query)
            .collect();
        Ok(Self {
            project,
            server,
            addresses,
        })
    }
}

impl Stage for Browser<'_> {
    fn build(&self) -> Result<Built> {
        built::compile(self.project, cargo(&format!("build --target {WASM}")))
    }

    fn launch(&mut self, built: &Built) -> Result<()> {
        let site = Site::for_editing(self.project, built, &self.server.next_build())?;
        self.server.publish_build(site);
        println!("Built for the web.");
        for address in self.addresses.drain(..) {
            println!("Playing at {address} until Ctrl+C");
        }
        Ok(())
    }

    fn send(&mut self, assets: &Assets) -> Result<bool> {
        // There are none until the build script has run here.
        let sounds = site::sounds(&assets.sounds()).unwrap_or_default();
        self.server.publish_news(assets, sounds);
        Ok(true)
    }

    fn is_wanted(&mut self) -> Result<bool> {
        Ok(true)
    }
}

/// `--scene play --bot` is `?scene=play&bot`.
fn query_of(flags: &[OsString]) -> Result<String> {
    let mut query = String::new();
    let mut parser = Parser::from_args(flags);
    while let Some(argument) = parser.next()? {
        let value = match argument {
            Arg::Long(name) => {
                let sign = if query.is_empty() { '?' } else { '&' };
                query += &format!("{sign}{name}");
                parser.optional_value()
            }
            Arg::Value(value) if !query.is_empty() => Some(value),
            other => bail!(other.unexpected()),
        };
        if let Some(value) = value {
            query += &format!(
                "={}",
                utf8_percent_encode(&value.to_string_lossy(), NON_ALPHANUMERIC)
            );
        }
    }
    Ok(query)
}
