"""Training on a GPU: a large teacher plays and learns, and then the engine's network learns from it."""

import shutil
import sys
import time
from collections.abc import Callable
from functools import partial

import torch

from .. import schedule
from ..folder import STUDENT, TEACHER, Progress, RunFolder
from ..graphs import GraphStream
from ..learner import Learner
from ..model import Network
from ..weights import export
from .selfplay import GamePool, SearchPlan

# Blocks of the kernel for each board side: ten waves of an H100's 132 multiprocessors.
BOARDS = {5: 1, 6: 3, 7: 8, 8: 12, 9: 60, 10: 30, 11: 300, 12: 60, 13: 450, 14: 130, 15: 130, 17: 30, 19: 106}
# A schedule is the moves that each of four rounds tries, then how often it tries each.
TEACHING = SearchPlan((12, 6, 3, 2, 1, 2, 4, 6), (6, 3, 2, 0, 1, 2, 2, 0), 1.1, False)
DISTILLING = SearchPlan((6, 2, 0, 0, 1, 2, 0, 0), (3, 2, 0, 0, 1, 1, 0, 0), 1.5, True)
# The teacher has this share of a run.
TEACHING_SHARE = 0.8
BATCH = 1024
AVERAGED_STEPS = 200
SECONDS_PER_REPORT = 30


def teacher_rate(done: float) -> float:
    return 0.001 * min(1, max((1 - done) / 0.7, 0.03))


def student_rate(done: float) -> float:
    return 0.0012 * min(1, max((1 - done) / 0.85, 0.005))


class HopperTrainer:
    def __init__(self, folder: RunFolder, minutes: float) -> None:
        self.folder = folder
        self.seconds = 60 * minutes
        self.student = Network(*schedule.STUDENT).cuda()
        self.teacher = Network(*schedule.TEACHER).cuda()
        self.progress = folder.restore(STUDENT, self.student) or Progress()
        if not folder.restore(TEACHER, self.teacher):
            self.teacher.load_and_grow(self.student.state_dict())
        self.pool = GamePool(folder.path, BOARDS)
        self.recent_share = torch.ones((), device="cuda")

    def train_teacher(self) -> None:
        learner = Learner(self.teacher, value_weight=2.0)
        self.teacher = learner.average
        self.train_phase(learner, TEACHING, teacher_rate, (0, TEACHING_SHARE), warm_up=300_000, reuse=2.0)

    def distil(self) -> None:
        """The student learns the teacher's output for every position that is searched, each about once."""
        learner = Learner(self.student, value_weight=6.0)
        self.student = learner.average
        self.train_phase(learner, DISTILLING, student_rate, (TEACHING_SHARE, 1), warm_up=6_000_000, reuse=0.7)

    def train_phase(
        self,
        learner: Learner,
        plan: SearchPlan,
        rate: Callable[[float], float],
        span: tuple[float, float],
        warm_up: int,
        reuse: float,
    ) -> None:
        """Plays `warm_up` records ahead, and then learns `reuse` samples for each new one."""

        def done() -> float:
            return (self.progress.gpu_seconds / self.seconds - span[0]) / (span[1] - span[0])

        def learn(side: int) -> None:
            learner.step(self.pool.rings[side].batch(BATCH, self.recent_share))

        if done() >= 1:
            return
        self.pool.load_network(self.teacher)
        self.pool.start(plan)
        records = 0
        samples = 0
        graphs = GraphStream(priority=0)
        while records < warm_up:
            records = self.pool.play(64)
        steps = {side: graphs.record(partial(learn, side)) for side in BOARDS}
        clock = time.monotonic()
        reported = clock
        while done() < 1:
            self.pool.load_network(self.teacher)
            played = self.pool.play(64) - records
            records += played
            if not plan.distilling:
                self.progress.positions += played
            self.recent_share.fill_(1 if plan.distilling else min(1, 0.22 + warm_up / records))
            while samples < reuse * (records - warm_up):
                learner.prepare(rate(done()), AVERAGED_STEPS)
                steps[self.pool.random_side()]()
                samples += BATCH
                self.progress.samples += BATCH
            before = clock
            clock = time.monotonic()
            self.progress.gpu_seconds += clock - before
            if clock - reported > SECONDS_PER_REPORT or done() >= 1:
                reported = clock
                self.folder.write("teacher.hexnet", export(self.teacher, []))
                self.folder.save(TEACHER, self.teacher, self.progress)
                self.folder.publish(self.student, self.progress, [])
                print(f"{self.progress}  {learner.report()}", flush=True)


def is_available() -> bool:
    is_hopper = torch.cuda.is_available() and torch.cuda.get_device_capability() == (9, 0)
    return bool(is_hopper and shutil.which("nvcc"))


def train(folder: RunFolder, minutes: float) -> None:
    torch.set_float32_matmul_precision("high")
    trainer = HopperTrainer(folder, minutes)
    if trainer.progress.gpu_seconds >= trainer.seconds:
        sys.exit(f"The checkpoint has {trainer.progress.gpu_seconds / 60:.1f} GPU-minutes. Ask for more.")
    trainer.train_teacher()
    trainer.distil()
