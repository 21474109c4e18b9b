//! Where each rival lives.

use super::props::{BARK, CREAM, FOAM, HONEY, SNOW, STEM, TIMBER};
use super::sprite::Part::{Comb, Dome, Lamp, Line, Oval, Patch, Shadow};
use super::sprite::Sprite;

const DOORWAY: u32 = 0x38261f;

#[rustfmt::skip]
pub const FLOWERPOT: Sprite = &[
    Shadow(6, 0, 58, 9),
    Line(&[0, -72, 0, -98], 4, STEM), Patch(&[0, -80, -12, -96, -28, -96, -16, -82], 0x54a352), Patch(&[0, -84, 10, -97, 25, -96, 15, -85], 0x7cc263),
    Oval(-7, -106, 7, 7, 0xff8fb8), Oval(7, -106, 7, 7, 0xff8fb8), Oval(0, -113, 7, 7, 0xff8fb8), Oval(0, -99, 7, 7, 0xff8fb8), Oval(0, -106, 4, 4, HONEY),
    Patch(&[-44, -8, -32, -74, 32, -74, 44, -8], 0xe07f4f), Patch(&[24, -8, 18, -74, 32, -74, 44, -8], 0xc4643c),
    Patch(&[-50, 0, -48, -15, 48, -15, 50, 0], 0xee9662), Line(&[-12, -74, -8, -65, -13, -58], 2, 0xa8502f),
    Dome(-8, 0, 18, 44, 0xa8502f), Dome(-8, 0, 14, 39, 0x3f8f86), Oval(0, -16, 2, 2, HONEY),
    Oval(16, -52, 10, 10, 0xa8502f), Lamp(16, -52, 7), Line(&[9, -52, 23, -52], 1, 0xa8502f), Line(&[16, -59, 16, -45], 1, 0xa8502f),
    Dome(-48, 2, 12, 15, 0x54a352), Dome(46, 2, 10, 11, 0x3a8248),
];
#[rustfmt::skip]
pub const BURROW: Sprite = &[
    Shadow(4, 0, 66, 8), Line(&[28, -56, 28, -84], 10, 0xb8654a), Line(&[21, -84, 35, -84], 4, 0x8f4a36),
    Oval(31, -95, 5, 4, CREAM), Oval(38, -105, 7, 5, CREAM),
    Dome(0, 0, 62, 72, 0x4f9a48), Dome(-6, 0, 54, 69, 0x6db653), Dome(-18, -46, 20, 14, 0x8dcc66),
    Dome(-2, 0, 25, 46, 0x8a6240), Dome(-2, 0, 20, 40, 0xf2c14e), Line(&[-9, 0, -9, -37], 1, 0xc8922a), Line(&[5, 0, 5, -37], 1, 0xc8922a),
    Oval(-2, -18, 3, 3, BARK), Oval(-40, -24, 9, 9, 0x8a6240), Lamp(-40, -24, 6), Oval(37, -24, 9, 9, 0x8a6240), Lamp(37, -24, 6),
    Oval(-26, -54, 3, 3, 0xffffff), Oval(12, -60, 3, 3, 0xffffff), Oval(-6, -64, 3, 3, 0xf0503c), Oval(30, -46, 3, 3, 0xf0503c),
];
#[rustfmt::skip]
pub const LIGHTHOUSE: Sprite = &[
    Shadow(6, 0, 58, 8), Patch(&[-8, 0, -8, -34, 48, -34, 48, 0], 0x7cc4cf), Patch(&[-14, -32, 0, -54, 42, -54, 55, -32], 0xd9a53c),
    Dome(28, 0, 9, 24, DOORWAY), Lamp(8, -19, 5),
    Patch(&[-50, 0, -40, -84, -16, -84, -6, 0], CREAM), Patch(&[-48, -17, -46, -34, -10, -34, -8, -17], 0xe5503c),
    Patch(&[-44, -51, -42, -68, -14, -68, -12, -51], 0xe5503c), Patch(&[-38, -84, -38, -102, -18, -102, -18, -84], 0x4a5568),
    Lamp(-28, -93, 7), Line(&[-45, -84, -11, -84], 4, 0x4a5568), Patch(&[-43, -101, -28, -116, -13, -101], 0xe5503c),
    Dome(-52, 2, 11, 10, 0x949cab),
];
#[rustfmt::skip]
pub const APPLE_HOUSE: Sprite = &[
    Shadow(6, 0, 58, 8), Line(&[0, -72, 4, -100], 6, BARK), Patch(&[4, -90, 16, -106, 38, -106, 26, -90], 0x6ca040),
    Oval(17, -42, 34, 42, 0xc22f2a), Oval(-15, -42, 35, 42, 0xe5412f), Oval(4, -40, 30, 39, 0xe5412f), Oval(-28, -60, 8, 12, 0xf7806a),
    Dome(-4, 0, 19, 42, 0xffe9b8), Dome(-4, 0, 14, 36, BARK), Oval(3, -15, 2, 2, HONEY), Oval(24, -52, 10, 10, 0xffe9b8), Lamp(24, -52, 7),
    Dome(-42, 2, 18, 14, 0xdd7420), Dome(-30, 3, 11, 9, 0xf7c04a), Dome(40, 2, 18, 12, 0xf0ad33), Dome(28, 3, 10, 8, 0xc9502c),
];
#[rustfmt::skip]
pub const LODGE: Sprite = &[
    Oval(0, -1, 68, 9, FOAM), Line(&[-22, -56, -34, -84], 4, BARK), Line(&[14, -60, 26, -88], 4, TIMBER), Dome(0, 0, 60, 72, 0x6d4a33),
    Line(&[-58, -8, 58, -6], 9, TIMBER), Line(&[-56, -19, 54, -22], 9, 0x9c6c40), Line(&[-50, -35, 52, -33], 9, TIMBER),
    Line(&[-42, -46, 40, -49], 9, 0x9c6c40), Line(&[-30, -61, 32, -59], 9, TIMBER),
    Oval(-58, -8, 5, 5, 0xf0d29c), Oval(54, -22, 5, 5, 0xf0d29c), Oval(-50, -35, 5, 5, 0xf0d29c), Oval(40, -49, 5, 5, 0xf0d29c), Oval(-30, -61, 5, 5, 0xf0d29c),
    Dome(-8, 0, 17, 34, DOORWAY), Oval(24, -36, 9, 9, DOORWAY), Lamp(24, -36, 6),
];
#[rustfmt::skip]
pub const SETT: Sprite = &[
    Shadow(4, 0, 68, 8), Dome(22, 0, 44, 58, 0x66805c), Dome(-10, 0, 54, 84, 0x7f9c6a), Dome(-22, -58, 20, 16, 0x97b27a),
    Dome(-8, -78, 12, 13, 0xb874cf), Dome(40, -46, 10, 11, 0x8c4fa8),
    Patch(&[-28, 0, -25, -44, 13, -44, 16, 0], DOORWAY), Line(&[-28, 0, -25, -46], 7, TIMBER), Line(&[16, 0, 13, -46], 7, TIMBER),
    Line(&[-35, -46, 23, -46], 8, 0xcf9c62), Line(&[-6, -42, -6, -33], 1, TIMBER), Lamp(-6, -29, 5),
    Line(&[38, 0, 44, -32], 3, BARK), Patch(&[32, 2, 34, -12, 45, -10, 43, 3], 0xc5cbd6), Dome(-50, 2, 13, 14, 0x949cab),
];
#[rustfmt::skip]
pub const HOLLOW_STUMP: Sprite = &[
    Shadow(6, 0, 62, 8), Patch(&[-60, 0, -32, -26, -24, 0], 0x6d4a33), Patch(&[60, 0, 24, 0, 32, -28], 0x5a3c2a),
    Patch(&[-40, 0, -32, -70, 32, -70, 40, 0], 0x8f6240), Patch(&[22, 0, 18, -70, 32, -70, 40, 0], 0x6d4a33), Line(&[-27, -12, -24, -56], 2, 0x6d4a33),
    Dome(0, -62, 56, 46, 0xc93a2a), Dome(-5, -64, 48, 43, 0xea5a38), Oval(-28, -78, 8, 6, CREAM), Oval(2, -94, 9, 6, CREAM), Oval(28, -76, 7, 5, CREAM),
    Dome(-6, 0, 16, 42, DOORWAY), Oval(21, -42, 8, 8, DOORWAY), Lamp(21, -42, 5),
];
#[rustfmt::skip]
pub const TOWER: Sprite = &[
    Shadow(6, 0, 60, 8), Patch(&[-58, 0, -40, -26, 34, -30, 58, 0], 0x646d86), Patch(&[-58, 0, -40, -26, -20, -27, -28, 0], 0x939cb3),
    Patch(&[-24, -8, -20, -82, 20, -82, 24, -8], 0xb4bac6), Patch(&[9, -8, 8, -82, 20, -82, 24, -8], 0x8b93a6),
    Line(&[-19, -42, -8, -42], 2, 0x8b93a6), Line(&[-4, -50, 7, -50], 2, 0x8b93a6),
    Patch(&[-30, -80, 0, -120, 30, -80], 0x4a4488), Patch(&[-30, -80, 0, -120, -6, -80], 0x6a62b5),
    Dome(-3, -8, 10, 26, DOORWAY), Oval(-3, -66, 8, 8, DOORWAY), Lamp(-3, -66, 5),
];
#[rustfmt::skip]
pub const OLD_TREE: Sprite = &[
    Shadow(6, 0, 54, 8), Patch(&[-42, 0, -18, -24, 18, -24, 42, 0], 0x5f4535), Patch(&[-24, 0, -19, -76, 19, -76, 24, 0], 0x75563f),
    Oval(-34, -78, 27, 19, 0x275d66), Oval(34, -78, 27, 19, 0x275d66), Oval(0, -92, 38, 25, 0x3b7c80),
    Dome(-38, -86, 19, 12, SNOW), Dome(38, -86, 19, 12, SNOW), Dome(0, -102, 31, 16, SNOW),
    Oval(0, -51, 12, 13, DOORWAY), Lamp(0, -51, 8), Line(&[0, -59, 0, -43], 2, DOORWAY), Dome(0, 0, 11, 26, 0x5a4aa0),
    Line(&[42, -62, 42, -50], 1, DOORWAY), Lamp(42, -46, 4), Dome(-40, 2, 16, 9, SNOW),
];
#[rustfmt::skip]
pub const HIVE: Sprite = &[
    Shadow(6, 0, 62, 8), Oval(0, -14, 56, 16, 0xc9821c), Oval(-3, -17, 52, 13, HONEY), Oval(0, -36, 52, 15, 0xc9821c), Oval(-3, -39, 48, 12, 0xfac94f),
    Oval(0, -57, 43, 14, 0xc9821c), Oval(-2, -60, 39, 11, 0xffd968), Oval(0, -76, 29, 12, 0xc9821c), Oval(-2, -79, 26, 10, 0xffe79a),
    Patch(&[-13, -88, -17, -108, -3, -88], 0xffdc4a), Patch(&[-9, -88, 0, -113, 9, -88], 0xffdc4a), Patch(&[3, -88, 17, -108, 13, -88], 0xffdc4a),
    Line(&[-14, -89, 14, -89], 5, 0xe5a020), Oval(0, -96, 3, 3, 0xe5412f),
    Comb(0, -18, 18, 0x6b4226), Comb(-27, -42, 8, 0x6b4226), Lamp(-27, -42, 5), Comb(27, -42, 8, 0x6b4226), Lamp(27, -42, 5), Comb(0, -61, 8, 0x6b4226), Lamp(0, -61, 5),
];
