//! The heroes: buying one, and choosing which to play as.

use crate::logic::Skin;
use crate::prelude::scenes::*;
use crate::scenes::view::hero_art;

#[derive(Default)]
pub struct Skins(Menu);

impl Scene for Skins {
    fn create(&mut self, _: &mut Ctx, scope: &mut Scope<Self>) {
        scope.cleanup(|_, cx| cx.toasts.withdraw(Text::SkinsTooDear));
    }

    fn frame(&mut self, cx: &mut Ctx, _: &mut Scope<Self>) {
        self.0.show(cx, Some(Text::SkinsTitle), |menu, cx| {
            menu.label(Text::SkinsPurse {
                count: cx.save.load().coins,
            });
            for skin in Skin::ALL {
                row(skin, menu, cx);
            }
            if menu.back(Text::MenuBack) {
                cx.scenes.pop();
            }
        });
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

fn row(skin: Skin, menu: &mut Menu, cx: &mut Ctx) {
    let save = cx.save.load();
    let art = hero_art(skin);
    let step = cx.clock.frame() as u32;
    let (icon, note) = if save.appearance == skin {
        (art.run.looped(step, 5), Text::SkinsWorn)
    } else if save.owns(skin) {
        (art.idle.looped(step, 10), Text::SkinsOwned)
    } else {
        (
            art.idle.frames()[0],
            Text::SkinsCoins {
                count: skin.price(),
            },
        )
    };
    let chosen = menu.entry(Some(icon), skin.name(), Some(note));
    if !save.owns(skin) && save.coins < skin.price() {
        menu.dim();
    }
    if chosen {
        choose(skin, cx);
    }
}

fn choose(skin: Skin, cx: &mut Ctx) {
    let save = cx.save.load();
    if save.owns(skin) {
        cx.toasts.withdraw(Text::SkinsTooDear);
        cx.save.edit().wear(skin);
    } else if save.coins >= skin.price() {
        let purse = Text::SkinsLeft {
            count: save.coins - skin.price(),
        };
        let question = Text::SkinsBuy {
            count: skin.price(),
            hero: cx.i18n.plain(skin.name()),
        };
        cx.toasts.withdraw(Text::SkinsTooDear);
        Confirm::ask_about(cx, question, Some(purse), move |cx| buy(skin, cx));
    } else {
        cx.toasts.show(Text::SkinsTooDear);
    }
}

fn buy(skin: Skin, cx: &mut Ctx) {
    let bought = cx.save.edit().wear(skin);
    if bought {
        cx.sound.play(Sfx::Unlock);
        cx.state.set(state::COINS, cx.save.load().coins);
    }
}
