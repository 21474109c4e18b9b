### Hard practice: choosing puzzles, template drills, and placement.

motif-escape = Ladder escapes
motif-fork = Two threats at once
change-none = ±0
puzzle-no-change = no change

puzzles-choose = BY SIZE, LEVEL AND THEME
puzzles-size = Board size
puzzles-level = Level
puzzles-any = All
puzzles-any-theme = Any theme
puzzles-none = No puzzle has both that size and that level.

drills-title = Template drills
drills-subtitle = Hold each, then break it
drills-tally = { $done } of { $all } done
drills-due = { $due } due
drills-detail = Answer the solver’s three hardest intrusions. Then change sides, and break the template when it lacks a cell.
drills-repeat = Bring back those I miss
drills-repeat-detail = After 1, 3, 7 and 21 days
drills-next = Next template
drills-row = FROM ROW { $row }

drill-name = Template { $number }
drill-cells =
    { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }
drill-missed = missed
drill-clean = no mistake
drill-due = due today
drill-back-in =
    { $days ->
        [one] back tomorrow
       *[other] back in { $days } days
    }
drill-place-defend = Defend · { $step } of { $steps }
drill-place-break = Break it · { $step } of { $steps }
drill-defend = { $other } intrudes on { $cell }. Answer every try, until your chain reaches the edge.
drill-break = The template lacks { $cell }, which is yours. Keep { $other } from the edge, and complete your own chain.
drill-held = The template held against every try.
drill-broken = Without { $cell }, the template breaks.

placement-offer = I already play
placement-title = Find your level
placement-task = Find a move that wins. You have one try, and the next puzzle fits your answer.
placement-pass = I don’t see it
placement-solution = The solution: { $cells }.
placement-ratings = Playing { $playing } · Puzzles { $puzzles }
placement-done = Your ratings start here, and your first games will correct them. The coach now uses every term.
