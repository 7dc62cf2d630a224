## Daily puzzles

daily = Daily
practice = Practice
daily-title = Daily { $game }
daily-play = Play today's puzzle
daily-continue = Continue
daily-copy = Copy result
daily-practise = Practise this puzzle
daily-calendar = Calendar
daily-rule = Everyone gets the same puzzle today. Your first attempt counts, even if you abandon it.
daily-not-played = Not played. A past puzzle is practice, and leaves the streak alone.
daily-in-progress = In progress
daily-solved = Solved
daily-unsolved = Not solved
daily-streak = Streak
daily-longest = Longest
daily-earlier = Previous month
daily-later = Next month
daily-message = Sanpan daily · { $game } · { $day }
daily-message-streak = { $days } days in a row
months = January February March April May June July August September October November December
weekdays = Mon Tue Wed Thu Fri Sat Sun
day-name = { $day } { $month }
month-name = { $month } { $year }

## Share codes

share = Share
share-title = Share this deal
share-detail = Anyone who enters this code under Open (the folder on the home screen) gets the same deal, on any device. A shared deal sets no time record.
share-first-cell = It starts from the same cell, which is marked.
share-copy-code = Copy code
share-copy-link = Copy link
share-no-link = Links need a server that has the browser game. Once you have been in a room on one, a link appears here.
share-save-mbf = Save board as MBF
share-no-record = A known board sets no time record.
share-copied = Copied.
share-start-cell = { $what }, start here
share-start-banner = This board starts from the marked cell.
code-none = That is not a share code, a room link or a board.
code-mistyped = That code has a mistake in it. Check each character against the original.
code-other-dealer = That code is from a version of Sanpan that deals differently (dealer { $theirs }; this is dealer { $ours }).
code-unplayable = That code names no game that can be played.

## Opening

open = Open
open-text = A code, a link or a board
open-text-hint = Type or paste it here
open-file = A file
open-file-detail = A replay, a Minesweeper video (AVF, RMV, MVF or EVF), exported progress, an MBF minefield, or a board typed as text or saved from a spreadsheet. You can also drop it on the window.
open-choose = Choose a file
open-play = Play this board
open-as-map = Deal on this shape
open-not-as = As { $game }: { $cause }
open-too-large = The file is too large. A board may be up to { $most } MiB.
open-not-text = The file is not text. Save a spreadsheet as CSV first.
open-progress = That is exported progress. To import it, choose the file under Open, or drop it on the window.
open-text-too-long = That is too long to paste. Save it as a file, and choose that below.
open-examples = A board has one row on each line, like these. 0 is an empty cell, and * is a mine.
open-missing = There is no such file.

## Board files

board-none = No board was found.
board-ragged = Line { $line } has { $found } { $found ->
        [one] cell
       *[other] cells
    }, but other rows have { $expected }.
board-bad-cell = Line { $line }, cell { $column }: "{ $found }" is not { $expected }.
board-cell-link = a kind from 1 to 255 (or A to Z throughout), "." for an empty cell or "#" for a wall
board-cell-map = "o" for a tile, "." for a hole or "#" for a wall
board-cell-mines = a number from 0 to 8, "?" for a covered cell, "*" for a mine or "."
board-cell-2048 = a power of two, or 0 for an empty cell
board-unclear-spaces = Line { $line }: the spaces may be empty cells, or only gaps between cells. Write "." in each empty cell.
board-too-large = The board has more than { $most } rows or columns.
board-unpaired = Kind { $kind } has an odd number of tiles. The last is on line { $line }.
board-unclear-mines = Line { $line }, cell { $column } does not match the mines around it. Write "?" for covered cells, or leave the numbers out.
board-not-square = The board is { $size }, but must be square. Write 0 in empty cells to show where it ends.
board-too-heavy = The tiles add up to more than 2^120.
board-too-small = A game needs a board of at least 3 × 3.
board-nothing-to-play = There is no move to make on this board.
board-mines-unknown = This position does not say where the mines are, so it cannot be played. "sanpan solve mines" gives its odds.
mbf-header = The MBF file does not start with a width, a height and a number of mines.
mbf-length = The MBF file has { $found } bytes, but its number of mines calls for { $expected }.
mbf-mine = Mine { $number } of the MBF file is off the board or listed twice.

## sanpan solve

solve-link-solved = The board can be cleared. Cells are (row, column) from 1, as they stand at each step.
solve-link-unsolvable = No order of moves clears this board.
solve-link-undecided = Undecided: the search ran out of work before it found a solution or ruled one out.
solve-link-map = This is a map, with no tiles to solve. "sanpan open" deals a game on it.
solve-mines-count = A position needs the number of mines on the whole board: add --mines N.
solve-mines-odds = The chance of a mine in percent. Revealed numbers are in brackets.
solve-mines-safe = Safe, as (row, column) from 1: { $cells }
solve-mines-guess = No cell is certainly safe. The best guess is row { $row }, column { $column }, with a { $risk }% risk.
solve-mines-done = Every covered cell is a mine.
solve-mines-impossible = No layout of { $mines } mines fits these numbers.
solve-mines-too-hard = The position is too tangled to count.
solve-mines-field = Mines: { $mines }. 3BV: { $bbbv }. Openings: { $openings }.
solve-mines-other-count = The file shows { $found } mines, not { $mines }.
solve-merge-best = Best move: { $way }. Each move is rated beside it, out of 1000.
solve-merge-over = No move is left.
solve-merge-blocked = no move
solve-left = left
solve-right = right
solve-up = up
solve-down = down
solve-wrong-option = { $option } is only for { $game }.

## sanpan inspect

inspect-mines =
    { $size }. Mines: { $mines }. Openings: { $openings }. Islands: { $islands }.
    3BV: { $solved } of { $bbbv }. ZiNi: { $zini }.
    Clicks: { $left } left, { $right } right, { $double } double.
video-not-one = This is neither a Sanpan replay nor an AVF, RMV, MVF or EVF video.
video-too-large = A video may have up to { $mebibytes } MiB and { $events } events.
video-truncated = This video is cut short.
video-unknown-version = This video is in an unknown version of its format.
video-other-rules = This video was played by other rules.
video-bad-header = This video's header is damaged.
video-bad-board = This video's board is damaged.
video-bad-events = This video's mouse events are damaged.
video-false-win = This video claims a win, but its clicks do not win.

## Records

records-empty = Finish a game, and its results appear here.
records-best = Best results
records-recent = Recent games
records-more = Show more
records-chart-score = Score
records-chart-time = Winning time in seconds
records-chart-stars = Stars earned
records-chart-games = Games: { $games }
records-chart-each = Each game
records-chart-mean = Average
records-chart-best = Best so far
records-chart-label = A chart from { $first } to { $last }
records-replay = Watch the replay: { $result }
result-won = Won
result-lost = Lost
result-unfinished = Unfinished
result-autoplayed = autoplay
result-score = { $score } points
result-seconds = { $time } s
result-aided = aided
result-paused = paused
