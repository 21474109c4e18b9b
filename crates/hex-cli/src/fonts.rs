//! The game's fonts, for the labels of a picture.

macro_rules! fonts {
    ($($name:literal),+) => {
        &[$(include_bytes!(concat!("../../../assets/fonts/", $name, ".ttf"))),+]
    };
}

/// Latin, Greek and Cyrillic, and then the blocks of Japanese and Chinese.
pub static FONTS: &[&[u8]] = fonts![
    "Inter-Regular",
    "extra/block-3000",
    "extra/block-4800",
    "extra/block-5000",
    "extra/block-5800",
    "extra/block-6000",
    "extra/block-6800",
    "extra/block-7000",
    "extra/block-7800",
    "extra/block-8000",
    "extra/block-8800",
    "extra/block-9000",
    "extra/block-9800",
    "extra/block-f800"
];
