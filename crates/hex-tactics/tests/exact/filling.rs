use hex_core::{CellSet, Color};
use hex_tactics::Filling;

use crate::plain::{Minimax, board, cells, positions, with};

#[test]
fn filling_in_never_changes_the_winner() {
    let mut filled_cells = 0;
    for position in [positions(7, 400, 5, 11), positions(8, 200, 9, 11)].concat() {
        let (filling, mut minimax) = (Filling::of(&position), Minimax::default());
        let captured = Color::BOTH
            .into_iter()
            .fold(position, |so_far, color| with(so_far, color, filling.captured[color]));
        for (mover, heir) in Color::BOTH.into_iter().flat_map(|mover| Color::BOTH.map(|heir| (mover, heir))) {
            let filled = with(captured, heir, filling.dead).with_turn(mover);
            assert_eq!(
                minimax.winner(filled),
                minimax.winner(position.with_turn(mover)),
                "{filling:?}\n{position}"
            );
        }
        filled_cells += (position.empty_cells() - captured.empty_cells()).len() + filling.dead.len();
    }
    assert!(filled_cells > 1000);
}

#[test]
fn a_stone_on_the_second_row_captures_the_two_cells_behind_it() {
    let filling = Filling::of(&board(7, "d2", ""));
    assert_eq!(filling.captured[Color::Black], cells("d1 e1"));
    assert_eq!(filling.captured[Color::White] | filling.dead, CellSet::EMPTY);
}

#[test]
fn a_cell_with_four_like_stones_in_a_row_around_it_is_dead() {
    assert!(Filling::of(&board(9, "f4 f5 e6 d6", "")).dead.contains("e5".parse().unwrap()));
    assert!(!Filling::of(&board(9, "f4 f5 e6", "")).dead.contains("e5".parse().unwrap()));
}
