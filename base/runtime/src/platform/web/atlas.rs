//! The browser decodes the atlas, which keeps a PNG decoder out of the download.

use super::page;
use crate::pack::pack;
use macroquad::miniquad::{RawId, TextureParams};
use macroquad::texture::Texture2D;

/// Uploads the atlas's shared pages, which the page has already fetched. Each large picture is
/// clear until it has been fetched too. It needs a window.
pub fn atlas() -> Vec<Texture2D> {
    let mut pages = Vec::new();
    let mut size = [0; 2];
    while page::page_next_picture_size(&mut size) {
        pages.push(blank(size, |id| page::page_upload_picture(id)));
    }
    for &size in pack().large_pages {
        pages.push(blank(size, |id| page::page_fetch_next_picture(id)));
    }
    pages
}

/// Whether a large picture is still on its way, as it may be on the web.
pub fn is_loading_pictures() -> bool {
    !pack().large_pages.is_empty() && page::page_is_fetching_pictures()
}

/// `fill` is given its id in OpenGL.
fn blank([width, height]: [u32; 2], fill: impl Fn(u32)) -> Texture2D {
    // SAFETY: the context is used only here, between macroquad's own uses of it.
    let gl = unsafe { macroquad::window::get_internal_gl() }.quad_context;
    let texture = gl.new_render_texture(TextureParams {
        width,
        height,
        ..Default::default()
    });
    // SAFETY: the page puts miniquad's binding back, and the texture is never deleted.
    let RawId::OpenGl(id) = unsafe { gl.texture_raw_id(texture) };
    fill(id);
    Texture2D::from_miniquad_texture(texture)
}

/// What the graphics driver calls itself. It needs a window.
pub fn renderer_name() -> String {
    page::text(page::page_renderer_name()).unwrap_or_default()
}
