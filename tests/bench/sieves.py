"""Makes the tables by which `Sieve` evaluates a forest."""

from base64 import b64encode
from collections import defaultdict

from readability._accurate.score.forest import UNIT


def sieve_of(forest):
    values, splits = [], defaultdict(list)

    def number(tree):
        """Give the leaves their bits, and return them all. A tree is only a few levels deep."""
        if len(tree) == 1:
            values.append(tree[0])
            return 1 << len(values) - 1
        low, high = number(tree[3]), number(tree[4])
        splits[forest["features"][tree[1]]].append((tree[2], low, high))
        return low | high

    base = forest["base"]
    for tree in forest["trees"]:
        start = len(values)
        number(tree)
        least = min(values[start:])  # so that no value is negative
        values[start:] = [value - least for value in values[start:]]
        base += least / UNIT

    def encoded(bits):
        return b64encode(bits.to_bytes(len(values) // 8 + 1)).decode()

    def remaining(own, cuts, interval):
        """Return the leaves that a value can reach if it is above this many of the cuts."""
        leaves = (1 << len(values)) - 1
        for cut, low, high in own:
            leaves &= ~(low if cuts.index(cut) < interval else high)
        return encoded(leaves)

    features = {}
    for name, own in splits.items():
        cuts = sorted({cut for cut, _, _ in own})
        features[name] = [cuts, [remaining(own, cuts, interval) for interval in range(len(cuts) + 1)]]
    bits = reversed(range(max(values).bit_length()))
    planes = [sum((value >> bit & 1) << leaf for leaf, value in enumerate(values)) for bit in bits]
    return {"base": base, "planes": list(map(encoded, planes)), "features": features}
