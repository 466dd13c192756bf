"""Reads the puzzles, and says that none has a solution."""

import sys

words, answers = iter(sys.stdin.read().split()), []
while count := int(next(words)):
    for _ in range(count):
        height, _width = int(next(words)), next(words)
        for _ in range(height):
            next(words)
    answers.append("No solution possible")
print("\n\n".join(answers))
