//! PNG files in, atlas pages out.

use crate::package::Package;
use macroquad::texture::Image;
use rig::media::{dot, png, rgba};
use std::fs;

/// Page, x, y, width and height.
pub type Region = [usize; 5];

/// A Rust statement that prints the region in `r`.
pub const PRINT_REGION: &str =
    r#"println!("{} {} {} {} {}", r.page, r.x, r.y, r.width, r.height);"#;

/// A Rust statement that prints each animation, with its frames and its seconds.
pub const PRINT_ANIMS: &str =
    r#"for anim in Anim::ALL { println!("{anim:?} {:?} {}", anim.frames(), anim.seconds()) }"#;

pub fn parse_region(line: &str) -> Region {
    line.split(' ')
        .map(|number| number.parse().unwrap())
        .collect::<Vec<_>>()
        .try_into()
        .unwrap()
}

pub fn page(package: &Package, number: usize) -> Image {
    let read = |folder| fs::read(package.out().join(format!("{folder}/{number}.png")));
    let file = read("atlas").or(read("pictures")).unwrap();
    Image::from_file_with_format(&file, None).unwrap()
}

pub fn pixels(page: &Image, [_, x, y, width, height]: Region) -> Vec<u8> {
    (y..y + height)
        .flat_map(|y| &page.bytes[(y * page.width() + x) * 4..][..width * 4])
        .copied()
        .collect()
}

/// The pixels of each of `sprites`, a Rust expression.
pub fn pictures(package: &Package, sprites: &str) -> Vec<Vec<u8>> {
    let lines = package.run(&format!(
        "for r in {sprites}.iter().map(|s| s.region()) {{ {PRINT_REGION} }}"
    ));
    let regions = lines.iter().map(|line| parse_region(line));
    regions
        .map(|region| pixels(&page(package, region[0]), region))
        .collect()
}

fn regions(package: &Package) -> Vec<Region> {
    let lines = package.run(&format!(
        "for r in Sprite::ALL.iter().map(|s| s.region()) {{ {PRINT_REGION} }}"
    ));
    lines.iter().map(|line| parse_region(line)).collect()
}

#[test]
fn every_colour_type_and_depth_gives_its_pixels() {
    let black = [0, 0, 0, 255];
    let white = [255; 4];
    let two =
        |colour_type, depth, extra: &[_], row: &[u8]| png((2, 1), colour_type, depth, extra, row);
    let palette: &[_] = &[(b"PLTE", &[1, 2, 3, 4, 5, 6][..]), (b"tRNS", &[9])];
    let from_palette = [[1, 2, 3, 9], [4, 5, 6, 255]];
    let cases = [
        (two(0, 1, &[], &[0b0100_0000]), [black, white]),
        (two(0, 2, &[], &[0b0111_0000]), [[85, 85, 85, 255], white]),
        (two(0, 4, &[], &[0x1f]), [[17, 17, 17, 255], white]),
        (
            two(0, 8, &[(b"tRNS", &[0, 7])], &[7, 0]),
            [[7, 7, 7, 0], black],
        ),
        (two(0, 16, &[], &[7, 7, 0, 0]), [[7, 7, 7, 255], black]),
        (
            two(0, 16, &[(b"tRNS", &[7, 7])], &[7, 7, 0, 0]),
            [[7, 7, 7, 0], black],
        ),
        (two(2, 8, &[], &[1, 2, 3, 0, 0, 0]), [[1, 2, 3, 255], black]),
        (
            two(2, 8, &[(b"tRNS", &[0, 1, 0, 2, 0, 3])], &[1, 2, 3, 0, 0, 0]),
            [[1, 2, 3, 0], black],
        ),
        (
            two(2, 16, &[], &[1, 1, 2, 2, 3, 3, 0, 0, 0, 0, 0, 0]),
            [[1, 2, 3, 255], black],
        ),
        (two(3, 1, palette, &[0b0100_0000]), from_palette),
        (two(3, 2, palette, &[0b0001_0000]), from_palette),
        (two(3, 4, palette, &[0x01]), from_palette),
        (two(3, 8, palette, &[0, 1]), from_palette),
        (
            two(3, 8, &palette[..1], &[0, 1]),
            [[1, 2, 3, 255], [4, 5, 6, 255]],
        ),
        (two(4, 8, &[], &[7, 9, 0, 255]), [[7, 7, 7, 9], black]),
        (
            two(4, 16, &[], &[7, 7, 9, 9, 0, 0, 255, 255]),
            [[7, 7, 7, 9], black],
        ),
        (
            two(6, 8, &[], &[1, 2, 3, 4, 5, 6, 7, 8]),
            [[1, 2, 3, 4], [5, 6, 7, 8]],
        ),
        (
            two(
                6,
                16,
                &[],
                &[1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8],
            ),
            [[1, 2, 3, 4], [5, 6, 7, 8]],
        ),
        (
            include_bytes!("files/interlaced.png").to_vec(),
            [[255, 0, 0, 255], [0, 0, 255, 255]],
        ),
    ];
    let package = Package::new();
    for (i, (file, _)) in cases.iter().enumerate() {
        package.add(&format!("sprites/case{i:02}.png"), file);
    }
    let found: Vec<_> = regions(&package)
        .into_iter()
        .map(|region| pixels(&page(&package, 0), region))
        .collect();
    assert_eq!(found, cases.map(|(_, expected)| expected.concat()));
}

#[test]
fn sprites_are_whole_extruded_and_apart() {
    let package = Package::new();
    let mut random = oorandom::Rand32::new(1);
    let mut sprites = Vec::new();
    for i in 0..150 {
        let width = random.rand_range(1..40);
        let height = random.rand_range(1..40);
        sprites.push(Vec::from_iter(
            (0..width * height * 4).map(|_| random.rand_u32() as u8),
        ));
        package.add(
            &format!("sprites/s{i:03}.png"),
            rgba(width, height, &sprites[i]),
        );
    }
    let regions = regions(&package);
    let page = page(&package, 0);
    assert!(
        page.width() * page.height() <= 512 * 512 && regions.iter().all(|region| region[0] == 0)
    );
    for (i, &[_, x, y, width, height]) in regions.iter().enumerate() {
        let nearest = |at: usize, side: usize| at.clamp(1, side) - 1;
        let framed = (0..height + 2).flat_map(|y| (0..width + 2).map(move |x| (x, y)));
        let framed = framed.flat_map(|(x, y)| {
            &sprites[i][(nearest(y, height) * width + nearest(x, width)) * 4..][..4]
        });
        assert!(
            framed.eq(&pixels(&page, [0, x - 1, y - 1, width + 2, height + 2])),
            "sprite {i}"
        );
        // Two extruded edges and one clear pixel.
        let apart = |a: &Region, b: &Region| a[1] + a[3] + 3 <= b[1] || a[2] + a[4] + 3 <= b[2];
        assert!(
            regions[..i]
                .iter()
                .all(|other| apart(other, &regions[i]) || apart(&regions[i], other))
        );
    }
}

#[test]
fn the_longest_sides_fit_and_one_pixel_more_is_refused() {
    let package = Package::new();
    let sizes = [(4096, 1), (1, 4096), (4093, 2)];
    for (i, (width, height)) in sizes.into_iter().enumerate() {
        package.add(
            &format!("sprites/s{i}.png"),
            rgba(
                width,
                height,
                &vec![i as u8 + 1; (width * height * 4) as usize],
            ),
        );
    }
    for (i, region) in regions(&package).into_iter().enumerate() {
        let page = page(&package, region[0]);
        let (width, height) = sizes[i];
        assert!(page.width().max(page.height()) <= 4096);
        assert_eq!(
            pixels(&page, region),
            vec![i as u8 + 1; (width * height * 4) as usize]
        );
    }
    package.add("sprites/wide.png", rgba(4097, 1, &[0; 4097 * 4]));
    package.warns(
        "assets/sprites/wide.png: 4097x1",
        &["4096", "scale it down"],
    );
}

#[test]
fn what_one_page_cannot_hold_goes_on_the_next() {
    let package = Package::new();
    let file = png((500, 500), 0, 1, &[], &[0xff; 63 * 500]);
    for number in 0..65 {
        package.add(&format!("sprites/s{number}.png"), &file);
    }
    let last = regions(&package).into_iter().max().unwrap();
    assert_eq!(last[0], 1);
    assert!(pixels(&page(&package, 1), last) == [255; 500 * 500 * 4]);
}

#[test]
fn numbered_files_are_frames_in_the_order_of_their_numbers() {
    let package = Package::new();
    for name in [
        "run_10", "run_2", "run_1", "Idle (2)", "Idle (1)", "fly/00", "fly/01", "level1", "7", "8",
    ] {
        package.add(&format!("sprites/{name}.png"), dot());
    }
    let anims =
        package.run(r#"for anim in Anim::ALL { println!("{anim:?} {:?}", anim.frames()) }"#);
    assert_eq!(
        anims,
        [
            "Fly [Fly00, Fly01]",
            "Idle [Idle1, Idle2]",
            "Run [Run1, Run2, Run10]"
        ]
    );
}

#[test]
fn two_files_for_one_frame_are_both_named() {
    let package = Package::with("sprites/bat_3.png", dot());
    package.add("sprites/bat_03.png", dot());
    package.warns("assets/sprites/bat_03.png: ", &["bat_3.png"]);
}

#[test]
fn a_broken_picture_is_named() {
    let whole = rgba(
        16,
        16,
        &Vec::from_iter((0..1024).map(|i| (i * i / 7) as u8)),
    );
    let mut flipped = whole.clone();
    flipped[60] ^= 1;
    for file in [
        &b""[..],
        b"\xff\xd8\xff\xe0 a JPEG under another name",
        &whole[..whole.len() / 2],
        &flipped,
    ] {
        Package::with("sprites/bad.png", file)
            .warns("assets/sprites/bad.png: ", &["export it again as PNG"]);
    }
}

#[test]
fn the_icon_is_square_or_missing() {
    Package::with("icon.png", rgba(2, 1, &[0; 8])).fails("assets/icon.png: 2x1", &["square"]);
    let warnings = Package::new().remove("icon.png").build();
    assert!(
        matches!(&warnings[..], [only] if only.starts_with("assets/icon.png: missing")),
        "{warnings:?}"
    );
}
