//! How a scene asks for another. Requests wait until the current step or frame hook is over.

use super::Scene;
use super::fade::Fade;
use super::slot::Layer;
use std::collections::VecDeque;

/// Opens a scene by name, for `--scene`, `cargo xtask dev` and the stock screens.
#[derive(Clone, Copy)]
pub struct Route {
    /// The scene's type in snake case.
    pub name: &'static str,
    /// The scene to open first, when this one makes no sense alone.
    pub over: Option<&'static str>,
    /// Pushes or overlays the scene.
    pub open: fn(&mut Scenes),
}

pub(super) enum Request {
    Push(Layer),
    Pop,
    Clear,
    Restart,
    PopToGameplay,
}

/// Opens and closes scenes, as `cx.scenes`.
pub struct Scenes {
    pub(super) requests: VecDeque<Request>,
    pub(crate) fade: Option<Fade>,
    routes: Vec<Route>,
    quitting: bool,
}

impl Scenes {
    /// The first route is home.
    pub(crate) fn new(routes: Vec<Route>) -> Self {
        Self {
            requests: VecDeque::new(),
            fade: None,
            routes,
            quitting: false,
        }
    }

    /// Covers the current scene, which keeps its listeners but is neither stepped nor drawn.
    pub fn push(&mut self, scene: impl Scene) {
        self.requests
            .push_back(Request::Push(Layer::new(scene, false)));
    }

    /// Like `push`, but what is underneath is still stepped and drawn.
    pub fn overlay(&mut self, scene: impl Scene) {
        self.requests
            .push_back(Request::Push(Layer::new(scene, true)));
    }

    /// Ends the top scene. Ending the last one goes home.
    pub fn pop(&mut self) {
        self.requests.push_back(Request::Pop);
    }

    /// Ends the top scene, and pushes `scene` in its place.
    pub fn replace(&mut self, scene: impl Scene) {
        self.pop();
        self.push(scene);
    }

    /// Runs the top scene's cleanups, then its `create` again.
    pub fn restart(&mut self) {
        self.requests.push_back(Request::Restart);
    }

    /// Ends the scenes above the topmost gameplay scene, and restarts that.
    pub fn restart_gameplay(&mut self) {
        self.requests.push_back(Request::PopToGameplay);
        self.restart();
    }

    /// Ends every scene. Unless one is pushed after this, the game goes home.
    pub fn clear(&mut self) {
        self.requests.push_back(Request::Clear);
    }

    /// Ends every scene and opens a route, with whatever it needs underneath.
    pub fn go(&mut self, name: &str) -> Result<(), String> {
        let route = self.route(name)?;
        match route.over {
            Some(under) => self.go(under)?,
            None => self.clear(),
        }
        (route.open)(self);
        Ok(())
    }

    /// Ends the game after this frame. Offer it only if `cx.can_quit`.
    pub fn quit(&mut self) {
        self.quitting = true;
    }

    /// Whether `quit` has been called.
    pub fn quitting(&self) -> bool {
        self.quitting
    }

    /// The game's routes, then the stock screens'.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    pub(crate) fn route(&self, name: &str) -> Result<Route, String> {
        self.routes
            .iter()
            .find(|route| route.name == name)
            .copied()
            .ok_or_else(|| {
                let names: Vec<_> = self.routes.iter().map(|route| route.name).collect();
                format!("there is no scene {name:?}; there are {}", names.join(", "))
            })
    }
}
