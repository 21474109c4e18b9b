library-title = Parties
library-count = { $count } dans la bibliothèque
library-found = { $found } sur { $count }
library-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
library-list = Liste
library-insights = Tendances
library-search = Chercher
library-results = Résultats
library-import = Importer…
library-players = { $black } – { $white }
library-abandoned = Annulée
library-unfinished = Inachevée
library-match = match { $one }–{ $two }
library-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
library-reviewed = avec bilan
library-row = { $number }. { $title }, { $detail }
library-more = Actions pour la partie { $number }
library-loading = Lecture de vos parties…
library-empty = Les parties que vous jouez ou importez sont conservées ici.
library-no-match = Aucune partie ne correspond. Élargissez le filtre, ou essayez un nom, une date ou une taille comme 11x11.
library-deleted = Partie supprimée.

filter-title = Filtre
filter-player = Joueur
filter-anyone = Tous
filter-any = Tout
filter-result = Résultat
filter-won = Gagnée
filter-lost = Perdue
filter-color = Couleur
filter-reviewed = Avec bilan
filter-yes = Oui
filter-no = Non
filter-dates = Dates, comme 2025 ou 2025-06-30
filter-from = Du
filter-to = Au
filter-order = Trier par
filter-clear = Effacer
filter-show =
    { $count ->
        [one] Voir { $count } partie
       *[other] Voir { $count } parties
    }
order-added = Ajout
order-date = Date
order-length = Longueur

batch-start =
    { $count ->
        [one] Faire { $count } bilan
       *[other] Faire { $count } bilans
    }
batch-progress = Bilan de la partie { $number } sur { $all }…
batch-done = Les bilans sont prêts.

insights-other-player = Autre joueur…
insights-record =
    { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    }, { $lost ->
        [one] { $lost } perdue
       *[other] { $lost } perdues
    }
insights-accuracy =
    { $count ->
        [one] précision { $share } sur { $count } bilan
       *[other] précision { $share } sur { $count } bilans
    }
insights-results = TAUX DE VICTOIRES
insights-accuracies = PRÉCISION
insights-unreviewed = Faites le bilan de quelques-unes de ces parties : leur précision et les erreurs qui reviennent s’afficheront ici.
insights-faults = ERREURS RÉCURRENTES
insights-times =
    { $count ->
        [1] une fois
       *[other] { $count } fois
    }
insights-openings = PREMIERS COUPS ET ÉCHANGES
insights-first-move = { $cell } en taille { $side }
insights-swapped = échangé { $swapped } fois sur { $games }
insights-took = Avec échange
insights-left = Sans échange
phase-first = Premier tiers
phase-middle = Deuxième tiers
phase-last = Dernier tiers

fault-intrusion = Intrusion sans réponse
fault-short = Bord non atteint
fault-diagonal = Fausse diagonale
fault-blocking = Ne faire que bloquer
fault-crawling = Ramper
fault-edge = Le bord trop tôt
fault-ladder = Suivre une échelle
fault-dead = Case morte
fault-threat = Menace ignorée
fault-win = Victoire manquée
fault-loose = Pierres mal reliées
fault-block = Blocage manqué
fault-opening = L’ouverture
fault-template = Gabarit manqué
fault-ladder-end = Échelle mal lue
fault-fork = Fourchette manquée
fault-other = Autres
fault-lesson = Sa leçon
fault-puzzles = Revoir en problèmes

results-heading = CONTRE L’ORDINATEUR
results-key = Gagnées – perdues. Les parties d’entraînement et à handicap ne comptent pas.
results-none = Terminez une partie contre l’ordinateur : vos résultats s’afficheront ici, par niveau et par taille.

import-title = Importer une partie
import-detail = SGF, fichier Little Golem, lien HexWorld ou Trmph, ou liste de coups. Vous pouvez aussi déposer un fichier sur n’importe quel écran.
import-field = Collez ou tapez ici
import-size-detail = Pour les listes de coups
import-file = Choisir un fichier…
import-text = Ouvrir ce texte
import-pasted = Le texte collé
import-link = Le lien
import-progress =
    { $count ->
        [one] Import en cours… { $count } partie
       *[other] Import en cours… { $count } parties
    }
import-stopped = L’import a été arrêté.
import-summary = Parties ajoutées : { $added }. Déjà dans votre bibliothèque : { $known }.
import-skipped = Parties illisibles : { $count }. La première : { $cause }.

damaged-title = Ce relevé est endommagé
damaged-open = Ouvrir jusqu’au coup { $moves }

go-title = Est-ce une partie de Hex ?
go-detail = Elle est marquée comme partie de go. Certains moteurs de Hex, comme KataHex, marquent ainsi les leurs.
go-open = Ouvrir comme Hex

who-question = Quel est votre camp ?
who-detail = Les bilans sont présentés de votre point de vue, et vos erreurs prouvées deviennent des problèmes.
who-seat = { $name } ({ $color })
who-neither = Aucun

yours-question = Ces parties sont-elles les vôtres ?
yours-detail = Elles appartiennent à un profil absent de cet appareil. Si c’est vous, elles figurent dans vos résultats, et leurs erreurs prouvées deviennent vos problèmes.
yours-yes = Ce sont les miennes
yours-no = Pas les miennes

export-title = Exporter
export-sgf = Enregistrer en SGF
export-page = Enregistrer en page web
export-annotated = Enregistrer en SGF avec le bilan rédigé
export-png = Enregistrer l’image (PNG)
export-portable = Copier pour PlayHex
export-svg = Enregistrer le schéma (SVG)
export-link = Copier le lien
export-hexworld = Copier un lien HexWorld
export-moves = Copier la liste des coups
export-copy-sgf = Copier en SGF

backup-menu = Sauvegarde…
backup-title = Sauvegarde
backup-detail = Un seul fichier contient vos parties, profils, réglages et places dans les parties en ligne.
backup-private = Il est privé : qui le détient peut jouer à votre place.
backup-everything = Tout sauvegarder
backup-profile = Seulement : { $player }
backup-restore = Restaurer…

restore-question = Restaurer cette sauvegarde ?
restore-detail = Contenu : { $contents }. Elle est fusionnée avec ce qui est ici, et rien n’est effacé.
restore-who = Son profil est-il le vôtre ? Si oui, les deux n’en feront plus qu’un, pour de bon.
restore-as-me = C’est moi ({ $player })
restore-as-other = Ajouter un autre profil
restore-yes = Restaurer
restore-done = La sauvegarde est restaurée.

page-wins = : victoire
page-start = Début
page-main-line = Ligne principale
page-variations = Variantes
page-setup = Placement
page-forfeit = forfait
