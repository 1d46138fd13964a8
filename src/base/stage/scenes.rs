//! How a scene asks for another. Requests wait until the current step or frame hook is over.

use super::Scene;
use super::fade::Fade;
use super::slot::Layer;
use crate::contract::World;
use std::any::TypeId;
use std::collections::VecDeque;

/// Opens a scene by name, for `--scene`, `cargo xtask dev` and the stock screens.
#[derive(Clone, Copy)]
pub struct Route {
    /// The scene's name, however it is opened. It need not match the scene's type.
    pub name: &'static str,
    /// The scene to open first, when this one makes no sense alone.
    pub over: Option<&'static str>,
    /// Pushes or overlays the scene. It also runs once at launch, to tell which type of scene
    /// has this name, and that scene never starts.
    pub open: fn(&mut Scenes),
}

pub(super) enum Request {
    Push(Layer),
    Pop,
    Clear,
    Restart,
    PopToGameplay,
    SetUp(fn(&mut World)),
}

/// Opens and closes scenes, as `cx.scenes`.
pub struct Scenes {
    pub(super) requests: VecDeque<Request>,
    pub(crate) fade: Option<Fade>,
    routes: Vec<Route>,
    /// The type of scene that each route opens.
    names: Vec<(TypeId, &'static str)>,
    quitting: bool,
}

impl Scenes {
    /// The first route is home.
    pub(crate) fn new(routes: Vec<Route>) -> Self {
        let mut trial = Self::named(routes.clone(), Vec::new());
        let mut names = Vec::new();
        for route in &routes {
            (route.open)(&mut trial);
            if let Some(layer) = trial.last_pushed() {
                names.push((layer.type_id, route.name));
            }
            trial.requests.clear();
        }
        Self::named(routes, names)
    }

    fn named(routes: Vec<Route>, names: Vec<(TypeId, &'static str)>) -> Self {
        Self {
            requests: VecDeque::new(),
            fade: None,
            routes,
            names,
            quitting: false,
        }
    }

    /// Covers the current scene, which keeps its listeners but is neither stepped nor drawn.
    pub fn push(&mut self, scene: impl Scene) {
        self.push_layer(Layer::new(scene, false));
    }

    /// Like `push`, but what is underneath is still stepped and drawn.
    pub fn overlay(&mut self, scene: impl Scene) {
        self.push_layer(Layer::new(scene, true));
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
        self.open(route);
        Ok(())
    }

    /// For a route's `open`: changes the world into one that its scene can show, such as a shop
    /// that is open. From then on the run is not stored or recorded, as nobody played it.
    pub fn set_up(&mut self, change: fn(&mut World)) {
        self.requests.push_back(Request::SetUp(change));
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

    /// Two routes may open one type of scene, and then each gives it its own name.
    pub(super) fn open(&mut self, route: Route) {
        let earlier_requests = self.requests.len();
        (route.open)(self);
        if self.requests.len() > earlier_requests
            && let Some(layer) = self.last_pushed()
        {
            layer.name = route.name.into();
        }
    }

    /// For the edit loop, which brings a world of its own.
    #[cfg(debug_assertions)]
    pub(crate) fn reopen(&mut self, route: Route) {
        self.open(route);
        self.requests
            .retain(|request| !matches!(request, Request::SetUp(_)));
    }

    pub(crate) fn has_requests(&self) -> bool {
        !self.requests.is_empty()
    }

    fn push_layer(&mut self, mut layer: Layer) {
        let route = self.names.iter().find(|(id, _)| *id == layer.type_id);
        if let Some(&(_, name)) = route {
            layer.name = name.into();
        }
        self.requests.push_back(Request::Push(layer));
    }

    fn last_pushed(&mut self) -> Option<&mut Layer> {
        let mut newest_first = self.requests.iter_mut().rev();
        newest_first.find_map(|request| match request {
            Request::Push(layer) => Some(layer),
            _ => None,
        })
    }
}
