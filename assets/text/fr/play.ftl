title = Hex

separator-facts = { " · " }
separator-sentences = { " " }
separator-list = { ", " }

board-size = { $width } × { $height }

home-tagline = Reliez vos deux bords. Quelqu’un y arrive toujours.
home-computer = Défier l’ordinateur
home-new-game = Nouvelle partie…
home-continue = Continuer · coup { $number }
home-continue-against = Continuer · coup { $number } contre { $name }
home-continue-match = Continuer · match à { $one }–{ $two }
home-against = Contre { $name }
home-last-game = Votre dernière partie
home-puzzles-detail = Cote { $rating }
home-guided = Vous débutez ? Jouez une partie guidée
home-skip = Passer la partie guidée
home-clock = { $minutes }+{ $increment }
home-handicap = handicap { $stones }
home-computer-opens = L’ordinateur commence
home-other-opens = { $name } commence
home-lot-opens = Le sort dit qui commence

terms-you-open = vous commencez
terms-computer-opens = l’ordinateur commence
terms-opens = { $player } commence
terms-lot-opens = le sort dit qui commence
terms-no-clock = sans pendule
terms-helped = aide : { $player }

color-blue = Bleu
color-vermilion = Vermillon
color-red = Rouge
color-black = Noir
color-white = Blanc

direction-vertical = de haut en bas
direction-horizontal = de gauche à droite
direction-falling = du haut gauche au bas droit
direction-rising = du haut droit au bas gauche

name-you = Vous
name-player = Joueur { $number }
name-level = Niveau { $level }

move-swap = échange
move-pass = passe
move-resign = abandon

rules-classic = Classique
rules-arena = Arène
rules-no-swap = Sans échange
rules-custom = Sur mesure

seat-your-move = À vous
seat-thinking = Réfléchit
seat-waiting = En attente
seat-winner = Victoire
seat-status = { $state } · { $edges }
seat-score = { $one } – { $two }
match-score = { $left } { $one } – { $two } { $right }
seat-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
seat-best-of = au meilleur de { $games }
seat-paused = En pause

prompt-goal-you = Vous jouez { $color } : reliez vos bords { $edges }.
prompt-goal = { $color } relie ses bords { $edges }.
prompt-turn =
    { $who ->
        [you] À vous de jouer
       *[other] À { $name } de jouer
    }
prompt-typed = { $text }   ·   Entrée pour jouer, Échap pour effacer
prompt-swap-sides = Prenez { $color } et sa pierre en { $cell }, ou jouez votre propre coup.
prompt-swap-pieces = Prenez cette pierre pour { $color }, en { $cell } par symétrie, ou jouez votre propre coup.
prompt-swap-in-place = Prenez cette pierre pour { $color } là où elle est, ou jouez votre propre coup.
prompt-swapped-you =
    { $who ->
        [you] Vous avez échangé. Vous jouez maintenant { $color }, { $edges }.
       *[other] { $name } a échangé. Vous jouez maintenant { $color }, { $edges }.
    }
prompt-swapped-other = { $name } a échangé. { $other } joue maintenant { $color }, { $edges }.
prompt-swapped-pieces =
    { $who ->
        [you] Vous avez échangé, et placé la première pierre en { $cell }.
       *[other] { $name } a échangé, et placé la première pierre en { $cell }.
    }
prompt-passed =
    { $who ->
        [you] Vous avez passé.
       *[other] { $name } a passé.
    }
prompt-hint-wanted = Recherche d’un bon coup…
prompt-looking = Vous regardez la partie { $number }.
prompt-paused = La partie est en pause.
prompt-practice = Ceci est un essai. Le résultat est acquis.

refused-not-a-cell = « { $text } » n’est pas une case. Tapez une lettre et un nombre, comme e5.
refused-off-board = Ce plateau n’a pas de case { $cell }.
refused-swap = L’échange n’est pas possible maintenant.
refused-pass = Ces règles ne permettent pas de passer.
refused-third-pass = Les deux camps ont passé : il faut maintenant poser une pierre.

result-kicker = RÉSULTAT
result-kicker-first = PREMIÈRE VICTOIRE CONTRE { $rival }
result-kicker-training = ENTRAÎNEMENT · NON COMPTÉ
result-kicker-practice = ESSAI · NON COMPTÉ
result-won =
    { $who ->
        [you] Vous avez gagné
       *[other] { $name } a gagné
    }
result-won-match =
    { $who ->
        [you] Vous gagnez le match { $one }–{ $two }
       *[other] { $name } gagne le match { $one }–{ $two }
    }
result-connected = { $color } a relié ses bords { $edges }.
result-resigned =
    { $who ->
        [you] Vous avez abandonné.
       *[other] { $name } a abandonné.
    }
result-forfeited =
    { $who ->
        [you] Vous avez déclaré forfait.
       *[other] { $name } a déclaré forfait.
    }
result-time =
    { $who ->
        [you] Vous avez perdu au temps.
       *[other] { $name } a perdu au temps.
    }
result-recorded = Le relevé ne dit pas comment.

tally-moves =
    { $count ->
        [one] Coup
       *[other] Coups
    }
tally-wins =
    { $count ->
        [one] Victoire
       *[other] Victoires
    }
tally-run = D’affilée
tally-rating = Cote { $change }
tally-chain =
    { $count ->
        [one] Pierre de la chaîne
       *[other] Pierres de la chaîne
    }

moves-training = Entraînement
moves-strict = Strict
moves-none = Cliquez sur une case, ou tapez son nom puis Entrée.
moves-earlier =
    { $who ->
        [you] Partie { $number } · Vous avez gagné
       *[other] Partie { $number } · { $name } a gagné
    }

access-board = Plateau
access-entry = Tapez un coup, comme e5
access-cell = { $cell }, { $stone }
access-empty = vide

say-began = Nouvelle partie en { $size }. { $seats }
say-seat = { $name } : { $color }, { $edges }.
say-played = { $color } a joué { $cell }.
say-swapped = Échange. La pierre est en { $cell }. { $seats }
say-passed = { $color } a passé.
say-taken = La case { $cell } est prise.
say-refused = Impossible de jouer { $cell } maintenant.
say-back = Retour en arrière. À { $color } de jouer.
say-time = { $color } manque de temps.
say-headed = { $headline }. { $detail }
