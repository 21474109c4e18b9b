//! From bytes to text.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// Decodes the whole file in one encoding, and ends every line with a plain line feed.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    // A game that was pasted or saved again is in UTF-8, whatever its `CA` says. Plain ASCII proves
    // nothing, since ISO-2022-JP uses no other bytes.
    let is_utf_8 = !bytes.is_ascii() && str::from_utf8(bytes).is_ok();
    // SGF's default is Latin-1.
    let encoding = if is_utf_8 { UTF_8 } else { declared_encoding(bytes).unwrap_or(WINDOWS_1252) };
    // `decode` lets a byte order mark overrule the encoding.
    let (text, ..) = encoding.decode(bytes);
    text.trim_start_matches('\u{feff}')
        .trim_end_matches(['\0', '\x1a'])
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// The encoding that the file's first `CA` property names.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|window| window == b"CA[")? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    // A `CA` that can be read as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label(label).filter(|&encoding| encoding.output_encoding() == encoding)
}
