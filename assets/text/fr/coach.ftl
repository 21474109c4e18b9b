coach-kicker = COACH
coach-proof = COACH · PROUVÉ
coach-opinion = COACH · AVIS
coach-at-rest = Besoin d’une idée ? Appuyez sur Indice.
coach-for-one = Le coach ne parle qu’à { $name }.
coach-watching = Choisissez ce que montre le plateau.
button-lesson = Leçon : { $title }
coach-slip =
    { $grade ->
        [inaccuracy] { $name } : une imprécision
        [mistake] { $name } : une erreur
       *[blunder] { $name } : une gaffe
    }
coach-attacked =
    { $kind ->
        [bridge] Votre pont est attaqué
        [template] Votre gabarit est attaqué
        [link] Votre liaison est attaquée
       *[plain] On cherche à vous couper
    }
coach-attack =
    { $kind ->
        [bridge] { $other } a pris { $stone }, dans le pont entre { $from } et { $to } : répondez en { $answer }, et la connexion tient.
       *[plain] { $other } a pris { $stone }, entre { $from } et { $to } : répondez en { $answer }, et la connexion tient.
    }
coach-threat = { $other } menace de gagner
coach-threat-detail =
    { $count ->
        [1] Tout coup hors de la case entourée perd.
       *[other] Tout coup hors des { $count } cases entourées perd.
    }
coach-danger = { $other } est en train de passer
coach-danger-detail = Le contour montre où le chemin de { $other } est le plus étroit. Jouez là.
coach-decided = { $color } a sa connexion
coach-decided-detail = La chaîne n’est pas terminée, mais { $color } a réponse à tout coup dans les cases marquées d’un point.
coach-decided-yours =
    { $count ->
        [one] Une pierre termine la chaîne : la case marquée d’un point.
       *[other] { $count } pierres terminent la chaîne : les cases marquées d’un point. Si { $other } en prend une, il reste un autre chemin.
    }

guide-goal = Vous jouez { $color }
guide-goal-detail = Reliez vos deux bords, { $edges }, par une chaîne continue. Posez votre première pierre vers le milieu.
guide-bridge = Faites de grands pas
guide-bridge-detail = Jouez une case qui a deux voisines vides en commun avec votre pierre. C’est un pont : si { $other } en prend une, vous prenez l’autre.
guide-block = Surveillez l’autre camp
guide-block-detail = { $other } cherche à relier les deux autres bords. Un seul camp peut réussir : votre chaîne est donc aussi votre meilleur barrage.
guide-finish = Visez les deux bords
guide-finish-detail = Atteignez chaque bord, puis comblez vos ponts. Indice et Défaire sont toujours là.
guide-answer = Répondez d’abord sur la case entourée.
guide-last-stone = Plus qu’une pierre
guide-last-stone-detail = Jouez dans le contour, et votre chaîne est complète.
guide-stop = Plus qu’une pierre pour { $other }
guide-stop-detail = Prenez d’abord la case entourée.

overlay-links = Ponts
overlay-links-key = Points : les cases qui assurent un pont ou un gabarit de bord.
overlay-routes = Itinéraires
overlay-routes-key = Lignes : les plus courts itinéraires. Pierres à poser : { $black } { $one }, { $white } { $two }.
overlay-must-play = Zone forcée
overlay-must-play-key = Contour : tout coup en dehors perd.
overlay-must-play-none = Zone forcée : aucune menace en vue.
overlay-must-play-late = Zone forcée : aucun coup ne pare toutes les menaces.
overlay-thinnest = Point faible
overlay-thinnest-key = Anneaux : là où un blocage fait le plus mal. { $black } : { $one } ; { $white } : { $two }.
overlay-dead = Cases mortes
overlay-dead-key = Croix : les cases qui ne servent à aucun camp.
overlay-none = aucun
overlay-empty = { $name } : rien sur le plateau.

edge-top = le bord du haut
edge-bottom = le bord du bas
edge-left = le bord gauche
edge-right = le bord droit
edge-upper-left = le bord supérieur gauche
edge-upper-right = le bord supérieur droit
edge-lower-left = le bord inférieur gauche
edge-lower-right = le bord inférieur droit

hint-kicker = INDICE { $step }/{ $steps } · AVIS
hint-kicker-proof = INDICE { $step }/{ $steps } · VICTOIRE PROUVÉE
hint-kicker-plain = INDICE { $step }/{ $steps }
hint-more = { $idea } Appuyez encore sur Indice pour voir la zone.
hint-area = { $idea } Cherchez dans la zone marquée.
hint-wins = Vous pouvez gagner tout de suite.
hint-blocks = { $other } est à une pierre de la victoire.
hint-keeps =
    { $kind ->
        [bridge] La dernière pierre attaque l’un de vos ponts.
        [template] La dernière pierre attaque l’un de vos gabarits.
        [link] La dernière pierre attaque l’une de vos liaisons.
       *[plain] La dernière pierre menace de vous couper.
    }
hint-secures = Un coup relie vos bords pour de bon.
hint-parries = { $other } est sur le point de passer, et peu de coups s’y opposent.
hint-joins = Une pierre peut réunir deux de vos groupes.
hint-cuts = Glissez-vous entre les pierres de { $other }.
hint-cuts-edge = Glissez-vous entre les pierres de { $other } et leur bord.
hint-gains = Trouvez un coup qui vous aide et qui gêne { $other }.
hint-hinders = Allongez le plus court chemin de { $other }.
hint-advances = Faites un grand pas, sans risque, vers l’un de vos bords.
hint-prepares = Trouvez une pierre après laquelle une seule autre déciderait de la partie.
hint-narrows = Réduisez l’écart entre { $from } et { $to }.
hint-obstructs = { $other } veut relier { $from } et { $to }.
hint-template = Une pierre peut rejoindre votre bord par un gabarit.
hint-fork =
    { $words ->
        [term] Cherchez une fourchette.
       *[plain] Trouvez une pierre qui crée deux menaces à la fois.
    }
hint-escape =
    { $words ->
        [term] Il manque un point d’appui à votre échelle.
       *[plain] Une poursuite le long de votre bord réussirait si une pierre l’attendait.
    }
hint-push =
    { $words ->
        [term] Vous avez une échelle avec un point d’appui.
       *[plain] Une poursuite le long de votre bord rencontrerait une de vos pierres.
    }
hint-stops-ladder = { $other } a une échelle avec un point d’appui. Faites-la échouer.
hint-leaves-ladder = Laissez à { $other } une échelle sans point d’appui.
hint-stops-template = Il ne manque qu’une pierre à { $other } pour avoir un gabarit.
hint-middle = Commencez là où vous avez de la place de tous côtés.
hint-balances = Ouvrez par un coup que vous céderiez sans regret.
hint-opinion = Rien ne presse : vous avez le temps de jouer loin du combat.
hint-cell = Regardez { $cell }.

idea-wins = { $cell } termine la chaîne de { $own }.
idea-blocks = { $cell } empêche { $other } de gagner tout de suite.
idea-keeps =
    { $kind ->
        [bridge] { $cell } préserve le pont entre { $from } et { $to }.
        [template] { $cell } préserve le gabarit entre { $from } et { $to }.
        [link] { $cell } préserve la liaison entre { $from } et { $to }.
       *[plain] { $cell } préserve la connexion entre { $from } et { $to }.
    }
idea-secures = { $cell } relie les bords de { $own } par une connexion que rien ne peut rompre.
idea-parries =
    { $count ->
        [1] { $cell } se place là où { $other } allait passer : tout autre coup perd.
       *[other] { $cell } se place là où { $other } allait passer : toutes les cases sauf { $count } perdent aussitôt.
    }
idea-joins = { $cell } relie { $from } et { $to }.
idea-cuts = { $cell } prend la case par laquelle { $other } aurait relié { $from } et { $to }.
idea-gains =
    { $words ->
        [term] { $cell } allonge l’itinéraire de { $other }, et laisse { $own } à { $needs } { $needs ->
            [one] pierre
           *[other] pierres
        } du but.
       *[plain] { $cell } impose un détour à { $other }, et laisse { $own } à { $needs } { $needs ->
            [one] pierre
           *[other] pierres
        } du but.
    }
idea-hinders =
    { $words ->
        [term] { $cell } allonge l’itinéraire de { $other }, désormais à { $needs } { $needs ->
            [one] pierre
           *[other] pierres
        } du but.
       *[plain] { $cell } impose un détour à { $other }, désormais à { $needs } { $needs ->
            [one] pierre
           *[other] pierres
        } du but.
    }
idea-advances =
    { $words ->
        [term] { $cell } raccourcit l’itinéraire de { $own }, désormais à { $needs } { $needs ->
            [one] pierre
           *[other] pierres
        } du but.
       *[plain] { $cell } raccourcit le chemin de { $own }, désormais à { $needs } { $needs ->
            [one] pierre
           *[other] pierres
        } du but.
    }
idea-prepares = { $cell } prépare { $next }, qui relierait les bords de { $own } pour de bon.
idea-reaches =
    { $kind ->
        [bridge] { $cell } forme un pont avec { $to }.
        [template] { $cell } rejoint { $to } par un gabarit.
        [link] { $cell } crée une liaison avec { $to }.
       *[plain] { $cell } a plus de chemins vers { $to } que { $other } ne peut en bloquer.
    }
idea-narrows =
    { $left ->
        [one] { $cell } réduit à { $left } case l’écart entre { $from } et { $to }.
       *[other] { $cell } réduit à { $left } cases l’écart entre { $from } et { $to }.
    }
idea-obstructs = { $cell } se place sur le plus court chemin de { $other } entre { $from } et { $to }.
idea-intrudes =
    { $kind ->
        [template] { $cell } entre dans le gabarit entre { $from } et { $to }, et le coupe sauf si { $other } répond aussitôt.
       *[plain] { $cell } coupera la connexion entre { $from } et { $to }, sauf si { $other } répond aussitôt.
    }
ladder-row =
    { $row ->
        [2] en deuxième rangée
        [3] en troisième rangée
       *[other] en quatrième rangée
    }
idea-template =
    { $words ->
        [term] { $cell } relie { $from } et { $to } par un gabarit.
       *[plain] { $cell } relie { $from } et { $to }, par plus de chemins que { $other } ne peut en bloquer.
    }
idea-outpost =
    { $words ->
        [term] { $cell } rejoint { $to } par un gabarit : { $from } n’a plus qu’à atteindre { $cell }.
       *[plain] { $cell } a plus de chemins vers { $to } que { $other } ne peut en bloquer : { $from } n’a plus qu’à atteindre { $cell }.
    }
idea-stops-template =
    { $words ->
        [term] { $cell } empêche le gabarit qui, avec une pierre de plus, aurait relié { $from } et { $to }.
       *[plain] { $cell } empêche le passage sûr qui, avec une pierre de plus, aurait relié { $from } et { $to }.
    }
idea-fork =
    { $words ->
        [term] { $cell } est une fourchette : { $one } ou { $two } relierait { $from } et { $to }, et { $other } ne peut parer qu’une menace.
       *[plain] { $cell } crée deux menaces : { $one } ou { $two } relierait { $from } et { $to }, et { $other } ne peut en parer qu’une.
    }
idea-escape =
    { $words ->
        [term] { $cell } est un point d’appui : grâce à lui, l’échelle depuis { $from } { $row } atteint { $to }.
       *[plain] Avec { $cell } qui l’attend, une poursuite depuis { $from } { $row } atteint { $to }.
    }
idea-push =
    { $words ->
        [term] { $cell } pousse une échelle { $row }, qui atteint { $to } avec { $escape } pour point d’appui.
       *[plain] { $cell } mène une poursuite { $row }, qui atteint { $to } parce que { $escape } l’attend.
    }
idea-stops-ladder =
    { $words ->
        [term] { $cell } arrête l’échelle depuis { $from } { $row }, qui avait { $escape } pour point d’appui.
       *[plain] { $cell } arrête la poursuite depuis { $from } { $row }, qui serait passée grâce à { $escape }.
    }
idea-leaves-ladder =
    { $words ->
        [term] { $cell } bloque entre { $from } et { $to }, et l’échelle qui suit { $row } n’a pas de point d’appui.
       *[plain] { $cell } bloque entre { $from } et { $to }, et la poursuite qui suit { $row } ne passe pas.
    }
idea-middle = { $cell } est au milieu, avec de la place de tous côtés, et aucun bord n’est loin.
idea-swaps = Le premier coup est fort, et l’échange permet de se l’approprier.
idea-balances = { $cell } est à peu près équilibré : l’échange n’est pas à craindre.
idea-opinion = { $cell } ne fait rien pour l’instant : cette pierre servira plus tard à { $own }.

mistake-intrusion = Une intrusion sans réponse.
mistake-diagonal = Une fausse diagonale.
mistake-crawling = Cela s’appelle ramper.

reason-intrusion =
    { $kind ->
        [bridge] { $other } a joué { $stone } dans le pont entre { $from } et { $to } : il fallait répondre { $answer } aussitôt.
        [template] { $other } a joué { $stone } dans le gabarit entre { $from } et { $to } : il fallait répondre { $answer } aussitôt.
       *[plain] { $other } a joué { $stone }, entre { $from } et { $to }. { $answer } aurait préservé la connexion.
    }
reason-short = À un coup du bord : il manquait encore { $needed } à { $own }.
reason-diagonal = { $one } et { $two } semblent reliées, mais elles ne se touchent pas, et { $other } est entre elles.
reason-blocking = Rien que des blocages : { $one }, { $two } et { $three } ne font que suivre { $other }, qui garde l’avance.
reason-crawling =
    { $words ->
        [term] { $cell } n’avance que d’un pas depuis { $from }, quand un pont irait deux fois plus loin.
       *[plain] { $cell } n’avance que d’un pas depuis { $from } : c’est trop lent.
    }
reason-edge = { $cell } se précipite vers le bord, qui peut attendre, et laisse le milieu libre.
reason-ladder =
    { $words ->
        [term] { $cell } prolonge l’échelle depuis { $from }, alors qu’il était temps de la quitter.
       *[plain] { $cell } ne fait que suivre { $other } depuis { $from }, alors qu’il était temps de décrocher.
    }
reason-failing-ladder =
    { $words ->
        [term] { $cell } pousse { $row } une échelle sans point d’appui, qui n’atteint jamais { $to }.
       *[plain] { $cell } mène { $row } une poursuite qu’aucune pierre n’attend, et qui n’atteint jamais { $to }.
    }
reason-blocked-ladder =
    { $words ->
        [term] { $cell } pousse { $row } une échelle sans point d’appui, qui bute sur { $stone }.
       *[plain] { $cell } mène { $row } une poursuite qui bute sur { $stone }.
    }
reason-dead =
    { $words ->
        [term] { $cell } est une case morte : une pierre n’y sert à aucun camp.
       *[plain] La case { $cell } est enfermée : une pierre n’y sert à aucun camp.
    }
reason-must-play =
    { $words ->
        [term] { $cell } est hors de la zone forcée : { $other } peut donc passer à coup sûr.
       *[plain] { $cell } ne barre pas le chemin : { $other } peut donc forcer le passage.
    }
reason-missed = Il y avait mieux : { $idea }
reason-missed-swap = Ce coup laisse à l’adversaire une ouverture forte, que l’échange lui aurait prise.
reason-allowed = { $other } a une réponse forte : { $idea }
reason-refuted = { $other } a une réponse gagnante, et c’est prouvé : { $idea }
reason-too-strong = Ce coup est si fort que l’adversaire échange volontiers.
reason-too-weak = Ce coup est si faible que l’adversaire le laisse volontiers.
reason-needless-swap = Le premier coup était faible, et ne valait pas d’être pris.
reason-unexplained = Il y avait mieux : { $better }. Jouez les deux suites, et voyez où elles divergent.
reason-opinion = { $cell } aide { $other }. Jouez la réponse pour voir comment.
