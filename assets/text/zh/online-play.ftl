## Clocks

clock-yours = 你的剩余时间：{ $time }
clock-theirs = { $player }的剩余时间：{ $time }
clock-at-least = 至少{ $time }
clock-unknown = 未知
clock-face-days = { $d }天{ $h }小时
clock-face-whole-days = { $d }天
clock-face-hours = { $h }小时{ $min }分
clock-face-minutes = { $min }分钟

new-clock-detail = 按分钟或按天
new-pace = 节奏
new-pace-live = 按分钟
new-pace-days = 总天数
new-days-per-move = 每手天数
new-days-per-move-detail = 剩余时间不累计
new-days = 每方天数

## While the server does not answer

unsent-move = 尚未发出：{ $name }
unsent-win = 制胜一手尚未发出：{ $name }
unsent-resignation = 认输尚未发出
unsent-cancel = 取消尚未发出
unsent-seat = 未发出
unsent-no-answer = 正在等待服务器…
unsent-clock-runs = 除非服务器已停止，你的时间仍在走。
unsent-clock-unknown = 剩余时间未知，你的时间可能仍在走。
access-waiting = 你的一手，尚未落下

## A premove

premove-set = 预下：{ $cell }。{ $name }落子后立即下出。
premove-cancel = 取消预下

## Trying lines, and conditional moves

trial-title = 试下
trial-tool = 试下
trial-subtitle = 仅自己可见 · 无引擎
trial-clear = 重来
trial-your-turn = 可以替双方试下。在你决定下出第一手之前，不会发出任何内容。
trial-by-links = 可以替双方试下，这些都不会发出。
trial-play = 下{ $name }
trial-moved-on = 对局有了进展，轮到你了。
lines-title = 条件着法
lines-tool = 已存：{ $number }
lines-begin = 试下{ $name }的一手和你的应手。保存这个变化后，服务器会替你应对。
lines-answer = 现在下你的应手。
lines-lost = 这个变化会输掉本局。
lines-ready = 可以继续，或保存这个变化。如果{ $name }照此落子，服务器会下出你的应手。
lines-save = 保存变化
lines-saved = 这个变化已保存。可以延长它，或退回去试别的。
lines-unsent = 服务器还没有收到你的更改。连接恢复后会立即发出。
lines-replaced = 它取代了一个应手不同的变化。
lines-too-many = 存不下更多变化了。请先移除一个。
lines-none = 还没有保存。对手永远看不到它们。
lines-remove = 移除{ $line }
lines-count = 你有{ $count }个条件变化。
online-others-wait = 还有{ $count }局在等你。

## Cancelling, and leaving

cancel-menu = 取消本局…
cancel-question = 要取消这局棋吗？
cancel-alone = 本局不分胜负，也不计入成绩。在你下第二手之前，可以自行决定。
cancel-by-consent = 如果对手同意，本局不分胜负，也不计入成绩。
cancel-yes = 取消本局
cancel-ask = 请求取消
cancel-asked = 你已请求取消本局。
cancel-asks = { $name }请求取消本局，不分胜负。
cancel-denied = { $name }想继续下。
cancel-done = 本局已取消
cancel-done-detail = 不分胜负，也不计入成绩。
cancel-again = 重新开始
forget-advice = 如果不认输，对手会一直等下去。
forget-resign = 认输并移除
forget-silently = 不认输，直接移除
forget-withdraw = 撤回邀请并移除

## Games by links

online-overtaken = 这局棋已在另一个标签页或窗口中继续。棋盘现在显示的是那边下的内容。
online-both-resigned = 双方都认输了。以手数较早的为准；手数相同时，以轮到的一方为准。

## The first screen

summary-left = 剩余{ $time }
summary-waiting = 尚未发出 · { $name }
summary-resigning = 认输尚未发出 · { $name }
summary-cancel = { $name }请求取消
summary-cancelled = 已取消 · { $name }
summary-cut = 未连接
