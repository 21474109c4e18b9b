//! Lucide's glyphs. `scripts/assets/make-fonts` cuts the icon font to the ones listed here.

pub const BACK: &str = "\u{e048}";
pub const MORE: &str = "\u{e0b6}";
pub const CLOSE: &str = "\u{e1b2}";
pub const MINUS: &str = "\u{e11c}";
pub const PLUS: &str = "\u{e13d}";
pub const TURN_LEFT: &str = "\u{e148}";
pub const TURN_RIGHT: &str = "\u{e149}";
pub const MIRROR: &str = "\u{e360}";
pub const WARNING: &str = "\u{e193}";
pub const FORWARD: &str = "\u{e049}";
pub const FIRST: &str = "\u{e457}";
pub const LAST: &str = "\u{e459}";
pub const CHECK: &str = "\u{e06c}";
pub const PAUSE: &str = "\u{e12e}";
pub const RESUME: &str = "\u{e13c}";
pub const TRIANGLE: &str = "\u{e192}";
pub const SQUARE: &str = "\u{e167}";
pub const CIRCLE: &str = "\u{e076}";
pub const LETTER: &str = "\u{e198}";
pub const OPTIONS: &str = "\u{e29a}";
