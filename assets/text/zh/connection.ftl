connection-cut = 连接已断开。
connection-offline = 此设备已离线。
connection-unknown-name = 找不到名称{ $host }。
connection-no-answer = { $host }没有响应。
connection-certificate-expired = { $host }的证书已过期，或此设备的日期有误。
connection-certificate-name = { $host }的证书属于另一个名称。
connection-certificate-untrusted = { $host }的证书不受信任。
connection-no-https = { $host }不支持HTTPS。
connection-needs-https = { $host }没有HTTPS，此页面无法连接。
connection-full = { $host }目前已满。
connection-not-a-server = { $host }有响应，但无法连接Hex对局。
connection-retrying = { $cause }正在重试…

copy-by-hand = 请复制这段文字：
