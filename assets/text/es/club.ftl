## Finding and joining a club

home-club = Club
clubs-title = Clubes
clubs-subtitle = Encuentra rivales y juega torneos
clubs-others = Otros clubes…
club-offline = Sin conexión
club-join = Únete a un club
club-join-hint = El código lo tiene tu docente o quien organiza.
club-code-field = Código o enlace
club-server = Servidor
club-server-field = Dirección del servidor
club-server-needed = Un club vive en un servidor. Escribe su dirección o pega el enlace del club.
club-join-go = Buscar el club
club-lobby = Sala abierta
club-lobby-hint = Sin código
club-create = Crear un club
club-create-hint = Para una clase, un equipo o tus amigos
club-name = Nombre del club
club-create-detail = Tú lo organizas y no hace falta que juegues. Se guarda en { $host }.
club-create-yes = Crear el club
club-join-detail = Los miembros verán tu nombre, tus puntos y tus partidas. Se guardan en { $host } hasta que te vayas.
club-join-yes = Unirme
club-join-refused = No has podido entrar
club-join-name-taken = Si eres tú, pide un pase a quien organiza.
club-join-link-dead = Este enlace ya no funciona. Pide un pase a quien organiza.
club-link-damaged = Este enlace a un club está dañado o incompleto.
club-connect-detail = Este club está en otro servidor, que verá tu dirección de red y el nombre que indiques.
club-reaching = El club está en { $host }.

## A club's page

club-you-are = Eres { $member }
club-rating = Puntos: { $rating }
club-restored = Este club viene de una copia. Conéctate a { $host } para seguir. Verá tu dirección de red.
club-retrying = Reintentando…
club-enter-code = Escribir un código
club-play = Juega una partida
club-seek = Buscar rival
club-other-terms = Otra partida…
club-seeking = Buscando rival…
club-opens-by-itself = No hace falta que esperes aquí. Hex te avisa cuando empiece tu partida.
club-play-rival = Jugar mientras tanto
club-your-game = Tu partida contra { $opponent }
club-to-game = Ir a la partida
club-game-ready = Ha empezado tu partida contra { $opponent }.
club-games = Partidas para mirar
club-terms-rated = puntuable
club-rated = Puntuable
club-rated-detail = Cambia los puntos en este club
club-show-all = Mostrar todo ({ $total })
club-show-fewer = Mostrar menos
club-news = { $club }: { $news }

## A club's game

club-back = Volver al club
club-first-move = Haz tu primera jugada antes de { $time }.
club-first-move-other = { $name } tiene { $time } para su primera jugada.
club-first-move-seat = Juega antes de { $time }

## Challenges

club-challenges = Retos abiertos
club-challenge = Retar…
club-challenge-title = Retar a { $member }
club-challenge-anyone = Reto abierto
club-challenge-anyone-detail = Juega contigo el primer miembro que acepte. Para retar a alguien en concreto, pulsa su nombre.
club-challenge-send = Enviar el reto
club-challenge-waiting = Has retado a { $member }
club-challenge-open = Tu reto está abierto
club-challenged = { $member } te reta
club-accept = Aceptar
club-accept-from = Aceptar el reto de { $member }
club-handicap-to = Piedras para { $member }
club-handicap-for =
    { $stones ->
        [one] { $stones } piedra
       *[other] { $stones } piedras
    } para { $member }
club-handicap-suggested =
    Según los puntos, con { $stones ->
        [one] { $stones } piedra
       *[other] { $stones } piedras
    } la partida sería igualada.
club-handicap-unrated = Una partida con hándicap no puntúa.

## Members

club-members =
    { $count ->
        [one] { $count } miembro
       *[other] { $count } miembros
    }
club-here = { $number } aquí
club-former-member = Antiguo miembro
club-member-playing = Jugando
club-organiser = Organiza
club-organiser-detail = Puede hacer lo mismo que tú
club-rated-games =
    { $count ->
        [one] { $count } partida puntuable
       *[other] { $count } partidas puntuables
    }
club-member-name = Nombre
club-rename = Renombrar
club-pass = Dar un pase…
club-pass-hint = Para un dispositivo nuevo o borrado
club-pass-title = Pase para { $member }
club-pass-detail = Quien escanee esto o escriba el código será { $member }, y el dispositivo anterior quedará fuera. Sirve una vez, durante una semana.
club-pass-used = El pase de { $member } ya no hace falta.
club-remove-menu = Quitar del club…
club-remove-question = ¿Quitar a { $member }?
club-remove-detail = Se abandonan sus partidas y se borran su nombre, sus puntos y su perfil guardado. Para que no vuelva, cambia también el código.
club-remove-yes = Quitar

## The organiser

club-code-kicker = CÓDIGO DEL CLUB
club-closed-kicker = LA PUERTA ESTÁ CERRADA
club-invite = Invitar…
club-invite-title = Únete al club
club-invite-detail = Escanea esto. O abre { $address }, elige Clubes y escribe el código.
club-door = Puerta abierta
club-door-open = Cualquiera con el código puede unirse
club-door-closed = Nadie nuevo puede unirse
club-new-code-menu = Código nuevo…
club-new-code-question = ¿Cambiar el código?
club-new-code-detail = El código anterior, su enlace y su QR dejan de servir. Todos los miembros siguen.
club-new-code-yes = Cambiarlo
club-settings-menu = Ajustes del club…
club-settings = Ajustes del club
club-quick-terms = Partidas de «Buscar rival»
club-save = Guardar
club-delete-menu = Eliminar el club…
club-delete-question = ¿Eliminar { $club }?
club-delete-detail = Sus miembros, puntos, partidas, torneos y perfiles guardados se borran del servidor, para todos y para siempre.
club-delete-yes = Eliminarlo

## Another device, and leaving

club-private-menu = Usar otro dispositivo…
club-private-title = Tu enlace privado
club-private-detail = Ábrelo en tu otro dispositivo. Quien lo tenga será tú en este club, así que no lo compartas.
club-leave-menu = Salir del club…
club-leave-question = ¿Salir de { $club }?
club-leave-detail = Abandonas tus partidas allí, y el club borra tu nombre, tus puntos y el perfil que guarde. Lo que hay en este dispositivo se conserva.
club-leave-yes = Salir y borrar
club-left = Ya no estás en { $club }.
club-forget = Olvidar este club…
club-forget-question = ¿Olvidar { $club }?
club-forget-detail = Desaparece de este dispositivo sin avisar al club. Para volver como el mismo miembro necesitas tu enlace privado o un pase.
club-forget-yes = Olvidarlo
club-profile-removal = Este dispositivo también olvida sus clubes.

## What can go wrong

error-save-clubs = No se pudieron guardar tus clubes: { $cause }.
club-not-connected = No hay conexión con el club, así que no se ha hecho.
club-unanswered = La conexión se cortó antes de que el club respondiera. Comprueba si se hizo.
club-cause-no-club = Este club ya no existe. Se eliminó, o nadie lo visitó en mucho tiempo.
club-cause-not-a-code = Un código tiene ocho letras y cifras, y nunca 0, 1, I, L ni O.
club-cause-wrong-code = Ningún club tiene este código. Revisa cada letra o pide uno nuevo.
club-cause-guesses = Han llegado demasiados códigos erróneos desde tu red. Espera un minuto y vuelve a probar.
club-cause-no-lobby = Este servidor no tiene sala abierta.
club-cause-name-needed = Escribe un nombre.
club-cause-name-taken = Alguien del club ya tiene este nombre.
club-cause-door = El club no admite miembros ahora. Pide a quien organiza que abra la puerta.
club-cause-full = No cabe más gente. El límite es { $most }.
club-cause-clubs = El servidor no acepta hoy más clubes nuevos desde tu red.
club-cause-joins = El servidor no acepta hoy más miembros nuevos desde tu red.
club-cause-games = El servidor no acepta hoy más partidas nuevas de este club.
club-cause-not-a-member = Este dispositivo ya no está en el club. Su miembro se fue, lo quitaron o usó un pase en otro sitio.
club-cause-not-an-organiser = Solo puede hacerlo quien organiza.
club-cause-last-organiser = Un club necesita quien lo organice. Nombra antes a otra persona o elimina el club.
club-cause-lobby = La sala abierta del servidor conserva su código y no se puede eliminar.
club-cause-gone = Ya es tarde para eso.
club-cause-busy = Uno de los dos está jugando o tiene demasiadas partidas.
club-cause-too-few = Un torneo necesita al menos dos jugadores presentes.
club-cause-profile = Tu perfil se cambió en otro dispositivo.
club-cause-screens = Demasiadas pantallas muestran los tableros de este club. El límite es { $most }.
