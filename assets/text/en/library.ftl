### The library, and games on their way in and out.

library-title = Games
library-count = { $count } in your library
library-found = { $found } of { $count }
library-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
library-list = List
library-insights = Insights
library-search = Search
library-results = Results
library-import = Import…
library-players = { $black } – { $white }
library-abandoned = Abandoned
library-unfinished = Unfinished
library-match = match { $one }–{ $two }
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
library-no-match = No game fits. Loosen the filter, or try a name, a date or a size such as 11x11.
library-deleted = The game was deleted.

filter-title = Filter
filter-player = Player
filter-anyone = Anyone
filter-any = Any
filter-result = Result
filter-won = Won
filter-lost = Lost
filter-color = Colour
filter-reviewed = Reviewed
filter-yes = Yes
filter-no = No
filter-dates = Dates, such as 2025 or 2025-06-30
filter-from = From
filter-to = To
filter-order = Sort by
filter-clear = Clear
filter-show =
    { $count ->
        [one] Show { $count } game
       *[other] Show { $count } games
    }
order-added = Added
order-date = Date
order-length = Length

batch-start =
    { $count ->
        [one] Review { $count } game
       *[other] Review { $count } games
    }
batch-progress = Reviewing game { $number } of { $all }…
batch-done = The reviews are done.

insights-other-player = Another player…
insights-record = won { $won }, lost { $lost }
insights-accuracy = accuracy { $share } in { $count } reviewed
insights-results = SHARE OF GAMES WON
insights-accuracies = ACCURACY
insights-unreviewed = Review some of these games, and their accuracy and the mistakes that recur will show here.
insights-faults = MISTAKES THAT RECUR
insights-times =
    { $count ->
        [one] once
       *[other] { $count } times
    }
insights-openings = FIRST MOVES AND SWAPS
insights-first-move = { $cell } on { $side }
insights-swapped = swapped in { $swapped } of { $games }
insights-took = Swapped
insights-left = Did not swap
phase-first = First third
phase-middle = Middle third
phase-last = Last third

fault-intrusion = An unanswered intrusion
fault-short = Short of the edge
fault-diagonal = A false diagonal
fault-blocking = Only blocking
fault-crawling = Crawling
fault-edge = The edge too soon
fault-ladder = Following a ladder
fault-dead = A dead cell
fault-threat = A threat overlooked
fault-win = A win missed
fault-loose = Stones left loose
fault-block = A block missed
fault-opening = The opening
fault-template = A template overlooked
fault-ladder-end = A ladder misread
fault-fork = A fork overlooked
fault-other = Others
fault-lesson = Its lesson
fault-puzzles = Solve as puzzles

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

go-title = Is this a game of Hex?
go-detail = It is marked as a record of Go. Some Hex engines, such as KataHex, mark their games so.
go-open = Open it as Hex

who-question = Which player are you?
who-detail = Reviews are shown from your side, and your proven mistakes become puzzles.
who-seat = { $name } ({ $color })
who-neither = Neither

yours-question = Are these your games?
yours-detail = They belong to a player who is not on this device. If that is you, they show among your results, and their proven mistakes become your puzzles.
yours-yes = They are mine
yours-no = They are not mine

export-title = Export
export-sgf = Save as SGF
export-page = Save as a web page
export-annotated = Save as SGF with the review in words
export-png = Save a picture (PNG)
export-portable = Copy for PlayHex
export-svg = Save a diagram (SVG)
export-link = Copy link
export-hexworld = Copy a HexWorld link
export-moves = Copy the list of moves
export-copy-sgf = Copy as SGF

backup-menu = Backup…
backup-title = Backup
backup-detail = One file holds your games, players, settings and seats in online games.
backup-private = Keep it private: whoever has it can play in your place.
backup-everything = Back up everything
backup-profile = Back up only: { $player }
backup-restore = Restore a backup…

restore-question = Restore this backup?
restore-detail = It holds: { $contents }. It is merged with what is here, and nothing is deleted.
restore-who = Is its player you? If so, the two become one player for good.
restore-as-me = It is me ({ $player })
restore-as-other = Add as another player
restore-yes = Restore
restore-done = The backup is restored.

# The words of an exported page. The winner’s name comes before page-wins.
page-wins = wins
page-start = Start
page-main-line = Main line
page-variations = Variations
page-setup = Set-up
page-forfeit = forfeit
