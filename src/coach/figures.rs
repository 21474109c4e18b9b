//! What the coach draws on the board.

use hex_coach::{Advice, Decided, Idea, Intrusion, Link, Reason, Survey};
use hex_core::{Cell, CellSet, Color, Move, Position};
use hex_library::Overlays;
use hex_progress::{Term, Vocabulary};
use hex_tactics::End;

use super::shape_figures::{ladder_figures, shape_figures};
use crate::board::{Figure, Ink};
use crate::session::HINT_STEPS;

/// More of a line than this is hard to follow.
const LONGEST_LINE: usize = 5;
/// The stones that the opponent still needs, at most, for a beginner to see a threat.
const NEAR_THREAT: usize = 3;

fn link_figures(link: &Link) -> Vec<Figure> {
    let ink = Ink::Side(link.color);
    let stones =
        link.ends.into_iter().filter_map(|end| if let End::Cell(stone) = end { Some(stone) } else { None });
    let spokes = stones.flat_map(|stone| {
        link.carrier.iter().filter(move |cell| cell.distance(stone) == 1).map(move |cell| vec![stone, cell])
    });
    if link.is_bridge() {
        spokes.map(|path| Figure::DottedLine(path, ink)).chain([Figure::Dots(link.carrier, ink)]).collect()
    } else {
        dotted_cells(link.carrier, link.color)
    }
}

/// For a beginner, to whom the larger templates would be noise.
pub fn bridge_figures(survey: Option<&Survey>) -> Vec<Figure> {
    survey
        .iter()
        .flat_map(|survey| &survey.links)
        .filter(|link| link.is_bridge())
        .flat_map(link_figures)
        .collect()
}

pub fn overlay_figures(survey: Option<&Survey>, overlays: Overlays) -> Vec<Figure> {
    let Some(survey) = survey else { return vec![] };
    let mut figures = vec![];
    if overlays.links {
        figures.extend(survey.links.iter().flat_map(link_figures));
    }
    for (color, route) in
        Color::BOTH.into_iter().filter_map(|color| Some((color, survey.routes[color].as_ref()?)))
    {
        if overlays.routes {
            figures.push(Figure::Route(route.path.clone(), Ink::Side(color)));
        }
        if overlays.thinnest
            && let Some(cell) = route.thinnest
        {
            figures.push(Figure::Target(cell, Ink::Side(color)));
        }
    }
    if overlays.must_play
        && let Some(region) = survey.must_play
    {
        figures.push(Figure::Outline(region, Ink::Accent));
    }
    if overlays.dead {
        figures.push(Figure::Crosses(survey.dead));
    }
    figures
}

/// What a warning speaks of: the link that is under attack, or else where a threat must be met.
pub fn warning_figures(survey: &Survey, mover: Color, known: Vocabulary) -> Vec<Figure> {
    match (pressing_attack(survey), pressing_threat(survey, mover, known)) {
        (Some(attack), _) => marked_cells(attack.answer.into()),
        (_, Some(region)) => vec![Figure::Outline(region, Ink::Accent)],
        _ => vec![],
    }
}

pub fn marked_cells(cells: CellSet) -> Vec<Figure> {
    vec![Figure::Tint(cells, Ink::Accent), Figure::Outline(cells, Ink::Accent)]
}

/// Where a threat must be met. Someone who has not learned to read threats is told only of near ones.
pub fn pressing_threat(survey: &Survey, mover: Color, known: Vocabulary) -> Option<CellSet> {
    let is_near = survey.routes[mover.opponent()].as_ref().is_some_and(|route| route.needs <= NEAR_THREAT);
    survey.must_play.filter(|region| !region.is_empty() && (is_near || known.has(Term::MustPlay)))
}

/// An intrusion, unless something else is more urgent.
pub fn pressing_attack(survey: &Survey) -> Option<Intrusion> {
    survey.attack.filter(|attack| survey.must_play.is_none_or(|region| region.contains(attack.answer)))
}

pub fn decided_figures(decided: Option<Decided>) -> Vec<Figure> {
    decided.map_or(vec![], |it| dotted_cells(it.carrier, it.winner))
}

pub fn dotted_cells(cells: CellSet, color: Color) -> Vec<Figure> {
    vec![Figure::Tint(cells, Ink::Side(color)), Figure::Dots(cells, Ink::Side(color))]
}

pub fn hint_figures(advice: Option<&Advice>, steps: u8, position: &Position) -> Vec<Figure> {
    match (advice, advice.and_then(|advice| advice.mv.cell())) {
        (Some(advice), Some(cell)) if steps >= HINT_STEPS => {
            let related = (advice.idea.cells() & position.empty_cells()) - cell.into();
            let mut figures = match advice.idea {
                Idea::Shape(shape) => shape_figures(&shape, position),
                _ => vec![Figure::Tint(related, Ink::Accent)],
            };
            figures.push(Figure::SuggestedStone(cell, position.to_move()));
            figures.push(Figure::Outline(cell.into(), Ink::Accent));
            figures
        }
        (Some(advice), _) if steps > 1 => marked_cells(advice.area),
        _ => vec![],
    }
}

/// The stones of the moves that would follow `position`.
pub fn line_stones(position: &Position, line: &[Move]) -> Vec<(Cell, Color)> {
    let mut position = *position;
    let placed = line.iter().take(LONGEST_LINE).map_while(|&mv| {
        let color = position.to_move();
        position.play(color, mv).ok()?;
        Some(mv.cell().map(|cell| (cell, color)))
    });
    placed.flatten().collect()
}

/// What a reason speaks of, on the board in `position`.
pub fn reason_figures(reason: Option<Reason>, position: &Position) -> Vec<Figure> {
    let Some(reason) = reason else { return vec![] };
    match reason {
        Reason::Missed(mv, Idea::Shape(shape)) | Reason::Allowed(mv, Idea::Shape(shape)) => {
            let mut figures = shape_figures(&shape, position);
            let unplayed = mv.cell().filter(|&cell| position.empty_cells().contains(cell));
            figures.extend(unplayed.map(|cell| Figure::SuggestedStone(cell, shape.maker())));
            figures
        }
        Reason::FailingLadder(ladder) => ladder_figures(&ladder, position),
        Reason::Missed(..) | Reason::Allowed(..) => vec![Figure::Tint(reason.cells(), Ink::Accent)],
        _ => vec![Figure::Outline(reason.cells(), Ink::Accent)],
    }
}
