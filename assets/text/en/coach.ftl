### The coach. $own is the colour that it speaks of, and $other the opponent.
### $words is "term" once the learner has met the term in question. $kind names a link by the term that
### they know for it, and is "plain" if they know none.

coach-kicker = COACH
coach-proof = COACH · PROVEN
coach-opinion = COACH · OPINION
coach-at-rest = Press Hint for an idea.
coach-for-one = The coach speaks only to { $name }.
coach-watching = Choose what to see on the board.
button-lesson = Lesson: { $title }
coach-slip =
    { $grade ->
        [inaccuracy] { $name } is an inaccuracy
        [mistake] { $name } is a mistake
       *[blunder] { $name } is a blunder
    }
coach-attacked =
    { $kind ->
        [bridge] Your bridge is under attack
        [template] Your template is under attack
        [link] Your link is under attack
       *[plain] You are being cut off
    }
coach-attack =
    { $kind ->
        [bridge] { $other } took { $stone }, inside the bridge from { $from } to { $to }: answer at { $answer }, and they stay joined.
       *[plain] { $other } took { $stone }, between { $from } and { $to }: answer at { $answer }, and they stay joined.
    }
coach-threat = { $other } threatens to win
coach-threat-detail =
    { $count ->
        [1] Any move outside the outlined cell loses.
       *[other] Any move outside the { $count } outlined cells loses.
    }
coach-danger = { $other } is getting through
coach-danger-detail = The outline shows the narrowest part of { $other }’s way across. Get in there.
coach-decided = { $color } is connected
coach-decided-detail = The chain is not finished, but { $color } has an answer to every move in the dotted cells.
coach-decided-yours =
    { $count ->
        [one] One more stone finishes the chain: the dotted cell.
       *[other] { $count } more stones finish the chain: the dotted cells. If { $other } takes one, there is another way.
    }

guide-goal = You are { $color }
guide-goal-detail = Join your two edges, { $edges }, with one unbroken chain. Put your first stone near the middle.
guide-bridge = Take long steps
guide-bridge-detail = Play a cell that shares two empty neighbours with your stone. That is a bridge: if { $other } takes one of the two, you take the other.
guide-block = Watch the other side
guide-block-detail = { $other } is joining the other two edges. Only one of you can, so your own chain is also your best block.
guide-finish = Head for both edges
guide-finish-detail = Reach each edge, then fill in your bridges. Hint and Undo are always there.
guide-answer = First, answer in the outlined cell.
guide-last-stone = One stone to go
guide-last-stone-detail = Play in the outline, and your chain is complete.
guide-stop = { $other } needs one more stone
guide-stop-detail = Take the outlined cell first.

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
overlay-empty = { $name }: none on the board.

edge-top = the top edge
edge-bottom = the bottom edge
edge-left = the left edge
edge-right = the right edge
edge-upper-left = the upper left edge
edge-upper-right = the upper right edge
edge-lower-left = the lower left edge
edge-lower-right = the lower right edge

hint-kicker = HINT { $step } OF { $steps } · OPINION
hint-kicker-proof = HINT { $step } OF { $steps } · PROVEN WIN
hint-kicker-plain = HINT { $step } OF { $steps }
hint-more = { $idea } Press Hint again for the area.
hint-area = { $idea } Look in the marked area.
hint-wins = You can win at once.
hint-blocks = { $other } is one stone from winning.
hint-keeps =
    { $kind ->
        [bridge] The last stone attacks one of your bridges.
        [template] The last stone attacks one of your templates.
        [link] The last stone attacks one of your links.
       *[plain] The last stone is about to cut you off.
    }
hint-secures = One move joins your edges for good.
hint-parries = { $other } is about to get through, and few moves are in the way.
hint-joins = One stone can tie two of your parts together.
hint-cuts = Get between { $other }’s stones.
hint-cuts-edge = Get between { $other }’s stones and their edge.
hint-gains = Find a move that helps you and hinders { $other }.
hint-hinders = Make { $other }’s shortest way across longer.
hint-advances = Take a long, safe step towards one of your edges.
hint-prepares = Find a stone after which one more would decide the game.
hint-narrows = Work on the gap between { $from } and { $to }.
hint-obstructs = { $other } wants to get from { $from } to { $to }.
hint-template = One stone can reach your edge by a template.
hint-fork =
    { $words ->
        [term] Look for a fork.
       *[plain] Find a stone that makes two threats at once.
    }
hint-escape =
    { $words ->
        [term] Your ladder needs an escape.
       *[plain] A chase along your edge would work, if a stone were waiting for it.
    }
hint-push =
    { $words ->
        [term] You have a ladder with an escape.
       *[plain] A chase along your edge would run into a stone of yours.
    }
hint-stops-ladder = { $other } has a ladder with an escape. Spoil it.
hint-leaves-ladder = Leave { $other } a ladder with no escape.
hint-stops-template = { $other } is one stone from a template.
hint-middle = Start where you have room on every side.
hint-balances = Open with a move that you would not mind losing.
hint-opinion = Nothing is urgent, so there is time to play away from the fight.
hint-cell = Look at { $cell }.

idea-wins = { $cell } completes { $own }’s chain.
idea-blocks = { $cell } stops { $other } from winning at once.
idea-keeps =
    { $kind ->
        [bridge] { $cell } keeps the bridge from { $from } to { $to }.
        [template] { $cell } keeps the template from { $from } to { $to }.
        [link] { $cell } keeps the link from { $from } to { $to }.
       *[plain] { $cell } keeps { $from } joined to { $to }.
    }
idea-secures = { $cell } joins { $own }’s edges by a connection that nothing can break.
idea-parries =
    { $count ->
        [1] { $cell } stands where { $other } was about to get through: every other move loses.
       *[other] { $cell } stands where { $other } was about to get through: all but { $count } cells lose at once.
    }
idea-joins = { $cell } joins { $from } to { $to }.
idea-cuts = { $cell } takes the cell where { $other } would join { $from } to { $to }.
idea-gains =
    { $words ->
        [term] { $cell } lengthens { $other }’s route, and leaves { $own } { $needs } to go.
       *[plain] { $cell } sends { $other } a longer way round, and leaves { $own } { $needs } to go.
    }
idea-hinders =
    { $words ->
        [term] { $cell } lengthens { $other }’s route, to { $needs } to go.
       *[plain] { $cell } sends { $other } a longer way round, with { $needs } to go.
    }
idea-advances =
    { $words ->
        [term] { $cell } shortens { $own }’s route, to { $needs } to go.
       *[plain] { $cell } shortens { $own }’s way across, to { $needs } to go.
    }
idea-prepares = { $cell } prepares { $next }, which would join { $own }’s edges for good.
idea-reaches =
    { $kind ->
        [bridge] { $cell } makes a bridge to { $to }.
        [template] { $cell } is tied to { $to } by a template.
        [link] { $cell } makes a link to { $to }.
       *[plain] { $cell } has more ways to { $to } than { $other } can block.
    }
idea-narrows =
    { $left ->
        [one] { $cell } narrows the gap between { $from } and { $to } to one cell.
       *[other] { $cell } narrows the gap between { $from } and { $to } to { $left } cells.
    }
idea-obstructs = { $cell } stands on { $other }’s shortest way from { $from } to { $to }.
idea-intrudes =
    { $kind ->
        [template] { $cell } breaks into the template from { $from } to { $to }, and cuts it unless { $other } answers at once.
       *[plain] { $cell } will cut { $from } off from { $to }, unless { $other } answers at once.
    }
ladder-row =
    { $row ->
        [2] on the second row
        [3] on the third row
       *[other] on the fourth row
    }
idea-template =
    { $words ->
        [term] { $cell } joins { $from } to { $to } by a template.
       *[plain] { $cell } joins { $from } to { $to }, with more ways there than { $other } can block.
    }
idea-outpost =
    { $words ->
        [term] { $cell } is tied to { $to } by a template, so { $from } only has to reach { $cell }.
       *[plain] { $cell } has more ways to { $to } than { $other } can block, so { $from } only has to reach { $cell }.
    }
idea-stops-template =
    { $words ->
        [term] { $cell } spoils the template that one more stone would have given { $from } to { $to }.
       *[plain] { $cell } spoils the safe way that one more stone would have given { $from } to { $to }.
    }
idea-fork =
    { $words ->
        [term] { $cell } is a fork: { $one } or { $two } would join { $from } to { $to }, and { $other } can stop only one.
       *[plain] { $cell } makes two threats: { $one } or { $two } would join { $from } to { $to }, and { $other } can stop only one.
    }
idea-escape =
    { $words ->
        [term] { $cell } is a ladder escape: with it, the ladder from { $from } { $row } reaches { $to }.
       *[plain] With { $cell } waiting ahead, a chase from { $from } { $row } reaches { $to }.
    }
idea-push =
    { $words ->
        [term] { $cell } pushes a ladder { $row }, which reaches { $to } with { $escape } as its escape.
       *[plain] { $cell } leads a chase { $row }, which reaches { $to } because { $escape } waits ahead.
    }
idea-stops-ladder =
    { $words ->
        [term] { $cell } stops the ladder from { $from } { $row }, which had { $escape } as its escape.
       *[plain] { $cell } stops the chase from { $from } { $row }, which would have got through with { $escape }.
    }
idea-leaves-ladder =
    { $words ->
        [term] { $cell } blocks { $from } from { $to }, and the ladder that follows { $row } has no escape.
       *[plain] { $cell } blocks { $from } from { $to }, and the chase that follows { $row } does not get through.
    }
idea-middle = { $cell } is in the middle, with room on every side and no edge far away.
idea-swaps = The first move is a strong one, and a swap takes it over.
idea-balances = { $cell } is about even, so the swap is no threat.
idea-opinion = { $cell } does nothing at once: it is a stone for { $own } to use later.

mistake-intrusion = An unanswered intrusion.
mistake-diagonal = A false diagonal.
mistake-crawling = That is crawling.

reason-intrusion =
    { $kind ->
        [bridge] { $other } played { $stone } in the bridge from { $from } to { $to }, which needed { $answer } at once.
        [template] { $other } played { $stone } in the template from { $from } to { $to }, which needed { $answer } at once.
       *[plain] { $other } played { $stone }, between { $from } and { $to }. { $answer } would have kept them together.
    }
reason-short = One move short of the edge: { $own } still needed { $needed }.
reason-diagonal = { $one } and { $two } look joined, but they do not touch, and { $other } is between them.
reason-blocking = Only blocking: { $one }, { $two } and { $three } all just follow { $other }, who keeps the lead.
reason-crawling =
    { $words ->
        [term] { $cell } creeps on from { $from }, where a bridge covers twice the ground.
       *[plain] { $cell } goes only one step on from { $from }, which is too slow.
    }
reason-edge = { $cell } hurries to the edge, which can wait, and leaves the middle open.
reason-ladder =
    { $words ->
        [term] { $cell } follows the ladder on from { $from }, when it was time to leave it.
       *[plain] { $cell } only keeps step with { $other } from { $from }, when it was time to break off.
    }
reason-failing-ladder =
    { $words ->
        [term] { $cell } pushes a ladder { $row } that has no escape, and never reaches { $to }.
       *[plain] { $cell } leads a chase { $row } with no stone waiting for it, and never reaches { $to }.
    }
reason-blocked-ladder =
    { $words ->
        [term] { $cell } pushes a ladder { $row } that has no escape, and runs into { $stone }.
       *[plain] { $cell } leads a chase { $row } that is stopped by { $stone }.
    }
reason-dead =
    { $words ->
        [term] { $cell } is a dead cell: a stone there helps neither side.
       *[plain] { $cell } is boxed in: a stone there helps neither side.
    }
reason-must-play =
    { $words ->
        [term] { $cell } lies outside the must-play region, so { $other } can force a way across.
       *[plain] { $cell } is not in the way, so { $other } can force a way across.
    }
reason-missed = It missed a better move: { $idea }
reason-missed-swap = It let a strong first move stand, where a swap would have taken it over.
reason-allowed = { $other } has a strong answer: { $idea }
reason-refuted = { $other } has an answer that is proven to win: { $idea }
reason-too-strong = It is so strong that the opponent is glad to swap.
reason-too-weak = It is so weak that the opponent is glad to leave it.
reason-needless-swap = The first move was a weak one, and not worth taking.
reason-unexplained = { $better } was better. Play out both lines, and see how they part.
reason-opinion = { $cell } helps { $other }. Play out the answer, and see how.
