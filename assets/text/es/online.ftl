name-friend = Tu amigo
online-invite = Invitar a un amigo
online-create = Crear la invitación
online-by-server = Recibes un enlace para enviar. Quien lo abra primero juega contigo, en vivo o a lo largo de varios días, a través de { $host }.
online-by-links = Cada uno envía un enlace al otro después de su jugada. No hace falta servidor ni cuenta, y no hay reloj.
online-prefer-links = Jugar por enlaces
online-prefer-links-detail = Sin servidor
options-server = Servidor para jugar con amigos
options-server-field = Su dirección
options-server-bad = Eso no es una dirección. Debe ser como hex.example.org o 192.168.1.20:8080.

share-invitation = Envía este enlace, o deja que tu amigo lo escanee. Quien llegue después podrá mirar.
share-letter = Envía este enlace a tu amigo. Te responderá con otro.
share-letter-pasted = Envía este texto a tu amigo, que lo pegará en Hex y te responderá de la misma forma.
share-watch = Dejar que otros miren
share-watch-detail = Cualquiera con este enlace puede mirar, pero no jugar.
share-seat = Trasladar tu puesto
share-seat-detail = Abre esto en tu otro dispositivo. Funciona una sola vez, y quien lo abra jugará en tu lugar, así que no lo compartas.
share-seat-links = Abre esto en tu otro dispositivo y sigue allí. Quien lo abra podrá jugar en tu lugar.
share-loopback = Esta dirección solo funciona en este equipo. Para jugar con alguien en otro lugar, conéctate al servidor por su dirección de red.
share-copy = Copiar enlace
share-sheet = Compartir…
share-copied = Enlace copiado. Pégalo en un mensaje para tu amigo.

reaching-title = Conectando…
reaching-detail = La partida está en { $host }.
reaching-lost = { $host } no responde. Reintentando…
reaching-barred = No se puede abrir esta partida
connect-question = ¿Conectar con { $host }?
connect-detail = Esta partida está en otro servidor, que verá tu dirección de red y el nombre que indiques.
connect-yes = Conectar
connect-restored = La copia tiene partidas en este servidor, que es nuevo para este dispositivo. Verá tu dirección de red.
connect-later = Ahora no
join-title = Te invitan a una partida
join-title-by = { $friend } te invita a una partida
join-play = Jugar
join-watch = Solo mirar
replace-question = Este enlace no continúa tu partida
replace-detail = Cambia una jugada anterior, o juega por ti. Eso solo es normal si jugaste en otro dispositivo.
replace-yes = Seguir desde el enlace
replace-no = Conservar la mía
online-link-damaged = Este enlace está dañado o incompleto. Pide a tu amigo que vuelva a enviarlo entero.
online-link-newer = Este enlace es de una versión más reciente de Hex. Actualiza el juego y vuelve a abrirlo.
online-link-own = Este enlace es el tuyo. Es para tu amigo.
online-link-old = Este enlace no trae nada nuevo.
online-seat-taken = Alguien ocupó el puesto antes que tú, así que estás mirando.
online-seat-moved = Tu puesto en una partida se ha trasladado a otro dispositivo.
online-seat-link-used = Este enlace ya trasladó su puesto. Crea otro en el dispositivo que lo tiene ahora.

online-send = Enviar tu jugada
online-send-again = Reenviar
online-unsent = Tu amigo la verá cuando la envíes.
online-sent = { $name } responderá con un enlace. Ábrelo o pégalo aquí.
online-first-move = Haz tu primera jugada. Luego tendrás el enlace para enviar.
online-inviting = Esperando a que tu amigo abra la invitación.
online-show-invitation = Ver invitación
online-free-seat = El segundo puesto sigue libre.
online-take-seat = Ocupar el puesto
online-watching = Estás mirando.
online-watchers = { $count } mirando
online-joined = { $name } se ha unido.
online-lost = Se perdió la conexión. Reintentando…
online-lost-orders = Se perdió la conexión. Tu jugada se enviará en cuanto vuelva.
online-restored = Esta partida viene de una copia. Conecta con { $host } para seguir.
online-not-played = Tu jugada no se realizó. { $cause }
online-take-back = Deshacer
online-take-back-asked = Has pedido deshacer tu jugada.
online-take-back-question = { $name } pide deshacer una jugada.
online-take-back-denied = { $name } prefiere dejar la jugada como está.
online-allow = Aceptar
online-decline = Rechazar
online-again-asked = Pedida…
online-again-waiting = Esperando a que { $name } acepte.
online-again-question = { $name } quiere jugar otra vez.
online-say = Decir
online-says = { $name }: «{ $words }»
online-link = Enlace
online-away = Ausente
online-here = Aquí
online-invited = Invitado
online-to-move = Le toca
online-move-seat = Pasar a otro dispositivo…
online-withdraw = Retirar la invitación
online-forget = Olvidar esta partida…
forget-question = ¿Olvidar esta partida?
forget-detail = Pierdes tu puesto, así que no podrás seguir jugando. Las partidas terminadas siguen en tu biblioteca.
forget-yes = Olvidarla

greeting-title = Di algo
greeting-hello = ¡Hola!
greeting-good-luck = ¡Suerte!
greeting-nice-move = ¡Buena jugada!
greeting-back-soon = Ya vuelvo
greeting-good-game = ¡Buena partida!
greeting-thanks = ¡Gracias!

online-cause-gone = El servidor no tiene esa partida. Una invitación que nadie acepta acaba caducando.
online-cause-version = Este juego y su servidor tienen versiones distintas. Actualiza el más antiguo.
online-cause-stale = La partida ya había avanzado.
online-cause-over = La partida ya había terminado.
online-cause-games = El servidor no acepta hoy más partidas nuevas desde tu red.
online-cause-busy = El servidor está ocupado. Reintentando…
online-cause-disk = El servidor no puede guardar nada en este momento. Mientras tanto, sus relojes están parados.
online-cause-no-space = El servidor no tiene espacio para nada nuevo. Las partidas en curso continúan.
online-cause-damaged = La copia de esta partida en el servidor está dañada. Quien lo administra quizá tenga una copia de seguridad.
online-cause-other = El servidor dice: { $cause }.

title-awaited =
    { $count ->
        [one] Tu turno · Hex
       *[other] Tu turno en { $count } partidas · Hex
    }
summary-your-move = Tu turno · { $name }
summary-their-move = Juega { $name }
summary-unsent = Envía tu jugada · { $name }
summary-take-back = { $name } pide deshacer
summary-again = { $name } quiere jugar otra vez
summary-ended = Terminada · { $name }
summary-invited = Tu invitación sigue abierta
summary-gone = Esta partida ha caducado
summary-restored = Restaurada · sin conectar
summary-move = jugada { $number }
summary-by-links = por enlaces
summary-list = Partidas con amigos
summary-count =
    { $count ->
        [one] { $count } partida con amigos
       *[other] { $count } partidas con amigos
    }
summary-count-awaited =
    { $count ->
        [0] Ninguna te espera
        [one] Una te espera
       *[other] { $count } te esperan
    }
