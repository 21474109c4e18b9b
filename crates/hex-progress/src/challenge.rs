//! The rivals' challenges: set-ups with a twist, in which the player has Black, moves first, and can force a win.

use std::sync::LazyLock;

use hex_core::{CellSet, Position};
use hex_engine::Level;

use crate::diagram::{cells_drawn_as, position_of};

/// The rows: `x` for the player, `o` for the rival, and `#` for a wall. Each rival has a head start, a board with
/// walls, and one with a limit on the moves.
#[rustfmt::skip]
const SETUPS: [(&str, &str, &str, u8); 10] = [
    ("o..../o..../...../...../.....",
     "...../...../#x..#/...../.....",
     "...x./...x./o..o./.x.../..o..", 2),
    ("o..../...../....o/...../.....",
     ".o.../.#.../...#./.x.x./.#...",
     "...../...xo/..xo./...../.o.x.", 3),
    ("....../....../o...../o...../o...../......",
     "..o.../....x./..##../....../...x#./......",
     ".....x/.....x/...oox/....../o...../......", 3),
    (".oo.../..o.../....../....../....../x.....",
     "....../....../##..../.x..##/....../.x...o",
     "....../xx..o./ooxo../x...../....../.x...o", 4),
    ("....../....x./oooo../....../.....x/......",
     "....o../x....../......./##.#.##/.xx..../......./.......",
     ".....o/....../.xxx../ooox../x.o.../......", 4),
    ("....../....../o....o/....../....../.....o",
     "......./...#.../...#.../.x.x..o/...#.../x.o#.../.......",
     "....../....../...x../...x../..ox../o..o..", 4),
    (".ox..../......./......./.o...../.o...../......./.......",
     "o....../.....#x/.#..x../...#.../..x..#./.#...../......x",
     "......./..x..x./......./....xo./....o../.o..x../......o", 5),
    ("......./......o/....x../....o.o/......./o....../.......",
     "......./....#../..#..#./.xx..../.#..#../x.#x.o./.......",
     ".o...../...ox../..o..../xx.x.../.o...../......./.......", 5),
    ("......./....o../o....../.o.x.../......./......./oo.....",
     "......./......./oo.##.x/.x.##../.x...../......./....x..",
     "...x.../......o/......./...x.../..ox.../...o.o./...x...", 5),
    ("o....../o....../......./....x../...o..o/......o/.......",
     "......./.#x.#.x/..#x.#./.x...../.#..#../x.#x.#./.......",
     "......./.....o./.ox..../o...x../......./...x.../.......", 6),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// The rival begins with this many stones more.
    HeadStart(usize),
    /// Nobody can play on these cells, or connect through them.
    Walls(CellSet),
    /// The player has only this many moves.
    Within(u8),
}

#[derive(Debug, PartialEq)]
pub struct Challenge {
    /// Names it in a player's progress, for good, and names its words.
    pub id: String,
    pub level: Level,
    pub twist: Twist,
    /// Without the walls.
    pub start: Position,
}

/// Three for each rival, from the first rival to the last.
pub fn challenges() -> &'static [Challenge] {
    static CHALLENGES: LazyLock<Vec<Challenge>> = LazyLock::new(|| {
        let of_rival = |(number, (head_start, walls, within, limit))| {
            let level = Level::new(number).expect("a rival's level");
            let challenge = |kind: &str, twist, rows| Challenge {
                id: format!("challenge-{number}-{kind}"),
                level,
                twist,
                start: position_of(rows),
            };
            let lead = cells_drawn_as(head_start, b'o').len() - cells_drawn_as(head_start, b'x').len();
            [
                challenge("head-start", Twist::HeadStart(lead), head_start),
                challenge("walls", Twist::Walls(cells_drawn_as(walls, b'#')), walls),
                challenge("within", Twist::Within(limit), within),
            ]
        };
        (1..).zip(SETUPS).flat_map(of_rival).collect()
    });
    &CHALLENGES
}

impl Challenge {
    pub fn called(id: &str) -> Option<&'static Self> {
        challenges().iter().find(|challenge| challenge.id == id)
    }

    pub fn of_rival(level: Level) -> impl Iterator<Item = &'static Self> {
        challenges().iter().filter(move |challenge| challenge.level == level)
    }

    pub const fn walls(&self) -> CellSet {
        if let Twist::Walls(cells) = self.twist { cells } else { CellSet::EMPTY }
    }
}
