### The journey, ratings and profiles.

journey-title = The journey
journey-tool = Journey
journey-stars = { $earned } of { $all } stars
journey-kicker = CHAPTER { $number } · { $chapter }
journey-kicker-next = NEXT · { $place }
journey-onward = Continue the journey
journey-play = Play
journey-again = Play again

chapter-1 = First stones
chapter-2 = Bridges
chapter-3 = Long steps
chapter-4 = Templates
chapter-5 = Counting
chapter-6 = The initiative
chapter-7 = Ladders
chapter-8 = The endgame
chapter-9 = Larger templates
chapter-10 = Ladder craft
chapter-11 = Corners and openings
chapter-12 = The summit

stop-puzzles = Puzzles: { $theme }
stop-game = Beat { $rival } on { $size }
stop-name =
    { $stars ->
        [0] { $number }. { $title }
        [one] { $number }. { $title }, one star
       *[other] { $number }. { $title }, { $stars } stars
    }
stop-steps =
    { $steps ->
        [one] A lesson with one task.
       *[other] A lesson with { $steps } tasks.
    }
stop-three-puzzles = Three puzzles on what you have learned.

star-finish = finish
star-win = win
star-no-hint = no hint
star-no-help = no hint or coach
star-no-miss = no wrong move
star-no-take-back = no take-back
star-question = Help costs a star
star-detail = One of this game’s three stars is for winning with no hint, coach, analysis or review.
star-help-once = Use help
star-help-always = Use it, and stop asking
star-keep = Keep the star
stars-earned =
    { $stars ->
        [one] ONE STAR
       *[other] { $stars } STARS
    }

change-up = +{ $points }
change-down = −{ $points }

progress-title = Your progress
progress-rating-kicker = PLAYING RATING
progress-rating-none = Win or lose a counted game against a rival, and your rating begins to move.
progress-rating-detail =
    { $games ->
        [one] From one counted game. { $rival } is a good match for you.
       *[other] From { $games } counted games. { $rival } is a good match for you.
    }
progress-play = Play { $rival }
progress-puzzles-detail = Rating { $rating } · { $solved } solved

profiles-title = Players on this device
profiles-name = Name
profiles-add = Add a player
profiles-as = Playing as { $name }
profiles-remove = Remove { $name }
profiles-remove-question = Remove { $name }?
profiles-remove-detail = Their ratings, stars and streak are deleted for good. Their games stay in the library.
profiles-remove-yes = Remove
profiles-note = Each has their own journey, ratings, puzzles and results. The library and the settings are shared.
