"""The trainer's tests. They need PyTorch: `python -m unittest trainer.tests`, in `training/`."""

import tempfile
import unittest
from pathlib import Path

import torch

from . import schedule
from .folder import STUDENT, RunFolder
from .gpu import with_teacher_targets
from .learner import Learner
from .model import PLANES, Network
from .replay import EMPTY_PLANE, Batch, ReplayBuffer

SIDE = 5
AREA = SIDE * SIDE


def empty_boards() -> Batch:
    """From a shard of one empty board, whose policy is all in the first cell."""
    planes = torch.zeros(SIDE + 2, SIDE + 2, PLANES, dtype=torch.uint8)
    planes[1:-1, 1:-1, EMPTY_PLANE] = 255
    targets = torch.zeros(AREA + 1)
    targets[0] = 1
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / f"0-0-{SIDE}-0.shard").write_bytes(
            b"".join(part.numpy().tobytes() for part in (planes, targets))
        )
        replay = ReplayBuffer(Path(folder), 100, torch.device("cpu"))
        replay.load_new_shards(100)
    return replay.batch(2)


def trained(network: Network, batch: Batch, steps: int) -> Network:
    learner = Learner(network, schedule.VALUE_WEIGHT)
    for _ in range(steps):
        learner.prepare(0.01, 1)
        learner.step(batch)
    return network


def small_network() -> Network:
    torch.manual_seed(0)
    return Network(32, 3, 32)


class KernelsTest(unittest.TestCase):
    def test_they_give_pytorchs_outputs_and_gradients_to_within_the_rounding(self) -> None:
        torch.manual_seed(0)
        planes = torch.randint(256, (8, SIDE + 2, SIDE + 2, PLANES), dtype=torch.uint8)
        exact = Network(32, 3, 64, torch.float32)
        for parameter in exact.parameters():
            parameter.data += 0.02 * torch.randn_like(parameter)
        rounded = Network(32, 3, 64)
        rounded.load_and_grow(exact.state_dict())
        results = []
        for network in (exact, rounded):
            logits, raw_value = network(planes)
            (logits.square().mean() + raw_value.sum()).backward()
            results.append([logits, raw_value, *(layer.weight.grad for layer in network.engine_layers())])
        for expected, found in zip(*results, strict=True):
            self.assertLess((found - expected).norm(), 0.15 * expected.norm())


class GrowthTest(unittest.TestCase):
    def test_more_channels_inside_or_outside_the_blocks_change_no_output(self) -> None:
        batch = empty_boards()
        small = trained(small_network(), batch, 20)
        for shape in [(32, 3, 64), (64, 3, 32), (96, 5, 64)]:
            grown = Network(*shape)
            grown.load_and_grow(small.state_dict())
            torch.testing.assert_close(grown(batch.planes), small(batch.planes), atol=1e-4, rtol=0)

    def test_a_teacher_grows_from_the_committed_checkpoint_and_agrees_with_it(self) -> None:
        student = Network(*schedule.STUDENT)
        with tempfile.TemporaryDirectory() as folder:
            self.assertIsNotNone(RunFolder(Path(folder)).restore(STUDENT, student))
        teacher = Network(*schedule.TEACHER)
        teacher.load_and_grow(student.state_dict())
        batch = empty_boards()
        expected = with_teacher_targets(batch, *student(batch.planes))
        found = with_teacher_targets(batch, *teacher(batch.planes))
        torch.testing.assert_close(
            [found.policy, found.value], [expected.policy, expected.value], atol=0.01, rtol=0
        )


class ReplayTest(unittest.TestCase):
    def test_the_policy_turns_with_the_board(self) -> None:
        self.assertEqual(empty_boards().policy.argmax(1).tolist(), [AREA - 1, 0])
