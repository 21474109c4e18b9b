ask-kicker = INTERROGER LE PLATEAU
ask-choose = Choisissez un groupe
ask-choose-detail = Le solveur dira s’il se relie.
ask-where = Où doit aller { $cell } ?
ask-where-detail = Choisissez un bord, ou un autre groupe de { $color }.
ask-to = Vers { $to }
ask-question = De { $from } vers { $to }
ask-working = Recherche d’une preuve…
ask-connected = Relié
ask-connected-detail =
    { $cells ->
        [one] Même si { $color } commence. Il faut la case marquée.
       *[other] Même si { $color } commence. Il faut les { $cells } cases marquées.
    }
ask-joined-detail = Les pierres les relient déjà.
ask-first = Relié en jouant le premier
ask-makes = { $color } relie par { $cell }.
ask-cuts = { $color } coupe par { $cell }.
ask-cut = Coupé
ask-cut-detail = Même si { $color } commence.
ask-unknown = Inconnu
ask-unknown-detail = Le temps a manqué pour une preuve complète.
ask-end = Clore la question
ask-beyond-links = Un groupe sans lien dessiné peut quand même se relier. Dans l’analyse, « Question » le vérifie.

trial-make = Essayer de relier
trial-break = Essayer de couper
trial-fresh = Jouez { $color } ; le solveur répond. La partie ne change pas.
trial-reply = { $color } a répondu { $cell }.
trial-no-reply = { $color } n’a pas de réponse.
trial-holds = La liaison tient
trial-broken = La liaison est rompue
trial-go-on = Jouez jusqu’au bout.
trial-undo = Annulez et essayez une autre case.
trial-walled-off = Il ne reste aucun chemin entre eux.
trial-again = Recommencer
trial-end = Arrêter l’essai

ladder-play = Dérouler l’échelle
ladder-kicker = Échelle de { $color } depuis { $cell }
ladder-escapes = L’échelle passe
ladder-escapes-detail = Elle court jusqu’en { $last }. Puis { $stone }, son point d’appui, la mène vers { $to }.
ladder-fails = L’échelle échoue
ladder-blocked-detail = Elle finit en { $last }, où { $stone } l’arrête.
ladder-side-detail = Elle finit en { $last }, sans pierre pour l’aider.
ladder-hide = Masquer l’échelle
ladder-next = Échelle suivante
ladder-keep = Jouer ces coups
