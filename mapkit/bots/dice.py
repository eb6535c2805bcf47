"""Chance for the standard bot. Seeding a `Random` for each seat took 3% of a game's time."""

from typing import Final, final
from zlib import crc32

from mypy_extensions import mypyc_attr

# A Lehmer generator from L'Ecuyer's tables (1999). Its products fit a machine word.
_MODULUS: Final = 2**30 - 35
_MULTIPLIER: Final = 295397169


@final
@mypyc_attr(acyclic=True)
class Dice:
    def __init__(self, seed: int | str) -> None:
        self._state = crc32(str(seed).encode()) % (_MODULUS - 1) + 1

    def random(self) -> float:
        """Above 0 and below 1."""
        state = self._state = self._state * _MULTIPLIER % _MODULUS
        return state / _MODULUS

    def below(self, limit: int) -> int:
        return int(self.random() * limit)
