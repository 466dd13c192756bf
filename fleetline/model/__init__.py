"""The values that everything else works on: puzzles, rules, shapes and results."""
