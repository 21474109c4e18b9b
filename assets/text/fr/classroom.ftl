class-projector = Projecteur
class-set-task = Devoir…
class-stars = Progrès
class-task = Devoir du club
class-task-open = Ouvrir le devoir
class-task-newer = Le devoir du club demande une version plus récente de Hex.
class-no-task = Pas de devoir
class-solved = Résolus : { $count }
class-challenges = Défis
class-practice = Autres exercices
class-keep = Garder les progrès des membres dans le club
class-keep-detail = Chaque membre donne d’abord son accord. Il peut ensuite continuer sur tout appareil, et vous voyez ses étoiles ici.
class-keep-off-question = Effacer les progrès gardés de tous les membres ?
class-keep-off-detail = Chacun ne garde que ce qui est sur son appareil.
class-overview = Vue d’ensemble
class-sheet-previous = Colonnes précédentes
class-sheet-next = Colonnes suivantes
class-task-column = Devoir : { $title }
class-total = Total d’étoiles
class-cell =
    { $stars ->
        [one] { $title } : { $stars } étoile
       *[other] { $title } : { $stars } étoiles
    }
class-nobody = Personne n’est encore membre.
class-not-kept = N’a pas encore accepté
keep-offer = Ce club peut garder vos progrès, pour que vous continuiez sur n’importe quelle tablette.
keep-menu-start = Garder mes progrès…
keep-menu-stop = Ne plus garder mes progrès…
keep-question = Garder vos progrès dans le club ?
keep-detail = L’organisateur verra vos étoiles et le nombre de problèmes du devoir que vous avez résolus. Le serveur du club gardera vos résultats, vos cotes et vos problèmes. L’organisateur peut aussi les mettre sur un nouvel appareil. Vous pouvez arrêter à tout moment dans le menu du club, ce qui les y efface.
keep-here =
    { $stars ->
        [one] Sur cet appareil, « { $profile } » a { $stars } étoile.
       *[other] Sur cet appareil, « { $profile } » a { $stars } étoiles.
    }
keep-yes = Les garder
keep-yes-mine = C’est moi : les garder
keep-yes-fresh = Ce n’est pas moi : partir de zéro
keep-no = Pas maintenant
keep-stop-question = Ne plus garder vos progrès ?
keep-stop-detail = Le club efface sa copie, et l’organisateur ne voit plus vos étoiles. Ce qui est sur cet appareil reste.
keep-stop-yes = Arrêter et effacer
keep-welcome-back = Bon retour
keep-other-here = Le club a vos progrès. Ceux de cet appareil sont peut-être à quelqu’un d’autre, et restent donc à part.
keep-go-on-as = Continuer en tant que { $name }
keep-merge = Ceux d’ici sont aussi à moi…
keep-merge-question = Réunir les deux ?
keep-merge-detail = Cela s’ajoute à vos progrès dans le club, et ne pourra plus en être séparé.
keep-merge-yes = Les réunir
keep-fault = Vos progrès ne sont pas gardés
keep-too-large = Vos progrès sont trop volumineux pour un club. Ils restent sur cet appareil, et une sauvegarde les porte sur un autre.
keep-newer = La copie du club vient d’une version plus récente de Hex. Mettez le jeu à jour pour la reprendre.
keep-damaged = La copie du club est endommagée. Pour la remplacer, arrêtez de garder vos progrès dans le menu du club, puis recommencez.
projector-join = Scannez, ou ouvrez cette adresse, choisissez Clubs et tapez le code
projector-closed = La porte est fermée
projector-present = Présents : { $count }
projector-entered = Inscrits au tournoi : { $count }
projector-show-code = Afficher le code
projector-round = Ronde { $round } sur { $rounds }
projector-next-round = Suite dans { $seconds } s
projector-waiting = En attente de joueurs
projector-finished = Classement final
projector-bye = { $name } ne joue pas
projector-forfeit = Gagnée par forfait
projector-void = Sans résultat
projector-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
projector-board =
    { $stones ->
        [one] Plateau avec { $stones } pierre
       *[other] Plateau avec { $stones } pierres
    }
