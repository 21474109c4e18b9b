"""What is played and how fast it is learned, as training goes on."""

from dataclasses import dataclass

CHANNELS = 32
BLOCKS = 10
BATCH = 128
# How often a position is trained on, on average.
REUSE = 2.5


@dataclass(frozen=True)
class Stage:
    # The number of self-play positions at which the stage begins.
    start: int
    # Board sides, each listed as often as it should be played.
    sides: list[int]
    # The number of moves that a self-play search looks at; 8 takes 24 simulations and 16 takes 64.
    breadth: int
    learning_rate: float


MIDDLE_BOARDS = [6, 7, 8, 9, 9, 9, 10, 11, 11, 11, 11, 13]
ALL_BOARDS = [5, 6, 7, 7, 8, 8, 9, 9, 9, 9, 10, 11, 11, 11, 11, 11, 12, 13, 13, 13, 15, 17, 19]

STAGES = [
    Stage(0, [5, 6, 7, 7], 8, 0.004),
    Stage(60_000, [6, 7, 8, 9, 9, 9], 8, 0.004),
    Stage(160_000, [7, 8, 9, 9, 9, 11, 11], 8, 0.003),
    Stage(320_000, MIDDLE_BOARDS, 8, 0.002),
    Stage(500_000, ALL_BOARDS, 8, 0.0013),
    Stage(610_000, ALL_BOARDS, 8, 0.0007),
    # The network grew from 6 blocks to 10 here, and the new ones need a higher rate.
    Stage(670_000, ALL_BOARDS, 8, 0.002),
    Stage(1_200_000, ALL_BOARDS, 8, 0.0013),
    Stage(1_700_000, ALL_BOARDS, 8, 0.0008),
    Stage(2_200_000, ALL_BOARDS, 16, 0.0005),
]


def stage_at(positions: int) -> Stage:
    return [stage for stage in STAGES if stage.start <= positions][-1]


def window_at(positions: int) -> int:
    """Early positions come from a much weaker network, so the window starts short."""
    return min(20_000 + positions // 5, 500_000)
