//! What the engine must do at any strength. How strong it is, is for matches to show.

use std::collections::{HashMap, HashSet};
use std::num::NonZeroUsize;
use std::time::Duration;

use hex_core::*;
use hex_engine::*;
use hex_tactics::Routes;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

const EVALUATORS: [EvaluatorKind; 2] = [EvaluatorKind::Network, EvaluatorKind::Distance];

fn position(side: usize, moves: &str) -> Position {
    let mut position = Position::new(Size::square(side).unwrap());
    for mv in moves.split_whitespace() {
        position.play(position.to_move(), mv.parse().unwrap()).unwrap();
    }
    position
}

/// With no limit on time, so that a slow machine plays the same.
fn level(number: u8) -> Budget {
    Budget { time: Duration::from_secs(3600), ..Budget::of(Level::new(number).unwrap()) }
}

fn effort(simulations: u32) -> Budget {
    Budget { simulations: Some(simulations), ..level(10) }
}

fn decide(engine: &mut Engine, position: Position, budget: Budget) -> Decision {
    engine.decide(Question::new(position, None), budget, 1).unwrap()
}

fn after(mut position: Position, mv: Move) -> Position {
    position.play(position.to_move(), mv).unwrap();
    position
}

fn self_play(engine: &mut Engine, size: Size, rules: Rules, budget: Budget, seed: u64) -> Vec<(Color, Move)> {
    let mut game = Game::new(size, rules);
    while game.outcome().is_none() {
        let seed = 1000 * seed + game.moves().len() as u64;
        game.play(engine.decide(Question::in_game(&game), budget, seed).unwrap().mv).unwrap();
    }
    assert!(engine.decide(Question::in_game(&game), budget, 0).is_err());
    game.moves().into()
}

fn mover_wins(position: Position, known: &mut HashMap<Position, bool>) -> bool {
    if position.winner().is_some() {
        return false;
    }
    if let Some(&wins) = known.get(&position) {
        return wins;
    }
    let wins =
        position.empty_cells().iter().any(|cell| !mover_wins(after(position, Move::Place(cell)), known));
    known.insert(position, wins);
    wins
}

#[test]
fn every_level_takes_a_win_in_one_and_only_the_lowest_miss_a_threat() {
    for (kind, number) in EVALUATORS.into_iter().flat_map(|kind| (1..10).map(move |number| (kind, number))) {
        let mut engine = Engine::new(kind);
        let mut always_plays_a5 = |moves| {
            let question = Question::new(position(5, moves), None);
            (0..40).all(|seed| engine.decide(question, level(number), seed).unwrap().mv.to_string() == "a5")
        };
        assert!(always_plays_a5("a1 b1 a2 b2 a3 b3 a4 b4"), "{kind:?} {number}");
        assert_eq!(always_plays_a5("a1 b1 a2 b2 a3 b3 a4"), number > 3, "{kind:?} {number}");
    }
}

#[test]
fn from_level_four_up_the_network_mends_a_bridge() {
    let mut engine = Engine::new(EVALUATORS[0]);
    let question = Question::new(position(7, "d3 b4 c5 c4"), None);
    for number in 1..9 {
        let mends = |seed| engine.decide(question, level(number), seed).unwrap().mv.to_string() == "d4";
        assert_eq!((0..40).all(mends), number > 3, "{number}");
    }
}

#[test]
fn games_are_legal_on_every_shape_of_board_and_under_both_swaps() {
    for kind in EVALUATORS {
        let mut engine = Engine::new(kind);
        for (width, height) in [(1, 1), (2, 2), (3, 3), (1, 19), (19, 1), (4, 9), (12, 3), (7, 7)] {
            for rules in [Rules::CLASSIC, Rules::ARENA] {
                let moves = self_play(&mut engine, Size::new(width, height).unwrap(), rules, effort(30), 1);
                assert!(moves.len() >= width.min(height));
            }
        }
    }
}

#[test]
fn proofs_agree_with_minimax_also_on_two_threads_and_a_kept_tree() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut engine = Engine::new(EvaluatorKind::Distance).threads(NonZeroUsize::new(2).unwrap());
    let budget = Budget { thorough: true, ..effort(100_000) };
    for _ in 0..60 {
        let mut position =
            Position::new(Size::new(rng.random_range(3..=5), rng.random_range(3..=5)).unwrap());
        let mut known = HashMap::new();
        while position.winner().is_none() {
            if position.empty_cells().len() <= 11 {
                let decision = decide(&mut engine, position, budget);
                let wins = mover_wins(position, &mut known);
                assert_eq!(
                    decision.verdict,
                    Some(if wins { Verdict::Win } else { Verdict::Loss }),
                    "\n{position}"
                );
                assert!(
                    !wins || !mover_wins(after(position, decision.mv), &mut known),
                    "{}\n{position}",
                    decision.mv
                );
            }
            position = after(position, Move::Place(position.empty_cells().iter().choose(&mut rng).unwrap()));
        }
    }
}

/// This fails if weights, inputs and kernels fall out of step.
#[test]
fn the_network_finds_most_winning_moves_in_solved_positions() {
    let mut engine = Engine::new(EvaluatorKind::Network);
    let mut found = 0;
    let mut asked = 0;
    for line in include_str!("solved.tsv").lines().skip(1) {
        let [side, moves, mover, winner, winning] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let decision = decide(&mut engine, position(side.parse().unwrap(), moves), effort(200));
        assert!(
            decision.verdict.is_none_or(|verdict| (verdict == Verdict::Win) == (mover == winner)),
            "{line}"
        );
        if mover == winner && winning != "?" {
            asked += 1;
            found += usize::from(winning.split(' ').any(|cell| cell == decision.mv.to_string()));
        }
    }
    assert!(asked > 10 && found * 10 >= asked * 8, "{found} of {asked}");
}

#[test]
fn the_centre_is_swapped_and_the_acute_corner_is_not_at_every_size() {
    for kind in EVALUATORS {
        let mut engine = Engine::new(kind);
        for (side, swap) in (5..=19).flat_map(|side| [(side, Swap::Sides), (side, Swap::Pieces)]) {
            let mut answer = |at| {
                let opened = after(position(side, ""), Move::Place(Cell::new(at, at).unwrap()));
                engine.decide(Question::new(opened, Some(swap)), level(1), 1).unwrap().mv
            };
            assert_eq!(answer(side / 2), Move::Swap(swap), "{kind:?} on {side}");
            assert!(answer(0).cell().is_some(), "{kind:?} on {side}");
        }
    }
}

#[test]
fn the_opening_leaves_the_centre_when_a_swap_is_to_come() {
    let centre = Cell::new(4, 4).unwrap();
    for (kind, seed) in EVALUATORS.into_iter().flat_map(|kind| (0..4).map(move |seed| (kind, seed))) {
        let opening =
            |swap| Engine::new(kind).decide(Question::new(position(9, ""), swap), level(7), seed).unwrap().mv;
        assert!(opening(Some(Swap::Sides)).cell().unwrap().distance(centre) >= 3, "{kind:?}");
    }
}

#[test]
fn games_vary_with_the_seed_at_full_strength() {
    for kind in EVALUATORS {
        let game = |seed| {
            self_play(
                &mut Engine::new(kind),
                Size::square(6).unwrap(),
                Rules::new(None, false),
                effort(100),
                seed,
            )
        };
        assert!((0..8).map(game).collect::<HashSet<_>>().len() >= 4, "{kind:?}");
    }
}

#[test]
fn a_seed_gives_the_same_game_on_every_kernel() {
    let game = |kernel| {
        self_play(
            &mut Engine::with_network(Network::built_in_on(kernel)),
            Size::square(6).unwrap(),
            Rules::ARENA,
            effort(20),
            3,
        )
    };
    let reference = game(Kernel::available()[0]);
    for kernel in Kernel::available() {
        assert_eq!(game(kernel), reference, "{kernel}");
    }
}

#[test]
fn a_won_game_is_finished_by_a_short_way_and_a_lost_one_is_fought() {
    // Black's bridges reach both edges, and need five more stones.
    let won = position(9, "g2 a1 f4 a2 e6 a3 d8 a4");
    for kind in EVALUATORS {
        let mut engine = Engine::new(kind);
        let mut position = won;
        let mut moves = 0;
        let mut threats = 0;
        while position.winner().is_none() {
            let mv = decide(&mut engine, position, level(8)).mv;
            let on_route = |color| Routes::of(&position, color).unwrap().cells.contains(mv.cell().unwrap());
            moves += usize::from(position.to_move() == Color::Black);
            threats +=
                usize::from(position.to_move() == Color::White && Color::BOTH.into_iter().any(on_route));
            position = after(position, mv);
        }
        assert_eq!(position.winner(), Some(Color::Black));
        assert!(moves <= 6 && threats + 2 >= moves, "{kind:?}: {moves} moves, {threats} threats\n{position}");
    }
}

#[test]
fn the_tree_is_kept_between_moves() {
    let start = position(6, "d3 a1 c5 a2");
    let mut engine = Engine::new(EvaluatorKind::Distance);
    let first = decide(&mut engine, start, effort(200_000));
    assert_eq!(first.verdict, Some(Verdict::Win));
    let next = after(start, first.mv);
    assert_eq!(decide(&mut engine, next, effort(1)).verdict, Some(Verdict::Loss));
    assert_eq!(decide(&mut Engine::new(EvaluatorKind::Distance), next, effort(1)).verdict, None);
}

#[test]
fn bad_weights_are_refused_with_their_cause() {
    let whole = include_bytes!("../weights.hexnet");
    let error = |bytes: &[u8]| Network::from_bytes(bytes, Kernel::fastest()).err();
    let with = |at: usize, byte: u8| [&whole[..at], &[byte], &whole[at + 1..]].concat();
    assert_eq!(error(whole), None);
    assert_eq!(error(b""), Some(WeightsError::NotWeights));
    assert_eq!(error(&whole[..whole.len() - 1]), Some(WeightsError::Truncated));
    assert_eq!(error(&with(4, 9)), Some(WeightsError::Version(9)));
    assert_eq!(error(&with(11, 200)), Some(WeightsError::Shape));
    assert_eq!(error(&with(500, !whole[500])), Some(WeightsError::Damaged));
}

#[test]
fn weights_of_the_first_two_versions_open_and_a_block_that_does_nothing_may_have_any_width() {
    let chances = |header: &[u32], inner: usize| {
        let mut bytes: Vec<u8> =
            b"HEXN".iter().copied().chain(header.iter().flat_map(|it| it.to_le_bytes())).collect();
        let layers =
            [(7 * 16, 32, 9), (7 * 32, inner, 9), (7 * inner, 32, 0), (32, 1, 9), (64, 64, 40), (64, 1, 40)];
        for (inputs, outputs, weight) in layers {
            bytes.extend(i16::to_le_bytes(weight).repeat(inputs * outputs));
            bytes.extend([0; 4].repeat(outputs));
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        Network::from_bytes(&bytes, Kernel::fastest()).unwrap().win_chances(&[position(5, "c3 b2")])
    };
    let first = chances(&[1, 32, 1], 32);
    assert!(0.51 < first[0] && first[0] < 0.99, "{first:?}");
    assert_eq!([chances(&[2, 32, 1, 32], 32), chances(&[2, 32, 1, 64], 64)], [first.clone(), first]);
}

#[test]
fn a_released_weights_file_keeps_its_chances_and_its_copy_in_bytes_comes_close() {
    let positions = [position(5, "c3 b2"), position(11, "f6 a1 g4"), position(13, "d10 j4")];
    let released = [0.705_876_9, 0.512_465_8, 0.602_776_05];
    let chances = |bytes: &[u8], kernel| Network::from_bytes(bytes, kernel).unwrap().win_chances(&positions);
    let in_bytes = include_bytes!("weights/version-3.hexnet");
    let rounded = chances(in_bytes, Kernel::available()[0]);
    assert!(rounded.iter().zip(released).all(|(ours, theirs)| (ours - theirs).abs() < 0.01), "{rounded:?}");
    for kernel in Kernel::available() {
        assert_eq!(chances(include_bytes!("weights/version-2.hexnet"), kernel), released, "{kernel}");
        assert_eq!(chances(in_bytes, kernel), rounded, "{kernel}");
    }
    // The first step, which no kernel could shift by.
    let damaged = [&in_bytes[..20], &[40], &in_bytes[21..]].concat();
    assert_eq!(Network::from_bytes(&damaged, Kernel::fastest()).err(), Some(WeightsError::Damaged));
}

#[test]
fn the_prover_gives_the_right_winner_and_every_winning_move_or_no_answer() {
    let mut solved = 0;
    for line in include_str!("solved.tsv").lines().skip(1) {
        let [side, moves, _, winner, winning] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let position = position(side.parse().unwrap(), moves);
        let mut prover = Prover::new(Network::built_in());
        let Some(proof) = prover.step(&position, 60).proof else { continue };
        solved += 1;
        assert_eq!(proof.winner.to_string(), winner, "{line}");
        if side == "6" && !["?", "-"].contains(&winning) {
            let cells = prover.winning_cells(&position, std::time::Duration::from_secs(600));
            assert_eq!(cells, Some(winning.split(' ').map(|cell| cell.parse().unwrap()).collect()), "{line}");
        }
    }
    assert!(solved > 25, "{solved}");
}

#[test]
fn the_map_of_first_moves_covers_every_size_and_the_solver_agrees_on_five() {
    for size in (5..=19).map(|side| Size::square(side).unwrap()) {
        let chances: Vec<_> =
            size.cells().iter().map(|cell| first_move_chance(size, cell).unwrap()).collect();
        assert!(chances.iter().eq(chances.iter().rev()), "{size}");
        assert!(chances.iter().all(|chance| (chance % 1.0 == 0.0) == (size.width() <= 8)), "{size}");
    }
    let size = Size::square(5).unwrap();
    let mut prover = Prover::new(Network::built_in());
    for cell in size.cells().iter() {
        let proof = prover.work(&after(position(5, ""), Move::Place(cell)), Duration::MAX).proof.unwrap();
        assert_eq!(first_move_chance(size, cell), Some(f32::from(proof.winner == Color::Black)), "{cell}");
    }
}

#[test]
fn the_top_level_plays_no_move_that_its_solver_refutes_in_a_won_position() {
    let moves = "j7 c2 k8 g10 h10 i10 b11 f6 e2 h1 i3 e1 c6 i11 d8 c7 f7 e3 a8 c8 f9 i4 h9 a7 i2 i8 a9 h11 g4 g9 a4 b2";
    let position = position(11, moves);
    let timed = Budget { time: Duration::from_secs(3), ..Budget::of(Level::TOP) };
    for budget in [effort(300), timed] {
        let mut engine = Engine::new(EvaluatorKind::Network).timer(Timer::counting());
        let mv = decide(&mut engine, position, budget).mv;
        let proof = Prover::new(Network::built_in()).step(&after(position, mv), 20_000).proof;
        assert_eq!(proof.map(|proof| proof.winner), Some(Color::Black), "{mv}");
    }
}
