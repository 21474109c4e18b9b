meeting-kicker = NUEVO RIVAL
mood-rest = { $name } observa el tablero.
mood-thinks = { $name } está pensando.
mood-pleased = { $name } sonríe con satisfacción.
mood-worried = { $name } pone cara de preocupación.
mood-wins = { $name } lo celebra.
mood-loses = { $name } baja la cabeza.

button-finish = Rematar
prompt-connected = Tienes la conexión. Solo quedan huecos de dos casillas: si ocupan una, ocupa la otra.
prompt-finishing = Caen las últimas piedras.

prompt-swap-rule = Quien juega segundo puede quedarse con la primera piedra en vez de responder. Así el comienzo es justo.
button-take-swap-back = Deshacerlo

button-the-lesson = Lección
takeaway-kicker = ALGO QUE APRENDER
takeaway-looking = Buscando algo que aprender…
takeaway-mistake = Jugada { $number }, { $cell }. { $reason }
takeaway-missed-win = { $cell } ganaba al instante. Antes de cada jugada, mira si una piedra une tus bordes.
takeaway-chased =
    { $count ->
        [one] Bloqueaste una vez justo al lado de la última piedra y te rodearon. Bloquea desde más lejos.
       *[other] Bloqueaste { $count } veces justo al lado de la última piedra y te rodearon. Bloquea desde más lejos.
    }
takeaway-bridge = Perdiste { $one } y { $two }, y tus piedras quedaron separadas. Si ocupan una de esas casillas, ocupa la otra.
takeaway-rim = Empezaste en el borde, en { $cell }. Una piedra cerca del centro llega mucho más lejos.
takeaway-crawled =
    { $count ->
        [one] Una piedra tocaba las tuyas. Con pasos largos se cruza el doble de rápido.
       *[other] { $count } piedras seguidas tocaban las tuyas. Con pasos largos se cruza el doble de rápido.
    }
takeaway-outpaced = El otro bando cruzó antes. Cuenta las piedras que necesita cada uno y refuerza tu punto más débil.
takeaway-unfinished = La partida aún no había terminado. Incluso en desventaja, una amenaza puede darle la vuelta.
