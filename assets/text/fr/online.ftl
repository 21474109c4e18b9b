name-friend = L’adversaire
online-invite = Inviter quelqu’un
online-create = Créer l’invitation
online-by-server = Vous obtenez un lien à envoyer. La première personne qui l’ouvre joue contre vous, en direct ou sur plusieurs jours, via { $host }.
online-by-links = Vous vous envoyez un lien après chaque coup. Pas de serveur, pas de compte, pas de pendule.
online-prefer-links = Jouer par liens
online-prefer-links-detail = Sans serveur
options-server = Serveur des parties entre amis
options-server-field = Son adresse
options-server-bad = Ce n’est pas une adresse. Exemples : hex.example.org ou 192.168.1.20:8080.

share-invitation = Envoyez ce lien, ou faites-le scanner. Qui arrive ensuite peut regarder.
share-letter = Envoyez ce lien à votre adversaire, qui vous répondra par un autre.
share-letter-pasted = Envoyez ce texte à votre adversaire, qui le collera dans Hex et répondra de la même façon.
share-watch = Inviter à regarder
share-watch-detail = Ce lien permet à quiconque de regarder, mais pas de jouer.
share-seat = Changer d’appareil
share-seat-detail = Ouvrez ce lien sur votre autre appareil. Il ne sert qu’une fois, et qui l’ouvre joue à votre place : gardez-le pour vous.
share-seat-links = Ouvrez ce lien sur votre autre appareil pour y continuer. Qui l’ouvre peut jouer à votre place.
share-loopback = Cette adresse ne fonctionne que sur cet ordinateur. Pour jouer à distance, connectez-vous au serveur par son adresse réseau.
share-copy = Copier le lien
share-sheet = Partager…
share-copied = Lien copié. Collez-le dans un message pour l’envoyer.

reaching-title = Connexion…
reaching-detail = La partie se trouve sur { $host }.
reaching-lost = { $host } ne répond pas. Nouvel essai…
reaching-barred = Impossible d’ouvrir cette partie
connect-question = Se connecter à { $host } ?
connect-detail = Cette partie est hébergée sur un autre serveur, qui verra votre adresse réseau et le nom que vous donnez.
connect-yes = Connexion
connect-restored = La sauvegarde contient des parties sur ce serveur, inconnu de cet appareil. Il verra votre adresse réseau.
connect-later = Plus tard
join-title = On vous invite à jouer
join-title-by = { $friend } vous invite à jouer
join-play = Jouer
join-watch = Regarder
replace-question = Ce lien ne fait pas suite à votre partie
replace-detail = Il modifie un coup déjà joué, ou joue à votre place. Ce n’est normal que si vous avez joué sur un autre appareil.
replace-yes = Suivre le lien
replace-no = Garder ma partie
online-link-damaged = Ce lien est endommagé ou tronqué. Demandez qu’on vous le renvoie en entier.
online-link-newer = Ce lien vient d’une version plus récente de Hex. Mettez le jeu à jour, puis rouvrez le lien.
online-link-own = C’est votre propre lien. Il est destiné à votre adversaire.
online-link-old = Ce lien n’apporte rien de nouveau.
online-seat-taken = Quelqu’un a pris la place avant vous : vous regardez la partie.
online-seat-moved = Votre place dans une partie a été transférée sur un autre appareil.
online-seat-link-used = Ce lien a déjà servi à transférer sa place. Créez-en un autre sur l’appareil qui la détient.

online-send = Envoyer le coup
online-send-again = Renvoyer
online-unsent = Votre adversaire verra ce coup une fois envoyé.
online-sent = { $name } répondra par un lien. Ouvrez-le, ou collez-le ici.
online-first-move = Jouez votre premier coup. Vous obtiendrez ensuite le lien à envoyer.
online-inviting = Votre invitation attend d’être ouverte.
online-show-invitation = Voir l’invitation
online-free-seat = La seconde place est encore libre.
online-take-seat = Prendre la place
online-watching = Vous regardez la partie.
online-watchers =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
online-joined = { $name } a rejoint la partie.
online-lost = Connexion perdue. Nouvel essai…
online-lost-orders = Connexion perdue. Votre coup partira dès qu’elle sera rétablie.
online-restored = Cette partie vient d’une sauvegarde. Connectez-vous à { $host } pour continuer.
online-not-played = Votre coup n’a pas été joué. { $cause }
online-take-back = Reprise
online-take-back-asked = Vous avez demandé à reprendre votre coup.
online-take-back-question = { $name } demande à reprendre un coup.
online-take-back-denied = { $name } préfère que le coup reste joué.
online-allow = Accepter
online-decline = Refuser
online-again-asked = Demandé…
online-again-waiting = { $name } doit encore accepter.
online-again-question = { $name } veut rejouer.
online-say = Parler
online-says = { $name } : « { $words } »
online-link = Lien
online-away = Ailleurs
online-here = En ligne
online-invited = Invitation
online-to-move = Au trait
online-move-seat = Changer d’appareil…
online-withdraw = Retirer l’invitation
online-forget = Oublier cette partie…
forget-question = Oublier cette partie ?
forget-detail = Vous perdez votre place, et ne pourrez donc plus y jouer. Les parties terminées restent dans votre bibliothèque.
forget-yes = L’oublier

greeting-title = Dire un mot
greeting-hello = Bonjour !
greeting-good-luck = Bonne chance !
greeting-nice-move = Joli coup !
greeting-back-soon = Je reviens
greeting-good-game = Belle partie !
greeting-thanks = Merci !

online-cause-gone = Le serveur ne connaît pas cette partie. Une invitation que personne n’accepte finit par expirer.
online-cause-version = Ce jeu et son serveur n’ont pas la même version. Mettez à jour le plus ancien.
online-cause-stale = La partie avait avancé entre-temps.
online-cause-over = La partie était terminée.
online-cause-games = Le serveur n’accepte plus de nouvelles parties de votre réseau aujourd’hui.
online-cause-busy = Le serveur est occupé. Nouvel essai…
online-cause-disk = Le serveur ne peut rien enregistrer pour l’instant. En attendant, ses pendules sont arrêtées.
online-cause-no-space = Le serveur n’a plus de place pour du nouveau. Les parties en cours continuent.
online-cause-damaged = La copie de cette partie sur le serveur est endommagée. Son propriétaire a peut-être une sauvegarde.
online-cause-other = Le serveur indique : { $cause }.

title-awaited =
    { $count ->
        [one] À vous · Hex
       *[other] À vous dans { $count } parties · Hex
    }
summary-your-move = À vous · { $name }
summary-their-move = { $name } doit jouer
summary-unsent = Coup à envoyer · { $name }
summary-take-back = { $name } demande une reprise
summary-again = { $name } veut rejouer
summary-ended = Partie finie · { $name }
summary-invited = Invitation en attente
summary-gone = Cette partie a expiré
summary-restored = Restaurée · non connectée
summary-move = coup { $number }
summary-by-links = par liens
summary-list = Parties entre amis
summary-count =
    { $count ->
        [one] { $count } partie entre amis
       *[other] { $count } parties entre amis
    }
summary-count-awaited =
    { $count ->
        [0] Aucune ne vous attend
        [one] Une vous attend
       *[other] { $count } vous attendent
    }
