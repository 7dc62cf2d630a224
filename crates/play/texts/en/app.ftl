back = Back
cancel = Cancel
close = Close
got-it = Got it
home = Home
play = Play
play-level = Play level { $number }
continue = Continue · { $what }
play-mode = Play · { $what }
more-games = { $count } more
unfinished-games = Unfinished games
unfinished-count = Unfinished games: { $count }
unfinished-about = Each level, board and daily puzzle keeps its game until you finish it or give it up.
delete-game = Delete { $what }
delete-game-question = Delete this game?
delete-game-detail = { $name } ({ $progress }) cannot be brought back.
delete-game-yes = Delete
start = Start
levels = Levels
free-play = Free play
how-to-play = How to play
how-to-play-game = How to play { $game }
controls = Controls
board = Board
custom = Custom
difficulty = Difficulty
rows = Rows
columns = Columns
decrease = { $what }: fewer
increase = { $what }: more
key-space = Space

## In a game

cell-label = { $what }, row { $row }, column { $column }
empty-cell = empty
hinted-cell = { $what }, hinted
zoom-in = Zoom in
zoom-out = Zoom out
score = Score
time = Time
time-left = Time left
best = Best
best-assisted = Best, aided
hint = Hint
undo = Undo
redo = Redo
undo-and-redo = Undo and redo
pause = Pause
paused = Paused
resume = Resume
new-game = New game
new-game-question = Start a new game?
new-game-yes = Start anew
restart = Restart deal
restart-question = Play this deal from the start?
restart-yes = Restart
give-up-detail = This game is given up. "Last game" in the pause menu brings it back, until you set another aside.
kept-detail = This game is kept, and you can go on with it from the home screen.
replace-detail = You have an unfinished game here ({ $progress }). Starting anew gives it up.
restore = Last game
clear-best = Clear best
clear-best-question = Clear the best score?
clear-best-detail = Past best scores for { $mode } will be forgotten. The game you are playing is kept.
clear-best-yes = Clear
assisted-level = Using an aid costs this level's third star.

## Results and levels

cleared = Cleared
play-again = Play again
try-again = Try again
next-level = Next level
new-best-score = A new best score!
new-best-time = A new best time!
best-score = Best { $score }
best-time = Best { $time } s
no-time-record = A game with a pause or an aid sets no record.
level-title = Level { $number }
level-range = Levels { $first } to { $last }
levels-summary = { $earned } of { $all } stars. Clear a level for one, within par time for two, and without aids as well for three.
no-such-level = There is no such level.
locked = Locked
par = Par { $time }
stars = { $count } of 3 stars
stars-rule = Three stars: within { $par }, no aids.
campaign-cleared = You have cleared every level!
records = Records
records-best-time = Best time
records-cleared = Cleared
records-games = Games
records-win-rate = Win rate
records-stars = Stars

## Settings

settings = Settings
language = Language
appearance = Appearance
follow-system = System
light = Light
dark = Dark
reduce-motion = Reduce motion
sound = Sound
effects = Effects
music = Music
credits = Sanpan { $version }, MIT or Apache-2.0. Pictures: Twemoji by Twitter, Inc. and other contributors, CC BY 4.0. Font: Noto Sans by Google, Apache-2.0.
no-chinese-font = No Chinese font is installed, so the game is in English. Install one, such as Noto Sans CJK, and start again.

## Storage

notice-damaged = { $name } was damaged. It has been set aside as { $kept }.
notice-mended = { $name } was damaged, so that game goes on from the last move that could be read. The file as it was is kept as { $kept }.
notice-newer = { $name } is from a newer version of Sanpan. It is left untouched, so nothing is saved in its place.
notice-newer-results = Some results are from a newer version of Sanpan. They are kept, but not shown.
notice-unreadable = { $name } cannot be read ({ $cause }). It is left untouched, so nothing is saved in its place.
notice-not-saving = Progress is not being saved: { $cause }. You can play on.
storage-full = there is no space left
storage-denied = the storage is read-only or blocked
