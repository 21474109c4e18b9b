task-link-menu = 链接和二维码…
task-link-detail = 扫码或打开链接，就能直接从这里开始。
task-link-pasted = 把这段文本粘贴到Hex里，就能直接从这里开始。在选项中填写服务器后，也能在浏览器中打开。
task-link-unknown = 这个版本的Hex里没有“{ $id }”。链接可能不完整，或来自较新的版本。
task-sizes = 大小{ $range }
task-levels = 级别{ $range }
