//! The choice between waves. It reaches the rules as a command, so replays have it.
//! The clock runs on under it, as the arena is empty and the last sparks are still flying.

use crate::logic::Upgrade;
use crate::prelude::scenes::*;

pub struct Upgrades(Menu);

impl Default for Upgrades {
    fn default() -> Self {
        Self(Menu::after(0.8))
    }
}

impl Scene for Upgrades {
    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, Some(Text::UpgradeTitle), |menu, cx| {
            let mut chosen = None;
            for &upgrade in &cx.run.world().offer {
                let (icon, name) = describe(upgrade);
                if menu.entry(Some(icon), name, None) {
                    chosen = Some(upgrade);
                }
            }
            if let Some(upgrade) = chosen {
                cx.command(upgrade);
            }
        });
        if cx.run.world().offer.is_empty() {
            cx.scenes.pop();
        }
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

fn describe(upgrade: Upgrade) -> (Sprite, Text<'static>) {
    match upgrade {
        Upgrade::Spread => (Sprite::UpgradeSpread, Text::UpgradeSpread),
        Upgrade::Rapid => (Sprite::UpgradeRapid, Text::UpgradeRapid),
        Upgrade::Repair => (Sprite::UpgradeRepair, Text::UpgradeRepair),
        Upgrade::Pierce => (Sprite::UpgradePierce, Text::UpgradePierce),
        Upgrade::Bounce => (Sprite::UpgradeBounce, Text::UpgradeBounce),
        Upgrade::Engine => (Sprite::UpgradeEngine, Text::UpgradeEngine),
    }
}
