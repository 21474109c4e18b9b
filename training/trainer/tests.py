"""The trainer's tests. They need PyTorch: `python -m unittest trainer.tests`, in `training/`."""

import tempfile
import unittest
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor

from . import schedule
from .extra_heads import extra_loss
from .folder import STUDENT, RunFolder
from .gpu import with_teacher_targets
from .learner import Learner
from .model import PLANES, Network
from .replay import EMPTY_PLANE, EXTRA_TARGETS, Batch, ReplayBuffer
from .weights import export

SIDE = 5
AREA = SIDE * SIDE


def batch_of(suffix: str) -> Batch:
    """From a shard of one empty board, whose targets are all in the first cell."""
    planes = torch.zeros(SIDE + 2, SIDE + 2, PLANES, dtype=torch.uint8)
    planes[1:-1, 1:-1, EMPTY_PLANE] = 255
    targets = torch.zeros(AREA + 1)
    targets[0] = 1
    extras = torch.zeros(AREA, EXTRA_TARGETS, dtype=torch.int8)
    extras[0] = torch.tensor([-1, 127, -100, 4])
    parts = [planes, targets] if suffix == "shard" else [planes, targets, extras]
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / f"0-0-{SIDE}-0.{suffix}").write_bytes(
            b"".join(part.numpy().tobytes() for part in parts)
        )
        replay = ReplayBuffer(Path(folder), 100, torch.device("cpu"))
        replay.load_new_shards(100)
    return replay.batch(2)


def extras_of(batch: Batch) -> Tensor:
    assert batch.extras is not None
    return batch.extras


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
        batch = batch_of("shard2")
        small = trained(small_network(), batch, 20)
        for shape in [(32, 3, 64), (64, 3, 32), (96, 5, 64)]:
            grown = Network(*shape)
            grown.load_and_grow(small.state_dict())
            torch.testing.assert_close(grown(batch.planes), small(batch.planes), atol=1e-4, rtol=0)


class ExtraHeadsTest(unittest.TestCase):
    def test_their_targets_turn_with_the_board(self) -> None:
        batch = batch_of("shard2")
        self.assertEqual(batch.policy.argmax(1).tolist(), [AREA - 1, 0])
        self.assertEqual(extras_of(batch)[[0, 1], [AREA - 1, 0]].tolist(), 2 * [[-1, 127, -100, 4]])

    def test_a_shard_without_their_targets_gives_no_loss(self) -> None:
        batch = batch_of("shard")
        self.assertEqual(batch.policy.argmax(1).tolist(), [AREA - 1, 0])
        self.assertEqual(
            extra_loss(torch.randn(2, AREA, 4), torch.randn(2), extras_of(batch), batch.is_empty()), 0
        )

    def test_each_output_is_pulled_to_its_target_and_the_losers_chain_is_left_alone(self) -> None:
        batch = batch_of("shard2")
        outputs = torch.zeros(2, AREA, 4, requires_grad=True)
        extra_loss(outputs, torch.zeros(2), extras_of(batch), batch.is_empty()).backward()
        self.assertEqual((-outputs.grad[1, :2]).sign().tolist(), [[0, 1, 1, -1], [0, -1, -1, 0]])

    def test_new_heads_reach_the_engines_weights_only_once_they_have_learned(self) -> None:
        batch = batch_of("shard2")
        for steps, is_equal in [(1, True), (5, False)]:
            with_heads = trained(small_network(), batch, steps)
            without = trained(small_network(), replace(batch, extras=None), steps)
            self.assertEqual(export(with_heads, []) == export(without, []), is_equal)

    def test_a_teacher_grows_from_the_committed_checkpoint_and_passes_their_targets_on(self) -> None:
        student = Network(*schedule.STUDENT)
        with tempfile.TemporaryDirectory() as folder:
            self.assertIsNotNone(RunFolder(Path(folder)).restore(STUDENT, student))
        batch = batch_of("shard2")
        trained(student, batch, 2)
        teacher = Network(*schedule.TEACHER)
        teacher.load_and_grow(student.state_dict())
        outputs = [network.extra_heads(network.trunk(batch.planes)) for network in (student, teacher)]
        torch.testing.assert_close(*outputs, atol=0.01, rtol=0)
        self.assertIs(with_teacher_targets(batch, *teacher(batch.planes)).extras, batch.extras)
