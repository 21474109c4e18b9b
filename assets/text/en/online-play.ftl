## Clocks

clock-yours = Your clock: { $time }
clock-theirs = { $player }’s clock: { $time }
clock-at-least = at least { $time }
clock-unknown = unknown
# These stand on a small seat, so their units are as short as can be.
clock-face-days = { $d }d { $h }h
clock-face-whole-days = { $d }d
clock-face-hours = { $h }h { $min }m
clock-face-minutes = { $min } min

new-clock-detail = Of minutes, or of days
new-pace = Pace
new-pace-live = Minutes
new-pace-days = Days in all
new-days-per-move = Days a move
new-days-per-move-detail = Unused time is not kept
new-days = Days each

## While the server does not answer

unsent-move = Not sent yet: { $name }
unsent-win = Winning move not sent yet: { $name }
unsent-resignation = Resignation not sent yet
unsent-cancel = Cancellation not sent yet
unsent-seat = Not sent
unsent-no-answer = Waiting for the server…
unsent-clock-runs = Your clock is running, unless the server is down.
unsent-clock-unknown = The clocks are unknown, and yours may be running.
access-waiting = your move, not played yet

## A premove

premove-set = Premove: { $cell }. It is played as soon as { $name } has moved.
premove-cancel = Cancel premove

## Trying lines, and conditional moves

trial-title = Try lines
trial-tool = Try
trial-subtitle = Only you see this · No engine
trial-clear = Start over
trial-your-turn = Try moves for both sides. Nothing is sent until you choose to play the first.
trial-by-links = Try moves for both sides. None of them is sent.
trial-play = Play { $name }
trial-moved-on = The game has gone on, and it is your move.
lines-title = Conditional moves
lines-tool = Saved: { $number }
lines-begin = Try a move for { $name }, and your answer. If you save the line, the server answers for you.
lines-answer = Now your answer.
lines-lost = This line loses the game.
lines-ready = Go on, or save this line. If { $name } follows it, the server plays your answers.
lines-save = Save line
lines-saved = This line is saved. Make it longer, or go back and try another.
lines-unsent = The server does not have your changes yet. They go out as soon as the connection is back.
lines-replaced = This takes the place of a line that had another answer.
lines-too-many = No more lines fit. Remove one first.
lines-none = None are saved. Your opponent never sees them.
lines-remove = Remove { $line }
lines-count =
    { $count ->
        [one] You have one line of conditional moves.
       *[other] You have { $count } lines of conditional moves.
    }
online-others-wait =
    { $count ->
        [one] Another game waits for you.
       *[other] { $count } other games wait for you.
    }

## Cancelling, and leaving

cancel-menu = Cancel the game…
cancel-question = Cancel this game?
cancel-alone = It ends with no winner, and counts for nothing. Until your second move you can decide that alone.
cancel-by-consent = If your opponent agrees, it ends with no winner, and counts for nothing.
cancel-yes = Cancel the game
cancel-ask = Ask to cancel
cancel-asked = You have asked to cancel the game.
cancel-asks = { $name } asks to cancel the game, with no winner.
cancel-denied = { $name } would rather play on.
cancel-done = Game cancelled
cancel-done-detail = It has no winner, and counts for nothing.
cancel-again = Start again
forget-advice = Unless you resign, your opponent is left waiting.
forget-resign = Resign and forget
forget-silently = Forget without resigning
forget-withdraw = Withdraw and forget

## Games by links

online-overtaken = This game had already gone on in another tab or window. The board now shows what was played there.
online-both-resigned = You both resigned. The earlier resignation counts, or at the same move that of the player on turn.

## The first screen

summary-left = { $time } left
summary-waiting = Not sent yet · { $name }
summary-resigning = Resignation not sent · { $name }
summary-cancel = { $name } asks to cancel
summary-cancelled = Cancelled · { $name }
summary-cut = not connected
