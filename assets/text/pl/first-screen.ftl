start-same-device = Jeden ekran
start-online = Online
start-clock = zegar { $minutes } min
start-clock-increment = zegar { $minutes } min + { $seconds } s
home-progress = Postępy
home-journey-done = Wszystkie etapy ukończone
today-title = Dzisiaj

options-section-sound = Dźwięk
options-section-play = Gra
options-scale-largest = Więcej ten ekran nie zmieści
resize-kept = Partia { $size } jest zachowana.
resize-go-back = Wróć do niej
