"""Times HTP solvers on the same positions, by processor time. It needs Linux.

The table has a heading, then rows of: size, moves (or an SGF file), mover, winner. A move may name
its colour, as in `white:c3`. Each position gets a fresh process, whose start-up is not counted. One
that is not solved counts as the limit.
"""

import argparse
import csv
import os
import select
import shlex
import subprocess
import tempfile
from pathlib import Path


class Program:
    def __init__(self, command: str, folder: str) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            shlex.split(command), stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, cwd=folder
        )

    def seconds(self) -> float:
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        # The first is exact but forgets threads that have ended; the second is in whole ticks.
        exact = sum(int(path.read_text().split()[0]) for path in threads) / 1e9
        return max(exact, (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK"))

    def ask(self, command: str, limit: float = 60) -> str | None:
        assert self.process.stdin and self.process.stdout
        deadline, answer = self.seconds() + limit, b""
        os.write(self.process.stdin.fileno(), f"{command}\n".encode())
        while not answer.endswith(b"\n\n"):
            if self.process.poll() is not None or self.seconds() > deadline:
                return None
            if select.select([self.process.stdout], [], [], 0.1)[0]:
                answer += os.read(self.process.stdout.fileno(), 1 << 16)
        return answer.decode().strip("= \n")


def solve(command: str, row: list[str], limit: float) -> tuple[str | None, float]:
    size, moves, mover = row[:3]
    with tempfile.TemporaryDirectory() as folder:
        program = Program(command, folder)
        try:
            program.ask(f"boardsize {size} {size}")
            if moves.endswith(".sgf"):
                program.ask(f"loadsgf {moves}")
            else:
                for number, move in enumerate(moves.split()):
                    color, _, cell = move.rpartition(":")
                    program.ask(f"play {color or 'bw'[number % 2]} {cell}")
            began = program.seconds()
            winner = program.ask(f"dfpn-solve-state {mover}", limit)
            return (winner, program.seconds() - began) if winner in ("black", "white") else (None, limit)
        finally:
            program.process.kill()
            program.process.wait()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    parser.add_argument("commands", nargs="+", help="each solver's command line")
    parser.add_argument("--limit", type=float, default=10, help="seconds for each position")
    arguments = parser.parse_args()
    rows = list(csv.reader(arguments.table.read_text().splitlines()[1:], delimiter="\t"))
    results: list[list[tuple[str | None, float]]] = []
    for row in rows:
        results.append([solve(command, row, arguments.limit) for command in arguments.commands])
        print(*row[:2], *(f"{winner} {seconds:.3f}" for winner, seconds in results[-1]), sep="\t", flush=True)
    for command, column in zip(arguments.commands, zip(*results, strict=True), strict=True):
        right = sum(winner == row[3] for (winner, _), row in zip(column, rows, strict=True))
        wrong = sum(winner is not None for winner, _ in column) - right
        total = sum(seconds for _, seconds in column)
        print(f"{command}: {right} of {len(rows)} solved, {wrong} wrong, {total:.1f} s")


if __name__ == "__main__":
    main()
