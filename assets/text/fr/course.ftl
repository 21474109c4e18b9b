
lesson-edges = Vos deux bords
lesson-edges-1 = Vous jouez { $you } : pour gagner, reliez vos deux bords, { $your_way }, par une chaîne continue. Il manque une pierre à la vôtre : posez-la.
    .done = C’est gagné. { $them } cherchait à relier les deux autres bords, { $their_way }.
    .miss = La chaîne a encore un trou. Suivez-la depuis un bord de { $you }, et voyez où elle s’arrête.
lesson-edges-2 = Une case de coin touche deux bords : elle sert donc aux deux camps. Terminez votre chaîne.
    .done = Le coin touche votre bord, mais aussi celui de { $them }. Il sert à qui le prend.
    .miss = Cherchez le coin au bout de votre chaîne.
lesson-edges-3 = Place à une partie entière, sur un tout petit plateau. On joue à tour de rôle, et les pierres ne bougent jamais. Le milieu est le meilleur début.
    .done = Vous avez gagné votre première partie de Hex.
    .miss = La case du milieu a deux chemins vers chacun de vos bords.

lesson-neighbours = Six voisines
lesson-neighbours-1 = Deux pierres sont reliées quand leurs cases ont un côté commun. Posez une pierre sur chaque case qui touche c3.
    .done = Toute case qui n’est pas au bord a six voisines. Les pierres reliées se fondent en une seule forme.
    .miss = Seule une case qui a un côté commun avec c3 la touche.
    .try-1 = Cette case est proche de c3, mais ne la touche pas. Deux autres cases les séparent.
lesson-neighbours-2 = b2 et c3 sont proches, mais ne se touchent pas. Deux cases les séparent, et { $them } en occupe une. Reliez vos pierres.
    .done = Les voilà vraiment reliées. Deux pierres proches qui ne se touchent pas forment une fausse diagonale : ne vous y fiez pas. C’est une erreur classique.
    .miss = b2 et c3 ne seront reliées que si une pierre les touche toutes les deux.

lesson-no-draw = Cherchez la nulle
lesson-no-draw-1 = Posez des pierres des deux couleurs, et essayez de remplir le plateau sans qu’aucune ne relie ses bords.
    .done = Un camp a relié ses bords, et il en sera toujours ainsi. C’est un théorème : un plateau plein a un gagnant, et un seul. Il équivaut même au théorème du point fixe de Brouwer.
lesson-no-draw-2 = Un plateau plus grand permet peut-être une partie nulle. Laissez le hasard le remplir, autant de fois que vous voulez.
    .done = Encore un seul gagnant. Pour couper tous les chemins d’une couleur, il faut une chaîne continue de l’autre.

lesson-blocking = Bloquer, c’est relier
lesson-blocking-1 = Il ne manque qu’une pierre à { $them }. Oubliez votre chaîne, et contentez-vous de bloquer.
    .done = Vous n’avez fait que bloquer, et vos pierres se sont reliées du même coup. Sans partie nulle, arrêter { $them } et gagner, c’est la même chose.
    .miss = { $them } n’a plus qu’un trou à combler.
lesson-blocking-2 = Votre pierre dans le coin ne sert pas à grand-chose, mais elle ne vous gênera jamais : une pierre de plus ne nuit jamais. Passer n’apporte donc rien. À vous de gagner.
    .done = Une pierre à vous est, au pire, inoffensive. Voilà pourquoi jouer vaut toujours au moins autant que passer.
    .miss = Placez-vous devant la pierre de { $them }.

lesson-middle = Les bords attendront
lesson-middle-1 = { $them } a foncé vers un bord. Or un bord offre bien des cases d’arrivée, et on peut l’atteindre plus tard. Le milieu, lui, les deux camps doivent le traverser. Jouez-y.
    .done = D’ici, vous avez de la place de tous côtés, et vous gênez { $them } en prime.
    .miss = La case tout au centre est la plus éloignée des quatre bords.
    .try-1 = Presque. Mais sur un si petit plateau, une case d’écart suffit pour que { $them } se faufile. Prenez le centre même.

lesson-bridge = Le pont
lesson-bridge-1 = Deux pierres qui ont deux cases voisines vides en commun forment un pont. Si { $them } prend l’une de ces cases, vous prenez l’autre. Faites un pont depuis c3.
    .done = Les points marquent les deux cases du pont. Il est aussi sûr qu’une pierre au contact, et va deux fois plus loin.
    .miss = Cherchez une case qui a deux voisines en commun avec c3.
    .try-1 = Cette case touche c3 : c’est sûr, mais lent. Allez un pas plus loin, entre deux de ses voisines.
lesson-bridge-2 = Une pierre a six ponts, un entre chaque paire de ses voisines. Trouvez les six ponts de c3.
    .done = Deux d’entre eux sont les fausses diagonales. Tant que leurs deux cases restent vides, ce sont des ponts comme les autres.
    .miss = Un pont aboutit deux pas plus loin, et a deux cases en commun avec c3.

lesson-intrusion = Parer l’intrusion
lesson-intrusion-1 = Vos pierres c2 et b4 formaient un pont, et { $them } vient de jouer dedans. Répondez.
    .done = Toujours aussitôt, et sur l’autre case. Laisser une intrusion sans réponse est une erreur classique.
    .miss = Le pont avait deux cases, et il en reste une.
lesson-intrusion-2 = { $them } a fait intrusion entre d2 et c4. Sauvez votre pont, puis répondez à chaque nouvelle tentative, jusqu’à la victoire.
    .done = Une chaîne de ponts ne demande que de la patience : à chaque intrusion, sa réponse.
    .miss = Là où l’on vous attaque, prenez l’autre case.

lesson-cut = Couper un pont oublié
lesson-cut-1 = Vous avez joué c3 dans le pont entre b4 et d3, et { $them } a oublié de répondre. Profitez-en.
    .done = Les deux cases du pont sont à vous : il est coupé pour de bon, et votre chaîne passe par la brèche.
    .miss = Le pont avait deux cases. Vous en avez une.

lesson-wide = Ne rampez pas
lesson-wide-1 = À chaque pierre, une chaîne pleine gagne une rangée, et un pont en gagne deux. Ici, un seul coup est assez rapide.
    .done = b5 forme un pont avec c3, et ne peut être coupée du bord. Mieux vaut de grands pas qu’une chaîne pleine.
    .miss = Sautez entre les pierres de { $them } grâce à un pont.
    .try-1 = C’est ramper, une erreur classique : une rangée de gagnée, et { $them } se place devant vous.

lesson-second-row = Le gabarit de bord
lesson-second-row-1 = Une pierre en deuxième rangée est déjà reliée à son bord si les deux cases qui y mènent sont vides. Depuis c4, faites un pont qui aboutit sur la rangée 2.
    .done = Une pierre, deux liaisons : un pont vers c4, et les deux cases vers le bord. Un motif sûr comme celui-ci s’appelle un gabarit.
    .miss = Cherchez le pont qui, depuis c4, gagne deux rangées vers la rangée 1.
lesson-second-row-2 = { $them } a pris l’une des deux cases entre c2 et le bord. Votre chaîne semble terminée. L’est-elle ?
    .done = Une chaîne doit toucher le bord. S’arrêter un coup trop tôt est une erreur classique.
    .miss = c2 avait deux chemins vers le bord, et il en reste un.

lesson-history = Hein et Nash
lesson-history-1 = Piet Hein, connu pour sa superellipse et ses courts poèmes, les grooks, a publié ce jeu en 1942 sous le nom de Polygon, dans le journal danois Politiken. Ouvrez sur la petite diagonale, de d1 à a4, et gagnez.
    .done = John Nash a redécouvert le jeu à Princeton en 1948. Les étudiants l’appelaient Nash, ou John (« les toilettes »), car ils y jouaient sur le carrelage. Parker Brothers l’a vendu sous le nom de Hex en 1952.
    .miss = Sur ce plateau, seule la petite diagonale gagne. Gardez ensuite deux chemins ouverts vers chaque bord.
lesson-history-2 = Nash a prouvé que le premier joueur peut toujours gagner. Si le second avait un plan gagnant, le premier pourrait jouer n’importe où, puis le lui voler, car une pierre de plus ne nuit jamais. La preuve n’indique aucun coup. Trouvez-en un.
    .done = Il vous a fallu trouver les coups vous-même. Sur les plateaux de taille courante, personne ne connaît de plan gagnant.
    .miss = Essayez le centre.

lesson-ziggurat = La ziggourat
lesson-ziggurat-1 = Une pierre en troisième rangée est reliée au bord si ces huit cases sont libres : c’est la ziggourat. { $them } occupe le reste, et a bloqué le chemin le plus proche. Passez par le plus éloigné.
    .done = Depuis b3, vous aviez deux chemins distincts vers la deuxième rangée : b2, juste à côté, et d2, par un pont. Une seule pierre ne peut pas bloquer les deux.
    .miss = Depuis b3, faites un pont qui aboutit en deuxième rangée.
lesson-ziggurat-2 = Cette fois, { $them } a bloqué le chemin le plus éloigné. Rejoignez le bord.
    .done = Le chemin le plus proche était intact. Quoi qu’on joue dans une ziggourat, il reste l’un de ses deux chemins.
    .miss = Avancez en deuxième rangée, là où les deux cases vers le bord sont vides.
lesson-ziggurat-3 = Et maintenant, { $them } tente sa chance sur le bord même.
    .done = Retenez sa forme, quatre cases, puis trois, puis deux, et vous la verrez dans chaque partie.
    .miss = L’un des chemins vers la deuxième rangée a encore ses deux cases vers le bord.

lesson-fourth-row = Depuis la 4e rangée
lesson-fourth-row-1 = Avec 19 cases libres, même une pierre en quatrième rangée ne risque rien. { $them } a bloqué l’un des chemins. Avancez en troisième rangée, là où tient une ziggourat entière.
    .done = Les grands gabarits sont faits de plus petits : vous avez rejoint une ziggourat, puis la deuxième rangée.
    .miss = Il faut à une ziggourat quatre cases au bord et trois juste à côté, sans la pierre de { $them }.
lesson-fourth-row-2 = Le même gabarit, attaqué au milieu du bord. Rejoignez le bord.
    .done = Sur un plateau de 7 × 7, ce gabarit va de la rangée du milieu jusqu’au bord.
    .miss = Créez deux menaces, une de chaque côté de la pierre de { $them }.

lesson-ahead = Compter, consolider
lesson-ahead-1 = Comptez les pierres qui manquent à chaque camp : il vous en faut 3, dont deux dans des liaisons impossibles à couper. Quand vous menez, consolidez votre liaison la plus fragile.
    .done = Une chaîne ne vaut que par sa liaison la plus fragile. Le pont et le gabarit pouvaient attendre ; le trou d’une seule case, non.
    .miss = Trouvez l’endroit où une seule case convient.
    .try-1 = Cette liaison avait deux cases : elle était déjà sûre. Pendant ce temps, { $them } prend la case que rien ne remplace.

lesson-behind = Rattraper son retard
lesson-behind-1 = Les lignes montrent les itinéraires les plus courts. Il vous faut 4 pierres, et 3 à { $them } : vous perdriez la course. Placez-vous là où l’itinéraire de { $them } est le plus étroit.
    .done = Le chemin de { $them } est maintenant bien plus long, et votre pierre est aussi sur votre propre itinéraire.
    .miss = Mettez-vous en plein sur le passage des deux pierres.
lesson-behind-2 = Il manque 3 pierres à chaque camp. Les meilleurs coups font double effet. Trouvez la case qui prolonge votre chaîne tout en coupant celle de { $them }.
    .done = c3 vous rapproche d’une rangée, et sépare b3 de d2. Si vous avez le choix, préférez le coup qui fait les deux.
    .miss = Où les deux itinéraires se croisent-ils ?

lesson-centre = Le centre d’abord
lesson-centre-1 = Une pierre au centre est proche de tout, et a de la place de tous côtés. Si rien ne s’y oppose, c’est là qu’il faut ouvrir. Prenez l’une des quatre cases du milieu.
    .done = Sur ce plateau, chacune des quatre gagne, et la plupart des cases le long de vos bords perdent.
    .miss = Prenez une case aussi éloignée que possible de tous les bords.
lesson-centre-2 = Vous tenez le centre. Étendez-vous maintenant vers vos deux bords, par des ponts et des gabarits, et gagnez.
    .done = Le centre d’abord, les bords ensuite : c’est le plan de la plupart des parties.
    .miss = { $them } bloque un côté. Occupez-vous d’abord de celui-là.

lesson-distance = Bloquer à distance
lesson-distance-1 = Depuis c3, { $them } vise le bord le plus éloigné. Une pierre collée à celle de tête se contourne sans peine. Bloquez de plus loin.
    .done = e2 attend là où { $them } doit arriver, et crée ses propres menaces. Bloquez là où l’adversaire est fragile, et non là où son jeu est solide.
    .miss = Regardez deux pas devant c3.
    .try-1 = Cette pierre touche c3, et { $them } la contourne.

lesson-initiative = Bloquer ne suffit pas
lesson-initiative-1 = Il est tentant de répondre à chaque pierre en jouant à côté. Mais qui ne fait que suivre garde un coup de retard. Regardez d’abord vos propres pierres.
    .done = Des ponts et un gabarit relient maintenant vos bords : la dernière pierre de { $them } se passait donc de réponse. Ne faire que bloquer est une erreur classique.
    .miss = Vos deux pierres forment déjà un pont. Quel est le plus grand pas que vous puissiez faire sans risque ?
    .try-1 = Vous ne faites que suivre { $them }, qui garde l’avance.

lesson-swap = L’échange
lesson-swap-1 = Qui commence gagne. Le second joueur a donc droit à l’échange : s’approprier la première pierre, sa couleur et ses bords, au lieu d’y répondre. { $them } a ouvert au centre. Appuyez sur Échanger, ou posez une pierre.
    .done = Prenez le coup que vous auriez aimé jouer. Ouvrir, c’est comme couper un gâteau : il faut faire des parts égales. Bien des jeux ont repris cette règle depuis.
    .miss = Sur ce plateau, une pierre au centre gagne. Prenez-la.
lesson-swap-2 = Cette fois, { $them } a ouvert dans un coin aigu. Échanger, ou poser une pierre ?
    .done = Laissez-la : cette pierre perd, comme la plupart des coups dans un coin ou au bord.
    .miss = Sur ce plateau, ce coin perd. Laissez-le à { $them }.
lesson-swap-3 = Et dans un coin obtus ?
    .done = Attention aux deux coins obtus : ils sont forts. Ouvrez donc au centre sans l’échange, et près du bord avec lui. Plus le plateau est grand, plus son équilibre repose sur l’échange.
    .miss = On dirait un coin comme un autre, mais il est sur la petite diagonale, et il gagne.

lesson-ladder = Les échelles
lesson-ladder-1 = { $them } est à un pas du bord, et menacera de l’atteindre à chaque pierre. Cette poursuite s’appelle une échelle. Parez chaque menace, et tenez jusqu’au bout du plateau.
    .done = Une échelle qui n’a rien devant elle échoue, et les pierres qui l’ont contenue ont formé votre chaîne.
    .miss = Prenez la case du bord que menace la dernière pierre.

lesson-escape = Le point d’appui
lesson-escape-1 = Cette fois, l’échelle est à vous, et une pierre l’attend en f4. Poussez le long de la rangée jusqu’à la rejoindre.
    .done = f4 était un point d’appui. Avant qu’une échelle ne démarre, regardez à qui est la pierre qu’elle va rencontrer.
    .miss = Restez sur la rangée 4, et menacez le bord à chaque coup.

lesson-fork = Les fourchettes
lesson-fork-1 = Cette échelle n’a pas de point d’appui : la pousser ne mène à rien. Trouvez une pierre qui en serait un, et qui menace aussi de se relier autrement.
    .done = Une fourchette : f4 menace de se relier par e4 et par f3, et { $them } ne peut parer que l’une des menaces. Deux menaces d’une seule pierre : c’est ainsi que se gagnent la plupart des parties.
    .miss = Le mur de { $them } a une brèche, qui offre un second passage. Posez une pierre qui exploite les deux.
    .try-1 = { $them } bloque, et l’échelle file dans le vide.
lesson-fork-2 = Vos deux pierres sont loin l’une de l’autre, chacune sur son bord. Une seule pierre peut créer une double menace vers chacune.
    .done = Deux chemins vers c1, et deux vers a5. Tout pont est une petite double menace.
    .miss = Cherchez une case qui forme un pont avec chacune des deux.

lesson-dead = Cases mortes
lesson-dead-1 = Certaines cases ne peuvent servir à aucun camp, quoi qu’il arrive ensuite. Trouvez la case morte.
    .done = Tout ce que touche d4 est relié sans elle, pour les deux couleurs. Ne gaspillez jamais un coup sur une telle case.
    .miss = La plupart des cases pourraient encore faire partie d’une chaîne. Cherchez-en une qui soit emmurée.

lesson-endgame = La finale
lesson-endgame-1 = En finale, suivez chaque chemin par lequel { $them } pourrait gagner. Un coup qui en néglige un seul perd. Trouvez la case qu’ils ont tous en commun.
    .done = C’est la zone forcée, ici réduite à une case. Le coach peut la tracer dans n’importe quelle partie.
    .miss = De quelle case votre chaîne et celle de { $them } ont-elles toutes deux besoin ?
lesson-endgame-2 = Trouvez la seule case dont les deux camps ont besoin, puis terminez la partie.
    .done = Quand le plateau se remplit, ne devinez plus : suivez les chemins. La plupart des finales se calculent jusqu’à la dernière pierre.
    .miss = Voyez où se dirige la longue chaîne de { $them }.

lesson-third-row = Contourner une pierre au bord
lesson-third-row-1 = Pas de place ici pour une ziggourat : { $them } occupe d1. Mais avec une case libre de chaque côté, c3 a un pont vers la deuxième rangée dans les deux sens. L’un est bloqué. Rejoignez le bord.
    .done = Ce gabarit est large de cinq cases au bord, et se passe de celle du milieu.
    .miss = Prenez le pont du côté encore intact.
lesson-third-row-2 = Le même gabarit, bloqué de l’autre côté.
    .done = Une pierre au bord, juste en face de la vôtre, n’arrête rien.
    .miss = Écartez-vous de la dernière pierre de { $them }.

lesson-fourth-pair = Une paire en 4e rangée
lesson-fourth-pair-1 = Une pierre seule en quatrième rangée a besoin de 19 cases. Pour deux pierres côte à côte, ces 12 suffisent. Rejoignez le bord.
    .done = Chaque pierre de la paire a son propre pont vers la deuxième rangée.
    .miss = L’une des deux peut encore sauter en deuxième rangée.
lesson-fourth-pair-2 = Cette fois, { $them } se tient juste devant la paire.
    .done = Vous aviez un passage de chaque côté, et un seul suffisait.
    .miss = Passez du côté où le bord est large.

lesson-fourth-wide = Le gabarit large de 4e rangée
lesson-fourth-wide-1 = Avec une case libre de chaque côté, une pierre en quatrième rangée a son propre gabarit, large de huit cases au bord. Rejoignez le bord.
    .done = Les deux gabarits à une pierre couvrent la plupart des bords dégagés. Avant de vous fier à l’un d’eux, vérifiez que toute sa forme est libre.
    .miss = Avancez en troisième rangée, là où tient une ziggourat entière.

lesson-high-ladder = Échelles, un cran plus haut
lesson-high-ladder-1 = Un point d’appui n’a pas besoin d’être sur la rangée de l’échelle. g3 tient au bord par une ziggourat. Poussez vers elle, et sautez à temps pour la rejoindre.
    .done = Une pierre liée au bord par un gabarit sert de point d’appui à une échelle qui n’abîme pas ce gabarit.
    .miss = Chaque poussée doit menacer le bord.
lesson-high-ladder-2 = Cette échelle court en troisième rangée : chaque poussée menace de descendre en deuxième. g4 l’attend.
    .done = Une pierre en deuxième rangée, avec de la place au-dessus, sert aussi de point d’appui aux échelles de troisième rangée.
    .miss = Restez sur la rangée 3, à côté de la dernière pierre de { $them }.
lesson-high-ladder-3 = Cette fois, { $them } est en troisième rangée, sans point d’appui en vue. Maintenez-y l’échelle jusqu’au bout du plateau.
    .done = Plus haut vous maintenez une échelle, moins il y a de pierres pour lui servir de point d’appui.
    .miss = Placez-vous entre la dernière pierre et le bord de { $them }.

lesson-break = L’échappée
lesson-break-1 = Cette échelle n’a pas de point d’appui : créez-en un. Sautez devant elle, sur une case qui menace aussi la brèche dans le mur de { $them }.
    .done = Ce saut s’appelle l’échappée. C’est une fourchette : { $them } peut arrêter l’échelle ou la remontée, mais pas les deux.
    .miss = Restez sur la rangée de l’échelle, et laissez une ou deux cases libres derrière vous.
lesson-break-2 = La brèche est plus loin. Poussez d’abord, et lancez l’échappée quand la remontée est à portée.
    .done = Pousser ne coûte rien tant que chaque pierre est une menace. Tout l’art est de s’arrêter à la bonne case.
    .miss = Commencez par menacer d’atteindre le bord.

lesson-bottleneck = Le goulet
lesson-bottleneck-1 = { $them } se faufile entre vos pierres. Un blocage au contact se contourne. Bloquez sur le bord, un pont plus loin : il ne lui restera qu’une échelle. Contenez-la ensuite.
    .done = Voilà un goulet : une seule entrée, étroite, et une échelle au bout.
    .miss = Trouvez la case du bord qui a deux voisines en commun avec c5.
lesson-bottleneck-2 = Cette fois, c’est vous qui êtes dans le goulet. L’échelle peut partir d’un côté ou de l’autre : à vous de choisir.
    .done = Avant d’entrer dans un goulet, ou d’en bâtir un, cherchez un point d’appui des deux côtés.
    .miss = D’un côté, une de vos pierres vous attend.

lesson-parallel = Échelles parallèles
lesson-parallel-1 = Vous avez une échelle en deuxième rangée, et une autre au-dessus, en quatrième. h4 est sur le trajet de la plus basse. Choisissez laquelle pousser.
    .done = Avec des échelles parallèles, vous choisissez la rangée. Un point d’appui pour l’une des deux suffit.
    .miss = Poussez l’échelle qui mène à votre pierre.
lesson-parallel-2 = Encore des échelles parallèles, sans aucun point d’appui. Mais avec autant de place, une pierre entre les deux rangées sert aux deux.
    .done = On l’appelle le coup de Tom. Quelle que soit l’échelle que bloque { $them }, l’autre rejoint cette pierre, qui atteint le bord.
    .miss = Regardez en troisième rangée, un peu en avant des deux échelles.
    .try-1 = Une poussée est simplement bloquée, et prend la place dont vous avez besoin.

lesson-blunt-corner = Le coin obtus
lesson-blunt-corner-1 = Sur la petite diagonale, la case voisine d’un coin obtus est en deuxième rangée pour les deux camps. Qui l’occupe tient à un bord, et gêne l’autre. { $them } en vise une.
    .done = D’une pierre deux coups. Voilà pourquoi tant de parties commencent près des coins obtus.
    .miss = Suivez la petite diagonale vers le coin dont { $them } a besoin.
lesson-blunt-corner-2 = Ici, même cette case est trop lente. Barrez à { $them } l’autre coin obtus depuis le bord même, et profitez de l’échelle qui s’ensuit.
    .done = Un blocage dans le coin a lancé votre propre échelle, et d4 était là pour l’aider.
    .miss = Jouez sur le bord de { $them }, à un pont de la dernière pierre.

lesson-sharp-corner = Le coin aigu
lesson-sharp-corner-1 = Au fond d’un coin aigu, une pierre ne fait pas grand-chose. Le point fort est plus loin : en troisième rangée depuis votre bord, et en deuxième depuis celui de { $them }. Prenez celui qui compte.
    .done = Une ziggourat rattache b3 à votre bord, et { $them } doit la contourner.
    .miss = L’un des deux coins aigus n’a aucune de vos pierres à proximité.
lesson-sharp-corner-2 = Le même point, dans l’autre coin aigu.
    .done = Prenez tôt un tel point : il sera là quand viendra une échelle.
    .miss = Comptez trois rangées depuis votre bord, et deux depuis celui de { $them }.

lesson-opening = Ouverture équitable
lesson-opening-1 = Avec l’échange, une bonne ouverture se joue à la frontière des cases gagnantes et perdantes. { $them } a ouvert sur son propre bord, à côté du coin obtus. Échanger, ou poser une pierre ?
    .done = À une case du coin fort, ce coup perd déjà. Une pierre sur son propre bord ne bloque rien.
    .miss = Demandez-vous ce que cette pierre vous empêcherait de faire.
lesson-opening-2 = Cette pierre est sur votre bord, et non sur celui de { $them }. Échanger, ou poser une pierre ?
    .done = Sur le bord adverse, une pierre gêne, et peut servir de point d’appui à une échelle. Sur ce plateau, elle gagne.
    .miss = Cette pierre rétrécit votre propre chemin vers le bord.
lesson-opening-3 = Et une case plus près du coin aigu ?
    .done = La frontière passe entre a2 et a3. Sur les grands plateaux aussi, les ouvertures équitables la longent, et le plateau d’analyse en donne la carte. Vous en savez maintenant autant qu’un joueur de club.
    .miss = Si près d’un coin aigu, une pierre ne gêne presque pas.
