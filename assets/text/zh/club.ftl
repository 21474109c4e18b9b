## Finding and joining a club

home-club = 俱乐部
clubs-title = 俱乐部
clubs-subtitle = 寻找对手，参加比赛
clubs-others = 其他俱乐部…
club-offline = 未连接
club-join = 加入俱乐部
club-join-hint = 请向老师或组织者要代码。
club-code-field = 代码或链接
club-server = 服务器
club-server-field = 服务器地址
club-server-needed = 俱乐部位于服务器上。请输入服务器地址，或粘贴俱乐部的链接。
club-join-go = 查找俱乐部
club-lobby = 公开大厅
club-lobby-hint = 无需代码
club-create = 创建俱乐部
club-create-hint = 适合班级、队伍或朋友
club-name = 俱乐部名称
club-create-detail = 你将成为组织者，可以不参加对局。俱乐部保存在{ $host }上。
club-create-yes = 创建
club-join-detail = 成员能看到你的名字、等级分和对局。在你退出之前，它们保存在{ $host }上。
club-join-yes = 加入
club-join-refused = 未能加入
club-join-name-taken = 如果那就是你，请向组织者要通行码。
club-join-link-dead = 此链接已失效，请向组织者要通行码。
club-link-damaged = 这个俱乐部链接已损坏或不完整。
club-connect-detail = 这个俱乐部在另一台服务器上，它会看到你的网络地址和你填写的名字。
club-reaching = 俱乐部在{ $host }上。

## A club's page

club-you-are = 你是{ $member }
club-rating = 等级分{ $rating }
club-restored = 这个俱乐部来自备份。连接{ $host }即可继续，它会看到你的网络地址。
club-retrying = 正在重试…
club-enter-code = 输入代码
club-play = 下一局
club-seek = 寻找对手
club-other-terms = 其他条件…
club-seeking = 正在寻找对手…
club-opens-by-itself = 不必在这里等，对局开始时Hex会通知你。
club-play-rival = 先与电脑对弈
club-your-game = 你与{ $opponent }的对局
club-to-game = 进入对局
club-game-ready = 你与{ $opponent }的对局开始了。
club-games = 可观战的对局
club-terms-rated = 计分
club-rated = 计分
club-rated-detail = 会改变本俱乐部的等级分
club-show-all = 显示全部（{ $total }）
club-show-fewer = 收起
club-news = { $club }：{ $news }

## A club's game

club-back = 返回俱乐部
club-first-move = 请在{ $time }内下出第一手。
club-first-move-other = { $name }还有{ $time }下第一手。
club-first-move-seat = { $time }内落子

## Challenges

club-challenges = 公开约战
club-challenge = 约战…
club-challenge-title = 约战{ $member }
club-challenge-anyone = 公开约战
club-challenge-anyone-detail = 最先应战的成员与你对局。要约战某位成员，请点他的名字。
club-challenge-send = 发出约战
club-challenge-waiting = 你已约战{ $member }
club-challenge-open = 你的约战已发出
club-challenged = { $member }向你约战
club-accept = 应战
club-accept-from = 接受{ $member }的约战
club-handicap-to = 让给{ $member }的棋子数
club-handicap-for = 让{ $member }{ $stones }子
club-handicap-suggested = 按双方等级分，让{ $stones }子较为公平。
club-handicap-unrated = 让子棋不计分。

## Members

club-members = { $count }位成员
club-here = { $number }人在线
club-former-member = 前成员
club-member-playing = 对局中
club-organiser = 组织者
club-organiser-detail = 拥有与你相同的权限
club-rated-games = { $count }局计分棋
club-member-name = 名字
club-rename = 改名
club-pass = 发通行码…
club-pass-hint = 用于新设备或已清空的设备
club-pass-title = { $member }的通行码
club-pass-detail = 扫描它或输入代码的人将成为{ $member }，旧设备随即失效。一周内可用一次。
club-pass-used = { $member }的通行码已不再需要。
club-remove-menu = 移出俱乐部…
club-remove-question = 要移出{ $member }吗？
club-remove-detail = 其对局将判负，名字、等级分和保管的档案将被清除。若不想让其再加入，请同时更换代码。
club-remove-yes = 移出

## The organiser

club-code-kicker = 俱乐部代码
club-closed-kicker = 已停止加入
club-invite = 邀请…
club-invite-title = 加入俱乐部
club-invite-detail = 扫描二维码，或打开 { $address }，选择“俱乐部”并输入代码。
club-door = 允许加入
club-door-open = 有代码的人都能加入
club-door-closed = 新成员无法加入
club-new-code-menu = 更换代码…
club-new-code-question = 要更换代码吗？
club-new-code-detail = 旧代码及其链接和二维码将失效，现有成员不受影响。
club-new-code-yes = 更换
club-settings-menu = 俱乐部设置…
club-settings = 俱乐部设置
club-quick-terms = “寻找对手”的对局条件
club-save = 保存
club-delete-menu = 删除俱乐部…
club-delete-question = 要删除{ $club }吗？
club-delete-detail = 所有人的成员资料、等级分、对局、比赛和保管的档案都将从服务器上永久清除。
club-delete-yes = 删除

## Another device, and leaving

club-private-menu = 在其他设备上使用…
club-private-title = 你的私人链接
club-private-detail = 请在另一台设备上打开。持有它的人在本俱乐部就是你，请勿外传。
club-leave-menu = 退出俱乐部…
club-leave-question = 要退出{ $club }吗？
club-leave-detail = 你在那里的对局将判负，俱乐部会清除你的名字、等级分和保管的档案。本机上的内容保留。
club-leave-yes = 退出并清除
club-left = 你已不在{ $club }中。
club-forget = 移除此俱乐部…
club-forget-question = 要从本机移除{ $club }吗？
club-forget-detail = 它将从本机移除，俱乐部不会收到通知。要以同一成员身份回来，需要你的私人链接或通行码。
club-forget-yes = 移除
club-profile-removal = 本机也会移除该玩家的俱乐部。

## What can go wrong

error-save-clubs = 无法保存你的俱乐部：{ $cause }。
club-not-connected = 未连接到俱乐部，操作没有执行。
club-unanswered = 俱乐部回应前连接已中断，请检查操作是否完成。
club-cause-no-club = 这个俱乐部已不存在：它被删除了，或长期无人访问。
club-cause-not-a-code = 代码由八个字母和数字组成，不含0、1、I、L、O。
club-cause-wrong-code = 没有使用此代码的俱乐部。请逐字检查，或索取新代码。
club-cause-guesses = 你所在的网络输错代码的次数过多，请等一分钟再试。
club-cause-no-lobby = 这台服务器没有公开大厅。
club-cause-name-needed = 请输入名字。
club-cause-name-taken = 俱乐部里已有人用这个名字。
club-cause-door = 俱乐部目前不接收新成员，请让组织者开放加入。
club-cause-full = 人数已满，上限为{ $most }人。
club-cause-clubs = 服务器今天不再接受来自你所在网络的新俱乐部。
club-cause-joins = 服务器今天不再接受来自你所在网络的新成员。
club-cause-games = 服务器今天不再接受本俱乐部的新对局。
club-cause-not-a-member = 本机已不在俱乐部中：该成员已退出、被移出，或在别处使用了通行码。
club-cause-not-an-organiser = 只有组织者才能这样做。
club-cause-last-organiser = 俱乐部需要组织者。请先指定另一位，或删除俱乐部。
club-cause-lobby = 服务器的公开大厅不能更换代码，也不能删除。
club-cause-gone = 已经来不及了。
club-cause-busy = 你们中有人正在对局，或对局数过多。
club-cause-too-few = 比赛至少需要两位在线的选手。
club-cause-profile = 你的档案已在另一台设备上更改。
club-cause-screens = 显示本俱乐部棋盘的屏幕过多，上限为{ $most }个。
