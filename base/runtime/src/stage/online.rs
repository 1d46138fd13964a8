//! What a scene can do with the network. Without the feature `online` only `send_score` and
//! `rival` are there, and they do nothing.

use super::Ctx;
use crate::services::ghost::GhostRun;

impl Ctx {
    /// Offers the run as it stands to the online boards. A run that ends is offered without this,
    /// so it is for a game that has no `is_over`.
    pub fn send_score(&mut self) {
        #[cfg(feature = "online")]
        self.online.scores.offer(&self.run, self.calendar.today());
    }

    /// The ghost of the entry that the player has chosen to race. Call it in the play scene's
    /// `create`, once the run has started.
    pub fn rival(&self) -> Option<GhostRun> {
        #[cfg(feature = "online")]
        return self.challenge()?.rival.clone().map(GhostRun::playing);
        #[cfg(not(feature = "online"))]
        None
    }
}

#[cfg(feature = "online")]
pub(crate) use with_the_feature::{Challenge, Online};

#[cfg(feature = "online")]
mod with_the_feature {
    use super::Ctx;
    use crate::platform::network::{Answer, Network, Request};
    use crate::rules::rules;
    use crate::services::events::{HookId, HookKind};
    use crate::services::{recording::Recording, scores::Scores};
    use crate::stage::Scope;
    use crate::stage::signals::Signal;
    use serde_json::Value;

    pub(crate) struct Online {
        pub network: Box<dyn Network>,
        pub scores: Scores,
        /// It lasts until the player leaves the gameplay.
        pub challenge: Option<Challenge>,
        /// Opens the screen that plays a replay, with its player's name.
        pub watch: fn(&mut Ctx, String, Recording),
        /// The number of the last run that was seen to be over.
        pub ended_run: u64,
    }

    /// The day's run or a race, as chosen on a board.
    pub(crate) struct Challenge {
        pub start: Value,
        pub rival: Option<Recording>,
    }

    impl Ctx {
        /// `None` once a run has begun in another way.
        pub(crate) fn challenge(&self) -> Option<&Challenge> {
            let challenge = self.online.challenge.as_ref()?;
            let start = rules().write_start(&*self.run.recording().any_start());
            (challenge.start == start).then_some(challenge)
        }

        pub(crate) fn queue_challenge(&mut self) {
            if let Some(challenge) = &self.online.challenge {
                self.run.queue_start(&challenge.start);
            }
        }

        /// Call it before the scenes change, as the next may start another run.
        pub(crate) fn offer_run_if_over(&mut self) {
            if self.run.is_over() && self.online.ended_run != self.run.number() {
                self.online.ended_run = self.run.number();
                self.send_score();
            }
        }

        pub(crate) fn tick_scores(&mut self) {
            let Online {
                network, scores, ..
            } = &mut self.online;
            scores.tick(
                self.clock.dt(),
                &**network,
                &mut self.toasts,
                &self.telemetry,
            );
        }
    }

    impl<S> Scope<S> {
        /// Sends a request, and calls `then` once with what comes of it, in a later frame. That may
        /// be while the scene is paused or covered. If the scene ends first, the request is given up.
        ///
        /// ```
        /// use game::prelude::scenes::*;
        ///
        /// struct News(String);
        ///
        /// impl Scene for News {
        ///     fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        ///         let request = Request::get("https://example.com/news.txt");
        ///         scope.request(cx, request, |news, _, answer| match answer {
        ///             Ok(response) if response.is_ok() => news.0 = response.text(),
        ///             _ => news.0.clear(),
        ///         });
        ///     }
        /// }
        /// ```
        pub fn request(
            &mut self,
            cx: &mut Ctx,
            request: Request,
            then: impl FnOnce(&mut S, &mut Ctx, Answer) + 'static,
        ) -> HookId {
            let mut pending = cx.online.network.send(request);
            let mut then = Some(then);
            self.hook(cx, HookKind::Listener, move |scene, cx, signal| {
                let Signal::Frame = signal else { return false };
                let Some(answer) = pending.answer() else {
                    return false;
                };
                if let Some(then) = then.take() {
                    then(scene, cx, answer);
                }
                true
            })
        }
    }
}
