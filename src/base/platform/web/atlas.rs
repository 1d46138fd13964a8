//! The browser decodes the atlas, which keeps a PNG decoder out of the download.

use super::page;
use macroquad::miniquad::{RawId, TextureParams};
use macroquad::texture::Texture2D;

/// Uploads the atlas's pages, which the page has already fetched. It needs a window.
pub fn atlas() -> Vec<Texture2D> {
    // SAFETY: the context is used only here, between macroquad's own uses of it.
    let gl = unsafe { macroquad::window::get_internal_gl() }.quad_context;
    let mut pages = Vec::new();
    let mut size = [0; 2];
    while page::page_next_picture_size(&mut size) {
        let texture = gl.new_render_texture(TextureParams {
            width: size[0],
            height: size[1],
            ..Default::default()
        });
        // SAFETY: the id is used once, at once, and the page puts miniquad's binding back.
        let RawId::OpenGl(id) = unsafe { gl.texture_raw_id(texture) };
        page::page_upload_picture(id);
        pages.push(Texture2D::from_miniquad_texture(texture));
    }
    pages
}
