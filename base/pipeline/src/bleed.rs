//! Smooth filtering mixes in the colour of clear pixels, which editors save as black. That would
//! put a dark fringe round every sprite, so they are given the colour of their neighbours.

use base_image::Image;

/// Filtering reads no further, unless the sprite is drawn very small.
const REACH: usize = 8;

pub fn into_clear_pixels(image: &mut Image) {
    let Image { width, height, .. } = *image;
    let far_colour = image.scaled(1).rgba;
    let pixels = image.rgba.as_chunks_mut::<4>().0;
    let mut is_coloured: Vec<_> = pixels.iter().map(|pixel| pixel[3] > 0).collect();

    let mut ring: Vec<_> = (0..pixels.len()).filter(|&at| is_coloured[at]).collect();
    for _ in 0..REACH {
        let mut next_ring = Vec::new();
        for from in ring {
            for to in neighbours(from, width, height) {
                if !is_coloured[to] {
                    let [red, green, blue, _] = pixels[from];
                    pixels[to] = [red, green, blue, 0];
                    is_coloured[to] = true;
                    next_ring.push(to);
                }
            }
        }
        ring = next_ring;
    }
    for (pixel, is_coloured) in pixels.iter_mut().zip(is_coloured) {
        if !is_coloured {
            pixel[..3].copy_from_slice(&far_colour[..3]);
        }
    }
}

/// Left, right, up and down. At the image's edge a pixel is its own neighbour.
fn neighbours(at: usize, width: usize, height: usize) -> [usize; 4] {
    let (x, y) = (at % width, at / width);
    [
        if x > 0 { at - 1 } else { at },
        if x + 1 < width { at + 1 } else { at },
        if y > 0 { at - width } else { at },
        if y + 1 < height { at + width } else { at },
    ]
}
