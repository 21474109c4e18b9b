//! What every fuzz target checks.

use hex_core::Tree;
use hex_records::{DiagramStyle, portable, read, read_all, write_fragment, write_sgf, write_svg};

/// Whatever is read must be legal, and come back the same from each format that takes it.
pub fn check(prefix: &str, bytes: &[u8]) {
    for game in read_all(&[prefix.as_bytes(), bytes].concat(), None) {
        let Some(record) = game.map_or_else(|damaged| damaged.good_part.map(|part| *part), Some) else {
            continue;
        };
        let end = |tree: &Tree| tree.position_at(tree.end()).expect("the main line is legal");
        let tree = &record.tree;
        for text in [Ok(write_sgf(tree)), write_fragment(tree)].into_iter().flatten() {
            assert_eq!(
                end(&read(text.as_bytes(), None).expect("our own text is read").tree),
                end(tree),
                "{text}"
            );
        }
        write_svg(tree, tree.end(), &DiagramStyle::default()).expect("the main line is legal");
        portable(tree).ok();
    }
}
