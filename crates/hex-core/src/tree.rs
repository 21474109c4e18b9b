use std::iter::successors;
use std::ops::{Index, IndexMut};

use crate::{ByColor, Cell, CellMap, CellSet, Color, Ending, Move, MoveError, Outcome, Position, Size, Swap};

/// Stones added and removed outside the order of play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The stones that are put down, over whatever was there.
    pub stones: ByColor<CellSet>,
    /// The cells that are emptied.
    pub cleared: CellSet,
    /// Whose turn it is afterwards, if that changes.
    pub to_move: Option<Color>,
}

/// What a node does to the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Nothing: a root, or a node that only carries remarks.
    None,
    /// A move by one colour.
    Move(Color, Move),
    /// A set-up.
    Setup(Box<Setup>),
}

impl Action {
    /// Carries the action out. On an error nothing changes.
    pub fn apply(&self, position: &mut Position) -> Result<(), MoveError> {
        match self {
            Self::None => Ok(()),
            Self::Move(color, mv) => position.play(*color, *mv),
            Self::Setup(setup) => position.set_up(setup),
        }
    }

    /// The mover and the move, if this is one.
    pub const fn as_move(&self) -> Option<(Color, Move)> {
        match self {
            Self::Move(color, mv) => Some((*color, *mv)),
            _ => None,
        }
    }
}

/// A named list of values, as in SGF.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Property {
    /// Capital letters, such as `PB`.
    pub name: String,
    /// The values, unescaped.
    pub values: Vec<String>,
}

/// Names a node of one [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

/// One step of a record. Comments, marks, clocks and names are its properties.
#[derive(Clone, Debug)]
pub struct Node {
    parent: Option<NodeId>,
    children: Vec<NodeId>,
    action: Action,
    properties: Vec<Property>,
}

impl Node {
    /// The step before; the root has none.
    pub const fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// The steps that follow, the main one first.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// What this step does to the position.
    pub const fn action(&self) -> &Action {
        &self.action
    }

    /// Everything else that the step carries, in the order of the record.
    pub fn properties(&self) -> &[Property] {
        &self.properties
    }

    /// The first value of the property called `name`.
    pub fn property(&self, name: &str) -> Option<&str> {
        let property = self.properties.iter().find(|property| property.name == name)?;
        property.values.first().map(String::as_str)
    }

    /// Adds a property after the others.
    pub fn add_property(&mut self, property: Property) {
        self.properties.push(property);
    }

    /// Gives the property called `name` one value, or removes it.
    pub fn set_property(&mut self, name: &str, value: Option<String>) {
        self.set_values(name, value.into_iter().collect());
    }

    /// Gives the property called `name` these values; with none it is removed.
    pub fn set_values(&mut self, name: &str, values: Vec<String>) {
        self.properties.retain(|property| property.name != name);
        if !values.is_empty() {
            self.properties.push(Property { name: name.into(), values });
        }
    }
}

/// A record with its variations. Nodes live in an arena, so no depth overflows the stack.
///
/// ```
/// use hex_core::{Action, Color, Size, Tree};
///
/// let mut tree = Tree::new(Size::STANDARD);
/// let main = tree.add(Tree::ROOT, Action::Move(Color::Black, "a2".parse()?));
/// let variation = tree.add(Tree::ROOT, Action::Move(Color::Black, "f6".parse()?));
/// assert_eq!(tree.end(), main);
/// tree.promote(variation);
/// assert_eq!(tree.end(), variation);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    size: Size,
    nodes: Vec<Node>,
    stated_result: Option<Outcome>,
}

impl Tree {
    /// The node that every tree starts with. It never holds a move or a set-up.
    pub const ROOT: NodeId = NodeId(0);

    /// A record with no moves.
    pub fn new(size: Size) -> Self {
        let root = Node { parent: None, children: vec![], action: Action::None, properties: vec![] };
        Self { size, nodes: vec![root], stated_result: None }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Adds a last child to `parent`. [`Tree::position_at`] reports an action that is illegal.
    pub fn add(&mut self, parent: NodeId, action: Action) -> NodeId {
        let id = NodeId(self.nodes.len());
        self.nodes.push(Node { parent: Some(parent), children: vec![], action, properties: vec![] });
        self[parent].children.push(id);
        id
    }

    /// Drops everything that follows `node`.
    pub fn cut_after(&mut self, node: NodeId) {
        self[node].children.clear();
    }

    /// Drops `node` and everything that follows it. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self[node].parent {
            self[parent].children.retain(|&child| child != node);
        }
    }

    /// Makes the main line go through `node`.
    pub fn promote(&mut self, node: NodeId) {
        for &[parent, child] in self.line_to(node).array_windows() {
            self[parent].children.sort_by_key(|&other| other != child);
        }
    }

    /// `node` and its first child, that one's first child, and so on.
    pub fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&id| self[id].children.first().copied())
    }

    /// The nodes from the root to `node`.
    pub fn line_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut line: Vec<_> = successors(Some(node), |&id| self[id].parent).collect();
        line.reverse();
        line
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.line_from(Self::ROOT).last().unwrap_or(Self::ROOT)
    }

    /// The position after `node`.
    pub fn position_at(&self, node: NodeId) -> Result<Position, MoveError> {
        let mut position = Position::new(self.size);
        for id in self.line_to(node) {
            self[id].action.apply(&mut position)?;
        }
        Ok(position)
    }

    /// For each cell, the number of the move that put its stone there by `node`; otherwise zero.
    pub fn move_numbers(&self, node: NodeId) -> CellMap<u16> {
        let mut numbers = CellMap::filled(0);
        let mut number = 0_u16;
        let mut last = None;
        for id in self.line_to(node) {
            if let Action::Setup(setup) = &self[id].action {
                let touched = setup.cleared | setup.stones[Color::Black] | setup.stones[Color::White];
                for cell in touched.iter() {
                    numbers[cell] = 0;
                }
            }
            let Some((_, mv)) = self[id].action.as_move() else { continue };
            number = number.saturating_add(1);
            let cell = match (mv, last) {
                (Move::Place(cell), _) => cell,
                (Move::Swap(Swap::Pieces), Some(taken)) => {
                    numbers[taken] = 0;
                    Cell::transposed(taken)
                }
                _ => continue,
            };
            numbers[cell] = number;
            last = Some(cell);
        }
        numbers
    }

    /// Sets the result that the record claims for its main line.
    pub fn state_result(&mut self, result: Option<Outcome>) {
        self.stated_result = result;
    }

    /// The result after `node`. A connection outranks a resignation, and that the stated result.
    pub fn outcome_at(&self, node: NodeId) -> Option<Outcome> {
        if let Some(winner) = self.position_at(node).ok()?.winner() {
            return Some(Outcome::new(winner, Ending::Connection));
        }
        let mut moves = self.line_to(node).into_iter().filter_map(|id| self[id].action.as_move());
        if let Some(outcome) = moves.find_map(|(color, mv)| mv.concession(color)) {
            return Some(outcome);
        }
        if self.stated_result.is_some() && node == self.end() { self.stated_result } else { None }
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0]
    }
}
