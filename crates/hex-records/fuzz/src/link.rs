//! HexWorld and Trmph links.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    hex_records_fuzz::check(hex_records::HEXWORLD, bytes);
    hex_records_fuzz::check("trmph.com/hex/board", bytes);
});
