//! Whether the reasons that hints give are true, by checks that share no code with the coach's.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;
use hex_coach::{Finding, Idea, Intrusion, Ladder, Queue, Shape, Template, Topic};
use hex_core::{Cell, CellSet, Color, Move, Position};
use hex_engine::{Network, Prover};
use hex_tactics::End;

use crate::mid_level_game;

const PROOF_TIME: Duration = Duration::from_secs(20);
/// The positions that one check may play out.
const NODE_BUDGET: u32 = 300_000;

type NodeBudget = std::cell::Cell<u32>;

fn with(position: &Position, color: Color, cell: Cell) -> Position {
    let mut next = *position;
    next.play(color, Move::Place(cell)).ok();
    next
}

/// The cells that an end begins with.
fn cells_of(position: &Position, color: Color, end: End) -> CellSet {
    match end {
        End::Cell(cell) => cell.into(),
        End::Edge(edge) => position.size().edges(color)[edge],
    }
}

/// The stones that `color` lacks between two ends, using only `open` cells. An edge joins all that touches it.
fn stones_needed(position: &Position, color: Color, [from, to]: [End; 2], open: CellSet) -> Option<usize> {
    let own = position.stones(color);
    let open = open & position.empty_cells();
    let mut reached = cells_of(position, color, from) & own;
    let mut border = cells_of(position, color, from);
    for stones in 0..=open.len() {
        for edge in [position.size().edges(color); 2].into_iter().flatten() {
            reached = reached.flooded(&(own | reached));
            if !(reached & edge).is_empty() {
                reached |= edge & own;
                border |= edge;
            }
        }
        reached = reached.flooded(&(own | reached));
        if !(reached & cells_of(position, color, to)).is_empty() {
            return Some(stones);
        }
        reached = reached | reached.grown(&open) | (border & open);
    }
    None
}

/// Plays out every attack on a link. An attack outside the cells that one way through needs is
/// answered by that way.
fn holds(
    position: &Position,
    color: Color,
    ends: [End; 2],
    carrier: CellSet,
    budget: &NodeBudget,
) -> Option<CellSet> {
    budget.set(budget.get().checked_sub(1)?);
    let carrier = carrier & position.empty_cells();
    if stones_needed(position, color, ends, carrier)? == 0 {
        return Some(CellSet::EMPTY);
    }
    let mut attacks = carrier;
    let mut needed = CellSet::EMPTY;
    while let Some(attack) = attacks.iter().next() {
        let attacked = with(position, color.opponent(), attack);
        let mut answers = Vec::from(carrier - attack.into());
        answers
            .sort_by_cached_key(|&cell| stones_needed(&with(&attacked, color, cell), color, ends, carrier));
        let way = answers.into_iter().find_map(|cell| {
            Some(holds(&with(&attacked, color, cell), color, ends, carrier, budget)? | cell.into())
        })?;
        attacks = attacks & way;
        needed |= way;
    }
    Some(needed)
}

/// None for a reason that cannot be checked, or not within the budget.
fn is_true(idea: Idea, before: &Position, cell: Cell, prover: &mut Prover) -> Option<bool> {
    let own = before.to_move();
    let other = before.to_move().opponent();
    let after = with(before, own, cell);
    let all = before.size().cells();
    let edges = [End::Edge(0), End::Edge(1)];
    let change = |color, ends| {
        Some([stones_needed(before, color, ends, all)?, stones_needed(&after, color, ends, all)?])
    };
    let mut wins = |position: Position, color| {
        prover.work(&position, PROOF_TIME).proof.is_some_and(|it| it.winner == color)
    };
    let budget = NodeBudget::new(NODE_BUDGET);
    let holds = |position: &Position, color, ends, carrier| holds(position, color, ends, carrier, &budget);
    let joins = |color, ends: [End; 2]| {
        // Each end is tied to the stone, within the cells that the connection search names.
        let position = with(before, color, cell);
        let connections = hex_tactics::Connections::of(&position, color);
        ends.into_iter().map(|end| [End::Cell(cell), end]).all(|ends| {
            let carrier = connections.between(ends[0], ends[1]).map(|it| it.carrier());
            holds(&position, color, ends, carrier.unwrap_or_default()).is_some()
        })
    };
    let verdict = match idea {
        Idea::Wins => after.winner() == Some(own),
        Idea::Blocks => with(before, other, cell).winner() == Some(other),
        // An answer may keep the ends joined by leading out of the cells that were attacked.
        Idea::Keeps(Intrusion { link, .. }) => {
            let connections = hex_tactics::Connections::of(&after, own);
            let onward = connections.between(link.ends[0], link.ends[1]).map(|it| it.carrier());
            let mut carriers = [link.carrier].into_iter().chain(onward);
            carriers.any(|carrier| holds(&after, own, link.ends, carrier).is_some())
        }
        Idea::Reaches(link) => holds(&after, own, link.ends, link.carrier).is_some(),
        Idea::Secures(_) => wins(after, own),
        Idea::Prepares(next) => wins(with(&after, own, next), own),
        Idea::Parries(region) => {
            let wasted = (before.empty_cells() - region).iter().min_by_key(|it| it.distance(cell))?;
            wins(with(before, own, wasted), other)
        }
        Idea::Joins(ends) => joins(own, ends),
        Idea::Cuts(ends) => joins(other, ends),
        Idea::Gains(left) => {
            change(own, edges)? == [left + 1, left] && change(other, edges).is_none_or(|[was, is]| is > was)
        }
        Idea::Hinders(left) => change(other, edges).is_some_and(|[was, is]| was < is && is == left),
        Idea::Advances(left) => change(own, edges)? == [left + 1, left],
        Idea::Narrows(ends, left) => change(own, ends)? == [left + 1, left],
        Idea::Obstructs(ends) => {
            stones_needed(&with(before, other, cell), other, ends, all)?
                < stones_needed(before, other, ends, all)?
        }
        Idea::Intrudes(link) => {
            holds(before, other, link.ends, link.carrier).is_some()
                && holds(&after, other, link.ends, link.carrier).is_none()
        }
        Idea::TakesTheMiddle => before.stones(own).is_empty(),
        Idea::Shape(shape) => {
            let color = shape.color();
            let (from, to) = shape.ends();
            let reaches =
                |position: &Position, from| holds(position, color, [End::Cell(from), to], shape.cells());
            match shape {
                Shape::Template(_) | Shape::Fork(_) | Shape::Push(_) => reaches(&after, from).is_some(),
                Shape::Outpost(_) => reaches(&after, cell).is_some(),
                Shape::Escape(ladder) => reaches(&with(&after, color, ladder.pushes[0]), from).is_some(),
                Shape::LeavesLadder(ladder) => {
                    reaches(&with(&after, color, ladder.pushes[0]), from).is_none()
                }
                Shape::StopsLadder(Ladder { pushes: [key, _], .. })
                | Shape::StopsTemplate(Template { stone: key, .. }) => {
                    reaches(&with(before, color, key), from).is_some()
                        && reaches(&with(&after, color, key), from).is_none()
                }
            }
        }
        _ => return None,
    };
    (budget.get() > 0).then_some(verdict)
}

/// Four positions from each of 50 games, spread evenly from the opening to the end.
pub fn measure(network: &Network) -> Result<()> {
    let mut queue = Queue::new(NonZeroUsize::MIN);
    let mut kinds = BTreeMap::<String, [usize; 3]>::new();
    for seed in 0..50 {
        let turns = mid_level_game(network, 7 + seed as usize % 3 * 2, 2000 + seed)?;
        for quarter in 0..4 {
            let moment = &turns[(quarter * 5 + seed as usize % 5) * turns.len() / 20].moment;
            let Some(Finding::Hint(advice)) = queue.consult(Topic::Hint(moment.clone(), None)).last() else {
                continue;
            };
            let mut prover = Prover::new(network.clone());
            let holds =
                advice.mv.cell().and_then(|cell| is_true(advice.idea, moment.position(), cell, &mut prover));
            let kind = format!("{:?}", advice.idea).chars().take_while(char::is_ascii_alphabetic).collect();
            let column = holds.map_or(2, |holds| usize::from(!holds));
            kinds.entry(kind).or_default()[column] += 1;
            if holds == Some(false) {
                println!("refuted: game {seed}, {}, {:?}", advice.mv, advice.idea);
            }
        }
    }
    let [sound, refuted, open] =
        [0, 1, 2].map(|place| kinds.values().map(|counts| counts[place]).sum::<usize>());
    println!("{sound} reasons are confirmed, {refuted} refuted and {open} not checked; by kind: {kinds:?}");
    Ok(())
}
