### The screens of lessons and puzzles.

course-guided = Guided game
course-terms = Terms

lesson-place = Lesson { $number } · step { $step } of { $steps }

puzzles-title = Puzzles
puzzles-subtitle = Each one is proven
puzzles-next = Next puzzle
puzzles-rating-detail = Solved so far: { $solved }. The next one is chosen to fit, and any that you miss come back.
puzzles-daily = Today’s puzzle
puzzles-streak =
    { $days ->
        [one] Streak: one day
       *[other] Streak: { $days } days
    }
puzzles-longest-streak = longest { $days }
puzzles-own = From your games
puzzles-own-none = Review a game of your own, and its proven mistakes become puzzles here.
puzzles-tally = { $solved } of { $all } solved

puzzle-title = Puzzle
puzzle-own = From one of your games
puzzle-place = Puzzle { $step } of { $steps }
puzzle-stake = Puzzle rating { $rating } · { $gain } for a solve, { $loss } for a miss
puzzle-change = Puzzle rating { $rating } ({ $change })
puzzle-unrated = Puzzle rating { $rating } · only a first try moves it
puzzle-hint-price =
    { $points ->
        [one] costs one point
       *[other] costs { $points } points
    }

run-title = Timed run
run-offer = Three minutes, three lives
run-best = best { $score }
run-lives =
    { $lives ->
        [one] One life left
       *[other] { $lives } lives left
    }
run-state = { $time } · { $solved } solved
run-out-of-time = TIME IS UP
run-out-of-lives = THE RUN IS OVER
run-score = { $solved } solved
run-record = That is your best run.
run-to-beat = Your best is { $score }.

motif-intrusion = Answer the intrusion
motif-connection = Make the connection
motif-defence = Stop the threat
motif-link = Join two groups
motif-cut = Cut through
motif-quiet = A quiet move
motif-finish = The last stone
motif-template = Reach the edge
motif-ladder = Ladders

retry-subtitle = In the game: { $number }. { $name }

break-subtitle = Your game waits as it was

task-kicker = You are { $color } · { $edges }
task-puzzle = Find a move that wins.
task-puzzle-one = Find the one move that wins.
task-retry = Find something better than { $name }.
task-win = Now finish it, against the best defence.
task-resist = { $other } has a proven win. Play wherever you like, and see how each try is answered.
task-resisted = Every try had its answer.
task-solved = Well done
task-solved-helped = Solved, with a hint
task-solved-late = That is the one
task-failed = Not this one
task-failed-proven = { $name } loses
task-wins = It is a proven win.
task-loses = { $other } wins with { $reply }, and that is proven.
task-loses-anyhow = { $other } now has a proven win.
task-estimate = The engine gives you { $chance } after it.
