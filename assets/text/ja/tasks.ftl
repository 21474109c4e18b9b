task-link-menu = リンクとQRコード…
task-link-detail = コードを読み取るかリンクを開くと、ここから始まります。
task-link-pasted = このテキストをHexに貼り付けると、ここから始まります。設定でサーバーを指定すると、ブラウザーでも開けます。
task-link-unknown = このバージョンのHexに「{ $id }」はありません。リンクが途中で切れているか、新しいバージョンのものかもしれません。
task-sizes = サイズ { $range }
task-levels = レベル { $range }
