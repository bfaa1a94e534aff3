"""The same five cases in icepool, which must be importable. Prints each one's median milliseconds and its odds."""

import json
import statistics
import sys
import time

import icepool


def die(sides):
    # A new Die has empty caches; icepool.d() would hand back a shared one.
    return icepool.Die(range(1, sides + 1))


def rnz(x, cap):
    stretch = icepool.Die({n: 3 * 4 ** (cap - 1 - n) if n < cap else 1 for n in range(1, cap + 1)})
    factor = (die(1000) + 999) * stretch
    return icepool.Die([factor.map(lambda f: x * f // 1000), factor.map(lambda f: x * 1000 // f)])


def forget():
    for name, module in list(sys.modules.items()):
        for value in list(vars(module).values()) if name.startswith("icepool") else []:
            if hasattr(value, "cache_clear"):
                value.cache_clear()
            elif isinstance(value, icepool.MultisetEvaluator):
                vars(value).pop("_cache", None)


CASES = {
    "100d100": lambda: 100 @ die(100),
    "22d10+30+d30": lambda: 22 @ die(10) + 30 + die(30),
    "4d6kh3": lambda: die(6).highest(4, 3),
    "20d20kh5": lambda: die(20).highest(20, 5),
    "rnz(350)@1": lambda: rnz(350, 5),
    "rnz(350)@30": lambda: rnz(350, 10),
}

results = {}
for name, build in CASES.items():
    times = []
    while len(times) < 15 and sum(times) < 3000:
        forget()
        start = time.perf_counter()
        odds = build()
        times.append(1000 * (time.perf_counter() - start))
    weights = {str(value): str(weight) for value, weight in odds.items()}
    results[name] = {"ms": statistics.median(times), "weights": weights, "total": str(odds.denominator())}
json.dump(results, sys.stdout)
