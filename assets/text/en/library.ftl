### The library, and games on their way in and out.

library-title = Games
library-count = { $count } in your library
library-search = Search
library-results = Results
library-import = Import…
library-players = { $black } – { $white }
library-abandoned = Abandoned
library-unfinished = Unfinished
library-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
library-reviewed = reviewed
library-row = { $number }. { $title }, { $detail }
library-more = More for game { $number }
library-loading = Reading your games…
library-empty = The games that you play or import are kept here.
library-no-match = No game has all of those words. Try a name, a date or a size such as 11x11.
library-deleted = The game was deleted.

results-heading = AGAINST THE COMPUTER
results-key = Won – lost. Training and handicap games are not counted.
results-none = Finish a game against the computer, and your results will show here by level and size.

import-title = Import a game
import-detail = SGF, a Little Golem file, a HexWorld or Trmph link, or a list of moves. You can also drop a file on any screen.
import-field = Paste or type it here
import-size-detail = Only a move list needs it
import-file = Choose a file…
import-text = Open this text
import-pasted = The pasted text
import-link = The link
import-progress =
    { $count ->
        [one] Importing… { $count } game so far
       *[other] Importing… { $count } games so far
    }
import-stopped = The import was stopped.
import-summary = Games added: { $added }. Already in your library: { $known }.
import-skipped = Games that could not be read: { $count }. The first: { $cause }.

damaged-title = This record is damaged
damaged-open = Open the good part, to move { $moves }

who-question = Which player are you?
who-detail = Reviews are shown from your side, and your proven mistakes become puzzles.
who-seat = { $name } ({ $color })
who-neither = Neither

export-title = Export
export-sgf = Save as SGF
export-portable = Save as SGF for PlayHex
export-svg = Save a diagram (SVG)
export-link = Copy link
export-hexworld = Copy a HexWorld link
export-moves = Copy the list of moves
export-copy-sgf = Copy as SGF
