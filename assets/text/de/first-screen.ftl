start-same-device = Ein Gerät
start-online = Online
start-clock = Uhr { $minutes } Min.
start-clock-increment = Uhr { $minutes } Min. + { $seconds } s
home-progress = Fortschritt
home-journey-done = Alle Stationen geschafft
today-title = Heute

options-section-sound = Ton
options-section-play = Spiel
options-scale-largest = Mehr passt nicht auf diesen Bildschirm
resize-kept = Deine Partie auf { $size } bleibt erhalten.
resize-go-back = Zurück zu ihr
