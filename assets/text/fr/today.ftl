today-subtitle = Trois petits objectifs et deux problèmes
today-goals = Chaque objectif vaut une étoile
today-goals-met = Objectifs : { $met } sur 3
today-all-met = Tout est fait pour ce jour
today-streak-none = Un objectif lance une série
today-streak-note = Un objectif par jour suffit, et un jour de repos est permis.
today-puzzles = Problèmes du jour
today-easy = Facile
today-hard = Difficile
today-unsolved = Pas encore résolu
today-solved-at-once = Résolu du premier coup
today-solved-late = Résolu après une erreur
today-next-hard = Au tour du difficile
today-share = Partager
today-copied = Votre résultat est copié. Il ne dévoile aucun coup.
today-more-puzzles = Plus de problèmes
today-news-goals = Objectifs du jour : { $met } sur 3.
today-news-earned = Vous avez gagné une nouveauté. { $material }.

goal-finish-game = Terminer une partie
goal-beat = Battre { $rival }
goal-beat-unaided = Battre { $rival } avec trois étoiles
goal-easy-puzzle = Résoudre le problème facile
goal-hard-puzzle = Résoudre le problème difficile
goal-journey = Faire une étape du parcours
goal-solve =
    { $count ->
        [one] Résoudre { $count } problème
       *[other] Résoudre { $count } problèmes
    }
goal-solve-unaided = En résoudre { $count } du premier coup
goal-score = Marquer { $count } au défi chrono
goal-steps = { $done } sur { $all }
goal-met = Fait · { $detail }

collection-title = Plateaux et pierres
collection-more = Plus de plateaux et de pierres
collection-stones = Pierres
collection-stars =
    { $stars ->
        [one] Vous avez { $stars } étoile
       *[other] Vous avez { $stars } étoiles
    }
collection-to-go =
    { $stars ->
        [one] encore { $stars } étoile
       *[other] encore { $stars } étoiles
    }
collection-needs =
    { $stars ->
        [one] Se gagne avec { $stars } étoile
       *[other] Se gagne avec { $stars } étoiles
    }
collection-trying =
    { $stars ->
        [one] Simple aperçu : il manque { $stars } étoile pour « { $name } ».
       *[other] Simple aperçu : il manque { $stars } étoiles pour « { $name } ».
    }
collection-note = Les étoiles viennent du parcours, des victoires et des objectifs.
collection-complete = Vous les avez tous gagnés

style-bamboo = Bambou
style-marble = Marbre
style-sand = Jardin de sable
style-walnut = Noyer
style-night = Ciel étoilé
style-plain = Lisses
style-glass = Verre
style-pebble = Galets
style-turned = Bois tourné
style-metal = Métal
style-gem = Gemmes
