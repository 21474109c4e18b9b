use hex_core::{Action, CellSet, Color, Ending, Node, NodeId, Tree};

const LINE_WIDTH: usize = 78;

/// The record as SGF in UTF-8, with its variations and remarks.
pub fn write_sgf(tree: &Tree) -> String {
    enum Pending {
        Node(NodeId),
        Bracket(char),
    }

    let mut writer = Writer::default();
    writer.header(tree);
    let mut steps = vec![Pending::Bracket(')'), Pending::Node(Tree::ROOT)];
    while let Some(step) = steps.pop() {
        match step {
            Pending::Bracket(bracket) => writer.text.push(bracket),
            Pending::Node(id) => {
                if id != Tree::ROOT {
                    writer.node(&tree[id]);
                }
                match tree[id].children() {
                    [only] => steps.push(Pending::Node(*only)),
                    several => {
                        for &child in several.iter().rev() {
                            steps.extend([
                                Pending::Bracket(')'),
                                Pending::Node(child),
                                Pending::Bracket('('),
                            ]);
                        }
                    }
                }
            }
        }
    }
    writer.text + "\n"
}

#[derive(Default)]
struct Writer {
    text: String,
    line_start: usize,
}

const fn tag(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

impl Writer {
    fn header(&mut self, tree: &Tree) {
        let width = tree.size().width();
        let height = tree.size().height();
        self.text.push_str("(;FF[4]GM[11]CA[UTF-8]");
        self.property("SZ", [if width == height { width.to_string() } else { format!("{width}:{height}") }]);
        let outcome = tree.outcome_at(tree.end());
        if let Some(outcome) = outcome {
            let cause = match outcome.ending {
                Ending::Resignation => "Resign",
                Ending::Forfeit => "Forfeit",
                Ending::Time => "Time",
                Ending::Connection | Ending::Unstated => "",
            };
            self.property("RE", [format!("{}+{cause}", tag(outcome.winner))]);
        }
        for property in tree[Tree::ROOT].properties() {
            if property.name != "RE" || outcome.is_none() {
                self.property(&property.name, &property.values);
            }
        }
        self.break_line();
    }

    fn break_line(&mut self) {
        self.text.push('\n');
        self.line_start = self.text.len();
    }

    fn node(&mut self, node: &Node) {
        if self.text.len() - self.line_start > LINE_WIDTH {
            self.break_line();
        }
        self.text.push(';');
        match node.action() {
            Action::Move(color, mv) => self.property(tag(*color), [mv.to_string()]),
            Action::Setup(setup) => {
                self.cells("AB", setup.stones[Color::Black]);
                self.cells("AW", setup.stones[Color::White]);
                self.cells("AE", setup.cleared);
                self.property("PL", setup.to_move.map(tag));
            }
            _ => {}
        }
        for property in node.properties() {
            self.property(&property.name, &property.values);
        }
    }

    fn cells(&mut self, name: &str, cells: CellSet) {
        self.property(name, cells.iter().map(String::from));
    }

    /// Writes nothing when there are no values.
    fn property(&mut self, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        for (index, value) in values.into_iter().enumerate() {
            if index == 0 {
                self.text.push_str(name);
            }
            self.text.push('[');
            for c in value.as_ref().chars() {
                if matches!(c, '\\' | ']') {
                    self.text.push('\\');
                }
                self.text.push(c);
            }
            self.text.push(']');
        }
    }
}
