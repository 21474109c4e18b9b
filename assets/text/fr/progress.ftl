journey-title = Le parcours
journey-tool = Parcours
journey-stars =
    { $earned ->
        [one] { $earned } étoile sur { $all }
       *[other] { $earned } étoiles sur { $all }
    }
journey-kicker = CHAPITRE { $number } · { $chapter }
journey-kicker-next = À SUIVRE · { $place }
journey-onward = Continuer le parcours
journey-play = Jouer
journey-again = Rejouer

chapter-1 = Premiers pas
chapter-2 = Les ponts
chapter-3 = À grands pas
chapter-4 = Les gabarits
chapter-5 = Compter
chapter-6 = L’initiative
chapter-7 = Les échelles
chapter-8 = La finale
chapter-9 = Grands gabarits
chapter-10 = L’art de l’échelle
chapter-11 = Coins et ouvertures
chapter-12 = Le sommet

stop-puzzles = Problèmes : { $theme }
stop-game = Battre { $rival } en { $size }
stop-name =
    { $stars ->
        [0] { $number }. { $title }
        [one] { $number }. { $title }, une étoile
       *[other] { $number }. { $title }, { $stars } étoiles
    }
stop-steps =
    { $steps ->
        [one] Une leçon en un exercice.
       *[other] Une leçon en { $steps } exercices.
    }
stop-three-puzzles = Trois problèmes sur ce que vous avez appris.

star-finish = terminer
star-win = gagner
star-no-hint = sans indice
star-no-help = ni indice ni coach
star-no-miss = sans erreur
star-no-take-back = sans reprise
star-question = L’aide coûte une étoile
star-detail = L’une des trois étoiles de cette partie récompense une victoire sans indice, coach, analyse ni bilan.
star-help-once = Prendre l’aide
star-help-always = Oui, ne plus demander
star-keep = Garder l’étoile
stars-earned =
    { $stars ->
        [one] { $stars } ÉTOILE
       *[other] { $stars } ÉTOILES
    }

change-up = +{ $points }
change-down = −{ $points }

progress-title = Vos progrès
progress-rating-kicker = COTE EN PARTIE
progress-rating-none = Gagnez ou perdez une partie comptée contre un rival, et votre cote commencera à évoluer.
progress-rating-detail =
    { $games ->
        [one] D’après une partie comptée. { $rival } est à votre mesure.
       *[other] D’après { $games } parties comptées. { $rival } est à votre mesure.
    }
progress-play = Défier { $rival }
progress-puzzles-detail =
    { $solved ->
        [one] Cote { $rating } · { $solved } résolu
       *[other] Cote { $rating } · { $solved } résolus
    }

profiles-title = Profils de cet appareil
profiles-name = Nom
profiles-add = Ajouter un profil
profiles-as = Profil : { $name }
profiles-remove = Retirer { $name }
profiles-remove-question = Retirer { $name } ?
profiles-remove-detail = Ses cotes, ses étoiles et sa série seront effacées pour de bon. Ses parties restent dans la bibliothèque.
profiles-remove-yes = Retirer
profiles-note = Chaque profil a son parcours, ses cotes, ses problèmes et ses résultats. La bibliothèque et les réglages sont communs.
