# Links to lessons, stops of the journey and sets of puzzles.

task-link-menu = Link and QR code…
task-link-detail = Whoever scans the code or opens the link starts right here.
task-link-pasted = Whoever pastes this text into Hex starts right here. With a server under Options, it opens in a browser too.
task-link-unknown = This version of Hex has nothing called “{ $id }”. The link may have been cut short, or may come from a later version.
task-sizes = Size { $range }
task-levels = Level { $range }
