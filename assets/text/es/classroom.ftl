class-projector = Proyector
class-set-task = Tarea…
class-stars = Progreso
class-task = Tarea del club
class-task-open = Abrir la tarea
class-task-newer = La tarea del club necesita una versión más reciente de Hex.
class-no-task = Sin tarea
class-solved = Resueltos: { $count }
class-challenges = Retos
class-practice = Más práctica
class-keep = Guardar en el club el progreso de los miembros
class-keep-detail = Antes se pregunta a cada miembro. Después podrá seguir en cualquier dispositivo, y aquí verás sus estrellas.
class-keep-off-question = ¿Borrar el progreso guardado de todos los miembros?
class-keep-off-detail = Cada uno conservará solo lo que haya en su dispositivo.
class-overview = Resumen
class-sheet-previous = Columnas anteriores
class-sheet-next = Columnas siguientes
class-task-column = Tarea: { $title }
class-total = Total de estrellas
class-cell =
    { $stars ->
        [one] { $title }: { $stars } estrella
       *[other] { $title }: { $stars } estrellas
    }
class-nobody = Aún no se ha unido nadie.
class-not-kept = Aún no ha aceptado
keep-offer = Este club puede guardar tu progreso para que sigas en cualquier tableta.
keep-menu-start = Guardar mi progreso…
keep-menu-stop = Dejar de guardar mi progreso…
keep-question = ¿Guardar tu progreso en el club?
keep-detail = Quien organiza verá tus estrellas y cuántos problemas de la tarea has resuelto. El servidor del club guardará tus resultados, tus puntos y tus problemas. Quien organiza también puede llevarlos a otro dispositivo. Puedes dejarlo cuando quieras en el menú del club, y se borrarán de allí.
keep-here =
    { $stars ->
        [one] En este dispositivo, «{ $profile }» tiene { $stars } estrella.
       *[other] En este dispositivo, «{ $profile }» tiene { $stars } estrellas.
    }
keep-yes = Guardarlo
keep-yes-mine = Soy yo: guardarlo
keep-yes-fresh = Es otra persona: empezar el mío
keep-no = Ahora no
keep-stop-question = ¿Dejar de guardar tu progreso?
keep-stop-detail = El club borrará su copia y quien organiza ya no verá tus estrellas. Lo que hay en este dispositivo se conserva.
keep-stop-yes = Dejarlo y borrar
keep-welcome-back = Hola de nuevo
keep-other-here = El club tiene tu progreso. El de este dispositivo puede ser de otra persona, así que se queda aparte.
keep-go-on-as = Seguir como { $name }
keep-merge = El de aquí también es mío…
keep-merge-question = ¿Unir los dos?
keep-merge-detail = Se sumará a tu progreso en el club y ya no se podrán separar.
keep-merge-yes = Unirlos
keep-fault = El progreso no se está guardando
keep-too-large = Tu progreso es demasiado grande para un club. Sigue en este dispositivo, y una copia de seguridad lo lleva a otro.
keep-newer = La copia del club es de una versión más reciente de Hex. Actualiza el juego para seguir con ella.
keep-damaged = La copia del club está dañada. Para sustituirla, deja de guardar tu progreso en el menú del club y vuelve a activarlo.
projector-join = Escanea, o abre esta dirección, elige Clubes y escribe el código
projector-closed = La puerta está cerrada
projector-present = Presentes: { $count }
projector-entered = En el torneo: { $count }
projector-show-code = Mostrar el código
projector-round = Ronda { $round } de { $rounds }
projector-next-round = Siguiente en { $seconds } s
projector-waiting = Esperando jugadores
projector-finished = Clasificación final
projector-bye = { $name } descansa
projector-forfeit = Victoria por ausencia
projector-void = Sin resultado
projector-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
projector-board =
    { $stones ->
        [one] Tablero con { $stones } piedra
       *[other] Tablero con { $stones } piedras
    }
