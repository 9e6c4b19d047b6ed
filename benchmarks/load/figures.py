from dataclasses import dataclass
from statistics import median, quantiles


@dataclass
class Timing:
    latencies: list[float]
    seconds: float = 0

    def __add__(self, other):
        return Timing(self.latencies + other.latencies, self.seconds + other.seconds)

    @property
    def rate(self):
        return len(self.latencies) / self.seconds

    @property
    def p50(self):
        return median(self.latencies) * 1000

    @property
    def p99(self):
        return quantiles(self.latencies, n=100, method="inclusive")[-1] * 1000

    def __str__(self):
        rate = f"{self.rate:.0f}/s, " if self.seconds else ""
        worst = max(self.latencies) * 1000
        return f"{rate}p50 {self.p50:.2f} ms, p99 {self.p99:.2f} ms, worst {worst:.0f} ms"


async def alternately(*measurements, rounds):
    """The sum of each one's timings. They take turns, so a slow minute weighs on them all."""
    sums = [Timing([]) for _ in measurements]
    for _ in range(rounds):
        sums = [
            so_far + await measure() for so_far, measure in zip(sums, measurements, strict=True)
        ]
    return sums


def show(name, figure):
    print(f"  {name:<52} {figure}", flush=True)


def judge(name, value, *, at_least=None, at_most=None):
    met = value >= at_least if at_most is None else value <= at_most
    target = f"at least {at_least}" if at_most is None else f"at most {at_most}"
    show(name, f"{value:.2f} ({target}: {'met' if met else 'MISSED'})")
