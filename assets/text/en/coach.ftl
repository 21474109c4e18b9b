### The coach. $own is the colour that it speaks of, and $other the opponent.

coach-kicker = COACH
coach-proof = COACH · PROVEN
coach-opinion = COACH · OPINION
coach-at-rest = Press Hint for an idea.
coach-for-one = The coach speaks only to { $name }.
coach-watching = Choose what to see on the board.
coach-slip =
    { $grade ->
        [inaccuracy] { $name } is an inaccuracy
        [mistake] { $name } is a mistake
       *[blunder] { $name } is a blunder
    }
coach-bridge-attacked = Your bridge is under attack
coach-link-attacked = Your link is under attack
coach-attack =
    { $kind ->
        [bridge] { $other } took { $stone }, inside the bridge from { $from } to { $to }: answer at { $answer }, and they stay joined.
       *[link] { $other } took { $stone }, inside the link from { $from } to { $to }: answer at { $answer }, and they stay joined.
    }
coach-threat = { $other } threatens to win
coach-threat-detail =
    { $count ->
        [1] Only a stone in the outlined cell can stop it.
       *[other] Any move outside the { $count } outlined cells loses.
    }
coach-decided = { $color } is connected
coach-decided-detail = The chain is not finished, but { $color } has an answer to every move in the dotted cells.

guide-goal = You are { $color }
guide-goal-detail = Join your two edges, { $edges }, with one unbroken chain. Put your first stone near the middle.
guide-bridge = Take long steps
guide-bridge-detail = Play a cell that shares two empty neighbours with your stone. That is a bridge: dots show it, and it cannot be cut.
guide-block = Watch the other side
guide-block-detail = { $other } is joining the other two edges. Only one of you can, so your own chain is also your best block.
guide-finish = Head for both edges
guide-finish-detail = Reach each edge, then fill in your bridges. Hint and Undo are always there.
guide-threat-detail = Play inside the outline: any other move loses.

overlay-links = Bridges
overlay-links-key = Dots: cells that keep a bridge or an edge template safe.
overlay-routes = Routes
overlay-routes-key = Lines: shortest routes. Stones to go: { $black } { $one }, { $white } { $two }.
overlay-must-play = Must play
overlay-must-play-key = Outline: every move outside it loses.
overlay-must-play-none = Must play: no threat is in sight.
overlay-must-play-late = Must play: no move stops every threat.
overlay-thinnest = Thinnest link
overlay-thinnest-key = Rings: where a block hurts most. { $black }: { $one }; { $white }: { $two }.
overlay-dead = Dead cells
overlay-dead-key = Crosses: cells that are no use to either side.
overlay-none = none

edge-top = the top edge
edge-bottom = the bottom edge
edge-left = the left edge
edge-right = the right edge
edge-upper-left = the upper left edge
edge-upper-right = the upper right edge
edge-lower-left = the lower left edge
edge-lower-right = the lower right edge

cells-or = { $first } or { $last }

hint-kicker = HINT { $step } OF { $steps } · OPINION
hint-kicker-proof = HINT { $step } OF { $steps } · PROVEN WIN
hint-kicker-plain = HINT { $step } OF { $steps }
hint-more = { $idea } Press Hint again for the area.
hint-area = { $idea } Look in the marked area.
hint-wins = You can win at once.
hint-blocks = { $other } is one stone from winning.
hint-keeps = The last stone attacks one of your links.
hint-secures = One move joins your edges for good.
hint-parries = { $other } threatens to win, and few moves stop it.
hint-joins = One stone can tie two of your parts together.
hint-cuts = Get between { $other }’s stones.
hint-gains = Find a move that helps you and hinders { $other }.
hint-hinders = Get in the way of { $other }’s best route.
hint-advances = Move on towards your edges.
hint-balances = Open with a move that you would not mind losing.
hint-opinion = Look for a strong post.

idea-wins = { $cell } completes { $own }’s chain.
idea-blocks = { $cell } stops { $other } from winning at once.
idea-keeps =
    { $kind ->
        [bridge] { $cell } keeps the bridge from { $from } to { $to }.
       *[link] { $cell } keeps the link from { $from } to { $to }.
    }
idea-secures = { $cell } joins { $own }’s edges by a connection that nothing can break.
idea-only-move = { $cell } is the only move that stops { $other }’s threat to win.
idea-parries = { $cell } meets { $other }’s threat to win: any move but { $cells } loses.
idea-parries-many = { $cell } meets { $other }’s threat to win: any move but one of { $count } cells loses.
idea-joins = { $cell } joins { $from } to { $to }.
idea-cuts = { $cell } takes the cell where { $other } would join { $from } to { $to }.
idea-gains = { $cell } lengthens { $other }’s route, and leaves { $own } { $needs } to go.
idea-hinders = { $cell } lengthens { $other }’s route, to { $needs } to go.
idea-advances = { $cell } shortens { $own }’s route, to { $needs } to go.
idea-swaps = The first move is a strong one, and a swap takes it over.
idea-balances = { $cell } is about even, so the swap is no threat.
idea-opinion = { $cell } is the engine’s choice.

reason-intrusion =
    { $kind ->
        [bridge] An unanswered intrusion: { $other } played { $stone } in the bridge from { $from } to { $to }, which needed { $answer } at once.
       *[link] An unanswered intrusion: { $other } played { $stone } in the link from { $from } to { $to }, which needed { $answer } at once.
    }
reason-short = One move short of the edge: { $own } still needed { $needed }.
reason-diagonal = A false diagonal: { $one } and { $two } look joined, but they do not touch, and { $other } is between them.
reason-blocking = Only blocking: { $one }, { $two } and { $three } all just follow { $other }, who keeps the lead.
reason-crawling = Crawling: { $cell } creeps on from { $from }, where a bridge covers twice the ground.
reason-dead = { $cell } is a dead cell: a stone there helps neither side.
reason-must-play = { $other } was threatening to win, and only { $cells } could have stopped it.
reason-must-play-many = { $other } was threatening to win, and only one of { $count } cells could have stopped it.
reason-missed = It missed a better move: { $idea }
reason-missed-swap = It let a strong first move stand, where a swap would have taken it over.
reason-allowed = { $other } has a strong answer: { $idea }
reason-too-strong = It is so strong that the opponent is glad to swap.
reason-too-weak = It is so weak that the opponent is glad to leave it.
reason-needless-swap = The first move was a weak one, and not worth taking.
reason-opinion = No single threat shows why; the engine prefers another move.
