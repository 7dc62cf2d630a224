"""A Lianliankan bot that links the rarest kind first, and otherwise works from the top.

sanpan arena link --bot "python3 link.py" --games 50 --difficulty hard --shift down
"""
import json
import sys
from collections import Counter

Cell = tuple[int, int]
Board = dict[Cell, str]


def read(text: str) -> Board:
    """The board with a ring of empty cells around it, since a path may leave the board."""
    rows = [row.split() for row in text.splitlines()]
    board = {(r, c): "." for r in range(-1, len(rows) + 1) for c in range(-1, len(rows[0]) + 1)}
    board.update({(r, c): square for r, row in enumerate(rows) for c, square in enumerate(row)})
    return board


def partners(board: Board, start: Cell) -> list[Cell]:
    """The tiles of the same kind that at most three straight lines lead to."""
    seen = {start}
    corners = {start}
    for _ in range(3):
        reached: set[Cell] = set()
        for row, col in corners:
            for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                cell = (row + down, col + right)
                while board.get(cell) == ".":
                    reached.add(cell)
                    cell = (cell[0] + down, cell[1] + right)
                reached.add(cell)
        corners = {cell for cell in reached - seen if board.get(cell) == "."}
        seen |= reached
    return sorted(cell for cell in seen - {start} if board.get(cell) == board[start])


def choose(board: Board) -> tuple[Cell, Cell]:
    """The last two tiles of a kind cannot be paired wrongly. Try looking ahead as well!"""
    left = Counter(board.values())
    tiles = [cell for cell, square in board.items() if square not in (".", "#")]
    tiles.sort(key=lambda cell: left[board[cell]])
    return next((tile, other) for tile in tiles for other in partners(board, tile))


for line in sys.stdin:
    print(json.dumps({"pair": choose(read(json.loads(line)["board"]))}), flush=True)
