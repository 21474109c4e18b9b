"""Runs the network for self-play workers. `selfplay/src/batched.rs` describes the exchange."""

import contextlib
import fcntl
import io
import subprocess
import threading
from pathlib import Path

import torch

from .graphs import GraphStream
from .model import ACTIVATION_BITS, PLANES, Network
from .weights import WEIGHT_BITS

# Enough to fill a large GPU. More games at once would be played by staler weights.
CELLS_PER_BATCH = 66_000
LARGEST_BATCH = 512
PIPE_BYTES = 1 << 20


class InferenceServer:
    """Serves one worker, on a thread of its own, until that worker ends."""

    def __init__(self, network: Network, side: int, graphs: GraphStream, lock: threading.Lock) -> None:
        self.side = side
        self.graphs = graphs
        self.lock = lock
        self.batch = min(CELLS_PER_BATCH // side**2, LARGEST_BATCH)
        self.evaluations = 0
        self.request = torch.zeros(self.batch, side + 2, side + 2, PLANES, dtype=torch.uint8).pin_memory()
        self.answer = torch.zeros(self.batch, side * side + 1, dtype=torch.int16).pin_memory()
        self.planes = self.request.cuda()
        self.numbers = self.answer.cuda()

        def evaluate() -> None:
            logits, raw_value = network(self.planes)
            numbers = torch.cat([logits * 2**ACTIVATION_BITS, raw_value[:, None] * 2**WEIGHT_BITS], 1)
            self.numbers.copy_(numbers.round().clamp(-32767, 32767))

        self.evaluate = graphs.record(evaluate)

    def start_worker(self, selfplay: Path, folder: Path) -> subprocess.Popen[bytes]:
        command = [str(selfplay), str(folder), f"--served={self.side}", f"--batch={self.batch}"]
        worker = subprocess.Popen(["nice", *command], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        threading.Thread(target=self.serve, args=[worker]).start()
        return worker

    def serve(self, worker: subprocess.Popen[bytes]) -> None:
        requests = worker.stdout
        answers = worker.stdin
        assert isinstance(requests, io.BufferedReader) and answers
        request = self.request.numpy().reshape(-1)
        answer = self.answer.numpy()
        upload = torch.cuda.Stream()
        done = torch.cuda.Event(blocking=True)
        torch.cuda.set_stream(self.graphs.stream)
        # However this ends, the worker then ends too, and the trainer notices.
        with contextlib.suppress(BrokenPipeError), answers, requests:
            fcntl.fcntl(requests, fcntl.F_SETPIPE_SZ, PIPE_BYTES)
            while requests.readinto(request) == len(request):
                with torch.cuda.stream(upload):
                    self.planes.copy_(self.request, non_blocking=True)
                with self.lock:
                    self.graphs.stream.wait_stream(upload)
                    self.evaluate()
                    self.answer.copy_(self.numbers, non_blocking=True)
                    done.record()
                done.synchronize()
                self.evaluations += self.batch
                answers.write(answer)
                answers.flush()
