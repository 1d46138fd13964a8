//! `cargo xtask new`: makes this checkout your game, or renames the game that it is.
//! It plans every change first, and makes all of them or none.

mod backup;
mod identity;
mod rename;
mod starter;

use crate::base::layout::{self, Layout};
use crate::base::{self, Base, marks};
use crate::files::{self, Files, Job, Plan};
use crate::project::Project;
use crate::{git, tools};
use anyhow::{Context, Result, ensure};
use identity::Identity;
use lexopt::prelude::*;
use std::path::Path;
use toml_edit::Item;

#[derive(Default)]
struct Request {
    name: Option<String>,
    title: Option<String>,
    id: Option<String>,
    starter: Option<String>,
}

pub fn run(project: &Project, arguments: lexopt::Parser) -> Result<()> {
    let request = parse(arguments)?;
    let root = &project.root;
    let identity = choose_identity(project, &request)?;
    let is_template = base::is_template(root);
    ensure!(
        is_template || request.starter.is_none(),
        "this is already a game, and a starter would replace it; begin from a fresh template"
    );
    if git::tracks(root) {
        git::require_clean(root)?;
    }

    let mut plan = Plan::new(root);
    let named = files::list(root, |path| ["Cargo.toml", "README.md"].contains(&path))?;
    let mut named = files::read(root, named.files)?;
    let mut starters_keys = Item::None;
    if is_template {
        let layout = base::read_layout(root)?;
        named.extend(remove_the_template(root, &layout, &mut plan)?);
        if let Some(name) = &request.starter {
            starters_keys = starter::replace_the_sample(root, &layout, name, &mut plan)?;
        }
        pristine_base(root)?.record(git::origin(root).as_deref(), &mut plan)?;
    }
    let manifest = files::text_of(&named, "Cargo.toml").context("Cargo.toml is not a text file")?;
    let manifest = rename::manifest(manifest, &identity, &starters_keys)?;
    plan.write("Cargo.toml", manifest);
    if let Some(readme) = files::text_of(&named, "README.md") {
        plan.write("README.md", rename::readme(readme, &identity.title));
    }

    let mut report = Vec::from_iter(backup::add_to(&mut plan, root)?);
    if !is_template && identity.id != project.game.id {
        let old_id = &project.game.id;
        report.push(format!(
            "Saves are filed by id. To keep those made so far, add --id {old_id}"
        ));
    }
    report.push(format!(
        "This is now {} ({}). Commit it, then: cargo run",
        identity.title, identity.id
    ));
    let job = Job {
        command: "new".into(),
        refreshes_lock: true,
        report: report.join("\n"),
        unsettled: None,
    };
    job.carry_out(plan)
}

fn parse(mut arguments: lexopt::Parser) -> Result<Request> {
    let mut request = Request::default();
    while let Some(argument) = arguments.next()? {
        match argument {
            Value(name) if request.name.is_none() => request.name = Some(name.string()?),
            Long("title") => request.title = Some(arguments.value()?.string()?),
            Long("id") => request.id = Some(arguments.value()?.string()?),
            Long("starter") => request.starter = Some(arguments.value()?.string()?),
            _ => return Err(argument.unexpected().into()),
        }
    }
    Ok(request)
}

fn choose_identity(project: &Project, request: &Request) -> Result<Identity> {
    let name = request.name.clone();
    let name = name.context("give the game a name: cargo xtask new NAME")?;
    let mut id = request.id.clone();
    let id_was_set = project.game.id != identity::default_id(&project.name);
    if id.is_none() && id_was_set {
        id = Some(project.game.id.clone());
    }
    let identity = Identity::new(name, request.title.clone(), id)?;

    let lock = tools::read(&project.lock_file)?;
    // These go with the template, and leave their names free.
    let is_the_templates = |folder: &str| {
        let manifest = format!("{folder}/{}/Cargo.toml", identity.name);
        base::is_template(&project.root) && project.root.join(manifest).exists()
    };
    let is_locked = lock.contains(&format!("name = \"{}\"", identity.name))
        && !["starters", "template"].into_iter().any(is_the_templates);
    ensure!(
        !is_locked || identity.name == project.name,
        "{:?} is the name of a crate that the game depends on",
        identity.name
    );
    Ok(identity)
}

/// Plans to remove the template's files and marked lines. Gives the files that may have had marks,
/// without them.
fn remove_the_template(root: &Path, layout: &Layout, plan: &mut Plan) -> Result<Files> {
    let is_templates = |path: &str| layout.template.contains(path);
    for path in files::list(root, |path| layout.template.leads_to(path))?.files {
        plan.remove(&path);
    }
    let may_have_marks =
        |path: &str| layout.marked.leads_to(path) && !is_templates(path) && !layout.is_litter(path);
    let mut marked = files::read(root, files::list(root, may_have_marks)?.files)?;
    for (path, contents) in &mut marked {
        *contents = marks::prune(path, contents)?;
        plan.write(path, contents.clone());
    }
    Ok(marked)
}

/// In a clone, the base as it came: what was committed since is the owner's, for `update` to keep.
fn pristine_base(root: &Path) -> Result<Base> {
    if let Some(tree) = git::tree_from_origin(root) {
        let as_cloned = git::read_tree(root, &tree)?;
        if as_cloned.contains_key(layout::FILE) {
            return Base::in_files(&as_cloned);
        }
    }
    Base::in_folder(root)
}
