file-saved = Saved as { $place }
file-offered = The browser was asked to download { $name }. Look in its downloads.
file-chat-app = WeChat and QQ cannot save files. Tap ··· at the top right and choose "Open in browser". Settings can take your progress along.
file-too-large = { $name } is too large. The limit is { $most } MB.
file-failed = { $name } could not be read or written. { $cause }
file-no-dialog = This desktop has no file chooser. Drop the file on the window instead.
file-unwanted = { $name } cannot be opened on this screen.

## What the operating system reports

system-denied = Permission is denied.
system-read-only = The disk is read-only.
system-full = There is no space left.
system-folder = That is a folder, not a file.
system-not-folder = A file stands where that path needs a folder.
system-bad-name = The name is too long, or not allowed.
system-other = The system reports: { $cause }
standard-input = Standard input
standard-output = Standard output
standard-terminal = The terminal

## Moving progress

transfer = Your progress
transfer-about = Keep your results, replays, games and settings in a file, as a backup or for another device. Importing adds to what is here.
transfer-chat-app = WeChat and QQ cannot save files. To take your progress along, tap "Copy progress". Then tap ··· at the top right, choose "Open in browser", and tap "Paste progress" in Settings there.
copy-progress = Copy progress
paste-progress = Paste progress
progress-copied = Your progress is copied, without its replays.
keeping = Keep your progress
keeping-risk = Your stars and records are kept only in this browser, and it may delete them. Safari does so after seven days without a visit.
keeping-home-screen = To keep them safe, choose "Add to Home Screen" in the browser's menu or under Share. On an iPhone the game starts empty there, so copy your progress here and paste it in its Settings. Or export a backup now and then.
export-progress = Export
import-progress = Import
export-left-out = Replays left out, as they are unreadable or too large: { $count }
imported = Imported. New results: { $results }. Replays: { $replays }. Games under way: { $games }.
import-not-progress = That is not a file of exported progress.
import-newer = That file is from a newer version of Sanpan, so nothing was imported.
import-damaged = That file was cut short or changed after it was exported, so nothing was imported.

## The clipboard

paste = Paste
paste-nothing = There is nothing to paste.
paste-by-hand = Press and hold in the box, and choose Paste. With a keyboard, press Ctrl+V.
copy-by-hand = The browser did not copy this. Press and hold the text, select all of it, and choose Copy.
