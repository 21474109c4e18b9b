## Clocks

clock-yours = Tu reloj: { $time }
clock-theirs = Reloj de { $player }: { $time }
clock-at-least = al menos { $time }
clock-unknown = desconocido
clock-face-days = { $d }d { $h }h
clock-face-whole-days = { $d }d
clock-face-hours = { $h }h { $min }m
clock-face-minutes = { $min } min

new-clock-detail = De minutos o de días
new-pace = Ritmo
new-pace-live = Minutos
new-pace-days = Días en total
new-days-per-move = Días por jugada
new-days-per-move-detail = El tiempo no se acumula
new-days = Días por lado

## While the server does not answer

unsent-move = Sin enviar: { $name }
unsent-win = Jugada ganadora sin enviar: { $name }
unsent-resignation = Rendición sin enviar
unsent-cancel = Anulación sin enviar
unsent-seat = Sin enviar
unsent-no-answer = Esperando al servidor…
unsent-clock-runs = Tu reloj corre, salvo que el servidor esté caído.
unsent-clock-unknown = Se desconocen los relojes, y el tuyo puede estar corriendo.
access-waiting = tu jugada, aún sin jugar

## A premove

premove-set = Jugada anticipada: { $cell }. Se juega en cuanto { $name } haya jugado.
premove-cancel = Descartar

## Trying lines, and conditional moves

trial-title = Probar variantes
trial-tool = Probar
trial-subtitle = Solo tú lo ves · Sin motor
trial-clear = Reiniciar
trial-your-turn = Prueba jugadas de ambos lados. No se envía nada hasta que decidas jugar la primera.
trial-by-links = Prueba jugadas de ambos lados. No se envía ninguna.
trial-play = Jugar { $name }
trial-moved-on = La partida ha avanzado, y es tu turno.
lines-title = Jugadas condicionales
lines-tool = Guardadas: { $number }
lines-begin = Prueba una jugada de { $name } y tu respuesta. Si guardas la variante, el servidor responde por ti.
lines-answer = Ahora, tu respuesta.
lines-lost = Esta variante pierde la partida.
lines-ready = Sigue, o guarda esta variante. Si { $name } la sigue, el servidor juega tus respuestas.
lines-save = Guardar
lines-saved = Esta variante está guardada. Alárgala, o vuelve atrás y prueba otra.
lines-unsent = El servidor aún no tiene tus cambios. Se enviarán en cuanto vuelva la conexión.
lines-replaced = Esto sustituye a una variante que tenía otra respuesta.
lines-too-many = No caben más variantes. Quita una primero.
lines-none = No hay ninguna guardada. Tu rival nunca las ve.
lines-remove = Quitar { $line }
lines-count =
    { $count ->
        [one] Tienes una variante condicional.
       *[other] Tienes { $count } variantes condicionales.
    }
online-others-wait =
    { $count ->
        [one] Te espera otra partida.
       *[other] Te esperan otras { $count } partidas.
    }

## Cancelling, and leaving

cancel-menu = Anular la partida…
cancel-question = ¿Anular esta partida?
cancel-alone = Termina sin ganador y no cuenta. Antes de tu segunda jugada puedes decidirlo por tu cuenta.
cancel-by-consent = Si tu rival acepta, termina sin ganador y no cuenta.
cancel-yes = Anular la partida
cancel-ask = Proponer anularla
cancel-asked = Has propuesto anular la partida.
cancel-asks = { $name } propone anular la partida, sin ganador.
cancel-denied = { $name } prefiere seguir jugando.
cancel-done = Partida anulada
cancel-done-detail = No tiene ganador y no cuenta.
cancel-again = Empezar otra
forget-advice = Si no te rindes, tu rival se quedará esperando.
forget-resign = Rendirse y olvidarla
forget-silently = Olvidarla sin rendirse
forget-withdraw = Retirar y olvidar

## Games by links

online-overtaken = Esta partida ya había avanzado en otra pestaña o ventana. El tablero muestra ahora lo que se jugó allí.
online-both-resigned = Ambos se rindieron. Cuenta la primera rendición o, en la misma jugada, la de quien tenía el turno.

## The first screen

summary-left = quedan { $time }
summary-waiting = Sin enviar · { $name }
summary-resigning = Rendición sin enviar · { $name }
summary-cancel = { $name } propone anular
summary-cancelled = Anulada · { $name }
summary-cut = sin conexión
