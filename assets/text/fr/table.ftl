meeting-kicker = UN NOUVEAU RIVAL
mood-rest = { $name } observe le plateau.
mood-thinks = { $name } réfléchit.
mood-pleased = { $name } a l’air ravi.
mood-worried = { $name } a l’air inquiet.
mood-wins = { $name } jubile.
mood-loses = { $name } baisse la tête.

button-finish = Conclure
prompt-connected = La liaison est faite. Il ne reste que des trous de deux cases. Si l’une est prise, prenez l’autre.
prompt-finishing = Les dernières pierres tombent.

prompt-swap-rule = Le second joueur peut s’approprier la première pierre au lieu d’y répondre. Le début reste ainsi équitable.
button-take-swap-back = L’annuler

button-the-lesson = Leçon
takeaway-kicker = UNE CHOSE À RETENIR
takeaway-looking = Recherche d’une chose à retenir…
takeaway-mistake = Coup { $number }, { $cell }. { $reason }
takeaway-missed-win = { $cell } gagnait aussitôt. Avant chaque coup, regardez si une pierre relie vos bords.
takeaway-chased = Vous avez bloqué { $count } fois tout contre la dernière pierre, en vain. Bloquez de plus loin.
takeaway-bridge = Vous avez perdu { $one } et { $two }, ce qui a séparé vos pierres. Si l’une de ces cases est prise, prenez l’autre.
takeaway-rim = Vous avez commencé au bord, en { $cell }. Une pierre près du centre porte bien plus loin.
takeaway-crawled =
    { $count ->
        [one] Une pierre touchait les vôtres. À grands pas, on traverse deux fois plus vite.
       *[other] { $count } pierres de suite touchaient les vôtres. À grands pas, on traverse deux fois plus vite.
    }
takeaway-outpaced = L’autre camp a traversé le premier. Comptez les pierres qui manquent à chacun, et renforcez votre point faible.
takeaway-unfinished = La partie n’était pas finie. Même en retard, une menace peut la renverser.
