connection-cut = Brak połączenia.
connection-offline = To urządzenie jest offline.
connection-unknown-name = Nie znaleziono nazwy { $host }.
connection-no-answer = { $host } nie odpowiada.
connection-certificate-expired = Certyfikat serwera { $host } wygasł albo data w tym urządzeniu jest błędna.
connection-certificate-name = Certyfikat serwera { $host } wystawiono na inną nazwę.
connection-certificate-untrusted = Certyfikat serwera { $host } nie jest zaufany.
connection-no-https = { $host } nie obsługuje HTTPS.
connection-needs-https = Ta strona nie może połączyć się z serwerem { $host }, bo nie ma on HTTPS.
connection-full = Serwer { $host } jest teraz pełny.
connection-not-a-server = { $host } odpowiada, ale nie przepuszcza partii Hex.
connection-retrying = { $cause } Kolejna próba…

copy-by-hand = Skopiuj ten tekst:
