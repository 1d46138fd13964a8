//! The only source of game time: it turns "now" into a whole number of fixed steps.

/// Time is counted in millionths of a step. Floats and `Duration` both lose or double a step now and then.
const STEP: u64 = 1_000_000;

/// What the clock does while the window is hidden or unfocused.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Background {
    #[default]
    Pause,
    KeepRunning,
}

#[derive(Debug)]
pub struct Clock {
    /// 1 is normal speed, 0.2 slow motion; 0 stops the steps while frames still draw.
    pub time_scale: f64,
    /// The most seconds that one tick may simulate, however long the gap before it.
    pub catch_up_clamp: f64,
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
    pub const DEFAULT_RATE: u32 = 60;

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

    /// Seconds in the last tick, clamped but not scaled. It goes on while paused, so menus run on it.
    pub fn dt(&self) -> f64 {
        self.dt as f64 / STEP as f64 * self.step()
    }

    /// Multiplies the time scale by `scale` for the next `seconds` of unscaled time.
    pub fn hitstop(&mut self, scale: f64, seconds: f64) {
        self.hitstop_scale = scale;
        self.hitstop_left = self.hitstop_left.max(self.units(seconds));
    }

    pub fn pause(&mut self) {
        self.pause_requested = true;
    }

    pub fn resume(&mut self) {
        if std::mem::take(&mut self.pause_requested) {
            self.skip_gap();
        }
    }

    pub fn paused(&self) -> bool {
        self.pause_requested || self.paused_in_background()
    }

    pub fn paused_in_background(&self) -> bool {
        !self.focused && self.background == Background::Pause
    }

    /// Kept apart from `pause`, so that coming back never undoes a pause the player asked for.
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

    /// Takes the game off the wall clock: only `Game::advance` moves it.
    pub fn hold(&mut self) {
        (self.held, self.owed) = (true, 0);
    }

    pub fn release(&mut self) {
        if std::mem::take(&mut self.held) {
            self.skip_gap();
        }
    }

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
        self.dt = now
            .saturating_sub(self.last_tick.replace(now).unwrap_or(now))
            .min(clamp);
        if self.paused() {
            return;
        }
        let dipped = self.spend_hitstop();
        let unscaled = (self.dt - dipped) as f64 + dipped as f64 * self.hitstop_scale;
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
        match self.paused() {
            true if self.forced_steps > 0 => self.forced_steps -= 1,
            false if self.owed >= STEP => self.owed -= STEP,
            _ => return false,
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
