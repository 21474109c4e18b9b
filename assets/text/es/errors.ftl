notice-game-kept = Tu partida pendiente queda guardada en Partidas.
notice-strict = En una partida estricta no hay ayuda hasta el final.
notice-no-audio = No se encontró ningún dispositivo de audio, así que el juego no tendrá sonido.
notice-size-assumed = Una lista de jugadas no indica el tamaño, así que se leyó como { $size }.
notice-copied = Copiado.
notice-safari = Safari borra las partidas y el progreso de un sitio tras siete días sin visitarlo. Guarda una copia de seguridad en Partidas. Luego elige Compartir, Añadir a pantalla de inicio o Añadir al Dock, y restáurala allí.
notice-saved = Guardado como { $path }.
notice-export-parts =
    { $files ->
        [one] Tus partidas ocupan { $files } archivo.
       *[other] Tus partidas ocupan { $files } archivos, todos de un tamaño que se puede importar.
    }

error-no-display = no hay ninguna pantalla en la que abrir una ventana; revisa DISPLAY y WAYLAND_DISPLAY ({ $cause })
error-open = No se pudo abrir «{ $name }»: { $cause }.
error-read = No se pudieron leer tus ajustes y partidas: { $cause }.
error-save-game = No se pudo guardar esta partida: { $cause }.
error-save-settings = No se pudieron guardar tus ajustes: { $cause }.
error-damaged = { $file } está dañado. Se ha apartado como { $aside }.
error-newer = { $file } es de una versión más reciente de Hex. Se ha apartado como { $aside }.
error-backup-damaged = La copia { $file } está dañada, así que no se ha restaurado nada.
error-backup-newer = La copia { $file } es de una versión más reciente de Hex. Actualiza el juego y vuelve a restaurarla.
error-copied = Esta partida también se modificó en otro lugar, así que aquí continúa como copia.
error-address = La dirección tiene un valor incorrecto en «{ $option }», así que se ignoraron sus opciones.
error-delete = No se pudo borrar la partida: { $cause }.
error-engine = La máquina falla una y otra vez en esta posición, y ha desistido. Deshaz una jugada o reinicia la partida.
error-export = No se pudo exportar: { $cause }.
error-import =
    { $count ->
        [one] La importación se detuvo tras { $count } partida, porque no se pudo guardar la siguiente: { $cause }.
       *[other] La importación se detuvo tras { $count } partidas, porque no se pudo guardar la siguiente: { $cause }.
    }
error-library = No se pudo mostrar la lista de tus partidas: { $cause }.
error-unlisted =
    { $count ->
        [one] No se pudo leer un archivo de la carpeta de partidas. Se ha dejado como estaba.
       *[other] No se pudieron leer { $count } archivos de la carpeta de partidas. Se han dejado como estaban.
    }
error-language = No se pudo descargar este idioma. Revisa tu conexión y vuelve a elegirlo.
error-no-dialog = Este sistema no tiene selector de archivos. Suelta el archivo sobre la ventana o pega su texto.
error-save-progress = No se pudo guardar tu progreso: { $cause }.

cause-disk-full = el disco está lleno
cause-read-only = la carpeta de datos es de solo lectura
cause-permission = se denegó el permiso
cause-not-found = no existe ese archivo o carpeta
cause-not-a-folder = hay un archivo donde debería haber una carpeta
cause-damaged = el contenido está dañado
cause-too-long =
    { $steps ->
        [one] su línea principal tiene más de { $steps } paso
       *[other] su línea principal tiene más de { $steps } pasos
    }
cause-too-large = superaría el límite de 32 MB o un millón de nodos por partida, o de 512 MB por copia de seguridad
cause-browser-full = el almacenamiento del navegador está lleno
cause-browser-forbids = el navegador no permite guardar datos aquí
cause-browser-failed = el almacenamiento del navegador no respondió
cause-at = línea { $line }, columna { $column }: { $cause }
cause-empty = la entrada está vacía
cause-input-too-long = la entrada supera el límite de 32 MB
cause-too-many-nodes = la entrada tiene más de un millón de nodos
cause-too-many-values = la entrada tiene más de 3 millones de valores y casillas en una partida, o de 12 millones en total
cause-cut-short = el registro está incompleto: termina antes de su paréntesis de cierre
cause-unexpected =
    { $expected ->
        [move] se esperaba una jugada como e5, pero se encontró { $found }
        [row] se esperaba una fila con B, W o un punto por columna, pero se encontró { $found }
        [cell] se esperaba una casilla de a1 a s19, pero se encontró { $found }
        [color] se esperaba B o W, pero se encontró { $found }
       *[property] se esperaba una propiedad como B[e5], pero se encontró { $found }
    }
cause-other-game =
    { $game ->
        [Go] es un registro de go { $code }, no de Hex
        [Othello] es un registro de Othello { $code }, no de Hex
        [chess] es un registro de ajedrez { $code }, no de Hex
        [Gomoku] es un registro de gomoku { $code }, no de Hex
        [backgammon] es un registro de backgammon { $code }, no de Hex
        [TwixT] es un registro de TwixT { $code }, no de Hex
       *[other] es un registro de otro juego { $code }, no de Hex
    }
cause-size = { $text } no es un tamaño de tablero: cada lado debe medir de 1 a 19
cause-illegal-move = la jugada { $number } es ilegal: { $cause }
cause-illegal-setup = la posición inicial es imposible: { $cause }
cause-little-golem = una dirección de Little Golem no contiene jugadas: descarga littlegolem.net/servlet/sgf/{ $id }/game{ $id }.hsgf y abre ese archivo
cause-playhex = una dirección de PlayHex no contiene jugadas: descarga allí la partida como SGF y abre ese archivo
cause-other-address = esta dirección de { $host } no contiene jugadas: copia allí las jugadas de la partida, o guárdala como SGF
cause-not-playhex = este JSON no es una partida tal como la exporta PlayHex: { $detail }
cause-off-board = { $cell } está fuera del tablero de { $size }
cause-occupied = { $cell } ya está ocupada
cause-no-swap = el intercambio solo es posible como respuesta a la primera piedra, en un tablero de lados iguales
cause-no-pass = estas reglas no permiten pasar
cause-third-pass = no se permite un tercer pase seguido
cause-game-over = la partida ha terminado
cause-setup = este formato no admite piedras colocadas de antemano; SGF sí
cause-out-of-turn = este formato no admite la jugada { $number }, que está fuera de turno; SGF sí
cause-illegal = la jugada { $number } es ilegal
