"""Training on a GPU: a large teacher plays and learns, and the engine's network learns from it."""

import subprocess
import sys
import threading
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import torch
from torch import Tensor

from . import schedule
from .folder import STUDENT, TEACHER, Progress, RunFolder
from .graphs import GraphStream
from .learner import Learner
from .model import Network
from .replay import Batch, ReplayBuffer
from .server import InferenceServer

BATCH = 1024
STEPS_PER_ROUND = 8
AVERAGED_STEPS = 150
# The positions that are gathered before any is learned from.
MIN_POSITIONS = 60_000
MAX_WINDOW = 4_000_000
SECONDS_PER_REPORT = 20
# The teacher's share of the student's targets. The rest is the search's, which knows more and is noisier.
TEACHER_SHARE = 0.75
# The teacher's values are less noisy than the search's, so their loss can have more weight.
STUDENT_VALUE_WEIGHT = 4.0


def with_teacher_targets(batch: Batch, logits: Tensor, raw_value: Tensor) -> Batch:
    """Mixes the teacher's outputs into the targets."""
    policy = batch.policy.lerp(batch.masked(logits).softmax(1), TEACHER_SHARE)
    return replace(batch, policy=policy, value=batch.value.lerp(raw_value.tanh(), TEACHER_SHARE))


class GpuTrainer:
    def __init__(self, folder: RunFolder, minutes: float) -> None:
        self.folder = folder
        self.seconds = 60 * minutes
        student = Network(*schedule.STUDENT).cuda()
        teacher = Network(*schedule.TEACHER).cuda()
        self.progress = folder.restore(STUDENT, student) or Progress()
        if not folder.restore(TEACHER, teacher):
            teacher.load_and_grow(student.state_dict())
        self.teacher = Learner(teacher, schedule.VALUE_WEIGHT)
        self.student = Learner(student, STUDENT_VALUE_WEIGHT)
        self.teacher.average.freeze()
        self.replay = ReplayBuffer(folder.shards, MAX_WINDOW, torch.device("cuda"))
        self.new_positions = 0
        self.began = time.monotonic()
        self.last_report = self.began

        # Self-play takes whatever time training leaves.
        self.graphs = GraphStream(priority=-1)
        serving_graphs = GraphStream(priority=0)
        lock = threading.Lock()
        self.servers = [
            InferenceServer(self.teacher.average, side, serving_graphs, lock) for side in schedule.GPU_BOARDS
        ]
        sides = set(schedule.GPU_BOARDS)
        self.both_learn = {side: self.graphs.record(partial(self.learn, side)) for side in sides}
        self.student_learns = {side: self.graphs.record(partial(self.distil, side)) for side in sides}
        torch.cuda.synchronize()
        torch.cuda.set_stream(self.graphs.stream)

    def learn(self, side: int) -> None:
        batch = self.replay.ring(side).batch(BATCH)
        self.student.step(with_teacher_targets(batch, *self.teacher.step(batch)))

    def distil(self, side: int) -> None:
        batch = self.replay.ring(side).batch(BATCH)
        self.student.step(with_teacher_targets(batch, *self.teacher.average(batch.planes)))

    def share_done(self) -> float:
        return self.progress.gpu_seconds / self.seconds

    def load_new_shards(self) -> int:
        """Returns the number of new positions."""
        window = min(150_000 + self.new_positions // 3, MAX_WINDOW)
        shards = self.replay.load_new_shards(window)
        positions = sum(shard.positions for shard in shards)
        self.new_positions += positions
        self.progress.positions += positions
        self.progress.core_seconds += sum(shard.seconds for shard in shards)
        return positions

    def train_round(self, teacher_learns: bool) -> None:
        teacher_rate, student_rate = schedule.gpu_rates(self.share_done())
        for _ in range(STEPS_PER_ROUND):
            self.student.prepare(student_rate, AVERAGED_STEPS)
            if teacher_learns:
                self.teacher.prepare(teacher_rate, AVERAGED_STEPS)
            steps = self.both_learn if teacher_learns else self.student_learns
            steps[self.replay.random_side()]()
        self.teacher.average.freeze()
        self.progress.samples += STEPS_PER_ROUND * BATCH
        self.graphs.stream.synchronize()

    def update_progress(self) -> None:
        now = time.monotonic()
        self.progress.gpu_seconds += now - self.began
        self.began = now
        if now - self.last_report > SECONDS_PER_REPORT:
            self.last_report = now
            self.publish()
            millions = sum(server.evaluations for server in self.servers) / 1e6
            losses = f"teacher: {self.teacher.report()}  student: {self.student.report()}"
            print(f"{self.progress}  {millions:.1f} million evaluations  {losses}", flush=True)

    def publish(self) -> None:
        self.folder.write_plan(schedule.GPU_BOARDS, schedule.gpu_breadth(self.share_done()))
        self.folder.save(TEACHER, self.teacher.average, self.progress)
        self.folder.publish(self.student.average, self.progress, [])


def train(folder: RunFolder, selfplay: Path, minutes: float, workers: list[subprocess.Popen[bytes]]) -> None:
    if not torch.cuda.is_available():
        sys.exit("--gpu needs an NVIDIA GPU, and a PyTorch that was built for CUDA.")
    torch.set_float32_matmul_precision("high")
    # The threads that serve the workers should not wait long for the interpreter.
    sys.setswitchinterval(0.0005)
    trainer = GpuTrainer(folder, minutes)
    if trainer.share_done() >= 1:
        sys.exit(f"The checkpoint has {trainer.progress.gpu_seconds / 60:.1f} GPU-minutes. Ask for more.")
    trainer.publish()
    trainer.replay.load_new_shards(MAX_WINDOW)
    trainer.new_positions = 3 * len(trainer.replay)
    workers += [server.start_worker(selfplay, folder.path) for server in trainer.servers]

    credit = 0.0
    while trainer.share_done() < schedule.PLAYING_SHARE or len(trainer.replay) < MIN_POSITIONS:
        if any(worker.poll() is not None for worker in workers):
            sys.exit("A self-play worker has stopped.")
        credit = min(credit + schedule.REUSE * trainer.load_new_shards(), 200_000)
        if credit < STEPS_PER_ROUND * BATCH or len(trainer.replay) < MIN_POSITIONS:
            time.sleep(0.05)
        else:
            trainer.train_round(teacher_learns=True)
            credit -= STEPS_PER_ROUND * BATCH
        trainer.update_progress()
    for worker in workers:
        worker.terminate()
    while trainer.share_done() < 1:
        trainer.train_round(teacher_learns=False)
        trainer.update_progress()
    trainer.publish()
