mines-name = Minesweeper
mines-tagline = Every level can be won by logic alone
preset-beginner = Beginner
preset-intermediate = Intermediate
preset-expert = Expert
mines-mines = Mines
mines-count =
    { $count ->
    [one] 1 mine
    *[other] { $count } mines
    }
mines-density = { $percent }% of the cells are mines.
mines-start = First click
start-safe = Safe cell
start-opening = Opening
start-no-guess = No guessing
start-safe-promise = The first cell is never a mine.
start-opening-promise = The first cell and its neighbours are never mines.
start-no-guess-promise = The first click opens an area, and logic alone wins from there.
mines-question-marks = Question marks after flags

## In a game

mines-left = Mines left
mines-odds = Show odds
mines-flag-mode = Flag mode
mines-covered = covered
mines-flagged = flag
mines-question = question mark
mines-mine = mine
mines-exploded = exploded mine
mines-wrong-flag = wrong flag
mines-with-odds = { $what }, { $risk }% a mine
mines-laying = Laying the mines…
mines-too-dense = This many mines cannot be laid without a guess.
mines-accept-fewer = Play with { $count } mines
mines-too-tangled = This position is too tangled to count.
assisted-mines = With a hint or the odds, this game sets no record.

## Hints

mines-hint-first = The first cell is never a mine.
mines-hint-zero = The ringed cell has no mine around it, so the marked cell is safe.
mines-hint-satisfied = The ringed { $number } already touches all its mines, so the marked cell is safe.
mines-hint-pair = The ringed { $first } needs { $mines } { $mines ->
        [one] mine
       *[other] mines
    } in the gold cells. That is all the ringed { $second } still needs, so the marked cell is safe.
mines-hint-several = With a mine in the marked cell, the ringed numbers could not all be right, so it is safe.
mines-hint-count = Count the mines: besides those shown, { $left } are left. No way to fit that many to the numbers uses the marked cell, so it is safe.
mines-hint-none-left = Count the mines: all of them are accounted for, so the marked cell is safe.
mines-hint-wrong-flag = The crossed flag is wrong. { $reason }
mines-hint-guess = No cell is certain. The marked one is the best guess, with a { $risk }% risk.
mines-hint-unavoidable = Nothing will ever settle the marked cell, so take its { $risk }% risk now.

## Results

mines-lost = That was a mine
mines-safe-was-known =
    { $count ->
    [one] One cell was certain to be safe. It is marked.
    *[other] { $count } cells were certain to be safe. They are marked.
    }
mines-guess-was-forced = No cell was certain to be safe. You had to guess.
mines-clicks = Clicks
mines-efficiency = Efficiency

## How to play

mines-first-tip-touch = Tap any cell to begin. A number counts the mines around it. Hold a cell to flag a mine.
mines-first-tip-mouse = Click any cell to begin. A number counts the mines around it. Right-click to flag a mine.
help-mines-1-title = Numbers count mines
help-mines-1 = A number tells how many of the eight cells around it are mines. Reveal all the cells without a mine to win. The first is always safe.
help-mines-2-title = Flag, then chord
help-mines-2 = Flag the mines you are sure of. Once a number has all its flags, click it to reveal its other neighbours at once.
help-mines-3-title = Compare neighbours
help-mines-3 = The 1 at the edge has its mine in two cells that the ringed 1 touches too, so the ringed 1's third cell is safe. A hint explains steps like this.
help-mines-controls =
    Left click reveals and right click or Control-click flags. The left, middle or both buttons chord a number.
    By touch, tap to reveal and hold, then lift, to flag. Flag mode (M) swaps the two.
    By keyboard, move with the arrows or WASD. Enter reveals or chords, and F flags.
    Zoom with + and -, Ctrl and the wheel, or a pinch. Drag to pan.
    Space gives a hint, O shows the odds, Esc pauses, F2 starts anew and F3 goes back to the last game.
