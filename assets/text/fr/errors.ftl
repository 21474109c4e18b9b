notice-game-kept = Votre partie inachevée est conservée dans Parties.
notice-strict = En mode strict, aucune aide avant la fin de la partie.
notice-no-audio = Aucun périphérique audio n’a été trouvé : le jeu restera muet.
notice-size-assumed = Une liste de coups n’indique pas de taille : elle a été lue en { $size }.
notice-copied = Copié.
notice-safari = Safari efface les parties et les progrès d’un site après sept jours sans visite. Faites une sauvegarde dans Parties. Choisissez ensuite Partager, « Sur l’écran d’accueil » ou « Ajouter au Dock », et restaurez-la là-bas.
notice-saved = Enregistré sous { $path }.
notice-export-parts =
    { $files ->
        [one] Vos parties occupent { $files } fichier.
       *[other] Vos parties occupent { $files } fichiers, chacun assez petit pour être importé.
    }

error-no-display = aucun affichage où ouvrir une fenêtre ; vérifiez DISPLAY et WAYLAND_DISPLAY ({ $cause })
error-open = { $name } ne s’ouvre pas : { $cause }.
error-read = Impossible de lire vos réglages et vos parties : { $cause }.
error-save-game = Impossible d’enregistrer cette partie : { $cause }.
error-save-settings = Impossible d’enregistrer vos réglages : { $cause }.
error-damaged = Le fichier { $file } est endommagé. Il a été mis de côté sous le nom { $aside }.
error-newer = Le fichier { $file } vient d’une version plus récente de Hex. Il a été mis de côté sous le nom { $aside }.
error-backup-damaged = La sauvegarde { $file } est endommagée : rien n’a été restauré.
error-backup-newer = La sauvegarde { $file } vient d’une version plus récente de Hex. Mettez le jeu à jour, puis réessayez.
error-copied = Cette partie a aussi été modifiée ailleurs : elle continue ici sous forme de copie.
error-address = L’adresse contient une valeur incorrecte pour « { $option } » : ses options ont été ignorées.
error-delete = Impossible de supprimer la partie : { $cause }.
error-engine = L’ordinateur échoue sans cesse sur cette position, et a renoncé. Défaites un coup ou recommencez la partie.
error-export = Impossible d’exporter : { $cause }.
error-import =
    { $count ->
        [one] L’import s’est arrêté après { $count } partie, faute de pouvoir enregistrer la suivante : { $cause }.
       *[other] L’import s’est arrêté après { $count } parties, faute de pouvoir enregistrer la suivante : { $cause }.
    }
error-library = Impossible d’afficher vos parties : { $cause }.
error-unlisted =
    { $count ->
        [one] Un fichier du dossier des parties n’a pas pu être lu. Il a été laissé tel quel.
       *[other] { $count } fichiers du dossier des parties n’ont pas pu être lus. Ils ont été laissés tels quels.
    }
error-language = Impossible de télécharger cette langue. Vérifiez votre connexion, puis choisissez-la de nouveau.
error-no-dialog = Ce système n’a pas de sélecteur de fichiers. Déposez le fichier sur la fenêtre, ou collez son texte.
error-save-progress = Impossible d’enregistrer votre progression : { $cause }.

cause-disk-full = le disque est plein
cause-read-only = le dossier de données est en lecture seule
cause-permission = l’accès a été refusé
cause-not-found = ce fichier ou ce dossier n’existe pas
cause-not-a-folder = un fichier occupe la place d’un dossier
cause-damaged = les données sont endommagées
cause-too-long =
    { $steps ->
        [one] la ligne principale compte plus de { $steps } étape
       *[other] la ligne principale compte plus de { $steps } étapes
    }
cause-too-large = la limite de 32 Mo ou d’un million de nœuds par partie, ou de 512 Mo par sauvegarde, serait dépassée
cause-browser-full = le stockage du navigateur est plein
cause-browser-forbids = le navigateur n’autorise pas le stockage ici
cause-browser-failed = le stockage du navigateur n’a pas répondu
cause-at = ligne { $line }, colonne { $column } : { $cause }
cause-empty = le contenu est vide
cause-input-too-long = le contenu dépasse la limite de 32 Mo
cause-too-many-nodes = le contenu compte plus d’un million de nœuds
cause-too-many-values = le contenu compte plus de 3 millions de valeurs et de cases dans une partie, ou de 12 millions en tout
cause-cut-short = le relevé est tronqué : il s’arrête avant sa parenthèse fermante
cause-unexpected =
    { $expected ->
        [move] il fallait un coup comme e5, et non { $found }
        [row] une rangée avec B, W ou un point par colonne était attendue, au lieu de { $found }
        [cell] il fallait une case de a1 à s19, et non { $found }
        [color] il fallait B ou W, et non { $found }
       *[property] il fallait une propriété comme B[e5], et non { $found }
    }
cause-other-game =
    { $game ->
        [Go] c’est une partie de go { $code }, et non de Hex
        [Othello] c’est une partie d’Othello { $code }, et non de Hex
        [chess] c’est une partie d’échecs { $code }, et non de Hex
        [Gomoku] c’est une partie de gomoku { $code }, et non de Hex
        [backgammon] c’est une partie de backgammon { $code }, et non de Hex
        [TwixT] c’est une partie de TwixT { $code }, et non de Hex
       *[other] c’est une partie d’un autre jeu { $code }, et non de Hex
    }
cause-size = { $text } n’est pas une taille de plateau : chaque côté doit mesurer de 1 à 19
cause-illegal-move = le coup { $number } est illégal : { $cause }
cause-illegal-setup = la position de départ est impossible : { $cause }
cause-little-golem = une adresse Little Golem ne contient aucun coup : téléchargez littlegolem.net/servlet/sgf/{ $id }/game{ $id }.hsgf et ouvrez ce fichier
cause-playhex = une adresse PlayHex ne contient aucun coup : téléchargez-y la partie en SGF et ouvrez ce fichier
cause-other-address = cette adresse sur { $host } ne contient aucun coup : copiez-y les coups de la partie, ou enregistrez-la en SGF
cause-not-playhex = ce JSON n’est pas une partie telle que PlayHex les exporte : { $detail }
cause-off-board = { $cell } est hors du plateau de { $size }
cause-occupied = la case { $cell } est déjà occupée
cause-no-swap = l’échange n’est possible qu’en réponse à la première pierre, sur un plateau aux côtés égaux
cause-no-pass = ces règles ne permettent pas de passer
cause-third-pass = on ne peut pas passer une troisième fois de suite
cause-game-over = la partie est terminée
cause-setup = ce format ne peut pas noter les pierres placées d’avance ; le SGF le peut
cause-out-of-turn = ce format ne peut pas noter le coup { $number }, joué hors tour ; le SGF le peut
cause-illegal = le coup { $number } est illégal
