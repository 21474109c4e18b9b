//! The exact facts about a position that the coach can draw.

use hex_core::{ByColor, Cell, CellSet, Color, Position};
use hex_tactics::{FillIn, Routes, TwoDistance};
use serde::{Deserialize, Serialize};

use crate::finish::fewest_cells;
use crate::links::ColorLinks;
use crate::moment::with_stone;
use crate::{Intrusion, Link, Moment};

/// A shortest way across for one colour, if the opponent did nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    /// The number of stones that it still needs.
    pub needs: usize,
    /// Its stones and empty cells, from edge to edge.
    pub path: Vec<Cell>,
    /// The cell outside every link whose loss would set the colour back most, if any would.
    pub thinnest: Option<Cell>,
}

/// A connection from edge to edge that nothing can break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decided {
    /// Whose it is.
    pub winner: Color,
    /// The empty cells that it needs.
    pub carrier: CellSet,
    /// The fewest cells that would complete the chain.
    #[serde(default)]
    pub needed: CellSet,
}

/// What can be seen in a position without a search. All of it is exact.
///
/// ```
/// use hex_coach::{Moment, Survey};
///
/// let tree = hex_records::read(b"#9,e4a1d6d5", None)?.tree;
/// let attack = Survey::of(&Moment::at(&tree, tree.end(), None)).attack.unwrap();
/// assert_eq!(attack.answer, "e5".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Survey {
    /// Both colours' bridges and templates.
    pub links: Vec<Link>,
    /// Each colour's best route.
    pub routes: ByColor<Option<Route>>,
    /// Every move outside these cells loses. It is empty if all moves do.
    pub must_play: Option<CellSet>,
    /// Cells that are of no use to either colour.
    pub dead: CellSet,
    /// The connection that decides the game, while its chain is not complete.
    pub decided: Option<Decided>,
    /// The mover's link that the last stone attacks.
    pub attack: Option<Intrusion>,
}

impl Survey {
    /// Looks at a moment. A finished game has nothing to show.
    pub fn of(moment: &Moment) -> Self {
        let position = moment.position();
        if position.winner().is_some() {
            return Self::default();
        }
        let mover = position.to_move();
        let color_links = ByColor::from_fn(|color| ColorLinks::of(position, color));
        let links: Vec<_> =
            Color::BOTH.into_iter().flat_map(|color| color_links[color].needed_links()).collect();
        // While a swap is possible, a colour that wins may still change hands.
        let is_settled = !moment.question.swap_pending();
        let mut must_play = None;
        let mut decided = None;
        if is_settled {
            must_play = color_links[mover.opponent()].connections.must_play();
            decided = Color::BOTH.into_iter().find_map(|color| Decided::by(&color_links[color]));
        }
        Self {
            routes: ByColor::from_fn(|color| route(position, color, &links)),
            must_play,
            dead: dead_cells(position),
            decided,
            attack: moment.last().and_then(|stone| color_links[mover].intrusions(stone).first().copied()),
            links,
        }
    }
}

impl Decided {
    pub(crate) fn by(own_links: &ColorLinks) -> Option<Self> {
        if own_links.position.winner().is_some() {
            return None;
        }
        let carrier = own_links.connections.across()?.carrier();
        let winner = own_links.color;
        Some(Self { winner, carrier, needed: fewest_cells(&own_links.position, winner, carrier) })
    }
}

/// Filling in can decide the game, and then every cell left over would count as dead.
pub(crate) fn dead_cells(position: &Position) -> CellSet {
    let filling = FillIn::of(position);
    let on_a_route = Color::BOTH.into_iter().filter_map(|color| Routes::of(position, color));
    on_a_route.fold(filling.dead, |dead, routes| dead - routes.cells)
}

fn route(position: &Position, color: Color, links: &[Link]) -> Option<Route> {
    let routes = Routes::of(position, color)?;
    let own = links.iter().filter(|link| link.color == color);
    let safe = own.fold(CellSet::EMPTY, |cells, link| cells | link.carrier);
    let distances = TwoDistance::of(position, color);
    let size = position.size();
    let middle = Cell::new(size.width() / 2, size.height() / 2)?;

    let mut built = *position;
    while built.winner().is_none() {
        let preference = |&cell: &Cell| (!safe.contains(cell), distances.slack(cell), cell.distance(middle));
        built = with_stone(&built, color, Routes::of(&built, color)?.cells.iter().min_by_key(preference)?);
    }

    let setback = |cell: Cell| {
        let blocked = with_stone(position, color.opponent(), cell);
        let length = Routes::of(&blocked, color).map_or(usize::MAX, |routes| routes.length);
        (length, TwoDistance::of(&blocked, color).best())
    };
    let path = built.winning_chain()?;
    let open = path.iter().filter(|&&cell| routes.cells.contains(cell) && !safe.contains(cell));
    let worst = open.map(|&cell| (setback(cell), cell)).max();
    let thinnest =
        worst.filter(|&(setback, _)| setback > (routes.length, distances.best())).map(|(_, cell)| cell);
    Some(Route { needs: routes.length, path, thinnest })
}
