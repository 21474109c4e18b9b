### What any lesson or puzzle may add to its own words, and the key to the marks on its board.

exercise-near-miss = 考え方は合っていますが、マスが違います。
exercise-swapped = スワップで色が変わりました。あなたは{ $color }（{ $edges }）です。

exercise-key-connection = 印のマス：これがあれば{ $color }は止められません。
exercise-key-bridges = 点：ブリッジの2つのマス。
exercise-key-routes = 線：それぞれの最短ルート。
