## Inviting

name-friend = Your friend
online-invite = Invite a friend
online-create = Create the invitation
online-by-server = You get a link to send. Whoever opens it first plays you, live or over days, through { $host }.
online-by-links = You send each other a link after every move. It needs no server and no account, and has no clock.
online-prefer-links = Play by links
online-prefer-links-detail = With no server
options-server = Server for games with friends
options-server-field = Its address
options-server-bad = That is no address. One looks like hex.example.org or 192.168.1.20:8080.

share-invitation = Send this link, or let your friend scan it. Whoever comes later watches.
share-letter = Send this link to your friend. They answer with one of their own.
share-letter-pasted = Send this text to your friend, who pastes it into Hex and answers in the same way.
share-watch = Let others watch
share-watch-detail = Anyone with this link can watch, and cannot move.
share-seat = Move your seat
share-seat-detail = Open this on your other device. It works once, and whoever opens it plays in your place, so keep it to yourself.
share-seat-links = Open this on your other device, and go on there. Whoever opens it can play in your place.
share-loopback = This address works only on this computer. For a friend elsewhere, reach the server by its address on the network.
share-copy = Copy link
share-sheet = Share…
share-copied = The link is copied. Paste it into a message to your friend.

## Arriving

reaching-title = Connecting…
reaching-detail = The game is on { $host }.
reaching-lost = { $host } does not answer. Trying again…
reaching-barred = This game cannot be opened
connect-question = Connect to { $host }?
connect-detail = This game is kept on another server, which will see your address on the network and the name that you give.
connect-yes = Connect
connect-restored = The backup has games on this server, which is new to this device. It will see your address on the network.
connect-later = Not now
join-title = You are invited to a game
join-title-by = { $friend } invites you to a game
join-play = Play
join-watch = Only watch
replace-question = This link does not go on from your game
replace-detail = It changes an earlier move, or moves for you. That is as it should be only if you played on another device.
replace-yes = Go on from the link
replace-no = Keep my game
online-link-damaged = This link is damaged, or was cut short. Ask your friend to send all of it again.
online-link-newer = This link comes from a later version of Hex. Update the game, and open it again.
online-link-own = This is your own link. It is for your friend.
online-link-old = This link has nothing new.
online-seat-taken = Someone took the seat before you, so you are watching.
online-seat-moved = Your seat in a game has moved to another device.
online-seat-link-used = This link has moved its seat already. Make a new one on the device that has the seat.

## Playing

online-send = Send your move
online-send-again = Send again
online-unsent = Your friend sees this once you send it.
online-sent = { $name } answers with a link. Open it, or paste it here.
online-first-move = Make your first move. Then you get the link to send.
online-inviting = Waiting for your friend to open the invitation.
online-show-invitation = Show invitation
online-free-seat = The second seat is still free.
online-take-seat = Take the seat
online-watching = You are watching.
online-watchers = { $count } watching
online-joined = { $name } has joined.
online-lost = The connection is lost. Trying again…
online-lost-orders = The connection is lost. Your move goes out as soon as it is back.
online-restored = This game came from a backup. Connect to { $host } to go on.
online-not-played = Your move was not played. { $cause }
online-take-back = Take back
online-take-back-asked = You have asked to take back your move.
online-take-back-question = { $name } asks to take back a move.
online-take-back-denied = { $name } would rather let the move stand.
online-allow = Allow
online-decline = Decline
online-again-asked = Asked…
online-again-waiting = Waiting for { $name } to agree.
online-again-question = { $name } wants to play again.
online-say = Say
online-says = { $name }: “{ $words }”
online-link = Link
online-away = Away
online-here = Here
online-invited = Invited
online-to-move = To move
online-move-seat = Move to another device…
online-withdraw = Withdraw the invitation
online-forget = Forget this game…
forget-question = Forget this game?
forget-detail = Your seat is lost with it, so you cannot play on. Games that have ended stay in your library.
forget-yes = Forget it

greeting-title = Say something
greeting-hello = Hello!
greeting-good-luck = Good luck!
greeting-nice-move = Nice move!
greeting-back-soon = Back soon
greeting-good-game = Good game!
greeting-thanks = Thanks!

online-cause-gone = The server has no such game. An invitation that nobody takes expires.
online-cause-version = This game and its server are of different versions. Update the older one.
online-cause-stale = The game had moved on.
online-cause-over = The game had ended.
online-cause-games = The server takes no more new games from your network today.
online-cause-busy = The server is busy. Trying again…
online-cause-disk = The server cannot save anything just now. Its clocks stand still meanwhile.
online-cause-no-space = The server has no space for anything new. Games under way go on.
online-cause-damaged = The server’s copy of this game is damaged. Its owner may have a backup.
online-cause-other = The server says: { $cause }.

## The first screen, and the title

title-awaited =
    { $count ->
        [one] Your move · Hex
       *[other] Your move in { $count } games · Hex
    }
summary-your-move = Your move · { $name }
summary-their-move = { $name } to move
summary-unsent = Send your move · { $name }
summary-take-back = { $name } asks for a take-back
summary-again = { $name } wants to play again
summary-ended = Game over · { $name }
summary-invited = Your invitation is open
summary-gone = This game has expired
summary-restored = Restored · not connected
summary-move = move { $number }
summary-by-links = by links
summary-list = Games with friends
summary-count =
    { $count ->
        [one] { $count } game with a friend
       *[other] { $count } games with friends
    }
summary-count-awaited =
    { $count ->
        [0] None waits for you
        [one] One waits for you
       *[other] { $count } wait for you
    }
