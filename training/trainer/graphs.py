"""CUDA graphs. A step is hundreds of small kernels, which Python cannot launch fast enough."""

from collections.abc import Callable

import torch


class GraphStream:
    """A CUDA stream with the graphs that run on it, one at a time, and so can share their memory."""

    def __init__(self, priority: int) -> None:
        self.stream = torch.cuda.Stream(priority=priority)
        self.memory = torch.cuda.graph_pool_handle()

    def record(self, work: Callable[[], object]) -> Callable[[], None]:
        """Does `work` once, and returns what repeats it on the current stream."""
        torch.cuda.synchronize()
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.stream(self.stream):
            work()
            graph.capture_begin(self.memory)
            work()
            graph.capture_end()
        replay: Callable[[], None] = graph.replay
        return replay
