//! A link as a QR code.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Color32, Mesh, Rect, Ui, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use super::style::GAP;

/// The white around a code, in its modules.
const QUIET_ZONE: i32 = 4;

/// Draws it in the middle of `room`: black on white in any theme, and on whole pixels, as a camera wants it.
pub fn qr_code(ui: &Ui, room: Rect, link: &str) {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else { return };
    let scale = ui.pixels_per_point();
    let modules = (code.size() + 2 * QUIET_ZONE) as f32;
    let step = (room.size().min_elem() * scale / modules).floor().max(1.0) / scale;
    let corner = (room.center() - Vec2::splat(step * modules / 2.0)).round_to_pixels(scale);
    ui.painter().rect_filled(Rect::from_min_size(corner, Vec2::splat(step * modules)), GAP, Color32::WHITE);
    let mut mesh = Mesh::default();
    let places = || 0..code.size();
    for (x, y) in places().flat_map(|x| places().map(move |y| (x, y))).filter(|&(x, y)| code.get_module(x, y))
    {
        let place = corner + step * vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32);
        mesh.add_colored_rect(Rect::from_min_size(place, Vec2::splat(step)), Color32::BLACK);
    }
    ui.painter().add(mesh);
}
