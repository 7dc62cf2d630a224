terminal-no-display = There is no display, so Sanpan runs in the terminal.
terminal-no-window = This build has no window, so Sanpan runs in the terminal.
terminal-window-failed = The window cannot open ({ $cause }), so Sanpan runs in the terminal.

## The full screen

terminal-quit = Quit
terminal-on = On
terminal-off = Off
terminal-key-enter = Enter
terminal-notice = Please note
terminal-dealing = Dealing…
terminal-reveal = Reveal
terminal-flag = Flag
terminal-odds = Odds
terminal-plain-tiles = Plain tiles, without emoji
terminal-locked = That level is locked. The highest open one is { $open }.
terminal-controls = Esc pauses, N starts a new game, B brings back the last one and Q goes home. Ctrl-C saves and quits. A large board scrolls with the cursor or the wheel; Page Up, Page Down, Home and End leap.
terminal-controls-link = Click a tile, or move with the arrows, WASD or HJKL and press Enter. Space shows a hint, 1 shuffles, 2 bombs a pair and 3 adds time. In Shisen-Sho, U undoes, Y redoes and R restarts.
terminal-controls-mines = Left click reveals or chords, and right click flags; M makes the left button flag. Or move with the arrows, WASD or HJKL: Enter reveals or chords, and F flags. Space gives a hint, and O shows the odds in percent, with √ for safe and * for a mine.
terminal-controls-2048 = Use the arrows, WASD or HJKL, drag, or click a side of the board. U undoes and Y redoes. Space rates each move, 1 lets the coach play, 2 sets its speed and 0 clears the best score.

## Battles

terminal-bots = Battle against bots
terminal-online = Battle online
terminal-hall = To join, paste a friend's link, or type their code and server. To create a room, name a server. The command "sanpan serve" starts one.
terminal-no-server = Name a server, such as 192.168.1.5, or paste a room's whole link.
terminal-invite = Invite friends: { $link }
terminal-left = { $count } left

## Line by line

plain-menu = Choose a game: 1 Lianliankan, 2 Minesweeper, 3 2048. Or type quit.
plain-goodbye = Goodbye.
plain-set-aside = The game that was under way is set aside. Type last to bring it back.
plain-no-last = There is no earlier game to bring back.
plain-no-saved = There is no such unfinished game.
plain-saved = Type saved and a number to go on with one.
plain-paused = Paused. Press Enter to go on.
plain-key-link = Join two equal numbers by at most three straight lines. _ is empty and # is a wall.
plain-key-mines = # is covered, F is a flag and . has no mine around it. After a loss, X and * are mines, ! is a wrong flag and S was certainly safe.
plain-key-2048 = . is empty, and * marks the newest tile.
plain-prompt-link = Two tiles, row first, such as 1 2 3 4 (or hint, help, quit):
plain-prompt-mines = A cell, row first, such as 3 4, or f 3 4 to flag (or hint, help, quit):
plain-prompt-2048 = w up, a left, s down, d right (or hint, help, quit):
plain-prompt-over = The game is over. Type new, level, help or quit:
plain-prompt-over-no-levels = The game is over. Type new, undo, help or quit:
plain-undo-off = Undo is turned off in the settings.
plain-help =
    board: print the board again. pause: stop the clock.
    new: start anew. last: bring back the game before this one. saved: list unfinished games.
    link, mines, 2048: change game. quit: save and leave.
plain-help-link =
    1 2 3 4: join the tile in row 1, column 2 to the one in row 3, column 4. The path may go around the edge, and is shown in dots.
    hint, shuffle, bomb, time: use an aid. undo, redo: take back a turn, or play it again.
    level, level 3: play the newest open level, or the one named.
    { plain-new-link }
plain-help-mines =
    3 4: reveal the cell in row 3, column 4. On a number that has all its flags, reveal its other neighbours.
    f 3 4: put a flag there, or take it away.
    hint: explain a safe cell. odds: print each cell's chance of a mine.
    level, level 3: play the newest open level, or the one named.
    { plain-new-mines }
plain-help-2048 =
    w, a, s, d: slide all tiles up, left, down or right. Equal tiles that meet merge.
    A line may hold several moves, such as wasd or left up.
    hint: rate each move. undo, redo: take back a move, or play it again.
    { plain-new-2048 }
plain-new-link = After new, name run, or name fruit, pets, grand or shisen and then if you like easy, normal or hard. trail 2 plays a side trail.
plain-new-mines = After new, name beginner, intermediate or expert. Or give rows, columns and mines, such as new 20 30 80: at most 256 a side, with room for an opening.
plain-new-2048 = After new, give the board's side, from 3 to 10.
plain-unknown = That is not a move or a command. Type help to see them.
plain-too-long = That line is too long to be a move.
plain-count = That takes { $wanted } numbers, row first, and the line has { $found }.
plain-off-board = That is off the board: rows run from 1 to { $rows }, and columns from 1 to { $columns }.
plain-other-kind = The kinds differ: { $first } and { $second }.
plain-same-cell = That is the same cell twice.
plain-no-path = No path of three lines or fewer joins them.
plain-no-tile = One of those cells has no tile.
plain-removed = Removed { $cells }.
plain-hint = Hint: { $what }
plain-no-aid = { $aid }: none left.
plain-no-turn = There is no turn to undo or redo.
plain-impasse = { $why } Type undo, shuffle or new.
plain-flagged = That cell has a flag. Take it away with f first.
plain-revealed = That cell is revealed already.
plain-flags-differ = That cell is revealed, and the flags around it do not match its number.
plain-too-dense = { mines-too-dense } Try: { $line }
plain-ringed = Ringed: { $cells }
plain-gold = Gold: { $cells }
plain-known-mines = Known mines: { $cells }
plain-marked = Marked: { $cell }
plain-start-cell = This board starts from S at { $cell }, whichever cell you reveal first.
plain-blocked = No tile can move that way.
terminal-marks = Ice has ~ at its sides, ?? is face down, a red tile is a firecracker with its count, and + is an hourglass.
plain-peek = { $cell } is { $kind }.
plain-trail-locked = That side trail is not open yet: { $why }.
plain-key-marks = ~5 is iced, 5!9 is a firecracker at 9, and 5+ has an hourglass. ? is face down: type its row and column alone to look at it.
