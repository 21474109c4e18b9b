//! The game's fonts, for the labels of a picture.

macro_rules! fonts {
    ($($name:literal),+) => {
        &[$(include_bytes!(concat!("../../../assets/fonts/", $name, ".ttf"))),+]
    };
}

/// Latin, Greek and Cyrillic, and then the blocks of Japanese, Chinese and Korean.
pub static FONTS: &[&[u8]] = fonts![
    "Inter-Regular",
    "extra/block-3000-30ff",
    "extra/block-3130-318f",
    "extra/block-4e00-4fff",
    "extra/block-5000-57ff",
    "extra/block-5800-5fff",
    "extra/block-6000-67ff",
    "extra/block-6800-6fff",
    "extra/block-7000-77ff",
    "extra/block-7800-7fff",
    "extra/block-8000-87ff",
    "extra/block-8800-8fff",
    "extra/block-9000-97ff",
    "extra/block-9800-9fff",
    "extra/block-ac00-b3ff",
    "extra/block-b400-bbff",
    "extra/block-bc00-c3ff",
    "extra/block-c400-cbff",
    "extra/block-cc00-d3ff",
    "extra/block-d400-d7a3",
    "extra/block-f900-ffff"
];
