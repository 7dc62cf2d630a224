file-saved = Saved as { $place }
file-too-large = { $name } is too large. The limit is { $most } MB.
file-failed = { $name } could not be read or written: { $cause }
file-no-dialog = This desktop has no file chooser. Drop the file on the window instead.
file-unwanted = { $name } cannot be opened on this screen.
