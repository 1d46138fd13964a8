//! The command line.

use anyhow::{Context, Result, ensure};
use base_scores::Game;
use base_scores::store::Store;
use lexopt::prelude::*;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use tokio::net::TcpListener;

const USAGE: &str = "Usage: base-scores --data FILE, and one of
  --game PROGRAM [--port N]   serve that game's boards on 127.0.0.1
  --remove ID                 remove an entry for good
  --backup FILE               copy the scores to a new file";
const USUAL_PORT: u16 = 8787;

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    match run().await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // lexopt's own words have its cause in them already.
            match error.downcast_ref::<lexopt::Error>() {
                Some(error) => eprintln!("error: {error}"),
                None => eprintln!("error: {error:#}"),
            }
            ExitCode::FAILURE
        }
    }
}

async fn run() -> Result<()> {
    let [mut data, mut game, mut backup] = [const { None::<PathBuf> }; 3];
    let mut port = USUAL_PORT;
    let mut unwanted = None;
    let mut arguments = lexopt::Parser::from_env();
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("data") => data = Some(arguments.value()?.into()),
            Long("game") => game = Some(arguments.value()?.into()),
            Long("port") => port = arguments.value()?.parse()?,
            Long("remove") => unwanted = Some(arguments.value()?.parse()?),
            Long("backup") => backup = Some(arguments.value()?.into()),
            Long("help") | Short('h') => {
                println!("{USAGE}");
                return Ok(());
            }
            _ => return Err(argument.unexpected().into()),
        }
    }
    let data = data.context(USAGE)?;
    match (game, unwanted, backup) {
        (Some(game), None, None) => serve(&data, &game, port).await,
        (None, Some(id), None) => remove(&data, id),
        (None, None, Some(copy)) => back_up(&data, &copy),
        _ => anyhow::bail!(USAGE),
    }
}

async fn serve(data: &Path, program: &Path, port: u16) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
    let listener = listener.with_context(|| format!("listening on port {port}"))?;
    let game = Game::ask(program).await?;
    let store = Store::open(data)?;
    store
        .declare(&game.id, &game.boards)
        .with_context(|| data.display().to_string())?;
    if !cfg!(target_os = "linux") {
        eprintln!("warning: only Linux caps a check's memory, so host the server there");
    }
    println!(
        "Serving the boards of {} {} at http://{}",
        game.id,
        game.version,
        listener.local_addr()?
    );
    base_scores::serve(listener, game, store).await
}

fn remove(data: &Path, id: i64) -> Result<()> {
    let removed = open_existing(data)?.remove(id)?;
    let entry = removed.with_context(|| format!("there is no entry {id}"))?;
    println!(
        "Removed {:?}, with {} on the board {}.",
        entry.name, entry.score, entry.board
    );
    Ok(())
}

fn back_up(data: &Path, copy: &Path) -> Result<()> {
    ensure!(!copy.exists(), "{} is there already", copy.display());
    open_existing(data)?.back_up(copy)?;
    println!("Copied the scores to {}.", copy.display());
    Ok(())
}

/// A slip in the name must not make an empty file, and back that up.
fn open_existing(data: &Path) -> Result<Store> {
    ensure!(data.is_file(), "there is no file {}", data.display());
    Store::open(data)
}
