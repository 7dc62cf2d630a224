## Files that cannot be played

replay-not-one = This file is not a Sanpan replay.
replay-too-large = This file is larger than any replay. The limits are { $mebibytes } MiB and 100,000 moves.
replay-truncated = This replay is cut short. Try copying or downloading it again.
replay-altered = This replay was changed after it was saved, so it cannot be played.
replay-newer = This replay comes from a newer Sanpan. Update the game to watch it.
replay-damaged = Line { $line } of this replay does not follow the rules of its game.
replay-gone = The replay of this game is no longer kept.
replay-unreadable = The replay cannot be read: { $cause }
