### The rivals’ homes on the journey’s map, and their challenges. Each challenge has a name, and a .line from its rival.

place-1 = Le jardin d’Escargot
place-2 = Le pré de Lapin
place-3 = La plage de Tortue
place-4 = Le verger de Hérisson
place-5 = La rivière de Castor
place-6 = La lande de Blaireau
place-7 = Le bois de Renard
place-8 = Les rochers de Corbeau
place-9 = La forêt de Hibou
place-10 = La ruche de Reine Abeille

challenges-kicker = Défi
challenges-spot =
    { $stars ->
        [0] Défi : { $title }
        [one] Défi : { $title }, une étoile
       *[other] Défi : { $title }, { $stars } étoiles
    }
challenges-head-start =
    { $stones ->
        [one] { $rival } a { $stones } pierre d’avance. Vous commencez, et il existe un moyen de gagner.
       *[other] { $rival } a { $stones } pierres d’avance. Vous commencez, et il existe un moyen de gagner.
    }
challenges-walls = Personne ne peut utiliser une case murée. Contournez-les et reliez vos bords.
challenges-within =
    { $moves ->
        [one] Reliez vos bords en { $moves } coup, contre la défense la plus tenace.
       *[other] Reliez vos bords en { $moves } coups, contre la défense la plus tenace.
    }
challenges-walls-list = Murs : { $cells }
challenges-wall = mur
challenges-refused = { $cell } est murée.
challenges-moves-left =
    { $moves ->
        [one] Encore un coup
       *[other] Encore { $moves } coups
    }
challenges-won = Défi relevé
challenges-cut-off = La route est coupée
challenges-cut-off-detail = Il ne reste aucun chemin entre vos bords. Au départ, il y en a un.
challenges-out-of-moves = Il ne reste pas assez de coups
challenges-out-of-moves-detail = Il vous faut plus de pierres que vous n’avez de coups. Il y a plus rapide.
challenges-next = Défi suivant
challenges-hint-working = Recherche du chemin…
challenges-hint-lost = D’ici, on peut vous arrêter. Reprenez un coup, ou recommencez.
challenges-hint-unknown = Aucun chemin sûr n’a été trouvé à temps.

challenge-1-head-start = Levé avant l’aube
    .line = Je suis parti hier soir, pour ne pas vous faire attendre.
challenge-1-walls = Gare aux pots
    .line = Ne marchez pas dessus. Mes cousins y habitent.
challenge-1-within = Avant la pluie
    .line = Deux coups ? Il m’en faut plus pour me retourner.
challenge-2-head-start = Faux départ
    .line = Quelqu’un a dit « partez » ? J’ai entendu « partez » !
challenge-2-walls = Taupinières
    .line = La taupe a bien travaillé. Moi aussi, je trébuche !
challenge-2-within = Triple saut
    .line = Trois bonds, pas un de plus. On y va ? On y va ?
challenge-3-head-start = La vieille fable
    .line = Vous dormiez, alors j’ai marché. Cela a déjà réussi.
challenge-3-walls = Rochers à marée basse
    .line = Je les contourne depuis quatre-vingt-dix ans.
challenge-3-within = Avant la marée
    .line = Trois vagues, et plus de plage. Même moi, je me presserais.
challenge-4-head-start = En boule
    .line = J’étais là le premier, et je ne me déroulerai pas.
challenge-4-walls = Un trou dans la haie
    .line = Il y a un trou, et devinez qui va s’y asseoir.
challenge-4-within = Quatre pommes
    .line = À la quatrième pomme tombée, je ferme le verger.
challenge-5-head-start = Un demi-barrage
    .line = J’ai sauté le déjeuner. Il ne manque que les derniers rondins.
challenge-5-walls = Deux écluses
    .line = Mon plus beau mur. Il n’a que deux petites fuites.
challenge-5-within = L’eau monte
    .line = Quatre coups, puis j’ouvre les vannes.
challenge-6-head-start = Bien terré
    .line = Trois entrées sont creusées. Il ne reste qu’à les relier.
challenge-6-walls = Roche dure
    .line = Même moi, je n’y creuse pas. J’ai essayé.
challenge-6-within = Un bout de chandelle
    .line = La chandelle dure quatre coups. La galerie droite n’est pas la plus rapide.
challenge-7-head-start = Le dos tourné
    .line = Ces pierres ? Elles étaient là à mon arrivée.
challenge-7-walls = Le fourré
    .line = Que de petits sentiers. Prenez donc le plus joli.
challenge-7-within = Minuit moins cinq
    .line = Cinq coups, c’est large. Vous mentirais-je ?
challenge-8-head-start = Mauvais présage
    .line = J’ai vu toutes les fins. Vous en gagnez bien peu.
challenge-8-walls = Le cercle de pierres
    .line = Beaucoup entrent dans le cercle. Peu en sortent.
challenge-8-within = Cinq coups de cloche
    .line = La cloche sonnera cinq fois. Je compterai.
challenge-9-head-start = L’équipe de nuit
    .line = J’ai veillé toute la nuit. Où est le pivot du plateau ?
challenge-9-walls = Autour du vieil arbre
    .line = On vous a dit de prendre le centre. Et s’il n’y en a pas ?
challenge-9-within = L’examen
    .line = Gagner ici est facile. En cinq coups, voilà la question.
challenge-10-head-start = L’essaim
    .line = Mes ouvrières m’ont précédée. Une reine n’arrive jamais la première.
challenge-10-walls = Scellé à la cire
    .line = Ces alvéoles gardent mon miel. Je vous laisse le reste.
challenge-10-within = Six côtés, six coups
    .line = Un coup par côté d’alvéole. N’en gaspillez aucun.
