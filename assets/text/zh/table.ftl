meeting-kicker = 新对手
mood-rest = { $name }正看着棋盘。
mood-thinks = { $name }正在思考。
mood-pleased = { $name }看起来很得意。
mood-worried = { $name }看起来很担心。
mood-wins = { $name }正在欢呼。
mood-loses = { $name }垂头丧气。

button-finish = 一气下完
prompt-connected = 你已经连上了。剩下的空隙都有两格：对方占一格，你就占另一格。
prompt-finishing = 最后几颗棋子正在落下。

prompt-swap-rule = 后手可以不应，而是接手第一颗棋子。这样开局才公平。
button-take-swap-back = 撤销交换

button-the-lesson = 课程
takeaway-kicker = 这盘学一点
takeaway-looking = 正在寻找可学之处…
takeaway-mistake = 第{ $number }手，{ $cell }。{ $reason }
takeaway-missed-win = 下{ $cell }就直接赢了。每次落子前，先看看是否只差一子。
takeaway-chased = 你连续{ $count }次紧贴着对方刚下的棋子挡，都被绕过了。要离远一点挡。
takeaway-bridge = { $one }和{ $two }都被占去，你的棋子被切开了。对方占一格，你就占另一格。
takeaway-rim = 你的第一手下在边上的{ $cell }。靠近中央的棋子作用大得多。
takeaway-crawled = 连续{ $count }手都紧挨着自己的棋子。迈大步能快一倍。
takeaway-outpaced = 对方先连通了。数一数双方各差几子，再补上最薄弱的地方。
takeaway-unfinished = 这盘棋还没下完。即使落后，一个威胁也可能翻盘。
