"""Sets of puzzle ids, as sorted ranges."""

from collections.abc import Iterable, Iterator


def merged(spans: Iterable[range]) -> list[range]:
    result: list[range] = []
    for span in sorted(filter(None, spans), key=lambda span: span.start):
        if result and span.start <= result[-1].stop:
            result[-1] = range(result[-1].start, max(result[-1].stop, span.stop))
        else:
            result.append(span)
    return result


def without(spans: list[range], holes: list[range]) -> Iterator[range]:
    """Both lists are merged."""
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


def divided(span: range, ways: int) -> list[range]:
    ways = min(ways, len(span))
    return [span[len(span) * n // ways : len(span) * (n + 1) // ways] for n in range(ways)]
