start-same-device = Same device
start-online = Online
# Their spaces do not break, so that a clock stays on one line.
start-clock = { $minutes } min clock
start-clock-increment = { $minutes } min + { $seconds } s clock
home-progress = Progress
home-journey-done = Every stop is done
today-title = Today

options-section-sound = Sound
options-section-play = Play
options-scale-largest = The most that this screen holds
resize-kept = Your { $size } game is kept.
resize-go-back = Back to it
