arena-random = random
arena-built-in = built-in

## The table

arena-title = { $game }. Games each: { $games }. Seed: { $seed }.
arena-tiles-removed = Tiles removed
arena-won = Won
arena-score = Mean score
arena-interval = 95% interval
arena-range = { $low } to { $high }
arena-forfeits = Forfeits
arena-time = ms a move
arena-player = Player
arena-real = Real: { $ahead } beats { $behind } by { $lead }.
arena-luck = Could be luck: { $ahead } leads { $behind } by { $lead }.
arena-level = Level: { $ahead } and { $behind }.
arena-replays = The replays are in { $folder }. Watch one with: sanpan open FILE

## A board that cannot be dealt

arena-bad-side = --side must be from { $least } to { $most }.
arena-bad-size = --rows and --cols must be from 1 to { $most }.
arena-too-many-mines = This size and start leave room for at most { $most } mines.
arena-too-dense = This many mines cannot be laid without a guess. Try --mines { $offer }.

## A bot that fails

arena-bad-command = --bot needs a command, with each quotation mark closed: { $command }
arena-no-start = { $program } could not be started. { $cause }
arena-forfeit = { $bot } forfeits game { $game } at move { $turn }. { $cause }
arena-request = Request: { $text }
arena-answer = Answer: { $text }
arena-no-answer = Answer: (none)
arena-last-errors = The end of its standard error:
arena-more-forfeits = Further forfeits of { $bot } are counted, but not shown.
arena-exited = It exited with status { $status }.
arena-signalled = It was ended by signal { $signal }.
arena-closed = It closed its output.
arena-late = No whole line came within { $millis } ms. End each answer with a newline, and flush it.
arena-too-long = Its answer is over 1 MiB.
arena-extra-lines = It wrote more than one line. Print anything but the answer to standard error.
arena-unreadable = The answer must be a line of JSON like { $example }.
arena-blocked = No tile can move that way.
arena-no-link = Those two cells do not link.
arena-no-cells = The answer names no cell.
arena-not-covered = [{ $row }, { $column }] is not a covered cell of the board.
