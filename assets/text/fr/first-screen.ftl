start-same-device = Même appareil
start-online = En ligne
start-clock = pendule { $minutes } min
start-clock-increment = pendule { $minutes } min + { $seconds } s
home-progress = Progrès
home-journey-done = Toutes les étapes sont faites
today-title = Aujourd’hui

options-section-sound = Son
options-section-play = Jeu
options-scale-largest = Le maximum pour cet écran
resize-kept = Votre partie en { $size } est conservée.
resize-go-back = Y revenir
