## Files that cannot be played

replay-not-one = This file is not a Sanpan replay.
replay-too-large = This file is larger than any replay. The limits are { $mebibytes } MiB and 100,000 moves.
replay-truncated = This replay is cut short. Try copying or downloading it again.
replay-altered = This replay was changed after it was saved, so it cannot be played.
replay-newer = This replay comes from a newer Sanpan. Update the game to watch it.
replay-damaged = Line { $line } of this replay does not follow the rules of its game.
replay-gone = The replay of this game is no longer kept.
replay-unreadable = The replay cannot be read: { $cause }

## The player

key-left = Left
key-right = Right
replay-watch = Watch the replay
replay-title = Replay
replay-review = Review
replay-play = Play
replay-previous = Previous
replay-next = Next
replay-speed = Speed { $times }×
replay-timeline = Timeline, at move { $count } of { $all }
replay-save = Save the replay to a file ({ $key })
replay-signed-cell = { $sign ->
    [ticked] { $what }, ticked
    [crossed] { $what }, crossed
   *[ringed] { $what }, ringed
    }
replay-play-on = Play on
replay-play-on-question = Play on from here?
replay-play-on-yes = Play on from here
replay-play-on-detail = Your unfinished game is set aside. "Last game" in the pause menu brings it back.
replay-played-on = A game played on from a replay counts as aided.
replay-next-moment = Key move
replay-move = Move { $number }
replay-reviewing = Reviewing the game: { $percent }%

## A review's summary

review-unjudged = { $count ->
    [one] One move is unknown: it was past the review's limits.
   *[other] { $count } moves are unknown: they were past the review's limits.
    }
review-link-clean = No pair ever left the board unsolvable.
review-link-solvable = The board could still be cleared at the end.
review-link-unknown = It is unknown whether the board stayed solvable.
review-link-lost = { $count ->
    [one] One pair left the board unsolvable.
   *[other] { $count } pairs left the board unsolvable.
    }
review-link-pace = A typical pair took { $seconds } s.
review-mines-no-luck = No luck was needed: every click was provably safe.
review-mines-avoidable = The last click could have been avoided.
review-mines-unlucky = Bad luck: the last click was a forced guess with a { $risk }% risk.
review-mines-luck = Guesses survived: { $count } ({ $needless } needless). Luck that good comes { $chance }% of the time.
review-merge-agreed = { $share }% of { $count } moves were the coach's choice.
review-merge-clean = No move cost much.
review-battle-hits = Attacks: you landed { $dealt } and took { $taken }.

## A review's moments

moment-losing-pair = The losing pair
moment-lost-from-start = No solution
moment-long-search = A long search
moment-known-mine = A certain mine
moment-needless-guess = A needless guess
moment-forced-guess = A forced guess
moment-costly-slide = A costly move
moment-hit-taken = Hit by { $item }
moment-hit-dealt = Your { $item }
moment-unknown = Unknown

finding-losing-pair = After the crossed pair the board cannot be cleared. After the ticked pair it can.
finding-losing-bomb = The bomb took the crossed pair, after which the board cannot be cleared. After the ticked pair it can.
finding-lost-by-now = After this pair the board cannot be cleared. The solver could not tell whether it was lost earlier.
finding-lost-from-start = This board had no solution from its first move.
finding-maybe-lost = The solver could not tell whether this board can be cleared.
finding-long-search = { $open ->
    [one] { $seconds } s of looking. The ticked pair was the only one open.
   *[other] { $seconds } s of looking, with { $open } pairs open. The ticked one is the plainest.
    }
finding-known-mine = The numbers proved the crossed cell a mine, and the ticked cell safe.
finding-known-mine-forced = No cell was provably safe, but the numbers proved the crossed cell a mine.
finding-needless-guess = { $ending ->
    [fatal] The crossed cell had a { $risk }% risk, and it lost the game. The ticked cell was provably safe.
   *[survived] The crossed cell had a { $risk }% risk, and you got away with it. The ticked cell was provably safe.
    }
finding-forced-guess = { $ending ->
    [fatal] No cell was provably safe. The ringed one had a { $risk }% risk, and luck ran out.
   *[survived] No cell was provably safe. The ringed one had a { $risk }% risk, and luck held.
    }
finding-poor-guess = No cell was provably safe, but the crossed one had a { $risk }% risk and the ticked one only { $least }%.
finding-too-tangled = The position is too tangled to count, so this click may or may not have been a guess.
finding-hit-dealt = { $news }. { $item ->
    [freeze] They could not select for 5 seconds.
    [obstacle] It added pairs to their board.
    [sunglasses] Their board went dark for 5 seconds.
   *[mirror] It flipped their board left to right.
    }
finding-hit-taken = { $news }. { $item ->
    [freeze] You could not select for 5 seconds.
    [obstacle] It added pairs to your board.
    [sunglasses] Your board went dark for 5 seconds.
   *[mirror] It flipped your board left to right.
    }
finding-costly-slide = You slid { $played }. The coach slides { $better }, and rates your move at { $rating }% of its own.
review-link-goal = You reached the goal.
