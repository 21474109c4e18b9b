"""What is played and how fast it is learned, as training goes on."""

from dataclasses import dataclass

# Channels, blocks, and channels inside a block: of the engine's network, and of its teacher on a GPU.
# A teacher starts as a wider copy of the student, so it needs at least as many blocks.
STUDENT = (32, 12, 32)
TEACHER = (64, 20, 64)
VALUE_WEIGHT = 3.0
# How often a position is trained on, on average.
REUSE = 4.0


@dataclass(frozen=True)
class Stage:
    # The number of self-play positions at which the stage begins.
    start: int
    # Board sides, each listed as often as it should be played.
    sides: list[int]
    # The number of moves that a full search in self-play looks at; 8 takes 24 simulations and 16 takes 64.
    breadth: int
    learning_rate: float


# Small boards stay in the mix, since the solver leans on the network there. An even side costs the
# kernels no more than the odd one below it.
PLAYED_BOARDS = [6, 7, 8, 9, 9, 10, 17, 19] + 8 * [11] + 3 * [12] + 6 * [13] + 2 * [14]
# Once a side of 11 is well known, the larger boards have more left to teach.
LARGER_BOARDS = [6, 7, 8, 9, 10, 15, 17, 17, 19] + 6 * [11] + 2 * [12] + 9 * [13] + 2 * [14]
# Most people play on 9, where the closest first moves take many games to tell apart.
FINAL_BOARDS = LARGER_BOARDS + 3 * [9]

# A new network learns fastest on small boards. Higher rates risk dead units, and a trained network fits
# unseen games better at 0.0004 than at 0.001. The rate falls further before weights are shipped, and a
# run that goes on from there gets a new stage with a higher one.
STAGES = [
    Stage(0, [5, 6, 7, 7], 8, 0.001),
    Stage(60_000, [6, 7, 8, 9, 9, 9], 8, 0.001),
    Stage(160_000, [7, 8, 9, 9, 9, 11, 11], 8, 0.001),
    Stage(320_000, [6, 7, 8, 9, 9, 9, 10, 11, 11, 11, 11, 13], 8, 0.001),
    Stage(1_200_000, PLAYED_BOARDS, 8, 0.001),
    Stage(4_900_000, PLAYED_BOARDS, 8, 0.0004),
    Stage(7_280_000, LARGER_BOARDS, 8, 0.0003),
    Stage(9_250_000, LARGER_BOARDS, 8, 0.0002),
    Stage(9_700_000, LARGER_BOARDS, 8, 0.0001),
    Stage(9_950_000, LARGER_BOARDS, 8, 0.0003),
    Stage(10_900_000, FINAL_BOARDS, 8, 0.0003),
]


def stage_at(positions: int) -> Stage:
    return [stage for stage in STAGES if stage.start <= positions][-1]


# A GPU has one worker for each of these, and gives each about the same time.
GPU_BOARDS = [6, 7, 8, 9, 9, 11, 11, 11, 11, 11, 11, 13, 13, 13, 13, 13, 13, 13, 15, 15, 19, 19]
# Self-play takes this share of a run on a GPU. In the rest the student alone learns.
PLAYING_SHARE = 0.87


def gpu_breadth(share_done: float) -> int:
    return 8 if share_done < 0.7 else 12


def gpu_rates(share_done: float) -> tuple[float, float]:
    """The teacher's learning rate and the student's. Each falls in a line to the end of its lessons."""
    return 0.001 * max(1 - share_done / PLAYING_SHARE, 0.04), 0.0012 * max(1 - share_done, 0.005) ** 0.8
