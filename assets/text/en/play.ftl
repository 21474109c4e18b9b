### The first screen, and a game. Beside a player’s $name, $who is "you" or "other".

title = Hex

separator-facts = { " · " }
separator-sentences = { " " }
separator-list = { ", " }

board-size = { $width } × { $height }

home-tagline = Join your two edges. Someone always does.
home-computer = Play the computer
home-new-game = New game…
home-continue = Continue · move { $number }
home-continue-against = Continue · move { $number } against { $name }
home-continue-match = Continue · match at { $one }–{ $two }
home-against = Against { $name }
home-last-game = See your last game
home-puzzles-detail = Rating { $rating }
home-guided = New to Hex? Play a guided game
home-skip = Skip the guided game
home-clock = { $minutes }+{ $increment }
home-handicap = handicap { $stones }
home-computer-opens = The computer opens
home-other-opens = { $name } opens
home-lot-opens = A lot decides who opens

terms-you-open = you open
terms-computer-opens = the computer opens
terms-opens = { $player } opens
terms-lot-opens = a lot decides who opens
terms-no-clock = no clock
terms-helped = help for { $player }

color-blue = Blue
color-vermilion = Vermilion
color-red = Red
color-black = Black
color-white = White

direction-vertical = top to bottom
direction-horizontal = left to right
direction-falling = top left to bottom right
direction-rising = top right to bottom left

name-you = You
name-player = Player { $number }
name-level = Level { $level }

move-swap = swap
move-pass = pass
move-resign = resign

rules-classic = Classic
rules-arena = Arena
rules-no-swap = No swap
rules-custom = Own rules

seat-your-move = Your move
seat-thinking = Thinking
seat-waiting = Waiting
seat-winner = Winner
seat-status = { $state } · { $edges }
seat-score = { $one } – { $two }
match-score = { $left } { $one } – { $two } { $right }
seat-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
seat-best-of = best of { $games }
seat-paused = Paused

prompt-goal-you = You are { $color }: join { $edges }.
prompt-goal = { $color } joins { $edges }.
prompt-turn =
    { $who ->
        [you] Your move
       *[other] { $name } to move
    }
prompt-typed = { $text }   ·   Enter plays it, Esc clears it
prompt-swap-sides = Take over { $color } and its stone on { $cell }, or play a move of your own.
prompt-swap-pieces = Take this stone for { $color }, mirrored to { $cell }, or play a move of your own.
prompt-swap-in-place = Take this stone for { $color } where it stands, or play a move of your own.
prompt-swapped-you =
    { $who ->
        [you] You swapped. You are now { $color }: { $edges }.
       *[other] { $name } swapped. You are now { $color }: { $edges }.
    }
prompt-swapped-other = { $name } swapped. { $other } is now { $color }: { $edges }.
prompt-swapped-pieces =
    { $who ->
        [you] You swapped, and took the first stone to { $cell }.
       *[other] { $name } swapped, and took the first stone to { $cell }.
    }
prompt-passed =
    { $who ->
        [you] You passed.
       *[other] { $name } passed.
    }
prompt-hint-wanted = Looking for a good move…
prompt-looking = You are looking at game { $number }.
prompt-paused = The game is paused.
prompt-practice = This is practice. The result stands.

refused-not-a-cell = “{ $text }” is not a cell. Type a letter and a number, such as e5.
refused-off-board = This board has no { $cell }.
refused-swap = There is no swap on offer now.
refused-pass = These rules have no pass.
refused-third-pass = Both players have passed, so this move must be a stone.

result-kicker = RESULT
result-kicker-first = YOUR FIRST WIN AGAINST { $rival }
result-kicker-training = TRAINING · NOT COUNTED
result-kicker-practice = PRACTICE · NOT COUNTED
result-won =
    { $who ->
        [you] You won
       *[other] { $name } won
    }
result-won-match =
    { $who ->
        [you] You won the match { $one }–{ $two }
       *[other] { $name } won the match { $one }–{ $two }
    }
result-connected = { $color } joined { $edges }.
result-resigned =
    { $who ->
        [you] You resigned.
       *[other] { $name } resigned.
    }
result-forfeited =
    { $who ->
        [you] You forfeited.
       *[other] { $name } forfeited.
    }
result-time =
    { $who ->
        [you] You ran out of time.
       *[other] { $name } ran out of time.
    }
result-recorded = The record does not say how.

tally-moves =
    { $count ->
        [one] Move
       *[other] Moves
    }
tally-wins =
    { $count ->
        [one] Win
       *[other] Wins
    }
tally-run = In a row
tally-rating = Rating { $change }
tally-chain =
    { $count ->
        [one] Stone in the chain
       *[other] Stones in the chain
    }

moves-training = Training
moves-strict = Strict
moves-none = Click a cell, or type its name and press Enter.
moves-earlier =
    { $who ->
        [you] Game { $number } · You won
       *[other] Game { $number } · { $name } won
    }

access-board = Board
access-entry = Type a move, such as e5
access-cell = { $cell }, { $stone }
access-empty = empty

say-began = New game on { $size }. { $seats }
say-seat = { $name }: { $color }, { $edges }.
say-played = { $color } played { $cell }.
say-swapped = Swapped. The stone is on { $cell }. { $seats }
say-passed = { $color } passed.
say-taken = { $cell } is taken.
say-refused = { $cell } cannot be played now.
say-back = Went back. { $color } to move.
say-time = { $color } is short of time.
say-headed = { $headline }. { $detail }
