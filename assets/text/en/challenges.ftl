### The rivals’ homes on the journey’s map, and their challenges. Each challenge has a name, and a .line from its rival.

place-1 = Snail’s garden
place-2 = Rabbit’s meadow
place-3 = Tortoise’s shore
place-4 = Hedgehog’s orchard
place-5 = Beaver’s river
place-6 = Badger’s moor
place-7 = Fox’s wood
place-8 = Raven’s crags
place-9 = Owl’s forest
place-10 = Queen Bee’s hive

challenges-kicker = Challenge
challenges-spot =
    { $stars ->
        [0] Challenge: { $title }
        [one] Challenge: { $title }, one star
       *[other] Challenge: { $title }, { $stars } stars
    }
challenges-head-start =
    { $stones ->
        [one] { $rival } starts { $stones } stone ahead. You move first, and there is a way to win.
       *[other] { $rival } starts { $stones } stones ahead. You move first, and there is a way to win.
    }
challenges-walls = Nobody can use a walled-off cell. Find a way round, and join your edges.
challenges-within =
    { $moves ->
        [one] Join your edges within { $moves } move, against the most stubborn defence.
       *[other] Join your edges within { $moves } moves, against the most stubborn defence.
    }
challenges-walls-list = Walls: { $cells }
challenges-wall = wall
challenges-refused = { $cell } is walled off.
challenges-moves-left =
    { $moves ->
        [one] One move left
       *[other] { $moves } moves left
    }
challenges-won = Challenge won
challenges-cut-off = You are cut off
challenges-cut-off-detail = No way is left between your edges. From the start, there is one.
challenges-out-of-moves = Too few moves are left
challenges-out-of-moves-detail = You need more stones than you have moves. There is a quicker way.
challenges-next = Next challenge
challenges-hint-working = Looking for the way…
challenges-hint-lost = From here you can be stopped. Take a move back, or start over.
challenges-hint-unknown = No sure way was found in time.

challenge-1-head-start = Up before dawn
    .line = I set off last night, so as not to keep you waiting.
challenge-1-walls = Mind the flowerpots
    .line = Please do not tread on those. My cousins live there.
challenge-1-within = Before the rain
    .line = Two moves? I take longer than that to turn round.
challenge-2-head-start = False start
    .line = Did somebody say go? I thought somebody said go!
challenge-2-walls = Molehills
    .line = The mole has been busy. I trip over them too!
challenge-2-within = Hop, skip and jump
    .line = Three hops and not one more. Ready? Ready?
challenge-3-head-start = The old fable
    .line = You were napping, so I kept walking. It worked once before.
challenge-3-walls = Rocks at low tide
    .line = I have been going round these for ninety years.
challenge-3-within = Beat the tide
    .line = Three more waves, and the beach is gone. Even I would hurry.
challenge-4-head-start = Rolled in a ball
    .line = I got here first, and I am not unrolling.
challenge-4-walls = A gap in the hedge
    .line = There is one gap, and guess who will be sitting in it.
challenge-4-within = Four apples
    .line = When the fourth apple drops, I am closing the orchard.
challenge-5-head-start = Half a dam
    .line = I worked through lunch. Only the last logs are missing.
challenge-5-walls = Two sluices
    .line = My best wall yet. It has just two little leaks.
challenge-5-within = Rising water
    .line = Four moves, and then I open the floodgate.
challenge-6-head-start = Dug in
    .line = Three doors are dug already. I need only join them.
challenge-6-walls = Bedrock
    .line = Even I cannot dig through that. I have tried.
challenge-6-within = A short candle
    .line = The candle lasts four moves. The straight tunnel is not the quick one.
challenge-7-head-start = While you looked away
    .line = Those stones? They were there when I came.
challenge-7-walls = The thicket
    .line = So many little paths. Do pick the pretty one.
challenge-7-within = Five to midnight
    .line = Five moves is plenty. Would I lie to you?
challenge-8-head-start = An ill omen
    .line = I have seen every ending. You win in very few.
challenge-8-walls = The stone circle
    .line = Many walk into the circle. Fewer walk out.
challenge-8-within = Five bells
    .line = The bell will toll five times. I shall be counting.
challenge-9-head-start = The night shift
    .line = I was up all night. Where does the whole board balance?
challenge-9-walls = Round the old tree
    .line = They told you to take the centre. And when there is none?
challenge-9-within = The examination
    .line = To win is easy here. To win in five is the question.
challenge-10-head-start = The swarm
    .line = My workers have gone ahead. A queen never arrives first.
challenge-10-walls = Sealed with wax
    .line = Those cells hold my honey. You may have what is left.
challenge-10-within = Six sides, six moves
    .line = One move for each side of a cell. Waste none.
