connection-cut = 接続が切れました。
connection-offline = この端末はオフラインです。
connection-unknown-name = { $host }という名前が見つかりません。
connection-no-answer = { $host }が応答しません。
connection-certificate-expired = { $host }の証明書が期限切れか、この端末の日付が違っています。
connection-certificate-name = { $host }の証明書は別の名前のものです。
connection-certificate-untrusted = { $host }の証明書は信頼できません。
connection-no-https = { $host }はHTTPSに対応していません。
connection-needs-https = { $host }はHTTPSでないため、このページからは接続できません。
connection-full = { $host }は現在満員です。
connection-not-a-server = { $host }は応答しますが、Hexの対局には接続できません。
connection-retrying = { $cause }再接続中…

copy-by-hand = このテキストをコピーしてください：
