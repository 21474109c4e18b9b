## Finding and joining a club

home-club = Club
clubs-title = Clubs
clubs-subtitle = Find opponents, and play tournaments
clubs-others = Other clubs…
club-offline = Not connected
club-join = Join a club
club-join-hint = Your teacher or organiser has the code.
club-code-field = Code or link
club-server = Server
club-server-field = The server’s address
club-server-needed = A club lives on a server. Type its address, or paste the club’s link.
club-join-go = Find the club
club-lobby = Open lobby
club-lobby-hint = Needs no code
club-create = Make a club
club-create-hint = For a class, a team or your friends
club-name = The club’s name
club-create-detail = You will be its organiser, and need not play. It is kept on { $host }.
club-create-yes = Make the club
club-join-detail = The members see your name, your rating and your games. They are kept on { $host } until you leave.
club-join-yes = Join
club-join-refused = That did not let you in
club-join-name-taken = If that is you, ask the organiser for a pass.
club-join-link-dead = This link no longer works. Ask the organiser for a pass.
club-link-damaged = This link to a club is damaged, or was cut short.
club-connect-detail = This club is kept on another server, which will see your address on the network and the name that you give.
club-reaching = The club is on { $host }.

## A club's page

club-you-are = You are { $member }
club-rating = Rating { $rating }
club-restored = This club came from a backup. Connect to { $host } to go on. It will see your address on the network.
club-retrying = Trying again…
club-enter-code = Enter a code
club-play = Play a game
club-seek = Find an opponent
club-other-terms = Other terms…
club-seeking = Looking for an opponent…
club-opens-by-itself = You need not wait here. Hex tells you when your game begins.
club-play-rival = Play a rival meanwhile
club-your-game = Your game against { $opponent }
club-to-game = Go to the game
club-game-ready = Your game against { $opponent } has begun.
club-games = Games to watch
club-terms-rated = rated
club-rated = Rated
club-rated-detail = Moves the ratings in this club
club-show-all = Show all { $total }
club-show-fewer = Show fewer
club-news = { $club }: { $news }

## A club's game

club-back = Back to the club
club-first-move = Make your first move within { $time }.
club-first-move-other = { $name } has { $time } for a first move.
club-first-move-seat = Move within { $time }

## Challenges

club-challenges = Open challenges
club-challenge = Challenge…
club-challenge-title = Challenge { $member }
club-challenge-anyone = Challenge anyone
club-challenge-anyone-detail = The first member to accept plays you. To challenge one member, press their name.
club-challenge-send = Send the challenge
club-challenge-waiting = You have challenged { $member }
club-challenge-open = Your challenge is open
club-challenged = { $member } challenges you
club-accept = Accept
club-accept-from = Accept the challenge of { $member }
club-handicap-to = Stones for { $member }
club-handicap-for =
    { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    } for { $member }
club-handicap-suggested =
    By your ratings, { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    } would make an even game.
club-handicap-unrated = A game with a handicap is not rated.

## Members

club-members =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
club-here = { $number } here
club-former-member = Former member
club-member-playing = Playing
club-organiser = Organiser
club-organiser-detail = Can do all that you can
club-rated-games =
    { $count ->
        [one] { $count } rated game
       *[other] { $count } rated games
    }
club-member-name = Name
club-rename = Rename
club-pass = Give a pass…
club-pass-hint = For a new or a wiped device
club-pass-title = A pass for { $member }
club-pass-detail = Whoever scans this or types the code becomes { $member }, and the old device is shut out. It works once, within a week.
club-pass-used = The pass for { $member } is no longer needed.
club-remove-menu = Remove from the club…
club-remove-question = Remove { $member }?
club-remove-detail = Their games are resigned, and their name, rating and kept profile are erased. To keep them out, change the code too.
club-remove-yes = Remove

## The organiser

club-code-kicker = THE CLUB’S CODE
club-closed-kicker = THE DOOR IS CLOSED
club-invite = Invite…
club-invite-title = Join the club
club-invite-detail = Scan this. Or open { $address }, choose Clubs and type the code.
club-door = Door open
club-door-open = Anyone with the code can join
club-door-closed = Nobody new can join
club-new-code-menu = New code…
club-new-code-question = Change the code?
club-new-code-detail = The old code, its link and its QR code stop working. Every member stays.
club-new-code-yes = Change it
club-settings-menu = Club settings…
club-settings = Club settings
club-quick-terms = The games of “Find an opponent”
club-save = Save
club-delete-menu = Delete the club…
club-delete-question = Delete { $club }?
club-delete-detail = Its members, ratings, games, tournaments and kept profiles are erased from the server, for everyone and for good.
club-delete-yes = Delete it

## Another device, and leaving

club-private-menu = Use another device…
club-private-title = Your private link
club-private-detail = Open this on your other device. Whoever has it is you in this club, so keep it to yourself.
club-leave-menu = Leave the club…
club-leave-question = Leave { $club }?
club-leave-detail = Your games there are resigned, and the club erases your name, your rating and any profile that it keeps. What is on this device stays.
club-leave-yes = Leave and erase
club-left = You are no longer in { $club }.
club-forget = Forget this club…
club-forget-question = Forget { $club }?
club-forget-detail = It leaves this device, and the club is not told. To come back as the same member, you need your private link or a pass.
club-forget-yes = Forget it
club-profile-removal = This device also forgets their clubs.

## What can go wrong

error-save-clubs = Your clubs could not be saved: { $cause }.
club-not-connected = There is no connection to the club, so that was not done.
club-unanswered = The connection broke before the club answered. Check whether that was done.
club-cause-no-club = This club is gone. It was deleted, or nobody visited it for a long time.
club-cause-not-a-code = A code has eight letters and digits, and never 0, 1, I, L or O.
club-cause-wrong-code = No club has this code. Check each letter, or ask for a new one.
club-cause-guesses = Too many wrong codes have come from your network. Wait a minute, and try again.
club-cause-no-lobby = This server has no open lobby.
club-cause-name-needed = Type a name.
club-cause-name-taken = Someone in the club has this name already.
club-cause-door = The club takes no new members just now. Ask its organiser to open the door.
club-cause-full = There is no room for more people. The limit is { $most }.
club-cause-clubs = The server takes no more new clubs from your network today.
club-cause-joins = The server takes no more new members from your network today.
club-cause-games = The server takes no more new games from this club today.
club-cause-not-a-member = This device is no longer in the club. Its member has left, was removed, or has used a pass elsewhere.
club-cause-not-an-organiser = Only an organiser can do that.
club-cause-last-organiser = A club needs an organiser. Name another first, or delete the club.
club-cause-lobby = The server’s open lobby keeps its code, and cannot be deleted.
club-cause-gone = It is too late for that.
club-cause-busy = One of you is in a live game, or has too many games.
club-cause-too-few = A tournament needs at least two players who are here.
club-cause-profile = Your profile was changed on another device.
club-cause-screens = Too many screens show this club’s boards. The limit is { $most }.
