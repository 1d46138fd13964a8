//! How a scene asks for another. Requests wait until the current step or frame hook is over.

use super::Scene;
use super::fade::Fade;
use super::slot::Layer;
use crate::typed::{Has, Program, Types, typed_mut};
use std::any::{Any, TypeId};
use std::collections::VecDeque;

/// Opens a scene by name, for `--scene`, `cargo xtask dev` and the stock screens.
#[derive(Clone, Copy)]
pub struct Route {
    /// It need not match the scene's type. The scene has this name however it is opened.
    pub name: &'static str,
    /// The scene to open first, when this one makes no sense alone.
    pub over: Option<&'static str>,
    /// Pushes or overlays the scene. It also runs once at launch, to tell which type of scene
    /// has this name, and that scene never starts.
    pub open: fn(&mut Scenes),
}

/// It is given the world.
pub(super) type Change = Box<dyn FnOnce(&mut dyn Any)>;

pub(super) enum Request {
    Push(Layer),
    Pop,
    Clear,
    Restart,
    PopToGameplay,
    SetUp(Change),
}

/// What a route's `open` was seen to do.
struct Opening {
    route: &'static str,
    /// The scene that is named after the route, or else the last that it opens.
    scene: Option<TypeId>,
    sets_up: bool,
}

/// Opens and closes scenes, as `cx.scenes`.
pub struct Scenes {
    pub(super) requests: VecDeque<Request>,
    pub(crate) fade: Option<Fade>,
    routes: Vec<Route>,
    openings: Vec<Opening>,
    quitting: bool,
}

impl Scenes {
    /// The first route is home.
    pub(crate) fn new(routes: Vec<Route>) -> Self {
        let mut trial = Self::with(routes.clone(), Vec::new());
        if cfg!(debug_assertions) {
            for route in &routes {
                trial.assert_stands(route);
            }
        }
        let openings = routes.iter().map(|route| trial.try_out(route)).collect();
        Self::with(routes, openings)
    }

    fn with(routes: Vec<Route>, openings: Vec<Opening>) -> Self {
        Self {
            requests: VecDeque::new(),
            fade: None,
            routes,
            openings,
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
        (route.open)(self);
        Ok(())
    }

    /// For a route's `open`: changes the world into one that its scene can show, such as a shop
    /// that is open. Call it once the scene that starts the run is open. From then on the run is
    /// not stored or recorded, as nobody played it.
    pub fn set_up<G: Types>(&mut self, change: fn(&mut G::World))
    where
        Program: Has<G>,
    {
        let change: Change = Box::new(move |world| change(typed_mut(world)));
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

    /// False for a route that only sets up a world.
    pub fn opens_a_scene(&self, route: &str) -> bool {
        self.opening(route).is_some_and(|own| own.scene.is_some())
    }

    /// Whether this route, or one under it, calls `set_up`.
    pub(crate) fn sets_up(&self, route: &str) -> bool {
        let under = self.route(route).ok().and_then(|route| route.over);
        self.opening(route).is_some_and(|own| own.sets_up)
            || under.is_some_and(|under| self.sets_up(under))
    }

    /// For the edit loop, which brings a world of its own.
    #[cfg(debug_assertions)]
    pub(crate) fn reopen(&mut self, route: Route) {
        (route.open)(self);
        self.requests
            .retain(|request| !matches!(request, Request::SetUp(_)));
    }

    pub(crate) fn has_requests(&self) -> bool {
        !self.requests.is_empty()
    }

    fn opening(&self, route: &str) -> Option<&Opening> {
        self.openings.iter().find(|own| own.route == route)
    }

    /// Of several routes to one type of scene, that with the type's name wins, or else the first.
    fn push_layer(&mut self, mut layer: Layer) {
        let opens_it = |opening: &&Opening| opening.scene == Some(layer.type_id);
        let own_name = self.opening(&layer.name).filter(opens_it);
        if let Some(opening) = own_name.or(self.openings.iter().find(opens_it)) {
            layer.name = opening.route.into();
        }
        self.requests.push_back(Request::Push(layer));
    }

    /// Each `over` must lead down to a route that stands alone. Otherwise a typo would show only
    /// when the route is opened.
    fn assert_stands(&self, route: &Route) {
        let mut upper = *route;
        for _ in &self.routes {
            let Some(over) = upper.over else {
                return;
            };
            match self.route(over) {
                Ok(under) => upper = under,
                Err(why) => panic!("the route {:?} opens over {over:?}, but {why}", upper.name),
            }
        }
        panic!(
            "the route {:?} opens over itself: give it, or one under it, `over: None`",
            upper.name
        );
    }

    fn try_out(&mut self, route: &Route) -> Opening {
        (route.open)(self);
        let mut named = None;
        let mut last = None;
        let mut sets_up = false;
        for request in self.requests.drain(..) {
            match request {
                Request::Push(layer) if layer.name == route.name => named = Some(layer.type_id),
                Request::Push(layer) => last = Some(layer.type_id),
                Request::SetUp(_) => sets_up = true,
                _ => {}
            }
        }
        Opening {
            route: route.name,
            scene: named.or(last),
            sets_up,
        }
    }
}
