use hex_core::{CellSet, Color};
use hex_tactics::FillIn;

use crate::reference::{Minimax, board, cells, positions, with};

#[test]
fn filling_in_never_changes_the_winner() {
    let mut filled_cells = 0;
    for position in [positions(7, 400, 5, 11), positions(8, 200, 9, 11)].concat() {
        let fill_in = FillIn::of(&position);
        let mut minimax = Minimax::default();
        let captured = Color::BOTH
            .into_iter()
            .fold(position, |so_far, color| with(so_far, color, fill_in.captured[color]));
        for (mover, dead_owner) in
            Color::BOTH.into_iter().flat_map(|mover| Color::BOTH.map(|dead_owner| (mover, dead_owner)))
        {
            let filled = with(captured, dead_owner, fill_in.dead).with_turn(mover);
            assert_eq!(
                minimax.winner(filled),
                minimax.winner(position.with_turn(mover)),
                "{fill_in:?}\n{position}"
            );
        }
        filled_cells += (position.empty_cells() - captured.empty_cells()).len() + fill_in.dead.len();
    }
    assert!(filled_cells > 1000);
}

#[test]
fn a_stone_on_the_second_row_captures_the_two_cells_behind_it() {
    let fill_in = FillIn::of(&board(7, "d2", ""));
    assert_eq!(fill_in.captured[Color::Black], cells("d1 e1"));
    assert_eq!(fill_in.captured[Color::White] | fill_in.dead, CellSet::EMPTY);
}

#[test]
fn a_cell_with_four_like_stones_in_a_row_around_it_is_dead() {
    assert!(FillIn::of(&board(9, "f4 f5 e6 d6", "")).dead.contains("e5".parse().unwrap()));
    assert!(!FillIn::of(&board(9, "f4 f5 e6", "")).dead.contains("e5".parse().unwrap()));
}
