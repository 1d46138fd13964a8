//! Additive blending and shaders. A shader that does not compile is reported once, and what it
//! would have shaded is drawn plainly.

use super::Canvas;
use super::materials::{self, Finish, Materials};
use crate::pack::{KeyOf, ShaderId, pack};

/// macroquad has room for 32 materials, and panics past that. The rest are its own, the
/// screen's and a few for a game to load.
const MOST_MATERIALS: usize = 22;

impl Canvas {
    /// What `draw` draws adds its light to the picture, as fire and lasers do.
    ///
    /// ```
    /// use game::prelude::scenes::*;
    ///
    /// fn draw_glow(canvas: &mut Canvas, at: Vec2) {
    ///     canvas.additive(|canvas| canvas.circle(at, 12.0, Color::new(1.0, 0.5, 0.1, 0.4)));
    /// }
    /// ```
    pub fn additive(&mut self, draw: impl FnOnce(&mut Self)) {
        let finish = Finish {
            is_additive: true,
            ..self.batch.finish()
        };
        self.finished(finish, draw);
    }

    /// What `draw` draws goes through `shader`, which reads `params` as `Params`.
    pub fn shaded(
        &mut self,
        shader: impl KeyOf<ShaderId>,
        params: [f32; 4],
        draw: impl FnOnce(&mut Self),
    ) {
        let finish = Finish {
            shader: Some(ShaderId::of(shader)),
            params,
            ..self.batch.finish()
        };
        self.finished(finish, draw);
    }

    /// This frame's whole picture goes through `shader`, menus included. Touch buttons do not.
    pub fn shade_picture(&mut self, shader: impl KeyOf<ShaderId>, params: [f32; 4]) {
        let finish = Finish {
            shader: Some(ShaderId::of(shader)),
            params,
            is_additive: false,
        };
        if self.batch.materials.prepare(finish) {
            self.picture_finish = Some(finish);
        }
    }

    /// Finds the faults of every shader now, and not when each is first drawn with.
    pub(crate) fn check_shaders(&mut self) {
        for shader in (0..pack().shaders.len()).map(ShaderId::at) {
            if let Err(complaint) = materials::compile(shader.source(), false) {
                self.batch.materials.give_up(shader, &complaint);
            }
        }
    }

    fn finished(&mut self, finish: Finish, draw: impl FnOnce(&mut Self)) {
        let before = self.batch.finish();
        if self.batch.materials.prepare(finish) {
            self.batch.set_finish(finish);
        }
        draw(self);
        self.batch.set_finish(before);
    }
}

impl Materials {
    /// True if there is a material for it.
    fn prepare(&mut self, finish: Finish) -> bool {
        if let Some(shader) = finish.shader
            && !self.has(finish)
            && !self.broken.contains(&shader)
            && self.has(Finish::default())
        {
            let added = if self.count() < MOST_MATERIALS {
                self.add(finish.shader, finish.is_additive)
            } else {
                Err(format!("over the limit of {} shaders", MOST_MATERIALS - 2))
            };
            if let Err(complaint) = added {
                self.give_up(shader, &complaint);
            }
        }
        self.has(finish)
    }

    fn give_up(&mut self, shader: ShaderId, complaint: &str) {
        self.broken.push(shader);
        self.failures.push(locate(shader.path(), complaint));
    }
}

/// The first error in a driver's `complaint`, as `path:line: what`.
pub(super) fn locate(path: &str, complaint: &str) -> String {
    let errors = complaint
        .lines()
        .filter(|line| !line.contains("warning") && !line.contains("WARNING"));
    match errors.filter_map(line_and_cause).next() {
        Some((line, cause)) => format!("{path}:{line}: {cause}"),
        None => format!("{path}: {}", complaint.trim().replace('\n', " ")),
    }
}

fn line_and_cause(line: &str) -> Option<(u32, &str)> {
    let line = line.strip_prefix("ERROR: ").unwrap_or(line);
    let rest = line.strip_prefix("0:").or(line.strip_prefix("0("))?;
    let number = rest.split([':', '(', ')']).next()?.parse().ok()?;
    Some((number, rest.split_once(':')?.1.trim()))
}

#[cfg(test)]
mod tests {
    use super::locate;

    #[test]
    fn each_drivers_way_of_naming_a_line_is_understood() {
        let mesa = "Fragment shader error:\n0:3(1): warning: x\n0:12(5): error: `a' undeclared\n";
        let browser = "Fragment shader error:\nERROR: 0:12: 'a' : undeclared identifier\n";
        let nvidia = "Fragment shader error:\n0(12) : error C1008: undefined variable\n";
        let link = "Link shader error:\nno main\n";
        assert_eq!(
            [mesa, browser, nvidia, link].map(|complaint| locate("a.glsl", complaint)),
            [
                "a.glsl:12: error: `a' undeclared",
                "a.glsl:12: 'a' : undeclared identifier",
                "a.glsl:12: error C1008: undefined variable",
                "a.glsl: Link shader error: no main",
            ]
        );
    }
}
