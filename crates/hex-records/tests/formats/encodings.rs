use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, ISO_2022_JP, KOI8_R, SHIFT_JIS, UTF_8, WINDOWS_1252};
use hex_core::Tree;
use hex_records::{read_all, write_moves};

fn game(encoding: &'static Encoding, header: &str, name: &str) -> Vec<u8> {
    encoding.encode(&format!("(;{header}PW[{name}];B[c3](;W[f6])(;W[a1]C[{name}]))\n")).0.into()
}

/// White's name in each game, whose moves must be whole.
fn names(file: &[u8]) -> Vec<String> {
    let name = |tree: Tree| {
        assert_eq!(write_moves(&tree).unwrap(), "c3 f6");
        tree[Tree::ROOT].property("PW").unwrap().to_owned()
    };
    read_all(file, None).map(|game| name(game.unwrap().tree)).collect()
}

#[test]
fn a_file_is_decoded_by_its_first_ca() {
    // The first three end in a byte that is "\" or "]" in ASCII.
    let written = [
        (SHIFT_JIS, "ソ"),
        (BIG5, "功"),
        (GBK, "乚"),
        (UTF_8, "Röd 🎲"),
        (KOI8_R, "Красный"),
        (EUC_KR, "빨강"),
        (ISO_2022_JP, "赤"),
    ];
    for (encoding, name) in written {
        let first = game(encoding, &format!("GM[11]CA[{}]", encoding.name()), name);
        let others = ["GM[11]", "GM[11]CA[windows-1250]"].map(|header| game(encoding, header, name));
        assert_eq!(names(&[first, others.concat()].concat()), [name; 3]);
    }
}

#[test]
fn without_a_usable_ca_a_file_is_utf_8_or_else_latin_1() {
    for encoding in [UTF_8, WINDOWS_1252] {
        for header in ["GM[11]", "GM[11]CA[unheard-of]", "GM[11]CA[UTF-16]", r"GM[11]C[(;CA[Big5\])]"] {
            assert_eq!(names(&game(encoding, header, "Grün’s")), ["Grün’s"], "{header}");
        }
    }
}

#[test]
fn a_byte_order_mark_overrules_the_ca() {
    let text = "\u{feff}(;GM[11]CA[Shift_JIS]PW[表];B[c3];W[f6])";
    assert_eq!(names(text.as_bytes()), ["表"]);
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let file: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(names(&file), ["表"]);
    }
}

#[test]
fn a_pasted_game_is_utf_8_whatever_its_ca_says_and_a_bad_byte_spoils_only_itself() {
    assert_eq!(names(&game(UTF_8, "GM[11]CA[Shift_JIS]", "表")), ["表"]);
    assert_eq!(names(b"(;GM[11]CA[utf-8]PW[R\xc3\xb6d\xc3];B[c3];W[f6])"), ["Röd\u{fffd}"]);
}
