connection-cut = Se perdió la conexión.
connection-offline = Este dispositivo está sin conexión.
connection-unknown-name = No se encuentra el nombre { $host }.
connection-no-answer = { $host } no responde.
connection-certificate-expired = El certificado de { $host } ha caducado, o la fecha de este dispositivo es incorrecta.
connection-certificate-name = El certificado de { $host } es para otro nombre.
connection-certificate-untrusted = El certificado de { $host } no es de confianza.
connection-no-https = { $host } no admite HTTPS.
connection-needs-https = Esta página no puede acceder a { $host }, que no tiene HTTPS.
connection-full = { $host } está lleno en este momento.
connection-not-a-server = { $host } responde, pero no deja pasar ninguna partida de Hex.
connection-retrying = { $cause } Reintentando…

copy-by-hand = Copia este texto:
