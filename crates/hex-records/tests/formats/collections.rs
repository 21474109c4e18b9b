use hex_records::{Collection, ReadFault, read_all, write_moves};

/// Each game's moves, after a "!" if it is the good part of a damaged one.
pub fn games(text: &str) -> Vec<String> {
    let moves = |record: &hex_records::Record| write_moves(&record.tree).unwrap();
    read_all(text.as_bytes(), None)
        .map(|game| match game {
            Ok(record) => moves(&record),
            Err(damaged) => format!("!{}", damaged.good_part.as_deref().map(moves).unwrap_or_default()),
        })
        .collect()
}

#[test]
fn every_game_of_a_file_is_read_in_its_own_dialect() {
    let file =
        "First:\n(;GM[11];B[a1])\nthen (;FF[4]SZ[9]) and (;FF[4]PB[a]b]SZ[9];W[bb];B[cc])(;GM[1];B[aa])";
    assert_eq!(games(file), ["a1", "", "b2 c3", "!"]);
}

#[test]
fn a_damaged_game_gives_its_good_part_and_spares_the_next() {
    assert_eq!(games("(;GM[11]RE[B+];B[a1];W[a1];B[b2])(;GM[11];B[c3])"), ["!a1", "c3"]);
    assert_eq!(games("(;GM[11];B[a1](;W[a1];B[b1])(;W[b2];B[c2]))"), ["!a1 b2 c2"]);
    assert_eq!(games("(;GM[11];B[a1];W[b2]\n(;GM[11];B[c3])"), ["!a1 b2", "c3"]);
    assert_eq!(games("(;FF[4]SZ[9];W[aa];B[bb]\n(;FF[4]SZ[9];W[cc])"), ["!a1 b2", "c3"]);
    assert_eq!(games("(;GM[11];B[a1] ?? ;W[b2])(;GM[11];B[c3];W[d"), ["!a1", "!c3"]);
    assert_eq!(games("a1 b2 oops c3"), ["!a1 b2"]);
    assert_eq!(games("#5,a1b2z9"), ["!a1 b2"]);
    assert_eq!(games("oops"), ["!"]);
}

#[test]
fn each_fault_has_its_own_line_and_the_node_limit_is_for_the_whole_input() {
    let file = "(;GM[11];B[a1];W[a1])\n".repeat(3);
    let lines: Vec<_> =
        read_all(file.as_bytes(), None).map(|game| game.unwrap_err().error.place.unwrap().line).collect();
    assert_eq!(lines, [1, 2, 3]);

    let file = format!("(;GM[11]{})", ";".repeat(400_000)).repeat(4);
    let faults: Vec<_> =
        read_all(file.as_bytes(), None).map(|game| game.err().map(|it| it.error.fault)).collect();
    assert_eq!(faults, [None, None, Some(ReadFault::TooManyNodes)]);
}

#[test]
fn a_collection_limits_each_game_and_counts_every_one() {
    let file =
        [600_000, 600_000, 1_000_001, 1].map(|nodes| format!("(;GM[11]{})", ";".repeat(nodes))).concat();
    let faults: Vec<_> =
        Collection::new(file.as_bytes(), None).map(|game| game.err().map(|it| it.error.fault)).collect();
    assert_eq!(faults, [None, None, Some(ReadFault::TooManyNodes), None]);
}

#[test]
fn moves_values_and_the_cells_of_blocks_count_towards_the_limits() {
    let faults = |file: String| -> Vec<_> {
        Collection::new(file.as_bytes(), None).map(|game| game.err().map(|it| it.error.fault)).collect()
    };
    let game = |body: &str, times: usize| format!("(;GM[11]SZ[19];{})", body.repeat(times));
    let too_many = Some(ReadFault::TooManyValues);
    assert_eq!(faults(game("B[]W[]", 500_001)), [Some(ReadFault::TooManyNodes)]);
    assert_eq!(faults(format!("(;GM[11]X{})", "[]".repeat(3_000_000))), [Some(ReadFault::TooManyValues)]);
    assert_eq!(faults(game("AB[a1:s19];", 8_400) + &game("", 0)), [too_many.clone(), None]);
    // Each of these is just within a game's limit, and the fifth is past the file's.
    assert_eq!(faults(game("TR[s1:a19]", 8_300).repeat(9)), [None, None, None, None, too_many]);
    let lines = read_all(format!("#5,{}\n", ":p".repeat(600_000)).repeat(3).as_bytes(), None);
    assert_eq!(lines.map(|game| game.is_ok()).collect::<Vec<_>>(), [true, false]);
}
