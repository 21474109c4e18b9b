//! Stones that the weaker player starts with.

use hex_core::{Action, Cell, Color, Game, Rules, Setup, Size, Tree};

/// The stones stand in for the opener's first move, so the other player begins, and cannot swap.
pub(super) fn game(size: Size, rules: Rules, stones: u8) -> Game {
    let (mut tree, mut setup) = (Tree::new(size), Setup::default());
    let (middle, near) = (size.width() / 2, (size.width() - 1) / 3);
    let far = size.width() - 1 - near;
    let places: &[[usize; 2]] = match stones {
        0 => return Game::new(size, rules),
        1 => &[[middle, middle]],
        2 => &[[far, near], [near, far]],
        3 => &[[far, near], [near, far], [middle, middle]],
        _ => &[[far, near], [near, far], [near, near], [far, far]],
    };
    setup.stones[Color::Black] = places.iter().filter_map(|&[col, row]| Cell::new(col, row)).collect();
    setup.to_move = Some(Color::White);
    tree.add(Tree::ROOT, Action::Setup(Box::new(setup)));
    Game::resume(tree, rules).unwrap_or_else(|_| Game::new(size, rules))
}
