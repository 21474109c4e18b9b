ask-kicker = PREGUNTA AL TABLERO
ask-choose = Elige un grupo
ask-choose-detail = El solucionador dirá si conecta.
ask-where = ¿Adónde debe llegar { $cell }?
ask-where-detail = Elige un borde u otro grupo de { $color }.
ask-to = Hasta { $to }
ask-question = De { $from } hasta { $to }
ask-working = Buscando una prueba…
ask-connected = Conectado
ask-connected-detail =
    { $cells ->
        [one] Aunque empiece { $color }. Necesita la casilla marcada.
       *[other] Aunque empiece { $color }. Necesita las { $cells } casillas marcadas.
    }
ask-joined-detail = Las piedras ya los unen.
ask-first = Conecta si juega primero
ask-makes = { $color } conecta con { $cell }.
ask-cuts = { $color } corta con { $cell }.
ask-cut = Cortado
ask-cut-detail = Aunque empiece { $color }.
ask-unknown = No se sabe
ask-unknown-detail = El tiempo se acabó antes de una prueba completa.
ask-end = Cerrar la pregunta
ask-beyond-links = Un grupo sin enlace dibujado aún puede conectar. En Análisis, «Preguntar» lo averigua.

trial-make = Intenta conectar
trial-break = Intenta cortar
trial-fresh = Juega con { $color } y el solucionador responde. La partida no cambia.
trial-reply = { $color } respondió { $cell }.
trial-no-reply = { $color } no tiene respuesta.
trial-holds = La conexión aguanta
trial-broken = La conexión está rota
trial-go-on = Juégalo hasta el final.
trial-undo = Deshaz y prueba otra casilla.
trial-walled-off = No queda ningún camino entre ellos.
trial-again = Empezar de nuevo
trial-end = Dejar de probar

ladder-play = Jugar la escalera
ladder-kicker = Escalera de { $color } desde { $cell }
ladder-escapes = La escalera pasa
ladder-escapes-detail = Corre hasta { $last }. Luego { $stone }, su escape, la lleva hasta { $to }.
ladder-fails = La escalera falla
ladder-blocked-detail = Acaba en { $last }, donde { $stone } la detiene.
ladder-side-detail = Acaba en { $last }, sin ninguna piedra que la ayude.
ladder-hide = Ocultar la escalera
ladder-next = Otra escalera
ladder-keep = Hacer estas jugadas
