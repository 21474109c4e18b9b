### What went wrong. A cause ends a sentence that has a colon before it.

notice-game-kept = Your unfinished game is kept, under Games.
notice-strict = A strict game gets no help until it ends.
notice-no-audio = No audio device was found, so the game is silent.
notice-size-assumed = A move list has no size, so it was read as { $size }.
notice-copied = Copied.
notice-safari = Safari deletes a site’s games and progress after seven days without a visit. To keep yours, save a Backup under Games. Then choose Share, Add to Home Screen or Add to Dock, and restore it there.
notice-saved = Saved as { $path }.
notice-export-parts =
    { $files ->
        [one] Your games fill { $files } file.
       *[other] Your games fill { $files } files, each small enough to import.
    }

error-no-display = there is no display to open a window on; check DISPLAY and WAYLAND_DISPLAY ({ $cause })
error-open = { $name } could not be opened: { $cause }.
error-read = Your settings and games could not be read: { $cause }.
error-save-game = This game could not be saved: { $cause }.
error-save-settings = Your settings could not be saved: { $cause }.
error-damaged = { $file } is damaged. It has been set aside as { $aside }.
error-newer = { $file } is from a newer version of Hex. It has been set aside as { $aside }.
error-backup-damaged = The backup { $file } is damaged, so nothing was restored.
error-backup-newer = The backup { $file } is from a newer version of Hex. Update the game, and restore it again.
error-copied = This game was also changed elsewhere, so it goes on here as a copy.
error-address = The address has a wrong value for “{ $option }”, so its options were left out.
error-delete = The game could not be deleted: { $cause }.
error-engine = The computer keeps failing at this position, and has given up. Undo a move or start the game again.
error-export = It could not be exported: { $cause }.
error-import =
    { $count ->
        [one] The import stopped after { $count } game, since the next could not be saved: { $cause }.
       *[other] The import stopped after { $count } games, since the next could not be saved: { $cause }.
    }
error-library = Your games could not be listed: { $cause }.
error-unlisted =
    { $count ->
        [one] A file in the games folder could not be read. It has been left as it is.
       *[other] { $count } files in the games folder could not be read. They have been left as they are.
    }
error-language = This language could not be fetched. Check your connection, and choose it again.
error-no-dialog = This system has no file dialog. Drop the file on the window, or paste its text.
error-save-progress = Your progress could not be saved: { $cause }.

cause-disk-full = the disk is full
cause-read-only = the data folder is read-only
cause-permission = permission was denied
cause-not-found = there is no such file or folder
cause-not-a-folder = a file stands where a folder should be
cause-damaged = it is damaged
cause-too-long =
    { $steps ->
        [one] its main line has more than { $steps } step
       *[other] its main line has more than { $steps } steps
    }
cause-too-large = it would be past the limit of 32 MB or a million nodes for a game, or of 512 MB for a backup
cause-browser-full = the browser’s storage is full
cause-browser-forbids = the browser does not allow storage here
cause-browser-failed = the browser’s storage did not answer
cause-at = line { $line }, column { $column }: { $cause }
cause-empty = the input is empty
cause-input-too-long = the input is longer than the limit of 32 MB
cause-too-many-nodes = the input has more than a million nodes
cause-too-many-values = the input has more than 3 million values and cells in a game, or 12 million in all
cause-cut-short = the record is cut short: it ends before its closing bracket
cause-unexpected =
    { $expected ->
        [move] expected a move such as e5, but found { $found }
        [row] expected a row with B, W or a dot for each column, but found { $found }
        [cell] expected a cell from a1 to s19, but found { $found }
        [color] expected B or W, but found { $found }
       *[property] expected a property such as B[e5], but found { $found }
    }
cause-other-game =
    { $game ->
        [Go] this is a record of Go { $code }, not of Hex
        [Othello] this is a record of Othello { $code }, not of Hex
        [chess] this is a record of chess { $code }, not of Hex
        [Gomoku] this is a record of Gomoku { $code }, not of Hex
        [backgammon] this is a record of backgammon { $code }, not of Hex
        [TwixT] this is a record of TwixT { $code }, not of Hex
       *[other] this is a record of another game { $code }, not of Hex
    }
cause-size = { $text } is not a board size: each side must be from 1 to 19
cause-illegal-move = move { $number } is illegal: { $cause }
cause-illegal-setup = the set-up is impossible: { $cause }
cause-little-golem = a Little Golem address holds no moves: download littlegolem.net/servlet/sgf/{ $id }/game{ $id }.hsgf and open that
cause-playhex = a PlayHex address holds no moves: download the game there as SGF and open that
cause-other-address = this address at { $host } holds no moves: copy the moves there, or save the game as SGF
cause-not-playhex = this JSON is not a game as PlayHex exports it: { $detail }
cause-off-board = { $cell } is off the { $size } board
cause-occupied = { $cell } is already occupied
cause-no-swap = a swap is only possible in answer to the first stone, on a square board
cause-no-pass = these rules do not allow a pass
cause-third-pass = a third pass in a row is not allowed
cause-game-over = the game is over
cause-setup = this format cannot express set-up stones; SGF can
cause-out-of-turn = this format cannot express move { $number }, which is out of turn; SGF can
cause-illegal = move { $number } is illegal
