### What an import assumed or refused, the form for a typed record, and naming a game.

cause-little-golem-player = this is the address of a player on Little Golem, and holds no moves: download their games there and open that file
cause-part-of-board = this shows only part of a board, and only a whole board can be opened
cause-too-large-for-page = a page holds at most 20,000 nodes, and 200,000 marks and arrows
caveat-mover = A diagram does not say whose turn it is, so it was read as { $color } to move.
caveat-result = The stated result contradicts the moves, so the moves decide.
caveat-misnumbered = Move { $place } of a list is numbered { $written }, so moves may be missing.
caveat-passed-over = “{ $text }” was left out, though it may belong to the game.
caveat-arrows = Only the first { $most } arrows of a position are drawn. The rest are kept.
export-missing-letters = The picture has “?” for letters that the game’s fonts lack. A diagram (SVG) keeps them all.
import-fault = { $cause }.
import-the-rest = Open the other games
import-size-automatic = Auto
who-none = None of these
naming-menu = Rename…
naming-title = Names
naming-game = Title
naming-game-field = What to call it
naming-player-field = Who plays { $color }
naming-save = Save
library-imported = imported { $date }
library-position =
    { $count ->
        [0] Empty board
        [one] Position with { $count } stone
       *[other] Position with { $count } stones
    }
