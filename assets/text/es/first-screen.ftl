start-same-device = Un dispositivo
start-online = En línea
start-clock = reloj de { $minutes } min
start-clock-increment = reloj de { $minutes } min + { $seconds } s
home-progress = Progreso
home-journey-done = Todas las paradas hechas
today-title = Hoy

options-section-sound = Sonido
options-section-play = Juego
options-scale-largest = El máximo para esta pantalla
resize-kept = Tu partida de { $size } queda guardada.
resize-go-back = Volver a ella
