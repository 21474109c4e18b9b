connection-cut = Verbindung unterbrochen.
connection-offline = Dieses Gerät ist offline.
connection-unknown-name = Der Name { $host } wurde nicht gefunden.
connection-no-answer = { $host } antwortet nicht.
connection-certificate-expired = Das Zertifikat von { $host } ist abgelaufen, oder das Datum dieses Geräts stimmt nicht.
connection-certificate-name = Das Zertifikat von { $host } gilt für einen anderen Namen.
connection-certificate-untrusted = Das Zertifikat von { $host } ist nicht vertrauenswürdig.
connection-no-https = { $host } unterstützt kein HTTPS.
connection-needs-https = Diese Seite darf { $host } nicht erreichen, weil dort HTTPS fehlt.
connection-full = { $host } ist gerade voll.
connection-not-a-server = { $host } antwortet, lässt aber keine Hex-Partie durch.
connection-retrying = { $cause } Neuer Versuch…

copy-by-hand = Kopiere diesen Text:
