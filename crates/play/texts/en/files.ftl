file-saved = Saved as { $place }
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
export-progress = Export
import-progress = Import
export-left-out = Replays left out, as they are unreadable or too large: { $count }
imported = Imported. New results: { $results }. Replays: { $replays }. Games under way: { $games }.
import-not-progress = That is not a file of exported progress.
import-newer = That file is from a newer version of Sanpan, so nothing was imported.
import-damaged = That file was cut short or changed after it was exported, so nothing was imported.
