## Announcing one

tournament-new = Nouveau tournoi…
tournament-form = Un tournoi
tournament-kind = Type
tournament-preset-lesson = Cours
tournament-preset = Tournoi
tournament-for-everyone = Tous ceux qui sont là ou arrivent ensuite jouent, sauf les organisateurs.
tournament-by-entry = Les membres s’inscrivent s’ils veulent jouer.
tournament-enters-everyone = Inscrire tout le monde
tournament-name = Nom, si vous voulez
tournament-format = Système
tournament-swiss = Suisse
tournament-round-robin = Toutes rondes
tournament-round-count = Rondes
tournament-swiss-detail = Les scores proches se rencontrent
tournament-round-robin-detail = Chacun rencontre chacun une fois. Joueurs au plus : { $most }.
tournament-rounds =
    { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    }
tournament-announce = L’annoncer
tournament-announced = Un tournoi va commencer.
tournament-start = Lancer la ronde 1
tournament-change-menu = Modifier les conditions…
tournament-end-menu = Arrêter le tournoi…
tournament-end-question = Arrêter le tournoi maintenant ?
tournament-end-detail = Les parties en cours restent sans résultat. Les résultats acquis décident du classement.
tournament-end-yes = L’arrêter
tournament-dropped = Ce tournoi a été annulé.
tournament-csv = Enregistrer les résultats (CSV)
tournament-sgf = Enregistrer les parties (SGF)

## Playing in one

tournament-numbered = Tournoi { $number }
tournament-enter = S’inscrire
tournament-withdraw = Se retirer
tournament-come-back = Revenir
tournament-entered =
    { $count ->
        [one] { $count } joueur inscrit
       *[other] { $count } joueurs inscrits
    }.
tournament-playing =
    Ronde { $round } sur { $rounds } : { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } en cours.
tournament-break = La ronde { $round } commence dans { $time }.
tournament-waiting = La ronde { $round } commencera dès qu’une partie sera possible.
tournament-won = Première place : { $names }.
tournament-over = Le tournoi est terminé.
tournament-your-place = Votre place : { $place } sur { $players }.
tournament-you-are-in = Vous participez. Hex vous prévient quand votre partie commence.
tournament-you-withdrew = Vous ne participez plus.
tournament-you-missed = Vous n’étiez pas là, et ne jouerez plus avant de revenir.
tournament-your-bye = Vous n’avez pas d’adversaire à cette ronde.
tournament-your-bye-point = Vous n’avez pas d’adversaire à cette ronde, et marquez un point.
tournament-players = Joueurs
tournament-standings = Classement
tournament-games = Parties
tournament-earlier-menu = Tournois précédents…
tournament-earlier = Tournois précédents

## Standings and rounds

standings-nobody = Personne n’est encore inscrit.
standings-points = Points
standings-buchholz = Bh
standings-sonneborn = SB
standings-paused = absent
standings-withdrawn = retiré
standings-swiss-ties = Une victoire ou une exemption vaut un point. Départage : Buchholz (Bh : les points de vos adversaires), puis Sonneborn-Berger (SB : les points de ceux que vous avez battus), puis les parties entre ex æquo.
standings-round-robin-ties = Une victoire vaut un point. Départage : Sonneborn-Berger (SB : les points de ceux que vous avez battus), puis les parties entre ex æquo.
round-title = Ronde { $round } sur { $rounds }
round-previous = Ronde précédente
round-next = Ronde suivante
round-byes = Sans adversaire : { $names }
round-under-way = En cours
round-won = Point pour { $member }
round-forfeit = forfait
round-void = Aucun point
round-watch = Voir la partie
round-set-result = Fixer le résultat
round-set-ends-game = Cela met fin à la partie pour les deux joueurs.
