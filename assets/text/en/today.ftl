today-subtitle = Three small goals and two puzzles
today-goals = Each goal earns a star
today-goals-met = { $met } of 3 goals
today-all-met = All done for today
today-streak-none = Any goal begins a streak
today-streak-note = One goal a day is enough, and a day off is fine.
today-puzzles = Today’s puzzles
today-easy = Easy
today-hard = Hard
today-unsolved = Not solved yet
today-solved-at-once = Solved first try
today-solved-late = Solved after a miss
today-next-hard = Next: the hard one
today-share = Share
today-copied = Your result is copied. It gives no move away.
today-more-puzzles = More puzzles
today-news-goals = Today’s goals: { $met } of 3 done.
today-news-earned = You have earned something new. { $material }.

goal-finish-game = Finish a game
goal-beat = Beat { $rival }
goal-beat-unaided = Beat { $rival } with three stars
goal-easy-puzzle = Solve the easy puzzle
goal-hard-puzzle = Solve the hard puzzle
goal-journey = Take a step on the journey
goal-solve =
    { $count ->
        [one] Solve { $count } puzzle
       *[other] Solve { $count } puzzles
    }
goal-solve-unaided =
    { $count ->
        [one] Solve { $count } puzzle at the first try
       *[other] Solve { $count } puzzles at the first try
    }
goal-score = Score { $count } in a timed run
goal-steps = { $done } of { $all }
goal-met = Done · { $detail }

collection-title = Boards and stones
collection-more = More boards and stones
collection-stones = Stones
collection-stars =
    { $stars ->
        [one] You have one star
       *[other] You have { $stars } stars
    }
collection-to-go =
    { $stars ->
        [one] one star to go
       *[other] { $stars } stars to go
    }
collection-needs =
    { $stars ->
        [one] Comes with { $stars } star
       *[other] Comes with { $stars } stars
    }
collection-trying =
    { $stars ->
        [one] { $name }: only a look for now, with one star to go.
       *[other] { $name }: only a look for now, with { $stars } stars to go.
    }
collection-note = Stars come from the journey, wins and goals.
collection-complete = You have earned them all

style-bamboo = Bamboo
style-marble = Marble
style-sand = Sand garden
style-walnut = Walnut
style-night = Night sky
style-plain = Smooth
style-glass = Glass
style-pebble = Pebbles
style-turned = Turned wood
style-metal = Metal
style-gem = Gems
