//! Where things stand on a screen with a board. It depends on the window alone, so the board keeps its
//! place through a game and its review, whatever comes and goes around it.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::button::Button;
use super::icons;
use super::layout::{centered, square, take_bottom, take_left, take_right, take_top};
use super::shell::Shell;
use super::style::{CONTROL, GAP, TOOL, display, regular, theme};
use super::viewport::{Places, Viewport};
use super::widgets::{text, text_height};
use crate::base::dialogs::Menu;
use crate::base::navigation::Go;
use crate::base::text::tr;

const PLATE: f32 = 48.0;
/// What a board of 13 × 13 needs to stand on its point across a phone. A dock gets the rest.
const UPRIGHT_BOARD: f32 = 684.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Arrangement {
    /// All but the board is in a column beside it.
    Column,
    /// The same in a low window, with the seats in the board's corners.
    LowColumn,
    /// Seats and buttons are in the board's corners, and one message and the tools below it.
    Dock,
}

#[derive(Clone, Copy)]
pub struct ScreenLayout {
    pub arrangement: Arrangement,
    pub board: Rect,
    back: Rect,
    more: Rect,
    /// The corners for the two seats, unless those are in the column.
    pub plates: [Rect; 2],
    /// A dock's corners for buttons: the lesser, and the main one.
    pub actions: [Rect; 2],
    pub panel: Rect,
    pub tools: Rect,
}

impl ScreenLayout {
    pub fn of(viewport: Viewport) -> Self {
        match viewport {
            Viewport { is_wide: true, window, .. } => Self::column(window),
            Viewport { is_landscape: true, window, .. } => Self::low_column(window),
            Viewport { window, .. } => {
                Self::dock(viewport, (window.height() - UPRIGHT_BOARD).clamp(128.0, 164.0))
            }
        }
    }

    /// The same, with a dock that holds a paragraph.
    pub fn for_reading(viewport: Viewport) -> Self {
        if viewport.is_landscape {
            Self::of(viewport)
        } else {
            Self::dock(viewport, (0.3 * viewport.window.height()).clamp(210.0, 260.0))
        }
    }

    /// The same, with a dock that holds a message and two rows of tools.
    pub fn for_editing(viewport: Viewport) -> Self {
        if viewport.is_landscape {
            Self::of(viewport)
        } else {
            Self::dock(viewport, (viewport.window.height() - UPRIGHT_BOARD).clamp(160.0, 164.0))
        }
    }

    fn column(window: Rect) -> Self {
        let mut area = window.shrink(12.0);
        let mut panel = take_right(&mut area, (0.245 * window.width()).clamp(288.0, 348.0));
        let tools = take_bottom(&mut panel, TOOL);
        let button = vec2(CONTROL, CONTROL);
        let [back, more] =
            [Align2::LEFT_TOP, Align2::RIGHT_TOP].map(|corner| corner.align_size_within_rect(button, area));
        let board = area.shrink2(vec2(12.0, 4.0));
        let none = [Rect::ZERO; 2];
        Self {
            arrangement: Arrangement::Column,
            board,
            back,
            more,
            plates: none,
            actions: none,
            panel,
            tools,
        }
    }

    fn low_column(window: Rect) -> Self {
        let mut board = window.shrink2(vec2(4.0, 4.0));
        let mut panel = take_right(&mut board, (0.28 * window.width()).clamp(236.0, 300.0));
        let plates = [Align2::LEFT_BOTTOM, Align2::RIGHT_TOP]
            .map(|corner| corner.align_size_within_rect(vec2(132.0, PLATE), board));
        let mut head = take_top(&mut panel, CONTROL);
        let tools = take_bottom(&mut panel, TOOL - 4.0);
        let back = take_left(&mut head, CONTROL);
        let more = take_right(&mut head, CONTROL);
        let board = board.expand2(vec2(3.0, 0.0));
        let panel = panel.expand2(vec2(0.0, 4.0));
        Self {
            arrangement: Arrangement::LowColumn,
            board,
            back,
            more,
            plates,
            actions: [Rect::ZERO; 2],
            panel,
            tools,
        }
    }

    fn dock(Viewport { window, is_roomy, .. }: Viewport, height: f32) -> Self {
        let mut area = window.shrink2(if is_roomy { vec2(20.0, 12.0) } else { vec2(GAP, 4.0) });
        let mut panel = centered(take_bottom(&mut area, height), 680.0);
        let tools = take_bottom(&mut panel, TOOL);
        panel.max.y += 4.0;
        area.max.y += 4.0;
        let corners = |aligns: [Align2; 2], size, within| {
            aligns.map(|corner| corner.align_size_within_rect(size, within))
        };
        let upper = [Align2::LEFT_TOP, Align2::RIGHT_TOP];
        let lower = [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM];
        let [back, more] = corners(upper, vec2(CONTROL, CONTROL), area);
        let width = (window.width() / 2.0 - 85.0).clamp(104.0, 220.0);
        let plates = corners(upper, vec2(width, PLATE), area.with_min_y(back.bottom() + 2.0));
        let actions = corners(lower, vec2(width + 16.0, PLATE), area.with_max_y(area.bottom() - 4.0));
        let board = if is_roomy { area } else { area.expand2(vec2(GAP, 0.0)) };
        Self { arrangement: Arrangement::Dock, board, back, more, plates, actions, panel, tools }
    }

    pub fn is_docked(&self) -> bool {
        self.arrangement == Arrangement::Dock
    }

    /// A place of that width to the left of "…".
    pub fn beside_menu(&self, width: f32) -> Rect {
        let right = self.more.left() - GAP;
        self.more.with_min_x(right - width).with_max_x(right)
    }

    /// The strip between Back and "…".
    pub fn header(&self) -> Rect {
        self.back.with_min_x(self.back.right() + 2.0).with_max_x(self.more.left())
    }

    pub fn places(&self) -> Places {
        let corners = [[self.back, self.more], self.plates, self.actions].into_iter().flatten();
        Places {
            corners: corners.filter(|corner| corner.is_positive() && corner.intersects(self.board)).collect(),
            toasts: self.panel,
            ..Places::new(self.board, self.more.translate(vec2(0.0, CONTROL + GAP)))
        }
    }

    /// Draws Back and "…".
    pub fn draw_exits(&self, ui: &Ui, shell: &mut Shell) {
        draw_exits(ui, shell, self.back, Some(self.more));
    }

    /// Draws a heading, and takes from the panel whatever room that needs.
    pub fn draw_titles(&mut self, ui: &Ui, [title, subtitle]: [&str; 2]) {
        let theme = theme(ui);
        match self.arrangement {
            Arrangement::Column => {
                let heights = [(title, display(25.0)), (subtitle, regular(13.0))]
                    .map(|(words, font)| text_height(ui, words, font, self.panel.width() - GAP).min(66.0));
                let strip = take_top(&mut self.panel, heights[0] + heights[1] + 12.0).shrink(4.0);
                let (upper, lower) = strip.split_top_bottom_at_y(strip.top() + heights[0]);
                text(ui, upper, Align2::LEFT_CENTER, title, display(25.0), theme.text);
                text(ui, lower, Align2::LEFT_CENTER, subtitle, regular(13.0), theme.muted);
            }
            Arrangement::LowColumn => {
                text(ui, self.header(), Align2::LEFT_CENTER, title, display(17.0), theme.text);
                text(ui, self.plates[1], Align2::RIGHT_CENTER, subtitle, regular(12.0), theme.muted);
            }
            Arrangement::Dock => {
                let [left, right] =
                    self.plates.map(|plate| plate.with_max_y(plate.bottom() + 14.0).shrink2(vec2(2.0, 0.0)));
                text(ui, left, Align2::LEFT_TOP, title, display(18.0), theme.text);
                let lines = subtitle.replace(&tr!("separator-facts"), "\n");
                text(ui, right, Align2::RIGHT_TOP, &lines, regular(12.0), theme.muted);
            }
        }
    }
}

fn draw_exits(ui: &Ui, shell: &mut Shell, back: Rect, more: Option<Rect>) {
    if Button::new(tr!("button-back")).icon(icons::BACK).bare().at(ui, back) {
        shell.send(Go::Back);
    }
    if let Some(place) = more {
        draw_more(ui, shell, place);
    }
}

pub fn draw_more(ui: &Ui, shell: &mut Shell, place: Rect) {
    if Button::new(tr!("button-more")).icon(icons::MORE).bare().at(ui, place) {
        shell.open(Menu);
    }
}

/// Cuts a page's header off `area` and draws it. Returns where its menu hangs.
pub fn header(
    ui: &Ui,
    shell: &mut Shell,
    area: &mut Rect,
    [title, subtitle]: [&str; 2],
    has_menu: bool,
) -> Rect {
    let theme = theme(ui);
    let is_roomy = shell.viewport.is_roomy;
    let mut strip = take_top(area, if is_roomy { 64.0 } else { PLATE });
    let back = square(take_left(&mut strip, CONTROL));
    let more = square(take_right(&mut strip, if has_menu { CONTROL } else { 0.0 }));
    draw_exits(ui, shell, back, has_menu.then_some(more));
    let (upper, lower) = strip.shrink2(vec2(0.0, 2.0)).split_top_bottom_at_fraction(if subtitle.is_empty() {
        1.0
    } else {
        0.64
    });
    text(ui, upper, Align2::LEFT_CENTER, title, display(if is_roomy { 30.0 } else { 22.0 }), theme.text);
    text(ui, lower, Align2::LEFT_CENTER, subtitle, regular(13.0), theme.muted);
    more.translate(vec2(0.0, CONTROL + GAP))
}
