"""Thousands of self-play games that live on the GPU. The kernels are in `cuda/`."""

import ctypes
import random
import subprocess
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from ..convolution import TAPS
from ..model import ACTIVATION_BITS, PLANES, Network
from ..replay import HALF_TURN_PLANES, Batch

CHANNELS = 64
MAX_CELLS = 19 * 19
SLOTS = 576
RECORDS_PER_GAME = 1700
STONE_PLANE = 9


class SearchPlan(ctypes.Structure):
    _fields_ = (
        ("open", ctypes.c_int * 8),
        ("decided", ctypes.c_int * 8),
        ("sampling_temperature", ctypes.c_float),
        ("distilling", ctypes.c_int),
    )


class KernelArguments(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_void_p) for name in ("games", "sides", "rings", "planes", "logits", "values")),
        ("seed", ctypes.c_uint64),
        ("count", ctypes.c_int),
        ("plan", SearchPlan),
    )


def kernels(folder: Path) -> ctypes.CDLL:
    library = folder / "kernels.so"
    sources = sorted((Path(__file__).parent / "cuda").glob("*.cu"))
    if not library.exists():
        flags = ["-O3", "-std=c++17", "-gencode=arch=compute_90a,code=sm_90a", "-shared", "-Xcompiler=-fPIC"]
        subprocess.run(["nvcc", *flags, *sources, "-o", library], check=True)
    return ctypes.CDLL(str(library))


def border(side: int) -> Tensor:
    """The planes of a board's border, around zeros."""
    planes = torch.zeros(side + 2, side + 2, PLANES, dtype=torch.uint8)
    for edge, rim in enumerate((0, -1)):
        planes[rim, 1:-1, [edge, STONE_PLANE]] = 255
        planes[1:-1, rim, [2 + edge, STONE_PLANE + 1]] = 255
    return planes.cuda()


class RingBuffer:
    """The newest records of one board size. Nothing here changes its address, as a CUDA graph needs."""

    def __init__(self, side: int, capacity: int, header: Tensor) -> None:
        self.planes = torch.zeros(capacity, side, side, PLANES, dtype=torch.uint8, device="cuda")
        self.policies = torch.zeros(capacity, side * side, device="cuda")
        self.values = torch.zeros(capacity, device="cuda")
        addresses = [tensor.data_ptr() for tensor in (self.planes, self.policies, self.values)]
        header.copy_(torch.tensor([*addresses, capacity, 0]))
        self.count = header[4]
        self.border = border(side)
        self.half_turn = torch.tensor(HALF_TURN_PLANES, device="cuda")

    def batch(self, size: int, recent_share: Tensor) -> Batch:
        """Random records from the newest share of all so far, half of them turned round."""
        window = (self.count * recent_share).clamp(max=len(self.values))
        ages = (torch.rand(size, dtype=torch.float64, device="cuda") * window).long()
        at = (self.count - 1 - ages) % len(self.values)
        cells = self.planes[at]
        policy = self.policies[at]
        planes = self.border.repeat(size, 1, 1, 1)
        cells[::2] = cells[::2].flip(1, 2).index_select(3, self.half_turn)
        policy[::2] = policy[::2].flip(1)
        planes[:, 1:-1, 1:-1] = cells
        return Batch(planes, policy, self.values[at])


class GamePool:
    def __init__(self, folder: Path, blocks: dict[int, int]) -> None:
        """`blocks` gives each board side its share of the GPU. They should add up to whole waves."""
        self.kernels = kernels(folder)
        jobs = []
        sides: list[int] = []
        for side in sorted(blocks, reverse=True):
            positions = (SLOTS + side + 2) // (side + 1) ** 2
            for _ in range(blocks[side]):
                jobs.append([side, len(sides), positions])
                sides += [side] * positions
        self.jobs, self.sides = (torch.tensor(rows, dtype=torch.int32).cuda() for rows in (jobs, sides))
        self.games = torch.zeros(len(sides), self.kernels.game_bytes(), dtype=torch.uint8, device="cuda")
        self.planes = torch.zeros(len(sides), MAX_CELLS, PLANES, dtype=torch.uint8, device="cuda")
        self.logits = torch.zeros(len(sides), MAX_CELLS, device="cuda")
        self.values = torch.zeros(len(sides), device="cuda")
        self.headers = torch.zeros(20, 5, dtype=torch.int64, device="cuda")
        self.rings = {s: RingBuffer(s, RECORDS_PER_GAME * sides.count(s), self.headers[s]) for s in blocks}
        self.shares = [sides.count(side) for side in self.rings]
        # What the stem sees of the border from each kind of rim: the cells of a 3 x 3 board.
        patches = border(3).unfold(0, 3, 1).unfold(1, 3, 1).permute(0, 1, 3, 4, 2).reshape(9, 9, PLANES)
        self.rims = patches[:, 1:-1].flatten(1) / 2**ACTIVATION_BITS

    def start(self, plan: SearchPlan) -> None:
        """Forgets all games and records."""
        self.games.zero_()
        self.headers[:, 4] = 0
        tensors = (self.games, self.sides, self.headers, self.planes, self.logits, self.values)
        addresses = [tensor.data_ptr() for tensor in tensors]
        self.arguments = KernelArguments(*addresses, random.getrandbits(64), len(self.sides), plan)

    def load_network(self, network: Network) -> None:
        with torch.no_grad():
            self.lay_out(network)

    def lay_out(self, network: Network) -> None:
        """Lays out a network of 64 channels for the kernel."""
        stem = functional.pad(network.stem.weight.view(CHANNELS, TAPS, PLANES), (0, CHANNELS - PLANES))
        stem[:, TAPS // 2, PLANES : PLANES + 9] = network.stem.weight @ self.rims.T
        inner = [layer for block in network.blocks for layer in (block.first, block.second)]
        weights = torch.stack([stem.flatten(1), *(layer.weight for layer in inner)]).half()
        denses = [*(block.pooling for block in network.blocks if block.pooling), network.value_hidden]
        self.network = (
            weights.view(len(weights), CHANNELS, -1, 8).transpose(1, 2).contiguous(),
            torch.stack([layer.bias for layer in (network.stem, *inner)]),
            torch.cat([part for layer in denses for part in (layer.weight.T, layer.bias[None])]),
            torch.cat([network.policy.weight[0], network.value.weight[0], network.value.bias]),
        )

    def launch(self, name: str, *arguments: object) -> None:
        stream = ctypes.c_void_p(torch.cuda.current_stream().cuda_stream)
        raw = [ctypes.c_void_p(a.data_ptr()) if isinstance(a, Tensor) else a for a in arguments]
        error = getattr(self.kernels, name)(stream, *raw)
        if error:
            raise RuntimeError(f"The kernel '{name}' failed with CUDA error {error}.")

    def step_games(self) -> None:
        self.launch("step", ctypes.byref(self.arguments))

    def evaluate(self) -> None:
        inputs = (len(self.jobs), self.jobs, self.planes, *self.network, len(self.network[0]))
        self.launch("evaluate", *inputs, self.logits, self.values)

    def play(self, steps: int) -> int:
        """Gives every game that many evaluations, and returns the number of records since the start."""
        for _ in range(steps):
            self.step_games()
            self.evaluate()
        return int(self.headers[:, 4].sum())

    def random_side(self) -> int:
        return random.choices(list(self.rings), self.shares)[0]
