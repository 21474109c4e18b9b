# A club’s task, kept profiles, the table of stars and the projector.

class-projector = Projector
class-set-task = Set a task…
class-stars = Class progress
class-task = The club’s task
class-task-open = Open the task
class-task-newer = The club’s task needs a later version of Hex.
class-no-task = No task
class-solved = { $count } solved
class-challenges = Challenges
class-practice = More practice
class-keep = Keep members’ progress with the club
class-keep-detail = Each member is asked first. They can then go on from any device, and you see their stars here.
class-keep-off-question = Erase every member’s kept progress?
class-keep-off-detail = Each keeps only what is on their own device.
class-overview = Overview
class-sheet-previous = Previous columns
class-sheet-next = Next columns
class-task-column = Task: { $title }
class-total = All stars
class-cell =
    { $stars ->
        [one] { $title }: { $stars } star
       *[other] { $title }: { $stars } stars
    }
class-nobody = Nobody has joined yet.
class-not-kept = Has not agreed yet
keep-offer = This club can keep your progress, so that you can go on from any tablet.
keep-menu-start = Keep my progress…
keep-menu-stop = Stop keeping my progress…
keep-question = Keep your progress with the club?
keep-detail = The organiser will see your stars, and how many of the task’s puzzles you have solved. The club’s server will hold your results, ratings and puzzles. The organiser can also bring them to a new device. You can stop at any time in the club’s menu, which erases them there.
keep-here =
    { $stars ->
        [one] On this device, “{ $profile }” has { $stars } star.
       *[other] On this device, “{ $profile }” has { $stars } stars.
    }
keep-yes = Keep it
keep-yes-mine = That is me: keep it
keep-yes-fresh = That is someone else: start my own
keep-no = Not now
keep-stop-question = Stop keeping your progress?
keep-stop-detail = The club erases its copy, and the organiser no longer sees your stars. What is on this device stays.
keep-stop-yes = Stop and erase
keep-welcome-back = Welcome back
keep-other-here = The club has your progress. What is on this device may be someone else’s, so it stays apart.
keep-go-on-as = Go on as { $name }
keep-merge = This device’s is mine too…
keep-merge-question = Join the two?
keep-merge-detail = That is added to your progress in the club, and the two cannot be parted again.
keep-merge-yes = Join them
keep-fault = Progress is not being kept
keep-too-large = Your progress is too large for a club to keep. It is safe on this device, and a backup carries it to another.
keep-newer = The club’s copy comes from a later version of Hex. Update the game to go on with it.
keep-damaged = The club’s copy is damaged. To replace it, stop keeping your progress in the club’s menu, and begin again.
projector-join = Scan, or open this address, choose Clubs and type the code
projector-closed = The door is closed
projector-present = Here: { $count }
projector-entered = In the tournament: { $count }
projector-show-code = Show the code
projector-round = Round { $round } of { $rounds }
projector-next-round = Next in { $seconds } s
projector-waiting = Waiting for players
projector-finished = Final standings
projector-bye = { $name } sits out
projector-forfeit = Won by forfeit
projector-void = No result
projector-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
projector-board =
    { $stones ->
        [one] Board with { $stones } stone
       *[other] Board with { $stones } stones
    }
