connection-cut = Connexion perdue.
connection-offline = Cet appareil est hors ligne.
connection-unknown-name = Le nom { $host } est introuvable.
connection-no-answer = { $host } ne répond pas.
connection-certificate-expired = Le certificat de { $host } a expiré, ou la date de cet appareil est fausse.
connection-certificate-name = Le certificat de { $host } porte un autre nom.
connection-certificate-untrusted = Le certificat de { $host } n’est pas fiable.
connection-no-https = { $host } ne prend pas en charge HTTPS.
connection-needs-https = Cette page ne peut pas joindre { $host }, qui n’a pas HTTPS.
connection-full = { $host } est complet pour le moment.
connection-not-a-server = { $host } répond, mais ne laisse passer aucune partie de Hex.
connection-retrying = { $cause } Nouvel essai…

copy-by-hand = Copiez ce texte :
