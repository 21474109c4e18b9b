use hex_core::*;
use hex_records::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::reading::{expectations, sample, summary, tree};

fn random_games(count: usize) -> Vec<Tree> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut play = || {
        let side = rng.random_range(1..=19);
        let size =
            Size::new(side, if rng.random_bool(0.8) { side } else { rng.random_range(1..=19) }).unwrap();
        let mut game = Game::new(size, *[Rules::CLASSIC, Rules::ARENA].choose(&mut rng).unwrap());
        for _ in 0..rng.random_range(0..60) {
            let cell = game.position().empty_cells().iter().choose(&mut rng).map_or(Move::Pass, Move::Place);
            match rng.random_range(0..60) {
                0 => game.resign(Color::BOTH[rng.random_range(0..2)]),
                1 => game.play(Move::Forfeit),
                2..5 => game.play(Move::Pass),
                5..30 => game.play(game.swap_on_offer().map_or(cell, Move::Swap)),
                _ => game.play(cell),
            }
            .ok();
        }
        game.record()
    };
    (0..count).map(|_| play()).collect()
}

fn actions(tree: &Tree) -> Vec<Action> {
    tree.line_from(Tree::ROOT).map(|id| tree[id].action().clone()).collect()
}

#[test]
fn random_games_survive_a_link_and_a_move_list() {
    for game in random_games(500) {
        let link = format!("{HEXWORLD}{}", write_fragment(&game).unwrap());
        assert_eq!((actions(&tree(&link)), tree(&link).size()), (actions(&game), game.size()), "{link}");
        let list = write_moves(&game).unwrap();
        if !list.is_empty() {
            assert_eq!(
                actions(&read(list.as_bytes(), Some(game.size())).unwrap().tree),
                actions(&game),
                "{list}"
            );
            let sized = write_sized_moves(&game).unwrap();
            assert_eq!(
                (actions(&tree(&sized)), tree(&sized).size()),
                (actions(&game), game.size()),
                "{sized}"
            );
        }
    }
}

#[test]
fn a_list_names_its_size_only_where_the_moves_do_not_show_it() {
    let written = |link| write_sized_moves(&tree(link)).unwrap();
    assert_eq!(written("#9,d3f5"), "9x9: d3 f5");
    assert_eq!(written("#11,d3f5"), "d3 f5");
    assert_eq!(written("#3,a1b1a2b2a3"), "a1 b1 a2 b2 a3");
}

#[test]
fn random_games_survive_little_golem_and_trmph() {
    let is_plain = |game: &Tree| game.size().is_square() && !write_moves(game).unwrap().contains("pass");
    for game in random_games(500).into_iter().filter(is_plain).map(|game| portable(&game).unwrap()) {
        let moves: Vec<_> = actions(&game).iter().filter_map(Action::as_move).collect();
        let letter = |index: usize| char::from(b'a' + index as u8);
        let nodes = moves.iter().map(|(color, mv)| {
            let tag = if *color == Color::Black { 'W' } else { 'B' };
            let value = mv
                .cell()
                .map_or("swap".into(), |cell| format!("{}{}", letter(cell.col()), letter(cell.row())));
            format!(";{tag}[{value}]")
        });
        let side = game.size().width();
        let file = format!("(;FF[4]PB[a\\]SZ[{side}]SO[littlegolem.net]{})", nodes.collect::<String>());
        assert_eq!(actions(&tree(&file)), actions(&game), "{file}");
        if let Some(cells) =
            moves.iter().map(|(_, mv)| mv.cell().map(String::from)).collect::<Option<String>>()
        {
            assert_eq!(actions(&tree(&format!("trmph.com/hex/board#{side},{cells}"))), actions(&game));
        }
    }
}

#[test]
fn a_sample_keeps_its_position_and_winner_in_a_link_or_is_refused() {
    for (name, expected) in expectations().into_iter().filter(|(_, expected)| expected["refused"].is_null()) {
        match write_fragment(&read(&sample(&name), None).unwrap().tree) {
            Ok(link) => assert_eq!(summary(&tree(&link)), expected, "{name}"),
            Err(error) => assert_eq!((name.as_str(), error), ("setup.sgf", WriteError::Setup)),
        }
    }
    assert_eq!(write_moves(&tree("(;GM[11];B[a1];B[a2])")), Err(WriteError::OutOfTurn(2)));
}

#[test]
fn the_portable_form_mirrors_a_swap_of_sides_with_its_players_and_result() {
    let game = tree("(;GM[11]SZ[5]PB[swapper]PW[opener];B[a2];W[swap-sides];W[c4]C[see c4];B[d1];W[resign])");
    let text = write_sgf(&portable(&game).unwrap());
    assert!(text.contains("RE[W+Resign]PW[swapper]PB[opener]\n;B[a2];W[swap-pieces];B[d3];W[a4])"), "{text}");
}

#[test]
fn marks_are_read_in_blocks_changed_one_by_one_and_written() {
    let mut game = tree("(;GM[11];B[a1]TR[a1:b2][nonsense]LB[c3:x:y])");
    let end = game.end();
    set_mark(&mut game[end], "b1".parse().unwrap(), Some(Mark::Label("]".into())));
    set_mark(&mut game[end], "b2".parse().unwrap(), None);
    let copy = tree(&write_sgf(&game));
    let marks = format!("{:?}", marks_of(&copy[copy.end()]));
    assert_eq!(marks, r#"[(a1, Triangle), (b1, Label("]")), (a2, Triangle), (c3, Label("x:y"))]"#);
    assert!(write_sgf(&copy).contains("[nonsense]"));
}

#[test]
fn a_diagram_is_well_formed_and_its_names_and_labels_stay_text() {
    let game = tree("(;GM[11]SZ[3]PB[</title><script>&\u{1}]PW[六角];B[a2];W[swap-pieces];B[c3]LB[a1:<b>])");
    let svg = write_svg(&game, game.end(), &DiagramStyle::default()).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let named = |name: &'static str| document.descendants().filter(move |node| node.has_tag_name(name));
    assert_eq!(named("title").next().unwrap().text(), Some("Hex: </title><script>& against 六角"));
    assert_eq!((named("polygon").count(), named("circle").count(), named("script").count()), (9, 2, 0));
    let texts: Vec<_> = named("text").skip(6).filter_map(|node| node.text()).collect();
    assert_eq!(texts, ["<b>", "2", "3"]);
}

#[test]
fn a_remark_that_looks_like_a_little_golem_move_stays_a_remark() {
    let tree = hex_records::read(b"(;GM[11]SZ[5]C[try ;W[ab];B[c3])", None).unwrap().tree;
    assert_eq!(tree[hex_core::Tree::ROOT].property("C"), Some("try ;W[ab"));
    assert!(hex_records::write_sgf(&tree).ends_with(";B[c3])\n"));
}

#[test]
fn a_stray_header_property_does_not_split_the_game_when_it_is_written() {
    let tree = hex_records::read(b"(;GM[11](;C[x]GM[11];B[a1])(;gm[11];B[b2]))", None).unwrap().tree;
    assert!(hex_records::write_sgf(&tree).ends_with("(;C[x];B[a1])(;;B[b2]))\n"));
}
