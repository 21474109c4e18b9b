title = Hex

separator-facts = { " · " }
separator-sentences = { " " }
separator-list = { ", " }

board-size = { $width } × { $height }

home-tagline = Une tus dos bordes. Alguien siempre lo logra.
home-computer = Contra la máquina
home-new-game = Nueva partida…
home-continue = Continuar · jugada { $number }
home-continue-against = Continuar · jugada { $number } contra { $name }
home-continue-match = Continuar · serie { $one }–{ $two }
home-against = Contra { $name }
home-last-game = Ver tu última partida
home-puzzles-detail = Puntos: { $rating }
home-guided = ¿Primera vez? Juega una partida guiada
home-skip = Saltar la partida guiada
home-clock = { $minutes }+{ $increment }
home-handicap = hándicap { $stones }
home-computer-opens = Abre la máquina
home-other-opens = Abre { $name }
home-lot-opens = Se sortea quién abre

terms-you-open = abres tú
terms-computer-opens = abre la máquina
terms-opens = abre { $player }
terms-lot-opens = se sortea quién abre
terms-no-clock = sin reloj
terms-helped = ayuda para { $player }

color-blue = Azul
color-vermilion = Bermellón
color-red = Rojo
color-black = Negro
color-white = Blanco

direction-vertical = de arriba abajo
direction-horizontal = de izquierda a derecha
direction-falling = de noroeste a sureste
direction-rising = de noreste a suroeste

name-you = Tú
name-player = Jugador { $number }
name-level = Nivel { $level }

move-swap = intercambio
move-pass = pase
move-resign = rendición

rules-classic = Clásicas
rules-arena = Arena
rules-no-swap = Sin intercambio
rules-custom = A medida

seat-your-move = Tu turno
seat-thinking = Pensando
seat-waiting = En espera
seat-winner = Victoria
seat-status = { $state } · { $edges }
seat-score = { $one } – { $two }
match-score = { $left } { $one } – { $two } { $right }
seat-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
seat-best-of = al mejor de { $games }
seat-paused = En pausa

prompt-goal-you = Juegas con { $color }: conecta { $edges }.
prompt-goal = { $color } conecta { $edges }.
prompt-turn =
    { $who ->
        [you] Tu turno
       *[other] Juega { $name }
    }
prompt-typed = { $text }   ·   Enter la juega, Esc la borra
prompt-swap-sides = Quédate con { $color } y su piedra en { $cell }, o haz tu propia jugada.
prompt-swap-pieces = Toma esta piedra para { $color }, reflejada en { $cell }, o haz tu propia jugada.
prompt-swap-in-place = Toma esta piedra para { $color } donde está, o haz tu propia jugada.
prompt-swapped-you =
    { $who ->
        [you] Intercambiaste. Ahora juegas con { $color }: { $edges }.
       *[other] { $name } intercambió. Ahora juegas con { $color }: { $edges }.
    }
prompt-swapped-other = { $name } intercambió. Ahora { $other } juega con { $color }: { $edges }.
prompt-swapped-pieces =
    { $who ->
        [you] Intercambiaste y llevaste la primera piedra a { $cell }.
       *[other] { $name } intercambió y llevó la primera piedra a { $cell }.
    }
prompt-passed =
    { $who ->
        [you] Pasaste.
       *[other] { $name } pasó.
    }
prompt-hint-wanted = Buscando una buena jugada…
prompt-looking = Estás viendo la partida { $number }.
prompt-paused = La partida está en pausa.
prompt-practice = Esto es práctica. El resultado se mantiene.

refused-not-a-cell = «{ $text }» no es una casilla. Escribe una letra y un número, como e5.
refused-off-board = Este tablero no tiene casilla { $cell }.
refused-swap = Ahora no se puede intercambiar.
refused-pass = Estas reglas no permiten pasar.
refused-third-pass = Ambos jugadores han pasado, así que ahora hay que poner una piedra.

result-kicker = RESULTADO
result-kicker-first = PRIMERA VICTORIA CONTRA { $rival }
result-kicker-training = PRÁCTICA · NO CUENTA
result-kicker-practice = PRÁCTICA · NO CUENTA
result-won =
    { $who ->
        [you] Ganaste
       *[other] Ganó { $name }
    }
result-won-match =
    { $who ->
        [you] Ganaste la serie { $one }–{ $two }
       *[other] { $name } ganó la serie { $one }–{ $two }
    }
result-connected = { $color } conectó { $edges }.
result-resigned =
    { $who ->
        [you] Te rendiste.
       *[other] { $name } se rindió.
    }
result-forfeited =
    { $who ->
        [you] Perdiste por descalificación.
       *[other] { $name } perdió por descalificación.
    }
result-time =
    { $who ->
        [you] Te quedaste sin tiempo.
       *[other] { $name } se quedó sin tiempo.
    }
result-recorded = El registro no dice cómo.

tally-moves =
    { $count ->
        [one] Jugada
       *[other] Jugadas
    }
tally-wins =
    { $count ->
        [one] Victoria
       *[other] Victorias
    }
tally-run = Seguidas
tally-rating = Puntos { $change }
tally-chain =
    { $count ->
        [one] Piedra en la cadena
       *[other] Piedras en la cadena
    }

moves-training = Práctica
moves-strict = Estricto
moves-none = Haz clic en una casilla, o escribe su nombre y pulsa Enter.
moves-earlier =
    { $who ->
        [you] Partida { $number } · Ganaste
       *[other] Partida { $number } · Ganó { $name }
    }

access-board = Tablero
access-entry = Escribe una jugada, como e5
access-cell = { $cell }, { $stone }
access-empty = vacía

say-began = Nueva partida en { $size }. { $seats }
say-seat = { $name }: { $color }, { $edges }.
say-played = { $color } jugó { $cell }.
say-swapped = Intercambio. La piedra está en { $cell }. { $seats }
say-passed = { $color } pasó.
say-taken = { $cell } está ocupada.
say-refused = Ahora no se puede jugar { $cell }.
say-back = Se volvió atrás. Juega { $color }.
say-time = A { $color } le queda poco tiempo.
say-headed = { $headline }. { $detail }
