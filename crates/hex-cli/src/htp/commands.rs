//! What each HTP command does.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use hex_core::{Action, ByColor, Color, Move, Position, Size, Swap, Tree};
use hex_engine::{Budget, Prover, Question, Verdict};

use super::analysis::{Analysis, parse_request};
use super::board::HtpBoard;
use super::clock::HtpClock;
use super::stdin::Interrupt;
use crate::input::read_record;
use crate::player::MoveGenerator;

type Handler = fn(&mut HtpSession, &[&str]) -> Result<String>;

const COMMANDS: [(&str, Handler); 24] = [
    ("boardsize", HtpSession::board_size),
    ("clear_board", |session, _| session.board_size(&[&session.position().size().to_string()])),
    ("dfpn-clear-tt", HtpSession::clear_table),
    ("dfpn-solve-state", HtpSession::solve),
    ("dfpn-solver-find-winning", HtpSession::find_winning),
    ("final_score", HtpSession::final_score),
    ("genmove", HtpSession::generate_move),
    ("hexgui-analyze_commands", |_, _| Ok(ANALYZE_COMMANDS.into())),
    ("known_command", |_, words| Ok(COMMANDS.iter().any(|(name, _)| words == [*name]).to_string())),
    ("list_commands", |_, _| Ok(COMMANDS.map(|(name, _)| name).join("\n"))),
    ("loadsgf", HtpSession::load),
    ("lz-analyze", HtpSession::begin_analysis),
    ("name", |_, _| Ok("Hex".into())),
    ("param_game", HtpSession::set_parameter),
    ("play", HtpSession::play),
    ("play-game", HtpSession::play_game),
    ("protocol_version", |_, _| Ok("2".into())),
    ("quit", |_, _| Ok(String::new())),
    ("reg_genmove", |session, words| Ok(session.choose(only_color(words)?)?.to_string())),
    ("showboard", |session, _| Ok(format!("\n{}", session.position()))),
    ("time_left", HtpSession::time_left),
    ("time_settings", HtpSession::time_settings),
    ("undo", |session, _| session.board.undo().map(|()| String::new())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
];

const ANALYZE_COMMANDS: &str = "string/Show Board/showboard\nstring/Final Score/final_score\n\
    string/Solve State/dfpn-solve-state %m\nplist/Find Winning/dfpn-solver-find-winning %m\n\
    param/Game Parameters/param_game";

pub struct HtpSession {
    player: MoveGenerator,
    budget: Budget,
    resigns: bool,
    allow_swap: bool,
    swap_rule: Swap,
    /// What each clock shows at the start of a game.
    full_clock: HtpClock,
    clocks: ByColor<HtpClock>,
    board: HtpBoard,
    interrupt: Interrupt,
    /// What the last command has begun, and its answer has yet to report.
    analysis: Option<Analysis>,
}

/// The solver looks for an interrupt this often.
const SOLVER_SLICE: Duration = Duration::from_millis(250);

fn only_color(words: &[&str]) -> Result<Color> {
    let [color] = words else { bail!("expected: genmove COLOUR") };
    parse_color(color)
}

fn parse_time(word: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(word.parse::<f64>().ok()?.max(0.0)).ok()
}

pub fn parse_color(word: &str) -> Result<Color> {
    match word.to_ascii_lowercase().as_str() {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => bail!("{word:?} is not a colour: use black or white"),
    }
}

impl HtpSession {
    pub fn new(player: MoveGenerator, budget: Budget, resigns: bool) -> Self {
        Self {
            player,
            budget,
            resigns,
            allow_swap: false,
            swap_rule: Swap::Pieces,
            full_clock: HtpClock::default(),
            clocks: ByColor::default(),
            board: HtpBoard::new(Size::STANDARD),
            interrupt: Interrupt::default(),
            analysis: None,
        }
    }

    pub fn answer(&mut self, command: &str, words: &[&str], interrupt: Interrupt) -> Result<String> {
        let (_, handler) = COMMANDS.iter().find(|(name, _)| *name == command).context("unknown command")?;
        self.interrupt = interrupt;
        handler(self, words)
    }

    /// The further lines of the last command's answer, if it is one that goes on until it is stopped.
    pub fn stream(&mut self, output: &mut impl Write) -> io::Result<()> {
        self.analysis
            .take()
            .map_or(Ok(()), |analysis| analysis.stream(&mut self.player, &self.interrupt, output))
    }

    fn begin_analysis(&mut self, words: &[&str]) -> Result<String> {
        let (color, interval) = parse_request(words)?;
        let question = self.question_for(color.unwrap_or(self.position().to_move()));
        self.player.begin_analysis(question)?;
        self.analysis = Some(Analysis { position: *question.position(), interval });
        Ok(String::new())
    }

    fn question_for(&self, color: Color) -> Question {
        let may_swap = self.allow_swap && self.board.is_opening_for(color);
        Question::new(self.position().with_turn(color), may_swap.then_some(self.swap_rule))
    }

    fn position(&self) -> Position {
        self.board.position()
    }

    fn reset(&mut self, size: Size) {
        self.board = HtpBoard::new(size);
        self.clocks = ByColor::from_fn(|_| self.full_clock);
    }

    fn board_size(&mut self, words: &[&str]) -> Result<String> {
        ensure!(matches!(words.len(), 1 | 2), "expected: boardsize COLUMNS [ROWS]");
        self.reset(words.join("x").parse()?);
        Ok(String::new())
    }

    fn play(&mut self, words: &[&str]) -> Result<String> {
        let [color, mv] = words else { bail!("expected: play COLOUR MOVE") };
        self.board.play(parse_color(color)?, mv.parse()?)?;
        Ok(String::new())
    }

    /// A whole game from the empty board, each colour in its turn. A bad move leaves the board as it was.
    fn play_game(&mut self, words: &[&str]) -> Result<String> {
        let mut board = HtpBoard::new(self.position().size());
        for (number, word) in (1..).zip(words) {
            let played =
                word.parse().map_err(Into::into).and_then(|mv| board.play(board.position().to_move(), mv));
            played.with_context(|| format!("move {number}"))?;
        }
        self.board = board;
        Ok(String::new())
    }

    fn generate_move(&mut self, words: &[&str]) -> Result<String> {
        let color = only_color(words)?;
        let began = Instant::now();
        let mv = self.choose(color)?;
        self.clocks[color].spend(began.elapsed());
        self.board.play(color, mv)?;
        Ok(mv.to_string())
    }

    fn choose(&mut self, color: Color) -> Result<Move> {
        let position = self.position().with_turn(color);
        if let Some(winner) = position.winner() {
            ensure!(winner != color, "the game is over: {winner} has won");
            return Ok(Move::Resign);
        }
        let mut budget = self.budget;
        let moves_to_come = (position.empty_cells().len() as u32 / 4).max(8);
        budget.time = budget.time.min(self.clocks[color].share(moves_to_come).unwrap_or(Duration::MAX));
        let (mv, verdict) =
            self.player.choose(self.question_for(color), budget, || self.interrupt.is_requested())?;
        Ok(if self.resigns && verdict == Some(Verdict::Loss) { Move::Resign } else { mv })
    }

    /// The position with the colour in `words` to move, if they name one.
    fn position_for(&self, words: &[&str]) -> Result<Position> {
        let color = words.first().map_or(Ok(self.position().to_move()), |word| parse_color(word))?;
        Ok(self.position().with_turn(color))
    }

    /// Gives `attempt` one slice of time after another. The solver keeps what each has proven.
    fn prove<T>(&mut self, attempt: impl Fn(&mut Prover, Duration) -> Option<T>) -> Result<T> {
        let prover = self.player.prover();
        let began = Instant::now();
        loop {
            if let Some(answer) =
                attempt(prover, SOLVER_SLICE.min(self.budget.time.saturating_sub(began.elapsed())))
            {
                return Ok(answer);
            }
            ensure!(!self.interrupt.is_requested(), "not solved: interrupted");
            ensure!(began.elapsed() < self.budget.time, "not solved: the time ran out; ask again to go on");
        }
    }

    fn solve(&mut self, words: &[&str]) -> Result<String> {
        let position = self.position_for(words)?;
        Ok(self.prove(|prover, slice| prover.work(&position, slice).proof)?.winner.to_string())
    }

    fn find_winning(&mut self, words: &[&str]) -> Result<String> {
        let position = self.position_for(words)?;
        let cells = self.prove(|prover, slice| prover.winning_cells(&position, slice))?;
        Ok(cells.iter().map(String::from).collect::<Vec<_>>().join(" "))
    }

    fn clear_table(&mut self, _: &[&str]) -> Result<String> {
        self.player.forget_proofs();
        Ok(String::new())
    }

    fn final_score(&mut self, _: &[&str]) -> Result<String> {
        let winner = self.board.winner().context("cannot score: the game is not over")?;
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
            self.board.apply(action)?;
        }
        Ok(String::new())
    }

    fn time_left(&mut self, words: &[&str]) -> Result<String> {
        let [color, rest @ ..] = words else { bail!("expected: time_left COLOUR SECONDS") };
        let clock = &mut self.clocks[parse_color(color)?];
        let Some(seconds) = rest.first() else {
            return clock.left().map(|left| left.as_secs().to_string()).context("no time has been set");
        };
        let stones = rest.get(1).and_then(|stones| stones.parse().ok()).unwrap_or(0);
        clock.set((parse_time(seconds).context("expected: time_left COLOUR SECONDS")?, stones));
        Ok(String::new())
    }

    fn time_settings(&mut self, words: &[&str]) -> Result<String> {
        let parse = || {
            let [main, overtime, stones] = words else { return None };
            Some(HtpClock::new(parse_time(main)?, (parse_time(overtime)?, stones.parse().ok()?)))
        };
        self.full_clock = parse().context("expected: time_settings SECONDS OVERTIME STONES")?;
        self.clocks = ByColor::from_fn(|_| self.full_clock);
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
