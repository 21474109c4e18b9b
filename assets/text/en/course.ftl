### The lessons, whose boards are in crates/hex-coach/data/course.ron.
### A step has its task, .done for a success, .miss for a wrong first move and as the first hint, and
### .try-N for particular wrong first moves.
### Any of them may use the colours $you and $them, and their directions $your_way and $their_way.

lesson-edges = Your two edges
lesson-edges-1 = You win by joining the two { $you } edges, { $your_way }, with an unbroken chain. One stone is missing from yours: put it in.
    .done = That is a win. { $them } was trying to join the other two edges, { $their_way }.
    .miss = The chain still has a gap. Follow it from one { $you } edge, and see where it stops.
lesson-edges-2 = A corner cell lies on two edges, so it serves either player. Finish your chain.
    .done = The corner touches your edge and also { $them }’s. Whoever takes it can use it.
    .miss = Look for the corner at the end of your chain.
lesson-edges-3 = Now a whole game on a tiny board. Players take turns, and stones never move. The middle is the best start.
    .done = You have won your first game of Hex.
    .miss = The middle cell has two ways to each of your edges.

lesson-neighbours = Six neighbours
lesson-neighbours-1 = Two stones are joined when their cells share a side. Put a stone on every cell that touches c3.
    .done = Every cell away from the edge has six neighbours. Stones that are joined fuse into one shape.
    .miss = Only a cell that shares a side with c3 touches it.
    .try-1 = That cell is close to c3, but does not touch it. Two other cells lie between them.
lesson-neighbours-2 = b2 and c3 are close, but they do not touch. Two cells lie between them, and { $them } has one. Join your stones.
    .done = Now they are really joined. Stones that are close but do not touch are a false diagonal. Trusting one is a common mistake.
    .miss = b2 and c3 are not joined until a stone touches both.

lesson-no-draw = Look for a draw
lesson-no-draw-1 = Put down stones for both colours, and try to fill the board so that neither connects.
    .done = Someone connected, and someone always will. It is a theorem: a full board has exactly one winner. It is even equivalent to Brouwer’s fixed-point theorem.
lesson-no-draw-2 = Perhaps a larger board has room for a draw. Let chance fill it, as often as you like.
    .done = One winner again. The only way to cut every path of one colour is an unbroken chain of the other.

lesson-blocking = To block is to connect
lesson-blocking-1 = { $them } needs one more stone. Forget your own chain, and just stop it.
    .done = You only blocked, and it joined your own stones too. With no draws, stopping { $them } and winning are the same thing.
    .miss = { $them } has a single gap left.
lesson-blocking-2 = Your stone in the corner is of little use, but it can never be in your way: an extra stone never hurts. So passing never helps. Win from here.
    .done = Any stone of yours is at worst harmless. That is why a move is always at least as good as a pass.
    .miss = Get in front of { $them }’s stone.

lesson-middle = The edges can wait
lesson-middle-1 = { $them } has run straight for an edge. But an edge has many cells to land on, and can be reached later. The middle is what both of you must cross. Play there.
    .done = From here you have room on every side, and you stand in { $them }’s way too.
    .miss = The cell in the very centre is the furthest from all four edges.
    .try-1 = That is close. But on so small a board, one cell to the side lets { $them } slip past. Take the very centre.

lesson-bridge = The bridge
lesson-bridge-1 = Two stones that share two empty neighbours form a bridge. If { $them } takes one of those cells, you take the other. Make a bridge from c3.
    .done = The dots are the bridge’s two cells. It is as good as joined, and reaches twice as far as a stone that touches.
    .miss = Look for a cell that shares two neighbours with c3.
    .try-1 = That touches c3: safe, but slow. Go one step further, between two of its neighbours.
lesson-bridge-2 = A stone has six bridges, one between each pair of its neighbours. Find all six from c3.
    .done = Two of them are the false diagonals. While both cells between are empty, those are bridges like the rest.
    .miss = A bridge ends two steps away, and has two cells in common with c3.

lesson-intrusion = Answer the intrusion
lesson-intrusion-1 = Your stones on c2 and b4 were bridged, and { $them } has just played into the bridge. Answer it.
    .done = Always at once, and in the other cell. Leaving an intrusion unanswered is a common mistake.
    .miss = The bridge had two cells, and one is left.
lesson-intrusion-2 = { $them } has intruded between d2 and c4. Keep your bridge, then answer each further try until you have won.
    .done = A chain of bridges needs only patience: one answer for each intrusion.
    .miss = Take the other cell of whatever was attacked.

lesson-cut = Cut a forgotten bridge
lesson-cut-1 = You played c3 into the bridge from b4 to d3, and { $them } forgot to answer. Punish that.
    .done = With both cells of the bridge yours, it is cut for good, and your chain goes through the gap.
    .miss = The bridge had two cells. You have one of them.

lesson-wide = Do not crawl
lesson-wide-1 = A solid chain gains one row with each stone, and a bridge two. Only one move here is fast enough.
    .done = b5 is bridged to c3, and safe to the edge. Long steps beat a solid chain.
    .miss = Leap between { $them }’s stones with a bridge.
    .try-1 = That is crawling, a common mistake: one row gained, and { $them } gets in front of you.

lesson-second-row = The edge template
lesson-second-row-1 = A stone on the second row is already joined to its edge if both cells towards the edge are empty. From c4, make a bridge that lands on row 2.
    .done = One stone, two links: a bridge back to c4, and the two cells to the edge. Such a safe pattern is called a template.
    .miss = Look for the bridge from c4 that gains two rows towards row 1.
lesson-second-row-2 = { $them } has taken one of the two cells between c2 and the edge. Your chain looks finished. Is it?
    .done = A chain must touch the edge. Stopping one move short is a common mistake.
    .miss = c2 had two ways to the edge, and one is left.

lesson-history = Hein and Nash
lesson-history-1 = Piet Hein, known for his superellipse and his short poems, the grooks, published this game as Polygon in the Danish newspaper Politiken in 1942. Open on the short diagonal, from d1 to a4, and win.
    .done = John Nash found the game again at Princeton in 1948. Students called it Nash, or John, after the bathroom tiles that they played on. Parker Brothers sold it as Hex in 1952.
    .miss = On this board only the short diagonal wins. Then keep two ways open to each edge.
lesson-history-2 = Nash proved that the first player can always win. If the second had a winning plan, the first could play anywhere and then steal it, since an extra stone never hurts. The proof names no move. Find one.
    .done = You had to find the moves yourself. On boards of ordinary size, nobody knows a winning plan.
    .miss = Try the centre.

lesson-ziggurat = The ziggurat
lesson-ziggurat-1 = A stone on the third row is joined to the edge if these eight cells are free: the ziggurat. { $them } has the rest, and has blocked the near way. Go round by the far one.
    .done = From b3 you had two separate ways to the second row: b2 beside it, and d2 by a bridge. One stone cannot stop both.
    .miss = Make a bridge from b3 that lands on the second row.
lesson-ziggurat-2 = This time { $them } has blocked the far way. Connect.
    .done = The near way was still whole. Whatever is played in a ziggurat, one of its two ways is left.
    .miss = Step to the second row, where both cells towards the edge are empty.
lesson-ziggurat-3 = And now { $them } tries the edge itself.
    .done = Learn its shape, four cells, three and two, and you will see it in every game.
    .miss = One way to the second row still has both of its cells to the edge.

lesson-fourth-row = From the fourth row
lesson-fourth-row-1 = With 19 free cells, even a fourth-row stone is safe. { $them } has blocked one way forward. Step to the third row where a whole ziggurat fits.
    .done = Large templates are made of smaller ones: you stepped into a ziggurat, and then into the second row.
    .miss = A ziggurat needs four cells on the edge and three next to them, clear of { $them }’s stone.
lesson-fourth-row-2 = The same template, attacked in the middle of the edge. Connect.
    .done = On a board of 7 × 7, this reaches from the middle row to the edge.
    .miss = Make two threats, one on each side of { $them }’s stone.

lesson-ahead = Count, then mend
lesson-ahead-1 = Count the stones that each side still needs: you need 3, and two of them are in links that cannot be cut. When you are ahead, mend your thinnest link.
    .done = A chain is as strong as its thinnest link. The bridge and the template could wait; the single gap could not.
    .miss = Find the place where only one cell will do.
    .try-1 = That link had two cells, and was safe already. Meanwhile { $them } takes the one that has no spare.

lesson-behind = When you are behind
lesson-behind-1 = The lines show the shortest routes. You need 4 stones and { $them } needs 3, so you would lose a race. Get into the narrowest part of { $them }’s route.
    .done = { $them }’s way is now much longer, and your stone is on your own route too.
    .miss = Stand right in the path of the two stones.
lesson-behind-2 = Each side needs 3. The best moves do two jobs at once. Find the cell that extends your chain and also cuts { $them }’s.
    .done = c3 brings you a row nearer, and parts b3 from d2. When you have a choice, prefer the move that does both.
    .miss = Where do the two routes cross?

lesson-centre = The centre first
lesson-centre-1 = A stone in the centre is near to everything, and has room on every side. If nothing forbids it, that is where to open. Take one of the four middle cells.
    .done = Each of the four wins on this board, and most cells along your own edges lose.
    .miss = Take a cell that is as far from every edge as it can be.
lesson-centre-2 = You have the centre. Now work outwards to both of your edges, by bridges and templates, and win.
    .done = Centre first, then the edges: that is the plan of most games.
    .miss = { $them } is blocking one side. Deal with that side first.

lesson-distance = Block at a distance
lesson-distance-1 = { $them } is heading from c3 for the far edge. A stone that touches the leader is simply stepped round. Block from further off.
    .done = e2 waits where { $them } has to arrive, and makes threats of its own. Block where the opponent is thin, not where they are thick.
    .miss = Look two steps ahead of c3.
    .try-1 = That touches c3, and { $them } steps round it.

lesson-initiative = Do not only block
lesson-initiative-1 = It is tempting to answer every stone by playing next to it. But a player who only follows stays a move behind. Look at your own stones first.
    .done = Bridges and a template now join your edges, so { $them }’s last stone needed no answer. Only blocking is a common mistake.
    .miss = Your two stones are bridged already. What is the longest safe step from them?
    .try-1 = That only follows { $them }, who keeps the lead.

lesson-swap = The swap
lesson-swap-1 = Moving first wins, so the second player may swap: take over the first stone, with its colour and its edges, instead of answering it. { $them } has opened in the centre. Press Swap, or play a stone.
    .done = Take a move that you would have liked to play. Like the one who cuts a pie, the opener must make the halves even. Many later games borrowed the rule.
    .miss = A central stone wins on this board. Make it yours.
lesson-swap-2 = This time { $them } has opened in a sharp corner. Swap, or play a stone?
    .done = Leave it: that stone loses, as most corner and edge moves do.
    .miss = That corner loses on this board. Leave { $them } with it.
lesson-swap-3 = And in a blunt corner?
    .done = Mind the two blunt corners: they are strong. So open in the centre without the swap, and near the edge with it. The larger the board, the more its balance rests on the swap.
    .miss = It looks like any corner, but it lies on the short diagonal, and it wins.

lesson-ladder = Ladders
lesson-ladder-1 = { $them } is one step from the edge, and will threaten it again with each stone. Such a chase is a ladder. Block each threat, and hold it to the end of the board.
    .done = A ladder with nothing ahead of it fails, and the stones that held it made your chain.
    .miss = Take the edge cell that the last stone threatens.

lesson-escape = The ladder escape
lesson-escape-1 = Now the ladder is yours, and a stone waits in its path on f4. Push along the row until you reach it.
    .done = f4 was a ladder escape. Before a ladder starts, look ahead to see whose stone it will run into.
    .miss = Stay on row 4, and threaten the edge with every move.

lesson-fork = Forks
lesson-fork-1 = This ladder has no escape, so pushing on fails. Find a stone that would be an escape, and also threatens to connect another way.
    .done = A fork: f4 threatens to join by e4 and by f3, and { $them } can stop only one. Two threats with one stone is how most games are won.
    .miss = { $them }’s wall has a gap, which is a second way through. Play a stone that uses both.
    .try-1 = { $them } blocks, and the ladder runs on into nothing.
lesson-fork-2 = Your two stones are far apart, each on its edge. One stone can make a double threat towards each.
    .done = Two ways to c1, and two ways to a5. Every bridge is a small double threat.
    .miss = Look for a cell that is a bridge away from both.

lesson-dead = Dead cells
lesson-dead-1 = Some cells can help neither side, whatever happens later. Find the dead cell.
    .done = All that d4 touches is joined without it, for both colours. Never spend a move on such a cell.
    .miss = Most cells could still be part of a chain. Look for one that is walled in.

lesson-endgame = The endgame
lesson-endgame-1 = In the endgame, trace each way in which { $them } could win. A move that misses even one of them loses. Find the cell that they all share.
    .done = That is the must-play region, here a single cell. The coach can draw it in any game.
    .miss = Which cell do your chain and { $them }’s both need?
lesson-endgame-2 = Find the one cell that both sides need, then finish the game.
    .done = When the board fills up, stop guessing and trace the ways. Most endings can be read to the last stone.
    .miss = See where { $them }’s long chain is heading.

lesson-third-row = Round a stone on the edge
lesson-third-row-1 = No ziggurat fits here: { $them } has d1. But with a free cell on each side, c3 has a bridge to the second row both ways. One is blocked. Connect.
    .done = This template is five cells wide at the edge, and does not need the middle one.
    .miss = Take the bridge on the side that is still whole.
lesson-third-row-2 = The same template, blocked on the other side.
    .done = A stone on the edge right in front of yours stops nothing.
    .miss = Lean away from { $them }’s last stone.

lesson-fourth-pair = A pair on the fourth row
lesson-fourth-pair-1 = One stone on the fourth row needs 19 cells. Two side by side need only these 12. Connect.
    .done = Each stone of the pair has its own bridge to the second row.
    .miss = One of the pair can still leap to the second row.
lesson-fourth-pair-2 = Now { $them } stands right in front of the pair.
    .done = You had a way past on each side, and needed only one.
    .miss = Step past on the side where the edge is wide.

lesson-fourth-wide = The wide fourth-row template
lesson-fourth-wide-1 = A fourth-row stone with a free cell on each side has a template of its own, eight cells wide at the edge. Connect.
    .done = The two single-stone templates cover most open edges. Before you trust one, check that its whole shape is free.
    .miss = Step to the third row where a whole ziggurat fits.

lesson-high-ladder = Ladders, a row higher
lesson-high-ladder-1 = An escape need not lie in the ladder’s own row. g3 is tied to the edge by a ziggurat. Push towards it, and jump to meet it in time.
    .done = A stone with a template to the edge escapes a ladder that does not spoil that template.
    .miss = Each push must threaten the edge.
lesson-high-ladder-2 = This ladder runs on the third row: each push threatens to step down to the second. g4 waits for it.
    .done = A second-row stone with room above it escapes third-row ladders too.
    .miss = Stay on row 3, beside { $them }’s last stone.
lesson-high-ladder-3 = Now { $them } is on the third row, with no escape ahead. Keep the ladder there, to the end of the board.
    .done = The higher you hold a ladder, the fewer stones can escape it.
    .miss = Stand between the last stone and { $them }’s edge.

lesson-break = The break
lesson-break-1 = This ladder has no escape, so make one. Jump ahead of it, to a cell that also threatens the gap in { $them }’s wall.
    .done = That jump is called the break. It is a fork: { $them } can stop the ladder or the climb, and not both.
    .miss = Stay on the ladder’s row, and leave a cell or two free behind you.
lesson-break-2 = The gap is further off. Push first, and break when the climb is in reach.
    .done = Pushing costs nothing while each stone is a threat. The skill is in stopping at the right cell.
    .miss = Begin with a threat to reach the edge.

lesson-bottleneck = The bottleneck
lesson-bottleneck-1 = { $them } is squeezing between your stones. A block that touches is stepped round. Block on the edge, a bridge away: all that is left is a ladder. Then hold it.
    .done = That is a bottleneck: one narrow way in, and a ladder at the end of it.
    .miss = Find the edge cell that shares two neighbours with c5.
lesson-bottleneck-2 = Now you are in the bottleneck. The ladder can go either way, and the choice is yours.
    .done = Before you enter a bottleneck, or build one, look for an escape on both sides.
    .miss = One side has a stone of yours waiting.

lesson-parallel = Parallel ladders
lesson-parallel-1 = You have a ladder on the second row, and another above it on the fourth. h4 lies ahead of the lower one. Choose which to push.
    .done = With parallel ladders you choose the row. A stone that escapes either is enough.
    .miss = Push the ladder that runs into your stone.
lesson-parallel-2 = Parallel ladders again, and no escape at all. Yet with this much room, one stone between the two rows serves both.
    .done = Players call it Tom’s move. Whichever ladder { $them } blocks, the other joins this stone, and it reaches the edge.
    .miss = Look on the third row, a little ahead of both ladders.
    .try-1 = A push is simply blocked, and takes up the room that you need.

lesson-blunt-corner = The blunt corner
lesson-blunt-corner-1 = The cell beside a blunt corner, on the short diagonal, is on the second row for both players. Whoever has it is tied to an edge, and in the other’s way. { $them } is heading for one.
    .done = One stone, two jobs. That is why so many games begin near the blunt corners.
    .miss = Follow the short diagonal towards the corner that { $them } needs.
lesson-blunt-corner-2 = Here even that cell is too slow. Keep { $them } out of the other blunt corner from the very edge, and use the ladder that follows.
    .done = A block in the corner began your own ladder, and d4 was there to help it.
    .miss = Play on { $them }’s edge, a bridge away from the last stone.

lesson-sharp-corner = The sharp corner
lesson-sharp-corner-1 = A stone deep in a sharp corner does little. The strong point is further out: on the third row from your edge, and the second from { $them }’s. Take the one that matters.
    .done = A ziggurat ties b3 to your edge, and { $them } must go round it.
    .miss = Of the two sharp corners, one has no stone of yours near it.
lesson-sharp-corner-2 = The same point, in the other sharp corner.
    .done = Take such a point early, and it will be there when a ladder comes.
    .miss = Count three rows from your edge, and two from { $them }’s.

lesson-opening = A fair opening
lesson-opening-1 = With the swap, a good opener plays where winning and losing cells meet. { $them } has opened on their own edge, beside the blunt corner. Swap, or play a stone?
    .done = One cell from the strong corner, it already loses. A stone on its own edge blocks nothing.
    .miss = Ask what that stone would keep you from doing.
lesson-opening-2 = This stone is on your edge, not { $them }’s. Swap, or play a stone?
    .done = On the opponent’s edge a stone is in the way, and it can escape a ladder. On this board it wins.
    .miss = That stone narrows your own way to the edge.
lesson-opening-3 = And one cell nearer the sharp corner?
    .done = The line runs between a2 and a3. On larger boards too, the fair openings lie along it, and the analysis board has a map of them. You now know what a club player knows.
    .miss = This near a sharp corner, a stone is hardly in the way.
