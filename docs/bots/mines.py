"""A Minesweeper bot that reasons from one number at a time, and otherwise guesses.

sanpan arena mines --bot "python3 mines.py" --games 200 --preset beginner
"""
import json
import sys

Cell = tuple[int, int]


def around(cell: Cell) -> set[Cell]:
    row, col = cell
    return {(row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1)}


def choose(position: dict[Cell, str]) -> list[Cell]:
    covered = {cell for cell, seen in position.items() if seen == "?"}
    # Each clue is a number, with the covered cells that it counts.
    clues = [(int(seen), around(cell) & covered) for cell, seen in position.items() if seen != "?"]

    mines: set[Cell] = set()
    for number, cells in clues:
        if len(cells) == number:
            mines |= cells

    safe: set[Cell] = set()
    for number, cells in clues:
        if len(cells & mines) == number:
            safe |= cells - mines

    # With no safe cell it takes the first that may be. Try comparing two clues, or the odds!
    return sorted(safe) or [min(covered - mines)]


for line in sys.stdin:
    rows = json.loads(line)["position"].splitlines()
    reveal = choose({(r, c): seen for r, row in enumerate(rows) for c, seen in enumerate(row)})
    print(json.dumps({"reveal": reveal}), flush=True)
