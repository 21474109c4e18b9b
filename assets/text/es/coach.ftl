coach-kicker = TUTOR
coach-proof = TUTOR · DEMOSTRADO
coach-opinion = TUTOR · OPINIÓN
coach-at-rest = ¿Buscas una idea? Pulsa Pista.
coach-for-one = El tutor solo habla con { $name }.
coach-watching = Elige qué ver en el tablero.
button-lesson = Lección: { $title }
coach-slip =
    { $grade ->
        [inaccuracy] { $name } es una imprecisión
        [mistake] { $name } es un error
       *[blunder] { $name } es un error grave
    }
coach-attacked =
    { $kind ->
        [bridge] Están atacando tu puente
        [template] Están atacando tu plantilla
        [link] Están atacando tu enlace
       *[plain] Te están cortando el paso
    }
coach-attack =
    { $kind ->
        [bridge] { $other } ocupó { $stone }, dentro del puente entre { $from } y { $to }: responde en { $answer } y la unión se mantiene.
       *[plain] { $other } ocupó { $stone }, entre { $from } y { $to }: responde en { $answer } y la unión se mantiene.
    }
coach-threat = { $other } amenaza con ganar
coach-threat-detail =
    { $count ->
        [1] Toda jugada fuera de la casilla resaltada pierde.
       *[other] Toda jugada fuera de las { $count } casillas resaltadas pierde.
    }
coach-danger = { $other } se abre paso
coach-danger-detail = El contorno marca la parte más estrecha del camino de { $other }. Juega ahí.
coach-decided = { $color } ya conecta
coach-decided-detail = La cadena no está terminada, pero { $color } tiene respuesta a cualquier jugada en las casillas con punto.
coach-decided-yours =
    { $count ->
        [one] Una piedra más termina la cadena: la casilla con punto.
       *[other] { $count } piedras más terminan la cadena: las casillas con punto. Si { $other } ocupa una, hay otro camino.
    }

guide-goal = Juegas con { $color }
guide-goal-detail = Une tus dos bordes, { $edges }, con una cadena continua. Pon tu primera piedra cerca del centro.
guide-bridge = Da pasos largos
guide-bridge-detail = Juega en una casilla que comparta dos vecinas vacías con tu piedra. Eso es un puente: si { $other } ocupa una de las dos, tú ocupas la otra.
guide-block = Vigila a tu rival
guide-block-detail = { $other } quiere unir los otros dos bordes. Solo uno puede lograrlo, así que tu cadena es también tu mejor bloqueo.
guide-finish = Ve hacia ambos bordes
guide-finish-detail = Llega a cada borde y luego rellena tus puentes. Siempre tienes Pista y Deshacer.
guide-answer = Primero, responde en la casilla resaltada.
guide-last-stone = Falta una piedra
guide-last-stone-detail = Juega dentro del contorno y tu cadena estará completa.
guide-stop = A { $other } le falta una piedra
guide-stop-detail = Ocupa antes la casilla resaltada.

overlay-links = Puentes
overlay-links-key = Puntos: casillas que aseguran un puente o una plantilla de borde.
overlay-routes = Rutas
overlay-routes-key = Líneas: rutas más cortas. Piedras que faltan: { $black } { $one }, { $white } { $two }.
overlay-must-play = Zona obligada
overlay-must-play-key = Contorno: toda jugada fuera de él pierde.
overlay-must-play-none = Zona obligada: no hay amenazas a la vista.
overlay-must-play-late = Zona obligada: ninguna jugada frena todas las amenazas.
overlay-thinnest = Punto débil
overlay-thinnest-key = Anillos: donde más duele un bloqueo. { $black }: { $one }; { $white }: { $two }.
overlay-dead = Casillas muertas
overlay-dead-key = Cruces: casillas que no sirven a ningún bando.
overlay-none = ninguno
overlay-empty = { $name }: nada en el tablero.

edge-top = el borde superior
edge-bottom = el borde inferior
edge-left = el borde izquierdo
edge-right = el borde derecho
edge-upper-left = el borde superior izquierdo
edge-upper-right = el borde superior derecho
edge-lower-left = el borde inferior izquierdo
edge-lower-right = el borde inferior derecho

hint-kicker = PISTA { $step } DE { $steps } · OPINIÓN
hint-kicker-proof = PISTA { $step }/{ $steps } · VICTORIA DEMOSTRADA
hint-kicker-plain = PISTA { $step } DE { $steps }
hint-more = { $idea } Pulsa Pista otra vez para ver la zona.
hint-area = { $idea } Busca en la zona marcada.
hint-wins = Puedes ganar ya.
hint-blocks = { $other } está a una piedra de ganar.
hint-keeps =
    { $kind ->
        [bridge] La última piedra ataca uno de tus puentes.
        [template] La última piedra ataca una de tus plantillas.
        [link] La última piedra ataca uno de tus enlaces.
       *[plain] La última piedra está a punto de cortarte el paso.
    }
hint-secures = Una jugada une tus bordes definitivamente.
hint-parries = { $other } está a punto de pasar, y pocas jugadas lo impiden.
hint-joins = Una piedra puede unir dos de tus grupos.
hint-cuts = Métete entre las piedras de { $other }.
hint-cuts-edge = Métete entre las piedras de { $other } y su borde.
hint-gains = Busca una jugada que te ayude y estorbe a { $other }.
hint-hinders = Alarga el camino más corto de { $other }.
hint-advances = Da un paso largo y seguro hacia uno de tus bordes.
hint-prepares = Busca una piedra tras la cual bastaría otra para decidir la partida.
hint-narrows = Acorta el hueco entre { $from } y { $to }.
hint-obstructs = { $other } quiere unir { $from } con { $to }.
hint-template = Una piedra puede llegar a tu borde con una plantilla.
hint-fork =
    { $words ->
        [term] Busca una horquilla.
       *[plain] Busca una piedra que cree dos amenazas a la vez.
    }
hint-escape =
    { $words ->
        [term] Tu escalera necesita un escape.
       *[plain] Una persecución junto a tu borde funcionaría si la esperara una piedra.
    }
hint-push =
    { $words ->
        [term] Tienes una escalera con escape.
       *[plain] Una persecución junto a tu borde daría con una piedra tuya.
    }
hint-stops-ladder = { $other } tiene una escalera con escape. Estropéala.
hint-leaves-ladder = Déjale a { $other } una escalera sin escape.
hint-stops-template = A { $other } le falta una piedra para tener una plantilla.
hint-middle = Empieza donde tengas espacio por todos lados.
hint-balances = Abre con una jugada que no te importe ceder.
hint-opinion = Nada es urgente, así que hay tiempo para jugar lejos de la lucha.
hint-cell = Fíjate en { $cell }.

idea-wins = { $cell } completa la cadena de { $own }.
idea-blocks = { $cell } impide que { $other } gane de inmediato.
idea-keeps =
    { $kind ->
        [bridge] { $cell } mantiene el puente entre { $from } y { $to }.
        [template] { $cell } mantiene la plantilla entre { $from } y { $to }.
        [link] { $cell } mantiene el enlace entre { $from } y { $to }.
       *[plain] { $cell } mantiene la unión entre { $from } y { $to }.
    }
idea-secures = { $cell } une los bordes de { $own } con una conexión que nada puede romper.
idea-parries =
    { $count ->
        [1] { $cell } se planta donde { $other } iba a pasar: cualquier otra jugada pierde.
       *[other] { $cell } se planta donde { $other } iba a pasar: todas las casillas salvo { $count } pierden de inmediato.
    }
idea-joins = { $cell } une { $from } con { $to }.
idea-cuts = { $cell } ocupa la casilla por la que { $other } uniría { $from } con { $to }.
idea-gains =
    { $words ->
        [term] { $cell } alarga la ruta de { $other } y deja a { $own } a { $needs } { $needs ->
            [one] piedra
           *[other] piedras
        } de conectar.
       *[plain] { $cell } obliga a { $other } a dar un rodeo y deja a { $own } a { $needs } { $needs ->
            [one] piedra
           *[other] piedras
        } de conectar.
    }
idea-hinders =
    { $words ->
        [term] { $cell } alarga la ruta de { $other }, que queda a { $needs } { $needs ->
            [one] piedra
           *[other] piedras
        } de conectar.
       *[plain] { $cell } impone un rodeo a { $other }, que queda a { $needs } { $needs ->
            [one] piedra
           *[other] piedras
        } de conectar.
    }
idea-advances =
    { $words ->
        [term] { $cell } acorta la ruta de { $own }, que queda a { $needs } { $needs ->
            [one] piedra
           *[other] piedras
        } de conectar.
       *[plain] { $cell } acorta el camino de { $own }, que queda a { $needs } { $needs ->
            [one] piedra
           *[other] piedras
        } de conectar.
    }
idea-prepares = { $cell } prepara { $next }, que uniría definitivamente los bordes de { $own }.
idea-reaches =
    { $kind ->
        [bridge] { $cell } forma un puente con { $to }.
        [template] { $cell } conecta con { $to } mediante una plantilla.
        [link] { $cell } crea un enlace con { $to }.
       *[plain] { $cell } tiene más caminos hacia { $to } de los que { $other } puede bloquear.
    }
idea-narrows =
    { $left ->
        [one] { $cell } reduce a una casilla el hueco entre { $from } y { $to }.
       *[other] { $cell } reduce a { $left } casillas el hueco entre { $from } y { $to }.
    }
idea-obstructs = { $cell } se interpone en el camino más corto de { $other } entre { $from } y { $to }.
idea-intrudes =
    { $kind ->
        [template] { $cell } entra en la plantilla entre { $from } y { $to }, y la corta salvo que { $other } responda enseguida.
       *[plain] { $cell } cortará la unión entre { $from } y { $to }, salvo que { $other } responda enseguida.
    }
ladder-row =
    { $row ->
        [2] por la segunda fila
        [3] por la tercera fila
       *[other] por la cuarta fila
    }
idea-template =
    { $words ->
        [term] { $cell } une { $from } con { $to } mediante una plantilla.
       *[plain] { $cell } une { $from } con { $to }, por más caminos de los que { $other } puede bloquear.
    }
idea-outpost =
    { $words ->
        [term] { $cell } conecta con { $to } mediante una plantilla, así que { $from } solo tiene que llegar a { $cell }.
       *[plain] { $cell } tiene más caminos hacia { $to } de los que { $other } puede bloquear, así que { $from } solo tiene que llegar a { $cell }.
    }
idea-stops-template =
    { $words ->
        [term] { $cell } impide la plantilla que, con una piedra más, habría unido { $from } con { $to }.
       *[plain] { $cell } impide el camino seguro que, con una piedra más, habría unido { $from } con { $to }.
    }
idea-fork =
    { $words ->
        [term] { $cell } es una horquilla: { $one } o { $two } uniría { $from } con { $to }, y { $other } solo puede parar una.
       *[plain] { $cell } crea dos amenazas: { $one } o { $two } uniría { $from } con { $to }, y { $other } solo puede parar una.
    }
idea-escape =
    { $words ->
        [term] { $cell } es un escape de escalera: con él, la que sale de { $from } { $row } alcanza { $to }.
       *[plain] Con { $cell } esperando delante, una persecución desde { $from } { $row } alcanza { $to }.
    }
idea-push =
    { $words ->
        [term] { $cell } empuja una escalera { $row }, que alcanza { $to } con { $escape } como escape.
       *[plain] { $cell } lanza una persecución { $row }, que alcanza { $to } porque { $escape } espera delante.
    }
idea-stops-ladder =
    { $words ->
        [term] { $cell } para la escalera desde { $from } { $row }, que tenía { $escape } como escape.
       *[plain] { $cell } para la persecución desde { $from } { $row }, que habría pasado gracias a { $escape }.
    }
idea-leaves-ladder =
    { $words ->
        [term] { $cell } bloquea entre { $from } y { $to }, y la escalera que sigue { $row } no tiene escape.
       *[plain] { $cell } bloquea entre { $from } y { $to }, y la persecución que sigue { $row } no logra pasar.
    }
idea-middle = { $cell } está en el centro, con espacio por todos lados y ningún borde lejos.
idea-swaps = La primera jugada es fuerte, y el intercambio permite quedarse con ella.
idea-balances = { $cell } es una jugada equilibrada, así que el intercambio no es una amenaza.
idea-opinion = { $cell } no hace nada por ahora: es una piedra que { $own } podrá usar más tarde.

mistake-intrusion = Una intrusión sin respuesta.
mistake-diagonal = Una falsa diagonal.
mistake-crawling = Eso es arrastrarse.

reason-intrusion =
    { $kind ->
        [bridge] { $other } jugó { $stone } en el puente entre { $from } y { $to }: había que responder enseguida en { $answer }.
        [template] { $other } jugó { $stone } en la plantilla entre { $from } y { $to }: había que responder enseguida en { $answer }.
       *[plain] { $other } jugó { $stone }, entre { $from } y { $to }. { $answer } habría mantenido la unión.
    }
reason-short = A una jugada del borde: a { $own } aún le faltaba { $needed }.
reason-diagonal = { $one } y { $two } parecen unidas, pero no se tocan, y { $other } está en medio.
reason-blocking = Solo bloqueos: { $one }, { $two } y { $three } se limitan a seguir a { $other }, que conserva la ventaja.
reason-crawling =
    { $words ->
        [term] { $cell } avanza solo un paso desde { $from }, cuando un puente llega el doble de lejos.
       *[plain] { $cell } avanza solo un paso desde { $from }, y eso es demasiado lento.
    }
reason-edge = { $cell } corre hacia el borde, que puede esperar, y deja libre el centro.
reason-ladder =
    { $words ->
        [term] { $cell } sigue la escalera desde { $from }, cuando era hora de dejarla.
       *[plain] { $cell } solo le sigue el paso a { $other } desde { $from }, cuando era hora de apartarse.
    }
reason-failing-ladder =
    { $words ->
        [term] { $cell } empuja { $row } una escalera sin escape, que nunca alcanza { $to }.
       *[plain] { $cell } lanza { $row } una persecución sin ninguna piedra que la espere, y nunca alcanza { $to }.
    }
reason-blocked-ladder =
    { $words ->
        [term] { $cell } empuja { $row } una escalera sin escape, que choca con { $stone }.
       *[plain] { $cell } lanza { $row } una persecución que choca con { $stone }.
    }
reason-dead =
    { $words ->
        [term] { $cell } es una casilla muerta: una piedra ahí no sirve a ningún bando.
       *[plain] { $cell } está encerrada: una piedra ahí no sirve a ningún bando.
    }
reason-must-play =
    { $words ->
        [term] { $cell } queda fuera de la zona obligada, así que { $other } puede forzar el paso.
       *[plain] { $cell } no estorba, así que { $other } puede forzar el paso.
    }
reason-missed = Había una jugada mejor: { $idea }
reason-missed-swap = Le deja al rival una primera jugada fuerte, que el intercambio le habría quitado.
reason-allowed = { $other } tiene una respuesta fuerte: { $idea }
reason-refuted = { $other } tiene una respuesta que gana, y está demostrado: { $idea }
reason-too-strong = Es tan fuerte que el rival intercambia con gusto.
reason-too-weak = Es tan débil que el rival la deja con gusto.
reason-needless-swap = La primera jugada era débil, y no valía la pena quedarse con ella.
reason-unexplained = { $better } era mejor. Juega las dos líneas y mira en qué se separan.
reason-opinion = { $cell } ayuda a { $other }. Juega la respuesta y verás cómo.
