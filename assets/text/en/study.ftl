### Review and analysis.

study-mode = Mode
study-first = First move
study-back = Previous move
study-forward = Next move
study-last = Last move
study-first-word = First
study-back-word = Back
study-forward-word = Next
study-last-word = Last
study-mistake-word = Mistake

notice-review-tap = Swipe to step through the game. To try a move, open Analysis.

review-title = Review
review-subtitle =
    { $moves ->
        [one] { $one } against { $two } · { $winner } won in { $moves } move
       *[other] { $one } against { $two } · { $winner } won in { $moves } moves
    }
review-unfinished = { $one } against { $two } · unfinished
review-kicker = REVIEW
review-working = Reviewing…
review-working-detail = The graph fills in from the end of the game.
review-step = Step through the game, or click the graph, to see how each move is judged.
review-proven = PROVEN
review-estimate = ESTIMATE
review-unsure = UNSURE
review-turning-point = TURNING POINT · { $basis }
review-plain = { $number }. { $name }
review-best = { $number }. { $name } was best
review-fine = { $number }. { $name } was fine
review-marked =
    { $grade ->
        [inaccuracy] { $number }. { $name } was an inaccuracy
        [mistake] { $number }. { $name } was a mistake
       *[blunder] { $number }. { $name } was a blunder
    }
review-better = Better: { $line }
review-line = The engine’s line: { $line }
review-clock = { $player } { $time }
review-choice = The engine’s choice was { $name }.
review-handicap = This move is part of the agreed handicap, and is not judged.
review-missed-again = Both players keep missing one chance. It counts once, at move { $number }.
review-missed-together = Both players kept missing this chance, from move { $first } to move { $last }.
review-outdated = An earlier, weaker engine made this review.
review-accuracy = Accuracy
review-inaccuracies = Inaccuracies
review-mistakes = Mistakes
review-blunders = Blunders

graph-heading = WIN CHANCE · { $name }
graph-key = Strong: proven
graph-key-unsure = Grey: unsure
graph-name = Graph of the win chance

chance-percent = { $number }%
chance-win = win
chance-loss = loss

standing-won = { $color } wins from here, against any defence.
standing-lost-by-here = { $color } had lost by here at the latest. The losing move may be an earlier one.
standing-unsure = The engine cannot yet tell who is ahead, so it blames no move here.
standing-estimate = The engine gives { $color } { $chance }.

cost-proven = It turned { $own }’s proven win into a proven loss.
cost-from-proven = { $own } had a proven win; the engine now gives { $after }.
cost-to-proven = { $own } had about { $before }, and had lost by here at the latest.
cost-estimate = By the engine’s estimate, { $own }’s chance fell from { $before } to { $after }.

analysis-title = Analysis
analysis-to-move = { $color } to move
analysis-line = { $chance }   { $moves }
analysis-follow = Play out line { $rank }
analysis-first-sight = First sight
analysis-first-sight-key = Each number is how often in 100 the network would play there, before any search.
analysis-openings-solved = This board is solved: each first move wins or loses without the swap. Swap those that win.
analysis-visits =
    { $visits ->
        [one] { $visits } visit
       *[other] { $visits } visits
    }
analysis-visits-thousands = { $thousands }k visits
analysis-tree = Tree of variations
analysis-openings = Which first moves to swap
analysis-openings-key = Each number is the opener’s chance without the swap. Swap the lit ones; open near 50.

explorer-heading = IN YOUR LIBRARY
explorer-none = No game in your library reached this position.
explorer-key = Won by the player who made the move.
explorer-won = won { $share }
explorer-engine = engine { $chance }
explorer-more = These are the latest { $count }.

play-on-title = Play on from here

solve-kicker = SOLVER
solve-wins-with = { $color } wins with { $cell }
solve-wins = { $color } wins, whatever is played
solve-progress =
    { $positions ->
        [one] Looking for a proof: { $positions } position so far.
       *[other] Looking for a proof: { $positions } positions so far.
    }
solve-unknown = Unknown
solve-unknown-detail =
    { $positions ->
        [one] The time ran out after { $positions } position.
       *[other] The time ran out after { $positions } positions.
    }
solve-no-swap = The solver leaves the swap out.

tool-group = Tool
tool-play = Move
tool-stone = Set up { $color }
tool-ask = Ask
tool-marks = Marks
tool-triangle = Triangle
tool-square = Square
tool-circle = Circle
tool-cross = Cross
tool-letter = Letter
tool-arrow = Arrow
tool-arrow-detail = Click its tail, and then its head. The same again takes it away.
tool-comment = Comment on this move
