import subprocess
import time


def timed(work, repeats=5, before=None):
    """The best time in seconds, and the last result. Slow work is repeated less."""
    times = []
    while len(times) < repeats and sum(times) < 4:
        if before:
            before()
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


def process(command, repeats=3):
    return timed(lambda: subprocess.check_output(command, stderr=subprocess.DEVNULL), repeats)


def milliseconds(seconds):
    return (
        f"{1000 * seconds:,.{0 if seconds >= 0.02 else 1}f}"
        if seconds >= 1e-3
        else f"{1000 * seconds:.2g}"
    )


def table(*columns):
    print(f"\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|")


def line(*cells):
    texts = (milliseconds(cell) if isinstance(cell, float) else str(cell) for cell in cells)
    print(f"| {' | '.join(texts)} |", flush=True)
