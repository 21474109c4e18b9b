### The rivals’ homes on the journey’s map, and their challenges. Each challenge has a name, and a .line from its rival.

place-1 = El huerto de Caracol
place-2 = El prado de Conejo
place-3 = La playa de Tortuga
place-4 = El manzanar de Erizo
place-5 = El río de Castor
place-6 = El páramo de Tejón
place-7 = El bosque de Zorro
place-8 = Los riscos de Cuervo
place-9 = El pinar de Búho
place-10 = La colmena de Abeja Reina

challenges-kicker = Reto
challenges-spot =
    { $stars ->
        [0] Reto: { $title }
        [one] Reto: { $title }, una estrella
       *[other] Reto: { $title }, { $stars } estrellas
    }
challenges-head-start =
    { $stones ->
        [one] { $rival } empieza con { $stones } piedra de ventaja. Tú abres, y hay una forma de ganar.
       *[other] { $rival } empieza con { $stones } piedras de ventaja. Tú abres, y hay una forma de ganar.
    }
challenges-walls = Nadie puede usar una casilla tapiada. Busca un rodeo y une tus bordes.
challenges-within =
    { $moves ->
        [one] Une tus bordes en { $moves } jugada, contra la defensa más tenaz.
       *[other] Une tus bordes en { $moves } jugadas, contra la defensa más tenaz.
    }
challenges-walls-list = Muros: { $cells }
challenges-wall = muro
challenges-refused = { $cell } está tapiada.
challenges-moves-left =
    { $moves ->
        [one] Queda una jugada
       *[other] Quedan { $moves } jugadas
    }
challenges-won = Reto superado
challenges-cut-off = Te han cortado el paso
challenges-cut-off-detail = Ya no queda camino entre tus bordes. Desde el principio sí lo hay.
challenges-out-of-moves = Ya no alcanzan las jugadas
challenges-out-of-moves-detail = Necesitas más piedras que jugadas te quedan. Hay un camino más rápido.
challenges-next = Siguiente reto
challenges-hint-working = Buscando el camino…
challenges-hint-lost = Desde aquí te pueden parar. Deshaz una jugada o reinicia.
challenges-hint-unknown = No se encontró a tiempo un camino seguro.

challenge-1-head-start = Madrugador
    .line = Salí anoche para no hacerte esperar.
challenge-1-walls = Ojo con las macetas
    .line = No las pises, por favor. Ahí viven mis primos.
challenge-1-within = Antes de la lluvia
    .line = ¿Dos jugadas? Yo tardo más en darme la vuelta.
challenge-2-head-start = Salida en falso
    .line = ¿Alguien dijo «ya»? ¡Yo oí «ya»!
challenge-2-walls = Toperas
    .line = El topo no ha parado. ¡Yo también tropiezo!
challenge-2-within = Triple salto
    .line = Tres saltos y ni uno más. ¿Vamos? ¿Vamos?
challenge-3-head-start = La vieja fábula
    .line = Dormías, así que seguí andando. Ya me funcionó una vez.
challenge-3-walls = Rocas en bajamar
    .line = Llevo noventa años rodeándolas.
challenge-3-within = Antes de la marea
    .line = Tres olas más y adiós playa. Hasta yo correría.
challenge-4-head-start = Hecho una bola
    .line = Llegué primero y no pienso desenrollarme.
challenge-4-walls = Un hueco en el seto
    .line = Hay un hueco, y adivina quién se va a sentar en él.
challenge-4-within = Cuatro manzanas
    .line = Cuando caiga la cuarta manzana, cierro el manzanar.
challenge-5-head-start = Media presa
    .line = Trabajé sin almorzar. Solo faltan los últimos troncos.
challenge-5-walls = Dos compuertas
    .line = Mi mejor muro. Solo tiene dos fugas pequeñas.
challenge-5-within = Sube el agua
    .line = Cuatro jugadas, y abro la compuerta.
challenge-6-head-start = Atrincherado
    .line = Ya cavé tres entradas. Solo me falta unirlas.
challenge-6-walls = Roca viva
    .line = Ni yo puedo cavar ahí. Lo he intentado.
challenge-6-within = Un cabo de vela
    .line = La vela dura cuatro jugadas. El túnel recto no es el rápido.
challenge-7-head-start = Mientras no mirabas
    .line = ¿Esas piedras? Ya estaban cuando llegué.
challenge-7-walls = La espesura
    .line = Cuántos senderitos. Elige el más bonito.
challenge-7-within = Las doce menos cinco
    .line = Cinco jugadas sobran. ¿Te mentiría yo?
challenge-8-head-start = Mal agüero
    .line = He visto todos los finales. Ganas en muy pocos.
challenge-8-walls = El círculo de piedras
    .line = Muchos entran en el círculo. Pocos salen.
challenge-8-within = Cinco campanadas
    .line = La campana sonará cinco veces. Yo las contaré.
challenge-9-head-start = Turno de noche
    .line = Pasé la noche en vela. ¿Dónde se equilibra todo el tablero?
challenge-9-walls = Alrededor del viejo árbol
    .line = Te dijeron que tomaras el centro. ¿Y si no lo hay?
challenge-9-within = El examen
    .line = Ganar aquí es fácil. La pregunta es cómo, en cinco.
challenge-10-head-start = El enjambre
    .line = Mis obreras se adelantaron. Una reina nunca llega primero.
challenge-10-walls = Sellado con cera
    .line = Esas celdas guardan mi miel. Quédate con lo demás.
challenge-10-within = Seis lados, seis jugadas
    .line = Una jugada por cada lado de una celda. No malgastes ninguna.
