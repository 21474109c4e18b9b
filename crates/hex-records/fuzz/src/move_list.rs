//! Typed move lists.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| hex_records_fuzz::check("1. ", bytes));
