## Announcing one

tournament-new = New tournament…
tournament-form = A tournament
tournament-kind = Kind
tournament-preset-lesson = Lesson
tournament-preset = Tournament
tournament-for-everyone = Everyone who is here or comes later plays, except the organisers.
tournament-by-entry = Members enter if they want to play.
tournament-enters-everyone = Enter everyone
tournament-name = Name, if you like
tournament-format = Pairing
tournament-swiss = Swiss
tournament-round-robin = Round robin
tournament-round-count = Rounds
tournament-swiss-detail = Players with like scores meet
tournament-round-robin-detail = Everyone meets everyone once. The most players: { $most }.
tournament-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
tournament-announce = Announce it
tournament-announced = A tournament is about to begin.
tournament-start = Start round 1
tournament-change-menu = Change the terms…
tournament-end-menu = End the tournament…
tournament-end-question = End the tournament now?
tournament-end-detail = Games that are still on get no result. The results so far decide the places.
tournament-end-yes = End it
tournament-dropped = This tournament was called off.
tournament-csv = Save the results (CSV)
tournament-sgf = Save the games (SGF)

## Playing in one

tournament-numbered = Tournament { $number }
tournament-enter = Enter
tournament-withdraw = Withdraw
tournament-come-back = Come back
tournament-entered =
    { $count ->
        [one] { $count } player has
       *[other] { $count } players have
    } entered.
tournament-playing =
    Round { $round } of { $rounds }: { $count ->
        [one] { $count } game is
       *[other] { $count } games are
    } still on.
tournament-break = Round { $round } begins in { $time }.
tournament-waiting = Round { $round } begins as soon as there is a game to play.
tournament-won = First place: { $names }.
tournament-over = The tournament is over.
tournament-your-place = Your place: { $place } of { $players }.
tournament-you-are-in = You are in. Hex tells you when your game begins.
tournament-you-withdrew = You have withdrawn.
tournament-you-missed = You were away, and get no games until you come back.
tournament-your-bye = You have no opponent in this round.
tournament-your-bye-point = You have no opponent in this round, and get a point.
tournament-players = Players
tournament-standings = Standings
tournament-games = Games
tournament-earlier-menu = Earlier tournaments…
tournament-earlier = Earlier tournaments

## Standings and rounds

standings-nobody = Nobody has entered yet.
standings-points = Points
standings-buchholz = Bh
standings-sonneborn = SB
standings-paused = away
standings-withdrawn = withdrawn
standings-swiss-ties = A win or a bye is one point. Ties are broken by Buchholz (Bh: your opponents’ points), then Sonneborn–Berger (SB: the points of those you beat), then the games among those still tied.
standings-round-robin-ties = A win is one point. Ties are broken by Sonneborn–Berger (SB: the points of those you beat), then the games among those still tied.
round-title = Round { $round } of { $rounds }
round-previous = Previous round
round-next = Next round
round-byes = No opponent: { $names }
round-under-way = Still on
round-won = Point for { $member }
round-forfeit = forfeit
round-void = No point for either
round-watch = Look at the game
round-set-result = Set the result
round-set-ends-game = That ends the game for both players.
