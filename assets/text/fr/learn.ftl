course-guided = Partie guidée
course-terms = Lexique

lesson-place = Leçon { $number } · étape { $step } sur { $steps }

puzzles-title = Problèmes
puzzles-subtitle = Tous sont prouvés
puzzles-next = Problème suivant
puzzles-rating-detail = Déjà résolus : { $solved }. Le prochain est choisi à votre mesure, et ceux que vous ratez reviennent.
puzzles-daily = Problème du jour
puzzles-streak =
    { $days ->
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
puzzles-longest-streak = record { $days }
puzzles-own = Tirés de vos parties
puzzles-own-none = Faites le bilan d’une de vos parties : ses erreurs prouvées deviendront ici des problèmes.
puzzles-tally =
    { $solved ->
        [one] { $solved } résolu sur { $all }
       *[other] { $solved } résolus sur { $all }
    }

puzzle-title = Problème
puzzle-own = Tiré d’une de vos parties
puzzle-place = Problème { $step } sur { $steps }
puzzle-stake = Cote en problèmes { $rating } · { $gain } si résolu, { $loss } si raté
puzzle-change = Cote en problèmes { $rating } ({ $change })
puzzle-unrated = Cote en problèmes { $rating } · seul le premier essai compte
puzzle-hint-price =
    { $points ->
        [one] coûte { $points } point
       *[other] coûte { $points } points
    }

run-title = Défi chrono
run-offer = Trois minutes, trois vies
run-best = record { $score }
run-lives =
    { $lives ->
        [0] Plus de vie
        [one] Encore une vie
       *[other] Encore { $lives } vies
    }
run-state =
    { $solved ->
        [one] { $time } · { $solved } résolu
       *[other] { $time } · { $solved } résolus
    }
run-out-of-time = TEMPS ÉCOULÉ
run-out-of-lives = DÉFI TERMINÉ
run-score =
    { $solved ->
        [one] { $solved } résolu
       *[other] { $solved } résolus
    }
run-record = C’est votre record.
run-to-beat = Votre record est de { $score }.

motif-intrusion = Parer l’intrusion
motif-connection = Établir la connexion
motif-defence = Parer la menace
motif-link = Relier deux groupes
motif-cut = Couper
motif-quiet = Un coup tranquille
motif-finish = La dernière pierre
motif-template = Atteindre le bord
motif-ladder = Échelles

retry-subtitle = Dans la partie : { $number }. { $name }

break-subtitle = Votre partie vous attend

task-kicker = Vous jouez { $color } · { $edges }
task-puzzle = Trouvez un coup gagnant.
task-puzzle-one = Trouvez le seul coup gagnant.
task-retry = Trouvez mieux que le coup joué ({ $name }).
task-win = À vous de conclure, contre la meilleure défense.
task-resist = La victoire de { $other } est prouvée. Jouez où vous voulez, et voyez la réponse à chaque tentative.
task-resisted = Chaque tentative avait sa réponse.
task-solved = Bravo
task-solved-helped = Résolu, avec un indice
task-solved-late = C’est le bon coup
task-failed = Pas celui-ci
task-failed-proven = { $name } perd
task-wins = La victoire est prouvée.
task-loses = { $other } gagne par { $reply }, et c’est prouvé.
task-loses-anyhow = La victoire de { $other } est maintenant prouvée.
task-estimate = Après ce coup, le moteur vous donne { $chance }.
