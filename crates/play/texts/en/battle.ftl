battle = Battle
battle-tagline = Battles and races for two to six
battle-bots = Play against bots
battle-bots-resume = Back to your match
battle-join-code = Join with a code
battle-create = Create a room
battle-create-public = Create a public room
battle-quick = Quick match
battle-rooms = Public rooms
battle-no-rooms = No public room is open. Create one, or try a quick match.
battle-history = Your matches
battle-nickname = Your name
battle-default-name = { $animal } { $number }
battle-code-or-link = Room code or link
battle-join = Join
battle-watch = Watch
battle-server = Server
battle-no-server = A code needs a server. Paste the whole link, or enter the address that the host sees.
battle-no-identity = This system gives no secure random numbers, which online play needs.
battle-return = Back to room { $code }
battle-listing = { $seated } of { $seats } seats
battle-in-progress = Playing

## Room options

battle-options = Room options
battle-mode = Mode
mode-free-for-all = Free for all
mode-two-teams = Two teams
mode-three-teams = Three teams
mode-coop = Co-op
mode-free-for-all-about = A board each. The first to clear theirs wins.
mode-two-teams-about = A board each. The first cleared board wins for its team. Bots fill a short team.
mode-three-teams-about = Three sides of one or two. The first cleared board wins for its team.
mode-coop-about = One board, one dock and one clock. All win or lose together.
battle-random-map = Random map
battle-items = Items
battle-items-on = Items on
battle-items-off = No items
battle-public = Show in the list of public rooms
battle-patience = Out after this long without a pair
battle-seconds = { $seconds } s

## The lobby

battle-room = Room { $code }
battle-public-room = Public room { $code }
battle-private-room = Private room { $code }
battle-host = Host
battle-ready = Ready
battle-is-ready = Ready
battle-not-ready = Not ready
battle-watches = Watching
battle-cancel-ready = Stop waiting
battle-sit = Take a seat
battle-stand = Just watch
battle-add-bot = Add a bot
battle-remove = Remove { $name }
battle-remove-short = Remove
battle-remove-question = Remove { $name }?
battle-remove-detail = Someone who is removed cannot come back to this room.
battle-to-watchers = Move to watchers
battle-awaited = Waiting for { $names }
battle-awaited-for-two = Waiting for { $names }, as a match needs two
battle-awaited-offline = { $name } (offline)
battle-between-names = { ", " }
battle-leave = Leave
battle-starts-in = Starting in { $seconds } s
battle-bot = Bot
team-0 = Red team
team-1 = Blue team
team-2 = Gold team
emote-hello = Hello!
emote-nice = Nice one!
emote-laugh = Ha ha!
emote-oh-no = Oh no!
emote-hurry = Hurry up!
emote-good-game = Good game!

## In a match

item-shuffle = Shuffle
item-bomb = Bomb
item-freeze = Freeze
item-obstacle = Obstacle
item-sunglasses = Sunglasses
item-mirror = Mirror
item-shuffle-about = Rearranges your tiles.
item-bomb-about = Removes one of your pairs.
item-freeze-about = An opponent cannot select for 5 seconds.
item-obstacle-about = Adds up to six pairs to an opponent's board.
item-sunglasses-about = An opponent's board goes dark for 5 seconds.
item-mirror-about = Flips an opponent's board left to right.
battle-rank = Place
battle-clock = Out in
battle-target = Target
battle-pairs = { $count ->
        [one] 1 pair
       *[other] { $count } pairs
    }
battle-go = Go!
battle-out = Out
battle-gone = Left early
battle-away = Offline
battle-immune = Shielded
battle-frozen = Frozen
battle-watching = Watching { $name }
battle-leave-question = Leave this match?
battle-leave-detail = Leaving puts you out of the match.
news-joined = { $name } is here
news-left = { $name } has left
news-removed = { $name } was removed
news-dropped = { $name } lost the connection
news-back = { $name } is back
news-host = { $name } is the host
news-you-host = You are the host
news-emote = { $name }: { $words }
news-gained = You got: { $item }
news-partner-gained = { $name } got: { $item }
news-partner-shuffled = { $name } shuffled the board
news-partner-bombed = { $name } used a bomb
news-unseated = You are watching now
news-countdown-stopped = The countdown has stopped. The host starts the match.
news-attack = { $from } used { $item } on { $to }
news-attack-by-you = Your { $item } hit { $to }
news-attack-on-you = { $from } used { $item } on you
news-out = { $name } is out
news-you-out = You are out: your clock ran down

## The ranking

verdict-won = You won!
verdict-team-won = Your team won!
verdict-cleared = Cleared together!
verdict-abandoned = Left unfinished
verdict-draw = A draw
verdict-winner = { $name } won
battle-rematch = Rematch
battle-to-lobby = Back to the room
battle-standing = { $pairs } removed · { $left } left · best combo { $combo }

## The connection

connection-connecting = Connecting…
connection-online = Connected
connection-reconnecting = Reconnecting… Your seat is kept.
connection-unreachable = The server does not answer. Still trying…
failure-nobody-there = Nothing listens at that address and port. Check them, and that the server is running.
failure-unknown-name = That name was not found. Check its spelling and your network.
failure-not-secure = No secure connection could be made. Check the server's certificate, or try http://.
failure-not-sanpan = Something answers at that address, but it is not a Sanpan server.
failure-unknown = Check the address, your network, and that the server is running.
address-bad-scheme = An address starts with http:// or https://.
address-bad-host = That is not a room code, a link or a server's address.
address-bad-port = A port is a number from 1 to 65535.
address-bad-code = The room code in that link is not six letters and digits.

## Refusals, by their codes

refusal-not-playing = You are not playing in this match.
refusal-not-started = Wait for the countdown.
refusal-frozen = You are frozen.
refusal-tile-gone = That tile is already gone.
refusal-other-kind = The pictures differ.
refusal-no-path = No path of three lines or fewer.
refusal-too-fast = That was too fast.
refusal-no-item = You have none. Remove a pair that shows it to get one.
refusal-bad-target = Only an opponent who is still playing can be attacked.
refusal-target-immune = That player is shielded for a moment. You keep the item.
refusal-target-away = That player is offline. You keep the item.
refusal-no-effect = It would do nothing now, so you keep it.
refusal-not-host = Only the host can do that.
refusal-match-running = That must wait until the match ends.
refusal-not-ready = Not everyone is ready.
refusal-too-few-players = A match needs two players. Invite a friend or add a bot.
refusal-seats-full = Every seat is taken.
refusal-team-full = That team is full.
refusal-no-such-team = There is no such team.
refusal-no-such-member = That player is not in the room.
refusal-no-deal = No board could be dealt with these options. Try another map.
refusal-bad-nickname = A name is 1 to 16 visible characters.
refusal-bad-code = A room code is six letters and digits.
refusal-no-such-room = This server has no room with that code.
refusal-room-full = The room is full.
refusal-removed = The host removed you from the room.
refusal-idle = You were away, or the room was idle, for too long.
refusal-replaced = You entered the room from another window.
refusal-not-in-room = You are not in a room.
refusal-too-many-guesses = Too many wrong codes came from your address. Wait a minute.
refusal-too-many-rooms = Too many rooms are open from your address.
refusal-offline = There is no connection to the server.
refusal-server-full = The server is full. Try again later.
refusal-too-many-connections = Too many connections come from your address.
refusal-storage-failed = The server cannot save, so play waits.
refusal-server-stopping = The server is stopping. The match goes on when it is back.
refusal-wrong-version = The game and the server are different versions. Update the older one.
refusal-malformed = The server could not read a message.
refusal-too-large = A message was too large for the server.
refusal-out-of-order = A message came out of order.
refusal-flooding = Too many messages came too quickly.

## The window's pages

battle-find = Find a match
battle-join-how = Type the six characters on your friend's screen, or paste their link.
battle-server-address = Server address
battle-other-server = Use another server
battle-use-server = Connect
battle-server-none = No server is chosen, so a quick match is against bots. Enter a server's address to meet its players.
battle-host-here = Host on this computer
battle-stop-hosting = Stop hosting
battle-stop-hosting-question = Stop hosting?
battle-stop-hosting-detail = Everyone who is playing on this computer's server is disconnected.
battle-hosting-at = This computer hosts at { $address }.
battle-hosting-note = This computer hosts the room for your local network. Keep the game open.
battle-hosting-alone = This computer is on no network, so the link works only here.
invite-help = Nobody arriving?
invite-same-network = 1. Every device must be on the same Wi-Fi or network as this computer, and not on mobile data.
invite-firewall = 2. Let Sanpan through this computer's firewall. On Windows, search for "Allow an app through Windows Firewall" and tick both Private and Public.
invite-isolation = 3. School and guest networks often keep devices apart. Then put everyone on a phone's hotspot.
invite-other-address = 4. This computer has several addresses. Try another, and the link and the QR code change with it.
battle-cannot-host = This computer cannot host: { $cause }
battle-ports-taken = Other programs are using all of the ports { $first } to { $last }.
battle-no-site = Friends paste the link under "Join with a code". To let phones and browsers join by a QR code, start the game with "cargo xtask play".
battle-link-only = Friends paste the link under "Join with a code". This server has no page for browsers.
battle-invite = Invite friends
battle-copy-link = Copy link
battle-copied = Link copied.
battle-qr = QR code of the link
battle-players = Players
battle-change-strength = { $name }: change strength
battle-change-team = { $name }: { $team }
battle-start-when-ready = Start when all are ready
battle-waiting = Waiting for the others… (cancel)
battle-done = Done
battle-as-another = Join as another player
battle-take-back = Take my seat back
battle-emotes = Say something
battle-aim-at = Aim at { $name }
battle-look-at = Watch { $name }
battle-own-name = { $name } (you)
battle-own-pairs = Your pairs
battle-past = { $mode } · { $time } · { $when }
battle-no-history = Matches that you play appear here, with their replays.
battle-left-early = You left before the end
battle-as-it-stood = As things stood when you left.
ago-minutes = { $count } min ago
ago-hours = { $count } h ago
ago-days = { $count } days ago

## How to play

help-battle-1-title = Clear your board first
help-battle-1 = Everyone gets the same deal, and tiles link as in Lianliankan. There is no hint and no pause. Go too long without a pair (30 seconds by default) and you are out.
help-battle-2-title = Collect items
help-battle-2 = Remove a pair of gold tiles to get their item. Attacks go to the leading opponent unless you pick another. After each attack its victim is shielded for 3 seconds.
help-battle-controls =
    Click a tile, or move with the arrows or WASD and press Enter.
    1 to 6 use the items.
    Click a small board, or press T, to aim at that player or to watch them.
    E opens the things to say, and Esc leaves.
bot-name = { $number ->
        [1] Pip
        [2] Momo
        [3] Hops
        [4] Bao
        [5] Clover
       *[6] Pebble
    }
bot-of-strength = { $strength } bot
battle-friends = Play with friends
battle-bots-short = Bots
battle-find-short = Match
battle-join-short = Room code
