study-mode = Mode
study-first = Premier coup
study-back = Coup précédent
study-forward = Coup suivant
study-last = Dernier coup
study-first-word = Début
study-back-word = Reculer
study-forward-word = Avancer
study-last-word = Fin
study-mistake-word = Erreur

notice-review-tap = Balayez pour parcourir la partie. Pour essayer un coup, ouvrez Analyse.

review-title = Bilan
review-subtitle =
    { $moves ->
        [one] { $one } contre { $two } · victoire en { $moves } coup : { $winner }
       *[other] { $one } contre { $two } · victoire en { $moves } coups : { $winner }
    }
review-unfinished = { $one } contre { $two } · inachevée
review-kicker = BILAN
review-working = Bilan en cours…
review-working-detail = Le graphique se remplit depuis la fin de la partie.
review-step = Parcourez la partie, ou cliquez sur le graphique, pour voir ce que vaut chaque coup.
review-proven = PROUVÉ
review-estimate = ESTIMÉ
review-unsure = INCERTAIN
review-turning-point = TOURNANT · { $basis }
review-plain = { $number }. { $name }
review-best = { $number }. { $name } : le meilleur coup
review-fine = { $number }. { $name } : un coup correct
review-marked =
    { $grade ->
        [inaccuracy] { $number }. { $name } : une imprécision
        [mistake] { $number }. { $name } : une erreur
       *[blunder] { $number }. { $name } : une gaffe
    }
review-better = Mieux : { $line }
review-line = Suite du moteur : { $line }
review-clock = { $player } { $time }
review-choice = Le choix du moteur : { $name }.
review-handicap = Ce coup fait partie du handicap convenu et n’est pas jugé.
review-missed-again = Les deux joueurs manquent sans cesse la même occasion. Elle ne compte qu’une fois, au coup { $number }.
review-missed-together = Les deux joueurs ont manqué cette occasion à répétition, du coup { $first } au coup { $last }.
review-outdated = Ce bilan vient d’un moteur plus ancien, et moins fort.
review-accuracy = Précision
review-inaccuracies = Imprécisions
review-mistakes = Erreurs
review-blunders = Gaffes

graph-heading = CHANCES · { $name }
graph-key = Vif : prouvé
graph-key-unsure = Gris : incertain
graph-name = Graphique des chances de victoire

chance-percent = { $number } %
chance-win = gagné
chance-loss = perdu

standing-won = D’ici, { $color } gagne contre toute défense.
standing-lost-by-here = { $color } avait perdu ici au plus tard. Le coup perdant est peut-être antérieur.
standing-unsure = Le moteur ne sait pas encore dire qui mène : il ne met donc aucun coup en cause ici.
standing-estimate = Le moteur donne { $chance } à { $color }.

cost-proven = Ce coup a changé la victoire prouvée de { $own } en défaite prouvée.
cost-from-proven = { $own } avait une victoire prouvée ; le moteur lui donne maintenant { $after }.
cost-to-proven = { $own } était à environ { $before }, et avait perdu ici au plus tard.
cost-estimate = Selon le moteur, les chances de { $own } sont tombées de { $before } à { $after }.

analysis-title = Analyse
analysis-to-move = À { $color } de jouer
analysis-line = { $chance }   { $moves }
analysis-follow = Jouer la suite { $rank }
analysis-first-sight = Premier regard
analysis-first-sight-key = Chaque nombre dit combien de fois sur 100 le réseau jouerait là, avant toute recherche.
analysis-openings-solved = Ce plateau est résolu : sans l’échange, chaque premier coup gagne ou perd. Échangez ceux qui gagnent.
analysis-visits =
    { $visits ->
        [one] { $visits } visite
       *[other] { $visits } visites
    }
analysis-visits-thousands = { $thousands } k visites
analysis-tree = Arbre des variantes
analysis-openings = Premiers coups à échanger
analysis-openings-key = Chaque nombre donne les chances de qui ouvre, sans l’échange. Échangez les cases éclairées ; ouvrez près de 50.

explorer-heading = DANS VOS PARTIES
explorer-none = Aucune partie de votre bibliothèque n’a atteint cette position.
explorer-key = Parties gagnées par le camp qui a joué le coup.
explorer-won = gain { $share }
explorer-engine = moteur { $chance }
explorer-more = Seules les plus récentes sont montrées ({ $count }).

play-on-title = Jouer à partir d’ici

solve-kicker = SOLVEUR
solve-wins-with = { $color } gagne par { $cell }
solve-wins = { $color } gagne, quoi qu’on joue
solve-progress =
    { $positions ->
        [one] Recherche d’une preuve : { $positions } position jusqu’ici.
       *[other] Recherche d’une preuve : { $positions } positions jusqu’ici.
    }
solve-unknown = Indéterminé
solve-unknown-detail =
    { $positions ->
        [one] Temps écoulé après { $positions } position.
       *[other] Temps écoulé après { $positions } positions.
    }
solve-no-swap = Le solveur ne tient pas compte de l’échange.

tool-group = Outil
tool-play = Coup
tool-stone = Placer { $color }
tool-ask = Question
tool-marks = Marques
tool-triangle = Triangle
tool-square = Carré
tool-circle = Cercle
tool-cross = Croix
tool-letter = Lettre
tool-arrow = Flèche
tool-arrow-detail = Cliquez sur son départ, puis sur sa pointe. Recommencez pour la retirer.
tool-comment = Commenter ce coup
