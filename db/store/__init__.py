"""What a run stores: its request, its files, their puzzles and the results."""
