"""Sets of puzzle ids, as sorted ranges."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator


def merged(spans: Iterable[range]) -> list[range]:
    """Return the spans in order, without empty ones, and with those that overlap or touch joined."""
    result: list[range] = []
    for span in sorted(filter(None, spans), key=lambda span: span.start):
        if result and span.start <= result[-1].stop:
            result[-1] = range(result[-1].start, max(result[-1].stop, span.stop))
        else:
            result.append(span)
    return result


def without(spans: list[range], holes: list[range]) -> Iterator[range]:
    """Yield what is left of `spans` after removing `holes`. Both lists must be as `merged` returns them."""
    at = 0
    for span in spans:
        start = span.start
        while at < len(holes) and holes[at].start < span.stop:
            if holes[at].start > start:
                yield range(start, holes[at].start)
            start = max(start, holes[at].stop)
            if holes[at].stop > span.stop:
                break
            at += 1
        if start < span.stop:
            yield range(start, span.stop)


def overlaps(spans: list[range], span: range) -> bool:
    """Return whether any of `spans`, which must be as `merged` returns them, shares an id with `span`."""
    at = bisect_right(spans, span.start, key=lambda each: each.stop)
    return bool(span) and at < len(spans) and spans[at].start < span.stop


def divided(span: range, ways: int) -> list[range]:
    """Cut a span into `ways` nearly equal spans, or into single ids if it is too short for that."""
    ways = min(ways, len(span))
    return [span[len(span) * n // ways : len(span) * (n + 1) // ways] for n in range(ways)]
