//! The win chance through a game.

use bevy_egui::egui::{Align2, Color32, CursorIcon, Mesh, Pos2, Rect, Sense, Shape, Stroke, Ui, lerp, pos2};
use hex_coach::{Grade, Judgement};
use hex_core::{NodeId, Tree};
use hex_table::Seat;

use super::state::StudyView;
use crate::base::text::tr;
use crate::kit::access;
use crate::kit::access::Role;
use crate::kit::layout::take_top;
use crate::kit::style::{GAP, regular, strong, theme};
use crate::kit::widgets::{text, text_width};

#[derive(Clone, Copy, PartialEq)]
enum Basis {
    Unsure,
    Estimate,
    Proof,
}

impl Basis {
    const fn of(judgement: &Judgement) -> Self {
        match judgement.played.verdict {
            Some(_) => Self::Proof,
            None if judgement.is_unsure => Self::Unsure,
            None => Self::Estimate,
        }
    }
}

/// Returns the move that was clicked.
pub fn draw(ui: &Ui, study: &StudyView, mut rect: Rect) -> Option<NodeId> {
    let theme = theme(ui);
    let painter = ui.painter();
    let moves = &study.review.moves;
    let seat = study.own_seat().unwrap_or(Seat::One);
    let is_ever_unsure = moves.iter().flat_map(|judged| &judged.judgement).any(|it| it.is_unsure);
    if rect.height() > 80.0 {
        let caption = take_top(&mut rect, 14.0);
        let heading = tr!("graph-heading", name = study.player_name(seat).text.to_uppercase());
        let proven = tr!("graph-key");
        let unsure = tr!("graph-key-unsure");
        let both = format!("{proven}{}{unsure}", tr!("separator-facts"));
        // Whose chance it is matters more than the key, which gives way.
        let room = caption.width() - text_width(ui, &heading, strong(11.0)) - GAP;
        let keys = if is_ever_unsure { vec![both, unsure] } else { vec![proven] };
        text(ui, caption, Align2::LEFT_CENTER, &heading, strong(11.0), theme.muted);
        if let Some(key) = keys.iter().find(|key| text_width(ui, key, regular(11.0)) <= room) {
            text(ui, caption, Align2::RIGHT_CENTER, key, regular(11.0), theme.muted);
        }
    }
    // The arrows and "Next mistake" reach every move from the keyboard, so this takes no focus.
    let response = ui
        .interact(rect, ui.id().with("graph"), Sense::CLICK | Sense::DRAG)
        .on_hover_cursor(CursorIcon::PointingHand);
    access::describe(ui, &response, Role::Button, &tr!("graph-name"), true);

    // The dots of marked moves reach past the line.
    let rect = rect.shrink(5.0);
    let x_of = |played: usize| lerp(rect.x_range(), played as f32 / moves.len().max(1) as f32);
    let point = |played, chance: f32, mover| {
        pos2(x_of(played), lerp(rect.y_range(), if mover == seat { 1.0 - chance } else { chance }))
    };
    let start = moves.first().and_then(|first| {
        Some((point(0, first.judgement.as_ref()?.best.chance, first.seat), Basis::Estimate))
    });
    let later = (1..).zip(moves).map(|(played, judged)| {
        judged.judgement.as_ref().map(|it| (point(played, it.played.chance, judged.seat), Basis::of(it)))
    });
    let points: Vec<Option<(Pos2, Basis)>> = [start].into_iter().chain(later).collect();

    let [own, other] = [seat, seat.other()].map(|seat| theme.stones[study.color_of(seat)]);
    painter.rect_filled(rect, 0.0, theme.raised.lerp_to_gamma(theme.panel, 0.5));
    let known = || points.array_windows().filter_map(|&[from, to]| from.zip(to));
    let mut areas = Mesh::default();
    for ((from, earlier), (to, later)) in known() {
        let [below, above] = [own, other].map(|color| match (earlier, later) {
            (_, Basis::Unsure) => theme.panel.lerp_to_gamma(theme.muted, 0.2),
            (Basis::Proof, Basis::Proof) => theme.panel.lerp_to_gamma(color, 0.55),
            _ => theme.panel.lerp_to_gamma(color, 0.24),
        });
        fill_towards(&mut areas, [from, to], rect.bottom(), below);
        fill_towards(&mut areas, [from, to], rect.top(), above);
    }
    painter.add(areas);
    painter.extend(Shape::dashed_line(
        &[rect.left_center(), rect.right_center()],
        Stroke::new(1.0, theme.muted),
        3.0,
        4.0,
    ));
    for ((from, _), (to, basis)) in known() {
        painter.line_segment(
            [from, to],
            if basis == Basis::Unsure { (1.0, theme.muted) } else { (2.0, theme.text) },
        );
    }

    let at_cursor = study
        .judged()
        .map(|(place, _)| place + 1)
        .or((study.depth(study.game) == 0).then_some(0))
        .unwrap_or(moves.len());
    painter.vline(x_of(at_cursor), rect.y_range(), (2.0, theme.accent));
    for (judged, (at, _)) in
        moves.iter().zip(&points[1..]).filter_map(|(judged, point)| Some((judged, (*point)?)))
    {
        let (radius, fill) = match judged.grade() {
            None => continue,
            Some(Grade::Inaccuracy) => (3.5, theme.panel),
            Some(Grade::Mistake) => (4.5, theme.text),
            Some(_) => (6.0, theme.alarm),
        };
        painter.circle(at, radius, fill, (1.5, if fill == theme.panel { theme.text } else { theme.panel }));
    }

    let pointer = response.interact_pointer_pos()?;
    let played = ((pointer.x - rect.left()) / rect.width() * moves.len() as f32).round() as usize;
    Some(played.min(moves.len()).checked_sub(1).map_or(Tree::ROOT, |place| moves[place].node))
}

fn fill_towards(mesh: &mut Mesh, [from, to]: [Pos2; 2], y: f32, color: Color32) {
    let first = mesh.vertices.len() as u32;
    for corner in [from, to, pos2(to.x, y), pos2(from.x, y)] {
        mesh.colored_vertex(corner, color);
    }
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first, first + 2, first + 3);
}
