//! What the board and the stones are made of, and the stars that earn each.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardStyle {
    #[default]
    Wood,
    Slate,
    Paper,
    Flat,
    Bamboo,
    Marble,
    Sand,
    Walnut,
    Night,
}

impl BoardStyle {
    pub const FREE: [Self; 4] = [Self::Wood, Self::Slate, Self::Paper, Self::Flat];
}

/// The stones keep the palette's colours in each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum StoneStyle {
    #[default]
    Plain,
    Glass,
    Pebble,
    Turned,
    Metal,
    Gem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Board(BoardStyle),
    Stones(StoneStyle),
}

/// Each material with the stars that earn it, the fewest first.
const PRICES: [(Material, usize); 15] = [
    (Material::Board(BoardStyle::Wood), 0),
    (Material::Board(BoardStyle::Slate), 0),
    (Material::Board(BoardStyle::Paper), 0),
    (Material::Board(BoardStyle::Flat), 0),
    (Material::Stones(StoneStyle::Plain), 0),
    (Material::Board(BoardStyle::Bamboo), 5),
    (Material::Stones(StoneStyle::Glass), 12),
    (Material::Board(BoardStyle::Marble), 20),
    (Material::Stones(StoneStyle::Pebble), 30),
    (Material::Board(BoardStyle::Sand), 45),
    (Material::Stones(StoneStyle::Turned), 60),
    (Material::Board(BoardStyle::Walnut), 80),
    (Material::Stones(StoneStyle::Metal), 105),
    (Material::Board(BoardStyle::Night), 135),
    (Material::Stones(StoneStyle::Gem), 170),
];

impl Material {
    /// In the order in which they are earned.
    pub fn all() -> impl Iterator<Item = Self> {
        PRICES.into_iter().map(|(material, _)| material)
    }

    /// Stars are never spent: having so many is enough.
    pub fn stars(self) -> usize {
        PRICES.into_iter().find(|&(material, _)| material == self).map_or(0, |(_, stars)| stars)
    }

    /// The first that so many stars have not earned yet.
    pub fn next_after(stars: usize) -> Option<Self> {
        Self::all().find(|material| material.stars() > stars)
    }
}

/// A board with its stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Materials {
    pub board: BoardStyle,
    pub stones: StoneStyle,
}

impl Materials {
    #[must_use]
    pub const fn with(self, material: Material) -> Self {
        match material {
            Material::Board(board) => Self { board, ..self },
            Material::Stones(stones) => Self { stones, ..self },
        }
    }
}

impl super::Settings {
    /// The chosen ones. The choice is the device's, so a profile that has not earned one gets the usual one.
    pub fn materials(&self, stars: usize) -> Materials {
        let chosen = [Material::Board(self.board_style), Material::Stones(self.stone_style)];
        chosen.into_iter().filter(|it| it.stars() <= stars).fold(Materials::default(), Materials::with)
    }

    pub const fn choose(&mut self, material: Material) {
        match material {
            Material::Board(style) => self.board_style = style,
            Material::Stones(style) => self.stone_style = style,
        }
    }
}
