"""Times the engine's kernels beside PyTorch and ONNX Runtime: one position at a time, on one thread.

The runtimes get their input ready-made, in 32-bit floats; the engine's time includes making it.
"""

import argparse
import io
import re
import struct
import subprocess
import time
from collections.abc import Callable

import onnxruntime
import torch

from . import model
from .folder import COMMITTED

SHIPPED = COMMITTED.parent / "crates/hex-engine/weights.hexnet"
SIDE = 11
ROUNDS = 5


def speed(evaluate: Callable[[], object]) -> float:
    began = time.perf_counter()
    count = 0
    while time.perf_counter() - began < 1:
        evaluate()
        count += 1
    return count / (time.perf_counter() - began)


def shipped_network() -> model.Network:
    """Only its shape, since the weights make no difference to the time."""
    channels, blocks, inner = struct.unpack_from("<8x3I", SHIPPED.read_bytes())
    network = model.Network(channels, blocks, inner, torch.float32)
    network.requires_grad_(False)
    return network


def runtimes() -> dict[str, Callable[[], object]]:
    network = shipped_network().eval()
    network.freeze()
    planes = torch.randint(256, (1, SIDE + 2, SIDE + 2, model.PLANES)).float()
    traced = torch.jit.freeze(torch.jit.trace(network, planes))

    exported = io.BytesIO()
    torch.onnx.export(network, (planes,), exported, input_names=["planes"], dynamo=False)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(exported.getvalue(), options)
    inputs = {"planes": planes.numpy()}
    return {"PyTorch": lambda: traced(planes), "ONNX Runtime": lambda: session.run(None, inputs)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of hex-cli")
    command = [parser.parse_args().cli, "bench", "--size", str(SIDE), "--time", "0.5"]
    torch.set_num_threads(1)
    peers = runtimes()
    best: dict[str, float] = {}
    for _ in range(ROUNDS):
        speeds = {name: speed(evaluate) for name, evaluate in peers.items()}
        bench = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        speeds |= {name: float(count) for name, count in re.findall(r"(\S+) +(\d+) evaluations/s", bench)}
        best = {name: max(best.get(name, 0), speeds[name]) for name in speeds}
    faster_peer = max(best[name] for name in peers)
    for name, evaluations in best.items():
        print(
            f"{name:14}{evaluations:7.0f} evaluations/s  {evaluations / faster_peer:.2f}x the faster runtime"
        )


if __name__ == "__main__":
    main()
