use hex_core::{CellSet, Color, Position};

/// The empty cells where one more stone of `color` would join its edges.
pub fn winning_cells(position: &Position, color: Color) -> CellSet {
    let empty = position.empty_cells();
    let [near, far] =
        position.size().edges(color).map(|edge| cells_next_to_edge(position, color, edge, &empty));
    near & far
}

/// The empty cells that lie on `edge`, or touch a chain that does.
pub(crate) fn cells_next_to_edge(
    position: &Position,
    color: Color,
    edge: CellSet,
    empty: &CellSet,
) -> CellSet {
    edge.flooded(&position.stones(color)).grown(empty) | (edge & *empty)
}

/// The shortest ways for one colour to connect, if the opponent did nothing.
///
/// ```
/// use hex_core::{Color, Position, Size};
///
/// let mut position = Position::new(Size::square(3)?);
/// position.play(Color::Black, "b2".parse()?)?;
/// assert_eq!(hex_tactics::Routes::of(&position, Color::Black).map(|routes| routes.length), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Routes {
    /// The number of stones that are still needed.
    pub length: usize,
    /// The empty cells that lie on a shortest way.
    pub cells: CellSet,
}

impl Routes {
    /// The routes of `color`; there are none once the opponent has connected.
    pub fn of(position: &Position, color: Color) -> Option<Self> {
        if let Some(winner) = position.winner() {
            return (winner == color).then_some(Self { length: 0, cells: CellSet::EMPTY });
        }
        let empty = position.empty_cells();
        let stones = position.stones(color);
        let spread = |layer: &CellSet| (layer.grown(&stones).flooded(&stones) | *layer).grown(&empty);
        let [near, far] =
            position.size().edges(color).map(|edge| cells_next_to_edge(position, color, edge, &empty));

        let mut layers = vec![near];
        while (*layers.last()? & far).is_empty() {
            layers.push(spread(layers.last()?));
        }
        let mut cells = CellSet::EMPTY;
        let mut from_far = far;
        for &from_near in layers.iter().rev() {
            cells |= from_near & from_far;
            from_far = spread(&from_far);
        }
        Some(Self { length: layers.len(), cells })
    }
}
