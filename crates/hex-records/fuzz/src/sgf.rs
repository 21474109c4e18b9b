//! SGF in every dialect, and any encoding.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| hex_records_fuzz::check("", bytes));
