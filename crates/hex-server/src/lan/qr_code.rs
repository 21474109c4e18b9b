//! A QR code for a terminal.

use qrcodegen::{QrCode, QrCodeEcc};

/// The white around a code, in its modules.
const QUIET_ZONE: i32 = 4;
/// Whatever colours the terminal has.
const WHITE_ON_BLACK: &str = "\x1b[97;40m";
const RESET: &str = "\x1b[0m";

/// Each letter is two modules high, so that they come out square.
pub fn as_text(link: &str) -> String {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).expect("a server's address is short");
    let places = -QUIET_ZONE..code.size() + QUIET_ZONE;
    let letter = |x, y| match [code.get_module(x, y), code.get_module(x, y + 1)] {
        [false, false] => '█',
        [false, true] => '▀',
        [true, false] => '▄',
        [true, true] => ' ',
    };
    let line = |y| {
        let letters: String = places.clone().map(|x| letter(x, y)).collect();
        format!("  {WHITE_ON_BLACK}{letters}{RESET}\n")
    };
    places.clone().step_by(2).map(line).collect()
}
