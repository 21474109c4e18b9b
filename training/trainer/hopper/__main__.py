"""Trains until the checkpoint has had that many minutes on a GPU. It needs no Rust and no network."""

import argparse
import sys
from pathlib import Path

from ..folder import RunFolder
from . import distillation

parser = argparse.ArgumentParser(prog="python -m trainer.hopper", description=__doc__)
parser.add_argument("folder", type=Path, help="the run folder")
parser.add_argument("minutes", type=float)
arguments = parser.parse_args()
if not distillation.is_available():
    sys.exit("This needs an H100 or an H200, nvcc, and a PyTorch that was built for CUDA.")
distillation.train(RunFolder(arguments.folder), arguments.minutes)
