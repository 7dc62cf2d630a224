merge-tagline = Slide and merge your way to 2048
merge-board-size = Board size
merge-only-twos = only 2s
merge-only-twos-switch = New tiles are always 2
merge-summary = Make { $goal } to win. Your best score here is { $best }.
merge-autoplayed = Autoplay sets no best score.
merge-summary-aided = Make { $goal } to win. Your best score here is { $best }, and { $aided } with aids.

## In a game

merge-newest = { $tile }, new
merge-goal = You made { $tile } and won!
merge-go-on = Keep going
merge-over = Game over
merge-largest = Largest tile
merge-moves = Moves
merge-auto = Auto
merge-speed = Speed
merge-advice = Moves, best first: { $moves }
merge-no-weights = The coach's data could not be downloaded, so these ratings are rough.
direction-left = left
direction-right = right
direction-up = up
direction-down = down
assisted-2048 = This game now counts toward a separate best score.

## How to play

merge-first-tip-touch = Swipe to slide. Equal tiles merge.
merge-first-tip-keys = Slide with the arrow keys. Equal tiles merge.
help-2048-1-title = Slide all the tiles
help-2048-1 = Each move sends every tile as far as it can go. Then a new tile appears, marked with a dot.
help-2048-2-title = Equal tiles merge
help-2048-2 = Two equal tiles that meet become their sum, which is added to your score. A tile merges once per move.
help-2048-3-title = Make 2048, and go on
help-2048-3 = Keep your largest tile in a corner. The game is over when no direction moves anything.
help-2048-controls =
    Drag or swipe, or use the arrows, WASD or HJKL.
    U undoes and Y redoes.
    Space rates each move out of 100. 1 lets the coach play and 2 sets its speed; any move of yours takes over.
    Esc pauses, F2 starts a new game and 0 clears the best score.
