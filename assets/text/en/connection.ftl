## Why there is no connection to a server.

connection-cut = The connection is lost.
connection-offline = This device is offline.
connection-unknown-name = The name { $host } cannot be found.
connection-no-answer = { $host } does not answer.
connection-certificate-expired = The certificate of { $host } has expired, or this device’s date is wrong.
connection-certificate-name = The certificate of { $host } is for another name.
connection-certificate-untrusted = The certificate of { $host } is not trusted.
connection-no-https = { $host } does not speak HTTPS.
connection-needs-https = This page may not reach { $host }, which has no HTTPS.
connection-full = { $host } is full at the moment.
connection-not-a-server = { $host } answers, but lets no game of Hex through.
connection-retrying = { $cause } Trying again…

## A browser that will not copy shows the text in a box.

copy-by-hand = Copy this text:
