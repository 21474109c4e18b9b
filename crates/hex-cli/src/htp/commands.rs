//! What each HTP command does.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use hex_core::{Action, ByColor, Color, Move, Position, Size, Swap, Tree};
use hex_engine::{Budget, Question, Verdict};

use crate::input::read_record;
use crate::player::Player;

type Handler = fn(&mut Session, &[&str]) -> Result<String>;

const COMMANDS: [(&str, Handler); 20] = [
    ("boardsize", Session::board_size),
    ("clear_board", |session, _| session.board_size(&[&session.position().size().to_string()])),
    ("dfpn-clear-tt", Session::clear_table),
    ("dfpn-solve-state", Session::solve),
    ("dfpn-solver-find-winning", Session::find_winning),
    ("final_score", Session::final_score),
    ("genmove", Session::generate_move),
    ("hexgui-analyze_commands", |_, _| Ok(ANALYZE_COMMANDS.into())),
    ("known_command", |_, words| Ok(COMMANDS.iter().any(|(name, _)| words == [*name]).to_string())),
    ("list_commands", |_, _| Ok(COMMANDS.map(|(name, _)| name).join("\n"))),
    ("loadsgf", Session::load),
    ("name", |_, _| Ok("Hex".into())),
    ("param_game", Session::set_parameter),
    ("play", Session::play),
    ("protocol_version", |_, _| Ok("2".into())),
    ("quit", |_, _| Ok(String::new())),
    ("showboard", |session, _| Ok(format!("\n{}", session.position()))),
    ("time_left", Session::time_left),
    ("undo", Session::undo),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
];

const ANALYZE_COMMANDS: &str = "string/Show Board/showboard\nstring/Final Score/final_score\n\
    string/Solve State/dfpn-solve-state %m\nplist/Find Winning/dfpn-solver-find-winning %m\n\
    param/Game Parameters/param_game";

pub struct Session {
    player: Player,
    budget: Budget,
    resigns: bool,
    allow_swap: bool,
    swap_rule: Swap,
    clocks: ByColor<Option<Duration>>,
    start: Position,
    /// Each step, with the position after it.
    history: Vec<(Action, Position)>,
}

fn parse_color(word: &str) -> Result<Color> {
    match word.to_ascii_lowercase().as_str() {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => bail!("{word:?} is not a colour: use black or white"),
    }
}

impl Session {
    pub fn new(player: Player, budget: Budget, resigns: bool) -> Self {
        Self {
            player,
            budget,
            resigns,
            allow_swap: false,
            swap_rule: Swap::Pieces,
            clocks: ByColor::default(),
            start: Position::new(Size::STANDARD),
            history: vec![],
        }
    }

    pub fn answer(&mut self, command: &str, words: &[&str]) -> Result<String> {
        let (_, handler) = COMMANDS.iter().find(|(name, _)| *name == command).context("unknown command")?;
        handler(self, words)
    }

    fn position(&self) -> Position {
        self.history.last().map_or(self.start, |(_, position)| *position)
    }

    fn push(&mut self, action: Action) -> Result<()> {
        let mut position = self.position();
        action.apply(&mut position)?;
        self.history.push((action, position));
        Ok(())
    }

    fn reset(&mut self, size: Size) {
        (self.start, self.history, self.clocks) = (Position::new(size), vec![], ByColor::default());
    }

    fn board_size(&mut self, words: &[&str]) -> Result<String> {
        ensure!(matches!(words.len(), 1 | 2), "expected: boardsize COLUMNS [ROWS]");
        self.reset(words.join("x").parse()?);
        Ok(String::new())
    }

    fn play(&mut self, words: &[&str]) -> Result<String> {
        let [color, mv] = words else { bail!("expected: play COLOUR MOVE") };
        let (color, mv) = (parse_color(color)?, mv.parse()?);
        let swapped = self.history.iter().any(|(action, _)| matches!(action, Action::Move(_, Move::Swap(_))));
        ensure!(!(swapped && matches!(mv, Move::Swap(_))), "illegal move: a game has only one swap");
        self.push(Action::Move(color, mv)).context("illegal move")?;
        Ok(String::new())
    }

    fn undo(&mut self, _: &[&str]) -> Result<String> {
        self.history.pop().context("cannot undo: no move has been played")?;
        Ok(String::new())
    }

    fn generate_move(&mut self, words: &[&str]) -> Result<String> {
        let [color] = words else { bail!("expected: genmove COLOUR") };
        let color = parse_color(color)?;
        let position = self.position().with_turn(color);
        if let Some(winner) = position.winner() {
            ensure!(winner != color, "the game is over: {winner} has won");
            return Ok(Move::Resign.to_string());
        }
        // HexGui sends a swap of pieces as a lone white stone, which must not be swapped again.
        let opening = matches!(
            (&self.history[..], color),
            ([], Color::Black) | ([(Action::Move(Color::Black, Move::Place(_)), _)], Color::White)
        );
        let swap = Some(self.swap_rule).filter(|_| self.allow_swap && opening);

        let mut budget = self.budget;
        if let Some(clock) = self.clocks[color] {
            let moves_to_come = (position.empty_cells().len() as u32 / 4).max(8);
            budget.time = budget.time.min(clock / moves_to_come);
        }
        let (mv, verdict) = self.player.choose(Question::new(position, swap), budget)?;
        let mv = if self.resigns && verdict == Some(Verdict::Loss) { Move::Resign } else { mv };
        self.push(Action::Move(color, mv))?;
        Ok(mv.to_string())
    }

    /// The position with the colour in `words` to move, if they name one.
    fn position_for(&self, words: &[&str]) -> Result<Position> {
        let color = words.first().map_or(Ok(self.position().to_move()), |word| parse_color(word))?;
        Ok(self.position().with_turn(color))
    }

    fn solve(&mut self, words: &[&str]) -> Result<String> {
        let position = self.position_for(words)?;
        let proof = self.player.prover().work(&position, self.budget.time).proof;
        Ok(proof.map_or("unknown".into(), |proof| proof.winner.to_string()))
    }

    fn find_winning(&mut self, words: &[&str]) -> Result<String> {
        let position = self.position_for(words)?;
        let cells = self.player.prover().winning_cells(&position, self.budget.time);
        Ok(cells
            .map_or("unknown".into(), |cells| cells.iter().map(String::from).collect::<Vec<_>>().join(" ")))
    }

    fn clear_table(&mut self, _: &[&str]) -> Result<String> {
        self.player.forget_proofs();
        Ok(String::new())
    }

    fn final_score(&mut self, _: &[&str]) -> Result<String> {
        let mut moves = self.history.iter().filter_map(|(action, _)| action.as_move());
        let conceded = moves.find_map(|(color, mv)| mv.concession(color)).map(|outcome| outcome.winner);
        let winner = self.position().winner().or(conceded).context("cannot score: the game is not over")?;
        Ok(if winner == Color::Black { "B+" } else { "W+" }.into())
    }

    /// As in GTP, a move number loads the position *before* that move.
    fn load(&mut self, words: &[&str]) -> Result<String> {
        let numbered = words.split_last().filter(|(_, file)| !file.is_empty());
        let numbered = numbered.and_then(|(number, file)| Some((file, number.parse::<usize>().ok()?)));
        let (file, mut before) = numbered.unwrap_or((words, usize::MAX));
        let file = file.join(" ");
        ensure!(!file.is_empty() && file != "-", "expected: loadsgf FILE [MOVE NUMBER]");
        let tree = read_record(Path::new(file.trim_matches('"')), Some(self.position().size()))?.tree;
        self.reset(tree.size());
        for action in
            tree.line_from(Tree::ROOT).map(|id| tree[id].action()).filter(|action| **action != Action::None)
        {
            before = before.saturating_sub(usize::from(action.as_move().is_some()));
            if before == 0 {
                break;
            }
            self.push(action.clone())?;
        }
        Ok(String::new())
    }

    fn time_left(&mut self, words: &[&str]) -> Result<String> {
        let [color, rest @ ..] = words else { bail!("expected: time_left COLOUR SECONDS") };
        let clock = &mut self.clocks[parse_color(color)?];
        let Some(seconds) = rest.first() else {
            return clock.map(|left| left.as_secs().to_string()).context("no time has been set");
        };
        let seconds = seconds
            .parse::<f64>()
            .ok()
            .and_then(|seconds| Duration::try_from_secs_f64(seconds.max(0.0)).ok());
        *clock = Some(seconds.context("expected: time_left COLOUR SECONDS")?);
        Ok(String::new())
    }

    fn set_parameter(&mut self, words: &[&str]) -> Result<String> {
        match words {
            [] => {
                let rule = if self.swap_rule == Swap::Sides { "sides" } else { "pieces" };
                return Ok(format!(
                    "\n[bool] allow_swap {}\n[list/pieces/sides] swap_rule {rule}",
                    u8::from(self.allow_swap)
                ));
            }
            ["allow_swap", value @ ("0" | "1")] => self.allow_swap = *value == "1",
            ["swap_rule", "pieces"] => self.swap_rule = Swap::Pieces,
            ["swap_rule", "sides"] => self.swap_rule = Swap::Sides,
            _ => bail!("expected: param_game allow_swap 0|1, or param_game swap_rule pieces|sides"),
        }
        Ok(String::new())
    }
}
