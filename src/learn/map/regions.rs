//! What each rival's region is made of.

use hex_engine::Level;

use super::homes;
use super::props::{
    APPLE_TREE, BARE_TREE, BEE, BEECH, BLOSSOM, BLUEBELLS, BOAT, BUSH, CABBAGE_BED, CARROTS, CRAG, CRYSTALS,
    DAISIES, DOLMEN, DRIFT, DRY_GRASS, FENCE, FIREFLY, GNAWED_STUMP, GRASS, HAYSTACK, HEATHER, HEDGE,
    HILLOCK, HONEYCOMB, LANTERN, LEAVES, LILY, MAPLE, OAK, PALM, PARASOL, PINE, PINKS, POND, POPPIES,
    PUMPKIN, REEDS, RIPPLE, ROCK, SHELL, SNOWY_PINE, STARFISH, SUNFLOWER, TOADSTOOLS, WILLOW, WINDMILL,
};
use super::sprite::Sprite;

#[derive(Clone, Copy, PartialEq)]
pub enum Water {
    None,
    /// Along the path.
    Sea,
    /// Across it, past the rival's door.
    River,
}

/// Each prop with how many of it there are on a phone's screen, the largest first. One that stands alone there is a
/// landmark, and stays rare in a larger window.
pub type Props = &'static [(Sprite, u8)];

pub struct Region {
    /// By day and at dusk.
    pub ground: [u32; 2],
    pub home: Sprite,
    pub water: Water,
    pub props: Props,
    pub afloat: Props,
}

const fn dry(ground: [u32; 2], home: Sprite, props: Props) -> Region {
    Region { ground, home, water: Water::None, props, afloat: &[] }
}

#[rustfmt::skip]
static REGIONS: [Region; 10] = [
    dry([0x8fcb6c, 0x2a5843], homes::FLOWERPOT, &[
        (CABBAGE_BED, 2), (BLOSSOM, 4), (OAK, 2), (FENCE, 3), (BUSH, 4), (LANTERN, 1), (PINKS, 7), (BLUEBELLS, 6), (GRASS, 14), (FIREFLY, 6),
    ]),
    dry([0xbfdc6e, 0x426641], homes::BURROW, &[
        (WINDMILL, 1), (POND, 1), (OAK, 3), (HAYSTACK, 3), (CARROTS, 3), (POPPIES, 9), (DAISIES, 11), (GRASS, 18), (FIREFLY, 8),
    ]),
    Region {
        ground: [0xf3dc9e, 0x8c7d68],
        home: homes::LIGHTHOUSE,
        water: Water::Sea,
        props: &[(PALM, 7), (PARASOL, 2), (ROCK, 2), (LANTERN, 1), (STARFISH, 4), (SHELL, 5), (DRY_GRASS, 9)],
        afloat: &[(BOAT, 2), (RIPPLE, 22)],
    },
    dry([0xc9cb66, 0x4c5534], homes::APPLE_HOUSE, &[
        (APPLE_TREE, 11), (HEDGE, 4), (PUMPKIN, 5), (LANTERN, 1), (LEAVES, 8), (DRY_GRASS, 12), (FIREFLY, 5),
    ]),
    Region {
        ground: [0x86c98f, 0x25544c],
        home: homes::LODGE,
        water: Water::River,
        props: &[(POND, 2), (WILLOW, 6), (PINE, 3), (GNAWED_STUMP, 5), (REEDS, 12), (GRASS, 12), (FIREFLY, 10)],
        afloat: &[(LILY, 22), (RIPPLE, 30)],
    },
    dry([0xb3b58e, 0x3f454f], homes::SETT, &[
        (HILLOCK, 4), (DOLMEN, 1), (PINE, 2), (ROCK, 4), (LANTERN, 1), (HEATHER, 22), (DRY_GRASS, 12),
    ]),
    dry([0xe0ae62, 0x553a32], homes::HOLLOW_STUMP, &[
        (MAPLE, 11), (BEECH, 9), (PINE, 2), (TOADSTOOLS, 7), (LEAVES, 22), (FIREFLY, 6),
    ]),
    dry([0xaab0c4, 0x353a58], homes::TOWER, &[
        (CRAG, 6), (BARE_TREE, 5), (ROCK, 7), (LANTERN, 1), (CRYSTALS, 7), (DRY_GRASS, 6),
    ]),
    dry([0xe2edf8, 0x4a6494], homes::OLD_TREE, &[(SNOWY_PINE, 22), (LANTERN, 3), (DRIFT, 12), (FIREFLY, 6)]),
    dry([0xf5d271, 0x5e4030], homes::HIVE, &[
        (HONEYCOMB, 5), (SUNFLOWER, 18), (DAISIES, 6), (BEE, 9), (DRY_GRASS, 8), (FIREFLY, 8),
    ]),
];

impl Region {
    pub fn of(level: Level) -> &'static Self {
        &REGIONS[usize::from(level.number()) - 1]
    }
}
