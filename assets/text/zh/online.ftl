name-friend = 你的朋友
online-invite = 邀请朋友
online-create = 创建邀请
online-by-server = 你会得到一个链接。把它发出去，最先打开的人就通过{ $host }与你对弈，可以实时下，也可以分几天下。
online-by-links = 每下一手，就给对方发一个链接。无需服务器和账号，也不计时。
online-prefer-links = 用链接对弈
online-prefer-links-detail = 无需服务器
options-server = 好友对局服务器
options-server-field = 服务器地址
options-server-bad = 地址无效。格式应类似hex.example.org或192.168.1.20:8080。

share-invitation = 发送这个链接，或让朋友扫码。后来的人只能观战。
share-letter = 把这个链接发给朋友，对方会回给你一个新链接。
share-letter-pasted = 把这段文本发给朋友。对方粘贴到Hex里，再用同样的方式回复。
share-watch = 邀人观战
share-watch-detail = 有这个链接的人都能观战，但不能落子。
share-seat = 转移座位
share-seat-detail = 在你的另一台设备上打开它。链接只能用一次，谁打开，谁就接替你下棋，所以请勿外传。
share-seat-links = 在你的另一台设备上打开它，就能接着下。打开它的人都能替你落子。
share-loopback = 这个地址只在本机有效。要与别处的朋友对弈，请用服务器的网络地址来连接。
share-copy = 复制链接
share-sheet = 分享…
share-copied = 链接已复制，粘贴到消息里发给朋友吧。

reaching-title = 正在连接…
reaching-detail = 这局棋在{ $host }上。
reaching-lost = { $host }没有响应，正在重试…
reaching-barred = 无法打开这局棋
connect-question = 要连接到{ $host }吗？
connect-detail = 这局棋保存在另一台服务器上，它会看到你的网络地址和你填写的名字。
connect-yes = 连接
connect-restored = 备份中有对局保存在这台服务器上，本机还没有连接过它。它会看到你的网络地址。
connect-later = 暂不连接
join-title = 有人邀你下一局
join-title-by = { $friend }邀你下一局
join-play = 应战
join-watch = 只观战
replace-question = 这个链接与你的对局接不上
replace-detail = 它改动了之前的某一手，或是替你落了子。除非你在别的设备上下过，否则这不正常。
replace-yes = 按链接继续
replace-no = 保留我的对局
online-link-damaged = 链接已损坏或不完整，请让朋友重发完整的链接。
online-link-newer = 这个链接来自较新版本的Hex，请更新游戏后再打开。
online-link-own = 这是你自己的链接，要发给朋友打开。
online-link-old = 这个链接没有新内容。
online-seat-taken = 有人先你一步入座，你正在观战。
online-seat-moved = 你在一局棋中的座位已转移到另一台设备。
online-seat-link-used = 这个链接已经转移过座位。请在座位所在的设备上重新生成。

online-send = 发送这一手
online-send-again = 再次发送
online-unsent = 发送之后，朋友才能看到。
online-sent = { $name }会回一个链接。打开它，或粘贴到这里。
online-first-move = 先下第一手，就能得到要发送的链接。
online-inviting = 正在等朋友打开邀请。
online-show-invitation = 查看邀请
online-free-seat = 另一个座位还空着。
online-take-seat = 入座
online-watching = 你正在观战。
online-watchers = { $count }人观战
online-joined = { $name }已加入。
online-lost = 连接已断开，正在重试…
online-lost-orders = 连接已断开。恢复后会立即发出你的这一手。
online-restored = 这局棋来自备份。连接到{ $host }即可继续。
online-not-played = 你的这一手未能落下。{ $cause }
online-take-back = 请求悔棋
online-take-back-asked = 你已请求悔棋。
online-take-back-question = { $name }请求悔一手棋。
online-take-back-denied = { $name }婉拒了悔棋。
online-allow = 同意
online-decline = 拒绝
online-again-asked = 已邀请…
online-again-waiting = 正在等{ $name }同意。
online-again-question = { $name }想再来一局。
online-say = 发言
online-says = { $name }：“{ $words }”
online-link = 链接
online-away = 离开
online-here = 在线
online-invited = 已邀请
online-to-move = 待落子
online-move-seat = 转到另一台设备…
online-withdraw = 撤回邀请
online-forget = 移除这局棋…
forget-question = 要移除这局棋吗？
forget-detail = 你的座位也会随之失去，无法再继续下。已结束的对局仍保留在棋谱库中。
forget-yes = 移除

greeting-title = 说点什么
greeting-hello = 你好！
greeting-good-luck = 祝你好运！
greeting-nice-move = 好棋！
greeting-back-soon = 马上回来
greeting-good-game = 这局真精彩！
greeting-thanks = 谢谢！

online-cause-gone = 服务器上没有这局棋。无人接受的邀请会过期。
online-cause-version = 游戏与服务器的版本不一致，请更新较旧的一方。
online-cause-stale = 局面已经变了。
online-cause-over = 对局已经结束。
online-cause-games = 服务器今天不再接受来自你所在网络的新对局。
online-cause-busy = 服务器繁忙，正在重试…
online-cause-disk = 服务器暂时无法保存任何内容，期间计时暂停。
online-cause-no-space = 服务器没有空间创建新内容。进行中的对局可以继续。
online-cause-damaged = 服务器上的这局棋已损坏。管理员可能有备份。
online-cause-other = 服务器提示：{ $cause }。

title-awaited =
    { $count ->
        [1] 轮到你了 · Hex
       *[other] { $count }局轮到你了 · Hex
    }
summary-your-move = 轮到你了 · { $name }
summary-their-move = 轮到{ $name }
summary-unsent = 这一手待发送 · { $name }
summary-take-back = { $name }请求悔棋
summary-again = { $name }想再来一局
summary-ended = 对局结束 · { $name }
summary-invited = 邀请已发出，等待应战
summary-gone = 这局棋已过期
summary-restored = 已恢复 · 未连接
summary-move = 第{ $number }手
summary-by-links = 链接对弈
summary-list = 好友对局
summary-count = { $count }局好友对局
summary-count-awaited =
    { $count ->
        [0] 没有对局在等你
       *[other] 有{ $count }局在等你
    }
