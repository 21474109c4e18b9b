//! The rules by example, and as seeded properties.

use hex_core::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

fn game(side: usize, rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(Size::square(side).unwrap(), rules);
    for mv in moves.split_whitespace() {
        game.play(mv.parse().unwrap()).unwrap();
    }
    game
}

fn any_size(rng: &mut Xoshiro256PlusPlus) -> Size {
    Size::new(rng.random_range(1..=19), rng.random_range(1..=19)).unwrap()
}

fn shuffled(cells: CellSet, rng: &mut Xoshiro256PlusPlus) -> Vec<Cell> {
    let mut cells = Vec::from(cells);
    cells.shuffle(rng);
    cells
}

/// Shares no code with the library: plain coordinates and a stack.
fn connects(grid: &[Vec<Option<Color>>], color: Color) -> bool {
    let height = grid.len() as i32;
    let width = grid[0].len() as i32;
    let mut stack: Vec<(i32, i32)> = match color {
        Color::Black => (0..width).map(|col| (0, col)).collect(),
        Color::White => (0..height).map(|row| (row, 0)).collect(),
    };
    let mut seen = std::collections::HashSet::new();
    while let Some((row, col)) = stack.pop() {
        let inside = (0..height).contains(&row) && (0..width).contains(&col);
        if inside && grid[row as usize][col as usize] == Some(color) && seen.insert((row, col)) {
            let steps = [(0, -1), (0, 1), (-1, 0), (-1, 1), (1, -1), (1, 0)];
            stack.extend(steps.map(|(rows, cols)| (row + rows, col + cols)));
        }
    }
    seen.iter().any(|&(row, col)| if color == Color::Black { row == height - 1 } else { col == width - 1 })
}

#[test]
fn a_full_board_has_one_winner_and_a_flood_fill_agrees() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..600 {
        let size = any_size(&mut rng);
        let mut position = Position::new(size);
        let mut grid = vec![vec![None; size.width()]; size.height()];
        for cell in shuffled(size.cells(), &mut rng) {
            let color = *Color::BOTH.choose(&mut rng).unwrap();
            position.play(color, Move::Place(cell)).unwrap();
            grid[cell.row()][cell.col()] = Some(color);
            if rng.random_ratio(1, 40) {
                assert_eq!(position.winner(), Color::BOTH.into_iter().find(|&c| connects(&grid, c)));
            }
        }
        let winners: Vec<_> = Color::BOTH.into_iter().filter(|&c| connects(&grid, c)).collect();
        assert_eq!(winners, [position.winner().unwrap()], "\n{position}");

        let chain = position.winning_chain().unwrap();
        let [near, far] = size.edges(winners[0]);
        assert!(near.contains(chain[0]) && far.contains(*chain.last().unwrap()));
        assert!(chain.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
        assert!(chain.iter().all(|&cell| position.stone_at(cell) == Some(winners[0])));
    }
}

#[test]
fn undo_and_redo_restore_every_state() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let state = |game: &Game| {
        let offers = (game.swap_on_offer(), game.check(Move::Pass), game.sides_swapped());
        (*game.position(), game.outcome(), game.moves().to_vec(), offers)
    };
    for round in 0..150 {
        let size = if round % 5 == 0 { any_size(&mut rng) } else { Size::square(round % 7 + 1).unwrap() };
        let swap = *[None, Some(Swap::Sides), Some(Swap::Pieces)].choose(&mut rng).unwrap();
        let mut game = Game::new(size, Rules::new(swap, rng.random()));
        let mut states = vec![state(&game)];
        while game.outcome().is_none() {
            let place = Move::Place(shuffled(game.position().empty_cells(), &mut rng)[0]);
            let played = match (rng.random_range(0..100), game.swap_on_offer()) {
                (0, _) => game.resign(*Color::BOTH.choose(&mut rng).unwrap()),
                (1..15, _) => game.play(Move::Pass),
                (15..70, Some(kind)) => game.play(Move::Swap(kind)),
                _ => game.play(place),
            };
            if played.is_ok() {
                states.push(state(&game));
            }
        }
        for earlier in states.iter().rev().skip(1) {
            game.undo().unwrap();
            assert_eq!(&state(&game), earlier);
        }
        assert_eq!(game.undo(), None);
        for later in &states[1..] {
            game.redo().unwrap();
            assert_eq!(&state(&game), later);
        }
        assert_eq!(game.redo(), None);
    }
}

#[test]
fn the_two_swaps_give_mirror_games() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for side in 2..=19 {
        let cells = shuffled(Size::square(side).unwrap().cells(), &mut rng);
        let mut sides = game(side, Rules::CLASSIC, &format!("{} swap-sides", cells[0]));
        let mut pieces = game(side, Rules::ARENA, &format!("{} swap-pieces", cells[0]));
        for &cell in &cells[1..] {
            assert_eq!(sides.position().to_move(), pieces.position().to_move().opponent());
            assert_eq!(sides.play(Move::Place(cell)), pieces.play(Move::Place(cell.transposed())));
            for color in Color::BOTH {
                let mirrored: CellSet = sides.position().stones(color).iter().map(Cell::transposed).collect();
                assert_eq!(mirrored, pieces.position().stones(color.opponent()));
            }
        }
        assert_eq!(sides.outcome().unwrap().winner, pieces.outcome().unwrap().winner.opponent());
    }
}

#[test]
fn a_swap_answers_only_a_lone_first_stone() {
    let offer = |moves| game(5, Rules::ARENA, moves).swap_on_offer();
    assert_eq!(offer("b3"), Some(Swap::Pieces));
    for moves in ["", "pass", "pass b3", "b3 pass", "b3 c3", "b3 swap"] {
        assert_eq!(offer(moves), None, "after {moves:?}");
    }
    assert_eq!(game(5, Rules::new(None, false), "b3").swap_on_offer(), None);
    assert_eq!(game(5, Rules::CLASSIC, "b3").play(Move::Swap(Swap::Pieces)), Err(MoveError::NoSwap));

    let mut oblong = Game::new(Size::new(5, 6).unwrap(), Rules::ARENA);
    oblong.play("a1".parse().unwrap()).unwrap();
    assert_eq!(oblong.swap_on_offer(), None);
}

#[test]
fn handicap_stones_rule_out_the_swap_and_cannot_be_undone() {
    let mut tree = Tree::new(Size::square(5).unwrap());
    let mut setup = Setup::default();
    setup.stones[Color::Black].insert("c3".parse().unwrap());
    setup.to_move = Some(Color::White);
    tree.add(Tree::ROOT, Action::Setup(Box::new(setup)));
    let mut game = Game::resume(tree, Rules::CLASSIC).unwrap();
    assert_eq!(game.swap_ahead(), None);
    assert_eq!(game.undo(), None);
    assert_eq!(game.position().to_move(), Color::White);
}

#[test]
fn illegal_moves_name_their_cause() {
    let refusal =
        |rules, moves, mv: &str| game(3, rules, moves).play(mv.parse().unwrap()).unwrap_err().to_string();
    assert_eq!(refusal(Rules::CLASSIC, "b2", "b2"), "b2 is already occupied");
    assert_eq!(refusal(Rules::CLASSIC, "", "d1"), "d1 is off the 3x3 board");
    assert_eq!(refusal(Rules::CLASSIC, "", "pass"), "these rules do not allow a pass");
    assert_eq!(refusal(Rules::ARENA, "pass pass", "pass"), "a third pass in a row is not allowed");
    assert_eq!(refusal(Rules::CLASSIC, "a1 b1 a2 b2 a3", "c3"), "the game is over");
}

#[test]
fn cells_on_the_false_diagonal_do_not_touch() {
    assert_eq!(game(2, Rules::CLASSIC, "a1 a2 b2").outcome(), None);
    assert_eq!(game(2, Rules::CLASSIC, "b1 a1 a2").outcome().unwrap().winner, Color::Black);
}

#[test]
fn the_winning_chain_is_a_shortest_one() {
    let won = game(3, Rules::ARENA, "c1 pass a2 pass b1 pass b2 pass c2 pass a3");
    assert_eq!(won.position().winning_chain().unwrap().len(), 3);
}

#[test]
fn a_new_move_drops_the_undone_ones_and_the_same_move_keeps_them() {
    let mut game = game(5, Rules::CLASSIC, "a1 b1 c1");
    game.undo();
    game.undo();
    game.play("b1".parse().unwrap()).unwrap();
    assert_eq!(game.undone().count(), 1);
    game.play("e5".parse().unwrap()).unwrap();
    assert_eq!(game.undone().count(), 0);
}

#[test]
fn names_that_are_not_cells_are_refused() {
    assert_eq!("S19".parse(), Ok(Cell::new(18, 18).unwrap()));
    for text in ["", "a", "a0", "t1", "a20", "a+1", "é1", "1a", "a99999999999999999999999"] {
        assert!(text.parse::<Cell>().is_err(), "{text}");
    }
    assert!(Size::new(0, 5).is_err() && Size::new(5, 20).is_err());
}

#[test]
fn picking_finds_the_nearest_cell_in_every_orientation() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    for step in 0..24 {
        let size = any_size(&mut rng);
        let layout = Layout::new(size, Orientation { turns: step % 12, mirrored: step >= 12 });
        for cell in size.cells().iter() {
            let [x, y] = layout.center(cell);
            let (sin, cos) = rng.random_range(0.0..7.0_f32).sin_cos();
            assert_eq!(layout.cell_at([x + 0.85 * cos, y + 0.85 * sin]), Some(cell));
        }
        assert_eq!(layout.cell_at(layout.point(-1.0, 0.0)), None);
        assert_eq!(layout.cell_at(layout.point(0.0, size.height() as f32)), None);

        for color in Color::BOTH {
            for (zigzag, cells) in layout.edges(color).iter().zip(size.edges(color)) {
                let touches = |&[x, y]: &[f32; 2]| {
                    cells
                        .iter()
                        .map(|cell| layout.center(cell))
                        .any(|[cx, cy]| (cx - x).hypot(cy - y) < 1.001)
                };
                assert!(zigzag.iter().all(touches));
            }
        }
    }
}
