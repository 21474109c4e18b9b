use hex_core::{CellSet, Color, Position};
use hex_tactics::{Connection, Connections, End};

use crate::reference::{Minimax, board, cells, positions, with};

fn are_joined(position: &Position, color: Color, ends: [End; 2]) -> bool {
    let [one, other] = ends.map(|end| match end {
        End::Edge(edge) => position.size().edges(color)[edge],
        End::Cell(cell) => cell.into(),
    });
    let stones = position.stones(color);
    // Stones on one edge are joined through it.
    let reach = |start: CellSet| {
        let chain = start.flooded(&stones);
        let touched = position.size().edges(color).into_iter().filter(|&edge| !(edge & chain).is_empty());
        touched.fold(chain, |all, edge| all | edge.flooded(&stones))
    };
    !(reach(one) & reach(other)).is_empty()
}

/// Plays every sequence of intrusions, and returns how many there were.
fn defend(position: Position, color: Color, ends: [End; 2], connection: &Connection) -> usize {
    let carrier = connection.carrier() - position.stones(color);
    assert!((carrier & position.occupied()).is_empty());
    if carrier.is_empty() {
        assert!(are_joined(&position, color, ends), "{ends:?}\n{position}");
        return 1;
    }
    let intrude = |intrusion| {
        let (reply, rest) = connection.answer(intrusion).unwrap();
        assert!(carrier.contains(reply) && (rest.carrier() - carrier).is_empty());
        defend(with(with(position, color.opponent(), intrusion), color, reply), color, ends, &rest)
    };
    carrier.iter().map(intrude).sum()
}

#[test]
fn every_connection_survives_every_sequence_of_intrusions() {
    let mut sequences = 0;
    for (position, color) in positions(9, 120, 7, 30).into_iter().zip(Color::BOTH.into_iter().cycle()) {
        let found = Connections::of(&position, color);
        let across = found
            .threats()
            .chain(found.across())
            .map(|connection| ([End::Edge(0), End::Edge(1)], connection));
        let to_an_edge = position.empty_cells().iter().filter_map(|cell| {
            let ends = [End::Cell(cell), End::Edge(0)];
            Some((ends, found.between(ends[0], ends[1])?))
        });
        for (ends, connection) in found.links().chain(across).chain(to_an_edge) {
            let own_end = if let End::Cell(cell) = ends[0] { Some(cell) } else { None };
            let first: CellSet = connection.key().into_iter().chain(own_end).collect();
            if connection.carrier().len() <= 12 {
                sequences +=
                    defend(with(position, color, first & position.empty_cells()), color, ends, &connection);
            }
        }
    }
    assert!(sequences > 10_000, "{sequences}");
}

#[test]
fn every_move_outside_the_must_play_region_loses() {
    let mut refuted = 0;
    for position in positions(10, 300, 6, 11) {
        let mover = position.to_move();
        let mut minimax = Minimax::default();
        let Some(region) = Connections::of(&position, mover.opponent()).must_play() else { continue };
        for cell in (position.empty_cells() - region).iter() {
            assert_eq!(minimax.winner(with(position, mover, cell)), mover.opponent(), "{cell}\n{position}");
            refuted += 1;
        }
    }
    assert!(refuted > 500);
}

#[test]
fn the_bridge_and_the_edge_templates_have_their_known_carriers() {
    let carrier = |black: &str, white, other| {
        let stone = End::Cell(cells(black).iter().last().unwrap());
        Connections::of(&board(11, black, white), Color::Black)
            .between(stone, other)
            .map(|found| found.carrier())
    };
    assert_eq!(carrier("e5 f6", "", End::Cell("e5".parse().unwrap())), Some(cells("f5 e6")));
    assert_eq!(carrier("e2", "", End::Edge(0)), Some(cells("e1 f1")));
    // The ziggurat, with its mirror image blocked.
    assert_eq!(carrier("e3", "d3 d2 d1", End::Edge(0)), Some(cells("e1 f1 g1 h1 e2 f2 g2 f3")));
    assert_eq!(carrier("e3", "d3 d2 d1 f2", End::Edge(0)), None);
    assert_eq!(carrier("e4", "", End::Edge(0)).map(|carrier| carrier.len()), Some(19));
}
