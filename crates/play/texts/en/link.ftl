link-name = Lianliankan
link-tagline = Join matching tiles in three lines or fewer
preset-fruit = Fruit
preset-pets = Pets
preset-grand = Grand
preset-shisen-sho = Shisen-Sho
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
link-summary = { $size } · { $kinds ->
        [one] 1 kind
       *[other] { $kinds } kinds
    } · { $clock }
link-no-limit = no time limit
link-map = Map
link-rectangle = Rectangle
link-shaped = Shaped
link-kinds = Kinds
link-shift = After each pair
link-clock-and-aids = Clock and aids
link-time-limit = Time limit
link-seconds = Seconds
link-stranded = This map cannot be dealt: walls cut off the tile in row { $row }, column { $column }.
link-too-many-kinds = This map holds { $pairs } pairs, too few for { $kinds } kinds.
link-no-pairs = This map has no room for a pair of tiles.

## In a game

combo = Combo
best-combo = Best combo
link-pairs-left = Pairs left
link-shuffle = Shuffle
link-bomb = Bomb
link-more-time = More time
link-wall = wall
link-selected = { $what }, selected
miss-other-kind = The pictures differ
miss-no-path = No path of three lines or fewer
miss-same-cell = That is the same tile twice
miss-no-tile = There is no tile there
miss-off-board = That is off the board
link-time-added = { $seconds } more seconds
link-hint-unsure = This is the best move found, but it may not lead to a cleared board.
link-hopeless = This board can no longer be cleared as it stands.
link-stuck-free = No move was left, so the tiles are shuffled for free.
link-stuck-spent = No move was left, so one of your shuffles is spent.
link-stuck-choose = No move is left.
link-cannot-shuffle = The walls leave no way to shuffle these tiles.
link-time-up = Time is up
link-no-moves = No move left
link-pairs-remained = Pairs left: { $count }
assisted-link = With an aid or an undo, this game sets no record.

## Shift rules. A reversed shear is what a player sees on a turned or mirrored board.

shift-none = Tiles stay put
shift-down = Tiles fall down
shift-up = Tiles float up
shift-left = Tiles slide left
shift-right = Tiles slide right
shift-apart-vertical = Tiles part to top and bottom
shift-apart-horizontal = Tiles part to left and right
shift-together-vertical = Top and bottom close in
shift-together-horizontal = Left and right close in
shift-shear-horizontal = Top half left, bottom right
shift-shear-horizontal-reversed = Top half right, bottom left
shift-shear-vertical = Left half down, right up
shift-shear-vertical-reversed = Left half up, right down
shift-outward = Tiles spread to the corners
shift-inward = Tiles gather in the middle
lesson-links = Pick two tiles with the same picture. They vanish if up to three straight lines join them through empty space, even around the edge.
lesson-walls = Walls never move, and no path goes through them. Look for the way around.
lesson-shift = { $rule } after each pair. Watch for the links that this opens and closes.

## Settings

link-miss-clears = A wrong second tile clears the selection
search-line-scan = Line scan
search-breadth-first = Breadth-first
search-depth-first = Depth-first
search-line-scan-about = Looks along the row and column of each tile, then for one line that joins them.
search-breadth-first-about = Spreads out from the first tile, nearest cells first.
search-depth-first-about = Follows one way until it fails, then backs up and tries the next.
pictures = Pictures
theme-automatic = Automatic
own-pictures-how = To use your own pictures, name a folder of PNG, JPEG or SVG files, or drop it here.
own-pictures-folder = Picture folder
own-pictures-browse = Browse…
own-pictures-use = Use folder
own-pictures-count = Using your { $count } pictures. A board with more kinds shows numbers for the rest.
own-pictures-no-folder = The picture folder cannot be read. Check that it exists and is a folder.
own-pictures-too-few = A theme needs at least { $least } usable pictures, and that folder has { $count }.
own-pictures-too-many = Only the first { $most } pictures are used.
own-pictures-unreadable = { $file } is left out: it cannot be read as a picture.
own-pictures-too-large = { $file } is left out: it is over { $megabytes } MB or { $pixels } pixels a side.
own-pictures-blank = { $file } is left out: it shows nothing.
own-pictures-duplicate = { $file } is left out: it is the same picture as { $first }.
own-pictures-more-problems = More files left out: { $count }.

## How to play

help-link-1-title = Join two alike
help-link-1 = Pick two tiles with the same picture. They vanish if at most three straight lines join them through empty cells.
help-link-2-title = Go around the outside
help-link-2 = A path may leave the board. Each pair adds a second, and a pair within three seconds of the last builds a combo worth up to ten times the points.
help-link-3-title = Clear the board in time
help-link-3 = Walls block paths, and in later levels tiles move after each pair. Every deal and every shuffle can be cleared.
help-link-controls =
    Click a tile, or move with the arrows or WASD and press Enter.
    Space shows a hint, 1 shuffles, 2 bombs a pair and 3 adds time.
    In Shisen-Sho, U undoes, Y redoes and R restarts.
    Esc pauses, and F2 starts a new game.

## Chapters and maps

chapter-name = { $chapter ->
    [orchard] Orchard
    [meadow] Meadow
    [castle] Castle
    [harbour] Harbour
    [festival] Festival
    [sky] Sky
   *[other] { $chapter }
    }
map-name = { $map ->
    [gem] Gem
    [ring] Ring
    [heart] Heart
    [mushroom] Mushroom
    [cup] Cup
    [fish] Fish
    [house] House
    [pine] Pine
    [apple] Apple
    [umbrella] Umbrella
    [pyramid] Pyramid
    [balloon] Balloon
    [flag] Flag
    [arrow] Arrow
    [flower] Flower
    [cat] Cat
    [rabbit] Rabbit
    [butterfly] Butterfly
    [star] Star
    [moon] Moon
    [hourglass] Hourglass
    [bow] Bow
    [sampan] Sampan
    [anchor] Anchor
    [crab] Crab
    [turtle] Turtle
    [gate] Gate
    [coin] Coin
    [bridge] Bridge
    [castle] Castle
    [shield] Shield
    [crown] Crown
    [maze] Maze
    [lantern] Lantern
    [pagoda] Pagoda
    [fan] Fan
    [snowflake] Snowflake
    [rocket] Rocket
    [panda] Panda
    [palace] Palace
    [pear] Pear
    [cherries] Cherries
    [basket] Basket
    [melon] Melon
    [acorn] Acorn
    [watering-can] Watering can
    [sheep] Sheep
    [tent] Tent
    [kite] Kite
    [snail] Snail
    [windmill] Windmill
    [mountains] Mountains
    [key] Key
    [sword] Sword
    [chest] Chest
    [knight] Knight
    [goblet] Goblet
    [keep] Keep
    [shell] Shell
    [whale] Whale
    [lighthouse] Lighthouse
    [jellyfish] Jellyfish
    [iceberg] Iceberg
    [steamer] Steamer
    [drum] Drum
    [dumpling] Dumpling
    [knot] Knot
    [teapot] Teapot
    [ingot] Ingot
    [dragon] Dragon
    [cloud] Cloud
    [comet] Comet
    [crane] Crane
    [rainbow] Rainbow
    [planet] Planet
    [sun] Sun
   *[other] { $map }
    }

## Side trails and special tiles

trail-title = Side trail { $number }
trails = Side trails
chapter-title = Chapter { $number } · { $name }
chapter-previous = Previous chapter
chapter-next = Next chapter
journey = Map
special-tiles = Special tiles
special-name = { $special ->
        [ice] Ice
        [face-down] Face down
        [firecracker] Firecrackers
       *[hourglass] Hourglasses
    }
special-rule = { $special ->
        [ice] An iced tile cannot be picked. Remove a tile beside it, and it thaws.
        [face-down] A face-down tile shows its picture while you select it, and for good once a cell beside it is empty.
        [firecracker] A firecracker counts down with each pair. Link it before it reaches zero, or you lose.
       *[hourglass] Link a tile with an hourglass to gain ten seconds.
    }
special-fewer = A deal has fewer where no more would leave it solvable.
tile-iced = { $what }, iced
tile-face-down = face-down tile
tile-firecracker = { $what }, firecracker at { $fuse }
tile-hourglass = { $what }, hourglass
miss-iced = Frozen! Remove a tile beside it first
link-burnt-out = A firecracker went off
link-combo-missed = The tiles ran out before the combo
goal-thaw = Goal: free all the ice.
goal-defuse = Goal: remove every firecracker.
goal-combo = Goal: a combo of { $length }. Link each pair within three seconds of the last.
goal-run = Clear { $count } boards, each with a new way of moving. A dead end costs a life, and each board gives one.
goal-combo-label = Combo goal
classic-run = Classic run
run-boards = { $count } boards
run-board = Board { $number } of { $count }
run-next = Board { $number }, and one more life! { $rule }.
run-lives = Lives
run-stuck = No move was left, so a life is spent on a shuffle.
run-over = The run is over
run-cleared = Boards cleared: { $count }
time-offer = Add { $seconds } seconds and play on? Pairs left: { $count }.
time-offer-no = Give up
level-locked = Clear level { $number } first
