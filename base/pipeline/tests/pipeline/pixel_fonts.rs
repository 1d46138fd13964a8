//! TTF files whose letters are squares on a grid.

use crate::font_file::{pixel_ttf, ttf};
use crate::fonts::{glyph, inked};
use crate::package::Package;

const DOTS: &[u8] = include_bytes!("files/dots.ttf");

#[test]
fn a_pixel_font_is_crisp_at_its_own_size() {
    let package = Package::with("fonts/dots.ttf", DOTS);
    package.add("fonts/right@16.ttf", DOTS);
    assert_eq!(package.build(), [""; 0]);
    let dots = glyph(&package, "Font::Dots", 'H');
    assert!(dots.0.iter().all(|level| matches!(level, 0 | 255)));
    assert_eq!(dots.1, "0 2 5");
    assert_eq!(dots, glyph(&package, "Font::Right", 'H'));
}

#[test]
fn its_grid_may_be_shifted_or_overlap_or_not_divide_the_em() {
    for (square, overlap, shift) in [(10, 0, 0), (10, 0, 5), (7, 0, 0), (10, 1, 0)] {
        let package = Package::with("fonts/a.ttf", pixel_ttf(square, overlap, shift));
        let (pixels, _) = glyph(&package, "Font::A", 'H');
        assert_eq!(pixels, inked("#. #. #. ##"), "{square} {overlap} {shift}");
    }
}

#[test]
fn a_multiple_of_its_size_is_crisp_too() {
    // Its own size is 11.43.
    let package = Package::with("fonts/a@23.ttf", pixel_ttf(7, 0, 0));
    assert_eq!(package.build(), [""; 0]);
    let doubled = "##.. ".repeat(6) + "#### ####";
    assert_eq!(glyph(&package, "Font::A", 'H').0, inked(&doubled));
}

#[test]
fn a_size_that_smears_is_kept_with_a_warning() {
    let package = Package::with("fonts/dots@12.ttf", DOTS);
    package.warns("assets/fonts/dots@12.ttf: ", &["smears", "@16"]);
    assert_eq!(
        package.run(r#"println!("{}", Font::Dots.line_height())"#),
        ["6"]
    );
}

#[test]
fn any_other_font_is_12_px() {
    let package = Package::with("fonts/box.ttf", ttf('H'));
    let manrope = include_bytes!("../../../assets/smooth/fonts/manrope.ttf");
    package
        .add("fonts/a.ttf", manrope)
        .add("fonts/b@12.ttf", manrope);
    assert_eq!(package.build(), [""; 0]);
    assert_eq!(
        glyph(&package, "Font::A", 'H'),
        glyph(&package, "Font::B", 'H')
    );
    assert_eq!(glyph(&package, "Font::Box", 'H').1, "1 2 9");
}
