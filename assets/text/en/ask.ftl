### Questions to the analysis board.

ask-kicker = ASK THE BOARD
ask-choose = Choose a group
ask-choose-detail = The solver says whether it connects.
ask-where = Where should { $cell } go?
ask-where-detail = Choose an edge, or another { $color } group.
ask-to = To { $to }
ask-question = From { $from } to { $to }
ask-working = Looking for a proof…
ask-connected = Connected
ask-connected-detail =
    { $cells ->
        [one] Even if { $color } moves first. It needs the marked cell.
       *[other] Even if { $color } moves first. It needs the { $cells } marked cells.
    }
ask-joined-detail = The stones already join them.
ask-first = Connected by moving first
ask-makes = { $color } connects with { $cell }.
ask-cuts = { $color } cuts with { $cell }.
ask-cut = Cut
ask-cut-detail = Even if { $color } moves first.
ask-unknown = Not known
ask-unknown-detail = The time ran out before a whole proof.
ask-end = End the question
ask-beyond-links = A group with no link drawn may still connect. In Analysis, the tool Ask finds out.

trial-make = Try to make it
trial-break = Try to break it
trial-fresh = Play { $color }, and the solver answers. The record stays as it is.
trial-reply = { $color } answered { $cell }.
trial-no-reply = { $color } has no answer.
trial-holds = The connection holds
trial-broken = The connection is broken
trial-go-on = Play it to the end.
trial-undo = Undo, and try another cell.
trial-walled-off = No way between them is left.
trial-again = Start again
trial-end = Stop trying

ladder-play = Play this ladder out
ladder-kicker = { $color }’s ladder from { $cell }
ladder-escapes = The ladder gets through
ladder-escapes-detail = It runs to { $last }. Then { $stone }, its escape, takes it to { $to }.
ladder-fails = The ladder fails
ladder-blocked-detail = It ends at { $last }, where { $stone } stops it.
ladder-side-detail = It ends at { $last }, with no stone that helps it.
ladder-hide = Hide the ladder
ladder-next = Next ladder
ladder-keep = Play these moves
