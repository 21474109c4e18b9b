//! What opens over a screen. One is open at a time, and Escape or a click beside it closes it.

use bevy_egui::egui::{Align2, Color32, Frame, Id, Modal, Rect, ScrollArea, Ui, vec2};

use super::button::Button;
use super::cards::scroll_by_keys;
use super::double_click::is_pressed;
use super::layout::{row, take_right};
use super::shell::{Effect, Shell};
use super::style::{CONTROL, GAP, display, regular};
use super::viewport::{Places, Viewport};
use super::widgets::{faint, paragraph, surface, text};
use super::{access, icons, style};
use crate::base::dialogs::{KeysHelp, Menu, RulesHelp};
use crate::base::text::tr;

/// Where a dialog stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Placement {
    /// At most this wide, with the screen dimmed.
    Middle(f32),
    /// Under the "…" button.
    Menu,
    /// Over the first screen's menu. This and the rest leave the board in sight.
    Left,
    /// In place of the side panel.
    Panel,
    Bottom,
}

impl Placement {
    pub const QUESTION: Self = Self::Middle(400.0);

    /// The room that it may take, its place in that, and its width.
    fn room(self, within: Rect, places: &Places) -> (Rect, Align2, f32) {
        let Places { menu, board, .. } = *places;
        match self {
            Self::Middle(width) => (within, Align2::CENTER_CENTER, width),
            Self::Menu => (within.with_min_y(menu.top()).with_max_x(menu.right()), Align2::RIGHT_TOP, 236.0),
            Self::Left => {
                let left = within.left().max(menu.left() - 24.0);
                (within.with_min_x(left), Align2::LEFT_CENTER, (board.left() - left).clamp(280.0, 440.0))
            }
            Self::Panel => {
                (within, Align2::RIGHT_BOTTOM, (within.right() - board.right() - 2.0).clamp(230.0, 360.0))
            }
            Self::Bottom => (
                within.with_min_y(within.bottom() - (0.56 * within.height()).max(330.0)),
                Align2::CENTER_BOTTOM,
                460.0,
            ),
        }
    }
}

impl Shell<'_, '_> {
    /// Draws the dialog that has been claimed.
    pub fn modal<T>(&mut self, placement: Placement, contents: impl FnOnce(&mut Ui, &mut Self) -> T) -> T {
        let theme = *self.theme;
        let Viewport { window, is_narrow, is_roomy, .. } = *self.viewport;
        let margins = if is_roomy { vec2(12.0, 12.0) } else { vec2(4.0, 4.0) };
        let (within, align, width) = placement.room(window.shrink2(margins), &self.places);
        let padding = match placement {
            Placement::Menu => GAP,
            Placement::Panel => 14.0,
            _ if is_narrow => 16.0,
            _ => 20.0,
        };
        let dimming = match placement {
            Placement::Middle(_) if theme.is_dark => 165,
            Placement::Middle(_) => 110,
            _ => 0,
        };
        let id = Id::new(self.dialog.kind());
        let frame = Frame::NONE
            .fill(theme.panel)
            .corner_radius(20)
            .inner_margin(padding)
            .shadow(style::shadow(&theme));
        let modal = Modal::new(id)
            .area(
                Modal::default_area(id)
                    .anchor(align, align.pos_in_rect(&within) - align.pos_in_rect(&window)),
            )
            .frame(frame.stroke((1.0, theme.hairline())))
            .backdrop_color(Color32::from_black_alpha(dimming));
        let shown = modal.show(&self.context().clone(), |ui| {
            access::begin_dialog(ui);
            let inside = 2.0 * (padding + 1.0);
            ui.set_width(width.min(within.width()) - inside);
            ui.set_max_height(within.height() - inside);
            if placement == Placement::Panel {
                ui.set_min_height(within.height() - inside);
            }
            contents(ui, self)
        });
        let backdrop = &shown.backdrop_response;
        if shown.should_close() && (!backdrop.clicked() || is_pressed(backdrop, "backdrop")) {
            self.dialog.close();
        }
        shown.inner
    }

    /// Draws the screen's "…" menu, if that is open: its own items, and then the help.
    pub fn menu(&mut self, items: impl FnOnce(&mut Ui, &mut Self)) {
        if self.dialog.claim::<Menu>().is_some() {
            self.modal(Placement::Menu, |ui, shell| {
                dialog_body(ui, 0.0, |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    items(ui, shell);
                    shell.item(ui, tr!("help-title"), true, Effect::open(RulesHelp));
                    shell.item(ui, tr!("keys-heading"), true, Effect::open(KeysHelp));
                });
            });
        }
    }

    /// A row of a menu. Closes the menu, and says so, if it is pressed.
    pub fn is_chosen(&mut self, ui: &mut Ui, label: String, enabled: bool) -> bool {
        let rect = row(ui, CONTROL);
        let theme = *self.theme;
        let is_pressed = surface(ui, rect, &label, enabled, Color32::TRANSPARENT);
        let ink = if enabled { theme.text } else { faint(&theme) };
        text(ui, rect.shrink2(vec2(12.0, 0.0)), Align2::LEFT_CENTER, &label, regular(15.0), ink);
        is_pressed && self.dialog.close()
    }

    pub fn item(&mut self, ui: &mut Ui, label: String, enabled: bool, effect: impl Into<Effect>) {
        if self.is_chosen(ui, label, enabled) {
            self.send(effect);
        }
    }

    pub fn title(&mut self, ui: &mut Ui, title: &str) {
        let mut rect = row(ui, CONTROL);
        if Button::new(tr!("button-close")).icon(icons::CLOSE).bare().at(ui, take_right(&mut rect, CONTROL)) {
            self.dialog.close();
        }
        text(ui, rect.translate(vec2(2.0, 0.0)), Align2::LEFT_CENTER, title, display(24.0), self.theme.text);
    }

    /// Draws a claimed dialog that asks one thing. Closes it and returns the answer, once there is one.
    /// The last is the way out.
    pub fn ask<T>(
        &mut self,
        [question, detail]: [String; 2],
        answers: Vec<(String, Option<T>)>,
    ) -> Option<T> {
        let mut chosen = None;
        let has_main = answers.len() == 2;
        self.modal(Placement::QUESTION, |ui, shell| {
            dialog_body(ui, 0.0, |ui| {
                paragraph(ui, question, display(23.0), shell.theme.text);
                paragraph(ui, detail, regular(15.0), shell.theme.muted);
                ui.add_space(GAP);
                for (index, (label, answer)) in answers.into_iter().enumerate() {
                    // A player may be called what another answer says.
                    if ui
                        .push_id(index, |ui| Button::new(label).main_if(has_main && index == 0).show(ui))
                        .inner
                    {
                        chosen = answer;
                        shell.dialog.close();
                    }
                }
            });
        });
        chosen
    }

    /// Asks which of two players this is, and returns the place of the one, or of neither.
    pub fn ask_who(&mut self, labels: [String; 2]) -> Option<Option<usize>> {
        let answers = labels.into_iter().zip([Some(0), Some(1)]).chain([(tr!("who-neither"), None)]);
        let answers = answers.map(|(label, place)| (label, Some(place))).collect();
        self.ask([tr!("who-question"), tr!("who-detail")], answers)
    }
}

/// The part of a dialog that scrolls, with `reserved` height left under it.
pub fn dialog_body(ui: &mut Ui, reserved: f32, contents: impl FnOnce(&mut Ui)) {
    let height = (ui.available_height() - reserved).max(CONTROL);
    ScrollArea::vertical().max_height(height).auto_shrink([false, true]).show(ui, |ui| {
        scroll_by_keys(ui);
        contents(ui);
    });
}
