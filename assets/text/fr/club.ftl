## Finding and joining a club

home-club = Club
clubs-title = Clubs
clubs-subtitle = Trouvez des adversaires, jouez des tournois
clubs-others = Autres clubs…
club-offline = Non connecté
club-join = Rejoindre un club
club-join-hint = Demandez le code à votre professeur ou à l’organisateur.
club-code-field = Code ou lien
club-server = Serveur
club-server-field = Adresse du serveur
club-server-needed = Un club est hébergé sur un serveur. Saisissez son adresse ou collez le lien du club.
club-join-go = Trouver le club
club-lobby = Salon ouvert
club-lobby-hint = Sans code
club-create = Créer un club
club-create-hint = Pour une classe, une équipe ou des amis
club-name = Nom du club
club-create-detail = Vous l’organiserez, sans obligation de jouer. Il est hébergé sur { $host }.
club-create-yes = Créer le club
club-join-detail = Les membres voient votre nom, votre cote et vos parties, conservés sur { $host } jusqu’à votre départ.
club-join-yes = Rejoindre
club-join-refused = Impossible d’entrer
club-join-name-taken = Si c’est vous, demandez un passe à l’organisateur.
club-join-link-dead = Ce lien ne fonctionne plus. Demandez un passe à l’organisateur.
club-link-damaged = Ce lien vers un club est endommagé ou tronqué.
club-connect-detail = Ce club est hébergé sur un autre serveur, qui verra votre adresse réseau et le nom que vous donnez.
club-reaching = Le club est sur { $host }.

## A club's page

club-you-are = Vous êtes { $member }
club-rating = Cote { $rating }
club-restored = Ce club vient d’une sauvegarde. Connectez-vous à { $host } pour continuer. Il verra votre adresse réseau.
club-retrying = Nouvel essai…
club-enter-code = Saisir un code
club-play = Jouer une partie
club-seek = Trouver un adversaire
club-other-terms = Autre partie…
club-seeking = Recherche d’un adversaire…
club-opens-by-itself = Inutile d’attendre ici. Hex vous prévient quand votre partie commence.
club-play-rival = Jouer en attendant
club-your-game = Votre partie contre { $opponent }
club-to-game = Aller à la partie
club-game-ready = Votre partie contre { $opponent } a commencé.
club-games = Parties à regarder
club-terms-rated = classée
club-rated = Classée
club-rated-detail = Modifie les cotes de ce club
club-show-all = Tout afficher ({ $total })
club-show-fewer = Afficher moins
club-news = { $club } : { $news }

## A club's game

club-back = Retour au club
club-first-move = Jouez votre premier coup d’ici { $time }.
club-first-move-other = { $name } a { $time } pour son premier coup.
club-first-move-seat = Jouez d’ici { $time }

## Challenges

club-challenges = Défis ouverts
club-challenge = Défier…
club-challenge-title = Défier { $member }
club-challenge-anyone = Défi ouvert
club-challenge-anyone-detail = Le premier membre qui accepte joue contre vous. Pour défier un membre précis, touchez son nom.
club-challenge-send = Envoyer le défi
club-challenge-waiting = Vous avez défié { $member }
club-challenge-open = Votre défi est ouvert
club-challenged = { $member } vous défie
club-accept = Accepter
club-accept-from = Accepter le défi de { $member }
club-handicap-to = Pierres pour { $member }
club-handicap-for =
    { $stones ->
        [one] { $stones } pierre
       *[other] { $stones } pierres
    } pour { $member }
club-handicap-suggested =
    D’après vos cotes, la partie serait équilibrée avec { $stones ->
        [one] { $stones } pierre
       *[other] { $stones } pierres
    }.
club-handicap-unrated = Une partie à handicap n’est pas classée.

## Members

club-members =
    { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    }
club-here = { $number } en ligne
club-former-member = Ancien membre
club-member-playing = En partie
club-organiser = Organisateur
club-organiser-detail = A les mêmes droits que vous
club-rated-games =
    { $count ->
        [one] { $count } partie classée
       *[other] { $count } parties classées
    }
club-member-name = Nom
club-rename = Renommer
club-pass = Donner un passe…
club-pass-hint = Pour un appareil neuf ou effacé
club-pass-title = Passe pour { $member }
club-pass-detail = Qui scanne ceci ou saisit le code devient { $member }, et l’ancien appareil perd l’accès. Valable une fois, pendant une semaine.
club-pass-used = Le passe de { $member } n’est plus nécessaire.
club-remove-menu = Retirer du club…
club-remove-question = Retirer { $member } ?
club-remove-detail = Ses parties sont abandonnées ; son nom, sa cote et son profil conservé sont effacés. Pour l’empêcher de revenir, changez aussi le code.
club-remove-yes = Retirer

## The organiser

club-code-kicker = CODE DU CLUB
club-closed-kicker = LA PORTE EST FERMÉE
club-invite = Inviter…
club-invite-title = Rejoignez le club
club-invite-detail = Scannez ceci. Ou ouvrez { $address }, choisissez Clubs et saisissez le code.
club-door = Porte ouverte
club-door-open = Toute personne ayant le code peut entrer
club-door-closed = Personne de nouveau ne peut entrer
club-new-code-menu = Nouveau code…
club-new-code-question = Changer le code ?
club-new-code-detail = L’ancien code, son lien et son code QR ne fonctionneront plus. Tous les membres restent.
club-new-code-yes = Le changer
club-settings-menu = Réglages du club…
club-settings = Réglages du club
club-quick-terms = Parties de « Trouver un adversaire »
club-save = Enregistrer
club-delete-menu = Supprimer le club…
club-delete-question = Supprimer { $club } ?
club-delete-detail = Ses membres, cotes, parties, tournois et profils conservés sont effacés du serveur, pour tous et pour de bon.
club-delete-yes = Le supprimer

## Another device, and leaving

club-private-menu = Utiliser un autre appareil…
club-private-title = Votre lien privé
club-private-detail = Ouvrez-le sur votre autre appareil. Qui le possède est vous dans ce club : gardez-le pour vous.
club-leave-menu = Quitter le club…
club-leave-question = Quitter { $club } ?
club-leave-detail = Vos parties y sont abandonnées, et le club efface votre nom, votre cote et le profil qu’il conserve. Ce qui est sur cet appareil reste.
club-leave-yes = Quitter et effacer
club-left = Vous ne faites plus partie de { $club }.
club-forget = Oublier ce club…
club-forget-question = Oublier { $club } ?
club-forget-detail = Il disparaît de cet appareil, sans que le club le sache. Pour revenir comme le même membre, il faut votre lien privé ou un passe.
club-forget-yes = L’oublier
club-profile-removal = Cet appareil oublie aussi ses clubs.

## What can go wrong

error-save-clubs = Impossible d’enregistrer vos clubs : { $cause }.
club-not-connected = Il n’y a pas de connexion au club : rien n’a été fait.
club-unanswered = La connexion a été coupée avant la réponse du club. Vérifiez si c’est fait.
club-cause-no-club = Ce club n’existe plus. Il a été supprimé, ou personne n’y est venu depuis longtemps.
club-cause-not-a-code = Un code a huit lettres et chiffres, jamais 0, 1, I, L ni O.
club-cause-wrong-code = Aucun club n’a ce code. Vérifiez chaque lettre, ou demandez-en un nouveau.
club-cause-guesses = Trop de codes erronés sont venus de votre réseau. Attendez une minute et réessayez.
club-cause-no-lobby = Ce serveur n’a pas de salon ouvert.
club-cause-name-needed = Saisissez un nom.
club-cause-name-taken = Quelqu’un porte déjà ce nom dans le club.
club-cause-door = Le club n’accepte personne pour l’instant. Demandez à l’organisateur d’ouvrir la porte.
club-cause-full = Il n’y a plus de place. La limite est de { $most }.
club-cause-clubs = Le serveur n’accepte plus de nouveaux clubs de votre réseau aujourd’hui.
club-cause-joins = Le serveur n’accepte plus de nouveaux membres de votre réseau aujourd’hui.
club-cause-games = Le serveur n’accepte plus de nouvelles parties de ce club aujourd’hui.
club-cause-not-a-member = Cet appareil n’est plus dans le club. Son membre est parti, a été retiré ou a utilisé un passe ailleurs.
club-cause-not-an-organiser = Seul un organisateur peut le faire.
club-cause-last-organiser = Un club a besoin d’un organisateur. Nommez-en d’abord un autre, ou supprimez le club.
club-cause-lobby = Le salon ouvert du serveur garde son code et ne peut pas être supprimé.
club-cause-gone = Il est trop tard pour cela.
club-cause-busy = L’un de vous est en pleine partie, ou en a trop en cours.
club-cause-too-few = Un tournoi demande au moins deux joueurs présents.
club-cause-profile = Votre profil a été modifié sur un autre appareil.
club-cause-screens = Trop d’écrans affichent les plateaux de ce club. La limite est de { $most }.
