//! Which move the search tries next.
//!
//! Proof numbers alone take a run of forcing moves for a win, and values alone cannot tell a short proof
//! from a long one, so each move has both. The side that is ahead picks the move that is likeliest to win
//! soon. The side that is behind stays with one move for long, because
//! a finished proof rules out other moves and serves as a pattern.

/// An untried move's value is this much lower for each logit that it lies below the best.
const VALUE_PER_LOGIT: f32 = 0.4;
/// The side that is ahead counts no value above this, and the other none below that.
const CERTAIN: f32 = 3.0;
const HOPELESS: f32 = -1.5;
/// What the side that is ahead gives up in value: for a logit, and for a proof that is e times smaller.
const LOGIT_WEIGHT: f32 = 2.0;
const SIZE_WEIGHT: f32 = 1.5;
/// The size that it expects of an untried move's proof.
const USUAL_SIZE: f32 = 3.0;
/// What the other side gives up: for a logit, and for a move that has had e times less work, once that is
/// more than a little. The guide may have overlooked its winning move.
const LOGIT_WEIGHT_BEHIND: f32 = 0.1;
const WORK_WEIGHT: f32 = 0.8;
const LITTLE_WORK: f32 = 50.0;
/// How much better another move must look to take over, for the side that is ahead and for the other.
const PATIENCE_AHEAD: f32 = 0.4;
const PATIENCE_BEHIND: f32 = 1.0;
/// Transpositions are counted again and again, so sums can grow without bound.
const MAX_NUMBER: f32 = 1e20;

/// What the search expects of an open position, or of a move, for the mover.
#[derive(Clone, Copy)]
pub struct Estimate {
    /// Half the log-odds of a win.
    pub value: f32,
    /// The number of positions that are left to prove a win, and to prove a loss.
    proof: f32,
    disproof: f32,
}

impl Estimate {
    pub fn of(children: &[ChildMove]) -> Self {
        let none = Self { value: f32::MIN, proof: MAX_NUMBER, disproof: 0.0 };
        children.iter().fold(none, |all, ChildMove { gap, estimate, .. }| Self {
            value: all.value.max(estimate.value),
            proof: all.proof.min(estimate.proof * (1.0 + gap) * (1.0 + gap) * (1.0 + gap)),
            disproof: (all.disproof + estimate.disproof).min(MAX_NUMBER),
        })
    }
}

/// A move that is not refuted yet.
#[derive(Clone, Copy)]
pub struct ChildMove {
    pub cell: u16,
    /// How far its logit is below the best.
    pub gap: f32,
    pub estimate: Estimate,
    /// What the size of its proof counts against it.
    cost: f32,
    /// What the work on it so far counts against it.
    fatigue: f32,
    /// The threads that are trying it.
    users: u8,
    /// Whether it is being tried, or was the last to be.
    is_current: bool,
}

impl ChildMove {
    /// The moves of a position with that value, from their cells and logits.
    pub fn untried(logits: &[(u16, f32)], value: f32) -> Vec<Self> {
        let highest = logits.iter().map(|(_, logit)| *logit).fold(f32::MIN, f32::max);
        let child = |&(cell, logit): &(u16, f32)| {
            let gap = highest - logit;
            // An unlikely move is mostly refuted along with a likely one.
            let disproof = libm::expf(-0.3 * gap).max(0.05);
            let estimate = Estimate { value: value - VALUE_PER_LOGIT * gap, proof: 1.0, disproof };
            Self { cell, gap, estimate, cost: 0.0, fatigue: 0.0, users: 0, is_current: false }
        };
        logits.iter().map(child).collect()
    }

    /// Takes over what the opponent expects of the position after it, which has had that much work.
    pub fn update(&mut self, reply: Estimate, work: u64) {
        self.estimate = Estimate { value: -reply.value, proof: reply.disproof, disproof: reply.proof };
        self.cost = SIZE_WEIGHT * libm::logf(self.estimate.proof / USUAL_SIZE);
        self.fatigue = WORK_WEIGHT * libm::logf(1.0 + work as f32 / LITTLE_WORK);
    }

    pub const fn end_try(&mut self) {
        self.users -= 1;
    }
}

/// The index of the move to try, for a thread that is trying `own` now.
pub fn choose(children: &[ChildMove], own: Option<u16>) -> Option<usize> {
    let is_ahead = children.iter().any(|child| child.estimate.value > 0.0);
    let score = |child: &ChildMove| {
        let held = f32::from(u8::from(child.is_current));
        if is_ahead {
            return child.estimate.value.min(CERTAIN) - LOGIT_WEIGHT * child.gap - child.cost
                + PATIENCE_AHEAD * held;
        }
        // Each of a loser's moves needs its own refutation, so this is where threads part.
        let others = f32::from(child.users - u8::from(own == Some(child.cell)));
        let promise = child.estimate.value.max(HOPELESS) - LOGIT_WEIGHT_BEHIND * child.gap - child.fatigue;
        promise + PATIENCE_BEHIND * held - 100.0 * others
    };
    let scores = children.iter().map(score).enumerate();
    scores.max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(index, _)| index)
}

/// Marks a move as being tried until [`ChildMove::end_try`].
pub fn begin_try(children: &mut [ChildMove], index: usize) -> ChildMove {
    for child in children.iter_mut() {
        child.is_current &= child.users > 0;
    }
    children[index].users += 1;
    children[index].is_current = true;
    children[index]
}
