//! The only source of game time: it turns "now" into a whole number of fixed steps.

/// Time is counted in millionths of a step.
/// Floats and `Duration` both lose or double a step now and then.
const STEP: u64 = 1_000_000;

/// What the clock does while the window is hidden or unfocused.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Background {
    /// Game time stands still.
    #[default]
    Pause,
    /// The game goes on, for as long as the system gives it frames.
    KeepRunning,
}

/// Game time. Scenes reach it through `cx.clock`, to slow it down or pause it.
///
/// ```
/// use game::kernel::Clock;
///
/// let mut clock = Clock::new(60);
/// clock.time_scale = 0.5;
/// clock.tick(0.0);
/// clock.tick(0.1);
/// while clock.take_step() {}
/// assert_eq!(clock.frame(), 3);
/// ```
#[derive(Debug)]
pub struct Clock {
    /// 1 is normal speed, 0.2 slow motion; 0 stops the steps while frames still draw.
    pub time_scale: f64,
    /// The most seconds that one tick may simulate, however long the gap before it.
    pub catch_up_clamp: f64,
    /// What happens while the player is in another window.
    pub background: Background,
    steps_per_second: u32,
    frame: u64,
    last_tick: Option<u64>,
    dt: u64,
    /// Game time that has passed but has not been stepped yet.
    owed: u64,
    forced_steps: u32,
    hitstop_left: u64,
    hitstop_scale: f64,
    pause_requested: bool,
    focused: bool,
    held: bool,
}

impl Clock {
    /// A running clock at time zero.
    pub fn new(steps_per_second: u32) -> Self {
        Self {
            time_scale: 1.0,
            catch_up_clamp: 0.1,
            background: Background::default(),
            steps_per_second: steps_per_second.max(1),
            frame: 0,
            last_tick: None,
            dt: 0,
            owed: 0,
            forced_steps: 0,
            hitstop_left: 0,
            hitstop_scale: 1.0,
            pause_requested: false,
            focused: true,
            held: false,
        }
    }

    /// Seconds in one step.
    pub fn step(&self) -> f64 {
        1.0 / f64::from(self.steps_per_second)
    }

    /// Game time in seconds, in whole steps.
    pub fn time(&self) -> f64 {
        self.frame as f64 / f64::from(self.steps_per_second)
    }

    /// Steps so far.
    pub fn frame(&self) -> u64 {
        self.frame
    }

    /// How far the picture is between the last step and the next, 0..1.
    pub fn alpha(&self) -> f32 {
        (self.owed % STEP) as f32 / STEP as f32
    }

    /// Seconds in the last tick, clamped but not scaled.
    /// It goes on while paused, so menus run on it.
    pub fn dt(&self) -> f64 {
        self.dt as f64 / STEP as f64 * self.step()
    }

    /// Multiplies the time scale by `scale` for the next `seconds` of unscaled time.
    pub fn hitstop(&mut self, scale: f64, seconds: f64) {
        self.hitstop_scale = scale;
        self.hitstop_left = self.hitstop_left.max(self.units(seconds));
    }

    /// Stops the steps until `resume`. Frames still draw.
    pub fn pause(&mut self) {
        self.pause_requested = true;
    }

    /// Undoes `pause`. The time that has passed is not caught up.
    pub fn resume(&mut self) {
        if self.pause_requested {
            self.pause_requested = false;
            self.skip_gap();
        }
    }

    /// True after `pause`, and while paused in the background.
    pub fn paused(&self) -> bool {
        self.pause_requested || self.paused_in_background()
    }

    /// True between `pause` and `resume`.
    pub(crate) fn was_told_to_pause(&self) -> bool {
        self.pause_requested
    }

    /// True while the clock stands still because the window lacks focus.
    pub fn paused_in_background(&self) -> bool {
        !self.focused && self.background == Background::Pause
    }

    /// Says whether the window has focus. Regaining it never undoes a `pause`.
    pub fn set_focused(&mut self, focused: bool) {
        if self.paused_in_background() {
            self.skip_gap();
        }
        self.focused = focused;
    }

    /// Runs `steps` steps on the next frame. It does nothing unless the clock is paused.
    pub fn advance_steps(&mut self, steps: u32) {
        if self.paused() {
            self.forced_steps = self.forced_steps.saturating_add(steps);
        }
    }

    /// Takes the game off the wall clock: only `App::advance` moves it.
    pub fn hold(&mut self) {
        self.held = true;
        self.owed = 0;
    }

    /// Undoes `hold`.
    pub fn release(&mut self) {
        if self.held {
            self.held = false;
            self.skip_gap();
        }
    }

    /// True between `hold` and `release`.
    pub fn held(&self) -> bool {
        self.held
    }

    /// Takes a tick source's "now" and works out how much simulation is due.
    pub fn tick(&mut self, now: f64) {
        if self.held {
            return;
        }
        let now = self.units(now);
        let clamp = self.units(self.catch_up_clamp);
        let last = self.last_tick.unwrap_or(now);
        self.last_tick = Some(now);
        self.dt = now.saturating_sub(last).min(clamp);
        if self.paused() {
            return;
        }
        let in_hitstop = self.spend_hitstop();
        let unscaled = (self.dt - in_hitstop) as f64 + in_hitstop as f64 * self.hitstop_scale;
        let scaled = |units: f64| (units * self.time_scale).round() as u64;
        // Steps left over from a batch that ended early count towards the clamp.
        let most = scaled(clamp as f64).saturating_add(self.owed % STEP);
        self.owed = self.owed.saturating_add(scaled(unscaled)).min(most);
    }

    /// Lets up to one step of game time pass, unscaled, and returns what is left of `units`.
    pub(crate) fn feed(&mut self, units: u64) -> u64 {
        self.dt = units.min(STEP);
        if !self.paused() {
            self.spend_hitstop();
            self.owed += self.dt;
        }
        units - self.dt
    }

    /// Counts one step and returns true, if one is due.
    pub fn take_step(&mut self) -> bool {
        if self.paused() {
            if self.forced_steps == 0 {
                return false;
            }
            self.forced_steps -= 1;
        } else {
            if self.owed < STEP {
                return false;
            }
            self.owed -= STEP;
        }
        self.frame += 1;
        true
    }

    /// Negative and NaN seconds come out as zero.
    pub(crate) fn units(&self, seconds: f64) -> u64 {
        (seconds * f64::from(self.steps_per_second) * STEP as f64).round() as u64
    }

    fn spend_hitstop(&mut self) -> u64 {
        let spent = self.dt.min(self.hitstop_left);
        self.hitstop_left -= spent;
        spent
    }

    /// Makes the next tick zero long, so that time spent away is not caught up.
    fn skip_gap(&mut self) {
        self.last_tick = None;
        self.forced_steps = 0;
    }
}
