today-subtitle = Tres pequeñas metas y dos problemas
today-goals = Cada meta da una estrella
today-goals-met = { $met } de 3 metas
today-all-met = Todo hecho por hoy
today-streak-none = Una meta inicia una racha
today-streak-note = Basta una meta al día, y puedes saltarte un día.
today-puzzles = Problemas del día
today-easy = Fácil
today-hard = Difícil
today-unsolved = Aún sin resolver
today-solved-at-once = Resuelto a la primera
today-solved-late = Resuelto tras un fallo
today-next-hard = Ahora el difícil
today-share = Compartir
today-copied = Tu resultado está copiado. No revela ninguna jugada.
today-more-puzzles = Más problemas
today-news-goals = Metas de hoy: llevas { $met } de 3.
today-news-earned = Has ganado algo nuevo. { $material }.

goal-finish-game = Termina una partida
goal-beat = Gana a { $rival }
goal-beat-unaided = Gana a { $rival } con tres estrellas
goal-easy-puzzle = Resuelve el problema fácil
goal-hard-puzzle = Resuelve el problema difícil
goal-journey = Da un paso en el viaje
goal-solve =
    { $count ->
        [one] Resuelve { $count } problema
       *[other] Resuelve { $count } problemas
    }
goal-solve-unaided = Resuelve { $count } a la primera
goal-score = Logra { $count } en contrarreloj
goal-steps = { $done } de { $all }
goal-met = Hecho · { $detail }

collection-title = Tableros y fichas
collection-more = Más tableros y fichas
collection-stones = Fichas
collection-stars =
    { $stars ->
        [one] Tienes una estrella
       *[other] Tienes { $stars } estrellas
    }
collection-to-go =
    { $stars ->
        [one] falta una estrella
       *[other] faltan { $stars } estrellas
    }
collection-needs =
    { $stars ->
        [one] Se gana con { $stars } estrella
       *[other] Se gana con { $stars } estrellas
    }
collection-trying =
    { $stars ->
        [one] Solo una muestra: falta una estrella para «{ $name }».
       *[other] Solo una muestra: faltan { $stars } estrellas para «{ $name }».
    }
collection-note = Las estrellas vienen del viaje, las victorias y las metas.
collection-complete = Los has ganado todos

style-bamboo = Bambú
style-marble = Mármol
style-sand = Jardín de arena
style-walnut = Nogal
style-night = Cielo nocturno
style-plain = Lisas
style-glass = Cristal
style-pebble = Guijarros
style-turned = Madera torneada
style-metal = Metal
style-gem = Gemas
