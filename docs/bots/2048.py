"""A 2048 bot that looks two moves ahead for the emptiest board.

sanpan arena 2048 --bot "python3 2048.py" --games 20
"""
import json
import sys

Board = list[list[int]]
WAYS = ("left", "up", "right", "down")


def slide_left(row: list[int]) -> list[int]:
    tiles = [tile for tile in row if tile]
    merged = []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
        merged.append(tile)
    return merged + [0] * (len(row) - len(merged))


def transpose(board: Board) -> Board:
    return [list(column) for column in zip(*board)]


def slide(board: Board, way: str) -> Board:
    """The board after a move, before the new tile appears."""
    if way == "left":
        return [slide_left(row) for row in board]
    if way == "right":
        return [slide_left(row[::-1])[::-1] for row in board]
    return transpose(slide(transpose(board), "left" if way == "up" else "right"))


def rate(board: Board, depth: int) -> int:
    """The empty cells now and after each of the best `depth` moves. Try a better measure!"""
    empty = sum(row.count(0) for row in board)
    if depth == 0:
        return empty
    return empty + max(rate(slide(board, way), depth - 1) for way in WAYS)


def choose(board: Board) -> str:
    legal = [way for way in WAYS if slide(board, way) != board]
    return max(legal, key=lambda way: rate(slide(board, way), 1))


for line in sys.stdin:
    rows = json.loads(line)["board"].splitlines()
    move = choose([[int(tile) for tile in row.split()] for row in rows])
    print(json.dumps({"move": move}), flush=True)
