## Clocks

clock-yours = Votre pendule : { $time }
clock-theirs = Pendule de { $player } : { $time }
clock-at-least = au moins { $time }
clock-unknown = inconnue
clock-face-days = { $d }j { $h }h
clock-face-whole-days = { $d }j
clock-face-hours = { $h }h { $min }m
clock-face-minutes = { $min } min

new-clock-detail = En minutes ou en jours
new-pace = Cadence
new-pace-live = Minutes
new-pace-days = Jours en tout
new-days-per-move = Jours par coup
new-days-per-move-detail = Le temps ne se cumule pas
new-days = Jours par camp

## While the server does not answer

unsent-move = Pas encore envoyé : { $name }
unsent-win = Coup gagnant non envoyé : { $name }
unsent-resignation = Abandon non envoyé
unsent-cancel = Annulation non envoyée
unsent-seat = Non envoyé
unsent-no-answer = En attente du serveur…
unsent-clock-runs = Votre pendule tourne, sauf si le serveur est arrêté.
unsent-clock-unknown = Les pendules sont inconnues, et la vôtre tourne peut-être.
access-waiting = votre coup, pas encore joué

## A premove

premove-set = Coup anticipé : { $cell }. Il sera joué dès que { $name } aura joué.
premove-cancel = Retirer le coup

## Trying lines, and conditional moves

trial-title = Essayer des suites
trial-tool = Essayer
trial-subtitle = Pour vous seul · Sans moteur
trial-clear = Effacer
trial-your-turn = Essayez des coups pour les deux camps. Rien n’est envoyé avant que vous jouiez le premier.
trial-by-links = Essayez des coups pour les deux camps. Aucun n’est envoyé.
trial-play = Jouer { $name }
trial-moved-on = La partie a avancé, et c’est à vous.
lines-title = Coups conditionnels
lines-tool = Prévues : { $number }
lines-begin = Essayez un coup pour { $name }, puis votre réponse. Si vous enregistrez la suite, le serveur répond pour vous.
lines-answer = À présent, votre réponse.
lines-lost = Cette suite perd la partie.
lines-ready = Continuez, ou enregistrez cette suite. Si { $name } la suit, le serveur joue vos réponses.
lines-save = Enregistrer
lines-saved = Cette suite est enregistrée. Prolongez-la, ou revenez en arrière pour en essayer une autre.
lines-unsent = Le serveur n’a pas encore vos changements. Ils partiront dès le retour de la connexion.
lines-replaced = Cela remplace une suite qui avait une autre réponse.
lines-too-many = Il n’y a plus de place. Retirez d’abord une suite.
lines-none = Aucun n’est enregistré. Votre adversaire ne les voit jamais.
lines-remove = Retirer { $line }
lines-count =
    { $count ->
        [one] Vous avez une suite de coups conditionnels.
       *[other] Vous avez { $count } suites de coups conditionnels.
    }
online-others-wait =
    { $count ->
        [one] Une autre partie vous attend.
       *[other] { $count } autres parties vous attendent.
    }

## Cancelling, and leaving

cancel-menu = Annuler la partie…
cancel-question = Annuler cette partie ?
cancel-alone = Elle se termine sans vainqueur et ne compte pas. Avant votre deuxième coup, la décision vous appartient.
cancel-by-consent = Si votre adversaire accepte, elle se termine sans vainqueur et ne compte pas.
cancel-yes = Oui, annuler
cancel-ask = Proposer d’annuler
cancel-asked = Vous avez proposé d’annuler la partie.
cancel-asks = { $name } propose d’annuler la partie, sans vainqueur.
cancel-denied = { $name } préfère poursuivre.
cancel-done = Partie annulée
cancel-done-detail = Elle n’a pas de vainqueur et ne compte pas.
cancel-again = Recommencer
forget-advice = Si vous n’abandonnez pas, votre adversaire attendra en vain.
forget-resign = Abandonner et oublier
forget-silently = Oublier sans abandonner
forget-withdraw = Retirer et oublier

## Games by links

online-overtaken = Cette partie avait déjà avancé dans un autre onglet ou une autre fenêtre. Le plateau montre ce qui y a été joué.
online-both-resigned = Vous avez abandonné tous les deux. Le premier abandon compte ou, au même coup, celui du camp au trait.

## The first screen

summary-left = reste { $time }
summary-waiting = Non envoyé · { $name }
summary-resigning = Abandon non envoyé · { $name }
summary-cancel = { $name } propose d’annuler
summary-cancelled = Annulée · { $name }
summary-cut = hors connexion
