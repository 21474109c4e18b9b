//! A record's variations, drawn as a tree that grows to the right.

use bevy_egui::egui::scroll_area::ScrollBarVisibility::{AlwaysHidden, VisibleWhenNeeded};
use bevy_egui::egui::{Align2, CursorIcon, Rect, ScrollArea, Sense, Stroke, Ui, UiBuilder, pos2, vec2};
use hex_core::{Action, NodeId, Tree};

use super::state::StudyView;
use crate::base::text::tr;
use crate::base::theme::ink_on;
use crate::base::words::move_name;
use crate::kit::access;
use crate::kit::access::Role;
use crate::kit::double_click::is_pressed;
use crate::kit::style::{CONTROL, strong, theme};

/// Any beyond these can still be reached by the arrows.
const MOST_NODES: usize = 3_000;
const RADIUS: f32 = 16.0;

struct PlacedNode {
    node: NodeId,
    /// The column and the row, of the node and of its parent.
    at: [usize; 2],
    from: [usize; 2],
}

/// Each variation gets a row of its own.
fn lay_out(tree: &Tree) -> Vec<PlacedNode> {
    let mut placed = vec![];
    let mut rows = 0;
    let mut waiting = vec![(Tree::ROOT, 0, 0, true)];
    while placed.len() < MOST_NODES
        && let Some((node, column, parent_row, is_first)) = waiting.pop()
    {
        rows += usize::from(!is_first);
        let row = if is_first { parent_row } else { rows };
        placed.push(PlacedNode { node, at: [column, row], from: [column.saturating_sub(1), parent_row] });
        waiting.extend(
            tree[node]
                .children()
                .iter()
                .enumerate()
                .rev()
                .map(|(place, &child)| (child, column + 1, row, place == 0)),
        );
    }
    placed
}

/// Returns the node that was clicked.
pub fn draw(ui: &mut Ui, study: &StudyView, rect: Rect) -> Option<NodeId> {
    let theme = theme(ui);
    let tree = study.tree();
    let placed = lay_out(study.tree());
    let [columns, rows] =
        [0, 1].map(|axis| 1 + placed.iter().map(|placed| placed.at[axis]).max().unwrap_or(0));
    let mut ui = ui.new_child(UiBuilder::new().id_salt("tree").max_rect(rect));
    // The strip's size counts too, since the cursor must stay in sight when the window changes.
    let sight = Some((study.cursor(), rect.size()));
    let has_moved =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.id(), None), sight)) != sight;
    // In a strip that is one node high, a bar would cut the nodes off. It follows the cursor all the same.
    let bars = if rect.height() < CONTROL + 12.0 { AlwaysHidden } else { VisibleWhenNeeded };
    let area = ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0).scroll_bar_visibility(bars);
    // egui scrolls past its target by this much, which would cut a row off.
    ui.spacing_mut().item_spacing.y = 0.0;
    let shown = area.show(&mut ui, |ui| {
        let (whole, response) =
            ui.allocate_exact_size(vec2(columns as f32, rows as f32) * CONTROL, Sense::CLICK);
        access::describe(
            ui,
            &response.clone().with_new_rect(whole.intersect(rect)),
            Role::Button,
            &tr!("analysis-tree"),
            true,
        );
        let center = |[column, row]: [usize; 2]| {
            whole.min + (vec2(column as f32, row as f32) + vec2(0.5, 0.5)) * CONTROL
        };
        let square = |placed: &PlacedNode| Rect::from_center_size(center(placed.at), vec2(CONTROL, CONTROL));
        let painter = ui.painter();
        let line = Stroke::new(1.5, theme.muted);
        for (from, to) in placed.iter().map(|placed| (center(placed.from), center(placed.at))) {
            if ui.is_rect_visible(Rect::from_two_pos(from, to).expand(1.0)) {
                painter.line(vec![from, pos2(from.x, to.y), to], line);
            }
        }
        for placed in placed.iter().filter(|placed| ui.is_rect_visible(square(placed))) {
            let node = &tree[placed.node];
            let at = center(placed.at);
            let (radius, fill, label) = match node.action() {
                Action::Move(color, mv) if mv.concession(*color).is_some() => {
                    (RADIUS, theme.stones[*color], "×".into())
                }
                Action::Move(color, mv) => (RADIUS, theme.stones[*color], move_name(*mv)),
                Action::Setup(_) => (RADIUS, theme.raised, "+".into()),
                Action::None => (6.0, theme.muted, String::new()),
            };
            painter.circle(at, radius, fill, theme.rim.map_or(Stroke::NONE, |rim| Stroke::new(1.0, rim)));
            let font = strong(if label.chars().count() > 3 { 10.0 } else { 12.0 });
            painter.text(at, Align2::CENTER_CENTER, label, font, ink_on(fill));
            if node.property("C").is_some() {
                painter.circle(at + vec2(13.0, -13.0), 4.0, theme.text, (1.5, theme.panel));
            }
            if placed.node == study.cursor() {
                painter.circle_stroke(at, RADIUS + 3.5, (2.0, theme.accent));
            }
        }
        if let Some(current) = placed.iter().find(|placed| has_moved && placed.node == study.cursor()) {
            ui.scroll_to_rect(square(current).expand2(vec2(CONTROL, 0.0)), None);
        }
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        let pointer = response.interact_pointer_pos()?;
        if !is_pressed(&response, "tree") {
            return None;
        }
        placed.iter().find(|placed| square(placed).contains(pointer)).map(|placed| placed.node)
    });
    shown.inner
}
