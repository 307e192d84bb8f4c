"""What a benchmark is. A family is a module in families/ that lists RACES, SURVEYS or both."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Race:
    """One job, done by R, rlike and Python peers on the same data.

    `data(rng, scale)` gives the variables: frames, matrices and vectors, or a Path for a file.
    `scale` is 1, or 0.02 in a quick run. Each Python function takes the variables by name, and
    `r` is R code that uses them. All return the same few numbers, which must agree to `rtol`.
    `target` is the least multiple of R's speed that rlike should reach.
    """

    name: str
    data: Callable[..., dict]
    r: str
    rlike: Callable[..., object]
    peers: dict[str, Callable[..., object]] = field(default_factory=dict)
    packages: tuple[str, ...] = ()
    target: float = 1
    rtol: float = 1e-7


@dataclass(frozen=True)
class ScriptRace:
    """Whole processes, start-up included. Where there is R code, rlike must print R's output.

    Without R code, `target` is a multiple of the first peer's speed.
    """

    name: str
    r: str | None
    rlike: str
    peers: dict[str, str] = field(default_factory=dict)
    target: float = 1


@dataclass(frozen=True)
class Survey:
    """Many jobs, each on a course-sized input and a large one.

    `jobs` has one line of R for each, which rlike runs as `rlike run` would. So does `setup`,
    which is not timed. `data(rng, rows)` gives the variables, for each of `sizes`.
    """

    title: str
    jobs: str
    sizes: tuple[int, int]
    data: Callable[..., dict]
    setup: str = ""

    def lines(self) -> list[str]:
        return [line.strip() for line in self.jobs.strip().splitlines()]
