"""How long it takes to plan a night's seating. Run it with `python -m bench.seating`."""

import time
from random import Random

from cantina.nights.seating import Wishes, plan, table_sizes

GUESTS = [f"g{number}" for number in range(128)]
COUPLES = list(zip(GUESTS[::2], GUESTS[1::2], strict=True))
WISHES = {
    "no wishes": Wishes(),
    "64 couples apart": Wishes(apart=COUPLES),
    "32 couples together, and 8 who stay": Wishes(together=COUPLES[:32], staying={GUESTS[-1 - n]: n for n in range(8)}),
}


def main() -> None:
    for label, wishes in WISHES.items():
        for size in 3, 4, 6, 8, 12:
            for sittings in 4, 20:
                sizes = [table_sizes(len(GUESTS), size, range(2, 13))] * sittings
                began = time.process_time()
                made = plan(sizes, GUESTS, [], wishes, GUESTS[::2], Random(1))
                took = time.process_time() - began
                print(f"{label}, tables of {size}, {sittings} sittings: {took:.2f} s, {made.repeats} repeats")


if __name__ == "__main__":
    main()
