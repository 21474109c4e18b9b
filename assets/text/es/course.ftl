
lesson-edges = Tus dos bordes
lesson-edges-1 = Juegas con { $you }: ganas si unes tus dos bordes, { $your_way }, con una cadena continua. A la tuya le falta una piedra: ponla.
    .done = Eso es ganar. { $them } intentaba unir los otros dos bordes, { $their_way }.
    .miss = La cadena aún tiene un hueco. Síguela desde un borde de { $you } y mira dónde se detiene.
lesson-edges-2 = Una casilla de esquina está en dos bordes, así que sirve a ambos jugadores. Termina tu cadena.
    .done = La esquina toca tu borde y también el de { $them }. Le sirve a quien la ocupe.
    .miss = Busca la esquina al final de tu cadena.
lesson-edges-3 = Ahora, una partida entera en un tablero diminuto. Se juega por turnos, y las piedras nunca se mueven. El centro es el mejor comienzo.
    .done = Has ganado tu primera partida de Hex.
    .miss = La casilla central tiene dos caminos hacia cada uno de tus bordes.

lesson-neighbours = Seis vecinas
lesson-neighbours-1 = Dos piedras están unidas cuando sus casillas comparten un lado. Pon una piedra en cada casilla que toque c3.
    .done = Toda casilla que no está en el borde tiene seis vecinas. Las piedras unidas se funden en una sola figura.
    .miss = Solo toca a c3 la casilla que comparte un lado con ella.
    .try-1 = Esa casilla está cerca de c3, pero no la toca. Entre ellas hay otras dos casillas.
lesson-neighbours-2 = b2 y c3 están cerca, pero no se tocan. Entre ellas hay dos casillas, y { $them } tiene una. Une tus piedras.
    .done = Ahora sí están unidas. Dos piedras cercanas que no se tocan son una falsa diagonal: no te fíes de ella. Es un error común.
    .miss = b2 y c3 no están unidas hasta que una piedra toque a las dos.

lesson-no-draw = Busca un empate
lesson-no-draw-1 = Pon piedras de los dos colores, e intenta llenar el tablero sin que ninguno conecte.
    .done = Alguien conectó, y siempre será así. Es un teorema: un tablero lleno tiene exactamente un ganador. Incluso equivale al teorema del punto fijo de Brouwer.
lesson-no-draw-2 = Quizá en un tablero más grande quepa un empate. Deja que el azar lo llene, todas las veces que quieras.
    .done = Otra vez un ganador. La única forma de cortar todos los caminos de un color es una cadena continua del otro.

lesson-blocking = Bloquear es conectar
lesson-blocking-1 = A { $them } le falta una piedra. Olvida tu cadena y limítate a impedirlo.
    .done = Solo bloqueaste, y eso unió también tus piedras. Sin empates, frenar a { $them } y ganar son lo mismo.
    .miss = A { $them } le queda un solo hueco.
lesson-blocking-2 = Tu piedra de la esquina sirve de poco, pero nunca te estorbará: una piedra de más nunca perjudica. Por eso pasar nunca ayuda. Gana desde aquí.
    .done = En el peor de los casos, una piedra tuya es inofensiva. Por eso jugar siempre es al menos tan bueno como pasar.
    .miss = Ponte delante de la piedra de { $them }.

lesson-middle = Los bordes pueden esperar
lesson-middle-1 = { $them } ha corrido directo a un borde. Pero un borde tiene muchas casillas a las que llegar, y se puede alcanzar más tarde. El centro es lo que ambos deben cruzar. Juega ahí.
    .done = Desde aquí tienes espacio por todos lados, y además estorbas a { $them }.
    .miss = La casilla del centro exacto es la más alejada de los cuatro bordes.
    .try-1 = Casi. Pero en un tablero tan pequeño, una casilla de diferencia deja pasar a { $them }. Toma el centro exacto.

lesson-bridge = El puente
lesson-bridge-1 = Dos piedras que comparten dos casillas vecinas vacías forman un puente. Si { $them } ocupa una de ellas, tú ocupas la otra. Haz un puente desde c3.
    .done = Los puntos son las dos casillas del puente. Vale tanto como una unión, y llega el doble de lejos que una piedra pegada.
    .miss = Busca una casilla que comparta dos vecinas con c3.
    .try-1 = Esa toca c3: es segura, pero lenta. Ve un paso más allá, entre dos de sus vecinas.
lesson-bridge-2 = Una piedra tiene seis puentes, uno entre cada par de vecinas. Encuentra los seis de c3.
    .done = Dos de ellos son las falsas diagonales. Mientras las dos casillas de en medio estén vacías, son puentes como los demás.
    .miss = Un puente termina a dos pasos, y tiene dos casillas en común con c3.

lesson-intrusion = Responde a la intrusión
lesson-intrusion-1 = Tus piedras de c2 y b4 formaban un puente, y { $them } acaba de jugar dentro. Responde.
    .done = Siempre enseguida, y en la otra casilla. Dejar una intrusión sin respuesta es un error común.
    .miss = El puente tenía dos casillas, y queda una.
lesson-intrusion-2 = { $them } ha hecho una intrusión entre d2 y c4. Salva tu puente, y luego responde a cada nuevo intento hasta ganar.
    .done = Una cadena de puentes solo pide paciencia: una respuesta por cada intrusión.
    .miss = Ocupa la otra casilla de lo que te hayan atacado.

lesson-cut = Corta un puente olvidado
lesson-cut-1 = Jugaste c3 dentro del puente entre b4 y d3, y { $them } olvidó responder. Aprovéchalo.
    .done = Con sus dos casillas en tu poder, el puente queda cortado para siempre, y tu cadena pasa por el hueco.
    .miss = El puente tenía dos casillas. Una ya es tuya.

lesson-wide = No te arrastres
lesson-wide-1 = Una cadena sólida gana una fila con cada piedra, y un puente, dos. Aquí solo una jugada es lo bastante rápida.
    .done = b5 forma un puente con c3, y tiene el borde asegurado. Los pasos largos ganan a una cadena sólida.
    .miss = Salta entre las piedras de { $them } con un puente.
    .try-1 = Eso es arrastrarse, un error común: ganas una fila, y { $them } se te pone delante.

lesson-second-row = La plantilla de borde
lesson-second-row-1 = Una piedra en la segunda fila ya está unida a su borde si las dos casillas que dan a él están vacías. Desde c4, haz un puente que llegue a la fila 2.
    .done = Una piedra, dos enlaces: un puente con c4 y las dos casillas hasta el borde. Un patrón seguro como este se llama plantilla.
    .miss = Busca el puente desde c4 que gana dos filas hacia la fila 1.
lesson-second-row-2 = { $them } ha ocupado una de las dos casillas entre c2 y el borde. Tu cadena parece terminada. ¿Lo está?
    .done = Una cadena debe tocar el borde. Quedarse a una jugada es un error común.
    .miss = c2 tenía dos caminos al borde, y queda uno.

lesson-history = Hein y Nash
lesson-history-1 = Piet Hein, conocido por su superelipse y sus poemas breves, los «grooks», publicó este juego con el nombre de Polygon en el diario danés Politiken en 1942. Abre en la diagonal corta, de d1 a a4, y gana.
    .done = John Nash redescubrió el juego en Princeton en 1948. Los estudiantes lo llamaban Nash, o John («baño», en jerga), por las baldosas del baño en las que jugaban. Parker Brothers lo vendió como Hex en 1952.
    .miss = En este tablero solo gana la diagonal corta. Después, mantén dos caminos abiertos hacia cada borde.
lesson-history-2 = Nash demostró que el primer jugador siempre puede ganar. Si el segundo tuviera un plan ganador, el primero podría jugar en cualquier parte y luego robárselo, porque una piedra de más nunca perjudica. La demostración no indica ninguna jugada. Encuentra una.
    .done = Tuviste que encontrar las jugadas por tu cuenta. En tableros de tamaño normal, nadie conoce un plan ganador.
    .miss = Prueba en el centro.

lesson-ziggurat = El zigurat
lesson-ziggurat-1 = Una piedra en la tercera fila está unida al borde si estas ocho casillas están libres: es el zigurat. { $them } tiene el resto, y ha bloqueado el camino cercano. Rodea por el lejano.
    .done = Desde b3 tenías dos caminos separados a la segunda fila: b2, a su lado, y d2, con un puente. Una piedra no puede cerrar los dos.
    .miss = Haz un puente desde b3 que llegue a la segunda fila.
lesson-ziggurat-2 = Esta vez { $them } ha bloqueado el camino lejano. Conecta.
    .done = El camino cercano seguía entero. Se juegue lo que se juegue en un zigurat, queda uno de sus dos caminos.
    .miss = Pasa a la segunda fila, donde las dos casillas que dan al borde estén vacías.
lesson-ziggurat-3 = Y ahora { $them } lo intenta en el mismo borde.
    .done = Aprende su forma, de cuatro casillas, tres y dos, y lo verás en todas las partidas.
    .miss = Un camino a la segunda fila conserva sus dos casillas hasta el borde.

lesson-fourth-row = Desde la cuarta fila
lesson-fourth-row-1 = Con 19 casillas libres, hasta una piedra en la cuarta fila está segura. { $them } ha bloqueado un camino. Pasa a la tercera fila, donde quepa un zigurat entero.
    .done = Las plantillas grandes están hechas de otras más pequeñas: pasaste a un zigurat, y luego a la segunda fila.
    .miss = Un zigurat necesita cuatro casillas en el borde y tres junto a ellas, sin la piedra de { $them } en medio.
lesson-fourth-row-2 = La misma plantilla, atacada en mitad del borde. Conecta.
    .done = En un tablero de 7 × 7, llega desde la fila central hasta el borde.
    .miss = Crea dos amenazas, una a cada lado de la piedra de { $them }.

lesson-ahead = Cuenta y refuerza
lesson-ahead-1 = Cuenta las piedras que le faltan a cada bando: a ti te faltan 3, y dos están en enlaces que no se pueden cortar. Cuando lleves ventaja, refuerza tu enlace más débil.
    .done = Una cadena es tan fuerte como su enlace más débil. El puente y la plantilla podían esperar; el hueco de una sola casilla, no.
    .miss = Busca el lugar donde solo sirve una casilla.
    .try-1 = Ese enlace tenía dos casillas, y ya era seguro. Mientras tanto, { $them } ocupa la que no tiene repuesto.

lesson-behind = Cuando vas detrás
lesson-behind-1 = Las líneas muestran las rutas más cortas. A ti te faltan 4 piedras y a { $them }, 3, así que perderías la carrera. Métete en la parte más estrecha de la ruta de { $them }.
    .done = El camino de { $them } es ahora mucho más largo, y tu piedra está además en tu propia ruta.
    .miss = Ponte justo en el camino de las dos piedras.
lesson-behind-2 = A cada bando le faltan 3. Las mejores jugadas hacen dos cosas a la vez. Busca la casilla que alarga tu cadena y además corta la de { $them }.
    .done = c3 te acerca una fila, y separa b3 de d2. Cuando puedas elegir, prefiere la jugada que hace las dos cosas.
    .miss = ¿Dónde se cruzan las dos rutas?

lesson-centre = Primero, el centro
lesson-centre-1 = Una piedra en el centro está cerca de todo, y tiene espacio por todos lados. Si nada lo impide, ahí es donde hay que abrir. Ocupa una de las cuatro casillas centrales.
    .done = Las cuatro ganan en este tablero, y la mayoría de las casillas de tus propios bordes pierden.
    .miss = Ocupa una casilla lo más alejada posible de todos los bordes.
lesson-centre-2 = El centro es tuyo. Ahora avanza hacia tus dos bordes, con puentes y plantillas, y gana.
    .done = Primero el centro, luego los bordes: ese es el plan de casi todas las partidas.
    .miss = { $them } está bloqueando un lado. Ocúpate primero de ese.

lesson-distance = Bloquea a distancia
lesson-distance-1 = { $them } va desde c3 hacia el borde lejano. Una piedra pegada a la de cabeza se rodea sin más. Bloquea desde más lejos.
    .done = e2 espera donde { $them } tiene que llegar, y crea sus propias amenazas. Bloquea donde el rival es débil, no donde es fuerte.
    .miss = Mira dos pasos por delante de c3.
    .try-1 = Esa toca c3, y { $them } la rodea.

lesson-initiative = No basta con bloquear
lesson-initiative-1 = Es tentador responder a cada piedra jugando a su lado. Pero quien solo sigue al otro va siempre una jugada por detrás. Mira primero tus propias piedras.
    .done = Ahora unos puentes y una plantilla unen tus bordes, así que la última piedra de { $them } no necesitaba respuesta. Limitarse a bloquear es un error común.
    .miss = Tus dos piedras ya forman un puente. ¿Cuál es el paso seguro más largo desde ellas?
    .try-1 = Eso es solo seguir a { $them }, que conserva la ventaja.

lesson-swap = El intercambio
lesson-swap-1 = Quien abre gana, así que el segundo jugador puede intercambiar: quedarse con la primera piedra, su color y sus bordes, en vez de responderla. { $them } ha abierto en el centro. Pulsa Intercambiar, o pon una piedra.
    .done = Quédate con la jugada que te habría gustado hacer. Como quien corta un pastel, el que abre debe dejar las dos mitades iguales. Muchos juegos posteriores adoptaron esta regla.
    .miss = Una piedra central gana en este tablero. Hazla tuya.
lesson-swap-2 = Esta vez { $them } ha abierto en una esquina aguda. ¿Intercambias o pones una piedra?
    .done = Déjala: esa piedra pierde, como la mayoría de las jugadas en esquinas y bordes.
    .miss = Esa esquina pierde en este tablero. Déjasela a { $them }.
lesson-swap-3 = ¿Y en una esquina obtusa?
    .done = Ojo con las dos esquinas obtusas: son fuertes. Así que abre en el centro si no hay intercambio, y cerca del borde si lo hay. Cuanto mayor es el tablero, más depende su equilibrio del intercambio.
    .miss = Parece una esquina cualquiera, pero está en la diagonal corta, y gana.

lesson-ladder = Escaleras
lesson-ladder-1 = { $them } está a un paso del borde, y volverá a amenazarlo con cada piedra. Una persecución así es una escalera. Bloquea cada amenaza, y aguanta hasta el final del tablero.
    .done = Una escalera sin nada por delante fracasa, y las piedras que la contuvieron formaron tu cadena.
    .miss = Ocupa la casilla del borde que amenaza la última piedra.

lesson-escape = El escape de escalera
lesson-escape-1 = Ahora la escalera es tuya, y una piedra espera en su camino, en f4. Empuja a lo largo de la fila hasta alcanzarla.
    .done = f4 era un escape de escalera. Antes de que empiece una escalera, mira de quién es la piedra con la que se va a encontrar.
    .miss = Sigue en la fila 4, y amenaza el borde con cada jugada.

lesson-fork = Horquillas
lesson-fork-1 = Esta escalera no tiene escape, así que seguir empujando no sirve. Busca una piedra que haga de escape y que además amenace conectar por otro lado.
    .done = Una horquilla: f4 amenaza con unirse por e4 y por f3, y { $them } solo puede impedir una de las dos cosas. Con dos amenazas en una piedra se ganan casi todas las partidas.
    .miss = El muro de { $them } tiene un hueco, que es un segundo camino. Pon una piedra que aproveche los dos.
    .try-1 = { $them } bloquea, y la escalera sigue sin llegar a nada.
lesson-fork-2 = Tus dos piedras están muy separadas, cada una en su borde. Una sola piedra puede crear una doble amenaza hacia cada una.
    .done = Dos caminos a c1, y dos caminos a a5. Todo puente es una pequeña doble amenaza.
    .miss = Busca una casilla que esté a un puente de las dos.

lesson-dead = Casillas muertas
lesson-dead-1 = Algunas casillas no pueden servir a ningún bando, pase lo que pase después. Encuentra la casilla muerta.
    .done = Todo lo que toca d4 está unido sin ella, para ambos colores. Nunca gastes una jugada en una casilla así.
    .miss = Casi todas las casillas aún podrían formar parte de una cadena. Busca una que esté encerrada.

lesson-endgame = El final
lesson-endgame-1 = En el final, traza cada camino por el que { $them } podría ganar. Una jugada que deje libre uno solo pierde. Busca la casilla que todos comparten.
    .done = Esa es la zona obligada, aquí de una sola casilla. El tutor puede dibujarla en cualquier partida.
    .miss = ¿Qué casilla necesitan tanto tu cadena como la de { $them }?
lesson-endgame-2 = Encuentra la única casilla que necesitan ambos bandos, y luego termina la partida.
    .done = Cuando el tablero se llene, deja de adivinar y traza los caminos. Casi todos los finales se pueden calcular hasta la última piedra.
    .miss = Mira hacia dónde va la cadena larga de { $them }.

lesson-third-row = Rodea una piedra en el borde
lesson-third-row-1 = Aquí no cabe un zigurat: { $them } tiene d1. Pero con una casilla libre a cada lado, c3 tiene un puente a la segunda fila por ambos lados. Uno está bloqueado. Conecta.
    .done = Esta plantilla mide cinco casillas en el borde, y no necesita la del medio.
    .miss = Haz el puente por el lado que sigue entero.
lesson-third-row-2 = La misma plantilla, bloqueada por el otro lado.
    .done = Una piedra en el borde, justo delante de la tuya, no detiene nada.
    .miss = Apártate de la última piedra de { $them }.

lesson-fourth-pair = Un par en la cuarta fila
lesson-fourth-pair-1 = Una piedra en la cuarta fila necesita 19 casillas. Dos juntas solo necesitan estas 12. Conecta.
    .done = Cada piedra del par tiene su propio puente a la segunda fila.
    .miss = Una de las dos aún puede saltar a la segunda fila.
lesson-fourth-pair-2 = Ahora { $them } está justo delante del par.
    .done = Tenías un paso por cada lado, y solo necesitabas uno.
    .miss = Pasa por el lado donde hay más borde.

lesson-fourth-wide = Plantilla ancha de cuarta fila
lesson-fourth-wide-1 = Una piedra en la cuarta fila con una casilla libre a cada lado tiene su propia plantilla, de ocho casillas en el borde. Conecta.
    .done = Las dos plantillas de una sola piedra cubren casi todos los bordes despejados. Antes de confiar en una, comprueba que toda su forma esté libre.
    .miss = Pasa a la tercera fila, donde quepa un zigurat entero.

lesson-high-ladder = Escaleras, una fila más arriba
lesson-high-ladder-1 = Un escape no tiene por qué estar en la misma fila que la escalera. g3 está unida al borde por un zigurat. Empuja hacia ella, y salta a tiempo a su encuentro.
    .done = Una piedra con una plantilla hasta el borde sirve de escape a una escalera que no estropee esa plantilla.
    .miss = Cada empuje debe amenazar el borde.
lesson-high-ladder-2 = Esta escalera corre por la tercera fila: cada empuje amenaza con bajar a la segunda. g4 la espera.
    .done = Una piedra en la segunda fila, con espacio por encima, también sirve de escape a las escaleras de tercera fila.
    .miss = Sigue en la fila 3, junto a la última piedra de { $them }.
lesson-high-ladder-3 = Ahora { $them } está en la tercera fila, sin escape por delante. Mantén ahí la escalera hasta el final del tablero.
    .done = Cuanto más arriba contengas una escalera, menos piedras le sirven de escape.
    .miss = Ponte entre la última piedra y el borde de { $them }.

lesson-break = La ruptura
lesson-break-1 = Esta escalera no tiene escape, así que crea uno. Salta por delante de ella, a una casilla que amenace también el hueco del muro de { $them }.
    .done = Ese salto se llama ruptura. Es una horquilla: { $them } puede parar la escalera o la subida, pero no las dos.
    .miss = Sigue en la fila de la escalera, y deja una o dos casillas libres detrás de ti.
lesson-break-2 = El hueco está más lejos. Empuja primero, y haz la ruptura cuando la subida esté a tu alcance.
    .done = Empujar no cuesta nada mientras cada piedra sea una amenaza. El arte está en parar en la casilla justa.
    .miss = Empieza amenazando con llegar al borde.

lesson-bottleneck = El cuello de botella
lesson-bottleneck-1 = { $them } se está colando entre tus piedras. Un bloqueo pegado se rodea. Bloquea en el borde, a un puente de distancia: solo le quedará una escalera. Luego, contenla.
    .done = Eso es un cuello de botella: una entrada estrecha, y una escalera al final.
    .miss = Busca la casilla del borde que comparte dos vecinas con c5.
lesson-bottleneck-2 = Ahora estás tú en el cuello de botella. La escalera puede ir hacia cualquier lado, y tú eliges.
    .done = Antes de entrar en un cuello de botella, o de construirlo, busca un escape a ambos lados.
    .miss = En un lado te espera una piedra tuya.

lesson-parallel = Escaleras paralelas
lesson-parallel-1 = Tienes una escalera en la segunda fila, y otra encima, en la cuarta. h4 está por delante de la de abajo. Elige cuál empujar.
    .done = Con escaleras paralelas, tú eliges la fila. Basta una piedra que sirva de escape a una de las dos.
    .miss = Empuja la escalera que va a dar con tu piedra.
lesson-parallel-2 = Otra vez escaleras paralelas, y ningún escape. Pero con tanto espacio, una piedra entre las dos filas sirve para ambas.
    .done = Se conoce como la jugada de Tom. Bloquee { $them } la escalera que bloquee, la otra se une a esta piedra, que llega al borde.
    .miss = Busca en la tercera fila, un poco por delante de las dos escaleras.
    .try-1 = Un empuje se bloquea sin más, y te quita el espacio que necesitas.

lesson-blunt-corner = La esquina obtusa
lesson-blunt-corner-1 = La casilla junto a una esquina obtusa, en la diagonal corta, está en la segunda fila para ambos jugadores. Quien la tiene queda unido a un borde, y estorba al otro. { $them } va hacia una de ellas.
    .done = Una piedra, dos funciones. Por eso tantas partidas empiezan cerca de las esquinas obtusas.
    .miss = Sigue la diagonal corta hacia la esquina que necesita { $them }.
lesson-blunt-corner-2 = Aquí hasta esa casilla es demasiado lenta. Ciérrale a { $them } la otra esquina obtusa desde el mismo borde, y aprovecha la escalera que sigue.
    .done = Un bloqueo en la esquina inició tu propia escalera, y d4 estaba ahí para ayudarla.
    .miss = Juega en el borde de { $them }, a un puente de la última piedra.

lesson-sharp-corner = La esquina aguda
lesson-sharp-corner-1 = Una piedra en el fondo de una esquina aguda hace poco. El punto fuerte está más afuera: en la tercera fila desde tu borde, y en la segunda desde el de { $them }. Ocupa el que importa.
    .done = Un zigurat une b3 a tu borde, y { $them } tiene que rodearlo.
    .miss = De las dos esquinas agudas, una no tiene cerca ninguna piedra tuya.
lesson-sharp-corner-2 = El mismo punto, en la otra esquina aguda.
    .done = Ocupa pronto un punto así, y estará ahí cuando llegue una escalera.
    .miss = Cuenta tres filas desde tu borde, y dos desde el de { $them }.

lesson-opening = Una apertura justa
lesson-opening-1 = Con el intercambio, quien abre bien juega donde se encuentran las casillas que ganan y las que pierden. { $them } ha abierto en su propio borde, junto a la esquina obtusa. ¿Intercambias o pones una piedra?
    .done = A una casilla de la esquina fuerte, ya pierde. Una piedra en su propio borde no bloquea nada.
    .miss = Pregúntate qué te impediría hacer esa piedra.
lesson-opening-2 = Esta piedra está en tu borde, no en el de { $them }. ¿Intercambias o pones una piedra?
    .done = En el borde del rival, una piedra estorba, y puede servir de escape de escalera. En este tablero, gana.
    .miss = Esa piedra estrecha tu propio camino al borde.
lesson-opening-3 = ¿Y una casilla más cerca de la esquina aguda?
    .done = La frontera pasa entre a2 y a3. También en tableros más grandes, las aperturas justas están a lo largo de ella, y el tablero de análisis tiene un mapa que las muestra. Ya sabes lo que sabe un jugador de club.
    .miss = Tan cerca de una esquina aguda, una piedra apenas estorba.
