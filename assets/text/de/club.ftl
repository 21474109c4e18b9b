## Finding and joining a club

home-club = Club
clubs-title = Clubs
clubs-subtitle = Gegner finden und Turniere spielen
clubs-others = Andere Clubs…
club-offline = Nicht verbunden
club-join = Einem Club beitreten
club-join-hint = Den Code hat deine Lehrkraft oder die Clubleitung.
club-code-field = Code oder Link
club-server = Server
club-server-field = Adresse des Servers
club-server-needed = Ein Club liegt auf einem Server. Gib seine Adresse ein oder füge den Link des Clubs ein.
club-join-go = Club suchen
club-lobby = Offene Lobby
club-lobby-hint = Ohne Code
club-create = Club gründen
club-create-hint = Für eine Klasse, ein Team oder Freunde
club-name = Name des Clubs
club-create-detail = Du leitest ihn und musst nicht mitspielen. Er liegt auf { $host }.
club-create-yes = Gründen
club-join-detail = Die Mitglieder sehen deinen Namen, deine Wertung und deine Partien. Das liegt auf { $host }, bis du austrittst.
club-join-yes = Beitreten
club-join-refused = Das hat nicht geklappt
club-join-name-taken = Wenn du das bist, bitte die Clubleitung um einen Ersatzcode.
club-join-link-dead = Dieser Link gilt nicht mehr. Bitte die Clubleitung um einen Ersatzcode.
club-link-damaged = Dieser Link zu einem Club ist beschädigt oder unvollständig.
club-connect-detail = Dieser Club liegt auf einem anderen Server. Er sieht deine Netzwerkadresse und den Namen, den du angibst.
club-reaching = Der Club liegt auf { $host }.

## A club's page

club-you-are = Du bist { $member }
club-rating = Wertung { $rating }
club-restored = Dieser Club stammt aus einer Sicherung. Verbinde dich mit { $host }, um weiterzumachen. Der Server sieht deine Netzwerkadresse.
club-retrying = Neuer Versuch…
club-enter-code = Code eingeben
club-play = Eine Partie spielen
club-seek = Gegner finden
club-other-terms = Andere Partie…
club-seeking = Gegner wird gesucht…
club-opens-by-itself = Du musst hier nicht warten. Hex meldet sich, wenn deine Partie beginnt.
club-play-rival = Solange gegen Rivalen
club-your-game = Deine Partie gegen { $opponent }
club-to-game = Zur Partie
club-game-ready = Deine Partie gegen { $opponent } hat begonnen.
club-games = Partien zum Zuschauen
club-terms-rated = gewertet
club-rated = Gewertet
club-rated-detail = Ändert die Wertung in diesem Club
club-show-all = Alle { $total } zeigen
club-show-fewer = Weniger zeigen
club-news = { $club }: { $news }

## A club's game

club-back = Zurück zum Club
club-first-move = Mach deinen ersten Zug in { $time }.
club-first-move-other = { $name } hat { $time } für den ersten Zug.
club-first-move-seat = Zieh in { $time }

## Challenges

club-challenges = Offene Herausforderungen
club-challenge = Herausfordern…
club-challenge-title = { $member } herausfordern
club-challenge-anyone = Alle herausfordern
club-challenge-anyone-detail = Wer zuerst annimmt, spielt gegen dich. Um ein bestimmtes Mitglied herauszufordern, tippe auf seinen Namen.
club-challenge-send = Herausforderung senden
club-challenge-waiting = Du hast { $member } herausgefordert
club-challenge-open = Deine Herausforderung steht
club-challenged = { $member } fordert dich heraus
club-accept = Annehmen
club-accept-from = Herausforderung von { $member } annehmen
club-handicap-to = Steine für { $member }
club-handicap-for =
    { $stones ->
        [one] { $stones } Stein
       *[other] { $stones } Steine
    } für { $member }
club-handicap-suggested =
    Nach euren Wertungen wäre die Partie mit { $stones ->
        [one] { $stones } Stein
       *[other] { $stones } Steinen
    } ausgeglichen.
club-handicap-unrated = Eine Partie mit Vorgabe wird nicht gewertet.

## Members

club-members =
    { $count ->
        [one] { $count } Mitglied
       *[other] { $count } Mitglieder
    }
club-here = { $number } online
club-former-member = Ehemaliges Mitglied
club-member-playing = Spielt
club-organiser = Clubleitung
club-organiser-detail = Darf alles, was du darfst
club-rated-games =
    { $count ->
        [one] { $count } gewertete Partie
       *[other] { $count } gewertete Partien
    }
club-member-name = Name
club-rename = Umbenennen
club-pass = Ersatzcode geben…
club-pass-hint = Für ein neues oder gelöschtes Gerät
club-pass-title = Ersatzcode für { $member }
club-pass-detail = Wer das scannt oder den Code eingibt, wird zu { $member }, und das alte Gerät wird abgemeldet. Er gilt einmal und eine Woche lang.
club-pass-used = Der Ersatzcode für { $member } wird nicht mehr gebraucht.
club-remove-menu = Aus dem Club entfernen…
club-remove-question = { $member } entfernen?
club-remove-detail = Laufende Partien werden aufgegeben; Name, Wertung und hinterlegtes Profil werden gelöscht. Ändere auch den Code, damit die Person nicht wiederkommt.
club-remove-yes = Entfernen

## The organiser

club-code-kicker = CODE DES CLUBS
club-closed-kicker = DIE TÜR IST ZU
club-invite = Einladen…
club-invite-title = Komm in den Club
club-invite-detail = Scanne das. Oder öffne { $address }, wähle „Clubs“ und gib den Code ein.
club-door = Tür offen
club-door-open = Wer den Code hat, kann beitreten
club-door-closed = Niemand kann neu beitreten
club-new-code-menu = Neuer Code…
club-new-code-question = Code ändern?
club-new-code-detail = Der alte Code, sein Link und sein QR-Code gelten nicht mehr. Alle Mitglieder bleiben.
club-new-code-yes = Ändern
club-settings-menu = Club-Einstellungen…
club-settings = Club-Einstellungen
club-quick-terms = Partien bei „Gegner finden“
club-save = Speichern
club-delete-menu = Club löschen…
club-delete-question = { $club } löschen?
club-delete-detail = Mitglieder, Wertungen, Partien, Turniere und hinterlegte Profile werden vom Server gelöscht, für alle und endgültig.
club-delete-yes = Löschen

## Another device, and leaving

club-private-menu = Anderes Gerät nutzen…
club-private-title = Dein privater Link
club-private-detail = Öffne das auf deinem anderen Gerät. Wer den Link hat, ist in diesem Club du, also behalte ihn für dich.
club-leave-menu = Aus dem Club austreten…
club-leave-question = Aus { $club } austreten?
club-leave-detail = Deine Partien dort werden aufgegeben, und der Club löscht deinen Namen, deine Wertung und ein hinterlegtes Profil. Was auf diesem Gerät ist, bleibt.
club-leave-yes = Austreten und löschen
club-left = Du bist nicht mehr in { $club }.
club-forget = Club entfernen…
club-forget-question = { $club } entfernen?
club-forget-detail = Er verschwindet von diesem Gerät, und der Club erfährt nichts davon. Um als dasselbe Mitglied zurückzukommen, brauchst du deinen privaten Link oder einen Ersatzcode.
club-forget-yes = Entfernen
club-profile-removal = Dieses Gerät vergisst auch die Clubs dieser Person.

## What can go wrong

error-save-clubs = Deine Clubs konnten nicht gespeichert werden: { $cause }.
club-not-connected = Es gibt keine Verbindung zum Club, daher ist nichts passiert.
club-unanswered = Die Verbindung brach ab, bevor der Club geantwortet hat. Prüfe, ob es geklappt hat.
club-cause-no-club = Diesen Club gibt es nicht mehr. Er wurde gelöscht oder lange nicht besucht.
club-cause-not-a-code = Ein Code hat acht Buchstaben und Ziffern, aber nie 0, 1, I, L oder O.
club-cause-wrong-code = Kein Club hat diesen Code. Prüfe jedes Zeichen oder frag nach einem neuen.
club-cause-guesses = Aus deinem Netzwerk kamen zu viele falsche Codes. Warte eine Minute und versuch es noch einmal.
club-cause-no-lobby = Dieser Server hat keine offene Lobby.
club-cause-name-needed = Gib einen Namen ein.
club-cause-name-taken = Jemand im Club heißt schon so.
club-cause-door = Der Club nimmt gerade niemanden auf. Bitte die Clubleitung, die Tür zu öffnen.
club-cause-full = Für mehr Personen ist kein Platz. Die Grenze liegt bei { $most }.
club-cause-clubs = Der Server nimmt heute keine neuen Clubs mehr aus deinem Netzwerk an.
club-cause-joins = Der Server nimmt heute keine neuen Mitglieder mehr aus deinem Netzwerk an.
club-cause-games = Der Server nimmt heute keine neuen Partien mehr aus diesem Club an.
club-cause-not-a-member = Dieses Gerät ist nicht mehr im Club. Das Mitglied ist ausgetreten, wurde entfernt oder hat anderswo einen Ersatzcode benutzt.
club-cause-not-an-organiser = Das darf nur die Clubleitung.
club-cause-last-organiser = Ein Club braucht eine Leitung. Ernenne zuerst jemand anderen oder lösche den Club.
club-cause-lobby = Die offene Lobby des Servers behält ihren Code und kann nicht gelöscht werden.
club-cause-gone = Dafür ist es zu spät.
club-cause-busy = Einer von euch spielt gerade oder hat zu viele Partien.
club-cause-too-few = Ein Turnier braucht mindestens zwei Spieler, die da sind.
club-cause-profile = Dein Profil wurde auf einem anderen Gerät geändert.
club-cause-screens = Zu viele Bildschirme zeigen die Bretter dieses Clubs. Die Grenze liegt bei { $most }.
