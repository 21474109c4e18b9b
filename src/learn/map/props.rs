//! What grows and lies about on the map.

use super::sprite::Part::{Comb, Dome, Lamp, Line, Oval, Patch, Shadow};
use super::sprite::Sprite;

pub const BARK: u32 = 0x7d5436;
pub const TIMBER: u32 = 0xb9854f;
pub const STEM: u32 = 0x3f8a45;
pub const CREAM: u32 = 0xfff6e0;
pub const WATER: u32 = 0x5cc0dc;
pub const FOAM: u32 = 0xd5f3f5;
pub const SNOW: u32 = 0xf7fbff;
pub const HONEY: u32 = 0xf6b93b;

macro_rules! leafy_tree {
    ($dark:expr, $middle:expr, $light:expr $(, $fruit:expr)*) => {&[
        Shadow(4, 0, 22, 6), Patch(&[-4, 0, -3, -26, 3, -26, 4, 0], BARK),
        Oval(12, -32, 16, 14, $dark), Oval(-12, -32, 16, 14, $dark), Oval(2, -46, 20, 18, $dark),
        Oval(-12, -36, 14, 11, $middle), Oval(0, -48, 17, 15, $middle), Oval(-5, -53, 9, 7, $light),
        $($fruit),*
    ]};
}

macro_rules! conifer {
    ($dark:expr, $light:expr $(, $cap:expr)*) => {&[
        Shadow(4, 0, 19, 5), Line(&[0, 0, 0, -12], 6, BARK),
        Patch(&[-22, -9, 0, -42, 22, -9], $dark), Patch(&[-22, -9, 0, -42, -2, -9], $light),
        Patch(&[-17, -26, 0, -55, 17, -26], $dark), Patch(&[-17, -26, 0, -55, -2, -26], $light),
        Patch(&[-12, -43, 0, -69, 12, -43], $dark), Patch(&[-12, -43, 0, -69, -1, -43], $light),
        $($cap),*
    ]};
}

macro_rules! flowers {
    ($petals:expr, $heart:expr) => {
        &[
            Line(&[-6, 0, -8, -11], 2, STEM),
            Line(&[1, 1, 1, -16], 2, STEM),
            Line(&[7, 0, 10, -8], 2, STEM),
            Oval(-8, -12, 4, 4, $petals),
            Oval(1, -18, 5, 5, $petals),
            Oval(10, -9, 4, 4, $petals),
            Oval(-8, -12, 1, 1, $heart),
            Oval(1, -18, 2, 2, $heart),
            Oval(10, -9, 1, 1, $heart),
        ]
    };
}

macro_rules! tuft {
    ($color:expr) => {
        &[
            Patch(&[-4, 0, -7, -7, -1, 0], $color),
            Patch(&[-2, 0, 0, -10, 2, 0], $color),
            Patch(&[1, 0, 7, -6, 4, 0], $color),
        ]
    };
}

pub const OAK: Sprite = leafy_tree!(0x3a8248, 0x54a352, 0x7cc263);
pub const BLOSSOM: Sprite = leafy_tree!(0xe388a8, 0xf7adc4, 0xffd9e4);
pub const MAPLE: Sprite = leafy_tree!(0xb4432a, 0xdc6435, 0xf58f4a);
pub const BEECH: Sprite = leafy_tree!(0xcf8420, 0xf0ad33, 0xffd266);
pub const WILLOW: Sprite = leafy_tree!(0x2f8168, 0x48a37c, 0x79c795);
#[rustfmt::skip]
pub const APPLE_TREE: Sprite = leafy_tree!(
    0x55812f, 0x74a23c, 0x9ac153,
    Oval(-15, -33, 3, 3, 0xe5412f), Oval(7, -50, 3, 3, 0xe5412f), Oval(16, -32, 3, 3, 0xe5412f), Oval(-2, -38, 3, 3, 0xe5412f)
);
pub const PINE: Sprite = conifer!(0x246150, 0x378060);
#[rustfmt::skip]
pub const SNOWY_PINE: Sprite = conifer!(
    0x275d66, 0x3b7c80,
    Patch(&[-7, -53, 0, -70, 7, -53, 0, -50], SNOW), Line(&[-16, -26, 16, -26], 3, SNOW), Line(&[-21, -9, 21, -9], 3, SNOW)
);
pub const DAISIES: Sprite = flowers!(0xffffff, HONEY);
pub const POPPIES: Sprite = flowers!(0xf0503c, 0x4a2320);
pub const BLUEBELLS: Sprite = flowers!(0x8090f5, CREAM);
pub const PINKS: Sprite = flowers!(0xff8fb8, CREAM);
pub const GRASS: Sprite = tuft!(0x5a9e4b);
pub const DRY_GRASS: Sprite = tuft!(0xa08c45);

#[rustfmt::skip]
pub const BUSH: Sprite = &[
    Shadow(2, 0, 21, 4), Dome(-9, 0, 11, 14, 0x3a8248), Dome(10, 0, 11, 13, 0x3a8248), Dome(0, 0, 13, 21, 0x54a352),
    Oval(-4, -13, 2, 2, 0xffd9e4), Oval(5, -8, 2, 2, 0xffd9e4), Oval(-13, -5, 2, 2, 0xffd9e4),
];
#[rustfmt::skip]
pub const CABBAGE_BED: Sprite = &[
    Patch(&[-42, 3, -34, -30, 34, -30, 42, 3], TIMBER), Patch(&[-37, -2, -31, -27, 31, -27, 37, -2], 0x6d4a33),
    Oval(-20, -23, 7, 6, 0x54a352), Oval(0, -23, 7, 6, 0x54a352), Oval(20, -23, 7, 6, 0x54a352),
    Oval(-20, -24, 4, 3, 0xb9e58a), Oval(0, -24, 4, 3, 0xb9e58a), Oval(20, -24, 4, 3, 0xb9e58a),
    Oval(-23, -10, 8, 7, 0x8a5aa8), Oval(0, -10, 8, 7, 0x54a352), Oval(23, -10, 8, 7, 0x8a5aa8),
    Oval(-23, -11, 4, 4, 0xc79be0), Oval(0, -11, 4, 4, 0xb9e58a), Oval(23, -11, 4, 4, 0xc79be0),
];
#[rustfmt::skip]
pub const FENCE: Sprite = &[
    Shadow(2, 0, 28, 3), Line(&[-27, -6, 27, -6], 3, 0xdccfb4), Line(&[-27, -14, 27, -14], 3, 0xdccfb4),
    Patch(&[-24, 0, -24, -18, -21, -23, -18, -18, -18, 0], CREAM), Patch(&[-10, 0, -10, -18, -7, -23, -4, -18, -4, 0], CREAM),
    Patch(&[4, 0, 4, -18, 7, -23, 10, -18, 10, 0], CREAM), Patch(&[18, 0, 18, -18, 21, -23, 24, -18, 24, 0], CREAM),
];
#[rustfmt::skip]
pub const CARROTS: Sprite = &[
    Oval(0, 0, 19, 5, 0x8a6240), Line(&[-13, -15, -9, -5, -6, -15], 2, STEM), Line(&[5, -17, 8, -6, 13, -16], 2, STEM),
    Dome(-9, 1, 4, 8, 0xf58a2b), Dome(8, 1, 5, 9, 0xf58a2b),
];
#[rustfmt::skip]
pub const WINDMILL: Sprite = &[
    Shadow(5, 0, 27, 6), Patch(&[-18, 0, -11, -52, 11, -52, 18, 0], CREAM), Patch(&[7, 0, 5, -52, 11, -52, 18, 0], 0xe0d0b0),
    Dome(0, -51, 14, 17, 0xc9553c), Dome(-2, 0, 6, 15, BARK), Lamp(-1, -26, 3),
    Patch(&[0, -55, -29, -78, -21, -86], 0xf3e2bd), Patch(&[0, -55, 23, -84, 31, -76], 0xf3e2bd),
    Patch(&[0, -55, 29, -32, 21, -24], 0xe9d3a4), Patch(&[0, -55, -23, -26, -31, -34], 0xe9d3a4),
    Line(&[-29, -78, 29, -32], 2, BARK), Line(&[23, -84, -23, -26], 2, BARK), Oval(0, -55, 3, 3, BARK),
];
#[rustfmt::skip]
pub const HAYSTACK: Sprite = &[
    Shadow(3, 0, 20, 4), Dome(0, 0, 17, 28, 0xd9a53c), Dome(-3, 0, 13, 26, 0xf2c95a), Line(&[-13, -11, 14, -11], 2, 0xb9852f),
];
#[rustfmt::skip]
pub const PALM: Sprite = &[
    Shadow(8, 0, 20, 4), Line(&[0, 0, 1, -18, 5, -36, 10, -52], 6, TIMBER),
    Patch(&[10, -53, -8, -58, -21, -42], 0x2f8f58), Patch(&[10, -53, 28, -57, 38, -39], 0x2f8f58),
    Patch(&[10, -52, -14, -66, 2, -69], 0x4cb568), Patch(&[10, -52, 18, -70, 35, -65], 0x4cb568),
    Patch(&[10, -55, -3, -48, -5, -33], 0x4cb568), Patch(&[10, -55, 22, -48, 23, -33], 0x3da360), Oval(9, -49, 4, 4, BARK),
];
#[rustfmt::skip]
pub const PARASOL: Sprite = &[
    Patch(&[-4, 3, 4, -7, 28, -7, 22, 3], 0x4f9be8), Line(&[0, 0, 0, -30], 2, BARK),
    Dome(0, -26, 22, 15, 0xf0604c), Dome(0, -26, 13, 15, CREAM), Dome(0, -26, 5, 15, 0xf0604c),
];
#[rustfmt::skip]
pub const SHELL: Sprite = &[
    Patch(&[0, 1, -7, -5, -4, -9, 0, -10, 4, -9, 7, -5], 0xffc2b8), Line(&[-3, -8, 0, 0, 3, -8], 1, 0xdf8a84),
];
#[rustfmt::skip]
pub const STARFISH: Sprite = &[
    Line(&[0, -11, 0, -4, -5, 2], 3, 0xf27a4a), Line(&[-7, -6, 0, -4, 7, -6], 3, 0xf27a4a), Line(&[0, -4, 5, 2], 3, 0xf27a4a),
];
#[rustfmt::skip]
pub const BOAT: Sprite = &[
    Oval(0, 0, 23, 3, FOAM), Patch(&[-19, -9, 20, -9, 13, 0, -13, 0], 0xc9553c),
    Patch(&[1, -11, 1, -44, 19, -11], CREAM), Patch(&[-2, -11, -15, -11, -2, -35], HONEY),
];
pub const RIPPLE: Sprite = &[Line(&[-12, 0, -6, -3, 0, 0, 6, -3, 12, 0], 2, FOAM)];
pub const LILY: Sprite = &[Oval(0, 0, 10, 4, 0x3f9a58), Dome(1, -1, 4, 6, 0xffc9dc)];
#[rustfmt::skip]
pub const POND: Sprite = &[
    Oval(0, -16, 43, 18, 0xd8dca0), Oval(0, -16, 39, 15, WATER), Line(&[-24, -20, -8, -20], 2, FOAM), Oval(-12, -9, 7, 3, 0x3f9a58),
    Oval(14, -17, 8, 5, 0xffffff), Oval(8, -24, 4, 4, 0xffffff), Patch(&[5, -25, 5, -22, 0, -23], 0xf58a2b),
];
#[rustfmt::skip]
pub const HEDGE: Sprite = &[
    Shadow(2, 0, 34, 4), Dome(-21, 0, 12, 19, 0x46752f), Dome(21, 0, 12, 19, 0x46752f), Dome(-7, 0, 13, 23, 0x5c8f38),
    Dome(8, 0, 13, 21, 0x6ca040), Oval(-20, -8, 2, 2, 0x5a2f6b), Oval(-6, -14, 2, 2, 0x5a2f6b), Oval(11, -8, 2, 2, 0x5a2f6b),
];
#[rustfmt::skip]
pub const PUMPKIN: Sprite = &[
    Shadow(1, 0, 12, 3), Line(&[0, -13, 2, -19], 3, STEM), Oval(0, -7, 11, 8, 0xdd7420), Oval(0, -7, 5, 8, 0xf79a3a),
];
#[rustfmt::skip]
pub const REEDS: Sprite = &[
    Line(&[-3, 0, -7, -20], 2, STEM), Line(&[0, 0, 1, -26], 2, STEM), Patch(&[2, 0, 11, -18, 5, 0], STEM),
    Oval(-7, -20, 2, 5, BARK), Oval(1, -26, 2, 5, BARK),
];
#[rustfmt::skip]
pub const GNAWED_STUMP: Sprite = &[
    Shadow(2, 0, 12, 3), Patch(&[-9, 0, -7, -12, 7, -12, 9, 0], BARK), Patch(&[-7, -12, 0, -23, 7, -12], 0xf0d29c),
];
#[rustfmt::skip]
pub const ROCK: Sprite = &[
    Shadow(3, 0, 18, 4), Patch(&[-15, 0, -11, -13, 0, -19, 12, -12, 16, 0], 0x7b8394), Patch(&[-15, 0, -11, -13, 0, -19, 2, -8, -3, 0], 0xa9b0bd),
];
#[rustfmt::skip]
pub const HEATHER: Sprite = &[
    Dome(-7, 0, 7, 9, 0x8c4fa8), Dome(7, 0, 7, 8, 0x8c4fa8), Dome(0, 1, 8, 13, 0xb874cf), Oval(-2, -8, 2, 2, 0xe9c2f5),
];
#[rustfmt::skip]
pub const HILLOCK: Sprite = &[
    Dome(14, 0, 32, 24, 0x6f8a62), Dome(-10, 0, 36, 34, 0x7f9c6a), Dome(-16, -18, 16, 11, 0x97b27a), Dome(2, 0, 8, 12, 0x3a2c2c),
];
#[rustfmt::skip]
pub const DOLMEN: Sprite = &[
    Shadow(3, 0, 27, 5), Patch(&[-19, 0, -17, -28, -8, -28, -6, 0], 0x949cab), Patch(&[7, 0, 8, -28, 17, -28, 20, 0], 0x7b8394),
    Patch(&[-25, -26, -21, -37, 22, -39, 26, -27], 0xb4bac6),
];
#[rustfmt::skip]
pub const TOADSTOOLS: Sprite = &[
    Line(&[-3, 0, -3, -10], 4, CREAM), Dome(-3, -8, 9, 9, 0xe5412f), Oval(-6, -12, 2, 1, CREAM), Oval(0, -13, 1, 1, CREAM),
    Line(&[9, 1, 9, -5], 3, CREAM), Dome(9, -4, 5, 5, 0xe5412f),
];
pub const LEAVES: Sprite =
    &[Oval(-7, 0, 4, 2, 0xc9502c), Oval(3, -4, 4, 2, 0xf7c04a), Oval(8, 2, 4, 2, 0xe8782f)];
#[rustfmt::skip]
pub const CRAG: Sprite = &[
    Shadow(4, 0, 42, 6), Patch(&[6, 0, 24, -46, 42, 0], 0x596178), Patch(&[-38, 0, -8, -78, 26, 0], 0x646d86),
    Patch(&[-38, 0, -8, -78, -3, -34, -12, 0], 0x939cb3), Patch(&[-16, -57, -8, -78, 1, -57, -6, -52], SNOW),
];
#[rustfmt::skip]
pub const BARE_TREE: Sprite = &[
    Shadow(2, 0, 12, 3), Patch(&[-4, 0, 1, -48, 4, 0], 0x433b4a), Line(&[0, -18, -11, -28, -13, -40], 3, 0x433b4a),
    Line(&[1, -26, 12, -34, 19, -35], 2, 0x433b4a), Line(&[12, -34, 13, -44], 2, 0x433b4a),
];
#[rustfmt::skip]
pub const CRYSTALS: Sprite = &[
    Patch(&[-3, 0, -10, -9, -9, -14, -4, -11, 1, 0], 0x9a8cf0), Patch(&[-2, 0, -2, -15, 2, -21, 6, -15, 4, 0], 0xc5bcff),
];
pub const FIREFLY: Sprite = &[Lamp(0, -4, 2)];
pub const DRIFT: Sprite = &[Dome(6, 0, 13, 6, 0xc3d4ea), Dome(-4, 0, 14, 9, SNOW)];
#[rustfmt::skip]
pub const LANTERN: Sprite = &[
    Shadow(1, 0, 6, 2), Line(&[0, 0, 0, -30], 3, 0x433b4a), Lamp(0, -31, 5), Patch(&[-7, -34, 0, -41, 7, -34], 0x433b4a),
];
#[rustfmt::skip]
pub const SUNFLOWER: Sprite = &[
    Shadow(1, 0, 8, 2), Line(&[0, 0, 0, -28], 3, STEM), Patch(&[0, -7, 5, -16, 12, -16], STEM), Patch(&[0, -10, -11, -17, -5, -18], STEM),
    Comb(0, -32, 13, 0xf29a1f), Oval(0, -32, 10, 10, 0xffdc4a), Oval(0, -32, 5, 5, 0x6b4226),
];
#[rustfmt::skip]
pub const HONEYCOMB: Sprite = &[
    Shadow(2, 0, 26, 4), Comb(-11, -12, 13, 0xb5741a), Comb(11, -12, 13, 0xb5741a), Comb(0, -31, 13, 0xb5741a),
    Comb(-11, -12, 10, 0xffd968), Comb(11, -12, 10, HONEY), Comb(0, -31, 10, 0xffe79a),
];
#[rustfmt::skip]
pub const BEE: Sprite = &[
    Oval(-1, -17, 3, 4, 0xffffff), Oval(0, -12, 6, 4, 0xffdc4a), Line(&[-2, -16, -2, -8], 2, 0x3a2c2c), Oval(5, -12, 3, 3, 0x3a2c2c),
];
#[rustfmt::skip]
pub const CLOUD: Sprite = &[
    Dome(-20, 0, 18, 13, 0xffffff), Dome(22, 0, 18, 12, 0xffffff), Dome(0, 0, 22, 24, 0xffffff),
];
