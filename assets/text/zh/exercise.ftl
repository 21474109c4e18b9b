### What any lesson or puzzle may add to its own words, and the key to the marks on its board.

exercise-near-miss = 思路对了，但格子不对。
exercise-swapped = 交换改变了你的颜色：你现在是{ $color }，{ $edges }。

exercise-key-connection = 标出的格子：有了它们，{ $color }就挡不住了。
exercise-key-bridges = 圆点：每座桥的两个格子。
exercise-key-routes = 线条：双方的最短路线。
