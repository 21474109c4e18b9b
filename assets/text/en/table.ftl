### Across the table: a rival’s face, the first swap, the finish, and what a loss teaches.

meeting-kicker = A NEW RIVAL
mood-rest = { $name } is watching the board.
mood-thinks = { $name } is thinking.
mood-pleased = { $name } looks pleased.
mood-worried = { $name } looks worried.
mood-wins = { $name } is celebrating.
mood-loses = { $name } is downcast.

button-finish = Finish it
prompt-connected = You are connected. Only gaps are left, and each has two cells: if one is taken, take the other.
prompt-finishing = The last stones are falling.

prompt-swap-rule = The second player may take over the first stone instead of answering it. That keeps the start fair.
button-take-swap-back = Take it back

button-the-lesson = Lesson
takeaway-kicker = ONE THING TO LEARN
takeaway-looking = Looking for one thing to learn…
takeaway-mistake = Move { $number }, { $cell }. { $reason }
takeaway-missed-win = { $cell } would have won at once. Before each move, look whether one stone joins your edges.
takeaway-chased =
    { $count ->
        [one] You blocked once from right beside the last stone, and were stepped round. Block from further ahead.
       *[other] You blocked { $count } times from right beside the last stone, and were stepped round. Block from further ahead.
    }
takeaway-bridge = You lost both { $one } and { $two }, which cut your stones apart. When one such cell is taken, take the other.
takeaway-rim = You began on the rim, at { $cell }. A stone near the middle reaches much further.
takeaway-crawled =
    { $count ->
        [one] A stone touched your own. Longer steps cross the board twice as fast.
       *[other] { $count } stones in a row touched your own. Longer steps cross the board twice as fast.
    }
takeaway-outpaced = The other side got across first. Count the stones that each side needs, and mend your weakest place.
takeaway-unfinished = The game was not over yet. Even from behind, a threat can turn it.
